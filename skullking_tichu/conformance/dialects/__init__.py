"""What testing needs to know of each game beyond its rules: how to write, invent and simplify its positions."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any, NamedTuple, TypeVar

from skullking_tichu.conformance.protocol import Input, Message, Probe
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import Json

T = TypeVar("T")

IN_TURN, LEGAL_ONLY, AUTO_END = "in-turn", "legal-only", "auto-end"
"""The habits of both games. A dialect may add to what they mean."""

Plan = Callable[[Any, int, Any], bool]
"""Whether a seat had rather not take an action in a state."""


class NotComparableError(SktError):
    """A question that we answer as a courtesy, and that no other program is held to."""


@dataclass(frozen=True, kw_only=True)
class Habit:
    """A way of modelling the game that differs from ours, and changes no score."""

    takes: Callable[[Any], Sequence[Move]] = lambda _state: ()
    """The moves that the program makes by itself in a state."""
    spares: Callable[[Any, Move], bool] = lambda _state, _move: False
    """Whether a move is never put to it in a state."""
    bars: Callable[[Probe], bool] = lambda _probe: False
    """Whether a probe's input is never put to it."""
    completes: Callable[[Probe], Input] = lambda probe: probe.input
    """A probe's input with what the program needs added."""
    implied: Callable[[Any], bool] = lambda _rules: False
    """Whether a program that knows only these rules has the habit without saying so."""


class Topic(NamedTuple):
    """What can make a key wrong: the clauses whose ids match, and whatever is behind `after`, if that went unseen."""

    clauses: str
    after: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Dialect:
    game: AnyGame
    usual_players: tuple[int, ...]
    """The tables of a program that does not list its own."""
    extra_inputs: tuple[str, ...]
    """Inputs of questions that are sent only to a program that asks for them."""
    option_words: Mapping[str, str] = field(default_factory=dict)
    """Words of the notation that a program knows only if it plays by an option, or declares it."""
    add_ons: Callable[[Any], set[str]]
    """The cards of an edition that these rules leave out of the deck."""
    replaced: Callable[[Any], set[str]] = lambda _rules: set()
    """The cards that these rules call by other names. We read the old ones too, but a program need not."""
    habits: Mapping[str, Habit] = field(default_factory=dict)
    is_malformed: Callable[[Any, Move], bool]
    """Whether a move has a shape that no table would let through."""
    is_moot: Callable[[Any, Move], bool]
    """Whether no rule text settles a move, such as changing a choice that nobody has seen yet."""
    is_unusual: Callable[[Any, Move], bool] = lambda _state, _move: False
    """Whether a legal move comes at a moment when few engines listen for it, and so in no playthrough."""

    spell_out: Mapping[str, Callable[[Input, Any], Input]]
    """For each question and `setup`: inputs as anyone may write them, made typed, complete and canonical."""
    card_name: Callable[[str], str]
    position_of: Callable[[Any], Input | None]
    """The `setup` of a state, if it stands at the start of a trick."""
    real_setup: Callable[[Any, Sequence[Move]], Input] | None = None
    """A scenario's opening state as a `setup` in which a real game would allow these moves."""
    legal_of: Callable[[Any, int], Input | None]
    """The `legal` question that a seat faces in a state."""
    fits_table: Callable[[Probe, int], bool]
    """Whether a question that names no number of players can come up at a table of this size."""
    can_arise: Callable[[Probe], bool]
    """Whether a game can lead to a question that we answer without checking that."""
    actions: Callable[[Any, int], list[str]]
    """A seat's part of the `actions` fact."""
    as_listed: Callable[[Any], str]
    """An action as that fact has it."""
    plays_key: str
    """The key of `legal` that lists plays."""
    as_play: Callable[[Json], str]
    """One item of that list as an action."""
    conceivable_plays: Callable[[Probe], Sequence[Json]]
    """The items that a program might put in that list, legal or not."""
    unmatched: Callable[[Probe, list[str], list[str]], tuple[list[str], list[str]]]
    """Of our actions those that a program's list lacks, and of its actions those that are not legal."""
    more_fields: Callable[[Probe], Message] = lambda _probe: {}
    """What a habit adds to a request."""

    topics: Mapping[str, Topic]
    """Causes before effects. Any clause can be behind a key that is not here."""
    grounds: Callable[[Probe, Input, str | None], Iterable[Clause]]
    """The clauses that allow or forbid an action in a `legal` question. Given none: more that a question rests on."""
    sift: Callable[[Probe, Any, str, list[Clause]], list[Clause]] = lambda _probe, _state, _key, suspects: suspects
    """The suspects for a key in a state, without those that changed nothing, and with those that others rest on."""
    general_refusals: frozenset[Clause]
    """Clauses that refuse a move on the strength of others, so that the fault may well lie with those."""

    suited: tuple[str, ...]
    """The number cards."""
    draw: Mapping[str, Callable[[Random, Any, int], Input]]
    """For each question and opening: invent inputs, given the rules and the number of players."""
    deal: Callable[[Random, Any], Deal]
    """A state's next deal, shuffled so that rare hands are common."""
    some_actions: Callable[[Random, Any, int], Sequence[Any]]
    """A seat's legal actions, or a sample where there are thousands."""
    plan: Callable[[Random, Any], Plan] = lambda _rng, _state: lambda _state, _seat, _action: False
    """For a round that begins: what players hold back from, so that rare endings come up."""
    stray: Callable[[Random, Any], tuple[int, Any]]
    """A seat and an action that it might be tempted to take, allowed or not."""
    in_hindsight: Callable[[Random, Probe, Any], Probe] = lambda _rng, probe, _end: probe
    """For a finished round: the same round with early decisions changed, so that more rules tell in the score."""
    close_finish: Callable[[Random, Any], list[int] | None]
    """For a finished round: totals before it with which the game would only just end, or only just go on."""
    smaller: Callable[[Probe], Iterator[Probe]]
    """Simpler positions, boldest first. They need not be possible."""


def dialect_of(game: AnyGame) -> Dialect:
    return _dialects()[game.name]


@cache
def _dialects() -> dict[str, Dialect]:
    from skullking_tichu.conformance.dialects import skullking, tichu  # both import this module

    return {dialect.game.name: dialect for dialect in (skullking.DIALECT, tichu.DIALECT)}


def shorter(items: Sequence[T]) -> Iterator[list[T]]:
    """The items without one stretch of them: halves first, single items last."""
    length = len(items)
    while length:
        for at in range(0, len(items), length):
            yield [*items[:at], *items[at + length :]]
        length //= 2


def with_item(items: Sequence[T], at: int, item: T) -> list[T]:
    return [*items[:at], item, *items[at + 1 :]]
