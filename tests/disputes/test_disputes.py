"""Which cards can be tapped, what the tapped ones ask, and what the ruling's panel shows."""

import json
import random
import re

import pytest

from skullking_tichu.disputes import PICKERS
from skullking_tichu.page import respond


def settle(game, question, *zones, **more):
    zones = [zone.split() for zone in zones]
    return respond({"request": "dispute", "game": game, "question": question, "zones": zones, **more})


def ruling(*given, **more):
    return settle(*given, **more)["ruling"]


def closed(settled):
    return set(settled["deck"]["cards"]) - set(settled["open"])


def test_a_card_is_closed_once_every_copy_is_out():
    assert closed(settle("skull-king", "trick", "G5 mermaid skull-king pirate")) == {"G5", "skull-king"}
    assert closed(settle("skull-king", "legal", "mermaid", "mermaid tigress", zone=1)) == {"mermaid", "tigress"}
    assert closed(settle("tichu", "trick", "G5", "dragon")) == {"G5", "dragon"}
    assert closed(settle("tichu", "trick", "G5 5", "5 5")) == {"5", "G5", "S5", "B5", "R5"}


def test_the_expansion_is_out_of_sight_until_it_is_on():
    basic, more = (
        settle("skull-king", "trick", "", rules=rules)["deck"]["cards"] for rules in ({}, {"expansion": "true"})
    )
    assert len(set(more) - set(basic)) == 19


def test_the_expansions_cards_are_asked_about_only_where_it_matters():
    def asked(cards, *declared):
        settled = settle("skull-king", "trick", cards, rules={"expansion": "true"}, declared=list(declared))
        return [[choice["value"] for choice in each["choices"]] for each in settled["declarations"]], settled["ruling"]

    assert asked("G5 monkey")[0] == asked("pirate pirate skull-king plank")[0] == []
    assert asked("monkey G0x") == ([["G0x=0", "G0x=14"], ["monkey=green", "monkey=purple", "monkey=yellow"]], None)
    choices, shown = asked("pirate plank pirate", "plank=0")
    assert (choices, shown["marks"]) == ([["plank=0", "plank=2"]], [[None, None, "wins"]])


def test_a_full_zone_takes_no_card():
    seven = "G1 G2 G3 G4 G5 G6 G7"
    assert settle("skull-king", "trick", seven)["open"]
    assert not settle("skull-king", "trick", f"{seven} G8")["open"]
    assert not settle("skull-king", "legal", seven, "")["open"]
    assert not settle("tichu", "legal", "", "2 2 3 3 4 4 6 6 7 7 8 8 9 9", zone=1)["open"]


def test_an_edition_shows_its_own_cards():
    old = settle("skull-king", "legal", "G5", "G9 P2", rules={"preset": "2013"})
    assert {"G14", "kraken", "whale", "rosie"}.isdisjoint(old["deck"]["cards"])
    assert [suit["label"]["en"] for suit in old["deck"]["suits"]] == ["red", "blue", "yellow", "black"]
    assert old["deck"]["reprints"]["P2"]["label"]["en"] == "blue 2"
    assert "red 9" in old["ruling"]["headline"]
    assert not re.search("green|purple", str(old["ruling"]["reasons"]))
    powers = settle("skull-king", "trick", "", rules={"pirate-powers": "true"})["deck"]["cards"]
    assert ("rosie" in powers, "pirate" in powers) == (True, False)


@pytest.mark.parametrize(
    ("game", "question", "zones", "declared", "words"),
    [
        ("skull-king", "trick", ["G5 tigress"], "tigress=escape", "first card (green 5) wins"),
        ("skull-king", "legal", ["tigress G5", "G9 B2"], "tigress=pirate", "Any card"),
        ("tichu", "combo", ["5 S5 9 9 phoenix"], "phoenix=5", "phoenix (as 5) 9 9 is a full house of 5s"),
        ("tichu", "trick", ["3 4 5 6 phoenix", "3 4 5 6 7"], "phoenix=2", "second play (3 4 5 6 7) wins"),
        ("tichu", "legal", ["phoenix", "9 10"], "phoenix=9.5", "1 legal play"),
        ("tichu", "combo", ["G3 G4 G5 G6 G7"], "G3-run=mixed", "is a straight of 5"),
        ("tichu", "combo", ["G3 G4 G5 G6 G7"], "G3-run=bomb", "is a straight bomb"),
        ("tichu", "legal", ["K", "R2 R3 R4 R5 R6 9"], "R2-run=mixed", "must pass"),
    ],
)
def test_cards_that_could_be_two_things_ask_first(game, question, zones, declared, words):
    for unanswered in ([], ["phoenix=99"]):
        asking = settle(game, question, *zones, declared=unanswered)
        assert asking["ruling"] is None
        assert declared in [choice["value"] for choice in asking["declarations"][0]["choices"]]
    assert words in ruling(game, question, *zones, declared=[declared])["headline"]


@pytest.mark.parametrize(
    ("game", "question", "zones", "rules"),
    [
        ("skull-king", "legal", ["G5", "tigress"], {}),
        ("tichu", "combo", ["G5 phoenix"], {}),
        ("tichu", "combo", ["G3 G4 G5 G6 7"], {}),
        ("tichu", "trick", ["G5", "phoenix"], {}),
        ("tichu", "legal", ["", "G5 S5 G9 S9 phoenix"], {}),
        ("tichu", "combo", ["G5 S5 G9 S9 phoenix"], {"phoenix-reading": "highest"}),
    ],
)
def test_nothing_is_asked_when_there_is_nothing_to_choose(game, question, zones, rules):
    settled = settle(game, question, *zones, rules=rules)
    assert (settled["declarations"], bool(settled["ruling"])) == ([], True)


@pytest.mark.parametrize(
    ("game", "zones", "effects"),
    [
        ("skull-king", ["pirate skull-king mermaid"], ["40 for capturing", "leads the next"]),
        ("skull-king", ["loot B14 G14"], ["30 for", "allies with", "leads the next"]),
        ("skull-king", ["G5 rosie"], ["names who leads"]),
        ("skull-king", ["G14 kraken"], ["Nobody is paid"]),
        ("tichu", ["K", "dragon"], ["given to an opponent"]),
        ("tichu", ["dragon", "7 7 7 7"], ["not given away", "leads next"]),
    ],
)
def test_whatever_changes_the_score_or_the_lead_is_an_effect(game, zones, effects):
    shown = ruling(game, "trick", *zones, rules={"pirate-powers": "true"} if "rosie" in zones[0] else {})["effects"]
    assert all(words in line for words, line in zip(effects, shown, strict=True))


@pytest.mark.parametrize(
    ("game", "question", "zones", "marks"),
    [
        ("skull-king", "trick", ["G5 G9 kraken"], [[None, "leads", None]]),
        ("skull-king", "legal", ["G5", "G9 B2 tigress"], [[None], ["allowed", "barred", "allowed"]]),
        ("tichu", "trick", ["5", "", "4"], [[None], [], ["barred"]]),
        ("tichu", "trick", ["5 5", "9 R9"], [[None, None], ["wins", "wins"]]),
        ("tichu", "legal", ["8 8", "9 R9 K 3"], [[None, None], ["allowed", "allowed", "barred", "barred"]]),
    ],
)
def test_the_ruling_is_marked_on_the_cards(game, question, zones, marks):
    assert ruling(game, question, *zones)["marks"] == marks


@pytest.mark.parametrize(
    ("game", "question", "zones", "rules", "words"),
    [
        ("skull-king", "trick", ["G5 wizard G9"], {}, "does not have: 'wizard'"),
        ("skull-king", "trick", ["G5 G14"], {"preset": "2013"}, "has no green 14"),
        ("skull-king", "trick", ["G5 G5"], {}, "Too many copies of green 5"),
        ("tichu", "combo", ["5"], {"target": "0"}, "a setting that cannot be right"),
        ("tichu", "legal", ["5 9", "K"], {}, "Tap only the top play"),
        ("tichu", "combo", ["5 5 5 5 G5 phoenix"], {}, "Too many copies"),
    ],
)
def test_impossible_cards_get_a_reason_and_no_ruling(game, question, zones, rules, words):
    settled = settle(game, question, *zones, rules=rules)
    assert (settled["ruling"], words in settled["problem"]) == (None, True)


def sentences(settled):
    shown = settled["ruling"] or {}
    lines = [line for key in ("reasons", "effects", "listings") for line in shown.get(key, ())]
    others = [words for other in shown.get("elsewhere", ()) for words in other.values()]
    return [settled["problem"] or "", shown.get("headline", ""), *lines, *others]


@pytest.mark.parametrize("game", PICKERS)
def test_no_ruling_has_command_line_wording_or_english_among_its_korean(game):
    rng, cards = random.Random(1), respond({"request": "catalog"})[game]["deck"]["cards"]
    specials = [card for card in cards if card.islower()]
    ruled = 0
    for _ in range(40):
        question = rng.choice(["trick", "legal"])
        sizes = [rng.choice([1, 1, 2]), rng.randint(1, 6)][: 1 if (game, question) == ("skull-king", "trick") else 2]
        zones = [" ".join(rng.choice(rng.choice([cards, cards, specials])) for _ in range(size)) for size in sizes]
        given = {"declared": ["tigress=pirate", "phoenix=1.5"], "wish": rng.choice([None, "7"])}
        english, korean = (settle(game, question, *zones, **given, lang=lang) for lang in ("en", "ko"))
        ruled += english["ruling"] is not None
        assert not re.search(r"=|--|[Ss]eats? \d|(sk|tichu)\.\w|write it", json.dumps(sentences(english))), zones
        assert not re.search(r"=|[a-z]|\b[GPYBSR]\d", " ".join(sentences(korean))), zones
    assert ruled > 20
