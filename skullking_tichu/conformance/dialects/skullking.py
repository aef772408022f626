"""Skull King's positions in the protocol's words, and simpler ones."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from skullking_tichu.conformance.dialects import IN_TURN, Dialect, Habit, NotComparableError, Topic, shorter, with_item
from skullking_tichu.conformance.dialects import skullking_generators as generators
from skullking_tichu.conformance.protocol import ACTIONS, MOVE, PLAYTHROUGH, Input, Probe, ProbeStep
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.game import Deal
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import Json, is_nothing, read_bool, read_int, read_optional_int, read_text
from skullking_tichu.skullking import GAME
from skullking_tichu.skullking.actions import Shot
from skullking_tichu.skullking.cards import (
    ADD_ON_CARDS,
    CON,
    EXPANSION_CARDS,
    LOCKER,
    MERMAID,
    NAMED_PIRATES,
    NUMBERS,
    PIRATE,
    PLANK,
    STINGRAY,
    VOLLEY,
    Cards,
    deck_for,
    ways_to_play,
)
from skullking_tichu.skullking.notation.cards import (
    names,
    read_card,
    read_cards,
    read_hand,
    read_named_plays,
)
from skullking_tichu.skullking.possible_bonuses import hauls, supply_for
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.scenario.setup import set_up
from skullking_tichu.skullking.state import Phase, State
from skullking_tichu.skullking.turns import legal_actions
from skullking_tichu.skullking.variants import duty_to_follow, grounds_for_card, resolve
from skullking_tichu.skullking.variants.expansion.questions import most_cards
from skullking_tichu.skullking.variants.ghost import hands_at_table

Hands = Sequence[Sequence[str]]

_PLAINEST_FIRST = ("G1", "G2", "P1", "B1", "G14", "escape", "pirate")
_BY_SEAT = ("bids", "won", "totals", "shots")

_RANKING = r"\.trick\.(?!winner-leads|destroyed)|\.kraken\.|\.whale\.(?!fourteens|no-captures)|is-an-escape"
_RANKING += r"|\.expansion\.(first|zero|escape|nothing)|fifteen|sixth-pirate|\.con\.(beats|captured|pirate)|\.plank\."
_RANKING += r"|second-card|\.stingray\.(lowest|last|no-number)|removes-creatures"
_LEADING = _RANKING + r"|winner-leads|opener|\.ghost\.|rosie|at-once|\.volley\."
_BONUSES = r"\.bonus\.|\.whale\.(fourteens|no-captures)|tigress-as|destroyed"
_BONUSES += r"|sevens|zero-or|\.con\.(beats|captured|with)|\.plank\.|stingray\.bonuses"
_PLAYING = r"\.(bid|play|follow|ghost|power)\.|choose-shot"
_PLAYING += (
    r"|passes-lead|zero-or|\.monkey\.(?!fifteen)|\.mary\.(?!sixth)|\.con\.(lead|.*powers)|\.plank\.|\.volley\.|set-suit"
)
_SCORING = (
    _BONUSES
    + r"|\.score\.(?!round-ends)|\.loot\.(?!is-an)|rascal|stake|harry|schedule|no-alliance|\.deal\.(short|eight)"
    + r"|power\.last-trick|\.locker\.(?!removes)|\.expansion\.(.*one-off|bonus-on-miss)"
)
_TOPICS = {
    MOVE: Topic(r"\.deal\.|expansion\.(deck|ghost)|" + _PLAYING, after=("turn",)),
    "winner": Topic(_RANKING + "|destroyed"),
    "won": Topic(_RANKING + "|destroyed"),
    "destroyed": Topic(_RANKING + "|destroyed"),
    "next_leader": Topic(_LEADING),
    "turn": Topic(_LEADING),
    "to_act": Topic(_LEADING + r"|\.bid\.|choose-shot"),
    "bonus": Topic(_BONUSES, after=("winner",)),
    "alliances": Topic(r"\.loot\.(?!is-an|both|zero)|destroyed|no-alliance", after=("winner", "won")),
    "locker_bonus": Topic(r"\.locker\."),
    "seen_bids": Topic("simultaneous|harry"),
    "deck_size": Topic("deck|add-ons|no-loot|expansion.ghost"),
    "scores": Topic(_SCORING, after=("won",)),
    "totals": Topic("round-ends", after=("scores", "won")),
    "game_over": Topic(r"\.game\.", after=("totals", "scores", "won")),
    "winners": Topic(r"\.game\.", after=("totals", "scores", "won")),
    ACTIONS: Topic(_PLAYING, after=("turn",)),
}


def _named(cards: Cards, rules: Rules) -> list[str]:
    """Pirates have names only where they have powers."""
    return names(PIRATE if card in NAMED_PIRATES and not rules.pirate_powers else card for card in cards)


def _trick(given: Input, rules: Rules) -> Input:
    cards = read_named_plays(given["cards"])[0]
    if len(cards) < 2:
        raise NotComparableError("A whole trick has at least two cards.")
    return {"cards": _named(cards, rules)}


def _legal(given: Input, rules: Rules) -> Input:
    table = () if is_nothing(given.get("trick")) else read_named_plays(given["trick"])[0]
    return {"hand": _named(read_hand(given["hand"]), rules), "trick": _named(table, rules)}


def _score(given: Input, rules: Rules) -> Input:
    took = [_named(read_named_plays(trick)[0], rules) for trick in given.get("took") or ()]
    return {
        **{key: read_int(given[key]) for key in ("round", "bid")},
        "won": len(took) if took and is_nothing(given.get("won")) else read_int(given["won"]),
        "players": read_optional_int(given.get("players")),
        **{key: read_optional_int(given.get(key)) or 0 for key in ("bonus", "alliances", "stake")},
        "cannonball": not is_nothing(given.get("cannonball")) and read_bool(given["cannonball"]),
        **({"took": took} if took else {}),
        **{key: count for key in ("extras", "locker") if (count := read_optional_int(given.get(key)))},
    }


def _setup(given: Input, rules: Rules) -> Input:
    return _position(set_up(rules, given))


def _position(state: State) -> Input:
    position: dict[str, Json] = {
        "players": state.players,
        "hands": [names(hand) for hand in state.hands],
        "bids": list(state.bids),
        "turn": state.order[0],
        "round": state.round,
        "opener": state.opener,
        "won": list(state.won),
        "totals": list(state.totals),
    }
    if state.rules.pirate_powers:
        position["undealt"] = names(state.undealt)
    if state.rules.scoring == "cannonball" and None not in state.cannonballs:
        position["shots"] = [str(Shot(bool(shot))) for shot in state.cannonballs]
    return position


def _position_of(state: State) -> Input | None:
    """A setup has no way to say who sits out after the Volley, or which card Mary Thorne drew."""
    is_plain = len(set(map(len, state.hands))) == 1 and not (state.table or state.powers.forced)
    return _position(state) if state.phase in (Phase.BIDDING, Phase.PLAYING) and is_plain else None


def _legal_of(state: State, seat: int) -> Input | None:
    if state.phase is not Phase.PLAYING or seat != state.turn or seat == state.ghost or state.powers.forced:
        return None
    return {"hand": names(state.hands[seat]), "trick": names(state.table)}


def _fits_table(probe: Probe, players: int) -> bool:
    given, hands = probe.input, hands_at_table(probe.rules, players)
    whole_tricks = [given["cards"]] if probe.ask == "trick" else given.get("took", ())
    table = read_cards(given.get("trick"))
    fits = (hands <= len(trick) <= most_cards(read_cards(trick), hands) for trick in whole_tricks)
    return all(fits) and len(table) < most_cards(table, hands)


def _can_arise(probe: Probe) -> bool:
    """We take a bonus on trust."""
    given = probe.input
    if not given.get("bonus"):
        return True
    possible = hauls(supply_for(probe.rules, given["players"] or probe.rules.most_players), given["won"])
    return any(haul.captures + haul.extras == given["bonus"] for haul in possible)


def _is_malformed(state: State, move: Move) -> bool:
    if card := _card_played(move):
        return card not in names(state.hands[move.seat])
    return move.words.startswith("bid ") and int(move.words.removeprefix("bid ")) not in range(state.cards + 1)


def _is_moot(state: State, move: Move) -> bool:
    """Until the bids are shown, an engine may let one be changed."""
    return state.phase is Phase.BIDDING and move.words.startswith("bid ") and move.seat not in GAME.to_act(state)


def _has_bids_out_of_turn(probe: Probe) -> bool:
    bids, opener = probe.input.get("bids", []), probe.input.get("opener", 0)
    is_open = [bid is None for bid in (*bids[opener:], *bids[:opener])]
    return is_open != sorted(is_open)


def _add_ons(rules: Rules) -> set[str]:
    optional = (MERMAID, *ADD_ON_CARDS, *((CON, PLANK, VOLLEY, STINGRAY, LOCKER) if rules.expansion else ()))
    return {card.name for card in optional if card not in deck_for(rules)}


def _unmatched(probe: Probe, ours: list[str], theirs: list[str]) -> tuple[list[str], list[str]]:
    def ways(actions: list[str]) -> set[str]:
        """In a question, a card that is not declared, such as the Tigress, stands for all its plays."""
        if not probe.is_question:
            return {*actions}
        return {f"play {way.name}" for each in actions for way in ways_to_play(read_card(each.removeprefix("play ")))}

    return list(ways(ours) - ways(theirs)), list(ways(theirs) - ways(ours))


def _grounds(probe: Probe, asked: Input, action: str | None) -> tuple[Clause, ...]:
    if not action or not action.startswith("play "):
        return ()
    duty = duty_to_follow(read_cards(asked["trick"]), probe.rules)
    return grounds_for_card(read_card(action.removeprefix("play ")), read_hand(asked["hand"]), duty)


def _smaller(probe: Probe) -> Iterator[Probe]:
    if probe.ask == "score":
        yield from _lower_numbers(probe)
    elif probe.is_question:
        yield from _fewer_or_plainer_cards(probe)
    elif hands := _hands(probe):
        yield from _fewer_tricks(probe, hands)
        yield from (_without_seat(probe, hands, seat) for seat in reversed(range(len(hands))) if len(hands) > 2)
        if probe.ask == "setup":
            yield from _fresh_round(probe, hands)
        yield from _plainer_hands(probe, hands)


def _lower_numbers(probe: Probe) -> Iterator[Probe]:
    given = probe.input
    yield from (probe.with_input(players=None), probe.with_input(cannonball=False))
    for key in ("stake", "alliances", "bonus", "won", "bid", "round"):
        step = 10 if key in ("stake", "bonus") else 1
        yield from (probe.with_input(**{key: lower}) for lower in range(0, min(given[key], 20 * step), step))
    for at, trick in enumerate(took := given.get("took", ())):
        yield probe.with_input(took=[*took[:at], *took[at + 1 :]])
        yield from (probe.with_input(took=with_item(took, at, fewer)) for fewer in shorter(trick))
    if min(given["bid"], given["won"]) > 0:
        yield probe.with_input(bid=given["bid"] - 1, won=given["won"] - 1)


def _fewer_or_plainer_cards(probe: Probe) -> Iterator[Probe]:
    for key, cards in probe.input.items():
        yield from (probe.with_input(**{key: fewer}) for fewer in shorter(cards))
    for key, cards in probe.input.items():
        for at, card in enumerate(cards):
            yield from (probe.with_input(**{key: with_item(cards, at, plain)}) for plain in _plainer(card))


def _plainer(card: str) -> Sequence[str]:
    if card in _PLAINEST_FIRST:
        return _PLAINEST_FIRST[: _PLAINEST_FIRST.index(card)]
    is_number = card[1:].isdigit() and int(card[1:]) > 2
    return (*_PLAINEST_FIRST, f"{card[0]}1", f"{card[0]}2") if is_number else _PLAINEST_FIRST


def _hands(probe: Probe) -> Hands:
    """The cards of a probe that stays within one round."""
    deals = [step.hands for step in probe.steps if isinstance(step, Deal)]
    rounds: list[Hands] = [probe.input["hands"], *deals] if probe.ask == "setup" else list(deals)
    return rounds[0] if len(rounds) == 1 else ()


def _rebuilt(probe: Probe, hands: Hands, steps: Sequence[ProbeStep]) -> Probe:
    if probe.ask == "setup":
        return replace(probe, steps=tuple(steps)).with_input(hands=[list(hand) for hand in hands])
    dealt = tuple(map(tuple, hands))
    return replace(probe, steps=tuple(replace(step, hands=dealt) if isinstance(step, Deal) else step for step in steps))


def _card_played(step: ProbeStep) -> str | None:
    verb, _, card = step.words.partition(" ") if isinstance(step, Move) else ("", "", "")
    return card.partition("=")[0] if verb == "play" else None


def _fewer_tricks(probe: Probe, hands: Hands) -> Iterator[Probe]:
    """Take one card from every hand: those of a trick that was played, or some that never were."""
    plays = [(at, step) for at, step in enumerate(probe.steps) if isinstance(step, Move) and _card_played(step)]
    for first in range(0, len(plays) - len(hands) + 1, len(hands)):
        trick = dict(plays[first : first + len(hands)])
        steps = [step for at, step in enumerate(probe.steps) if at not in trick]
        if probe.ask == PLAYTHROUGH:
            steps = _with_a_lower_bid(steps, list(trick.values()), probe.rules)
        yield _less_one_card(probe, hands, {move.seat: _card_played(move) for move in trick.values()}, steps)
    unplayed = [list(hand) for hand in hands]
    for _, move in plays:
        if move.seat in range(len(hands)):
            unplayed[move.seat] = _less(unplayed[move.seat], _card_played(move))
    for turn in range(max(map(len, unplayed)) if all(unplayed) else 0):
        yield _less_one_card(
            probe, hands, {seat: left[turn % len(left)] for seat, left in enumerate(unplayed)}, probe.steps
        )


def _with_a_lower_bid(steps: Sequence[ProbeStep], trick: Sequence[Move], rules: Rules) -> list[ProbeStep]:
    """Bonuses show only in the score of an exact bid, so a trick that goes takes one off its winner's bid."""
    winner = resolve(read_cards([move.words.removeprefix("play ") for move in trick]), rules).winner
    seat = None if winner is None else trick[winner].seat
    return [
        Move(step.seat, f"bid {max(int(step.words.removeprefix('bid ')) - 1, 0)}")
        if isinstance(step, Move) and step.seat == seat and step.words.startswith("bid ")
        else step
        for step in steps
    ]


def _less(hand: Sequence[str], card: str | None) -> list[str]:
    at = hand.index(card) if card in hand else len(hand)
    return [*hand[:at], *hand[at + 1 :]]


def _less_one_card(probe: Probe, hands: Hands, cards: dict[int, Any], steps: Sequence[ProbeStep]) -> Probe:
    """A game from the deal must go back a round for that, and the seats turn until the first player opens it."""
    fewer = [_less(hand, cards.get(seat)) for seat, hand in enumerate(hands)]
    leader = next((step.seat for step in steps if isinstance(step, Move) and _card_played(step)), None)
    if probe.ask == "setup":
        return _rebuilt(probe, fewer, steps).with_input(turn=probe.input["turn"] if leader is None else leader)
    round, players = probe.input["round"] - 1, probe.input["players"]
    lowered = [_bid_at_most(step, len(fewer[0])) for step in steps]
    shift = (round if leader is None else leader) - (round - 1)
    order = [(seat + shift) % players for seat in range(players)] + list(range(players, len(hands)))
    return _reseated(_rebuilt(probe, fewer, lowered).with_input(round=round), fewer, order)


def _bid_at_most(step: ProbeStep, cards: int) -> ProbeStep:
    """The highest bid stays the highest, and one that was too high stays too high."""
    if isinstance(step, Move) and step.words.startswith("bid ") and (bid := int(step.words[4:])) > cards:
        return Move(step.seat, f"bid {bid - 1}")
    return step


def _without_seat(probe: Probe, hands: Hands, gone: int) -> Probe:
    order = [seat for seat in range(len(hands)) if seat != gone]
    players = len(order)
    if probe.ask != "setup":  # the round's number says who opens, so turn the table to match
        opener = next((at for at, seat in enumerate(order) if seat >= (probe.input["round"] - 1) % len(hands)), 0)
        order = [order[(at + opener - probe.input["round"] + 1) % players] for at in range(players)]
    return _reseated(probe, hands, order).with_input(players=players)


def _reseated(probe: Probe, hands: Hands, order: Sequence[int]) -> Probe:
    """`order` lists the seats that stay, by their new numbers."""
    given = probe.input
    by_seat = {key: [given[key][seat] for seat in order if seat < len(given[key])] for key in _BY_SEAT if key in given}
    seats = {
        key: order.index(given[key]) if given[key] in order else given[key] % len(order)
        for key in ("turn", "opener")
        if key in given
    }
    steps = [
        Move(order.index(step.seat), step.words) if isinstance(step, Move) else step
        for step in probe.steps
        if not isinstance(step, Move) or step.seat in order
    ]
    return _rebuilt(probe, [hands[seat] for seat in order], steps).with_input(**by_seat, **seats)


def _fresh_round(probe: Probe, hands: Hands) -> Iterator[Probe]:
    """No earlier tricks, as early a round as can be, and bids of zero."""
    given = probe.input
    bids = [bid and max(bid - won, 0) for bid, won in zip(given["bids"], given["won"], strict=False)]
    yield probe.with_input(won=[0] * len(hands), bids=bids)
    yield from (probe.with_input(round=round) for round in range(1, min(given["round"], 11)))
    for seat, bid in enumerate(given["bids"]):
        yield from (probe.with_input(bids=with_item(given["bids"], seat, lower)) for lower in range(bid or 0))
    yield probe.with_input(opener=given["turn"])
    yield from (probe.with_input(undealt=fewer) for fewer in shorter(given.get("undealt", ())[:4]))


def _plainer_hands(probe: Probe, hands: Hands) -> Iterator[Probe]:
    held = {card for hand in hands for card in hand}
    spare = next((f"G{number}" for number in range(1, 14) if f"G{number}" not in held), None)
    for seat, hand in enumerate(hands):
        for at, card in enumerate(hand):
            if spare and not (card[0] == "G" and card[1:].isdigit() and int(card[1:]) < int(spare[1:])):
                steps = map(_swapping(seat, card, spare), probe.steps)
                yield _rebuilt(probe, with_item(hands, seat, with_item(hand, at, spare)), list(steps))


def _swapping(seat: int, card: str, other: str) -> Callable[[ProbeStep], ProbeStep]:
    def swap(step: ProbeStep) -> ProbeStep:
        is_that_play = isinstance(step, Move) and step.seat == seat and _card_played(step) == card
        return Move(seat, f"play {other}") if is_that_play else step

    return swap


DIALECT = Dialect(
    game=GAME,
    usual_players=tuple(range(2, 9)),
    spell_out={"trick": _trick, "legal": _legal, "score": _score, "setup": _setup},
    card_name=lambda word: read_card(word).name,
    position_of=_position_of,
    actions=lambda state, seat: [str(action) for action in legal_actions(state, seat)],
    as_listed=str,
    extra_inputs=("took", "extras", "locker"),
    add_ons=_add_ons,
    option_words=dict.fromkeys(names(EXPANSION_CARDS), "expansion"),
    replaced=lambda rules: {PIRATE.name} if rules.pirate_powers else set(),
    habits={IN_TURN: Habit(bars=_has_bids_out_of_turn)},
    is_malformed=_is_malformed,
    is_moot=_is_moot,
    legal_of=_legal_of,
    fits_table=_fits_table,
    can_arise=_can_arise,
    plays_key="legal",
    as_play=lambda word: f"play {read_card(read_text(word)).name}",
    conceivable_plays=lambda probe: names(way for card in read_hand(probe.input["hand"]) for way in ways_to_play(card)),
    unmatched=_unmatched,
    topics=_TOPICS,
    grounds=_grounds,
    general_refusals=frozenset(GAME.rulebook.by_id[each] for each in ("sk.follow.suit", "sk.play.in-turn")),
    suited=tuple(names(NUMBERS)),
    draw={
        "trick": generators.trick,
        "legal": generators.legal,
        "score": lambda rng, rules, players: _score(generators.score(rng, rules, players), rules),
        "setup": lambda rng, rules, players: _setup(generators.setup(rng, rules, players), rules),
        "start": generators.start,
    },
    deal=generators.deal,
    some_actions=lambda _rng, state, seat: legal_actions(state, seat),
    stray=generators.random_action,
    in_hindsight=generators.in_hindsight,
    close_finish=generators.close_finish,
    smaller=_smaller,
)
