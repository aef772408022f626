"""Tell a broad question from a particular one, and which game a question names."""

import re
from collections.abc import Sequence

from skullking_tichu.rulebook.tokenizer import LIGHT, WEIGHTY, Senses

_GAME_NAMES = {"skull-king": "skull[ -]?king|스컬 ?킹", "tichu": "tichu|티[츄추]"}
# "In Skull King" is the game, and "the Skull King" is the card. So with "rules of Tichu" and "a Tichu".
_AS_A_GAME = (
    r"\b(?:in|of|about|playing|learn|up|to play|never played) (?:{0})\b"
    r"|\b(?:you|we|i|people|players?(?: can)?) (?:play|win|score) (?:{0})\b"
    r"|\bplay (?:{0})(?= (?:with|as|alone)\b)|(?:{0})(?=:| (?:rules?|game|scoring|basics)\b)"
    r"|(?:{0})(?:에서는?|에선| ?(?=룰|규칙|게임|하는 ?[법방]|처음))"
)

# A topic, how it is asked for, and the weighty words that may come with it. Any other makes the question particular.
_TOPICS = (
    (
        "trick",
        r"\b(?:what|explain|define|meaning|how (?:do|does))\b.{0,15}\btricks?\b(?:[ -]taking)?\W*(?:means?|works?)?\W*$"
        r"|^tricks?\W*$|트릭 ?(?:테이킹)?(?:이란|이라는|[이은]? ?(?:뭐|뭔|무엇|무슨|뜻|의미|설명)|\W*$)",
        "trick",
    ),
    (
        "specials",
        r"\b(?:what|which|list|explain)\b.*\bspecials?\b(?: cards)?(?: do| are there)?\W*$|^\W*special cards\W*$"
        r"|(?:특수 ?카드|용봉개새)[가는의들]* ?(?:종류|설명|효과|기능|능력|정리|뭐|뭔|\W*$)",
        "special power",
    ),
    (
        "combinations",
        r"\bcombinations\b|\bcombos\b|\bmelds\b|\b(?:what|which|valid|legal|poker)\b.*\bhands\b|^\W*combination\W*$"
        r"|족보|조합[은의에]? ?(?:종류|목록|정리|설명|뭐|뭔|어떤|알려|\W*$)|패 ?종류",
        "combination hierarchy",
    ),
    (
        "ranking",
        r"\b(?:what|which|who)\b.*\b(?:beats?|trumps?|wins? (?:over|against))\b (?:what|which|whom?)\b|\bhierarchy"
        r"|\brank(?:ings?|ed)\b|\bcards?\b.*\b(?:order|ranks?|strengths?)\b|\b(?:order|ranks?|strengths?)\b.*\bcards\b"
        r"|\b(?:strongest|weakest)\b|(?<!play the )\b(?:highest|best|lowest|most powerful) card\b"
        r"|\bcards?\b.*\b(?:stronger|highest)\b"
        r"|서열|상성|강약|족보|세기|우선 ?순위|카드[의 ]*(?:순서|순위|높낮이)|(?:센|쎈|강한|높은) ?(?:순|카드|게|거)"
        r"|(?:제일|가장|더) ?(?:세|쎄|강|높)",
        "hierarchy combination special character power wrap",
    ),
    (
        "scoring",
        r"\bscoring\b|\bhow\b(?! (?:many|much))\b.*\b(?:scored?|points|counted)\b|^\W*(?:scores?|points)\W*$"
        r"|점수[는를]? ?(?:계산|어떻게|어케|매기|내는|세는|산정|방식|규칙|룰|\W*$)|계산 ?[법방]|채점",
        "score total",
    ),
    (
        "legal",
        r"\b(?:may|can|could|allowed to|ok to|okay to)\b.*\b(?:play|put down)\b|\b(?:legal|allowed)\b"
        r"|내도 ?[돼되됨괜]|낼 ?수 ?있|(?:뭘|뭐|무슨 카드|어떤 카드)를? ?내",
        "",
    ),
    (
        "play",
        r"\bhow\b(?! (?:many|much|long))\b.*\b(?:play(?:ed)?|works?|set ?up|start the game)\b"
        r"|^\W*(?:the |what are the |explain the |game )*(?:rules?|instructions|help)\W*$|^\W*(?:what is|explain)\W*$"
        r"|\b(?:basics|overview|summary|beginners?|tutorial|teach|learn|explanation|introduction)\b"
        r"|\b(?:setup|goal|object|new to)\b"
        r"|(?:하는|게임|플레이|진행|노는) ?(?:법|방법|방식|준비|설명)|(?:기본적인|라운드|전체) ?진행"
        r"|게임의? ?(?:진행|목표|목적|순서)|어떻게 ?(?:해|하는|하나|진행)|처음|초보|입문"
        r"|^\W*(?:게임 ?|기본 ?|전체 ?)?(?:룰|규칙)[을은이 ]*(?:설명|요약|정리|알려|좀|뭐|\W*$)",
        "target lead",
    ),
)
# Everyday words that make a question particular too.
_NEVER_BROAD = {
    "legal": LIGHT - {"play", "anytime", "choose", "any", "hand", "hold", "turn", "table", "own", "game", "next"},
    "scoring": {"not", "take", "number", "five", "ten", "left", "same", "last", "lose"},
    "play": {"not", "who", "when", "how-many", "number", "take", "last", "same", "both", "must"},
}
_THE_CARD_OR_CALL = re.compile(
    r"\b(?:the|a|my|call|called|calling) (?:skull[ -]?king|tichu)\b(?! (?:combo|combi|rule|hand|card|game))"
)


def game_named_in(question: str) -> tuple[str | None, str]:
    """The game that a question says it is about, and the question without those words."""
    for game, name in _GAME_NAMES.items():
        if found := re.search(_AS_A_GAME.format(name), question):
            return game, question[: found.start()] + _without(game, found[0]) + question[found.end() :]
    return None, question


def is_a_bare_name(question: str) -> bool:
    return any(re.fullmatch(rf"(?:{name})\W*", question) for name in _GAME_NAMES.values())


def _without(game: str, words: str) -> str:
    return re.sub(rf"(?:\b(?:in|of|about) )?(?:{_GAME_NAMES[game]})(?:에서는?|에선|:)?", " ", words)


def broad_topics(question: str, words: Sequence[Senses]) -> tuple[list[str], set[str]]:
    """The overviews' topics that a question asks for, the likeliest first, and the games whose names it holds."""
    if _THE_CARD_OR_CALL.search(question):
        return [], set()
    games = {game for game in _GAME_NAMES if (game,) in words}
    for game in games:
        question = _without(game, question)
    heard = [senses for senses in words if senses[0] not in games]
    weighty = [set(senses) for senses in heard if WEIGHTY.issuperset(senses)]
    topics = [
        topic
        for topic, asked, beside in _TOPICS
        if re.search(asked, " ".join(question.split()))
        and all(not senses.isdisjoint(beside.split()) for senses in weighty)
        and all(senses[0] not in _NEVER_BROAD.get(topic, ()) for senses in heard)
    ]
    return topics, games
