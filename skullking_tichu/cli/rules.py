"""`skt rules`: show or search the rulebook."""

from collections.abc import Iterator, Sequence

import click

from skullking_tichu.cli.options import output_options
from skullking_tichu.cli.output import clause_lines, language, print_json, say, wants_json
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import Text, as_text, quoted, suggestion
from skullking_tichu.core.values import Json
from skullking_tichu.games import all_games, game_named
from skullking_tichu.rulebook import search


@click.command("rules")
@click.argument("words", nargs=-1)
@click.option("--game", metavar="GAME", help="Only skull-king, or only tichu.")
@output_options
def command(words: tuple[str, ...], game: str | None) -> None:
    """Show or search the rulebook, in English or Korean.

    \b
    skt rules tichu.wish.must-fulfil    one clause
    skt rules sk.trick                  all clauses under an id
    skt rules kraken whale              clauses with all these words
    skt rules FAQ 8                     clauses from one source
    """
    games = (game_named(game),) if game else all_games()
    query = " ".join(words)
    found = search(games, query)
    if not found:
        raise _nothing_found(games, query)
    if wants_json():
        print_json({"clauses": [_as_json(clause) for clause in found]})
    else:
        say(*(_clause_entries(found) if query else _whole_rulebooks(games)))


def _nothing_found(games: Sequence[AnyGame], query: str) -> UnreadableError:
    clauses = [clause for game in games for clause in game.rulebook]
    words = {word.strip(".,;:()") for each in clauses for word in f"{each.statement.en} {each.statement.ko}".split()}
    near = suggestion(query, [clause.id for clause in clauses] if "." in query else sorted(words))
    return UnreadableError(
        Text(f"No clause matches {quoted(query)}.", f"맞는 조항이 없습니다: {quoted(query)}.") + near
    )


def _as_json(clause: Clause) -> Json:
    return {
        "id": clause.id,
        "statement": clause.statement.say(language()),
        "en": clause.statement.en,
        "ko": clause.statement.ko,
        "source": clause.source,
        "basis": clause.basis.value,
        "differs": clause.differs.say(language()) if clause.differs else None,
        "options": list(clause.options),
    }


def _whole_rulebooks(games: Sequence[AnyGame]) -> Iterator[Text]:
    for game in games:
        for chapter in game.rulebook.chapters:
            yield as_text("== ") + game.title + as_text(": ") + chapter.title + as_text(" ==\n")
            yield from _clause_entries(chapter.clauses)


def _clause_entries(clauses: Sequence[Clause]) -> Iterator[Text]:
    for clause in clauses:
        yield from clause_lines([clause], indent="")
        if clause.differs:
            yield Text("  Sources differ: ", "  출처마다 다른 점: ") + clause.differs
        if clause.options:
            yield Text("  Options: ", "  옵션: ") + as_text(", ".join(clause.options))
        yield as_text("")
