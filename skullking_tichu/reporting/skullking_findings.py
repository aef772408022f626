"""What a Skull King report says in words, and the figures behind that."""

from collections.abc import Iterator
from dataclasses import astuple

from skullking_tichu.core.formatting import sentence, stated
from skullking_tichu.core.text import Text, with_particle
from skullking_tichu.reporting.claims import (
    cell_difference,
    comparisons,
    finding_sentence,
    spread,
    well_sampled,
)
from skullking_tichu.reporting.document import Cells, Figure
from skullking_tichu.reporting.sources import Source
from skullking_tichu.stats.estimates import Estimate
from skullking_tichu.stats.tallies import Cell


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


def _halfway(source: Source) -> tuple[str, Cell] | None:
    """The middle round, and how often its leader won."""
    leaders = [(round, cell) for (round,), cell in source.tally.cells("leader_wins_by_round").items() if not cell.thin]
    return leaders[len(leaders) // 2] if leaders else None


def findings(sources: list[Source], main: Source) -> Iterator[Text]:
    yield from _overall(main)
    yield from comparisons(sources, main, "bid_success", Text("Bid success", "예측 성공률"))
    yield from _card_tips(main)
    yield from _lead_tip(main)
    yield from spread(
        main.tally.cells("bid_success_by_round"),
        Text("Bid success by round", "라운드별 예측 성공률"),
        lambda key: Text(f"in round {key[0]}", f"{key[0]}라운드"),
    )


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


def _lead_tip(main: Source) -> Iterator[Text]:
    if found := _halfway(main):
        yield sentence(
            "Whoever led after round {round} went on to win {wins} of the time.",
            "{round}라운드가 끝났을 때의 선두가 우승한 비율은 {wins}입니다.",
            round=found[0],
            wins=stated(found[1].estimate),
        )


def _card_tips(main: Source) -> Iterator[Text]:
    if king := _kings_worth_overall(main):
        yield sentence(
            "Being dealt the Skull King in place of another card adds {points} points to a round.",
            "다른 카드 대신 스컬킹을 받으면 그 라운드에 {points}점을 더 얻습니다.",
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


COMPARED = (
    Figure("bid_success", Text("Bids made", "예측 성공률")),
    Figure(
        "skull_king_worth",
        Text("Points that the Skull King adds", "스컬킹이 더해 주는 점수"),
        "points",
        of=_kings_worth_overall,
    ),
    Figure(
        "leader_wins",
        Text("Wins by the halfway leader", "중반 선두의 우승 비율"),
        of=lambda source: (found := _halfway(source)) and found[1],
    ),
)
