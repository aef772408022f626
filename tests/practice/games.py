"""Drive the page's Python as its screens do."""

import json

from skullking_tichu.practice import respond_to_text


def ask(request, **fields):
    return json.loads(respond_to_text(json.dumps({"request": request, **fields})))


def finish(request, **fields):
    """The last answer of a long job."""
    while not (reply := ask(request, **fields))["done"]:
        pass
    return reply


def seating(game, players=4, **rules):
    return {"game": game, "rules": rules, "players": players, "seat": 0, "names": []}


def stored(hands, moves=(), number=1, sides=None, undealt=""):
    totals = [0] * (sides or len(hands))
    return {"number": number, "totals": totals, "hands": list(hands), "undealt": undealt, "moves": list(moves)}


TICHU_HANDS = (
    "G7 S7 B7 R7 G2 G3 S4 G5 B6 S8 G9 phoenix R2 R3",
    "mahjong S2 S3 G4 S5 G6 G8 S9 G10 GJ GQ GK dragon B2",
    "dog B3 B4 B5 S6 B8 B9 S10 SJ SQ SK GA SA R4",
    "R5 R6 R8 R9 B10 R10 BJ RJ BQ RQ BK RK BA RA",
)
TICHU_OPENING = (
    *(f"{seat} no-grand" for seat in range(4)),
    "0 exchange G2 G3 R2",
    "1 exchange S2 S3 B2",
    "2 exchange B3 B4 R4",
    "3 exchange R5 R6 R8",
)


def tichu_round(*moves):
    """After the exchange seat 0 holds four 7s and the Phoenix, and seat 1 leads."""
    return stored(TICHU_HANDS, (*TICHU_OPENING, *moves), sides=2)
