"""What a Skull King report says in words, and the figures behind that."""

from collections.abc import Iterator
from dataclasses import astuple

from skullking_tichu.core.formatting import number, sentence, stated
from skullking_tichu.core.text import Text, with_particle
from skullking_tichu.reporting.claims import (
    cell_difference,
    comparisons,
    finding_sentence,
    seat_named,
    spread,
    well_sampled,
)
from skullking_tichu.reporting.document import Cells, Figure
from skullking_tichu.reporting.labels import label
from skullking_tichu.reporting.sources import Source
from skullking_tichu.stats.estimates import Estimate
from skullking_tichu.stats.tallies import Cell

_EXAMPLE_ROUND = "8"
_TOTALS = "bid_success_by_table_bids"


def king_gaps(source: Source, _table: str = "") -> Cells:
    table = "round_score_by_skull_king"
    rounds = [round for round, held in source.tally.cells(table) if held == "1"]
    return {(round,): cell for round in rounds if (cell := cell_difference(source, table, (round, "0"), (round, "1")))}


def _kings_worth_overall(source: Source) -> Cell | None:
    """Each round counts as often as the card was dealt in it. Averaging the bounds too errs on the wide side."""
    cells = king_gaps(source).values()
    if not cells:
        return None
    dealt = sum(cell.estimate.n for cell in cells)
    value, low, high = (sum(astuple(cell.estimate)[at] * cell.estimate.n for cell in cells) / dealt for at in range(3))
    return Cell(Estimate(value, low, high, dealt), max(cell.clusters for cell in cells))


def _late_zero_bids(source: Source, pirates: str) -> Cell | None:
    return source.cell("zero_bid_success_by_pirates", _late_round(source), pirates)


def _late_round(source: Source) -> str:
    """The round that the findings take as their example."""
    rounds = [round for (round,) in source.tally.cells("zero_bids_by_round")]
    return _EXAMPLE_ROUND if _EXAMPLE_ROUND in rounds or not rounds else rounds[-1]


def _halfway(source: Source) -> tuple[str, Cell] | None:
    """The middle round, and how often its leader won."""
    leaders = [(round, cell) for (round,), cell in source.tally.cells("leader_wins_by_round").items() if not cell.thin]
    return leaders[len(leaders) // 2] if leaders else None


def findings(sources: list[Source], main: Source) -> Iterator[Text]:
    """A club reads first about itself, and a report on table sizes about those."""
    own = [*_overall(main), *comparisons(sources, main, "bid_success", Text("Bid success", "예측 성공률"))]
    tips = [*_bidding_tips(main), *_card_tips(main), *_lead_tip(main)]
    own_first = main.kind == "people" or len({source.players for source in sources}) > 1
    yield from own + tips if own_first else tips + own
    yield from _bid_findings(main)
    yield from _endings(main)


def _overall(main: Source) -> Iterator[Text]:
    yield from finding_sentence(
        main,
        "Players won exactly the tricks that they bid {made} of the time, and scored {score} points a round.",
        "예측한 승수를 정확히 맞힌 비율은 {made}이고, 라운드당 평균 점수는 {score}점입니다.",
        made=("percent", "bid_success"),
        score=("points", "round_score"),
    )
    if not main.figure("bid_success"):
        yield from finding_sentence(
            main,
            "Players scored {score} points a round. Figures about bids need a sheet with both bids and tricks.",
            "라운드당 평균 점수는 {score}점입니다. "
            "예측에 관한 수치는 점수표에 예측과 딴 트릭 수가 모두 있어야 나옵니다.",
            score=("points", "round_score"),
        )


def _bidding_tips(main: Source) -> Iterator[Text]:
    for off in ("3", "2", "1"):
        even, under, over = (main.cell(_TOTALS, excess) for excess in ("0", f"-{off}", off))
        if even and under and over:
            yield sentence(
                "Add up the table's bids. When they matched the tricks, {even} of bids were made; "
                "{off} under, {under}; {off} over, {over}. This is an association.",
                "모두의 예측을 더해 보세요. 합이 트릭 수와 같으면 {even}, {off} 적으면 {under}, {off} 많으면 {over}가 "
                "성공했습니다(연관).",
                off=off,
                even=stated(even.estimate),
                under=stated(under.estimate),
                over=stated(over.estimate),
            )
            break
    if (without := _late_zero_bids(main, "0")) and (holding := _late_zero_bids(main, "1")):
        yield sentence(
            "In round {round}, zero bids were made {without} of the time with no pirate, and {holding} with one. "
            "This is an association: the {share} with a pirate were hands that suited it.",
            "{round}라운드의 0승 예측은 해적이 없으면 {without}, 한 장 있으면 {holding} 성공했습니다. "
            "해적을 든 {share}는 그럴 만한 손패였으므로 연관일 뿐입니다.",
            share=number(holding.estimate.n / (holding.estimate.n + without.estimate.n), "percent"),
            round=_late_round(main),
            without=stated(without.estimate),
            holding=stated(holding.estimate),
        )


def _lead_tip(main: Source) -> Iterator[Text]:
    if found := _halfway(main):
        yield sentence(
            "Whoever led after round {round} went on to win {wins} of the time.",
            "{round}라운드가 끝났을 때의 선두가 우승한 비율은 {wins}입니다.",
            round=found[0],
            wins=stated(found[1].estimate),
        )


def _bid_findings(main: Source) -> Iterator[Text]:
    cells = main.tally.cells
    yield from spread(
        cells("bid_success_by_round"),
        Text("Bid success by round", "라운드별 예측 성공률"),
        lambda key: Text(f"in round {key[0]}", f"{key[0]}라운드"),
    )
    yield from finding_sentence(
        main,
        "A zero bid held {held} of the time.",
        "0승 예측의 성공률은 {held}입니다.",
        held=("percent", "bid_success_by_bid", "0"),
    )
    if main.is_mixed:
        subject = Text("Bid success by seat", "자리별 예측 성공률")
        yield from spread(cells("bid_success_by_seat"), subject, lambda key: seat_named(main, key[0]))
    else:
        yield from spread(
            cells("bid_success_by_position"), Text("Bid success by turn order", "내는 순서별 예측 성공률"), _turn
        )


def _turn(key: tuple[str, ...]) -> Text:
    if key == ("0",):
        return Text("for the player who opens the round", "라운드 시작 플레이어")
    return sentence("for the one who plays {turn}", "{turn}로 내는 사람", turn=label("position", key[0]))


def _card_tips(main: Source) -> Iterator[Text]:
    if king := _kings_worth_overall(main):
        yield sentence(
            "Being dealt the Skull King in place of another card adds {points} points to a round. This is an effect.",
            "다른 카드 대신 스컬킹을 받으면 그 라운드에 {points}점을 더 얻습니다(효과).",
            points=stated(king.estimate, "points"),
        )
    if {("skull-king",), ("pirate",), ("black-13",), ("plain-13",)} <= well_sampled(
        main.tally.cells("card_wins_trick")
    ).keys():
        top = 14 if main.tally.estimate("card_wins_trick", "black-14").n else 13
        top_card = with_particle(str(top), "은/는")
        yield from finding_sentence(
            main,
            f"A dealt Skull King won a trick in {{king}} of cases, a pirate in {{pirate}}, "
            f"the black {top} in {{black}} and another {top} in {{plain}}.",
            f"받은 카드가 트릭을 딴 비율을 보면 스컬킹은 {{king}}, 해적은 {{pirate}}, "
            f"검정 {top_card} {{black}}, 다른 색 {top_card} {{plain}}입니다.",
            king=("percent", "card_wins_trick", "skull-king"),
            pirate=("percent", "card_wins_trick", "pirate"),
            black=("percent", "card_wins_trick", f"black-{top}"),
            plain=("percent", "card_wins_trick", f"plain-{top}"),
        )


def _endings(main: Source) -> Iterator[Text]:
    yield from finding_sentence(
        main,
        "A player finished on {final} points on average, and the winner on {best}.",
        "최종 점수는 평균 {final}점이고, 우승자는 평균 {best}점입니다.",
        final=("points", "final_score"),
        best=("points", "winning_score"),
    )
    subject = Text("The share of wins by seat", "자리별 우승 비율")
    yield from spread(main.tally.cells("win_share"), subject, lambda key: seat_named(main, key[0]))


def _tallied(name: str, english: str, korean: str, table: str, key: str) -> Figure:
    return Figure(name, Text(english, korean), of=lambda source: source.cell(table, key))


LESSONS = (
    Figure("bid_success", Text("Bids made", "예측 성공률")),
    _tallied("even_table", "Bids made when the total matches", "합이 맞을 때의 성공률", _TOTALS, "0"),
    _tallied("overbid_table", "Bids made at three over", "합이 3 많을 때의 성공률", _TOTALS, "3"),
    _tallied("underbid_table", "Bids made at three under", "합이 3 적을 때의 성공률", _TOTALS, "-3"),
    Figure(
        "zero_with_pirate",
        Text("Late zero bids made with a pirate", "후반에 해적을 든 0승 예측의 성공률"),
        of=lambda source: _late_zero_bids(source, "1"),
    ),
    Figure(
        "skull_king_worth",
        Text("Points that the Skull King adds", "스컬킹이 더해 주는 점수"),
        "points",
        of=_kings_worth_overall,
    ),
    _tallied("pirate_wins", "Pirates that win a trick", "트릭을 따는 해적", "card_wins_trick", "pirate"),
    Figure(
        "leader_wins",
        Text("Wins by the halfway leader", "중반 선두의 우승 비율"),
        of=lambda source: (found := _halfway(source)) and found[1],
    ),
)
