"""Skull King at the page's table. The specification decides everything; this module only arranges it."""

from collections.abc import Iterator, Sequence

from skullking_tichu.core.formatting import counted, true_minus
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.practice.positions import Position
from skullking_tichu.practice.scenes import (
    Attempt,
    HeldCard,
    Key,
    Laid,
    Lesson,
    PastTrick,
    ResultRow,
    RoundResult,
    Scene,
    SeatPlate,
    Turn,
    Way,
)
from skullking_tichu.skullking.actions import Action, AdjustBid, Bid, Discard, NameLeader, Play, Shot, Stake
from skullking_tichu.skullking.cards import BENDT, BY_NAME, Card, Cards, as_held, ways_to_play
from skullking_tichu.skullking.narration import explain_bonus, reasons_for
from skullking_tichu.skullking.notation.display import and_list, spoken
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.state import Phase, Trick
from skullking_tichu.skullking.tricks import resolve
from skullking_tichu.skullking.variants.powers import POWER_OF
from skullking_tichu.skullking.views import View

_SHOTS = {False: Text("Grapeshot", "포도탄"), True: Text("Cannonball", "대포알")}
_SEALED = (Phase.BIDDING, Phase.SHOTS)


def scene(position: Position) -> Scene:
    view: View = position.view
    finished = view.tricks[-1] if isinstance(position.action, Play) and not view.table else None
    rounds = len(view.rules.schedule)
    return Scene(
        title=Text(f"Round {view.round} of {rounds}", f"{view.round}/{rounds} 라운드")
        if view.round <= rounds
        else Text("Tie-break round", "연장 라운드"),
        subtitle=_bidding(view),
        seats=[_plate(position, view, seat) for seat in range(len(view.hand_sizes))],
        waiting=view.to_act,
        trick=_laid(finished.seats, finished.cards, view.rules)
        if finished
        else _laid(view.order, view.table, view.rules),
        taken=finished is not None,
        taker=finished.winner if finished else None,
        caption=[*_tell_trick(position, finished), *_tell_power(position)] if finished else list(_tell(position, view)),
        pause="trick" if finished else "none" if view.phase in _SEALED else "move",
        hand=_hand(position, view),
        turn=_turn(position, view) if view.seat in view.to_act else None,
        peeked=[card.name for card in view.seen],
        result=_result(position, view) if view.scores else None,
    )


def _bidding(view: View) -> Text:
    if view.phase is Phase.BIDDING:
        return Text(f"{counted(view.cards, 'card').en} each", f"{view.cards}장씩")
    bid = sum(bid or 0 for bid in view.bids)
    return Text(f"{bid} bid for {counted(view.cards, 'trick').en}", f"{view.cards}트릭에 예측 합계 {bid}")


def _plate(position: Position, view: View, seat: int) -> SeatPlate:
    name, won = position.names[seat], view.won[seat]
    if seat == view.ghost:
        return SeatPlate(name=name, figure=str(won), meaning=Text(f"won {won}", f"{won}승"), points=None)
    bid, stake = view.bids[seat], view.stakes[seat]
    tags = {
        Text("leads", "리드"): view.phase in _SEALED and seat == view.order[0],
        _SHOTS[True]: view.cannonballs[seat],
        Text(f"stake {stake}", f"판돈 {stake}"): stake,
    }
    return SeatPlate(
        name=name,
        figure="?" if bid is None else f"{won}/{bid}",
        meaning=Text("no bid shown", "예측 전")
        if bid is None
        else Text(f"won {won}, bid {bid}", f"예측 {bid}, {won}승"),
        tone="plain" if bid is None else "good" if won == bid else "bad" if won > bid or view.scores else "plain",
        points=view.totals[seat],
        tags=[tag for tag, shown in tags.items() if shown],
    )


def _laid(seats: Sequence[int], cards: Cards, rules: Rules) -> list[Laid]:
    winner = resolve(cards, rules).winner if cards else None
    return [
        Laid(seat, [as_held(card).name], None if card == as_held(card) else _role(card), place == winner)
        for place, (seat, card) in enumerate(zip(seats, cards, strict=False))
    ]


def _role(declared: Card) -> Text:
    return spoken(BY_NAME[declared.kind]) if declared.kind in BY_NAME else spoken(declared)


def _tell(position: Position, view: View) -> Iterator[Text]:
    """The last move, if the table could see it."""
    seat = position.mover
    match position.action:
        case _ if seat is None:
            pass
        case NameLeader(leader):
            yield position.does(seat, "use Rosie's power.", "로지의 능력을 씁니다.")
            yield position.does(leader, "lead next.", "리드합니다.")
        case Discard():
            yield position.does(seat, "swap cards with Bendt's power.", "벤트의 능력으로 카드를 바꿉니다.")
        case Stake(points):
            yield position.does(seat, f"stake {points} points.", f"{points}점을 겁니다.")
        case AdjustBid(change):
            bid = view.bids[seat]
            yield (
                position.does(seat, f"change the bid to {bid}.", f"예측을 {bid}승으로 바꿉니다.")
                if change
                else position.does(seat, "keep the bid.", "예측을 그대로 둡니다.")
            )
        case Bid() | Shot() if view.phase is Phase.PLAYING:
            yield position.does(view.order[0], "lead the first trick.", "첫 트릭을 리드합니다.")


def _tell_trick(position: Position, trick: Trick) -> Iterator[Text]:
    if trick.winner is None:
        yield Text("Nobody takes the trick.", "아무도 트릭을 따지 못합니다.")
    else:
        yield position.does(trick.winner, "take the trick.", "트릭을 땁니다.")
    yield from reasons_for(trick.cards, trick.outcome)
    ghost = position.state.ghost
    if trick.winner != ghost:
        yield from explain_bonus(trick.cards, trick.outcome, position.state.rules)
    for pair in trick.alliances:
        if ghost not in pair:
            yield position.does(pair[0], "form an alliance with the winner.", "승자와 동맹을 맺습니다.")


def _tell_power(position: Position) -> Iterator[Text]:
    return (clause.statement for clause in POWER_OF.values() if clause in position.clauses)


def _hand(position: Position, view: View) -> list[HeldCard]:
    playable = {as_held(action.card) for action in position.legal(view.seat) if isinstance(action, Play)}
    return [HeldCard(card.name, bool(playable) and card not in playable) for card in view.hand]


def _turn(position: Position, view: View) -> Turn:
    actions = position.legal(view.seat)
    match actions[0]:
        case Play():
            prompt = Text("Play a card", "카드를 내세요") if view.table else Text("Your lead", "리드할 차례입니다")
            return Turn(prompt=prompt, tap="plays")
        case Discard(cards):
            prompt = Text(f"Pick {len(cards)} to discard", f"버릴 카드 {len(cards)}장을 고르세요")
            return Turn(prompt=prompt, tap="picks", confirm=Text("Discard", "버리기"))
        case Bid():
            prompt = Text("How many tricks will you take?", "몇 트릭을 딸까요?")
        case Shot():
            prompt = Text("Play safe with grapeshot, or risk the cannonball?", "안전한 포도탄, 아니면 대포알?")
        case NameLeader():
            prompt = Text("Who leads the next trick?", "다음 트릭은 누가 리드할까요?")
        case Stake():
            prompt = Text("How much will you stake on your bid?", "예측에 몇 점을 걸까요?")
        case _:
            prompt = Text("Change your bid?", "예측을 바꿀까요?")
    return Turn(prompt=prompt, keys=[Key(_key_label(position, action), position.write(action)) for action in actions])


def _key_label(position: Position, action: Action) -> Text:
    match action:
        case Bid(number) | Stake(number):
            return as_text(str(number))
        case Shot(cannonball):
            return _SHOTS[cannonball]
        case NameLeader(seat):
            return position.names[seat]
        case AdjustBid(change):
            bid = position.state.bids[position.seat] + change
            return Text(f"Bid {bid}", f"{bid}승으로") if change else Text(f"Keep {bid}", f"{bid}승 그대로")
    return as_text(str(action))


def _result(position: Position, view: View) -> RoundResult:
    rows = [
        ResultRow(
            position.names[seat],
            [str(view.bids[seat]), str(view.won[seat]), _signed(score.total - score.bid_points)],
            score.total,
            view.totals[seat],
            seat == view.seat,
        )
        for seat, score in enumerate(view.scores)
    ]
    ending, winners = None, position.state.winners
    if len(winners) == 1:
        ending = position.does(winners[0], "win the game!", "이겼습니다!")
    elif winners:
        ending = Text("A shared win: ", "공동 우승: ") + and_list([position.names[seat] for seat in winners])
    return RoundResult(
        headings=[Text("Bid", "예측"), Text("Won", "승수"), Text("Bonus", "보너스")],
        rows=sorted(rows, key=lambda row: -row.total),
        ending=ending,
    )


def _signed(points: int) -> str:
    return true_minus(f"{points:+d}") if points else ""


def attempt(position: Position, names: Sequence[str]) -> Attempt:
    cards = [BY_NAME[name] for name in names]
    discarding = position.state.powers.pending == BENDT
    actions: list[Action] = [Discard(cards)] if discarding else [Play(way) for way in ways_to_play(cards[0])]
    refusals = [position.game.check(position.state, position.seat, action) for action in actions]
    if refusals[0] and all(refusals):
        return Attempt.refused(refusals[0])
    ways = [
        Way(position.write(action), [_role(action.card)] if isinstance(action, Play) else [])
        for action, refusal in zip(actions, refusals, strict=True)
        if not refusal
    ]
    return Attempt(ways=ways, prompts=[Text("Play it as what?", "무엇으로 낼까요?")])


def forced(position: Position) -> Action | None:
    """The user's move, if they have no choice."""
    actions = position.legal(position.seat)
    return actions[0] if len(actions) == 1 else None


def past_tricks(position: Position) -> list[PastTrick]:
    view: View = position.view
    return [
        PastTrick(_laid(trick.seats, trick.cards, view.rules), list(_tell_trick(position, trick)))
        for trick in view.tricks
    ]


def cards_of(action: Action) -> list[str]:
    match action:
        case Play(card):
            return [as_held(card).name]
        case Discard(cards):
            return [card.name for card in cards]
    return []


def open_hands(position: Position) -> list[list[str]]:
    return [[card.name for card in sorted(hand)] for hand in position.state.hands]


def lessons(rules: Rules) -> list[Lesson]:
    aim = Text(
        "Bid how many tricks you will take, then take exactly that many. One too many is as bad as one too few.",
        "몇 트릭을 딸지 예측하고, 정확히 그만큼 따세요. 더 따는 것도 덜 따는 것만큼 나쁩니다.",
    )
    follow = Text(
        "Follow the colour that was led if you can. The highest card of that colour wins, but black beats the others.",
        "리드된 색이 있으면 그 색을 내야 합니다. 그 색의 가장 큰 숫자가 이기지만, 검정색은 다른 색을 모두 이깁니다.",
    )
    characters = Text(
        "Special cards may always be played. An Escape loses, pirates beat numbers, and the Skull King beats pirates.",
        "특수 카드는 언제든 낼 수 있습니다. 백기는 지고, 해적은 모든 숫자를 이기며, 스컬킹은 해적을 이깁니다.",
    )
    mermaid = Text(
        "A Mermaid beats numbers and loses to pirates, but she captures the Skull King.",
        "인어는 숫자를 이기고 해적에게 지지만, 스컬킹을 잡습니다.",
    )
    found = [Lesson(aim), Lesson(follow, ["G5", "G12", "B2"]), Lesson(characters, ["escape", "pirate", "skull-king"])]
    return [*found, Lesson(mermaid, ["skull-king", "mermaid"])] if rules.mermaids else found
