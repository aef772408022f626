"""The charts and tables of a Tichu report."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from skullking_tichu.core.formatting import sentence
from skullking_tichu.core.text import Text
from skullking_tichu.reporting.document import (
    NOTHING,
    WINS,
    Cells,
    Chart,
    Exhibit,
    Figure,
    Section,
    Series,
    Subject,
    distribution,
    from_figures,
    from_table,
    having,
    section,
    with_data,
)
from skullking_tichu.reporting.labels import label
from skullking_tichu.reporting.sources import Source
from skullking_tichu.reporting.tichu_findings import (
    COMPARED,
    PUBLISHED,
    PUBLISHED_LEADS,
    TUNED,
    card_worth,
    findings,
    is_tuned,
)
from skullking_tichu.stats import Estimate
from skullking_tichu.stats.tallies import Cell

PEOPLE = Text("People, as published", "사람(공개된 통계)")

CREDIT = Text(
    "The published figures are for people's four-player games on BrettspielWelt, and have not been recomputed here. "
    "Calls: github.com/fabianvdW/tichu-essentials. Double victories, bombs held and leads: github.com/ainze/tichu. "
    "Bombs played, tricks and game length: github.com/frohlfing/tichu. Their n counts the rounds studied.",
    "공개된 통계는 BrettspielWelt에서 사람이 한 4인 게임의 수치이며, 여기서 다시 계산하지는 않았습니다. "
    "선언: github.com/fabianvdW/tichu-essentials. 원투, 폭탄 보유, 리드: github.com/ainze/tichu. "
    "낸 폭탄, 트릭 수, 게임 길이: github.com/frohlfing/tichu. 이들의 n은 분석한 판 수입니다.",
)

_WINS_GAME = Text("Chance to win the game", "게임에서 이길 확률")
_TEAM_POINTS = Text("Team's points in the round", "그 판의 팀 점수")
_FIRST_OUT = Text("Went out first", "1등으로 나간 비율")
_FIGURES = (
    Figure("grand_called", Text("Grand Tichu called, per player and round", "라지티츄 선언(한 사람의 판당)")),
    Figure("grand_made", Text("Grand Tichu made", "라지티츄 성공")),
    Figure("tichu_called", Text("Tichu called, per player and round", "스몰티츄 선언(한 사람의 판당)")),
    Figure("tichu_made", Text("Tichu made", "스몰티츄 성공")),
    Figure("double_victory", Text("Rounds with a double victory", "원투(한 팀이 1, 2등)가 나온 판")),
    Figure("bomb_after_exchange", Text("Hands with a bomb after the exchange", "교환 뒤 폭탄이 있는 손패")),
    Figure("bombs_per_round", Text("Bombs played per round", "판당 낸 폭탄 수"), "count"),
    Figure("tricks_per_round", Text("Tricks per round", "판당 트릭 수"), "count"),
    Figure("round_score", Text("A team's points per round", "한 팀의 판당 점수"), "points"),
    Figure("rounds_per_game", Text("Rounds per game", "게임당 판 수"), "count"),
    WINS,
)
_BOMBS = (
    Figure("bomb_in_first_cards", Text("In the first cards, before Grand Tichu", "라지티츄를 정하는 첫 카드")),
    Figure("bomb_dealt", Text("In the whole hand, as dealt", "받은 그대로의 손패")),
    Figure("bomb_after_exchange", Text("After the exchange", "교환한 뒤")),
)
_EXACT_BOMBS = Text(
    "With four players, counting all possible hands gives 0.298% for eight cards and 5.076% for fourteen as dealt.",
    "4인 게임에서 가능한 손패를 모두 세면 8장은 0.298%, 받은 그대로의 14장은 5.076%입니다.",
)
_CALLERS_CHOSE = Text(
    "This does not show what calling gains: callers chose by their whole hand, and the others had no call to protect.",
    "선언의 이득을 뜻하지는 않습니다. 선언한 사람은 손패 전체를 보고 골랐고, 나머지는 지킬 선언 없이 플레이했습니다.",
)
_CALL_CHARTS: dict[tuple[str, str], Chart] = {("made", "top_cards"): "lines", ("first_out", "hand"): "grid"}
_THREE_PLACES = Text(
    "With six players, the row for double victories counts a team's taking the first three places. ",
    "6인 게임에서 원투 행은 한 팀이 1, 2, 3등을 모두 한 판을 셉니다. ",
)
_DIAGONAL = Text(
    " Both teams are counted, so the diagonal is 50% by construction.",
    " 두 팀을 모두 세므로 대각선은 언제나 50%입니다.",
)
_ALL_HANDS = {
    "grand": Text("First out from the first cards, called or not", "첫 카드에 따른 1등 비율(선언 여부 무관)"),
    "tichu": Text("First out from the exchanged hand, called or not", "교환한 손패에 따른 1등 비율(선언 여부 무관)"),
}
_HANDS = {
    "grand": Text("The hand is the first cards, on which the call is made. ", "손패는 선언할 때 본 첫 카드입니다. "),
    "tichu": Text(
        "The hand is the one after the exchange, among players who had not called Grand Tichu. ",
        "손패는 교환한 뒤의 것이며, 라지티츄를 선언하지 않은 사람만 셉니다. ",
    ),
}


def beside_people(exhibit: Exhibit, figures: dict[str, tuple[float, int]], note: Text) -> Exhibit:
    cells: Cells = {
        (name,): Cell(Estimate(value, -math.inf, math.inf, rounds), rounds)
        for name, (value, rounds) in figures.items()
        if (name,) in exhibit.keys
    }
    return replace(exhibit, series=(*exhibit.series, Series(PEOPLE, cells)), note=note) if cells else exhibit


def _sections(sources: Sequence[Source], main: Source) -> list[Section]:
    tables = [source for source in sources if source.kind != "person"]
    scored = having(tables, "round_score")
    grand, tichu = _calls(sources, "grand"), _calls(sources, "tichu")
    grand_by_hand, tichu_made = grand.pop("first_out_by_hand"), tichu.pop("made_by_top_cards")
    by_lead, *games = _games(tables, scored)
    return [
        section(Text("What each card is worth", "카드의 가치"), "body", _cards(scored)),
        section(Text("How safe a lead is", "선두는 얼마나 안전한가"), "body", by_lead),
        section(Text("Overview", "개요"), "appendix", _overview(tables)),
        section(Text("The play", "플레이"), "appendix", grand_by_hand, tichu_made, _bombs(sources), _leads(sources)),
        section(Text("Scores and games", "점수와 게임"), "appendix", *_round_scores(scored), *games),
        section(Text("More on calls", "선언 더 보기"), "files", *grand.values(), *tichu.values()),
        section(
            Text("By seat", "자리별"),
            "appendix" if main.is_mixed else "files",
            from_table(tables, "first_out_by_seat", Text("First out by seat", "자리별 1등 비율"), _FIRST_OUT, "dots"),
            from_table(tables, "win_share", Text("Share of wins by seat", "자리별 승률"), _WINS_GAME, None),
        ),
    ]


def _overview(sources: Sequence[Source]) -> Exhibit:
    """Away from the table of four, a figure of 0 means that the rules have no such thing."""
    standard = all(source.players == 4 for source in sources)
    figures = [replace(figure, optional=not standard) for figure in _FIGURES]
    exhibit = from_figures(sources, "overview", Text("The main figures", "주요 수치"), figures)
    note = _THREE_PLACES if any(source.players == 6 for source in having(sources, "double_victory")) else NOTHING
    if not any(source.players == 4 for source in sources):
        return replace(exhibit, note=note)
    note += CREDIT + TUNED if any(map(is_tuned, sources)) else CREDIT
    return beside_people(exhibit, PUBLISHED, note)


def _bombs(sources: Sequence[Source]) -> Exhibit:
    """Without Grand Tichu, nobody stops to look at their first cards."""
    first_look = any(not one.plan or one.plan.lineup.variant != "grand-seigneur" for one in sources)
    title, figures = Text("Hands that hold a bomb", "폭탄이 있는 손패"), _BOMBS if first_look else _BOMBS[1:]
    note = _EXACT_BOMBS if any(source.players == 4 for source in sources) else NOTHING
    exhibit = from_figures(sources, "bombs_held", title, figures, note)
    return replace(exhibit, chart="bars", measure=Text("Share of hands", "손패 중 비율"))


def _calls(sources: Sequence[Source], call: str) -> dict[str, Exhibit]:
    """A call's tables, by what follows the call in their names."""
    name, sources = label("call", call), having(sources, f"{call}_called")
    measures = {
        "made": sentence("{call} made", "{call} 성공률", call=name),
        "called": sentence("{call} called", "{call} 선언 비율", call=name),
        "first_out": _FIRST_OUT,
    }
    splits = {
        "top_cards": Text(", by top cards", ": 높은 카드 수별"),
        "hand": Text(", by Aces, Dragon and Phoenix", ": 에이스, 용, 봉황별"),
        "bomb": Text(", with and without a bomb", ": 폭탄 유무별"),
    }
    exhibits = {}
    for (kind, measure), (split, words) in product(measures.items(), splits.items()):
        title, chart = (_ALL_HANDS[call] if kind == "first_out" else measure) + words, _CALL_CHARTS.get((kind, split))
        table = f"{kind}_by_{split}"
        exhibits[table] = from_table(
            sources, f"{call}_{table}", title, measure, chart, note=_HANDS[call] + _CALLERS_CHOSE
        )
    return exhibits


def _cards(sources: Sequence[Source]) -> Exhibit:
    keys = tuple((card,) for card in ("phoenix", "dragon", "mahjong", "dog"))
    series = (
        Series(source.label, {key: cell for key in keys if (cell := card_worth(*key, source))}, source)
        for source in sources
    )
    return Exhibit(
        name="special_card_worth",
        title=Text("What being dealt a special card adds", "특수 카드를 받으면 더 얻는 점수"),
        axes=("card",),
        keys=keys,
        series=with_data(series),
        measure=_TEAM_POINTS,
        style="points",
        note=Text(
            "The shuffle decides who is dealt it, so this is the card's own worth.",
            "누가 받을지는 섞기로 정해지므로, 곧 그 카드의 가치입니다.",
        ),
        chart="bars",
    )


def _leads(sources: Sequence[Source]) -> Exhibit:
    def possible(source: Source, table: str) -> Cells:
        dogless = source.plan is not None and source.plan.lineup.variant == "grand-seigneur"
        return {key: cell for key, cell in source.tally.cells(table).items() if not (dogless and key == ("dog",))}

    title = Text("What players lead", "리드하는 조합")
    exhibit = from_table(sources, "leads", title, Text("Share of leads", "리드 중 비율"), "bars", cells=possible)
    if any(source.players == 4 for source in sources):
        credit = Text("Published by github.com/ainze/tichu.", "공개된 통계의 출처: github.com/ainze/tichu.")
        return beside_people(exhibit, PUBLISHED_LEADS, credit)
    return exhibit


def _round_scores(sources: Sequence[Source]) -> list[Exhibit]:
    spread = Text("Spread of a team's score in a round, calls included", "한 판의 팀 점수 분포(선언 포함)")
    by_call = Text("The team's score by a player's call", "선언에 따른 팀 점수")
    return [
        from_table(sources, "round_scores", spread, Text("Share of scores", "비율"), "bars", cells=distribution),
        from_table(sources, "round_score_by_call", by_call, _TEAM_POINTS, None, style="points"),
    ]


def _games(sources: Sequence[Source], scored: Sequence[Source]) -> list[Exhibit]:
    def varied(source: Source, table: str) -> Cells:
        cells = distribution(source, table)
        return cells if len(cells) > 1 else {}

    length, share = Text("Game length", "게임 길이"), Text("Share of games", "게임 비율")
    by_lead = Text("The chance to win from a lead", "앞선 점수에 따른 승률")
    by_score = Text("The chance to win from a given score", "총점에 따른 승률")
    note = Text(
        "The totals after each round but the last. A draw counts as half a win.",
        "마지막 판을 뺀 각 판이 끝났을 때의 총점입니다. 무승부는 절반의 승리로 셉니다.",
    )
    return [
        from_table(scored, "win_by_lead", by_lead, _WINS_GAME, "lines", note=note),
        from_table(sources, "game_lengths", length, share, "bars", cells=varied),
        from_table(scored, "win_by_score", by_score, _WINS_GAME, "grid", note=note + _DIAGONAL),
    ]


SUBJECT = Subject(
    figures=_FIGURES, skill="tichu_made", compared=(*_FIGURES[:5], *COMPARED), findings=findings, sections=_sections
)
