"""`skt GAME options`: the presets and the options."""

from collections.abc import Iterator
from typing import Any

import click

from skullking_tichu.cli.options import output_options, read_rules, rules_options
from skullking_tichu.cli.output import language, print_json, say, wants_json
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.options import Option
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.values import Json


def command_for(game: AnyGame) -> click.Command:
    @click.command("options")
    @rules_options(game)
    @output_options
    def command(preset: str | None, settings: tuple[str, ...]) -> None:
        """List the presets and the rule options. A star marks the value in force."""
        rules = read_rules(game, preset, settings)
        if wants_json():
            presets = [{"name": each.name, "summary": each.summary.say(language())} for each in game.catalog.presets]
            print_json({"presets": presets, "options": [_as_json(option, rules) for option in game.catalog.options]})
        else:
            say(*_lines(game, rules))

    return command


def _as_json(option: Option, rules: Any) -> Json:
    return {
        "name": option.name,
        "question": option.question.say(language()),
        "value": option.word_in(rules),
        "choices": [
            {"value": choice.word, "meaning": choice.meaning.say(language()), "source": choice.source}
            for choice in option.choices
        ],
    }


def _lines(game: AnyGame, rules: Any) -> Iterator[Text]:
    yield Text("Presets (--rules PRESET)", "프리셋 (--rules 프리셋)")
    for preset in game.catalog.presets:
        yield as_text(f"  {'*' if preset.rules == rules else ' '} {preset.name}: ") + preset.summary
    yield Text("\nOptions (--set OPTION=VALUE)", "\n옵션 (--set 옵션=값)")
    for option in game.catalog.options:
        yield as_text(f"\n{option.name}: ") + option.question
        in_force = option.word_in(rules)
        for choice in option.choices:
            mark = "*" if choice.word == in_force else " "
            yield as_text(f"  {mark} {choice.word}: ") + choice.meaning + as_text(f" ({choice.source})")
        if all(choice.word != in_force for choice in option.choices):
            yield as_text(f"  * {in_force}")
