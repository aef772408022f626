"""Other rules that a sheet may have been played by."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from skullking_tichu.core.errors import SktError
from skullking_tichu.records.sheets.explanations import Table
from skullking_tichu.records.sheets.figures import FilledRound
from skullking_tichu.skullking.cards import SEA_CREATURES
from skullking_tichu.skullking.dealing import deck_at_table
from skullking_tichu.skullking.options import CATALOG
from skullking_tichu.skullking.rules import MOST_ROUNDS, TEN_ROUNDS, Rules
from skullking_tichu.skullking.variants.ghost import haunts


def tricks_possible(table: Table, round: int) -> range:
    """What the players' tricks may add up to. Each sea creature can destroy one, and a ghost can take them all."""
    cards = table.cards(round)
    creatures = sum(map(deck_at_table(*table).count, SEA_CREATURES))
    return range(0 if haunts(*table) else max(cards - creatures, 0), cards + 1)


def other_tables(table: Table) -> Iterator[tuple[str, Table]]:
    """The rules that differ in one option, then the presets, each with the flag that selects it."""
    options = (
        (f"--set {option.name}={choice.word}", rules) for option, choice, rules in CATALOG.alternatives(table.rules)
    )
    presets = ((f"--rules {preset.name}", preset.rules) for preset in CATALOG.presets)
    for flag, rules in (*options, *presets):
        if rules != table.rules and table.players <= rules.most_players:
            yield flag, Table(rules, table.players)


@lru_cache(maxsize=256)
def settings_that_allow(table: Table, round: int, won: int) -> tuple[str, ...]:
    """The flags under which a round of the same size may have this many tricks won."""
    flags = [
        flag
        for flag, other in other_tables(table)
        if other.cards(round) == table.cards(round) and won in tricks_possible(other, round)
    ]
    return tuple([flag for flag in flags if flag.startswith("--set")] or flags)


def schedule_on_sheet(table: Table, rounds: Sequence[FilledRound]) -> Rules | None:
    """Rules with the sheet's own hand sizes, if no schedule was chosen and most of them are not the usual ones."""
    written = {filled.number: filled.cards[0][0] for filled in rounds if filled.cards and filled.number > 0}
    unusual = sum(cards != table.cards(round) for round, cards in written.items())
    if table.rules.schedule != TEN_ROUNDS or 2 * unusual < max(len(written), 3):
        return None
    last = min(rounds[-1].number, MOST_ROUNDS)
    try:
        return replace(
            table.rules, schedule=tuple(written.get(round, table.cards(round)) for round in range(1, last + 1))
        )
    except SktError:
        return None  # each impossible size is then reported at its cell
