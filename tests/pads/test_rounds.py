"""Score pads, through the entry that the page uses."""

import json
import random

import pytest

from skullking_tichu import skullking
from skullking_tichu.skullking import GAME, Kind
from skullking_tichu.skullking.cards import CON, LOCKER
from tests.pads.games import exported, sheet, sheet_of, stored, taps


def taps_for(state):
    """What a host would tap after watching this round."""
    extras = []
    for seat in range(state.players):
        taken = []
        for trick in (trick for trick in state.tricks if trick.winner == seat):
            taken += [card.name for card in trick.cards if card.name[1:] == "14"]
            taken += [f"G{card.name[1:]}" for card in trick.cards if card.name[1:] in ("7x", "8x")]
            for_con = 30 * (CON in trick.cards and trick.winning_card.kind in (Kind.SKULL_KING, Kind.MERMAID))
            taken += [f"con-{trick.winning_card}"] * bool(for_con)
            taken += [f"loot-{looter}" for looter, _ in trick.alliances if looter != state.ghost]
            captive, each = {
                Kind.SKULL_KING: ("pirate", 30),
                Kind.PIRATE: ("mermaid", 20),
                Kind.MERMAID: ("skull-king", state.rules.mermaid_bonus),
            }.get(trick.winning_card.kind, ("", 1))
            taken += [captive] * ((trick.outcome.capture_points - for_con) // each)
        sunk = sum(trick.outcome.locker_points // 20 for trick in state.tricks if (seat, LOCKER) in trick.plays)
        taken += ["locker"] * sunk
        extras += [(field, seat, taken.count(field)) for field in set(taken)]
        extras += [("harry", seat, state.powers.bid_changes[seat]), ("stake", seat, state.powers.stakes[seat])]
        extras += [("cannonball", seat, int(state.cannonballs[seat]))]
    bids = [bid - change for bid, change in zip(state.bids, state.powers.bid_changes, strict=True)]
    return taps(state.round, bids, state.won[: state.players], *extras)


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (8, {}),
        (2, {"preset": "2021", "loot": "true"}),
        (4, {"preset": "2013"}),
        (5, {"preset": "2018", "mermaids": "true"}),
        (8, {"preset": "2024", "schedule": "whirlpool"}),
        (3, {"preset": "advanced", "pirate-powers": "true", "scoring": "cannonball"}),
        (6, {"preset": "advanced", "scoring": "rascal", "schedule": "3,7,7,9"}),
        (4, {"preset": "advanced", "pirate-powers": "true", "bonus-on-miss": "true"}),
        (9, {"preset": "advanced", "expansion": "true", "pirate-powers": "true"}),
        (4, {"expansion": "true", "scoring": "rascal", "expansion-one-off": "half", "schedule": "20,22,9"}),
        (5, {"preset": "advanced", "expansion": "true", "locker-on-miss": "true", "schedule": "18,18,18"}),
    ],
)
def test_a_played_game_scores_as_in_the_specification_and_its_export_passes(players, rules, tmp_path, skt):
    chance, steps = random.Random(players), []
    state = skullking.start(skullking.read_rules(rules), players)
    while not state.game_over:
        state = GAME.deal(state, GAME.cut(state, chance.sample(GAME.deck(state), len(GAME.deck(state))))).state
        while seats := GAME.to_act(state):
            # Low bids are made often enough for bonuses to be paid.
            choices = GAME.legal_actions(state, seats[0])[: 3 if None in state.bids else None]
            state = GAME.apply(state, seats[0], chance.choice(choices)).state
        steps += taps_for(state)
        shown = sheet(steps, players=players, rules=rules)
        assert shown["totals"] == list(state.totals)
        assert shown["rounds"][state.round - 1]["opener"] == state.opener
    assert shown["winners"] == list(state.winners)

    export = exported([stored(steps, players=players, rules=rules)], tmp_path)
    checked = skt("check", export)
    assert checked.exit_code == 0, checked.output


@pytest.mark.parametrize(
    ("bids", "won", "extras", "reason"),
    [
        ([4, 0, 0], [], [], "A bid runs from 0"),
        ([3, 0, 0], [3, 0, 0], [("harry", 0, 1)], "A bid runs from 0"),
        ([1, 1, 1], [2, 2], [], "add up to 4, but the round has 3"),
        ([1, 1, 1], [1, 1, 0], [], "add up to 2, but the round has 3"),
        ([1, 1, 1], [3, 0, 0], [("G14", 1, 1)], "Bob won no trick"),
        ([1, 1, 1], [3, 0, 0], [("stake", 1, 10)], "Bob won no trick"),
        ([1, 1, 1], [1, 1, 1], [("pirate", 0, 1), ("mermaid", 0, 1)], "Ann needs 2 tricks"),
        ([1, 1, 1], [1, 1, 1], [("pirate", 0, 2), ("G14", 0, 1)], "Ann needs 2 tricks"),
        ([1, 1, 1], [3, 0, 0], [("pirate", 0, 3)], "2 × Skull King"),
        ([1, 1, 1], [1, 1, 1], [("pirate", 0, 1), ("skull-king", 1, 1)], "2 × Skull King"),
        ([1, 1, 1], [1, 1, 1], [("mermaid", 0, 2), ("skull-king", 1, 1)], "3 × Mermaid"),
        ([1, 1, 1], [1, 1, 1], [("B14", 0, 1), ("B14", 1, 1)], "2 × black 14"),
        ([1, 1, 1], [1, 1, 1], [("stake", 0, 10), ("stake", 1, 20)], "Only one player can have used Rascal"),
    ],
)
def test_entries_that_cannot_be_right_do_not_count(bids, won, extras, reason):
    shown = sheet(taps(1, bids, won, *extras), rules={"schedule": "3", "pirate-powers": "true"})
    assert reason in shown["rounds"][0]["problem"]["reason"]["en"]
    assert (shown["played"], shown["totals"], shown["winners"]) == (0, [0, 0, 0], [])


def test_a_round_is_previewed_before_it_is_closed():
    (round,) = sheet(taps(1, [1, 0, 1], [1], ("B14", 0, 1))[:-1])["rounds"]
    assert (round["scores"], round["totals"], round["problem"]) == ([40, None, None], [0, 0, 0], None)
    assert round["bidding"]["en"] == "Overbid by 1"
    assert {each["card"]: each["left"] for each in round["captures"]}["B14"] == 0


@pytest.mark.parametrize(
    ("won", "rules", "note"),
    [
        ([1, 1, 0], {"kraken": "true"}, "1 trick destroyed"),
        ([1, 0], {"preset": "2021"}, "2 tricks to Graybeard"),
    ],
)
def test_tricks_that_no_player_won_are_pointed_out(won, rules, note):
    shown = sheet(taps(1, won, won), players=len(won), rules=rules | {"schedule": "3"})
    assert shown["played"] == 1
    assert note in shown["rounds"][0]["unclaimed"]["en"]


def test_a_tie_is_shared_or_played_off():
    steps = taps(1, [1, 0, 0], [0, 1, 0]) + taps(2, [1, 0, 1], [1, 0, 0]) + taps(3, [1, 0, 0], [0, 0, 1])
    tied = taps(1, [0, 0, 0], [1, 0, 0])
    assert sheet(steps, rules={"schedule": "1,1,1"})["places"] == [2, 1, 3]
    assert sheet(tied, rules={"schedule": "1"})["winners"] == [1, 2]
    played_off = sheet(tied, rules={"schedule": "1", "tie": "extra-round"})
    assert (played_off["winners"], len(played_off["rounds"])) == ([], 2)


def test_the_deal_passes_on_from_whoever_was_chosen():
    rounds = sheet(taps(1, [0, 0, 0], [1, 0, 0], ("dealer", 0, 1)))["rounds"]
    assert [(round["dealer"], round["opener"]) for round in rounds] == [(1, 2), (2, 0)]


def test_entries_that_changed_rules_have_no_place_for_are_left_out():
    steps = taps(1, [1, 0, 0], [1, 0, 0], ("G14", 0, 1), ("cannonball", 0, 1), ("loot-1", 0, 1), ("harry", 0, -1))
    assert sheet(steps, rules={"preset": "2013"})["totals"] == [20, 10, 10]


def tichu(*cells, rules=None):
    return sheet([[1, *cell] for cell in cells], "tichu", 4, rules)


def test_a_tichu_round_asks_for_what_it_lacks():
    cells = [("first", 0, 1), ("second", 0, 0), ("points", 0, 65)]
    assert [tichu(*cells[:count])["rounds"][0]["needs"] for count in range(4)] == ["first", "second", "points", None]
    assert tichu(*cells, ("call", 0, 1), ("done", 0, 1))["totals"] == [-35, 35]


def test_a_double_victory_sets_card_points_aside_and_may_end_the_game():
    cells = [("points", 0, 65), ("call", 1, 2), ("first", 0, 1), ("second", 0, 3), ("done", 0, 1)]
    shown = tichu(*cells, rules={"target": "300", "double-victory": "100"})
    assert (shown["totals"], shown["winners"], shown["names"]) == ([0, 300], [1], ["Ann & Cy", "Bob & Di"])


def test_a_call_that_the_table_forbids_is_caught_at_once():
    calls = [("call", 0, 1), ("call", 2, 1)]
    assert tichu(*calls)["rounds"][0]["problem"] is None
    assert tichu(*calls, rules={"both-partners-call": "no"})["rounds"][0]["problem"]


@pytest.mark.parametrize("rules", [{}, {"target": "300", "double-victory": "100", "exact-target-wins": "no"}])
def test_any_tichu_game_passes_as_exported(rules, tmp_path, skt):
    chance, games = random.Random(1), []
    for number in range(8):
        steps = []
        for round in range(1, 13):
            first, second = chance.sample(range(4), 2)
            cells = [("first", 0, first), ("second", 0, second), ("points", 0, chance.randrange(-25, 130, 5))]
            cells += [("call", seat, chance.choice([None, None, None, 1, 2])) for seat in range(4)]
            steps += [[round, *cell] for cell in (*cells, ("done", 0, 1))]
        games.append(stored(steps, "tichu", 4, rules) | {"id": str(number)})
    export = exported(games, tmp_path)
    checked = skt("check", export)
    assert checked.exit_code == 0, checked.output
    read = json.loads(skt("standings", export, "--json").stdout)["games"]
    shown = [sheet_of(game) for game in games]
    assert [(game["totals"], game["winners"]) for game in read] == [(game["totals"], game["winners"]) for game in shown]
