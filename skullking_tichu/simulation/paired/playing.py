"""Play both sides of a comparison on the same deals."""

from collections.abc import Mapping
from dataclasses import dataclass

from skullking_tichu.simulation.jobs import Job, batches, check_worker, play
from skullking_tichu.simulation.paired.measures import Watched, cards_in_common, measures_for
from skullking_tichu.simulation.paired.sums import PairedSums
from skullking_tichu.simulation.plan import Plan


@dataclass(frozen=True)
class Seating:
    """One table, and the seats at it whose results count."""

    plan: Plan
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Design:
    """Every deal is played in each seating of each side. A table that several seatings share is played once."""

    baseline: tuple[Seating, ...]
    variant: tuple[Seating, ...]
    jobs: Mapping[Plan, Job]
    of_players: bool


@dataclass(frozen=True)
class Pairs:
    """The sums over some deals."""

    deals: int
    audited: int
    cards_shared: int
    cards_dealt: int
    sums: Mapping[str, PairedSums]

    bytes_held = 0

    def __add__(self, other: "Pairs") -> "Pairs":
        return Pairs(
            self.deals + other.deals,
            self.audited + other.audited,
            self.cards_shared + other.cards_shared,
            self.cards_dealt + other.cards_dealt,
            {name: sums + other.sums[name] for name, sums in self.sums.items()},
        )


def play_pairs(design: Design, first: int, count: int) -> Pairs:
    for job in design.jobs.values():
        check_worker(job)
    played = (_play_batch(design, *batch) for batch in batches(design.baseline[0].plan, first, count, len(design.jobs)))
    return sum(played, start=next(played))


def _play_batch(design: Design, first: int, count: int) -> Pairs:
    played = {plan: play(job, first, count) for plan, job in design.jobs.items()}
    sides = [
        [Watched(seating.plan, played[seating.plan][0], seating.seats) for seating in side]
        for side in (design.baseline, design.variant)
    ]
    baseline, variant = design.baseline[0].plan, design.variant[0].plan
    sums = {
        name: PairedSums.of(*(sum(rows.by_game(*measure.take(rows)) for rows in side) for side in sides))  # type: ignore[arg-type]
        for name, measure in measures_for(baseline, design.of_players).items()
    }
    shared, dealt = cards_in_common(baseline, played[baseline][0], played[variant][0])
    return Pairs(count, sum(audited for _, audited in played.values()), shared, dealt, sums)
