"""The decisions in a played game, arranged so that each lapse belongs to one of them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from skullking_tichu import tichu
from skullking_tichu.advice.descriptions import is_bomb
from skullking_tichu.advice.positions import choices_of
from skullking_tichu.core.game import Deal
from skullking_tichu.core.transcript import Transcript


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    """A seat had a choice, or first saw its whole hand, or both."""

    view: Any
    choices: tuple[Any, ...]
    played: Any
    """None for a bomb that was held back."""
    part: int = 0
    """Which of the game's transcripts it is in."""
    entry: int = 0
    """The place of its move among that transcript's entries. For a bomb held back, the move that ended the chance."""
    new_hand: bool = False


def decisions_in(transcript: Transcript, part: int) -> Iterator[Decision]:
    """A call or a bomb that can still be made later is weighed at the last chance to make it."""
    game, unseen, passes = transcript.game, dict[int, int](), dict[int, int]()
    found: list[Decision] = []
    for index, (state, entry, _) in enumerate(transcript.replay()):
        if isinstance(entry, Deal):
            unseen = dict(enumerate(map(len, entry.hands)))
            continue
        played = game.read_action(state, entry.seat, entry.words)
        if isinstance(played, tichu.Collect | tichu.Give):
            for other in game.interrupters(state):
                if bombs := tuple(filter(is_bomb, game.legal_actions(state, other))):
                    _bombs_came_later(found, passes.get(other))
                    view = game.view(state, other)
                    found.append(Decision(view=view, choices=(None, *bombs), played=None, part=part, entry=index))
        if is_bomb(played):
            _bombs_came_later(found, passes.get(entry.seat))
        if not isinstance(played, tichu.Pass | tichu.Tichu):
            passes = {}
        if game.person_at(state, entry.seat) is None:
            continue
        view, choices = game.view(state, entry.seat), choices_of(game, state, entry.seat)
        if new_hand := unseen.get(entry.seat) == len(view.hand):
            del unseen[entry.seat]
        if isinstance(played, tichu.Pass):
            passes[entry.seat] = len(found)
        found.append(
            Decision(
                view=view,
                choices=open_choices(choices, played),
                played=played,
                part=part,
                entry=index,
                new_hand=new_hand,
            )
        )
    return (decision for decision in found if decision.new_hand or len(decision.choices) > 1)


def open_choices(choices: tuple[Any, ...], played: Any) -> tuple[Any, ...]:
    """Without the Tichu call, unless this move makes it or gives it up."""
    if isinstance(played, tichu.Play | tichu.Tichu):
        return choices
    return tuple(choice for choice in choices if not isinstance(choice, tichu.Tichu))


def _bombs_came_later(found: list[Decision], place: int | None) -> None:
    """The seat had another chance to bomb the play that it passed on."""
    if place is not None:
        found[place] = replace(found[place], choices=tuple(each for each in found[place].choices if not is_bomb(each)))
