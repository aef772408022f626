# mypy: warn-return-any=False
"""When the `heuristic` player calls: Grand Tichu on its first eight cards, Tichu just before its first play."""

from skullking_tichu.kernel.bits import count_bits
from skullking_tichu.kernel.tichu.appraisal import appraise, doubt_of, holds_of, survey, unseen_by, worth_of
from skullking_tichu.kernel.tichu.cards import ACES, DOG, DRAGON, KINGS, MAHJONG, PHOENIX, holds_bomb
from skullking_tichu.kernel.tichu.jit import lean, pasted
from skullking_tichu.kernel.tichu.moves import cards_for
from skullking_tichu.kernel.tichu.state import Player, Table
from skullking_tichu.kernel.tichu.weights import Call, Sign


@lean
def wants_grand(table: Table, me: Player) -> bool:
    if table.calls[me.seat ^ 2] or me.hand & (ACES | DRAGON | PHOENIX) == 0:
        return False
    survey(table, me)
    return _merit(table, me, Call.GRAND.value, me.hand, 0.0) > 0


@lean
def wants_tichu(table: Table, me: Player, play: int) -> bool:
    """Judged by the hand that `play` would leave."""
    if table.calls[me.seat ^ 2] or table.gone:
        return False
    survey(table, me)
    return _merit(table, me, Call.TICHU.value, me.hand ^ cards_for(me.hand, play), holds_of(table, me, play)) > 0


@pasted
def _merit(table: Table, me: Player, call: int, cards: int, holds: float) -> float:
    signs, after, before = me.calls[call], me.seat + 1 & 3, me.seat + 3 & 3
    value = appraise(me, cards)
    return (
        signs[Sign.BASE]
        + signs[Sign.ACES] * count_bits(cards & ACES)
        + signs[Sign.KINGS] * count_bits(cards & KINGS)
        + signs[Sign.DRAGON] * count_bits(cards & DRAGON)
        + signs[Sign.PHOENIX] * count_bits(cards & PHOENIX)
        + signs[Sign.DOG] * count_bits(cards & DOG)
        + signs[Sign.MAHJONG] * count_bits(cards & MAHJONG)
        + signs[Sign.BOMB] * holds_bomb(cards)
        + signs[Sign.WORTH] * worth_of(value) * 0.3
        + signs[Sign.DOUBT] * (doubt_of(value) - 3.0) * 0.5
        + signs[Sign.HOLDS] * holds
        + signs[Sign.OPPONENT_CALLED] * max(table.calls[after], table.calls[before])
        + signs[Sign.OPPONENTS_AHEAD] * (14 - min(table.sizes[after], table.sizes[before])) * 0.25
        + signs[Sign.ACES_UNSEEN] * (count_bits(unseen_by(table, me) & (ACES | DRAGON | PHOENIX)) - 3) * 0.5
    )
