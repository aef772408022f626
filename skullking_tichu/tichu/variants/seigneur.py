"""Five to twelve players without teams. People keep their seat numbers, and the seating follows their ranks."""

from collections.abc import Sequence

from skullking_tichu.core.clauses import Clause, Clauses
from skullking_tichu.core.game import Refusal
from skullking_tichu.core.text import Text
from skullking_tichu.tichu.actions import Play
from skullking_tichu.tichu.cards import DECK, DOG, DRAGON, MAHJONG, PHOENIX, RANK, Card, Cards, in_order, without
from skullking_tichu.tichu.clauses import combining, seigneur, wishing
from skullking_tichu.tichu.combinations import Combination, Kind
from skullking_tichu.tichu.notation.display import cards_text
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.state import Call, State
from skullking_tichu.tichu.variants.standard import PAIR_OPTIONS, TARGET_OPTIONS, FixedLength

_ONE_DECK = without(DECK, [DOG])
_TWO_DECKS = in_order(_ONE_DECK + without(_ONE_DECK, [MAHJONG]))
_WORTH = RANK | {MAHJONG: 15, PHOENIX: 16, DRAGON: 17}
_SECOND_COPY = {DRAGON: seigneur.SECOND_DRAGON, PHOENIX: seigneur.SECOND_PHOENIX}
_NO_CALLS = Refusal(seigneur.NO_TEAMS, Text("Grand Seigneur has no calls.", "그랑 세뇨르에는 선언이 없습니다."))
_WISH_IS_A_READING = Text(
    f" That wishes bind in Grand Seigneur is this project's reading [{seigneur.WISH.id}].",
    f" 그랑 세뇨르에도 요청이 적용된다는 것은 이 프로젝트의 해석입니다 [{seigneur.WISH.id}].",
)


class GrandSeigneur(FixedLength):
    name = "grand-seigneur"
    title = Text("Grand Seigneur", "그랑 세뇨르")
    unused_options = (*TARGET_OPTIONS, *PAIR_OPTIONS, "both-partners-call", "call-after-out")
    exchange_clause = seigneur.TRIBUTE
    dog_clause = gift_clause = sweep_clause = seigneur.NO_TEAMS
    end_clause = seigneur.LENGTH

    @property
    def two_decks(self) -> bool:
        return self.players >= 7

    @property
    def deck(self) -> Cards:
        return _TWO_DECKS if self.two_decks else _ONE_DECK

    @property
    def deck_clause(self) -> Clause:
        return seigneur.TWO_DECKS if self.two_decks else seigneur.NO_TEAMS

    @property
    def deal_clause(self) -> Clause:
        return seigneur.UNEVEN_DEAL

    def seating(self, round: int, last_places: Sequence[int]) -> tuple[int, ...]:
        return tuple(last_places or range(self.players))

    def turn_order(self, rules: Rules, round: int, seating: tuple[int, ...]) -> tuple[int, ...]:
        """The ranks descend to the left and play goes to the right. The first round has no ranks yet."""
        if round == 1 or rules.seigneur_order == "by-rank":
            return seating
        return seating[0], *reversed(seating[1:])

    def teams(self, order: Sequence[int]) -> tuple[int, ...]:
        return tuple(range(self.players))

    def grounds_for_deal(self, state: State) -> Clauses:
        two_decks = (seigneur.TWO_DECKS,) if self.two_decks else ()
        uneven = (seigneur.UNEVEN_DEAL,) if len(self.deck) % self.players else ()
        order = seigneur.BY_RANK if state.rules.seigneur_order == "by-rank" else seigneur.TURN_ORDER
        return seigneur.NO_TEAMS, *two_decks, *uneven, *((order,) if state.round > 1 else ())

    def check_call(self, state: State, seat: int, call: Call) -> Refusal | None:
        return _NO_CALLS

    def receivers(self, state: State, seat: int) -> tuple[int, ...]:
        """Each rank swaps with its mirror: the first with the last, the second with the next to last."""
        if state.round == 1:
            return ()
        place = state.seating.index(seat)
        mirror = self.players - 1 - place
        most = 2 if self.players == 5 else 3
        return (state.seating[mirror],) * (most - min(place, mirror))

    def check_gift(self, state: State, seat: int, cards: Cards) -> Refusal | None:
        if not self._pays_tribute(state, seat):
            return None
        best = _best_first(state.hands[seat])[: len(cards)]
        if [_WORTH[card] for card in _best_first(cards)] == [_WORTH[card] for card in best]:
            return None
        names = cards_text(best)
        reason = Text(
            f"The tribute must be the best cards: {names.en}.", f"가장 좋은 카드를 주어야 합니다: {names.ko}."
        )
        return Refusal(seigneur.BEST_CARDS, reason)

    def _pays_tribute(self, state: State, seat: int) -> bool:
        return 2 * state.seating.index(seat) >= self.players

    def grounds_for_exchange(self, state: State, seat: int) -> Clauses:
        return (seigneur.TRIBUTE, seigneur.BEST_CARDS) if self._pays_tribute(state, seat) else (seigneur.TRIBUTE,)

    def grounds_for_wish(self, seat: int | None, met: bool) -> Clauses:
        return (seigneur.WISH,)

    def grounds_for_play(self, combination: Combination, top: Combination | None) -> Clauses:
        if self.two_decks and combination.kind is Kind.FOUR_BOMB:
            return (seigneur.FOUR_SUITS,)
        if top is not None and top.cards == combination.cards and top.cards[0] in _SECOND_COPY:
            return (_SECOND_COPY[top.cards[0]],)
        return ()

    def own_refusal(self, refusal: Refusal, cards: Cards, top: Combination | None) -> Refusal:
        clause = refusal.clause
        if clause in (wishing.MUST_FULFIL, wishing.BOMB_LEAD, wishing.BOMB_ON_TURN):
            return Refusal(clause, refusal.reason + _WISH_IS_A_READING)
        if cards.count(PHOENIX) > 1:
            clause = seigneur.ONE_PHOENIX
        elif clause == combining.ONLY_THESE and len({RANK[card] for card in cards if card != PHOENIX}) == 1:
            if len(cards) >= 4:
                clause = seigneur.FOUR_SUITS if len(cards) == 4 else seigneur.FIVE_OF_A_KIND
        elif self.two_decks and _are_equal_bombs(Play(cards).combination, top):
            clause = seigneur.EQUAL_BOMBS
        return refusal if clause == refusal.clause else Refusal(clause, clause.statement)

    def dragon_receivers(self, state: State, seat: int) -> tuple[int, ...]:
        return ()

    def is_sweep(self, state: State) -> bool:
        return False

    def card_scores(self, state: State) -> tuple[tuple[int, ...], Clauses]:
        return (0,) * self.players, (seigneur.NO_TEAMS, seigneur.RANKS)

    def winners(self, state: State) -> tuple[tuple[int, ...], Clauses]:
        return (state.out[:1] if state.round == state.rules.rounds else ()), (seigneur.LENGTH,)


def _best_first(cards: Cards) -> list[Card]:
    return sorted(cards, key=_WORTH.__getitem__, reverse=True)


def _are_equal_bombs(play: Combination | None, top: Combination | None) -> bool:
    if play is None or top is None:
        return False
    return top.is_bomb and (play.kind, play.length, play.rank) == (top.kind, top.length, top.rank)
