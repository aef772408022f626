"""Rulings in sentences: the answer first, then the reason."""

from collections.abc import Iterator

from skullking_tichu.core.text import Text, join, ordinal, with_particle
from skullking_tichu.skullking.cards import Cards
from skullking_tichu.skullking.clauses import advanced, scoring, winning
from skullking_tichu.skullking.following import Duty, holds, playable
from skullking_tichu.skullking.notation import SUIT_NAMES, spoken, spoken_list
from skullking_tichu.skullking.points import Result, Score
from skullking_tichu.skullking.refusals import must_follow
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.scoring import zero_bid_worth
from skullking_tichu.skullking.tricks import Outcome

# After the clause that decided a trick, these say something that a doubter would ask about.
_WORTH_SAYING = (
    winning.FIRST_PIRATE,
    winning.FIRST_MERMAID,
    winning.OFF_SUIT_LOSES,
    advanced.KRAKEN_AFTER_WHALE,
    advanced.WHALE_AFTER_KRAKEN,
    advanced.WHALE_FIRST_OF_EQUALS,
    advanced.KRAKEN_FIRST_NUMBER,
    advanced.NOTHING_LEFT_TO_RANK,
    advanced.LOOT_WINS_ALONE,
    scoring.EARLIER_PIRATES_ONLY,
    scoring.SCARY_MARY,
)


def card_at(trick: Cards, position: int) -> Text:
    name, nth = spoken(trick[position]), ordinal(position)
    return Text(f"{nth.en} card ({name.en})", f"{nth.ko} 카드({name.ko})")


def explain_trick(trick: Cards, outcome: Outcome) -> Iterator[Text]:
    card = card_at(trick, outcome.next_leader)
    if outcome.winner is None:
        yield Text(
            f"Nobody wins the trick. The player of the {card.en} leads next.",
            f"아무도 트릭을 따지 못합니다. {card.ko}를 낸 플레이어가 다음 트릭을 리드합니다.",
        )
    else:
        yield Text(f"The {card.en} wins the trick.", f"{card.ko}가 트릭을 땁니다.")
    yield from reasons_for(outcome)
    yield from explain_bonus(trick, outcome)
    for looter, _ in outcome.alliances:
        loot = card_at(trick, looter)
        yield Text(
            f"The player of the {loot.en} allies with the winner: 20 each if both make their bids.",
            f"{loot.ko}를 낸 플레이어가 승자와 동맹을 맺습니다. 둘 다 예측에 성공하면 20점씩 얻습니다.",
        )


def reasons_for(outcome: Outcome) -> Iterator[Text]:
    deciding, *others = outcome.clauses
    yield deciding.statement
    yield from (clause.statement for clause in others if clause in _WORTH_SAYING)
    if advanced.LOOT_UNDER_WHALE in others and not outcome.alliances:
        yield advanced.LOOT_UNDER_WHALE.statement


def explain_bonus(trick: Cards, outcome: Outcome) -> Iterator[Text]:
    parts = []
    if points := outcome.fourteen_points:
        cards = spoken_list(card for card in trick if card.number == 14)
        parts.append(Text(f"{points} for {cards.en.replace(', ', ' and ')}", f"{cards.ko} {points}점"))
    if points := outcome.capture_points:
        captive = _captive(outcome)
        parts.append(Text(f"{points} for capturing {captive.en}", f"{captive.ko} 포획 {points}점"))
    if parts:
        listed = join(parts)
        yield Text(f"Bonus, if the bid is made: {listed.en}.", f"예측에 성공하면 받는 보너스: {listed.ko}.")


def _captive(outcome: Outcome) -> Text:
    if scoring.MERMAID_TAKES_KING in outcome.clauses:
        return Text("the Skull King", "스컬킹")
    if scoring.PIRATE_TAKES_MERMAID in outcome.clauses:
        return Text("a Mermaid" if outcome.capture_points == 20 else "both Mermaids", "인어")
    return Text("a pirate" if outcome.capture_points == 30 else f"{outcome.capture_points // 30} pirates", "해적")


def explain_legal(hand: Cards, duty: Duty) -> Iterator[Text]:
    allowed = playable(hand, duty.suit)
    listed = spoken_list(dict.fromkeys(allowed))
    if allowed == hand:
        yield Text(f"Any card may be played: {listed.en}.", f"어느 카드든 낼 수 있습니다: {listed.ko}.")
    else:
        yield Text(f"These cards may be played: {listed.en}.", f"낼 수 있는 카드: {listed.ko}.")
    if duty.suit is not None:
        colour = SUIT_NAMES[duty.suit]
        if not holds(hand, duty.suit):
            yield Text(
                f"The suit to follow is {colour.en}, and the hand has none.",
                f"리드 컬러인 {colour.ko}이 손패에 없습니다.",
            )
        elif allowed == hand:
            yield Text(
                f"Each card is {colour.en}, the suit to follow, or special.",
                f"모두 리드 컬러인 {colour.ko}이거나 특수 카드입니다.",
            )
        yield from (must_follow(card, hand, duty.suit).reason for card in hand if card not in allowed)
    yield from (clause.statement for clause in dict.fromkeys(duty.clauses))


def explain_score(result: Result, score: Score, rules: Rules) -> Iterator[Text]:
    yield Text(f"The score is {score.total}.", f"점수는 {score.total}점입니다.")
    how, points = _how_the_bid_scored(result, rules), score.bid_points
    yield Text(
        f"Bid {result.bid}, won {result.won}: {how.en} makes {points}.",
        f"예측 {result.bid}승, 실제 {result.won}승: {with_particle(how.ko, '으로/로')} {points}점입니다.",
    )
    if offered := result.fourteen_points + result.capture_points:
        yield _how_the_bonus_scored(offered, score.fourteen_points + score.capture_points)
    if result.alliances:
        yield Text(f"Alliances add {score.alliance_points}.", f"동맹 점수는 {score.alliance_points}점입니다.")
    if result.stake:
        yield Text(f"The stake counts {score.stake_points:+d}.", f"판돈은 {score.stake_points:+d}점입니다.")


def _how_the_bid_scored(result: Result, rules: Rules) -> Text:
    off_by, cards = abs(result.bid - result.won), result.cards
    if result.cannonball:
        if off_by:
            return Text("a cannonball that misses", "대포알 실패")
        return Text(f"a cannonball at 15 × {cards}, the cards dealt,", f"대포알 성공, 카드 {cards}장 × 15점")
    if rules.scoring != "classic":
        share = (Text("all", "전부"), Text("half", "절반"), Text("none", "몫 없음"))[min(off_by, 2)]
        return Text(f"{share.en} of 10 × {cards}, the cards dealt,", f"카드 {cards}장 × 10점 중 {share.ko}")
    if result.bid == 0:
        worth, because = zero_bid_worth(result.round, cards, rules)
        by_round = set(because) <= {scoring.EXTRA_ROUND_REPEATS_LAST}
        unit = Text("the round's number", "라운드 수") if by_round else Text("the cards dealt", "받은 카드 장수")
        each = -10 if off_by else 10
        return Text(f"a zero bid at {each} × {worth // 10}, {unit.en},", f"{unit.ko} {worth // 10} × {each}점")
    if off_by:
        return Text(f"-10 for each trick off, here {off_by},", f"차이 {off_by} × -10점")
    return Text("20 for each trick", "트릭마다 20점")


def _how_the_bonus_scored(offered: int, paid: int) -> Text:
    if paid == offered:
        return Text(f"The bonus adds {paid}.", f"보너스 {paid}점을 더합니다.")
    if paid:
        return Text(f"The bonus of {offered} is halved to {paid}.", f"보너스 {offered}점은 절반인 {paid}점만 받습니다.")
    return Text(f"The bonus of {offered} is lost with the bid.", f"예측에 실패하여 보너스 {offered}점은 받지 못합니다.")
