"""Advice in any position, in both games."""

import json
import random
import re
from dataclasses import replace

import numpy as np
import pytest

from skullking_tichu import skullking, tichu
from skullking_tichu.advice import advise_bid, advise_position, position_input, table_with_advisers
from skullking_tichu.advice.positions import choices_of
from skullking_tichu.core.table import Table
from skullking_tichu.engines.winning import win_chances
from skullking_tichu.players import built_in

LAST_TWO_TRICKS = """
setup: {hands: [G5 G6, G2 B3, skull-king escape, Y4 Y5], bids: [0, 0, 1, 0], won: [8, 0, 0, 0], turn: 0}
steps: [0 play G5, 1 play G2]
"""
DRAGON_TO_GIVE = """
setup: {hands: [dragon G2, G3 G4, G6 G7, G8 G9], turn: 0, played: [0, 1, 2, 3]}
steps: [0 play dragon, 1 pass, 2 pass, 3 pass]
"""
BOMB_OR_LOSE = """
setup: {hands: [GA GK, G3 G4 G6, G5 S5 B5 R5, G8 G9 SJ], turn: 0, played: [0, 1, 2, 3]}
steps: [0 play GK]
"""


@pytest.fixture
def ask(skt, tmp_path):
    def ask(game, case, *flags):
        body = "".join(f"    {line}\n" for line in case.strip().splitlines())
        (tmp_path / "position.yaml").write_text(f"format: 1\ngame: {game}\ncases:\n  - id: here\n{body}")
        return skt(game, "advise", "--position", tmp_path / "position.yaml", "--deals", 200, *flags)

    return ask


def moves(result):
    assert result.exit_code == 0, result.stderr
    return {move["move"]: move for move in json.loads(result.stdout)["moves"]}


def test_every_legal_move_is_valued_best_first(ask):
    found = moves(ask("skull-king", LAST_TWO_TRICKS, "--seat", 2, "--json"))
    values = [move["value"]["value"] for move in found.values()]
    assert set(found) == {"play skull-king", "play escape"} and values == sorted(values, reverse=True)
    assert all(move["value"]["low"] <= move["value"]["value"] <= move["value"]["high"] for move in found.values())


def test_a_setup_alone_is_a_position(ask):
    assert list(moves(ask("skull-king", "setup: {hands: [skull-king, G2, G3]}", "--seat", 0, "--json"))) == [
        "bid 1",
        "bid 0",
    ]


def test_tricks_already_won_decide_the_card(ask):
    """Last to a trick, with the Skull King and a low card: take it with a trick still to win, and else duck."""
    case = "setup: {hands: [G5 G6, G9 B3, Y4 Y5, G12 G1], bids: [0, 0, 0, 1], won: %s, turn: 0}\n"
    case += "steps: [0 play G5, 1 play G9, 2 play Y4]"
    best = [next(iter(moves(ask("skull-king", case % won, "--json")))) for won in ([1, 0, 0, 0], [0, 0, 0, 1])]
    assert best == ["play G12", "play G1"]


def test_the_dragons_gift_and_a_bomb_out_of_turn_are_decisions(ask):
    assert set(moves(ask("tichu", DRAGON_TO_GIVE, "--json"))) == {"give 1", "give 3"}
    assert set(moves(ask("tichu", BOMB_OR_LOSE, "--seat", 2, "--json"))) == {"wait", "play G5 S5 B5 R5"}


@pytest.mark.parametrize(
    ("game", "case", "flags", "cause"),
    [
        ("skull-king", LAST_TWO_TRICKS, ["--seat", 0], "nothing to decide"),
        ("skull-king", LAST_TWO_TRICKS, ["--seat", 9], "no seat 9"),
        ("skull-king", LAST_TWO_TRICKS, ["--hand", "G1"], "--hand does not go with"),
        ("skull-king", LAST_TWO_TRICKS, ["--totals", "1 2"], "4 totals"),
        ("skull-king", "setup: {hands: [G1, G2, G3]}", [], "--seat"),
        ("skull-king", "setup: {hands: [G1 G2, G3 G4, G5 G6], bids: [1, 1, 1], round: 9}", [], "7 tricks are over"),
        ("skull-king", "trick: G1 G2\nexpect: {winner: 1}", [], "one case"),
        ("skull-king", LAST_TWO_TRICKS.replace("1 play G2", "1 play B3"), [], "position.yaml:6"),
        ("tichu", DRAGON_TO_GIVE, ["--totals", "1000 0"], "already over"),
        ("tichu", "setup: {hands: [G2, G3, G4, G5, G6, G7], turn: 0}", [], "6 players"),
    ],
)
def test_what_cannot_be_advised_on_is_told_why(ask, game, case, flags, cause):
    result = ask(game, case, *flags)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize(("game", "round"), [(skullking.GAME, 6), (tichu.GAME, 1)])
def test_cards_that_the_seat_cannot_see_do_not_change_the_advice(game, round):
    table, player = Table(game, game.start(game.catalog.default, 4, round=round)), built_in(game.name)
    deck = game.deck(table.state)
    table.deal(game.cut(table.state, random.Random(1).sample(deck, len(deck))))
    compared = 0
    while (decision := table.pending()) and compared < 3:
        state, seat = table.state, decision.seat
        view = game.view(state, seat)
        if len(table.entries) > 12 and len(decision.choices) > 1:
            others = [other for other in range(4) if other != seat]
            cards = iter([card for other in others for card in state.hands[other]][::-1])
            hands = [hand if at == seat else tuple(next(cards) for _ in hand) for at, hand in enumerate(state.hands)]
            twin = replace(state, hands=tuple(hands))
            assert twin.hands != state.hands
            first, second = (
                advise_position(game.name, game.view(each, seat), choices_of(game, each, seat), deals=100)
                for each in (state, twin)
            )
            assert first == second
            compared += 1
        table.act(player(view, decision.choices))
    assert compared == 3


def test_far_behind_in_the_last_round_the_best_bid_changes(skt):
    """A zero bid, worth 100, is the likeliest way to close a gap of 90, though it is the worse bet in points."""
    words = ["skull-king", "advise", "--hand", "pirate B9 G3 G6 G8 Y2 Y7 P4 P9 escape", "--deals", 2000, "--json"]
    ahead, behind = (json.loads(skt(*words, "--totals", totals).stdout) for totals in ("200 150 0 0", "100 190 0 0"))
    assert ahead["best_bid"] != 0 == behind["best_bid"]
    assert max(bid["win"]["value"] for bid in behind["bids"]) == behind["bids"][0]["win"]["value"]


def test_the_chance_to_win_follows_the_rules_of_the_games_end():
    plan = table_with_advisers("skull-king", skullking.Rules(), 3, None)
    last = np.array([[20, 0, 0], [10, 0, 0], [0, 0, 0]])
    assert win_chances(plan, 10, (90, 100, 0), last, 0).tolist() == [1, 0.5, 0]
    assert win_chances(plan, 1, (0, 0, 0), last[2:], 0)[0] == pytest.approx(1 / 3, abs=0.01)
    plan = table_with_advisers("tichu", tichu.Rules(), 4, None)
    won, lost, level = win_chances(plan, 1, (950, 950), np.array([[55, 45], [45, 55], [50, 50]]), 0)
    assert (won, lost, level) == (1, 0, pytest.approx(0.5, abs=0.01))


def test_plain_flags_give_the_position_that_they_describe():
    seen = {"bids": "1 2 1 0", "won": "0 1 0 0", "table": "G5 kraken", "gone": "skull-king", "round": None}
    state = position_input.read_skull_king_turn(skullking.Rules(), hand="G3 G12 Y2", seat=1, **seen)
    view = skullking.view(state, 1)
    assert (view.round, view.order, view.hand_sizes, view.rules.kraken) == (4, (3, 0, 1, 2), (2, 3, 3, 2), True)
    assert list(map(str, skullking.legal_actions(state, 1))) == ["play G3", "play G12"]
    seen = {"table": "88", "by": 1, "sizes": "0 6 7", "wish": "9", "calls": "none none tichu none", "gone": "dragon"}
    state = position_input.read_tichu_turn(tichu.Rules(), hand="GA SA G9 S9 R4", **seen)
    view = tichu.view(state, 0)
    assert (view.turn, view.hand_sizes, view.out, view.calls[2]) == (0, (5, 0, 6, 7), (1,), tichu.Call.TICHU)
    assert list(map(str, tichu.legal_actions(state, 0))) == ["play G9 S9"]


@pytest.mark.parametrize(
    ("hand", "flags", "rows"),
    [("9 9 4", [], ["play 9"]), ("G9 S9 R4", [], ["play .9"]), ("G9 S9 R4", ["--all"], ["play .9", "play .9"])],
)
def test_plays_that_differ_only_in_suits_are_shown_once_and_as_typed(skt, hand, flags, rows):
    told = skt("tichu", "advise", "--hand", hand, "--table", 8, "--deals", 100, *flags).stdout
    shown = [line.strip().split("  ")[0] for line in told.splitlines() if line.startswith("  play")]
    assert re.fullmatch(";".join(rows), ";".join(shown))


def test_of_the_exchanges_only_the_likeliest_are_weighed(skt):
    hand = "dragon A A K K Q J 10 9 8 5 5 3 2"
    found = json.loads(skt("tichu", "advise", "--hand", hand, "--give", "--deals", 100, "--json").stdout)
    assert found["legal"] > 2000 > len(found["moves"]) > 5
    assert found["best"].startswith("exchange") and "dragon" not in found["best"].split()[1::2]


def test_an_adviser_says_that_it_was_trained_under_other_rules(skt):
    words = ["tichu", "advise", "--hand", "A 4", "--sizes", "2 2 2", "--deals", 100, "--json"]
    assert "trained under the default rules" in skt(*words, "--set", "double-victory=100").stderr
    assert "trained" not in skt(*words).stderr


def test_advice_on_a_bid_says_so_too(skt):
    rules = skullking.Rules(loot=True, alliance_with_loot=False)
    assert "alliance-with-loot=false" in advise_bid("G1", rules=rules, deals=100).caveat.en
    assert advise_bid("G1", rules=rules, deals=100, policy="heuristic").caveat is None
    flags = ["--hand", "loot", "--deals", 100, "--set", "alliance-with-loot=false"]
    assert "was not trained with" in skt("skull-king", "advise", *flags).stderr


def test_a_built_in_player_values_each_move():
    state = skullking.GAME.set_up(skullking.Rules(), {"hands": ["skull-king", "G1", "G2"]})
    zero, one = built_in("skull-king").evaluate(skullking.view(state, 0), skullking.legal_actions(state, 0), 2000)
    lost = 2 * 2 / 69  # either rival holds one of the two Mermaids
    bonus = 2 * (6 * 30 + 3 * 10 + 20) / 69  # or a pirate, or a 14
    assert (zero, one) == pytest.approx((-10 + 20 * lost, 20 - 30 * lost + bonus), abs=1)
