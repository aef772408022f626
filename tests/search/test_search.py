"""The questions are model-written and model-labelled. Search is tuned on `open.tsv`; leave `aside*.tsv` unread.

A row's label lists the clauses or overviews that answer it, or says that search should be `unsure`.
"""

import json
from pathlib import Path

import pytest

from skullking_tichu import SktError
from skullking_tichu.games import all_games
from skullking_tichu.rulebook import is_under, sample_questions, search
from skullking_tichu.rulebook.overviews import OVERVIEWS
from skullking_tichu.rulebook.tokenizer import entries
from skullking_tichu.rulebook.unsettled import SILENCES, SILENT_CUES, SILENT_TERMS

CLAUSES = [clause for game in all_games() for clause in game.rulebook]


def found(question):
    return [clause.id for clause in search(all_games(), question).clauses]


def is_answered(question, right, among):
    try:
        result = search(all_games(), question)
    except SktError:
        return right == {"unsure"}
    if right == {"unsure"}:
        return result.note is not None
    shown = [{each.id, *each.clauses} for each in result.overviews] or [{clause.id} for clause in result.clauses]
    return any(names & right for names in shown[:among])


def missed(name, among=3):
    rows = [line.split("\t") for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()]
    return [question for question, right in rows if not is_answered(question, set(right.split()), among)]


def test_the_right_answer_is_among_the_first_three():
    assert missed("open.tsv") == ["pirate led then green then a higher yellow"]
    counts = [len(missed(name)) for name in ("aside.tsv", "aside-broad.tsv")]  # a failure shows no question to tune on
    assert max(counts) <= 8


@pytest.mark.parametrize(
    ("question", "overviews"),
    [
        ("which card beats which", "sk.overview.ranking tichu.overview.ranking"),
        ("카드 세기 순서", "sk.overview.ranking tichu.overview.ranking"),
        ("족보", "tichu.overview.combinations"),
        ("스컬킹 족보", "sk.overview.ranking"),
        ("how to score in skull king", "sk.overview.scoring"),
        ("Skull King", "sk.overview.play"),
        ("may I play this card?", "sk.overview.legal tichu.overview.legal"),
        ("how to score a zero bid", ""),
        ("what beats the skull king", ""),
    ],
)
def test_only_a_broad_question_gets_an_overview(question, overviews):
    assert [each.id for each in search(all_games(), question).overviews] == overviews.split()


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("kann ich eine Bombe auf den Hund spielen", "only English and Korean"),
        ("龙可以被炸吗", "only English and Korean"),
        ("does the unicorn beat the dragon", "no card or term called 'unicorn'"),
        ("should I call grand tichu with two aces", "not what is best"),
        ("what happens if nobody plays a suit card", "No rule clearly answers"),
    ],
)
def test_a_doubt_is_said_before_any_rule(skt, question, words):
    assert words in skt("rules", question).output.splitlines()[0]


def test_a_question_that_fits_both_games_is_answered_for_each(skt):
    answers, _, _ = skt("rules", "who goes first").stdout.partition("See also")
    assert ("[sk.deal.opener]" in answers, "[tichu.mahjong.leads]" in answers) == (True, True)
    assert "Skull King: A trick is" in skt("rules", "what is a trick").stdout


@pytest.mark.parametrize(
    ("question", "best"),
    [
        ("Mary Thorne", "sk.mary.sixth-pirate"),
        ("first-mate", "sk.con.beats-pirates"),
        ("expansion", "sk.expansion.deck"),
        ("scary mary", "sk.play.tigress-declares"),
        ("can the plank take the tigress", "sk.plank.spares-the-tigress"),
        ("가오리 나오면 누가 이겨?", "sk.stingray.lowest-number"),
        ("who gets the dragon trick", "tichu.dragon.gift"),
        ("can I bomb now", "tichu.bomb.out-of-turn"),
        ("can you bomb a bomb", "tichu.bomb.order"),
        ("can I beat my own partner", "tichu.trick.pass"),
        ("1, 2등이 다른 팀일 때", "tichu.score.cards"),
        ("who starts in skull king", "sk.deal.opener"),
        ("double win", "tichu.score.double-victory"),
        ("I bid 2 but won 4", "sk.score.missed"),
        ("is A2345 a straight", "tichu.combo.ace-high"),
        ("krakken", "sk.kraken.destroys"),
        ("mermaid king", "sk.trick.mermaid-beats-king"),
        ("용 트릭 누구", "tichu.dragon.gift"),
        ("개에폭탄돼요", "tichu.dog.no-bomb"),
        ("소원은 다음 트릭에도 적용됩니까", "tichu.wish.stays-open"),
        ("원투", "tichu.score.double-victory"),
        ("더블", "tichu.score.double-victory"),
        ("소원", "tichu.wish.make"),
        ("콜", "tichu.call.tichu"),
        ("스티", "tichu.call.tichu"),
        ("라티", "tichu.call.grand"),
        ("카드 교환", "tichu.exchange.one-each"),
        ("6명 카드 교환", "tichu.tientsin.exchange"),
        ("mermaid takes the skull king, what bonus", "sk.bonus.mermaid-takes-king"),
        ("mermaid bonus in the 2018 edition", "sk.bonus.mermaid-fifty"),
        ("tichu.wish.must-fulfil", "tichu.wish.must-fulfil"),
        ("SK.trick", "sk.trick.highest-of-suit"),
        ("FAQ 9", "tichu.mahjong.need-not-be-led"),
        ("flush-as-straight", "tichu.bomb.never-plain"),
    ],
)
def test_the_best_clause_comes_first(question, best):
    assert found(question)[0] == best


@pytest.mark.parametrize(
    "question",
    ["misdeal", "what is the penalty for a renege", "반칙", "카드를 잘못 나눴어요", "can I signal my partner"],
)
def test_silence_is_said_plainly(skt, question):
    reply = json.loads(skt("rules", question, "--json", "--lang", "en").stdout)
    assert (reply["clauses"], reply["note"][:23]) == ([], "The rules are silent on")


@pytest.mark.parametrize(
    "question", ["늦게 온 사람", "한 명이 집에 가면", "someone arrives late", "a player goes home"]
)
def test_coming_and_going_is_left_to_the_table(question):
    assert "joining or leaving" in search(all_games(), question).note.en


@pytest.mark.parametrize(
    "question",
    ["아직 카드 안 냈는데 티츄 돼?", "who won the previous trick", "take back my bid", "실수로 0승인데 하나 먹음"],
)
def test_what_a_clause_settles_is_not_called_silent(question):
    assert search(all_games(), question).note is None


@pytest.mark.parametrize(
    "question", ["pizza", "dragonfly", "who won the world cup", "용돈", "개발자", "?", "bomb " * 101]
)
def test_nothing_is_offered_for_being_spelt_alike(question):
    with pytest.raises(SktError) as raised:
        found(question)
    assert "Did you mean" not in str(raised.value)


def test_every_clause_is_found_by_its_own_words():
    others = [clause for clause in CLAUSES if "expansion" not in clause.options]
    for clause in (*others[::5], *[clause for clause in CLAUSES if clause not in others][::5]):
        assert clause.id in found(clause.statement.ko)


def test_the_word_lists_name_what_exists():
    cued = [name for name, _ in entries(sample_questions.SKULL_KING + sample_questions.TICHU)]
    assert len(cued) == len(set(cued))
    assert set(cued) <= {clause.id for clause in CLAUSES}
    for prefix in (prefix for prefixes, _ in entries(sample_questions.VARIANTS) for prefix in prefixes.split()):
        assert any(is_under(clause.id, prefix) for clause in CLAUSES), prefix
    assert {name for overview in OVERVIEWS for name in overview.clauses} <= {clause.id for clause in CLAUSES}
    assert dict(entries(SILENT_TERMS + SILENT_CUES)).keys() == SILENCES.keys()


def test_a_game_can_be_searched_alone(skt):
    for words in (["tichu", "rules"], ["rules", "--game", "티츄"]):
        assert skt(*words, "who goes first").stdout.startswith("[tichu.mahjong.leads]")


def test_a_few_clauses_are_shown_and_the_rest_on_request(skt):
    assert skt("rules", "bomb").stdout.count("[tichu.") == 4
    assert skt("rules", "bomb", "-v").stdout.count("[tichu.") == len(found("bomb")) > 4
