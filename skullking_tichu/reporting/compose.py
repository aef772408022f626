"""Put sources together into one document."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Text, as_text, join
from skullking_tichu.games import GAME_NAMES, game_named
from skullking_tichu.reporting import skullking, skullking_findings, tichu, tichu_findings
from skullking_tichu.reporting.document import Document, Exhibit, Section, Series, from_figures
from skullking_tichu.reporting.sources import Source, main_source, policies_in_words, rounds_played, run_sources
from skullking_tichu.reporting.words import sentence
from skullking_tichu.simulation.run import Run
from skullking_tichu.stats.tallies import THIN

_MOST_PERSONS = 12
_FIGURES = {"skull-king": skullking.FIGURES, "tichu": tichu.FIGURES}
_SECTIONS = {"skull-king": skullking.sections, "tichu": tichu.sections}
_FINDINGS = {"skull-king": skullking_findings.findings, "tichu": tichu_findings.findings}


def compose(runs: Sequence[Run], tables: Sequence[Source] = (), persons: Iterable[Source] = ()) -> Document:
    """One chapter for each game. `tables` and `persons` are people's; the first few persons get columns."""
    shown: dict[str, list[Source]] = {game: [] for game in GAME_NAMES}
    everyone: dict[str, list[Series]] = {game: [] for game in GAME_NAMES}
    for person in persons:
        game = person.tally.game
        everyone[game] += from_figures([person], "players", person.label, _FIGURES[game]).series
        if len(shown[game]) < _MOST_PERSONS:
            shown[game].append(person)
    chapters = {}
    for game in GAME_NAMES:
        real = [source for source in tables if source.tally.game == game]
        simulated = run_sources((run for run in runs if run.plan.game == game and run.rounds), simulated=bool(real))
        if sources := real + simulated + shown[game]:
            chapters[game] = _with_everyone(_chapter(game, sources), everyone[game])
    if not chapters:
        raise SktError(
            Text("There is nothing to report: no round was played.", "보고할 것이 없습니다. 끝난 라운드가 없습니다.")
        )
    if len(chapters) == 1:
        return next(iter(chapters.values()))
    parts = [_named_for(game, chapter) for game, chapter in chapters.items()]
    return Document(
        title=join((game_named(game).title for game in chapters), " · ") + Text(" statistics", " 통계"),
        findings=tuple(finding for part in parts for finding in part.findings),
        sources=tuple(source for part in parts for source in part.sources),
        sections=tuple(section for part in parts for section in part.sections),
        notices=tuple(notice for part in parts for notice in part.notices),
        appendix=tuple(exhibit for part in parts for exhibit in part.appendix),
    )


def _chapter(game: str, sources: list[Source]) -> Document:
    main = main_source(sources)
    return Document(
        title=game_named(game).title + Text(" statistics", " 통계"),
        findings=(*_scope(sources, main), *_FINDINGS[game](sources, main)),
        sources=tuple(sources),
        sections=tuple(section for section in _SECTIONS[game](sources) if section.exhibits),
    )


def _with_everyone(chapter: Document, everyone: Sequence[Series]) -> Document:
    if not everyone:
        return chapter
    table = Exhibit(name="players", title=chapter.title, axes=("figure",), keys=(), series=tuple(everyone))
    notice = Text(
        f"The tables show the {_MOST_PERSONS} people who played most. "
        f"The players table among the CSV files has the main figures for all {len(everyone):,}.",
        f"표에는 가장 많이 플레이한 {_MOST_PERSONS}명만 실었습니다. "
        f"{len(everyone):,}명 모두의 주요 수치는 CSV 파일 중 players 표에 있습니다.",
    )
    return replace(chapter, appendix=(table,), notices=(notice,) if len(everyone) > _MOST_PERSONS else ())


def _scope(sources: Sequence[Source], main: Source) -> Iterator[Text]:
    """Every figure describes its players as much as the game, so the findings begin by naming them."""
    who = Text("people", "사람")
    if main.plan:
        who = Text(
            f"simulated players ({policies_in_words(main.plan)})",
            f"시뮬레이션 플레이어({policies_in_words(main.plan)})",
        )
    words = sentence(
        "These findings come from {rounds} played by {who} at a table of {players}. Brackets hold 95% intervals.",
        "아래 내용은 {who}의 {players}인 게임 {rounds}에서 나왔습니다. 괄호 안은 95% 구간입니다.",
        rounds=rounds_played(main.tally.game, main.tally.rounds),
        who=who,
        players=main.players or 0,
    )
    if len(sources) > 1:
        words += sentence(
            " They are about “{label}” unless they name another.",
            " 따로 밝히지 않으면 ‘{label}’의 수치입니다.",
            label=main.label,
        )
    yield words
    if (main.tally.games if main.kind == "run" else main.tally.rounds) < THIN:
        yield Text(
            "That is too little to conclude much: the intervals are wide, and the cells are marked as thin.",
            "결론을 내리기에는 표본이 너무 적습니다. 구간이 넓고, 칸마다 표본 부족 표시가 붙어 있습니다.",
        )


def _named_for(game: str, chapter: Document) -> Document:
    prefix = game_named(game).title + as_text(": ")
    sections = (
        Section(prefix + section.title, tuple(replace(one, name=f"{game}_{one.name}") for one in section.exhibits))
        for section in chapter.sections
    )
    return replace(
        chapter,
        findings=tuple(prefix + finding for finding in chapter.findings),
        sources=tuple(replace(one, label=prefix + one.label) if one.facts else one for one in chapter.sources),
        sections=tuple(sections),
        notices=tuple(prefix + notice for notice in chapter.notices),
        appendix=tuple(replace(one, name=f"{game}_{one.name}") for one in chapter.appendix),
    )
