"""Play, hints and review on the web page. These requests run in a worker of their own, with NumPy and the kernel.

They are declared and answered as those of `skullking_tichu.page` are.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any

from skullking_tichu import page
from skullking_tichu.practice import files, hints, playing, reviews

REQUESTS: Mapping[str, Callable[..., object]] = {
    "seating": playing.check_seating,
    "lessons": playing.lessons,
    "deal": playing.deal,
    "scene": playing.scene,
    "attempt": playing.attempt,
    "next": playing.next_move,
    "tricks": playing.past_tricks,
    "hands": playing.open_hands,
    "hint": hints.hint,
    "deck": hints.deck,
    "real-hand": hints.real_hand,
    "judge": reviews.judge,
    "review": reviews.review,
    "save": files.saved_game,
    "open": files.open_file,
}


def respond(request: Mapping[str, Any]) -> Any:
    return page.respond(request, REQUESTS)


def respond_to_text(request: str) -> str:
    return json.dumps(respond(json.loads(request)))
