"""The words with which the game refuses an action, and the clause that each refusal rests on."""

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.game import Refusal
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.tichu.actions import Play
from skullking_tichu.tichu.cards import (
    ACE,
    DOG,
    DRAGON,
    MAHJONG,
    PHOENIX,
    RANK,
    RANKS,
    SUIT,
    Cards,
    one_suit,
    rank_name,
)
from skullking_tichu.tichu.clauses import combining, playing, scoring, specials
from skullking_tichu.tichu.combinations import SHORTEST_STRAIGHT, Combination, Kind, readings, readings_at_any_table
from skullking_tichu.tichu.notation.display import KIND_NAMES, capital, ko, named
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.state import Phase, State


def refusal(clause: Clause, english: str, korean: str) -> Refusal:
    return Refusal(clause, Text(english, korean))


def looks_like_a_bomb(combination: Combination) -> bool:
    """Whether only the Phoenix or the Mah Jong keeps a straight from being of one suit."""
    suited = tuple(card for card in combination.cards if card in SUIT)
    return combination.kind is Kind.STRAIGHT and suited != combination.cards and one_suit(suited)


def why_no_bomb(combination: Combination) -> Text:
    """A sentence to append for cards that their player may take for a bomb; otherwise nothing."""
    if not looks_like_a_bomb(combination):
        return Text("", "")
    name = Text("the Phoenix", "봉황은") if combination.phoenix else Text("the Mah Jong", "새는")
    return Text(f" It is no bomb, since {name.en} has no suit.", f" {name.ko} 무늬가 없으므로 폭탄이 아닙니다.")


def why_no_combination(play: Play, rules: Rules) -> Refusal:
    """The reason that the cards, as declared, are nothing that can be played."""
    cards = play.cards
    if possible := readings(cards, rules):
        return _why_misdeclared(play, possible)
    if DOG in cards:
        return refusal(specials.DOG_LEAD_ONLY, "The Dog joins no combination.", "개는 조합에 넣을 수 없습니다.")
    if DRAGON in cards:
        return refusal(specials.DRAGON_ALONE, "The Dragon joins no combination.", "용은 조합에 넣을 수 없습니다.")
    ranks = [RANK[card] for card in cards if card != PHOENIX]
    if PHOENIX in cards and len(set(ranks)) == 1 and len(ranks) == 3:
        return refusal(
            specials.PHOENIX_NO_BOMB, "The Phoenix cannot complete a bomb.", "봉황으로는 폭탄을 만들 수 없습니다."
        )
    if readings_at_any_table(cards):
        return refusal(
            specials.PHOENIX_WITH_FOUR,
            "Four of a kind and the Phoenix are neither a full house nor a bomb.",
            "같은 숫자 4장과 봉황은 풀하우스도 폭탄도 아닙니다.",
        )
    if MAHJONG in cards:
        return refusal(
            specials.MAHJONG_IS_ONE,
            "The Mah Jong goes only alone or at the foot of a straight of five or more cards.",
            "새는 싱글이나 5장 이상인 스트레이트의 맨 아래 카드로만 낼 수 있습니다.",
        )
    if _turns_the_corner(ranks, PHOENIX in cards):
        return refusal(
            combining.ACE_HIGH,
            "The Ace is high only, and does not join the 2.",
            "A는 가장 높은 숫자여서 2와 이어지지 않습니다.",
        )
    if PHOENIX in cards and len(ranks) == len(RANKS) == len(set(ranks)):
        return _phoenix_out_of_range()
    return Refusal(combining.ONLY_THESE, _nearest_miss(cards, ranks))


def _why_misdeclared(play: Play, possible: tuple[Combination, ...]) -> Refusal:
    if play.plain and not any(reading.plain for reading in possible):
        if possible[0].kind is Kind.STRAIGHT_BOMB:
            return refusal(
                combining.ALWAYS_A_BOMB, "A one-suit run is always a bomb.", "스트레이트 플러시는 언제나 폭탄입니다."
            )
        return refusal(
            combining.ALWAYS_A_BOMB,
            "Only a one-suit run can be declared plain.",
            "일반 스트레이트 선언은 스트레이트 플러시에만 붙일 수 있습니다.",
        )
    if PHOENIX not in play.cards:
        return refusal(
            specials.PHOENIX_DECLARED, "There is no Phoenix here to declare.", "숫자를 정할 봉황이 없습니다."
        )
    if len(play.cards) == 1:
        return refusal(
            specials.PHOENIX_SINGLE,
            "The lone Phoenix's rank is not chosen: it is half a step above the card under it.",
            "싱글 봉황의 숫자는 고를 수 없고, 바로 앞 카드보다 0.5 높습니다.",
        )
    if play.phoenix is not None and play.phoenix not in RANKS:
        return _phoenix_out_of_range()
    ranks = [rank_name(reading.phoenix) for reading in possible if reading.phoenix]
    if len(possible) < len(readings_at_any_table(play.cards)):
        return refusal(
            specials.PHOENIX_HIGHEST,
            f"At this table the Phoenix takes its highest reading, here {ranks[0]}.",
            f"이 규칙에서 봉황은 가장 높은 숫자로 봅니다. 여기서는 {ranks[0]}입니다.",
        )
    return refusal(
        specials.PHOENIX_DECLARED,
        f"With these cards the Phoenix must be declared as {' or '.join(ranks)}.",
        f"이 카드들과 함께라면 봉황으로 정할 수 있는 숫자는 {', '.join(ranks)}뿐입니다.",
    )


def _phoenix_out_of_range() -> Refusal:
    return refusal(
        specials.PHOENIX_WILD,
        "The Phoenix stands only for a rank from 2 to Ace.",
        "봉황은 2부터 A까지만 대신할 수 있습니다.",
    )


def _turns_the_corner(ranks: list[int], phoenix: bool) -> bool:
    """Whether the ranks would be a run if a 2 followed the Ace."""
    for full in ([*ranks, extra] for extra in RANKS) if phoenix else [ranks]:
        held, widths = set(full), {full.count(rank) for rank in full}
        ends = sum((rank + 1 if rank < ACE else 2) not in held for rank in held)
        if ends == 1 and {2, ACE} <= held and (widths == {2} or (widths == {1} and len(held) >= SHORTEST_STRAIGHT)):
            return True
    return False


def _nearest_miss(cards: Cards, ranks: list[int]) -> Text:
    counts = {ranks.count(rank) for rank in ranks}
    if counts == {1} and len(cards) >= SHORTEST_STRAIGHT:
        return Text(
            "The ranks are not consecutive, so this is no straight.", "숫자가 이어지지 않아 스트레이트가 아닙니다."
        )
    if counts == {1}:
        return Text(
            "The ranks differ, and a straight needs five cards or more.",
            "숫자가 서로 다르고, 스트레이트는 5장 이상이어야 합니다.",
        )
    if counts == {2} and PHOENIX not in cards:
        return Text(
            "The pairs are not consecutive, so this is no run of pairs.",
            "페어의 숫자가 이어지지 않아 연속 페어가 아닙니다.",
        )
    return Text(
        "These cards are no single, pair, triple, run of pairs, full house, straight or bomb.",
        "싱글, 페어, 트리플, 연속 페어, 풀하우스, 스트레이트, 폭탄 중 어느 것도 아닙니다.",
    )


def why_not_beaten(combination: Combination, top: Combination) -> Refusal:
    refused = _shortfall(combination, top)
    return Refusal(refused.clause, refused.reason + why_no_bomb(combination))


def _shortfall(combination: Combination, top: Combination) -> Refusal:
    ours, theirs = named(combination), named(top)
    if combination.kind is Kind.DOG:
        return refusal(specials.DOG_LEAD_ONLY, "The Dog can only be led.", "개는 트릭을 시작할 때만 낼 수 있습니다.")
    if top.is_bomb:
        return refusal(
            playing.BOMB_ORDER,
            f"Only a longer or higher bomb beats {theirs.en}.",
            f"{ko(theirs, '은/는')} 더 길거나 더 높은 폭탄으로만 이길 수 있습니다.",
        )
    if combination.kind is not top.kind:
        kind = KIND_NAMES[top.kind]
        return refusal(
            playing.SAME_KIND,
            f"The table asks for {kind.en} or a bomb, and this is {ours.en}.",
            f"{kind.ko} 또는 폭탄을 내야 하는데 이것은 {ours.ko}입니다.",
        )
    if combination.length != top.length:
        return refusal(
            playing.SAME_LENGTH,
            f"The table asks for exactly {top.length} cards, and this play has {combination.length}.",
            f"{top.length}장을 내야 하는데 {combination.length}장입니다.",
        )
    if top.cards == (DRAGON,):
        clause = specials.PHOENIX_UNDER_DRAGON if combination.cards == (PHOENIX,) else specials.DRAGON_HIGHEST
        return Refusal(clause, clause.statement)
    return refusal(
        playing.HIGHER,
        f"{capital(ours)} is not higher than {theirs.en}.",
        f"{ko(ours, '은/는')} {theirs.ko}보다 높지 않습니다.",
    )


def game_is_over(state: State) -> Refusal:
    return refusal(state.variant.end_clause, "The game is over.", "게임이 끝났습니다.")


def no_round(state: State) -> Refusal:
    if state.game_over:
        return game_is_over(state)
    if not state.out:
        return refusal(state.variant.deal_clause, "The cards have not been dealt.", "아직 카드를 나누지 않았습니다.")
    clause = state.variant.sweep_clause if state.variant.is_sweep(state) else scoring.ROUND_ENDS
    return refusal(clause, "Play in this round has ended.", "이번 판은 이미 끝났습니다.")


def not_begun(state: State) -> Refusal:
    if state.phase is Phase.GRAND:
        return refusal(
            state.variant.grand_clause,
            "Not everyone has decided on Grand Tichu yet.",
            "아직 라지티츄 여부를 정하지 않은 사람이 있습니다.",
        )
    return refusal(
        state.variant.exchange_clause, "Play begins only after the exchange.", "교환이 끝나야 카드를 낼 수 있습니다."
    )


def no_such_seat(seat: int) -> Refusal:
    return refusal(playing.TURN, f"There is no seat {seat} at this table.", f"{seat}번 자리는 없습니다.")


def not_an_action(action: object) -> Refusal:
    shown = quoted(repr(action))
    return refusal(playing.TURN, f"{shown} is not a Tichu action.", f"티츄의 행동이 아닙니다: {shown}.")
