"""Skull King's rules as clauses, a module for each chapter, and the sources that they cite."""

from skullking_tichu.core.clauses import Rulebook, chapter
from skullking_tichu.core.text import Text
from skullking_tichu.skullking.clauses import (
    advanced,
    dealing,
    expansion,
    formats,
    ghost,
    playing,
    powers,
    scoring,
    winning,
)

_CHAPTERS = (
    chapter("Cards and the deal", "카드와 분배", dealing),
    chapter("Bids and play", "승수 예측과 카드 내기", playing),
    chapter("Winning a trick", "트릭의 승자", winning),
    chapter("Loot, Kraken and White Whale", "약탈품, 크라켄, 흰고래", advanced),
    chapter("Scoring", "점수 계산", scoring),
    chapter("Graybeard, for two players", "2인 게임의 그레이비어드", ghost),
    chapter("Pirate powers", "해적 능력", powers),
    chapter("Rascal scoring and schedules", "라스칼 점수 방식과 라운드 구성", formats),
    chapter("The 2025 expansion", "2025년 확장판", expansion),
)
_SOURCES = {
    "guide": Text(
        "The Skull King guide, a Korean wiki article on the 2021 edition, last edited 2025-01-13. Cited by section.",
        "스컬킹 가이드(2021년판을 설명하는 한국어 위키 문서, 2025-01-13 최종 수정). 절 번호로 인용합니다.",
    ),
    "2021": Text("Grandpa Beck's Games' rulebook of 2021.", "그랜파 벡스의 2021년판 규칙서."),
    "a 2021 printing": Text(
        "A printing of that rulebook that differs on the Kraken.", "크라켄 규칙이 다르게 실린 2021년판 인쇄본."
    ),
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
    expansion.BOOKLET: Text(
        "The booklet of the 2025 expansion, known only through twelve public engines and score keepers.",
        "2025년 확장판의 규칙서. 공개된 게임 프로그램과 점수 기록 앱 열두 개를 통해서만 확인했습니다.",
    ),
    expansion.FAQ: Text(
        "The publisher's answers on the expansion, known only through the same programs.",
        "확장판에 대한 발매사의 문답. 같은 프로그램들을 통해서만 확인했습니다.",
    ),
    "other programs": Text(
        "How some of those programs play, where they disagree.", "그 프로그램들이 서로 다를 때 일부가 따르는 방식."
    ),
    "BGA": Text("How Board Game Arena plays the game.", "보드게임아레나의 구현."),
    "our reading": Text("Our own choice where every source is silent.", "어느 출처에도 없어 이 프로젝트가 택한 해석."),
    "house rule": Text("A way to play that no source prescribes.", "어느 출처에도 정해져 있지 않은 하우스 룰."),
}

RULEBOOK = Rulebook(_CHAPTERS, tuple(_SOURCES.items()))
