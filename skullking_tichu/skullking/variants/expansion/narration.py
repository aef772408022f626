"""What the expansion's cards did, in sentences. No rule is decided here."""

from collections.abc import Iterator

from skullking_tichu.core.questions import Effect
from skullking_tichu.core.text import Text, ordinal, with_particle
from skullking_tichu.skullking.actions import Decline, Draw, Remove
from skullking_tichu.skullking.cards import SEA_CREATURES, VOLLEY, Cards, Kind
from skullking_tichu.skullking.clauses import expansion as rule
from skullking_tichu.skullking.notation.display import and_list, spoken
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.tricks import Outcome
from skullking_tichu.skullking.variants.expansion.tricks import EXTRA_POINTS

REASONS = {
    rule.FIRST_OF_EQUALS: Text("Of two equal cards, the first played wins.", "같은 카드끼리는 먼저 낸 쪽이 이깁니다."),
    rule.ZERO_OR_FOURTEEN: Text("A 0/14 never pays a 14's bonus.", "0/14에는 14의 보너스가 없습니다."),
    rule.ESCAPE_WINS: Text(
        "The Locker, the Plank and the Volley lose even to an escape.",
        "데비 존스의 상자, 널빤지, 일제사격은 백기에게도 집니다.",
    ),
    rule.NOTHING_CAN_WIN: Text(
        "No card that can win is left, so the lead stays where it was.",
        "이길 수 있는 카드가 남지 않았으므로 같은 플레이어가 다시 리드합니다.",
    ),
    rule.MONKEY: Text(
        "The Wild Monkey is a 15 of the led suit, but never black.",
        "와일드 원숭이는 리드 컬러의 15이지만 검정색은 될 수 없습니다.",
    ),
    rule.CON_WINS: Text(
        "First Mate Con beats pirates and numbers, and earns nothing for pirates.",
        "일등항해사 콘은 해적과 색상 카드를 이기며, 해적을 잡아도 보너스는 없습니다.",
    ),
    rule.CON_LOSES: Text(
        "First Mate Con loses to the Skull King and to a Mermaid.", "일등항해사 콘은 스컬킹과 인어에게 집니다."
    ),
    rule.CON_PIRATE_MERMAID: Text(
        "With First Mate Con there, a pirate does not beat a Mermaid.",
        "일등항해사 콘이 함께 나오면 해적은 인어를 이기지 못합니다.",
    ),
    rule.PLANK_SPARES_TIGRESS: Text("The Plank cannot remove the Tigress.", "널빤지는 티그리스를 제거할 수 없습니다."),
    rule.STINGRAY: Text(
        "Under the Spotted Stingray the lowest number wins, whatever its suit, and the first of equals.",
        "점박이 가오리가 나오면 색에 상관없이 가장 작은 숫자가 이기고, 같으면 먼저 낸 쪽이 이깁니다.",
    ),
    rule.LAST_CREATURE: Text(
        "Only the last sea creature played acts.", "바다 괴물은 마지막에 나온 것만 효과가 있습니다."
    ),
    rule.STINGRAY_NO_NUMBER: Text(
        "With no number to compare, the Spotted Stingray destroys the trick.",
        "비교할 숫자가 없으므로 점박이 가오리가 트릭을 없앱니다.",
    ),
}
NOBODY_BEATS_THE_PIRATE = Text(
    "Neither the Skull King nor First Mate Con is there to beat a pirate.",
    "해적을 이기는 스컬킹도 콘도 나오지 않았습니다.",
)
WORTH_SAYING = (rule.MARY_DRAWS, rule.CON_BORROWS, rule.VOLLEY_SITS_OUT, rule.VOLLEY_NEXT_SEAT)


def removals(trick: Cards, outcome: Outcome) -> Iterator[Text]:
    """What the Plank and the Locker took out, which comes before any ranking."""
    for position in outcome.removed:
        if trick[position].kind is Kind.PIRATE:
            nth, name = ordinal(position), spoken(trick[position])
            yield Text(
                f"The Plank removes the {nth.en} card ({name.en}).", f"널빤지가 {nth.ko} 카드({name.ko})를 제거합니다."
            )
    if sunk := [Text("the ", "") + spoken(trick[at]) for at in outcome.removed if trick[at] in SEA_CREATURES]:
        gone = and_list(sunk)
        yield Text(
            f"Davy Jones' Locker removes {gone.en}.",
            f"데비 존스의 상자가 {with_particle(gone.ko, '을/를')} 제거합니다.",
        )


def second_card(trick: Cards, outcome: Outcome) -> Iterator[Text]:
    """For a trick that is given without its players."""
    if VOLLEY in trick[:-1] and outcome.next_leader == len(trick) - 1:
        yield Text(
            "That is the second card of the Last Volley's player, unless this is the round's last trick.",
            "라운드의 마지막 트릭이 아니라면, 이 카드는 마지막 일제사격을 낸 플레이어가 더 낸 카드입니다.",
        )
    elif trick[-1] == VOLLEY:
        yield Text(
            "Unless this is the round's last trick, the Last Volley's player still adds a card.",
            "라운드의 마지막 트릭이 아니라면, 마지막 일제사격을 낸 플레이어가 한 장을 더 내야 합니다.",
        )


def extra_points(trick: Cards, outcome: Outcome) -> Iterator[Text]:
    for card in trick:
        if card in EXTRA_POINTS and outcome.winner is not None:
            name, points = spoken(card), EXTRA_POINTS[card]
            yield Text(f"{points} for {name.en}", f"{with_particle(name.ko, '으로/로')} {points}점")


def locker_points(outcome: Outcome, rules: Rules) -> Iterator[Text]:
    if points := outcome.locker_points:
        certain = rules.bonus_on_miss or rules.locker_on_miss
        terms = Text("", "") if certain else Text(", if their bid is made", "예측에 성공하면 ")
        yield Effect(
            f"The Locker's player earns {points}{terms.en}.",
            f"데비 존스의 상자를 낸 플레이어는 {terms.ko}{points}점을 얻습니다.",
        )


def deed(action: Draw | Decline | Remove) -> Text:
    """The words that follow a seat's name."""
    match action:
        case Draw(seat):
            return Text(f"draws a card blind from seat {seat}", f"{seat}번 자리의 손패에서 한 장을 보지 않고 뽑습니다")
        case Remove(position):
            nth = ordinal(position)
            return Text(f"makes the {nth.en} card walk the plank", f"널빤지로 {nth.ko} 카드를 고릅니다")
    return Text("leaves Mary Thorne's power unused", "메리 쏜의 능력을 쓰지 않습니다")
