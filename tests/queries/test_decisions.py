"""The tables `moves` and `choices`, against exact answers, the specification and advice."""

import json
import random
import shutil
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from skullking_tichu import queries
from skullking_tichu.advice import advise_bid
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.table import Table
from skullking_tichu.core.transcript import Move
from skullking_tichu.players import built_in
from skullking_tichu.queries import query
from skullking_tichu.scenarios import write_game
from skullking_tichu.simulation import folder, load_run, simulate, simulating
from tests.reporting.test_command import LOG, sheet

pytestmark = pytest.mark.slow

STORED = Path(__file__).parents[1] / "release" / "stored"
TRIES = {"skull-king": ["bid", "lead", "play"], "tichu": ["grand", "tichu", "exchange", "wish", "lead", "play", "gift"]}
DECISION = ["game", "round", "decision_id"]
ADVANCED = {"loot": True, "kraken": True, "whale": True, "pirate-powers": True}


def kept(out, game, **settings):
    usual = {"policy": "heuristic", "seed": 1, "jobs": 1, "moves": True, "tries": TRIES[game]}
    return simulate(game, out=out, **usual | settings)


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    return {game: kept(tmp_path_factory.mktemp("run"), game, games=3) for game in TRIES}


@pytest.fixture(scope="module")
def one_card(tmp_path_factory):
    return kept(tmp_path_factory.mktemp("run"), "skull-king", rounds=4000, round=1, players=3)


def winner_of(cards):
    """From the guide's words, without the project's rules."""
    kinds = [card.rpartition("=")[2] for card in cards]
    for kind in ("mermaid" if "skull-king" in kinds else None, "skull-king", "pirate", "mermaid"):
        if kind in kinds:
            return kinds.index(kind)
    numbers = [card for card in cards if card[1].isdigit()]
    suit = "B" if any(card[0] == "B" for card in numbers) else numbers[0][0] if numbers else None
    return (
        cards.index(max((card for card in numbers if card[0] == suit), key=lambda card: int(card[1:]))) if suit else 0
    )


def test_the_moves_of_one_card_rounds_are_those_worked_out(one_card):
    moves = one_card.rows("moves")
    tricks = moves.card.to_numpy().reshape(-1, 3).tolist()
    assert moves.order.tolist() == [0, 1, 2] * 4000 and set(moves.trick) == {1}
    assert moves.won_trick.tolist() == [int(winner_of(cards) == order) for cards in tricks for order in range(3)]
    assert moves.taken_by[::3].tolist() == [cards[winner_of(cards)] for cards in tricks]
    assert moves.on_table.tolist() == [" ".join(cards[:order]) for cards in tricks for order in range(3)]
    # Two of the other 69 cards are Mermaids, and the trick has two more cards.
    [taken] = query(one_card, "taken_by == 'mermaid'", where="card == 'skull-king'", table="moves").groups
    chance = 1 - 67 / 69 * 66 / 68
    assert taken.estimate.value == pytest.approx(chance, abs=3 * (chance / taken.estimate.n) ** 0.5)


def test_the_choices_of_one_card_rounds_are_those_worked_out(one_card):
    """Without the Tigress nobody has a choice of play, so a bid changes nothing but its own score."""
    moves, choices = one_card.rows("moves"), one_card.rows("choices")
    bids = choices[(choices.decision == "bid") & ~choices.game.isin(moves.game[moves.tigress == 1])]
    won = moves.set_index(["game", "seat"]).won_trick.loc[list(zip(bids.game, bids.seat, strict=True))].to_numpy()
    assert bids.bid.tolist() == [0, 1] * (len(bids) // 2) and (bids.made == (bids.bid == won)).all()
    assert (bids.bid_points == np.array([[10, -10], [-10, 20]])[bids.bid, won]).all()
    assert set(choices[choices.decision != "bid"].card) == {"tigress=pirate", "tigress=escape"}

    deck = [f"{suit}{number}" for suit in "GPYB" for number in range(1, 15)]
    deck += [*["escape", "pirate"] * 5, "skull-king", "mermaid", "mermaid"]
    plain = [place for place, card in enumerate(deck) if card[0] in "GPY"]
    others = list(permutations(range(len(deck)), 2))
    wins = [winner_of([deck[led], deck[b], deck[c]]) == 0 for led in plain[:14] for b, c in others if led not in (b, c)]
    found = bids[(bids.position == 0) & (bids.bid == 1) & bids.hand.str[0].isin(list("GPY"))].made
    assert found.mean() == pytest.approx(np.mean(wins), abs=3 * found.sem())


@pytest.mark.parametrize("game", TRIES)
def test_each_decision_has_the_players_own_choice_once_with_the_real_outcome(runs, game):
    choices, rounds = runs[game].rows("choices"), runs[game].rows()
    decisions = choices.groupby(DECISION)
    assert set(choices.decision) == set(TRIES[game]) and set(decisions.chosen.sum()) == {1}
    assert (decisions.size() == decisions.options.first()).all()
    own = choices[choices.chosen == 1].merge(rounds, on=["game", "round", "seat"], suffixes=("", "_real"))
    assert (own.score == own.score_real).all() and (own.lead == own.lead_real).all() and not own.gain.any()
    points = "margin" if game == "tichu" else "score"
    assert set((choices[points] - choices.gain).groupby([choices[name] for name in DECISION]).nunique()) == {1}
    assert runs[game].tally == simulate(game, games=3, policy="heuristic", seed=1, jobs=1).tally
    if game == "skull-king":
        last = own["round"] == 10
        assert (own.won_game == own.won_game_real)[last].all() and own.won_game[~last].isna().all()


def test_an_exchange_tries_each_card_once_for_each_receiver(runs):
    given = runs["tichu"].rows("choices").query("decision == 'exchange'")
    for _, rows in given.groupby(DECISION):
        assert sorted(rows.cards) == sorted(rows.hand.iloc[0].split())
    assert not any(row.cards in row.exchanged_hand.split() for row in given.itertuples())
    assert given.groupby("to").size().nunique() == 1


def score_after(transcript, entries, move, policy):
    """Play a round on the specification, with one move in place of the one after these entries."""
    game, player = transcript.game, built_in(transcript.game.name, policy)
    *_, (_, _, step) = replace(transcript, entries=(*entries, move)).replay()
    table = Table(game, step.state)
    while decision := table.pending():
        table.act(player(game.view(table.state, decision.seat), decision.choices, random.Random(0)))
    return game.facts["scores"].of(table.state)


@pytest.mark.parametrize("policy", ["heuristic", "learned"])
@pytest.mark.parametrize("game", TRIES)
def test_a_choice_ends_as_it_does_on_the_specification(tmp_path, game, policy):
    tries = ["bid", "lead", "play"] if game == "skull-king" else ["lead", "wish"]
    run = kept(tmp_path, game, games=1, policy=policy, tries=tries)
    transcript, moves, others = run.transcript(0), run.rows("moves"), run.rows("choices").query("chosen == 0")
    if game == "tichu":  # plays without the Phoenix are spelt by their cards alone
        others = others[~others.cards.str.contains("phoenix") & (others.kind != "straight")]
    made = [
        (state.round, place, entry)
        for place, (state, entry, _) in enumerate(transcript.replay())
        if isinstance(entry, Move)
    ]
    for row in others.groupby("decision").sample(6, random_state=1).itertuples():
        own = [(at, entry.words) for round, at, entry in made if round == row.round and entry.seat == row.seat]
        if row.decision == "bid":
            place, words = own[0][0], f"bid {row.bid}"
        else:
            plays = moves[(moves["round"] == row.round) & (moves.seat == row.seat) & (moves.trick > 0)]
            plays = plays[~plays.kind.isin(["pass", ""])]
            place = [at for at, words in own if words.startswith("play")][plays.held.tolist().index(row.held)]
            words = (
                f"play {row.card}"
                if game == "skull-king"
                else f"play {row.cards}" + f" wish {row.wish}" * (row.wish > 0)
            )
            for rank, name in zip(range(11, 15), "JQKA", strict=True):
                words = words.replace(f"wish {rank}", f"wish {name}")
        scores = score_after(transcript, transcript.entries[:place], Move(row.seat, words), policy)
        assert row.score == scores[row.seat if game == "skull-king" else row.team], (row.round, words)


def test_choices_agree_with_advice(tmp_path):
    run = kept(tmp_path, "skull-king", rounds=12_000, round=3, moves=False, tries="bid")
    found = query(run, "score", where="position == 0 and skull_king", by="bid", table="choices").groups
    advice = advise_bid("skull-king", partial=True, round=3, policy="heuristic", deals=4000, seed=1)
    for group, advised in zip(found, advice.bids, strict=True):
        assert group.estimate.low < advised.score.high and advised.score.low < group.estimate.high
    assert max(found, key=lambda group: group.estimate.value).by["bid"] == advice.best_bid


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("skull-king", {"rules": ADVANCED, "players": 5}),
        ("skull-king", {"players": 2, "rules": {"ghost": "2024", "scoring": "cannonball"}}),
        ("tichu", {}),
        ("tichu", {"policy": "random", "games": None, "rounds": 30}),
    ],
)
def test_a_saved_game_gives_the_moves_of_its_run(tmp_path, game, settings):
    run = kept(tmp_path / "run", game, **{"games": 2} | settings)
    for index in range(run.games):
        (tmp_path / f"{index:02}.yaml").write_text(write_game(run.transcript(index), "game", ""), encoding="utf-8")
    saved, own = queries.rows(sorted(tmp_path.glob("*.yaml")), table="moves"), run.rows("moves")
    skipped = ["player", "won_game"]
    pd.testing.assert_frame_equal(saved.drop(columns=skipped), own.drop(columns=skipped), check_dtype=False)


@pytest.mark.parametrize(
    "settings", [{"players": 3}, {"players": 6}, {"players": 7, "rules": {"grand-seigneur": True}}]
)
def test_other_tichu_tables_keep_moves_but_try_nothing(tmp_path, settings):
    moves = kept(tmp_path / "moves", "tichu", rounds=1, tries=(), **settings).rows("moves")
    assert moves.trick.max() == moves.tricks.max() and moves.decision.isin(["lead"]).sum() == moves.tricks.max()
    with pytest.raises(SktError, match="four players"):
        kept(tmp_path / "tries", "tichu", rounds=1, **settings)


def test_a_log_has_moves_and_a_sheet_has_none(tmp_path):
    (log := tmp_path / "game.tch").write_text(LOG, encoding="utf-8")
    moves = queries.rows(log, table="moves")
    assert moves.decision[:12].tolist() == ["exchange"] * 12 and moves.to[:3].tolist() == [
        "next",
        "partner",
        "previous",
    ]
    assert set(moves.player) == {"ann", "bob", "cy", "di"} and moves.trick.max() == moves.tricks[0]
    for source, table, cause in ((sheet(tmp_path), "moves", "has no moves"), (log, "choices", "simulate --try")):
        with pytest.raises(SktError, match=cause):
            query(source, "score", table=table)


@pytest.mark.parametrize("format", ["csv", "parquet"])
@pytest.mark.parametrize("game", TRIES)
def test_the_tables_are_the_same_after_a_stop_and_with_more_jobs(runs, tmp_path, monkeypatch, game, format):
    def stopping(self, progress):
        if progress.played > 1:  # this game's rows are written, and lie past the mark
            raise KeyboardInterrupt
        return record(self, progress)

    record = folder.RunFolder.record
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(folder, "_SECONDS_BETWEEN_SAVES", 0)
        patched.setattr(folder.RunFolder, "record", stopping)
        kept(tmp_path, game, games=3, rows=format)
    with pytest.raises(SktError, match=r"other settings.*tries"):
        simulate(game, out=tmp_path, resume=True, tries="lead")
    simulate(game, out=tmp_path, resume=True, jobs=2)
    for table in ("rounds", "moves", "choices"):
        pd.testing.assert_frame_equal(load_run(tmp_path).rows(table), runs[game].rows(table))


@pytest.mark.parametrize(
    ("measure", "where", "by", "basis", "words"),
    [
        ("gain", "decision == 'bid' and bid == 0", "round", "effect", "what the choice causes"),
        ("made", "decision == 'bid' and 'B14' in hand", "bid", "effect", "decisions that offered both"),
        ("score", "decision == 'lead'", "bid, kind", "effect", "decisions that offered both"),
        ("made", "decision == 'bid' and chosen", "bid", "association", "Leave `chosen` out"),
        ("gain", "decision == 'lead' and won_trick", "kind", "association", "what happened after it: won_trick"),
        ("gain", "bid == 0", (), "effect", "mix kinds of decision: bid, lead, play"),
    ],
)
def test_a_query_says_whether_it_shows_a_cause(runs, measure, where, by, basis, words):
    result = query(runs["skull-king"], measure, where=where, by=by, table="choices")
    assert result.basis == basis and words in " ".join(note.en for note in result.notes)


def test_rounds_and_moves_show_only_what_goes_together(runs):
    for table, where in (("rounds", "bid == 0"), ("moves", "kind == 'pirate'")):
        result = query(runs["skull-king"], "made", where=where, table=table)
        assert result.basis == "association" and "--try" in result.notes[0].en


def test_groups_of_choices_are_compared_at_the_decisions_that_have_both(runs):
    where = "decision == 'lead' and kind in ('pirate', 'plain')"
    _, plain = query(runs["skull-king"], "score", where=where, by="kind", table="choices").groups
    means = (
        queries.rows(runs["skull-king"], where=where, table="choices").pivot_table("score", DECISION, "kind").dropna()
    )
    assert (plain.difference.value, plain.difference.n) == (
        pytest.approx((means.plain - means.pirate).mean()),
        len(means),
    )


def test_the_commands_keep_ask_and_export(skt, tmp_path):
    flags = ["--rounds", 40, "--round", 3, "--policy", "heuristic", "--seed", 1, "--jobs", 1, "--out", tmp_path / "run"]
    assert skt("skull-king", "simulate", *flags, "--try", "bid").exit_code == 0
    asked = ("--measure", "gain", "--by", "bid", "--json")
    answer = json.loads(
        skt("query", tmp_path / "run", "--table", "choices", *asked, "--rows", tmp_path / "x.csv").stdout
    )
    assert [group["estimate"]["n"] for group in answer["groups"]] == [160] * 4 and answer["paired"]
    for source in (tmp_path / "x.csv", tmp_path / "run" / "choices.csv"):
        assert json.loads(skt("query", source, *asked).stdout)["groups"] == answer["groups"]
    assert "--rows csv --moves" in skt("query", tmp_path / "run", "--table", "moves").stderr
    assert "bid, lead, play" in skt("skull-king", "simulate", *flags, "--try", "wish").stderr
    assert "--try needs the run's folder" in skt("skull-king", "simulate", "--games", 1, "--try", "bid").stderr
    assert skt("skull-king", "simulate", *flags, "--overwrite").exit_code == 0
    assert not (tmp_path / "run" / "choices.csv").exists()


def test_rows_lost_from_a_table_are_noticed(tmp_path):
    file = shutil.copytree(STORED / "skull-king-choices", tmp_path / "run") / "choices.csv"
    file.write_text("".join(file.read_text().splitlines(keepends=True)[:-1]))
    with pytest.raises(SktError, match=r"choices\.csv: .* and it wrote"):
        query(file, "gain")


def test_a_run_says_before_it_starts_that_it_will_be_very_large(skt, tmp_path, monkeypatch):
    def stop(*_):
        raise SktError("not played")

    monkeypatch.setattr(simulating, "finish", stop)
    for games, told in ((10_000, True), (100, False)):
        flags = ["--games", games, "--try", "exchange", "--out", tmp_path / str(games)]
        assert ("very large: about 17 million rows" in skt("tichu", "simulate", *flags).stderr) == told
