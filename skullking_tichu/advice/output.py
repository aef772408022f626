"""A review in words, for the terminal and as a page."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from skullking_tichu.advice.reviewing import Mistake, Review
from skullking_tichu.core.formatting import span
from skullking_tichu.core.text import Language, Text, as_text, join, printable
from skullking_tichu.games import game_named


def headline(found: Review) -> Text:
    if not found.mistakes:
        return Text("No move was clearly a mistake.", "분명한 실수는 없었습니다.")
    least = min(player.lost for player in found.players)
    names = join(player.name for player in found.players if player.lost == least)
    return Text(f"Lost least to mistakes: {names.en}.", f"실수로 잃은 점수가 가장 적은 사람: {names.ko}.")


def players_table(found: Review) -> list[list[Text | str]]:
    headings = [("Points lost", "잃은 점수"), ("Mistakes / decisions", "실수 / 결정"), ("Luck of the deal", "패 운")]
    rows: list[list[Text | str]] = [["", *(Text(*heading) for heading in headings)]]
    for seat, player in enumerate(found.players):
        luck = f"{player.luck.value:+z.0f} ± {player.luck.high - player.luck.value:.0f}"
        rows.append([player.name, f"{player.lost:.0f}", f"{len(found.mistakes_of(seat))} / {player.decisions}", luck])
    return rows


def mistake_sentence(found: Review, mistake: Mistake) -> Text:
    cost, round = mistake.estimate, f"{mistake.round}{game_named(found.game).round_word.ko}"
    value, low, high = (f"{figure:.0f}" for figure in (cost.value, cost.low, cost.high))
    en, ko = ("", "") if low == high else (f" ({span(low, high).en})", f"({span(low, high).ko})")
    return Text(
        f"Round {mistake.round}: '{mistake.played}' cost {value} points{en}. Better: '{mistake.best}'.",
        f"{round}: '{mistake.played}' 때문에 {value}점{ko} 손해. 더 나은 수: '{mistake.best}'.",
    )


def method_notes(found: Review) -> list[Text]:
    return [
        Text(
            f"Moves are judged by what their player knew, and played out by the {found.policy} player.",
            f"각 수는 둔 사람이 알던 정보만으로, {found.policy} 플레이어가 끝까지 진행해 평가했습니다.",
        ),
        Text(
            "Only a loss well clear of the noise counts. Luck is what the hands dealt were worth above the usual.",
            "오차보다 분명히 큰 손해만 셉니다. 패 운은 받은 패가 보통 패보다 좋았던 만큼의 점수입니다.",
        ),
    ]


def review_html(found: Review, language: Language) -> str:
    """One HTML file that needs nothing else."""
    pages = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    pages.filters["say"] = lambda words: printable(as_text(words).say(language))
    pages.globals |= {
        "Text": Text,
        "headline": headline,
        "table": players_table,
        "sentence": mistake_sentence,
        "method": method_notes,
    }
    return pages.get_template("review.html.jinja").render(
        found=found, language=language, title=game_named(found.game).title
    )
