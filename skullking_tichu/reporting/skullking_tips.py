"""What a Skull King guide may advise. A report shows a tip only where its trial bears it out."""

from collections.abc import Sequence

from skullking_tichu.core.text import Text
from skullking_tichu.reporting.guide import Axis, Tip, Trial

_ROUND, _NEED = Axis("round", "round"), Axis("need", "need")
_CHARACTERS = "pirates + skull_king + tigress + mermaids"
_STRONG = f"{_CHARACTERS} + high_trumps"
_HALVES = "trumps - high_trumps + high_plain"
_COUNT = f"{_STRONG} + ({_HALVES}) // 2"
_WEAK = f"round == 10 and pirates + skull_king == 0 and 1 <= {_COUNT} <= 2"
_BEATEN = "'pirate' in held and ('pirate' in on_table or 'skull-king' in on_table)"
_WHOLE = Text(
    "Count one for each pirate, Mermaid, Tigress, Skull King and black card of 10 or more.",
    "해적, 인어, 티그리스, 스컬킹, 10 이상의 검정 카드를 1승씩 세세요.",
)
_HALF = Text(
    " Count a half for every other black card, 13 or 14, and round", " 나머지 검정 카드와 13, 14는 반 승씩 세고,"
)


def _bid_rule(players: int, count: str, rule: Text) -> Tip:
    return Tip(
        name=f"bid_rule_for_{players}",
        decision="bid",
        headline=Text(f"Count your bid, with {players} players.", f"{players}인 게임의 예측은 세어서 정하세요."),
        words=rule
        + Text(
            " This {loses} {size} points a round against the bids of {player}.",
            " 이렇게 하면 {player}의 예측보다 라운드당 {size}점을 {loses}.",
        ),
        trial=Trial("", f"bid == {count}"),
        title=Text("The counted bid, against the player's own", "세어서 한 예측과 플레이어의 예측 비교"),
        by=(_ROUND,),
        players=(players,),
    )


TIPS: Sequence[Tip] = (
    _bid_rule(
        2,
        f"{_CHARACTERS} + trumps + (cards - escapes - trumps - ({_CHARACTERS})) // 3",
        Text(
            "Count one for each pirate, Mermaid, Tigress, Skull King and black card, and one for every three other "
            "number cards.",
            "해적, 인어, 티그리스, 스컬킹, 검정 카드를 1승씩, 나머지 색상 카드는 세 장에 1승으로 세세요.",
        ),
    ),
    _bid_rule(3, f"{_STRONG} + ({_HALVES} + 1) // 2", _WHOLE + _HALF + Text(" up.", " 올림하세요.")),
    _bid_rule(4, _COUNT, _WHOLE + _HALF + Text(" down.", " 내림하세요.")),
    _bid_rule(5, _STRONG, _WHOLE),
    _bid_rule(6, _STRONG, _WHOLE),
    *(
        _bid_rule(
            players,
            f"{_CHARACTERS} + high_trumps // 2",
            Text(
                "Count one for each pirate, Mermaid, Tigress and Skull King, and one for every two black cards of "
                "10 or more.",
                "해적, 인어, 티그리스, 스컬킹을 1승씩, 10 이상의 검정 카드는 두 장에 1승으로 세세요.",
            ),
        )
        for players in (7, 8)
    ),
    Tip(
        name="one_over_zero",
        decision="bid",
        headline=Text(
            "Do not bid zero with a pirate or a high black card.", "해적이나 높은 검정 카드를 들고 0승을 부르지 마세요."
        ),
        words=Text(
            "When your only strong card is a pirate, or a black 10 or more, bidding one scores {size} points more "
            "than zero.",
            "센 카드가 해적이나 10 이상의 검정 한 장뿐이어도, 1승을 부르면 0승보다 {size}점을 더 얻습니다.",
        ),
        trial=Trial("pirates + high_trumps == 1 and skull_king + tigress + mermaids == 0", "bid == 1", "bid == 0"),
        title=Text("Bidding one over zero, with one strong card", "센 카드가 한 장일 때 0승 대신 1승"),
        by=(_ROUND,),
    ),
    Tip(
        name="early_zero",
        decision="bid",
        headline=Text(
            "With no strong card, bid zero in the first five rounds.", "센 카드가 없으면 5라운드까지는 0승을 부르세요."
        ),
        words=Text(
            "With no character and no black 10 or more, zero then scores {size} points more than one. "
            "The chart shows how that changes as hands grow.",
            "캐릭터도 10 이상의 검정도 없으면 0승이 1승보다 {size}점 낫습니다. 손패가 늘면 어떻게 되는지는 차트에 "
            "있습니다.",
        ),
        trial=Trial(f"round <= 5 and {_STRONG} == 0", "bid == 0", "bid == 1"),
        charted=Trial(f"{_STRONG} == 0", "bid == 0", "bid == 1"),
        title=Text("Bidding zero over one, with no strong card", "센 카드가 없을 때 1승 대신 0승"),
        by=(_ROUND,),
    ),
    Tip(
        name="plain_lead",
        decision="lead",
        headline=Text(
            "While you need tricks, lead green, purple or yellow.",
            "트릭이 더 필요하면 초록, 보라, 노랑으로 리드하세요.",
        ),
        words=Text(
            "Keep your special cards until you can see the trick. Each such lead gains {size} points over leading "
            "one of them.",
            "특수 카드는 남들의 카드를 본 뒤에 쓰도록 아끼세요. 특수 카드로 리드할 때보다 한 번에 {size}점 이득입니다.",
        ),
        trial=Trial("need > 0", "kind == 'plain'", "rank == 0"),
        title=Text("Leading a plain card over a special one", "특수 카드 대신 색상 카드로 리드"),
        by=(_NEED,),
    ),
    Tip(
        name="low_lead",
        decision="lead",
        headline=Text("Once you have your tricks, lead low.", "예측을 채웠으면 낮은 카드로 리드하세요."),
        words=Text(
            "Do not lead a high card to be rid of it. In green, purple or yellow, a 1 to 4 gains {size} points "
            "over a 10 to 14.",
            "높은 카드를 털려고 리드하지 마세요. 초록, 보라, 노랑에서 1~4로 리드하면 10~14보다 {size}점 이득입니다.",
        ),
        trial=Trial("need == 0 and kind == 'plain'", "rank <= 4", "rank >= 10"),
        title=Text("Leading low over high, with the bid filled", "예측을 채운 뒤 높은 카드 대신 낮은 카드로 리드"),
        by=(Axis("left", "cards - trick + 1"),),
    ),
    Tip(
        name="king_waits",
        decision="play",
        headline=Text("Keep the Skull King for a trick with a pirate.", "스컬킹은 해적이 나온 트릭에 쓰세요."),
        words=Text(
            "While you need tricks and no pirate is on the table, following with another card gains {size} points "
            "over him.",
            "트릭이 더 필요해도 해적이 나오지 않았으면, 다른 카드를 내는 쪽이 {size}점 이득입니다.",
        ),
        trial=Trial(
            "need > 0 and 'pirate' not in on_table and 'tigress=pirate' not in on_table",
            "kind != 'skull-king'",
            "kind == 'skull-king'",
        ),
        title=Text("Holding the Skull King back, with no pirate played", "해적이 없는 트릭에서 스컬킹 아끼기"),
        by=(Axis("left", "cards - trick + 1"),),
    ),
    Tip(
        name="pirate_under",
        decision="play",
        headline=Text(
            "With your bid filled, throw a pirate under a stronger card.",
            "예측을 채웠으면 더 센 카드 밑에 해적을 버리세요.",
        ),
        words=Text(
            "A pirate loses under an earlier pirate or the Skull King. With your bid filled, throwing it there gains "
            "{size} points over another card. The chart shows what it does while you need tricks.",
            "해적은 먼저 나온 해적이나 스컬킹에게 집니다. 예측을 채웠으면 그때 버리는 것이 다른 카드보다 {size}점 "
            "이득입니다. 트릭이 더 필요할 때는 차트를 보세요.",
        ),
        trial=Trial(f"need == 0 and {_BEATEN}", "kind == 'pirate'", "kind != 'pirate'"),
        charted=Trial(f"need >= 0 and {_BEATEN}", "kind == 'pirate'", "kind != 'pirate'"),
        title=Text("Throwing a pirate under a stronger card", "더 센 카드 밑에 해적 버리기"),
        by=(_NEED,),
    ),
    Tip(
        name="last_round_zero",
        decision="bid",
        headline=Text("Far behind in the last round, gamble on zero.", "마지막 라운드에 크게 뒤졌으면 0승에 거세요."),
        words=Text(
            "From 50 to 150 points behind, with a hand that counts one or two tricks and no pirate or Skull King, "
            "zero wins an extra {size} of these games over the counted bid.",
            "50~150점 뒤졌고, 해적과 스컬킹 없이 1~2승으로 세어지는 손패라면, 센 대로 부를 때보다 0승이 이런 게임의 "
            "{size}를 더 이깁니다.",
        ),
        trial=Trial(
            f"-150 <= lead <= -50 and {_WEAK}",
            "bid == 0",
            f"bid == {_COUNT}",
        ),
        charted=Trial(
            f"-200 <= lead < 50 and {_WEAK}",
            "bid == 0",
            f"bid == {_COUNT}",
        ),
        title=Text("Zero over the counted bid in round 10, by your lead", "점수 차에 따른 10라운드 0승의 이득"),
        by=(Axis("lead", "lead // 50 * 50", lambda low: f"[{low}..{low + 49}]"),),
        chart="bars",
        measure="won_game",
    ),
)
