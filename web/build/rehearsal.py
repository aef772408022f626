"""Use the page's Python as a player would, so that kernel.py sees every compiled function that the page needs."""

from typing import Any

from skullking_tichu.practice import respond

# The last table of each game has rules that the network has not learned, so the heuristic gives its hints.
TABLES = {
    "skull-king": [("hard", {"schedule": "2"}), ("middle", {"schedule": "3 2"}), ("easy", {"schedule": "2 17"})],
    "tichu": [("hard", {}), ("middle", {}), ("easy", {"double-victory": "500"})],
}
HANDS = {
    "skull-king": [("bid", "G5 pirate")],
    "tichu": [
        ("call", "G2 G3 G4 G5 S6 S7 S8 S9"),
        *((each, "G2 G3 G4 G5 S6 S7 S8 S9 BJ BQ BK RJ RQ RK") for each in ("call", "exchange")),
    ],
}
NO_USER = {"seat": -1}
MOVES_REHEARSED = 24


def ask(request: str, **fields: Any) -> Any:
    reply = respond({"request": request, **fields})
    assert not (isinstance(reply, dict) and "error" in reply), reply
    return reply


def rehearse(game: str) -> None:
    for level, rules in TABLES[game]:
        seating = {"game": game, "rules": rules, "players": 4, "seat": 0, "names": []}
        round = ask("deal", seating=seating, seed=0, number=1, previous=None)
        while (
            len(round["moves"]) < MOVES_REHEARSED
            and not (scene := ask("scene", seating=seating, round=round))["result"]
        ):
            move = ask("next", seating=seating | NO_USER, round=round, level=level, seed=0)
            if scene["turn"] and move.startswith("0 "):
                ask("hint", seating=seating, round=round, to_win=level != "middle")
                ask("judge", seating=seating, round=round, move=move)
            round = round | {"moves": [*round["moves"], move]}
        while not ask("review", seating=seating, rounds=[round])["done"]:
            pass
        for question, cards in HANDS[game]:
            ask(
                "real-hand",
                seating=seating,
                cards=cards.split(),
                question=question,
                exchanged=False,
                calls=["none"] * 4,
            )
