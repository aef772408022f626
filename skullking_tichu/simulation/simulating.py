"""`simulate`: from a user's arguments to a finished run."""

import math
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from skullking_tichu.core.errors import Place, SktError
from skullking_tichu.core.files import RUN_FILE
from skullking_tichu.core.text import Language, Text
from skullking_tichu.engines import engine_for
from skullking_tichu.engines.engine import Rows
from skullking_tichu.players.custom import Policy, name_policies
from skullking_tichu.players.registry import REGISTRY
from skullking_tichu.simulation.auditing import StoppedGameError
from skullking_tichu.simulation.display import Display
from skullking_tichu.simulation.fingerprints import Checksums
from skullking_tichu.simulation.folder import RunFolder, hold_folder
from skullking_tichu.simulation.jobs import Job, as_it_was_played, batches, check_worker, job_for, play, transcript_of
from skullking_tichu.simulation.measures import absent_figures
from skullking_tichu.simulation.rowfiles import read_row_format
from skullking_tichu.simulation.run import Progress, Request, Run, finished_run, read_progress
from skullking_tichu.simulation.settings import (
    MOST_GAMES,
    USUAL_MOVE_TIME,
    Settings,
    make_plan,
    read_length,
    read_precision,
)
from skullking_tichu.simulation.tables import Kept
from skullking_tichu.simulation.workers import Workers, open_workers, read_jobs
from skullking_tichu.stats.columns import Chunk
from skullking_tichu.stats.tallies import HEADLINES, Tally, headline, tally

_LENGTHS = {"games", "rounds", "precision"}
_GAMES_TO_SHOW = 5
_FIRST_STAGE = 200
_BYTES_A_ROW = {"csv": 250, "parquet": 30}
_MANY_ROWS = 4_000_000
_LEAST_GROWTH, _MOST_GROWTH = 1.05, 8


@dataclass(frozen=True)
class Share:
    """What a worker hands back for a range of games."""

    tally: Tally
    audited: int
    checksums: Checksums
    rows: Rows | None
    tables: Sequence[Mapping[str, Chunk]]
    """Each batch's moves and choices."""

    @property
    def bytes_held(self) -> int:
        columns = (column for batch in self.tables for chunk in batch.values() for column in chunk.values())
        return 0 if self.rows is None else self.rows.nbytes + sum(column.nbytes for column in columns)


def play_chunk(job: Job, keep_rows: bool, kept: Kept, first: int, count: int) -> Share:
    check_worker(job)
    total, audited, checksums, parts, tables = None, 0, Checksums(), [], []
    for start, size in batches(job.plan, first, count, kept=kept):
        rows, checked, sums, more = play(job, start, size, kept)
        batch = tally(job.plan.game, rows, whole_games=job.plan.single_round is None)
        total = batch if total is None else total + batch
        audited, checksums = audited + checked, checksums + sums
        if keep_rows:
            parts.append(rows)
            tables.append(more)
        del rows  # so that the next batch gets the same memory, with no page faults
    assert total is not None
    return Share(total, audited, checksums, np.concatenate(parts) if keep_rows else None, tables)


def unplayed(request: Request, job: Job) -> Progress:
    most = request.games or MOST_GAMES
    target = most if request.precision is None else min(most, _FIRST_STAGE)
    return Progress(request=request, fingerprint=job.fingerprint, played_on=job.played_on, target=target)


def finish(progress: Progress, job: Job, workers: Workers, folder: RunFolder | None, display: Display) -> Progress:
    work = partial(play_chunk, job, progress.request.rows is not None, progress.request.kept)
    if progress.request.kept.tries:
        workers.task_seconds *= 4  # or a task would be a few games, and making its table a large part of the work
    while not progress.finished:
        display.advance(progress.played, progress.target)
        with closing(workers.results(work, progress.played, progress.target)) as chunks:
            for chunk in chunks:
                total = chunk.tally if progress.tally is None else progress.tally + chunk.tally
                audited, checksums = progress.audited + chunk.audited, progress.checksums + chunk.checksums
                progress = replace(progress, tally=total, audited=audited, checksums=checksums)
                if folder is not None:
                    if chunk.rows is not None:
                        folder.append(job.plan, chunk.rows, chunk.tables)
                    folder.record(progress)
                display.advance(progress.played, progress.target)
        progress = _next_stage(progress)
    return progress if folder is None else folder.record(progress)


def _next_stage(progress: Progress) -> Progress:
    """Finish, or aim at the number of games that the precision seems to need.

    This looks only at the tally of exactly `target` games, so a run stops at the same game whatever its workers did.
    """
    precision, most = progress.request.precision, progress.request.games or MOST_GAMES
    if precision is None or progress.tally is None or progress.played == most:
        return replace(progress, finished=True, overwrite=False)
    excess = half_width(progress.tally) / precision
    if excess <= 1:
        return replace(progress, finished=True, overwrite=False)
    growth = min(max(excess**2, _LEAST_GROWTH), _MOST_GROWTH)
    return replace(progress, target=min(most, math.ceil(progress.played * growth)))


def half_width(total: Tally) -> float:
    estimate = headline(total)
    return (estimate.high - estimate.low) / 2


def announce_compiling(jobs: Sequence[Job], display: Display) -> None:
    """Foresee it from the cache, since the compiling may happen in another process."""
    for job in jobs:
        compiled = any(REGISTRY[name].in_kernel(job.plan) for name in job.plan.policies if name in REGISTRY)
        if compiled and not engine_for(job.plan.game).is_compiled(job.plan):
            display.compiling()


@contextmanager
def saving_stopped_games(folder: Path) -> Iterator[None]:
    try:
        yield
    except StoppedGameError as error:
        error.save(folder)
        raise


def simulate(
    game: str,
    *,
    games: int | None = None,
    rounds: int | None = None,
    round: int | None = None,
    precision: float | None = None,
    players: int | None = None,
    policy: Policy | Sequence[Policy] | None = None,
    rules: Any = None,
    budget: int | None = None,
    calls: bool = True,
    seed: int | None = None,
    move_time: float = USUAL_MOVE_TIME,
    jobs: int | None = None,
    scheduler: str | None = None,
    out: str | os.PathLike[str] | None = None,
    rows: str | None = None,
    moves: bool = False,
    tries: str | Sequence[str] = (),
    resume: bool = False,
    overwrite: bool = False,
    progress: bool = False,
    language: Language = "en",
) -> Run:
    """Play whole `games` or independent `rounds`, and tally them. The arguments are those of `skt GAME simulate`.

    `policy` is one player for every seat or a list of one for each: a built-in player's name, `module:name`, or a
    function of (view, actions, rng). `rules` is a preset's name, a mapping of options or a `Rules`. With `precision`,
    play until the headline interval's half-width is that small; a count is then the most to play. `out` is a folder
    that keeps the run as it goes, with `rows` in CSV or Parquet. `moves` keeps a row for each move there too, and
    `tries` names the kinds of decision at which every choice is played out, as `--try` does.
    `progress` shows a bar and notices on standard error.
    """
    _refuse_conflicts(
        out, rows=rows is not None, moves=moves, **{"try": bool(tries)}, resume=resume, overwrite=overwrite
    )
    path, given_players = Path(out or ".").expanduser(), dict[str, Any]()
    settings: Settings = {"game": game, "players": players, "rules": rules, "budget": budget, "seed": seed}
    settings |= {"policy": name_policies(policy, given_players) or None, "calls": None if calls else False}
    settings |= {"games": games, "rounds": rounds, "round": round, "precision": precision, "rows": rows}
    settings |= {"moves": moves or None, "tries": tries or None}
    settings = {key: value for key, value in settings.items() if value is not None}
    if resume and (path / RUN_FILE).is_file():
        settings = _completed(settings, read_progress(path).request)
    elif resume and not settings.keys() & _LENGTHS:
        raise SktError(Text("There is no run to resume here.", "이어서 돌릴 실행이 없습니다."), place=Place(str(path)))
    request, workers_wanted = _read_request(**settings), read_jobs(jobs)
    job, display = job_for(request.plan, given_players, move_time), Display(progress, language)
    _refuse_what_cannot_be_tried(request, job)

    with ExitStack() as stack:
        stack.enter_context(saving_stopped_games(path))
        workers = stack.enter_context(open_workers([job], workers_wanted, scheduler))
        state, folder = unplayed(request, job), None
        if out is not None:
            folder = stack.enter_context(hold_folder(path))
            stored = folder.stored() if resume else None
            state = folder.begin(state, overwrite=overwrite) if stored is None else folder.resume(stored, state)
            if resume:
                display.notice(_resuming(stored))
        if not state.finished:
            _refuse_changed_player(state, job, path)
            _announce_size(request, display)
            if scheduler is None:
                announce_compiling([job], display)
            with display.bar(whole_games=request.plan.single_round is None):
                state = finish(state, job, workers, folder, display)
    if request.precision is not None and state.tally and (reached := half_width(state.tally)) > request.precision:
        display.notice(_too_wide(reached))
    return finished_run(state, path, given_players, move_time)


def _refuse_what_cannot_be_tried(request: Request, job: Job) -> None:
    if request.kept.tries and job.played_on != "kernel":
        raise SktError(
            Text(
                "--try plays each choice out in the compiled kernel. It needs random, heuristic or learned in every "
                "seat, and rules that the kernel plays: in Tichu, four players. --moves works at any table.",
                "--try는 컴파일된 커널에서 선택을 끝까지 두어 봅니다. "
                "모든 자리가 random, heuristic, learned 중 하나이고 "
                "커널이 지원하는 규칙(티츄는 4인)이어야 합니다. --moves는 어떤 게임에서나 됩니다.",
            )
        )


def _announce_size(request: Request, display: Display) -> None:
    """A run to a precision is judged by the games that a rate near a half would need, were its rounds independent."""
    if not (request.rows and request.kept.tables):
        return
    games = request.games or MOST_GAMES
    if request.precision:
        games = min(games, math.ceil(request.precision**-2 / (1 if request.plan.single_round else 10)))
    if (rows := games * request.kept.rows_in_a_game(request.plan)) >= _MANY_ROWS:
        millions, size = f"{rows / 1e6:,.0f}", f"{rows * _BYTES_A_ROW[request.rows] / 1e9:,.1f} GB"
        words = Text(
            f"These tables will be very large: about {millions} million rows, or {size}. Ctrl-C stops the run.",
            f"표가 매우 커집니다. 약 {rows / 1e4:,.0f}만 행, {size}입니다. Ctrl-C로 멈출 수 있습니다.",
        )
        smaller = Text(" --rows parquet takes about an eighth of the room.", " --rows parquet은 약 8분의 1 크기입니다.")
        display.notice(words + smaller if request.rows == "csv" else words)


def _refuse_changed_player(progress: Progress, job: Job, path: Path) -> None:
    """A player may read its weights from anywhere, so it must show that it still plays the run's first games."""
    for index in range(min(progress.played, _GAMES_TO_SHOW) if job.player_digests else 0):
        changed = as_it_was_played(job, index, progress.played, progress.checksums) is None
        if changed and transcript_of(job, index) == transcript_of(job, index):  # else it draws its own random numbers
            reason = Text(
                f"A player now plays game {index} differently, so the run cannot be resumed. "
                "Put back the files that it reads, or start again with --overwrite.",
                f"플레이어가 {index}번 게임을 전과 다르게 두므로 이어서 돌릴 수 없습니다. "
                "플레이어가 읽는 파일을 되돌리거나 --overwrite로 처음부터 다시 돌리세요.",
            )
            raise SktError(reason, place=Place(str(path)))


def _refuse_conflicts(out: object, **needing_a_folder: bool) -> None:
    for name, given in needing_a_folder.items():
        if given and out is None:
            raise SktError(
                Text(f"--{name} needs the run's folder: give --out.", f"--{name} 옵션에는 --out 폴더가 필요합니다.")
            )
    if needing_a_folder["resume"] and needing_a_folder["overwrite"]:
        raise SktError(Text("Give --resume or --overwrite, not both.", "--resume과 --overwrite는 함께 쓸 수 없습니다."))


def _completed(given: Settings, stored: Request) -> Settings:
    """A resumed run keeps its seed. If its length is not given again, it keeps whatever else is left out too."""
    if given.keys() & _LENGTHS:
        return {"seed": stored.plan.seed} | given
    kept = stored.settings()
    kept["games" if stored.plan.single_round is None else "rounds"] = kept.pop("count")
    return kept | given


def _read_request(
    game: str,
    *,
    games: int | None = None,
    rounds: int | None = None,
    round: int | None = None,
    precision: float | None = None,
    rows: str | None = None,
    moves: bool = False,
    tries: str | Sequence[str] = (),
    **table: Any,
) -> Request:
    if games is None and rounds is None and precision is None:
        raise SktError(
            Text(
                "Say how much to play: --games N, --rounds N or --precision HALF_WIDTH.",
                "얼마나 돌릴지 정하세요: --games N, --rounds N 또는 --precision 오차범위.",
            )
        )
    count, round = read_length(game, table.get("rules"), games, rounds, round)
    plan = make_plan(game, round=round, **table)
    if precision is not None and HEADLINES[plan.game] in absent_figures(plan):
        raise SktError(
            Text(
                "--precision watches double victories, and this table has none. Give --games or --rounds alone.",
                "--precision은 원투 비율을 보는데, 이 게임에는 원투가 없습니다. --games나 --rounds만 쓰세요.",
            )
        )
    kept = Kept.read(plan, moves, tries)
    return Request(
        plan=plan,
        games=count,
        precision=None if precision is None else read_precision(precision),
        rows=read_row_format(rows) if rows is not None else "csv" if kept.tables else None,
        kept=kept,
    )


def _too_wide(half_width: float) -> Text:
    return Text(
        f"The run reached its count before the precision: the half-width is still {half_width:.2g}.",
        f"요청한 정밀도에 이르기 전에 정한 횟수를 다 돌렸습니다. 지금 오차 범위는 {half_width:.2g}입니다.",
    )


def _resuming(stored: Progress | None) -> Text:
    if stored is None:
        return Text("There is no run to resume here, so a new one starts.", "이어서 돌릴 실행이 없어 새로 시작합니다.")
    if stored.finished:
        return Text("This run is already finished.", "이미 끝난 실행입니다.")
    return Text(
        f"Resuming with {stored.played:,} already played.", f"{stored.played:,}번까지 돌린 실행을 이어서 돌립니다."
    )
