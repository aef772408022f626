"""Do on the native kernel what the browser did: `native.py TASK`, with JSON in and out."""

import json
import sys
import time

from skullking_tichu.advice import advise_bid, advise_call
from skullking_tichu.practice import respond


def rounds(game):
    """The game's rounds, with every deal and every opponent's move made again from the seed."""
    seating, level, seed = game["seating"], game["opponents"]["level"], game["opponents"]["seed"]
    again = []
    for played in game["rounds"]:
        previous = again[-1] if again else None
        round = respond(
            {"request": "deal", "seating": seating, "seed": seed, "number": played["number"], "previous": previous}
        )
        for move in played["moves"]:
            request = {"request": "next", "seating": seating, "round": round, "level": level, "seed": seed}
            round["moves"].append(move if move.startswith("0 ") else respond(request))
        again.append(round)
    return again


def last_reply(request):
    while not (reply := respond(request))["done"]:
        pass
    return reply


def milliseconds(question):
    """For the advice that `skt` gives on a hand, once the kernel is loaded."""
    advise = advise_call if question["game"] == "tichu" else advise_bid
    advise(question["cards"], deals=100)
    start = time.perf_counter()
    advise(question["cards"])
    return 1000 * (time.perf_counter() - start)


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](json.load(sys.stdin))))
