"""Start a game, and deal each round. A deal is data: nothing here shuffles."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from skullking_tichu.core.clauses import Clauses
from skullking_tichu.core.errors import IllegalError, SktError, inside
from skullking_tichu.core.game import Deal, Step
from skullking_tichu.core.text import Text
from skullking_tichu.skullking import variants
from skullking_tichu.skullking.cards import ADD_ON_CARDS, SEA_CREATURES, Cards, deck_for
from skullking_tichu.skullking.clauses import dealing as rule
from skullking_tichu.skullking.clauses import formats, scoring
from skullking_tichu.skullking.notation.cards import clause_that_counts, read_hand, too_many
from skullking_tichu.skullking.rules import TEN_ROUNDS, Rules
from skullking_tichu.skullking.state import Phase, Powers, State

_GUIDE_RULES = Rules()


def start(
    rules: Rules = _GUIDE_RULES, players: int = 4, *, round: int = 1, totals: Sequence[int] | None = None
) -> State:
    """A game that waits for the deal of `round`. Seat 0 opens round 1."""
    refuse_impossible_players(players, rules)
    refuse_impossible_round(round, rules)
    if totals is not None and len(totals) != players:
        raise SktError(
            Text(
                f"{players} players need {players} totals, not {len(totals)}.",
                f"{players}명의 총점이 필요한데 {len(totals)}개입니다.",
            )
        )
    hands: tuple[Cards, ...] = ((),) * variants.hands_at_table(rules, players)
    totals = (0,) * players if totals is None else tuple(totals)
    return replace(new_round(rules, round, (round - 1) % players, totals, hands, ()), phase=Phase.FIRST_DEAL)


def deal(state: State, cards: Deal) -> Step[State]:
    """Begin the next round with these cards. Cards that the deal does not name lie under its undealt ones."""
    if state.in_round or state.game_over:
        raise _no_deal_due(state)
    round = next_round(state)
    opener = state.opener if state.phase is Phase.FIRST_DEAL else (state.opener + 1) % state.players
    hands, undealt = _read_deal(cards, state)
    dealt = new_round(state.rules, round, opener, state.totals, hands, undealt)
    return Step(dealt, _grounds_for_deal(dealt))


def new_round(
    rules: Rules, round: int, opener: int, totals: tuple[int, ...], hands: tuple[Cards, ...], undealt: Cards
) -> State:
    """A round before its first bid."""
    players = len(totals)
    state = State(
        rules=rules,
        players=players,
        round=round,
        opener=opener,
        totals=totals,
        phase=Phase.BIDDING,
        cards=cards_dealt(rules, players, round),
        dealt=hands,
        hands=hands,
        undealt=undealt,
        bids=(None,) * players,
        won=(0,) * len(hands),
        order=(),
        cannonballs=(None if rules.scoring == "cannonball" else False,) * players,
        powers=Powers.unused(players),
    )
    return replace(state, order=variants.playing_order(state, opener))


def next_round(state: State) -> int:
    return state.round if state.phase is Phase.FIRST_DEAL else state.round + 1


def scheduled_cards(rules: Rules, round: int) -> int:
    """The hand size that the schedule asks for. A round that breaks a tie repeats the last."""
    return rules.schedule[min(round, len(rules.schedule)) - 1]


def cards_dealt(rules: Rules, players: int, round: int) -> int:
    """Each hand gets what the round asks for, or as many cards as the deck can give to all alike."""
    fit = len(deck_at_table(rules, players)) // variants.hands_at_table(rules, players)
    if players == 8 and rules.eight_player_hand == "eight":
        fit = min(fit, 8)
    return min(scheduled_cards(rules, round), fit)


def deck_at_table(rules: Rules, players: int) -> Cards:
    return variants.deck_at_table(deck_for(rules), rules, players)


def hand_sizes(state: State) -> tuple[int, ...]:
    """How many cards each hand gets in the next deal."""
    size = cards_dealt(state.rules, state.players, next_round(state))
    return (size,) * variants.hands_at_table(state.rules, state.players)


def tricks_possible(rules: Rules, players: int, round: int) -> range:
    """What the players' tricks may add up to. Each sea creature can destroy one, and a ghost can take them all."""
    cards = cards_dealt(rules, players, round)
    deck = deck_at_table(rules, players)
    destroyed = sum(map(deck.count, SEA_CREATURES)) + variants.tricks_without_a_contender(deck, players)
    return range(0 if variants.hands_at_table(rules, players) > players else max(cards - destroyed, 0), cards + 1)


def grounds_for_hand_size(rules: Rules, players: int | None, round: int) -> Clauses:
    because = [rule.HAND_SIZE if rules.schedule == TEN_ROUNDS else formats.SCHEDULE]
    if round > len(rules.schedule):
        because.append(scoring.EXTRA_ROUND_REPEATS_LAST)
    if players is not None and cards_dealt(rules, players, round) < scheduled_cards(rules, round):
        because.append(rule.EIGHT_CARDS if players == 8 and rules.eight_player_hand == "eight" else rule.SHORT_DEAL)
    return tuple(because)


def _grounds_for_deal(state: State) -> Clauses:
    rules = state.rules
    because = [*grounds_for_hand_size(rules, state.players, state.round), rule.OPENER]
    because += (rule.PLAYERS, rule.DECKS[rules.box])
    if any(card in ADD_ON_CARDS for card in deck_for(rules)):
        because.append(rule.ADD_ONS)
    return (*because, *variants.grounds_for_deal(state))


def refuse_impossible_players(players: int, rules: Rules) -> None:
    most = rules.most_players
    if not 2 <= players <= most:
        reason = Text(
            f"These rules seat 2 to {most} players, not {players}.",
            f"이 규칙은 2~{most}명용입니다. {players}명은 할 수 없습니다.",
        )
        raise variants.too_many_players(reason, players, rules)


def refuse_impossible_round(round: int, rules: Rules) -> None:
    last = len(rules.schedule)
    if round < 1 or (round > last and rules.tie != "extra-round"):
        reason = Text(
            f"There is no round {round}: rounds run from 1 to {last}.",
            f"{round}라운드는 없습니다. 라운드는 1부터 {last}까지입니다.",
        )
        raise IllegalError(reason, grounds_for_hand_size(rules, None, 1)[0])


def _no_deal_due(state: State) -> IllegalError:
    if state.game_over:
        return IllegalError(Text("The game is over.", "게임이 끝났습니다."), scoring.HIGHEST_TOTAL_WINS)
    reason = Text(f"Round {state.round} is still being played.", f"{state.round}라운드가 아직 끝나지 않았습니다.")
    return IllegalError(reason, scoring.ROUND_ENDS)


def _read_deal(cards: Deal, state: State) -> tuple[tuple[Cards, ...], Cards]:
    with inside("hands"):
        hands = tuple(map(read_hand, cards.hands))
    with inside("undealt"):
        undealt = read_hand(cards.undealt)
    sizes, found = hand_sizes(state), tuple(map(len, hands))
    if found != sizes:
        round = next_round(state)
        raise IllegalError(_misdeal(round, sizes, found), grounds_for_hand_size(state.rules, state.players, round)[-1])
    deck, named = Counter(deck_at_table(state.rules, state.players)), Counter(sum(hands, undealt))
    for card, count in named.items():
        if count > deck[card]:
            clause = variants.clause_that_bars(card, state) or clause_that_counts(card, state.rules)
            raise IllegalError(too_many(card, count, deck[card], state.rules), clause)
    return hands, (*undealt, *(deck - named).elements())


def _misdeal(round: int, sizes: tuple[int, ...], found: tuple[int, ...]) -> Text:
    listed = ", ".join(map(str, found[:12])) or "0"
    return Text(
        f"Round {round} deals {len(sizes)} hands of {sizes[0]}, but the hands here hold {listed}.",
        f"{round}라운드에는 {len(sizes)}명에게 {sizes[0]}장씩 나누는데, 주어진 손패는 {listed}장입니다.",
    )
