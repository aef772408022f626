"""Ways to damage good input: its structure, its words and its bytes."""

import re

ODD_NUMBERS = (-1, 0, 1, 2, 3, 4, 7, 9, 13, 15, 99, 100_000, 999_999_999, 2**63, 10**30, -(10**9))
ODD_WORDS = (
    *map(str, ODD_NUMBERS),
    *("9" * 5000, "1.5", "14.5", "1e999", "nan", "²", "٣", "0x10", "+1", "1_0", "1/0", "1-999999999"),
    *("", " ", "=", "==", ",", ":", "-", '"', "'", "{", "[", "{0}", "%s", "\\", "*a", "&a", "<<", "!!int", "#"),
    *("\n", "\r", "\t", "\x00", "\x1b[2J", "\ufeff", "\u202e", "\ud800", "İ", "ß", "ᄒ", "🃏"),
    *("null", "true", "no", "none", "phoenix=", "phoenix=0", "phoenix=1.5", "tigress=", "봉=2", "티그리스", "검정0"),
    *("__class__", "G", "G0", "G15", "55555", "AAAA", "23456789TJQKA"),
)
ODD_VALUES = (*ODD_NUMBERS, None, True, False, 0.5, -0.0, 1e300, [], {}, [[]], [None], {"": None}, [[[""]]])

_PIECES = re.compile(r"\w+|\W")


def damaged_text(rng, text, donor=""):
    """Replace, drop, repeat or add one word or mark. A new one is odd, or comes from the `donor`."""
    pieces = _PIECES.findall(text) or [""]
    words = [at for at, piece in enumerate(pieces) if piece.isalnum()]
    at = rng.choice(words) if words and rng.random() < 0.8 else rng.randrange(len(pieces))
    old, new = pieces[at], rng.choice(rng.choice([ODD_WORDS, re.findall(r"[\w=.-]+", donor or text) or [""]]))
    repeated = f"{old[:20]} " * rng.choice([2, 2, 5, 15, 60, 2000])
    pieces[at] = rng.choice([new, new, new, "", old + new, f"{old} {new}", f"{old}={new}", repeated])
    return "".join(pieces)


def damaged_lines(rng, text):
    lines = text.splitlines(keepends=True) or [""]
    at, other = rng.randrange(len(lines)), rng.randrange(len(lines))
    match rng.randrange(8):
        case 0:
            del lines[at : at + rng.choice([1, 1, 4, len(lines)])]
        case 1:
            lines.insert(at, lines[other] * rng.choice([1, 1, 1, 50]))
        case 2:
            lines[at], lines[other] = lines[other], lines[at]
        case _:
            lines[at] = damaged_text(rng, lines[at], text)
    return "".join(lines)


def damaged_bytes(rng, content):
    at = rng.randrange(len(content) + 1)
    return content[:at] + rng.randbytes(rng.randrange(4)) + content[at + rng.choice([0, 1, 3, len(content)]) :]


def damaged_value(rng, value, donor):
    """A copy of a JSON value with one part changed. Parts of the `donor` keep it close to something that reads."""
    if rng.random() < 0.04:
        return rng.choice([*ODD_VALUES, [value], {"x": value}])
    if isinstance(value, dict) and value:
        return _damaged_mapping(rng, dict(value), donor)
    if isinstance(value, list | tuple) and value:
        return _damaged_list(rng, list(value), donor)
    if isinstance(value, str) and rng.random() < 0.8:
        return damaged_text(rng, value, " ".join(part for part in _parts(donor) if isinstance(part, str)))
    return rng.choice(rng.choice([ODD_NUMBERS, ODD_WORDS, ODD_VALUES, list(_parts(donor))]))


def _damaged_mapping(rng, fields, donor):
    key, chance = rng.choice(list(fields)), rng.random()
    akin = [part for part in _parts(donor) if isinstance(part, dict) and part.keys() & fields.keys()]
    if chance < 0.08:
        del fields[key]
    elif chance < 0.12:
        fields[damaged_text(rng, key)] = fields.pop(key)
    elif chance < 0.3 and akin:
        fields.update([rng.choice(list(rng.choice(akin).items()))])
    else:
        fields[key] = damaged_value(rng, fields[key], donor)
    return fields


def _damaged_list(rng, items, donor):
    at, chance = rng.randrange(len(items)), rng.random()
    if chance < 0.12:
        del items[at]
    elif chance < 0.24:
        items[at:at] = [rng.choice(items)] * (rng.choice([1, 1, 3, 20]) if len(items) < 20 else 1)
    elif chance < 0.3:
        rng.shuffle(items)
    else:
        items[at] = damaged_value(rng, items[at], donor)
    return items


def _parts(value):
    yield value
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ():
        yield from _parts(part)


def a_few_times(rng, damage, value, *more):
    for _ in range(rng.choice([1, 1, 1, 2, 2, 4])):
        value = damage(rng, value, *more)
    return value
