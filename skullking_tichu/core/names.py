"""When two names mean the same person or team."""

import re
from collections.abc import Sequence
from functools import lru_cache

from skullking_tichu.core.text import fold

# The surest joiner comes first, so that `Ann & Jean/Luc` is two people.
_JOINERS = tuple(
    re.compile(joiner, re.IGNORECASE)
    for joiner in (
        " & ",
        "[&\uff06]",
        "[+\uff0b]",
        "[/\uff0f]",
        "[·•∙⋅‧・･ㆍ]",
        " (?:and|und|et|with|및|그리고) ",
        "[,、;|]",
        "(?<=[가-힣]{2})(?:와|과|이랑|랑) | [-\u2013] ",
    )
)
_QUOTED = re.compile("“(.+)” & “(.+)”")
_LABELLED = re.compile(r"(?:team ?\w{1,2}|\w{1,2} ?팀|팀 ?\w{1,2}) ?[:(] ?(.+?)\)?", re.IGNORECASE)


def name_key(name: str) -> str:
    """A person's name, whatever its case and spacing."""
    return fold(name).replace(" ", "")


@lru_cache(maxsize=4096)
def people_in(team: str) -> tuple[str, ...]:
    """The people whom a team's name lists, as in `Ann & Cy` or `Cy/Ann`. A name such as `Us` lists nobody."""
    if quoted := _QUOTED.fullmatch(team):
        return quoted.groups()
    listed = labelled[1] if (labelled := _LABELLED.fullmatch(team)) else team
    splits = (tuple(part.strip() for part in joiner.split(listed)) for joiner in _JOINERS)
    return next((people for people in splits if len(people) > 1 and all(people)), ())


def team_name(people: Sequence[str]) -> str:
    """`Ann & Cy`. Two names are quoted if `people_in` could not otherwise tell where the first ends."""
    plain = " & ".join(people)
    if len(people) != 2 or people_in(plain) == tuple(name.strip() for name in people):
        return plain
    return " & ".join(f"“{name}”" for name in people)


@lru_cache(maxsize=4096)
def side_key(name: str) -> str:
    """A person's or a team's name. A team is its people, in any order and however they are joined."""
    return " & ".join(sorted(map(name_key, people_in(name) or [name])))
