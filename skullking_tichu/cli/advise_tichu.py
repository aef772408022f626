"""`skt tichu advise`: whether to call, what to give and what to play."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from skullking_tichu.cli import advise
from skullking_tichu.cli.help import bilingual_command, option
from skullking_tichu.cli.options import read_rules
from skullking_tichu.cli.output import aligned, language, say, wants_json
from skullking_tichu.cli.simulation_options import notice_caveats
from skullking_tichu.core.formatting import with_interval, write_chance
from skullking_tichu.core.text import Text, join
from skullking_tichu.games import game_named
from skullking_tichu.skullking.notation.display import and_list
from skullking_tichu.tichu import Exchange
from skullking_tichu.tichu.cards import SUIT
from skullking_tichu.tichu.notation.cards import read_held

if TYPE_CHECKING:
    from skullking_tichu.advice import MoveValue, PositionAdvice
    from skullking_tichu.advice.tichu import CallAdvice

_GAME = game_named("tichu")
_CALLS = {"grand": Text("Grand Tichu", "라지티츄"), "tichu": Text("Tichu", "스몰티츄")}
_AFTER_EXCHANGE = Text("The hand is taken as it stands after the exchange.", "교환을 마친 패로 계산했습니다.")
_BEFORE_EXCHANGE = Text(
    "The hand is taken as dealt, with the exchange to come. If that is done, add --exchanged.",
    "교환하기 전의 패로 계산했습니다. 교환을 마쳤다면 --exchanged를 붙이세요.",
)
_GIFT_ORDER = Text(
    "Below, the cards go to the next player, your partner and the previous player, in that order.",
    "아래의 카드는 적힌 순서대로 다음 사람, 파트너, 앞사람에게 줍니다.",
)
_TURN_FLAGS = ("table", "by", "sizes", "wish", "gone")


@bilingual_command(
    "advise",
    Text("Should I call? What should I give, or play?", "선언할까? 무엇을 주고, 무엇을 낼까?"),
    'skt tichu advise --hand "dragon phoenix A A K 9 5 3"',
    'skt tichu advise --hand "dragon phoenix A A K 9 5 3" --calls "none grand none none"',
    'skt tichu advise --hand "dragon A" --partial --call grand',
    'skt tichu advise --hand "dragon A A K K Q J 10 9 8 5 5 3 2" --give',
    'skt tichu advise --hand "A K 9 9 4" --table 8 --sizes "1 6 7"',
)
@option(
    "--hand",
    metavar="CARDS",
    help=Text("Your cards: 8 for Grand Tichu, or 14 for Tichu.", "내 패. 라지티츄는 8장, 스몰티츄는 14장."),
)
@option("--exchanged", is_flag=True, help=Text("The 14 cards are those after the exchange.", "교환을 마친 14장입니다."))
@option(
    "--partial",
    is_flag=True,
    help=Text("These are only some of the cards; the rest are random.", "패의 일부만 적었고, 나머지는 무작위입니다."),
)
@option(
    "--call",
    "question",
    type=click.Choice(list(_CALLS)),
    help=Text("With --partial, which call.", "--partial일 때 어느 선언인지."),
)
@option("--give", is_flag=True, help=Text("Ask which three cards to exchange.", "교환할 세 장을 묻습니다."))
@option(
    "--sizes",
    metavar="SIZES",
    help=Text(
        "To ask what to play: the cards left to seat 1 (next), 2 (your partner) and 3.",
        "낼 카드를 물을 때: 1번(다음 사람), 2번(파트너), 3번의 남은 장수.",
    ),
)
@option("--table", default="", metavar="CARDS", help=Text("The play to beat.", "이겨야 할 패."))
@option(
    "--by",
    type=int,
    metavar="SEAT",
    help=Text("Who played it.  [default: 3]", "그 패를 낸 자리.  [기본값: 3]"),
)
@option("--wish", metavar="RANK", help=Text("The open wish.", "걸려 있는 소원."))
@option(
    "--calls",
    metavar="CALLS",
    help=Text("Each seat's call, yours first: none, tichu or grand.", "내 자리부터 적은 선언: none, tichu, grand."),
)
@option(
    "--gone",
    default="",
    metavar="CARDS",
    help=Text("Played cards that you remember.", "이미 나온 카드 중 기억나는 것."),
)
@option("--seat", type=int, metavar="S", help=Text("With --position, whose decision.", "--position에서 조언받을 자리."))
@advise.advice_options(_GAME)
def command(preset: str | None, settings: tuple[str, ...], **flags: Any) -> None:
    if flags["position"] is not None:
        state = advise.position_in_file(_GAME, flags)
        advise.advise_on_state(_GAME, state, flags["seat"], flags, shorten=_one_of_each_play, verdict=_gifts)
        return
    from skullking_tichu.advice import advise_call, position_input

    rules, hand, usual = (
        read_rules(_GAME, preset, settings),
        advise.hand_in(flags),
        ("hand", "calls", "preset", "settings"),
    )
    shorten, assumptions = partial(_one_of_each_play, hand=hand), list[Text]()
    if flags["give"]:
        advise.only_with("--give", "give", *usual)
        state = position_input.read_tichu_exchange(rules, hand=hand, calls=flags["calls"], assume=assumptions.append)
        verdict = partial(_gifts, hand=hand)
        advise.advise_on_state(_GAME, state, 0, flags, assumptions, only=Exchange, shorten=shorten, verdict=verdict)
    elif flags["sizes"] is not None or flags["table"]:
        advise.only_with("--sizes" if flags["sizes"] else "--table", *_TURN_FLAGS, *usual)
        seen = {name: flags[name] for name in ("calls", *_TURN_FLAGS)}
        state = position_input.read_tichu_turn(rules, hand=hand, **seen, assume=assumptions.append)
        advise.advise_on_state(_GAME, state, 0, flags, assumptions, shorten=shorten)
    else:
        asked = {name: flags[name] for name in ("exchanged", "partial", "question", "calls")}
        advise.only_with("--hand", *asked, *usual)
        with advise.announce_compiling():
            advice = advise_call(hand, rules=rules, **asked, **advise.read_adviser(flags))
        notice_caveats(advice.caveat)
        assumptions += [position_input.NOBODY_CALLED] * (flags["calls"] is None)
        if advice.question == "tichu":
            assumptions.append(_AFTER_EXCHANGE if advice.exchanged else _BEFORE_EXCHANGE)
        position_input.assume_suits(hand, assumptions.append)
        if wants_json():
            advise.print_advice(advice.as_json(language()), assumptions)
        else:
            say(*_headline(advice), *_figures(advice), "", *advise.assumed(assumptions), *_grounds(advice))


def _gifts(advice: "PositionAdvice", hand: str | None = None) -> Iterator[Text | str]:
    """Suits are named unless the `hand` was typed with none."""
    from skullking_tichu.advice.descriptions import TICHU_SEATS, card_word

    if not isinstance(advice.moves[0].action, Exchange):
        yield Text(f"First: {advice.best}.", f"먼저 할 일: {advice.best}.")
    word = partial(card_word, suit=hand is None or bool(SUIT.keys() & read_held(hand).cards))
    given = list(zip(TICHU_SEATS[1:], advice.gifts, strict=True))
    each = [Text(f"{word(gift.card).en} to {name.en}", f"{name.ko}에게 {word(gift.card).ko}") for name, gift in given]
    yield from (Text("Give ", "") + and_list(each) + Text(".", " 카드를 주세요."), advice.why, "")
    rows: list[list[Text | str]] = [
        [
            "",
            Text("Give", "줄 카드"),
            Text("About as good", "비슷한 카드"),
            Text("Clearly worse", "확실히 못한 카드"),
            Text("Its cost (95%)", "그 손해 (95%)"),
        ]
    ]
    for name, gift in given:
        worse: list[Text | str] = (
            [word(gift.runner_up), with_interval(gift.loss, "{:z.1f}".format)] if gift.runner_up and gift.loss else []
        )
        rows.append([name, word(gift.card), join(map(word, gift.as_good)), *worse])
    yield from aligned(rows)
    yield from ("", _GIFT_ORDER)


def _one_of_each_play(advice: "PositionAdvice", hand: str | None = None) -> "PositionAdvice":
    """Keep the best of the moves that differ only in suits, and name no suits if the `hand` was typed with none."""
    bare = hand is not None and not SUIT.keys() & read_held(hand).cards
    kept: dict[str, MoveValue] = {}
    for move in advice.moves:
        kept.setdefault(" ".join(word[1:] if word in SUIT else word for word in move.move.split()), move)
    words = {move.move: ranks if bare else move.move for ranks, move in kept.items()}
    return replace(
        advice,
        moves=tuple(replace(move, move=words[move.move]) for move in kept.values()),
        too_close=tuple(words[move] for move in advice.too_close if move in words),
        legal=advice.legal - len(advice.moves) + len(kept),
    )


def _headline(advice: "CallAdvice") -> Iterator[Text]:
    call, later = _CALLS[advice.question], advice.gain_by_waiting
    if advice.partial:
        cards, first = len(advice.hand), f"{advice.first_out.value:.0%}"
        yield Text(
            f"Over all hands that hold {'this card' if cards == 1 else 'these cards'}, {call.en} succeeds {first} of "
            "the time. Whether to call depends on the rest of the hand.",
            f"이 카드가 든 모든 패를 통틀어 {call.ko}의 성공 확률은 {first}입니다. "
            "선언할지는 나머지 패에 달려 있습니다.",
        )
        return
    if advice.too_close:
        yield Text(
            f"It is too close to call: {call.en} gains about as much as it loses.",
            f"우열을 가리기 어렵습니다. {call.ko}를 선언하든 안 하든 기대 점수가 비슷합니다.",
        )
    elif advice.call:
        yield Text(f"Call {call.en}.", f"{call.ko}를 선언하세요.")
    else:
        yield Text(f"Do not call {call.en}.", f"{call.ko}를 선언하지 마세요.")
    yield advice.why
    if later and later.low > 0 and later.value + min(advice.gain.value, 0) > 0:
        yield Text(
            f"You can still call until your first play. Deciding then is worth {later.value:.0f} points more than "
            "calling now.",
            "첫 카드를 낼 때까지는 선언할 수 있습니다. "
            f"그때 정하면 지금 선언하는 것보다 {later.value:.0f}점 이득입니다.",
        )


def _figures(advice: "CallAdvice") -> Iterator[Text]:
    first, gain = advice.first_out, advice.gain
    yield Text(
        f"  Chance of going out first, if you call: {first.value:.1%} (95%: {first.low:.1%} to {first.high:.1%})",
        f"  선언했을 때 1등할 확률: {first.value:.1%} (95% 구간 {first.low:.1%} ~ {first.high:.1%})",
    )
    yield Text(
        f"  Gain from calling: {gain.value:+.1f} points (95%: {gain.low:+.1f} to {gain.high:+.1f})",
        f"  선언의 기대 이득: {gain.value:+.1f}점 (95% 구간 {gain.low:+.1f} ~ {gain.high:+.1f})",
    )
    if advice.win_if_called and advice.win_if_declined:
        called, declined = map(write_chance, (advice.win_if_called, advice.win_if_declined))
        yield Text("  Chance to win the game, if you call: ", "  선언하면 게임을 이길 확률: ") + called
        yield Text("  And if you do not: ", "  선언하지 않으면: ") + declined


def _grounds(advice: "CallAdvice") -> Iterator[Text]:
    if advice.partial:
        yield Text("The rest of the hand is dealt at random each time.", "패의 나머지는 매번 무작위로 받았습니다.")
    if advice.question == "grand":
        yield Text(
            "The gain is in your lead over the other team, against declining.",
            "이득은 상대 팀과의 점수 차로 계산하며, 라지티츄를 넘기는 경우와 비교합니다.",
        )
    else:
        yield Text(
            "The gain is in your lead over the other team, against not calling in this round.",
            "이득은 상대 팀과의 점수 차로 계산하며, 이번 판에 선언하지 않는 경우와 비교합니다.",
        )
    yield Text(
        f"The {advice.policy} player played every seat in {advice.deals:,} deals.",
        f"{advice.policy} 플레이어끼리 {advice.deals:,}판을 진행했습니다.",
    )
