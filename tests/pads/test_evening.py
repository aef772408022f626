"""What happens in a real evening: people come and go, a game ends early, and rounds and rules are changed."""

import json

import pytest

from skullking_tichu.page import respond
from tests.pads.games import NAMES, exported, sheet, sheet_of, stored, taps

ONES = {"schedule": "1,1,1"}
ANN_WINS = taps(1, [1, 0, 1], [1, 0, 0])  # 20, 10, -10


def seating(round, order, **starts):
    places = [[round, "place", seat, place] for place, seat in enumerate(order)]
    starts = [[1, "start", NAMES.index(name), total] for name, total in starts.items()]
    return [{"kind": "seating", "players": NAMES[:3], "rules": {}, "taps": places + starts}]


def tichu_round(round, first, second, *extras):
    return [[round, *cell] for cell in (*extras, ("first", 0, first), ("second", 0, second), ("done", 0, 1))]


def effect(before, after, mending=None):
    return respond({"request": "effect", "before": before, "after": after, "mending": mending})


def club(game):
    rows = respond({"request": "history", "games": [game]})["clubs"][game["game"]]
    return {name["en"]: [cell["en"] for cell in cells] for name, *cells in rows[1:]}


def test_a_leaver_is_not_paid_and_cannot_win():
    later = taps(2, [None, 1, 0], [None, 0, 1]) + taps(3, [None, 1, 0], [None, 0, 1])
    shown = sheet(ANN_WINS + seating(2, [1, 2]) + later, rules=ONES)
    assert (shown["totals"], shown["winners"], shown["places"]) == ([20, -10, -30], [1], [3, 1, 2])
    assert shown["rounds"][1]["scores"] == [None, -10, -10]


def test_a_newcomer_starts_from_the_agreed_total_and_only_in_their_round():
    steps = ANN_WINS + seating(2, [0, 3, 1, 2], Di=1500)
    assert sheet(steps, players=4, rules=ONES)["totals"] == [20, 10, -10, 1500]
    shown = sheet(steps + taps(2, [0, 0, 0, 1], [0, 0, 0, 1]), players=4, rules=ONES)
    assert shown["totals"] == [30, 20, 0, 1520]
    assert [round["scores"][3] for round in shown["rounds"]] == [None, 20, None]


def test_a_newcomer_who_played_no_round_has_no_result():
    shown = sheet([*ANN_WINS, *seating(2, [0, 1, 2, 3], Di=500), [2, "end", 0, 1]], players=4)
    assert (shown["names"], shown["winners"]) == (["Ann", "Bob", "Cy"], [0])


def test_someone_who_sat_a_round_out_can_still_win():
    away = seating(2, [1, 2]) + taps(2, [None, 1, 0], [None, 0, 1])
    shown = sheet(ANN_WINS + away + seating(3, [0, 1, 2]) + taps(3, [1, 0, 0], [1, 0, 0]), rules=ONES)
    assert (shown["totals"], shown["winners"]) == ([40, 10, -10], [0])


@pytest.mark.parametrize(
    ("order", "dealer", "opener"), [([1, 2], 1, 2), ([0, 1], 0, 1), ([0, 1, 2, 3], 3, 0), ([0, 3, 1, 2], 0, 3)]
)
def test_the_deal_passes_to_the_left_whoever_comes_or_goes(order, dealer, opener):
    first, second = sheet(ANN_WINS + seating(2, order, Di=0), players=4)["rounds"]
    assert (first["dealer"], second["dealer"], second["opener"]) == (2, dealer, opener)


def test_the_hand_size_follows_the_number_at_the_table():
    steps = taps(1, [0] * 7, [9] + [0] * 6) + seating(2, range(8), Hal=0)
    assert [round["cards"] for round in sheet(steps, players=8, rules={"schedule": "9,9"})["rounds"]] == [9, 8]


@pytest.mark.parametrize("order", [[0], range(9)])
def test_too_few_or_too_many_are_refused(order):
    after = stored(ANN_WINS + seating(2, order, **dict.fromkeys(NAMES[3:], 0)), players=9)
    assert "2 to 8 players" in effect(stored(ANN_WINS), after)["refusal"]["en"]


def test_a_game_ended_early_has_a_winner_and_leaves_out_the_open_round():
    game = stored([*ANN_WINS, [2, "bid", 0, 1], [2, "end", 0, 1]])
    shown = sheet_of(game)
    assert (shown["ending"], shown["winners"], len(shown["rounds"])) == ("ended-early", [0], 1)
    assert club(game)["Ann"][:3] == ["1", "1", "20.0"]
    assert sheet([*game["steps"], [2, "end", 0, None]])["ending"] == "unfinished"


def test_a_tichu_team_keeps_its_total_and_a_substitute_takes_no_credit_for_calls():
    steps = tichu_round(1, 0, 2, ("call", 0, 1)) + seating(2, [4, 1, 2, 3], Eve=0)
    game = stored([*steps, *tichu_round(2, 1, 3, ("call", 0, 1)), [3, "end", 0, 1]], "tichu", 5)
    shown = sheet_of(game)
    assert (shown["names"], shown["totals"]) == (["Eve & Cy", "Bob & Di"], [200, 200])
    assert club(game)["Eve"][3] == "0% (0/1)"


@pytest.mark.parametrize(
    "game",
    [
        stored(
            [*ANN_WINS, *seating(2, [1, 2, 3], Di=15), *taps(2, [None, 0, 0, 2], [None, 0, 0, 2]), [3, "end", 0, 1]],
            players=4,
        ),
        stored([*ANN_WINS, *seating(2, [1, 2]), [2, "end", 0, 1]]),
        stored(
            ANN_WINS
            + seating(2, [1, 2])
            + taps(2, [None, 1, 0], [None, 0, 1])
            + seating(3, [2, 0, 1])
            + taps(3, [1, 0, 0], [1, 0, 0]),
            rules=ONES,
        ),
        stored(
            [
                *tichu_round(1, 0, 2, ("call", 0, 1)),
                *seating(2, [4, 1, 2, 3], Eve=0),
                *tichu_round(2, 0, 2, ("call", 2, 2)),
                [3, "end", 0, 1],
            ],
            "tichu",
            5,
        ),
    ],
)
def test_the_export_gives_the_command_line_the_same_result(game, tmp_path, skt):
    export, shown = exported([game], tmp_path), sheet_of(game)
    checked = skt("check", export)
    assert checked.exit_code == 0, checked.output
    [read] = json.loads(skt("standings", export, "--json").stdout)["games"]
    assert (read["players"], read["totals"], read["winners"]) == (shown["names"], shown["totals"], shown["winners"])


def corrected(game, *cells):
    change = {"kind": "correction", "players": game["players"], "rules": game["rules"], "taps": list(cells)}
    return game | {"steps": [*game["steps"], change]}


def test_a_correction_that_leaves_a_round_incomplete_or_wrong_is_refused():
    game = stored(tichu_round(1, 0, 2) + tichu_round(2, 1, 3), "tichu", 4)
    assert "Round 1: An entry is missing" in effect(game, corrected(game, [1, "second", 0, None]), 1)["refusal"]["en"]
    whole = effect(game, corrected(game, [1, "second", 0, 1], [1, "points", 0, 30]), 1)
    assert whole["refusal"] is None
    assert [(side["before"], side["after"]) for side in whole["totals"]] == [(200, 30), (200, 270)]


def test_a_round_that_an_earlier_version_left_broken_is_pointed_out_until_it_is_mended():
    game = stored([*tichu_round(1, 0, 2), *tichu_round(2, 1, 3), [1, "second", 0, None]], "tichu", 4)
    assert sheet_of(game)["blocked"]["en"] == "Round 1: An entry is missing."
    assert effect(game, game, 1)["refusal"]
    assert effect(game, game | {"players": ["Anne", *NAMES[1:4]]})["refusal"] is None
    assert sheet_of(corrected(game, [1, "second", 0, 2]))["played"] == 2


def test_a_change_of_rules_shows_the_totals_the_rounds_lost_and_the_winner():
    game = stored(tichu_round(1, 0, 2) + tichu_round(2, 1, 3), "tichu", 4)
    shown = effect(game, game | {"rules": {"target": "200"}})
    assert shown["totals"] == [{"name": "Bob & Di", "before": 200, "after": 0}]
    assert [note["en"] for note in shown["notes"]] == ["The last round would no longer count.", "Ann & Cy would win."]
    assert "no longer have won" in effect(game | {"rules": {"target": "200"}}, game)["notes"][0]["en"]


def test_rules_under_which_a_finished_round_cannot_be_right_are_refused():
    game = stored(taps(1, [0, 0, 0], [0, 0, 0]), rules={"kraken": "true"})
    assert "Round 1: The tricks won add up to 0" in effect(game, game | {"rules": {}})["refusal"]["en"]


def test_the_rules_in_force_are_named_in_both_languages():
    rules = {"preset": "advanced", "whale": "false", "scoring": "rascal", "bonus-on-miss": "true"}
    assert sheet([], rules=rules)["rules_name"] == {
        "en": "Advanced · no White Whale · Scoring: Rascal · 1 house rule",
        "ko": "상급자 · 흰고래 없음 · 점수 방식: 라스칼 · 하우스 룰 1개",
    }


def test_a_tie_break_round_says_so():
    tied = sheet(taps(1, [0, 0, 0], [1, 0, 0]), rules={"schedule": "1", "tie": "extra-round"})
    assert [round["tie_break"] for round in tied["rounds"]] == [False, True]
    level = tichu_round(1, 0, 1, ("points", 0, 50))
    assert [round["tie_break"] for round in sheet(level, "tichu", 4, {"target": "50"})["rounds"]] == [False, True]
    assert [round["tie_break"] for round in sheet(level, "tichu", 4)["rounds"]] == [False, False]


@pytest.mark.parametrize(
    ("rules", "bid", "extra", "claimed", "paid", "note"),
    [
        ({}, 2, ("B14", 0, 1), 20, 20, None),
        ({}, 1, ("B14", 0, 1), 20, 0, "Bid −10. Bonus +20 unpaid: bid missed."),
        ({"scoring": "rascal"}, 1, ("B14", 0, 1), 20, 10, "Bid +15. Bonus +20 cut to +10: bid missed."),
        ({"pirate-powers": "true"}, 1, ("stake", 0, 20), 20, -20, "Bid −10. Stake lost: −20."),
        ({"loot": "true"}, 2, ("loot-1", 0, 1), 20, 0, "Bid +40. Alliance +20 unpaid: Bob missed the bid."),
    ],
)
def test_a_row_adds_up(rules, bid, extra, claimed, paid, note):
    round = sheet(taps(1, [bid, 0, 0], [2, 1, 0], extra), rules=rules | {"schedule": "3"})["rounds"][0]
    bonus = round["bonuses"][0]
    assert (bonus["claimed"], bonus["paid"], bonus["note"] and bonus["note"]["en"]) == (claimed, paid, note)


@pytest.mark.parametrize("entered", [("loot-1", 0, 1), ("loot-0", 1, 1)])
def test_an_alliance_may_be_entered_for_either_ally(entered):
    assert sheet(taps(1, [1, 0, 0], [1, 0, 0], entered), rules={"loot": "true"})["totals"] == [40, 30, 10]


def test_an_alliance_needs_one_ally_to_have_won_a_trick():
    shown = sheet(taps(1, [1, 0, 0], [1, 0, 0], ("loot-2", 1, 1)), rules={"loot": "true"})
    assert "won no trick" in shown["blocked"]["en"]
