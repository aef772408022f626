"""What a Skull King report says first."""

from collections.abc import Iterator

from skullking_tichu.core.text import Text, with_particle
from skullking_tichu.reporting.claims import comparisons, seat_named, solid, spread, told
from skullking_tichu.reporting.document import having
from skullking_tichu.reporting.sources import Source
from skullking_tichu.reporting.words import label, sentence, stated


def findings(sources: list[Source], main: Source) -> Iterator[Text]:
    yield from told(
        main,
        "Players won exactly the tricks that they bid {made} of the time, and scored {score} points a round.",
        "예측한 승수를 정확히 맞힌 비율은 {made}이고, 라운드당 평균 점수는 {score}점입니다.",
        made=("percent", "bid_success"),
        score=("points", "round_score"),
    )
    yield from comparisons(sources, main, "bid_success", Text("Bid success", "예측 성공률"))
    yield from _bids(main)
    yield from _cards(main)
    yield from _endings(main)


def _bids(main: Source) -> Iterator[Text]:
    cells = main.tally.cells
    yield from spread(
        cells("bid_success_by_round"),
        Text("Bid success by round", "라운드별 예측 성공률"),
        lambda key: Text(f"in round {key[0]}", f"{key[0]}라운드"),
    )
    yield from told(
        main,
        "A zero bid held {held} of the time.",
        "0승 예측의 성공률은 {held}입니다.",
        held=("percent", "bid_success_by_bid", "0"),
    )
    yield from spread(
        {key: cell for key, cell in cells("bid_success_by_bid").items() if key != ("0",)},
        Text("The success of higher bids", "1승 이상 예측의 성공률"),
        lambda key: Text(f"for a bid of {key[0]}", f"{key[0]}승 예측"),
    )
    if main.plan and len(set(main.plan.policies)) > 1:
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


def _cards(main: Source) -> Iterator[Text]:
    if {("skull-king",), ("pirate",), ("black-13",), ("plain-13",)} <= solid(
        main.tally.cells("card_wins_trick")
    ).keys():
        top = 14 if main.tally.estimate("card_wins_trick", "black-14").n else 13
        top_card = with_particle(str(top), "은/는")
        yield from told(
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
    if having([main], "bonus_points"):
        yield from told(
            main,
            "Bonuses brought a player {bonus} points a round.",
            "보너스는 한 사람에게 라운드당 {bonus}점을 더해 주었습니다.",
            bonus=("points", "bonus_points"),
        )
    yield from told(
        main,
        "Of the Loot alliances, {paid} paid.",
        "약탈품 동맹 중 보너스를 받은 비율은 {paid}입니다.",
        paid=("percent", "alliances_paid"),
    )
    if having([main], "tricks_destroyed"):
        yield from told(
            main,
            "Of all tricks, {destroyed} were destroyed.",
            "전체 트릭 중 {destroyed}가 파괴되었습니다.",
            destroyed=("percent", "tricks_destroyed"),
        )


def _endings(main: Source) -> Iterator[Text]:
    yield from told(
        main,
        "A player finished on {final} points on average, and the winner on {best}.",
        "최종 점수는 평균 {final}점이고, 우승자는 평균 {best}점입니다.",
        final=("points", "final_score"),
        best=("points", "winning_score"),
    )
    subject = Text("The share of wins by seat", "자리별 우승 비율")
    yield from spread(main.tally.cells("win_share"), subject, lambda key: seat_named(main, key[0]))
    leaders = list(solid(main.tally.cells("leader_wins_by_round")).items())
    if leaders:
        (round,), wins = leaders[len(leaders) // 2]
        yield sentence(
            "Whoever led after round {round} went on to win {wins} of the time.",
            "{round}라운드가 끝났을 때의 선두가 우승한 비율은 {wins}입니다.",
            round=round,
            wins=stated(wins),
        )
