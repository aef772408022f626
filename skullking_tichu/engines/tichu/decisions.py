"""Tichu's moves and choices, from the kernel."""

from collections.abc import Collection

from skullking_tichu.engines.decisions import Collector, Decisions, named
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.tichu.moves import completed
from skullking_tichu.engines.tichu.players import session_for
from skullking_tichu.kernel.records import blank
from skullking_tichu.kernel.rows import TichuColumn
from skullking_tichu.kernel.tichu.decisions import KINDS, Field, Walk, walk_round
from skullking_tichu.kernel.tichu.state import SEATS, new_players
from skullking_tichu.kernel.tichu.trace import no_trace
from skullking_tichu.stats.columns import TICHU_CARDS, count_bits, written_hands
from skullking_tichu.stats.move_definitions import TICHU_KINDS

_MOST_ROWS = 1 << 15  # a round has at most 56 plays, each one of under 500, and few choices beside those
_WORDS = {
    "decision": KINDS,
    "kind": ("", *TICHU_KINDS, "pass"),
    "top_kind": ("", *TICHU_KINDS),
    "top_by": ("self", "opponent", "partner", "opponent", ""),
    "to": ("", "next", "partner", "previous"),
}


def decisions(plan: Plan, first: int, count: int, tries: Collection[str]) -> Decisions:
    session, walk, found = session_for(plan), blank(Walk), Collector(Field, TichuColumn, _MOST_ROWS, SEATS)
    records = walk, session_for(plan).players, new_players([0] * SEATS), session.policy, no_trace()
    walk.seed, walk.tries, walk.tables[0] = plan.seed, sum(1 << KINDS.index(kind) for kind in tries), session.table
    for index in range(first, first + count):
        rows, events = session.traced(index)
        walk.event = 0
        for start in range(0, len(rows), SEATS):
            found.outcomes[:SEATS] = rows[start : start + SEATS]
            walk_round(*records, events, found.rows, found.outcomes)
            found.keep(walk.rows, walk.outcomes)
    rounds, columns, outcomes = found.gathered()
    columns |= {name: named(words, columns[name]) for name, words in _WORDS.items()}
    columns |= {"held_mask": columns["held"]}
    for name, size in (("held", "cards_left"), ("cards", "size")):
        columns[size], columns[name] = count_bits(0, 56, columns[name]), written_hands((TICHU_CARDS,), columns[name])
    return Decisions(rounds, completed(columns), outcomes)
