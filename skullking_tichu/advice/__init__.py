"""What should I do here, and what did that move cost?"""

from skullking_tichu.advice.decisions import Decision
from skullking_tichu.advice.descriptions import describe_move
from skullking_tichu.advice.exchange import Gift
from skullking_tichu.advice.mistakes import Mistake, Verdict, judge_move, weigh_move
from skullking_tichu.advice.positions import MoveValue, PositionAdvice, advise_position, weigh_position
from skullking_tichu.advice.reviewing import PlayerReview, Review, Reviewer, review
from skullking_tichu.advice.skullking import BidAdvice, BidValue, advise_bid, weigh_bid
from skullking_tichu.advice.tichu import CallAdvice, advise_call, weigh_call
from skullking_tichu.advice.weighing import Weighing, table_with_advisers
from skullking_tichu.engines.evaluator import Evaluation, Ranking

__all__ = [
    "BidAdvice",
    "BidValue",
    "CallAdvice",
    "Decision",
    "Evaluation",
    "Gift",
    "Mistake",
    "MoveValue",
    "PlayerReview",
    "PositionAdvice",
    "Ranking",
    "Review",
    "Reviewer",
    "Verdict",
    "Weighing",
    "advise_bid",
    "advise_call",
    "advise_position",
    "describe_move",
    "judge_move",
    "review",
    "table_with_advisers",
    "weigh_bid",
    "weigh_call",
    "weigh_move",
    "weigh_position",
]
