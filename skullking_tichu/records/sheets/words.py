"""The headings, labels and numbers of a score sheet, as people type them in English and Korean."""

import re
from enum import StrEnum
from functools import lru_cache

from skullking_tichu.core.text import fold


class Heading(StrEnum):
    GAME = "game"
    ROUND = "round"
    CARDS = "cards"
    PLAYER = "player"
    BID = "bid"
    WON = "won"
    BONUS = "bonus"
    SCORE = "score"
    TOTAL = "total"
    BID_AND_WON = "bid/won"
    BID_POINTS = "bid points"
    """The paper pad's score before the bonus."""


MEASURES = frozenset(Heading) - {Heading.GAME, Heading.ROUND, Heading.CARDS, Heading.PLAYER}

SPELLINGS = {
    Heading.GAME: "game, game no, game number, game id, match, 게임, 게임 번호, 경기",
    Heading.ROUND: "round, rounds, round no, round number, rnd, rd, 라운드, 라운드 번호, 회차, 판",
    Heading.CARDS: "cards, cards dealt, dealt, hand size, 카드, 카드 수, 장수, 카드 장수",
    Heading.PLAYER: "player, players, name, player name, 플레이어, 플레이어 이름, 이름, 참가자, 선수, 닉네임, 성명",
    Heading.BID: "bid, bids, bet, tricks bid, prediction, predicted, "
    "예측, 예측 승수, 승수 예측, 예상, 예상 승수, 비드, 비딩, 베팅, 배팅, 입찰, 선언, 목표",
    Heading.WON: "won, wins, tricks, tricks won, won tricks, taken, tricks taken, got, actual, result, "
    "승수, 승, 승리, 승리 수, 승리 횟수, 실제, 실제 승수, 획득, 획득 승수, 획득 트릭, 딴 트릭, 트릭, 트릭 수, 결과",
    Heading.BONUS: "bonus, bonuses, bonus points, bonus pts, bonus score, 보너스, 보너스 점수, 추가 점수, 가산점",
    Heading.SCORE: "score, scores, points, pts, round score, round points, round pts, round total, "
    "score this round, points this round, 점수, 득점, 스코어, 라운드 점수, 라운드 합계, 획득 점수, 이번 점수",
    Heading.TOTAL: "total, totals, running total, total score, total points, cumulative, cumulative score, sum, "
    "running score, cumulative total, cumulative points, cum score, game total, score so far, total so far, "
    "합계, 총점, 총합, 총계, 누계, 누적, 합산, 누적 점수, 합산 점수, 합계 점수, 총 점수, 누적 합계",
    Heading.BID_POINTS: "bid points, bid score, base score, base points, 기본 점수, 예측 점수",
}
_HEADINGS = {word.replace(" ", ""): heading for heading, words in SPELLINGS.items() for word in words.split(", ")}
_LONGEST_HEADING = 120
_EDGES = " _-:/.,()[]#*'\""

_TOTAL_LABEL = re.compile(r"(grand |sub-?|final )?totals?\b|final\b|sum\b|합계|총점|총합|총계|소계|누계|합산|최종|계$")
_SUMMARY_LABEL = re.compile(r"(average|avg|mean|min|max|rank|place|winner|count)\b|평균|순위|등수|우승|승자|최고|최저")
_ROUND = re.compile(
    r"(?:round|rnd|rd|r|#|제|라운드)?[ .#]*([0-9]{1,4})(?:[.,]0*|st|nd|rd|th)? ?(?:round|r|라운드|회차?|판)?:?"
)
_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,9})(?:[.,]0*)? ?(?:점|승|장|회|개|pts?|points?)?")
_THOUSANDS = re.compile(r"([+-]?[1-9])[,.' ]([0-9]{3})((?:[.,]0+)?)")
_EXPONENT = re.compile(r"[+-]?[0-9](\.[0-9]{1,20})?e[+-]?[0-9]{1,2}")
_BLANK = re.compile(r"[-:.]*|n/?a|null|none|nan|없음")


@lru_cache(maxsize=4096)
def heading_of(text: str) -> Heading | None:
    """The heading that a whole cell spells. Brackets may repeat it, give a unit or finish it: `score (total)`."""
    if len(text) > _LONGEST_HEADING:
        return None
    word, _, bracketed = fold(text).partition("(")
    heading = _spelled(word)
    aside = _letters(bracketed)
    if aside in {"", "점", "장", "pts", "points"} or (heading and _HEADINGS.get(aside) is heading):
        return heading
    return (_spelled(aside + word) or _spelled(word + aside)) if heading else None


def _spelled(word: str) -> Heading | None:
    if [_HEADINGS.get(_letters(part)) for part in word.split("/")] == [Heading.BID, Heading.WON]:
        return Heading.BID_AND_WON
    return _HEADINGS.get(_letters(word))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


@lru_cache(maxsize=4096)
def owned_measure(text: str) -> tuple[str, Heading] | None:
    """Split `Ann bid`, `bid_Ann`, `Ann (bid)` or `민수예측` into the owner and the measure."""
    if len(text) > _LONGEST_HEADING or heading_of(text):
        return None
    cuts = [cut for cut in range(1, len(text)) if _may_part(text[cut - 1], text[cut])]
    splits = [(text[:cut], text[cut:]) for cut in cuts] + [(text[cut:], text[:cut]) for cut in reversed(cuts)]
    for owner, word in splits:
        measure = _spelled(fold(word))
        owner = owner.strip(_EDGES).removesuffix("'s").removesuffix("’s")
        if measure in MEASURES and owner:
            return owner, measure
    return None


def _may_part(before: str, after: str) -> bool:
    in_one_word = before.isascii() and after.isascii() and before.isalpha() and after.isalpha()
    return not in_one_word or (before.islower() and after.isupper())


def heading_in(text: str) -> Heading | None:
    owned = owned_measure(text)
    return owned[1] if owned else heading_of(text)


def is_total_label(text: str) -> bool:
    return _TOTAL_LABEL.match(fold(text)) is not None


def is_summary_label(text: str) -> bool:
    return _SUMMARY_LABEL.match(fold(text)) is not None


@lru_cache(maxsize=4096)
def is_blank(text: str) -> bool:
    return _BLANK.fullmatch(fold(text)) is not None


@lru_cache(maxsize=4096)
def round_in(text: str) -> int | None:
    """Read `3`, `Round 3`, `R3` or `3라운드`."""
    found = _ROUND.fullmatch(_unwrapped(text))
    return int(found[1]) if found else None


@lru_cache(maxsize=4096)
def number_in(text: str, *, may_be_thousands: bool = False) -> int | None:
    """Read `20`, `+20`, `20.0`, `20점`, or `(20)` and `20-` for minus 20."""
    words = _unwrapped(text)
    if words.startswith("(") and words.endswith(")"):
        words = "-" + words[1:-1]
    elif words.endswith("-"):
        words = "-" + words[:-1]
    if may_be_thousands and (grouped := _THOUSANDS.fullmatch(words)):
        words = "".join(grouped.groups())
    found = _NUMBER.fullmatch(words)
    return int(found[1] + found[2]) if found else None


def _unwrapped(text: str) -> str:
    """Undo a spreadsheet's scientific format, and what it puts around a number to keep it as text."""
    words = fold(text).removeprefix("=").strip("'\"")
    return f"{float(words):.12g}" if _EXPONENT.fullmatch(words) else words
