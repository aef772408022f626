"""Put sources together into one document."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Text, as_text, join
from skullking_tichu.games import GAME_NAMES, game_named
from skullking_tichu.reporting import skullking, skullking_findings, tichu, tichu_findings
from skullking_tichu.reporting.document import Document, Section
from skullking_tichu.reporting.sources import Source, main_source, policies_in_words, rounds_played, run_sources
from skullking_tichu.reporting.words import sentence
from skullking_tichu.simulation.run import Run
from skullking_tichu.stats.tallies import THIN

_SECTIONS = {"skull-king": skullking.sections, "tichu": tichu.sections}
_FINDINGS = {"skull-king": skullking_findings.findings, "tichu": tichu_findings.findings}


def compose(runs: Sequence[Run], people: Sequence[Source] = ()) -> Document:
    """One chapter for each game that the runs and people's records are of."""
    chapters = {}
    for game in GAME_NAMES:
        real = [source for source in people if source.tally.game == game]
        simulated = run_sources((run for run in runs if run.plan.game == game and run.rounds), simulated=bool(real))
        tables = [source for source in real if source.kind == "people"]
        persons = [source for source in real if source.kind == "person"]
        if sources := tables + simulated + persons:
            chapters[game] = _chapter(game, sources)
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
    )


def _chapter(game: str, sources: list[Source]) -> Document:
    main = main_source(sources)
    return Document(
        title=game_named(game).title + Text(" statistics", " 통계"),
        findings=(*_scope(sources, main), *_FINDINGS[game](sources, main)),
        sources=tuple(source for source in sources if source.facts),
        sections=tuple(section for section in _SECTIONS[game](sources) if section.exhibits),
    )


def _scope(sources: Sequence[Source], main: Source) -> Iterator[Text]:
    """Every figure describes its players as much as the game, so the findings begin by naming them."""
    who = Text("people", "사람")
    if main.plan:
        who = Text(
            f"simulated players ({policies_in_words(main.plan)})",
            f"시뮬레이션 플레이어({policies_in_words(main.plan)})",
        )
    words = sentence(
        "These findings come from {rounds} played by {who} at a table of {players}. Each bracket is a 95% interval.",
        "아래 내용은 {who} {players}명이 플레이한 {rounds}에서 나왔습니다. 괄호 안은 95% 구간입니다.",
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
        sources=tuple(replace(source, label=prefix + source.label) for source in chapter.sources),
        sections=tuple(sections),
    )
