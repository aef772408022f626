"""What may this hand play on its turn, and may it pass?"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from skullking_tichu.core.clauses import Clause, Clauses, distinct
from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.game import Refusal
from skullking_tichu.core.questions import Input, Question, Verdict, same_or_nothing
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json, is_nothing, read_bool, read_text
from skullking_tichu.tichu.actions import Play
from skullking_tichu.tichu.cards import DOG, DRAGON, PHOENIX, Cards, has_rank, without
from skullking_tichu.tichu.clauses import playing, specials, wishing
from skullking_tichu.tichu.combinations import (
    Combination,
    Kind,
    beats,
    bombs_in,
    bombs_on,
    combinations_on,
)
from skullking_tichu.tichu.legality import (
    Turn,
    check_combination,
    check_pass,
    choices,
    grounds_for_beating,
    grounds_for_combination,
    grounds_for_following,
    grounds_under_wish,
    read_cards_played,
)
from skullking_tichu.tichu.notation.cards import (
    Written,
    read_held,
    read_played,
    split_name,
    take_wish,
    without_wish,
    words_of,
)
from skullking_tichu.tichu.notation.display import as_typed, shown, spelled
from skullking_tichu.tichu.notation.suits import give_suits, with_suits_of
from skullking_tichu.tichu.questions.explaining import explain_bombs, explain_choices, explain_play
from skullking_tichu.tichu.questions.inputs import (
    ON_THE_DOG,
    PASSES,
    PLAYERS,
    about_suits,
    is_on_dog,
    read_play,
    read_top,
    read_variant,
)
from skullking_tichu.tichu.refusals import why_no_bomb
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.scenario.matching import same_plays
from skullking_tichu.tichu.scenario.setup import read_wish, refuse_too_large_a_hand
from skullking_tichu.tichu.wish import grounds_for_wishing, spares_phoenix

_NOTHING_TO_BOMB = Refusal(
    playing.BOMB_EMPTY_TABLE,
    Text("No bomb may be thrown until the leader has played.", "시작 플레이어가 내기 전에는 폭탄을 낼 수 없습니다."),
)


def _decide(inputs: Mapping[str, Json], rules: Rules) -> Verdict:
    with inside("out-of-turn"):
        out_of_turn = not is_nothing(inputs.get("out-of-turn")) and read_bool(inputs["out-of-turn"])
    with inside("play"):
        words = [] if is_nothing(inputs.get("play")) else words_of(inputs["play"])
        tried = Written() if words in PASSES else read_played(without_wish(words))
    turn, held, typed = _read_turn(inputs, tried.cards, rules)
    if is_on_dog(turn):
        values: dict[str, Json] = {"can_pass": True, "plays": []}
        verdict = Verdict(values, (specials.DOG_NO_BOMB, turn.variant.dog_clause), lambda: (ON_THE_DOG.reason,))
    else:
        verdict = _out_of_turn(turn) if out_of_turn else _on_turn(turn, typed)
    if words:
        with inside("play"):
            verdict = _with_one_play(verdict, replace(turn, wish=None) if out_of_turn else turn, words, out_of_turn)
    return replace(verdict, explain=lambda: _as_asked(verdict, turn, held, typed))


def _as_asked(verdict: Verdict, turn: Turn, held: Written, typed: Cards) -> tuple[Text, ...]:
    lines = dict.fromkeys(as_typed(line, typed) for line in verdict.explain())
    wants_a_bomb = turn.top and not is_on_dog(turn) and not verdict.values["plays"]
    return (*lines, *(about_suits(held) if wants_a_bomb else ()))


def _on_turn(turn: Turn, typed: Cards) -> Verdict:
    playable, can_pass = choices(turn)
    clauses = distinct(_grounds(turn, playable))

    def explain() -> tuple[Text, ...]:
        return explain_choices(turn, list({as_typed(shown(one), typed): one for one in playable}.values()))

    return Verdict(
        {"can_pass": can_pass, "plays": _spelled(playable)}, clauses, explain, clauses[: 2 if turn.top else 1]
    )


def _out_of_turn(turn: Turn) -> Verdict:
    """Only a bomb comes out of turn, only on a trick that has begun, and no wish binds it."""
    top = turn.top
    if top is None:
        return Verdict({"can_pass": True, "plays": []}, (playing.BOMB_EMPTY_TABLE,), lambda: (_NOTHING_TO_BOMB.reason,))
    bombs = bombs_on(turn.hand, top)
    clauses = [playing.BOMB_OUT_OF_TURN, playing.BOMB_ORDER if top.is_bomb else playing.BOMB_BEATS]
    clauses += [clause for bomb in bombs for clause in _grounds_for_playable(turn, bomb)]
    if turn.wish is not None and bombs:
        clauses.append(wishing.BOMB_OUT_OF_TURN)
    values: dict[str, Json] = {"can_pass": True, "plays": _spelled(bombs)}
    return Verdict(values, distinct(clauses), lambda: explain_bombs(turn.hand, top, bombs), tuple(clauses[:2]))


def _spelled(plays: list[Combination]) -> Json:
    return [spelled(one.cards, one.phoenix, one.plain) for one in plays]


def _read_turn(inputs: Mapping[str, Json], tried: Cards, rules: Rules) -> tuple[Turn, Written, Cards]:
    """The turn, the hand as written, and those of its cards that came with their suits."""
    variant = read_variant(inputs, rules)
    with inside("hand"):
        held = read_held(inputs["hand"])
        if not held:
            raise SktError(Text("The hand is empty.", "패가 비어 있습니다."))
    with inside("table"):
        words = [] if is_nothing(inputs.get("table")) else split_name(inputs["table"])[1]
        wished, laid = take_wish(words), read_played(words)
    held = with_suits_of(held, without(tried, laid.cards))
    hand, table = give_suits([(("hand",), held), (("table",), laid)], variant.deck)
    with inside("hand"):
        refuse_too_large_a_hand(held, variant)
    with inside("table"):
        top = read_top(table, laid, rules, variant) if table else None
    with inside("wish"):
        wishes = {read_wish(wished), read_wish(inputs.get("wish"))} - {None}
        if len(wishes) > 1:
            raise SktError(Text("The table names another wish.", "바닥에 적은 요청과 다릅니다."))
    return Turn(hand, top, next(iter(wishes), None), rules, variant), held, held.cards + laid.cards + tried


def _grounds(turn: Turn, playable: list[Combination]) -> Iterator[Clause]:
    """The clauses that shaped the list: the wish first, since it overrules the rest."""
    top = turn.top
    if turn.wish is not None:
        yield from _wish_grounds(turn, turn.wish, playable)
    if top is None:
        yield playing.LEAD
    else:
        yield from grounds_for_following(top)
        if check_pass(turn) is None:
            yield playing.PASS
        yield from _near_misses(turn, top)
    for combination in playable:
        yield from _grounds_for_playable(turn, combination)


def _wish_grounds(turn: Turn, wish: int, playable: list[Combination]) -> Iterator[Clause]:
    binds = any(has_rank(combination.cards, wish) for combination in playable)
    yield wishing.MUST_FULFIL
    yield from turn.variant.grounds_for_wish(None, met=binds)
    if not binds:
        yield wishing.STAYS_OPEN
    if spares_phoenix(turn.hand, wish):
        yield wishing.NOT_THE_PHOENIX
    for combination in combinations_on(turn.hand, turn.top, turn.rules):
        if combination.kind is Kind.DOG:
            yield wishing.DOG
        elif binds and combination.is_bomb and not has_rank(combination.cards, wish):
            yield wishing.BOMB_LEAD if turn.top is None else wishing.BOMB_ON_TURN


def _near_misses(turn: Turn, top: Combination) -> Iterator[Clause]:
    """Why the cards that a player would expect to win here do not."""
    if top.cards == (DRAGON,) and PHOENIX in turn.hand:
        yield specials.PHOENIX_UNDER_DRAGON
    if top.kind is Kind.SINGLE and DOG in turn.hand:
        yield specials.DOG_LEAD_ONLY
    for bomb in bombs_in(turn.hand):
        if not beats(bomb, top) and (refused := check_combination(turn, bomb)):
            yield refused.clause


def _grounds_for_playable(turn: Turn, combination: Combination) -> list[Clause]:
    clauses = [*grounds_for_beating(combination, turn.top), *grounds_for_combination(combination, turn.rules)]
    return [*clauses, *turn.variant.grounds_for_play(combination, turn.top)]


def _with_one_play(verdict: Verdict, turn: Turn, words: list[str], out_of_turn: bool) -> Verdict:
    """Put the ruling on one play, or on passing, ahead of the general answer."""
    play, refused = read_play(turn, words)
    if out_of_turn:
        refused = None if play is None else _check_out_of_turn(turn, play) or refused
    grounds = [] if play is None else _grounds_for_play(turn, play, refused)
    values = {**verdict.values, "allowed": refused is None, "refused_by": refused.clause.id if refused else None}
    if refused:
        deciding: Clauses = (refused.clause,)
    elif out_of_turn or is_on_dog(turn):
        deciding = verdict.deciding
    else:
        deciding = tuple(grounds[:2]) or (playing.PASS,)
    clauses = distinct([*([refused.clause] if refused else []), *grounds, *verdict.clauses])
    return Verdict(
        values,
        clauses,
        lambda: (*explain_play(turn, play, refused), *(verdict.explain() if refused else ())),
        deciding,
    )


def _check_out_of_turn(turn: Turn, play: Play) -> Refusal | None:
    combination = read_cards_played(turn, play)
    if isinstance(combination, Refusal) or is_on_dog(turn):
        return None
    if combination.is_bomb:
        return _NOTHING_TO_BOMB if turn.top is None else None
    reason = Text("Only a bomb may be played out of turn.", "자기 차례가 아닐 때는 폭탄만 낼 수 있습니다.")
    return Refusal(playing.TURN, reason + why_no_bomb(combination))


def _grounds_for_play(turn: Turn, play: Play, refused: Refusal | None) -> list[Clause]:
    """What the cards are, even if they are refused here; and what allows them, if they are not."""
    combination = read_cards_played(turn, play)
    if isinstance(combination, Refusal):
        return []
    if refused:
        return grounds_for_combination(combination, turn.rules)
    under_wish = [] if turn.wish is None else grounds_under_wish(turn.wish, turn, combination)
    wishing_now = grounds_for_wishing(play) if play.wish else []
    return [*wishing_now, *_grounds_for_playable(turn, combination), *under_wish]


LEGAL: Question[Rules] = Question(
    name="legal",
    help=Text(
        "List what a hand may play on its turn, and say whether it may pass.",
        "낼 수 있는 패와 패스해도 되는지를 알려 줍니다.",
    ),
    example='--hand "5 6 7 8 phoenix" --table "mahjong 2 3 4 5" --wish 7',
    inputs=(
        Input("hand", "cards", Text("The player's cards.", "낼 사람의 손패."), required=True),
        Input(
            "table",
            "cards",
            Text(
                "The combination to beat; none for a lead. A lone Phoenix on a 9 is phoenix=9.5.",
                "이겨야 할 바닥의 패. 시작할 차례면 생략합니다. 9 위에 낸 봉황은 봉황=9.5입니다.",
            ),
        ),
        Input("wish", "word", Text("The rank of the open wish.", "남아 있는 요청(소원)의 숫자.")),
        Input("play", "cards", Text("One play, or 'pass', to rule on.", "내도 되는지 물어볼 패 하나 또는 '패스'.")),
        Input(
            "out-of-turn",
            "flag",
            Text("It is not this player's turn: may they bomb now?", "자기 차례가 아닐 때: 지금 폭탄을 낼 수 있나요?"),
        ),
        PLAYERS,
    ),
    keys={
        "can_pass": same_or_nothing(read_bool),
        "plays": same_plays,
        "allowed": same_or_nothing(read_bool),
        "refused_by": same_or_nothing(read_text),
    },
    decide=_decide,
)
