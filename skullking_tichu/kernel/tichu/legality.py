"""List a seat's legal moves in `me.moves`, and count them in `me.options`."""

from skullking_tichu.kernel.instructions import count_bits
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.tichu.cards import (
    ACE,
    DOG,
    DRAGON_RANK,
    PHOENIX,
    STRAIGHT_RANKS,
    SUITED,
    SUITED_RANKS,
    above,
    at_least,
    lowest_rank,
    run_of,
    tally_of,
    tops_of_five,
)
from skullking_tichu.kernel.tichu.moves import (
    BOMB,
    COLLECT,
    DOG_LEAD,
    DRAGON_SINGLE,
    FULL_HOUSE,
    GIVE_TO_NEXT,
    GIVE_TO_PREVIOUS,
    HALF_RANK,
    PAIR,
    PAIR_RUN,
    PASS,
    SINGLE,
    STRAIGHT,
    TRIPLE,
    has_rank,
    is_bomb,
    is_one_suit,
    kind_of,
    length_of,
    play_of,
    rank_of,
    with_pair,
    with_phoenix,
)
from skullking_tichu.kernel.tichu.state import HIGHEST, NO_CALL, Player, PublicState

NO_WISH = 0
_RANKS_TO_WISH_FOR = (1 << 15) - (1 << 2)


@hot
def list_moves(table: PublicState, me: Player, has_bomb: bool) -> None:
    """For the seat on turn. A caller who knows that it has no bomb saves the search for one."""
    if is_closing(table):
        me.options = 0
        if has_bomb:
            list_bombs(table, me)
        if table.top == DRAGON_SINGLE:
            _add(me, GIVE_TO_NEXT)
            _add(me, GIVE_TO_PREVIOUS)
        else:
            _add(me, COLLECT)
        return
    list_plays(table, me, me.hand, table.top, has_bomb)
    bound = me.hand & SUITED & 15 << 4 * table.wish != 0 and _keep_wished(table, me)
    if table.top and not bound:
        _add(me, PASS)


@hot
def list_bombs(table: PublicState, me: Player) -> None:
    """All that a seat may play out of turn, or on a trick that is closing. The wish does not bind it."""
    me.options = 0
    if table.top and not table.over:
        _add_bombs(me, me.hand, table.top)


@hot
def is_closing(table: PublicState) -> bool:
    """Whether the trick waits for its winner to take it."""
    return (table.top != 0) & (table.turn == table.owner)


@hot
def may_call(table: PublicState, seat: int) -> bool:
    if table.played_by[seat] or table.calls[seat] != NO_CALL or table.over:
        return False
    if table.gone and not table.call_after_out:
        return False
    return bool(table.both_partners_call or table.calls[seat ^ 2] == NO_CALL)


@hot
def wishes_allowed(table: PublicState) -> int:
    """One bit for each rank, and bit 0 for making no wish."""
    return _RANKS_TO_WISH_FOR if table.must_wish else _RANKS_TO_WISH_FOR | 1 << NO_WISH


@hot
def list_plays(table: PublicState, me: Player, hand: int, top: int, has_bomb: bool) -> None:
    """Everything in a hand that beats `top`, or that can be led if `top` is 0."""
    me.options = 0
    kind, rank = kind_of(top), rank_of(top)
    if kind == SINGLE:
        _add_singles(me, hand, rank, rank)
    elif top == 0:
        _add_leads(table, me, hand)
    elif kind <= TRIPLE:
        _add_sets(me, hand, kind, rank)
    elif kind == FULL_HOUSE:
        _add_full_houses(table, me, hand, rank)
    elif kind != BOMB:
        _add_runs(table, me, hand, kind, length_of(top), length_of(top), rank)
    if has_bomb:
        _add_bombs(me, hand, top)


@hot
def _add(me: Player, move: int) -> None:
    me.moves[me.options] = move
    me.options += 1


@hot
def _add_each(me: Player, kind: int, length: int, ranks: int) -> None:
    count = me.options
    while ranks:
        me.moves[count] = play_of(kind, length, lowest_rank(ranks))
        count += 1
        ranks &= ranks - 1
    me.options = count


@helper
def _add_leads(table: PublicState, me: Player, hand: int) -> None:
    me.moves[0] = play_of(DOG_LEAD, 1, 0)
    me.options = hand & DOG
    _add_singles(me, hand, 0, 1)
    _add_sets(me, hand, PAIR, 0)
    _add_sets(me, hand, TRIPLE, 0)
    if count_bits(hand) >= 4:
        _add_full_houses(table, me, hand, 0)
        _add_runs(table, me, hand, PAIR_RUN, 4, 14, 0)
        _add_runs(table, me, hand, STRAIGHT, 5, 14, 0)


@hot
def _add_singles(me: Player, hand: int, over: int, under_phoenix: int) -> None:
    _add_each(me, SINGLE, 1, at_least(tally_of(hand), 1) & above(over))
    if hand & PHOENIX and over != DRAGON_RANK:
        _add(me, play_of(SINGLE, 1, under_phoenix) + HALF_RANK)


@hot
def _add_sets(me: Player, hand: int, size: int, over: int) -> None:
    """Pairs or triples, whose kinds are numbered by their sizes."""
    tally = tally_of(hand & SUITED & above(over))
    _add_each(me, size, size, at_least(tally, size))
    ranks = at_least(tally, size - 1) if hand & PHOENIX else 0
    while ranks:
        rank = lowest_rank(ranks)
        _add(me, with_phoenix(play_of(size, size, rank), rank))
        ranks &= ranks - 1


@helper
def _add_full_houses(table: PublicState, me: Player, hand: int, over: int) -> None:
    tally = tally_of(hand & SUITED)
    phoenix = hand & PHOENIX != 0
    triples = at_least(tally, 2 if phoenix else 3) & above(over)
    while triples:
        rank = lowest_rank(triples)
        triples &= triples - 1
        held, play = tally >> 4 * rank & 7, play_of(FULL_HOUSE, 5, rank)
        pairs = at_least(tally, 1 if phoenix else 2) & ~(1 << 4 * rank)
        while pairs:
            pair = lowest_rank(pairs)
            pairs &= pairs - 1
            whole_pair = tally >> 4 * pair & 7 >= 2
            if held >= 3 and whole_pair:
                _add(me, with_pair(play, pair))
            if phoenix and held >= 3:
                _add(me, with_phoenix(with_pair(play, pair), pair))
            if phoenix and whole_pair and (pair < rank or table.phoenix_reading != HIGHEST):
                _add(me, with_phoenix(with_pair(play, pair), rank))
        if phoenix and held == 4 and table.four_phoenix_full_house:
            _add(me, with_phoenix(with_pair(play, rank), rank))


@hot
def _add_runs(table: PublicState, me: Player, hand: int, kind: int, shortest: int, longest: int, over: int) -> None:
    """Straights or runs of pairs. Runs are grown a rank at a time, and each is known by its top."""
    width = 1 if kind == STRAIGHT else 2
    tally = tally_of(hand)
    full = at_least(tally, width) & STRAIGHT_RANKS
    fillable = (SUITED_RANKS if width == 1 else at_least(tally, 1) & SUITED_RANKS) if hand & PHOENIX else 0
    natural, filled, span = full, fillable, 1
    while span * width < shortest or (natural | filled and span * width < longest):
        span += 1
        natural, filled = natural << 4 & full, filled << 4 & full | natural << 4 & fillable
        tops = (natural | filled) & above(over) if span * width >= shortest else 0
        while tops:
            top = lowest_rank(tops)
            tops &= tops - 1
            ranks, play = run_of(top, span), play_of(kind, span * width, top)
            gap = ranks & ~full
            if gap == 0 and (table.flush_as_straight or not is_one_suit(hand & ranks * 15, ranks)):
                _add(me, play)
            stand_ins = (gap if gap else ranks) & fillable
            if table.phoenix_reading == HIGHEST and kind == STRAIGHT and top != ACE:
                stand_ins &= ranks - 1  # not at the foot, as it could stand over the top
            while stand_ins:
                _add(me, with_phoenix(play, lowest_rank(stand_ins)))
                stand_ins &= stand_ins - 1


@helper
def _add_bombs(me: Player, hand: int, top: int) -> None:
    """A longer bomb beats a shorter one, and a higher one beats one of its own length."""
    least, over = (length_of(top), rank_of(top)) if is_bomb(top) else (4, 0)
    if least == 4:
        _add_each(me, BOMB, 4, at_least(tally_of(hand), 4) & above(over))
    tops, length = tops_of_five(hand & SUITED), 5
    while tops:
        if length >= least:
            _add_each(me, BOMB, length, at_least(tally_of(tops), 1) & above(over if length == least else 0))
        tops &= tops << 4
        length += 1


@helper
def _keep_wished(table: PublicState, me: Player) -> bool:
    """If any listed play has the wished rank, drop the plays that the wish forbids."""
    can_meet = False
    for index in range(me.options):
        can_meet |= has_rank(me.moves[index], table.wish)
    if not can_meet:
        return False
    may_dodge = table.bomb_dodges_wish and table.top != 0
    listed, me.options = me.options, 0
    for index in range(listed):
        play = me.moves[index]
        if has_rank(play, table.wish) or (may_dodge and is_bomb(play)):
            _add(me, play)
    return True
