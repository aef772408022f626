"""Tichu's rules as clauses, a module for each chapter, and the sources that they cite."""

from skullking_tichu.core.clauses import Rulebook, chapter
from skullking_tichu.core.text import Text
from skullking_tichu.tichu.clauses import (
    combining,
    dealing,
    playing,
    scoring,
    seigneur,
    specials,
    tientsin,
    trichu,
    wishing,
)

_CHAPTERS = (
    chapter("The deal, calls and the exchange", "카드 분배, 선언, 교환", dealing),
    chapter("Combinations", "조합", combining),
    chapter("Tricks and bombs", "트릭과 폭탄", playing),
    chapter("The four special cards", "특수 카드", specials),
    chapter("The wish", "새의 요청", wishing),
    chapter("Going out and scoring", "판의 끝과 점수 계산", scoring),
    chapter("Three players: Trichu", "세 명: 트리츄", trichu),
    chapter("Six players: Tientsin", "여섯 명: 톈진", tientsin),
    chapter("Five to twelve players: Grand Seigneur", "5명에서 12명: 그랑 세뇨르", seigneur),
)
_SOURCES = {
    "guide": Text(
        "The Tichu guide, a Korean blog post that introduces the game. Its passage on the special cards was a "
        "picture and is lost, so those rules are the publisher's.",
        "티츄 가이드(게임을 소개하는 한국어 블로그 글). "
        "특수 카드를 설명한 부분은 남아 있지 않아 제작사 규칙을 따릅니다.",
    ),
    "guide FAQ": Text(
        "The 14 answers that close the Tichu guide, numbered in order.",
        "티츄 가이드 끝의 FAQ 14개 항목. 나온 순서대로 번호를 붙였습니다.",
    ),
    "rulebook": Text(
        "The publisher's rulebook (Fata Morgana and Abacus, 2011).",
        "제작사 규칙서(파타 모르가나, 아바쿠스, 2011년).",
    ),
    "FAQ": Text("The questions and answers in the English rulebook.", "영문 규칙서의 FAQ."),
    "BGA": Text("The game as Board Game Arena implements it.", "보드 게임 아레나의 구현."),
    "BSW": Text("Games logged on BrettspielWelt.", "온라인 사이트 브레트슈필벨트에 기록된 게임."),
    "house rule": Text("A way to play that no source prescribes.", "어느 출처에도 정해져 있지 않은 하우스 룰."),
    "our reading": Text(
        "A gap in every source, and how this project fills it.", "어느 자료에도 없어서 이 프로젝트가 정한 해석."
    ),
}

RULEBOOK = Rulebook(_CHAPTERS, tuple(_SOURCES.items()))
