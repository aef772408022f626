"""A Skull King score keeper joins with one function: skt conform skull-king -- python3 adapter.py"""

import json
import sys

HELLO = {
    "protocol": 1,
    "name": "score keeper",
    "answers": {"score": ["score"]},
    "presets": ["guide"],
    "without": ["loot"],
    "validates": False,
}


def score(round_number, bid, won, bonus):
    """Call your own code here."""
    if bid == won:
        return (20 * bid if bid else 10 * round_number) + bonus
    return -10 * (abs(bid - won) if bid else round_number)


for line in sys.stdin:
    request = json.loads(line)
    if request["ask"] == "hello":
        reply = HELLO
    else:
        given = request["input"]
        reply = {"answer": {"score": score(given["round"], given["bid"], given["won"], given["bonus"])}}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
