"""Put sources together into one document."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from skullking_tichu.core.club import Standing, club_rows
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.formatting import THIN_MARK, sentence
from skullking_tichu.core.options import DEFAULT_PRESET
from skullking_tichu.core.text import Text, as_text, join
from skullking_tichu.games import GAME_NAMES, game_named
from skullking_tichu.reporting import skullking, skullking_tips, tichu, tichu_tips
from skullking_tichu.reporting.claims import changes_with_player, luck, peers
from skullking_tichu.reporting.document import (
    NOTHING,
    Cells,
    Document,
    Exhibit,
    Section,
    Series,
    Standings,
    Subject,
    from_figures,
    section,
    with_data,
)
from skullking_tichu.reporting.guide import guide
from skullking_tichu.reporting.sources import (
    Source,
    caption,
    main_source,
    policies_in_words,
    rounds_played,
    rules_in_words,
    run_sources,
)
from skullking_tichu.simulation.run import Run
from skullking_tichu.stats.tallies import THIN

T = TypeVar("T")

_MOST_PERSONS = 12
_OPENING_FINDINGS = 5
_ENOUGH_CELLS = 8
_SUBJECTS = {"skull-king": skullking.SUBJECT, "tichu": tichu.SUBJECT}
TIPS = {"skull-king": skullking_tips.TIPS, "tichu": tichu_tips.TIPS}
_STATISTICS = Text(" statistics", " 통계")


def compose(
    runs: Sequence[Run],
    tables: Sequence[Source] = (),
    persons: Iterable[Source] = (),
    club: Sequence[Standing] = (),
    teams: Sequence[Standing] = (),
    *,
    focused: bool = True,
) -> Document:
    """One chapter for each game. `tables` and `persons` are people's; the first few persons get columns.

    The opening charts of a `focused` report show only the run that its findings are about.
    """
    shown: dict[str, list[Source]] = {game: [] for game in GAME_NAMES}
    everyone: dict[str, list[Series]] = {game: [] for game in GAME_NAMES}
    for person in persons:
        game = person.tally.game
        everyone[game] += from_figures([person], "players", person.label, _SUBJECTS[game].figures).series
        if len(shown[game]) < _MOST_PERSONS:
            shown[game].append(person)
    chapters = {}
    for game in GAME_NAMES:
        real = [source for source in tables if source.tally.game == game]
        simulated = run_sources((run for run in runs if run.plan.game == game and run.rounds), simulated=bool(real))
        standings = tuple(
            Standings(name, title, lines, club_rows(lines))
            for name, title, table in (
                ("standings", Text("Standings", "순위"), club),
                ("teams", Text("Teams", "팀 순위"), teams),
            )
            if (lines := [line for line in table if line.game == game])
        )
        chapter = Document(title=game_named(game).title + _STATISTICS, standings=standings)
        if sources := real + simulated + shown[game]:
            chapter = _filled(chapter, _SUBJECTS[game], sources, everyone[game], focused)
            chapter = _with_guide(chapter, sources, runs)
        if sources or standings:
            chapters[game] = chapter
    if not chapters:
        raise SktError(
            Text("There is nothing to report: no round was played.", "보고할 것이 없습니다. 끝난 라운드가 없습니다.")
        )
    return next(iter(chapters.values())) if len(chapters) == 1 else _joined(chapters)


def _filled(
    chapter: Document, subject: Subject, sources: list[Source], everyone: Sequence[Series], focused: bool
) -> Document:
    main = main_source(sources)
    findings = [*luck(sources), *subject.findings(sources, main)]
    opening, rest = findings[:_OPENING_FINDINGS], findings[_OPENING_FINDINGS:]
    by_policy = Text("What changes with the player", "플레이어에 따라 달라지는 것")
    sections = [
        *_per_player(subject, sources, everyone),
        *subject.sections(sources, main),
        section(by_policy, "body", from_figures(peers(sources, main), "by_policy", by_policy, subject.compared)),
    ]
    if focused and main.kind == "run":
        sections = [_focused(one, main) for one in sections]
    finished = [part for one in sections for part in _finished(one, sources) if part.exhibits]
    scope = _scope(sources, main)
    if any(THIN_MARK in finding.en for finding in opening):
        scope += Text(
            f" {THIN_MARK} marks a figure from too few games.", f" {THIN_MARK} 표시는 표본이 너무 적은 수치입니다."
        )
    return replace(
        chapter,
        findings=(*opening, *changes_with_player(sources, main, subject.compared)),
        scope=(scope,),
        more_findings=tuple(rest),
        sources=tuple(sources),
        sections=tuple(finished),
        brief=main.kind == "people" and main.tally.games < THIN,
    )


def _with_guide(chapter: Document, sources: Sequence[Source], runs: Sequence[Run]) -> Document:
    main = main_source(sources)
    game, plan = main.tally.game, main.plan
    if main.rules is None or (plan and not plan.calls) or (game == "tichu" and main.players != 4):
        return chapter
    tips = guide(TIPS[game], sources, main, runs)
    if plan and len(tips) < _OPENING_FINDINGS and not any(run.kept.tries for run in runs):
        flags = " ".join(dict.fromkeys(f"--try {tip.decision}" for tip in TIPS[game]))
        how = Text(
            f"For a whole guide to this table, simulate with {flags}.",
            f"이 게임의 전략을 모두 보려면 {flags} 옵션으로 돌리세요.",
        )
        chapter = replace(chapter, more_findings=(how, *chapter.more_findings))
    return replace(chapter, sections=(*tips, *chapter.sections), guide_first=main.kind == "run" and not main.is_mixed)


def _focused(section: Section, main: Source) -> Section:
    """The body charts the main run alone. In the appendix, mixed players would only lie between the others."""

    def is_drawn(source: Source | None) -> bool:
        return source is main if section.place == "body" else main.is_mixed or not (source and source.is_mixed)

    def narrowed(exhibit: Exhibit) -> Exhibit:
        series = tuple(one for one in exhibit.series if is_drawn(one.source))
        return replace(exhibit, drawn=replace(exhibit, series=series)) if series and not exhibit.drawn else exhibit

    return replace(section, exhibits=tuple(map(narrowed, section.exhibits)))


def _finished(section: Section, sources: Sequence[Source]) -> tuple[Section, Section]:
    """The section with its charts captioned, and what is too thin for the page.

    Beside people, what only the simulation can tell is left out: it would pass for theirs.
    """
    about_people = any(source.kind == "people" for source in sources)
    kept: list[Exhibit] = []
    thin: list[Exhibit] = []
    for exhibit in section.exhibits:
        if about_people and all(series.kind == "run" for series in exhibit.series):
            continue
        drawn = exhibit.drawn or exhibit
        series = drawn.shown or drawn.series
        lone_run = len(sources) > 1 and [one.kind for one in exhibit.series] == ["run"]
        words = exhibit.series[0].label + as_text(". ") if lone_run else NOTHING  # such a chart has no legend
        words += caption([source for source in sources if any(one.source is source for one in series)] or sources)
        words = exhibit.caption if exhibit.caption.en else words
        captioned = replace(exhibit, caption=words, drawn=exhibit.drawn and replace(exhibit.drawn, caption=words))
        (kept if _says_something(exhibit, series, about_people) else thin).append(captioned)
    return replace(section, exhibits=tuple(kept)), Section(section.title, "files", tuple(thin))


def _says_something(exhibit: Exhibit, series: Sequence[Series], about_people: bool) -> bool:
    """A club's chart needs several cells that are not thin, or most of them."""
    others = ("run", "person") if about_people else ()
    cells = [cell for one in series if one.kind not in others for cell in one.cells.values()]
    needed = max(2, min(len(cells) / 2, _ENOUGH_CELLS) if about_people else 0)
    return bool(exhibit.figures) or exhibit.axes == ("player",) or sum(not cell.thin for cell in cells) >= needed


def _scope(sources: Sequence[Source], main: Source) -> Text:
    """Every figure describes its players as much as the game, so the findings name them."""
    who = Text("people", "사람")
    if main.plan:
        who = Text(
            f"simulated players ({policies_in_words(main.plan)})",
            f"시뮬레이션 플레이어({policies_in_words(main.plan)})",
        )
    words = sentence(
        "Unless they name others, these findings come from {rounds} played by {who} at a table of {players}.",
        "따로 밝히지 않은 수치는 {who}의 {players}인 게임 {rounds}에서 나왔습니다.",
        rounds=rounds_played(main.tally.game, main.tally.rounds),
        who=who,
        players=main.players or 0,
    )
    if main.plan and (variant := main.plan.lineup.title):
        words += sentence(" The game is {variant}.", " 게임 방식: {variant}.", variant=variant)
    if main.plan and main.plan.single_round and game_named(main.plan.game).usual_round:
        words += sentence(
            " Each is a round {round}.", " 모두 {round}라운드만 따로 돌린 것입니다.", round=main.plan.single_round
        )
    if main.plan and (rules := rules_in_words(main.plan.game, main.plan.rules)) != DEFAULT_PRESET:
        words += sentence(" Rules: {rules}.", " 규칙: {rules}.", rules=rules)
    if main.plan and (extra := main.plan.lineup.extra_hand):
        words += as_text(" ") + extra
    return words + Text(" Brackets hold 95% intervals.", " 괄호 안은 95% 구간입니다.")


def _joined(chapters: dict[str, Document]) -> Document:
    """Everything is named for its game."""

    def each(parts: Callable[[Document], Iterable[T]]) -> Iterator[tuple[str, Text, T]]:
        for game, chapter in chapters.items():
            yield from ((game, game_named(game).title + as_text(": "), part) for part in parts(chapter))

    return Document(
        title=join((game_named(game).title for game in chapters), " · ") + _STATISTICS,
        standings=tuple(
            replace(one, name=f"{game}_{one.name}", title=prefix + one.title)
            for game, prefix, one in each(lambda chapter: chapter.standings)
        ),
        findings=tuple(prefix + words for _, prefix, words in each(lambda chapter: chapter.findings)),
        scope=tuple(prefix + words for _, prefix, words in each(lambda chapter: chapter.scope)),
        more_findings=tuple(prefix + words for _, prefix, words in each(lambda chapter: chapter.more_findings)),
        sources=tuple(
            replace(one, label=prefix + one.label) if one.facts else one
            for _, prefix, one in each(lambda chapter: chapter.sources)
        ),
        sections=tuple(
            replace(
                one,
                title=prefix + one.title,
                exhibits=tuple(replace(it, name=f"{game}_{it.name}") for it in one.exhibits),
            )
            for game, prefix, one in each(lambda chapter: chapter.sections)
        ),
        guide_first=all(chapter.guide_first for chapter in chapters.values()),
        brief=any(chapter.brief for chapter in chapters.values()),
    )


def _per_player(subject: Subject, sources: Sequence[Source], everyone: Sequence[Series]) -> Iterator[Section]:
    """The page shows the first few persons beside the simulated players, and the CSV file holds all."""
    if not everyone:
        return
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
    title, heading = Text("Each player", "플레이어별"), Text("Each player's main figures", "플레이어별 주요 수치")
    figures = [figure for figure in subject.figures if persons[0].has(figure.table)]
    table = from_figures(persons + runs, "players", heading, figures, note)
    yield section(title, "body", _charted(subject, persons, runs))
    yield section(
        title, "appendix", replace(table, shown=table.series, series=(*everyone, *table.series[len(persons) :]))
    )


def _charted(subject: Subject, persons: Sequence[Source], runs: Sequence[Source]) -> Exhibit:
    """The game's own measure of skill, or else the points, which every sheet has."""
    charted = (
        figure for table in (subject.skill, "round_score") for figure in subject.figures if figure.table == table
    )
    for figure in charted:
        cells: Cells = {(person.label.en,): cell for person in persons if (cell := person.figure(figure.table))}
        if cells:
            break
    simulated = runs[0].figure(figure.table) if len(runs) == 1 else None
    return Exhibit(
        name=f"{figure.table}_by_player",
        title=Text(f"{figure.label.en}, by player", f"플레이어별 {figure.label.ko}"),
        axes=("player",),
        keys=tuple(cells),
        series=with_data([Series(Text("People", "사람"), cells)]),
        measure=figure.label,
        style=figure.style,
        caption=caption([]),
        chart="dots",
        mark=simulated and (simulated.estimate.value, runs[0].label),
    )
