"""No command replaces an input, or a file that is not an earlier output of the same kind."""

import os
import shutil
import sys
from pathlib import Path

import click
import pytest

from skullking_tichu.cli.main import skt as skt_command
from skullking_tichu.core.files import write_atomically
from skullking_tichu.core.outputs import check_output

STORED = Path(__file__).parents[1] / "release" / "stored"
MINE = "my own notes\n"
SERVE = ["--count", 0, "--id", "faq-01*", "--", sys.executable, "-m", "skullking_tichu", "serve"]
SMALL_RUN = ["--games", 1, "--jobs", 1, "--policy", "random"]
slow = pytest.mark.slow

# The command, the flag, its value, the file that it then writes, and the other arguments.
OUTPUTS = [
    pytest.param("check", "--junit", "out.xml", "out.xml", ["game.yaml"]),
    pytest.param("conform", "--junit", "out.xml", "out.xml", ["tichu", *SERVE]),
    pytest.param("conform", "--summary", "out.md", "out.md", ["tichu", *SERVE]),
    pytest.param("export", "--out", "out.json", "out.json", ["tichu"]),
    pytest.param("query", "--csv", "out.csv", "out.csv", ["played", "--measure", "made"]),
    pytest.param("query", "--chart", "out.png", "out.png", ["played", "--measure", "made", "--by", "bid"]),
    pytest.param("query", "--chart", "out.svg", "out.svg", ["played", "--measure", "made", "--by", "bid"]),
    pytest.param("query", "--rows", "out.csv", "out.csv", ["played"]),
    pytest.param("query", "--rows", "out.parquet", "out.parquet", ["played"]),
    pytest.param("report", "--out", "out", "out/report.html", ["played"], marks=slow),
    pytest.param("review", "--out", "out", "out/review.html", ["game.yaml", "--deals", 10], marks=slow),
    pytest.param("skull-king diff", "--save", "out.yaml", "out.yaml", ["mermaid-bonus=50"], marks=slow),
]
# These write only where nothing is, or only what they found, so a second run proves nothing.
REFUSING = [
    pytest.param("conform", "--skeleton", "out.py", "out.py", ["tichu"]),
    pytest.param("conform", "--save", "out.yaml", "out.yaml", ["tichu", *SERVE]),
    pytest.param("conform", "--known-failures", "out.yaml", "out.yaml", ["tichu", "--write-known-failures", *SERVE]),
    pytest.param("tichu diff", "--save", "out.yaml", "out.yaml", ["target=500"]),
    pytest.param("skull-king simulate", "--out", "out", "out/report.html", SMALL_RUN, marks=slow),
    pytest.param("tichu simulate", "--out", "out", "out/report.html", SMALL_RUN, marks=slow),
    pytest.param("skull-king trick", "--save", "out.yaml", "out.yaml", ["G1", "G2"]),
    pytest.param("skull-king legal", "--save", "out.yaml", "out.yaml", ["--hand", "G1"]),
    pytest.param("skull-king score", "--save", "out.yaml", "out.yaml", ["--round", 1, "--bid", 1, "--won", 1]),
    pytest.param("tichu combo", "--save", "out.yaml", "out.yaml", ["5"]),
    pytest.param("tichu legal", "--save", "out.yaml", "out.yaml", ["--hand", "5"]),
    pytest.param("tichu trick", "--save", "out.yaml", "out.yaml", ["5", "6"]),
    pytest.param("tichu score", "--save", "out.yaml", "out.yaml", ["--out", "0 2"]),
]
ONLY_READ = {"--scenarios", "--position"}
each_output = pytest.mark.parametrize(("command", "flag", "value", "written", "rest"), OUTPUTS)
each_flag = pytest.mark.parametrize(("command", "flag", "value", "written", "rest"), OUTPUTS + REFUSING)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(STORED / "skull-king-game.yaml", "game.yaml")
    shutil.copy(STORED / "page-export.csv", "club.csv")
    shutil.copytree(STORED / "skull-king-rows", "played")
    Path("out").mkdir()


def contents():
    return {path: path.read_bytes() for path in Path().rglob("[!.]*") if path.is_file()}


def path_flags(command, words=()):
    for parameter in command.params:
        names_a_path = isinstance(parameter.type, click.Path) or parameter.metavar in ("FILE", "DIR", "PATH")
        if isinstance(parameter, click.Option) and names_a_path:
            yield " ".join(words), parameter.opts[0]
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from path_flags(command.get_command(context, name), (*words, name))


def test_every_flag_that_names_a_path_is_tried():
    flags = {(command, flag) for command, flag in path_flags(skt_command) if flag not in ONLY_READ}
    assert flags == {tuple(each.values[:2]) for each in OUTPUTS + REFUSING}


@each_flag
def test_a_users_file_stays(skt, command, flag, value, written, rest):
    Path(written).write_text(MINE)
    before = contents()
    result = skt(*command.split(), flag, value, *rest)
    assert (result.exit_code, contents()) == (2, before)
    assert value in result.stderr


@each_output
def test_it_is_replaced_on_request_and_our_own_file_without(skt, command, flag, value, written, rest):
    Path(written).write_text(MINE)
    assert skt(*command.split(), "--overwrite", flag, value, *rest).exit_code == 0
    assert Path(written).read_bytes() != MINE.encode()
    assert skt(*command.split(), flag, value, *rest).exit_code == 0


@pytest.mark.parametrize(
    "line",
    [
        "review game.yaml --out game.yaml",
        "review game.yaml --out ./out/../game.yaml",
        "review game.yaml --out link.yaml",
        "review game.yaml --out hard.yaml",
        "check game.yaml --junit game.yaml",
        "check . --junit game.yaml",
        "query club.csv --rows club.csv",
        "query . --rows club.csv",
        "query played --rows played/rows.csv",
        "query played --measure made --csv played/run.json",
        "query played --measure made --csv both.csv --rows both.csv",
        "conform tichu --junit game.yaml -- cat game.yaml",
        "conform tichu --known-failures game.yaml --save game.yaml -- cat",
    ],
)
def test_an_input_stays_even_with_overwrite(skt, line):
    Path("link.yaml").symlink_to("game.yaml")
    os.link("game.yaml", "hard.yaml")
    before, (command, *rest) = contents(), line.split()
    result = skt(command, "--overwrite", *rest)
    assert (result.exit_code, contents()) == (2, before)
    assert "reads this file" in result.stderr


def test_one_kind_of_output_does_not_replace_another(skt):
    shutil.copytree("played", "other")
    skt("query", "played", "--rows", "rows.csv")
    before = contents()
    assert skt("query", "played", "--measure", "made", "--csv", "rows.csv").exit_code == 2
    assert skt("query", "played", "--rows", "other/rows.csv").exit_code == 2
    assert contents() == before


def test_a_device_may_be_written_to():
    check_output(Path(os.devnull), ours=False)
    write_atomically(Path(os.devnull), "nothing")
    assert Path(os.devnull).is_char_device()


def test_what_a_killed_process_left_is_removed_but_not_what_another_is_writing():
    old, fresh = Path(".skt-1.partial"), Path(".skt-2.partial")
    for partial in (old, fresh):
        partial.write_text("half")
    os.utime(old, (0, 0))
    write_atomically(Path("new.txt"), "whole")
    assert (old.exists(), fresh.exists()) == (False, True)


@slow
def test_a_run_clears_its_folder_of_half_written_files(skt):
    Path("out/.skt-1.partial").write_text("half")
    assert skt("skull-king", "simulate", *SMALL_RUN, "--out", "out").exit_code == 0
    assert not list(Path("out").glob(".skt-*"))
