"""Help and usage errors in the language asked for: ours are each a `Text`, and click's own are put into Korean."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from skullking_tichu.cli.output import language
from skullking_tichu.cli.output_files import OVERWRITE_HELP, OutputFile, check_outputs
from skullking_tichu.core.text import Text, as_text, join, quoted, suggestion

F = TypeVar("F", bound=Callable[..., Any])


_KOREAN = {
    "Options": "옵션",
    "[OPTIONS]": "[옵션]",
    "COMMAND [ARGS]": "명령 [인자]",
    "Show this message and exit.": "이 도움말을 보여 줍니다.",
    "Show the version and exit.": "버전을 보여 줍니다.",
    "[default:": "[기본값:",
    "required]": "필수]",
}


def _translated(words: str) -> str:
    if language() == "ko":
        for english, korean in _KOREAN.items():
            words = words.replace(english, korean)
    return words


class _Formatter(click.HelpFormatter):
    def __init__(self, *args: Any, **settings: Any) -> None:
        super().__init__(*args, **settings)
        if language() == "ko":
            self.width = self.width * 3 // 4  # click counts a wide letter as one column

    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, _translated(args), Text("Usage: ", "사용법: ").say(language()))

    def write_heading(self, heading: str) -> None:
        super().write_heading(_translated(heading))

    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
        super().write_dl([(name, _translated(words)) for name, words in rows], col_max, col_spacing)


class _Context(click.Context):
    formatter_class = _Formatter


class Option(click.Option):
    def __init__(self, *args: Any, words: Text, **settings: Any) -> None:
        settings["help"] = words.en
        super().__init__(*args, **settings)
        self.words = words

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        self.help = self.words.say(language())
        return super().get_help_record(ctx)


class Command(click.Command):
    context_class = _Context

    def __init__(self, *args: Any, words: Text, **settings: Any) -> None:
        settings["help"] = words.en
        super().__init__(*args, **settings)
        self.words = words
        self.writes_files = any(isinstance(each.type, OutputFile) for each in self.params)
        if self.writes_files:
            self.params.append(Option(["--overwrite"], is_flag=True, words=OVERWRITE_HELP))

    def invoke(self, ctx: click.Context) -> Any:
        if self.writes_files:
            check_outputs(self.params, ctx.params, ctx.params.pop("overwrite"))
        return super().invoke(ctx)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            error.ctx = error.ctx or ctx  # so that the hint names this command's help
            raise

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.help = self.words.say(language())
        super().format_help_text(ctx, formatter)


def option(*names: str, help: Text, **settings: Any) -> Callable[[F], F]:
    """`click.option`, with help in both languages."""
    return click.option(*names, cls=Option, words=help, **settings)


def bilingual_command(
    name: str, help: Text, *examples: Text | str, **settings: Any
) -> Callable[[Callable[..., Any]], click.Command]:
    """`click.command`, with help in both languages. The first paragraph is its summary, and an example is a line."""
    if examples:
        help += as_text("\n\n\b\n") + join(map(as_text, examples), "\n")
    return click.command(name, cls=Command, words=help, **settings)


def usage_problem(error: click.UsageError) -> Text:
    english = error.format_message()
    if isinstance(error, click.NoSuchOption):
        flags = [flag for each in error.ctx.command.get_params(error.ctx) for flag in each.opts] if error.ctx else []
        typed = quoted(error.option_name)
        near = suggestion(error.option_name, [flag for flag in flags if flag.startswith("--")], cutoff=0.7)
        return Text(f"No such option {typed}.", f"그런 옵션이 없습니다: {typed}.") + near
    if isinstance(error, click.BadParameter) and error.param:
        name = error.param.get_error_hint(error.ctx)
        if isinstance(error, click.MissingParameter):
            return Text(english, f"{name} 값이 빠졌습니다.")
        return Text(english, f"{name} 값이 올바르지 않습니다. {_wanted(error.param.type) or error.message}")
    if isinstance(error, click.BadOptionUsage):
        remedy = "값을 붙이지 않습니다" if "does not take" in english else "값이 필요합니다"
        return Text(english, f"'{error.option_name}' 옵션에는 {remedy}.")
    if "unexpected extra argument" in english:
        extra = english[english.find("(") :]
        return Text(
            f"{english}. Put quotes around a value of several words.",
            f"쓰이지 않은 인자가 있습니다 {extra}. 여러 낱말로 된 값은 따옴표로 묶으세요.",
        )
    return Text(english, english.replace("Missing command.", "명령이 빠졌습니다."))


def _wanted(kind: Any) -> str:
    """What one of click's types takes, in Korean."""
    if isinstance(kind, click.Choice):
        return f"쓸 수 있는 것: {', '.join(map(str, kind.choices))}."
    if isinstance(kind, click.types.IntParamType | click.types.FloatParamType):
        ends = (("min", "이상", "초과"), ("max", "이하", "미만"))
        bounds = "".join(
            f"{getattr(kind, end)} {beyond if getattr(kind, f'{end}_open') else within} "
            for end, within, beyond in ends
            if getattr(kind, end, None) is not None
        )
        number = "정수" if isinstance(kind, click.types.IntParamType) else "숫자"
        return f"{bounds}{number}가 필요합니다."
    return ""
