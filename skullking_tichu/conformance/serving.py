"""The reference side of the protocol: answer requests with our own rules."""

from collections.abc import Callable, Iterator
from typing import BinaryIO

from skullking_tichu.conformance.abilities import Abilities
from skullking_tichu.conformance.lines import (
    LONGEST_LINE,
    PROTOCOL,
    TOO_LONG,
    Message,
    decode,
    encode,
    refuse_other_protocol,
)
from skullking_tichu.conformance.probes import OPENINGS, REPORT, Probe, ProbeStep, asks_of
from skullking_tichu.conformance.reference import outcome_of, reply_for
from skullking_tichu.core.errors import SktError, UnreadableError, inside
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import Json, read_choice, read_fields, read_int, read_list, read_text, read_words
from skullking_tichu.core.version import __version__
from skullking_tichu.games import game_named

_REQUEST_KEYS = ("id", "protocol", "game", "ask", "rules", "input", "keys", "steps")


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
        reply = _reply(request, find_game)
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
        return {"protocol": PROTOCOL, "name": f"skt {__version__}", **Abilities.complete(game).declaration()}
    probe = _read_probe(fields, game, ask)
    outcome = outcome_of(probe)
    reason = {"reason": outcome.refusal.cause()} if outcome.refusal else {}
    return {**reply_for(probe, outcome), **reason}


def _read_probe(fields: Message, game: AnyGame, ask: str) -> Probe:
    known = asks_of(game)[ask]
    with inside("rules"):
        rules = game.catalog.read(fields.get("rules"))
    with inside("keys"):
        keys = read_list(fields.get("keys", known), lambda key: read_choice(key, known, Text("key", "키")))
    with inside("steps"):
        steps = read_list(fields.get("steps", []), _read_step) if ask in OPENINGS else []
    return Probe(game, rules, ask, tuple(dict.fromkeys(keys)), fields.get("input", {}), tuple(steps))  # type: ignore[arg-type]


def _read_step(value: Json) -> ProbeStep:
    fields = read_fields(value, ("seat", "action", "deal", "undealt", "report"))
    if "report" in fields:
        return REPORT
    if "deal" in fields:
        hands = read_list(fields["deal"], lambda hand: tuple(read_words(hand)))
        return Deal(tuple(hands), tuple(read_words(fields.get("undealt"))))
    read_fields(fields, ("seat", "action"), required=("seat", "action"))
    return Move(read_int(fields["seat"]), read_text(fields["action"]))
