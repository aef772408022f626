"""Skull King's moves and choices, from the kernel."""

from collections.abc import Collection

import numpy as np

from skullking_tichu.engines.decisions import Collector, Decisions, named
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.skullking.codec import card_names, step_words
from skullking_tichu.engines.skullking.moves import completed
from skullking_tichu.engines.skullking.players import session_for
from skullking_tichu.kernel.records import blank
from skullking_tichu.kernel.rows import SkullKingColumn
from skullking_tichu.kernel.skullking.cards import NUMBERS, PLAYS
from skullking_tichu.kernel.skullking.decisions import KINDS, PLAY_BITS, Field, Walk, walk_round
from skullking_tichu.kernel.skullking.players.learned import PolicyBuffers
from skullking_tichu.kernel.skullking.state import PLAY
from skullking_tichu.stats.columns import Column, written_hands


def decisions(plan: Plan, first: int, count: int, tries: Collection[str]) -> Decisions:
    session, walk, people = session_for(plan), blank(Walk), plan.players
    setup, walk.run.seed = session.setup, plan.seed
    most = max(setup.hand_sizes[index] for index in range(setup.rounds)) + 2
    found = Collector(Field, SkullKingColumn, people * most * most, people)
    records = session.network, blank(PolicyBuffers), setup, session.seated_weights, session.table, session.dealer
    wanted = sum(1 << KINDS.index(kind) for kind in tries)
    for entries in session.traces(first, count):
        found.outcomes[:people] = session.rows[-people:]
        walk_round(*records, entries, walk, wanted, found.rows, found.outcomes)
        found.keep(walk.rows, walk.outcomes)
    rounds, columns, outcomes = found.gathered()
    cards = card_names(setup)
    plays = ["", *(step_words(cards, PLAY, play).removeprefix("play ") for play in range(PLAYS))]
    held = columns.pop("held_numbers"), columns.pop("held_specials")
    columns["held"] = written_hands((cards[:NUMBERS], cards[NUMBERS:]), *held)
    columns["decision"], columns["on_table"] = named(KINDS, columns["decision"]), _in_order(plays, columns["on_table"])
    for name in ("card", "taken_by"):
        columns[name] = named(plays, columns[name] + 1)
    return Decisions(rounds, completed(columns), outcomes)


def _in_order(plays: list[str], packed: Column) -> Column:
    """Each trick is spelt from the one a card shorter."""
    if not packed.any():
        return named([""], packed)
    tricks, places = np.unique(packed, return_inverse=True)
    rest = _in_order(plays, tricks >> PLAY_BITS)
    first = named(plays, tricks & (1 << PLAY_BITS) - 1)
    words: Column = np.where(tricks >> PLAY_BITS > 0, first + " " + rest, first)[places]
    return words
