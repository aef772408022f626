"""A move in players' words."""

from collections.abc import Sequence
from typing import Any

from skullking_tichu import skullking, tichu
from skullking_tichu.core.text import Text, as_text, join
from skullking_tichu.engines.tichu.codec import mask_of
from skullking_tichu.engines.tichu.playouts import NoTichu
from skullking_tichu.kernel.tichu.cards import holds_bomb, straight_bomb_cards
from skullking_tichu.skullking import actions
from skullking_tichu.skullking.notation.display import and_list, seat_name, spoken
from skullking_tichu.tichu.cards import PHOENIX, RANK, SUIT, rank_name
from skullking_tichu.tichu.notation import display

WAIT = "wait"
"""In notation, the move of a seat that does nothing out of turn."""
GHOST = Text("Graybeard", "유령")
TICHU_SEATS = (
    Text("you", "나"),
    Text("the next player", "다음 사람"),
    Text("your partner", "파트너"),
    Text("the previous player", "앞사람"),
)
"""By how many places after one's own they are."""

_PAST = {"bid": "bid", "choose": "chose", "give": "gave", "take": "took", "do": "did", "keep": "kept", "let": "let"}


def action_text(choice: object) -> str:
    """A choice in notation."""
    return WAIT if choice is None else str(choice)


def describe_move(
    game: str, view: Any, action: Any, names: Sequence[Text | str] | None = None, *, past: bool = False
) -> Text:
    """A seat's move as a player would say it: "do not bomb", or in the `past`, "did not bomb". `names` go by seat."""
    if game == "tichu":
        seats = names or [TICHU_SEATS[(seat - view.seat) % view.players] for seat in range(view.players)]
        words = _tichu_move(view, action, [*map(as_text, seats)])
    else:
        words = _skull_king_move(view, action, [*map(as_text, names or map(seat_name, range(view.players))), GHOST])
    verb, space, rest = words.en.partition(" ")
    return Text(_PAST.get(verb, f"{verb.removesuffix('e')}ed") + space + rest, words.ko) if past else words


def _skull_king_move(view: skullking.View, action: Any, names: Sequence[Text]) -> Text:
    match action:
        case (bid, shot):
            return join((_skull_king_move(view, part, names) for part in (bid, shot)), ", ")
        case actions.Bid(tricks):
            return Text(f"bid {tricks}", f"{tricks}승 예측")
        case actions.Play(card):
            return Text("play the ", "") + spoken(card) + Text("", " 내기")
        case actions.Shot(cannonball):
            return (
                Text("choose the cannonball", "대포알 선택") if cannonball else Text("choose grapeshot", "포도탄 선택")
            )
        case actions.NameLeader(seat):
            return Text("let ", "") + names[seat] + Text(" lead", "에게 선 주기")
        case actions.Discard(cards):
            return Text("discard ", "") + and_list([*map(spoken, cards)]) + Text("", " 버리기")
        case actions.Stake(points):
            return Text(f"stake {points} points", f"{points}점 걸기")
        case actions.AdjustBid(change) if change:
            return (
                Text("raise the bid by one", "예측 1 올리기")
                if change > 0
                else Text("lower the bid by one", "예측 1 내리기")
            )
    return Text("keep the bid", "예측 그대로 두기")


def card_word(card: str, suit: bool = False) -> Text:
    """A Tichu card by its rank alone, unless its `suit` matters."""
    if card in SUIT:
        return display.spoken(card) if suit else as_text(rank_name(RANK[card]))
    return Text("the ", "") + display.spoken(card)


def _tichu_move(view: tichu.View, action: Any, names: Sequence[Text]) -> Text:
    match action:
        case tichu.Play():
            return _tichu_play(view, action)
        case tichu.Exchange(cards):
            receivers = (names[(view.seat + step) % view.players] for step in range(1, len(cards) + 1))
            gifts = zip(_card_words(view, cards), receivers, strict=True)
            listed = [Text(f"{card.en} to {name.en}", f"{name.ko}에게 {card.ko}") for card, name in gifts]
            return Text("give ", "") + and_list(listed) + Text("", " 주기")
        case tichu.Give(seat):
            return Text("give the Dragon's trick to ", "용으로 딴 트릭을 ") + names[seat] + Text("", "에게 주기")
        case None if view.top is not None and holds_bomb(mask_of(view.hand)):
            return Text("do not bomb", "폭탄 쓰지 않기")
    return _PLAIN_MOVES[type(action)]


_PLAIN_MOVES: dict[type, Text] = {
    tichu.Pass: Text("pass", "패스"),
    tichu.Collect: Text("take the trick", "트릭 가져가기"),
    tichu.Tichu: Text("call Tichu", "스몰티츄 선언"),
    tichu.Grand: Text("call Grand Tichu", "라지티츄 선언"),
    tichu.NoGrand: Text("do not call Grand Tichu", "라지티츄 선언하지 않기"),
    NoTichu: Text("do not call Tichu", "스몰티츄 선언하지 않기"),
    type(None): Text("do not call yet", "아직 선언하지 않기"),
}


def _tichu_play(view: tichu.View, play: tichu.Play) -> Text:
    words = _card_words(view, play.cards)
    if len(words) > 1:
        words = [Text(word.en.removeprefix("the "), word.ko) for word in words]
    if play.phoenix is not None and len(words) > 1:
        words[play.cards.index(PHOENIX)] += Text(f" as {rank_name(play.phoenix)}", f"({rank_name(play.phoenix)})")
    cards = join(words, ", " if any(" " in word.en for word in words) else " ")
    if is_bomb(play):
        return Text("bomb with ", "") + cards + Text("", " 폭탄 쓰기")
    if play.wish is None:
        return Text("play ", "") + cards + Text("", " 내기")
    wish = rank_name(play.wish)
    return Text("play ", "") + cards + Text(f" with a wish for {wish}", f" 내며 {wish} 소원 빌기")


def _card_words(view: tichu.View, cards: Sequence[str]) -> list[Text]:
    """A suit is named where the card belongs to a straight bomb."""
    in_bomb = straight_bomb_cards(mask_of(view.hand))
    return [card_word(card, suit=bool(mask_of([card]) & in_bomb)) for card in cards]


def is_bomb(action: Any) -> bool:
    combination = action.combination if isinstance(action, tichu.Play) else None
    return combination is not None and combination.kind in (tichu.Kind.FOUR_BOMB, tichu.Kind.STRAIGHT_BOMB)
