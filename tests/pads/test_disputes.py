"""Which cards can be tapped, and what the tapped ones ask."""

import pytest

from skullking_tichu.page import respond


def layout(game, question, *zones, **more):
    zones = [zone.split() for zone in zones]
    return respond({"request": "dispute", "game": game, "question": question, "zones": zones, **more})


def closed(shown):
    return set(shown["shown"]) - set(shown["open"])


def test_a_card_is_closed_once_every_copy_is_out():
    assert closed(layout("skull-king", "trick", "G5 mermaid skull-king pirate")) == {"G5", "skull-king"}
    assert closed(layout("skull-king", "legal", "mermaid", "mermaid tigress", zone=1)) == {"mermaid", "tigress"}
    assert closed(layout("tichu", "trick", "G5", "dragon")) == {"G5", "dragon"}


def test_a_full_zone_takes_no_card():
    seven = "G1 G2 G3 G4 G5 G6 G7"
    assert layout("skull-king", "trick", seven)["open"]
    assert not layout("skull-king", "trick", f"{seven} G8")["open"]
    assert not layout("skull-king", "legal", seven, "")["open"]
    assert not layout("tichu", "legal", "", "G2 G3 G4 G5 G6 G7 G8 S2 S3 S4 S5 S6 S7 S8", zone=1)["open"]


def test_an_edition_shows_its_own_cards():
    assert {"G14", "kraken", "whale", "rosie"}.isdisjoint(layout("skull-king", "trick", "", rules="2013")["shown"])
    powers = layout("skull-king", "trick", "", rules={"pirate-powers": "true"})["shown"]
    assert "rosie" in powers
    assert "pirate" not in powers


@pytest.mark.parametrize(
    ("game", "question", "zones", "declared", "key", "value"),
    [
        ("skull-king", "trick", ["G5 tigress"], "tigress=escape", "winner", 0),
        ("skull-king", "legal", ["tigress G5", "G9 B2"], "tigress=pirate", "legal", ["G9", "B2"]),
        ("tichu", "combo", ["G5 S5 G9 S9 phoenix"], "phoenix=5", "rank", 5),
        ("tichu", "trick", ["G3 S4 G5 S6 phoenix", "B3 R4 B5 R6 B7"], "phoenix=2", "winner", 1),
        ("tichu", "legal", ["phoenix", "G9 G10"], "phoenix=9.5", "plays", [["G10"]]),
    ],
)
def test_a_card_that_could_be_two_things_asks_first(game, question, zones, declared, key, value):
    for unanswered in (None, "phoenix=99"):
        asking = layout(game, question, *zones, declared=unanswered)
        assert asking["input"] is None
        assert declared in [choice["value"] for choice in asking["declaration"]["choices"]]
    given = layout(game, question, *zones, declared=declared)["input"]
    assert respond({"ask": question, "game": game, "input": given})[key] == value


@pytest.mark.parametrize(
    ("game", "question", "zones", "rules"),
    [
        ("skull-king", "legal", ["G5", "tigress"], {}),
        ("tichu", "combo", ["G5 phoenix"], {}),
        ("tichu", "trick", ["G5", "phoenix"], {}),
        ("tichu", "legal", ["", "G5 S5 G9 S9 phoenix"], {}),
        ("tichu", "combo", ["G5 S5 G9 S9 phoenix"], {"phoenix-reading": "highest"}),
    ],
)
def test_a_card_does_not_ask_when_there_is_nothing_to_choose(game, question, zones, rules):
    shown = layout(game, question, *zones, rules=rules)
    assert shown["declaration"] is None
    assert "error" not in respond({"ask": question, "game": game, "input": shown["input"], "rules": rules})
