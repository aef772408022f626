"""Say which figures of a table were passed over, so that a wrong score under an odd heading cannot pass in silence."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.results import Note
from skullking_tichu.core.text import Text, fold, quoted
from skullking_tichu.records.sheets.grid import Cell, Grid
from skullking_tichu.records.sheets.words import Heading, heading_in, heading_of, is_summary_label

OPTIONAL_MEASURES = (Heading.BONUS, Heading.SCORE, Heading.TOTAL)

_SCORE_WORD = re.compile(r"score|points|pts|점수|득점")
_TOTAL_WORD = re.compile(r"total|running|cumul|총|합계|합산|누적|누계")
_MOST_NAMED = 5
_LONGEST_READ = 120


def remarks_on_unread(
    grid: Grid, headings: Collection[Cell], lacking: Collection[Heading]
) -> Iterator[Note | SktError]:
    """`headings` stand over numbers that were not read. They matter only if the table is `lacking` a measure."""
    headings = [cell for cell in headings if not is_summary_label(cell.text)]
    suspect = next((cell for cell in headings if _may_mean_one_of(cell.text[:_LONGEST_READ], lacking)), None)
    if suspect is not None:
        name = quoted(suspect.text)
        reason = Text(
            f"The heading {name} is not understood, so its figures are not checked. Use 'bonus', 'score' for the "
            "round's or 'total' for the running one, or remove it.",
            f"알 수 없는 머리글이라 그 값은 검사하지 못했습니다: {name}. '보너스', '점수'(라운드 점수), "
            "'총점'(누적 점수) 중 하나로 고치거나 지우세요.",
        )
        yield grid.error(suspect, reason)
    elif headings and lacking:
        names = ", ".join(quoted(cell.text) for cell in headings[:_MOST_NAMED])
        message = Text(f"These figures are not checked: {names}.", f"다음 항목의 값은 검사하지 않습니다: {names}.")
        yield Note(grid.place(headings[0]), grid.about(headings[0], message))


def _may_mean_one_of(text: str, lacking: Collection[Heading]) -> bool:
    if heading_in(text) in {Heading.BID, Heading.WON, Heading.BONUS}:  # such as the table's `total bids`
        return False
    if heading_of(text) is not None:  # understood, but in a table of standings
        return False
    words, names = fold(text), [measure.value for measure in lacking]
    misspelt = any(
        word not in names and get_close_matches(word, names, cutoff=0.8) for word in re.split(r"\W|_", words)
    )
    like_total = _TOTAL_WORD.search(words) is not None
    like_score = like_total or _SCORE_WORD.search(words) is not None
    return misspelt or (like_score and Heading.SCORE in lacking) or (like_total and Heading.TOTAL in lacking)
