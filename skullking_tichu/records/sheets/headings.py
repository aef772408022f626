"""The headings, labels and numbers of a score sheet, as people type them in English and Korean or map them to ours."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.text import Text, fold, quoted

Columns = Mapping[str, str | Sequence[str]]
"""The sheet's heading, or several, for each of our columns."""


class Heading(StrEnum):
    GAME = "game"
    DATE = "date"
    RULES = "rules"
    ROUND = "round"
    PLAYER = "player"
    TEAM = "team"
    IGNORE = "ignore"
    CARDS = "cards"
    """The hand size in Skull King, and the card points in Tichu."""
    BID = "bid"
    SHOT = "bid type"
    HARRY = "harry"
    WON = "won"
    MADE = "made"
    """Whether the bid or call came true, or in numbers the tricks won."""
    BID_AND_WON = "bid/won"
    WON_AND_BID = "won/bid"
    CALL = "tichu"
    GRAND = "grand tichu"
    DOUBLE = "double victory"
    BID_POINTS = "bid points"
    """The paper pad's score before the bonus."""
    BONUS = "bonus"
    STAKE = "stake"
    POINTS = "points"
    """The score, or beside a score the part of it that the bid or the cards earned."""
    SCORE = "score"
    TOTAL = "total"
    START = "starting total"
    LEFT = "left game"
    ENDED = "ended early"


KEYS = frozenset({Heading.GAME, Heading.DATE, Heading.RULES, Heading.ROUND, Heading.PLAYER, Heading.TEAM})
"""These say where a figure belongs, and `MEASURES` what it is."""
MEASURES = frozenset(Heading) - KEYS - {Heading.IGNORE}
PAIRS = {Heading.BID_AND_WON: (Heading.BID, Heading.WON), Heading.WON_AND_BID: (Heading.WON, Heading.BID)}
COUNTS = frozenset({Heading.BID, Heading.WON, *PAIRS})
SCORES = frozenset({Heading.POINTS, Heading.SCORE, Heading.TOTAL})
TICHU_ONLY = frozenset({Heading.CALL, Heading.GRAND, Heading.DOUBLE})
ALSO_NAMES = (Heading.WON, Heading.HARRY)
NO_VALUE = "="
"""What stands for a formula that was saved without its value."""

_SPELLINGS = {
    Heading.GAME: "game no, game number, game id, match, 게임, 게임 번호, 경기",
    Heading.DATE: "날짜, 일자",
    Heading.RULES: "규칙",
    Heading.ROUND: "rounds, round no, round number, rnd, rd, 라운드, 라운드 번호, 회차, 판",
    Heading.PLAYER: "players, name, player name, 플레이어, 플레이어 이름, 이름, 참가자, 선수, 닉네임, 성명",
    Heading.TEAM: "teams, team name, side, 팀, 팀명, 팀 이름, 편",
    Heading.IGNORE: "note, notes, comment, comments, dealer, seat, check, year, rank, place, winner, average, avg, "
    "mean, diff, difference, lead, 비고, 메모, 딜러, 자리, 순위, 등수, 우승, 승자, 평균, 차이, 점수차",
    Heading.CARDS: "cards dealt, dealt, hand size, card points, card pts, card score, trick points, "
    "카드, 카드 수, 장수, 카드 장수, 카드 점수",
    Heading.BID: "bids, bet, tricks bid, prediction, predicted, "
    "예측, 예측 승수, 승수 예측, 예상, 예상 승수, 비드, 비딩, 베팅, 배팅, 입찰, 선언, 목표",
    Heading.SHOT: "bid kind, shot, shot type, ammo, cannonball, cannon, "
    "대포알, 대포, 탄, 탄 종류, 예측 종류, 예측 방식",
    Heading.HARRY: "harry the giant, harry adjustment, harry change, bid change, bid adjustment, 해리, 예측 변경",
    Heading.WON: "wins, tricks, tricks won, won tricks, taken, tricks taken, got, actual, result, "
    "승수, 승, 승리, 승리 수, 승리 횟수, 실제, 실제 승수, 획득, 획득 승수, 획득 트릭, 딴 트릭, 트릭, 트릭 수, 결과",
    Heading.MADE: "bid made, made bid, tichu made, success, hit, 성공, 성공 여부, 적중, 예측 성공, 티츄 성공",
    Heading.CALL: "tichus, call, calls, tichu call, tichu calls, tichu points, tichu bonus, call points, small tichu, "
    "티츄, 티츄 선언, 티츄 점수, 스몰티츄, 스티, 콜",
    Heading.GRAND: "grand, large tichu, big tichu, 라지티츄, 그랜드티츄, 라티",
    Heading.DOUBLE: "double, double win, double out, one-two, 1-2 finish, 원투, 더블, 더블 승리, 더블 빅토리",
    Heading.BID_POINTS: "bid score, base score, base points, 기본 점수, 예측 점수",
    Heading.BONUS: "bonuses, bonus points, bonus pts, bonus score, 보너스, 보너스 점수, 추가 점수, 가산점",
    Heading.STAKE: "wager, rascal stake, rascal wager, rascal bet, 판돈, 내기",
    Heading.POINTS: "pts, 득점",
    Heading.SCORE: "scores, round score, round points, round pts, round total, "
    "score this round, points this round, 점수, 스코어, 라운드 점수, 라운드 합계, 획득 점수, 이번 점수",
    Heading.TOTAL: "totals, running total, total score, total points, cumulative, cumulative score, sum, "
    "running score, cumulative total, cumulative points, cum score, game total, score so far, total so far, "
    "final score, final total, final points, 최종 점수, 최종 합계, "
    "합계, 총점, 총합, 총계, 누계, 누적, 합산, 누적 점수, 합산 점수, 합계 점수, 총 점수, 누적 합계",
    Heading.START: "starting score, start total, 시작 점수",
    Heading.LEFT: "중도 퇴장",
    Heading.ENDED: "조기 종료",
}
_AS_NAME = {Heading.WON: 1, Heading.HARRY: 2}
_LONGEST_HEADING = 120
_EDGES = " _-:/.,()[]#*'\""
_UNITS = frozenset({"", "점", "장", "pts", "points"})
_EITHER_CALL = re.compile(r"([gs]?t|(grand )?tichu|grand|티츄|스티|라티|스몰|라지)( ?/ ?(?=.)|$)")
_SIDE_TAG = re.compile(r"(?<![a-z])[a-h](?![a-z])|[0-9#_.()-]")
_ONE_TWO = re.compile(r"(?<![0-9])1 ?[-/] ?2$")

_TOTAL_LABEL = re.compile(
    r"(grand |sub-?|final )?totals?\b|sum\b|results?$|결과$|합계|총점|총합|총계|소계|누계|합산|계$"
)
_FINAL_LABEL = re.compile(r"final\b|최종")
_SUMMARY_LABEL = re.compile(r"(average|avg|mean|min|max|rank|place|winner|count)\b|평균|순위|등수|우승|승자|최고|최저")
_ROUND = re.compile(r"([^0-9]{0,30}?)([0-9]{1,4})(?:[.,]0*|st|nd|rd|th)?([^0-9]{0,30})")
_HAND_SIZE = re.compile(r" ?\([0-9]{1,2} ?(cards?|장)\)$")
_ROUND_MARKS = frozenset({"", "r", "제", "회"})
_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,9})(?:[.,]0*)? ?(?:점|승|장|회|개|pts?|points?)?")
_SUM = re.compile(r"[+-]?[0-9]{1,4}(?: ?\+ ?[0-9]{1,4}| ?- ?[1-4]00){1,8}")
_PAIR = re.compile(r"'?([0-9]{1,2}) ?(?:[/|:>-]|->|→) ?([0-9]{0,2})")
_POINTS = r"([+-]?[0-9]{0,3}[05])"
_CALL_MARK = (
    r"([+-]?(?:[gs]?t(?![a-z])|tichu|grand|티츄|스티|라티|라지|스몰|원투|더블|dv|double|(?<=[ (])1-2|^1-2(?= ))"
)
_CALL_MARK += r"(?:[^0-9()]|1-2){0,20}?)"
_SHARED_CELLS = {
    re.compile(rf"([0-9]{{1,2}}) ?/ ?([0-9]{{1,2}})(?: ?[(=:] ?| ){_POINTS}\)?"): (
        Heading.BID,
        Heading.WON,
        Heading.SCORE,
    ),
    re.compile(rf"{_POINTS} ?\({_POINTS}\)"): (Heading.SCORE, Heading.TOTAL),
    re.compile(rf"{_POINTS} ?\(?{_CALL_MARK}\)?"): (Heading.SCORE, Heading.CALL),
    re.compile(rf"\(?{_CALL_MARK}\)? ?{_POINTS}"): (Heading.CALL, Heading.SCORE),
}
_THOUSANDS = re.compile(r"([+-]?[1-9])[,.' ]([0-9]{3})((?:[.,]0+)?)")
_EXPONENT = re.compile(r"[+-]?[0-9](\.[0-9]{1,20})?e[+-]?[0-9]{1,2}")
_BLANK = re.compile(r"[-:.]*|n/?a|null|none|nan|없음")

YES = frozenset({"yes", "y", "true", "1", "x", "o", "v", "✓", "✔", "✅", "○", "⭕", "예", "네"})
MADE = YES | {"made", "won", "win", "hit", "success", "ok", "성공", "적중"}
MISSED = {"failed", "fail", "lost", "miss", "missed", "실패"}
AWAY = frozenset({"x", "out", "left", "away", "absent", "quit", "dnp", "불참", "결석", "퇴장", "빠짐", "나감"})
DOUBLE_MARK = re.compile(r"[ ,;+&/]*(?:(?<![0-9])1 ?- ?2(?![0-9])|double(?: victory| win)?|\bdv\b|원투|더블)[ ,;+&/]*")
NO = frozenset({"no", "n", "false", "0", "✗", "✘", "❌", "×", "아니오", "아니요"})


class Meaning(NamedTuple):
    """What a cell says if it is a heading: `bid` is a `heading`, and `Ann bid` an `owner` with a `measure`.

    `🐙 bid` is both, until the cells around it decide. `round` is the round that the cell, or its owner, names.
    """

    heading: Heading | None = None
    owner: str = ""
    measure: Heading | None = None
    round: int | None = None


class Vocabulary:
    """Our headings, and before them those that the user has mapped."""

    def __init__(self, columns: Columns | None = None) -> None:
        self._headings = {
            _letters(word): heading
            for heading in Heading
            for word in (heading, *_SPELLINGS.get(heading, "").split(", "))
        }
        self._headings.pop("")
        self._headings |= {
            _key(word): heading
            for heading, theirs in [(self._ours(name), theirs) for name, theirs in (columns or {}).items()]
            for word in ([theirs] if isinstance(theirs, str) else theirs)
        }
        self.meaning = lru_cache(maxsize=4096)(self._meaning)

    def _ours(self, name: str) -> Heading:
        if heading := self._spelled(name):
            return heading
        known = ", ".join(Heading)
        raise UnreadableError(
            Text(
                f"We have no column {quoted(name)}. In --column OURS=THEIRS, ours are: {known}.",
                f"그런 열은 없습니다: {quoted(name)}. --column 열=머리글에 쓸 수 있는 열: {known}.",
            )
        )

    def _meaning(self, text: str) -> Meaning:
        if len(text) > _LONGEST_HEADING:
            return Meaning()
        if (round := self._round(text)) is not None or number_in(text) is not None:
            return Meaning(round=round)
        heading = self._heading(text)
        owner, measure = self._owned(text) if heading in {None, *PAIRS} or _has_symbols(text) else ("", None)
        first, _, rest = text.partition(" ")
        if heading in MEASURES and rest and not _letters(first):  # a name such as ^_^
            owner, measure = first, heading
        return Meaning(heading, owner, measure, self._round(owner))

    def _heading(self, text: str) -> Heading | None:
        """Brackets may repeat a heading, give its unit or finish it: `score (total)`."""
        if whole := self._spelled(text):
            return whole
        word, _, aside = fold(text).partition("(")
        heading, again = self._spelled(word), self._spelled(aside)
        if heading is None or _letters(aside) in _UNITS or again is heading:
            return heading
        return self._spelled(aside + word) or self._spelled(word + aside)

    def placeholder(self, text: str) -> Heading | None:
        """Whether words such as `Team A`, `P2` or `선수1` stand for a team or a player who is named elsewhere."""
        words = _SIDE_TAG.sub(" ", fold(text[:_LONGEST_HEADING])).split()
        kinds = {Heading.PLAYER if word == "p" else self._spelled(word) for word in words}
        if not kinds or not kinds <= {Heading.TEAM, Heading.PLAYER}:
            return None
        return Heading.TEAM if self._spelled("".join(words)) is Heading.TEAM else Heading.PLAYER

    def _spelled(self, word: str) -> Heading | None:
        if "/" in word and not _EITHER_CALL.sub("", fold(word)):
            return Heading.CALL
        parts = tuple(self._headings.get(_key(part)) for part in word.split("/"))
        pair = next((pair for pair, counts in PAIRS.items() if counts == parts), None)
        return pair or self._headings.get(_key(word)) or (Heading.DOUBLE if _ONE_TWO.match(word.strip()) else None)

    def _owned(self, text: str) -> tuple[str, Heading | None]:
        """Split `Ann bid`, `bid_Ann`, `Ann (bid)` or `민수예측`. In `bid Harry`, the word that may be a name is one."""
        cuts = [cut for cut in range(1, len(text)) if _may_part(text[cut - 1], text[cut])]
        splits = [(text[:cut], text[cut:]) for cut in cuts] + [(text[cut:], text[:cut]) for cut in reversed(cuts)]
        found = [
            (name, measure)
            for owner, word in splits
            if not _has_symbols(word) and (measure := self._spelled(word)) and measure not in KEYS
            if (name := owner.strip(_EDGES).removesuffix("'s").removesuffix("’s"))
        ]
        return min(
            found,
            key=lambda split: (self._spelled(split[0]) in MEASURES) * _AS_NAME.get(split[1], 0),
            default=("", None),
        )

    def _round(self, text: str) -> int | None:
        """Read `3`, `Round 3`, `R3`, `제3라운드` or `3 (3 cards)`."""
        found = _ROUND.fullmatch(_HAND_SIZE.sub("", _unwrapped(text)))
        if found is None or _has_symbols(text) or number_in(text) not in {None, int(found[2])}:
            return None
        words = map(_letters, (found[1], found[3]))
        named = all(word in _ROUND_MARKS or self._headings.get(word) is Heading.ROUND for word in words)
        return int(found[2]) if named else None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _key(word: str) -> str:
    return _letters(word) or fold(word)


def _has_symbols(text: str) -> bool:
    """Whether there is an emoji, or a piece of one."""
    return not text.isascii() and any(
        unicodedata.category(char) in {"So", "Sk", "Me", "Cn"} or char == "\ufe0f" for char in text
    )


def _may_part(before: str, after: str) -> bool:
    in_one_word = all(char.isalpha() and not "가" <= char <= "힣" and char < "\u2e80" for char in (before, after))
    return not in_one_word or (before.islower() and after.isupper())


def is_total_label(text: str) -> bool:
    return _TOTAL_LABEL.match(fold(text)) is not None


def is_final_label(text: str) -> bool:
    """Whether the words may head the last round as well as the totals."""
    return _FINAL_LABEL.match(fold(text)) is not None


def is_summary_label(text: str) -> bool:
    return _SUMMARY_LABEL.match(fold(text)) is not None


@lru_cache(maxsize=4096)
def is_blank(text: str) -> bool:
    return _BLANK.fullmatch(fold(text)) is not None


def pair_in(text: str) -> tuple[str, str] | None:
    """Read `2/1`, or `2/` before the tricks are played."""
    found = _PAIR.fullmatch(fold(text))
    return (found[1], found[2]) if found and number_in(text) is None else None


def parts_in(text: str) -> dict[Heading, str]:
    """Read a score that shares its cell, as in `2/2 (40)`, `40 (60)`, `165 T` or `T+ 165`."""
    matches = ((measures, pattern.fullmatch(fold(text))) for pattern, measures in _SHARED_CELLS.items())
    return next((dict(zip(measures, found.groups(), strict=True)) for measures, found in matches if found), {})


@lru_cache(maxsize=4096)
def number_in(text: str, *, may_be_thousands: bool = False) -> int | None:
    """Read `20`, `+20`, `20.0`, `20점`, `10+10`, or `(20)` and `20-` for minus 20."""
    words = _unwrapped(text)
    if _SUM.fullmatch(words):
        return sum(map(int, re.findall(r"-?[0-9]+", words.replace(" ", ""))))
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
