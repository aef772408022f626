"""What a Tichu guide may advise. A report shows a tip only where its trial bears it out."""

from collections.abc import Sequence

from skullking_tichu.core.text import Text
from skullking_tichu.reporting.guide import Axis, Tip, Trial

_NOBODY_CALLED = "partner_call + opponent_call == 0"
_TICHU_COUNT = "2 * top_cards - loose_cards"
_TOP_CARDS = Axis("top_cards", "top_cards")
_LOSS = Text(
    " Against the calls of {player}, this {loses} {size} points a hand, counted in your lead over the other team.",
    " 이렇게 하면 상대 팀과의 점수 차로 따져 {player}의 선언보다 손패당 {size}점을 {loses}.",
)
_LOW = "2 <= rank <= 9"


def _card(rank: int) -> str:
    return {11: "J", 12: "Q", 13: "K", 14: "A"}.get(rank, str(rank))


TIPS: Sequence[Tip] = (
    Tip(
        name="grand_gain_by_hand",
        decision="grand",
        headline=Text("Call Grand Tichu on a count of four.", "라지티츄는 4점부터 부르세요."),
        words=Text(
            "In your first eight cards, count one for an Ace and two for the Dragon or the Phoenix. "
            "Call at four or more, if nobody has called.",
            "첫 8장에서 에이스는 1점, 용과 봉황은 2점으로 세세요. 아무도 선언하지 않았고 4점 이상이면 부릅니다.",
        )
        + _LOSS,
        trial=Trial("", f"(call == 2) == (top_cards + first_dragon + first_phoenix >= 4 and {_NOBODY_CALLED})"),
        charted=Trial(_NOBODY_CALLED, "call == 2", "call == 0"),
        title=Text("What calling Grand Tichu gains, by the first eight cards", "첫 8장에 따른 라지티츄 선언의 이득"),
        by=(
            Axis("aces", "first_aces"),
            Axis("specials", "2 * first_dragon + first_phoenix", ("neither", "phoenix", "dragon", "both").__getitem__),
        ),
    ),
    Tip(
        name="tichu_rule",
        decision="tichu",
        headline=Text("Call Tichu on a count of four.", "스몰티츄는 4점부터 부르세요."),
        words=Text(
            "Just before your first card, count two for each Ace, Dragon and Phoenix. Take off one for each card under "
            "a King that is in no pair or straight. Call at four or more, if nobody has called.",
            "첫 카드를 내기 직전에 에이스, 용, 봉황을 2점씩 세고, 페어나 스트레이트에 들지 않는 Q 이하의 카드마다 "
            "1점을 "
            "빼세요. 아무도 선언하지 않았고 4점 이상이면 부릅니다.",
        )
        + _LOSS,
        trial=Trial("", f"(call == 1) == ({_TICHU_COUNT} >= 4 and {_NOBODY_CALLED})"),
        charted=Trial(f"{_NOBODY_CALLED} and {_TICHU_COUNT} >= 0", "call == 1", "call == 0"),
        title=Text("What calling Tichu gains, by your count", "손패의 점수에 따른 스몰티츄 선언의 이득"),
        by=(Axis("count", _TICHU_COUNT),),
    ),
    Tip(
        name="no_second_call",
        decision="tichu",
        headline=Text("Once your partner has called, do not call too.", "파트너가 선언했으면 따라 부르지 마세요."),
        words=Text(
            "Only one of you can go out first. Even with two or more of the Aces, Dragon and Phoenix, keeping quiet "
            "gains {size} points.",
            "1등은 한 사람뿐입니다. 에이스, 용, 봉황이 두 장 이상이어도 부르지 않는 쪽이 {size}점 이득입니다.",
        ),
        trial=Trial("partner_call > 0 and top_cards >= 2", "call == 0", "call == 1"),
        charted=Trial("partner_call > 0", "call == 0", "call == 1"),
        title=Text("Keeping quiet after your partner's call", "파트너가 선언한 뒤 부르지 않기"),
        by=(_TOP_CARDS,),
    ),
    Tip(
        name="low_cards_to_opponents",
        decision="exchange",
        headline=Text("Give your opponents your lowest cards.", "상대에게는 가장 낮은 카드를 주세요."),
        words=Text(
            "Giving an opponent a 2 to 5 gains {size} points over giving a 10 to King, and you do it twice a round.",
            "상대에게 2~5를 주면 10~K를 줄 때보다 {size}점 이득이고, 이런 선택을 한 판에 두 번 합니다.",
        ),
        trial=Trial("to != 'partner'", "2 <= rank <= 5", "10 <= rank <= 13"),
        charted=Trial("to != 'partner'", "2 <= rank <= 14"),
        title=Text("Giving an opponent each card, against giving a 2", "상대에게 2 대신 다른 카드 주기"),
        by=(Axis("rank", "rank", _card),),
    ),
    Tip(
        name="top_card_to_partner",
        decision="exchange",
        headline=Text("Give a partner who has called a top card.", "선언한 파트너에게는 높은 카드를 주세요."),
        words=Text(
            "An Ace, the Dragon or the Phoenix gains {size} points over a card from 2 to 9.",
            "에이스, 용, 봉황을 주면 2~9를 줄 때보다 {size}점 이득입니다.",
        ),
        trial=Trial("to == 'partner' and partner_call > 0", "rank >= 14", _LOW),
        charted=Trial("to == 'partner'", "rank >= 14", _LOW),
        title=Text("Giving your partner a top card over a low one", "파트너에게 낮은 카드 대신 높은 카드 주기"),
        by=(Axis("caller", "(partner_call > 0) + 2 * (call > 0)", ("nobody", "partner", "you", "both").__getitem__),),
        chart="bars",
    ),
    Tip(
        name="high_card_to_partner",
        decision="exchange",
        headline=Text(
            "With no call on your team, give your partner a King or an Ace.",
            "우리 팀에 선언이 없으면 파트너에게 K나 A를 주세요.",
        ),
        words=Text(
            "Where neither of you has called, that gains {size} points over a card from 2 to 9.",
            "둘 다 선언하지 않았을 때, 2~9를 줄 때보다 {size}점 이득입니다.",
        ),
        trial=Trial("to == 'partner' and call + partner_call == 0", "13 <= rank <= 14", _LOW),
        title=Text("Giving your partner a King or an Ace over a low card", "파트너에게 낮은 카드 대신 K나 A 주기"),
        by=(_TOP_CARDS,),
    ),
    Tip(
        name="wish_passed",
        decision="wish",
        headline=Text(
            "With the Mah Jong alone, wish for the rank that you passed.",
            "참새 한 장을 낼 때는 넘겨준 숫자를 소원으로 비세요.",
        ),
        words=Text(
            "If the next player still holds it, they must play it. That gains {size} points over no wish.",
            "다음 상대는 이미 내지 않은 한 그 숫자를 내야 합니다. 소원을 빌지 않을 때보다 {size}점 이득입니다.",
        ),
        trial=Trial("kind == 'single'", "wish_passed", "wish == 0"),
        charted=Trial("", "wish_passed", "wish == 0"),
        title=Text("Wishing for the passed rank over no wish", "소원을 빌지 않는 대신 넘겨준 숫자 빌기"),
        by=(Axis("kind", "kind"),),
        chart="bars",
    ),
)
