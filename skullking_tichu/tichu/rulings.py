"""The questions as Python functions."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from skullking_tichu.core.questions import Answer, Question, answer
from skullking_tichu.core.values import Json
from skullking_tichu.tichu.options import CATALOG
from skullking_tichu.tichu.questions.combo import COMBO
from skullking_tichu.tichu.questions.legal import LEGAL
from skullking_tichu.tichu.questions.score import SCORE
from skullking_tichu.tichu.questions.trick import TRICK
from skullking_tichu.tichu.rules import Rules

_Cards: TypeAlias = str | Sequence[str]
_Settings: TypeAlias = Rules | str | Mapping[str, Json] | None


def read_rules(rules: _Settings = "guide") -> Rules:
    """Turn a preset's name or a mapping of settings into `Rules`."""
    return rules if isinstance(rules, Rules) else CATALOG.read(rules)


def combo(cards: _Cards, *, players: int | None = None, rules: _Settings = None) -> Answer:
    """Say whether some cards are a combination, and which. `rules` is a `Rules`, a preset's name or settings.

    Examples:
        >>> combo("5 5 9 9 phoenix=9")["kind"]
        'full-house'
    """
    return _ask(COMBO, rules, cards=cards, players=players)


def legal(
    hand: _Cards,
    table: _Cards | None = None,
    wish: int | str | None = None,
    *,
    play: _Cards | None = None,
    out_of_turn: bool = False,
    players: int | None = None,
    rules: _Settings = None,
) -> Answer:
    """List what a hand may play on its turn, or out of it. With `play`, also rule on that one play, or on "pass".

    Examples:
        >>> legal("G3 G8 GK", wish=8)["plays"]
        [['G8']]
    """
    return _ask(LEGAL, rules, hand=hand, table=table, wish=wish, play=play, out_of_turn=out_of_turn, players=players)


def trick(plays: str | Sequence[_Cards], *, players: int | None = None, rules: _Settings = None) -> Answer:
    """Who wins these plays, in this order: `valid`, `winner`, `points`, `gift`, `refused` and `refused_by`.

    Examples:
        >>> trick(["K", "dragon", "7 7 7 7"])["points"]
        35
    """
    return _ask(TRICK, rules, plays=plays, players=players)


def score(
    *,
    out: str | Sequence[int | str],
    calls: str | Sequence[str | None] | None = None,
    points: int | _Cards | None = None,
    took: _Cards | None = None,
    totals: str | Sequence[int] | None = None,
    names: str | Sequence[str] | None = None,
    players: int | None = None,
    rules: _Settings = None,
) -> Answer:
    """A round's `scores` by team. With the `totals` before it, also the new `totals`, `game_over` and `winners`.

    `points` are the card points of seats 0 and 2, or `took` their cards.

    Examples:
        >>> score(out=[1, 0], points=65, calls="tichu none none none")["scores"]
        [-35, 35]
    """
    return _ask(
        SCORE, rules, out=out, calls=calls, points=points, took=took, totals=totals, names=names, players=players
    )


def _ask(question: Question[Rules], settings: _Settings, **inputs: Json) -> Answer:
    rules = read_rules(settings)
    return answer(question, {name: value for name, value in inputs.items() if value is not None}, rules, CATALOG)
