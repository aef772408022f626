"""Where tables disagree: named options, and presets that set them for an edition."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar, get_args, get_origin

from skullking_tichu.core.errors import SktError, UnreadableError, inside
from skullking_tichu.core.text import Text, as_text, fold, quoted
from skullking_tichu.core.values import Json, mismatch, read_bool, read_choice, read_text, read_words

R = TypeVar("R")

DEFAULT_PRESET = "guide"


@dataclass(frozen=True, slots=True)
class Choice:
    """One answer to an option's question: `word` as users type it, `value` as the `Rules` field holds it."""

    word: str
    value: object
    meaning: Text
    source: str
    title: Text | None = None
    """What people call it, where `word` is a name."""


@dataclass(frozen=True, slots=True)
class Option:
    """A field of a game's `Rules`. With `read_other` and `write_other` it takes values beyond its listed choices."""

    name: str
    question: Text
    choices: tuple[Choice, ...]
    read_other: Callable[[str], object] | None = None
    write_other: Callable[[Any], str] = str
    is_variant: bool = False
    """Another way to play, which no table takes up unawares, so a short answer does not offer it."""
    needs: str | None = None
    """The field that must be on for this option to mean anything."""

    def applies_to(self, rules: object) -> bool:
        return self.needs is None or bool(getattr(rules, self.needs))

    @property
    def field(self) -> str:
        return self.name.replace("-", "_")

    def read(self, typed: Json) -> object:
        if all(isinstance(choice.value, bool) for choice in self.choices) and _is_yes_or_no(typed):
            return read_bool(typed)
        values = {choice.word: choice.value for choice in self.choices}
        if self.read_other is None:
            return values[read_choice(typed, values, Text("value", "값"))]
        words = ",".join(read_words(typed))
        return values[words] if words in values else self.read_other(words)

    def word_in(self, rules: object) -> str:
        """This option's setting in `rules`, as a user would type it."""
        value = getattr(rules, self.field)
        listed = next((choice.word for choice in self.choices if choice.value == value), None)
        return listed or self.write_other(value)


def _is_yes_or_no(typed: Json) -> bool:
    try:
        read_bool(typed)
    except UnreadableError:
        return False
    return True


@dataclass(frozen=True, slots=True)
class Preset(Generic[R]):
    name: str
    summary: Text
    rules: R


@dataclass(frozen=True)
class Catalog(Generic[R]):
    """All of a game's options and presets. `R` is a frozen dataclass that refuses senseless combinations itself."""

    options: tuple[Option, ...]
    presets: tuple[Preset[R], ...]
    corrected: Mapping[str, str] = field(default_factory=dict)
    """Options whose default corrects the first release, with the values by which its saved games were played."""

    @cached_property
    def option_by_name(self) -> dict[str, Option]:
        return {option.name: option for option in self.options}

    @cached_property
    def preset_by_name(self) -> dict[str, Preset[R]]:
        return {preset.name: preset for preset in self.presets}

    @property
    def default(self) -> R:
        return self.preset_by_name[DEFAULT_PRESET].rules

    def read(self, settings: Json) -> R:
        """Build rules from `{preset: NAME, OPTION: VALUE}`, or from a preset's name alone."""
        if not isinstance(settings, Mapping):
            if isinstance(settings, list | tuple):
                raise mismatch(Text("a preset or a mapping of options", "프리셋 또는 옵션 매핑"), settings)
            settings = {"preset": settings or DEFAULT_PRESET}
        base, changes = self.default, {}
        for name, typed in settings.items():
            with inside(name):
                if fold(name) == "preset":
                    preset = read_choice(read_text(typed), self.preset_by_name, Text("preset", "프리셋"))
                    base = self.preset_by_name[preset].rules
                else:
                    option = self.option_by_name[read_choice(name, self.option_by_name, Text("option", "옵션"))]
                    changes[option.field] = option.read(typed)
        return _changed(base, changes) if changes else base

    def former(self, rules: R) -> R | None:
        """These rules as the first release played them, if that differs."""
        former = self.read(self.write(rules) | dict(self.corrected))
        return None if former == rules else former

    def write(self, rules: R) -> dict[str, str]:
        """The shortest settings that `read` turns back into these rules."""
        return min((self._from_preset(preset, rules) for preset in self.presets), key=len)

    def _from_preset(self, preset: Preset[R], rules: R) -> dict[str, str]:
        changed = [option for option in self.options if option.word_in(rules) != option.word_in(preset.rules)]
        return {"preset": preset.name} | {option.name: option.word_in(rules) for option in changed}

    def alternatives(self, rules: R) -> Iterator[tuple[Option, Choice, R]]:
        """Every sensible set of rules that differs from these in one option."""
        for option in self.options:
            for choice in option.choices:
                if choice.value == getattr(rules, option.field) or not option.applies_to(rules):
                    continue
                try:
                    yield option, choice, _changed(rules, {option.field: choice.value})
                except SktError:
                    continue


def _changed(rules: R, changes: Mapping[str, object]) -> R:
    return replace(rules, **changes)  # type: ignore[type-var]


def refuse_wrong_values(rules: Any) -> None:
    """Hold the fields of a game's `Rules` to their annotations. The word "no" is true to Python, and would mean yes."""
    for each in fields(rules):
        value = getattr(rules, each.name)
        if each.type is int and type(value) is not int:
            wanted = Text("a whole number", "정수")
        elif (known := _known_values(each.type)) and value not in known:
            wanted = as_text(", ".join(map(repr, known)))
        else:
            continue
        raise SktError(
            Text(
                f"{each.name} cannot be {quoted(value)}. It takes {wanted.en}.",
                f"{each.name}에 쓸 수 없는 값입니다: {quoted(value)}. 쓸 수 있는 것: {wanted.ko}.",
            )
        )


def _known_values(annotation: Any) -> tuple[object, ...]:
    if annotation is bool:
        return True, False
    return get_args(annotation) if get_origin(annotation) is Literal else ()
