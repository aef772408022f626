"""What does this player's round score?"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from skullking_tichu.core.clauses import Clause, Clauses
from skullking_tichu.core.errors import IllegalError, SktError, inside
from skullking_tichu.core.formatting import counted
from skullking_tichu.core.questions import Input, Question, Verdict, same_number
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.values import Json, is_nothing, read_bool, read_int, read_list
from skullking_tichu.skullking import dealing, refusals
from skullking_tichu.skullking.bonuses import ALLIANCE_BONUS
from skullking_tichu.skullking.cards import LOOT, Cards, copies_in_box
from skullking_tichu.skullking.clauses import advanced, playing, scoring
from skullking_tichu.skullking.clauses import dealing as dealing_rule
from skullking_tichu.skullking.dealing import cards_dealt
from skullking_tichu.skullking.narration import itemised_bonus
from skullking_tichu.skullking.notation.cards import (
    clause_that_counts,
    refuse_extra_copies,
)
from skullking_tichu.skullking.notation.display import spoken_list
from skullking_tichu.skullking.possible_bonuses import hauls, supply_for
from skullking_tichu.skullking.questions.trick import read_trick
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.scoring import score_result, zero_bid_worth
from skullking_tichu.skullking.state import Result, Score
from skullking_tichu.skullking.tricks import Outcome
from skullking_tichu.skullking.variants import hands_at_table, powers, rascal, resolve
from skullking_tichu.skullking.variants.expansion import questions as expansion

Took = list[tuple[Cards, Outcome]]

_ABOUT_BONUSES = ("sk.bonus.", advanced.WHALE_FOURTEENS.id, advanced.WHALE_NO_CAPTURES.id, *expansion.ABOUT_BONUSES)


def _decide(given: Mapping[str, Json], rules: Rules) -> Verdict:
    round, players, cards, for_deal = _read_round(given, rules)
    with inside("bid"):
        bid = read_int(given.get("bid"))
        if not 0 <= bid <= cards:
            raise refusals.bid_out_of_range(bid, cards).error()
    if is_nothing(given.get("won")):
        given = {**given, "won": _count_took(given.get("took"))}
    won = _read_count(given, "won", cards, Text("Tricks won", "딴 트릭 수"), scoring.ROUND_ENDS)
    with inside("took"):
        took = _read_took(given.get("took"), won, players, rules)
    bonus = _read_bonus(given, took, rules)
    result = Result(
        round=round,
        cards=cards,
        bid=bid,
        won=won,
        fourteen_points=sum(outcome.fourteen_points for _, outcome in took),
        capture_points=sum(outcome.capture_points for _, outcome in took) + bonus,
        alliances=_read_alliances(given, rules),
        stake=_read_stake(given, rules),
        cannonball=_read_cannonball(given, rules),
    )
    result = expansion.with_points_given(result, given, [outcome for _, outcome in took], rules)
    score = score_result(result, rules)
    for_bonus = [clause for _, outcome in took for clause in outcome.clauses if clause.id.startswith(_ABOUT_BONUSES)]
    return Verdict(
        {"score": score.total},
        (*score.clauses, *for_bonus, *for_deal),
        lambda: tuple(_explain(result, score, took, players, rules)),
        deciding=(score.clauses[0], *for_bonus, *score.clauses[1:])[:2] if bid == won else score.clauses[:2],
    )


def _read_round(given: Mapping[str, Json], rules: Rules) -> tuple[int, int | None, int, Clauses]:
    """The round, the players if given, the cards dealt, and any clause that sets those cards apart."""
    with inside("round"):
        round = read_int(given.get("round"))
        dealing.refuse_impossible_round(round, rules)
    cards, players = dealing.scheduled_cards(rules, round), None
    if not is_nothing(given.get("players")):
        with inside("players"):
            players = read_int(given["players"])
            dealing.refuse_impossible_players(players, rules)
        cards = dealing.cards_dealt(rules, players, round)
    because = dealing.grounds_for_hand_size(rules, players, round)
    return round, players, cards, tuple(clause for clause in because if clause != dealing_rule.HAND_SIZE)


def _or_zero(value: Json) -> int:
    return 0 if is_nothing(value) else read_int(value)


def _read_count(given: Mapping[str, Json], key: str, most: int, what: Text, clause: Clause) -> int:
    with inside(key):
        count = read_int(given.get(key))
        if not 0 <= count <= most:
            reason = Text(
                f"{what.en} run from 0 to {most} here, not {count}.",
                f"{what.ko}는 0~{most} 사이여야 합니다. 받은 값: {count}.",
            )
            raise IllegalError(reason, clause)
    return count


def _count_took(typed: Json) -> int:
    if not typed:
        raise SktError(
            Text("Give 'won', or each trick in 'took'.", "'won'에 딴 트릭 수를 적거나 'took'에 트릭을 적으세요.")
        )
    return len(read_list(typed, lambda trick: trick))


def _read_took(typed: Json, won: int, players: int | None, rules: Rules) -> Took:
    tricks = [] if typed is None else read_list(typed, lambda trick: _read_trick_won(trick, players, rules))
    if len(tricks) > won:
        raise SktError(
            Text(
                f"{len(tricks)} tricks are listed, but the player won {won}.",
                f"딴 트릭은 {won}개인데 {len(tricks)}개를 적었습니다.",
            )
        )
    refuse_extra_copies((card for trick, _ in tricks for card in trick), rules)
    return tricks


def _read_trick_won(typed: Json, players: int | None, rules: Rules) -> tuple[Cards, Outcome]:
    trick, _ = read_trick(typed, rules)
    if players is not None and len(trick) > expansion.most_cards(trick, hands := hands_at_table(rules, players)):
        reason = Text(
            f"A trick at this table has {hands} cards, not {len(trick)}.",
            f"이 인원에서 트릭은 {hands}장인데 {len(trick)}장을 적었습니다.",
        )
        raise IllegalError(reason, playing.IN_TURN)
    outcome = resolve(trick, rules)
    if outcome.winner is None:
        reason = Text("This trick was destroyed, so nobody won it.", "없어진 트릭이므로 아무도 따지 못했습니다.")
        raise IllegalError(reason, outcome.clauses[0])
    return trick, outcome


def _read_bonus(given: Mapping[str, Json], took: Took, rules: Rules) -> int:
    with inside("bonus"):
        bonus = _or_zero(given.get("bonus"))
        if bonus < 0 and not (rules.expansion and bonus in expansion.EXTRAS):
            reason = Text(f"A bonus cannot be negative: {bonus}.", f"보너스는 음수일 수 없습니다: {bonus}.")
            raise SktError(expansion.too_low(bonus) if rules.expansion else reason + expansion.hint_for(bonus))
        if bonus and took:
            raise SktError(
                Text("Give the bonus or the tricks taken, not both.", "보너스와 딴 트릭 중 하나만 적으세요.")
            )
    return bonus


def _read_alliances(given: Mapping[str, Json], rules: Rules) -> int:
    if is_nothing(given.get("alliances")):
        return 0
    loots = copies_in_box(LOOT, rules)
    return _read_count(given, "alliances", loots, Text("Alliances", "동맹 수"), clause_that_counts(LOOT, rules))


def _read_stake(given: Mapping[str, Json], rules: Rules) -> int:
    with inside("stake"):
        stake = _or_zero(given.get("stake"))
        if stake not in powers.STAKES:
            raise powers.WRONG_STAKE.error()
        if stake and not rules.pirate_powers:
            raise powers.NO_POWERS.error()
    return stake


def _read_cannonball(given: Mapping[str, Json], rules: Rules) -> bool:
    with inside("cannonball"):
        cannonball = not is_nothing(given.get("cannonball")) and read_bool(given["cannonball"])
        if cannonball and rules.scoring != "cannonball":
            raise rascal.NO_SHOTS.error()
    return cannonball


def _explain(result: Result, score: Score, took: Took, players: int | None, rules: Rules) -> Iterator[Text]:
    yield Text(f"The score is {score.total}.", f"점수는 {score.total}점입니다.")
    how = _how_the_bid_scored(result, rules)
    yield Text(
        f"Bid {result.bid}, won {result.won}: {how.en}.",
        f"예측 {result.bid}승, 실제 {result.won}승: {how.ko}.",
    )
    if offered := result.fourteen_points + result.capture_points:
        yield _how_the_bonus_scored(offered, score.fourteen_points + score.capture_points)
    yield from expansion.explain_points(result, score, rules)
    if took:
        yield from _about_the_tricks(took, result, rules)
    elif offered or result.extra_points:
        yield from _doubts_about(offered + result.extra_points, result.won, players or rules.most_players, rules)
    if result.alliances and score.alliance_points:
        yield Text(f"Alliances add {score.alliance_points}.", f"동맹으로 {score.alliance_points}점을 더합니다.")
    elif result.alliances:
        yield Text("An alliance pays nothing on a missed bid.", "예측에 실패하여 동맹 점수는 받지 못합니다.")
    if result.stake:
        fate = Text("won", "얻습니다") if score.stake_points > 0 else Text("lost", "잃습니다")
        yield Text(f"The stake of {result.stake} is {fate.en}.", f"판돈 {result.stake}점을 {fate.ko}.")
    if players is None:
        yield from _if_the_deal_is_short(result, score, rules)


def _about_the_tricks(took: Took, result: Result, rules: Rules) -> Iterator[Text]:
    for trick, outcome in took:
        paid = listed if (listed := itemised_bonus(trick, outcome)).en else Text("no bonus", "보너스 없음")
        yield as_text("  ") + spoken_list(trick) + as_text(": ") + paid + as_text(".")
    if len({len(trick) for trick, _ in took}) > 1 and not rules.expansion:
        yield Text(
            "Check the tricks: each should have a card from every player, and these differ in length.",
            "트릭을 확인하세요. 트릭마다 모두가 한 장씩 내는데 장수가 서로 다릅니다.",
        )
    if len(took) < result.won:
        yield Text(
            "The tricks that are not listed are taken to pay no bonus.",
            "적지 않은 트릭에는 보너스가 없다고 보았습니다.",
        )
    if not result.alliances and any(outcome.alliances for _, outcome in took):
        yield Text(
            "Loot is not counted: add --alliances for each ally whose bid was exact.",
            "약탈품은 세지 않았습니다. 동맹 상대가 예측에 성공했다면 --alliances에 그 수를 적으세요.",
        )


def _doubts_about(bonus: int, won: int, players: int, rules: Rules) -> Iterator[Text]:
    """The bonus is taken on trust, as house rules may pay more, but a slip in it is worth pointing out."""
    paid = {haul.total for haul in hauls(supply_for(rules, players), won)}
    if any(bonus - ALLIANCE_BONUS * alliances in paid for alliances in range(copies_in_box(LOOT, rules) + 1)):
        return
    if bonus % 10 and not rules.expansion:
        why = Text(
            f"cards pay in tens, so none add up to {bonus}", f"보너스는 10점 단위이므로 {bonus}점은 나올 수 없습니다"
        )
    elif not won and not rules.expansion:
        why = Text(
            "a player with no trick can earn only the 20 of each Loot alliance",
            "트릭을 따지 못했다면 약탈품 동맹마다 받는 20점밖에 없습니다",
        )
    else:
        why = Text(
            f"no cards pay {bonus} in {counted(won, 'trick')}",
            f"트릭 {won}개로 {bonus}점이 되는 카드는 없습니다",
        )
    hint = expansion.hint_for(bonus) if bonus % 10 and not rules.expansion else as_text("")
    yield Text(f"Check the bonus: {why.en}.", f"보너스를 확인하세요. {why.ko}.") + hint


def _if_the_deal_is_short(result: Result, score: Score, rules: Rules) -> Iterator[Text]:
    """Name the smallest table at which the deck runs short, if that would change the score."""
    for players in range(2, rules.most_players + 1):
        cards = cards_dealt(rules, players, result.round)
        total = score_result(replace(result, cards=cards), rules).total
        if total != score.total and cards >= max(result.bid, result.won):
            yield Text(
                f"That is for a full deal. {players} players get {cards} cards each, and the score is then {total}.",
                f"카드가 모자라지 않을 때의 점수입니다. {players}명이면 {cards}장씩 받으므로 {total}점입니다.",
            )
            return


def _how_the_bid_scored(result: Result, rules: Rules) -> Text:
    off_by, cards = abs(result.bid - result.won), result.cards
    if result.cannonball:
        if off_by:
            return Text("a cannonball that misses earns nothing", "대포알은 빗나가면 점수가 없습니다")
        return Text(f"a cannonball earns 15 × {_dealt(cards)}", f"대포알은 받은 카드 {cards}장 × 15점을 얻습니다")
    if rules.scoring != "classic":
        return _share_of_the_round(off_by, cards)
    if result.bid == 0:
        return _zero_bid(result, rules)
    if off_by:
        return Text(f"a missed bid loses 10 × {off_by} off", f"차이 {off_by}승 × 10점을 잃습니다")
    return Text(f"an exact bid earns 20 × {result.won}", f"{result.won}승 × 20점을 얻습니다")


def _share_of_the_round(off_by: int, cards: int) -> Text:
    worth = Text(f"10 × {_dealt(cards)}", f"받은 카드 {cards}장 × 10점")
    if off_by == 0:
        return Text(f"an exact bid earns {worth.en}", f"{worth.ko}을 모두 얻습니다")
    if off_by == 1:
        return Text(f"one off earns half of {worth.en}", f"1승 차이이므로 {worth.ko}의 절반을 얻습니다")
    return Text("two or more off earns nothing", "2승 이상 차이가 나면 점수가 없습니다")


def _zero_bid(result: Result, rules: Rules) -> Text:
    worth, because = zero_bid_worth(result.round, result.cards, rules)
    count = worth // 10
    if scoring.ZERO_MADE in because:
        unit = Text(f"round {count}", f"{count}라운드")
    else:
        unit = Text(f"{_dealt(count)}", f"받은 카드 {count}장")
    if result.won:
        return Text(f"a missed zero bid loses 10 × {unit.en}", f"0승 예측에 실패하여 {unit.ko} × 10점을 잃습니다")
    return Text(f"a zero bid earns 10 × {unit.en}", f"0승 예측에 성공하여 {unit.ko} × 10점을 얻습니다")


def _how_the_bonus_scored(offered: int, paid: int) -> Text:
    if paid == offered:
        return Text(f"The bonus adds {paid}.", f"보너스 {paid}점을 더합니다.")
    if paid:
        return Text(f"The bonus of {offered} is halved to {paid}.", f"보너스 {offered}점은 절반인 {paid}점만 받습니다.")
    return Text(f"The bonus of {offered} is lost with the bid.", f"예측에 실패하여 보너스 {offered}점은 받지 못합니다.")


def _dealt(cards: int) -> str:
    return "1 card dealt" if cards == 1 else f"{cards} cards dealt"


SCORE: Question[Rules] = Question(
    name="score",
    help=Text("Score one player's round.", "한 사람의 라운드 점수를 계산합니다."),
    example='--round 5 --bid 2 --won 2 --took "pirate skull-king G3" --took "B14 G2 G9"',
    inputs=(
        Input("round", "number", Text("The round's number, from 1.", "라운드 번호(1부터)."), required=True),
        Input("bid", "number", Text("The tricks bid.", "예측한 승수."), required=True),
        Input(
            "won",
            "number",
            Text("The tricks won, unless all are in --took.", "딴 트릭 수. --took에 모두 적었다면 생략합니다."),
        ),
        Input(
            "took",
            "cards",
            Text(
                "A whole trick that the player won, to work out its bonus. Give it once for each trick.",
                "딴 트릭 하나의 카드 전부. 보너스를 대신 계산합니다. 트릭마다 한 번씩 적습니다.",
            ),
            many=True,
        ),
        Input(
            "bonus",
            "number",
            Text(
                "Bonus points in the tricks won, before the bid is judged.",
                "딴 트릭에 든 보너스 점수. 예측의 성패는 따지지 않고 적습니다.",
            ),
        ),
        Input(
            "players",
            "number",
            Text(
                "The table's size, which matters when the deck runs short.",
                "인원. 카드가 모자라는 라운드에서 필요합니다.",
            ),
        ),
        Input(
            "alliances",
            "number",
            Text(
                "Loot alliances in which the partner's bid was exact, if not counted in the bonus.",
                "상대도 예측에 성공한 약탈품 동맹의 수. 보너스에 넣었다면 생략합니다.",
            ),
        ),
        Input(
            "stake",
            "number",
            Text("Points staked with Rascal's power: 0, 10 or 20.", "라스칼의 능력으로 건 점수: 0, 10, 20."),
        ),
        Input(
            "cannonball",
            "flag",
            Text(
                "The player chose the cannonball (needs scoring=cannonball).",
                "대포알을 골랐습니다(scoring=cannonball 필요).",
            ),
        ),
        *expansion.SCORE_INPUTS,
    ),
    keys={"score": same_number},
    decide=_decide,
)
