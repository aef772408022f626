"""A Skull King pad: each round's entries are set up as a position, which the specification scores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from skullking_tichu.core.standings import GameResult
from skullking_tichu.core.text import Text
from skullking_tichu.pads.model import Entries, Problem, Round, Row, ScoredGame
from skullking_tichu.pads.skullking.captures import (
    Captures,
    cards_used,
    first_impossible,
    paying_tricks,
)
from skullking_tichu.skullking import GAME, Card, Rules, State, start
from skullking_tichu.skullking.bonuses import ALLIANCE_BONUS
from skullking_tichu.skullking.cards import HARRY, LOOT, RASCAL, SEA_CREATURES
from skullking_tichu.skullking.dealing import tricks_possible
from skullking_tichu.skullking.notation.display import spoken
from skullking_tichu.skullking.possible_bonuses import Supply, supply_for
from skullking_tichu.skullking.refusals import bid_out_of_range
from skullking_tichu.skullking.scoring import score_round
from skullking_tichu.skullking.variants.powers import STAKES

BID_CHANGES = (-1, 0, 1)


@dataclass(frozen=True, slots=True)
class Capture:
    """A card to tap, and how many of it nobody has claimed."""

    card: str
    captor: Text | None
    points: int
    left: int


@dataclass(frozen=True, kw_only=True)
class SkullKingRound(Round):
    cards: int
    dealer: int
    opener: int
    bid: int
    won: int
    bidding: Text | None
    unclaimed: Text | None
    bonuses: Sequence[int | None]
    """As captured, before the bid is judged; None where nothing was tapped."""
    captures: Sequence[Capture]
    loots: int | None
    stakes: Sequence[int]
    bid_changes: Sequence[int]
    shots: bool


@dataclass(frozen=True, slots=True)
class _Line:
    """One player's entries for a round. Those that the rules in force have no place for are left out."""

    bid: int | None
    won: int | None
    change: int
    stake: int
    cannonball: bool
    captured: Captures

    @property
    def final_bid(self) -> int:
        return (self.bid or 0) + self.change

    @property
    def filled(self) -> bool:
        return self.bid is not None and self.won is not None


def score(names: Sequence[str], rules: Rules, entries: Entries) -> ScoredGame:
    players, supply = len(names), supply_for(rules, len(names))
    rounds: list[SkullKingRound] = []
    rows: list[Row] = []
    made, winners, shift = [0] * players, tuple[int, ...](), 0
    while not winners and (not rounds or rounds[-1].counted):
        before = start(rules, players, round=len(rounds) + 1, totals=rounds[-1].totals if rounds else None)
        if (dealer := entries.get(before.round, "dealer")) is not None:
            shift = dealer + 1 - before.opener
        lines = [_read_line(entries, before, seat, supply) for seat in range(players)]
        after = score_round(_played_out(before, lines, supply)).state
        problem = next(_problems(before, lines, names, supply), None)
        counted = bool(entries.get(before.round, "done")) and not problem and all(line.filled for line in lines)
        rounds.append(
            _shown(after if counted else replace(after, totals=before.totals), lines, shift, problem, counted)
        )
        if counted:
            rows += _rows(after, lines, names)
            made = [count + after.made_bid(seat) for seat, count in enumerate(made)]
            winners = after.winners
    played = sum(round.counted for round in rounds)
    result = GameResult(
        game=GAME.name,
        players=tuple(names),
        totals=tuple(rounds[-1].totals),
        winners=winners,
        made=tuple(made),
        tried=(played,) * players,
        rounds=played,
    )
    return ScoredGame(names, rounds, winners, len(rules.schedule), result, rows)


def _stakes(state: State) -> tuple[int, ...]:
    """A round's only trick is its last, after which Rascal has no power."""
    return STAKES if state.rules.pirate_powers and state.cards > 1 else ()


def _bid_changes(state: State) -> tuple[int, ...]:
    return BID_CHANGES if state.rules.pirate_powers else ()


def _read_line(entries: Entries, state: State, seat: int, supply: Supply) -> _Line:
    def entered(field: str, allowed: Sequence[int]) -> int:
        value = entries.get(state.round, field, seat) or 0
        return value if value in allowed else 0

    def copies(field: str, card: Card) -> int:
        return entered(field, range(supply.copies[card] + 1))

    change, stake = entered("harry", _bid_changes(state)), entered("stake", _stakes(state))
    taken = {paying: count for paying in supply.bonus_cards if (count := copies(paying.card.name, paying.card))}
    others = (other for other in range(state.players) if other != seat)
    looters = tuple(other for other in others for _ in range(copies(f"loot-{other}", LOOT)))
    return _Line(
        bid=entries.get(state.round, "bid", seat),
        won=entries.get(state.round, "won", seat),
        change=change,
        stake=stake,
        cannonball=_has_shots(state) and bool(entries.get(state.round, "cannonball", seat)),
        captured=Captures(taken, looters, bool(change) + bool(stake)),
    )


def _has_shots(state: State) -> bool:
    return state.rules.scoring == "cannonball"


def _played_out(state: State, lines: Sequence[_Line], supply: Supply) -> State:
    return replace(
        state,
        bids=tuple(line.final_bid for line in lines),
        won=tuple(line.won or 0 for line in lines),
        tricks=tuple(trick for seat, line in enumerate(lines) for trick in paying_tricks(seat, line.captured, supply)),
        cannonballs=tuple(line.cannonball for line in lines),
        powers=replace(state.powers, stakes=tuple(line.stake for line in lines)),
    )


def _problems(state: State, lines: Sequence[_Line], names: Sequence[str], supply: Supply) -> Iterator[Problem]:
    for seat, line in enumerate(lines):
        for bid in () if line.bid is None else (line.bid, line.final_bid):
            if not 0 <= bid <= state.cards:
                yield Problem(bid_out_of_range(bid, state.cards).reason, seat)
        if line.won is not None and line.won < 0:
            yield Problem(Text("Tricks won cannot be below 0.", "딴 트릭은 0보다 적을 수 없습니다."), seat)
    won, possible = sum(line.won or 0 for line in lines), tricks_possible(state.rules, state.players, state.round)
    if won > possible[-1] or (won < possible[0] and all(line.won is not None for line in lines)):
        yield Problem(_miscount(won, state.cards, supply))
    for pirate, used in ((RASCAL, [line.stake for line in lines]), (HARRY, [line.change for line in lines])):
        if len(users := [seat for seat, value in enumerate(used) if value]) > 1:
            name = spoken(pirate)
            reason = Text(f"Only one player can have used {name.en}.", f"{name.ko}의 능력은 한 명만 쓸 수 있습니다.")
            yield Problem(reason, users[-1])
    most_won = [state.cards if line.won is None else line.won for line in lines]
    if problem := first_impossible([line.captured for line in lines], most_won, names, supply):
        yield problem


def _miscount(won: int, cards: int, supply: Supply) -> Text:
    reason = Text(
        f"The tricks won add up to {won}, but the round has {cards}.",
        f"딴 트릭을 더하면 {won}인데, 이번 라운드는 {cards}트릭입니다.",
    )
    if won > cards:
        return reason
    if any(supply.copies[creature] for creature in SEA_CREATURES):
        return reason + Text(" A sea creature destroys one at most.", " 바다 괴물은 한 장에 한 트릭만 없앱니다.")
    return reason + Text(
        " These rules have no card that destroys one.", " 지금 규칙에는 트릭을 없애는 카드가 없습니다."
    )


def _shown(state: State, lines: Sequence[_Line], shift: int, problem: Problem | None, counted: bool) -> SkullKingRound:
    supply = supply_for(state.rules, state.players)
    left = supply.copies - cards_used([line.captured for line in lines], supply)
    bid = sum(line.bid or 0 for line in lines)
    return SkullKingRound(
        counted=counted,
        problem=problem,
        scores=[score.total if line.filled else None for score, line in zip(state.scores, lines, strict=True)],
        totals=state.totals,
        cards=state.cards,
        dealer=(state.opener + shift - 1) % state.players,
        opener=(state.opener + shift) % state.players,
        bid=bid,
        won=sum(state.won),
        bidding=_bidding(bid, state.cards) if all(line.bid is not None for line in lines) else None,
        unclaimed=_unclaimed(state) if all(line.filled for line in lines) and not problem else None,
        bonuses=[_bonus(state, seat, line) for seat, line in enumerate(lines)],
        captures=[
            Capture(paying.card.name, paying.captor and spoken(paying.captor), paying.points, left[paying.card])
            for paying in supply.bonus_cards
        ],
        loots=left[LOOT] if supply.copies[LOOT] else None,
        stakes=_stakes(state),
        bid_changes=_bid_changes(state),
        shots=_has_shots(state),
    )


def _bidding(bid: int, cards: int) -> Text:
    if bid == cards:
        return Text("The bids match the tricks", "예측 합계가 트릭 수와 같습니다")
    if bid > cards:
        return Text(f"Overbid by {bid - cards}", f"예측 합계가 트릭보다 {bid - cards} 많습니다")
    return Text(f"Underbid by {cards - bid}", f"예측 합계가 트릭보다 {cards - bid} 적습니다")


def _unclaimed(state: State) -> Text | None:
    """Tricks that no player won are possible, but may as well be a slip of the thumb."""
    if not (count := state.cards - sum(state.won)):
        return None
    tricks = "1 trick" if count == 1 else f"{count} tricks"
    if state.ghost is not None:
        return Text(
            f"That leaves {tricks} to Graybeard, or destroyed.",
            f"남은 {count}트릭은 그레이비어드가 땄거나 사라진 것으로 칩니다.",
        )
    return Text(
        f"That leaves {tricks} destroyed by a sea creature.", f"남은 {count}트릭은 바다 괴물이 없앤 것으로 칩니다."
    )


def _bonus(state: State, seat: int, line: _Line) -> int | None:
    alliances = sum(seat in pair for trick in state.tricks for pair in trick.alliances)
    captured = sum(trick.outcome.bonus for trick in state.tricks if trick.winner == seat)
    return captured + ALLIANCE_BONUS * alliances + line.stake or None


def _rows(state: State, lines: Sequence[_Line], names: Sequence[str]) -> Iterator[Row]:
    for name, line, paid, total in zip(names, lines, state.scores, state.totals, strict=True):
        yield {
            "round": state.round,
            "player": name,
            "cards": state.cards,
            "bid": line.bid,
            "bid type": ("cannonball" if line.cannonball else "grapeshot") if _has_shots(state) else None,
            "harry": line.change or None,
            "won": line.won,
            "bonus": paid.fourteen_points + paid.capture_points + paid.alliance_points,
            "stake": line.stake or None,
            "score": paid.total,
            "total": total,
        }
