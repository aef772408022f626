"""Read cards as people write them: in English or Korean, and by the names of any printing."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import product

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import AmbiguousError, IllegalError, SktError, UnreadableError
from skullking_tichu.core.text import NOT_A_COLOUR_AWAY, Text, quoted, suggestion, tidy
from skullking_tichu.core.values import Json, mismatch, read_text, read_words
from skullking_tichu.skullking.cards import (
    ADD_ON_CARDS,
    BY_NAME,
    DECLARED_MONKEY,
    DECLARED_PLANK,
    DECLARED_TIGRESS,
    EXPANSION_CARDS,
    MARY_THORNE,
    MONKEY,
    NAMED_PIRATES,
    PIRATE,
    STOCK,
    TIGRESS,
    VOLLEY,
    Card,
    Cards,
    Suit,
    as_held,
    copies_in_box,
)
from skullking_tichu.skullking.clauses import expansion, powers
from skullking_tichu.skullking.clauses.dealing import ADD_ONS, DECKS
from skullking_tichu.skullking.notation.display import SUIT_NAMES_2013, Reprint, colour_of, spoken
from skullking_tichu.skullking.rules import Rules

# In all these tables a dash stands for a space, a dash or nothing.
_SUIT_WORDS = {
    Suit.GREEN: "green g parrot parrots 초 초록 초록색 녹 녹색 그린 앵무 앵무새",
    Suit.PURPLE: "purple p violet map maps treasure-map 보 보라 보라색 퍼플 지도 보물-지도",
    Suit.YELLOW: "yellow y gold chest treasure-chest 노 노랑 노랑색 노란 노란색 황 황색 옐로 옐로우 상자 보물-상자",
    Suit.BLACK: "black b trump roger jolly-roger 검 검정 검정색 검은 검은색 깜장 까망 까만 까만색 흑 흑색 블랙 "
    "해적기 졸리-로저 으뜸패",
}
_OLD_SUIT_WORDS = {
    Suit.GREEN: "red r 빨 빨강 빨강색 빨간 빨간색 붉은 붉은색 적 적색 레드",
    Suit.PURPLE: "blue 파 파랑 파랑색 파란 파란색 푸른 푸른색 청 청색 블루",
}
# Beside each card's own name and its Korean title.
_SPECIAL_WORDS = {
    "escape": "esc flee flag white-flag surrender 탈출 도망 도주 항복 이스케이프 깃발 흰-깃발 하얀-깃발",
    "pirate": "파이럿 파이렛",
    "rosie": "rosie-d'laney rosie-d-laney rosie-la-douce 로지-드레이니",
    "bendt": "bandit bendt-the-bandit",
    "rascal": "rascal-of-roatan rascal-le-flambeur 로아탄의-라스칼 래스컬",
    "juanita": "juanita-jade 후아니타-하데 후아니타-제이드",
    "harry": "harry-the-giant harry-le-géant harry-le-geant 거인-해리",
    "tigress": "scary-mary mary 타이그리스 타이그레스 티그레스 티그 스케어리-메리 메리",
    "skull-king": "king sk skull 킹 스킹 스컬 해골 해골왕 해골킹 해적왕",
    "mermaid": "siren alyra sirena 머메이드 세이렌 사이렌 인어공주",
    "loot": "booty plunder 약탈 전리품 루트",
    "kraken": "octopus 문어",
    "whale": "white-whale 고래 하얀-고래 흰색-고래 백경 화이트-웨일",
    "monkey": "wild-monkey wild-monkey-15 monkey-15 wild-15 원숭이 원숭이-15 와일드-원숭이-15 몽키 와일드-몽키",
    "mary-thorne": "thorne mary-thorn 메리-손 메리-쏘른 메리-소른 메리-쏜느",
    "con": "first-mate first-mate-con 콘 일등-항해사 1등-항해사 항해사",
    "plank": "walk-the-plank walk-plank 널빤지 널판지 판자 판자-걷기 플랭크",
    "volley": "last-volley 일제-사격 마지막-포격 최후의-일제-사격 발리 라스트-발리",
    "stingray": "spotted-stingray ray 가오리 노랑-가오리 스팅레이",
    "locker": "davy davy-jones davy-jones-locker davy-jones's-locker 데비-존스 데이비-존스 데이비-존스의-상자 "
    "데비-존스의-보관함 데비-존스의-함 로커 라커",
}
_OTHER_PIRATES = {
    ("bendt", Text("Will", "윌")): "will will-the-bandit will-le-bandit 윌",
    ("bendt", Text("Bahij", "바히즈")): "bahij bahij-the-bandit 바히즈 강도-바히즈",
    ("juanita", Text("Tortuga Jack", "토르투가 잭")): "jack tortuga tortuga-jack 잭 토르투가-잭",
    ("pirate", Text("Betty Brave", "베티 브레이브")): "betty betty-brave 베티",
    ("pirate", Text("Evil Emmy", "이블 에미")): "emmy evil-emmy 에미",
    ("pirate", Text("Badeye Joe", "배드아이 조")): "joe badeye-joe",
}
_TWO_SUITS = {"bl": "black blue", "treasure": "chest map", "보물": "보물상자 보물지도"}
_TWO_CARDS = {"k": "king kraken", "white": "escape whale", "흰": "백기 흰고래", "흰색": "백기 흰고래"}
_TWO_MARYS = {"mary": "tigress mary-thorne", "메리": "티그리스 메리쏜"}

_LONGEST_NAME = 4
_ARTICLES = ("the", "a", "an")
_JOINERS = dict.fromkeys(map(ord, "-_ '’"))
_NUMBER_CARD = re.compile(r"(?P<suit>\D+)(?P<number>\d+)|(?P<first>\d+)(?:of)?(?P<last>\D+)")
_HOW_TO_WRITE = Text(
    " A number card is green, purple, yellow or black (G, P, Y, B) and a number from 1 to 14.",
    " 색상 카드는 초록, 보라, 노랑, 검정(G, P, Y, B) 뒤에 1~14의 숫자를 붙여 씁니다.",
)
_HOW_TO_WRITE_THE_EXPANSION = Text(
    " The 2025 expansion (expansion=true) has cards like G7x, G8x, G0x=0, G0x=14, monkey, monkey=green and plank=0.",
    " 2025년 확장판(expansion=true)의 카드는 G7x, G8x, G0x=0, G0x=14, 원숭이, 원숭이=초록, 널빤지=0처럼 씁니다.",
)


def _words_for(name: str) -> list[str]:
    return [name, STOCK[BY_NAME[name]].title.ko, *_SPECIAL_WORDS.get(name, "").split()]


def _any_of(*names: str) -> str:
    return "|".join(word.replace("-", "[-_ ]?") for name in names for word in _words_for(name))


def _special_spellings() -> dict[str, Card]:
    known = {
        word: card for card, stock in STOCK.items() if stock.copies and not card.suit for word in _words_for(card.name)
    }
    known = {word: card for word, card in known.items() if word not in _TWO_MARYS}
    for (name, title), words in _OTHER_PIRATES.items():
        known |= dict.fromkeys(words.split(), Reprint.of(BY_NAME[name], title))
    for role in ("pirate", "escape"):
        declared = BY_NAME[f"tigress={role}"]
        known |= {f"{her}={word}": declared for her in _words_for("tigress") for word in _words_for(role)}
    return known


@cache
def _expansion_spellings() -> dict[str, Card]:
    """Its number cards, and its declarations: `green 7x`, `G0x=14`, `monkey=green`, `plank=2`."""
    known: dict[str, Card] = {}
    for suit, colours in _SUIT_WORDS.items():
        for colour, rank in product(colours.split(), "78"):
            words = (f"{colour}{rank}x", f"extra{colour}{rank}", f"확장{colour}{rank}")
            known |= dict.fromkeys(words, BY_NAME[f"{suit}{rank}x"])
        for colour, rank, declared in product(colours.split(), ("0x", "0/14"), ("", "=0", "=14")):
            known[f"{colour}{rank}{declared}"] = BY_NAME[f"{suit}0x{declared}"]
    for card, word in product(DECLARED_MONKEY, _words_for("monkey")):
        known |= {f"{word}={colour}": card for colour in _SUIT_WORDS[Suit(str(card.suit))].split()}
    known |= {f"{word}={at}": card for at, card in enumerate(DECLARED_PLANK) for word in _words_for("plank")}
    return {word.translate(_JOINERS): card for word, card in known.items()}


_SPELLINGS = _special_spellings()
_SPECIALS = {word.translate(_JOINERS): card for word, card in _SPELLINGS.items()}
_SUITS: dict[str, tuple[Suit, Text | None]] = {
    **{word.translate(_JOINERS): (suit, None) for suit, words in _SUIT_WORDS.items() for word in words.split()},
    **{word: (suit, SUIT_NAMES_2013[suit]) for suit, words in _OLD_SUIT_WORDS.items() for word in words.split()},
}
_HER, _ROLE = _any_of("tigress"), _any_of("pirate", "escape")


def read_cards(typed: Json) -> Cards:
    """Read cards separated by spaces or commas, or given as a list.

    >>> read_cards("green 5, 검정14, Skull King, tigress (escape)")
    (G5, B14, skull-king, tigress=escape)
    """
    if isinstance(typed, list | tuple) and all(isinstance(word, str) and word in BY_NAME for word in typed):
        return tuple(BY_NAME[str(word)] for word in typed)  # audits deal millions of cards in this form
    text = re.sub(r"(?<=\S) ?카드(?!\S)", "", " ".join(read_words(typed)))
    words, cards, at = _declared(text).split(), [], 0
    while at < len(words):
        at += words[at] in _ARTICLES and at + 1 < len(words)
        card, length = _first_card(words[at : at + _LONGEST_NAME])
        cards.append(card)
        at += length
    return tuple(cards)


def _declared(text: str) -> str:
    """Bring each way to declare a card to one: `tigress=pirate`, `monkey=green`."""
    text = re.sub(r"(?i)(monkey|원숭이|0x|0/14|plank|널빤지)(?: ?= ?(\w+)| ?\((\w+)\)| as (\w+))", r"\1=\2\3\4", text)
    if not re.search("(?i)tigress|mary|그[리레]스|메리", text):
        return text  # spares most rulings the compiling of two long patterns
    # `Mary:pirate` is a player's name and her card.
    after = (
        rf"(?i)(?<![^\s,:])({_HER})(?: ?[=/(] ?|(?<!mary)(?<!메리): ?|[-_]?| as (?:an? )?)({_ROLE})(?: ?\))?(?![^\s,])"
    )
    before = rf"(?i)(?<![^\s,:])({_ROLE})(?:[-_]?|으?로 낸 )({_HER})(?![^\s,])"
    return re.sub(before, r"\2=\1", re.sub(after, r"\1=\2", text))


def _first_card(words: list[str]) -> tuple[Card, int]:
    """The card with which these words begin, and how many of them name it."""
    for length in range(len(words), 0, -1):
        name = " ".join(words[:length])
        if not re.search(r"\d[-_ ]+\d", name) and (card := _card_named(name.translate(_JOINERS))):
            return card, length
    raise _unknown(words[0])


def _card_named(word: str) -> Card | None:
    if word in _SPECIALS:
        return _SPECIALS[word]
    if re.search(r"[78]x|0x|0/14|=|^extra|^확장", word):
        return _expansion_spellings().get(word)
    if not (found := _NUMBER_CARD.fullmatch(word)):
        return None
    colour, number = found["suit"] or found["last"], found["number"] or found["first"]
    if colour in _TWO_SUITS:
        raise _either(word, [each + number for each in _TWO_SUITS[colour].split()])
    suit, old_name = _SUITS.get(colour, (None, None))
    card = BY_NAME.get(f"{suit}{number}")
    return Reprint.of(card, old_name) if card and old_name else card


def _either(word: str, choices: list[str]) -> AmbiguousError:
    shown = quoted(word)
    return AmbiguousError(Text(f"{shown} could be two cards.", f"두 가지 카드로 읽힙니다: {shown}."), choices)


def _unknown(word: str) -> SktError:
    if word in _TWO_CARDS:
        return _either(word, _TWO_CARDS[word].split())
    if word in _TWO_MARYS:
        reason = Text(
            "Scary Mary is the Tigress, and Mary Thorne is a pirate of the 2025 expansion.",
            "스케어리 메리는 티그리스이고, 메리 쏜은 2025년 확장판의 해적입니다.",
        )
        return AmbiguousError(reason, _TWO_MARYS[word].split())
    if numbered := re.fullmatch(r"(\D*)(\d+)", word):
        same_number = [suit + numbered[2] for suit in _SUITS if len(suit) > 1 and f"G{numbered[2]}" in BY_NAME]
        near = suggestion(word, same_number, cutoff=NOT_A_COLOUR_AWAY)
    else:
        alike = [known for known in _SPELLINGS if "=" not in known or known.startswith(word.partition("=")[0] + "=")]
        near = Text("", "") if word in _SUITS or re.search(r"\d", word) else suggestion(word, alike)
    unknown = Text(f"Unknown card {quoted(word)}.", f"알 수 없는 카드: {quoted(word)}.")
    name, _, declared = word.translate(_JOINERS).partition("=")
    if _SPECIALS.get(name) == MONKEY and declared in _SUIT_WORDS[Suit.BLACK].split():
        reason = Text(
            "The Wild Monkey of the 2025 expansion is never black.",
            "2025년 확장판의 와일드 원숭이는 검정색이 될 수 없습니다.",
        )
        return IllegalError(reason, expansion.MONKEY)
    if _SPECIALS.get(name) in EXPANSION_CARDS or re.search(r"(?<!\d)(0|15)(?!\d)|\dx", word):
        return UnreadableError(unknown + _HOW_TO_WRITE + _HOW_TO_WRITE_THE_EXPANSION)
    if not near.en and word not in _SUITS and not re.search(r"\d", word):
        near = _HOW_TO_WRITE + Text(" A player is named as in Ann:pirate.", " 이름은 민수:해적처럼 붙입니다.")
    return UnreadableError(unknown + (near if near.en else _HOW_TO_WRITE))


def read_named_plays(typed: Json) -> tuple[Cards, tuple[str | None, ...]]:
    """Read cards on the table, and who played each where that is said: `Ann:G5`.

    A name is one word, unless each play is an item of a list.
    """
    items = typed if isinstance(typed, list | tuple) else [] if typed is None else [typed]
    text = "\n".join(tidy(read_text(item)) for item in items)
    if ":" in _declared(text):  # among named plays, `Tigress:pirate` is one more
        text = re.sub(r"(?<![^\s,])(?<!: )([^\s:,]+):", r"\1 :", text)
    text = _declared(text)
    whole_item = r"^[^:\n]+(?=:[^:\n]*$)|" if len(items) > 1 else ""
    unnamed, *named = re.split(rf"(?m)({whole_item}(?<![^\s,])[^\s:,]+) ?:", text)
    cards = read_played(unnamed)
    players: list[str | None] = [None] * len(cards)
    for name, words in zip(map(str.strip, named[::2]), named[1::2], strict=True):
        played = read_played(words)
        second_card = name in players and cards[players.index(name)] == VOLLEY and name == named[-2].strip()
        if not played or players.count(name) > second_card:
            shown = quoted(name)
            raise SktError(
                Text(f"{shown} must play exactly one card to a trick.", f"한 트릭에 한 장씩 내야 합니다: {shown}.")
            )
        cards += played
        players += [name, *[None] * (len(played) - 1)]
    return cards, tuple(players)


def read_card(typed: Json) -> Card:
    """Read exactly one card, such as `G5`, `green 14`, `인어` or `tigress=pirate`."""
    if isinstance(typed, str) and typed in BY_NAME:
        return BY_NAME[typed]
    cards = read_cards(typed)
    if len(cards) != 1:
        raise mismatch(Text("one card", "카드 한 장"), typed)
    return cards[0]


def read_hand(typed: Json) -> Cards:
    return tuple(as_held(card) for card in read_cards(typed))


def read_played(typed: Json) -> Cards:
    """Read cards on the table, where the Tigress must have been declared."""
    cards = read_cards(typed)
    if TIGRESS in cards:
        reason = Text(
            "The Tigress is played as a pirate or as an escape.", "티그리스는 해적이나 백기로 선언해서 냅니다."
        )
        raise AmbiguousError(reason, [*map(Text, names(DECLARED_TIGRESS), ("티그리스=해적", "티그리스=백기"))])
    return cards


def refuse_extra_copies(cards: Iterable[Card], rules: Rules) -> None:
    """Cards that are in play together must all come out of one box."""
    cards = tuple(cards)
    _refuse_two_printings(cards)
    counts = Counter(as_held(card) for card in cards)
    counts[PIRATE] += sum(counts[pirate] for pirate in NAMED_PIRATES)
    for card, count in sorted(counts.items(), key=lambda item: item[0] not in EXPANSION_CARDS):
        copies = copies_in_box(card, rules)
        if card == PIRATE and not counts[MARY_THORNE]:
            copies += copies_in_box(MARY_THORNE, rules)  # without powers, she is written as one more pirate
        if count > copies:
            raise IllegalError(too_many(card, count, copies, rules), clause_that_counts(card, rules))


def _refuse_two_printings(cards: Cards) -> None:
    colours: dict[Suit, Text] = {}
    for card in cards:
        if card.suit and (first := colours.setdefault(card.suit, colour_of(card))) != (second := colour_of(card)):
            raise SktError(
                Text(
                    f"No deck has both {first.en} and {second.en}: the 2013 suits are yellow, red, blue and black.",
                    f"{first.ko}과 {second.ko}이 함께 든 덱은 없습니다. 2013년판의 색은 노랑, 빨강, 파랑, 검정입니다.",
                )
            )


def clause_that_counts(card: Card, rules: Rules) -> Clause:
    """The clause that says how many of this card there are."""
    if card in EXPANSION_CARDS:
        return expansion.DECK
    if card in ADD_ON_CARDS and rules.box == "2021":
        return ADD_ONS
    if rules.box != "2013" and (card in NAMED_PIRATES or (card == PIRATE and rules.pirate_powers)):
        return powers.NAMED_PIRATES
    return DECKS[rules.box]


def too_many(card: Card, count: int, copies: int, rules: Rules) -> Text:
    korean = spoken(card).ko
    if copies == 0 and card in EXPANSION_CARDS and not rules.expansion:
        return Text(
            f"'{card.name}' is a card of the 2025 expansion. To play with it, set expansion=true.",
            f"{korean} 카드는 2025년 확장판에 있습니다. 확장판을 쓰려면 expansion=true로 설정하세요.",
        )
    if copies == 0:
        return Text(f"The deck of these rules has no '{card.name}'.", f"이 규칙의 덱에는 {korean} 카드가 없습니다.")
    return Text(
        f"Too many copies of '{card.name}': {count}, and the deck has {copies}.",
        f"{korean} 카드가 {count}장 나왔지만 덱에는 {copies}장뿐입니다.",
    )


def names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]
