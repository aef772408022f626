"""A question that needs no game, the same on the command line, in a scenario and in the conformance protocol."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from skullking_tichu.core.clauses import OUR_READING, Basis, Clause, distinct
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.options import Catalog, Choice, Option
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json, is_nothing, read_bool, read_fields, read_int, read_ints

R = TypeVar("R")

Matcher = Callable[[Json, Json], bool]
"""Whether an expected value, as anyone may write it, agrees with our own. Raises if the expected one is unreadable."""


def same_after(read: Callable[[Json], object]) -> Matcher:
    """Match values that `read` takes to the same thing."""
    return lambda expected, actual: read(expected) == read(actual)


def same_or_nothing(read: Callable[[Json], object]) -> Matcher:
    return same_after(lambda value: None if is_nothing(value) else read(value))


same_number = same_or_nothing(read_int)
same_truth = same_after(read_bool)
same_numbers = same_after(lambda value: [] if is_nothing(value) else read_ints(value))
same_seats = same_after(lambda value: [] if is_nothing(value) else sorted(read_ints(value)))


@dataclass(frozen=True, slots=True)
class Input:
    """One thing that a question is told. A `bare` input is given without its name: `trick: G5 G9`.

    An input of `many` values is a list: on the command line a repeated flag or, if bare, one value an argument.
    """

    name: str
    kind: Literal["cards", "number", "word", "flag"]
    help: Text | str
    required: bool = False
    bare: bool = False
    many: bool = False


class Effect(Text):
    """A sentence on what a ruling does to the score or to the next move."""


class Listing(Text):
    """A line that lists choices."""


class TypingHint(Text):
    """A sentence on how to type a question, which means nothing to someone who taps cards."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """An answer's values as JSON, and the clauses that decided them.

    `explain` puts it in sentences: the ruling, then its reasons, the one that settles the dispute first. A sentence
    that is no reason is an `Effect`, a `Listing` or a `TypingHint`.
    """

    values: Mapping[str, Json]
    clauses: tuple[Clause, ...]
    explain: Callable[[], tuple[Text, ...]]
    deciding: tuple[Clause, ...] = ()
    """The one or two clauses that a player needs to see, if that is not just the first."""


@dataclass(frozen=True, slots=True)
class Question(Generic[R]):
    """`decide` gets its inputs unread, as text or JSON, with those not given left out."""

    name: str
    help: Text | str
    example: str
    inputs: tuple[Input, ...]
    keys: Mapping[str, Matcher]
    decide: Callable[[Mapping[str, Json], R], Verdict]

    def read_inputs(self, given: Json) -> dict[str, Json]:
        bare = next((item.name for item in self.inputs if item.bare), None)
        if bare is not None and not isinstance(given, Mapping):
            given = {bare: given}
        required = [item.name for item in self.inputs if item.required]
        fields = read_fields(given, [item.name for item in self.inputs], required)
        return fields | {
            item.name: _listed(fields[item.name], item.bare)
            for item in self.inputs
            if item.many and item.name in fields
        }


def _listed(value: Json, bare: bool) -> Json:
    """Text is parted at semicolons; a lone text that has none and is bare, at spaces, as a shell would."""
    if isinstance(value, str) and bare and ";" not in value:
        return value.split()
    items = value if isinstance(value, list | tuple) else [] if is_nothing(value) else [value]
    return [part for item in items for part in _parted(item)]


def _parted(item: Json) -> list[Json]:
    if isinstance(item, str) and ";" in item:
        return [part.strip() for part in item.split(";") if part.strip()]
    return [item]


@dataclass(frozen=True, slots=True)
class Dependency:
    """Another setting of one option, and the different answer that it gives."""

    option: Option
    choice: Choice
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Answer:
    """A ruling with its grounds. Index it by answer key: `answer["winner"]`."""

    values: Mapping[str, Json]
    clauses: tuple[Clause, ...]
    depends_on: tuple[Dependency, ...]
    explanation: tuple[Text, ...]
    deciding: tuple[Clause, ...] = ()
    """The one or two of `clauses` that decided it."""

    def __getitem__(self, key: str) -> Json:
        return self.as_json()[key]

    def __str__(self) -> str:
        caveats = [f"{clause.id}: {OUR_READING}" for clause in self.our_readings]
        return "\n".join([*(line.en for line in self.explanation), *caveats])

    @property
    def our_readings(self) -> tuple[Clause, ...]:
        """The clauses behind this answer that neither the guide nor the publisher settles."""
        return tuple(clause for clause in self.clauses if clause.basis is Basis.READING)

    def as_json(self) -> dict[str, Json]:
        depends_on: list[Json] = [
            {"option": other.option.name, "value": other.choice.word, "answer": dict(other.verdict.values)}
            for other in self.depends_on
        ]
        return {
            **self.values,
            "clauses": [clause.id for clause in self.clauses],
            "our_readings": [clause.id for clause in self.our_readings],
            "depends_on": depends_on,
        }


def answer(question: Question[R], given: Json, rules: R, catalog: Catalog[R]) -> Answer:
    """Decide a question, then ask it again under each other setting to learn which options matter."""
    inputs = question.read_inputs(given)
    verdict = question.decide(inputs, rules)
    depends_on = []
    for option, choice, other_rules in catalog.alternatives(rules):
        try:
            other = question.decide(inputs, other_rules)
        except SktError:
            continue  # the position cannot arise under that setting
        if other.values != verdict.values:
            depends_on.append(Dependency(option, choice, other))
    clauses = distinct(verdict.clauses)
    deciding = distinct(verdict.deciding) or clauses[:1]
    return Answer(verdict.values, clauses, tuple(depends_on), verdict.explain(), deciding)
