"""What a program says that it can do, in its reply to `hello`."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from skullking_tichu.conformance import habits
from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.protocol import (
    KINDS_OF_REPLY,
    Message,
    Probe,
    asks_of,
    kinds_of,
    refuse_other_protocol,
    without_nulls,
)
from skullking_tichu.core.errors import SktError, UnreadableError, inside
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.options import Option
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json, read_bool, read_choice, read_fields, read_int, read_list, read_text

T = TypeVar("T")

TABLE_SIZES = tuple(range(2, 13))

_HELLO_KEYS = (
    "id", "protocol", "name", "answers", "presets", "rules", "options", "players", "without", "add_ons", "inputs",
    "habits", "validates",
)  # fmt: skip
_LONGEST_NAME = 80
_OTHER_RULES = Text(
    "The rules are not declared in 'presets' or 'options'.", "'presets'나 'options'에 선언하지 않은 규칙입니다."
)
_OTHER_TABLE = Text("The number of players is not declared in 'players'.", "'players'에 선언하지 않은 인원입니다.")
_OTHER_CARDS = Text(
    "The program lacks a card or a declaration: see 'add_ons', 'without' and 'options'.",
    "프로그램에 없는 카드나 선언이 나옵니다. 'add_ons', 'without', 'options'를 확인하세요.",
)


@dataclass(frozen=True, kw_only=True)
class Capabilities:
    """`bases` are the rule sets that the program plays, each with its preset's name; it can vary `options` on them.

    `add_ons` is None for a program that is silent on them.
    """

    game: AnyGame
    name: str = ""
    answers: Mapping[str, tuple[str, ...]]
    bases: tuple[tuple[str, Any], ...]
    options: tuple[Option, ...] = ()
    players: tuple[int, ...]
    without: frozenset[str] = frozenset()
    add_ons: frozenset[str] | None = None
    inputs: tuple[str, ...] = ()
    declared_habits: frozenset[str] = frozenset()
    validates: bool = True
    _presets: dict[Any, str | None] = field(default_factory=dict, init=False, repr=False, compare=False)

    @classmethod
    def complete(cls, game: AnyGame) -> "Capabilities":
        bases = tuple((preset.name, preset.rules) for preset in game.catalog.presets)
        changed = (rules for _, _, rules in game.catalog.alternatives(game.catalog.default))
        reachable = (*(rules for _, rules in bases), *changed)
        return cls(
            game=game,
            answers=asks_of(game),
            bases=bases,
            options=game.catalog.options,
            players=tuple(sorted({size for rules in reachable for size in table_sizes(game, rules)})),
            inputs=dialect_of(game).extra_inputs,
        )

    @classmethod
    def read(cls, hello: Message, game: AnyGame, rules: Any) -> "Capabilities":
        """A program that names no preset is taken to play by `rules`."""
        refuse_other_protocol(hello)
        unset = {*KINDS_OF_REPLY} - {*kinds_of(hello)}
        said = {key: value for key, value in without_nulls(hello).items() if key not in unset}
        fields = read_fields(said, _HELLO_KEYS, required=("answers",))
        catalog, dialect = game.catalog, dialect_of(game)

        def cards(key: str) -> frozenset[str]:
            return frozenset(_listed(fields, key, lambda card: dialect.card_name(read_text(card))))

        presets = _listed(fields, "presets", lambda name: _named(name, catalog.preset_by_name, "preset", "프리셋"))
        bases = tuple((each.name, each.rules) for each in presets) or ((catalog.write(rules)["preset"], rules),)
        with inside("rules"):
            house_rules = without_nulls(read_fields(fields.get("rules", {}), catalog.option_by_name))
            bases = tuple((name, with_settings(game, base, house_rules)) for name, base in bases)
        with inside("answers"):
            answers = _read_answers(fields["answers"], game)
        with inside("validates"):
            validates = read_bool(fields.get("validates", True))
        with inside("name"):
            name = " ".join(read_text(fields.get("name", "")).split())[:_LONGEST_NAME]
        return cls(
            game=game,
            name=name,
            answers=answers,
            bases=bases,
            options=_listed(fields, "options", lambda name: _named(name, catalog.option_by_name, "option", "옵션")),
            players=_listed(fields, "players", read_int) or dialect.usual_players,
            without=cards("without"),
            add_ons=cards("add_ons") if "add_ons" in fields else None,
            inputs=_listed(fields, "inputs", lambda key: read_choice(key, dialect.extra_inputs, Text("input", "입력"))),
            declared_habits=habits.read(fields, game),
            validates=validates,
        )

    def declaration(self) -> Message:
        return {
            "answers": {ask: list(keys) for ask, keys in self.answers.items()},
            "presets": [name for name, _ in self.bases],
            "options": [option.name for option in self.options],
            "players": list(self.players),
            "without": sorted(self.without),
            "inputs": list(self.inputs),
            "validates": self.validates,
        }

    @cached_property
    def habits(self) -> frozenset[str]:
        implied = frozenset.intersection(*(habits.implied_by(self.game, rules) for _, rules in self.bases))
        return self.declared_habits | implied

    @property
    def is_strict(self) -> bool:
        """Whether the program claims to model the game just as we do."""
        return self.validates and not self.habits

    def playing_by(self, settings: Mapping[str, Json]) -> "Capabilities":
        """The user knows better than `hello` what the program plays: another preset, or options on top of its own."""
        chosen = self.game.catalog.read(settings)
        if "preset" in settings:
            return replace(self, bases=((self.game.catalog.write(chosen)["preset"], chosen),))
        return replace(self, bases=tuple((name, with_settings(self.game, base, settings)) for name, base in self.bases))

    def preset_for(self, rules: Any) -> str | None:
        """The nearest preset from which the program can reach these rules, or None if it cannot play by them."""
        if rules not in self._presets:
            free = {option.name for option in self.options}
            changes = {name: {each.name for each in differing(self.game, base, rules)} for name, base in self.bases}
            reachable = [name for name, changed in changes.items() if changed <= free]
            self._presets[rules] = min(reachable, key=lambda name: len(changes[name]), default=None)
        return self._presets[rules]

    def request(self, probe: Probe) -> Message:
        return {**probe.request(self.preset_for(probe.rules)), **dialect_of(self.game).more_fields(probe)}

    def lacks(self, probe: Probe, *, at_any_table: bool = False) -> Text | None:
        """Why the probe's rules, table, cards or request are beyond the program, or None.

        The request comes last, so that it is named only where declaring it would be enough.
        """
        dialect, players = dialect_of(self.game), probe.input.get("players")
        if self.preset_for(probe.rules) is None:
            return _OTHER_RULES
        is_undeclared = players not in self.players and players in table_sizes(self.game, probe.rules)
        if is_undeclared or not (at_any_table or self._seats(probe)):
            return _OTHER_TABLE
        unowned = set() if self.add_ons is None else dialect.add_ons(probe.rules) - self.add_ons
        unowned |= {word for word, name in dialect.option_words.items() if name not in self._options_known(probe.rules)}
        if (self.without or unowned) and probe.cards & (self.without | unowned):
            return _OTHER_CARDS
        if probe.ask not in self.answers:
            return Text(f"'{probe.ask}' is not declared in 'answers'.", f"'answers'에 없는 요청입니다: '{probe.ask}'.")
        for name in (key for key in dialect.extra_inputs if key in probe.input and key not in self.inputs):
            return Text(f"'{name}' is not declared in 'inputs'.", f"'inputs'에 없는 입력입니다: '{name}'.")
        return None

    def _options_known(self, rules: Any) -> set[str]:
        return {option.name for option in (*self.options, *differing(self.game, rules, self.game.catalog.default))}

    def _seats(self, probe: Probe) -> bool:
        """A question that fits no table at all is there to be refused."""
        fits = dialect_of(self.game).fits_table
        sizes = [size for size in table_sizes(self.game, probe.rules) if fits(probe, size)]
        return not sizes or any(size in self.players for size in sizes)


def with_settings(game: AnyGame, rules: Any, settings: Mapping[str, Json]) -> Any:
    changes = {}
    for name, typed in settings.items():
        with inside(name):
            option = game.catalog.option_by_name[read_choice(name, game.catalog.option_by_name, Text("option", "옵션"))]
            changes[option.field] = option.read(typed)
    return replace(rules, **changes)


def differing(game: AnyGame, first: Any, second: Any) -> list[Option]:
    return [option for option in game.catalog.options if getattr(first, option.field) != getattr(second, option.field)]


@lru_cache(maxsize=1024)
def table_sizes(game: AnyGame, rules: Any) -> tuple[int, ...]:
    sizes = []
    for players in TABLE_SIZES:
        with suppress(SktError):
            game.start(rules, players)
            sizes.append(players)
    return tuple(sizes)


def _listed(fields: Message, key: str, read: Callable[[Json], T]) -> tuple[T, ...]:
    with inside(key):
        return tuple(read_list(fields.get(key, []), read))


def _named(typed: Json, known: Mapping[str, T], english: str, korean: str) -> T:
    return known[read_choice(typed, known, Text(english, korean))]


def _read_answers(value: Json, game: AnyGame) -> dict[str, tuple[str, ...]]:
    known = asks_of(game)
    declared = read_fields(without_nulls(value) if isinstance(value, Mapping) else value, known)
    answers = {ask: _read_keys(declared, ask, keys) for ask, keys in known.items() if ask in declared}
    if not answers or not all(answers.values()):
        raise UnreadableError(
            Text(
                "Declare at least one request, and at least one key for each.",
                "요청을 하나 이상, 요청마다 키를 하나 이상 선언해야 합니다.",
            )
        )
    return answers


def _read_keys(declared: Message, ask: str, known: tuple[str, ...]) -> tuple[str, ...]:
    keys = _listed(declared, ask, lambda key: read_choice(key, known, Text("key", "키")))
    return tuple(key for key in known if key in keys)
