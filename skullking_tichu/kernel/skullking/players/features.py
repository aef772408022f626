"""What `learned` is told of a position and of each choice. Any change here needs a new `VERSION`, and training.

A number card is described by the unseen cards above and below it, never by its suit or number, so that what is learnt
of one card holds for all that stand as it does.
"""

import numpy as np

from skullking_tichu.kernel.instructions import at, count_bits, highest_bit, lowest_bit
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.network import FeatureRows, Features, add_grid_feature
from skullking_tichu.kernel.skullking.cards import (
    BLACK,
    CREATURES,
    ESCAPES,
    FLEEING_TIGRESS,
    HARRY,
    KING_BIT,
    KRAKEN,
    KRAKEN_BIT,
    LOOTS,
    MERMAIDS,
    NOTHING,
    NUMBER_BIT,
    NUMBERS,
    PIRATES,
    PLAYS,
    ROSIE,
    SPECIALS,
    TIGRESS,
    WHALE,
    WHALE_BIT,
    pop_card,
    special,
)
from skullking_tichu.kernel.skullking.players.strength import SURE, Odds, chances_now, takes_the_top, trick_start
from skullking_tichu.kernel.skullking.players.totals import LOWEST, Outlook, fine_lead, rough_lead, threat
from skullking_tichu.kernel.skullking.scoring import bid_points
from skullking_tichu.kernel.skullking.state import (
    ADJUST,
    BID,
    CANNONBALL,
    DISCARD,
    LEADER,
    PLAY,
    UNDECIDED,
    Hand,
    PublicState,
    Setup,
)
from skullking_tichu.kernel.skullking.tricks import (
    FOLLOWING,
    acting_creature,
    capture_points,
    fourteen_points,
    legal_plays,
)

VERSION = 2

KIND = np.array(
    [int(play // 14 == BLACK) if play < NUMBERS else 2 + SPECIALS.index(special(play)) for play in range(PLAYS)]
)
"""Plain, black, then each special."""
KINDS = 2 + len(SPECIALS)
_LEVEL = np.searchsorted(
    np.array([2, 10, 30, 60, 110, 180, 270, 370, 480, 600, 720, 830, 920, 995]) * SURE // 1000, np.arange(SURE + 1)
).astype(np.int8)
"""Chances in steps, which are finer near the ends."""
_LEVELS, STANDINGS, _TABLES = 15, 7, 8

SEEN = FeatureRows()
_TABLE = SEEN.grid(_TABLES, 10, 2)
_TURN = SEEN.grid(_TABLES, 8, 2)
_NEED = SEEN.grid(9, 10)
_STAKES = SEEN.grid(20, 3)
_SCORING = SEEN.grid(4, 7, 3)
_DECISION = SEEN.grid(7, STANDINGS)
_BANKED = SEEN.grid(9, 2, 2)
_CONTEST = SEEN.grid(11, STANDINGS)
_UNSEEN_ROYALS = SEEN.grid(7, 2, 3)
_UNSEEN_OTHERS = SEEN.grid(8, 2, 2)
_CARD_PLACE = SEEN.grid(2, 14, 4)
_CARD_SAFE = SEEN.grid(KINDS, _LEVELS)
_CARD_LIKELY = SEEN.grid(2, _LEVELS, 3)
_CARD_STUCK = SEEN.grid(2, _LEVELS, 2)
_NAMED_PIRATE = SEEN.grid(5)
_SUIT_LENGTH = SEEN.grid(4, 5, 7)
_SUIT_LOWEST = SEEN.grid(4, 3, 7)
_SUIT_HIGHEST = SEEN.grid(4, 3, 7)
_SUIT_LACKED = SEEN.grid(8, 3, 3)
_RIVAL_BY_SEAT = SEEN.grid(5, 9)
_RIVAL_IN_TRICK = SEEN.grid(5, 9, 3)
_TOP = SEEN.grid(KINDS + 1, 4)
_IN_TRICK = SEEN.grid(4, 3, 3)
_UPSETS = SEEN.grid(4, 3)
_OPTIONS = SEEN.grid(3, 3, STANDINGS)
_LEAD = SEEN.grid(25, 2)
_LEAD_BY_HORIZON = SEEN.grid(9, 4, 3)
_LEAD_OVER_SECOND = SEEN.grid(9, 2)
_LEAD_BY_OUTCOME = SEEN.grid(3, 9, 3)
_RIVAL_THREAT = SEEN.grid(6, 5, 4)
_RIVAL_STAKE = SEEN.grid(4, 5, 4)
_RIVAL_RACE = SEEN.grid(9, 4, 3)

MOVE = FeatureRows()
_PLAY = MOVE.grid(KINDS + 1, 4, 2)
_PLAY_BY_NEED = MOVE.grid(KINDS, STANDINGS, 2)
_PLAY_ON_TOP = MOVE.grid(KINDS - 2, KINDS + 1)
_SAFE_NOW = MOVE.grid(_LEVELS, 3)
_LIKELY_NOW = MOVE.grid(_LEVELS, 3)
_STUCK_NOW = MOVE.grid(_LEVELS, 2)
_BONUS = MOVE.grid(8, 2)
_PLACE = MOVE.grid(2, 14, 4)
_SAFE_LATER = MOVE.grid(3, _LEVELS)
_LIKELY_LATER = MOVE.grid(2, _LEVELS)
_STUCK_LATER = MOVE.grid(2, _LEVELS)
_SUIT_AROUND = MOVE.grid(4, 3, 3)
_SUIT_LEFT = MOVE.grid(2, 7, 3)
_SUIT_OTHERS = MOVE.grid(4, 3, 3)
_PIRATE = MOVE.grid(5, 2)
_BID = MOVE.grid(11, 10)
_BID_BY_TABLE = MOVE.grid(6, _TABLES)
_BID_OVER_HAND = MOVE.grid(2, 15)
_OTHER_CHOICE = MOVE.grid(7, 4)
_NEED_ADJUSTED = MOVE.grid(STANDINGS, 2)
_PLAY_ON_RIVAL = MOVE.grid(4, 5, 4)
_BID_LEAD = MOVE.grid(25, 3)
_BID_BY_LEAD = MOVE.grid(5, 9, 2)
_BID_RISK_BY_LEAD = MOVE.grid(5, 9, 2)


@hot
def standing(table: PublicState, seat: int) -> int:
    """Over the bid, on it, one short, more short, needing every trick, out of reach, or yet to bid."""
    return 6 if table.phase == BID else _standing(table.bids[at(seat)] - table.won[at(seat)], table.left)


@hot
def _standing(need: int, left: int) -> int:
    if need <= 0:
        return 1 + max(need, -1)
    return min(need, 2) + 1 if need < left else 4 + int(need > left)


@hot
def _tricks_wanted(table: PublicState) -> int:
    """For no more tricks, for one, or for more."""
    return min(max(table.bids[at(table.turn)] - table.won[at(table.turn)], 0), 2)


@hot
def _level(chance: int) -> int:
    return int(_LEVEL[at(min(max(chance, 0), SURE))])


@hot
def _neighbours(numbers: int, card: int) -> tuple[int, int]:
    """How many of these lie above and below a card in its suit."""
    in_suit = numbers & FOLLOWING[at(card // 14)]
    return count_bits(in_suit >> card + 1), count_bits(in_suit & (1 << card) - 1)


@hot
def _log_bucket(count: int) -> int:
    """0, 1, 2 or 3, 4 to 7, and so on."""
    return highest_bit(count) + 1


@hot
def _lacking(setup: Setup, odds: Odds, suit: int) -> tuple[int, int]:
    """How many seats are known to lack a suit, of those that need tricks and of the rest."""
    seats = 0
    for seat in range(setup.people):
        seats |= (odds.lacked[at(seat)] >> 14 * suit & 1) << seat
    return count_bits(seats & odds.eager), count_bits(seats & ~odds.eager)


@helper
def state_features(setup: Setup, table: PublicState, hand: Hand, odds: Odds, seen: Features) -> None:
    seen.count = 0
    _describe_aims(setup, table, odds, seen)
    _describe_game(setup, table, odds.game, seen)
    _describe_hand(setup, table, hand, odds, seen)
    for suit in range(4):
        _describe_suit(setup, table, hand, odds, suit, seen)
    if table.phase != BID:
        _describe_rivals(setup, table, odds, seen)
    if table.phase == PLAY:
        _describe_trick(setup, table, hand, seen)


@hot
def _table_kind(setup: Setup) -> int:
    return 7 if setup.ghost else setup.seats - 2


@hot
def _describe_aims(setup: Setup, table: PublicState, odds: Odds, seen: Features) -> None:
    seat, playing, unseen = at(table.turn), table.phase == PLAY, odds.specials
    bid, need = table.bids[seat], table.bids[seat] - table.won[seat]
    before = setup.seats - count_bits(table.waiting) if playing else (table.turn - table.leader) % setup.people
    add_grid_feature(seen, _TABLE, _table_kind(setup), table.left - 1, int(table.phase == BID))
    add_grid_feature(seen, _TURN, _table_kind(setup), before, int(playing))
    add_grid_feature(seen, _DECISION, table.phase, standing(table, table.turn), 0)
    scoring = setup.scoring + int(setup.scoring == CANNONBALL) * (table.cannonballs >> table.turn & 1)
    add_grid_feature(
        seen,
        _SCORING,
        scoring,
        6 if table.phase == BID else min(need + 2, 5),
        max(setup.powers, 2 * setup.bonus_on_miss),
    )
    stakes = min(table.zero_stake // 10, 10) - 1 if bid == 0 else 9 + bid
    add_grid_feature(seen, _STAKES, stakes, 2 if table.phase == BID else int(need < 0), 0)
    add_grid_feature(
        seen, _UNSEEN_ROYALS, count_bits(unseen & PIRATES), count_bits(unseen & KING_BIT), count_bits(unseen & MERMAIDS)
    )
    kraken, whale = count_bits(unseen & KRAKEN_BIT), count_bits(unseen & WHALE_BIT)
    add_grid_feature(seen, _UNSEEN_OTHERS, count_bits(unseen & (ESCAPES | LOOTS)), kraken, whale)
    if table.phase != BID:
        add_grid_feature(seen, _NEED, need + 1, table.left - 1, 0)
        banked = table.fourteens[seat] + table.captures[seat] + 2 * table.stakes[seat]
        add_grid_feature(seen, _BANKED, banked // 10, int(need > 0), setup.bonus_on_miss)


@hot
def _describe_game(setup: Setup, table: PublicState, game: Outlook, seen: Features) -> None:
    """The seat's lead in the game: as it is likely to be, and as the bids could turn out."""
    made, missed, likely = game.if_made[at(table.turn)], game.if_missed[at(table.turn)], game.likely[at(table.turn)]
    stage = 0 if table.phase == BID else 1 + int(made == missed)
    add_grid_feature(seen, _LEAD, fine_lead(game, likely - game.best_rival), stage, 0)
    add_grid_feature(seen, _LEAD_BY_HORIZON, rough_lead(game, likely - game.best_rival), game.horizon, stage)
    add_grid_feature(seen, _LEAD_OVER_SECOND, rough_lead(game, likely - game.second_rival), game.horizon // 2, 0)
    if table.phase != BID:
        best_made = best_missed = LOWEST
        for seat in range(setup.people):
            if seat != table.turn:
                best_made = max(best_made, game.if_made[at(seat)])
                best_missed = max(best_missed, game.if_missed[at(seat)])
        add_grid_feature(seen, _LEAD_BY_OUTCOME, 0, rough_lead(game, made - best_made), game.horizon)
        add_grid_feature(seen, _LEAD_BY_OUTCOME, 1, rough_lead(game, made - best_missed), game.horizon)
        add_grid_feature(seen, _LEAD_BY_OUTCOME, 2, rough_lead(game, missed - best_made), game.horizon)


@hot
def _appetite(table: PublicState, seat: int) -> int:
    """Wants no trick, one, more, or every trick; or 4 if its bid is lost."""
    aim = standing(table, seat)
    return 4 if aim == 0 else aim - 1


@hot
def _describe_threat(table: PublicState, game: Outlook, seat: int, place: int, seen: Features) -> None:
    """How much it would help to spoil this rival's bid."""
    appetite, level = _appetite(table, seat), threat(game, seat)
    made, missed, own = game.if_made[at(seat)], game.if_missed[at(seat)], game.if_made[at(table.turn)]
    add_grid_feature(seen, _RIVAL_THREAT, place, appetite, level)
    if appetite < 4:
        add_grid_feature(seen, _RIVAL_STAKE, appetite, (made - missed) // 40, level)
        if game.horizon == 0:
            race = 3 * (int(made >= own) + int(made > own + 25)) + int(missed >= own) + int(missed > own + 25)
            add_grid_feature(seen, _RIVAL_RACE, race, appetite, place - 2)


@hot
def _describe_hand(setup: Setup, table: PublicState, hand: Hand, odds: Odds, seen: Features) -> None:
    numbers, specials, wish = hand.numbers, hand.specials, _tricks_wanted(table)
    while numbers | specials:
        card, numbers, specials = pop_card(numbers, specials)
        kind, chances = KIND[at(card)], odds.as_lead[at(card)]
        add_grid_feature(seen, _CARD_SAFE, kind, _level(chances[0]), 0)
        if card < NUMBERS:
            higher, lower = _neighbours(odds.numbers, card)
            add_grid_feature(seen, _CARD_PLACE, kind, higher, _log_bucket(lower))
            add_grid_feature(seen, _CARD_LIKELY, kind, _level(chances[1]), wish)
            add_grid_feature(seen, _CARD_STUCK, kind, _level(chances[2]), wish)
        elif setup.powers and ROSIE <= card <= HARRY:
            add_grid_feature(seen, _NAMED_PIRATE, card - ROSIE, 0, 0)


@hot
def _describe_suit(setup: Setup, table: PublicState, hand: Hand, odds: Odds, suit: int, seen: Features) -> None:
    held = hand.numbers & FOLLOWING[at(suit)]
    role, length = 2 * int(suit == BLACK) + int(table.phase == PLAY and table.lead == suit), count_bits(held)
    add_grid_feature(seen, _SUIT_LENGTH, role, length, count_bits(odds.numbers & FOLLOWING[at(suit)]) // 2)
    eager, shy = _lacking(setup, odds, suit)
    if eager + shy:
        add_grid_feature(seen, _SUIT_LACKED, 2 * role + min(length, 1), eager, shy)
    if held:
        add_grid_feature(
            seen, _SUIT_LOWEST, role, length - 1, (_neighbours(odds.numbers, lowest_bit(held))[1] + 1) // 2
        )
        add_grid_feature(
            seen, _SUIT_HIGHEST, role, length - 1, (_neighbours(odds.numbers, highest_bit(held))[0] + 1) // 2
        )


@hot
def _describe_rivals(setup: Setup, table: PublicState, odds: Odds, seen: Features) -> None:
    wanted = 0
    for seat in range(setup.people):
        need = table.bids[at(seat)] - table.won[at(seat)]
        wanted += max(need, 0)
        if seat == table.turn:
            continue
        aim = standing(table, seat)
        if aim == 1 and table.bids[at(seat)] == 0:
            aim = 6
        elif aim == 3 and need > 2:
            aim = 4 + min(need, 4)
        distance = seat - table.turn + setup.people * int(seat < table.turn)
        add_grid_feature(seen, _RIVAL_BY_SEAT, 4 if distance == setup.people - 1 else min(distance - 1, 3), aim, 0)
        place = 5
        if table.phase == PLAY:
            if table.waiting >> seat & 1:
                place = 2 if table.after[at(seat)] == table.leader else int(table.after[at(table.turn)] != seat)
            else:
                place = 3 + int(seat == table.top_seat)
            lacked = odds.lacked[at(seat)]
            voids = int(lacked & FOLLOWING[at(table.lead)] != 0) * (1 + int(lacked & FOLLOWING[BLACK] != 0))
            add_grid_feature(seen, _RIVAL_IN_TRICK, place, aim, voids)
        _describe_threat(table, odds.game, seat, place, seen)
    add_grid_feature(seen, _CONTEST, wanted - table.left + 5, standing(table, table.turn), 0)


@hot
def _top_kind(table: PublicState) -> int:
    return KINDS if table.top == NOTHING else int(KIND[at(table.top)])


@hot
def _describe_trick(setup: Setup, table: PublicState, hand: Hand, seen: Features) -> None:
    inside = table.trick_specials
    add_grid_feature(seen, _TOP, _top_kind(table), table.lead - BLACK + 1, 0)
    add_grid_feature(
        seen,
        _IN_TRICK,
        fourteen_points(table.trick_numbers) // 10,
        count_bits(inside & PIRATES),
        count_bits(inside & MERMAIDS),
    )
    if inside & (CREATURES | LOOTS):
        creature = acting_creature(table, trick_start(setup, table))
        add_grid_feature(
            seen, _UPSETS, int(creature == KRAKEN) + 2 * int(creature == WHALE), count_bits(inside & LOOTS), 0
        )
    numbers, specials = legal_plays(table, hand.numbers, hand.specials)
    options, taking = count_bits(numbers) + count_bits(specials), 0
    while numbers | specials:
        play, numbers, specials = pop_card(numbers, specials)
        taking += int(takes_the_top(setup, table, play))
    add_grid_feature(seen, _OPTIONS, taking, options - taking, standing(table, table.turn))


@helper
def move_features(setup: Setup, table: PublicState, hand: Hand, odds: Odds, choice: int, move: Features) -> None:
    move.count = 0
    if table.phase == PLAY:
        _describe_play(setup, table, odds, choice, move)
    elif table.phase == BID:
        _describe_bid(setup, table, hand, odds, choice, move)
    elif table.phase == DISCARD:
        add_grid_feature(move, _OTHER_CHOICE, DISCARD, 0, 0)
        add_grid_feature(move, _PLAY_BY_NEED, KIND[at(choice)], standing(table, table.turn), 0)
    elif table.phase == LEADER:
        distance = (choice - table.turn) % setup.seats
        add_grid_feature(move, _OTHER_CHOICE, LEADER, 3 if distance == setup.seats - 1 else min(distance, 2), 0)
    else:
        add_grid_feature(move, _OTHER_CHOICE, table.phase, choice, 0)
        if table.phase == ADJUST:
            bid = table.bids[at(table.turn)] + choice - 1
            add_grid_feature(
                move, _NEED_ADJUSTED, _standing(bid - table.won[at(table.turn)], table.left), int(bid == 0), 0
            )
    if table.phase == PLAY or table.phase == DISCARD:
        _describe_loss(setup, table, hand, odds, TIGRESS if choice == FLEEING_TIGRESS else choice, move)


@hot
def _describe_play(setup: Setup, table: PublicState, odds: Odds, play: int, move: Features) -> None:
    """What it does in this trick."""
    kind, takes, wish = KIND[at(play)], int(takes_the_top(setup, table, play)), _tricks_wanted(table)
    way = table.lead - UNDECIDED + 2 if table.lead >= UNDECIDED else int(play // 14 == table.lead)
    add_grid_feature(move, _PLAY, KINDS if play == FLEEING_TIGRESS else kind, way, takes)
    add_grid_feature(move, _PLAY_BY_NEED, kind, standing(table, table.turn), takes)
    if play >= NUMBERS:
        add_grid_feature(move, _PLAY_ON_TOP, kind - 2, _top_kind(table), 0)
    bonus = fourteen_points(table.trick_numbers | NUMBER_BIT[at(play)])
    if takes:
        safe, likely, stuck = chances_now(setup, table, odds, play)
        add_grid_feature(move, _SAFE_NOW, _level(safe), wish, 0)
        add_grid_feature(move, _LIKELY_NOW, _level(likely), wish, 0)
        add_grid_feature(move, _STUCK_NOW, _level(stuck), wish, 0)
        if play >= NUMBERS:
            bonus += capture_points(setup, table, trick_start(setup, table), play)
    if table.top != NOTHING and table.top_seat < setup.people:
        last, rival = int(table.waiting == 1 << table.turn), table.top_seat
        add_grid_feature(move, _PLAY_ON_RIVAL, 2 * takes + last, _appetite(table, rival), threat(odds.game, rival))
    if bonus:
        add_grid_feature(move, _BONUS, bonus // 10 - 1, takes, 0)
    if setup.powers and ROSIE <= play <= HARRY:
        add_grid_feature(move, _PIRATE, play - ROSIE, takes, 0)


@hot
def _describe_loss(setup: Setup, table: PublicState, hand: Hand, odds: Odds, card: int, move: Features) -> None:
    """What the hand gives up with it."""
    kind, chances = KIND[at(card)], odds.as_lead[at(card)]
    add_grid_feature(move, _SAFE_LATER, kind, _level(chances[0]), 0)
    if card < NUMBERS:
        role = 2 * kind + int(table.lead == UNDECIDED)
        higher, lower = _neighbours(odds.numbers, card)
        own_higher, own_lower = _neighbours(hand.numbers, card)
        eager, shy = _lacking(setup, odds, card // 14)
        add_grid_feature(move, _PLACE, kind, higher, _log_bucket(lower))
        add_grid_feature(move, _LIKELY_LATER, kind, _level(chances[1]), 0)
        add_grid_feature(move, _STUCK_LATER, kind, _level(chances[2]), 0)
        add_grid_feature(move, _SUIT_AROUND, role, own_higher, own_lower)
        add_grid_feature(move, _SUIT_LEFT, kind, (higher + lower) // 2, own_higher + own_lower)
        if eager + shy:
            add_grid_feature(move, _SUIT_OTHERS, role, eager, shy)


@hot
def _describe_bid(setup: Setup, table: PublicState, hand: Hand, odds: Odds, bid: int, move: Features) -> None:
    numbers, specials, tricks = hand.numbers, hand.specials, 0
    while numbers | specials:
        card, numbers, specials = pop_card(numbers, specials)
        chances = odds.as_lead[at(card)]
        tricks += chances[0] + chances[1]
    add_grid_feature(move, _BID, bid, table.left - 1, 0)
    add_grid_feature(move, _BID_BY_TABLE, bid, _table_kind(setup), 0)
    add_grid_feature(move, _BID_OVER_HAND, bid, 2 * bid - tricks // SURE + 7, 0)
    game = odds.game
    lead, gain = game.likely[at(table.turn)] - game.best_rival, bid_points(setup, table, table.turn, bid, 0)[0]
    add_grid_feature(move, _BID_LEAD, fine_lead(game, lead + gain), game.horizon, 0)
    add_grid_feature(move, _BID_BY_LEAD, bid, rough_lead(game, lead), game.horizon // 2)
    add_grid_feature(move, _BID_RISK_BY_LEAD, bid - tricks // (2 * SURE) + 2, rough_lead(game, lead), game.horizon // 2)
