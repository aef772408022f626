"""The charts and tables of a Skull King report."""

from collections.abc import Sequence
from dataclasses import replace

from skullking_tichu.core.text import Text
from skullking_tichu.reporting.document import (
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
    titled_for,
    with_data,
)
from skullking_tichu.reporting.labels import SUIT_KINDS
from skullking_tichu.reporting.skullking_findings import COMPARED, findings, king_gaps
from skullking_tichu.reporting.sources import Source, main_source, policies_in_words

_POINTS = Text("Points", "점수")
_ZERO_HELD = Text("Zero bids made", "0승 예측 성공률")
_MADE = Text("Bids made exactly", "예측 성공률")
_WINS_TRICK = Text("Chance to win a trick", "트릭을 딸 확률")
_WINS_GAME = Text("Chance to win the game", "게임에서 이길 확률")
_LEADER_NOTE = Text(
    "The one player who is ahead after a round, with the lead over the next best. A shared win counts in part.",
    "라운드가 끝났을 때 혼자 앞선 사람과 2위와의 점수 차입니다. 공동 우승은 나누어 셉니다.",
)

_FIGURES = (
    Figure("bid_success", _MADE),
    Figure("round_score", Text("Points per player and round", "한 사람의 라운드당 점수"), "points"),
    Figure("bonus_points", Text("Of those, bonus points", "그중 보너스 점수"), "points"),
    Figure("final_score", Text("Final score", "최종 점수"), "points"),
    Figure("winning_score", Text("Winner's final score", "우승자의 최종 점수"), "points"),
    WINS,
)
_ADVANCED = (
    Figure("alliances_per_round", Text("Alliances per round", "라운드당 동맹 수"), "count", optional=True),
    Figure("alliances_paid", Text("Alliances that paid", "보너스를 받은 동맹")),
    Figure("tricks_destroyed", Text("Tricks destroyed", "파괴된 트릭"), optional=True),
)


def _sections(sources: Sequence[Source], main: Source) -> list[Section]:
    def made(among: Sequence[Source], by: str, english: str, korean: str, chart: Chart = "lines") -> Exhibit:
        title = Text(f"Bid success by {english}", f"{korean} 예측 성공률")
        return from_table(among, f"bid_success_by_{by}", title, _MADE, chart)

    tables = [source for source in sources if source.kind != "person"]
    advanced = Text("Loot alliances and destroyed tricks", "약탈품 동맹과 파괴된 트릭")
    by_round = Text("The leader's chance to win, after each round", "라운드가 끝난 뒤 선두의 우승 확률")
    by_lead = Text("The leader's chance to win, by round and lead", "라운드와 점수 차에 따른 선두의 우승 확률")
    leaders = from_table(tables, "leader_wins_by_round", by_round, _WINS_GAME, "lines")
    return [
        section(
            Text("Bidding", "예측"),
            "body",
            _by_table_size(tables),
            made(sources, "round", "round", "라운드별"),
        ),
        section(Text("What each card is worth", "카드의 가치"), "body", _kings_worth(tables), *_cards(sources)),
        section(Text("How safe a lead is", "선두는 얼마나 안전한가"), "body", leaders),
        section(
            Text("Overview", "개요"),
            "appendix",
            from_figures(tables, "overview", Text("The main figures", "주요 수치"), _FIGURES),
        ),
        section(
            Text("More on bids", "예측 더 보기"),
            "appendix",
            made(sources, "bid", "bid", "예측 승수별"),
            made(sources, "round_and_bid", "round and bid", "라운드와 예측 승수별", "grid"),
            made(sources, "position", "turn order", "내는 순서별"),
            *_zero_bids(sources),
            _tricks_won(sources),
        ),
        section(
            Text("Where points come from", "점수의 출처"),
            "appendix",
            _points(sources),
            from_figures(tables, "loot_and_destroyed_tricks", advanced, _ADVANCED),
        ),
        section(
            Text("How games end", "게임의 결과"),
            "appendix",
            _final_scores(tables),
            from_table(tables, "leader_wins_by_lead", by_lead, _WINS_GAME, "grid", note=_LEADER_NOTE),
        ),
        section(
            Text("By seat", "자리별"),
            "appendix" if main.is_mixed else "files",
            made(tables, "seat", "seat", "자리별", "dots"),
            from_table(
                tables,
                "final_score_by_seat",
                Text("Final score by seat", "자리별 최종 점수"),
                _POINTS,
                None,
                style="points",
            ),
            from_table(tables, "win_share", Text("Share of wins by seat", "자리별 우승 비율"), _WINS_GAME, None),
        ),
    ]


def _kings_worth(sources: Sequence[Source]) -> Exhibit:
    title = Text("What being dealt the Skull King adds", "스컬킹을 받으면 더 얻는 점수")
    note = Text(
        "The shuffle decides who holds it, so this is what the card itself is worth.",
        "누가 받을지는 섞기로 정해지므로, 이 차이가 곧 그 카드의 가치입니다.",
    )
    points = Text("Points in the round", "그 라운드의 점수")
    exhibit = from_table(
        sources, "zero_bids_by_round", title, points, "lines", note=note, style="points", cells=king_gaps
    )
    return replace(exhibit, name="skull_king_worth")


def _by_table_size(sources: Sequence[Source]) -> Exhibit:
    """One line for each set of sources that differ only in the number of players."""
    families: dict[object, list[Source]] = {}
    for source in sources:
        families.setdefault("people" if source.kind == "people" else source.family, []).append(source)
    lines = [family for family in families.values() if len({source.players for source in family}) == len(family) > 1]
    series = tuple(
        Series(
            _family_label(family),
            {(str(one.players),): cell for one in family for cell in one.tally.cells("bid_success").values()},
        )
        for family in lines
    )
    sizes = sorted({source.players or 0 for family in lines for source in family})
    return Exhibit(
        name="bid_success_by_table_size",
        title=Text("Bid success by table size", "인원별 예측 성공률"),
        axes=("players",),
        keys=tuple((str(size),) for size in sizes),
        series=series,
        measure=_MADE,
        chart="lines",
    )


def _family_label(family: Sequence[Source]) -> Text:
    first = family[0]
    if first.plan is None:
        return Text("People", "사람")
    policy = policies_in_words(first.plan)
    return Text(first.label.en.partition(" / ")[2] or policy, first.label.ko.partition(" / ")[2] or policy)


def _zero_bids(sources: Sequence[Source]) -> list[Exhibit]:
    def zero_bids_made(source: Source, _table: str) -> Cells:
        cells = source.tally.cells("bid_success_by_round_and_bid")
        return {(round,): cell for (round, bid), cell in cells.items() if bid == "0"}

    share = Text("Players who bid zero", "0승을 예측한 비율")
    often = Text("How often players bid zero", "0승을 예측하는 빈도")
    holds = Text("How often a zero bid holds", "0승 예측이 맞는 빈도")
    note = Text(
        "Players bid zero only with the hands that suit it. With another hand it would hold far less often.",
        "알맞은 손패일 때만 0승을 예측한 결과입니다. 다른 손패로는 훨씬 덜 맞습니다.",
    )
    success = from_table(sources, "zero_bids_by_round", holds, _ZERO_HELD, "lines", note=note, cells=zero_bids_made)
    return [
        from_table(sources, "zero_bids_by_round", often, share, "lines"),
        replace(success, name="zero_bid_success_by_round"),
    ]


def _tricks_won(sources: Sequence[Source]) -> Exhibit:
    note = Text(
        "Each row adds up to 100%, and the diagonal holds the exact bids. An empty cell never happened.",
        "각 행을 더하면 100%이고, 대각선이 예측 성공입니다. 빈칸은 한 번도 나오지 않은 경우입니다.",
    )
    title, measure = (
        Text("Tricks won for each bid", "예측 승수별 딴 트릭 수"),
        Text("Share of such bids", "그 예측 중 비율"),
    )
    return from_table(sources, "tricks_won_by_bid", title, measure, "grid", note=note)


def _cards(sources: Sequence[Source]) -> list[Exhibit]:
    def specials(source: Source, table: str) -> Cells:
        return {
            key: cell for key, cell in source.tally.cells(table).items() if not key[0].startswith(tuple(SUIT_KINDS))
        }

    def numbers(source: Source, table: str) -> Cells:
        return {key: cell for key, cell in source.tally.cells(table).items() if key[0].startswith(tuple(SUIT_KINDS))}

    sources = having(sources, "card_wins_trick")
    if not sources:
        return []
    note = Text(
        "These depend on the players too: someone who has made a bid throws good cards away.",
        "예측을 채운 사람은 좋은 카드도 버리므로, 플레이어에 따라 달라집니다.",
    )
    main, title = main_source(sources), Text("Worth of the number cards", "색상 카드의 가치")
    suits = from_table(sources, "card_wins_trick", title, _WINS_TRICK, "lines", note=note, cells=numbers)
    cells = numbers(main, "card_wins_trick")
    drawn = with_data(
        Series(
            name,
            {(key.removeprefix(f"{kind}-"),): cell for (key,), cell in cells.items() if key.startswith(kind)},
            main,
        )
        for kind, name in SUIT_KINDS.items()
    )
    chart = replace(
        suits,
        title=titled_for(title, main) if len(sources) > 1 else title,
        axes=("number",),
        keys=tuple((str(number),) for number in range(1, 15)),
        series=drawn,
    )
    title = Text("Worth of the special cards", "특수 카드의 가치")
    characters = from_table(sources, "card_wins_trick", title, _WINS_TRICK, "bars", cells=specials)
    return [
        replace(suits, name="number_card_worth", drawn=chart),
        replace(characters, name="special_card_worth"),
    ]


def _points(sources: Sequence[Source]) -> Exhibit:
    def scored(source: Source, table: str) -> Cells:
        return {key: cell for key, cell in source.tally.cells(table).items() if cell.estimate.value}

    title = Text("Points by source", "출처별 점수")
    measure = Text("Points per player and round", "한 사람의 라운드당 점수")
    return from_table(sources, "points_by_source", title, measure, "bars", style="points", cells=scored)


def _final_scores(sources: Sequence[Source]) -> Exhibit:
    title, share = Text("Spread of final scores", "최종 점수 분포"), Text("Share of players", "플레이어 비율")
    return from_table(sources, "final_scores", title, share, "bars", cells=distribution)


SUBJECT = Subject(figures=_FIGURES, skill="bid_success", compared=COMPARED, findings=findings, sections=_sections)
