"""Write games of the specification as BrettspielWelt would log them."""

import random

from skullking_tichu import tichu
from skullking_tichu.tichu import GAME

NAMES = ("ann", "bob", "cy", "di")
_SPECIALS = {"mahjong": "Ma", "dog": "Hu", "phoenix": "Ph", "dragon": "Dr"}
_RANKS = {11: "B", 12: "D", 13: "K", 14: "A"}


def written(cards):
    return "".join(
        f"{_SPECIALS.get(card) or card[0] + card[1:].replace('J', 'B').replace('Q', 'D')} " for card in cards
    )


def heading(word):
    return f"{'-' * 15}{word}{'-' * 18}"


def random_round(seed, names=NAMES, rules=None):
    """A round's lines and its last state. The deck is only loosely shuffled, so that bombs are common."""
    chance, state = random.Random(seed), tichu.start(rules or tichu.Rules())
    deck = sorted(GAME.deck(state), key=lambda card: card[1:])
    for _ in range(30):
        first, second = chance.sample(range(56), 2)
        deck[first], deck[second] = deck[second], deck[first]
    deal = GAME.cut(state, deck)
    state, seats = tichu.deal(state, deal).state, [f"({seat}){name}" for seat, name in enumerate(names)]
    lines = []
    for word, size in (("Gr.Tichukarten", 8), ("Startkarten", 14)):
        lines += [heading(word), *(f"{seats[seat]} {written(hand[:size])}" for seat, hand in enumerate(deal.hands))]
    for seat in range(4):
        grand = chance.random() < 0.15
        state = tichu.apply(state, seat, tichu.Grand() if grand else tichu.NoGrand()).state
        lines += [f"Grosses Tichu: {seats[seat]}"] * grand
    lines.append("Schupfen:")
    for seat in range(4):
        cards = chance.sample(state.hands[seat], 3)
        state = tichu.apply(state, seat, tichu.Exchange(tuple(cards))).state
        gifts = (f"{names[(seat + step) % 4]}: {written([card])}- " for step, card in enumerate(cards, 1))
        lines.append(f"{seats[seat]} gibt: {''.join(gifts)}")
    if holders := [seats[seat] for seat in range(4) if _holds_bomb(state.hands[seat])]:
        lines.append(f"BOMBE: {' '.join(holders)} ")
    lines.append(heading("Rundenverlauf"))
    while state.result is None:
        seat, action = _next_move(state, chance)
        lines += _told(state, seat, action, seats)
        state = tichu.apply(state, seat, action).state
    return [*lines, "Ergebnis: {} - {}".format(*state.result.scores)], state


def _holds_bomb(hand):
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    fours = ([suit + rank for suit in "GSBR"] for rank in ranks)
    runs = ([suit + rank for rank in ranks[low : low + 5]] for suit in "GSBR" for low in range(9))
    return any(set(cards) <= set(hand) for cards in (*fours, *runs))


def _next_move(state, chance):
    other = chance.randrange(4)
    interruptions = tichu.legal_actions(state, other) if other != state.turn and state.hands[state.turn] else ()
    if interruptions and chance.random() < 0.2:
        return other, chance.choice(interruptions)
    return state.turn, chance.choice(tichu.legal_actions(state, state.turn))


def _told(state, seat, action, seats):
    closing_pass = [f"{seats[seat]} passt."] if state.hands[seat] else []
    match action:
        case tichu.Play(cards=cards, wish=wish):
            return [f"{seats[seat]}: {written(cards)}"] + [f"Wunsch:{_RANKS.get(wish, wish)}"] * bool(wish)
        case tichu.Give(receiver):
            return [*closing_pass, f"Drache an: {seats[receiver]}"]
        case tichu.Tichu():
            return [f"Tichu: {seats[seat]}"]
    return closing_pass


def text_of(lines):
    return "".join(f"{line}\n" for line in lines)
