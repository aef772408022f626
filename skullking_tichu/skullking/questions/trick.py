"""Who wins this trick, who leads next, and what does it pay?"""

from collections.abc import Iterator, Mapping
from dataclasses import astuple

from skullking_tichu.core.errors import inside
from skullking_tichu.core.questions import (
    Effect,
    Input,
    Question,
    Verdict,
    same_number,
    same_or_nothing,
)
from skullking_tichu.core.text import Text, as_text, with_particle
from skullking_tichu.core.values import Json, mismatch, read_text
from skullking_tichu.skullking.cards import LOCKER, Cards
from skullking_tichu.skullking.clauses import advanced, scoring, winning
from skullking_tichu.skullking.clauses import powers as power_rule
from skullking_tichu.skullking.narration import Players, card_at, explain_bonus, reasons_for, tie_break_first
from skullking_tichu.skullking.notation.cards import (
    read_named_plays,
    refuse_extra_copies,
)
from skullking_tichu.skullking.notation.display import spoken
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.scenario.matching import (
    same_pairs,
)
from skullking_tichu.skullking.tricks import Outcome
from skullking_tichu.skullking.variants import powers, resolve, too_many_players
from skullking_tichu.skullking.variants.expansion.narration import second_card
from skullking_tichu.skullking.variants.expansion.questions import most_cards, refuse_bad_declarations

_TAKEN_FOR_GRANTED = (
    winning.WINNER_LEADS,
    winning.ESCAPE_LOSES,
    scoring.OWN_FOURTEEN,
    advanced.LOOT_IS_AN_ESCAPE,
    advanced.DESTROYED_PAYS_NOBODY,
)


def read_trick(typed: Json, rules: Rules) -> tuple[Cards, Players]:
    trick, players = read_named_plays(typed)
    if not trick:
        raise mismatch(Text("the cards of a trick", "트릭에 나온 카드"), None)
    if len(trick) > most_cards(trick, rules.most_players):
        most, count = rules.most_players, len(trick)
        reason = Text(
            f"A trick has one card from each of at most {most} players, but this has {count}.",
            f"트릭은 최대 {most}명이 한 장씩 낸 카드인데 {count}장이 주어졌습니다.",
        )
        raise too_many_players(reason, count, rules)
    refuse_extra_copies(trick, rules)
    refuse_bad_declarations(trick, rules, complete=True)
    return trick, players


def _decide(given: Mapping[str, Json], rules: Rules) -> Verdict:
    with inside("cards"):
        trick, players = read_trick(given.get("cards"), rules)
    outcome = resolve(trick, rules)
    _, for_power = powers.earned(trick, outcome, rules)
    told = [Effect(*astuple(clause.statement)) for clause in for_power if clause != power_rule.AT_ONCE]
    values: dict[str, Json] = {
        "winner": outcome.winner,
        "next_leader": outcome.next_leader,
        "bonus": outcome.bonus,
        "alliances": [list(pair) for pair in outcome.alliances],
    }
    if LOCKER in trick:
        values["locker_bonus"] = outcome.locker_points
    if any(players):
        values["winner_name"] = None if outcome.winner is None else players[outcome.winner]
        values["next_leader_name"] = players[outcome.next_leader]
    return Verdict(
        values,
        (*outcome.clauses, *for_power),
        lambda: (*_explain(trick, players, outcome, rules), *told),
        deciding=tuple(clause for clause in tie_break_first(outcome.clauses) if clause not in _TAKEN_FOR_GRANTED)[:2],
    )


def _explain(trick: Cards, players: Players, outcome: Outcome, rules: Rules) -> Iterator[Text]:
    yield _headline(trick, players, outcome)
    if not any(players):
        yield from second_card(trick, outcome)
    if len(trick) == 1:
        yield Text(
            "That is how it stands after one card; the result needs every player's card.",
            "첫 장만 놓고 본 결과입니다. 모든 플레이어의 카드가 나와야 승부가 정해집니다.",
        )
    yield from reasons_for(trick, outcome, players, expanded=rules.expansion)
    yield from explain_bonus(trick, outcome, rules)
    for looter, winner in outcome.alliances:
        ally, name = _player_at(trick, players, looter), players[winner]
        yield Effect(
            f"{ally.en} allies with {name or 'the winner'}: 20 each if both make their bids.",
            f"{with_particle(ally.ko, '이/가')} {with_particle(name or '승자', '과/와')} 동맹을 맺습니다. "
            "둘 다 예측에 성공하면 20점씩 얻습니다.",
        )


def _headline(trick: Cards, players: Players, outcome: Outcome) -> Text:
    who = _player_at(trick, players, outcome.next_leader)
    subject = with_particle(who.ko, "이/가")
    if outcome.winner is None:
        return Text(
            f"Nobody wins the trick. {who.en} leads next.",
            f"아무도 트릭을 따지 못합니다. {subject} 다음 트릭을 리드합니다.",
        )
    if players[outcome.winner]:
        name = spoken(trick[outcome.winner])
        return Text(
            f"{who.en} wins the trick ({name.en}).", f"{subject} {with_particle(name.ko, '으로/로')} 트릭을 땁니다."
        )
    card = card_at(trick, outcome.winner)
    return Text(f"The {card.en} wins the trick.", f"{card.ko}가 트릭을 땁니다.")


def _player_at(trick: Cards, players: Players, position: int) -> Text:
    card, name = card_at(trick, position), players[position]
    return as_text(name) if name else Text(f"The player of the {card.en}", f"{card.ko}를 낸 플레이어")


TRICK: Question[Rules] = Question(
    name="trick",
    help=Text(
        "Say who wins a trick, who leads next and what it pays.", "트릭의 승자와 다음 리드, 보너스를 알려 줍니다."
    ),
    example="pirate skull-king mermaid",
    inputs=(
        Input(
            "cards",
            "cards",
            Text(
                "The whole trick, in the order played. A card may carry its player's name, as in Ann:pirate.",
                "트릭에 나온 카드 전부를 낸 순서대로. 민수:해적처럼 이름을 붙여도 됩니다.",
            ),
            required=True,
            bare=True,
        ),
    ),
    keys={
        "winner": same_number,
        "next_leader": same_number,
        "bonus": same_number,
        "alliances": same_pairs,
        "locker_bonus": same_number,
        "winner_name": same_or_nothing(read_text),
        "next_leader_name": same_or_nothing(read_text),
    },
    decide=_decide,
)
