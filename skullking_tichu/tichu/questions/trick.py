"""Who wins these plays, what is the trick worth, and must it be given away?"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from skullking_tichu.core.clauses import Clause, Clauses, distinct
from skullking_tichu.core.errors import AmbiguousError, SktError, inside
from skullking_tichu.core.game import Refusal
from skullking_tichu.core.questions import Effect, Input, Question, Verdict, same_number, same_or_nothing
from skullking_tichu.core.text import Text, ordinal, with_particle
from skullking_tichu.core.values import Json, mismatch, read_bool, read_list, read_text
from skullking_tichu.tichu.cards import DRAGON, Cards, points
from skullking_tichu.tichu.clauses import playing, scoring, specials
from skullking_tichu.tichu.combinations import Combination, Kind, laid_on
from skullking_tichu.tichu.legality import LONE_CLAUSES, Turn, grounds_for_beating, grounds_for_combination
from skullking_tichu.tichu.notation.cards import Written, declare_phoenix, read_played, split_name, without_wish
from skullking_tichu.tichu.notation.display import as_typed, capital, cards_text, ko, named, spelled
from skullking_tichu.tichu.notation.suits import give_suits
from skullking_tichu.tichu.questions.inputs import PASSES, PLAYERS, about_suits, read_play, read_variant
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.variants.standard import Variant

_MOST_ENTRIES = 300
_ALL_PASSED = Refusal(
    playing.COLLECT,
    Text(
        "Everyone had passed, so only a bomb could still be played on this trick.",
        "이미 모두 패스했으므로 이 트릭에는 폭탄만 낼 수 있습니다.",
    ),
)


@dataclass(frozen=True, slots=True)
class _Entry:
    """A play or a pass, as it was typed."""

    name: str | None
    words: list[str]
    written: Written


@dataclass(frozen=True, slots=True)
class _Laid:
    """A play that stands, at its place among the entries."""

    place: int
    name: str | None
    shown: Text
    combination: Combination


def _decide(inputs: Mapping[str, Json], rules: Rules) -> Verdict:
    # Grand Seigneur has no points, so unless it is asked for by `players` every answer would depend on it.
    variant = read_variant({"players": 4, **inputs} if rules.grand_seigneur else inputs, rules)
    with inside("plays"):
        entries = _read_entries(inputs["plays"])
        if len(names := {entry.name for entry in entries if entry.name}) > variant.seats:
            raise SktError(
                Text(
                    f"{len(names)} players are named, and the table has {variant.seats} hands.",
                    f"이름이 {len(names)}개인데 패는 {variant.seats}벌입니다.",
                )
            )
    return _judge(entries, variant, rules)


def _judge(entries: list[_Entry], variant: Variant, rules: Rules) -> Verdict:
    piles = give_suits([(("plays", place), entry.written) for place, entry in enumerate(entries)], variant.deck)
    laid: list[_Laid] = []
    for place, (entry, cards) in enumerate(zip(entries, piles, strict=True)):
        top = laid[-1].combination if laid else None
        try:
            with inside("plays", place):
                play, refused = read_play(Turn(cards, top, None, rules, variant), entry.words)
        except AmbiguousError as error:
            return _whichever_is_meant(entries, place, error, variant, rules)
        if play is None and refused is None:
            continue
        shown = cards_text(spelled(play.cards, play.phoenix, play.plain)) if play else Text("pass", "패스")
        shown = as_typed(shown, entry.written.cards)
        combination = play.combination if play else None
        if laid and combination and not combination.is_bomb and _has_come_round(laid[-1], place, entry, variant):
            refused = refused or _ALL_PASSED
        if refused:
            return _refused(place, entry, shown, refused)
        assert combination is not None
        laid.append(_Laid(place, entry.name, shown, laid_on(combination, top)))
    return _taken(laid, any(entry.name for entry in entries), variant, rules)


def _has_come_round(best: _Laid, place: int, entry: _Entry, variant: Variant) -> bool:
    """Passes may be left out, so a player's play on their own means that all the others passed."""
    return place - best.place >= variant.seats or (entry.name is not None and entry.name == best.name)


def _whichever_is_meant(
    entries: list[_Entry], place: int, unsure: AmbiguousError, variant: Variant, rules: Rules
) -> Verdict:
    """The Phoenix need not be declared if the trick ends alike either way. The higher reading is the one told."""
    verdicts = []
    for declared in unsure.choices:
        entry = entries[place]
        declaring = replace(entry, words=declare_phoenix(entry.words, declared))
        verdicts.append(_judge([*entries[:place], declaring, *entries[place + 1 :]], variant, rules))
    if any(verdict.values != verdicts[0].values for verdict in verdicts):
        raise unsure
    return verdicts[-1]


def _read_entries(typed: Json) -> list[_Entry]:
    if isinstance(typed, list) and len(typed) > _MOST_ENTRIES:
        raise SktError(
            Text(f"List at most {_MOST_ENTRIES} plays and passes.", f"패와 패스는 {_MOST_ENTRIES}개까지만 적으세요.")
        )
    entries: list[_Entry] = []
    among_names = any(name for name, _ in read_list(typed, split_name))
    for entry in read_list(typed, lambda play: _read_entry(play, among_names)):
        if entries and entries[-1].name and not entries[-1].words and not entry.name:  # `Ann: K`, split at its space
            entry = _Entry(entries.pop().name, entry.words, entry.written)
        entries.append(entry)
    if not entries:
        raise mismatch(Text("the plays of a trick", "트릭에 나온 패"), None)
    return entries


def _read_entry(typed: Json, among_names: bool) -> _Entry:
    name, words = split_name(typed, among_names=among_names)
    return _Entry(name, words, Written() if words in PASSES else read_played(without_wish(words)))


def _refused(place: int, entry: _Entry, shown: Text, refused: Refusal) -> Verdict:
    values: dict[str, Json] = {
        "valid": False,
        "winner": None,
        "points": None,
        "gift": False,
        "refused": place,
        "refused_by": refused.clause.id,
    }
    whose = Text(f"{entry.name}'s", f"{entry.name}의") if entry.name else Text("The ", "") + ordinal(place)
    ruling = Text(f"{whose.en} play ({shown.en}) is refused.", f"{whose.ko} 패({shown.ko})는 낼 수 없습니다.")
    return Verdict(values, (refused.clause,), lambda: (ruling, refused.reason, *about_suits(entry.written)))


def _taken(laid: list[_Laid], has_names: bool, variant: Variant, rules: Rules) -> Verdict:
    best, under = laid[-1], laid[-2].combination if len(laid) > 1 else None
    cards = tuple(card for play in laid for card in play.combination.cards)
    is_dog, in_teams = best.combination.kind is Kind.DOG, variant.gift_clause == specials.DRAGON_GIFT
    worth, gift = points(cards) if in_teams else None, in_teams and best.combination.cards == (DRAGON,)
    values: dict[str, Json] = {
        "valid": True,
        "winner": None if is_dog else best.place,
        "points": worth,
        "gift": gift,
        "refused": None,
        "refused_by": None,
    }
    if has_names:
        values["winner_name"] = None if is_dog else best.name
    if is_dog:
        ruling = Text("Nobody wins a trick with the Dog.", "개로는 트릭을 따지 않습니다.")
        return Verdict(values, (variant.dog_clause,), lambda: (ruling, variant.dog_clause.statement))
    beating = grounds_for_beating(best.combination, under)
    for_dragon = _grounds_for_dragon(cards, best.combination, variant)
    counting = (scoring.CARD_POINTS,) if in_teams else ()
    clauses = (*beating, *for_dragon, *_grounds_for_plays(laid, variant, rules), playing.COLLECT, *counting)
    deciding = (_deciding(best.combination, beating), *for_dragon)
    return Verdict(values, distinct(clauses), lambda: tuple(_explain(best, under, cards, worth, gift)), deciding)


def _deciding(best: Combination, beating: list[Clause]) -> Clause:
    if playing.HIGHER not in beating:
        return beating[0]
    return LONE_CLAUSES.get(best.cards[0], playing.HIGHER)


def _grounds_for_dragon(cards: Cards, best: Combination, variant: Variant) -> Clauses:
    if best.cards == (DRAGON,):
        return (variant.gift_clause,)
    return (specials.DRAGON_BOMBED,) if DRAGON in cards else ()


def _grounds_for_plays(laid: list[_Laid], variant: Variant, rules: Rules) -> Iterator[Clause]:
    top = None
    for play in laid:
        yield from grounds_for_combination(play.combination, rules)
        yield from variant.grounds_for_play(play.combination, top)
        top = play.combination


def _explain(best: _Laid, under: Combination | None, cards: Cards, worth: int | None, gift: bool) -> Iterator[Text]:
    if best.name:
        subject = with_particle(best.name, "이/가")
        wins = Text(
            f"{best.name} wins the trick with {best.shown.en}", f"{subject} {ko(best.shown, '으로/로')} 트릭을 땁니다"
        )
    else:
        nth = ordinal(best.place)
        wins = Text(
            f"The {nth.en} play ({best.shown.en}) wins the trick", f"{nth.ko} 패({best.shown.ko})가 트릭을 땁니다"
        )
    yield wins + (Text(".", ".") if worth is None else Text(f": {worth} points.", f": {worth}점."))
    ours = named(best.combination)
    if under is None:
        yield Text(f"It is {ours.en}, and nothing was played on it.", f"{ours.ko}이며, 그 위에 나온 패가 없습니다.")
    else:
        theirs = named(under)
        yield Text(f"{capital(ours)} beats {theirs.en}.", f"{ko(ours, '은/는')} {ko(theirs, '을/를')} 이깁니다.")
    if gift:
        yield Effect(
            "The Dragon won, so the trick and its points must be given to an opponent. Its player still leads.",
            "용으로 이겼으므로 트릭과 그 점수는 상대편에게 주어야 합니다. 다음 트릭은 용을 낸 사람이 시작합니다.",
        )
    elif DRAGON in cards and worth is not None:
        yield Effect(
            "The Dragon was bombed, so the trick is not given away.",
            "용 위에 폭탄이 나왔으므로 트릭을 넘기지 않습니다.",
        )


TRICK: Question[Rules] = Question(
    name="trick",
    help=Text(
        "Say who wins a trick, its points and whether it is given away, or if one play beats another.",
        "트릭의 승자와 점수, 상대에게 넘겨야 하는지를 알려 줍니다. 패 둘을 적으면 뒤의 패가 이기는지 답합니다.",
    ),
    example='"3 3 4 4" "5 5 6 6"',
    inputs=(
        Input(
            "plays",
            "cards",
            Text(
                "The plays in order, one argument each. Passes may be left out, and a play may carry a name: Ann:KK.",
                "나온 패를 순서대로, 패마다 인자 하나씩. 패스는 생략해도 되고, 민수:KK처럼 이름을 붙여도 됩니다.",
            ),
            required=True,
            bare=True,
            many=True,
        ),
        PLAYERS,
    ),
    keys={
        "valid": same_or_nothing(read_bool),
        "winner": same_number,
        "points": same_number,
        "gift": same_or_nothing(read_bool),
        "refused": same_number,
        "refused_by": same_or_nothing(read_text),
        "winner_name": same_or_nothing(read_text),
    },
    decide=_decide,
)
