"""A position, and what happens in it, in sentences. No rule is decided here."""

from collections.abc import Iterable, Iterator

from skullking_tichu.core.clauses import Clause, Clauses
from skullking_tichu.core.game import Step
from skullking_tichu.core.questions import Effect
from skullking_tichu.core.text import Text, as_text, headline, join, ordinal, with_particle
from skullking_tichu.skullking.actions import (
    Action,
    AdjustBid,
    Bid,
    Decline,
    Discard,
    Draw,
    NameLeader,
    Play,
    PowerAction,
    Remove,
    Shot,
    Stake,
)
from skullking_tichu.skullking.bonuses import KING_BONUS
from skullking_tichu.skullking.cards import CON, FOURTEENS, LOOT, MERMAID, SEA_CREATURES, Card, Cards, Kind, without
from skullking_tichu.skullking.clauses import advanced, expansion, ghost, powers, scoring, winning
from skullking_tichu.skullking.notation.cards import names
from skullking_tichu.skullking.notation.display import and_list, colour_of, seat_name, spoken, spoken_list
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.state import Phase, State, Trick
from skullking_tichu.skullking.tricks import Outcome
from skullking_tichu.skullking.variants.expansion import narration as expansion_words
from skullking_tichu.skullking.variants.expansion.tricks import CON_BONUS
from skullking_tichu.skullking.variants.powers import POWER_OF

Players = tuple[str | None, ...]
"""Who played each card of a trick, where that is known."""

_GHOST = Text("Graybeard", "그레이비어드")
_IDLE_ALLIANCE = ghost.NO_ALLIANCE.statement
_WORTH_SAYING = (
    *POWER_OF.values(),
    powers.BENDT_SHORT,
    powers.LAST_TRICK,
    ghost.NO_POWERS,
    *expansion_words.WORTH_SAYING,
)
# The clauses that a doubter would ask about, in short. Those not here are only cited.
_REASONS = {
    winning.ALL_ESCAPES: Text("Only escapes are compared, so the first wins.", "백기끼리는 먼저 낸 카드가 이깁니다."),
    winning.MERMAID_BEATS_NUMBERS: Text(
        "With no pirate against her, nothing beats a Mermaid.", "해적이 없으면 인어를 이길 카드가 없습니다."
    ),
    winning.PIRATE_BEATS_NUMBERS: Text(
        "Only the Skull King beats a pirate, and he was not played.", "해적을 이기는 스컬킹이 나오지 않았습니다."
    ),
    winning.KING_BEATS_NUMBERS: Text(
        "Only a Mermaid beats the Skull King, and none was played.", "스컬킹을 이기는 인어가 나오지 않았습니다."
    ),
    winning.PIRATE_BEATS_MERMAID: Text("A pirate beats a Mermaid.", "해적은 인어를 이깁니다."),
    winning.KING_BEATS_PIRATES: Text("The Skull King beats pirates.", "스컬킹은 해적을 이깁니다."),
    winning.MERMAID_BEATS_KING: Text("A Mermaid beats the Skull King.", "인어는 스컬킹을 이깁니다."),
    winning.FIRST_PIRATE: Text("Among pirates, the first played wins.", "해적끼리는 먼저 낸 쪽이 이깁니다."),
    winning.FIRST_MERMAID: Text("Among Mermaids, the first played wins.", "인어끼리는 먼저 낸 쪽이 이깁니다."),
    advanced.KRAKEN_DESTROYS: Text("The Kraken destroys the trick.", "크라켄이 트릭을 없앱니다."),
    advanced.KRAKEN_LEFT_LEADS: Text(
        "The Kraken destroys the trick, and the player on its left leads.",
        "크라켄이 트릭을 없애고, 그 왼쪽 플레이어가 리드합니다.",
    ),
    advanced.KRAKEN_AFTER_WHALE: Text(
        "The White Whale came before the Kraken, so it has no effect.", "크라켄보다 먼저 나온 흰고래는 효과가 없습니다."
    ),
    advanced.WHALE_AFTER_KRAKEN: Text(
        "The Kraken came before the White Whale, so it has no effect.", "흰고래보다 먼저 나온 크라켄은 효과가 없습니다."
    ),
    advanced.NOTHING_LEFT_TO_RANK: Text(
        "No other card could have won, so the lead stays where it was.",
        "이겼을 카드가 달리 없으므로 같은 플레이어가 다시 리드합니다.",
    ),
    advanced.WHALE_HIGHEST_NUMBER: Text(
        "Under the White Whale only numbers count, whatever their suit.",
        "흰고래가 나오면 색에 상관없이 숫자만 비교합니다.",
    ),
    advanced.WHALE_FIRST_OF_EQUALS: Text(
        "Among equal numbers, the first played wins.", "같은 숫자끼리는 먼저 낸 쪽이 이깁니다."
    ),
    advanced.WHALE_NO_NUMBER: Text(
        "With no number to compare, the White Whale destroys the trick and its player leads.",
        "비교할 숫자가 없으므로 흰고래가 트릭을 없애고, 흰고래를 낸 플레이어가 리드합니다.",
    ),
    advanced.WHALE_WOULD_HAVE_WON: Text(
        "With no number to compare, the White Whale destroys the trick.",
        "비교할 숫자가 없으므로 흰고래가 트릭을 없앱니다.",
    ),
    advanced.WHALE_NO_CAPTURES: Text(
        "The characters have become escapes, and pay no bonus.", "캐릭터 카드는 백기가 되므로 보너스도 없습니다."
    ),
    advanced.LOOT_UNDER_WHALE: Text(
        "Loot has become a plain escape, and forms no alliance.", "약탈품은 평범한 백기가 되므로 동맹을 맺지 않습니다."
    ),
    advanced.LOOT_WINS_ALONE: Text(
        "The winning Loot forms no alliance of its own.", "트릭을 딴 약탈품으로는 동맹이 생기지 않습니다."
    ),
    advanced.NO_ALLIANCE_WITH_LOOT: Text(
        "The other Loot forms no alliance either.", "다른 약탈품도 동맹을 맺지 않습니다."
    ),
    scoring.ONLY_THE_WINNING_CARD: Text(
        "With the Skull King there, pirates neither beat a Mermaid nor pay a bonus.",
        "스컬킹이 함께 나오면 해적은 인어를 이기지 못하고 보너스도 되지 않습니다.",
    ),
    scoring.PIRATE_UNPAID: Text("Capturing a Mermaid earns nothing.", "인어를 잡아도 보너스는 없습니다."),
    scoring.EARLIER_PIRATES_ONLY: Text(
        "He is paid only for pirates played before him.", "보너스는 스컬킹보다 먼저 나온 해적만 셉니다."
    ),
    scoring.ESCAPING_TIGRESS_UNPAID: Text(
        "The Tigress escaped, and earns him nothing.", "백기로 낸 티그리스는 보너스가 되지 않습니다."
    ),
    scoring.SCARY_MARY: Text(
        "The Tigress pays as a pirate, though she escaped.", "티그리스는 백기로 냈어도 해적으로 칩니다."
    ),
    **expansion_words.REASONS,
}
_TIE_BREAKS = (winning.FIRST_PIRATE, winning.FIRST_MERMAID, advanced.WHALE_FIRST_OF_EQUALS, expansion.FIRST_OF_EQUALS)
_OVER_NUMBERS = (winning.PIRATE_BEATS_NUMBERS, winning.MERMAID_BEATS_NUMBERS)
_OUT_OF_THE_RACE = (advanced.KRAKEN_LEFT_LEADS, advanced.NOTHING_LEFT_TO_RANK, expansion.NOTHING_CAN_WIN)
_ABOUT_CREATURES = (
    advanced.KRAKEN_DESTROYS,
    advanced.WHALE_WOULD_HAVE_WON,
    advanced.KRAKEN_AFTER_WHALE,
    advanced.WHALE_AFTER_KRAKEN,
    expansion.STINGRAY_NO_NUMBER,
    expansion.LAST_CREATURE,
)


def describe(state: State) -> tuple[Text, ...]:
    """The position, hidden cards included."""
    lines = [Text(f"Round {state.round}, hands of {state.cards}.", f"{state.round}라운드, 손패 {state.cards}장.")]
    if state.phase is not Phase.FIRST_DEAL:
        lines += (_describe_seat(state, seat) for seat in range(len(state.hands)))
    if state.table:
        lines.append(Text("On the table: ", "나온 카드: ") + as_text(" ".join(names(state.table))))
    if state.phase in (Phase.PLAYING, Phase.POWER, Phase.PLANK) and state.turn is not None:
        lines.append(Text("Turn: ", "차례: ") + _who(state, state.turn))
    if any(state.totals):
        lines.append(Text("Totals: ", "총점: ") + _numbers(state.totals))
    return tuple(lines)


def _describe_seat(state: State, seat: int) -> Text:
    hand, won = " ".join(names(state.hands[seat])) or "-", state.won[seat]
    bid = None if seat == state.ghost else state.bids[seat]
    record = Text(f"won {won}", f"{won}승")
    if bid is not None:
        record = Text(f"bid {bid}, ", f"예측 {bid}승, 현재 ") + record
    return _who(state, seat) + as_text(" (") + record + as_text(f"): {hand}")


def tell(before: State, seat: int, action: Action, step: Step[State]) -> tuple[Text, ...]:
    """What a seat did, then what that settled."""
    after = step.state
    lines = [_tell_action(_who(before, seat), action)]
    if len(after.tricks) > len(before.tricks):
        lines += _tell_trick(after, after.tricks[-1])
        lines += _tell_power(step)
    if after.round_over:
        lines += map(headline, _tell_scores(after))
    return tuple(lines)


def _tell_action(who: Text, action: Action) -> Text:
    match action:
        case Bid(tricks):
            deed = Text(f"bids {tricks}", f"{tricks}승을 예측합니다")
        case Play(card):
            name = spoken(card)
            deed = Text(f"plays {name.en}", f"{with_particle(name.ko, '을/를')} 냅니다")
        case _:
            deed = _tell_decision(action)
    return Text(f"{who.en} {deed.en}.", f"{who.ko}가 {deed.ko}.")


def _tell_trick(state: State, trick: Trick) -> Iterator[Text]:
    position = trick.outcome.next_leader
    who, card = _who(state, trick.seats[position]), card_at(trick.cards, position)
    if trick.winner is not None:
        yield Text(f"{who.en} wins the trick with the {card.en}.", f"{who.ko}가 {card.ko}로 트릭을 땁니다.")
    elif any(state.hands):
        yield Text(
            f"Nobody wins the trick. {who.en} leads next.", f"아무도 트릭을 따지 못합니다. {who.ko}가 리드합니다."
        )
    else:
        yield Text("Nobody wins the trick.", "아무도 트릭을 따지 못합니다.")
    yield from reasons_for(trick.cards, trick.outcome, expanded=state.rules.expansion)
    if trick.winner != state.ghost:
        yield from explain_bonus(trick.cards, trick.outcome, state.rules)
    for pair in trick.alliances:
        ally = _who(state, pair[0])
        if state.ghost in pair:
            yield _IDLE_ALLIANCE
        else:
            yield Text(f"{ally.en} allies with the winner.", f"{ally.ko}가 승자와 동맹을 맺습니다.")


def _tell_scores(state: State) -> Iterator[Text]:
    yield Text(f"Round {state.round} is over.", f"{state.round}라운드가 끝났습니다.")
    for seat, score in enumerate(state.scores):
        bid, won, total, extra = state.bids[seat], state.won[seat], state.totals[seat], score.total - score.bid_points
        beyond = Text(f" ({extra:+d} beyond the bid)", f"(예측 외 {extra:+d}점 포함)") if extra else as_text("")
        yield seat_name(seat) + Text(
            f" bid {bid} and won {won}: {score.total:+d}{beyond.en}, total {total}.",
            f": 예측 {bid}승, 실제 {won}승으로 {score.total:+d}점{beyond.ko}, 총점 {total}점.",
        )
    if state.game_over:
        seats = and_list([seat_name(seat) for seat in state.winners])
        verb = (
            Text("wins the game", "승리합니다") if len(state.winners) == 1 else Text("share the win", "공동 승리합니다")
        )
        yield Text(f"{seats.en} {verb.en}.", f"{seats.ko}가 {verb.ko}.")
    elif state.round >= len(state.rules.schedule):
        yield Text("The lead is tied, so another round follows.", "1위가 동점이므로 한 라운드를 더 합니다.")


def _who(state: State, seat: int) -> Text:
    return _GHOST if seat == state.ghost else seat_name(seat)


def _numbers(numbers: Iterable[int]) -> Text:
    return as_text(", ".join(map(str, numbers)))


def _tell_decision(action: Shot | PowerAction | Remove) -> Text:
    """The words that follow a seat's name."""
    match action:
        case Shot(cannonball):
            return (
                Text("chooses the cannonball", "대포알을 고릅니다")
                if cannonball
                else Text("chooses grapeshot", "포도탄을 고릅니다")
            )
        case Draw() | Decline() | Remove():
            return expansion_words.deed(action)
        case NameLeader(seat):
            return Text(f"names seat {seat} to lead", f"다음 리드로 {seat}번 자리를 지명합니다")
        case Discard(cards):
            listed = spoken_list(cards)
            return Text(f"discards {listed.en}", f"{with_particle(listed.ko, '을/를')} 버립니다")
        case Stake(points):
            return Text(f"stakes {points} points", f"{points}점을 겁니다")
        case AdjustBid(change):
            if change == 0:
                return Text("keeps the bid", "예측승수를 그대로 둡니다")
            return (
                Text("raises the bid by one", "예측승수를 1 올립니다")
                if change > 0
                else Text("lowers the bid by one", "예측승수를 1 내립니다")
            )


def _tell_power(step: Step[State]) -> Iterator[Text]:
    """What the pirate that has just won a trick does."""
    return (clause.statement for clause in step.clauses if clause in _WORTH_SAYING)


def card_at(trick: Cards, position: int, players: Players = ()) -> Text:
    name, nth = spoken(trick[position]), ordinal(position)
    if players and (player := players[position]):
        return Text(f"card from {player} ({name.en})", f"{player}의 카드({name.ko})")
    return Text(f"{nth.en} card ({name.en})", f"{nth.ko} 카드({name.ko})")


def reasons_for(trick: Cards, outcome: Outcome, players: Players = (), *, expanded: bool = False) -> Iterator[Text]:
    """Why the card won; or what destroyed the trick, and why the next leader's card would have won it."""
    best, clauses = trick[outcome.next_leader], outcome.clauses
    yield from expansion_words.removals(trick, outcome)
    if (
        outcome.winner is None
        and best not in SEA_CREATURES
        and not any(clause in clauses for clause in _OUT_OF_THE_RACE)
    ):
        yield from (_REASONS[clause] for clause in clauses if clause in _ABOUT_CREATURES)
        card = card_at(trick, outcome.next_leader, players)
        gone = and_list([Text("the ", "") + spoken(each) for each in trick if each in SEA_CREATURES])
        yield Text(
            f"Without {gone.en}, the {card.en} would have won.",
            f"{with_particle(gone.ko, '이/가')} 없었다면 {card.ko}가 이겼을 것입니다.",
        )
        clauses = tuple(clause for clause in clauses if clause not in _ABOUT_CREATURES)
    for clause in tie_break_first(clauses):
        if expanded and clause == winning.PIRATE_BEATS_NUMBERS:
            yield expansion_words.NOBODY_BEATS_THE_PIRATE
        else:
            yield from _reason(clause, trick, best)


def tie_break_first(clauses: Clauses) -> Clauses:
    """Two pirates dispute which of them wins, and not whether a pirate beats a number."""
    tie_breaks = tuple(clause for clause in clauses if clause in _TIE_BREAKS)
    if not tie_breaks:
        return clauses
    return (*tie_breaks, *(clause for clause in clauses if clause not in (*_TIE_BREAKS, *_OVER_NUMBERS)))


def _reason(clause: Clause, trick: Cards, best: Card) -> Iterator[Text]:
    if clause in _REASONS:
        yield _REASONS[clause]
    elif clause == advanced.DESTROYED_PAYS_NOBODY:
        if wasted := [spoken(card) for card in dict.fromkeys(trick) if card in FOURTEENS or card == LOOT]:
            cards = and_list(wasted)
            yield Effect(f"Nobody is paid for {cards.en}.", f"{cards.ko}의 보너스는 아무도 받지 못합니다.")
    elif best.suit is not None:
        yield from _among_numbers(clause, trick, best, colour_of(best))


def _among_numbers(clause: Clause, trick: Cards, best: Card, colour: Text) -> Iterator[Text]:
    if clause == winning.HIGHEST_OF_SUIT:
        yield Text(
            f"It is the highest card of {colour.en}, the first suit played.",
            f"처음 나온 색인 {colour.ko} 중에서 숫자가 가장 큽니다.",
        )
    elif clause == winning.BLACK_TRUMPS:
        yield Text(
            "Black is trump, and no higher black card was played.",
            "검정색은 으뜸패이고, 더 큰 검정색이 나오지 않았습니다.",
        )
    elif clause == winning.OFF_SUIT_LOSES:
        cards = and_list([spoken(card) for card in trick if card.suit not in (None, best.suit)])
        yield Text(
            f"Another suit loses, however high: {cards.en}.",
            f"{with_particle(cards.ko, '은/는')} 색이 다르므로 숫자에 상관없이 집니다.",
        )


def explain_bonus(trick: Cards, outcome: Outcome, rules: Rules) -> Iterator[Text]:
    if (listed := itemised_bonus(trick, outcome)).en:
        terms = as_text("") if rules.bonus_on_miss else Text(", if the bid is made", "예측에 성공하면 받는 ")
        yield Effect(f"Bonus{terms.en}: {listed.en}.", f"{terms.ko}보너스: {listed.ko}.")
    yield from expansion_words.locker_points(outcome, rules)


def itemised_bonus(trick: Cards, outcome: Outcome) -> Text:
    parts = []
    if points := outcome.fourteen_points:
        cards = and_list([spoken(card) for card in trick if card in FOURTEENS])
        parts.append(Text(f"{points} for {cards.en}", f"{with_particle(cards.ko, '으로/로')} {points}점"))
    if points := outcome.capture_points:
        captives = _captives(trick, trick[outcome.next_leader], points)
        parts.append(
            Text(f"{points} for capturing {captives.en}", f"{with_particle(captives.ko, '을/를')} 잡아 {points}점")
        )
    return join((*parts, *expansion_words.extra_points(trick, outcome)))


def _captives(trick: Cards, winner: Card, points: int) -> Text:
    if CON in trick:
        others = [_captives(without(trick, CON), winner, points - CON_BONUS)] if points > CON_BONUS else []
        return and_list([*others, spoken(CON)])
    if winner.kind is Kind.MERMAID:
        return Text("the Skull King", "스컬킹")
    if winner.kind is Kind.PIRATE:
        return Text("a Mermaid", "인어") if trick.count(MERMAID) == 1 else Text("both Mermaids", "인어 2장")
    pirates = points // KING_BONUS
    return Text("a pirate", "해적") if pirates == 1 else Text(f"{pirates} pirates", f"해적 {pirates}장")
