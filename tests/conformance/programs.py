"""Small programs to test the driver on, in this process and through pipes."""

import json
import sys
from textwrap import dedent

from skullking_tichu.conformance.driver import RunPlan, conform
from skullking_tichu.conformance.reference import respond
from skullking_tichu.conformance.session import Session
from skullking_tichu.games import game_named

SERVE = (sys.executable, "-m", "skullking_tichu", "serve")

_PRELUDE = """
import json, os, signal, subprocess, sys, time

def send(request, **reply):
    print(json.dumps({"id": request["id"], **reply}), flush=True)

def requests():
    for line in sys.stdin:
        request = json.loads(line)
        if request["ask"] == "hello":
            send(request, protocol=1, answers={"combo": ["valid"]})
        else:
            yield request
"""


def script(body):
    """A command that runs `body`, in which `requests()` yields Tichu `combo` requests and `send` replies."""
    return (sys.executable, "-S", "-c", _PRELUDE + dedent(body))


class InProcess:
    """A program that is a function from a request to a reply."""

    def __init__(self, answer):
        self.answer = answer

    def exchange(self, line, seconds):
        request = json.loads(line)
        return json.dumps({"id": request["id"], **self.answer(request)}).encode()

    def close(self, patience):
        pass


def reference(request, game=None):
    """Our own reply, by the rules of `game` if one is given."""
    line = json.dumps(request).encode()
    return json.loads(respond(line, lambda _: game) if game else respond(line))


def declaring(answer=reference, **hello):
    """A program with this `hello`."""
    return lambda request: {"protocol": 1, **hello} if request["ask"] == "hello" else answer(request)


def run(game, answer, **plan):
    with Session(game_named(game), lambda: InProcess(answer)) as session:
        return conform(session, RunPlan(**plan))


def statuses(results):
    return {case_run.status.value for case_run in results.case_runs}
