"""`skt skull-king advise`: what to bid, and what to play."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from skullking_tichu.cli import advise
from skullking_tichu.cli.help import bilingual_command, option
from skullking_tichu.cli.options import read_rules
from skullking_tichu.cli.output import aligned, language, print_json, say, wants_json
from skullking_tichu.cli.simulation_options import notice_caveats
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.formatting import write_chance, write_points
from skullking_tichu.core.text import Text, ordinal
from skullking_tichu.games import game_named
from skullking_tichu.skullking.variants.ghost import has_ghost

if TYPE_CHECKING:
    from skullking_tichu.advice.skullking import BidAdvice, BidValue
    from skullking_tichu.skullking.rules import Rules

_GAME = game_named("skull-king")
_SHOTS = {"grapeshot": Text("grapeshot", "포도탄"), "cannonball": Text("cannonball", "대포알")}
_LEAST_CHANCE = 0.05


@bilingual_command(
    "advise",
    Text("What should I bid, or play?", "몇 승을 예측할까, 무엇을 낼까?"),
    'skt skull-king advise --hand "B13 G14 Y2 pirate escape" --players 4 --seat 0',
    "skt skull-king advise --hand pirate --round 8 --partial --exactly",
    'skt skull-king advise --hand "G3 G12 pirate" --table "G5 G9" --bids "1 2 1 0" --won "0 1 0 0" --seat 2',
)
@option("--hand", metavar="CARDS", help=Text("Your cards.", "내 손패."))
@option("--players", type=int, help=Text("People at the table.  [default: 4]", "인원.  [기본값: 4]"))
@option(
    "--seat",
    type=int,
    metavar="S",
    help=Text(
        "Your place, from 0. For a bid, seat 0 leads the first trick.",
        "내 자리(0부터). 예측할 때는 0번이 첫 트릭의 선입니다.",
    ),
)
@option(
    "--round",
    type=int,
    help=Text(
        "The round.  [default: the first that deals this many cards]", "라운드.  [기본값: 이 장수를 받는 첫 라운드]"
    ),
)
@option(
    "--partial",
    is_flag=True,
    help=Text(
        "These are only some of the round's cards; the rest are random.", "손패의 일부만 적었고, 나머지는 무작위입니다."
    ),
)
@option(
    "--exactly",
    is_flag=True,
    help=Text(
        "With --partial: the rest holds no more of the special cards named.",
        "--partial일 때, 적은 특수 카드가 나머지 패에는 더 없습니다.",
    ),
)
@option(
    "--bids",
    metavar="BIDS",
    help=Text(
        "Everyone's bid, by seat, to ask which card to play.", "자리 순서대로 적은 예측. 낼 카드를 물을 때 씁니다."
    ),
)
@option("--won", metavar="TRICKS", help=Text("The tricks that each seat has won.", "자리마다 지금까지 딴 트릭 수."))
@option("--table", default="", metavar="CARDS", help=Text("The trick so far.", "이번 트릭에 나온 카드."))
@option(
    "--gone",
    default="",
    metavar="CARDS",
    help=Text("Cards from earlier tricks that you remember.", "앞선 트릭에 나온 카드 중 기억나는 것."),
)
@advise.advice_options(_GAME)
def command(preset: str | None, settings: tuple[str, ...], **flags: Any) -> None:
    if flags["position"] is not None:
        advise.advise_on_state(_GAME, advise.position_in_file(_GAME, flags), flags["seat"], flags)
        return
    rules, hand, seat = read_rules(_GAME, preset, settings), advise.hand_in(flags), flags["seat"] or 0
    if flags["bids"] is not None:
        from skullking_tichu.advice.position_input import read_skull_king_turn

        seen = {name: flags[name] for name in ("bids", "won", "table", "gone", "round")}
        advise.only_with("--bids", *seen, "hand", "seat", "players", "preset", "settings")
        assumptions = [Text("You are seat 0 (--seat).", "내 자리는 0번입니다(--seat).")] * (flags["seat"] is None)
        state = read_skull_king_turn(rules, hand=hand, seat=seat, **seen, assume=assumptions.append)
        if flags["players"] not in (None, state.players):
            raise SktError(
                Text(
                    f"--players is {flags['players']}, but --bids has {state.players} bids.",
                    f"--players는 {flags['players']}인데 --bids에는 예측이 {state.players}개입니다.",
                )
            )
        advise.advise_on_state(_GAME, state, seat, flags, assumptions)
        return
    if flags["won"] or flags["table"] or flags["gone"]:
        raise SktError(Text("To ask which card to play, give --bids too.", "낼 카드를 물으려면 --bids도 주세요."))
    from skullking_tichu.advice.skullking import advise_bid

    table = {name: flags[name] for name in ("players", "round", "partial", "exactly") if flags[name] is not None}
    with advise.announce_compiling():
        advice = advise_bid(hand, seat=seat, rules=rules, **table, **advise.read_adviser(flags))
    notice_caveats(advice.caveat)
    if wants_json():
        print_json(advice.as_json(language()))
        return
    shown = [bid for bid in advice.bids if flags["all_moves"] or _is_worth_showing(advice, bid)]
    hidden = advise.hint_about_all(len(advice.bids) - len(shown))
    say(*_headline(advice), "", *aligned(list(_table(shown))), "", *hidden, *_grounds(advice, rules))


def _is_worth_showing(advice: "BidAdvice", value: "BidValue") -> bool:
    """The best, its neighbours in merit, and the zero bid that is always a temptation."""
    if advice.partial:
        return value.bid == 0 or value.made.value >= _LEAST_CHANCE
    merit = sorted(advice.bids, key=lambda bid: -(bid.win or bid.score).value)
    wanted = value in merit[:3] or value.bid == 0
    return value.bid in (advice.best_bid, *advice.too_close[:3]) or (wanted and value.made.value >= _LEAST_CHANCE)


def _headline(advice: "BidAdvice") -> Iterator[Text]:
    if advice.partial:
        yield from _about_part_of_a_hand(advice)
        return
    best = advice.bids[advice.best_bid]
    chance, points = f"{best.made.value:.0%}", f"{best.score.value:+.1f}"
    shot = _SHOTS.get(best.shot or "")
    choice = Text(f" and choose {shot.en}", f"고 {shot.ko}을 고르") if shot else Text("", "")
    verdict = Text(
        f"Bid {best.bid}{choice.en}. It is made {chance} of the time and scores {points} points on average.",
        f"{best.bid}승을 예측하{choice.ko}세요. 성공 확률은 {chance}, 기대 점수는 {points}점입니다.",
    )
    if best.win:
        win = f"{best.win.value:.0%}"
        verdict += Text(f" You then win {win} of games.", f" 게임을 이길 확률은 {win}입니다.")
    yield verdict
    if others := ", ".join(map(str, advice.too_close)):
        yield Text(
            f"It is too close to call between {best.bid} and {others}.",
            f"{others}승과는 차이가 너무 작아 우열을 가릴 수 없습니다.",
        )
    yield advice.why


def _about_part_of_a_hand(advice: "BidAdvice") -> Iterator[Text]:
    """No bid can be advised for cards that are not known, but each has its odds over all such hands."""
    cards, zero, likeliest = " ".join(advice.hand), advice.bids[0], max(advice.bids, key=lambda bid: bid.made.value)
    yield Text(
        f"Over all hands of round {advice.round} that hold {cards}, a zero bid is made {zero.made.value:.0%} of the "
        f"time and scores {zero.score.value:+.1f} points on average.",
        f"{advice.round}라운드에 {cards} 카드가 든 모든 손패를 통틀어, 0승 예측의 성공 확률은 {zero.made.value:.0%}, "
        f"기대 점수는 {zero.score.value:+.1f}점입니다.",
    )
    if likeliest is not zero:
        yield Text(
            f"A bid of {likeliest.bid} is made most often: {likeliest.made.value:.0%}.",
            f"가장 자주 맞는 예측은 {likeliest.bid}승으로 {likeliest.made.value:.0%}입니다.",
        )
    yield Text(
        "Which bid is best depends on the rest of the hand. Give all of it for advice.",
        "어느 예측이 좋은지는 나머지 손패에 달려 있습니다. 조언을 받으려면 손패를 모두 적으세요.",
    )


def _table(bids: Sequence["BidValue"]) -> Iterator[list[Text | str]]:
    wins, shots = [advise.WIN_HEADING] * bool(bids[0].win), [""] * bool(bids[0].shot)
    yield [
        Text("Bid", "예측"),
        Text("Chance to make it (95%)", "성공 확률 (95%)"),
        Text("Expected score (95%)", "기대 점수 (95%)"),
        *wins,
        *shots,
    ]
    for bid in bids:
        extras: list[Text | str] = [write_chance(bid.win)] if bid.win else []
        extras += [_SHOTS[bid.shot]] if bid.shot else []
        yield [str(bid.bid), write_chance(bid.made), write_points(bid.score), *extras]


def _grounds(advice: "BidAdvice", asked: "Rules") -> Iterator[Text]:
    place = ordinal(advice.seat)
    rules = " ".join(
        word if name == "preset" else f"{name}={word}" for name, word in _GAME.catalog.write(advice.rules).items()
    )
    yield Text(
        f"Round {advice.round}, {place.en} of {advice.players} players, rules: {rules}.",
        f"{advice.round}라운드, {advice.players}명 중 {place.ko} 차례, 규칙: {rules}.",
    )
    if advice.partial:
        yield Text("The rest of the hand is dealt at random each time.", "손패의 나머지는 매번 무작위로 받았습니다.")
    if advice.exactly:
        yield Text("It holds no more of the special cards named.", "적은 특수 카드는 나머지 패에 더 없습니다.")
    if has_ghost(advice.rules, advice.players):
        yield Text("Graybeard plays a third hand between you.", "유령이 세 번째 손패로 두 사람 사이에 냅니다.")
    if advice.rules != asked:
        yield Text(
            "The hand holds a card that the given rules leave out, so it was shuffled in.",
            "지정한 규칙의 덱에 없는 카드가 손패에 있어, 그 카드를 덱에 넣고 계산했습니다.",
        )
    yield Text(
        f"Each bid was played out on the same {advice.deals:,} deals by the {advice.policy} player in every seat.",
        f"모든 자리를 {advice.policy} 플레이어가 맡아, 예측마다 같은 {advice.deals:,}판을 끝까지 진행한 결과입니다.",
    )
