"""A position, and what happens in it, in sentences."""

from collections.abc import Iterator, Sequence

from skullking_tichu.core.game import Step
from skullking_tichu.core.text import Text, as_text, headline, join, ordinal, with_particle
from skullking_tichu.tichu.actions import Action, Collect, Exchange, Give, Grand, NoGrand, Pass, Play, Tichu
from skullking_tichu.tichu.cards import points, rank_name
from skullking_tichu.tichu.notation.display import capital, cards_text, ko, named, seats_text, shown
from skullking_tichu.tichu.scoring import STAKES
from skullking_tichu.tichu.state import Call, Phase, Score, State

_CALL_NAMES = {Call.TICHU: Text("Tichu", "스몰티츄"), Call.GRAND: Text("Grand Tichu", "라지티츄")}


def describe(state: State) -> tuple[Text, ...]:
    """The position in a few lines, hidden cards included."""
    title = state.variant.title
    lines = [Text(f"Round {state.round} of {title.en}.", f"{title.ko} {state.round}번째 판.")]
    if _has_points(state):
        lines[0] += Text(" ", " ") + _totals(state)
    if any(state.hands):
        lines += [_seat_line(state, seat) for seat in state.seating]
    if state.top:
        cards, what, seat = shown(state.top), named(state.top), state.trick[-1].seat
        lines.append(
            Text(
                f"On the table: {cards.en} ({what.en}) from seat {seat}.",
                f"바닥: {seat}번이 낸 {cards.ko} ({what.ko}).",
            )
        )
    if state.wish:
        lines.append(Text(f"Open wish: {rank_name(state.wish)}.", f"남은 요청: {rank_name(state.wish)}."))
    return (*lines, _awaited(state))


def _has_points(state: State) -> bool:
    return len(set(state.teams)) == 2


def _seat_line(state: State, seat: int) -> Text:
    parts = [cards_text(state.hands[seat])]
    if seat in state.out:
        place = state.out.index(seat)
        parts = [Text(f"out {ordinal(place).en}", f"{place + 1}등으로 나감")]
    if call := _CALL_NAMES.get(state.calls[seat]):
        parts.append(Text(f"called {call.en}", f"{call.ko} 선언"))
    if state.taken[seat] and _has_points(state):
        taken = points(state.taken[seat])
        parts.append(Text(f"{taken} points taken", f"가져온 점수 {taken}점"))
    return Text(f"Seat {seat}: ", f"{seat}번: ") + join(parts, "; ")


def _awaited(state: State) -> Text:
    seats = seats_text(state.waiting)
    if state.phase is Phase.DEAL:
        return (
            Text("The game is over.", "게임이 끝났습니다.")
            if state.winners
            else Text("A deal is due.", "카드를 나눌 차례입니다.")
        )
    if state.phase is Phase.GRAND:
        return Text(f"Yet to decide on Grand Tichu: {seats.en}.", f"라지티츄 여부를 정할 사람: {seats.ko}.")
    if state.phase is Phase.EXCHANGE:
        return Text(f"Yet to exchange: {seats.en}.", f"교환할 사람: {seats.ko}.")
    if state.all_passed:
        return Text(f"{capital(seats)} is to clear the trick.", f"{seats.ko}이 트릭을 정리할 차례입니다.")
    if state.trick:
        return Text(f"{capital(seats)} is to play.", f"{seats.ko} 차례입니다.")
    return Text(f"{capital(seats)} leads.", f"{seats.ko}이 시작합니다.")


def tell(state: State, seat: int, action: Action, step: Step[State]) -> tuple[Text, ...]:
    """What happened when a seat acted in the given state: the action first, then what it settled."""
    after = step.state
    deed = Text(f"Seat {seat} ", f"{seat}번이 ") + _deed(state, seat, action, after)
    return headline(deed) if _is_notable(action) else deed, *_settled(state, seat, after)


def _is_notable(action: Action) -> bool:
    if isinstance(action, Play):
        return action.combination is not None and action.combination.is_bomb
    return isinstance(action, Tichu | Grand | Give)


def _deed(state: State, seat: int, action: Action, after: State) -> Text:
    worth = points(state.trick_cards)
    trick = Text(f"the trick ({worth} points)", f"트릭({worth}점)") if _has_points(state) else Text("the trick", "트릭")
    match action:
        case Play():
            return _played(state, seat, action, after)
        case Pass():
            return Text("passes.", "패스합니다.")
        case Collect():
            return Text(f"collects {trick.en}.", f"{trick.ko}을 가져갑니다.")
        case Give():
            return Text(
                f"gives the Dragon's trick ({worth} points) to seat {action.seat}.",
                f"용으로 딴 트릭({worth}점)을 {action.seat}번에게 줍니다.",
            )
        case Tichu() | Grand():
            call = _CALL_NAMES[after.calls[seat]]
            return Text(f"calls {call.en}.", f"{call.ko}를 선언합니다.")
        case NoGrand():
            return Text("does not call Grand Tichu.", "라지티츄를 선언하지 않습니다.")
        case Exchange():
            pairs = zip(state.variant.receivers(state, seat), action.cards, strict=True)
            gifts = join(Text(f"{card} to seat {to}", f"{to}번에게 {cards_text([card]).ko}") for to, card in pairs)
            return Text(f"gives {gifts.en}.", f"{ko(gifts, '을/를')} 줍니다.")


def _played(state: State, seat: int, action: Play, after: State) -> Text:
    combination = after.history[-1].combination
    assert combination is not None
    cards, what = shown(combination), named(combination)
    if not state.trick:
        with_cards = "참새로" if cards.ko == "새" else ko(cards, "으로/로")  # 새로 would read as "anew"
        deed = Text(f"leads {cards.en}", f"{with_cards} 시작합니다")
    elif state.turn != seat or state.all_passed:
        deed = Text(f"bombs out of turn with {cards.en}", f"차례 밖에서 {ko(cards, '을/를')} 냅니다")
    else:
        deed = Text(f"plays {cards.en}", f"{ko(cards, '을/를')} 냅니다")
    if combination.length > 1 or combination.rank % 1:
        deed += Text(f": {what.en}", f": {what.ko}")
    if action.wish:
        rank = rank_name(action.wish)
        deed += Text(f", and wishes for {rank}", f". {with_particle(rank, '을/를')} 요청합니다")
    return deed + Text(".", ".")


def _settled(before: State, seat: int, after: State) -> Iterator[Text]:
    if before.wish and not after.wish:
        yield Text(f"The wish for {rank_name(before.wish)} is met.", f"{rank_name(before.wish)} 요청이 풀렸습니다.")
    if len(after.out) > len(before.out):
        place = ordinal(len(before.out))
        yield headline(Text(f"Seat {seat} is out, {place.en}.", f"{seat}번이 {len(after.out)}등으로 나갑니다."))
    if after.result:
        yield from map(headline, _round_over(after, after.result))
    elif after.phase is Phase.PLAY and not after.trick and (before.trick or after.hands != before.hands):
        yield _awaited(after)


def _round_over(state: State, result: Score) -> Iterator[Text]:
    if not _has_points(state):
        ranks = seats_text(state.out + state.holders)
        yield Text(f"The round is over. From the highest rank down: {ranks.en}.", f"판이 끝났습니다. 서열: {ranks.ko}.")
    else:
        yield from _scored(state, result)
    if state.winners:
        by_team = len(state.totals) == 2
        seats = seats_text(
            seat for seat, team in enumerate(state.teams) if (team if by_team else seat) in state.winners
        )
        if len(state.winners) == len(state.totals):
            yield Text("The game ends in a draw.", "게임이 무승부로 끝났습니다.")
        else:
            yield Text(f"The game is over, won by {seats.en}.", f"게임이 끝났습니다. 승자: {seats.ko}.")


def _scored(state: State, result: Score) -> Iterator[Text]:
    cards = _by_team(state, result.card_scores)
    if result.double_victory:
        yield Text(
            f"One team is out before any opponent: {cards.en}.", f"한 팀이 상대보다 먼저 모두 나갔습니다: {cards.ko}."
        )
    else:
        yield Text(f"The round is over. Card points: {cards.en}.", f"판이 끝났습니다. 카드 점수: {cards.ko}.")
    yield from tell_calls(state.calls, state.out[0])
    scores = _by_team(state, result.team_scores)
    yield Text(f"Score: {scores.en}. ", f"이번 판 점수: {scores.ko}. ") + _totals(state)


def tell_calls(calls: tuple[Call, ...], first: int, names: Sequence[str] = ()) -> Iterator[Text]:
    for seat, call in enumerate(calls):
        if name := _CALL_NAMES.get(call):
            outcome = Text("is made: +", "성공: +") if seat == first else Text("is lost: -", "실패: -")
            who = as_text(names[seat]) if names else Text(f"Seat {seat}", f"{seat}번")
            yield Text(
                f"{who.en}'s {name.en} {outcome.en}{STAKES[call]}.",
                f"{who.ko}의 {name.ko} {outcome.ko}{STAKES[call]}점.",
            )


def _by_team(state: State, scores: tuple[int, ...]) -> Text:
    teams = ["+".join(str(seat) for seat, its in enumerate(state.teams) if its == team) for team in (0, 1)]
    return join(
        Text(f"{score} for seats {team}", f"{team}번 팀 {score}점") for team, score in zip(teams, scores, strict=True)
    )


def _totals(state: State) -> Text:
    totals = ", ".join(map(str, state.totals))
    return Text(f"Totals: {totals}.", f"누적 점수: {totals}.")
