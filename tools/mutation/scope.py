"""Which modules count as rules. A new module counts unless it is named here."""

from pathlib import Path

PACKAGES = {"skull-king": "skullking", "tichu": "tichu"}

_LEFT_OUT = {
    "clause texts": ("clauses",),
    "narration": ("narration", "variants.expansion.narration"),
    "notation": ("notation",),
    "a scenario's setup and expectations": ("scenario",),
    "what players are shown": ("views",),
    "the bound behind a warning": ("possible_bonuses",),
    "wiring": ("__init__", "variants.expansion", "game", "rulings"),
}


def modules(root: Path, game: str) -> dict[str, Path]:
    """Every module of a game, by its name within the game's package."""
    folder = root / "skullking_tichu" / PACKAGES[game]
    dotted = {".".join(path.relative_to(folder).with_suffix("").parts): path for path in sorted(folder.rglob("*.py"))}
    return {name.removesuffix(".__init__"): path for name, path in dotted.items()}


def why_left_out(module: str) -> str | None:
    return next((kind for kind, names in _LEFT_OUT.items() if {module, module.partition(".")[0]} & {*names}), None)
