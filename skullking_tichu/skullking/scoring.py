"""Score a bid, a round and the game."""

from dataclasses import replace

from skullking_tichu.core.clauses import Clauses, distinct
from skullking_tichu.core.game import Step
from skullking_tichu.skullking import variants
from skullking_tichu.skullking.bonuses import ALLIANCE_BONUS
from skullking_tichu.skullking.clauses import advanced, formats
from skullking_tichu.skullking.clauses import scoring as rule
from skullking_tichu.skullking.rules import TEN_ROUNDS, Rules
from skullking_tichu.skullking.state import Phase, Result, Score, State


def score_result(result: Result, rules: Rules) -> Score:
    """One player's score for a round. It takes the result as given and does not ask whether it can happen."""
    score = _score_bid(result, rules)
    if rules.bonus_on_miss and result.bid != result.won and (result.fourteen_points or result.capture_points):
        score = _with_full_bonuses(result, rules)
    return variants.settle(_with_alliances(score, result), result, rules)


def _score_bid(result: Result, rules: Rules) -> Score:
    return _classic(result, rules) if rules.scoring == "classic" else variants.score_result(result)


def _classic(result: Result, rules: Rules) -> Score:
    """An exact bid earns 20 a trick and the bonuses. A miss costs 10 for each trick over or under."""
    exact = result.bid == result.won
    if result.bid == 0:
        worth, because = zero_bid_worth(result.round, result.cards, rules)
        points, because = (worth, because) if exact else (-worth, (rule.ZERO_MISSED, *because))
    elif exact:
        points, because = 20 * result.won, (rule.EXACT_BID,)
    else:
        points, because = -10 * abs(result.bid - result.won), (rule.MISSED_BID,)
    if result.fourteen_points or result.capture_points:
        because += (rule.BONUS_NEEDS_EXACT_BID,)
    if exact:
        return Score(points, result.fourteen_points, result.capture_points, clauses=because)
    return Score(points, clauses=because)


def zero_bid_worth(round: int, cards: int, rules: Rules) -> tuple[int, Clauses]:
    """A zero bid wins or loses 10 times the round's number, or by some rules 10 times the cards dealt."""
    if rules.schedule != TEN_ROUNDS:
        return 10 * cards, (formats.SCHEDULE_ZERO_BID,)
    tie_break = (rule.EXTRA_ROUND_REPEATS_LAST,) if round > len(TEN_ROUNDS) else ()
    if rules.zero_bid == "cards":
        return 10 * cards, (rule.ZERO_BY_CARDS, *tie_break)
    return 10 * min(round, len(TEN_ROUNDS)), (rule.ZERO_MADE, *tie_break)


def _with_full_bonuses(result: Result, rules: Rules) -> Score:
    bid_alone = _score_bid(replace(result, fourteen_points=0, capture_points=0), rules)
    because = (*bid_alone.clauses, rule.BONUS_ON_MISS)
    return Score(bid_alone.bid_points, result.fourteen_points, result.capture_points, clauses=because)


def _with_alliances(score: Score, result: Result) -> Score:
    if not result.alliances:
        return score
    because = (*score.clauses, advanced.ALLIANCE_NEEDS_BOTH_BIDS)
    if result.bid != result.won:
        return replace(score, clauses=because)
    if result.bid == 0:
        because += (advanced.ALLIANCE_ON_ZERO_BID,)
    return replace(score, alliance_points=ALLIANCE_BONUS * result.alliances, clauses=because)


def score_round(state: State) -> Step[State]:
    """Add the round's scores to the totals. After the last round the highest total wins."""
    alliances = [pair for trick in state.tricks for pair in trick.alliances]
    scores = tuple(score_result(_result_of(state, seat, alliances), state.rules) for seat in range(state.players))
    totals = tuple(total + score.total for total, score in zip(state.totals, scores, strict=True))
    phase, ending = _what_follows(state.round, totals, state.rules)
    because = [clause for score in scores for clause in score.clauses]
    if alliances:
        because.append(advanced.ALLIANCE_NEEDS_BOTH_BIDS)
    because += (*variants.grounds_for_scores(state, alliances), rule.ROUND_ENDS, *ending)
    return Step(replace(state, phase=phase, scores=scores, totals=totals), distinct(because))


def _result_of(state: State, seat: int, alliances: list[tuple[int, int]]) -> Result:
    bid = state.bids[seat]
    assert bid is not None
    taken = [trick.outcome for trick in state.tricks if trick.winner == seat]
    partners = [looter if winner == seat else winner for looter, winner in alliances if seat in (looter, winner)]
    result = Result(
        round=state.round,
        cards=state.cards,
        bid=bid,
        won=state.won[seat],
        fourteen_points=sum(outcome.fourteen_points for outcome in taken),
        capture_points=sum(outcome.capture_points for outcome in taken),
        alliances=sum(state.made_bid(partner) for partner in partners),
        stake=state.powers.stakes[seat],
        cannonball=bool(state.cannonballs[seat]),
    )
    return variants.with_points_taken(result, state, seat)


def _what_follows(round: int, totals: tuple[int, ...], rules: Rules) -> tuple[Phase, Clauses]:
    if round < len(rules.schedule):
        return Phase.ROUND_OVER, ()
    if totals.count(max(totals)) == 1:
        return Phase.GAME_OVER, (rule.HIGHEST_TOTAL_WINS,)
    if rules.tie == "shared":
        return Phase.GAME_OVER, (rule.HIGHEST_TOTAL_WINS, rule.SHARED_WIN)
    return Phase.ROUND_OVER, (rule.EXTRA_ROUND,)
