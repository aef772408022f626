"""Tichu's positions in the protocol's words, and simpler ones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from skullking_tichu.conformance.dialects import Dialect, NotComparableError, Topic, shorter, tichu_habits, with_item
from skullking_tichu.conformance.dialects import tichu_generators as generators
from skullking_tichu.conformance.protocol import ACTIONS, MOVE, Input, Probe
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.game import Refusal
from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import (
    Json,
    is_nothing,
    mismatch,
    read_bool,
    read_ints,
    read_list,
    read_optional_int,
    read_text,
)
from skullking_tichu.tichu import GAME
from skullking_tichu.tichu.actions import Action, Exchange, Play, Tichu
from skullking_tichu.tichu.cards import DOG, MAHJONG, PHOENIX, RANK, SUIT, Cards, has_rank, in_order, points, without
from skullking_tichu.tichu.clauses import combining, dealing, playing, scoring, specials, wishing
from skullking_tichu.tichu.combinations import readings, readings_at_any_table
from skullking_tichu.tichu.legality import (
    Turn,
    check_combination,
    grounds_for_beating,
    grounds_for_combination,
    grounds_under_wish,
    is_dragon_trick,
    is_on_turn,
    read_cards_played,
    turn_of,
    way_to_meet_wish,
)
from skullking_tichu.tichu.notation.cards import (
    Written,
    read_exact_cards,
    read_held,
    read_played,
    split_name,
    take_wish,
    without_wish,
)
from skullking_tichu.tichu.notation.display import PLAIN, spelled
from skullking_tichu.tichu.notation.steps import as_declared, settle_phoenix
from skullking_tichu.tichu.notation.suits import give_suits, pick_from
from skullking_tichu.tichu.questions.inputs import PASSES, read_variant
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.scenario.setup import read_calls, read_wish, set_up
from skullking_tichu.tichu.scoring import is_sweep
from skullking_tichu.tichu.state import Phase, State
from skullking_tichu.tichu.turns import check, legal_actions

_TURNS = (
    r"\.trick\.(turn|pass|collect|winner-out)|goes-on|\.mahjong\.leads|\.dog\.(to|partner|last|ret)|tientsin\.dog|ranks"
)
_WISHES = r"\.wish|-wish"
_PLACES = r"\.round\.|victory|last-card|play-on"
_PILES = r"\.dragon\.(gift|bombed)|\.trick\.collect|\.round\.ends"
_CARD_SCORES = r"\.dragon\.(gift|bombed)|\.round\.ends|\.score\.(?!tichu|grand)|victory|last-two"
_ENDING = r"\.game\.|length|shared-win"
_MOVES = r"^(?!tichu\.(score|game|round)\.)(?!.*(goes-on|winner-out|last-card|partner-out|mahjong\.leads))"
_TOPICS = {
    MOVE: Topic(_MOVES, after=("turn", "wish")),
    "out": Topic(_PLACES),
    "over": Topic(_PLACES + r"|\.dragon\.gift"),
    "phase": Topic(_PLACES + r"|\.(deal|call|exchange)\.|\.dragon\.gift"),
    "turn": Topic(_TURNS + r"|\.round\.ends|victory"),
    "to_act": Topic(_TURNS + r"|\.round\.ends|victory|\.(call|exchange)\."),
    "wish": Topic(_WISHES),
    "rank": Topic(r"\.(combo|phoenix|bomb)\.|rank-one|dragon\.highest|collect"),
    "valid": Topic(r"^(?!tichu\.(score|dragon\.(gift|bombed)|trick\.collect))"),
    "gift": Topic(r"\.dragon\.(gift|bombed)"),
    "plays": Topic(""),
    "can_pass": Topic(_WISHES + r"|\.trick\.(pass|lead)"),
    "won": Topic(_PILES),
    "taken": Topic(_PILES),
    "points": Topic(_PILES + r"|\.score\.cards"),
    "double_victory": Topic("victory"),
    "card_scores": Topic(_CARD_SCORES),
    "made": Topic(r"\.score\.(tichu|grand)"),
    "scores": Topic(r"\.score\.(tichu|grand)|call\.partners|trichu\.score", after=("card_scores",)),
    "totals": Topic(r"trichu\.score", after=("scores", "card_scores")),
    "game_over": Topic(_ENDING, after=("totals",)),
    "winners": Topic(_ENDING, after=("totals",)),
    ACTIONS: Topic(_MOVES, after=("turn", "wish")),
}


def _combo(given: Input, rules: Rules) -> Input:
    variant, written = read_variant(given, rules), read_played(given["cards"])
    (cards,) = give_suits([((), written)], variant.deck)
    return {"cards": _declared(cards, written), "players": variant.players}


def _legal(given: Input, rules: Rules) -> Input:
    variant = read_variant(given, rules)
    words = [] if is_nothing(given.get("table")) else split_name(given["table"])[1]
    wished, laid = take_wish(words), read_played(words)
    hand, table = give_suits([((), read_held(given["hand"])), ((), laid)], variant.deck)
    if laid.phoenix is None and len(found := readings(table, rules) if table else ()) == 1:
        laid = replace(laid, phoenix=found[0].rank if table == (PHOENIX,) else found[0].phoenix)
    return {
        "hand": list(hand),
        "table": _declared(table, laid),
        "wish": read_wish(given.get("wish")) or read_wish(wished),
        "players": variant.players,
        **({"out-of-turn": True} if read_bool(given.get("out-of-turn") or False) else {}),
    }


def _trick(given: Input, rules: Rules) -> Input:
    """Names and wishes are left off, and a Phoenix that is not declared takes its highest rank."""
    variant, typed = read_variant(given, rules), [split_name(play)[1] for play in given["plays"]]
    written = [Written() if words in PASSES else read_played(without_wish(words)) for words in typed if words]
    plays = []
    for cards, laid in zip(give_suits([((), each) for each in written], variant.deck), written, strict=True):
        phoenix = laid.phoenix or (_highest(cards) if len(cards) > 1 else None) or None
        plays.append(_declared(cards, replace(laid, phoenix=phoenix)) or ["pass"])
    return {"plays": plays, "players": variant.players}


def _score(given: Input, rules: Rules) -> Input:
    if given.get("names"):
        raise NotComparableError("The protocol has seats, and no names.")
    variant = read_variant(given, rules)
    out, counted = read_ints(given["out"]), read_optional_int(given.get("points"))
    if counted is None and given.get("took") is not None:
        counted = points(give_suits([((), read_held(given["took"] or []))], variant.deck)[0])
    return {
        "out": [*out, (out[0] + 1) % variant.seats] if len(out) == 1 and counted is not None else out,
        "calls": [call.value for call in read_calls(given.get("calls"), variant.seats)],
        "points": None if is_sweep(tuple(out), tuple(seat % 2 for seat in range(variant.seats))) else counted,
        "totals": [0, 0] if is_nothing(given.get("totals")) else read_ints(given["totals"]),
        "players": variant.players,
    }


def _declared(cards: Cards, written: Written) -> list[str]:
    if written.phoenix is None or written.phoenix == int(written.phoenix):
        return spelled(cards, None if written.phoenix is None else int(written.phoenix), written.plain)
    return [f"{PHOENIX}={written.phoenix:g}" if card == PHOENIX else card for card in cards] + [PLAIN] * written.plain


def _setup(given: Input, rules: Rules) -> Input:
    return _position(set_up(rules, given))


def _position(state: State) -> Input:
    position: dict[str, Json] = {
        "players": state.variant.players,
        "phase": state.phase.value,
        "hands": [list(hand) for hand in (state.dealt if state.phase is Phase.GRAND else state.hands)],
        "round": state.round,
        "totals": list(state.totals),
    }
    if state.variant.name == "grand-seigneur":
        position["order"] = list(state.seating)
    return position | {
        "calls": [call.value for call in state.calls],
        "turn": state.turn,
        "out": list(state.out),
        "taken": [list(in_order(pile)) for pile in state.taken],
        "wish": state.wish,
        "played": [seat for seat in range(len(state.hands)) if _has_played(state, seat)],
    }


def _has_played(state: State, seat: int) -> bool:
    """In a real game the size of a hand tells this, and an engine may go by that."""
    held, variant = len(state.hands[seat]), state.variant
    is_short = held < len(variant.deck) // variant.seats
    return state.phase is Phase.PLAY and (is_short or (state.played[seat] and held < variant.largest_hand))


def _real_setup(state: State, moves: Sequence[Move]) -> Input:
    """A scenario keeps its hands short. A player who has yet to play, and calls, gets a whole hand of spare cards."""
    deck, seats = state.variant.deck, range(state.variant.seats)
    callers = {move.seat for move in moves if move.words == "tichu"} if state.phase is Phase.PLAY else seats
    spare = [*without(deck, sum((*state.hands, *state.taken), ()))]
    spare.sort(key=lambda card: (card not in SUIT, RANK.get(card) == state.wish, SUIT.get(card, ""), RANK.get(card, 0)))
    spare = [*spare[:40:2], *spare[1:40:2], *spare[40:]]  # every other rank of a suit makes no bomb
    hands = list(state.dealt if state.phase is Phase.GRAND else state.hands)
    for seat in (seat for seat in seats if seat in callers and not state.played[seat]):
        lacking = max(len(deck) // len(seats) - len(hands[seat]), 0)
        hands[seat], spare = (*hands[seat], *spare[:lacking]), spare[lacking:]
    return _position(state.but(dealt=tuple(hands), hands=tuple(map(in_order, hands))))


def _position_of(state: State) -> Input | None:
    return _position(state) if state.phase is Phase.PLAY and not state.trick else None


def _legal_of(state: State, seat: int) -> Input | None:
    if state.phase is not Phase.PLAY or not is_on_turn(state, seat):
        return None
    turn = turn_of(state, seat)
    table = GAME.facts["table"].of(state)
    return {"hand": list(turn.hand), "table": table, "wish": turn.wish, "players": state.variant.players}


def _can_arise(probe: Probe) -> bool:
    """The Dog never lies on the table. A wish needs the Mah Jong to be played, and its rank on the table ends it."""
    if probe.ask == "setup":
        return not (
            probe.input["wish"]
            and probe.input["players"] <= 6
            and any(MAHJONG in hand for hand in probe.input["hands"])
        )
    if probe.ask != "legal":
        return True
    hand, table, wish = (probe.input[key] for key in ("hand", "table", "wish"))
    is_stale = wish and (MAHJONG in hand or (MAHJONG not in table and has_rank(table, wish)))
    return DOG not in table and not is_stale


def _grounds(probe: Probe, asked: Input, action: str | None) -> Iterator[Clause]:
    """A wrong ruling on a play may also come from misreading it, the table, or the play that would meet the wish."""
    if "table" not in asked:
        yield from _nearest_combination(read_played(asked["cards"]).cards) if probe.ask == "combo" else ()
        return
    table, wish = read_played(asked["table"]) if asked["table"] else None, asked["wish"]
    top = table and tichu_habits.combination_of(table)
    wish = None if asked.get("out-of-turn") else wish
    turn = Turn(in_order(asked["hand"]), top or None, wish, probe.rules, read_variant(asked, probe.rules))
    verb, _, cards = (action or "").partition(" wish ")[0].partition(" to ")[0].partition(" ")
    if action and verb not in ("play", "pass"):
        return
    yield from [playing.BOMB_OUT_OF_TURN if top else playing.BOMB_EMPTY_TABLE] if asked.get("out-of-turn") else ()
    if verb == "play":
        written = read_played(cards)
        play = as_declared(pick_from(turn.hand, written), written, turn.top)
        found = read_cards_played(turn, settle_phoenix(play, lambda meaning: meaning.phoenix == _highest(play.cards)))
        if isinstance(found, Refusal):
            yield from (found.clause, *_nearest_combination(play.cards))
            return
        refused = check_combination(turn, found)
        yield from [refused.clause] if refused else grounds_for_beating(found, turn.top)[: 1 if found.is_bomb else None]
        yield from grounds_for_combination(found, probe.rules)
        yield from grounds_under_wish(wish, turn, found) if wish and not refused else ()
        yield from [wishing.NOT_THE_PHOENIX] * bool(wish and found.phoenix == wish)
    if way := way_to_meet_wish(turn):
        yield from (
            wishing.MUST_FULFIL,
            *grounds_for_combination(way, probe.rules),
            *grounds_for_beating(way, turn.top)[:1],
        )
    yield from grounds_for_combination(top, probe.rules) if top else ()


def _highest(cards: Cards) -> int | None:
    return max((reading.phoenix or 0 for reading in readings_at_any_table(cards)), default=None)


def _nearest_combination(cards: Sequence[str]) -> list[Clause]:
    """The combination that cards which are none look like."""
    counts = {*Counter(RANK[card] for card in cards if card in RANK).values()}
    if len(cards) < 4 or not counts <= {1, 2}:
        return []
    return [combining.STRAIGHT if counts == {1} else combining.PAIR_RUN]


def _sift(probe: Probe, state: State, key: str, suspects: list[Clause]) -> list[Clause]:
    idle = [specials.DRAGON_BOMBED] * (key in (MOVE, ACTIONS) and not state.all_passed)
    if key == MOVE and dealing.TICHU in suspects:
        idle += [clause for clause in suspects if ".wish." in clause.id]  # no wish binds a call
    if state.result and len(state.holders) == 1:
        (last,) = state.holders
        led = max((at for at, event in enumerate(state.history) if event.lead), default=0)
        last_trick = [card for event in state.history[led:] if event.combination for card in event.combination.cards]
        idle += [scoring.ROUND_ENDS] * (key in ("scores", "card_scores", "totals") and not points(tuple(last_trick)))
        idle += [scoring.LAST_HAND] * (not points(state.hands[last]))
        idle += [scoring.LAST_TRICKS] * (not points(state.taken[last]) or last in state.partners(state.out[0]))
    behind = [playing.BOMB_EMPTY_TABLE] * (specials.DOG_NO_BOMB in suspects)
    if key == "wish" and wishing.COLLECT in suspects:
        idle, behind = [*idle, wishing.COLLECT], [*behind, wishing.STAYS_OPEN]
    behind += [specials.DRAGON_GIFT] * (state.all_passed and is_dragon_trick(state))
    if tichu_habits.AUTO_GIVE in probe.habits and state.out and tichu_habits.awaits_gift(state):
        behind.append(specials.DRAGON_GIFT_TO_OUT)  # it is for that choice alone that the program had to wait
    return [clause for clause in suspects if clause not in idle] + behind


def _is_malformed(state: State, move: Move) -> bool:
    verb, *cards = move.words.split()
    return verb == "exchange" and len(cards) != len(state.variant.receivers(state, move.seat))


def _is_moot(state: State, move: Move) -> bool:
    """An engine may hear no Tichu in mid-deal, and may let a choice be changed until all have chosen."""
    verb = move.words.split()[0]
    is_again = move.seat not in state.waiting
    if state.phase is Phase.GRAND:
        return verb == "tichu" or (is_again and verb in ("grand", "no-grand"))
    return state.phase is Phase.EXCHANGE and is_again and verb == "exchange"


def _is_unusual(state: State, move: Move) -> bool:
    """An engine with its own loop asks for a call and for the caller's play in one breath."""
    if move.words == "tichu":
        return state.phase is not Phase.PLAY
    return any(isinstance(last.action, Tichu) and last.seat != move.seat for last in state.history[-1:])


def _as_play(cards: Json) -> str:
    return " ".join(["play", *(read_list(cards, read_text) if isinstance(cards, list | tuple) else [read_text(cards)])])


def _card_name(word: str) -> str:
    cards = read_exact_cards(word)
    if len(cards) != 1:
        raise mismatch(Text("one card", "카드 한 장"), word)
    return cards[0]


def _as_listed(action: Action) -> str:
    """A list has no wishes, and one bare `exchange` for the thousands of ways to do it."""
    if isinstance(action, Exchange):
        return "exchange"
    return str(replace(action, wish=None) if isinstance(action, Play) and action.wish else action)


def _actions(state: State, seat: int) -> list[str]:
    if state.phase is Phase.EXCHANGE:
        return ["exchange"] * (seat in state.waiting) + ["tichu"] * (check(state, seat, Tichu()) is None)
    return list(dict.fromkeys(map(_as_listed, legal_actions(state, seat))))


def _smaller(probe: Probe) -> Iterator[Probe]:
    given = probe.input
    if probe.is_question and given["players"] != 4:
        yield probe.with_input(players=4)
    if given.get("wish"):
        yield probe.with_input(wish=None)
    if probe.ask == "combo":
        yield from (probe.with_input(cards=cards) for cards in _fewer_or_lower(given["cards"]))
    elif probe.ask == "legal":
        yield from (probe.with_input(table=cards) for cards in shorter(given["table"]))
        yield from (probe.with_input(hand=cards) for cards in shorter(given["hand"]))
        yield from (probe.with_input(hand=cards) for cards in _plainer(given["hand"], given["table"]))
    elif probe.ask == "trick":
        yield from (probe.with_input(plays=plays) for plays in shorter(given["plays"]))
    elif probe.ask == "score":
        yield from (probe.with_input(calls=with_item(given["calls"], seat, "none")) for seat in range(given["players"]))
    elif probe.ask == "setup":
        yield from _smaller_setups(probe)
    if not probe.is_question:
        yield from _fewer_calls(probe)
    if given.get("round", 1) != 1:
        yield probe.with_input(round=1)


def _fewer_or_lower(cards: list[str]) -> Iterator[list[str]]:
    yield from shorter(cards)
    if all(RANK.get(card, 3) > 2 for card in cards if card in SUIT):
        yield [generators.card_of(SUIT[card], RANK[card] - 1) if card in SUIT else card for card in cards]


def _plainer(hand: list[str], table: list[str]) -> Iterator[list[str]]:
    """With a low or a high number card in place of a special card."""
    spare = [card for card in SUIT if card not in hand and card not in table]
    for at, card in enumerate(hand):
        yield from (with_item(hand, at, plain) for plain in (spare[0], spare[-1]) if card not in SUIT)


def _fewer_calls(probe: Probe) -> Iterator[Probe]:
    calls = [at for at, step in enumerate(probe.steps) if isinstance(step, Move) and step.words in ("grand", "tichu")]
    for kept in shorter(calls):
        steps = list(probe.steps)
        for at in sorted({*calls} - {*kept}, reverse=True):
            call: Any = steps[at]
            steps[at : at + 1] = [Move(call.seat, "no-grand")] * (call.words == "grand")
        yield replace(probe, steps=tuple(steps))


def _smaller_setups(probe: Probe) -> Iterator[Probe]:
    given = probe.input
    seats = len(given["hands"])
    emptied: dict[str, Any] = {"taken": [[]] * seats, "calls": ["none"] * seats}
    yield from (probe.with_input(**{key: empty}) for key, empty in emptied.items() if key in given)
    for key in ("hands", "taken"):
        for seat, cards in enumerate(given.get(key, ())):
            yield from (probe.with_input(**{key: with_item(given[key], seat, fewer)}) for fewer in shorter(cards))


DIALECT = Dialect(
    game=GAME,
    usual_players=(4,),
    spell_out={"combo": _combo, "legal": _legal, "trick": _trick, "score": _score, "setup": _setup},
    card_name=_card_name,
    position_of=_position_of,
    real_setup=_real_setup,
    actions=_actions,
    as_listed=_as_listed,
    extra_inputs=("out-of-turn",),
    option_words={PLAIN: "flush-as-straight"},
    add_ons=lambda _rules: set(),
    habits=tichu_habits.HABITS,
    is_malformed=_is_malformed,
    is_moot=_is_moot,
    is_unusual=_is_unusual,
    legal_of=_legal_of,
    fits_table=lambda _probe, _players: True,
    can_arise=_can_arise,
    plays_key="plays",
    as_play=_as_play,
    conceivable_plays=tichu_habits.conceivable_plays,
    unmatched=tichu_habits.unmatched,
    more_fields=tichu_habits.candidates,
    topics=_TOPICS,
    grounds=_grounds,
    sift=_sift,
    general_refusals=frozenset((combining.ONLY_THESE, playing.TURN, playing.COLLECT)),
    suited=tuple(SUIT),
    draw={
        "combo": lambda rng, rules, players: _combo(generators.combo(rng, rules, players), rules),
        "legal": lambda rng, rules, players: _legal(generators.legal(rng, rules, players), rules),
        "trick": lambda rng, rules, players: _trick(generators.trick(rng, rules, players), rules),
        "score": generators.score,
        "setup": lambda rng, rules, players: _setup(generators.setup(rng, rules, players), rules),
        "start": generators.start,
    },
    deal=generators.deal,
    some_actions=generators.some_actions,
    plan=generators.plan,
    stray=generators.random_action,
    close_finish=generators.close_finish,
    smaller=_smaller,
)
