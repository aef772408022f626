"""Score sheets with the 2025 expansion. Expected values are worked out from the rule text."""

import pytest

from tests.records.pads import saved
from tests.records.test_sheet_audit import failures_in, one_round

HEADER = "bid won bonus score"


@pytest.mark.parametrize(
    ("number", "seats", "passes"),
    [
        (1, "1 1 -5 15, 0 0 0 10, 0 0 0 10", True),
        (2, "2 2 35 75, 0 0 0 20, 0 0 0 20", True),
        (1, "1 1 0 20, 0 0 20 30, 0 0 0 10", True),  # the Locker needs no trick
        (1, "1 1 0 20, 0 0 20 30, 0 0 20 30", False),  # and there is one Locker
        (1, "1 1 70 90, 0 0 0 10, 0 0 0 10", True),  # a Mermaid takes Con and the Skull King
        (1, "1 1 -15 5, 0 0 0 10", False),  # three 7s in a trick of two
        (4, "2 2 -15 25, 2 2 -10 30, 0 0 0 40", False),  # five 7s
        (1, "0 0 5 15, 1 1 0 20", False),  # an 8 with no trick
        (2, "2 1 -5 -10, 1 1 0 20", True),  # a 7 costs nothing on a miss
        (2, "2 1 -5 -15, 1 1 0 20", False),
        (1, "1 1 0 20" + ", 0 0 0 10" * 8, True),
    ],
)
def test_what_the_expansion_can_pay(tmp_path, number, seats, passes):
    assert (failures_in(tmp_path, one_round(number, HEADER, seats), expansion=True) == []) == passes


def test_without_the_option_a_bonus_in_fives_names_it(tmp_path, skt):
    said = skt("check", saved(tmp_path, one_round(1, HEADER, "1 1 5 25, 0 0 0 10"))).output
    assert "2025 expansion" in said
    assert "passes with --set expansion=true." in said


def test_it_is_not_offered_for_a_slip_of_ten(tmp_path, skt):
    result = skt("check", saved(tmp_path, one_round(2, "bid won score", "2 2 30, 0 0 20")))
    assert result.exit_code == 1
    assert "expansion" not in result.output


def test_it_is_not_offered_where_a_basic_option_explains_the_sheet(tmp_path, skt):
    said = skt("check", saved(tmp_path, one_round(1, HEADER, "0 0 0 10, 0 0 0 10, 0 0 0 10"))).output
    assert "kraken=true" in said
    assert "expansion" not in said
