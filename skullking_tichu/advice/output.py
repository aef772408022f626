"""A review in words, for the terminal and as a page."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from skullking_tichu.advice.mistakes import Mistake
from skullking_tichu.advice.reviewing import Review
from skullking_tichu.core.formatting import span, with_interval
from skullking_tichu.core.text import Language, Text, as_text, join, printable
from skullking_tichu.games import game_named


def headline(found: Review) -> Text:
    if not found.mistakes:
        return Text("No move was clearly a mistake.", "분명한 실수는 없었습니다.")
    least = min(player.error_rate.value for player in found.players if player.decisions)
    names = join(player.name for player in found.players if player.decisions and player.error_rate.value == least)
    return Text(f"Lowest error rate: {names.en}.", f"실수율이 가장 낮은 사람: {names.ko}.")


def unfinished(found: Review) -> list[Text]:
    if found.unfinished_round is None:
        return []
    round = f"{found.unfinished_round}{game_named(found.game).round_word.ko}"
    return [
        Text(
            f"Round {found.unfinished_round} is unfinished: it is reviewed as far as the record goes.",
            f"{round}의 기록은 끝나지 않았습니다. 기록된 데까지만 복기했습니다.",
        )
    ]


def tables(found: Review) -> list[list[list[Text | str]]]:
    """Error rates, and then what was lost. Each table has its headings first."""
    rates: list[list[Text | str]] = [["", Text("Error rate (95%)", "실수율 (95%)"), *found.players[0].reference]]
    headings = [
        ("Points lost", "잃은 점수"),
        ("Chance to win lost", "잃은 승률"),
        ("Mistakes / decisions", "실수 / 결정"),
        ("Luck of the deal", "패 운"),
    ]
    losses: list[list[Text | str]] = [["", *(Text(*heading) for heading in headings)]]
    for seat, player in enumerate(found.players):
        rates.append(
            [
                player.name,
                *(with_interval(rate, "{:.1f}".format) for rate in (player.error_rate, *player.reference.values())),
            ]
        )
        luck = f"{player.luck.value:+z.0f} ± {player.luck.high - player.luck.value:.0f}"
        count = f"{len(found.mistakes_of(seat))} / {player.decisions}"
        losses.append([player.name, f"{player.lost:.0f}", f"{player.win_lost:.1%}", count, luck])
    return [rates, losses]


def mistake_cost(found: Review, mistake: Mistake) -> Text:
    cost, round = mistake.estimate, f"{mistake.round}{game_named(found.game).round_word.ko}"
    value, low, high = (f"{figure:.0f}" for figure in (cost.value, cost.low, cost.high))
    en, ko = ("", "") if low == high else (f" ({span(low, high).en})", f"({span(low, high).ko})")
    win = f"{mistake.win_cost.value:.1%}"
    return Text(
        f"Round {mistake.round}: lost {value} points{en}, and {win} in the chance to win.",
        f"{round}: {value}점{ko}, 승률 {win}p 손해.",
    )


def method_notes(found: Review) -> list[Text]:
    return [
        Text(
            "The error rate is the points lost for each decision that had a choice. Beside it is what the built-in "
            "players would have lost at the same decisions.",
            "실수율은 선택지가 있던 결정 하나당 잃은 점수입니다. "
            "그 옆은 내장 플레이어가 같은 결정에서 잃었을 점수입니다.",
        ),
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
        "unfinished": unfinished,
        "tables": tables,
        "cost": mistake_cost,
        "method": method_notes,
    }
    return pages.get_template("review.html.jinja").render(
        found=found, language=language, title=game_named(found.game).title
    )
