"""What can be wrong on a Skull King sheet, in words."""

from collections.abc import Collection, Iterator, Sequence

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.text import Text, as_text, quoted
from skullking_tichu.records.sheets.audit import Entry, FilledRound, Finding
from skullking_tichu.records.sheets.explanations import Explanation, RoundSetting, settings_that_allow
from skullking_tichu.records.sheets.grid import Cell
from skullking_tichu.records.sheets.headings import Heading
from skullking_tichu.skullking.clauses import advanced, dealing, formats, powers, scoring
from skullking_tichu.skullking.dealing import grounds_for_hand_size, tricks_possible
from skullking_tichu.skullking.refusals import bid_out_of_range
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.variants.expansion.questions import hint_for


def bid_scored(entry: Entry) -> int | None:
    """The bid as Harry left it."""
    bid: int | None = entry.get(Heading.BID)
    return None if bid is None else bid + (entry.get(Heading.HARRY) or 0)


def _whose(entry: Entry) -> Text:
    name = quoted(entry.player)
    bid, won = ("?" if count is None else count for count in (bid_scored(entry), entry.get(Heading.WON)))
    shot = Text(" with the cannonball", "(대포알)") if entry.get(Heading.SHOT) else as_text("")
    return Text(f"{name} bid {bid}{shot.en} and won {won}", f"{name}의 예측은 {bid}승{shot.ko}, 결과는 {won}승")


def _bonus_clauses(table: RoundSetting) -> tuple[Clause, ...]:
    rules = table.rules
    applying = (
        (scoring.FOURTEEN, rules.top_number == 14),
        (scoring.KING_TAKES_PIRATES, True),
        (scoring.MERMAID_TAKES_KING, rules.mermaids),
        (scoring.PIRATE_TAKES_MERMAID, rules.mermaids and rules.pirate_bonus),
        (advanced.ALLIANCE, table.loots),
    )
    return (*(clause for clause, applies in applying if applies), dealing.DECKS[rules.box])


def wrong_cards(entry: Entry, table: RoundSetting, round: int) -> Finding:
    cards, written = table.cards(round), entry.get(Heading.CARDS)
    message = Text(
        f"Round {round} deals hands of {cards}, not {written}.",
        f"{round}라운드의 손패는 {written}장이 아니라 {cards}장입니다.",
    )
    return Finding(entry.cell(Heading.CARDS), message, cards, written, grounds_for_hand_size(*table, round))


def impossible_choices(entry: Entry, rules: Rules, cards: int) -> Iterator[Finding]:
    """What is wrong with a bid, the tricks, Harry or a cannonball, whatever the score."""
    name, (bid, won, moved) = quoted(entry.player), map(entry.get, (Heading.BID, Heading.WON, Heading.HARRY))
    if bid is not None and not 0 <= bid <= cards:
        refusal = bid_out_of_range(bid, cards)
        yield Finding(
            entry.cell(Heading.BID), as_text(f"{name}: ") + refusal.reason, f"0..{cards}", bid, (refusal.clause,)
        )
    if won is not None and not 0 <= won <= cards:
        message = Text(
            f"{name} cannot have won {won} of {cards} tricks.",
            f"{name}의 승수가 {won}승일 수는 없습니다. 이 라운드는 {cards}트릭입니다.",
        )
        yield Finding(entry.cell(Heading.WON), message, f"0..{cards}", won, (scoring.ROUND_ENDS,))
    if moved and not (
        rules.pirate_powers and abs(moved) == 1 and won != 0 and (bid is None or 0 <= bid + moved <= cards)
    ):
        message = Text(
            f"Harry cannot move the bid of {name} by {moved:+}. With --set pirate-powers=true, whoever wins a trick "
            f"with him may move it by one, within 0 to {cards}.",
            f"해리로 {name}의 예측을 {moved:+}만큼 바꿀 수 없습니다. --set pirate-powers=true일 때 해리로 트릭을 이긴 "
            f"사람만 0~{cards} 안에서 1만큼 바꿉니다.",
        )
        yield Finding(entry.cell(Heading.HARRY), message, 0, moved, (powers.HARRY, powers.HARRY_BOUNDS))
    if entry.get(Heading.SHOT) and rules.scoring != "cannonball":
        message = Text(
            f"{name} chose the cannonball, which needs --set scoring=cannonball.",
            f"{name}의 대포알은 --set scoring=cannonball일 때만 쓸 수 있습니다.",
        )
        yield Finding(entry.cell(Heading.SHOT), message, "grapeshot", "cannonball", (formats.CHOOSE_SHOT,))


def second_harry(entry: Entry) -> Finding:
    message = Text(
        "There is one Harry, so one bid a round can move.", "해리는 한 장이라 라운드마다 한 명만 예측을 바꿉니다."
    )
    return Finding(entry.cell(Heading.HARRY), message, 0, entry.get(Heading.HARRY), (powers.NAMED_PIRATES,))


def impossible_stake(entry: Entry, options: Sequence[Explanation]) -> Finding:
    stake = entry.get(Heading.STAKE)
    message = _whose(entry) + Text(
        f", and cannot have staked {stake} with Rascal.", f"인데, 라스칼로 {stake}점을 걸 수는 없습니다."
    )
    possible = sorted({option.result.stake for option in options})
    return Finding(entry.cell(Heading.STAKE), message, possible, stake, (powers.RASCAL,))


def wrong_mark(entry: Entry) -> Finding:
    made = entry.get(Heading.MADE)
    mark = Text("made", "성공") if made else Text("missed", "실패")
    message = _whose(entry) + Text(f", but the bid is marked as {mark.en}.", f"인데, 표시는 {mark.ko}입니다.")
    return Finding(entry.cell(Heading.MADE), message, not made, made, (scoring.ROUND_ENDS,))


def impossible_score(entry: Entry, score: int, options: Sequence[Explanation]) -> Finding:
    """For an entry without its bid or its tricks."""
    name = quoted(entry.player)
    what = Text("count of tricks", "승수로") if Heading.BID in entry.cells else Text("bid", "예측으로")
    message = Text(
        f"No {what.en} gives {name} {score} in this round.",
        f"이 라운드에 {name}의 점수는 어떤 {what.ko}도 {score}점이 될 수 없습니다.",
    )
    nearest = min(options, key=lambda option: abs(option.score.total - score)).score
    possible = sorted({option.score.total for option in options})
    return Finding(entry.cell(Heading.SCORE, Heading.TOTAL), message, possible, score, nearest.clauses)


def scores_do_not_fit(entry: Entry, sums: Collection[int], possible: range) -> Finding:
    nearest, cards = min(sums, key=lambda won: abs(won - possible[-1])), possible[-1]
    message = Text(
        f"Each score is possible, but together they take {nearest} tricks at best, and the round has {cards}.",
        f"점수 하나하나는 가능하지만, 모두 맞으려면 트릭이 {nearest}개여야 합니다. 이 라운드는 {cards}트릭입니다.",
    )
    return Finding(entry.cell(Heading.SCORE, Heading.TOTAL), message, cards, nearest, (scoring.ROUND_ENDS,))


def tricks_do_not_add_up(cell: Cell, won: int, table: RoundSetting, round: int) -> Finding:
    possible, settings = tricks_possible(*table, round), settings_that_allow(table, round, won)
    least, cards = possible[0], possible[-1]
    message = Text(
        f"The tricks won add up to {won}, but the round has {cards}.",
        f"승수를 모두 더하면 {won}인데, 이 라운드는 {cards}트릭입니다.",
    )
    destroyed: tuple[Clause, ...] = ()
    if won < least < cards:
        message += Text(
            f" At most {cards - least} can be destroyed.", f" 없어지는 트릭은 최대 {cards - least}개입니다."
        )
        destroyed = (advanced.DESTROYED_PAYS_NOBODY,)
    if settings:
        message += Text(
            f" If tricks were destroyed or went to the ghost, check with {' or '.join(settings)}.",
            f" 없어졌거나 유령이 가져간 트릭이 있다면 다음 설정으로 검사하세요: {' 또는 '.join(settings)}.",
        )
    expected = cards if least == cards else f"{least}..{cards}"
    return Finding(cell, message, expected, won, (scoring.ROUND_ENDS, *destroyed))


def impossible_bonus(entry: Entry, options: Sequence[Explanation], table: RoundSetting) -> Finding:
    bonus = entry.get(Heading.BONUS)
    message = _whose(entry) + Text(
        f", and no cards of this deck pay a bonus of {bonus} for that.",
        f"인데, 이 덱으로는 보너스 {bonus}점이 나올 수 없습니다.",
    )
    if (bonus % 10 or bonus < 0) and not table.rules.expansion:
        message += hint_for(bonus)
    cell = entry.cells[Heading.BONUS]
    return Finding(
        cell, message, sorted(frozenset().union(*(option.bonuses for option in options))), bonus, _bonus_clauses(table)
    )


def bonuses_do_not_fit(entry: Entry, bonuses: dict[str, int], table: RoundSetting) -> Finding:
    listed = ", ".join(f"{quoted(player)} {bonus}" for player, bonus in bonuses.items())
    message = Text(
        f"One deck cannot pay these bonuses in the same round: {listed}.",
        f"한 라운드에 덱 하나로는 다음 보너스가 나올 수 없습니다: {listed}.",
    )
    if table.loots:
        message += Text(
            " A Loot alliance pays both sides or neither.", " 약탈품 동맹은 양쪽이 함께 받거나 함께 못 받습니다."
        )
    cell = entry.cell(Heading.BONUS, Heading.SCORE, Heading.TOTAL)
    return Finding(cell, message, None, bonuses, _bonus_clauses(table))


def wrong_bid_points(entry: Entry, options: Sequence[Explanation]) -> Finding:
    right, written = options[0].score, entry.get(Heading.BID_POINTS)
    message = _whose(entry) + Text(
        f", which scores {right.bid_points} before any bonus, not {written}.",
        f"이므로 보너스를 뺀 점수는 {written}점이 아니라 {right.bid_points}점입니다.",
    )
    return Finding(entry.cells[Heading.BID_POINTS], message, right.bid_points, written, right.clauses)


def no_tie_to_break(filled: FilledRound) -> Finding:
    number = filled.number
    message = Text(
        f"There is no round {number}: the game ended without a tie for first.",
        f"{number}라운드는 없습니다. 1위 동점 없이 게임이 끝났습니다.",
    )
    return Finding(filled.anchor, message, None, number, (scoring.EXTRA_ROUND,))


def wrong_score(entry: Entry, options: Sequence[Explanation]) -> Finding:
    right, written, bonus = options[0].score, entry.get(Heading.SCORE), entry.get(Heading.BONUS)
    message = _whose(entry)
    if bonus:
        message += Text(f" with a bonus of {bonus}", f", 보너스는 {bonus}점")
    message += Text(
        f", which scores {right.total}, not {written}.", f"이므로 점수는 {written}점이 아니라 {right.total}점입니다."
    )
    if bonus is None and len({option.score.total for option in options}) > 1:
        message += Text(" No possible bonus explains the difference.", " 어떤 보너스로도 이 차이는 설명되지 않습니다.")
    return Finding(entry.cells[Heading.SCORE], message, right.total, written, right.clauses)
