"""Say whether an answer shows what something causes, or only what goes with it."""

from typing import Literal, TypeAlias

from skullking_tichu.core.text import Text
from skullking_tichu.stats.move_definitions import ONE_GIFT_AT_A_TIME
from skullking_tichu.stats.querying import Question

Basis: TypeAlias = Literal["effect", "association"] | None

_AS_PLAYED = Text(
    "This tells what happened with these players. It does not show what any choice causes.",
    "이 플레이어들이 둔 결과일 뿐이며, 어떤 선택이 무엇을 일으키는지는 알려 주지 않습니다.",
)
_GOES_WITH = Text(
    "This shows only what goes together, not what a choice causes: the groups differ in other ways too, and a player "
    "makes a choice with the hands that suit it. For what it causes, simulate with --try and use --table choices.",
    "함께 나타나는 것만 보여 줄 뿐, 선택이 일으키는 결과는 아닙니다. 그룹은 다른 점에서도 다르고, 플레이어는 알맞은 "
    "손패일 때만 그 선택을 합니다. 선택의 결과를 보려면 --try로 돌린 뒤 --table choices를 쓰세요.",
)
_DEALT = Text(
    "The shuffle alone decides these groups, so a difference is what being dealt those cards causes.",
    "이 그룹은 카드를 섞은 결과만으로 정해지므로, 차이는 그 카드를 받아서 생긴 결과입니다.",
)
_HANDS_DIFFER = Text(
    "This shows only what goes together, as larger hands hold more of every card. "
    "For what a card causes, add --by round.",
    "손패가 많을수록 어느 카드든 더 자주 들어오므로, 함께 나타나는 것만 보여 줍니다. "
    "카드 때문에 생기는 차이를 보려면 --by round를 더하세요.",
)
_CAUSES = Text(
    "This shows what the choice causes: each choice was played out on the same deal, "
    "whether or not the player wanted it.",
    "선택이 일으키는 결과입니다. 플레이어가 원했든 아니든, 각 선택을 같은 패에서 끝까지 두어 보았습니다.",
)
_GAIN = Text(" The gain is over the player's own choice.", " gain은 플레이어가 실제로 고른 선택과 비교한 값입니다.")
_PAIRED = Text(
    " A difference compares two groups only at the decisions that offered both.",
    " 차이는 두 그룹을 모두 고를 수 있었던 결정에서만 비교한 값입니다.",
)
_OTHER_SITUATIONS = Text(
    " The groups are different situations, so a difference between them only goes with the situation.",
    " 그룹은 서로 다른 상황이므로, 그룹 사이의 차이는 상황과 함께 나타나는 것일 뿐입니다.",
)
_OWN_CHOICES = Text(
    "This shows only what goes with a choice, as `chosen` picks the hands that suited it or did not. "
    "Leave `chosen` out of --where to see what the choice causes.",
    "chosen이 그 선택에 알맞았던(또는 알맞지 않았던) 손패만 고르므로, 함께 나타나는 것만 보여 줍니다. "
    "선택의 결과를 보려면 --where에서 chosen을 빼세요.",
)


def explain(question: Question, compares: bool, one_hand_size: bool) -> tuple[Basis, list[Text]]:
    """For a question that has read its rows. `compares` says whether its answer has differences."""
    if question.of_choices:
        basis, words = _of_choices(question, compares)
        return basis, [words, *_about_decisions(question)]
    basis, words = _as_played(question, compares, one_hand_size)
    return basis, [words]


def _as_played(question: Question, compares: bool, one_hand_size: bool) -> tuple[Basis, Text]:
    """Dealing is an experiment, as long as the hands are of one size and no later event picks the rows."""
    filters, keys = question.filters, question.keys
    before_play = question.roles(*filters, *keys) <= {"deal", "setting"}
    if before_play and not compares:
        return None, _AS_PLAYED
    if question.left_out or question.of_moves or not before_play or "deal" not in question.roles(*keys):
        return "association", _GOES_WITH
    fixed = any(key.column == name for key in keys for name in ("round", "cards"))
    fixed |= any(one.fixes(name) for one in filters for name in ("round", "cards"))
    return ("effect", _DEALT) if fixed or one_hand_size else ("association", _HANDS_DIFFER)


def _of_choices(question: Question, compares: bool) -> tuple[Basis, Text]:
    """Trying is an experiment, as long as nothing that follows from the choice picks the rows."""
    picking = {name for one in question.filters + question.keys for name in one.columns}
    if later := ", ".join(sorted(name for name in picking | question.empty if question.role(name) == "outcome")):
        return "association", Text(
            f"This shows only what goes together, not what the choice causes, as the rows are picked by what happened "
            f"after it: {later}.",
            f"선택한 뒤에 일어난 일({later})로 행을 골랐으므로, 선택의 결과가 아니라 함께 나타나는 것만 보여 줍니다.",
        )
    is_gain, paired = "gain" in question.measure.columns, compares and question.paired
    if "chosen" in picking and not (is_gain or paired):
        return "association", _OWN_CHOICES
    words = _CAUSES + _GAIN if is_gain else _CAUSES
    return "effect", words + (_PAIRED if paired else _OTHER_SITUATIONS) if compares else words


def _about_decisions(question: Question) -> list[Text]:
    notes = [ONE_GIFT_AT_A_TIME] * ("exchange" in question.decisions)
    if len(question.decisions) > 1 and not any(key.column == "decision" for key in question.keys):
        kinds, fix = ", ".join(sorted(question.decisions)), f"--where \"decision == '{min(question.decisions)}'\""
        notes.append(
            Text(
                f"These rows mix kinds of decision: {kinds}. To keep one, add {fix}.",
                f"여러 종류의 결정({kinds})이 섞여 있습니다. 하나만 보려면 이렇게 더하세요: {fix}",
            )
        )
    return notes
