"""What a question must settle about the expansion's cards before the rules can answer it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from skullking_tichu.core.errors import AmbiguousError, IllegalError, inside
from skullking_tichu.core.questions import Input
from skullking_tichu.core.text import Text, join, ordinal
from skullking_tichu.core.values import Json, is_nothing, read_int
from skullking_tichu.skullking.cards import (
    DECLARED_MONKEY,
    DECLARED_PLANK,
    MONKEY,
    PLANK,
    SEA_CREATURES,
    VOLLEY,
    ZERO_FOURTEENS,
    Card,
    Cards,
    Suit,
    ways_to_play,
)
from skullking_tichu.skullking.clauses import expansion as rule
from skullking_tichu.skullking.notation.cards import names
from skullking_tichu.skullking.notation.display import spoken
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.state import Result, Score, with_entry
from skullking_tichu.skullking.tricks import Outcome
from skullking_tichu.skullking.variants.expansion import refusals
from skullking_tichu.skullking.variants.expansion.legality import duty_to_follow
from skullking_tichu.skullking.variants.expansion.tricks import LOCKER_BONUS, plank_choices, resolve

EXTRAS = range(-20, 21, 5)
"""What one player's extra 7s and 8s can add up to."""
ABOUT_BONUSES = tuple(
    clause.id
    for clause in (rule.CON_LOSES, rule.CON_AND_KING, rule.ZERO_OR_FOURTEEN, rule.PLANK, rule.STINGRAY_BONUSES)
)
SCORE_INPUTS = (
    Input(
        "extras",
        "number",
        Text(
            "With the expansion: points for the extra 7s and 8s, if not counted in the bonus or in --took.",
            "확장판의 확장 7과 확장 8로 받은 점수. 보너스나 --took에 넣었다면 생략합니다.",
        ),
    ),
    Input(
        "locker",
        "number",
        Text(
            "With the expansion: sea creatures that the player's Locker removed, if not counted in the bonus.",
            "확장판에서 자기가 낸 데비 존스의 상자가 제거한 바다 괴물의 수. 보너스에 넣었다면 생략합니다.",
        ),
    ),
)
_ONLY_WITH_IT = Text(
    "That belongs to the 2025 expansion. To play with it, set expansion=true.",
    "2025년 확장판에서만 쓰는 값입니다. 확장판을 쓰려면 expansion=true로 설정하세요.",
)
_ASKS = {
    MONKEY: Text(
        "No suit is set, so the Wild Monkey picks one.", "리드 컬러가 없으므로 와일드 원숭이의 색을 골라야 합니다."
    ),
    PLANK: Text(
        "The result depends on which pirate the Plank removes.",
        "널빤지가 어느 해적을 제거하는지에 따라 결과가 다릅니다.",
    ),
}
_ZERO_OR_FOURTEEN = Text("A 0/14 is played as a 0 or as a 14.", "0/14는 0이나 14로 선언해서 냅니다.")


def most_cards(trick: Cards, hands: int) -> int:
    """The Volley adds a card to its trick."""
    return hands + (VOLLEY in trick[:hands])


def open_choices(table: Cards, position: int, rules: Rules, *, complete: bool) -> Cards:
    """The declarations that a card on the table still needs. One that cannot change anything is not asked for."""
    card = table[position]
    if card in ZERO_FOURTEENS:
        return ways_to_play(card)
    if card == MONKEY and duty_to_follow(table[:position], rules).suit is None:
        ways = DECLARED_MONKEY
        if duty_to_follow((*table[:position], ways[0]), rules).suit is not None:
            return ways
    elif card == PLANK:
        ways = tuple(DECLARED_PLANK[pirate] for pirate in plank_choices(table))
    else:
        return ()
    return ways if complete and _ends_differ([with_entry(table, position, way) for way in ways], rules) else ()


def _ends_differ(tricks: Sequence[Cards], rules: Rules) -> bool:
    """With powers, it also matters which pirates are left for Con."""
    outcomes = [resolve(trick, rules) for trick in tricks]
    ends = {
        (
            each.winner,
            each.next_leader,
            each.bonus,
            each.removed if rules.pirate_powers and rule.CON_WINS in each.clauses else (),
        )
        for each in outcomes
    }
    return len(ends) > 1


def refuse_bad_declarations(table: Cards, rules: Rules, *, complete: bool) -> None:
    """Raise if a card on the table lacks a declaration that matters, or has one that it cannot have."""
    for position, card in enumerate(table):
        if card in DECLARED_PLANK and complete and (pirate := DECLARED_PLANK.index(card)) not in plank_choices(table):
            raise refusals.cannot_remove(table, pirate).error()
        led = duty_to_follow(table[:position], rules).suit if card in DECLARED_MONKEY else None
        if led not in (None, Suit.BLACK, card.suit):
            raise refusals.wrongly_declared(MONKEY, led).error()
    # The Plank's choice comes last, as it does at the table.
    for position, card in sorted(enumerate(table), key=lambda play: play[1] == PLANK):
        if ways := open_choices(table, position, rules, complete=complete):
            reason = _ASKS.get(card, _ZERO_OR_FOURTEEN) + _which_is_which(table, ways)
            raise AmbiguousError(reason, names(ways))


def pirate_removed_by(plank: Card, trick: Cards) -> Text:
    position = DECLARED_PLANK.index(plank)
    nth, name = ordinal(position), spoken(trick[position])
    return Text(f"{nth.en} card ({name.en})", f"{nth.ko} 카드({name.ko})")


def _which_is_which(trick: Cards, ways: Cards) -> Text:
    if ways[0] not in DECLARED_PLANK:
        return Text("", "")
    first = pirate_removed_by(ways[0], trick)
    return Text(
        f" Give its position, from 0: {ways[0].name} is the {first.en}.",
        f" 0번부터 센 위치를 적으세요. {ways[0].name}: {first.ko}.",
    )


def hint_for(bonus: int) -> Text:
    """For a bonus that the basic cards cannot pay."""
    if bonus % 5 or bonus < EXTRAS[0]:
        return Text("", "")
    return Text(
        " The extra 7s and 8s of the 2025 expansion count -5 and 5: to play with it, set expansion=true.",
        " 2025년 확장판의 확장 7과 확장 8은 -5점과 5점입니다. 확장판을 쓰려면 expansion=true로 설정하세요.",
    )


def too_low(points: int) -> Text:
    return Text(
        f"The extra 7s and 8s add up to -20 to 20, in fives, and not to {points}.",
        f"확장 7과 확장 8의 점수는 -20점에서 20점 사이의 5점 단위입니다. 받은 값: {points}.",
    )


def with_points_given(result: Result, given: Mapping[str, Json], took: Sequence[Outcome], rules: Rules) -> Result:
    """Add the points of the 7s, the 8s and the Locker. A bonus that is negative or ends in 5 has some of them in it."""
    extras, sunk = (_read_points(given, key, rules) for key in ("extras", "locker"))
    if extras not in EXTRAS:
        with inside("extras"):
            raise IllegalError(too_low(extras), rule.SEVENS_AND_EIGHTS)
    if sunk not in range(len(SEA_CREATURES) + 1):
        reason = Text(
            f"The Locker removes 0 to 3 sea creatures, not {sunk}.",
            f"데비 존스의 상자가 제거하는 바다 괴물은 0~3장입니다. 받은 값: {sunk}.",
        )
        with inside("locker"):
            raise IllegalError(reason, rule.LOCKER_PAYS)
    bonus = result.capture_points
    within = bonus if bonus < 0 else 5 if rules.expansion and bonus % 10 == 5 else 0
    extras += within + sum(outcome.extra_points for outcome in took)
    return replace(result, capture_points=bonus - within, extra_points=extras, locker_points=LOCKER_BONUS * sunk)


def _read_points(given: Mapping[str, Json], key: str, rules: Rules) -> int:
    with inside(key):
        value = 0 if is_nothing(given.get(key)) else read_int(given[key])
        if value and not rules.expansion:
            raise IllegalError(_ONLY_WITH_IT, rule.DECK)
    return value


def explain_points(result: Result, score: Score, rules: Rules) -> Iterator[Text]:
    offered, paid = result.extra_points + result.locker_points, score.expansion_points
    parts = [Text(f"{points} for {what}", f"{korean} {points}점") for points, what, korean in _parts(result) if points]
    if parts and paid == offered:
        yield Text("From the expansion: ", "확장판 점수: ") + join(parts) + Text(".", ".")
    elif parts:
        listed = join(parts)
        yield Text(
            f"The bid was missed, so the expansion's points ({listed.en}) count {paid}.",
            f"예측에 실패하여 확장판 점수({listed.ko})는 {paid}점으로 계산합니다.",
        )
    one_off = rules.scoring != "classic" and abs(result.bid - result.won) == 1 and not result.cannonball
    paid_apart = one_off or (rules.locker_on_miss and result.bid != result.won)
    if rules.expansion and paid_apart and result.capture_points and not rules.bonus_on_miss:
        yield Text(
            f"The {result.capture_points} is taken to be for 14s and captures. Give any other 7s and 8s as --extras, "
            "and the Locker as --locker.",
            f"{result.capture_points}점은 14와 캐릭터 카드의 보너스로 보았습니다. "
            "그 밖의 확장 7과 확장 8은 --extras에, 데비 존스의 상자는 --locker에 적으세요.",
        )


def _parts(result: Result) -> Iterator[tuple[int, str, str]]:
    yield result.extra_points, "extra 7s and 8s", "확장 7과 확장 8"
    yield result.locker_points, "the Locker", "데비 존스의 상자"
