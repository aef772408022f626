"""What a hand may put on the table, and who may play, pass or collect at each moment of a trick."""

from dataclasses import dataclass, replace

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.game import Refusal
from skullking_tichu.core.text import Text, with_particle
from skullking_tichu.tichu.actions import Action, Collect, Give, Pass, Play, play_of
from skullking_tichu.tichu.cards import (
    DOG,
    DRAGON,
    MAHJONG,
    PHOENIX,
    Cards,
    has_rank,
    rank_name,
    without,
)
from skullking_tichu.tichu.clauses import combining, playing, specials, wishing
from skullking_tichu.tichu.combinations import (
    Combination,
    Kind,
    beats,
    bombs_on,
    combinations_on,
    is_allowed,
    readings_at_any_table,
)
from skullking_tichu.tichu.notation.display import cards_text, seats_text, shown
from skullking_tichu.tichu.refusals import looks_like_a_bomb, refusal, why_no_bomb, why_no_combination, why_not_beaten
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.state import State
from skullking_tichu.tichu.variants.standard import Variant
from skullking_tichu.tichu.wish import check_wish, possible_wishes, spares_phoenix

_KIND_CLAUSES = {
    Kind.SINGLE: combining.SINGLE,
    Kind.PAIR: combining.PAIR,
    Kind.TRIPLE: combining.TRIPLE,
    Kind.PAIR_RUN: combining.PAIR_RUN,
    Kind.FULL_HOUSE: combining.FULL_HOUSE,
    Kind.STRAIGHT: combining.STRAIGHT,
    Kind.FOUR_BOMB: combining.FOUR_BOMB,
    Kind.STRAIGHT_BOMB: combining.STRAIGHT_BOMB,
    Kind.DOG: specials.DOG_LEAD_ONLY,
}
LONE_CLAUSES = {PHOENIX: specials.PHOENIX_SINGLE, DRAGON: specials.DRAGON_HIGHEST}


@dataclass(frozen=True, slots=True)
class Turn:
    """A hand facing the table. `wish` is the open wish only if it binds this hand now."""

    hand: Cards
    top: Combination | None
    wish: int | None
    rules: Rules
    variant: Variant


def choices(turn: Turn) -> tuple[list[Combination], bool]:
    """The combinations that may be played, and whether passing is allowed."""
    playable = combinations_on(turn.hand, turn.top, turn.rules)
    wish = turn.wish
    if wish is None or not any(has_rank(found.cards, wish) for found in playable):
        return playable, turn.top is not None
    return [found for found in playable if has_rank(found.cards, wish) or _dodges_wish(turn, found)], False


def way_to_meet_wish(turn: Turn) -> Combination | None:
    """A play with a real card of the wished rank. If there is one, the wish binds."""
    if turn.wish is None or not has_rank(turn.hand, turn.wish):
        return None
    playable = combinations_on(turn.hand, turn.top, turn.rules)
    return next((found for found in playable if has_rank(found.cards, turn.wish)), None)


def _dodges_wish(turn: Turn, combination: Combination) -> bool:
    """A bomb on a trick may count as thrown just before the turn."""
    return combination.is_bomb and turn.top is not None and turn.rules.bomb_dodges_wish


def check_pass(turn: Turn) -> Refusal | None:
    if turn.top is None:
        return refusal(playing.LEAD, "The leader must play, and cannot pass.", "시작 플레이어는 패스할 수 없습니다.")
    if way := way_to_meet_wish(turn):
        return turn.variant.own_refusal(Refusal(wishing.MUST_FULFIL, _duty(turn, way)), (), turn.top)
    return None


def check_held(hand: Cards, cards: Cards) -> Refusal | None:
    if lacking := without(cards, hand):
        names = cards_text(lacking)
        return refusal(playing.FROM_HAND, f"Not in the hand: {names.en}.", f"손에 없는 카드입니다: {names.ko}.")
    return None


def read_cards_played(turn: Turn, play: Play) -> Combination | Refusal:
    """The combination that the hand would play, or why there is none."""
    if unheld := check_held(turn.hand, play.cards):
        return unheld
    combination = play.combination
    if combination is None or not is_allowed(combination, turn.rules):
        return turn.variant.own_refusal(why_no_combination(play, turn.rules), play.cards, None)
    return combination


def check_combination(turn: Turn, combination: Combination) -> Refusal | None:
    """A combination must beat the table, and meet the wish if the hand can."""
    if turn.top is not None and not beats(combination, turn.top):
        refused: Refusal | None = why_not_beaten(combination, turn.top)
    else:
        refused = _check_wish_met(turn, combination)
    return refused and turn.variant.own_refusal(refused, combination.cards, turn.top)


def _check_wish_met(turn: Turn, combination: Combination) -> Refusal | None:
    if turn.wish is None or has_rank(combination.cards, turn.wish) or _dodges_wish(turn, combination):
        return None
    if (way := way_to_meet_wish(turn)) is None:
        return None
    duty = _duty(turn, way)
    if combination.kind is Kind.DOG:
        return Refusal(wishing.DOG, duty + Text(" The Dog is no way out.", " 개를 내서 피할 수는 없습니다."))
    if not combination.is_bomb:
        return Refusal(wishing.MUST_FULFIL, duty)
    if turn.top is None:
        because = Text(" A bomb that is led is bound like any lead.", " 폭탄으로 시작할 때도 마찬가지입니다.")
        return Refusal(wishing.BOMB_LEAD, duty + because)
    because = Text(" At this table another bomb is no way out.", " 이 규칙에서는 다른 폭탄으로 피할 수 없습니다.")
    return Refusal(wishing.BOMB_ON_TURN, duty + because)


def _duty(turn: Turn, way: Combination) -> Text:
    rank, cards = rank_name(turn.wish or 0), shown(way)
    return Text(
        f"The wish for {rank} is open, and this hand must meet it because it can (with {cards.en}, for one).",
        f"{with_particle(rank, '이/가')} 요청되어 있고 이 패로 들어줄 수 있으므로 반드시 내야 합니다(예: {cards.ko}).",
    )


def is_on_turn(state: State, seat: int) -> bool:
    """Whether the seat must lead or follow. Waiting to collect is not a turn."""
    return state.waiting == (seat,) and not state.all_passed


def turn_of(state: State, seat: int) -> Turn:
    bound = state.wish is not None and is_on_turn(state, seat) and state.variant.is_bound_by_wish(seat)
    return Turn(state.hands[seat], state.top, state.wish if bound else None, state.rules, state.variant)


def legal_in_trick(state: State, seat: int) -> list[Action]:
    if is_on_turn(state, seat):
        playable, can_pass = choices(turn_of(state, seat))
        plays: list[Action] = [play for found in playable for play in _ways_to_play(state, seat, found)]
        return [Pass(), *plays] if can_pass else plays
    top = state.top
    bombs: list[Action] = [play_of(bomb) for bomb in bombs_on(state.hands[seat], top)] if top else []
    return [*ways_to_collect(state, seat), *bombs] if state.waiting == (seat,) else bombs


def _ways_to_play(state: State, seat: int, combination: Combination) -> list[Play]:
    play = play_of(combination)
    if play.cards[0] == MAHJONG:
        return [replace(play, wish=wish) for wish in possible_wishes(state.rules)]
    if play.cards[0] == DOG:
        return [replace(play, to=partner) for partner in state.variant.dog_choices(state, seat)]
    return [play]


def ways_to_collect(state: State, seat: int) -> list[Collect | Give]:
    """The winner takes a trick, but gives it away if the Dragon won it."""
    receivers = state.variant.dragon_receivers(state, seat) if is_dragon_trick(state) else ()
    return [Give(receiver) for receiver in receivers] if receivers else [Collect()]


def is_dragon_trick(state: State) -> bool:
    return state.top is not None and state.top.cards == (DRAGON,)


def check_play(state: State, seat: int, play: Play) -> Refusal | None:
    turn = turn_of(state, seat)
    combination = read_cards_played(turn, play)
    if isinstance(combination, Refusal):
        return combination
    return (
        _check_moment(state, seat, combination)
        or check_combination(turn, combination)
        or check_wish(play, state.rules)
        or _check_dog_choice(state, seat, play)
    )


def _check_moment(state: State, seat: int, combination: Combination) -> Refusal | None:
    """Only a bomb comes out of turn, and only on a trick that has begun."""
    if is_on_turn(state, seat) or (combination.is_bomb and state.trick):
        return None
    if combination.kind is Kind.DOG:
        return refusal(
            specials.DOG_LEAD_ONLY, "Only the leader may play the Dog.", "개는 시작 플레이어만 낼 수 있습니다."
        )
    if not combination.is_bomb:
        refused = _not_your_turn(state, seat)
        return Refusal(refused.clause, refused.reason + why_no_bomb(combination))
    last = next((event.combination for event in reversed(state.history) if event.combination), None)
    if last and last.kind is Kind.DOG:
        return refusal(
            specials.DOG_NO_BOMB,
            f"The Dog cannot be bombed: seat {state.turn} already has the lead.",
            f"개에는 폭탄을 낼 수 없습니다. 시작할 권한은 이미 {state.turn}번에게 넘어갔습니다.",
        )
    return refusal(
        playing.BOMB_EMPTY_TABLE,
        f"There is nothing to bomb until seat {state.turn} has led.",
        f"{state.turn}번이 트릭을 시작하기 전에는 폭탄을 낼 수 없습니다.",
    )


def _not_your_turn(state: State, seat: int) -> Refusal:
    if state.all_passed:
        return refusal(
            playing.COLLECT,
            f"Everyone has passed: seat {state.turn} collects the trick, unless it is bombed.",
            f"모두 패스했습니다. 폭탄이 나오지 않으면 {state.turn}번이 트릭을 가져갑니다.",
        )
    return refusal(
        playing.TURN,
        f"It is seat {state.turn}'s turn, not seat {seat}'s.",
        f"{seat}번이 아니라 {state.turn}번의 차례입니다.",
    )


def _check_dog_choice(state: State, seat: int, play: Play) -> Refusal | None:
    allowed = state.variant.dog_choices(state, seat) if play.cards == (DOG,) else (None,)
    if play.to in allowed:
        return None
    partners = seats_text(partner for partner in allowed if partner is not None)
    clause = state.variant.dog_clause
    if None in allowed:
        refused = refusal(
            clause, "This play gives no choice of the next leader.", "이 패로는 다음에 시작할 사람을 고를 수 없습니다."
        )
    else:
        refused = refusal(
            clause,
            f"The Dog must name a partner with cards: {partners.en}.",
            f"개를 낼 때는 카드가 남은 파트너({partners.ko})를 골라야 합니다.",
        )
    return state.variant.own_dog_refusal(refused, state, seat, play.to)


def check_passing(state: State, seat: int) -> Refusal | None:
    return check_pass(turn_of(state, seat)) if is_on_turn(state, seat) else _not_your_turn(state, seat)


def check_collecting(state: State, seat: int, action: Collect | Give) -> Refusal | None:
    if not state.all_passed or seat != state.turn:
        return refusal(
            playing.COLLECT,
            "A trick is collected by whoever played last, once all the others have passed.",
            "트릭은 다른 사람이 모두 패스한 뒤에 마지막으로 낸 사람이 가져갑니다.",
        )
    allowed = ways_to_collect(state, seat)
    if action in allowed:
        return None
    if receivers := [way.seat for way in allowed if isinstance(way, Give)]:
        seats = seats_text(receivers)
        return refusal(
            specials.DRAGON_GIFT,
            f"The Dragon won this trick, so it must be given to one of {seats.en}.",
            f"용으로 이긴 트릭이므로 {seats.ko} 중 한 명에게 주어야 합니다.",
        )
    clause = specials.DRAGON_BOMBED if was_dragon_bombed(state) else state.variant.gift_clause
    return refusal(
        clause,
        "This trick stays with its winner, and is not given away.",
        "이 트릭은 남에게 주지 않고 이긴 사람이 가져갑니다.",
    )


def was_dragon_bombed(state: State) -> bool:
    return not is_dragon_trick(state) and DRAGON in state.trick_cards


def grounds_under_wish(wish: int, turn: Turn, combination: Combination) -> list[Clause]:
    """The clauses that let a combination be played while a wish is open, and that end the wish or keep it."""
    bound = turn.wish is not None
    if has_rank(combination.cards, wish):
        return [wishing.MUST_FULFIL, wishing.FULFILLED] if bound else [wishing.FULFILLED]
    clauses = [wishing.STAYS_OPEN]
    if combination.kind is Kind.DOG:
        clauses.append(wishing.DOG)
    if combination.is_bomb and way_to_meet_wish(turn):
        clauses.append(wishing.BOMB_ON_TURN)
    if combination.phoenix == wish or spares_phoenix(turn.hand, wish):
        clauses.append(wishing.NOT_THE_PHOENIX)
    return clauses


def grounds_for_combination(combination: Combination, rules: Rules) -> list[Clause]:
    cards = combination.cards
    clauses = [_KIND_CLAUSES[combination.kind]]
    if cards[0] in LONE_CLAUSES:
        clauses.append(LONE_CLAUSES[cards[0]])
    if MAHJONG in cards:
        clauses.append(specials.MAHJONG_IS_ONE)
    if combination.phoenix:
        clauses.append(specials.PHOENIX_WILD)
        if len(readings_at_any_table(cards)) > 1:
            clauses.append(
                specials.PHOENIX_HIGHEST if rules.phoenix_reading == "highest" else specials.PHOENIX_DECLARED
            )
        if combination.is_four_and_phoenix:
            clauses.append(specials.PHOENIX_WITH_FOUR)
    if combination.plain or combination.kind is Kind.STRAIGHT_BOMB:
        clauses.append(combining.ALWAYS_A_BOMB)
    elif looks_like_a_bomb(combination):
        clauses.append(combining.SPECIALS_HAVE_NO_SUIT)
        if combination.phoenix:
            clauses.append(specials.PHOENIX_NO_BOMB)
    return clauses


def grounds_for_beating(combination: Combination, top: Combination | None) -> list[Clause]:
    if top is None:
        return [playing.LEAD]
    if combination.is_bomb:
        clauses = [playing.BOMB_ORDER if top.is_bomb else playing.BOMB_BEATS]
        return [*clauses, specials.DRAGON_BOMBED] if top.cards == (DRAGON,) else clauses
    return grounds_for_following(top)


def grounds_for_following(top: Combination) -> list[Clause]:
    """The clauses that say what can be played on a combination, a first bomb aside."""
    if top.is_bomb:
        return [playing.BOMB_ORDER]
    clauses = [playing.SAME_KIND, playing.HIGHER]
    if top.kind in (Kind.STRAIGHT, Kind.PAIR_RUN):
        clauses.append(playing.SAME_LENGTH)
    if top.cards[0] in LONE_CLAUSES:
        clauses.append(LONE_CLAUSES[top.cards[0]])
    return clauses
