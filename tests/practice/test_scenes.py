"""What the page is told to draw and to offer. None of it compiles the kernel."""

import json
import random
import re

import pytest

from skullking_tichu.games import game_named
from skullking_tichu.practice.playing import presenter
from skullking_tichu.practice.positions import position_at, rules_of, stored_round
from tests.practice.games import TICHU_HANDS, ask, seating, stored, tichu_round

SKULL_KING, TICHU = seating("skull-king", 3), seating("tichu")
HANDS = ("G5 B2 tigress", "G9 Y14 pirate", "mermaid P3 skull-king")
BIDS = ("0 bid 1", "1 bid 1", "2 bid 1")


def skull_king_round(*moves):
    """Seat 2 leads round 3."""
    return stored(HANDS, (*BIDS, *moves), number=3)


def test_a_barred_card_says_why_from_its_clause():
    round = stored(("G5 B2", "G9 Y14", "G1 P3"), (*BIDS, "1 play G9", "2 play G1"), number=2)
    hand = ask("scene", seating=SKULL_KING, round=round)["hand"]
    assert {card["name"]: card["barred"] for card in hand} == {"G5": False, "B2": True}
    refused = ask("attempt", seating=SKULL_KING, round=round, cards=["B2"])
    assert not refused["ways"]
    assert "the suit to follow is green" in refused["words"]["en"]
    assert refused["clause"]["ko"]


def test_the_tigress_asks_what_she_is():
    tried = ask("attempt", seating=SKULL_KING, round=skull_king_round("2 play P3"), cards=["tigress"])
    assert [(way["move"], way["answers"][0]["en"]) for way in tried["ways"]] == [
        ("0 play tigress=pirate", "Pirate"),
        ("0 play tigress=escape", "Escape"),
    ]


def test_a_finished_trick_stays_with_its_winner_and_the_reason():
    round = skull_king_round("2 play skull-king", "0 play G5", "1 play pirate")
    scene = ask("scene", seating=SKULL_KING, round=round)
    assert (scene["taken"], scene["taker"], scene["pause"]) == (True, 2, "trick")
    assert [line["en"] for line in scene["caption"][:2]] == ["Bob takes the trick.", "The Skull King beats pirates."]
    assert [seat["figure"] for seat in scene["seats"]] == ["0/1", "0/1", "1/1"]


def test_bids_stay_sealed_until_all_are_in():
    scene = ask("scene", seating=SKULL_KING, round=stored(HANDS, BIDS[:2], number=3))
    assert [seat["figure"] for seat in scene["seats"]] == ["0/1", "?", "?"]


def test_the_phoenix_asks_for_its_rank_and_the_mah_jong_for_a_wish():
    leading = tichu_round("1 play G4", "2 pass", "3 pass", "0 play G9", "1 pass", "2 pass", "3 pass", "0 collect")
    ways = ask("attempt", seating=TICHU, round=leading, cards=["G5", "B6", "G7", "S8", "phoenix"])["ways"]
    assert {way["answers"][0]["en"] for way in ways} == {f"A straight of 5 cards up to {top}" for top in (8, 9)}
    ways = ask("attempt", seating=TICHU | {"seat": 1}, round=tichu_round(), cards=["mahjong"])["ways"]
    assert len({way["answers"][1]["en"] for way in ways}) == 14  # 2 to Ace, or none


def test_a_bomb_is_offered_out_of_turn_and_last_before_the_other_side_collects():
    early = ask("scene", seating=TICHU, round=tichu_round("1 play dragon"))
    assert (early["bombs"], early["last_chance"]) == ([["G7", "S7", "B7", "R7"]], False)
    late = tichu_round("1 play dragon", "2 pass", "3 pass", "0 pass")
    assert ask("scene", seating=TICHU, round=late)["last_chance"]
    assert ask("attempt", seating=TICHU, round=late, cards=early["bombs"][0])["ways"]
    for round in (late, tichu_round("1 play dragon")):
        refused = ask("attempt", seating=TICHU, round=round, cards=["G7"])
        assert (refused["ways"], refused["words"]["en"]) == ([], "Out of turn, only a bomb can be played.")


def test_a_seat_sees_the_same_whoever_holds_the_bomb():
    """Seat 0's sevens change places with cards of seat 2, and seat 3 cannot tell, even by the pause."""
    other = list(TICHU_HANDS)
    other[0], other[2] = other[0].replace("G7", "B9"), other[2].replace("B9", "G7")
    round = tichu_round("1 play dragon", "2 pass")
    scenes = [
        ask("scene", seating=TICHU | {"seat": 3}, round=round | {"hands": hands}) for hands in (TICHU_HANDS, other)
    ]
    assert scenes[0] == scenes[1]


TABLES = [
    seating("skull-king", 8, preset="advanced", scoring="cannonball", schedule="6", **{"pirate-powers": "true"}),
    seating("skull-king", 2, ghost="2021", schedule="12", **{"pirate-powers": "true"}),
    seating("skull-king", 5, preset="2013", schedule="4"),
    seating("tichu", target="1"),
    seating("tichu", target="1", **{"flush-as-straight": "true", "must-wish": "true"}),
]


@pytest.mark.parametrize("table", TABLES)
def test_every_move_can_be_made_by_tapping_and_no_hidden_card_is_sent(table):
    game, rng, tapped = game_named(table["game"]), random.Random(1), 0
    opening = game.start(rules_of(table), table["players"])
    round = stored_round(
        1, opening.totals, game.cut(opening, rng.sample(game.deck(opening), len(game.deck(opening)))), []
    )
    while waiting := position_at(table, round).waiting:
        seat = waiting[0]
        own = table | {"seat": seat}
        position = position_at(own, round)
        action = rng.choice(position.legal(seat))
        move = position.write(action)
        if game.person_at(position.state, seat) is not None:
            scene = ask("scene", seating=own, round=round)
            offered = [key["move"] for key in [*scene["turn"]["keys"], scene["call"]] if key]
            if cards := presenter(game.name).cards_of(action):
                offered += [way["move"] for way in ask("attempt", seating=own, round=round, cards=cards)["ways"]]
            assert move in offered or (action == game.calls[0]() and len(scene["hand"]) == 8)
            hands = ask("hands", seating=own, round=round)
            hidden = {card for other, hand in enumerate(hands) if other != seat for card in hand}
            assert not hidden & set(re.findall(r'"([A-Z]\w\d?)"', json.dumps(scene)))
            tapped += 1
        round["moves"].append(move)
    assert tapped > 10
    assert ask("scene", seating=table, round=round)["result"]["rows"]
    assert ask("tricks", seating=table, round=round)


def test_a_rule_that_the_kernel_does_not_play_is_refused_by_name():
    table = seating("skull-king", expansion="true")
    for request, fields in (("seating", {"level": "easy"}), ("deck", {}), ("review", {"rounds": []})):
        assert "expansion" in ask(request, seating=table, **fields)["error"]["message"]
