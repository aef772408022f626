"""What a Tichu report says in words, and the figures behind that."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from skullking_tichu.core.formatting import counted, number, sentence, stated
from skullking_tichu.core.text import Text, join
from skullking_tichu.players.registry import has_plain_player
from skullking_tichu.reporting.claims import (
    cell_difference,
    comparisons,
    finding_sentence,
    seat_named,
    simultaneous_intervals,
    spread,
    well_sampled,
)
from skullking_tichu.reporting.document import Figure, having
from skullking_tichu.reporting.labels import label
from skullking_tichu.reporting.sources import PLAIN_PLAYER, Source
from skullking_tichu.stats.key_figures import grand_tichu
from skullking_tichu.stats.tallies import Cell

TUNED = Text(
    " The call rates of heuristic were tuned to match people's, so their agreement is no evidence of realism.",
    " heuristic의 선언 빈도는 사람의 수치에 맞추어 조정했으므로, 둘이 비슷하다고 해서 사람처럼 둔다는 증거는 아닙니다.",
)
# People's Tichu on BrettspielWelt, as its analysts published it. They give no intervals.
_ESSENTIALS, _AINZE, _FROHLFING = 21_000_000, 12_000, 22_000_000
PUBLISHED = {
    "grand_called": (0.078, _ESSENTIALS),
    "grand_made": (0.618, _ESSENTIALS),
    "tichu_called": (0.139, _ESSENTIALS),
    "tichu_made": (0.734, _ESSENTIALS),
    "double_victory": (0.235, _AINZE),
    "bomb_after_exchange": (0.116, _AINZE),
    "bombs_per_round": (0.44, _FROHLFING),
    "tricks_per_round": (11.0, _FROHLFING),
    "rounds_per_game": (9.5, _FROHLFING),
}
_LEADS = {"single": 43, "pair": 17, "triple": 5, "pair-run": 7, "full-house": 7, "straight": 14, "dog": 7}
PUBLISHED_LEADS = {kind: (percent / 100, _AINZE) for kind, percent in _LEADS.items()}
_DRAGON, _PHOENIX = label("card", "dragon"), label("card", "phoenix")
_HELD = {"neither": [], "phoenix": [_PHOENIX], "dragon": [_DRAGON], "both": [_DRAGON, _PHOENIX]}


def is_tuned(source: Source) -> bool:
    plan = source.plan
    return plan is not None and plan.players == 4 and plan.calls and bool({"heuristic", "search"} & set(plan.policies))


def weighs_grand(main: Source) -> bool:
    return main.players == 4 and (main.plan is None or main.plan.calls)


def findings(sources: list[Source], main: Source) -> Iterator[Text]:
    """A club reads first about itself."""
    if main.plan and has_plain_player(main.plan):
        yield PLAIN_PLAYER
    own = [*_call_rates(main), *comparisons(sources, main, "tichu_made", Text("Tichu success", "스몰티츄 성공률"))]
    tips = [*_grand_tips(main), *_tichu_tip(main), *_specials_tip(main), *_lead_tip(main)]
    yield from own + tips if main.kind == "people" else tips + own
    yield from _play(main)
    if main.players == 4:
        yield from _published_finding(main)


def _call_rates(main: Source) -> Iterator[Text]:
    for call in ("grand", "tichu"):
        name = label("call", call)
        yield from finding_sentence(
            main,
            f"A player called {name.en} in {{called}} of rounds, and made {{made}} of those calls.",
            f"한 사람이 {name.ko}를 선언한 판은 {{called}}이고, 그중 {{made}}가 성공했습니다.",
            called=("percent", f"{call}_called"),
            made=("percent", f"{call}_made"),
        )


def _grand_tips(main: Source) -> Iterator[Text]:
    if not weighs_grand(main):
        return
    found, fewest = grand_tichu(), dict[str, int]()
    for (aces, specials), gain in found.gains.items():
        if gain.low > 0:
            fewest.setdefault(specials, int(aces))
    hands = (
        join([*_HELD[specials], *[Text(f"{counted(aces, 'Ace')}", f"에이스 {aces}장")] * (aces > 0)], " + ")
        for specials, aces in sorted(fewest.items(), key=lambda hand: hand[1])
    )
    yield sentence(
        "Grand Tichu paid on average, for {policy} players, with at least: {hands}.",
        "라지티츄가 평균적으로 이득인 최소 손패({policy} 플레이어): {hands}.",
        hands=join(hands, "; "),
        policy=found.policy,
    )
    yield found.rule


def _tichu_tip(main: Source) -> Iterator[Text]:
    """Judged on all hands, since those who call with few top cards have something else that these tables miss."""
    first_out = well_sampled(main.tally.cells("tichu_first_out_by_top_cards"))
    wide = simultaneous_intervals(first_out)
    likely = list(takewhile(lambda key: wide[key].low > 0.5, reversed(wide)))
    unlikely = list(takewhile(lambda key: wide[key].high < 0.5, wide))
    if likely and unlikely and having([main], "tichu_called"):
        yield sentence(
            "For a small Tichu, count Aces, Dragon and Phoenix after the exchange: players went out first {below} of "
            "the time with {few}, and {above} with {many}.",
            "스몰티츄는 교환한 뒤의 에이스, 용, 봉황을 세어 보세요. "
            "1등으로 나간 비율은 {few}장일 때 {below}, {many}장일 때 {above}입니다.",
            few=unlikely[-1][0],
            many=likely[-1][0],
            below=stated(first_out[unlikely[-1]]),
            above=stated(first_out[likely[-1]]),
        )


def card_worth(card: str, source: Source) -> Cell | None:
    return (
        cell_difference(source, "round_score_by_card", (card, "0"), (card, "1"))
        if having([source], "round_score")
        else None
    )


def _specials_tip(main: Source) -> Iterator[Text]:
    if (phoenix := card_worth("phoenix", main)) and (dragon := card_worth("dragon", main)):
        yield sentence(
            "Being dealt the Phoenix adds {phoenix} points to the team's round, and the "
            "Dragon {dragon}. These are effects.",
            "봉황을 받으면 그 판의 팀 점수가 {phoenix}점, 용을 받으면 {dragon}점 오릅니다(효과).",
            phoenix=stated(phoenix.estimate, "points"),
            dragon=stated(dragon.estimate, "points"),
        )


def _lead_tip(main: Source) -> Iterator[Text]:
    if wins := _lead_holds(main):
        yield sentence(
            "A team that led by 201 to 300 points went on to win {wins} of the time.",
            "201~300점 앞선 팀이 끝내 이긴 비율은 {wins}입니다.",
            wins=stated(wins.estimate),
        )


def _lead_holds(source: Source) -> Cell | None:
    return source.cell("win_by_lead", "[201..300]")


def _play(main: Source) -> Iterator[Text]:
    yield from finding_sentence(
        main,
        "A hand held a bomb {dealt} of the time as dealt, and {exchanged} after the exchange.",
        "폭탄이 있는 손패는 받은 직후에 {dealt}, 교환한 뒤에 {exchanged}입니다.",
        dealt=("percent", "bomb_dealt"),
        exchanged=("percent", "bomb_after_exchange"),
    )
    if main.players == 6 and having([main], "double_victory"):
        yield from finding_sentence(
            main,
            "One team took the first three places in {share} of rounds.",
            "한 팀이 1, 2, 3등을 모두 한 판은 {share}입니다.",
            share=("percent", "double_victory"),
        )
    elif main.players in (3, 4):
        yield from finding_sentence(
            main,
            "A double victory ended {share} of rounds.",
            "원투(한 팀이 1, 2등)로 끝난 판은 {share}입니다.",
            share=("percent", "double_victory"),
        )
    subject = Text("Going out first, by seat,", "자리별 1등 비율")
    yield from spread(main.tally.cells("first_out_by_seat"), subject, lambda key: seat_named(main, key[0]))


def _published_finding(main: Source) -> Iterator[Text]:
    figures = {name: number(value, "percent") for name, (value, _) in PUBLISHED.items()}
    words = sentence(
        "For comparison, people on BrettspielWelt are reported to call Grand Tichu "
        "in {grand_called} of rounds and make "
        "{grand_made}, to call Tichu in {tichu_called} and make {tichu_made}, "
        "and to end {double_victory} of rounds in a "
        "double victory.",
        "참고로 공개된 통계에서 BrettspielWelt의 사람들은 라지티츄를 {grand_called} 선언해 {grand_made} 성공하고, "
        "스몰티츄를 {tichu_called} 선언해 {tichu_made} 성공하며, 판의 {double_victory}를 원투로 끝냅니다.",
        **figures,
    )
    yield words + TUNED if is_tuned(main) else words


LESSONS = (
    Figure(
        "phoenix_worth",
        Text("Points that the Phoenix adds", "봉황이 더해 주는 점수"),
        "points",
        of=partial(card_worth, "phoenix"),
    ),
    Figure(
        "dragon_worth",
        Text("Points that the Dragon adds", "용이 더해 주는 점수"),
        "points",
        of=partial(card_worth, "dragon"),
    ),
    Figure("lead_holds", Text("Wins from a lead of 201 to 300", "201~300점 앞섰을 때의 승률"), of=_lead_holds),
)
