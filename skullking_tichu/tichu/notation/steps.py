"""Actions in words: `play G5 phoenix`, `give 1`, `exchange G2 SA R3`."""

from collections.abc import Callable
from dataclasses import replace

from skullking_tichu.core.errors import AmbiguousError, UnreadableError
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.values import read_choice, read_int
from skullking_tichu.tichu.actions import Action, Collect, Exchange, Give, Grand, NoGrand, Pass, Play, Tichu
from skullking_tichu.tichu.cards import DOG, PHOENIX, Cards, rank_name, without
from skullking_tichu.tichu.combinations import Combination, laid_on, readings_at_any_table, single
from skullking_tichu.tichu.notation.calls import PASS_WORDS, call_named, join_calls
from skullking_tichu.tichu.notation.cards import (
    Written,
    read_held,
    read_played,
    take,
    take_wish,
    whole_rank,
    wished_rank,
    words_of,
)
from skullking_tichu.tichu.notation.display import cards_text
from skullking_tichu.tichu.notation.suits import pick_from
from skullking_tichu.tichu.state import Call, Phase, State
from skullking_tichu.tichu.turns import check

_BARE_ACTIONS: dict[str, Action] = {str(action): action for action in (Pass(), Collect(), Tichu(), Grand(), NoGrand())}
_VERBS = ("play", "give", "exchange", *_BARE_ACTIONS)
_OTHER_VERBS = {
    "내기": "play",
    "냄": "play",
    "플레이": "play",
    "교환": "exchange",
    "주기": "give",
    "가져가기": "collect",
}
_CALL_VERBS = {Call.NONE: "no-grand", Call.TICHU: "tichu", Call.GRAND: "grand"}


def read_action(state: State, seat: int, words: str) -> Action:
    """Read a step's words after the seat. Raises only if they are unreadable or ambiguous."""
    first, *rest = join_calls(" ".join(words_of(words))).split() or [""]
    verb = _read_verb(first, state)
    hand = state.hands[seat] if 0 <= seat < len(state.hands) else ()
    if verb == "play":
        return _read_play(state, seat, hand, rest)
    if verb == "exchange":
        return Exchange(_read_gifts(hand, rest))
    if verb == "give":
        return Give(read_int(" ".join(rest)))
    if rest:
        extra = quoted(" ".join(rest))
        raise UnreadableError(
            Text(f"Nothing follows '{verb}', but found {extra}.", f"'{verb}' 뒤에는 아무것도 쓰지 않습니다: {extra}.")
        )
    return _BARE_ACTIONS[verb]


def _read_verb(word: str, state: State) -> str:
    if word in _VERBS:
        return word
    if word in PASS_WORDS and state.phase is not Phase.GRAND:
        return "pass"
    if word and (call := call_named(word)):
        return _CALL_VERBS[call]
    return read_choice(_OTHER_VERBS.get(word, word), _VERBS, Text("action", "행동"))


def _read_gifts(hand: Cards, words: list[str]) -> Cards:
    """Word by word, since the order says who gets what."""
    gifts: Cards = ()
    for word in words:
        gifts += pick_from(without(hand, gifts), read_held(word))
    return gifts


def _read_play(state: State, seat: int, hand: Cards, words: list[str]) -> Play:
    wish, partner = take_wish(words), take(words, "to")
    written = read_played(words)
    play = replace(
        as_declared(pick_from(hand, written), written, state.top),
        wish=wished_rank(wish),
        to=None if partner is None else read_int(partner),
    )
    if play.cards == (DOG,) and play.to is None and DOG in hand:
        meanings = [replace(play, to=partner) for partner in state.variant.dog_choices(state, seat)]
        question = Text("The Dog can go to either partner.", "개로 시작할 권한을 넘길 파트너가 둘입니다.")
        return _only_legal(meanings, lambda meaning: not check(state, seat, meaning), question)
    return settle_phoenix(play, lambda meaning: not check(state, seat, meaning))


def as_declared(cards: Cards, written: Written, top: Combination | None) -> Play:
    """The play of these cards. The lone Phoenix may be written with the rank that the table gives it."""
    if not cards:
        raise UnreadableError(Text("No cards are given.", "카드가 없습니다."))
    if written.phoenix is None or (cards == (PHOENIX,) and written.phoenix == laid_on(single(PHOENIX), top).rank):
        return Play(cards, plain=written.plain)
    return Play(cards, int(written.phoenix) if len(cards) == 1 else whole_rank(written.phoenix), written.plain)


def settle_phoenix(play: Play, is_legal: Callable[[Play], bool]) -> Play:
    """Declare an undeclared Phoenix if only one of its readings is legal."""
    if play.phoenix is not None or PHOENIX not in play.cards:
        return play
    meanings = [replace(play, phoenix=reading.phoenix) for reading in readings_at_any_table(play.cards)]
    question = Text(
        "The Phoenix can stand for more than one rank here.", "여기서 봉황은 두 가지 숫자로 볼 수 있습니다."
    )
    return _only_legal(meanings or [play], is_legal, question)


def _only_legal(meanings: list[Play], is_legal: Callable[[Play], bool], question: Text) -> Play:
    """With no legal meaning, the last and strongest is the one to refuse."""
    legal = [meaning for meaning in meanings if is_legal(meaning)] if len(meanings) > 1 else meanings
    if len(legal) > 1:
        choices = [
            f"dog to {play.to}" if play.phoenix is None else f"{PHOENIX}={rank_name(play.phoenix)}" for play in legal
        ]
        raise AmbiguousError(question, [cards_text([choice]) for choice in choices])
    return legal[0] if legal else meanings[-1]
