"""The ways in which Tichu engines model the game otherwise than we do."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from skullking_tichu.conformance.dialects import IN_TURN, LEGAL_ONLY, Habit, with_item
from skullking_tichu.conformance.protocol import Input, Message, Probe
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import Json
from skullking_tichu.tichu.actions import Give, Pass, Play
from skullking_tichu.tichu.cards import PHOENIX, RANK, SUIT, Cards, in_order, without
from skullking_tichu.tichu.combinations import Combination, combinations_on, readings, readings_at_any_table, single
from skullking_tichu.tichu.legality import legal_in_trick, ways_to_collect
from skullking_tichu.tichu.notation.cards import Written, read_played
from skullking_tichu.tichu.notation.display import spelled
from skullking_tichu.tichu.questions.trick import TRICK
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.scenario.matching import same_cards
from skullking_tichu.tichu.state import Phase, State
from skullking_tichu.tichu.variants import variant_for

BARE_PHOENIX, ONE_PER_PATTERN, CHECKS_PLAYS = "bare-phoenix", "one-per-pattern", "checks-plays"
AUTO_GIVE = "auto-give"

_ALL_SUBSETS_UP_TO = 5


def combination_of(written: Written) -> Combination | None:
    """What cards are as they lie on the table."""
    cards = in_order(written.cards)
    if cards == (PHOENIX,):
        return replace(single(PHOENIX), rank=written.phoenix or single(PHOENIX).rank)
    return Play(cards, None if written.phoenix is None else int(written.phoenix), written.plain).combination


def unmatched(probe: Probe, ours: list[str], theirs: list[str]) -> tuple[list[str], list[str]]:
    covered, extra = {*ours} & {*theirs}, []
    loose = {*theirs} - covered
    plays = {words: _written(words) for words in ours if _is_play(words)} if loose or len(covered) < len(ours) else {}
    by_cards: dict[object, list[str]] = {}
    for words, play in plays.items():
        by_cards.setdefault((in_order(play.cards), play.plain), []).append(words)
    for words in loose:
        meant = _meanings(probe, words, plays, by_cards) if _is_play(words) else []
        covered.update(meant)
        extra += [] if meant else [words]
    missing = [words for words in ours if words not in covered]
    if ONE_PER_PATTERN in probe.habits:
        shown = {_pattern(plays[words]) for words in covered if words in plays}
        shown |= {(False, ranks) for _, ranks in shown}  # a run that is listed as a bomb needs no other suits
        lacking = {_pattern(plays[words]) if words in plays else words: words for words in reversed(missing)}
        missing = [words for pattern, words in lacking.items() if pattern not in shown]
    return missing, extra


def _is_play(words: str) -> bool:
    return words.startswith("play ") and " to " not in words


def _written(words: str) -> Written:
    return read_played(words.removeprefix("play "))


def _meanings(probe: Probe, words: str, plays: dict[str, Written], by_cards: dict[object, list[str]]) -> list[str]:
    """Our plays that a listed one stands for. Only by habit does an undeclared Phoenix stand for two readings."""
    listed = _written(words)
    if listed.ranks:
        alike = [ours for ours in plays if same_cards(words.removeprefix("play "), ours.removeprefix("play "))]
    else:
        alike = by_cards.get((in_order(listed.cards), listed.plain), [])
    declared = None if len(listed) == 1 else listed.phoenix
    alike = [ours for ours in alike if declared in (None, plays[ours].phoenix)]
    highest = max((plays[ours].phoenix or 0 for ours in alike), default=0)
    return [ours for ours in alike if BARE_PHOENIX in probe.habits or (plays[ours].phoenix or 0) == highest]


def _pattern(play: Written) -> tuple[bool, tuple[float, ...]]:
    """Whether it is a bomb, and its ranks."""
    found = combination_of(play)
    return bool(found and found.is_bomb), tuple(sorted(RANK.get(card, play.phoenix or 0) for card in play.cards))


def candidates(probe: Probe) -> Message:
    is_wanted = probe.ask == "legal" and CHECKS_PLAYS in probe.habits
    return {"candidates": conceivable_plays(probe)} if is_wanted else {}


def conceivable_plays(probe: Probe) -> list[Json]:
    """All that the hand could lead anywhere, and cards that are nearly so."""
    hand = in_order(probe.input["hand"])
    leads = combinations_on(hand, None, replace(probe.rules, four_phoenix_full_house=True))
    declares = BARE_PHOENIX not in probe.habits
    plays = [spelled(lead.cards, lead.phoenix if declares else None, lead.plain) for lead in leads]
    plays += [list(cards) for cards in _near_misses(hand) if not readings_at_any_table(cards)]
    return [list(play) for play in dict.fromkeys(map(tuple, plays))]


def _near_misses(hand: Cards) -> Iterator[Cards]:
    """Every part of a small hand. Of a large one, each stretch of neighbours, also with a special card."""
    if len(hand) <= _ALL_SUBSETS_UP_TO:
        yield from (cards for size in range(2, len(hand) + 1) for cards in combinations(hand, size))
        return
    one_of_each = tuple({RANK[card]: card for card in hand if card in SUIT}.values())
    for row in (tuple(card for card in hand if card in SUIT), one_of_each):
        for first, last in combinations(range(len(row) + 1), 2):
            yield row[first:last]
            yield from (in_order((*row[first:last], card)) for card in hand if card not in SUIT)


def _is_misdeclared(words: str | list[str], rules: Rules) -> bool:
    """Whether cards are a combination, but not with the rank that is declared for their Phoenix."""
    if not any(word.startswith(f"{PHOENIX}=") for word in (words.split() if isinstance(words, str) else words)):
        return False
    written = read_played(words)
    ranks = [reading.phoenix for reading in readings(in_order(written.cards), rules)]
    return len(written) > 1 and bool(ranks) and written.phoenix not in ranks


def _misdeclares(state: State, move: Move) -> bool:
    return _is_play(move.words) and _is_misdeclared(move.words[len("play ") :].partition(" wish ")[0], state.rules)


def _holds_a_misdeclared_play(probe: Probe) -> bool:
    given = probe.input
    plays = (given.get("cards", []), given.get("table", []), *given.get("plays", ()))
    return any(_is_misdeclared(play, probe.rules) for play in plays)


def _collects(state: State) -> list[Move]:
    is_due = state.phase is Phase.PLAY and state.all_passed and not _receivers(state)
    return [Move(state.waiting[0], "collect")] if is_due else []


def _waits_for_no_bomb(state: State, move: Move) -> bool:
    is_closed = state.phase is Phase.PLAY and state.all_passed
    return move.words == "collect" or (is_closed and not move.words.startswith("give "))


def _goes_on_after_all_passed(probe: Probe) -> bool:
    if probe.ask != "trick":
        return False
    plays, others = probe.input["plays"], variant_for(probe.rules, probe.input["players"]).seats - 1
    return any(plays[at - others : at] == [["pass"]] * others for at in range(others, len(plays)))


def _holds_an_illegal_play(probe: Probe) -> bool:
    """A program that answers whether cards are a combination gets those that are none too."""
    if probe.ask == "combo" and not {"valid", "readings"} & {*probe.keys}:
        return not readings(in_order(read_played(probe.input["cards"]).cards), probe.rules)
    try:
        return probe.ask == "trick" and not TRICK.decide(probe.input, probe.rules).values["valid"]
    except SktError:
        return True


def _receivers(state: State) -> list[int]:
    return [way.seat for way in ways_to_collect(state, state.waiting[0]) if isinstance(way, Give)]


def awaits_gift(state: State) -> bool:
    return bool((state.all_passed or state.phase is Phase.LAST_GIFT) and state.waiting and _receivers(state))


def _gives(state: State) -> list[Move]:
    """With an opponent out, the choice can change the score only if the Dragon's own team went out first."""
    if not (state.out and awaits_gift(state)):
        return []
    seat, receivers = state.waiting[0], _receivers(state)
    holders = [receiver for receiver in receivers if state.hands[receiver]]
    if len(holders) > 1 or (holders and state.teams[state.out[0]] == state.teams[seat]):
        return []
    return [Move(seat, f"give {(holders or receivers)[0]}")]


def _passes(state: State) -> list[Move]:
    is_stuck = state.phase is Phase.PLAY and state.trick and legal_in_trick(state, state.waiting[0]) == [Pass()]
    return [Move(state.waiting[0], "pass")] if is_stuck else []


def _declines(state: State) -> list[Move]:
    return [Move(seat, "no-grand") for seat in state.waiting] if state.phase is Phase.GRAND else []


def _has_calls(probe: Probe) -> bool:
    return probe.input.get("phase") == Phase.GRAND or any(call != "none" for call in probe.input.get("calls", ()))


def _unnamed(probe: Probe) -> Cards:
    if probe.ask != "setup":
        return ()
    named = [card for key in ("hands", "taken") for cards in probe.input[key] for card in cards]
    return without(variant_for(probe.rules, probe.input["players"]).deck, named)


def _with_whole_deck(probe: Probe) -> Input:
    """The cards that a position does not name lie in the leader's pile."""
    given = probe.input
    if not (rest := _unnamed(probe)) or (leader := given["turn"]) is None:
        return given
    return {**given, "taken": with_item(given["taken"], leader, list(in_order((*given["taken"][leader], *rest))))}


HABITS = {
    IN_TURN: Habit(bars=lambda probe: bool(probe.input.get("out-of-turn"))),
    LEGAL_ONLY: Habit(bars=_holds_an_illegal_play),
    BARE_PHOENIX: Habit(
        spares=_misdeclares,
        bars=_holds_a_misdeclared_play,
        implied=lambda rules: rules.phoenix_reading == "highest",
    ),
    ONE_PER_PATTERN: Habit(),
    CHECKS_PLAYS: Habit(),
    "auto-collect": Habit(takes=_collects, spares=_waits_for_no_bomb, bars=_goes_on_after_all_passed),
    AUTO_GIVE: Habit(takes=_gives),
    "auto-pass": Habit(takes=_passes),
    "no-calls": Habit(
        takes=_declines, spares=lambda _, move: move.words in ("grand", "no-grand", "tichu"), bars=_has_calls
    ),
    "whole-deck": Habit(completes=_with_whole_deck, bars=lambda probe: bool(_unnamed(probe))),
}
