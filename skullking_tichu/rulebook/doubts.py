"""Reasons to distrust whatever a search finds: another language, an unknown card, or a question that is on no rule."""

import re
import unicodedata
from collections.abc import Callable

from skullking_tichu.core.text import Text, quoted

OTHER_LANGUAGE = Text("Search reads only English and Korean.", "검색은 한국어와 영어만 알아듣습니다.")
NOT_SURE = Text(
    "No rule clearly answers this. Try other words, or name the card or the move.",
    "이 질문에 딱 맞는 규칙을 찾지 못했습니다. 다른 말로 묻거나 카드나 행동의 이름을 넣어 보세요.",
)
_NO_ADVICE = Text(
    "The rules say what is allowed, and not what is best to do.",
    "규칙은 무엇이 되는지만 정하고, 무엇이 유리한지는 정하지 않습니다.",
)
_ONLY_RULES = Text(
    "This seems not to be about the rules, which are all that search knows.",
    "규칙에 관한 질문이 아닌 것 같습니다. 검색은 규칙만 압니다.",
)

# Common words of German, French, Spanish, Italian, Portuguese and Dutch that are not English too.
_FOREIGN = frozenset(
    """der das den dem ein eine einen einem ich wer wie wann wenn kann darf muss ist sind und oder nicht mit auf bei
    gegen welche viele bekommt gewinnt spielen karte karten stich punkte
    le les une des du qui que quoi est avec peut je il dans sur pour combien gagne jouer carte cartes pli
    el los las una si quien quién qué cuando cómo como puedo puede hay gana jugar carta cartas puntos del se
    chi che di posso vince giocare quanti quem ganha pode jogar um uma het een wat wint mag ik kaart""".split()  # noqa: SIM905
)
_ASKS_FOR_ADVICE = re.compile(
    r"\b(?:strateg|tactic|tips?\b|advice|odds|probabilit|best (?:way|move|play|bid)|good idea|worth (?:it|calling))"
    r"|\b(?:should|when to) (?:i |we |you )?(?:call|bid|save|keep)\b"
    r"|\b(?:what|which)\b.{0,12}\bshould (?:i|we|you) (?!do\b)"
    r"|전략|전술|공략|꿀?팁|노하우|요령|잘 ?하[는려]|확률|유리|[게거] 좋"
)
_OFF_THE_SUBJECT = re.compile(
    r"\b(?:buy|price|shop|sleeves?|design(?:ed|er)|invented|origin|history|ages?|kids|children)\b"
    r"|\b(?:app|online|minutes|booster)\b"
    r"|\bhow long\b.*\b(?:take|play)"
    r"|가격|구매|구입|파는|슬리브|작가|디자이너|유래|연령|몇 ?살|어플|온라인|몇 ?분|플레이 ?(?:시간|타임)"
)
_A_WORD = "([a-z]{3,})"
# Places in a sentence where only a card's name makes sense.
_CARD_SLOTS = re.compile(
    rf"\b(?:what|how) (?:does|do|is|are) (?:the |an? )?{_A_WORD}(?: cards?)? (?:do|work|worth)\b"
    rf"|\b(?:the|an?) {_A_WORD}(?: card)? (?:beats?|captures?|wins? (?:over|against)|loses? to|vs)\b"
    rf"|\b(?:beats?|captures?|vs|play) (?:the|an?) {_A_WORD}(?: card)?\W*$"
    rf"|\b(?:does|can|will) (?:[a-z]+ )?{_A_WORD} (?:beat|capture) "
    rf"|^(?:what|who)(?: is|'s|s) (?:the |an? )?(?:[a-z]+ ){{0,2}}?{_A_WORD}(?: card)?\W*$"
    r"|^([가-힣]{2,}) ?카드"
    r"|^([가-힣]{2,}?)(?:[이가은는]|이?랑|으?로|하고) .*(?:이기|이겨|이김|잡|능력|효과)"
    r"|^([가-힣]{2,}?)의? (?:능력|효과)"
)
_NOT_A_NAME = re.compile("[한은는던른운든떤슨낸힌진친린난간]$")  # a Korean adjective, as in "약한 카드"


def is_in_another_language(question: str) -> bool:
    letters = [unicodedata.name(char, "").partition(" ")[0] for char in question if char.isalpha()]
    if 2 * sum(script not in ("LATIN", "HANGUL") for script in letters) > len(letters):
        return True
    words = re.findall(r"\w+", question)
    foreign = sum(word in _FOREIGN for word in words)
    return foreign >= 2 or 3 * foreign >= len(words) > 1


def doubt_about(question: str, is_known: Callable[[str], bool]) -> Text | None:
    """Why the rulebook cannot answer this question, if that shows in its wording."""
    if _ASKS_FOR_ADVICE.search(question):
        return _NO_ADVICE
    if _OFF_THE_SUBJECT.search(question):
        return _ONLY_RULES
    for found in _CARD_SLOTS.finditer(question):
        name = next(filter(None, found.groups()))
        if not is_known(name) and not _NOT_A_NAME.search(name):
            shown = quoted(name)
            return Text(
                f"The rulebook has no card or term called {shown}.", f"규칙서에 없는 카드나 용어입니다: {shown}."
            )
    return None
