"""Skull King as the shared tools see it."""

from typing import get_args

from skullking_tichu.core.game import Game, Lineup
from skullking_tichu.core.text import Text
from skullking_tichu.skullking.actions import Action
from skullking_tichu.skullking.clauses import RULEBOOK
from skullking_tichu.skullking.dealing import deal, deck_at_table, hand_sizes, start
from skullking_tichu.skullking.narration import describe, tell
from skullking_tichu.skullking.notation.cards import names
from skullking_tichu.skullking.notation.steps import read_action_at
from skullking_tichu.skullking.options import CATALOG
from skullking_tichu.skullking.questions.legal import LEGAL
from skullking_tichu.skullking.questions.score import SCORE
from skullking_tichu.skullking.questions.trick import TRICK
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.scenario.facts import FACTS
from skullking_tichu.skullking.scenario.setup import SETUP_KEYS, set_up
from skullking_tichu.skullking.state import State
from skullking_tichu.skullking.turns import apply, check, is_over, legal_actions, to_act
from skullking_tichu.skullking.variants.ghost import has_ghost
from skullking_tichu.skullking.views import View, view

_USUAL_ROUND = 10
_GHOST_HAND = Text(
    "Graybeard holds a third hand and plays between the two people. The figures and the turn order are theirs.",
    "유령이 세 번째 손패로 두 사람 사이에 냅니다. 수치와 내는 순서는 두 사람만 센 것입니다.",
)


def _lineup(rules: Rules, players: int) -> Lineup:
    return Lineup(
        tuple((seat,) for seat in range(players)), extra_hand=_GHOST_HAND if has_ghost(rules, players) else None
    )


GAME: Game[Rules, State, Action, View] = Game(
    name="skull-king",
    title=Text("Skull King", "스컬킹"),
    rulebook=RULEBOOK,
    catalog=CATALOG,
    questions={question.name: question for question in (TRICK, LEGAL, SCORE)},
    round_word=Text("round", "라운드"),
    usual_round=lambda rules: min(_USUAL_ROUND, len(rules.schedule)),
    lineup=_lineup,
    start=start,
    set_up=set_up,
    setup_keys=SETUP_KEYS,
    deck=lambda state: tuple(names(deck_at_table(state.rules, state.players))),
    hand_sizes=hand_sizes,
    deal=deal,
    to_act=to_act,
    interrupters=lambda _state: (),
    person_at=lambda state, seat: None if seat == state.ghost else seat,
    actions=get_args(Action),
    calls=(),
    legal_actions=legal_actions,
    check=check,
    apply=apply,
    view=view,
    is_over=is_over,
    read_action=read_action_at,
    write_action=str,
    facts=FACTS,
    describe=describe,
    tell=tell,
)
