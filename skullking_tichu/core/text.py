"""Words for people: two languages, forgiving reading and safe printing."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Language = Literal["en", "ko"]
Particle = Literal["이/가", "을/를", "은/는", "과/와", "으로/로"]
LANGUAGES: tuple[Language, ...] = ("en", "ko")
NOT_A_COLOUR_AWAY = 0.82
"""A cutoff so close that a slip of one letter gets a suggestion, and another colour's name does not."""

_LONGEST_QUOTE = 60
_HARMLESS = "\n\u200c\u200d"  # emoji and some scripts need the joiners
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")
_PLAIN_FORMS = {**_INVISIBLE, **_DASHES}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_KOREAN_ORDINALS = "첫 두 세 네 다섯 여섯 일곱 여덟 아홉 열 열한 열두"


@dataclass(frozen=True, slots=True)
class Text:
    """One statement in English and Korean."""

    en: str
    ko: str

    def say(self, language: Language) -> str:
        return self.ko if language == "ko" else self.en

    def __str__(self) -> str:
        return self.en

    def __add__(self, other: "Text") -> "Text":
        return Text(self.en + other.en, self.ko + other.ko)


class Headline(Text):
    """A sentence that even the short replay of a game keeps."""


def headline(words: Text) -> Headline:
    return Headline(words.en, words.ko)


def language_of(typed: str) -> Language:
    """Any Hangul makes a question Korean, as Korean players mix in English and not the other way round."""
    return "ko" if any(unicodedata.name(char, "").startswith("HANGUL") for char in set(typed)) else "en"


def as_text(words: Text | str) -> Text:
    return words if isinstance(words, Text) else Text(words, words)


def join(parts: Iterable[Text], separator: str = ", ") -> Text:
    listed = list(parts)
    return Text(separator.join(part.en for part in listed), separator.join(part.ko for part in listed))


def ordinal(position: int) -> Text:
    """Name a position that counts from 0: 2 is "third"."""
    english, korean = _ORDINALS.split(), _KOREAN_ORDINALS.split()
    if position < len(english):
        return Text(english[position], f"{korean[position]} 번째")
    return Text(f"no. {position + 1}", f"{position + 1}번째")


def with_particle(word: str, pair: Particle) -> str:
    """Attach the form of a Korean particle that suits the word's last sound."""
    after_consonant, after_vowel = pair.split("/")
    last = word.rstrip(")'\"")[-1:]
    if "가" <= last <= "힣":
        final = (ord(last) - ord("가")) % 28
        closed, ends_in_l = final != 0, final == 8
    else:
        closed, ends_in_l = last.upper() in set("013678LMNR"), last.upper() in set("178LR")
    return word + (after_consonant if closed and not (ends_in_l and pair == "으로/로") else after_vowel)


def fold(typed: str) -> str:
    """Reduce what a person typed to one form: tidy and in lower case."""
    return tidy(typed).casefold()


def tidy(typed: str) -> str:
    """Compose Hangul, and make dashes plain and spaces single."""
    if not typed.isascii():
        typed = unicodedata.normalize("NFKC", typed).translate(_PLAIN_FORMS)
    return " ".join(typed.split())


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive the terminal. Line ends stay."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(ascii(char)[1:-1] if _is_control(char) else char for char in text)


def _is_control(char: str) -> bool:
    return char not in _HARMLESS and unicodedata.category(char) in {"Cc", "Cf", "Cs", "Zl", "Zp"}


def quoted(typed: object) -> str:
    """Show a user's words inside a message: short and on one line."""
    words = str(typed)
    if len(words) > _LONGEST_QUOTE:
        words = words[:_LONGEST_QUOTE] + "..."
    return "'" + printable(words).replace("\n", "\\n") + "'"


def suggestion(typed: str, known: Iterable[str], *, cutoff: float = 0.6) -> Text:
    """Offer the nearest known word as a sentence to append, or nothing if none is near."""
    from difflib import get_close_matches  # only a mistake pays for this import

    # Hangul is compared by its letters, since one wrong letter changes a whole syllable.
    by_letters = {unicodedata.normalize("NFD", fold(word)): word for word in known}
    near = get_close_matches(unicodedata.normalize("NFD", fold(typed[:_LONGEST_QUOTE])), by_letters, n=1, cutoff=cutoff)
    if not near:
        return Text("", "")
    word = by_letters[near[0]]
    return Text(f" Did you mean '{word}'?", f" 혹시 '{word}'인가요?")
