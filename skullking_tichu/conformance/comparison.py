"""Compare a reply with our own outcome, up to the first difference."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from skullking_tichu.conformance import habits
from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.protocol import (
    ACTIONS,
    DEAL,
    INPUT,
    KINDS_OF_REPLY,
    MOVE,
    PLAYTHROUGH,
    Message,
    Probe,
    Report,
    asks_of,
    kinds_of,
)
from skullking_tichu.conformance.reference import Outcome, Ruling, facts_of
from skullking_tichu.conformance.suspects import (
    in_causal_order,
    suspects_of_input,
    suspects_of_key,
    suspects_of_play,
    suspects_of_step,
)
from skullking_tichu.core.clauses import Clause, distinct
from skullking_tichu.core.errors import AmbiguousError, SktError, UnreadableError, inside
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.results import Status
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import Json, mismatch, read_fields, read_list, read_optional_int, read_text

_LONGEST_SHOWN = 600
_MOST_PLAYS_SHOWN = 8
_ALLOWED = {True: "allowed", False: "refused"}

_Result = tuple[int, Ruling, Json, tuple[str | int, ...]]
"""A step's index, our ruling, the program's result, and its place in the answer."""


@dataclass(frozen=True, slots=True)
class Mismatch:
    """Why a probe did not pass. `clauses` are the suspects: those that could have made this difference."""

    status: Status
    message: Text
    key: str = ""
    step: int | None = None
    expected: Json = None
    actual: Json = None
    clauses: tuple[Clause, ...] = ()
    move: Move | None = None
    """A move on which two lists of actions differ."""
    missing: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()

    @property
    def clause(self) -> Clause | None:
        return self.clauses[0] if self.clauses else None

    @property
    def telling_play(self) -> str:
        """One play from the shorter list: under a wish, one misjudged play makes all the others wrong."""
        return min(filter(None, (self.missing, self.extra)), key=lambda plays: (len(plays), -len(plays[0])))[0]


def compare_reply(probe: Probe, outcome: Outcome, reply: Message) -> Mismatch | None:
    try:
        return _compare(probe, outcome, reply)
    except SktError as error:
        where = Text("The reply is malformed. ", "응답의 형식이 잘못되었습니다. ")
        return Mismatch(Status.ERROR, where + Text(error.say("en"), error.say("ko")))


def _compare(probe: Probe, outcome: Outcome, reply: Message) -> Mismatch | None:
    kind = _kind_of(reply)
    if kind == "unsupported":
        return Mismatch(
            Status.UNSUPPORTED, Text("The program declined it.", "프로그램이 지원하지 않는다고 답했습니다.")
        )
    if kind == "error":
        said = as_text(str(reply["error"])[:_LONGEST_SHOWN])
        message = Text("The program reports an error: ", "프로그램이 오류를 알렸습니다: ") + said
        return Mismatch(Status.ERROR, message, INPUT if outcome.refusal else "")
    if outcome.refusal:
        failed = Mismatch(Status.FAILED, outcome.refusal.reason, INPUT, None, "refused", "allowed", outcome.clauses)
        return None if kind == "refused" else failed
    if kind == "refused":
        message = Text("The program refuses a possible position.", "가능한 상황을 프로그램이 거부합니다.")
        clauses = suspects_of_input(probe, outcome.clauses)
        return Mismatch(Status.FAILED, message, INPUT, None, "allowed", "refused", clauses)
    with inside("answer"):
        if probe.is_question:
            return _compare_question(probe, outcome.rulings[0], reply["answer"])
        if probe.ask == PLAYTHROUGH:
            return _compare_steps(probe, outcome, _playthrough_results(probe, outcome, reply["answer"]))
        return _compare_steps(probe, outcome, _step_results(probe, outcome, reply["answer"]))


def _kind_of(reply: Message) -> str:
    kinds = kinds_of(reply)
    if len(kinds) != 1:
        listed = ", ".join(KINDS_OF_REPLY)
        raise UnreadableError(Text(f"It needs exactly one of: {listed}.", f"다음 중 하나만 있어야 합니다: {listed}."))
    if kinds == ["refused"] and reply["refused"] is not True:
        with inside("refused"):
            raise mismatch(as_text("true"), reply["refused"])
    return kinds[0]


def _compare_question(probe: Probe, ruling: Ruling, theirs: Json) -> Mismatch | None:
    found = _compare_values(probe, ruling, theirs)
    if found is None or found.clauses:
        return found
    return replace(found, clauses=suspects_of_key(probe, ruling, found.key))


def _step_results(probe: Probe, outcome: Outcome, results: Json) -> Iterator[_Result]:
    theirs = read_list(results, lambda result: result)
    for index, (ruling, result) in enumerate(zip(outcome.rulings, theirs, strict=False)):
        yield index, ruling, result, (index,)
    if (due := len(probe.steps)) != len(theirs):
        raise UnreadableError(
            Text(f"{due} steps have {len(theirs)} results.", f"단계는 {due}개인데 결과는 {len(theirs)}개입니다.")
        )


def _playthrough_results(probe: Probe, outcome: Outcome, answer: Json) -> Iterator[_Result]:
    """Every move counts as allowed up to `stopped_at`. What is reported `after` one is judged before the next step."""
    fields, moves = _an_object(answer), len(probe.steps) - 2
    with inside("stopped_at"):
        if (last := read_optional_int(fields.get("stopped_at"))) not in (None, *range(moves)):
            raise mismatch(Text(f"a step from 0 to {moves - 1}", f"0~{moves - 1} 사이의 단계"), last)
    with inside("after"):
        reports = read_list(fields.get("after") or [], lambda facts: {} if facts is None else _an_object(facts))
    for move, ruling in enumerate(outcome.rulings[1:-1]):
        yield move + 1, ruling, move != last, ()
        if move == last:
            return  # rightly so, under rules that refuse this move
        if move < len(reports) and reports[move]:
            state, keys = outcome.rulings[move + 2].state, asks_of(probe.game)[PLAYTHROUGH]
            with inside("after", move):
                facts = facts_of(probe, state, read_fields(reports[move], keys))
            yield move + 2, Ruling(facts, (), state), reports[move], ("after", move)
    yield moves + 1, outcome.rulings[-1], fields, ()


def _compare_steps(probe: Probe, outcome: Outcome, results: Iterable[_Result]) -> Mismatch | None:
    agreed: dict[str, int] = {}
    for index, ruling, result, path in results:
        step, is_report = probe.steps[index], not isinstance(ruling.value, bool)
        with inside(*path):
            if isinstance(step, Report) or is_report:
                found = _compare_values(probe, ruling, result)
            else:
                found = _compare_step(step, ruling, result)
        if is_report:
            keys = in_causal_order(probe.game, ruling.value)
            agreed |= dict.fromkeys(keys[: keys.index(found.key)] if found and found.key in keys else keys, index)
        if found:
            move = found.move or (step if found.key == MOVE and isinstance(step, Move) else None)
            clauses = distinct((*found.clauses, *suspects_of_step(probe, outcome, index, found.key, agreed, move)))
            return replace(found, step=index, clauses=clauses)
        if ruling.value is True and isinstance(step, Move):
            agreed["turn"] = index  # a move that both allow shows whose turn it was
    return None


def _compare_step(step: Move | Deal, ruling: Ruling, result: Json) -> Mismatch | None:
    if not isinstance(result, bool):
        raise mismatch(Text("true or false", "true 또는 false"), result)
    if result == ruling.value:
        return None
    key, what = (MOVE, as_text(f"'{step}'")) if isinstance(step, Move) else (DEAL, Text("The deal", "카드 분배"))
    message = what + (
        Text(" must be allowed.", ": 허용해야 합니다.")
        if ruling.value
        else Text(" must be refused.", ": 거부해야 합니다.")
    )
    clauses = ruling.clauses if key == DEAL else ()
    return Mismatch(Status.FAILED, message, key, None, _ALLOWED[ruling.value], _ALLOWED[result], clauses)


def _an_object(value: Json) -> Mapping[str, Json]:
    if not isinstance(value, Mapping):
        raise mismatch(Text("an object", "객체"), value)
    return value


def _compare_values(probe: Probe, ruling: Ruling, answer: Json) -> Mismatch | None:
    theirs = _an_object(answer)
    for key in in_causal_order(probe.game, ruling.value):
        if key not in theirs:
            raise UnreadableError(Text(f"The declared key '{key}' is missing.", f"선언한 '{key}' 키가 없습니다."))
        with inside(key):
            if found := _compare_value(probe, ruling, key, ruling.value[key], theirs[key]):
                return found
    if ruling.value or not probe.is_question:
        return None
    # None of the declared keys applies here, so any value for one of them is wrong.
    extra = next((key for key in probe.keys if theirs.get(key) is not None), None)
    return _differs(extra, None, theirs[extra]) if extra else None


def _compare_value(probe: Probe, ruling: Ruling, key: str, ours: Any, theirs: Json) -> Mismatch | None:
    if repr(theirs) == repr(ours):  # unlike ==, this tells true from 1
        return None
    theirs = _with_empty_lists(theirs, ours)
    if _are_both_blank(probe, ruling, key, theirs):
        return None
    if theirs is not None and ours is not None:
        _refuse_other_shape(theirs, ours)
        game = probe.game
        if key == ACTIONS:
            return _compare_actions(probe, ruling, theirs)
        if probe.is_question and key == dialect_of(game).plays_key:
            return _compare_plays(probe, key, ours, theirs)
        if (game.questions[probe.ask].keys[key] if probe.is_question else game.facts[key].matches)(theirs, ours):
            return None
    return _differs(key, ours, theirs)


def _with_empty_lists(theirs: Json, ours: Json) -> Json:
    """Go writes null for a list that has no items."""
    if not isinstance(ours, list | tuple):
        return theirs
    if isinstance(theirs, list) and len(theirs) == len(ours):
        return list(map(_with_empty_lists, theirs, ours))
    return [] if theirs is None and not ours else theirs


def _are_both_blank(probe: Probe, ruling: Ruling, key: str, theirs: Json) -> bool:
    """No rule says whether a result that is still to come is null, empty or zeros."""
    is_to_come = key in ("scores", "card_scores") and ruling.state and not probe.game.facts["over"].of(ruling.state)
    return bool(is_to_come) and (theirs is None or (isinstance(theirs, list) and not any(theirs)))


def _refuse_other_shape(theirs: Json, ours: Json) -> None:
    """A scenario may expect part of a value, but a program must give all of it."""
    if isinstance(ours, list | tuple):
        read_list(
            theirs, lambda item: _refuse_other_shape(item, ours[0]) if ours and isinstance(ours[0], Mapping) else None
        )
    elif isinstance(ours, Mapping) and not (isinstance(theirs, Mapping) and ours.keys() <= theirs.keys()):
        keys = ", ".join(ours)
        raise mismatch(Text(f"an object with the keys {keys}", f"{keys} 키가 있는 객체"), theirs)


def _differs(key: str, ours: Json, theirs: Json) -> Mismatch:
    return Mismatch(
        Status.FAILED, Text(f"'{key}' is wrong.", f"'{key}' 값이 틀렸습니다."), key, None, ours, _clipped(theirs)
    )


def _compare_plays(probe: Probe, key: str, ours: Json, theirs: Json) -> Mismatch | None:
    dialect = dialect_of(probe.game)
    missing, extra = dialect.unmatched(probe, read_list(ours, dialect.as_play), read_list(theirs, dialect.as_play))
    if not (missing or extra):
        return None
    found = _lists_differ(key, ours, theirs, missing, extra)
    return replace(found, clauses=suspects_of_play(probe, found.telling_play))


def _compare_actions(probe: Probe, ruling: Ruling, theirs: Json) -> Mismatch | None:
    state, ours = ruling.state, ruling.value[ACTIONS]
    by_seat = read_list(theirs, lambda actions: read_list(actions, read_text))
    if len(by_seat) != len(ours):
        raise mismatch(Text(f"a list for each of {len(ours)} seats", f"{len(ours)}개 자리마다 목록 하나"), theirs)
    for seat, actions in enumerate(by_seat):
        legal = set(ours[seat])
        listed = (words if words in legal else _as_listed(probe.game, state, seat, words) for words in actions)
        missing, extra = dialect_of(probe.game).unmatched(
            probe, ours[seat], habits.unspared(probe, state, seat, listed)
        )
        if missing or extra:
            found = _lists_differ(ACTIONS, ours[seat], actions, missing, extra)
            message = Text(f"Seat {seat}: ", f"{seat}번: ") + found.message
            return replace(found, message=message, move=Move(seat, found.telling_play))
    return None


def _as_listed(game: AnyGame, state: Any, seat: int, words: str) -> str:
    try:
        return dialect_of(game).as_listed(game.read_action(state, seat, words))
    except AmbiguousError:
        return words


def _lists_differ(key: str, ours: Json, theirs: Json, missing: list[str], extra: list[str]) -> Mismatch:
    found = _differs(key, ours, theirs)
    missing, extra = (sorted(set(plays), key=lambda words: (len(words), words)) for plays in (missing, extra))
    message = found.message
    for label, plays in ((Text("missing:  ", "빠짐:     "), missing), (Text("extra:    ", "불가:     "), extra)):
        shown = [words if key == ACTIONS else words.removeprefix("play ") for words in plays[:_MOST_PLAYS_SHOWN]]
        more = f" (+{len(plays) - len(shown)})" * (len(plays) > len(shown))
        if plays:
            message += as_text("\n  ") + label + as_text(", ".join(shown)[:_LONGEST_SHOWN] + more)
    return replace(found, message=message, missing=tuple(missing), extra=tuple(extra))


def _clipped(value: Json) -> Json:
    text = json.dumps(value)
    return value if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "..."
