"""What a program may rely on, a line each: the names that the docs show.

At a release, `python -m tests.release.promises` adds the new ones to promised.txt.
"""

import dataclasses
import enum
import inspect
import json
import re
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import click
from click.testing import CliRunner

from skullking_tichu.cli.main import skt
from skullking_tichu.games import all_games
from skullking_tichu.simulation import simulate

ROOT = Path(__file__).parents[2]
PROMISED = Path(__file__).with_name("promised.txt")
STORED = Path(__file__).with_name("stored")
MODULES = (
    "advice answers checking core.table environments players queries records reporting scenarios simulation skullking "
    "stats tichu"
)
FOR_CONTRIBUTORS = ("design", "testing", "contributing", "compatibility")
IMPOSSIBLE_BID = ["--round", 1, "--bid", 7, "--won", 0]
# Under these keys lie values of the input's own making, not names of ours.
OPEN_KEYS = {
    "answer",
    "expected",
    "actual",
    "rules",
    "input",
    "request",
    "reply",
    "example",
    "answers",
    "by",
    "reached",
}


def python_names():
    for path in ("", *(f".{name}" for name in MODULES.split())):
        module = import_module(f"skullking_tichu{path}")
        for name in module.__all__:
            yield from members(f"python {module.__name__}.{name}", getattr(module, name))


def members(label, value):
    yield label
    if inspect.isfunction(value) or inspect.ismethod(value):
        yield from arguments(label, value)
    elif inspect.isclass(value) and issubclass(value, enum.Enum):
        yield from (f"{label}.{member.name}" for member in value)
    elif inspect.isclass(value):
        fields = [field.name for field in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
        for name in {*fields, *vars(value)}:
            if not name.startswith("_"):
                yield from members(f"{label}.{name}", getattr(value, name, None))


def arguments(label, function):
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else position
        if parameter.name != "self":
            yield f"{label}({parameter.name}) {place}"


def commands(command=skt, label="command skt"):
    yield label
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            yield from (f"{label} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{label} {name}")


def rule_words():
    for game in all_games():
        yield from (f"clause {clause.id}" for clause in game.rulebook)
        yield from (f"preset {game.name} {preset.name}" for preset in game.catalog.presets)
        for option in game.catalog.options:
            yield from (f"option {game.name} {option.name}={choice.word}" for choice in option.choices)
        yield from (f"setup {game.name} {key}" for key in game.setup_keys)
        yield from (f"fact {game.name} {key}" for key in game.facts)
        for question in game.questions.values():
            yield from (f"answer {game.name} {question.name} {key}" for key in question.keys)


def row_columns():
    for game in all_games():
        yield from (f"column {game.name} {name}" for name in simulate(game.name, rounds=1, seed=1, jobs=1).rows())


def json_keys():
    with tempfile.TemporaryDirectory() as scratch:
        for label, words in [*json_commands(Path(scratch)).items(), *other_forms()]:
            arguments = ["--json", *label.split(), *map(str, words)]
            printed = json.loads(CliRunner().invoke(skt, arguments, catch_exceptions=False).stdout)
            assert ("error" in printed) == (words == IMPOSSIBLE_BID), printed
            yield from (f"json {label} {path}" for path in key_paths(printed))


def json_commands(scratch):
    wrong = scratch / "wrong.yaml"
    wrong.write_text("{format: 1, game: tichu, cases: [{id: a, combo: 5, expect: {rank: 6}}]}")
    small = ["--games", 4, "--seed", 1, "--jobs", 1]
    return {
        "skull-king trick": ["skull-king", "mermaid"],
        "skull-king legal": ["--hand", "G1"],
        "skull-king score": IMPOSSIBLE_BID,
        "skull-king options": [],
        "skull-king diff": ["mermaid-bonus=50"],
        "skull-king advise": ["--hand", "G1", "--players", 4, "--seat", 0],
        "skull-king simulate": small,
        "skull-king compare": [*small, "--vs-set", "kraken=true"],
        "tichu combo": ["55"],
        "tichu legal": ["--hand", "5", "--play", "5"],
        "tichu trick": ["5", "dragon"],
        "tichu score": ["--out", "0 2", "--totals", "950 400"],
        "tichu advise": ["--hand", "G2 S3 B4 R5 G7 S8 B9 RJ", "--deals", 100],
        "tichu compare": [*small, "--vs-policy", "random"],
        "tichu simulate": small,
        "rules": ["sk.deal.players"],
        "check": [wrong, scratch / "missing.yaml"],
        "replay": [wrong],
        "standings": [STORED / "page-export.csv"],
        "query": [STORED / "skull-king-rows", "--measure", "made", "--by", "round"],
        "review": [STORED / "skull-king-game.yaml", "--deals", 10],
        "report": [STORED / "skull-king-run", "--out", scratch / "report"],
        "conform": ["tichu", "--count", 0, "--id", "faq-01*", "--", sys.executable, "-m", "skullking_tichu", "serve"],
    }


def other_forms():
    """Questions to the same commands that are answered with other keys."""
    quick = ["--deals", 100, "--totals"]
    return [
        ("skull-king score", ["--round", 1, "--bid", 1, "--won", 1, "--took", "pirate skull-king G3"]),
        ("skull-king advise", ["--hand", "G1", *quick, "0 0 0 0"]),
        ("skull-king advise", ["--hand", "G1 G9", "--bids", "0 1 1", *quick, "0 0 0"]),
        ("tichu advise", ["--hand", "G2 S3 B4 R5 G7 S8 B9 RJ", *quick, "0 0"]),
        ("tichu advise", ["--hand", "G2 S3", "--sizes", "2 2 2", *quick, "0 0"]),
        ("rules", ["misdeal"]),
        ("check", [STORED / "page-export.csv"]),
    ]


def key_paths(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from key_paths(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            if key not in OPEN_KEYS:
                yield from key_paths(item, f"{path}.{key}")


KINDS = {"python": python_names, "commands": commands, "rules": rule_words, "columns": row_columns, "json": json_keys}


def promised():
    return set(PROMISED.read_text(encoding="utf-8").splitlines())


def words_shown(root=ROOT):
    """Every name in the code of the README, the manual and the notebooks."""
    pages = [page for page in (root / "README.md", *(root / "docs").rglob("*.md")) if page.stem not in FOR_CONTRIBUTORS]
    code = [span for page in pages for span in re.findall(r"(?s)```.*?```|`[^`]+`|::: \S+", page.read_text("utf-8"))]
    for notebook in (root / "notebooks").glob("*.ipynb"):
        cells = json.loads(notebook.read_text("utf-8"))["cells"]
        code += ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return set(re.findall(r"\w+", " ".join(code)))


def is_shown(line, shown):
    """`--help` and the rulebooks show all commands and rule words. Other names count if each part is shown."""
    kind, *_, name = re.sub(r"\) \w+$", ")", line).split()
    return kind not in ("python", "json") or set(re.findall(r"\w+", name)) <= shown


if __name__ == "__main__":
    shown = words_shown()
    lines = promised() | {line for offered in KINDS.values() for line in offered() if is_shown(line, shown)}
    PROMISED.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8")
