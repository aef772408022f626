"""A small Tichu engine of our own. It shares no code with the product, and bugs can be planted."""

from collections import Counter
from itertools import combinations

NAMES = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
RANK = {suit + name: rank for suit in "GSBR" for rank, name in enumerate(NAMES, 2)} | {"mahjong": 1, "dragon": 15}
BOMBS = ("four-bomb", "straight-bomb")

FACTS = ["turn", "wish", "out", "scores", "totals", "game_over", "winners"]
HELLO = {
    "answers": {"combo": ["valid", "readings"], "legal": ["can_pass", "plays"], "setup": FACTS, "start": FACTS},
    "presets": ["guide"],
    "validates": False,
}


def rank_of(word):
    return NAMES.index(word) + 2 if word in NAMES else float(word)


def read(words):
    """Cards, and the rank declared for the Phoenix."""
    declared = next((rank_of(word[8:]) for word in words if word.startswith("phoenix=")), None)
    return [word.partition("=")[0] for word in words], declared


class Engine:
    """A reading is (kind, length, rank, the Phoenix's rank). `highest` is a habit here, and an option in `hello`."""

    def __init__(self, *bugs, habits=()):
        self.bugs, self.habits = set(bugs), set(habits)

    def bug(self, name):
        return name in self.bugs

    # Combinations

    def shape(self, ranks):
        counts, ranks = Counter(ranks), sorted(ranks)
        sizes, size, is_run = sorted(counts.values()), len(ranks), ranks[-1] - ranks[0] == len(counts) - 1
        if counts[1] > 1 and not self.bug("the-phoenix-pairs-with-the-mah-jong"):
            return None
        if len(counts) > 2 and {*sizes} == {2} and self.bug("a-run-has-only-two-pairs"):
            return None
        if sizes == [3, 3] and is_run and self.bug("two-triples-make-a-run"):
            return "pair-run", ranks[-1]
        if sizes in ([2], [3]):
            return "pair" if size == 2 else "triple", ranks[0]
        if sizes == [2, 3]:
            return "full-house", ranks[-1 if self.bug("a-full-house-ranks-by-its-top-card") else 2]
        if {*sizes} == {2} and (is_run or self.bug("any-pairs-make-a-run")):
            return "pair-run", ranks[-1]
        if {*sizes} == {1} and size >= 5 - self.bug("four-cards-make-a-straight") and is_run:
            return "straight", ranks[-1]
        if self.bug("the-ace-is-low-too") and size >= 5 and ranks == [*range(2, size + 1), 14]:
            return "straight", size
        return None

    def readings(self, cards):
        size = len(cards)
        if cards == ["phoenix"] and self.bug("a-led-phoenix-is-a-two"):
            return [("single", 1, 2, None)]
        if size == 1:
            return [("dog", 1, 0, None)] if cards == ["dog"] else [("single", 1, RANK.get(cards[0], 1.5), None)]
        if "dog" in cards or ("dragon" in cards and not self.bug("the-dragon-tops-a-straight")):
            return []
        real = [RANK[card] for card in cards if card != "phoenix"]
        if size == 4 and len({*real}) == 1 and (len(real) == 4 or self.bug("the-phoenix-completes-a-bomb")):
            return [("four-bomb", 4, real[0], None)]
        if len(real) == size:
            shape = None if 1 in real and self.bug("the-mah-jong-joins-no-straight") else self.shape(real)
            if shape and shape[0] == "straight" and size >= 5 and real == [RANK[card] for card in cards]:
                suits = {card[0] for card in cards if card != "mahjong" or not self.bug("the-mah-jong-has-every-suit")}
                shape = ("straight-bomb", shape[1]) if len(suits) == 1 and "d" not in suits else shape
            return [(shape[0], size, shape[1], None)] if shape else []
        if size == 5 and len({*real}) == 1 and self.bug("four-and-the-phoenix-are-a-full-house"):
            return [("full-house", 5, real[0], real[0])]
        lowest = 1 if self.bug("the-phoenix-pairs-with-the-mah-jong") and real == [1] else 2
        near = range(max(lowest, min(real) - 1), min(14, max(real) + 1) + 1)
        found = [(shape[0], size, shape[1], wild) for wild in near if (shape := self.shape([*real, wild]))]
        found = [each for each in found if 1 not in real or not self.bug("the-mah-jong-joins-no-straight")]
        found = [each for each in found if each[0] != "full-house" or not self.bug("no-phoenix-in-a-full-house")]
        return found[-1:] if "highest" in self.habits else found

    def beats(self, cards, play, top):
        if top is None:
            return True
        if play[0] in BOMBS:
            if top[0] == "straight" and top[1] > play[1] and self.bug("a-bomb-must-be-as-long-as-a-straight"):
                return False
            if top[0] == play[0] == "four-bomb" and self.bug("any-four-beat-four"):
                return True
            if top[0] not in BOMBS:
                return not (top[2] == 15 and self.bug("the-dragon-cannot-be-bombed"))
            return play[2] > top[2] if self.bug("bombs-rank-without-length") else play[1:3] > top[1:3]
        longer = play[1] > top[1] and self.bug("a-longer-straight-beats")
        if play[0] != top[0] or (play[1] != top[1] and not longer):
            return False
        if top[2] == 1.5 and play[2] == 2 and self.bug("a-two-cannot-top-a-led-phoenix"):
            return False
        if cards == ["phoenix"]:
            return top[2] < 15 + self.bug("the-phoenix-tops-the-dragon") - self.bug("the-phoenix-cannot-top-an-ace")
        return play[2] > top[2] or (play[2] == top[2] and self.bug("an-equal-rank-beats"))

    def every_play(self, hand):
        """Cards that may be a combination: they hold one or two ranks, or a stretch of them."""
        found = {(card,) for card in hand}
        if len(hand) <= 6:
            found |= {cards for size in range(2, 7) for cards in combinations(hand, size)}
        else:
            wild = [card for card in hand if card == "phoenix"]
            by_rank = {rank: [card for card in hand if RANK.get(card) == rank] for rank in range(1, 16)}
            groups = [rank for rank in by_rank if by_rank[rank]]
            for ranks in [*combinations(groups, 1), *combinations(groups, 2)]:
                pool = [*(card for rank in ranks for card in by_rank[rank]), *wild]
                found |= {cards for size in range(2, 6) for cards in combinations(pool, size)}
            for low in range(1, 14):
                for width in (1, 2):
                    runs = [()]
                    for rank in range(low, 16):
                        picks = list(combinations([*by_rank[rank], *wild], width))
                        runs = [run + pick for run in runs for pick in picks if not {*run} & {*pick}]
                        found.update(runs)
        ordered = sorted({tuple(sorted(cards)) for cards in found})
        return [(list(cards), play) for cards in ordered for play in self.readings(list(cards))]

    def meets(self, cards, play, wish):
        stands_in = self.bug("the-phoenix-must-stand-for-the-wish") and play[3] == wish
        return stands_in or any(RANK.get(card) == wish for card in cards)

    def is_bound(self, hand, top, wish):
        if not wish or (top is None and self.bug("a-wish-does-not-bind-the-leader")):
            return False
        if top and top[0] != "single" and self.bug("a-wish-binds-only-on-singles"):
            return False
        if "phoenix" not in hand and not self.meets(hand, (None,) * 4, wish):
            return False
        return any(
            self.beats(cards, play, top)
            and self.meets(cards, play, wish)
            and not (top and play[0] in BOMBS and self.bug("a-wish-forces-no-bomb"))
            for cards, play in self.every_play(hand)
        )

    def allows(self, cards, play, top, wish, bound):
        dodges = play[0] in BOMBS and (self.bug("a-led-bomb-dodges-the-wish") if top is None else self.may_dodge())
        dodges = dodges or (cards == ["dog"] and self.bug("the-dog-dodges-the-wish"))
        return self.beats(cards, play, top) and (not bound or dodges or self.meets(cards, play, wish))

    def may_dodge(self):
        return not self.bug("no-bomb-dodges-the-wish")

    def declared(self, cards, rank):
        found = self.readings(cards)
        if len(cards) == 1 or rank is None or "highest" in self.habits:
            return found
        return [play for play in found if play[3] == rank or play[0] in BOMBS]

    # A round

    def open(self, given):
        self.totals, self.winners, self.phase = list(given["totals"]), [], "deal"
        self.hands, self.out, self.scores, self.turn, self.wish = [[]] * 4, [], [0, 0], None, None
        if "hands" in given:
            self.begin(given["hands"])
        if "phase" in given:
            self.phase, self.turn, self.wish = given["phase"], given["turn"], given["wish"]
            self.out, self.calls, self.played = list(given["out"]), list(given["calls"]), {*given["played"]}
            self.taken = [list(pile) for pile in given["taken"]]

    def begin(self, hands):
        self.hands, self.phase, self.waiting = [list(hand) for hand in hands], "grand", {0, 1, 2, 3}
        self.calls, self.taken, self.gifts = ["none"] * 4, [[], [], [], []], {}
        self.out, self.played, self.scores, self.turn, self.wish = [], set(), [0, 0], None, None
        self.top, self.owner, self.pile = None, None, []
        return True

    def act(self, seat, action):
        verb, *words = action.split()
        if self.phase == "deal" or seat > 3:
            return False
        if verb in ("grand", "no-grand", "tichu"):
            return self.call(seat, verb)
        if verb == "exchange":
            return self.exchange(seat, words)
        if self.phase in ("grand", "exchange") or (self.phase == "gift" and verb != "give"):
            return False
        if verb in ("collect", "give"):
            return self.collect(seat, int(words[0]) if words else None)
        taken = self.play(seat, words) if verb == "play" else self.skip(seat)
        while taken and self.phase == "play" and self.step_by_itself():
            pass
        return taken

    def step_by_itself(self):
        if self.top and self.turn == self.owner:
            return "auto-collect" in self.habits and self.collect(self.turn, None)
        if not self.top or "auto-pass" not in self.habits:
            return False
        plays = self.every_play(self.hands[self.turn])
        return not any(self.beats(cards, play, self.top) for cards, play in plays) and self.skip(self.turn)

    def call(self, seat, verb):
        undecided = self.phase == "grand" and seat in self.waiting
        if verb == "tichu":
            is_late = seat in self.played and not (self.hands[seat] and self.bug("tichu-may-be-called-after-playing"))
            is_late = is_late or self.phase == "gift" or (self.out and self.bug("no-call-once-someone-is-out"))
            is_second = self.calls[seat - 2] != "none" and self.bug("partners-may-not-both-call")
            is_late = is_late or (self.phase == "exchange" and self.bug("no-call-in-the-exchange"))
            is_late = is_late or ("calls-need-fourteen-cards" in self.habits and len(self.hands[seat]) != 14)
            if is_late or is_second or self.calls[seat] != "none":
                return False
        elif not undecided:
            return False
        self.calls[seat] = "none" if verb == "no-grand" else verb
        if undecided:
            self.waiting.remove(seat)
            self.phase = "grand" if self.waiting else "exchange"
        return True

    def exchange(self, seat, cards):
        if self.phase != "exchange" or seat in self.gifts or len({*cards} & {*self.hands[seat]}) != 3 or cards[3:]:
            return False
        self.gifts[seat] = cards
        if len(self.gifts) == 4:
            first = next(at for at, hand in enumerate(self.hands) if "mahjong" in hand)
            for giver, gifts in self.gifts.items():
                for step, card in enumerate(gifts, 1):
                    self.hands[giver].remove(card)
                    self.hands[(giver + step) % 4].append(card)
            holder = next(at for at, hand in enumerate(self.hands) if "mahjong" in hand)
            self.phase, self.turn = "play", first if self.bug("the-dealt-mah-jong-leads") else holder
        return True

    def after(self, seat, stop=None):
        return next(at % 4 for at in range(seat + 1, seat + 5) if self.hands[at % 4] or at % 4 == stop)

    def is_on_turn(self, seat):
        return seat == self.turn and not (self.top and seat == self.owner)

    def skip(self, seat):
        if not (self.top and self.is_on_turn(seat)) or self.is_bound(self.hands[seat], self.top, self.wish):
            return False
        self.turn = self.after(seat, self.owner)
        return True

    def play(self, seat, words):
        wish = rank_of(words[-1]) if "wish" in words else None
        cards, rank = read(words[:-2] if wish else words)
        hand = self.hands[seat]
        if not {*cards} <= {*hand} or (wish and "mahjong" not in cards) or not (found := self.declared(cards, rank)):
            return False
        play, on_turn = found[-1], self.is_on_turn(seat)
        if not on_turn and not self.may_interrupt(seat, play):
            return False
        if not self.allows(cards, play, self.top, self.wish, on_turn and self.is_bound(hand, self.top, self.wish)):
            return False
        self.hands[seat] = [card for card in hand if card not in cards]
        self.played.add(seat)
        met = any(RANK.get(card) == self.wish for card in cards) and not self.bug("a-wish-is-never-fulfilled")
        if self.wish and (met or (play[3] == self.wish and self.bug("the-phoenix-ends-the-wish"))):
            self.wish = None
        if wish == 14 and self.bug("no-wish-for-an-ace"):
            wish = None
        if wish and not (len(cards) > 1 and self.bug("a-straight-makes-no-wish")):
            self.wish = wish
        if cards == ["phoenix"] and self.top:
            play = ("single", 1, 14.5 if self.bug("the-lone-phoenix-is-always-high") else self.top[2] + 0.5, None)
        if cards != ["dog"]:
            self.top, self.owner, self.pile = play, seat, self.pile + cards
        return self.move_on(seat, cards)

    def may_interrupt(self, seat, play):
        if seat == self.owner and self.bug("nobody-bombs-their-own-play"):
            return False
        in_time = self.top or self.bug("a-bomb-steals-the-lead")
        return play[0] in BOMBS and in_time and not self.bug("bombs-wait-for-the-turn")

    def move_on(self, seat, cards):
        if not self.hands[seat]:
            self.out.append(seat)
            if len(self.out) == 2 and self.out[0] % 2 == seat % 2:
                return self.finish()
            if len(self.out) == 3:
                self.phase, self.turn = "gift", seat
                if cards == ["dragon"] and not self.bug("the-last-dragon-trick-is-kept"):
                    return True
                self.taken[seat] += self.pile
                return self.finish()
        if cards == ["dog"]:
            goes_left = not self.hands[seat - 2] and self.bug("the-dog-goes-left-past-a-partner-who-is-out")
            self.turn = self.after(seat if goes_left else seat + 1)
            self.wish = None if self.bug("the-dog-ends-the-wish") else self.wish
        else:
            self.turn = self.after(seat)
        return True

    def collect(self, seat, receiver):
        if not self.top or not seat == self.turn == self.owner:
            return False
        is_gift = "dragon" in self.pile if self.bug("a-bombed-dragon-is-given-away") else self.pile[-1] == "dragon"
        if is_gift != (receiver is not None) or (
            is_gift
            and (receiver > 3 or (receiver % 2 == seat % 2 and not self.bug("the-dragon-may-go-to-the-partner")))
        ):
            return False
        if is_gift and receiver in self.out and self.bug("no-gift-to-a-player-who-is-out"):
            return False
        self.taken[seat if receiver is None else receiver] += self.pile
        self.top, self.owner, self.pile = None, None, []
        if self.phase == "gift":
            return self.finish()
        if self.bug("a-wish-ends-with-its-trick"):
            self.wish = None
        to_partner = not self.hands[seat] and self.bug("the-partner-of-a-winner-who-is-out-leads")
        self.turn = self.after(seat + 1 if to_partner else seat - 1)
        if is_gift and self.bug("the-dragons-receiver-leads"):
            self.turn = self.after(receiver - 1)
        return True

    def points(self, cards):
        worth = {5: 5, 10: 10, 13: 5 if self.bug("a-king-counts-five") else 10, 15: 25}
        phoenix = 25 if self.bug("the-phoenix-counts-plus") else -25
        return sum(phoenix if card == "phoenix" else worth.get(RANK.get(card), 0) for card in cards)

    def finish(self):
        first, scores = self.out[0], [0, 0]
        if len(self.out) == 2:
            scores[first % 2] = 100 if self.bug("a-double-victory-pays-100") else 200
        else:
            last = 6 - sum(self.out)
            for seat, pile in enumerate(self.taken):
                keeps = seat != last or self.bug("the-last-player-keeps-their-tricks")
                scores[(seat if keeps else first) % 2] += self.points(pile)
            heir = first if self.bug("the-last-hand-goes-to-the-first-out") else last + 1
            scores[heir % 2] += self.points(self.hands[last])
        for seat, call in enumerate(self.calls):
            stake = {"none": 0, "tichu": 100, "grand": 100 if self.bug("grand-tichu-is-worth-100") else 200}[call]
            by_partner = call == "tichu" and seat % 2 == first % 2 and self.bug("a-partner-can-make-a-tichu")
            if call == "grand" and seat != first and self.bug("a-lost-grand-costs-100"):
                stake = 100
            scores[seat % 2] += stake if seat == first or by_partner else -stake
        self.scores, self.phase, self.turn = scores, "deal", None
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        best = max(self.totals)
        is_level = min(self.totals) == best and not self.bug("a-tie-goes-to-the-first-team")
        if best >= 1000 + self.bug("the-target-must-be-passed") and not is_level:
            self.winners = [self.totals.index(best)]
        if "auto-end" in self.habits:
            self.out, self.wish = [], None
        return True

    def facts(self):
        return {**vars(self), "out": list(self.out), "game_over": bool(self.winners)}

    # The adapter

    def question(self, request):
        given = request["input"]
        if request["ask"] == "combo":
            found = self.declared(*read(given["cards"]))
            readings = [dict(zip(("kind", "length", "rank"), play, strict=False)) for play in found]
            return {"valid": bool(found), "readings": readings}
        table, rank = read(given["table"])
        top = ("single", 1, rank, None) if table == ["phoenix"] else None
        if table and not top:
            if not (found := self.declared(table, rank)):
                raise ValueError("The table holds no combination.")
            top = found[-1]
        bound = self.is_bound(given["hand"], top, given["wish"])
        if "candidates" in request:
            offered = [(words, read(words)) for words in request["candidates"]]
            plays = [
                words
                for words, (cards, rank) in offered
                if any(self.allows(cards, play, top, given["wish"], bound) for play in self.declared(cards, rank))
            ]
        else:
            plays = self.listed(
                each for each in self.every_play(given["hand"]) if self.allows(*each, top, given["wish"], bound)
            )
        return {"can_pass": bool(top) and not bound, "plays": plays}

    def listed(self, plays):
        found = {}
        for cards, play in plays:
            ranks = tuple(sorted(RANK.get(card) or play[3] or 0 for card in cards))
            declares = play[3] and "bare-phoenix" not in self.habits
            words = [f"phoenix={play[3]}" if card == "phoenix" and declares else card for card in cards]
            found[(play[0], ranks) if "one-per-pattern" in self.habits else tuple(words)] = words
        return list(found.values())
