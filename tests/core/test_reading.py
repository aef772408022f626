import pickle
import unicodedata

import pytest

from skullking_tichu import AmbiguousError, IllegalError, SktError, UnreadableError, skullking
from skullking_tichu.core import files
from skullking_tichu.core.errors import Place, inside
from skullking_tichu.core.text import fold, printable, suggestion, with_particle
from skullking_tichu.core.values import read_bool, read_fields, read_int, read_words
from skullking_tichu.games import all_games

TEXT = "title: 인어와 스컬킹\ntrick: 해적 인어\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_encoding_and_line_end_reads_alike(encoding, line_end):
    assert files.decode(TEXT.replace("\n", line_end).encode(encoding), "f") == TEXT


def test_a_control_character_and_padding_after_the_text_are_read():
    assert files.decode(b"name \x01 one\n" + bytes(3), "f") == "name \x01 one\n"
    assert files.decode(b"plain text\n" + bytes(4000), "f") == "plain text\n"


def test_decomposed_hangul_is_composed():
    assert files.decode(unicodedata.normalize("NFD", TEXT).encode(), "f") == TEXT


@pytest.mark.parametrize("name", ["석민", "준석", "나채", "김민수", "지영", "송나도"])
def test_one_korean_name_is_read_rightly_or_shown_both_ways(name):
    data = f"round,player,bid,won\n1,{name},1,1\n1,Bob,0,0\n".encode("cp949")
    try:
        said = files.decode(data, "f")
    except UnreadableError as error:
        said = str(error)
    assert name in said
    assert said.startswith("round") or all(f"--encoding {each}" in said for each in ("cp949", "cp1252"))


def test_western_windows_text_is_not_taken_for_korean():
    assert files.decode("Jürgen Günther\n".encode("cp1252"), "f") == "Jürgen Günther\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\1", "not a text"),
        (bytes(64), "not a text"),
    ],
)
def test_a_file_without_text_names_itself_and_the_cause(data, cause):
    with pytest.raises(UnreadableError, match=f"^name.yaml: .*{cause}"):
        files.decode(data, "name.yaml")


def test_a_file_over_the_limit_is_refused(tmp_path):
    path = tmp_path / "big.yaml"
    path.write_bytes(b"#" * files.LARGEST_FILE)
    assert len(files.read_bytes(path)) == files.LARGEST_FILE
    path.write_bytes(b"#" * (files.LARGEST_FILE + 1))
    with pytest.raises(UnreadableError, match="16 MiB"):
        files.read_bytes(path)


def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "kept.yaml"
    path.write_text("old")

    def full_disk(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files.os, "fsync", full_disk)
    with pytest.raises(SktError, match="No space left"):
        files.write_atomically(path, "new")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("kept.yaml", "old")]


def test_values_read_as_people_type_them():
    assert [read_int(typed) for typed in ("010", " +5", "\u221250", "７", 3.0)] == [10, 5, -50, 7, 3]
    assert [read_bool(typed) for typed in ("No", "TRUE", False)] == [False, True, False]
    assert read_words(["G5,\u3000 Y2", "Pirate"]) == ["g5", "y2", "pirate"]
    assert read_fields({"Next Leader": 1}, ["next_leader"]) == {"next_leader": 1}
    assert fold("Skull\u2011King\u200b") == "skull-king"


@pytest.mark.parametrize("typed", ["10:30", "1_0", "1.5", True, None, "9" * 5000, [1]])
def test_what_is_no_whole_number_is_refused(typed):
    with pytest.raises(UnreadableError, match="whole number"):
        read_int(typed)


def test_a_key_given_in_two_spellings_is_refused():
    with pytest.raises(UnreadableError, match="twice"):
        read_fields({"bid": 1, "BID": 2}, ["bid"])


def test_suggestions_work_in_both_scripts():
    assert "mermaid" in suggestion("mermad", ["pirate", "mermaid"]).en
    assert "크라켄" in suggestion("크라캔", ["흰고래", "크라켄"]).ko
    assert suggestion("zzz", ["pirate"]).en == ""


def test_control_characters_are_spelled_out():
    assert printable("a\x1b[2J\u202e해적\n") == "a\\x1b[2J\\u202e해적\n"


def test_korean_particles_follow_the_last_sound():
    assert [with_particle(word, "이/가") for word in ("해적", "인어", "G3", "G5")] == [
        "해적이",
        "인어가",
        "G3이",
        "G5가",
    ]
    assert [with_particle(word, "으로/로") for word in ("해적", "싱글", "인어")] == ["해적으로", "싱글로", "인어로"]


def test_errors_survive_the_trip_from_a_worker():
    clause = next(iter(skullking.GAME.rulebook))
    for error in (IllegalError("No.", clause, place=Place("f", 3)), AmbiguousError("Which?", ["a", "b"])):
        with pytest.raises(SktError), inside("hands", 2):
            raise error
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), str(copy)) == (type(error), str(error))
        assert "hands[2]" in str(copy)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_rules_round_trip_through_their_settings(game):
    for preset in game.catalog.presets:
        for rules in (preset.rules, *(other for _option, _choice, other in game.catalog.alternatives(preset.rules))):
            assert game.catalog.read(game.catalog.write(rules)) == rules
