"""Read cards and ranks as people write them, in English or Korean."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from skullking_tichu.core.errors import AmbiguousError, SktError, UnreadableError
from skullking_tichu.core.text import NOT_A_COLOUR_AWAY, Text, fold, quoted, suggestion, tidy
from skullking_tichu.core.values import Json, is_nothing, read_text, read_words
from skullking_tichu.tichu.cards import DECK, DOG, DRAGON, MAHJONG, PHOENIX, RANK, RANK_NAMES, RANKS, Card, Cards
from skullking_tichu.tichu.notation.display import KOREAN_NAMES, PLAIN, cards_text

_LONG_RANKS = """two, three, four, five, six, seven, eight, nine, t ten,
    jack 잭 bube, queen 퀸 dame, king 킹 könig koenig, ace 에이스 ass"""
_RANKS = {
    word: rank
    for rank, words in zip(RANKS, _LONG_RANKS.split(","), strict=True)
    for word in (RANK_NAMES[rank].lower(), *words.split())
}
_SUIT_WORDS = {
    "G": "g jade jades green 옥 비취 초 초록 초록색 녹 녹색 그린 grün gruen",
    "S": "s sword swords black 칼 검 검정 검정색 검은 검은색 깜장 까망 까만 까만색 흑 흑색 블랙 "
    "schwert schwerter schwarz",
    "B": "b pagoda pagodas blue 탑 파고다 파 파랑 파랑색 파란 파란색 푸른 푸른색 청 청색 블루 pagode pagoden blau",
    "R": "r star stars red 별 스타 빨 빨강 빨강색 빨간 빨간색 붉은 붉은색 적 적색 레드 stern sterne rot",
}
_SUITS = {word: suit for suit, words in _SUIT_WORDS.items() for word in words.split()}
# Beside each card's own name and its Korean one.
_OTHER_WORDS = {
    MAHJONG: "1 one mj mah-jong mah-jongg mahjongg majong sparrow bird 참새 마작 마종 짹짹이",
    DOG: "hound dogs 강아지 멍멍이 댕댕이 도그 하운드",
    PHOENIX: "ph phx joker 봉 봉황새 피닉스 휘닉스 불사조 조커",
    DRAGON: "dr drg 드래곤 드레곤 청룡",
}
# The names in the German and French printings, with and without their accents. These are read, and never suggested.
_FOREIGN_WORDS = {
    MAHJONG: "spatz hanfspatz eins moineau",
    DOG: "hund hunde chien",
    PHOENIX: "phönix phonix phénix phenix",
    DRAGON: "drache drachen",
}
_USUAL_WORDS = {
    word: card for card, others in _OTHER_WORDS.items() for word in (card, KOREAN_NAMES[card], *others.split())
}
_SPECIAL_WORDS = _USUAL_WORDS | {word: card for card, words in _FOREIGN_WORDS.items() for word in words.split()}
_TWO_MEANINGS = {"d": (DOG, DRAGON), "12": ("Q", "1 2"), "13": ("K", "1 3"), "14": ("A", "1 4")}
_TWO_SUITS = {"bl": ("black", "blue")}
_WISH_WORDS = ("wish", "wunsch", "소원", "요청", "콜")

_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_SUITED = re.compile(rf"(\D+?)-?({_RANK})")
_PHOENIX_WORDS = [word for word, card in _SPECIAL_WORDS.items() if card == PHOENIX]
_DECLARED = re.compile(rf"(?<!\S)({'|'.join(_PHOENIX_WORDS)})(?: ?[(:] ?| as )([\w.]+)(?: ?\))?")
_RUN_TOGETHER = re.compile("10|[1-9tjqka용봉개새]")
_SUITED_RUN = re.compile(r"(red|green|blue|black|[gsbr]|[가-힣]{1,3})((?:10|[2-9jqka])+)")
_NUMBER = re.compile(r"[0-9]{1,2}(\.5)?")
_HALF_RANK = re.compile(r"[0-9]{1,2}\.5")
_CANONICAL = frozenset(DECK)
_HOW_TO_WRITE = Text(
    " A card is a suit (G, S, B, R, or its colour) and a rank (2 to 10, J, Q, K, A), or mahjong, dog, "
    "phoenix or dragon.",
    " 카드는 무늬(G, S, B, R 또는 색)와 숫자(2~10, J, Q, K, A)를 붙여 쓰거나 새, 개, 봉황, 용으로 씁니다.",
)


@dataclass(frozen=True, slots=True)
class Written:
    """Cards as written: named ones, bare ranks that have yet to get suits, and what was declared."""

    cards: Cards = ()
    ranks: tuple[int, ...] = ()
    phoenix: float | None = None
    plain: bool = False

    def __len__(self) -> int:
        return len(self.cards) + len(self.ranks)


def words_of(value: Json) -> list[str]:
    """Split into words, and make one word of each card: `red 5`, `king of stars`, `mah jong`, `phoenix (9)`."""
    return list(_words_in(" ".join(read_words(value))))


@lru_cache(maxsize=256)  # a replay reads "pass" thousands of times
def _words_in(text: str) -> tuple[str, ...]:
    text = re.sub(r" ?= ?", "=", text).replace("mah jong", MAHJONG).replace("as straight", PLAIN)
    text = re.sub(rf"(?<!\S)({_RANK})[ -]of[ -](\w+)", r"\2-\1", text)
    text = re.sub(rf"(?<!\S)({'|'.join(_WISH_WORDS)})(?: for(?: an?(?= \S))? |[=:] ?|(?=\w))", r"\1 ", text)
    text = re.sub(r"(?<!\S)the (?=\S)|(?<=\S) ?카드(?!\S)", "", text)
    words: list[str] = []
    for word in _DECLARED.sub(r"\1=\2", text).split():
        if words and word in _RANKS and (words[-1] in _SUITS or words[-1] in _TWO_SUITS):
            words[-1] += f"-{word}"
        else:
            words.append(word)
    return tuple(words)


def split_name(typed: Json, *, among_names: bool = False) -> tuple[str | None, list[str]]:
    """Part `Ann:5 5` into its player's name, if it has one, and its words.

    A player may be called Phoenix. `among_names` says that other plays of the trick carry names.
    """
    if isinstance(typed, list | tuple):
        return None, words_of(typed)
    name, colon, play = tidy(read_text(typed)).partition(":")
    if not colon or not name or _colon_declares(fold(name), fold(play), among_names):
        return None, words_of(typed)
    return name.strip(), words_of(play)


def _colon_declares(before: str, after: str, among_names: bool) -> bool:
    """Whether a colon gives a card its rank or its wish, as in `5599 phoenix:9` and `1 wish:7`, and ends no name."""
    cards, _, keyword = before.rpartition(" ")
    if cards:
        return keyword in (*_PHOENIX_WORDS, *_WISH_WORDS) and _are_cards(cards)
    if keyword not in _PHOENIX_WORDS:
        return False
    # The lone Phoenix's rank is never chosen, so `Phoenix:K` can only be a player and a King.
    rank, *others = words_of(after) or [""]
    return bool(_HALF_RANK.fullmatch(rank)) or (rank in _RANKS and bool(others) and not among_names)


def _are_cards(words: str) -> bool:
    try:
        read_played(words)
    except SktError:
        return False
    return True


def take(words: list[str], *keywords: str) -> str | None:
    """Remove a keyword and its value from the words, and give the value."""
    at = next((at for at, word in enumerate(words) if word in keywords), None)
    if at is None:
        return None
    keyword = words.pop(at)
    if at == len(words):
        raise UnreadableError(Text(f"'{keyword}' needs a value after it.", f"'{keyword}' 뒤에 값이 없습니다."))
    return words.pop(at)


def take_wish(words: list[str]) -> str | None:
    return take(words, *_WISH_WORDS)


def without_wish(words: list[str]) -> list[str]:
    rest = list(words)
    take_wish(rest)
    return rest


def wished_rank(word: str | None) -> int | None:
    return None if is_nothing(word) else whole_rank(read_rank(word))


def read_played(value: Json) -> Written:
    """Read cards that are played together, with their declarations.

    >>> read_played("red 5, 파랑5, 99, 피닉스(9)")
    Written(cards=('R5', 'B5', 'phoenix'), ranks=(9, 9), phoenix=9, plain=False)
    """
    read: list[Card | int] = []
    phoenix, plain = None, False
    for word in words_of(value):
        name, equals, declared = word.partition("=")
        if word == PLAIN:
            plain = True
        elif equals and name in _PHOENIX_WORDS:
            read.append(PHOENIX)
            phoenix = read_rank(declared)
        else:
            read += _read_word(word)
    cards, ranks = (each for each in read if isinstance(each, str)), (each for each in read if isinstance(each, int))
    return Written(tuple(cards), tuple(ranks), phoenix, plain)


def declare_phoenix(words: list[str], declared: str) -> list[str]:
    """The same play with `declared`, such as `phoenix=9`, for its Phoenix."""
    rest = list(words)
    wish, written = take_wish(rest), read_played(rest)
    others = [*(card for card in written.cards if card != PHOENIX), *(RANK_NAMES[rank] for rank in written.ranks)]
    return words_of([*others, declared, *(["wish", wish] if wish else [])])


def read_held(value: Json) -> Written:
    """Read a hand or a pile, where nothing is declared."""
    written = read_played(value)
    if written.phoenix is not None or written.plain:
        raise UnreadableError(
            Text("Only cards that are played take a declaration.", "선언은 카드를 낼 때만 붙일 수 있습니다.")
        )
    return written


def read_exact_cards(value: Json) -> Cards:
    """Read cards in order, each with its suit."""
    if isinstance(value, tuple) and _CANONICAL.issuperset(value):
        return value
    written = read_held(value)
    if written.ranks:
        rank = RANK_NAMES[written.ranks[0]]
        raise UnreadableError(
            Text(f"The {rank} needs a suit here, as in G{rank}.", f"여기서는 G{rank}처럼 무늬도 써야 합니다.")
        )
    return written.cards


def _read_word(word: str) -> list[Card | int]:
    """One card, one bare rank, or several run together, as in `5566`, `5-6-7` and `KK봉`."""
    if word in _SPECIAL_WORDS or word in _RANKS:
        return [_SPECIAL_WORDS.get(word) or _RANKS[word]]
    if word in _TWO_MEANINGS:
        raise _either(word, _TWO_MEANINGS[word])
    if (suited := _SUITED.fullmatch(word)) and suited[1] in _SUITS:
        return [_SUITS[suited[1]] + RANK_NAMES[_RANKS[suited[2]]]]
    if suited and suited[1] in _TWO_SUITS:
        raise _either(word, [colour + suited[2] for colour in _TWO_SUITS[suited[1]]])
    if cards := _with_suits(word):
        return cards
    parts = _RUN_TOGETHER.findall(word)
    if "".join(parts) == re.sub(r"(?<=\w)[-+/](?=\w)", "", word) and "1" not in parts[1:]:
        return [_SPECIAL_WORDS.get(part) or _RANKS[part] for part in parts]
    raise UnreadableError(Text(f"Unknown card {quoted(word)}.", f"알 수 없는 카드: {quoted(word)}.") + _hint(word))


def _with_suits(word: str) -> list[Card | int]:
    """A colour after its rank, as in `5빨강`, or a suit for all the ranks that follow it: `R56789`, `빨5파5`."""
    if (after := re.fullmatch(rf"({_RANK})-?([a-z]{{3,}}|[가-힣]+)", word)) and after[2] in _SUITS:
        return [_SUITS[after[2]] + RANK_NAMES[_RANKS[after[1]]]]
    runs = _SUITED_RUN.findall(word)
    if "".join(map("".join, runs)) != word or any(suit not in _SUITS for suit, _ in runs):
        return []
    return [_SUITS[suit] + rank.upper() for suit, ranks in runs for rank in _RUN_TOGETHER.findall(ranks)]


def _either(word: str, choices: Iterable[str]) -> AmbiguousError:
    shown = quoted(word)
    reason = Text(f"{shown} can be read in two ways.", f"두 가지로 읽힙니다: {shown}.")
    return AmbiguousError(reason, [cards_text([choice]) for choice in choices])


def _hint(word: str) -> Text:
    """Suggest the card that was probably meant, never in another suit. Numbers are a common slip: `G11` for `GJ`."""
    numbered = re.fullmatch(r"(\D*?)-?(1[1-4]?)", word)
    if numbered and (not numbered[1] or numbered[1] in _SUITS):
        meant = (numbered[1].upper() if numbered[1] in "gsbr" else numbered[1]) + RANK_NAMES.get(int(numbered[2]), "A")
        return suggestion(meant, [meant])
    names = [name for name in _USUAL_WORDS if len(name) > 2 or not name.isascii()]
    near = Text("", "") if re.search(r"\d", word) or word in _SUITS else suggestion(word, names)
    if not near.en and (suited := _SUITED.fullmatch(word)):
        near = suggestion(word, [suit + suited[2] for suit in _SUITS if len(suit) > 1], cutoff=NOT_A_COLOUR_AWAY)
    return near if near.en else _HOW_TO_WRITE


def read_rank(value: Json) -> float:
    """Read `A`, `14` or `14.5`. Whether that rank is allowed is for the rules to say."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    word = " ".join(words_of(value))
    if word in _RANKS:
        return _RANKS[word]
    if _NUMBER.fullmatch(word):
        return float(word) if "." in word else int(word)
    if word in _SPECIAL_WORDS:
        # Each is outside 2 to Ace, so that wishing for one is understood and refused.
        return {DOG: 0, MAHJONG: 1}.get(_SPECIAL_WORDS[word], RANK[DRAGON])
    raise UnreadableError(
        Text(
            f"Unknown rank {quoted(word)}. Ranks are 2 to 10, J, Q, K and A.",
            f"알 수 없는 숫자: {quoted(word)}. 2~10, J, Q, K, A 중에서 쓰세요.",
        )
    )


def whole_rank(rank: float) -> int:
    if not float(rank).is_integer():
        raise UnreadableError(
            Text(f"Only the lone Phoenix has a rank like {rank:g}.", f"{rank:g} 같은 숫자는 싱글 봉황에만 있습니다.")
        )
    return int(rank)
