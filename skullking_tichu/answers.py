"""A question in, text or JSON out, errors included. The command line and the page both answer through this."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import TYPE_CHECKING, Any

from skullking_tichu.core.clauses import OUR_READING, Basis, Clause
from skullking_tichu.core.errors import AmbiguousError, IllegalError, SktError, UnreadableError
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.options import Option
from skullking_tichu.core.questions import Answer, Dependency, answer
from skullking_tichu.core.text import LANGUAGES, Language, Text, as_text, join, language_of
from skullking_tichu.core.values import Json, mismatch, read_choice, read_text
from skullking_tichu.games import all_games, game_named

if TYPE_CHECKING:
    from skullking_tichu.rulebook import Found

__all__ = ["respond", "respond_to_text"]

Reply = dict[str, Json]

_ERROR_KINDS = {UnreadableError: "unreadable", AmbiguousError: "ambiguous", IllegalError: "illegal"}
_BEST_CLAUSES = 4
_UNSHOWN_READING = Text(
    "  A point that the sources leave open follows the reading that this project takes; -v shows it.",
    "  출처에 정해져 있지 않은 부분은 이 프로젝트가 택한 해석을 따랐습니다. -v를 붙이면 보여 줍니다.",
)
_KOREAN_SOURCES = {
    "expansion booklet as reported": "확장판 규칙서(간접 확인)",
    "expansion FAQ as reported": "확장판 FAQ(간접 확인)",
    "other programs": "다른 프로그램",
    "a 2021 printing": "2021년판의 일부 인쇄본",
    "guide note": "가이드 각주",
    "guide": "가이드",
    "rulebook": "공식 규칙서",
    "BGA": "보드게임아레나",
    "BSW": "브레트슈필벨트",
    "house rule": "하우스 룰",
    "our reading": "이 프로젝트의 해석",
    "read strictly": "엄격한 해석",
    ", from ": ", 근거는 ",
    " and ": ", ",
}


def respond(request: Json) -> Reply:
    """Answer `{"ask", "game", "input", "rules", "lang"}`. What cannot be answered gives `{"error": ...}`."""
    language: Language = "en"
    try:
        if not isinstance(request, Mapping):
            raise mismatch(Text("a JSON object", "JSON 객체"), request)
        language = language_of(str(request.get("input")))
        if request.get("lang"):
            language = "ko" if read_choice(request["lang"], LANGUAGES, Text("language", "언어")) == "ko" else "en"
        return _reply(request, language)
    except SktError as error:
        return {"error": error_json(error, language)}


def respond_to_text(request: str) -> str:
    """`respond` for a caller in another language, which passes JSON as text."""
    try:
        read = json.loads(request)
    except (ValueError, RecursionError):
        read = request
    return json.dumps(respond(read))


def _reply(request: Mapping[str, Json], language: Language) -> Reply:
    ask = read_text(request.get("ask"))
    if ask == "rules":
        return found_json(find(request.get("game"), read_text(request.get("input") or "")), language)
    game = game_named(request.get("game"))
    rules = game.catalog.read(request.get("rules"))
    ask = read_choice(ask, [*game.questions, "rules", "rulebook", "options"], Text("question", "질문"))
    if ask == "rulebook":
        return _rulebook_json(game, language)
    if ask == "options":
        return options_json(game, rules, language)
    ruling = answer(game.questions[ask], request.get("input"), rules, game.catalog)
    return ruling_json(ruling, language) | {
        "cited": [clause_json(clause, language) for clause in ruling.clauses],
        "elsewhere": [_dependency_json(ruling, other, language) for other in ruling.depends_on],
        "text": "\n".join(line.say(language) for line in ruling_lines(ruling)),
    }


def error_json(error: SktError, language: Language) -> Reply:
    kind = next((name for sort, name in _ERROR_KINDS.items() if isinstance(error, sort)), "unusable")
    described: Reply = {"kind": kind, "message": error.say(language), "cause": error.reason.say(language)}
    if error.place:
        described |= {"file": error.place.file, "line": error.place.line}
    if isinstance(error, IllegalError):
        described["clause"] = error.clause.id
    if isinstance(error, AmbiguousError):
        described["choices"] = list(error.choices)
    return described


def ruling_json(ruling: Answer, language: Language) -> Reply:
    return ruling.as_json() | {
        "deciding": [clause.id for clause in ruling.deciding],
        "explanation": [line.say(language) for line in ruling.explanation],
    }


def _dependency_json(ruling: Answer, other: Dependency, language: Language) -> Reply:
    return {
        "option": other.option.name,
        "value": other.choice.word,
        "meaning": other.choice.meaning.say(language),
        "source": other.choice.source,
        "source_text": source_text(other.choice.source).say(language),
        "change": join(changes_under(ruling, other), " ").say(language),
    }


def ruling_lines(ruling: Answer, *, verbose: bool = False) -> Iterator[Text]:
    """The ruling, then what decided it. A clause that is only our reading is never left unsaid."""
    shown = ruling.clauses if verbose else ruling.deciding
    stated = {clause.statement.en for clause in shown}
    yield from (line for at, line in enumerate(ruling.explanation) if at == 0 or line.en not in stated)
    if shown:
        yield Text("\nRules:", "\n근거:")
        yield from clause_lines(shown)
    if any(_is_ours(clause) and clause not in shown for clause in ruling.clauses):
        yield _UNSHOWN_READING
    if others := [other for other in ruling.depends_on if verbose or not other.option.is_variant]:
        yield Text("\nUnder other rules:", "\n다른 규칙에서는:")
        yield from _alternative_lines(ruling, others, verbose)


def _alternative_lines(ruling: Answer, others: list[Dependency], verbose: bool) -> Iterator[Text]:
    """A line for each other outcome, with the values that give it. In short, only its first sentence."""
    for option, grouped in groupby(others, key=lambda other: other.option.name):
        outcomes: dict[Text, list[str]] = {}
        for other in grouped:
            change = join(changes_under(ruling, other)[: None if verbose else 1], " ")
            outcomes.setdefault(_cited(other.choice.source) + as_text(": ") + change, []).append(other.choice.word)
        yield from (as_text(f"  --set {option}={' | '.join(words)}") + told for told, words in outcomes.items())


def changes_under(ruling: Answer, other: Dependency) -> list[Text]:
    lines = list(other.verdict.explain())
    return [line for line in lines if line not in ruling.explanation] or lines[:1]


def clause_json(clause: Clause, language: Language) -> Reply:
    return {
        "id": clause.id,
        "statement": clause.statement.say(language),
        "en": clause.statement.en,
        "ko": clause.statement.ko,
        "source": clause.source,
        "source_text": source_text(clause.source).say(language),
        "basis": clause.basis.value,
        "differs": clause.differs.say(language) if clause.differs else None,
        "options": list(clause.options),
    }


def clause_lines(clauses: Iterable[Clause], indent: str = "  ") -> Iterator[Text]:
    for clause in clauses:
        yield as_text(f"{indent}[{clause.id}] ") + clause.statement + _cited(clause.source, Text("Source: ", "출처: "))
        if _is_ours(clause):
            yield as_text(f"{indent}  ") + OUR_READING


def _is_ours(clause: Clause) -> bool:
    """A house rule rests on no source either, but it is the table that chose it."""
    return clause.basis is Basis.READING and clause.source != "house rule"


def source_text(source: str) -> Text:
    korean = source
    for word, translation in _KOREAN_SOURCES.items():
        korean = korean.replace(word, translation)
    return Text(source, korean)


def _cited(source: str, label: Text | str = "") -> Text:
    return as_text(" (") + as_text(label) + source_text(source) + as_text(")")


def _games_meant(game: Json) -> tuple[AnyGame, ...]:
    return (game_named(game),) if game else all_games()


def find(game: Json, query: str) -> "Found":
    from skullking_tichu.rulebook import search  # a ruling does not pay for the word lists

    return search(_games_meant(game), query)


def found_json(found: "Found", language: Language) -> Reply:
    note = found.note.say(language) if found.note else None
    return {
        "clauses": [clause_json(clause, language) for clause in found.clauses],
        "note": note,
        "overviews": [
            {"game": each.game, "summary": each.summary.say(language), "clauses": list(each.clauses)}
            for each in found.overviews
        ],
    }


def found_lines(found: "Found", *, verbose: bool = False) -> Iterator[Text]:
    """The answer in full, and the next few clauses in brief."""
    if found.note:
        yield found.note
        if found.clauses:
            yield Text("\nThe nearest rules:", "\n관련된 규칙:")
    for overview in found.overviews:
        yield game_named(overview.game).title + as_text(": ") + overview.summary
        yield Text("  Rules (-v shows them): ", "  근거(-v를 붙이면 보여 줍니다): ") + as_text(
            ", ".join(overview.clauses) + "\n"
        )
    if verbose or not found.ranked:
        yield from clause_entries(found.clauses)
    elif found.note:
        yield from clause_lines(found.clauses[:_BEST_CLAUSES])
    else:
        yield from clause_entries(found.clauses[: found.answers])
        if others := found.others[: _BEST_CLAUSES - max(found.answers, 1)]:
            yield Text("See also:", "함께 볼 규칙:")
            yield from (as_text(f"  [{clause.id}] ") + clause.statement for clause in others)


def _rulebook_json(game: AnyGame, language: Language) -> Reply:
    return {
        "title": game.title.say(language),
        "chapters": [
            {
                "title": chapter.title.say(language),
                "clauses": [clause_json(clause, language) for clause in chapter.clauses],
            }
            for chapter in game.rulebook.chapters
        ],
        "sources": [{"name": name, "meaning": meaning.say(language)} for name, meaning in game.rulebook.sources],
    }


def rulebook_lines(only: Json) -> Iterator[Text]:
    for game in _games_meant(only):
        for chapter in game.rulebook.chapters:
            yield as_text("== ") + game.title + as_text(": ") + chapter.title + as_text(" ==\n")
            yield from clause_entries(chapter.clauses)


def clause_entries(clauses: Iterable[Clause]) -> Iterator[Text]:
    for clause in clauses:
        yield from clause_lines([clause], indent="")
        if clause.differs:
            yield Text("  Sources differ: ", "  출처마다 다른 점: ") + clause.differs
        if clause.options:
            yield Text("  Options: ", "  옵션: ") + as_text(", ".join(clause.options))
        yield as_text("")


def options_json(game: AnyGame, rules: Any, language: Language) -> Reply:
    return {
        "presets": [{"name": each.name, "summary": each.summary.say(language)} for each in game.catalog.presets],
        "options": [_option_json(option, rules, language) for option in game.catalog.options],
    }


def _option_json(option: Option, rules: Any, language: Language) -> Reply:
    return {
        "name": option.name,
        "question": option.question.say(language),
        "value": option.word_in(rules),
        "choices": [
            {"value": choice.word, "meaning": choice.meaning.say(language), "source": choice.source}
            for choice in option.choices
        ],
    }


def options_lines(game: AnyGame, rules: Any) -> Iterator[Text]:
    yield Text("Presets (--rules PRESET)", "프리셋 (--rules 프리셋)")
    for preset in game.catalog.presets:
        yield as_text(f"  {'*' if preset.rules == rules else ' '} {preset.name}: ") + preset.summary
    yield Text("\nOptions (--set OPTION=VALUE)", "\n옵션 (--set 옵션=값)")
    for option in game.catalog.options:
        yield as_text(f"\n{option.name}: ") + option.question
        in_force = option.word_in(rules)
        for choice in option.choices:
            mark = "*" if choice.word == in_force else " "
            yield as_text(f"  {mark} {choice.word}: ") + choice.meaning + _cited(choice.source)
        if all(choice.word != in_force for choice in option.choices):
            yield as_text(f"  * {in_force}")
