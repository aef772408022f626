"""The `learned` player and its weights."""

from pathlib import Path

import numpy as np
import pytest

from skullking_tichu.core.errors import SktError
from skullking_tichu.engines.networks import read_network
from skullking_tichu.engines.skullking.engine import ENGINE
from skullking_tichu.engines.skullking.players import session_for
from skullking_tichu.kernel import network
from skullking_tichu.kernel.rows import SkullKingColumn as Column
from skullking_tichu.kernel.skullking.players import features, learned
from skullking_tichu.skullking import GAME
from tests.kernel_skullking.tables import plan_of


def test_the_weights_are_small_and_belong_to_these_features():
    assert learned.WEIGHTS_FILE.stat().st_size < 1_500_000
    assert features.SEEN.used <= network.SEEN_ROWS and features.MOVE.used <= network.MOVE_ROWS
    with pytest.raises(SktError, match="another version"):
        read_network(learned.WEIGHTS_FILE, features.VERSION + 1)


DAMAGE = {
    "missing": None,
    "empty": lambda whole: b"",
    "cut short": lambda whole: whole[:-1000],
    "one byte changed": lambda whole: whole[:5000] + bytes([whole[5000] ^ 1]) + whole[5001:],
    "zeros in the middle": lambda whole: whole[:400] + bytes(4096) + whole[4496:],
    "text in its place": lambda whole: b"version 1\noid sha256:0\n",
}


@pytest.mark.parametrize("name", DAMAGE)
def test_damaged_weights_are_named_and_stop_only_learned(name, tmp_path, monkeypatch):
    path = tmp_path / "learned.npz"
    if DAMAGE[name]:
        path.write_bytes(DAMAGE[name](learned.WEIGHTS_FILE.read_bytes()))
    monkeypatch.setattr(learned, "WEIGHTS_FILE", path)
    with pytest.raises(SktError, match=r"learned\.npz: .* Install"):
        ENGINE.play(plan_of(4, "learned"), 0, 1)
    assert len(ENGINE.play(plan_of(4, "heuristic"), 0, 1)) == 40


OTHER_RULES = [{"pirate_powers": True}, {"scoring": "rascal"}, {"scoring": "cannonball"}, {"bonus_on_miss": True}]
TABLES = [(players, {"preset": preset}) for players in range(2, 9) for preset in ("guide", "advanced")]
TABLES += [
    (2, {"preset": "2021"}),
    (2, {"preset": "2024"}),
    (4, {"preset": "2013"}),
    *((4, each) for each in OTHER_RULES),
]


@pytest.mark.parametrize(("players", "options"), TABLES, ids=str)
def test_it_leads_heuristic_at_every_table(players, options):
    plan = plan_of(players, ["learned", *["heuristic"] * (players - 1)], **options)
    assert ENGINE.refusal(plan, "learned") is None
    gain = lead_of_seat_zero(plan) - lead_of_seat_zero(plan_of(players, "heuristic", **options))
    assert gain.mean() > 2 * gain.std() / len(gain) ** 0.5


def test_two_players_often_bid_half_of_ten_tricks():
    assert (ENGINE.play(plan_of(2, "learned", round=10), 0, 200)[:, Column.BID] >= 5).mean() > 0.3


def test_it_wins_nearly_half_its_games_among_three_heuristic():
    rows = ENGINE.play(plan_of(4, ["learned", *["heuristic"] * 3]), 0, 2000)
    totals = rows[:, Column.SCORE].reshape(2000, 10, 4).sum(axis=1)
    assert (totals[:, 0] > totals[:, 1:].max(axis=1)).mean() > 0.45


def last_rounds(totals, count=1500):
    """The rows of round 10 after these totals, by deal and seat."""
    session, rounds = session_for(plan_of(4, "learned", round=10)), []
    for deal in range(count):
        session.run.totals[:4] = totals
        rounds.append(session.play(deal, 1))
    return np.array(rounds)


def test_it_gambles_on_a_zero_bid_when_nothing_less_can_win():
    behind, ahead = (last_rounds([own, 300, 200, 200])[:, 0, Column.BID] for own in (210, 390))
    assert (behind == 0).mean() > 1.5 * (ahead == 0).mean()


def test_the_others_spoil_the_bid_of_a_leader():
    leading, last = (last_rounds([own, 300, 300, 300])[:, 0] for own in (350, 0))
    same_bid = leading[:, Column.BID] == last[:, Column.BID]
    made_leading, made_last = (rows[same_bid, Column.BID] == rows[same_bid, Column.WON] for rows in (leading, last))
    assert made_leading.mean() < made_last.mean() - 0.03


def lead_of_seat_zero(plan, games=400):
    rows, totals = ENGINE.play(plan, 0, games), np.zeros((games, plan.players))
    np.add.at(totals, (rows[:, Column.GAME], rows[:, Column.SEAT]), rows[:, Column.SCORE])
    return totals[:, 0] - totals[:, 1:].mean(axis=1)


def test_it_is_refused_where_hands_are_larger_than_any_that_it_trained_on():
    assert "up to 10 cards" in ENGINE.refusal(plan_of(3, schedule="5,11"), "learned").en
    assert ENGINE.refusal(plan_of(3, schedule="5,11"), "heuristic") is None
    assert ENGINE.refusal(plan_of(7, schedule="5,11"), "learned") is None, "seven are dealt ten cards at most"


def test_it_names_just_the_options_that_training_never_met(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools")
    from training.skull_king import tables

    trained = [rules for rules, _ in tables()]
    for option in (each for each in GAME.catalog.options if "expansion" not in (each.name, each.needs)):
        field = option.name.replace("-", "_")
        for choice in option.choices if field != "schedule" else ():
            plan = plan_of(4, "learned", "guide" if field == "box" else "advanced", **{option.name: choice.word})
            met = getattr(plan.rules, field) in {getattr(rules, field) for rules in trained}
            caveat = ENGINE.caveat(plan)
            assert caveat is None if met else f"{option.name}={choice.word}" in caveat.en
    assert ENGINE.caveat(plan_of(4, "learned", alliance_with_loot=False)) is None, "without Loot it changes nothing"
    assert ENGINE.caveat(plan_of(4, "heuristic", "advanced", alliance_with_loot=False)) is None
