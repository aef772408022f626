"""Tichu calls as people write them: `made`, `GT-`, `+100`, `Ann: grand failed`, or `tichu` with its fate left open."""

import re
from collections.abc import Sequence
from itertools import combinations_with_replacement, product

from skullking_tichu.core.names import name_key, people_in
from skullking_tichu.core.scorecard_csv import unescape_formula
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import mismatch
from skullking_tichu.records.sheets.audit import Entry
from skullking_tichu.records.sheets.headings import NO, Heading, number_in
from skullking_tichu.tichu import Call
from skullking_tichu.tichu.scoring import STAKES

Calls = tuple[int, ...]
"""What each call of a team won or lost, in ascending order."""
Reading = tuple[tuple[int, int], ...]
"""One meaning of a cell: for each call, the caller's place in the team and the points."""

NO_CALLS: frozenset[Reading] = frozenset({()})
SMALL, GRAND = STAKES[Call.TICHU], STAKES[Call.GRAND]

_ANYONE = -1
_MOST_READ = 4
_ALL_CALLS = [
    calls for count in range(3) for calls in combinations_with_replacement((-GRAND, -SMALL, SMALL, GRAND), count)
]
_CALL_WORDS = {
    "grand": r"(?:grand|large|big)(?:[ -]?tichu)?\b|gt\b|g\b|(?:라지|그랜드) ?(?:티츄)?|라티",
    "small": r"(?:small ?)?tichu\b|small\b|st\b|t\b|(?:스몰 ?)?티츄|스몰|스티",
    "made": r"(?:made|won|win|success(?:ful)?|succeeded|ok|o)\b|성공|[✓✔✅○⭕]|\+(?! ?\w)",
    "failed": r"(?:fail(?:ed)?|lost|miss(?:ed)?)\b|실패|[✗✘❌×]|-(?! ?\w)",
    "seat": r"@[0-9]",
    "called": r"(?:yes|y|x|true|called)\b|예|선언",
    "next": r"[,;/&+]|and\b",
    "filler": r"[ :().\ufe0f-]",
}
_CALL_WORD = re.compile("|".join(f"(?P<{kind}>{words})" for kind, words in _CALL_WORDS.items()) + "|(?P<unknown>.)")
_A_CALL = Text("a call such as 'made', 'grand failed' or '+100'", "'성공', '라티 실패', '+100' 같은 티츄 선언의 결과")


def read_calls(words: str, team: str, usual: int = SMALL) -> frozenset[Reading]:
    """All that a cell may mean. A name and a colon give what follows to that partner, and `#:` to either."""
    people = [name_key(person) for person in people_in(team)]
    names = "|".join(map(_any_spacing, sorted([*people, "#"], key=len, reverse=True)))
    first, *rest = re.split(rf"(?:^| \+ )({names}): ", unescape_formula(words), maxsplit=_MOST_READ)
    seats = [people.index(key) if (key := name_key(name)) in people else _ANYONE for name in rest[::2]]
    parts = zip([_ANYONE, *seats], [first, *rest[1::2]], strict=True)
    readings = [_readings(part, seat, people or [name_key(team)], usual) for seat, part in parts if part]
    return frozenset(sum(way, ())[:_MOST_READ] for way in product(*(each[:16] for each in readings[:3])))


def _any_spacing(name: str) -> str:
    return " ?".join(map(re.escape, name))


def _readings(words: str, seat: int, people: Sequence[str], usual: int) -> list[Reading]:
    number = number_in(words)
    if words in NO - {"✗", "✘", "❌", "×"}:
        return [()]
    if number is not None and abs(number) != 1:
        return [tuple((seat, points) for points in calls) for calls in _ALL_CALLS if sum(calls) == number]
    typed = {1: "yes", -1: "failed", None: words}[number]
    if any(found.lastgroup == "unknown" for found in _CALL_WORD.finditer(typed)):
        for name in sorted(filter(None, people), key=len, reverse=True):
            typed = re.sub(_any_spacing(name), f" @{people.index(name)} ", typed)
    calls: list[dict[str, str]] = [{}]
    for found in _CALL_WORD.finditer(typed):
        kind = found.lastgroup or ""
        part = {"grand": "stake", "small": "stake", "made": "fate", "failed": "fate"}.get(kind, kind)
        if kind == "unknown":
            raise mismatch(_A_CALL, words)
        if kind == "next" or (part in calls[-1] and part != "called"):
            calls.append({})
        if kind not in {"next", "filler"}:
            calls[-1][part] = found[0][1] if kind == "seat" else kind
    signs = {"made": (1,), "failed": (-1,), None: (1, -1)}
    stakes = {"grand": GRAND, "small": SMALL, None: usual}
    ways = (
        [(int(call.get("seat", seat)), sign * stakes[call.get("stake")]) for sign in signs[call.get("fate")]]
        for call in calls[:_MOST_READ]
        if call
    )
    return list(product(*ways))


def calls_written(entry: Entry) -> dict[Calls, Reading] | None:
    """The calls that an entry may show, each with its callers. None if the sheet has no place for calls."""
    if Heading.CALL not in entry.values and Heading.GRAND not in entry.values:
        return None
    made, found = entry.get(Heading.MADE), dict[Calls, Reading]()
    for small, grand in product(*(entry.values.get(measure, NO_CALLS) for measure in (Heading.CALL, Heading.GRAND))):
        calls = tuple(sorted(points for _, points in small + grand))
        if made is None or any(points > 0 for points in calls) == made:
            # If both partners called and the cell does not say who made it, neither is credited.
            found[calls] = tuple((_ANYONE, points) for points in calls) if calls in found else small + grand
    return found
