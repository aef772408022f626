"""Write the pages that are generated from the code: the rulebooks, the commands, the columns and the schema."""

import json
from collections.abc import Iterator
from pathlib import Path

from skullking_tichu.core.clauses import Basis, Clause
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import LANGUAGES, Language, Text
from skullking_tichu.games import all_games
from skullking_tichu.scenarios.schema import scenario_schema
from tools.reference import columns_page, commands_page, row

DOCS = Path(__file__).parents[1] / "docs"

BASES = {
    Basis.GUIDE: Text("the guide", "가이드"),
    Basis.PUBLISHER: Text("the publisher", "출판사"),
    Basis.READING: Text("**our reading**", "**이 프로젝트의 해석**"),
}
GUIDES = {
    "skull-king": Text(
        "The Skull King guide is a Korean wiki article on the 2021 edition, last edited on 13 January 2025.",
        "스컬킹 가이드는 2021년판을 설명하는 한국어 위키 문서로, 2025년 1월 13일에 마지막으로 수정되었습니다.",
    ),
    "tichu": Text(
        "The Tichu guide is a Korean blog post that introduces the game, and ends with 14 questions and answers.",
        "티츄 가이드는 게임을 소개하는 한국어 블로그 글로, 끝에 14개의 문답이 실려 있습니다.",
    ),
}
INTRODUCTION = Text(
    "Each line below is a *clause*: one rule, with a permanent id and its source. `skt rules` searches them.\n\n"
    "Our default rules follow the {title} guide. {guide} Where it is silent or can be read in two ways, we follow the "
    "publisher. Where the publisher is silent too, the clause is marked as our reading. Where tables really disagree, "
    "there is an option.",
    "아래의 각 줄은 *조항*, 곧 고유한 id와 출처가 있는 규칙 하나입니다. `skt rules`로 검색할 수 있습니다.\n\n"
    "기본 규칙은 {title} 가이드를 따릅니다. {guide} 가이드에 없거나 두 가지로 읽히는 것은 출판사를 따르고, "
    "둘 다 정하지 않은 조항에는 이 프로젝트의 해석이라고 표시했습니다. 실제로 의견이 갈리는 것은 옵션입니다.",
)
GENERATED = "<!-- `make docs` generates this page. -->\n"


def generated_pages() -> dict[Path, str]:
    pages = {DOCS / "scenario.schema.json": json.dumps(scenario_schema(), indent=1) + "\n"}
    for name, lines in (("commands", commands_page()), ("columns", columns_page())):
        pages[DOCS / "reference" / f"{name}.md"] = GENERATED + "\n".join(lines) + "\n"
    for game in all_games():
        for language in LANGUAGES:
            name = f"{game.name}-rules{'.ko' if language == 'ko' else ''}.md"
            pages[DOCS / name] = GENERATED + "\n".join(rulebook_page(game, language)) + "\n"
    return pages


def rulebook_page(game: AnyGame, language: Language) -> Iterator[str]:
    title = game.title.say(language)
    yield Text(f"# The rules of {title}\n", f"# {title} 규칙\n").say(language)
    yield INTRODUCTION.say(language).format(title=title, guide=GUIDES[game.name].say(language))
    for chapter in game.rulebook.chapters:
        yield f"\n## {chapter.title.say(language)}\n"
        yield from table_head(Text("clause | rule | basis | source", "조항 | 규칙 | 근거 | 출처"), language)
        yield from (clause_row(clause, language) for clause in chapter.clauses)
    yield from differences(game, language)
    yield from options(game, language)
    yield Text("\n## Sources\n", "\n## 출처\n").say(language)
    yield from (f"- **{name}**: {meaning.say(language)}" for name, meaning in game.rulebook.sources)


def clause_row(clause: Clause, language: Language) -> str:
    return row(f"`{clause.id}`", clause.statement.say(language), BASES[clause.basis].say(language), clause.source)


def differences(game: AnyGame, language: Language) -> Iterator[str]:
    yield Text("\n## Where the guide and the publishers differ\n", "\n## 가이드와 출판사가 다른 곳\n").say(language)
    yield from table_head(Text("clause | difference | option", "조항 | 차이 | 옵션"), language)
    for clause in game.rulebook:
        if clause.differs:
            yield row(f"`{clause.id}`", clause.differs.say(language), ", ".join(f"`{name}`" for name in clause.options))


def options(game: AnyGame, language: Language) -> Iterator[str]:
    catalog = game.catalog
    yield Text("\n## Options\n\nThe default is in bold.\n", "\n## 옵션\n\n기본값은 굵은 글씨입니다.\n").say(language)
    yield from table_head(Text("option | question | values", "옵션 | 질문 | 값"), language)
    for option in catalog.options:
        values = []
        for choice in option.choices:
            word = f"**`{choice.word}`**" if choice.word == option.word_in(catalog.default) else f"`{choice.word}`"
            values.append(f"{word}: {choice.meaning.say(language)} ({choice.source})")
        yield row(f"`{option.name}`", option.question.say(language), "<br>".join(values))
    yield Text("\n## Presets\n", "\n## 프리셋\n").say(language)
    yield from table_head(Text("preset | what it is | changes", "프리셋 | 설명 | 바뀌는 옵션"), language)
    for preset in catalog.presets:
        changed = [each for each in catalog.options if each.word_in(preset.rules) != each.word_in(catalog.default)]
        settings = ", ".join(f"`{option.name}={option.word_in(preset.rules)}`" for option in changed)
        yield row(f"`{preset.name}`", preset.summary.say(language), settings)


def table_head(headings: Text, language: Language) -> Iterator[str]:
    names = headings.say(language).split(" | ")
    yield row(*names)
    yield row(*["---"] * len(names))


if __name__ == "__main__":
    for path, text in generated_pages().items():
        path.write_text(text, encoding="utf-8")
