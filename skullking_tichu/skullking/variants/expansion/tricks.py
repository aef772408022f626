"""Who takes a trick that holds a card of the expansion.

The Plank and the Locker act first. What can still win is then ranked by the standard game, with Con and the Stingray.
"""

from collections.abc import Iterator
from dataclasses import replace

from skullking_tichu.core.clauses import Clause, Clauses, distinct
from skullking_tichu.skullking import tricks
from skullking_tichu.skullking.cards import (
    CON,
    DECLARED_MONKEY,
    DECLARED_PLANK,
    EXPANSION_CARDS,
    EXTRA_EIGHTS,
    EXTRA_SEVENS,
    KRAKEN,
    LOCKER,
    MARY_THORNE,
    MERMAID,
    MONKEY,
    PIRATE_TIGRESS,
    PLANK,
    SEA_CREATURES,
    SKULL_KING,
    STINGRAY,
    VOLLEY,
    WHALE,
    ZERO_FOURTEENS,
    Card,
    Cards,
    Kind,
    as_held,
)
from skullking_tichu.skullking.clauses import advanced, winning
from skullking_tichu.skullking.clauses import expansion as rule
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.tricks import Outcome
from skullking_tichu.skullking.variants.expansion.legality import duty_to_follow

CON_BONUS = 30
LOCKER_BONUS = 20
EXTRA_POINTS = dict.fromkeys(EXTRA_SEVENS, -5) | dict.fromkeys(EXTRA_EIGHTS, 5)

_CANNOT_WIN = frozenset({PLANK, VOLLEY, LOCKER})
_CLAUSE_OF = {
    **dict.fromkeys(ZERO_FOURTEENS, rule.ZERO_OR_FOURTEEN),
    MONKEY: rule.MONKEY,
    MARY_THORNE: rule.MARY,
    PLANK: rule.PLANK,
    VOLLEY: rule.VOLLEY,
    LOCKER: rule.LOCKER,
}

Contenders = dict[int, Card]
"""The cards that can still win, by their position in the trick."""


def resolve(trick: Cards, rules: Rules) -> Outcome:
    """Say who takes a complete trick. A second card after the Volley is its last, with a position of its own."""
    if EXPANSION_CARDS.isdisjoint(trick):
        return tricks.resolve(trick, rules)
    sunk = [position for position, card in enumerate(trick) if card in SEA_CREATURES and LOCKER in trick]
    creatures = [card for card in trick if card in SEA_CREATURES and not sunk]
    removed = (*_overboard(trick), *sunk)
    contenders = {
        position: _as_ranked(card, trick)
        for position, card in enumerate(trick)
        if position not in removed and card not in SEA_CREATURES and as_held(card) not in _CANNOT_WIN
    }
    if not creatures:
        outcome = _taken_by_strongest(trick, contenders, rules)
    elif creatures[-1] != KRAKEN and any(card.kind is Kind.NUMBER for card in contenders.values()):
        outcome = _taken_by_number(contenders, creatures[-1], rules)
    else:
        outcome = _lost_to(creatures[-1], trick, contenders, rules)
    extras = [EXTRA_POINTS[card] for card in trick if card in EXTRA_POINTS and outcome.winner is not None]
    because = (outcome.clauses[0], *_grounds_for_cards(trick, creatures), *outcome.clauses[1:])
    because += (rule.SEVENS_AND_EIGHTS,) if extras else ()
    because += (rule.STINGRAY_BONUSES,) if extras and creatures else ()
    because += (rule.LOCKER_PAYS,) if sunk else ()
    paid = replace(outcome, extra_points=sum(extras), locker_points=LOCKER_BONUS * len(sunk))
    return replace(paid, clauses=distinct(because), removed=removed)


def plank_choices(trick: Cards) -> tuple[int, ...]:
    """The positions of the pirates among whom the Plank chooses; none without the Plank."""
    if PLANK not in map(as_held, trick):
        return ()
    return tuple(at for at, card in enumerate(trick) if card.kind is Kind.PIRATE and card != PIRATE_TIGRESS)


def with_plank_choice(trick: Cards, position: int) -> Cards:
    """A finished trick carries the choice on the card, as in `plank=2`."""
    return tuple(DECLARED_PLANK[position] if card == PLANK else card for card in trick)


def _overboard(trick: Cards) -> tuple[int, ...]:
    """The pirate that was chosen. A lone one needs no choosing."""
    return tuple(DECLARED_PLANK.index(card) for card in trick if card in DECLARED_PLANK) or plank_choices(trick)[:1]


def _as_ranked(card: Card, trick: Cards) -> Card:
    """A Monkey that picked no suit has the led one. If that is black, any other will do, as it loses."""
    if card != MONKEY:
        return card
    led = next((each.suit for each in trick if each.suit), None)
    return next((monkey for monkey in DECLARED_MONKEY if monkey.suit is led), DECLARED_MONKEY[0])


def _strongest(cards: Cards) -> tuple[int, Clauses]:
    """Con beats pirates, even those that would have beaten a Mermaid, and loses to her and to the Skull King."""
    position, because = tricks.strongest(cards)
    if CON not in cards:
        best = cards[position]
        twins = [card for card in cards if card.suit and (card.suit, card.number) == (best.suit, best.number)]
        return position, (*because, rule.FIRST_OF_EQUALS) if len(twins) > 1 else because
    if SKULL_KING in cards:
        return position, (*because, rule.CON_LOSES)
    if MERMAID not in cards:
        return cards.index(CON), (rule.CON_WINS,)
    with_pirate = (rule.CON_PIRATE_MERMAID,) if any(card.kind is Kind.PIRATE for card in cards) else ()
    first = (winning.FIRST_MERMAID,) if cards.count(MERMAID) > 1 else ()
    return cards.index(MERMAID), (*with_pirate, rule.CON_LOSES, *first)


def _taken_by_strongest(trick: Cards, contenders: Contenders, rules: Rules) -> Outcome:
    if not contenders:
        return tricks.destroyed(0, (rule.NOTHING_CAN_WIN,))
    cards = tuple(contenders.values())
    winner, because = _strongest(cards)
    if winning.ALL_ESCAPES in because:
        because += (rule.ESCAPE_WINS,)
    if winning.OFF_SUIT_LOSES in because and _no_suit_was_set(trick, rules):
        because += (rule.FIRST_NUMBER_RANKS,)
    if cards[winner] == MERMAID and CON in cards and SKULL_KING in cards:
        because += (rule.CON_AND_KING,)
    outcome = tricks.taken(cards, winner, because, rules)
    for_con = CON_BONUS if rule.CON_LOSES in because else 0
    return _placed(replace(outcome, capture_points=outcome.capture_points + for_con), contenders)


def _taken_by_number(contenders: Contenders, creature: Card, rules: Rules) -> Outcome:
    cards = tuple(contenders.values())
    if creature == WHALE:
        return _placed(tricks.taken_by_number(cards, rules), contenders)
    winner = cards.index(min((card for card in cards if card.kind is Kind.NUMBER), key=lambda card: card.number))
    outcome = tricks.taken_without_suits(cards, winner, (rule.STINGRAY,), rules)
    if set(outcome.clauses) != {rule.STINGRAY, winning.WINNER_LEADS}:
        outcome = replace(outcome, clauses=(*outcome.clauses, rule.STINGRAY_BONUSES))
    return _placed(outcome, contenders)


def _lost_to(creature: Card, trick: Cards, contenders: Contenders, rules: Rules) -> Outcome:
    """The Kraken destroys any trick, and the other two one that has no number."""
    if creature == KRAKEN and rules.kraken_leader == "left":
        return tricks.destroyed(_left_of(trick.index(KRAKEN), trick), (advanced.KRAKEN_LEFT_LEADS,))
    if creature != KRAKEN and rules.empty_whale_leader == "whale-player":
        reason = advanced.WHALE_NO_NUMBER if creature == WHALE else rule.STINGRAY_NO_NUMBER
        return tricks.destroyed(trick.index(creature), (reason,))
    reasons = {KRAKEN: advanced.KRAKEN_DESTROYS, WHALE: advanced.WHALE_WOULD_HAVE_WON}
    reason = reasons.get(creature, rule.STINGRAY_NO_NUMBER)
    if not contenders:
        return tricks.destroyed(0, (reason, rule.NOTHING_CAN_WIN))
    best, because = _strongest(tuple(contenders.values()))
    if winning.OFF_SUIT_LOSES in because and _no_suit_was_set(trick, rules):
        because += (advanced.KRAKEN_FIRST_NUMBER,)
    return tricks.destroyed(list(contenders)[best], (reason, *because))


def _left_of(position: int, trick: Cards) -> int:
    """Only a trick that another follows has a next leader, and in it the last card is the Volley's second."""
    if VOLLEY not in trick[:-1]:
        return (position + 1) % len(trick)
    players = len(trick) - 1
    return ((trick.index(VOLLEY) if position == players else position) + 1) % players


def _no_suit_was_set(trick: Cards, rules: Rules) -> bool:
    first = next(position for position, card in enumerate(trick) if card.suit)
    return duty_to_follow(trick[: first + 1], rules).suit is None


def _placed(outcome: Outcome, contenders: Contenders) -> Outcome:
    """Turn positions among the contenders into positions in the whole trick."""
    at = list(contenders)
    alliances = tuple((at[looter], at[winner]) for looter, winner in outcome.alliances)
    return replace(outcome, winner=at[outcome.next_leader], next_leader=at[outcome.next_leader], alliances=alliances)


def _grounds_for_cards(trick: Cards, creatures: list[Card]) -> Iterator[Clause]:
    held = [as_held(card) for card in trick]
    if len(creatures) > 1:
        after = advanced.KRAKEN_AFTER_WHALE if creatures[-1] == KRAKEN else advanced.WHALE_AFTER_KRAKEN
        yield rule.LAST_CREATURE if STINGRAY in creatures else after
    yield from (_CLAUSE_OF[card] for card in held if card in _CLAUSE_OF)
    if PLANK in held and PIRATE_TIGRESS in trick:
        yield rule.PLANK_SPARES_TIGRESS
