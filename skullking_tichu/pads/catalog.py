"""The games' cards and options. The page's build writes them down, so that it takes taps before Python is up."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from skullking_tichu.core.formatting import counted, sentence
from skullking_tichu.core.options import Choice, Option
from skullking_tichu.core.text import Text, as_text, join
from skullking_tichu.disputes import PICKERS
from skullking_tichu.disputes.model import CardFace, Deck
from skullking_tichu.pads import skullking, tichu
from skullking_tichu.pads.model import Pad
from skullking_tichu.pads.tichu.rounds import CALL_KEYS, SPLITS, TEAMS
from skullking_tichu.skullking import Rules
from skullking_tichu.tichu.cards import RANK_NAMES

PADS = {pad.game.name: pad for pad in (skullking.PAD, tichu.PAD)}

_PRESET_TITLES = {"guide": Text("Basic", "기본"), "advanced": Text("Advanced", "상급자")}
_CHOICE_TITLES = {"rascal": Text("Rascal", "라스칼"), "cannonball": Text("Rascal with cannonballs", "라스칼(대포알)")}


class NamedLabel(TypedDict):
    name: str
    label: Text


class CallKey(TypedDict):
    value: int
    label: Text


class OptionChoice(TypedDict):
    value: str
    meaning: Text


class ShownOption(TypedDict):
    name: str
    question: Text
    title: Text | None
    """The options that most tables set have one."""
    choices: Sequence[OptionChoice]
    takes_others: bool
    needs: str | None
    """The add-on without which it is not shown."""


class ShownPreset(TypedDict):
    name: str
    title: Text
    summary: Text
    settings: Mapping[str, str]


class GameCatalog(TypedDict):
    title: Text
    seats: tuple[int, int]
    more_seats: Mapping[str, int]
    faces: Mapping[str, CardFace]
    deck: Deck
    presets: Sequence[ShownPreset]
    default_preset: ShownPreset
    add_ons: Sequence[NamedLabel]
    options: Sequence[ShownOption]


class SkullKingCatalog(GameCatalog):
    teams: None
    counts: Sequence[int]


class TichuCatalog(GameCatalog):
    teams: Sequence[Sequence[int]]
    wishes: Sequence[str]
    calls: Sequence[CallKey]
    splits: Sequence[tuple[int, int]]


Catalog = TypedDict("Catalog", {"skull-king": SkullKingCatalog, "tichu": TichuCatalog})


def catalog() -> Catalog:
    return {
        "skull-king": {**_common(skullking.PAD), "teams": None, "counts": range(max(Rules().schedule) + 1)},
        "tichu": {
            **_common(tichu.PAD),
            "teams": TEAMS,
            "wishes": list(RANK_NAMES.values()),
            "calls": [{"value": value, "label": label} for value, label in CALL_KEYS.items()],
            "splits": SPLITS,
        },
    }


def _common(pad: Pad) -> GameCatalog:
    options = [option for option in pad.game.catalog.options if option.name not in pad.unused_options]
    presets: list[ShownPreset] = [
        {
            "name": preset.name,
            "title": _PRESET_TITLES.get(preset.name, as_text(preset.name)),
            "summary": preset.summary,
            "settings": {option.name: option.word_in(preset.rules) for option in options},
        }
        for preset in pad.game.catalog.presets
    ]
    return {
        "title": pad.game.title,
        "seats": pad.seats,
        "more_seats": pad.more_seats,
        "faces": PICKERS[pad.game.name].faces,
        "deck": PICKERS[pad.game.name].deck(pad.game.catalog.default),
        "presets": presets,
        "default_preset": presets[0],
        "add_ons": [{"name": name, "label": label} for name, label in pad.add_ons.items()],
        "options": [_option(option, pad.main_options.get(option.name)) for option in options],
    }


def _option(option: Option, title: Text | None) -> ShownOption:
    return {
        "name": option.name,
        "question": option.question,
        "title": title,
        "choices": [{"value": choice.word, "meaning": _meaning(option, choice)} for choice in option.choices],
        "takes_others": option.read_other is not None,
        "needs": option.needs,
    }


def _meaning(option: Option, choice: Choice) -> Text:
    """Where a value of one's own can be typed, the listed ones show theirs, or their title."""
    if choice.title:
        return choice.title + as_text(": ") + choice.meaning
    unsaid = option.read_other and choice.word not in choice.meaning.en
    return as_text(f"{choice.word}: ") + choice.meaning if unsaid else choice.meaning


def rules_name(pad: Pad, rules: Any) -> Text:
    """The rules in a line: the edition, what was added or taken out, and how many house rules there are."""
    settings = pad.game.catalog.write(rules)
    preset = settings.pop("preset")
    parts = [_PRESET_TITLES.get(preset, as_text(preset))]
    for option in pad.game.catalog.options:
        if option.name in settings and (label := pad.add_ons.get(option.name)):
            added = settings.pop(option.name) == "true"
            parts.append(label if added else sentence("no {card}", "{card} 없음", card=label))
        elif option.name in settings and (title := pad.main_options.get(option.name)):
            word = settings.pop(option.name)
            named = next((choice.title for choice in option.choices if choice.word == word), None)
            parts.append(title + as_text(": ") + (named or _CHOICE_TITLES.get(word, as_text(word))))
    if settings:
        parts.append(Text("", "하우스 룰 ") + counted(len(settings), "house rule", "개"))
    return join(parts, " · ")
