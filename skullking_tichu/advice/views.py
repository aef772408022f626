"""Describe what a seat can see, for the review."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from skullking_tichu import skullking, tichu
from skullking_tichu.advice.descriptions import GHOST
from skullking_tichu.core.text import Text, as_text, join
from skullking_tichu.skullking.notation.display import spoken, spoken_list
from skullking_tichu.tichu.cards import rank_name
from skullking_tichu.tichu.notation.display import cards_text, shown


def _line(english: str, korean: str, value: Text | str) -> Text:
    return Text(f"{english}: ", f"{korean}: ") + as_text(value)


def _name(names: Sequence[Text], seat: int) -> Text:
    return names[seat] if seat < len(names) else GHOST


def _by(what: Text, names: Sequence[Text], seat: int) -> Text:
    return what + as_text(" (") + _name(names, seat) + as_text(")")


def _each(names: Sequence[Text], figures: Sequence[int]) -> Text:
    return join(name + as_text(f" {figure}") for name, figure in zip(names, figures, strict=True))


def _describe_skull_king_view(view: skullking.View, names: Sequence[Text]) -> Iterator[Text]:
    yield _line("Hand", "손패", spoken_list(view.hand))
    if view.table:
        yield _line("Trick", "트릭", join(_by(spoken(card), names, seat) for seat, card in view.plays))
    if view.pending_power is None:
        yield _line("Leads", "선", _name(names, view.order[0]))
    if any(view.totals):
        yield _line("Totals", "누적 점수", _each(names, view.totals))
    if None not in view.bids:
        each = (name + as_text(f" {won}/{bid}") for name, won, bid in zip(names, view.won, view.bids, strict=False))
        yield _line("Won/bid", "딴 수/예측", join(each))


def _describe_tichu_view(view: tichu.View, names: Sequence[Text]) -> Iterator[Text]:
    yield _line("Hand", "손패", cards_text(view.hand))
    if view.top is not None and view.trick:
        yield _line("To beat", "깔린 패", _by(shown(view.top), names, view.trick[-1].seat))
    if view.turn is not None:
        yield _line(
            "Led the trick" if view.trick else "Leads", "선", names[view.trick[0].seat if view.trick else view.turn]
        )
    if view.turn not in (None, view.seat) and view.top is not None and view.turn == view.trick[-1].seat:
        yield Text("Everyone has passed.", "모두 패스했습니다.")
    if view.wish is not None:
        yield _line("Wish", "소원", rank_name(view.wish))
    if view.phase is tichu.Phase.PLAY:
        yield _line("Cards left", "남은 장수", _each(names, view.hand_sizes))
    yield _line("Partner", "파트너", names[view.seat ^ 2])
    if any(view.totals):
        ours = view.teams[view.seat]
        yield _line(
            "Totals, own team first", "누적 점수(우리 : 상대)", f"{view.totals[ours]} : {view.totals[1 - ours]}"
        )
    words = {tichu.Call.TICHU: Text(" Tichu", " 스몰티츄"), tichu.Call.GRAND: Text(" Grand Tichu", " 라지티츄")}
    if calls := [name + words[call] for name, call in zip(names, view.calls, strict=True) if call in words]:
        yield _line("Calls", "선언", join(calls))


def _before_any_call(view: tichu.View) -> tichu.View:
    return replace(view, calls=(tichu.Call.NONE,) * view.players, history=())


AS_DEALT: dict[str, Callable[[Any], Any]] = {"skull-king": lambda view: view, "tichu": _before_any_call}
"""By game: a first sight of the whole hand, without what anyone has chosen by then."""
DESCRIBE_VIEW: dict[str, Callable[[Any, Sequence[Text]], Iterator[Text]]] = {
    "skull-king": _describe_skull_king_view,
    "tichu": _describe_tichu_view,
}
"""By game: what a seat knows that matters most, in a few lines, given each seat's name."""
