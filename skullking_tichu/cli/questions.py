"""The commands that `answers` serves: each of a game's questions, its options, and the rulebook."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from skullking_tichu import answers
from skullking_tichu.cli.help import Option, bilingual_command, option
from skullking_tichu.cli.options import output_options, read_rules, rules_options
from skullking_tichu.cli.output import language, notice, print_json, say, wants_json
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.questions import Input, Question, answer
from skullking_tichu.core.text import Text, as_text, join
from skullking_tichu.core.values import Json


def question_command(game: AnyGame, question: Question[Any]) -> click.Command:
    example = f"skt {game.name} {question.name} {question.example}"
    bare = [as_text(f"{item.name.upper()}: ") + as_text(item.help) for item in question.inputs if item.bare]

    @bilingual_command(
        question.name,
        join([as_text(question.help), *bare], "\n\n"),
        example,
        params=[*map(_parameter, question.inputs)],
    )
    @rules_options(game)
    @option(
        "--save",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help=Text("Add this question to a scenario file.", "이 질문을 시나리오 파일에 추가합니다."),
    )
    @option("-v", "--verbose", is_flag=True, help=Text("Cite every clause.", "근거가 된 조항을 모두 보여 줍니다."))
    @output_options
    def command(preset: str | None, settings: tuple[str, ...], save: Path | None, verbose: bool, **typed: Any) -> None:
        rules = read_rules(game, preset, settings)
        inputs = dict(_given_inputs(question, typed))
        ruling = answer(question, inputs, rules, game.catalog)
        if save:
            _save(save, game, question, inputs, rules)
        if wants_json():
            print_json(answers.ruling_json(ruling, language()))
        else:
            say(*answers.ruling_lines(ruling, verbose=verbose))

    return command


def _parameter(item: Input) -> click.Parameter:
    if item.bare:
        return click.Argument([item.name], nargs=-1, required=item.required)
    flag, words = f"--{item.name.replace('_', '-')}", as_text(item.help)
    if item.kind == "flag":
        return Option([flag], is_flag=True, words=words)
    metavar = {"cards": "CARDS", "number": "N"}.get(item.kind, item.name.upper())
    repeats = item.many or item.kind != "number"  # else a second --took or --calls would silently replace the first
    return Option([flag], metavar=metavar, required=item.required, multiple=repeats, words=words)


def _given_inputs(question: Question[Any], typed: Mapping[str, Any]) -> Iterator[tuple[str, Json]]:
    for item in question.inputs:
        value = typed[item.name.replace("-", "_")]
        if not value and value != "":
            continue
        if item.many or (item.bare and any(":" in word for word in value)):  # a player's name may hold a space
            yield item.name, list(value)
        else:
            yield item.name, " ".join(value) if isinstance(value, tuple) else value


def _save(path: Path, game: AnyGame, question: Question[Any], inputs: Mapping[str, Json], rules: Any) -> None:
    from skullking_tichu.scenarios.saving import add_case, question_case

    case_id = add_case(path, game, question_case(game, question, inputs, rules))
    notice(Text(f"Saved as '{case_id}' in {path}.", f"{path}에 '{case_id}' 사례로 저장했습니다."))


def options_command(game: AnyGame) -> click.Command:
    @bilingual_command(
        "options",
        Text(
            "List the presets and the rule options. A star marks the value in force.",
            "프리셋과 규칙 옵션을 보여 줍니다. 지금 적용되는 값에는 별표가 붙습니다.",
        ),
    )
    @rules_options(game)
    @output_options
    def command(preset: str | None, settings: tuple[str, ...]) -> None:
        rules = read_rules(game, preset, settings)
        if wants_json():
            print_json(answers.options_json(game, rules, language()))
        else:
            say(*answers.options_lines(game, rules))

    return command


def rules_command(only: str | None = None) -> click.Command:
    @bilingual_command(
        "rules",
        Text(
            "Ask about a rule in your own words.\n\nWith no words, show the whole rulebook.",
            "궁금한 규칙을 평소 쓰는 말로 물어봅니다.\n\n아무것도 묻지 않으면 규칙서 전체를 보여 줍니다.",
        ),
        Text("skt rules who gets the dragon trick", "skt rules 용 트릭 누구"),
        "skt rules tichu.wish",
        "skt rules FAQ 8",
        context_settings={"ignore_unknown_options": True},  # "why is the Phoenix -25"
    )
    @click.argument("words", nargs=-1)
    @option(
        "--game",
        metavar="GAME",
        default=only,
        help=Text("Only skull-king, or only tichu.", "스컬킹이나 티츄 한쪽만 찾습니다."),
    )
    @option("-v", "--verbose", is_flag=True, help=Text("Show every clause found.", "찾은 조항을 모두 보여 줍니다."))
    @output_options
    def command(words: tuple[str, ...], game: str | None, verbose: bool) -> None:
        if flag := next((word for word in words if re.match("--[a-z]", word)), None):
            raise click.NoSuchOption(flag, ctx=click.get_current_context())
        found = answers.find(game, " ".join(words))
        if wants_json():
            print_json(answers.found_json(found, language()))
        else:
            say(*(answers.found_lines(found, verbose=verbose) if words else answers.rulebook_lines(game)))

    return command
