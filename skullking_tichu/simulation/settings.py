"""A plan as people state it: built from friendly arguments, and written back as JSON or as a command."""

import secrets
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.options import DEFAULT_PRESET
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import mismatch, read_choice, read_count, read_int
from skullking_tichu.engines.engine import Plan
from skullking_tichu.games import game_named
from skullking_tichu.players.registry import REGISTRY, USUAL_POLICY, default_policy

Settings: TypeAlias = dict[str, Any]
"""The arguments of `make_plan`, as JSON."""

USUAL_PLAYERS = 4
USUAL_MOVE_TIME = 30.0
MOST_GAMES = 10**15
_LARGEST_SEED = 2**63 - 1
_LARGEST_BUDGET = 10**6
_FINEST_PRECISION = 1e-6


def make_plan(
    game: str,
    *,
    policy: Sequence[str] = (),
    players: int | None = None,
    rules: Any = None,
    seed: int | None = None,
    round: int | None = None,
    budget: int | None = None,
    calls: bool = True,
) -> Plan:
    """Check the settings and fill in those left out. With `round`, each game is that round alone."""
    spec = game_named(game)
    rules = read_rules(spec, rules)
    names = [read_policy(name) for name in policy] or [USUAL_POLICY]
    players = _read_players(spec, rules, players, len(names))
    if not calls and not spec.calls:
        raise SktError(Text("Only Tichu has calls to turn off.", "선언을 끌 수 있는 게임은 티츄뿐입니다."))
    plan = Plan(
        game=spec.name,
        rules=rules,
        policies=_one_for_each(names, players),
        seed=secrets.randbelow(10**9) if seed is None else read_count("seed", seed, 0, _LARGEST_SEED),
        single_round=None if round is None else _read_round(spec, rules, players, round),
        budget=None if budget is None else read_count("budget", budget, 1, _LARGEST_BUDGET),
        calls=bool(calls),
    )
    return plan if policy else replace(plan, policies=(default_policy([plan]),) * players)


def _read_players(game: AnyGame, rules: Any, players: int | None, names: int) -> int:
    """A policy list implies the size of the table, unless that is given."""
    implied = players is None and names > 1
    with inside("policy" if implied else "players"):
        players = read_int(names if implied else USUAL_PLAYERS if players is None else players)
        try:
            game.start(rules, players)
        except SktError as error:
            if implied:
                error.reason += Text(
                    " A policy list has one name for each seat.", " 플레이어 목록에는 자리마다 이름을 하나씩 적습니다."
                )
            raise
    return players


def read_rules(game: AnyGame, rules: Any) -> Any:
    """Take a game's `Rules`, a preset's name or a mapping of options."""
    if isinstance(rules, type(game.catalog.default)):
        return rules
    with inside("rules"):
        return game.catalog.read(rules)


def read_policy(name: str) -> str:
    if isinstance(name, str) and ":" in name:
        return name.strip()
    try:
        return read_choice(name, REGISTRY, Text("policy", "플레이어"))
    except SktError as error:
        own = Text(" Name a player of your own as module:name.", " 직접 만든 플레이어는 module:name 꼴로 적습니다.")
        raise type(error)(error.reason + own) from None


def read_length(
    game: str, rules: Any, games: int | None, rounds: int | None, round: int | None
) -> tuple[int | None, int | None]:
    """How many to play, if that is given, and which single round, unless they are whole games."""
    if games is not None and rounds is not None:
        raise SktError(Text("Give --games or --rounds, not both.", "--games와 --rounds는 함께 쓸 수 없습니다."))
    if games is not None and round is not None:
        raise SktError(
            Text(
                "--round goes with --rounds: a whole game plays every round.",
                "--round는 --rounds와 함께 씁니다. 온전한 게임은 모든 라운드를 진행합니다.",
            )
        )
    if rounds is not None:
        return read_count("rounds", rounds), _usual_single_round(game, rules) if round is None else round
    return None if games is None else read_count("games", games), round


def _usual_single_round(game: str, rules: Any) -> int:
    spec = game_named(game)
    return 1 if spec.usual_round is None else spec.usual_round(read_rules(spec, rules))


def _read_round(game: AnyGame, rules: Any, players: int, round: int) -> int:
    round = read_count("round", round, most=1000)
    with inside("round"):
        if game.usual_round is None and round != 1:
            raise SktError(
                Text(
                    "A single round of Tichu is always the first of a game.",
                    "티츄를 한 판씩 돌릴 때는 언제나 게임의 첫 판입니다.",
                )
            )
        game.start(rules, players, round=round)
    return round


def _one_for_each(names: list[str], players: int) -> tuple[str, ...]:
    if len(names) not in (1, players):
        raise SktError(
            Text(
                f"The policy list has {len(names)} names for {players} players. Give one name, or one for each seat.",
                f"{players}명이 앉는데 플레이어 이름은 {len(names)}개입니다. 하나만 적거나 자리마다 하나씩 적으세요.",
            )
        )
    return tuple(names * (players // len(names)))


def settings_of(plan: Plan) -> Settings:
    return {
        "game": plan.game,
        "rules": game_named(plan.game).catalog.write(plan.rules),
        "players": plan.players,
        "policy": list(plan.policies),
        "seed": plan.seed,
        "round": plan.single_round,
        "budget": plan.budget,
        "calls": plan.calls,
    }


def command_for(plan: Plan, games: int) -> str:
    """The shell command that plays these games."""
    policies = plan.policies if len(set(plan.policies)) > 1 else plan.policies[:1]
    words = ["skt", plan.game, "simulate", *table_flags(plan, games), "--policy", ",".join(policies)]
    return shlex.join([*words, *rule_flags(settings_of(plan)["rules"]), "--seed", str(plan.seed)])


def table_flags(plan: Plan, games: int) -> list[str]:
    words = ["--games" if plan.single_round is None else "--rounds", str(games)]
    if plan.single_round is not None and game_named(plan.game).usual_round:
        words += ["--round", str(plan.single_round)]
    words += ["--players", str(plan.players)]
    if plan.budget is not None:
        words += ["--budget", str(plan.budget)]
    return words if plan.calls else [*words, "--no-calls"]


def rule_flags(rules: Mapping[str, str], prefix: str = "--") -> list[str]:
    words = [] if rules["preset"] == DEFAULT_PRESET and prefix == "--" else [f"{prefix}rules", rules["preset"]]
    for option, value in rules.items():
        if option != "preset":
            words += [f"{prefix}set", f"{option}={value}"]
    return words


def read_move_time(value: Any) -> float:
    if isinstance(value, int | float) and 0 <= value <= 10**6:
        return float(value)
    with inside("move-time"):
        raise mismatch(Text("a number of seconds, or 0 for no limit", "초 단위의 수(제한이 없으면 0)"), value)


def read_precision(value: Any) -> float:
    if isinstance(value, int | float) and _FINEST_PRECISION <= value < 0.5:
        return float(value)
    wanted = Text(
        f"a half-width from {_FINEST_PRECISION:f} to under 0.5, such as 0.005 for half a percentage point",
        f"{_FINEST_PRECISION:f} 이상 0.5 미만의 오차 범위(0.5퍼센트포인트라면 0.005)",
    )
    with inside("precision"):
        raise mismatch(wanted, value)
