"""An adapter to begin with, in Python or JavaScript."""

import json
from pathlib import Path
from typing import Any

import jinja2

from skullking_tichu.conformance import habits
from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.protocol import PLAYTHROUGH, Probe, asks_of
from skullking_tichu.conformance.reference import outcome_of
from skullking_tichu.core.errors import Place, SktError
from skullking_tichu.core.files import write_atomically
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import Text

_LANGUAGES = {".py": ("py", "python3"), ".js": ("js", "node"), ".mjs": ("js", "node"), ".cjs": ("js", "node")}


def write_skeleton(path: Path, game: AnyGame) -> list[str]:
    """Gives the command that runs it."""
    if path.suffix.lower() not in _LANGUAGES:
        reason = Text(
            "Name the file .py for Python or .js for JavaScript.",
            "Python은 .py, JavaScript는 .js로 끝나는 이름을 적으세요.",
        )
        raise SktError(reason, place=Place(str(path)))
    language, runner = _LANGUAGES[path.suffix.lower()]
    write_atomically(path, _adapter(game, language))
    return [runner, str(path)]


def _adapter(game: AnyGame, language: str) -> str:
    """The game's own template has a working `score` in each language, and an input for each other question."""
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    templates = jinja2.Environment(loader=loader, keep_trailing_newline=True, trim_blocks=True)
    own: Any = templates.get_template(f"{game.name}.jinja").module
    asks = asks_of(game)
    probes = {ask: Probe(game, game.catalog.default, ask, asks[ask], given) for ask, given in own.examples.items()}
    answers = {ask: outcome_of(probe).rulings[0].value for ask, probe in probes.items()}
    return templates.get_template(f"adapter.{language}.jinja").render(
        game=game.name,
        title=game.title.en,
        answers={
            "score": asks["score"][:1],
            **{ask: list(answers[ask]) for ask in probes},
            PLAYTHROUGH: ["scores"],
            "setup": ["scores"],
        },
        position=json.dumps(dialect_of(game).spell_out["setup"](own.position, game.catalog.default)),
        samples={ask: (json.dumps(probes[ask].input), json.dumps(answers[ask])) for ask in probes},
        habits=map(json.dumps, habits.names(game)),
        has_add_ons=bool(dialect_of(game).add_ons(game.catalog.default)),
        actions=own.actions,
        score=own,
    )
