"""Disputes on the page: the cards that can be tapped, and the question that the tapped ones put.

No rule is stated here. The games' own questions decide, and this package translates to and from taps.
"""

from typing import Any

from skullking_tichu.disputes import skullking, tichu
from skullking_tichu.disputes.model import Picker

PICKERS: dict[str, Picker[Any]] = {"skull-king": skullking.PICKER, "tichu": tichu.PICKER}
