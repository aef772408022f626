"""Are these cards a combination, and which?"""

from collections.abc import Mapping

from skullking_tichu.core.clauses import distinct
from skullking_tichu.core.errors import inside
from skullking_tichu.core.questions import Input, Question, Verdict, same_truth
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json
from skullking_tichu.tichu.actions import Play
from skullking_tichu.tichu.cards import PHOENIX
from skullking_tichu.tichu.combinations import Combination, readings
from skullking_tichu.tichu.legality import grounds_for_combination
from skullking_tichu.tichu.notation.cards import Written, read_played
from skullking_tichu.tichu.notation.display import as_typed, cards_text, ko, named, shown, spelled
from skullking_tichu.tichu.notation.steps import as_declared
from skullking_tichu.tichu.notation.suits import give_suits
from skullking_tichu.tichu.questions.inputs import PLAYERS, read_variant
from skullking_tichu.tichu.refusals import why_no_bomb, why_no_combination
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.scenario.matching import READING_KEYS, same_readings


def _decide(inputs: Mapping[str, Json], rules: Rules) -> Verdict:
    variant = read_variant(inputs, rules)
    with inside("cards"):
        written = read_played(inputs["cards"])
        (cards,) = give_suits([((), written)], variant.deck)
        play = as_declared(cards, written, None)
    found = [reading for reading in readings(cards, rules) if _is_as_declared(reading, play)]
    if not found:
        refused = variant.own_refusal(why_no_combination(play, rules), cards, None)
        lines = as_typed(_is_none(play, written), written.cards), refused.reason
        return Verdict({"valid": False, "readings": []}, (refused.clause,), lambda: lines)
    listed: list[dict[str, Json]] = [
        {"kind": reading.kind.value, "length": reading.length, "rank": reading.rank} for reading in found
    ]
    values: dict[str, Json] = {"valid": True, "readings": listed, **(listed[0] if len(listed) == 1 else {})}
    clauses = [
        clause
        for one in found
        for clause in (*grounds_for_combination(one, rules), *variant.grounds_for_play(one, None))
    ]
    grounds = distinct(clauses)
    deciding = distinct((grounds[0], grounds[-1]))
    return Verdict(values, grounds, lambda: tuple(as_typed(line, written.cards) for line in _explain(found)), deciding)


def _is_as_declared(reading: Combination, play: Play) -> bool:
    return play.phoenix in (None, reading.phoenix) and (reading.plain or not play.plain)


def _is_none(play: Play, written: Written) -> Text:
    cards = cards_text(spelled(play.cards, play.phoenix if written.phoenix else None, play.plain))
    return Text(f"{cards.en} is no combination.", f"{ko(cards, '은/는')} 조합이 아닙니다.")


def _explain(found: list[Combination]) -> tuple[Text, ...]:
    lines = [
        Text(f"{shown(one).en} is {named(one).en}.", f"{ko(shown(one), '은/는')} {named(one).ko}입니다.")
        + why_no_bomb(one)
        for one in found
    ]
    if len(found) > 1:
        lines.insert(
            0,
            Text(
                "These cards can be played in two ways, and their player says which.",
                "이 카드들은 두 가지로 낼 수 있으며, 내는 사람이 어느 쪽인지 정합니다.",
            ),
        )
    if found[0].cards == (PHOENIX,):
        lines.append(
            Text(
                "That is its rank when led. On a single it is half a rank higher: 14.5 on an Ace.",
                "봉황으로 시작할 때의 숫자입니다. 싱글 위에 내면 그보다 0.5 높아서 A 위에서는 14.5입니다.",
            )
        )
    return tuple(lines)


COMBO: Question[Rules] = Question(
    name="combo",
    help=Text(
        "Say whether some cards are a combination, and which.", "카드들이 조합이 되는지, 어떤 조합인지 알려 줍니다."
    ),
    example="5 5 9 9 phoenix",
    inputs=(
        Input(
            "cards",
            "cards",
            Text("The cards, with or without suits.", "카드들. 무늬는 생략해도 됩니다."),
            required=True,
            bare=True,
        ),
        PLAYERS,
    ),
    keys={"valid": same_truth, "readings": same_readings, **READING_KEYS},
    decide=_decide,
)
