"""Programs that misbehave, through real pipes."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from skullking_tichu.conformance.session import MOST_BREAKDOWNS_IN_A_ROW, MOST_TIMEOUTS, Process, ProgramFailedError
from skullking_tichu.core.results import Status
from tests.conformance.programs import script

# Two children that outlive their parent, one of them in a session of its own.
LEAVES_CHILDREN = """
pids = [os.getpid()] + [subprocess.Popen(["sleep", "120"], start_new_session=own).pid for own in (False, True)]
signal.signal(signal.SIGTERM, signal.SIG_IGN)
with open("pids.partial", "w") as file:
    json.dump(pids, file)
os.rename("pids.partial", "pids")
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux hands us the orphans of other sessions")


@pytest.fixture
def conform(skt):
    def run(command, cases=("G2",), *flags):
        listed = "".join(
            f"  - {{id: c{n}, combo: {cards}, expect: {{valid: true}}}}\n" for n, cards in enumerate(cases)
        )
        Path("cases.yaml").write_text(f"format: 1\ngame: tichu\ncases:\n{listed}")
        result = skt("conform", "tichu", "--scenarios", "cases.yaml", "--json", *flags, "--", *command)
        return result.exit_code, json.loads(result.stdout)

    return run


def verdicts(report):
    return [case["status"] for case in report["cases"]]


def message(report):
    return report["cases"][0]["failures"][0]["message"]


def survivors():
    def is_alive(pid):
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            return False
        return True

    return [pid for pid in json.loads(Path("pids").read_text()) if is_alive(pid)]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_each_verdict_is_its_own_and_the_program_is_started_again(conform):
    command = script("""
        for request in requests():
            match request["input"]["cards"][0]:
                case "G3": send(request, answer={"valid": False})
                case "G4": send(request, unsupported=True)
                case "G5": send(request, error="not today")
                case "G6": raise RuntimeError("boom")
                case "G7": time.sleep(120)
                case _: send(request, answer={"valid": True})
    """)
    status, report = conform(command, ["G2", "G3", "G4", "G5", "G6", "G7", "G8"], "--timeout", "2")
    assert verdicts(report) == ["passed", "failed", "unsupported", "error", "error", "timeout", "passed"]
    assert "RuntimeError: boom" in report["cases"][4]["failures"][0]["message"]
    assert status == 1


@pytest.mark.parametrize(
    ("misdeed", "words"),
    [
        ("sys.exit(0)", "exited with status 0"),
        ("os.kill(os.getpid(), signal.SIGKILL)", "signal 9"),
        ("os.close(1); time.sleep(120)", "closed its output"),
        ("print('Starting up', flush=True)", "not a JSON object: 'Starting up'"),
        ("os.write(1, b'\\xff\\x1b[2J\\n')", "not a JSON object"),
        ("print('[' * 100000, flush=True)", "not a JSON object"),
        ('print(\'{"answer": {"valid": true}}\', flush=True)', "does not repeat the request's 'id'"),
        ("os.write(1, b'{\"id\"'); sys.exit(3)", "last line has no end"),
        ("while True: os.write(1, b'x' * 65536)", "floods"),
        ("while True: os.write(1, b'\\n' * 65536)", "floods"),
    ],
)
def test_a_breakdown_is_an_error_with_its_cause(conform, misdeed, words):
    status, report = conform(script(f"for request in requests():\n    {misdeed}"), ["G2"], "--timeout", "30")
    assert (status, verdicts(report)) == (1, ["error"])
    assert words in message(report)


def test_a_flood_on_standard_error_does_no_harm(conform):
    command = script("""
        for request in requests():
            sys.stderr.write("noise\\n" * 1_000_000)
            send(request, answer={"valid": True})
    """)
    assert conform(command, ["G2"], "--timeout", "30")[0] == 0


def test_an_endless_flood_on_standard_error_is_a_timeout(conform):
    _, report = conform(script("while True: os.write(2, b'noise' * 9999)"), ["G2"], "--timeout", "0.1")
    assert verdicts(report) == ["timeout"]
    assert len(message(report)) < 2000


def test_a_byte_order_mark_blank_lines_and_crlf_are_read(conform):
    command = script("""
        def send(request, **reply):
            os.write(1, ("\\r\\n\\ufeff" + json.dumps({"id": request["id"], **reply}) + "\\r\\n").encode())
        for request in requests():
            send(request, answer={"valid": True})
    """)
    assert conform(command, ["G2", "G3"])[1]["passed"] == 2


def test_a_program_that_never_reads_cannot_block_a_long_request():
    process = Process(["sleep", "120"])
    try:
        with pytest.raises(ProgramFailedError) as caught:
            process.exchange(b"x" * 5_000_000 + b"\n", 0.2)
    finally:
        process.close(0)
    assert caught.value.status is Status.TIMEOUT


def test_a_program_that_always_hangs_is_given_up(conform):
    cases = [suit + rank for suit in "GS" for rank in "23456789"]
    status, report = conform(script("for request in requests(): time.sleep(120)"), cases, "--timeout", "0.7")
    assert verdicts(report) == ["timeout"] * MOST_TIMEOUTS + ["error"]
    assert (status, report["cases"][-1]["id"]) == (1, "remaining-cases")


def test_a_program_that_always_dies_is_given_up_and_cannot_be_a_known_failure(conform):
    cases = [suit + rank for suit in "GSBR" for rank in "23456789"]
    flags = ("--known-failures", "known.yaml", "--write-known-failures")
    status, report = conform(script("for request in requests(): sys.exit(1)"), cases, *flags)
    assert (status, len(report["cases"])) == (1, MOST_BREAKDOWNS_IN_A_ROW + 1)
    assert not Path("known.yaml").exists()


@pytest.mark.parametrize(("command", "verdict"), [(["true"], "error"), (["cat"], "error"), (["yes"], "error")])
def test_a_program_that_does_not_speak_the_protocol_fails_at_hello(conform, command, verdict):
    status, report = conform(command)
    assert (status, report["cases"][0]["id"], verdicts(report)) == (1, "hello", [verdict])


def test_a_missing_command_is_unusable_input(conform):
    status, report = conform(["./no-such-program"])
    assert status == 2
    assert "Cannot start './no-such-program': No such file" in report["error"]["message"]


@on_linux
@pytest.mark.parametrize("ending", ['send(request, answer={"valid": True})', "sys.exit(1)", "time.sleep(120)"])
def test_no_process_is_left_behind(conform, ending):
    conform(script(f"{LEAVES_CHILDREN}\nfor request in requests(): {ending}"), ["G2"], "--timeout", "1.5")
    assert survivors() == []


@on_linux
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)])
def test_no_process_outlives_a_driver_that_is_stopped(number, status):
    Path("cases.yaml").write_text("format: 1\ngame: tichu\ncases: [{id: a, combo: G2, expect: {valid: true}}]")
    words = ["conform", "tichu", "--scenarios", "cases.yaml", "--timeout", "60", "--"]
    command = [sys.executable, "-m", "skullking_tichu", *words, *script(f"{LEAVES_CHILDREN}\ntime.sleep(120)")]
    # A test run in the background inherits an ignored SIGINT.
    restore = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=restore) as driver:
        wait_until(Path("pids").exists)
        driver.send_signal(number)
        assert b"Traceback" not in driver.communicate()[1]
    assert driver.returncode == status
    if number == signal.SIGKILL:
        wait_until(lambda: not survivors())
    assert survivors() == []
