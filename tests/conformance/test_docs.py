"""The conformance pages say what the product does."""

import json
import re
from pathlib import Path

from skullking_tichu.conformance import habits
from skullking_tichu.conformance.protocol import OPENINGS, asks_of
from skullking_tichu.games import all_games
from tests.conformance.programs import declaring, reference, run, statuses

DOCS = Path(__file__).parents[2] / "docs"
PROTOCOL = (DOCS / "protocol.md").read_text("utf-8")
EXCHANGES = [
    list(map(json.loads, block.splitlines())) for block in re.findall(r"```json\n(.*?)```", PROTOCOL, re.DOTALL)
]


def test_the_hello_on_the_page_is_accepted():
    hello = {key: value for key, value in EXCHANGES[0][1].items() if key != "id"}
    assert statuses(run("skull-king", declaring(**hello), count=5)) == {"passed"}


def test_the_requests_on_the_page_get_the_replies_on_the_page():
    assert [reference(request) for request, _ in EXCHANGES[1:]] == [reply for _, reply in EXCHANGES[1:]] != []


def test_the_page_names_every_key_of_every_question():
    keys = {key for game in all_games() for ask, keys in asks_of(game).items() if ask not in OPENINGS for key in keys}
    assert {key for key in keys if f"`{key}`" not in PROTOCOL} == set()


def test_the_page_names_every_habit():
    assert [name for game in all_games() for name in habits.names(game) if f"`{name}`" not in PROTOCOL] == []


def test_the_page_names_every_key_of_a_setup():
    assert [key for game in all_games() for key in game.setup_keys if f"`{key}`" not in PROTOCOL] == []
