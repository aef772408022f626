"""The section that sets each person beside the others, and beside the simulated players."""

from collections.abc import Sequence
from dataclasses import replace

from skullking_tichu.core.text import Text
from skullking_tichu.reporting import skullking, tichu
from skullking_tichu.reporting.document import Cells, Exhibit, Section, Series, from_figures, section, with_data
from skullking_tichu.reporting.sources import Source

FIGURES = {"skull-king": skullking.FIGURES, "tichu": tichu.FIGURES}
_CHARTED = {"skull-king": "bid_success", "tichu": "tichu_made"}


def per_player(game: str, sources: Sequence[Source], everyone: Sequence[Series]) -> Section:
    """The page shows the first few persons beside the simulated players, and the CSV file holds all."""
    title = Text("Each player", "플레이어별")
    if not everyone:
        return section(title)
    persons = [source for source in sources if source.kind == "person"]
    runs = [source for source in sources if source.kind == "run"]
    note = Text(
        "A person's rounds at all tables count together, and names are matched whatever their case.",
        "한 사람의 라운드는 인원과 상관없이 모두 합쳤고, 이름의 대소문자는 구별하지 않습니다.",
    )
    if len(everyone) > len(persons):
        note += Text(
            f" These {len(persons)} played most; the table's CSV file has all {len(everyone):,}.",
            f" 가장 많이 플레이한 {len(persons)}명만 실었고, 이 표의 CSV 파일에는 {len(everyone):,}명이 모두 있습니다.",
        )
    heading = Text("Each player's main figures", "플레이어별 주요 수치")
    figures = [figure for figure in FIGURES[game] if persons[0].has(figure.table)]
    table = from_figures(persons + runs, "players", heading, figures, note)
    table = replace(table, shown=table.series, series=(*everyone, *table.series[len(persons) :]))
    return section(title, table, _charted(game, persons, runs))


def _charted(game: str, persons: Sequence[Source], runs: Sequence[Source]) -> Exhibit:
    figure = next(figure for figure in FIGURES[game] if figure.table == _CHARTED[game])
    cells: Cells = {(person.label.en,): cell for person in persons if (cell := person.figure(figure.table))}
    simulated = runs[0].figure(figure.table) if len(runs) == 1 else None
    return Exhibit(
        name=f"{figure.table}_by_player",
        title=Text(f"{figure.label.en}, by player", f"플레이어별 {figure.label.ko}"),
        axes=("player",),
        keys=tuple(cells),
        series=with_data([Series(Text("People", "사람"), cells, "people")]),
        measure=figure.label,
        chart="dots",
        mark=simulated and (simulated.estimate.value, runs[0].label),
    )
