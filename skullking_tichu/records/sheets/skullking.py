"""Check a Skull King game on a sheet: each entry needs an explanation, and a round's explanations one deck."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from skullking_tichu.core.clauses import distinct
from skullking_tichu.core.errors import IllegalError, SktError
from skullking_tichu.core.scorecard import ScoreEntry
from skullking_tichu.core.text import Text, as_text, quoted
from skullking_tichu.core.values import mismatch
from skullking_tichu.records.sheets import findings
from skullking_tichu.records.sheets.audit import (
    HABITS,
    IF_RUNNING,
    Audited,
    Convention,
    Entry,
    FilledRound,
    Finding,
    RunningTotal,
    Scoring,
    read_made,
    read_tick,
    with_totals,
)
from skullking_tichu.records.sheets.explanations import Explanation, RoundSetting, explanations, first_impossible
from skullking_tichu.records.sheets.grid import Cell
from skullking_tichu.records.sheets.headings import NO, YES, Heading
from skullking_tichu.skullking import GAME
from skullking_tichu.skullking.clauses import scoring
from skullking_tichu.skullking.dealing import (
    grounds_for_hand_size,
    refuse_impossible_players,
    refuse_impossible_round,
    tricks_possible,
)
from skullking_tichu.skullking.rules import MOST_ROUNDS, TEN_ROUNDS, Rules

_COUNTS = {Heading.BID: Text("bid", "예측승수"), Heading.WON: Text("tricks won", "승수")}
_POINTS = {Heading.SCORE, Heading.TOTAL, Heading.BID_POINTS}
_CANNONBALL = YES | {"cannonball", "cannon ball", "cannon", "cb", "c", "대포알", "대포", "💣"}
_GRAPESHOT = NO | {"grapeshot", "grape shot", "grape", "gs", "g", "normal", "포도탄", "포도", "산탄"}
_OWN_SCHEDULE = Text(
    "The hand sizes are not the usual ones, so the game is checked by the sheet's own.",
    "손패 장수가 일반적인 진행과 달라서 점수표에 적힌 장수대로 검사합니다.",
)
_LITTLE_PROVED = {
    (Heading.BID, Heading.WON): Text(
        "no bids or tricks. A score passes if any bid could earn it, which proves little.",
        "예측과 승수가 없습니다. 나올 수 있는 점수인지만 검사했으므로 맞는 점수라는 뜻은 아닙니다.",
    ),
    (Heading.WON,): Text(
        "no tricks. A score passes if some count of tricks gives it for that bid.",
        "승수가 없습니다. 그 예측으로 나올 수 있는 점수인지만 검사했습니다.",
    ),
    (Heading.BID,): Text(
        "no bids. A score passes if some bid gives it for those tricks.",
        "예측이 없습니다. 그 승수로 나올 수 있는 점수인지만 검사했습니다.",
    ),
}
NO_POINTS = Text(
    "The sheet has no scores or bonuses, so the standings count the bids alone.",
    "점수와 보너스가 적혀 있지 않아서 순위는 예측 점수만으로 계산합니다.",
)


@dataclass(slots=True)
class _PlayerRound:
    """One player's round. `fitting` are the explanations that agree with what is written, the plainest first."""

    entry: Entry
    fitting: Sequence[Explanation] = ()
    findings: list[Finding] = field(default_factory=list)
    slip_in_bid_points: int = 0
    score: int = 0

    @property
    def bonus(self) -> int:
        return self.score - self.fitting[0].score.bid_points if self.fitting else 0

    def narrow(self, fits: Callable[[Explanation], bool]) -> bool:
        fitting = list(filter(fits, self.fitting))
        self.fitting = fitting or self.fitting
        return bool(fitting)


def _audit(rules: Rules, rounds: Iterable[FilledRound]) -> Iterator[Audited]:
    for filled, totals in with_totals(rounds):
        last = len(rules.schedule)
        try:
            refuse_impossible_round(filled.number, rules)
            refuse_impossible_players(len(filled.entries), rules)
        except IllegalError as error:
            yield Audited(filled, (Finding(filled.anchor, error.reason, f"1..{last}", filled.number, (error.clause,)),))
            continue
        if filled.number > last and not _may_be_tied(totals):
            yield Audited(filled, (findings.no_tie_to_break(filled),))
        else:
            yield _audit_round(RoundSetting(rules, len(filled.entries)), filled, totals)


def _may_be_tied(totals: Sequence[RunningTotal]) -> bool:
    """Whether two players may share the lead, by what is written or by what is right."""
    if not all(total.starts for total in totals):
        return True
    lowest_lead = max(min(total.starts) for total in totals)
    leads = [start for total in totals for start in total.starts if start >= lowest_lead]
    return len(set(leads)) < len(leads)


def _audit_round(table: RoundSetting, filled: FilledRound, totals: Sequence[RunningTotal]) -> Audited:
    number, cards = filled.number, table.cards(filled.number)
    accounts = [_player_round(table, number, entry, total) for entry, total in zip(filled.entries, totals, strict=True)]
    _check_bonuses_together(table, accounts)
    sizes = [
        findings.wrong_cards(entry, table, number)
        for entry in filled.entries
        if entry.get(Heading.CARDS) not in {None, cards}
    ]
    moved = [entry for entry in filled.entries if entry.get(Heading.HARRY)]
    shared = [*sizes[:1], *map(findings.second_harry, moved[1:2]), *_check_tricks(table, number, accounts)]
    outcomes = tuple(map(_outcome, accounts, totals))
    found = (*shared, *(finding for account in accounts for finding in account.findings))
    scored_by = (clause for account in accounts if account.fitting for clause in account.fitting[0].score.clauses)
    clauses = distinct((*grounds_for_hand_size(*table, number), *scored_by))
    return Audited(filled, found, clauses, outcomes, cards, as_written=not all(each.fitting for each in accounts))


def _outcome(account: _PlayerRound, total: RunningTotal) -> ScoreEntry:
    entry, fates = account.entry, {option.result.bid == option.result.won for option in account.fitting}
    return ScoreEntry(
        player=entry.player,
        score=account.score,
        total=total.right,
        bid=findings.bid_scored(entry),
        won=entry.get(Heading.WON),
        bid_made=fates.pop() if len(fates) == 1 else None,
        bonus=account.bonus,
        harry=entry.get(Heading.HARRY) or 0,
        stake=abs(entry.get(Heading.STAKE) or 0),
        cannonball=entry.get(Heading.SHOT),
    )


def _check_tricks(table: RoundSetting, round: int, accounts: Sequence[_PlayerRound]) -> Iterator[Finding]:
    possible, entries = tricks_possible(*table, round), [account.entry for account in accounts]
    counts = [entry.get(Heading.WON) for entry in entries]
    if None not in counts:
        # A count that is impossible by itself has its own finding.
        if sum(counts) not in possible and all(0 <= won < possible.stop for won in counts):
            yield findings.tricks_do_not_add_up(entries[0].cells[Heading.WON], sum(counts), table, round)
    elif not any(account.findings for account in accounts):
        sums = {0}
        for account in accounts:
            sums = set(map(sum, product(sums, {option.result.won for option in account.fitting})))
        if not sums.intersection(possible):
            yield findings.scores_do_not_fit(entries[0], sums, possible)


def _check_bonuses_together(table: RoundSetting, accounts: Sequence[_PlayerRound]) -> None:
    # A player whose own figures are wrong has no known bonus, and may be anyone's ally.
    if any(account.findings for account in accounts):
        return
    claims = [frozenset().union(*(option.uses for option in account.fitting)) for account in accounts]
    if (misfit := first_impossible(table, claims)) is not None:
        bonuses = {
            each.entry.player: bonus for each in accounts if (bonus := each.entry.get(Heading.BONUS) or each.bonus)
        }
        accounts[misfit].findings.append(findings.bonuses_do_not_fit(accounts[misfit].entry, bonuses, table))


def _player_round(table: RoundSetting, round: int, entry: Entry, total: RunningTotal) -> _PlayerRound:
    account = _PlayerRound(entry, findings=list(findings.impossible_choices(entry, table.rules, table.cards(round))))
    if not account.findings:
        _explain(account, table, round, total)
    scores = [option.score.total for option in account.fitting]
    written, shown = entry.get(Heading.SCORE), total.scores_shown(entry)
    account.score = scores[0] if scores else shown[0] if shown else 0
    if not scores and not shown:
        total.lose_track()
    total.add(account.score + account.slip_in_bid_points if written is None else written, account.score, scores)
    account.findings += total.check(entry, round, scoring.HIGHEST_TOTAL_WINS)
    return account


def _explain(account: _PlayerRound, table: RoundSetting, round: int, total: RunningTotal) -> None:
    """Narrow the explanations down by the choices, the bonus and the bid points, then by the score or the total."""
    entry = account.entry
    bonus, points, shot, stake = map(entry.get, (Heading.BONUS, Heading.BID_POINTS, Heading.SHOT, Heading.STAKE))
    account.fitting = [
        option
        for bid, won in _counts_open(entry, table.cards(round))
        for option in explanations(table, round, bid, won, unpaid=bool(bonus))
        if shot in {None, option.result.cannonball}
    ]
    made = entry.get(Heading.MADE)
    if made is not None and not account.narrow(lambda option: (option.result.bid == option.result.won) == made):
        account.findings.append(findings.wrong_mark(entry))
    if stake is not None and not account.narrow(lambda option: option.result.stake == abs(stake)):
        account.findings.append(findings.impossible_stake(entry, account.fitting))
    if bonus is not None and not account.narrow(lambda option: bonus in option.bonuses):
        account.findings.append(findings.impossible_bonus(entry, account.fitting, table))
        account.fitting = ()
        return
    if points is not None and not account.narrow(lambda o: points - o.score.bid_points in {0, o.score.stake_points}):
        account.findings.append(findings.wrong_bid_points(entry, account.fitting))
        account.slip_in_bid_points = points - account.fitting[0].score.bid_points
    shown = total.scores_shown(entry) or []
    shown += [score - account.slip_in_bid_points for score in shown if Heading.SCORE not in entry.cells]
    totals = {option.score.total for option in account.fitting}
    if (score := next((score for score in shown if score in totals), None)) is not None:
        account.narrow(lambda option: option.score.total == score)
    elif shown and not entry.cells.keys() >= _COUNTS.keys():
        account.findings.append(findings.impossible_score(entry, shown[0], account.fitting))
        account.fitting = ()
    elif Heading.SCORE in entry.cells:
        account.findings.append(findings.wrong_score(entry, account.fitting))
        account.fitting = account.fitting[:1]


def _counts_open(entry: Entry, cards: int) -> Iterable[tuple[int, int]]:
    """The bids and tricks that an entry may have. Whoever used Harry has won a trick with him."""
    bid, won, least = findings.bid_scored(entry), entry.get(Heading.WON), int(bool(entry.get(Heading.HARRY)))
    counts = product(range(cards + 1) if bid is None else [bid], range(least, cards + 1) if won is None else [won])
    return sorted(counts, key=lambda count: (count[0] != count[1], -count[1]))


def _read_shot(words: str, _player: str) -> bool:
    if words not in _CANNONBALL | _GRAPESHOT:
        raise mismatch(Text("cannonball or grapeshot", "대포알 또는 포도탄"), words)
    return words in _CANNONBALL


def _as_played(rules: Rules, rounds: Sequence[FilledRound], note: Callable[[Cell, Text], None]) -> Rules:
    """The sheet's own hand sizes hold if no schedule was chosen and most of them are not the usual ones."""
    sizes = {
        each.number: entry.get(Heading.CARDS)
        for each in rounds
        for entry in each.entries[::-1]
        if Heading.CARDS in entry.cells
    }
    table = RoundSetting(rules, min(max(len(rounds[0].entries), 2), rules.most_players))
    unusual = sum(cards != table.cards(round) for round, cards in sizes.items() if round > 0)
    if rules.schedule != TEN_ROUNDS or 2 * unusual < max(len(sizes), 3):
        return rules
    numbers = range(1, min(rounds[-1].number, MOST_ROUNDS) + 1)
    try:
        rules = replace(rules, schedule=tuple(sizes.get(round, table.cards(round)) for round in numbers))
    except SktError:
        return rules  # each impossible size is then reported at its cell
    note(rounds[0].anchor, _OWN_SCHEDULE)
    return rules


def _scores_so_far(
    rules: Rules, rounds: Sequence[FilledRound], kept: Collection[Heading | None]
) -> list[set[int]] | None:
    """Formulas take a blank for 0. A round is also unfinished if both some players and some tricks are missing."""
    filled, entries = rounds[-1], rounds[-1].entries
    players, before = ({entry.player for entry in each.entries} for each in (filled, rounds[0]))
    table = RoundSetting(rules, min(max(len(players | before), 2), rules.most_players))
    counts = [(entry.get(Heading.BID), entry.get(Heading.WON)) for entry in entries]
    cards, waiting = table.cards(max(filled.number, 1)), [entry for entry in entries if Heading.WON not in entry.cells]
    if Heading.WON not in kept or not all(0 <= (count or 0) <= cards for pair in counts for count in pair):
        return [{0}] * len(entries) if waiting else None
    if not waiting and not (
        players < before and sum(won for _, won in counts) < tricks_possible(*table, filled.number)[0]
    ):
        return None
    if len(waiting) < len(entries) and any(entry.get(Heading.SCORE) for entry in waiting):
        return None  # it was played and scored, and has a hole
    options = (explanations(table, max(filled.number, 1), bid or 0, won or 0, unpaid=False) for bid, won in counts)
    return [
        {0, *(option.score.total for option in each[: 1 if won is None else None])}
        for each, (_, won) in zip(options, counts, strict=True)
    ]


def _fault(rules: Rules, filled: FilledRound) -> tuple[Cell, Text] | None:
    """Everybody has a bid or nobody has, and so with tricks. Without both, there must be points."""
    entries, number = filled.entries, filled.number
    for entry, (measure, what) in product(entries, _COUNTS.items()):
        needed = not entry.cells.keys() & _POINTS or any(measure in other.cells for other in entries[:50])
        if needed and measure not in entry.cells:
            name = quoted(entry.player)
            return entry.anchor, Text(
                f"Round {number} has no {what.en} for {name}.", f"{number}라운드에 {name}의 {what.ko}가 없습니다."
            )
    try:
        refuse_impossible_players(len(entries), rules)
    except SktError as error:
        return filled.anchor, error.reason
    return None


def _caveats(audited: Sequence[Audited]) -> Iterator[tuple[Cell, Text]]:
    rounds = [round.filled for round in audited]
    for lacking, caveat in _LITTLE_PROVED.items():
        if some := [each for each in rounds if _COUNTS.keys() - each.entries[0].cells.keys() == set(lacking)]:
            listed = ", ".join(str(each.number) for each in some)
            which = (
                Text(f"Round {listed} has ", f"{listed}라운드에는 ")
                if len(some) == 1
                else Text(f"Rounds {listed} have ", f"{listed}라운드에는 ")
            )
            which = Text("This Skull King game has ", "이 스컬킹 게임에는 ") if some == rounds else which
            bare = all(entry.cells.keys() == {Heading.SCORE} for each in rounds for entry in each.entries)
            yield some[0].anchor, which + (caveat + IF_RUNNING if bare else caveat)
    if not any(
        entry.finals or entry.values.keys() & {Heading.BONUS, *_POINTS} for each in rounds for entry in each.entries
    ):
        yield rounds[0].anchor, NO_POINTS
    unpaid = [
        (entry, round.filled.number)
        for round in audited
        for entry, outcome in zip(round.filled.entries, round.outcomes, strict=False)
        if not round.findings and entry.get(Heading.BONUS) and not outcome.bonus
    ]
    if unpaid:
        names = as_text(", ".join(f"{quoted(entry.player)} ({number})" for entry, number in unpaid) + ".")
        because = Text("A missed bid forfeits the bonus, so these do not count: ", "예측이 빗나가서 받지 못한 보너스: ")
        yield unpaid[0][0].cell(Heading.BONUS), because + names


def hints_at_the_expansion(rounds: Sequence[FilledRound]) -> bool:
    """Its cards could excuse many a slip of 10 or 20, so it is suggested only on a sign: fives, a minus, nine seats."""
    entries = [entry for each in rounds for entry in each.entries]
    fives = any((entry.get(heading) or 0) % 10 == 5 for entry, heading in product(entries, (Heading.BONUS, *_POINTS)))
    minus = any((entry.get(Heading.BONUS) or 0) < 0 for entry in entries)
    return fives or minus or any(len(each.entries) == Rules(expansion=True).most_players for each in rounds)


def _is_over(rules: Rules, round: int, totals: tuple[int, ...]) -> bool:
    return round >= len(rules.schedule) and (totals.count(max(totals)) == 1 or rules.tie == "shared")


SCORING = Scoring(
    game=GAME,
    sides=None,
    labels={
        Heading.CARDS: Text("cards", "카드 수"),
        Heading.BID: Text("bid", "예측"),
        Heading.SHOT: Text("bid type", "예측 종류"),
        Heading.HARRY: Text("harry", "해리"),
        Heading.WON: Text("won", "승수"),
        Heading.MADE: Text("made", "성공 여부"),
        Heading.BID_POINTS: Text("bid points", "기본 점수"),
        Heading.BONUS: Text("bonus", "보너스"),
        Heading.STAKE: Text("stake", "판돈"),
        Heading.SCORE: Text("score", "점수"),
        Heading.TOTAL: Text("total", "총점"),
        Heading.START: Text("starting total", "시작 점수"),
        Heading.LEFT: Text("left game", "중도 퇴장"),
        Heading.ENDED: Text("ended early", "조기 종료"),
    },
    stand_ins={Heading.POINTS: (Heading.SCORE, Heading.BID_POINTS), Heading.CALL: (Heading.BID,)},
    blanks={Heading.BONUS: 0, Heading.STAKE: 0, Heading.SHOT: False},
    readers={Heading.SHOT: _read_shot, Heading.MADE: read_made, Heading.LEFT: read_tick, Heading.ENDED: read_tick},
    habits=(
        *HABITS,
        Convention(
            {Heading.SCORE: Heading.BID_POINTS},
            Text(
                "The scores leave the bonus out and the totals add it, so they are checked that way.",
                "보너스가 점수에는 빠지고 총점에 더해져 있으므로 그렇게 보고 검사합니다.",
            ),
            needs=(Heading.BONUS, Heading.TOTAL),
        ),
        Convention(
            {Heading.SCORE: Heading.BID_POINTS, Heading.TOTAL: Heading.SCORE},
            Text(
                "Each total is one round's score plus its bonus, and is checked as such.",
                "총점이 그 라운드의 점수와 보너스를 더한 값이므로 그렇게 보고 검사합니다.",
            ),
            needs=(Heading.BONUS,),
        ),
    ),
    as_played=_as_played,
    scores_so_far=_scores_so_far,
    fault=_fault,
    audit=_audit,
    caveats=_caveats,
    is_over=_is_over,
)
