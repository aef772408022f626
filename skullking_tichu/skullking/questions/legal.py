"""Which cards of this hand may be played?"""

from collections.abc import Iterator, Mapping

from skullking_tichu.core.clauses import Clauses, distinct
from skullking_tichu.core.errors import IllegalError, inside
from skullking_tichu.core.questions import Input, Question, Verdict
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json, is_nothing, mismatch
from skullking_tichu.skullking.cards import Cards, Suit
from skullking_tichu.skullking.clauses import dealing as dealing_rule
from skullking_tichu.skullking.clauses import playing
from skullking_tichu.skullking.legality import Duty, holds
from skullking_tichu.skullking.notation.cards import (
    names,
    read_hand,
    read_named_plays,
    refuse_extra_copies,
)
from skullking_tichu.skullking.notation.display import colour_of, spoken_list
from skullking_tichu.skullking.refusals import must_follow
from skullking_tichu.skullking.rules import TEN_ROUNDS, Rules
from skullking_tichu.skullking.scenario.matching import same_plays
from skullking_tichu.skullking.variants import duty_to_follow, grounds_for_card, playable, too_many_players
from skullking_tichu.skullking.variants.expansion.questions import most_cards, refuse_bad_declarations


def _decide(given: Mapping[str, Json], rules: Rules) -> Verdict:
    with inside("trick"):
        table = () if is_nothing(given.get("trick")) else read_named_plays(given["trick"])[0]
        if len(table) >= most_cards(table, rules.most_players):
            most = rules.most_players
            reason = Text(
                f"At most {most} play, so nobody follows {len(table)} cards.",
                f"최대 {most}명이 하므로 {len(table)}장 뒤에는 낼 사람이 없습니다.",
            )
            raise too_many_players(reason, len(table) + 1, rules)
        refuse_extra_copies(table, rules)
        refuse_bad_declarations(table, rules, complete=False)
    with inside("hand"):
        hand = read_hand(given.get("hand"))
        if not hand:
            raise mismatch(Text("at least one card", "카드 한 장 이상"), None)
        refuse_extra_copies((*table, *hand), rules)
        _refuse_too_large_a_hand(len(hand), rules)
    duty = duty_to_follow(table, rules)
    because = distinct(clause for card in hand for clause in grounds_for_card(card, hand, duty))
    legal = names(dict.fromkeys(playable(hand, duty.suit)))
    return Verdict({"legal": legal}, because, lambda: tuple(_explain(hand, table, duty)), _deciding(hand, duty))


def _deciding(hand: Cards, duty: Duty) -> Clauses:
    if duty.suit is None:
        return duty.clauses[:1]
    return playing.FOLLOW_SUIT if holds(hand, duty.suit) else playing.VOID_PLAYS_ANY, *duty.clauses[-1:]


def _refuse_too_large_a_hand(held: int, rules: Rules) -> None:
    most = max(*TEN_ROUNDS, *rules.schedule)
    if held > most:
        reason = Text(
            f"A hand has at most {most} cards, but this has {held}.", f"손패는 최대 {most}장인데 {held}장입니다."
        )
        raise IllegalError(reason, dealing_rule.HAND_SIZE)


def _explain(hand: Cards, table: Cards, duty: Duty) -> Iterator[Text]:
    allowed = playable(hand, duty.suit)
    listed = spoken_list(dict.fromkeys(allowed))
    if allowed == hand:
        yield Text(f"Any card may be played: {listed.en}.", f"어느 카드든 낼 수 있습니다: {listed.ko}.")
    else:
        yield Text(f"These cards may be played: {listed.en}.", f"낼 수 있는 카드: {listed.ko}.")
    if duty.suit is not None:
        yield _what_the_suit_asks(hand, allowed, duty.suit, colour_of(next(card for card in table if card.suit)))
    yield from (clause.statement for clause in dict.fromkeys(duty.clauses))


def _what_the_suit_asks(hand: Cards, allowed: Cards, suit: Suit, colour: Text) -> Text:
    if allowed != hand:
        return must_follow([card for card in hand if card not in allowed], hand, suit).reason
    if holds(hand, suit):
        return Text(
            f"Each card is {colour.en}, the suit to follow, or special.",
            f"모두 리드 컬러인 {colour.ko}이거나 특수 카드입니다.",
        )
    return Text(
        f"The suit to follow is {colour.en}, and the hand has none.", f"리드 컬러인 {colour.ko}이 손패에 없습니다."
    )


LEGAL: Question[Rules] = Question(
    name="legal",
    help=Text("Say which cards of a hand may be played.", "손패에서 낼 수 있는 카드를 알려 줍니다."),
    example='--hand "G9 B2 pirate" --trick G5',
    inputs=(
        Input("hand", "cards", Text("The player's cards.", "낼 사람의 손패."), required=True),
        Input(
            "trick",
            "cards",
            Text(
                "The cards played so far, in order; none for a lead.",
                "지금까지 나온 카드를 순서대로. 리드할 차례면 생략합니다.",
            ),
        ),
    ),
    keys={"legal": same_plays},
    decide=_decide,
)
