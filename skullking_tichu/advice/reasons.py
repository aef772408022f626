"""Why one choice beats another: the largest difference between their playouts, as a clause of a sentence."""

from skullking_tichu import tichu
from skullking_tichu.core.text import Text
from skullking_tichu.engines.evaluator import Evaluation
from skullking_tichu.engines.winning import Samples

_CLEAR_SHARE = 0.3  # of the deals: a difference this large in who takes the trick is worth a mention
_FEWER_BIDS = 0.05


class _Contrast:
    """Two choices' means, on the deals that both have met."""

    def __init__(self, found: Evaluation, better: int, worse: int) -> None:
        self.found, self.places = found, (better, worse)
        self.deals = min(found.deals[better], found.deals[worse])

    def means(self, fact: str) -> tuple[float, float]:
        one, other = (float(self._samples(place, fact)[: self.deals].mean()) for place in self.places)
        return one, other

    def _samples(self, place: int, fact: str) -> Samples:
        if fact in ("points", "wins"):
            return self.found.points(place) if fact == "points" else self.found.wins(place)
        return self.found.fact(place, fact).astype(float)

    def gain(self, fact: str) -> float:
        one, other = self.means(fact)
        return one - other

    def often(self, english: str, korean: str, fact: str, *, negated: bool = False) -> Text:
        """`korean` names a chance, and ends with its subject particle."""
        shares = [1 - share if negated else share for share in self.means(fact)]
        digits = int(abs(shares[0] - shares[1]) < 0.02)
        one, other = (f"{share:.{digits}%}" for share in shares)
        return Text(f"{english} {one} of the time instead of {other}", f"{korean} {other}에서 {one}로 바뀝니다")

    def average(self, english: str, korean: str, fact: str) -> Text:
        digits = int(abs(self.gain(fact)) < 2)
        one, other = (f"{points:z.{digits}f}" for points in self.means(fact))
        return Text(
            f"{english} {one} points on average instead of {other}", f"{korean} 평균 {other}점에서 {one}점으로 바뀝니다"
        )


def explain(found: Evaluation, better: int, worse: int) -> Text:
    """What follows the better choice, set against what follows the worse."""
    contrast = _Contrast(found, better, worse)
    if not (found.by_win and contrast.gain("points") <= 0):
        return _explain_tichu(contrast) if found.plan.game == "tichu" else _explain_skull_king(contrast)
    won = contrast.often("the game is won", "게임을 이길 확률이", "wins")
    if found.plan.game != "tichu" and contrast.gain("rivals_made") < -_FEWER_BIDS:
        return Text("more of the others' bids are spoiled, so ", "다른 사람의 예측을 더 자주 깨뜨려 ") + won
    return Text("it scores less on average, but at these totals ", "평균 점수는 낮지만 지금의 누적 점수에서는 ") + won


def _explain_skull_king(contrast: _Contrast) -> Text:
    made, scored = contrast.gain("made"), contrast.average("the round scores", "라운드 점수가", "points")
    if abs(contrast.gain("bid")) > _CLEAR_SHARE and made <= 0:
        return (
            Text("the bid is made no more often but pays more, so ", "더 자주 맞히지는 못해도 맞히면 점수가 커서 ")
            + scored
        )
    if made <= 0 or (2 * contrast.gain("bonus") > contrast.gain("points") and made < _FEWER_BIDS):
        return contrast.average("bonuses bring", "보너스가", "bonus") if contrast.gain("bonus") > 0 else scored
    often, trick = contrast.often("the bid is made", "예측을 맞힐 확률이", "made"), contrast.gain("took_trick")
    if trick > _CLEAR_SHARE:
        return Text("it takes this trick more often, and ", "이번 트릭을 더 자주 따서 ") + often
    if trick < -_CLEAR_SHARE:
        return Text("it stays out of this trick more often, and ", "이번 트릭을 더 자주 피해서 ") + often
    return often


def _explain_tichu(contrast: _Contrast) -> Text:
    found, view = contrast.found, contrast.found.view
    for place, share in zip(contrast.places, contrast.means("first_out"), strict=True):
        if isinstance(found.choices[place], tichu.Tichu | tichu.Grand):
            return _explain_call(contrast, share, is_better=place == contrast.places[0])
    double = view.rules.double_victory
    gains = {
        "our_call": contrast.gain("our_call_points"),
        "their_call": -contrast.gain("their_call_points"),
        "our_double": double * contrast.gain("our_double"),
        "their_double": -double * contrast.gain("their_double"),
        "cards": contrast.gain("card_lead"),
    }
    match max(gains, key=gains.__getitem__):
        case "our_call" if any(view.calls[seat] != tichu.Call.NONE for seat in (view.seat, view.seat ^ 2)):
            return contrast.often("the team's call succeeds", "우리 팀의 선언이 성공할 확률이", "our_call_made")
        case "our_call" if contrast.gain("our_call_made") >= -contrast.gain("our_call_lost"):
            return contrast.often("the team makes a call", "우리 팀이 선언에 성공할 확률이", "our_call_made")
        case "our_call":
            return contrast.often("the team loses a call", "우리 팀이 선언에 실패할 확률이", "our_call_lost")
        case "their_call" if any(view.calls[seat] != tichu.Call.NONE for seat in (view.seat ^ 1, view.seat ^ 3)):
            return contrast.often("the caller is stopped", "상대의 선언을 막을 확률이", "their_call_made", negated=True)
        case "their_call":
            return contrast.often("the opponents make a call", "상대가 선언에 성공할 확률이", "their_call_made")
        case "our_double":
            return contrast.often("the team gets a double victory", "우리 팀이 원투할 확률이", "our_double")
        case "their_double":
            return contrast.often("the opponents get a double victory", "상대가 원투할 확률이", "their_double")
    return contrast.average("the team's lead in card points is", "카드 점수 차가", "card_lead")


def _explain_call(contrast: _Contrast, share: float, *, is_better: bool) -> Text:
    if is_better and share < 1 / 2:
        lead = contrast.average("the team's lead is", "팀의 점수 차가", "points")
        return Text(f"the call succeeds only {share:.0%} of the time, yet ", f"성공 확률은 {share:.0%}뿐이지만 ") + lead
    if is_better:
        return Text(f"the call succeeds {share:.0%} of the time", f"선언하면 {share:.0%} 확률로 성공합니다")
    if share < 1 / 2:
        return Text(f"the call would fail {1 - share:.0%} of the time", f"선언하면 {1 - share:.0%} 확률로 실패합니다")
    lead = contrast.average("without it the team's lead is", "선언하지 않으면 팀의 점수 차가", "points")
    return Text(f"the call would succeed {share:.0%} of the time, but ", f"성공 확률은 {share:.0%}이지만 ") + lead
