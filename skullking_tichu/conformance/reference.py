"""Our own side of the protocol: the answer to a probe, with the clauses behind each part of it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, BinaryIO, NamedTuple

from skullking_tichu.conformance import habits
from skullking_tichu.conformance.capabilities import Capabilities
from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.protocol import (
    ACTIONS,
    LONGEST_LINE,
    OPENINGS,
    PLAYTHROUGH,
    PROTOCOL,
    REPORT,
    TOO_LONG,
    Input,
    Message,
    Probe,
    ProbeStep,
    Report,
    asks_of,
    decode,
    encode,
    refuse_other_protocol,
    without_nulls,
)
from skullking_tichu.core.clauses import Clause, distinct
from skullking_tichu.core.errors import IllegalError, SktError, UnreadableError, inside
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import (
    Json,
    read_choice,
    read_fields,
    read_int,
    read_ints,
    read_list,
    read_text,
    read_words_as_typed,
)
from skullking_tichu.core.version import __version__
from skullking_tichu.games import game_named
from skullking_tichu.scenarios.running import take_step

_REQUEST_KEYS = ("id", "protocol", "game", "ask", "rules", "input", "keys", "steps", "habits", "candidates")
OUTCOMES_KEPT = 2048


class Ruling(NamedTuple):
    """The answer to a question, or the result of one step from `state`.

    `alone` are the moves that a program's habits then make by themselves, each with the state that it is made in.
    """

    value: Any
    clauses: tuple[Clause, ...]
    state: Any = None
    alone: tuple[tuple[Any, Move], ...] = ()


@dataclass(frozen=True, slots=True)
class Outcome:
    """One ruling for a question and one for each step, or else the refusal of the input itself."""

    rulings: tuple[Ruling, ...] = ()
    refusal: IllegalError | None = None

    @property
    def clauses(self) -> tuple[Clause, ...]:
        if self.refusal:
            return (self.refusal.clause,)
        return distinct(clause for ruling in self.rulings for clause in ruling.clauses)


@lru_cache(maxsize=OUTCOMES_KEPT)
def outcome_of(probe: Probe) -> Outcome:
    """Raises `SktError` for a position that no clause refuses, but that cannot be read or cannot arise."""
    try:
        with inside("input"):
            if probe.is_question:
                question = probe.game.questions[probe.ask]
                verdict = question.decide(question.read_inputs(probe.input), probe.rules)
                values = {key: verdict.values[key] for key in probe.keys if key in verdict.values}
                return Outcome((Ruling(values, verdict.clauses),))
            state = opening_state(probe.game, probe.rules, probe.ask, probe.input)
    except IllegalError as refusal:
        return Outcome(refusal=refusal)
    return Outcome(tuple(_play(probe, state)))


def reply_for(probe: Probe, outcome: Outcome) -> Message:
    if outcome.refusal:
        return {"refused": True}
    values = [ruling.value for ruling in outcome.rulings]
    if probe.ask == PLAYTHROUGH:
        return {"answer": {"stopped_at": values.index(False) - 1} if False in values else values[-1]}
    return {"answer": values[0] if probe.is_question else values}


def opening_state(game: AnyGame, rules: Any, ask: str, given: Input) -> Any:
    if ask == "setup":
        return game.set_up(rules, given)
    fields = read_fields(given, ("players", "round", "totals"), required=("players",))
    totals = None if fields.get("totals") is None else read_ints(fields["totals"])
    return game.start(rules, read_int(fields["players"]), round=read_int(fields.get("round", 1)), totals=totals)


def seats_of(game: AnyGame, state: Any) -> range:
    return range(len(game.hand_sizes(state)))


def facts_of(probe: Probe, state: Any, keys: Iterable[str]) -> dict[str, Json]:
    return {key: _fact(probe, state, key) for key in keys if not habits.hides(probe, state, key)}


def _fact(probe: Probe, state: Any, key: str) -> Json:
    if key != ACTIONS:
        return probe.game.facts[key].of(state)
    listed = dialect_of(probe.game).actions
    return [habits.unspared(probe, state, seat, listed(state, seat)) for seat in seats_of(probe.game, state)]


def _play(probe: Probe, state: Any) -> Iterator[Ruling]:
    """A refused step changes nothing, and the next one goes on from the same state."""
    for index, step in enumerate(probe.steps):
        if isinstance(step, Report):
            yield Ruling(facts_of(probe, state, probe.keys), (), state)
            continue
        try:
            with inside("steps", index):
                taken, alone = habits.carry_on(probe, take_step(probe.game, state, step))
        except IllegalError as refusal:
            yield Ruling(False, (refusal.clause,), state)
        else:
            yield Ruling(True, taken.clauses, state, alone)
            state = taken.state


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    """Give one reply to each line that is not blank, until the input ends."""
    for line in _lines(requests):
        replies.write(respond(line))
        replies.flush()


def respond(line: bytes, find_game: Callable[[Json], AnyGame] = game_named) -> bytes:
    """The reply to one line, whatever it holds."""
    request: Message = {}
    try:
        if len(line) > LONGEST_LINE:
            raise UnreadableError(TOO_LONG)
        request = decode(line)
        reply = _reply(without_nulls(request), find_game)
    except SktError as error:
        reply = {"error": error.say()}
    return encode({"id": request.get("id"), **reply})


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line that is too long, only the head is held."""
    while line := stream.readline(LONGEST_LINE + 1):
        piece = line
        while len(piece) > LONGEST_LINE and not piece.endswith(b"\n"):
            piece = stream.readline(LONGEST_LINE + 1)
        if line.strip():
            yield line


def _reply(request: Message, find_game: Callable[[Json], AnyGame]) -> Message:
    refuse_other_protocol({"protocol": PROTOCOL, **request})
    fields = read_fields(request, _REQUEST_KEYS, required=("game", "ask"))
    with inside("game"):
        game = find_game(fields["game"])
    with inside("ask"):
        ask = read_choice(fields["ask"], ("hello", *asks_of(game)), Text("request", "요청"))
    if ask == "hello":
        return {"protocol": PROTOCOL, "name": f"skt {__version__}", **Capabilities.complete(game).declaration()}
    probe = read_probe(fields, game, ask)
    outcome = outcome_of(probe)
    reason = {"reason": outcome.refusal.cause()} if outcome.refusal else {}
    return {**reply_for(probe, outcome), **reason}


def read_probe(fields: Message, game: AnyGame, ask: str) -> Probe:
    known = asks_of(game)[ask]
    with inside("rules"):
        rules = game.catalog.read(fields.get("rules"))
    with inside("keys"):
        keys = read_list(fields.get("keys", known), lambda key: read_choice(key, known, Text("key", "키")))
    with inside("steps"):
        steps = read_list(fields.get("steps", []), _read_step) if ask in OPENINGS else []
    given: Any = fields.get("input", {})
    if ask == PLAYTHROUGH:
        with inside("input"):
            given = read_fields(given, ("players", "round", "totals", "hands", "undealt"), required=("hands",))
            deal = _read_step({"deal": given.pop("hands"), "undealt": given.pop("undealt", None)})
        steps = [deal, *(step for step in steps if isinstance(step, Move)), REPORT]
    return Probe(game, rules, ask, tuple(dict.fromkeys(keys)), given, tuple(steps), habits.read(fields, game))


def _read_step(value: Json) -> ProbeStep:
    fields = without_nulls(read_fields(value, ("seat", "action", "deal", "undealt", "report")))
    if fields.get("report"):
        return REPORT
    if "deal" in fields:
        hands = read_list(fields["deal"], lambda hand: tuple(read_words_as_typed(hand)))
        return Deal(tuple(hands), tuple(read_words_as_typed(fields.get("undealt"))))
    read_fields(fields, ("seat", "action", "report"), required=("seat", "action"))
    return Move(read_int(fields["seat"]), read_text(fields["action"]))
