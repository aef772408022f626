"""Skull King as the shared tools see it."""

from skullking_tichu.core.game import Game
from skullking_tichu.core.text import Text
from skullking_tichu.skullking.actions import Action, read_action
from skullking_tichu.skullking.dealing import deal, deck_at_table, hand_sizes, start
from skullking_tichu.skullking.facts import FACTS
from skullking_tichu.skullking.notation import names
from skullking_tichu.skullking.options import CATALOG
from skullking_tichu.skullking.positions import SETUP_KEYS, set_up
from skullking_tichu.skullking.questions import LEGAL, SCORE, TRICK
from skullking_tichu.skullking.rulebook import RULEBOOK
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.state import State
from skullking_tichu.skullking.telling import describe, tell
from skullking_tichu.skullking.turns import apply, check, is_over, legal_actions, to_act
from skullking_tichu.skullking.views import View, view

GAME: Game[Rules, State, Action, View] = Game(
    name="skull-king",
    title=Text("Skull King", "스컬킹"),
    rulebook=RULEBOOK,
    catalog=CATALOG,
    questions={question.name: question for question in (TRICK, LEGAL, SCORE)},
    start=start,
    set_up=set_up,
    setup_keys=SETUP_KEYS,
    deck=lambda state: tuple(names(deck_at_table(state.rules, state.players))),
    hand_sizes=hand_sizes,
    deal=deal,
    to_act=to_act,
    legal_actions=legal_actions,
    check=check,
    apply=apply,
    view=view,
    is_over=is_over,
    read_action=lambda _state, _seat, words: read_action(words),
    write_action=str,
    facts=FACTS,
    describe=describe,
    tell=tell,
)
