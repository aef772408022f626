import json
from dataclasses import replace

import pytest

from skullking_tichu import skullking, tichu
from skullking_tichu.advice import Reviewer, judge_move, review
from skullking_tichu.core.game import Deal
from skullking_tichu.core.transcript import Move, Transcript
from skullking_tichu.players import built_in
from skullking_tichu.scenarios import save_game
from skullking_tichu.simulation import simulate

SHORT_GAME = {"schedule": "3,4,5"}


def overbids(view, actions, rng):
    """Plays well, but in round 2 bids every trick."""
    if view.phase is skullking.Phase.BIDDING and view.round == 2:
        return skullking.Bid(view.cards)
    return built_in("skull-king")(view, actions, rng)


def calls_grand(view, actions, rng):
    return tichu.Grand() if tichu.Grand() in actions else built_in("tichu")(view, actions, rng)


@pytest.fixture(scope="module")
def overbid_game():
    table = ["heuristic", overbids, "heuristic"]
    played = simulate("skull-king", games=1, policy=table, rules=SHORT_GAME, seed=1, jobs=1).transcript(0)
    return replace(played, names=("Ann", "<b>Bob</b>", "::error::Cy"))


def test_a_planted_overbid_is_the_worst_mistake(overbid_game):
    worst = review(overbid_game).mistakes[0]
    assert (worst.round, worst.seat, worst.played) == (2, 1, "bid 4")
    assert worst.estimate.low > 10


def test_a_planted_grand_tichu_is_a_mistake_and_not_bad_luck():
    games = [
        simulate("tichu", rounds=1, policy=[first, *["heuristic"] * 3], seed=1, jobs=1).transcript(0)
        for first in (calls_grand, "heuristic")
    ]
    assert not {"dragon", "phoenix", "GA", "SA", "BA", "RA"} & set(games[0].entries[0].hands[0][:8])
    planted, sound = map(review, games)
    assert "grand" in [mistake.played for mistake in planted.mistakes_of(0)[:2]]
    assert [player.luck for player in planted.players] == [player.luck for player in sound.players]


def test_a_bomb_held_back_at_every_chance_is_one_decision():
    """Seat 3 looks on with four Aces, while a Grand Tichu wins a trick with all but one of its cards."""
    straight = ["mahjong", "S2", *(f"G{rank}" for rank in (*range(3, 11), *"JQK"))]
    caller = [*straight, "dog"]
    bomber = ["GA", "BA", *(suit + rank for rank in "AKQJ98" for suit in "SR")]
    rest = [card for card in tichu.cards.DECK if card not in caller + bomber]
    hands = caller, rest[:14], rest[14:], bomber
    gifts = [[hands[(seat + step) % 4][-step] for step in (1, 2, 3)] for seat in range(4)]
    entries = [Deal(tuple((*hand[:-3], *given) for hand, given in zip(hands, gifts, strict=True)))]
    entries += [Move(seat, "no-grand" if seat else "grand") for seat in range(4)]
    entries += [Move(seat, f"exchange {' '.join(given)}") for seat, given in enumerate(gifts)]
    entries += [Move(0, f"play {' '.join(straight)}"), *(Move(seat, "pass") for seat in (1, 2, 3)), Move(0, "collect")]
    reviewer = Reviewer(Transcript(tichu.GAME, tichu.Rules(), 4, tuple(entries)), seats=[3], policy="heuristic")
    (chance,) = [each for each in reviewer.decisions if "play GA SA BA RA" in map(str, each.choices)]
    assert (chance.played, entries[chance.entry]) == (None, Move(0, "collect"))
    found = reviewer.summary(reviewer)
    (mistake,) = [each for each in found.mistakes if each.best == "play GA SA BA RA"]
    assert mistake.why.en.startswith("Did not bomb, but it was better to bomb with A A A A: then the caller is stopped")
    assert mistake.win_cost.low > 0
    assert (found.unfinished_round, [player.decisions > 0 for player in found.players]) == (1, [0, 0, 0, 1])


@pytest.mark.parametrize(
    ("first", "second", "charged"),
    [
        ("G3 S4 B5 R6 G7", "G3 S4 B5 R6 S7", 1),
        ("G9 S9 B9 R9", "G2 S2 B2 R2", 1),
        ("G3 S3", "G4 S4", 2),
        ("GK", "GK", 2),
    ],
)
def test_sitting_on_a_combination_or_a_bomb_is_charged_once(overbid_game, first, second, charged):
    """Two mistakes of one seat in one round are given these better plays."""
    reviewer = Reviewer(overbid_game, seats=[1])
    verdict = next(each for each in reviewer if each.mistake)
    plays = [combination_led(cards) for cards in (first, second)]
    found = reviewer.summary(replace(verdict, mistake=replace(verdict.mistake, best_action=play)) for play in plays)
    assert (len(found.mistakes), found.players[1].lost) == (charged, charged * verdict.mistake.cost)


@pytest.mark.parametrize(("second", "charged"), [("GK", 1), ("GQ", 2)])
def test_passing_twice_on_the_same_card_is_charged_once_though_the_hand_has_changed(overbid_game, second, charged):
    reviewer = Reviewer(overbid_game, seats=[1])
    verdict = next(each for each in reviewer if each.mistake)

    def passed(hand, better):
        decision = replace(verdict.decision, played=tichu.Pass(), view=replace(verdict.decision.view, hand=hand))
        return replace(
            verdict, mistake=replace(verdict.mistake, decision=decision, best_action=combination_led(better))
        )

    found = reviewer.summary([passed(("G2", "GQ", "GK"), "GK"), passed(("GQ", "GK"), second)])
    assert len(found.mistakes) == charged


def combination_led(cards):
    state = tichu.GAME.set_up(tichu.Rules(), {"hands": [cards, "GA", "SA", "BA"], "turn": 0, "played": [0]})
    return max(tichu.legal_actions(state, 0), key=lambda play: len(play.cards))


def test_random_play_loses_far_more_than_sound_play():
    table = ["random", "learned", "random", "learned"]
    found = review(simulate("skull-king", games=1, policy=table, rules=SHORT_GAME, seed=2).transcript(0))
    lost = [player.lost for player in found.players]
    assert min(lost[::2]) > 2 * max(lost[1::2])
    for seat, player in enumerate(found.players):
        rate = player.error_rate
        assert rate.low <= rate.value == pytest.approx(player.lost / player.decisions) and rate.value < rate.high
        assert seat % 2 == 0 or rate == player.reference["learned"], "learned at its own decisions"
    assert sum(lost) == pytest.approx(sum(mistake.cost for mistake in found.mistakes))


def test_a_decision_is_judged_the_same_however_it_turned_out(overbid_game):
    bid = next(at for at, entry in enumerate(overbid_game.entries) if str(entry) == "1 bid 4")
    cut_short = replace(overbid_game, entries=overbid_game.entries[: bid + 1])
    assert review(cut_short).mistakes[0] == review(overbid_game).mistakes[0]


def test_the_command_tells_it_in_names_that_stay_text(skt, overbid_game, tmp_path):
    save_game(overbid_game, tmp_path / "game.yaml")
    told = skt("review", tmp_path / "game.yaml", "--out", tmp_path / "review.html").stdout
    page = (tmp_path / "review.html").read_text(encoding="utf-8")
    assert "Round 2: lost" in told and "Bid 4, but it was better to bid" in told
    assert "unfinished" not in told and not any(line.strip().startswith("::") for line in told.splitlines())
    assert "&lt;b&gt;Bob" in page and "<b>" not in page
    found = json.loads(skt("review", tmp_path / "game.yaml", "--json").stdout)
    assert [player["name"] for player in found["players"]] == list(overbid_game.names)
    assert [mistake["cost"] for mistake in found["mistakes"]] == sorted(m["cost"] for m in found["mistakes"])[::-1]


def test_decisions_may_be_judged_one_at_a_time_in_any_order(overbid_game):
    reviewer, whole = Reviewer(overbid_game, seats=[1]), review(overbid_game)
    own = reviewer.summary([reviewer.judge(decision) for decision in reversed(reviewer.decisions)])
    assert (list(own.mistakes), own.players[1].error_rate) == (whole.mistakes_of(1), whole.players[1].error_rate)
    worst = own.mistakes[0]
    assert str(overbid_game.entries[worst.entry]) == "1 bid 4"
    asked = worst.decision.view, worst.decision.choices
    assert judge_move("skull-king", *asked, worst.decision.played, names=overbid_game.names) == worst
    assert judge_move("skull-king", *asked, worst.best_action) is None


def test_rules_that_a_saved_game_would_ignore_are_refused(skt, overbid_game, tmp_path):
    save_game(overbid_game, tmp_path / "game.yaml")
    result = skt("review", tmp_path / "game.yaml", "--rules", "2013")
    assert (result.exit_code, "the rules that it states" in result.stderr) == (2, True)


def test_a_file_without_moves_is_refused(skt, tmp_path):
    (tmp_path / "pad.csv").write_text("round,player,bid,won,score\n1,Ann,1,1,20\n1,Bob,0,0,10\n")
    assert skt("review", tmp_path / "pad.csv").exit_code == 2
