"""A finished run, and how to read one back from its folder."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from skullking_tichu.simulation.plan import Plan
from skullking_tichu.simulation.settings import command_for

if TYPE_CHECKING:
    from skullking_tichu.stats import Tally

PlayedOn: TypeAlias = Literal["kernel", "specification"]


@dataclass(frozen=True, kw_only=True)
class Run:
    """Games that were played and tallied. A single round counts as one game."""

    plan: Plan
    tally: "Tally"
    audited: int
    """How many of the games the specification checked move by move: all of them, if it played them."""
    played_on: PlayedOn = "kernel"

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def rounds(self) -> int:
        return self.tally.rounds

    @property
    def command(self) -> str:
        """The shell command that plays the same games again."""
        return command_for(self.plan, self.games)


def load_run(folder: str | os.PathLike[str]) -> Run:
    """Read the finished run in a folder."""
    import json

    from skullking_tichu.simulation.settings import make_plan
    from skullking_tichu.stats import Tally

    stored = json.loads((Path(folder) / "run.json").read_text())
    plan, tally = make_plan(**stored["settings"]), Tally.from_json(stored["tally"])
    return Run(plan=plan, tally=tally, audited=stored["audited"], played_on=stored["played_on"])
