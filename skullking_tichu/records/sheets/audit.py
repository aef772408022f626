"""Check the rounds of one game against the rules."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from skullking_tichu.core.clauses import Clause, distinct
from skullking_tichu.core.errors import IllegalError
from skullking_tichu.records.sheets import findings
from skullking_tichu.records.sheets.explanations import Explanation, Table, Use, explanations, first_misfit
from skullking_tichu.records.sheets.figures import Figures, FilledRound
from skullking_tichu.records.sheets.findings import Finding
from skullking_tichu.records.sheets.model import SheetEntry, SheetRound
from skullking_tichu.records.sheets.settings import settings_that_allow, tricks_possible
from skullking_tichu.records.sheets.totals import RunningTotal, may_be_tied
from skullking_tichu.records.sheets.words import Heading
from skullking_tichu.skullking.dealing import grounds_for_hand_size, refuse_impossible_round


@dataclass(frozen=True, slots=True)
class Audited:
    """`played` is None for a round that the rules do not have."""

    filled: FilledRound
    played: SheetRound | None
    findings: tuple[Finding, ...]
    clauses: tuple[Clause, ...] = ()


@dataclass(slots=True)
class _Account:
    """One player's round. `fitting` are the explanations that agree with what is written, the plainest first."""

    figures: Figures
    fitting: Sequence[Explanation] = ()
    findings: list[Finding] = field(default_factory=list)
    score: int = 0
    slip_in_bid_points: int = 0

    @property
    def bonus(self) -> int:
        return self.score - self.fitting[0].score.bid_points if self.fitting else 0

    @property
    def uses(self) -> frozenset[Use]:
        return frozenset().union(*(option.uses for option in self.fitting))


def audit(table: Table, rounds: Iterable[FilledRound]) -> Iterator[Audited]:
    totals, previous = [RunningTotal() for _ in range(table.players)], 0
    for filled in rounds:
        if filled.number != previous + 1:
            for total in totals:
                total.lose_track()
        previous = filled.number
        try:
            refuse_impossible_round(filled.number, table.rules)
        except IllegalError as error:
            rounds_played = f"1..{len(table.rules.schedule)}"
            yield Audited(
                filled, None, (Finding(filled.anchor, error.reason, rounds_played, previous, (error.clause,)),)
            )
            continue
        if filled.number > len(table.rules.schedule) and not may_be_tied(totals):
            yield Audited(filled, None, (findings.no_tie_to_break(filled),))
        else:
            yield _audit_round(table, filled, totals)


def _audit_round(table: Table, filled: FilledRound, totals: Sequence[RunningTotal]) -> Audited:
    number, cards = filled.number, table.cards(filled.number)
    accounts = [_account(table, number, figures, total) for figures, total in zip(filled.figures, totals, strict=True)]
    _check_bonuses_together(table, accounts)
    shared = [findings.wrong_cards(cell, written, table, number) for written, cell in filled.cards if written != cards]
    shared = [*shared[:1], *_check_tricks(table, filled)]
    entries = tuple(
        SheetEntry(
            player=account.figures.player,
            bid=account.figures.bid,
            won=account.figures.won,
            bonus=account.bonus,
            score=account.score,
            total=total.right,
            cards=cards,
            passed=not (shared or account.findings),
        )
        for account, total in zip(accounts, totals, strict=True)
    )
    found = (*shared, *(finding for account in accounts for finding in account.findings))
    scored_by = (clause for account in accounts if account.fitting for clause in account.fitting[0].score.clauses)
    clauses = distinct((*grounds_for_hand_size(table.rules, table.players, number), *scored_by))
    return Audited(filled, SheetRound(number, cards, entries, not found), found, clauses)


def _check_tricks(table: Table, filled: FilledRound) -> Iterator[Finding]:
    possible, counts = tricks_possible(table, filled.number), [figures.won for figures in filled.figures]
    if sum(counts) in possible or not all(0 <= won < possible.stop for won in counts):
        return  # a count that is impossible by itself has its own finding
    settings = settings_that_allow(table, filled.number, sum(counts))
    yield findings.tricks_do_not_add_up(filled.figures[0].cells[Heading.WON], sum(counts), possible, settings)


def _check_bonuses_together(table: Table, accounts: Sequence[_Account]) -> None:
    # A player whose own figures are wrong has no known bonus, and may be anyone's ally.
    if any(account.findings for account in accounts):
        return
    misfit = first_misfit(table, [account.uses for account in accounts])
    if misfit is not None:
        bonuses = {
            account.figures.player: bonus for account in accounts if (bonus := account.figures.bonus or account.bonus)
        }
        accounts[misfit].findings.append(findings.bonuses_do_not_fit(accounts[misfit].figures, bonuses, table))


def _account(table: Table, round: int, figures: Figures, total: RunningTotal) -> _Account:
    account, cards = _Account(figures), table.cards(round)
    if not 0 <= figures.bid <= cards:
        account.findings.append(findings.impossible_bid(figures, cards))
    if not 0 <= figures.won <= cards:
        account.findings.append(findings.impossible_tricks(figures, cards))
    if not account.findings:
        _explain(account, table, round, total)
    _check_total(account, round, total)
    return account


def _explain(account: _Account, table: Table, round: int, total: RunningTotal) -> None:
    """Narrow the explanations down by the bonus and the bid points, then by the score or else by the total."""
    figures = account.figures
    options: Sequence[Explanation] = explanations(table, round, figures.bid, figures.won)
    if figures.bonus is not None:
        possible, options = options, [option for option in options if figures.bonus in option.bonuses]
        if not options:
            bonuses = {bonus for option in possible for bonus in option.bonuses}
            account.findings.append(findings.impossible_bonus(figures, bonuses, table))
            return
    if figures.bid_points is not None:
        agreeing = [
            option
            for option in options
            if figures.bid_points - option.score.bid_points in {0, option.score.stake_points}
        ]
        if not agreeing:
            account.findings.append(findings.wrong_bid_points(figures, options))
            account.slip_in_bid_points = figures.bid_points - options[0].score.bid_points
        options = agreeing or options
    if figures.score is not None:
        account.fitting = [option for option in options if option.score.total == figures.score]
        if not account.fitting:
            account.findings.append(findings.wrong_score(figures, options))
    elif figures.total is not None:
        scores = total.scores_leading_to(figures.total)
        scores += [score - account.slip_in_bid_points for score in scores if account.slip_in_bid_points]
        account.fitting = [option for score in scores for option in options if option.score.total == score]
    account.fitting = account.fitting or options


def _check_total(account: _Account, round: int, total: RunningTotal) -> None:
    figures, scores = account.figures, [option.score.total for option in account.fitting]
    account.score = scores[0] if scores else figures.score or 0
    if not scores and figures.score is None:
        total.lose_track()
    as_scored = account.score + account.slip_in_bid_points if figures.score is None else figures.score
    total.add(as_scored, account.score, set(scores))
    running = () if figures.total is None else ((figures.total, figures.cells[Heading.TOTAL]),)
    for written, cell in (*running, *figures.finals):
        if not total.allows(written):
            account.findings.append(findings.wrong_total(figures.player, cell, written, total.written, round))
        total.restart_from(written)
