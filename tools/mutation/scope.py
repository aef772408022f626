"""Which modules count as rules. A new module counts unless it is named here."""

from pathlib import Path

PACKAGES = {"skull-king": "skullking", "tichu": "tichu"}

_IN_BOTH = {
    "clause texts": ("clauses", "rulebook"),
    "narration and explanations": ("telling", "explaining", "wording"),
    "notation": ("notation",),
    "a scenario's expectations": ("facts", "matching"),
    "what players are shown": ("views",),
    "wiring": ("__init__", "rulings"),
}
_IN_ONE = {
    "skull-king": {
        "clause texts": ("variants.options",),
        "notation": ("actions", "positions"),
        "wiring": ("game",),
    },
    "tichu": {
        "clause texts": ("options",),
        "notation": ("steps", "suits", "position"),
        "wiring": ("definition",),
    },
}


def modules(root: Path, game: str) -> dict[str, Path]:
    """Every module of a game, by its name within the game's package."""
    folder = root / "skullking_tichu" / PACKAGES[game]
    dotted = {".".join(path.relative_to(folder).with_suffix("").parts): path for path in sorted(folder.rglob("*.py"))}
    return {name.removesuffix(".__init__"): path for name, path in dotted.items()}


def why_left_out(game: str, module: str) -> str | None:
    for kind, names in (*_IN_BOTH.items(), *_IN_ONE[game].items()):
        if any(f".{name}." in f".{module}." for name in names):
            return kind
    return None
