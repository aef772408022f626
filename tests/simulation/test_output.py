"""What `simulate` tells a person."""

import numba
import pytest

from skullking_tichu.simulation.display import Display


def test_grand_seigneur_is_named_and_has_no_calls_or_double_victories(skt):
    text = skt("tichu", "simulate", "--rounds", 2, "--players", 5, "--policy", "random", "--jobs", 1).stdout
    assert text.startswith("Tichu (Grand Seigneur)") and "Bombs played" in text
    assert not any(word in text for word in ("called", "Double", "heuristic"))


def test_tientsin_is_named_and_so_is_its_plain_player(skt):
    text = skt("tichu", "simulate", "--rounds", 2, "--players", 6, "--jobs", 1).stdout
    assert all(words in text for words in ("Tientsin", "First three places", "plain rule-based"))


def test_unlike_players_get_a_line_each(skt):
    text = skt("skull-king", "simulate", "--rounds", 50, "--policy", "heuristic,random").stdout
    assert "Bids made, seat 0 (heuristic)" in text and "Bids made, seat 1 (random)" in text


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--precision 0.01 --players 7", "this table has none"),
        ("--games 1 --policy heuristic,random", "one name for each seat"),
    ],
)
def test_refusals(skt, flags, cause):
    result = skt("tichu", "simulate", *flags.split())
    assert result.exit_code == 2
    assert cause in result.stderr


def test_compiling_that_was_not_foreseen_is_announced_once(capsys):
    with Display(True, "en").bar(whole_games=True):
        for _ in range(2):
            numba.njit(lambda: 1)()
    assert capsys.readouterr().err.count("Compiling") == 1
