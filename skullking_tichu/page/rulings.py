"""The Ruling screen's request: tapped cards in, and all that the screen shows out."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from skullking_tichu.answers import changes_under, source_text
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.questions import Answer, Effect, Listing, TypingHint, answer
from skullking_tichu.core.text import Language, Text, quoted
from skullking_tichu.core.values import read_choice
from skullking_tichu.disputes import PICKERS
from skullking_tichu.disputes.model import Deck, Declaration, Dispute, Marks, Picker
from skullking_tichu.games import game_named
from skullking_tichu.page.rules import ShownClause, shown_clauses

_DECLARED = re.compile(r"(phoenix|봉황)=([0-9]+(?:\.5)?|[JQKA])")
_PLAIN = re.compile(r"(?<=[0-9JQKA]) plain\b", re.ASCII)
_WRONG_RULES = Text(
    "These rules have a setting that cannot be right. Tap “Rules” below, check them and save.",
    "규칙에 있을 수 없는 설정이 있습니다. 아래의 ‘규칙’을 눌러 확인한 뒤 저장하세요.",
)
_ONLY_THE_TOP = Text(" Tap only the top play, not the whole pile.", " 쌓인 카드 전부가 아니라 맨 위의 패만 넣으세요.")


@dataclass(frozen=True, slots=True)
class OtherRuling:
    """What another value of one option would change."""

    question: str
    meaning: str
    source_text: str
    change: str


@dataclass(frozen=True, slots=True)
class Ruling:
    """Every sentence of the answer is in one of the first four fields."""

    headline: str
    reasons: Sequence[str]
    effects: Sequence[str]
    """What changes the score or the next move."""
    listings: Sequence[str]
    refuses: bool
    marks: Marks
    deciding: Sequence[ShownClause]
    also_cited: Sequence[ShownClause]
    elsewhere: Sequence[OtherRuling]


@dataclass(frozen=True, slots=True)
class Settled:
    """There is a `ruling` once there are enough cards, with no `problem` and every declaration answered."""

    deck: Deck
    open: Sequence[str]
    """The cards that can be added to the zone in use."""
    declarations: Sequence[Declaration] = ()
    problem: str | None = None
    wrong_setting: str | None = None
    """Why the rules cannot be right, if that is the problem."""
    ruling: Ruling | None = None


def dispute(
    game: str,
    question: str,
    zones: Sequence[Sequence[str]],
    zone: int = 0,
    rules: Mapping[str, str] | None = None,
    declared: Sequence[str] = (),
    wish: str | None = None,
    out_of_turn: bool = False,
    *,
    language: Language,
) -> Settled:
    played = game_named(game)
    picker = PICKERS[played.name]
    try:
        in_force = played.catalog.read(rules)
    except SktError as error:
        deck = picker.deck(played.catalog.default)
        return Settled(deck, deck.cards, problem=_WRONG_RULES.say(language), wrong_setting=error.reason.say(language))
    question = read_choice(question, played.questions, Text("question", "질문"))
    asked = Dispute(question, in_force, tuple(map(tuple, zones)), declared, wish, out_of_turn)
    deck = picker.deck(in_force)
    still_open: list[str] = []
    declarations: list[Declaration] = []
    try:
        _refuse_impossible_cards(asked, picker, deck)
        still_open = [card for card in deck.cards if picker.fits(asked, zone, card)]
        declarations = list(picker.declarations(asked))
        given = picker.question_input(asked) if all(each.chosen for each in declarations) else None
        ruling = None if given is None else answer(played.questions[question], given, in_force, played.catalog)
    except SktError as error:
        problem = error.reason + _ONLY_THE_TOP if error.field == ("table",) else error.reason
        return Settled(deck, still_open, declarations, _in_words(problem, language))
    return Settled(deck, still_open, declarations, ruling=_shown(ruling, asked, played, language) if ruling else None)


def _refuse_impossible_cards(asked: Dispute[Any], picker: Picker[Any], deck: Deck) -> None:
    """A link, or a change of edition, can bring cards that could not have been tapped."""
    for name, count in Counter(asked.cards).items():
        if name not in picker.faces:
            raise SktError(
                Text(
                    f"This link has a card that the game does not have: {quoted(name)}. Tap it to take it out.",
                    f"이 게임에 없는 카드가 링크에 들어 있습니다: {quoted(name)}. 눌러서 빼 주세요.",
                )
            )
        label, copies = deck.reprints.get(name, picker.faces[name]).label, picker.copies(name, asked.rules)
        if not copies:
            raise SktError(
                Text(
                    f"The deck of these rules has no {label.en}. Take it back, or change the rules.",
                    f"이 규칙의 덱에는 {label.ko} 카드가 없습니다. 카드를 빼거나 규칙을 바꾸세요.",
                )
            )
        if count > copies:
            raise SktError(
                Text(
                    f"Too many copies of {label.en}: {count}, and the deck has {copies}.",
                    f"{label.ko} 카드가 {count}장 나왔지만 덱에는 {copies}장뿐입니다.",
                )
            )


def _shown(ruling: Answer, asked: Dispute[Any], game: AnyGame, language: Language) -> Ruling:
    picker = PICKERS[game.name]
    headline, *lines = (*ruling.explanation, *picker.remarks(asked, ruling))
    reasons = [line for line in lines if not isinstance(line, Effect | Listing | TypingHint)]
    return Ruling(
        headline=_in_words(headline, language),
        reasons=[_in_words(line, language) for line in reasons or [each.statement for each in ruling.deciding]],
        effects=[_in_words(line, language) for line in lines if isinstance(line, Effect)],
        listings=[_in_words(line, language) for line in lines if isinstance(line, Listing)],
        refuses=ruling.values.get("valid") is False,
        marks=picker.marks(asked, ruling),
        deciding=shown_clauses(ruling.deciding, language),
        also_cited=shown_clauses([clause for clause in ruling.clauses if clause not in ruling.deciding], language),
        elsewhere=[
            OtherRuling(
                other.option.question.say(language),
                other.choice.meaning.say(language),
                source_text(other.choice.source).say(language),
                " ".join(
                    _in_words(line, language) for line in changes_under(ruling, other) if type(line) is not TypingHint
                ),
            )
            for other in ruling.depends_on
        ],
    )


def _in_words(line: Text, language: Language) -> str:
    """Spell out the declarations of the notation, which nobody at a table knows."""
    declared = Text(r"\1 (as \2)", r"\1(\2)").say(language)
    plain = Text(" (as a straight)", "(일반 스트레이트)").say(language)
    return _PLAIN.sub(plain, _DECLARED.sub(declared, line.say(language)))
