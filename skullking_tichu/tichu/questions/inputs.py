"""What several questions read alike: the table's size, the cards to beat, and one play on them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from skullking_tichu.core.errors import IllegalError, inside
from skullking_tichu.core.game import Refusal
from skullking_tichu.core.questions import Input, TypingHint
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json, is_nothing, read_int
from skullking_tichu.tichu.actions import Play
from skullking_tichu.tichu.cards import ACE, PHOENIX, RANK, SUIT, Cards, rank_name
from skullking_tichu.tichu.clauses import specials
from skullking_tichu.tichu.combinations import (
    SHORTEST_STRAIGHT,
    Combination,
    Kind,
    is_allowed,
    readings,
)
from skullking_tichu.tichu.legality import (
    Turn,
    check_combination,
    check_pass,
    read_cards_played,
)
from skullking_tichu.tichu.notation.calls import PASS_WORDS
from skullking_tichu.tichu.notation.cards import Written, read_played, take_wish, wished_rank, without_wish
from skullking_tichu.tichu.notation.steps import as_declared, settle_phoenix
from skullking_tichu.tichu.notation.suits import pick_from
from skullking_tichu.tichu.refusals import why_no_combination
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.variants import table_for, variant_for
from skullking_tichu.tichu.variants.standard import Variant
from skullking_tichu.tichu.wish import check_wish

PLAYERS = Input(
    "players",
    "number",
    Text(
        "How many people play, if not four. From seven there are two decks.",
        "네 명이 아닐 때의 인원. 일곱 명부터는 두 벌을 씁니다.",
    ),
)
ON_THE_DOG = Refusal(
    specials.DOG_NO_BOMB,
    Text(
        "Nothing is played on the Dog: the lead has already moved on.",
        "개 위에는 아무것도 낼 수 없습니다. 시작할 권한은 이미 넘어갔습니다.",
    ),
)
PASSES = [[word] for word in PASS_WORDS]


def read_variant(inputs: Mapping[str, Json], rules: Rules) -> Variant:
    if is_nothing(inputs.get("players")):
        return table_for(rules, 6 if rules.grand_seigneur else 4)
    with inside("players"):
        return variant_for(rules, read_int(inputs["players"]))


def about_suits(written: Written) -> Iterator[Text]:
    """A run of bare ranks is taken for a plain straight, which may not be what was meant."""
    ranks = {*written.ranks, *(RANK[card] for card in written.cards if card in SUIT)}
    runs = (range(low, low + SHORTEST_STRAIGHT) for low in sorted(ranks))
    if run := next((run for run in runs if ranks.issuperset(run) and set(run) & set(written.ranks)), None):
        spelt = "".join(map(rank_name, run))
        yield TypingHint(
            f"Cards without suits count as mixed. A run in one suit is a bomb: write it as R{spelt}.",
            f"무늬를 적지 않은 카드는 무늬가 섞인 것으로 보았습니다. 한 무늬라면 폭탄이니 빨강{spelt}처럼 쓰세요.",
        )


def is_on_dog(turn: Turn) -> bool:
    return turn.top is not None and turn.top.kind is Kind.DOG


def read_top(cards: Cards, laid: Written, rules: Rules, variant: Variant) -> Combination:
    if cards == (PHOENIX,) and laid.phoenix is not None:
        if laid.phoenix - 0.5 not in range(1, ACE + 1):
            reason = Text(
                "The lone Phoenix lies between 1.5 and 14.5: on a 9, write phoenix=9.5.",
                "싱글 봉황은 1.5에서 14.5 사이입니다. 9 위에 낸 봉황은 봉황=9.5로 씁니다.",
            )
            raise IllegalError(reason, specials.PHOENIX_SINGLE)
        return Combination(Kind.SINGLE, cards, laid.phoenix)
    play = settle_phoenix(as_declared(cards, laid, None), lambda meaning: meaning.combination in readings(cards, rules))
    if play.combination is None or not is_allowed(play.combination, rules):
        refused = variant.own_refusal(why_no_combination(play, rules), cards, None)
        raise IllegalError(
            Text("These cards cannot be on the table. ", "바닥에 놓일 수 없는 카드입니다. ") + refused.reason,
            refused.clause,
        )
    return play.combination


def read_play(turn: Turn, words: list[str]) -> tuple[Play | None, Refusal | None]:
    """One play from the hand, or None for a pass, and what refuses it. A wish is judged only if one is written."""
    if words in PASSES:
        return None, None if is_on_dog(turn) else check_pass(turn)
    wish, written = take_wish(list(words)), read_played(without_wish(words))
    play = replace(as_declared(pick_from(turn.hand, written), written, turn.top), wish=wished_rank(wish))
    play = settle_phoenix(play, lambda meaning: not _check(turn, meaning))
    return play, _check(turn, play) or (check_wish(play, turn.rules) if wish else None)


def _check(turn: Turn, play: Play) -> Refusal | None:
    combination = read_cards_played(turn, play)
    if isinstance(combination, Refusal):
        return combination
    return ON_THE_DOG if is_on_dog(turn) else check_combination(turn, combination)
