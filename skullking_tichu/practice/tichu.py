"""Tichu at the page's table. The specification decides everything; this module only arranges it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from skullking_tichu.core.formatting import counted, true_minus
from skullking_tichu.core.text import Text, as_text, ordinal, with_particle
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
from skullking_tichu.tichu.actions import Action, Collect, Exchange, Give, Grand, NoGrand, Pass, Play, Tichu, play_of
from skullking_tichu.tichu.cards import DOG, MAHJONG, PHOENIX, in_order, points, rank_name
from skullking_tichu.tichu.clauses import playing
from skullking_tichu.tichu.combinations import readings
from skullking_tichu.tichu.narration import tell_calls
from skullking_tichu.tichu.notation.display import capital, named, spelled
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.state import Call, Event, Phase, Score
from skullking_tichu.tichu.views import View

_CALLS = {Call.TICHU: Text("Tichu", "스몰티츄"), Call.GRAND: Text("Grand Tichu", "라지티츄")}
_PASS = Text("Pass", "패스")
_ONLY_BOMBS = Text("Out of turn, only a bomb can be played.", "차례가 아닐 때는 폭탄만 낼 수 있습니다.")


def scene(position: Position) -> Scene:
    view: View = position.view
    actions, (plays, taker) = position.legal(view.seat), _trick(position, view)
    ours, theirs = (true_minus(str(view.totals[team])) for team in _teams(view))
    bombs = [action.cards for action in actions if _is_bomb(action)]
    return Scene(
        title=Text(f"Round {view.round}", f"{view.round}번째 판"),
        subtitle=Text(
            f"We {ours} · They {theirs} · Goal {view.rules.target}",
            f"우리 {ours} · 상대 {theirs} · 목표 {view.rules.target}",
        ),
        seats=[_plate(position, view, seat) for seat in range(view.players)],
        waiting=view.waiting,
        trick=_laid(plays),
        taken=taker is not None,
        taker=taker,
        middle=Text(f"Wish: {rank_name(view.wish)}", f"요청: {rank_name(view.wish)}") if view.wish else None,
        caption=list(_tell(position, view)),
        pause="none" if _is_unseen(position, view) else "trick" if _is_notable(position, view) else "move",
        hand=_hand(position, view),
        turn=_turn(position, view) if view.seat in view.waiting else None,
        call=Key(Text("Tichu!", "티츄!"), position.write(Tichu()))
        if Tichu() in actions and view.phase is not Phase.GRAND
        else None,
        bombs=bombs,
        last_chance=position.state.all_passed and view.teams[view.waiting[0]] != view.teams[view.seat],
        result=_result(position, view, view.result) if view.result else None,
    )


def _teams(view: View) -> tuple[int, int]:
    """The user's, and the other."""
    return view.teams[view.seat], 1 - view.teams[view.seat]


def _is_bomb(action: Action | None) -> bool:
    return isinstance(action, Play) and action.combination is not None and action.combination.is_bomb


def _is_unseen(position: Position, view: View) -> bool:
    return view.phase in (Phase.GRAND, Phase.EXCHANGE) and not isinstance(position.action, Tichu | Grand)


def _is_notable(position: Position, view: View) -> bool:
    return (
        bool(view.result) or isinstance(position.action, Tichu | Grand | Give | Exchange) or _is_bomb(position.action)
    )


def _trick(position: Position, view: View) -> tuple[Sequence[Event], int | None]:
    """The plays to show, and the seat that they are on their way to, if the last move cleared the table."""
    before = position.before.state.trick if position.before else ()
    match position.action:
        case Collect():
            return before, position.mover
        case Give(receiver):
            return before, receiver
        case Play() if not view.trick:  # the Dog, or the play that ended the round
            return (*before, view.history[-1]), position.mover if view.turn is None else view.turn
    return view.trick, None


def _laid(plays: Sequence[Event]) -> list[Laid]:
    return [
        Laid(
            play.seat,
            [word.partition("=")[0] for word in spelled(play.combination.cards, play.combination.phoenix)],
            Text(capital(named(play.combination)), named(play.combination).ko),
            play is plays[-1],
        )
        for play in plays
        if play.combination
    ]


def _plate(position: Position, view: View, seat: int) -> SeatPlate:
    held = view.hand_sizes[seat]
    tags = [_CALLS[view.calls[seat]]] if view.calls[seat] in _CALLS else []
    if seat in view.out:
        place = view.out.index(seat)
        tags.append(Text(f"out {ordinal(place).en}", f"{place + 1}등"))
    since_play = takewhile(lambda event: not isinstance(event.action, Play), reversed(view.history))
    passed = bool(view.trick) and Event(seat, Pass()) in since_play
    return SeatPlate(
        name=position.names[seat],
        figure=str(held),
        meaning=counted(held, "card", "장"),
        points=points(view.taken[seat]),
        tags=tags,
        says=_PASS if passed else None,
        partner=seat != view.seat and view.teams[seat] == view.teams[view.seat],
    )


def _tell(position: Position, view: View) -> Iterator[Text]:
    """The last move that said something. A pass shows on the seat's plate, and leaves the words as they were."""
    while isinstance(position.action, Pass) and position.before:
        position = position.before
    seat, action = position.mover, position.action
    if seat is None or position.before is None:
        return
    before, state = position.before.state, position.state
    match action:
        case Tichu() | Grand():
            call = _CALLS[state.calls[seat]]
            yield position.does(seat, f"call {call.en}!", f"{call.ko}를 선언합니다!")
        case Exchange() if view.phase is Phase.PLAY:
            yield position.does(state.turn, "hold the Mah Jong, and so the lead.", "새를 들고 있어 먼저 시작합니다.")
        case Collect() | Give():
            yield _tell_taking(position, Event(seat, action), points(before.trick_cards))
            if before.phase is Phase.PLAY:
                yield Text("Everyone else passed.", "나머지가 모두 패스했습니다.")
        case Play(cards) if cards == (DOG,) and state.turn is not None:
            yield position.does(seat, "play the Dog.", "개를 냅니다.")
            yield position.does(state.turn, "get the lead.", "시작합니다.")
        case Play():
            what = named(state.history[-1].combination)
            yield position.does(seat, f"play {what.en}.", f"{with_particle(what.ko, '을/를')} 냅니다.")
    if state.wish and not before.wish:
        rank = rank_name(state.wish)
        yield Text(
            f"The wish: whoever can play {rank} must.",
            f"요청: {with_particle(rank, '을/를')} 낼 수 있으면 내야 합니다.",
        )
    if len(state.out) > len(before.out):
        place = len(before.out)
        yield position.does(seat, f"get out {ordinal(place).en}.", f"{place + 1}등으로 나갑니다.")


def _tell_taking(position: Position, event: Event, worth: int) -> Text:
    shown = true_minus(str(worth))
    if isinstance(event.action, Give):
        return position.does(
            event.action.seat, f"get the Dragon's trick: {shown} points.", f"용으로 딴 트릭({shown}점)을 받습니다."
        )
    return position.does(event.seat, f"take the trick: {shown} points.", f"트릭({shown}점)을 가져갑니다.")


def _hand(position: Position, view: View) -> list[HeldCard]:
    """Cards that came in the exchange show their giver until the user's first play."""
    givers = {} if view.played[view.seat] else {card: position.names[giver] for giver, card in view.received}
    usable = {card for action in position.legal(view.seat) if isinstance(action, Play) for card in action.cards}
    choosing = view.turn == view.seat and bool(usable) and not position.state.all_passed
    return [HeldCard(card, choosing and card not in usable, givers.get(card)) for card in view.hand]


def _turn(position: Position, view: View) -> Turn:
    actions = position.legal(view.seat)

    def keys(labels: dict[Action, Text]) -> list[Key]:
        return [Key(label, position.write(action)) for action, label in labels.items() if action in actions]

    if view.phase is Phase.GRAND:
        return Turn(
            prompt=Text("Call Grand Tichu on these eight?", "이 8장으로 라지티츄를 선언할까요?"),
            keys=keys({Grand(): _CALLS[Call.GRAND], NoGrand(): Text("No, deal the rest", "아니요, 나머지 받기")}),
        )
    if view.phase is Phase.EXCHANGE:
        return Turn(
            prompt=Text("Give each player a card", "한 사람에게 한 장씩 주세요"),
            tap="gives",
            confirm=Text("Give", "주기"),
            receivers=position.state.variant.receivers(position.state, view.seat),
        )
    if gifts := [action for action in actions if isinstance(action, Give)]:
        prompt = Text("Who gets the Dragon's trick?", "용으로 딴 트릭을 누구에게 줄까요?")
        giving = Turn(prompt=prompt, keys=keys({gift: position.names[gift.seat] for gift in gifts}))
        return replace(giving, tap="picks", confirm=Text("Bomb", "폭탄")) if any(map(_is_bomb, actions)) else giving
    top = view.top and named(view.top)
    return Turn(
        prompt=Text(f"Beat {top.en}", f"{top.ko}보다 높게") if top else Text("Your lead", "시작할 차례입니다"),
        tap="picks",
        confirm=Text("Play", "내기"),
        keys=keys({Pass(): _PASS, Collect(): Text("Take the trick", "트릭 가져가기")}),
    )


def _result(position: Position, view: View, score: Score) -> RoundResult:
    rows = []
    for team, name in zip(_teams(view), (Text("We", "우리"), Text("They", "상대")), strict=True):
        cards, total = score.card_scores[team], score.team_scores[team]
        cells = [true_minus(str(cards)), true_minus(f"{total - cards:+d}") if total != cards else ""]
        rows.append(ResultRow(name, cells, total, view.totals[team], team == view.teams[view.seat]))
    lines = [position.does(view.out[0], "get out first.", "1등으로 나갔습니다.")]
    if score.double_victory:
        lines.append(
            Text("A double victory: one team is out before any opponent.", "원투: 한 팀이 먼저 모두 나갔습니다.")
        )
    english = tell_calls(view.calls, view.out[0], [name.en for name in position.names])
    korean = tell_calls(view.calls, view.out[0], [name.ko for name in position.names])
    lines += (Text(en.en.replace("You's", "Your"), ko.ko) for en, ko in zip(english, korean, strict=True))
    ending, winners = None, position.state.winners
    if len(winners) > 1:
        ending = Text("The game is a draw.", "무승부입니다.")
    elif winners:
        won = winners[0] == view.teams[view.seat]
        ending = (
            Text("We win the game!", "우리가 이겼습니다!") if won else Text("They win the game.", "상대가 이겼습니다.")
        )
    return RoundResult(headings=[Text("Cards", "카드"), Text("Calls", "선언")], rows=rows, lines=lines, ending=ending)


def attempt(position: Position, names: Sequence[str]) -> Attempt:
    state, cards = position.state, in_order(names)
    if state.phase is Phase.EXCHANGE:
        action: Action = Exchange(tuple(names))
    elif plays := [play for play in position.legal(position.seat) if isinstance(play, Play) and play.cards == cards]:
        return _ways_to_play(position, plays)
    else:
        action = next(map(play_of, reversed(readings(cards, state.rules))), Play(cards))
    refusal = position.game.check(state, position.seat, action)
    if refusal and refusal.clause in (playing.TURN, playing.COLLECT):  # its own words name seats by number
        refusal = replace(refusal, reason=_ONLY_BOMBS)
    return Attempt.refused(refusal) if refusal else Attempt(ways=[Way(position.write(action))])


def _ways_to_play(position: Position, plays: Sequence[Play]) -> Attempt:
    def reading(play: Play) -> Text:
        what = named(position.after(position.write(play)).state.history[-1].combination)
        return Text(capital(what), what.ko)

    def wish(play: Play) -> Text:
        return as_text(rank_name(play.wish)) if play.wish else Text("No wish", "요청 없음")

    ways = [Way(position.write(play), [reading(play), wish(play)]) for play in plays]
    names = {way.answers[0] for way in ways}
    return Attempt(
        ways=ways,
        prompts=[
            Text("Play them as what?", "무엇으로 낼까요?"),
            Text("Which rank do you wish for?", "어떤 숫자를 요청할까요?"),
        ],
        words=names.pop() if len(names) == 1 else None,
    )


def forced(position: Position) -> Action | None:
    """The user's move, if they have no choice.

    A call stays open until their first card, so it is no reason to ask for a pass. Nor is a bomb on their own trick,
    which they are offered as on any other.
    """
    actions = position.legal(position.seat)
    if Collect() in actions:
        return Collect()
    return actions[0] if len(actions) == 1 or actions == (Pass(), Tichu()) else None


def past_tricks(position: Position) -> list[PastTrick]:
    view: View = position.view
    found = [
        PastTrick([Laid(seat, [card]) for seat, card in gifts], [words])
        for gifts, words in (
            (view.given, Text("Given in the exchange", "교환에서 준 카드")),
            (view.received, Text("Received in the exchange", "교환에서 받은 카드")),
        )
        if gifts
    ]
    plays: list[Event] = []
    for event in view.history:
        if isinstance(event.action, Play) and event.action.cards == (DOG,):
            found.append(PastTrick(_laid([event]), []))
        elif event.combination:
            plays.append(event)
        elif isinstance(event.action, Collect | Give):
            worth = sum(points(play.combination.cards) for play in plays if play.combination)
            found.append(PastTrick(_laid(plays), [_tell_taking(position, event, worth)]))
            plays = []
    return [*found, PastTrick(_laid(plays), [])] if plays else found


def cards_of(action: Action) -> list[str]:
    return list(action.cards) if isinstance(action, Play | Exchange) else []


def open_hands(position: Position) -> list[list[str]]:
    return [list(position.game.view(position.state, seat).hand) for seat in range(len(position.state.hands))]


def lessons(rules: Rules) -> list[Lesson]:
    return [
        Lesson(
            Text(
                f"You and the player opposite race to {rules.target} points. Get rid of your cards, and take tricks "
                "with 5s, 10s and Kings.",
                f"맞은편 파트너와 함께 {rules.target}점을 먼저 내세요. "
                "패를 빨리 털고, 5, 10, K가 든 트릭을 가져오세요.",
            )
        ),
        Lesson(
            Text(
                "Lead a single, a pair, a triple, a full house, a run of pairs or a straight. The others play a higher "
                "one of the same kind, or pass.",
                "싱글, 페어, 트리플, 풀하우스, 연속 페어, 스트레이트로 시작합니다. 다음 사람은 같은 종류로 더 높게 "
                "내거나 패스합니다.",
            ),
            ["G8", "R8", "SJ", "BJ"],
        ),
        Lesson(
            Text(
                "The Dog hands the lead to your partner, the Mah Jong makes a wish, the Phoenix is wild, and the "
                "Dragon is the highest single.",
                "개는 파트너에게 시작을 넘기고, 새는 숫자를 요청합니다. 봉황은 조커이고, 용은 가장 높은 싱글입니다.",
            ),
            [DOG, MAHJONG, PHOENIX, "dragon"],
        ),
        Lesson(
            Text(
                "Four of a kind, or a straight in one suit, is a bomb. It beats anything else, even out of turn.",
                "같은 숫자 4장이나 한 무늬의 스트레이트는 폭탄입니다. 차례가 아니어도 낼 수 있고 다른 조합을 모두 "
                "이깁니다.",
            ),
            ["G7", "S7", "B7", "R7"],
        ),
        Lesson(
            Text(
                "Calling Tichu before your first card bets 100 points that you will be out first.",
                "첫 카드를 내기 전에 티츄를 선언하면, 1등으로 나간다는 데 100점을 겁니다.",
            )
        ),
    ]
