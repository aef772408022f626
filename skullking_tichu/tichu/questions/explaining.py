"""What a hand may play, in sentences."""

from skullking_tichu.core.formatting import counted
from skullking_tichu.core.game import Refusal
from skullking_tichu.core.questions import Listing, TypingHint
from skullking_tichu.core.text import Text, as_text, join
from skullking_tichu.tichu.actions import Play
from skullking_tichu.tichu.cards import DRAGON, PHOENIX, Cards, has_rank, rank_name
from skullking_tichu.tichu.clauses import specials
from skullking_tichu.tichu.combinations import (
    PHOENIX_LED,
    Combination,
    bombs_in,
    bombs_on,
    laid_on,
)
from skullking_tichu.tichu.legality import (
    Turn,
    check_pass,
    way_to_meet_wish,
)
from skullking_tichu.tichu.notation.display import KIND_NAMES, cards_text, ko, named, shown, spelled

_MOST_SHOWN = 6
"""Plays of one kind. The answer's `plays` holds them all."""
_PHOENIX_AS_LED = TypingHint(
    "That is the Phoenix's rank when led. If it lies on a 9, for example, give the table as phoenix=9.5.",
    "봉황으로 트릭을 시작했을 때의 숫자입니다. 예를 들어 9 위에 낸 봉황이라면 바닥을 봉황=9.5로 쓰세요.",
)


def explain_choices(turn: Turn, playable: list[Combination]) -> tuple[Text, ...]:
    lines = [_headline(turn, playable)]
    if turn.top is not None and (refused := check_pass(turn)):
        lines.append(refused.reason)
    elif turn.wish is not None:
        lines.append(_about_wish(turn, turn.wish))
    if turn.wish is not None and way_to_meet_wish(turn):
        lines += _other_bombs(turn, turn.wish, playable)
    if turn.top is not None and turn.top.rank == PHOENIX_LED:
        lines.append(_PHOENIX_AS_LED)
    if turn.top is not None and not playable:
        lines.append(_what_it_takes(turn, turn.top))
    for kind in dict.fromkeys(combination.kind for combination in playable):
        lines.append(_kind_line(KIND_NAMES[kind], [laid_on(one, turn.top) for one in playable if one.kind is kind]))
    return tuple(lines)


def explain_bombs(hand: Cards, top: Combination, bombs: list[Combination]) -> tuple[Text, ...]:
    listed, under = join(map(shown, bombs), "; "), named(top)
    if bombs:
        return (Text(f"The hand may bomb now: {listed.en}.", f"지금 폭탄을 낼 수 있습니다: {listed.ko}."),)
    why = Text("It holds no bomb.", "손에 폭탄이 없습니다.")
    if bombs_in(hand):
        why = Text(f"None of its bombs beats {under.en}.", f"{ko(under, '을/를')} 이길 폭탄이 없습니다.")
    elif PHOENIX in hand:
        why += Text(" The Phoenix never completes one.", " 봉황으로는 폭탄을 만들 수 없습니다.")
    return Text("The hand cannot bomb now.", "지금은 폭탄을 낼 수 없습니다."), why


def _headline(turn: Turn, playable: list[Combination]) -> Text:
    count = len(playable)
    plays = counted(count, "legal play").en
    if turn.top is None:
        return Text(
            f"The hand must lead, and cannot pass. It has {plays}.",
            f"시작 플레이어는 패스할 수 없습니다. 낼 수 있는 패는 {count}가지입니다.",
        )
    top = named(turn.top)
    if not count:
        return Text(
            f"The hand cannot beat {top.en}, and must pass.", f"{ko(top, '을/를')} 이길 패가 없으므로 패스해야 합니다."
        )
    if check_pass(turn) and all(play.is_bomb for play in playable):
        return Text("The hand must bomb, and may not pass.", "패스할 수 없고, 폭탄을 내야 합니다.")
    if check_pass(turn):
        return Text(
            f"The hand may not pass. It has {plays} on {top.en}.",
            f"패스할 수 없습니다. {top.ko} 위에 낼 수 있는 패는 {count}가지입니다.",
        )
    return Text(
        f"The hand may pass. It has {plays} on {top.en}.",
        f"패스해도 됩니다. {top.ko} 위에 낼 수 있는 패는 {count}가지입니다.",
    )


def _about_wish(turn: Turn, wish: int) -> Text:
    rank = rank_name(wish)
    if way_to_meet_wish(turn):
        return Text(
            f"The wish for {rank} binds: the lead must hold that rank.",
            f"{rank} 요청이 남아 있으므로 그 숫자가 든 패로 시작해야 합니다.",
        )
    if has_rank(turn.hand, wish):
        return Text(
            f"The wish for {rank} does not bind: no play with that rank beats the table.",
            f"{rank} 카드로는 바닥을 이길 수 없으므로 요청을 따르지 않아도 됩니다.",
        )
    line = Text(
        f"The wish for {rank} does not bind: the hand has no {rank}.",
        f"손에 {rank} 카드가 없으므로 요청을 따르지 않아도 됩니다.",
    )
    return (
        line + Text(" The Phoenix does not count as one.", " 봉황은 그 숫자로 치지 않습니다.")
        if PHOENIX in turn.hand
        else line
    )


def _other_bombs(turn: Turn, wish: int, playable: list[Combination]) -> list[Text]:
    """What a follower who is bound by the wish may do with a bomb that does not meet it."""
    others = [bomb for bomb in bombs_on(turn.hand, turn.top) if not has_rank(bomb.cards, wish)] if turn.top else []
    if not others:
        return []
    rank = rank_name(wish)
    if others[0] not in playable:
        return [
            Text(
                f"A bomb with no {rank} may not be thrown instead.", f"{rank} 카드가 없는 폭탄을 대신 낼 수는 없습니다."
            )
        ]
    return [
        Text(
            f"The one exception is a bomb with no {rank}: it counts as thrown just before the turn, and the wish "
            "stays open.",
            f"다만 {rank} 카드가 없는 폭탄은 차례 직전에 낸 것으로 보아 낼 수 있고, 이때 요청은 그대로 남습니다.",
        )
    ]


def _what_it_takes(turn: Turn, top: Combination) -> Text:
    if top.is_bomb:
        return Text("It would take a longer or higher bomb.", "더 길거나 더 높은 폭탄이 있어야 합니다.")
    if top.cards == (DRAGON,):
        return (specials.PHOENIX_UNDER_DRAGON if PHOENIX in turn.hand else specials.DRAGON_HIGHEST).statement
    return Text(
        "It would take a higher combination of the same kind and length, or a bomb.",
        "종류와 장수가 같으면서 더 높은 조합이나 폭탄이 있어야 합니다.",
    )


def _kind_line(kind: Text, plays: list[Combination]) -> Text:
    listed = join((_with_rank(play) for play in plays[:_MOST_SHOWN]), "; ")
    if (more := len(plays) - _MOST_SHOWN) > 0:
        listed += Text(f"; and {more} more", f" 외 {more}가지")
    return Listing(f"As {kind.en}: {listed.en}", f"{kind.ko}: {listed.ko}")


def _with_rank(play: Combination) -> Text:
    return cards_text([f"{PHOENIX}={play.rank:g}"]) if play.cards == (PHOENIX,) else shown(play)


def explain_play(turn: Turn, play: Play | None, refused: Refusal | None) -> tuple[Text, ...]:
    """The ruling on one play, or with None on passing."""
    if play is None:
        ruling = (
            Text("Passing is refused.", "패스는 허용되지 않습니다.")
            if refused
            else Text("Passing is allowed.", "패스는 허용됩니다.")
        )
        return (ruling,)
    cards = cards_text(spelled(play.cards, play.phoenix, play.plain))
    if refused:
        return Text(f"{cards.en} is refused.", f"{ko(cards, '은/는')} 낼 수 없습니다."), refused.reason
    assert play.combination is not None
    ruling = Text(f"{cards.en} is allowed", f"{ko(cards, '은/는')} 낼 수 있습니다")
    if len(play.cards) > 1 or play.cards == (PHOENIX,):
        what = named(laid_on(play.combination, turn.top))
        ruling += Text(f", as {what.en}", f"({what.ko})")
    if play.wish:
        ruling += Text(f", with a wish for {rank_name(play.wish)}", f". {rank_name(play.wish)} 요청도 됩니다")
    return (ruling + as_text("."),)
