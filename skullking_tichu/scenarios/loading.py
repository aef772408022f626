"""Read a scenario file into cases. A case that cannot be read does not hide the others."""

from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import SktError, UnreadableError, inside
from skullking_tichu.core.files import read_document
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.results import Note
from skullking_tichu.core.text import Text, fold, quoted, suggestion
from skullking_tichu.core.transcript import Move, Transcript
from skullking_tichu.core.values import (
    Json,
    read_bool,
    read_choice,
    read_fields,
    read_int,
    read_ints,
    read_list,
    read_text,
    read_words,
    read_words_as_typed,
)
from skullking_tichu.games import game_named
from skullking_tichu.scenarios.document import Document, parse_document
from skullking_tichu.scenarios.model import (
    FORMAT,
    Ask,
    Attempt,
    Case,
    Expectation,
    Playthrough,
    Refused,
    ScenarioFile,
    ScenarioStep,
    Setup,
    Start,
    placed,
)
from skullking_tichu.scenarios.moves import is_move, read_move

_FILE_KEYS = ("format", "game", "rules", "cases", "$schema")
_CASE_KEYS = ("id", "title", "source", "cites", "rules", "setup", "start", "steps", "unwritten", "expect", "refused")
_STEP_KEYS = ("expect", "deal", "try", "refused")

_FORMER_RULES = Text(
    "An earlier release saved this game, with Grand Seigneur's turn order reversed. It is read with "
    "seigneur-order=by-rank.",
    "그랑 세뇨르의 차례가 반대였던 이전 버전에서 저장한 게임이라 seigneur-order=by-rank로 읽습니다.",
)

UNWRITTEN = ("collect", "no-grand", "pass")
"""The actions that a case may leave out, as an engine that takes them by itself does not print them."""
GROUNDS = ("clauses", "depends_on")
"""The answer keys that every question has."""


def load_scenarios(path: str | PathLike[str], encoding: str | None = None) -> ScenarioFile:
    """Read a scenario file. Raises `SktError` if none of it can be used."""
    notes: list[Note] = []
    loaded = read_scenarios(read_document(Path(path), encoding, notes.append), str(path))
    return replace(loaded, notes=(*notes, *loaded.notes))


def load_position(path: Path, encoding: str | None, note: Callable[[Note], object]) -> Case:
    """A file's one case, which leads to a position and need check nothing."""
    loaded = scenarios_in(parse_document(read_document(path, encoding, note), str(path)), must_check=False)
    if loaded.errors:
        raise loaded.errors[0]
    case = loaded.cases[0]
    if loaded.cases[1:] or not isinstance(case.body, Playthrough):
        reason = Text(
            "A position is a file with one case, which has a `setup` or a `start`.",
            "상황 파일에는 `setup`이나 `start`가 있는 사례가 하나만 있어야 합니다.",
        )
        raise UnreadableError(reason, place=case.place())
    return case


def read_scenarios(text: str, file: str) -> ScenarioFile:
    return scenarios_in(parse_document(text, file))


def scenarios_in(document: Document, *, must_check: bool = True) -> ScenarioFile:
    with placed(document):
        game, shared_rules, entries = _read_head(document.root)
    cases: dict[str, Case] = {}
    errors, notes = [], []
    for index, entry in enumerate(entries):
        try:
            with placed(document, "cases", index):
                fields = read_fields(entry, (*_CASE_KEYS, *game.questions), required=("id",))
                settings = {**shared_rules, **_as_settings(fields.get("rules"))}
                case = _read_case(fields, game, settings, document, index)
                if must_check:
                    _refuse_pointless_case(fields, case.body)
                _refuse_repeated_id(case, cases)
            cases[case.id] = _as_once_played(case, settings) or case
            notes += [Note(case.place(), _FORMER_RULES)] if cases[case.id] is not case else []
        except SktError as error:
            errors.append(error)
    return ScenarioFile(document.file, game, tuple(cases.values()), tuple(errors), tuple(notes))


def _as_once_played(case: Case, settings: Mapping[str, Json]) -> Case | None:
    """A saved game that does not name a rule that we have since corrected, and only replays as that rule was."""
    catalog, body = case.game.catalog, case.body
    if not isinstance(body, Playthrough) or not isinstance(start := body.opening, Start):
        return None
    if (former := catalog.former(case.rules)) is None or dict(catalog.corrected).keys() & set(map(fold, settings)):
        return None
    entries = tuple(step for step in body.steps if isinstance(step, Move | Deal))
    saved = Transcript(case.game, case.rules, start.players, entries, start.round, start.totals)
    return replace(case, rules=former) if _replays(replace(saved, rules=former)) and not _replays(saved) else None


def _replays(transcript: Transcript) -> bool:
    try:
        deque(transcript.replay(), maxlen=0)
    except SktError:
        return False
    return True


def _read_head(root: Json) -> tuple[AnyGame, Mapping[str, Json], list[Json]]:
    _refuse_other_format(root)
    fields = read_fields(root, _FILE_KEYS, required=("format", "game", "cases"))
    with inside("game"):
        game = game_named(fields["game"])
    with inside("rules"):
        game.catalog.read(fields.get("rules"))
    with inside("cases"):
        entries = read_list(fields["cases"] or [], lambda entry: entry)
        if not entries:
            raise UnreadableError(Text("There is no case to check.", "검사할 사례가 없습니다."))
    return game, _as_settings(fields.get("rules")), entries


def _refuse_other_format(root: Json) -> None:
    """This comes first, since a newer format may have keys that we do not know."""
    stated = [value for key, value in root.items() if fold(key) == "format"] if isinstance(root, Mapping) else []
    with inside("format"):
        if stated and (version := read_int(stated[0])) != FORMAT:
            raise UnreadableError(
                Text(
                    f"This release reads format {FORMAT}, not {version}. A newer file needs a newer skullking-tichu.",
                    f"이 버전은 형식 {FORMAT}만 읽습니다. 파일의 형식: {version}. 더 새 파일에는 새 버전이 필요합니다.",
                )
            )


def _refuse_repeated_id(case: Case, earlier: Mapping[str, Case]) -> None:
    if case.id in earlier:
        name, line = quoted(case.id), earlier[case.id].place().line
        with inside("id"):
            raise UnreadableError(
                Text(f"The id {name} is already used on line {line}.", f"id {name}: {line}번째 줄에서 이미 썼습니다.")
            )


def _as_settings(rules: Json) -> Mapping[str, Json]:
    if isinstance(rules, Mapping):
        return rules
    return {} if rules is None else {"preset": rules}


def _read_case(
    fields: Mapping[str, Json], game: AnyGame, settings: Mapping[str, Json], document: Document, index: int
) -> Case:
    with inside("id"):
        case_id = read_text(fields["id"] or None).strip()
    with inside("rules"):
        rules = game.catalog.read(settings)
    with inside("cites"):
        cites = tuple(_read_clause(word, game) for word in read_words(fields.get("cites")))
    title, source = _read_remark(fields, "title"), _read_remark(fields, "source")
    return Case(case_id, game, rules, _read_body(fields, game), title, source, cites, document, index)


def _read_remark(fields: Mapping[str, Json], key: str) -> str:
    with inside(key):
        return " ".join(read_text(fields.get(key) or "").split())


def _read_clause(typed: str, game: AnyGame) -> Clause:
    known = game.rulebook.by_id
    if typed not in known:
        unknown = Text(f"Unknown clause {quoted(typed)}.", f"알 수 없는 조항: {quoted(typed)}.")
        raise UnreadableError(unknown + suggestion(typed, known))
    return known[typed]


def _read_body(fields: Mapping[str, Json], game: AnyGame) -> Ask | Playthrough:
    kinds = (*game.questions, "setup", "start")
    present = [kind for kind in kinds if kind in fields]
    if len(present) != 1:
        listed = ", ".join(kinds)
        raise UnreadableError(
            Text(f"A case needs exactly one of: {listed}.", f"사례에는 다음 중 하나만 둡니다: {listed}.")
        )
    kind = present[0]
    with inside("refused"):
        refused = _read_refused(fields["refused"], game) if "refused" in fields else False
    if kind in game.questions:
        question = game.questions[kind]
        with inside(kind):
            inputs = question.read_inputs(fields[kind])
        return Ask(question, inputs, _read_expect(fields, (*question.keys, *GROUNDS)), refused)
    with inside(kind):
        opening = Setup(fields[kind]) if kind == "setup" else _read_start(fields[kind])
    with inside("steps"):
        names = opening.names if isinstance(opening, Start) else ()
        steps = read_list(fields.get("steps") or [], lambda step: _read_step(step, game, names))
    with inside("unwritten"):
        unwritten = [
            read_choice(word, UNWRITTEN, Text("action", "행동")) for word in read_words(fields.get("unwritten"))
        ]
    return Playthrough(opening, tuple(steps), _read_expect(fields, game.facts), refused, tuple(unwritten))


def _refuse_pointless_case(fields: Mapping[str, Json], body: Ask | Playthrough) -> None:
    is_question, refused = isinstance(body, Ask), body.refused
    if is_question and fields.keys() & {"steps", "unwritten"}:
        reason = Text(
            "A question has no 'steps', written or not.", "질문 사례에는 'steps'나 'unwritten'을 쓸 수 없습니다."
        )
    elif refused and ("expect" in fields or "steps" in fields):
        reason = Text("A refused case has no 'expect' or 'steps'.", "거부되는 사례에는 'expect'나 'steps'가 없습니다.")
    elif not (refused or "expect" in fields or fields.get("steps")):
        needs = "'expect'" if is_question else "'steps', 'expect'"
        reason = Text(
            f"This case checks nothing. Give it {needs} or 'refused'.",
            f"이 사례는 아무것도 검사하지 않습니다. {needs} 또는 'refused'를 적으세요.",
        )
    else:
        return
    raise UnreadableError(reason)


def _read_expect(fields: Mapping[str, Json], known: Collection[str]) -> dict[str, Json]:
    if "expect" not in fields:
        return {}
    with inside("expect"):
        if not fields["expect"]:
            raise UnreadableError(Text("'expect' is empty, so it checks nothing.", "'expect'가 비어 있습니다."))
        return read_fields(fields["expect"], known)


def _read_refused(value: Json, game: AnyGame) -> Refused:
    word = fold(value) if isinstance(value, str) else ""
    if word == "ambiguous":
        return "ambiguous"
    return _read_clause(word, game) if "." in word else read_bool(value)


def _read_start(value: Json) -> Start:
    fields = read_fields(value, ("players", "round", "totals", "names"), required=("players",))
    with inside("players"):
        players = read_int(fields["players"])
    with inside("round"):
        first_round = read_int(fields.get("round", 1))
    with inside("totals"):
        totals = tuple(read_ints(fields["totals"])) if "totals" in fields else None
    with inside("names"):
        listed = fields.get("names", [])
        names = read_list(
            read_words_as_typed(listed) if isinstance(listed, str) else listed, lambda name: read_text(name or "")
        )
    return Start(players, first_round, totals, tuple(names))


def _read_step(value: Json, game: AnyGame, names: Sequence[str]) -> ScenarioStep:
    if is_move(value, names):
        return read_move(value, names)
    fields = read_fields(value, _STEP_KEYS)
    if fields.keys() == {"expect"}:
        return Expectation(_read_expect(fields, game.facts))
    if fields.keys() == {"deal"}:
        return _read_deal_step(fields)
    if fields.keys() == {"try", "refused"}:
        with inside("try"):
            step = fields["try"]
            tried = read_move(step, names) if is_move(step, names) else _read_deal_step(step)
        with inside("refused"):
            return Attempt(tried, _read_refused(fields["refused"], game))
    raise UnreadableError(
        Text(
            "A step is one of: 'SEAT ACTION', 'expect', 'deal', or 'try' together with 'refused'.",
            "단계는 '자리 행동', 'expect', 'deal', 또는 'refused'를 곁들인 'try' 중 하나입니다.",
        )
    )


def _read_deal_step(step: Json) -> Deal:
    dealt = read_fields(step, ("deal",), required=("deal",))["deal"]
    with inside("deal"):
        fields = (
            read_fields(dealt, ("hands", "undealt"), ("hands",)) if isinstance(dealt, Mapping) else {"hands": dealt}
        )
        hands = read_list(fields["hands"], lambda hand: tuple(read_words_as_typed(hand)))
        return Deal(tuple(hands), tuple(read_words_as_typed(fields.get("undealt"))))


def bundled_folder() -> Path:
    """Inside the package once it is installed, and beside it in a checkout."""
    installed = Path(__file__).with_name("bundled")
    return installed if installed.is_dir() else Path(__file__).parents[2] / "scenarios"


def bundled_files() -> list[Path]:
    """The files of the bundled suite, in a fixed order."""
    return sorted(bundled_folder().rglob("*.yaml"))
