"""A report opens with things to do, and each rests on the query that it shows."""

import json
import shlex
from dataclasses import replace

import pytest

from skullking_tichu.core.formatting import stated
from skullking_tichu.games import game_named
from skullking_tichu.reporting import findings, guide, report_tables, write_report
from skullking_tichu.reporting.compose import TIPS, compose
from skullking_tichu.simulation import simulate
from skullking_tichu.stats import Estimate
from tests.reporting.reading import Page, run_of
from tests.stats.made_up import skull_king_rows, tichu_rows

STORED = json.loads(guide.STORED.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def tried(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    return folder, simulate("skull-king", games=150, policy="heuristic", seed=1, jobs=1, out=folder, tries="bid")


@pytest.mark.parametrize(
    ("game", "rows", "topics"),
    [
        ("skull-king", skull_king_rows, {"bid_rule_for_4", "one_over_zero", "plain_lead", "last_round_zero"}),
        ("tichu", tichu_rows, {"grand_gain_by_hand", "tichu_rule", "top_card_to_partner", "wish_passed"}),
    ],
)
def test_a_report_at_the_usual_table_opens_with_a_guide(tmp_path, game, rows, topics):
    run = run_of(rows(40), game)
    tips = compose([run]).placed("guide")
    assert 5 <= len(tips) <= 8 and topics <= {tip.exhibits[0].name for tip in tips}
    assert findings(run)[0].startswith(tips[0].title.en) and "learned" in findings(run)[0]
    write_report(run, tmp_path)
    words = Page(tmp_path).words
    assert words.index("What to do at the table") < words.index("Appendix")
    assert all(command in words for tip in tips for command in tip.commands)


def test_every_tip_has_been_measured_and_nothing_else():
    for game, tips in TIPS.items():
        measured = {name for table, results in STORED.items() if table.startswith(game) for name in results}
        assert measured == {tip.name for tip in tips}
        assert guide.table_key(game, game_named(game).catalog.default, 4) in STORED


def test_other_rules_get_no_borrowed_guide_but_the_way_to_one():
    document = compose([run_of(skull_king_rows(40), rules={"scoring": "rascal"})])
    assert not document.placed("guide") and "--try bid --try lead --try play" in document.more_findings[0].en


@pytest.mark.slow
def test_a_runs_own_choices_come_first_and_its_commands_give_its_figures(skt, tried):
    folder, run = tried
    [tip] = [tip for tip in compose([run]).placed("guide") if tip.exhibits[0].name == "one_over_zero"]
    played, *asked = tip.commands
    assert played == f"{run.command} --out RUN --try bid"
    size, chart = (json.loads(skt("query", folder, *shlex.split(one)[3:], "--json").stdout) for one in asked)
    assert (
        size["basis"] == "effect" and stated(Estimate(**size["groups"][1]["difference"]), "points").en in tip.words.en
    )
    differences = [group["difference"]["value"] for group in chart["groups"] if group["difference"]]
    assert report_tables(run)["one_over_zero"].value.tolist() == pytest.approx(differences, abs=1e-4)


@pytest.mark.slow
def test_a_tip_that_its_trial_refutes_is_not_shown(tried, monkeypatch):
    [tip] = [tip for tip in TIPS["skull-king"] if tip.name == "one_over_zero"]
    reversed_tip = replace(tip, trial=tip.trial._replace(do=tip.trial.instead, instead=tip.trial.do))
    monkeypatch.setitem(TIPS, "skull-king", [reversed_tip])
    assert not compose([tried[1]]).placed("guide")
