"""Follow one player's running total, so that a slip is found once and not again in every later round."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

_MOST_STARTS = 200


@dataclass(slots=True)
class RunningTotal:
    """A scorer may carry a slip on or mend it at any time, so both the written and the right total are a fair start.

    `starts` is empty when the rounds so far are not all known.
    """

    written: int = 0
    right: int = 0
    starts: set[int] = field(default_factory=lambda: {0})

    def lose_track(self) -> None:
        self.starts = set()

    def scores_leading_to(self, total: int) -> list[int]:
        """The round scores that would give this total, the likeliest first."""
        return [total - start for start in sorted(self.starts, key=lambda start: (start != self.written, start))]

    def allows(self, total: int) -> bool:
        return not self.starts or total in self.starts

    def add(self, written: int, right: int, possible: Collection[int]) -> None:
        """Add a round's score: as the scorer had it, as it should be, and whatever else it may have been."""
        self.written += written
        self.right += right
        self.starts = {start + score for start in self.starts for score in (written, right, *possible)}
        if len(self.starts) > _MOST_STARTS:
            self.lose_track()

    def restart_from(self, total: int) -> None:
        if not self.starts:
            self.right = total
        self.starts = {total, self.right} | (set() if self.allows(total) else self.starts)
        self.written = total


def may_be_tied(totals: Sequence[RunningTotal]) -> bool:
    """Whether two players may share the lead, by what is written or by what is right."""
    if not all(total.starts for total in totals):
        return True
    lowest_lead = max(min(total.starts) for total in totals)
    leads = [start for total in totals for start in total.starts if start >= lowest_lead]
    return len(set(leads)) < len(leads)
