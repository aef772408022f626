"""A small Skull King engine of our own. It shares no code with the product, and bugs can be planted."""

ESCAPES = ("escape", "loot", "tigress=escape")
PIRATES = ("pirate", "tigress=pirate")
CREATURES = ("kraken", "whale")

FACTS = ["turn", "won", "scores", "totals", "game_over", "winners"]
HELLO = {
    "answers": {
        "trick": ["winner", "next_leader", "bonus", "alliances"],
        "legal": ["legal"],
        "score": ["score"],
        "setup": FACTS,
        "start": FACTS,
    },
    "presets": ["guide", "advanced"],
    "validates": False,
}


def number(card):
    return int(card[1:]) if card[1:].isdigit() else 0


def suit(card):
    return card[0] if number(card) else None


class Engine:
    def __init__(self, *bugs, habits=()):
        self.bugs, self.habits = set(bugs), set(habits)

    def bug(self, name):
        return name in self.bugs

    # The rules of a trick

    def led_suit(self, table):
        for at, card in enumerate(table):
            if suit(card):
                return None if self.bug("pirate-lifts-the-suit") and "pirate" in table[at:] else suit(card)
            if card in ESCAPES and not (card == "loot" and self.bug("led-loot-frees-everyone")):
                if self.bug("escape-lead-frees-everyone"):
                    return None
            elif not (self.bug("first-number-sets-the-suit") or (at and self.bug("only-a-first-character-frees"))):
                return None
        return None

    def legal(self, hand, table):
        led = self.led_suit(table)
        if led == "B" and self.bug("black-need-not-be-followed"):
            return hand
        if not table and self.bug("black-cannot-be-led-early") and any(suit(card) != "B" for card in hand):
            return [card for card in hand if suit(card) != "B"]
        if not led or all(suit(card) != led for card in hand):
            must_trump = led and self.bug("void-must-trump") and any(suit(card) == "B" for card in hand)
            return [card for card in hand if not must_trump or suit(card) in ("B", None)]
        allowed = [led, *["B"] * self.bug("black-is-always-allowed"), *[None] * (not self.bug("specials-follow-suit"))]
        return [card for card in hand if suit(card) in allowed]

    def strongest(self, cards):
        cards = ["pirate" if card in PIRATES else card for card in cards]
        if self.bug("escaping-tigress-fights"):
            cards = ["pirate" if card == "tigress=escape" else card for card in cards]
        places = {kind: [at for at, card in enumerate(cards) if card == kind] for kind in {*cards}}
        king, pirates, mermaids = (places.get(kind, []) for kind in ("skull-king", "pirate", "mermaid"))
        blacks = [at for at, card in enumerate(cards) if suit(card) == "B"]
        mermaid = mermaids and mermaids[-self.bug("last-mermaid-wins")]
        if king and mermaids and not (pirates and self.bug("a-pirate-shields-the-king")):
            return mermaid
        if king and blacks and not pirates and self.bug("black-beats-the-king"):
            return max(blacks, key=lambda at: number(cards[at]))
        if king and not (pirates and self.bug("pirates-beat-the-king")):
            return king[0]
        if pirates and not mermaids and "B14" in cards and self.bug("black-fourteen-beats-a-pirate"):
            return cards.index("B14")
        if pirates and not (mermaids and self.bug("mermaid-beats-pirates")):
            return pirates[-self.bug("last-pirate-wins")]
        if mermaids and not (blacks and self.bug("black-beats-the-mermaid")):
            return mermaid
        numbers = [at for at, card in enumerate(cards) if suit(card)]
        if not numbers:
            if self.bug("loot-beats-escapes") and "loot" in cards:
                return cards.index("loot")
            return len(cards) - 1 if self.bug("last-escape-wins") else 0
        led = [at for at in numbers if suit(cards[at]) == suit(cards[numbers[0]]) or self.bug("any-suit-can-win")]
        rivals = [*led, *blacks] if self.bug("black-needs-a-higher-number") else blacks or led
        if self.bug("the-first-black-wins") and blacks:
            return blacks[0]
        return max(rivals, key=lambda at: number(cards[at]))

    def resolve(self, cards):
        creatures = [card for card in cards if card in CREATURES]
        acting = creatures and creatures[0 if self.bug("the-first-creature-acts") else -1]
        numbers = [number(card) for card in cards]
        if acting == "whale" and any(numbers):
            best = [at for at, value in enumerate(numbers) if value == max(numbers)]
            blacks = [at for at, card in enumerate(cards) if suit(card) == "B"]
            best = (
                [max(blacks, key=numbers.__getitem__)] if blacks and self.bug("black-trumps-under-the-whale") else best
            )
            winner = best[-self.bug("last-equal-wins-under-the-whale")]
            bonus = 0 if self.bug("no-fourteens-under-the-whale") else self.fourteens(cards, winner)
            bonus += 20 * cards.count("mermaid") * self.bug("mermaids-pay-under-the-whale")
            allies = self.allies(cards, winner) if self.bug("loot-allies-under-the-whale") else []
            return {"winner": winner, "next_leader": winner, "bonus": bonus, "alliances": allies}
        if acting:
            rest = [at for at, card in enumerate(cards) if card not in CREATURES]
            leader = rest[self.strongest([cards[at] for at in rest])] if rest else 0
            if acting == "whale":
                leader = 0 if self.bug("empty-whale-keeps-the-leader") else cards.index("whale")
            elif self.bug("the-krakens-player-leads"):
                leader = cards.index("kraken")
            return {"winner": None, "next_leader": leader, "bonus": 0, "alliances": []}
        winner = self.strongest(cards)
        bonus = self.fourteens(cards, winner) + self.captures(cards, winner)
        return {"winner": winner, "next_leader": winner, "bonus": bonus, "alliances": self.allies(cards, winner)}

    def fourteens(self, cards, winner):
        counted = [card for at, card in enumerate(cards) if at != winner or not self.bug("own-fourteen-is-unpaid")]
        black = 10 if self.bug("black-fourteen-pays-ten") else 20
        counted = [card for card in counted if card != "P14" or not self.bug("purple-fourteen-is-unpaid")]
        return sum(black if card == "B14" else 10 for card in counted if number(card) == 14)

    def captures(self, cards, winner):
        if cards[winner] == "skull-king":
            paying = [*PIRATES, *["tigress=escape"] * self.bug("the-king-is-paid-for-an-escaping-tigress")]
            paying = ["pirate"] if self.bug("the-king-is-not-paid-for-the-tigress") else paying
            seen = cards[:winner] if self.bug("only-earlier-pirates-pay") else cards
            return (20 if self.bug("the-king-earns-twenty") else 30) * sum(card in paying for card in seen)
        if cards[winner] == "mermaid" and "skull-king" in cards:
            pirates = sum(card in PIRATES for card in cards) * self.bug("the-mermaid-is-paid-for-pirates")
            return (50 if self.bug("the-mermaid-earns-fifty") else 40) + 30 * pirates
        mermaids = min(cards.count("mermaid"), 1 if self.bug("a-pirate-is-paid-for-one-mermaid") else 2)
        return 20 * mermaids if cards[winner] in PIRATES else 0

    def allies(self, cards, winner):
        looters = [at for at, card in enumerate(cards) if card == "loot"]
        looters = [at for at in looters if at != winner or self.bug("loot-allies-with-itself")]
        looters = [at for at in looters if at or not self.bug("led-loot-makes-no-alliance")]
        return [[at, winner] for at in looters[: 1 if self.bug("only-the-first-loot-allies") else 2]]

    def score(self, round, bid, won, bonus, alliances=0, **_):
        if bid == won:
            zero = 10 if self.bug("a-made-zero-pays-ten") else 10 * round
            alliances = 0 if not bid and self.bug("a-zero-bid-has-no-allies") else alliances
            return (bid * (10 if self.bug("a-trick-pays-ten") else 20) or zero) + bonus + 20 * alliances
        kept = bonus if self.bug("a-miss-keeps-its-bonus") else 0
        if not bid:
            round = round - 1 if round == 10 and self.bug("a-missed-zero-costs-at-most-ninety") else round
            return kept - 10 * (won if self.bug("a-missed-zero-costs-ten-a-trick") else round)
        if won > bid and self.bug("overtricks-cost-nothing"):
            return 0
        return kept - (10 if self.bug("any-miss-costs-ten") else 10 * abs(bid - won))

    # A round

    def open(self, given):
        self.players, self.round, self.totals = given["players"], given["round"], list(given["totals"])
        self.hands, self.scores, self.winners, self.turn = [], None, [], None
        self.won = [0] * self.players
        if "hands" in given:
            self.begin(given["hands"])
            self.bids = list(given.get("bids", self.bids))
            self.won, self.turn = list(given.get("won", self.won)), given.get("turn", self.turn)

    def begin(self, hands):
        if self.scores:
            self.round += 1
        self.hands, self.table, self.scores = [list(hand) for hand in hands], [], None
        self.bids, self.won, self.bonus = [None] * self.players, [0] * self.players, [0] * self.players
        self.pairs = []
        self.turn = 0 if self.bug("seat-zero-always-opens") else (self.round - 1) % self.players
        return True

    def act(self, seat, action):
        verb, _, what = action.partition(" ")
        if not any(self.hands) or seat >= self.players:
            return False
        if verb == "bid":
            return self.bid(seat, int(what))
        held = what.partition("=")[0]
        if verb != "play" or None in self.bids or seat != self.turn or what == "tigress":
            return False
        if held not in self.legal(self.hands[seat], self.table):
            return False
        self.hands[seat].remove(held)
        self.table.append(what)
        self.turn = (seat + 1) % self.players
        if len(self.table) == self.players:
            self.collect()
        return True

    def bid(self, seat, tricks):
        waiting = [at % self.players for at in range(self.turn, self.turn + self.players)]
        if "in-turn" in self.habits and seat != next((at for at in waiting if self.bids[at] is None), None):
            return False
        may_change = self.bug("a-bid-can-be-changed")
        if (self.bids[seat] is not None and not may_change) or not 0 <= tricks <= len(self.hands[seat]) - self.bug(
            "nobody-bids-every-trick"
        ):
            return False
        self.bids[seat] = tricks
        return True

    def collect(self):
        trick, leader = self.resolve(self.table), self.turn
        seats = [(leader + at) % self.players for at in range(self.players)]
        if trick["winner"] is not None:
            self.won[seats[trick["winner"]]] += 1
            self.bonus[seats[trick["winner"]]] += trick["bonus"]
        elif self.bug("a-destroyed-trick-counts-for-the-leader"):
            self.won[seats[trick["next_leader"]]] += 1
        self.pairs += [(seats[looter], seats[winner]) for looter, winner in trick["alliances"]]
        rotates = self.bug("the-lead-moves-one-seat") and trick["winner"] is not None
        self.table, self.turn = [], seats[1 if rotates else trick["next_leader"]]
        if not any(self.hands):
            self.finish()

    def finish(self):
        made = [
            bid == won or self.bug("an-alliance-needs-one-bid") for bid, won in zip(self.bids, self.won, strict=True)
        ]
        self.scores = []
        for seat in range(self.players):
            allies = sum(made[one] and made[other] for one, other in self.pairs if seat in (one, other))
            self.scores.append(self.score(self.round, self.bids[seat], self.won[seat], self.bonus[seat], allies))
        self.totals = [total + score for total, score in zip(self.totals, self.scores, strict=True)]
        self.turn = None
        if self.round == 10:
            best = [seat for seat, total in enumerate(self.totals) if total == max(self.totals)]
            self.winners = best[:1] if self.bug("seat-order-settles-a-tie") else best
        if "auto-end" in self.habits:
            self.won = [0] * self.players

    def facts(self):
        return {**vars(self), "won": list(self.won), "game_over": bool(self.winners)}

    # The adapter

    def question(self, request):
        given = request["input"]
        if request["ask"] == "trick":
            return self.resolve(given["cards"])
        if request["ask"] == "legal":
            return {"legal": self.legal(given["hand"], given["trick"])}
        return {"score": self.score(**given)}
