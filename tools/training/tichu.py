"""How Tichu's `learned` is trained: whole games against itself, `heuristic` and the starting weights, playing to win.

A round is played here as `kernel.tichu.turns` plays it, but the learner samples its choices and they are recorded.
The critic sees all four hands.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from skullking_tichu.kernel.instructions import count_bits
from skullking_tichu.kernel.network import LOGIT, FeatureRows, Features, Network, add
from skullking_tichu.kernel.records import blank
from skullking_tichu.kernel.rows import TichuColumn as Column
from skullking_tichu.kernel.streams import draw_below
from skullking_tichu.kernel.tichu.cards import DECK, MAHJONG, holds_bomb
from skullking_tichu.kernel.tichu.legality import list_bombs, list_moves, list_plays, may_call
from skullking_tichu.kernel.tichu.moves import GRAND, NO_MOVE, TICHU, cards_for, is_bomb
from skullking_tichu.kernel.tichu.players import features, learned
from skullking_tichu.kernel.tichu.players.choices import (
    calls_before_exchange,
    calls_grand,
    can_call,
    pick_bomb,
    pick_gifts,
    pick_move,
    pick_wish,
)
from skullking_tichu.kernel.tichu.players.features import ON_GRAND, ON_MOVE, ON_TICHU, VALUE_ROWS, add_cards, add_value
from skullking_tichu.kernel.tichu.players.heuristic import best_move
from skullking_tichu.kernel.tichu.players.opening import GIFT_ORDER
from skullking_tichu.kernel.tichu.players.strength import rate_parts
from skullking_tichu.kernel.tichu.scoring import score_round
from skullking_tichu.kernel.tichu.session import Session
from skullking_tichu.kernel.tichu.state import (
    FREELY,
    GRAND_CALL,
    GRAND_ORDER,
    HEURISTIC,
    LEARNED,
    SEATS,
    TICHU_CALL,
    Numbers,
    Player,
    Players,
    PublicState,
    new_players,
    new_table,
)
from skullking_tichu.kernel.tichu.trace import no_trace
from skullking_tichu.kernel.tichu.tricks import apply_move, clear_table, is_playing, note_pass
from skullking_tichu.kernel.tichu.turns import (
    DECK_SIZE,
    HAND_SIZE,
    exchange,
    open_play,
    open_streams,
    prepare_players,
    shuffle,
    take_hand,
)
from skullking_tichu.tichu import Rules
from training.batch import DECISIONS, START, Batch, Collect, Floats, Recipe, jitted, sample
from training.tichu_reward import TARGET, reward, win_table

SEED = 900_004
"""Nothing is measured on this seed, nor on the next, which the checkpoints' reports use."""
OPPONENTS = SELF, HEURISTIC_TEAM, FROZEN = range(3)
SELF_PERCENT, HEURISTIC_PERCENT = 44, 24
"""Rounds against each opponent. The rest are against the starting weights."""
STRONG_PERCENT, ORDERED_PERCENT = 5, 3
"""Rounds in which a seat gets a rare, strong hand, or is made to call: advice asks how any hand fares after a call."""
CALL_PRIOR, STRONG_GIFT_PRIOR = 0.02, 12.0
"""How hard calls are kept in use, and every gift from a strong hand: the usual ones can be very wrong there."""
POINTS = 220
"""About so many points of lead make a unit of reward."""

_hidden = FeatureRows()
HANDS = _hidden.block(SEATS, 68)
VALUES = _hidden.block(SEATS, VALUE_ROWS)
OPPONENT = _hidden.block(len(OPPONENTS), 2)
SPEAKERS = _hidden.block(2, SEATS)
CAN_FOLLOW = _hidden.block(SEATS, 3)


class Progress:
    decisions: int
    opening: int  # the round's first decision
    opponent: int
    strong: bool  # seat 0's hand
    speakers: int  # the seats that have had their say in this step of the opening
    team: int  # of the latest decision
    banked: float  # at the latest decision
    stream: int


class Game(NamedTuple):
    """The learner plays team 0, and team 1 too in self-play."""

    table: PublicState
    players: Players
    progress: Progress
    spare_table: PublicState
    spare_players: Players
    pile: Numbers
    trace: Numbers


class Learner(NamedTuple):
    network: Network
    batch: Batch


def session_of(policies: list[int], network: Network | None, single_round: int) -> Session:
    return Session(Rules(), policies, FREELY, SEED + 1, single_round, network)


def collector(frozen: Network) -> Collect:
    scores = session_of([HEURISTIC] * SEATS, frozen, 1).play(0, 50_000)[:, Column.SCORE].reshape(-1, SEATS)
    players, spare_players = new_players([LEARNED] * SEATS), new_players([LEARNED] * SEATS)
    pile = np.zeros(DECK_SIZE, np.int64)
    game = Game(new_table(Rules()), players, blank(Progress), new_table(Rules()), spare_players, pile, no_trace())
    return partial(collect, game, win_table(scores[:, :2]), frozen)


@jitted
def collect(game: Game, wins: Floats, frozen: Network, network: Network, step: int, batch: Batch) -> int:
    table, players, progress = game.table, game.players, game.progress
    prepare_players(players)
    prepare_players(game.spare_players)
    progress.decisions = table.totals[0] = table.totals[1] = number = 0
    while progress.decisions < DECISIONS:
        number += 1
        progress.stream, progress.opening = open_streams(players, SEED, step, number), progress.decisions
        _set_up_round(game)
        _play_opening(game, Learner(network, batch), frozen, number & 3)
        _play_tricks(game, Learner(network, batch), frozen)
        score_round(table, players)
        gain = reward(wins, table.totals[0], table.totals[1], table.scores[0], table.scores[1])
        batch.reward[progress.decisions - 1] = (1 - 2 * progress.team) * (gain - progress.banked)
        table.totals[0], table.totals[1] = table.totals[0] + table.scores[0], table.totals[1] + table.scores[1]
        if max(table.totals[0], table.totals[1]) >= TARGET:
            table.totals[0] = table.totals[1] = 0
    return progress.decisions


@jitted
def _roll(progress: Progress, sides: int) -> int:
    progress.stream, number = draw_below(progress.stream, sides)
    return number


@jitted
def _set_up_round(game: Game) -> None:
    players, progress, pile = game.players, game.progress, game.pile
    progress.stream = shuffle(progress.stream, pile, DECK)
    progress.strong = _roll(progress, 100) < STRONG_PERCENT
    if progress.strong:
        for _ in range(HAND_SIZE << _roll(progress, 9)):  # a higher bit is a better card
            own, other = _roll(progress, HAND_SIZE), HAND_SIZE + _roll(progress, DECK_SIZE - HAND_SIZE)
            pile[own], pile[other] = max(pile[own], pile[other]), min(pile[own], pile[other])
    luck = _roll(progress, 100)
    progress.opponent = (luck >= SELF_PERCENT) + (luck >= SELF_PERCENT + HEURISTIC_PERCENT)
    for seat in range(SEATS):
        take_hand(players[seat], pile, HAND_SIZE * seat)
        players[seat].policy = HEURISTIC if progress.opponent == HEURISTIC_TEAM and seat & 1 else LEARNED
        players[seat].orders, players[seat].hand = FREELY, players[seat].dealt
        players[seat].gifts[:] = 0
    if _roll(progress, 100) < ORDERED_PERCENT:
        players[0].orders = GRAND_ORDER + _roll(progress, 3)
    if _roll(progress, 2):  # so that the learner is behind as often as it is ahead
        game.table.totals[0], game.table.totals[1] = game.table.totals[1], game.table.totals[0]
    clear_table(game.table)


@jitted
def _learns(game: Game, me: Player) -> bool:
    return me.seat & 1 == 0 or game.progress.opponent == SELF


@jitted
def _play_opening(game: Game, learner: Learner, frozen: Network, speaker: int) -> None:
    table, players, progress = game.table, game.players, game.progress
    for offset in range(SEATS):
        me, progress.speakers = players[speaker + offset & 3], offset
        me.hand = me.first_cards
        if _learns(game, me) and me.orders == FREELY and may_call(table, me.seat):
            learned.offer_grand(table, me)
            table.calls[me.seat] = GRAND_CALL * (_decide(game, learner, me) == GRAND)
        else:
            table.calls[me.seat] = GRAND_CALL * calls_grand(table, me, True, frozen)
        me.hand = me.dealt
    for offset in range(SEATS):
        me, progress.speakers = players[speaker + offset & 3], offset
        if _learns(game, me) and can_call(table, me):
            learned.offer_early_tichu(table, me)
            table.calls[me.seat] = TICHU_CALL * (_decide(game, learner, me) == TICHU)
        elif calls_before_exchange(table, me, frozen):
            table.calls[me.seat] = TICHU_CALL
    for offset in range(SEATS):  # opponents first, so that the critic knows their gifts
        me, progress.speakers = players[(1, 3, 0, 2)[offset]], offset
        if _learns(game, me):
            for step in GIFT_ORDER:
                learned.offer_gifts(table, me, step)
                me.gifts[step] = _decide(game, learner, me)
                me.hand ^= me.gifts[step]
            me.hand = me.dealt
        else:
            pick_gifts(table, me, True, frozen)
    exchange(table, players, game.trace)
    open_play(table, players, game.trace)


@jitted
def _play_tricks(game: Game, learner: Learner, frozen: Network) -> None:
    table, players = game.table, game.players
    while is_playing(table):
        me, move = players[table.turn], NO_MOVE
        for offset in range(1, SEATS if table.top else 0):
            other = players[table.turn + offset & 3]
            if move == NO_MOVE and holds_bomb(other.hand):
                list_bombs(table, other)
                if other.options:
                    bomb = (
                        _bomb(game, learner, other) if _learns(game, other) else pick_bomb(table, other, True, frozen)
                    )
                    me, move = (me, move) if bomb == NO_MOVE else (other, bomb)
        if move == NO_MOVE:
            list_moves(table, me, holds_bomb(me.hand))
            move = _move(game, learner, me) if _learns(game, me) else pick_move(table, me, True, frozen)
        cards, wish = cards_for(me.hand, move) if move > 0 else 0, 0
        if cards & MAHJONG and _learns(game, me):
            learned.offer_wishes(table, me, move, cards)
            wish = _decide(game, learner, me)
        elif cards & MAHJONG:
            wish = pick_wish(table, me, True, frozen, move, cards)
        me.hand ^= cards
        note_pass(table, me.seat, move)
        apply_move(table, me.seat, move, cards, wish)


@jitted
def _move(game: Game, learner: Learner, me: Player) -> int:
    if me.options == 1 and not can_call(game.table, me):
        return me.moves[0]
    favourite = best_move(game.table, me)
    if can_call(game.table, me):
        learned.offer_tichu(game.table, me, favourite)
        if _decide(game, learner, me) == TICHU:
            return TICHU
    learned.offer_moves(game.table, me)
    return _decide(game, learner, me)


@jitted
def _bomb(game: Game, learner: Learner, me: Player) -> int:
    best_move(game.table, me)
    learned.offer_moves(game.table, me)
    bomb = _decide(game, learner, me)
    if is_bomb(bomb) and can_call(game.table, me):
        learned.offer_tichu(game.table, me, bomb)
        if _decide(game, learner, me) == TICHU:
            return TICHU
    return bomb


@jitted
def _decide(game: Game, learner: Learner, me: Player) -> int:
    """Sample one of the choices on offer, and record the decision."""
    table, progress, decision, (network, batch) = game.table, game.progress, me.decision, learner
    if decision.count == 1:
        return decision.choices[0]
    place, first = progress.decisions, batch.first[progress.decisions]
    learned.take_in_position(table, me, network, batch.seen[place])
    for index in range(decision.count):
        move = first + index
        batch.logit[move] = learned.score_choice(table, me, network, index, batch.offered[move]) / LOGIT
        batch.offset[move] = learned.head_start(decision, index) / LOGIT
        batch.prior[move] = _prior(progress, me)
    progress.stream, chosen = sample(batch.logit[first : first + decision.count], progress.stream)
    batch.first[place + 1], batch.chosen[place], batch.follows[place] = first + decision.count, chosen, -1
    _describe_hands(game, me, batch.hidden[place])
    banked, team = _banked(table), me.seat & 1
    if place > progress.opening:
        batch.follows[place - 1], batch.sign[place - 1] = place, 1 if team == progress.team else -1
        batch.reward[place - 1] = (1 - 2 * progress.team) * (banked - progress.banked)
    progress.decisions, progress.team, progress.banked = place + 1, team, banked
    return decision.choices[chosen]


@jitted
def _prior(progress: Progress, me: Player) -> float:
    if ON_GRAND < me.decision.topic < ON_TICHU:
        return STRONG_GIFT_PRIOR if progress.strong and me.seat == 0 else 0.0
    return CALL_PRIOR if me.decision.count == 2 and me.decision.choices[0] == NO_MOVE else 0.0


@jitted
def _banked(table: PublicState) -> float:
    """Roughly what settled calls and taken tricks add to team 0's reward. The critic need not learn it."""
    lead = 0.0
    for seat in range(SEATS):
        stake = table.calls[seat] * (100 if seat == table.first_out else -100) * (table.gone > 0)
        lead += (1 - 2 * (seat & 1)) * (stake + 0.7 * table.points[seat])
    return lead / POINTS


@jitted
def _describe_hands(game: Game, me: Player, hidden: Features) -> None:
    """Each hand, valued against the cards that its opponents really hold. A gift counts once it is chosen."""
    table, spares, topic, playing = game.spare_table, game.spare_players, me.decision.topic, game.table.turn >= 0
    for seat in range(SEATS):
        spares[seat].hand = game.players[seat].hand if playing else game.players[seat].dealt
    for seat in range(0 if playing else SEATS):
        for step in range(1, SEATS):
            spares[seat].hand ^= game.players[seat].gifts[step]
            spares[seat + step & 3].hand ^= game.players[seat].gifts[step]
    for seat in range(SEATS):
        table.sizes[seat] = count_bits(spares[seat].hand)
    hidden.count = 0
    add(hidden, OPPONENT + 2 * game.progress.opponent + (topic == ON_MOVE))
    if not playing:
        add(hidden, SPEAKERS + SEATS * (topic == ON_GRAND) + game.progress.speakers)
    for step in range(SEATS):
        spare = spares[me.seat + step & 3]
        rivals = spares[spare.seat + 1 & 3].hand | spares[spare.seat + 3 & 3].hand
        if step or not playing:
            add_cards(hidden, HANDS + 68 * step, spare.hand)
        if spare.hand and rivals:
            table.played = DECK ^ rivals
            rate_parts(table, spare)
            add_value(hidden, VALUES + VALUE_ROWS * step, spare, spare.hand, rivals)
        if step and spare.hand and game.table.top:
            list_plays(game.table, spare, spare.hand, game.table.top, False)
            add(hidden, CAN_FOLLOW + 3 * step + min(spare.options, 2))


def report(network: Network, games: int = 400) -> str:
    won = lead = 0.0
    for team in range(2):
        rows = session_of([LEARNED, HEURISTIC, LEARNED, HEURISTIC, LEARNED][team:][:SEATS], network, 0).play(0, games)
        leads = rows[team::SEATS, Column.SCORE] - rows[1 - team :: SEATS, Column.SCORE]
        won += (np.bincount(rows[::SEATS, Column.GAME], leads) > 0).mean() / 2
        lead += leads.mean() / 2
    return f"Wins {won:.1%} of games against heuristic, by {lead:+.1f} points a round."


RECIPE = Recipe(
    file=learned.NETWORK_FILE,
    version=features.VERSION,
    start=START / "tichu.npz",
    steps=12_000,
    collector=collector,
    schedule=((0, 6e-4, 0.012), (0.75, 2.56e-4, 0.0064), (1, 1e-5, 0.002)),
    lam=0.87,
    rows=(*features.ROWS_USED, _hidden.used),
    report=report,
)
