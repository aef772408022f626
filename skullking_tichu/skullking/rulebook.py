"""All the clauses in reading order, and the sources that they cite."""

from skullking_tichu.core.clauses import Rulebook
from skullking_tichu.core.text import Text
from skullking_tichu.skullking.clauses import advanced, dealing, playing, scoring, winning
from skullking_tichu.skullking.variants.clauses import formats, ghost, powers

_SOURCES = {
    "guide": Text(
        "The Skull King guide, a Korean description of the 2021 edition, cited by section.",
        "2021년판을 설명하는 한국어 스컬킹 가이드. 절 번호로 인용합니다.",
    ),
    "2021": Text("Grandpa Beck's Games' rulebook of 2021.", "그랜파 벡스의 2021년판 규칙서."),
    "FAQ": Text(
        "The publisher's answers at grandpabecksgames.com/pages/skull-king.",
        "발매사의 문답(grandpabecksgames.com/pages/skull-king).",
    ),
    "2013": Text("Schmidt Spiele's rulebook of 2013.", "슈미트 슈필레의 2013년판 규칙서."),
    "2018": Text(
        "The 2018 edition, known only through other people's summaries.",
        "2018년판. 다른 사람의 요약으로만 확인했습니다.",
    ),
    "2024": Text(
        "The 2024 rulebook, known only through other people's summaries.",
        "2024년판 규칙서. 다른 사람의 요약으로만 확인했습니다.",
    ),
    "BGA": Text("How Board Game Arena plays the game.", "보드게임아레나의 구현."),
    "our reading": Text("Our own choice where every source is silent.", "어느 출처에도 없어 이 프로젝트가 택한 해석."),
    "house rule": Text("A way to play that no source prescribes.", "어느 출처에도 정해져 있지 않은 하우스 룰."),
}

RULEBOOK = Rulebook(
    tuple(part.CHAPTER for part in (dealing, playing, winning, advanced, scoring, ghost, powers, formats)),
    tuple(_SOURCES.items()),
)
