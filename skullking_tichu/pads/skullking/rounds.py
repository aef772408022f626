"""A Skull King pad: each round's entries are set up as a position, which the specification scores."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from skullking_tichu.core.scorecard import Ending, ScoreCard, ScoreEntry, ScoreRound, Side
from skullking_tichu.core.text import Text
from skullking_tichu.disputes.model import CardFace
from skullking_tichu.pads.model import Entries, Problem, Round, ScoredGame
from skullking_tichu.pads.skullking.bonus_notes import ShownBonus, shown_bonus
from skullking_tichu.pads.skullking.captures import (
    Captures,
    cards_used,
    first_impossible,
    label_of,
    paying_tricks,
    with_alliances_placed,
)
from skullking_tichu.skullking import GAME, Card, Rules, State, start
from skullking_tichu.skullking.cards import CON, HARRY, LOCKER, LOOT, RASCAL, SEA_CREATURES
from skullking_tichu.skullking.dealing import tricks_possible
from skullking_tichu.skullking.notation.display import spoken
from skullking_tichu.skullking.possible_bonuses import BonusCard, Supply, supply_for
from skullking_tichu.skullking.refusals import bid_out_of_range
from skullking_tichu.skullking.scoring import score_round
from skullking_tichu.skullking.variants.expansion.tricks import EXTRA_POINTS, LOCKER_BONUS
from skullking_tichu.skullking.variants.powers import STAKES

BID_CHANGES = (-1, 0, 1)


@dataclass(frozen=True, slots=True)
class Capture:
    """A card to tap, and how many of it nobody has claimed. `face` is for a tap that stands for several cards."""

    field: str
    card: str
    face: CardFace | None
    caption: Text | None
    points: int
    left: int


@dataclass(frozen=True, kw_only=True)
class SkullKingRound(Round):
    """`dealer`, `opener` and the lists go by seat, which counts those who sit this round out."""

    cards: int
    dealer: int
    opener: int
    bid: int
    won: int
    bidding: Text | None
    unclaimed: Text | None
    bonuses: Sequence[ShownBonus | None]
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
    rounds: list[SkullKingRound] = []
    counted: list[ScoreRound] = []
    totals: Sequence[int] = [entries.start(seat) for seat in range(len(names))]
    ending = Ending.UNFINISHED
    while ending is Ending.UNFINISHED and len(rounds) == len(counted):
        number = len(rounds) + 1
        seated = entries.seated(number)
        if counted and entries.get(number, "end"):
            ending = Ending.ENDED_EARLY
            break
        before = start(rules, len(seated), round=number, totals=[totals[seat] for seat in seated])
        dealer = _dealer(entries, number, rounds[-1].dealer if rounds else None)
        round, after, lines = _score_round(before, entries, names, totals, dealer)
        rounds.append(round)
        totals = round.totals
        if round.counted:
            counted.append(_for_the_card(after, lines, [names[seat] for seat in seated]))
            ending = Ending.PLAYED_OUT if after.game_over else ending
    played = {entry.player for round in counted for entry in round.entries}
    arrived = seated if ending is Ending.UNFINISHED else []
    columns = [seat for seat, name in enumerate(names) if name in played or seat in arrived]
    sides = (
        Side.of([names[seat]], totals[seat], start=entries.start(seat), left=seat not in seated) for seat in columns
    )
    card = ScoreCard(game=GAME.name, rules=rules, sides=tuple(sides), rounds=tuple(counted), ending=ending)
    return ScoredGame(card, columns, rounds, len(rules.schedule))


def _dealer(entries: Entries, number: int, previous: int | None) -> int:
    """The one who was chosen, or else the next player to the left of the last dealer."""
    seated, earlier = entries.seated(number), entries.seated(number - 1)
    if (chosen := entries.get(number, "dealer")) is not None and chosen in seated:
        return chosen
    if previous is None:
        return seated[-1]
    ring = seated if previous in seated else earlier
    after = ring.index(previous) + 1
    return next((seat for seat in ring[after:] + ring[:after] if seat in seated), seated[-1])


def _score_round(
    before: State, entries: Entries, names: Sequence[str], totals: Sequence[int], dealer: int
) -> tuple[SkullKingRound, State, Sequence[_Line]]:
    """The specification knows only those who play, by their position at the table."""
    seated, supply = entries.seated(before.round), supply_for(before.rules, before.players)
    playing = [names[seat] for seat in seated]
    lines = [_read_line(entries, before, seated, seat, supply) for seat in seated]
    everyone = with_alliances_placed([line.captured for line in lines], _most_won(before, lines), playing, supply)
    lines = [replace(line, captured=captured) for line, captured in zip(lines, everyone, strict=True)]
    after = score_round(_played_out(before, lines, supply)).state
    problem = next(_problems(before, lines, playing, supply), None)
    closed, filled = bool(entries.get(before.round, "done")), all(line.filled for line in lines)
    counted = closed and filled and not problem

    scores: list[int | None] = [None] * len(names)
    bonuses: list[ShownBonus | None] = [None] * len(names)
    totals = list(totals)
    for position, (seat, line) in enumerate(zip(seated, lines, strict=True)):
        scores[seat] = after.scores[position].total if line.filled else None
        totals[seat] = (after if counted else before).totals[position]
        if line.captured or any(position in other.looters for other in everyone):
            bonuses[seat] = shown_bonus(after, position, playing, line.filled)

    left = supply.copies - cards_used(everyone, supply)
    bid = sum(line.bid or 0 for line in lines)
    round = SkullKingRound(
        closed=closed,
        counted=counted,
        problem=problem and Problem(problem.reason, None if problem.seat is None else seated[problem.seat]),
        tie_break=before.round > len(before.rules.schedule),
        scores=scores,
        totals=totals,
        cards=before.cards,
        dealer=dealer,
        opener=seated[(seated.index(dealer) + 1) % len(seated)],
        bid=bid,
        won=sum(after.won),
        bidding=_bidding(bid, before.cards) if all(line.bid is not None for line in lines) else None,
        unclaimed=_unclaimed(after) if filled and not problem else None,
        bonuses=bonuses,
        captures=list(_taps(supply, left, sum(captured.sunk for captured in everyone))),
        loots=left[LOOT] if supply.copies[LOOT] else None,
        stakes=_stakes(before),
        bid_changes=_bid_changes(before),
        shots=_has_shots(before),
    )
    return round, after, lines


def _taps(supply: Supply, left: Mapping[Card, int], sunk: int) -> Iterator[Capture]:
    for paying in supply.bonus_cards:
        card, captor = paying.card, paying.captor and spoken(paying.captor)
        face = CardFace(label_of(card), supply.copies[card], "any", str(card.number)) if card in EXTRA_POINTS else None
        caption = Text(f"by {captor.en}", f"{captor.ko}에게 잡힘") if captor else face.label if face else None
        yield Capture(_field(paying), card.name, face, caption, paying.points, left[card])
    if supply.sinkable:
        caption = Text("a creature", "괴물 한 장마다")
        yield Capture(LOCKER.name, LOCKER.name, None, caption, LOCKER_BONUS, supply.sinkable - sunk)


def _field(paying: BonusCard) -> str:
    """Con alone has two captors."""
    return f"{CON.name}-{paying.captor}" if paying.card == CON else paying.card.name


def _most_won(state: State, lines: Sequence[_Line]) -> list[int]:
    return [state.cards if line.won is None else line.won for line in lines]


def _stakes(state: State) -> tuple[int, ...]:
    """A round's only trick is its last, after which Rascal has no power."""
    return STAKES if state.rules.pirate_powers and state.cards > 1 else ()


def _bid_changes(state: State) -> tuple[int, ...]:
    return BID_CHANGES if state.rules.pirate_powers else ()


def _read_line(entries: Entries, state: State, seated: Sequence[int], seat: int, supply: Supply) -> _Line:
    def entered(field: str, allowed: Sequence[int]) -> int:
        value = entries.get(state.round, field, seat) or 0
        return value if value in allowed else 0

    def copies(field: str, card: Card) -> int:
        return entered(field, range(supply.copies[card] + 1))

    change, stake = entered("harry", _bid_changes(state)), entered("stake", _stakes(state))
    taken = {paying: count for paying in supply.bonus_cards if (count := copies(_field(paying), paying.card))}
    others = (other for other in seated if other != seat)
    looters = tuple(seated.index(other) for other in others for _ in range(copies(f"loot-{other}", LOOT)))
    powers = bool(change) + bool(stake)
    if supply.copies[CON]:
        powers = min(powers, 1)  # he can borrow both in one trick
    return _Line(
        bid=entries.get(state.round, "bid", seat),
        won=entries.get(state.round, "won", seat),
        change=change,
        stake=stake,
        cannonball=_has_shots(state) and bool(entries.get(state.round, "cannonball", seat)),
        captured=Captures(taken, looters, powers, entered(LOCKER.name, range(supply.sinkable + 1))),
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
    if problem := first_impossible([line.captured for line in lines], _most_won(state, lines), names, supply):
        yield problem


def _miscount(won: int, cards: int, supply: Supply) -> Text:
    reason = Text(
        f"The tricks won add up to {won}, but the round has {cards}.",
        f"딴 트릭을 더하면 {won}인데, 이번 라운드는 {cards}트릭입니다.",
    )
    if won > cards or supply.rules.expansion:
        return reason
    if any(supply.copies[creature] for creature in SEA_CREATURES):
        return reason + Text(" A sea creature destroys one at most.", " 바다 괴물은 한 장에 한 트릭만 없앱니다.")
    return reason + Text(
        " These rules have no card that destroys one.", " 지금 규칙에는 트릭을 없애는 카드가 없습니다."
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
    if state.rules.expansion:
        return Text(f"That leaves {tricks} destroyed.", f"남은 {count}트릭은 사라진 것으로 칩니다.")
    return Text(
        f"That leaves {tricks} destroyed by a sea creature.", f"남은 {count}트릭은 바다 괴물이 없앤 것으로 칩니다."
    )


def _for_the_card(state: State, lines: Sequence[_Line], names: Sequence[str]) -> ScoreRound:
    entries = (
        ScoreEntry(
            player=name,
            score=paid.total,
            total=total,
            bid=line.final_bid,
            won=line.won,
            bid_made=state.made_bid(position),
            bonus=paid.total - paid.bid_points,
            harry=line.change,
            stake=line.stake,
            cannonball=line.cannonball if _has_shots(state) else None,
        )
        for position, (name, line, paid, total) in enumerate(zip(names, lines, state.scores, state.totals, strict=True))
    )
    return ScoreRound(state.round, tuple(entries), state.cards)
