"""Stored games for the pads' tests, and the requests about them."""

from skullking_tichu.page import respond

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy"]


def stored(steps, game="skull-king", players=3, rules=None):
    record = {"version": 2, "id": "a", "game": game, "started": "2026-01-02T20:00:00"}
    return record | {"players": NAMES[:players], "rules": rules or {}, "steps": steps, "undone": []}


def sheet_of(game):
    """The sheet, with its sides also as columns."""
    shown = respond({"request": "sheet", "game": game})
    sides = shown["sides"]
    return shown | {
        "names": [" & ".join(side["people"]) for side in sides],
        "totals": [side["total"] for side in sides],
        "places": [side["rank"] for side in sides],
        "winners": [side["column"] for side in sides if side["won"]],
    }


def sheet(*given, **named):
    return sheet_of(stored(*given, **named))


def taps(round, bids, won, *extras):
    """A closed round. None stands for a seat that does not play it."""
    cells = [(field, seat, n) for field, values in (("bid", bids), ("won", won)) for seat, n in enumerate(values)]
    return [[round, *cell] for cell in (*cells, *extras, ("done", 0, 1)) if cell[2] is not None]


def exported(games, folder):
    path = folder / "games.csv"
    path.write_bytes(respond({"request": "csv", "games": games})["csv"].encode())
    return path
