"""Tichu as the tools see it."""

from skullking_tichu.core.game import Game
from skullking_tichu.core.text import Text
from skullking_tichu.tichu import game
from skullking_tichu.tichu.actions import Action
from skullking_tichu.tichu.clauses import RULEBOOK
from skullking_tichu.tichu.facts import FACTS
from skullking_tichu.tichu.options import CATALOG
from skullking_tichu.tichu.position import SETUP_KEYS, set_up
from skullking_tichu.tichu.questions.combo import COMBO
from skullking_tichu.tichu.questions.legal import LEGAL
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.state import State
from skullking_tichu.tichu.steps import read_action, write_action
from skullking_tichu.tichu.telling import describe, tell
from skullking_tichu.tichu.views import View, view

GAME: Game[Rules, State, Action, View] = Game(
    name="tichu",
    title=Text("Tichu", "티츄"),
    rulebook=RULEBOOK,
    catalog=CATALOG,
    questions={question.name: question for question in (COMBO, LEGAL)},
    start=game.start,
    set_up=set_up,
    setup_keys=SETUP_KEYS,
    deck=game.deck,
    hand_sizes=game.hand_sizes,
    deal=game.deal,
    to_act=game.to_act,
    legal_actions=game.legal_actions,
    check=game.check,
    apply=game.apply,
    view=view,
    is_over=game.is_over,
    read_action=read_action,
    write_action=write_action,
    facts=FACTS,
    describe=describe,
    tell=tell,
)
