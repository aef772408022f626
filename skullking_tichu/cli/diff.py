"""`skt GAME diff`: the rulings on which two rule sets differ."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from skullking_tichu.answers import clause_lines
from skullking_tichu.cli import help
from skullking_tichu.cli.options import output_options, read_settings
from skullking_tichu.cli.output import language, notice, print_json, say, wants_json
from skullking_tichu.cli.output_files import OutputFile
from skullking_tichu.core import outputs
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.options import DEFAULT_PRESET
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.values import Json

if TYPE_CHECKING:
    from skullking_tichu.conformance.differences import Comparison, Difference, Side

# A value may hold commas too, as a schedule does.
_BEFORE_AN_OPTION = re.compile(r"[+,\s]+(?=[\w-]+=)")
_HELP = Text(
    "List the rulings on which two rule sets differ.\n\n"
    "Each comes with a smallest example, both answers and the clause. A rule set is PRESET, or "
    "PRESET+OPTION=VALUE+..., or options alone, which change the guide. Given one, it is compared with the guide.",
    "두 규칙에서 달라지는 판정을 보여 줍니다.\n\n"
    "판정마다 가장 작은 예시와 양쪽의 답, 조항이 나옵니다. 규칙은 PRESET이나 PRESET+OPTION=VALUE+... 꼴로 적고, "
    "옵션만 적으면 가이드에서 그것만 바꾼 규칙입니다. 하나만 적으면 가이드와 비교합니다.",
)
_VERDICTS = {"allowed": Text("allowed", "허용"), "refused": Text("refused", "거부")}


def command_for(game: AnyGame) -> click.Command:
    @help.bilingual_command("diff", _HELP, *(f"skt {game.name} diff {words}" for words in _examples(game)))
    @click.argument("first", metavar="A")
    @click.argument("second", required=False, metavar="[B]")
    @help.option(
        "--save", type=OutputFile(outputs.SAVED_CASES), metavar="FILE",
        help=Text("Save the examples as scenarios.", "예시를 시나리오로 저장합니다."),
    )  # fmt: skip
    @output_options
    def command(first: str, second: str | None, save: Path | None) -> None:
        from skullking_tichu.conformance.differences import compare_rules

        names = (DEFAULT_PRESET, first) if second is None else (first, second)
        pair = (_read_rule_set(game, names[0]), _read_rule_set(game, names[1]))
        comparison = compare_rules(game, *pair)
        if save:
            _save(save, game, comparison)
        if wants_json():
            print_json(_as_json(game, pair, comparison))
        else:
            say(*_lines(names, pair, comparison))

    return command


def _examples(game: AnyGame) -> list[str]:
    others = [preset.name for preset in game.catalog.presets if preset.name != DEFAULT_PRESET]
    option, choice, _ = next(game.catalog.alternatives(game.catalog.default))
    return [f"{DEFAULT_PRESET} {name}" for name in (*others[:1], f"{DEFAULT_PRESET}+{option.name}={choice.word}")]


def _read_rule_set(game: AnyGame, typed: str) -> Any:
    first, *settings = _BEFORE_AN_OPTION.split(re.sub(r" ?= ?", "=", " ".join(typed.split())))
    return game.catalog.read(
        read_settings(None, [first, *settings]) if "=" in first else read_settings(first, settings)
    )


def _save(path: Path, game: AnyGame, comparison: "Comparison") -> None:
    from skullking_tichu.conformance.saving import case_of, save_cases

    cases = [
        case_of(side.probe, side.finding, f"{each.option.name}-{number}{letter}", each.option.question.say(language()))
        for number, each in enumerate(comparison.differences, 1)
        for letter, side in zip("ab", each.sides, strict=True)
    ]
    if cases:
        save_cases(path, game, cases)
        notice(Text(f"Saved {len(cases)} cases to {path}.", f"사례 {len(cases)}개를 저장했습니다: {path}"))
    else:
        notice(Text("There is nothing to save.", "저장할 사례가 없습니다."))


def _as_json(game: AnyGame, pair: tuple[Any, Any], comparison: "Comparison") -> dict[str, Json]:
    return {
        "a": game.catalog.write(pair[0]),
        "b": game.catalog.write(pair[1]),
        "differences": [_difference_as_json(each) for each in comparison.differences],
        "no_effect": [option.name for option in comparison.idle],
    }


def _difference_as_json(difference: "Difference") -> Json:
    option, first = difference.option, difference.sides[0]
    request = first.probe.request()
    sides = {
        letter: {
            "rules": side.probe.game.catalog.write(side.probe.rules),
            "value": option.word_in(side.probe.rules),
            "answer": side.finding.expected,
            "clause": side.clause.id if side.clause else None,
        }
        for letter, side in zip("ab", difference.sides, strict=True)
    }
    example = {key: request[key] for key in ("ask", "input", "steps") if key in request}
    question = option.question.say(language())
    return {"option": option.name, "question": question, "example": example, "key": first.finding.key, **sides}


def _lines(names: tuple[str, str], pair: tuple[Any, Any], comparison: "Comparison") -> Iterator[Text]:
    from skullking_tichu.conformance.saving import position_lines

    for difference in comparison.differences:
        yield as_text(f"{difference.option.name}: ") + difference.option.question
        # What goes without saying under one rule set may not under the other.
        wordings = [position_lines(side.probe, with_rules=False) for side in difference.sides]
        yield from (as_text(f"  {line}") for line in max(wordings, key=lambda lines: len(lines[0])))
        for side in difference.sides:
            yield as_text(f"    {_label(names, pair, difference, side)}: ") + _answer(side)
        yield from clause_lines(dict.fromkeys(side.clause for side in difference.sides if side.clause))
        yield as_text("")
    for option in comparison.idle:
        one, other = (option.word_in(rules) for rules in pair)
        yield Text(
            f"{option.name} is {one} against {other}, but no ruling was found that this alone changes.",
            f"{option.name} 값은 다르지만({one}, {other}) 이것만으로 달라지는 판정은 찾지 못했습니다.",
        )
    count = len(comparison.differences)
    if pair[0] == pair[1]:
        yield Text("These are the same rules.", "같은 규칙입니다.")
    else:
        yield Text(f"{count} {'ruling differs' if count == 1 else 'rulings differ'}.", f"판정 {count}개가 다릅니다.")


def _label(names: tuple[str, str], pair: tuple[Any, Any], difference: "Difference", side: "Side") -> str:
    """An example that needed a search of its own sets one rule set against itself with that option changed."""
    short = [letter if "=" in name else name for letter, name in zip("AB", names, strict=True)]
    option, rules = difference.option, side.probe.rules
    if rules in pair:
        return f"{short[pair.index(rules)]} ({option.word_in(rules)})"
    base = next(each.probe.rules for each in difference.sides if each is not side)
    return f"{short[pair.index(base)]}+{option.name}={option.word_in(rules)}"


def _answer(side: "Side") -> Text:
    from skullking_tichu.scenarios.document import one_line

    value = side.finding.expected
    if isinstance(value, str) and value in _VERDICTS:
        return _VERDICTS[value]
    return as_text(f"{side.finding.key} {one_line(value)}".replace('"', ""))
