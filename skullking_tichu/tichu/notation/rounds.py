"""A finished round as a table notes it: players by name, and card points as a number or as the cards."""

import re
from collections.abc import Mapping, Sequence

from skullking_tichu.core.errors import SktError, UnreadableError
from skullking_tichu.core.text import Text, fold, quoted, suggestion, tidy
from skullking_tichu.core.values import Json, is_nothing, mismatch, read_int, read_words
from skullking_tichu.tichu.cards import TEAM_POINTS, TOTAL_POINTS, Cards, points
from skullking_tichu.tichu.notation.cards import read_held
from skullking_tichu.tichu.notation.suits import give_suits

_CARD_NUMBERS = {str(number) for number in range(1, 11)}
# A dash parts two figures, unless it is a sign: `125--25`, `950 -50`.
_BETWEEN_FIGURES = re.compile(r"[:/~|;대점]|(?<![a-z])(?:to|zu|vs?\.?|points?|pts?)(?![a-z])|(?<=[\d점])[-+]| [-+] ")


def seats_by_name(typed: Json, names: Sequence[str], *, only_before_colon: bool = False) -> Json:
    """Put seats for the names in `Ann Bob`, or in `Ann:tichu`."""
    if isinstance(typed, Mapping):
        return {_seat(str(key), names): value for key, value in typed.items()}
    if isinstance(typed, list | tuple):
        return [seats_by_name(item, names, only_before_colon=only_before_colon) for item in typed]
    if isinstance(typed, str):
        name = r"(?<![^\s,])[^\s,:]+(?= ?:)" if only_before_colon else r"[^\s,>]+"
        return re.sub(name, lambda word: _seat(word[0], names), tidy(typed)).replace(">", " ")
    return typed


def _seat(word: str, names: Sequence[str]) -> str:
    seats = {fold(name): str(seat) for seat, name in enumerate(names)}
    if fold(word) in seats:
        return seats[fold(word)]
    if number := re.fullmatch(r"(-?\d+)번?", word):
        return number[1]
    shown = quoted(word)
    if names:
        unknown = Text(f"No player is called {shown}.", f"그런 이름이 없습니다: {shown}.")
        raise UnreadableError(unknown + suggestion(word, names))
    raise UnreadableError(
        Text(
            f"{shown} is no seat number. To use names, list all the players in turn order in 'names'.",
            f"자리 번호가 아닙니다: {shown}. 이름을 쓰려면 'names'에 모두의 이름을 차례대로 적으세요.",
        )
    )


def two_numbers(typed: Json) -> Json:
    """Part `950:400`, `950-400` and `950 대 400`."""
    return _BETWEEN_FIGURES.sub(" ", fold(typed)) if isinstance(typed, str) else typed


def _figures(typed: Json) -> list[str]:
    return read_words([two_numbers(part) for part in (typed if isinstance(typed, list | tuple) else [typed])])


def _is_figure(word: str) -> bool:
    return re.fullmatch(r"[+-]?[\d.]+", word) is not None


def read_points_taken(typed: Json, deck: Cards) -> int:
    """What a pile is worth. Ranks may be run together, but `65` is a score, and never a 6 and a 5."""
    words = [] if is_nothing(typed) else _figures(typed)
    scores = {str(score) for score in TEAM_POINTS} - _CARD_NUMBERS
    if not all(map(_is_figure, words)):
        scores.remove("55")  # beside other cards, it is a pair
    if score := next((word for word in words if word in scores), None):
        raise UnreadableError(
            Text(
                f"{score} reads as a score, not as cards. Give a score alone in 'points', or write the cards apart, "
                "as in 5 5 K.",
                f"카드가 아니라 점수로 읽힙니다: {score}. 점수는 'points'에 점수만 적고, 카드는 5 5 K처럼 띄어 쓰세요.",
            )
        )
    (cards,) = give_suits([((), read_held(typed if words else []))], deck)
    return points(cards)


def read_card_points(typed: Json, deck: Cards) -> int:
    """One team's points, both teams' (`65-35`), or the first team's cards."""
    if not isinstance(typed, str | list | tuple):
        return read_int(typed)
    words = _figures(typed)
    are_ranks_apart = len(words) > 1 and set(read_words(typed)) <= _CARD_NUMBERS
    if are_ranks_apart or not words or not all(map(_is_figure, words)):
        return read_points_taken(typed, deck)
    if len(words) == 1:
        return read_int(words[0])
    if len(words) > 2:
        raise mismatch(
            Text("one team's points, or both teams' as in 65-35", "한 팀의 점수나 65-35 같은 두 팀의 점수"), typed
        )
    ours, theirs = map(read_int, words)
    if (total := ours + theirs) != TOTAL_POINTS:
        raise SktError(
            Text(
                f"The two teams' card points make {TOTAL_POINTS}, not {total}.",
                f"두 팀의 카드 점수를 더하면 {TOTAL_POINTS}점이어야 하는데 {total}점입니다.",
            )
        )
    return ours
