"""A step of a game cites a clause exactly when the clause bears on it. A scenario can only say that one was cited."""

from hypothesis import given, settings
from hypothesis import strategies as st

from skullking_tichu import skullking as sk
from tests.skullking.playing import GAME, eventful_games, ordinary_games, set_up

GHOST = 2
POWERS = ("rosie", "bendt", "rascal", "juanita", "harry")


def played(event):
    return event.action.card.name if isinstance(event.action, sk.Play) else ""


def by_the_ghost(event):
    return event.before.ghost is not None and event.seat == GHOST


def power_won(event):
    """The named pirate with which a person has just won a trick."""
    if len(event.after.tricks) <= len(event.before.tricks) or not event.after.rules.pirate_powers:
        return None
    trick = event.after.tricks[-1]
    name = str(trick.winning_card)
    return name if name in POWERS and trick.winner != event.after.ghost else None


def more_to_play(event):
    return len(event.after.tricks) < event.after.cards


def ghost_leads(event):
    """He has just been given the lead, or is leading."""
    before, after = event.before, event.after
    is_new_trick = len(after.tricks) > len(before.tricks) or isinstance(event.action, sk.NameLeader)
    due = after.ghost is not None and is_new_trick and after.turn == GHOST and more_to_play(event)
    return due or (by_the_ghost(event) and not before.table)


def alliances_scored(event):
    return [pair for trick in event.after.tricks for pair in trick.alliances] if event.after.round_over else []


def harry_at_a_limit(event):
    if not isinstance(event.action, sk.AdjustBid):
        return False
    return len(sk.legal_actions(event.before, event.seat)) < 3 or event.after.bids[event.seat] == 0


def has_add_ons(rules):
    return rules.loot or rules.kraken or rules.whale


WHEN = {
    "sk.deal.add-ons": lambda e: e.action is None and has_add_ons(e.after.rules),
    "sk.power.named-pirates": lambda e: e.action is None and e.after.rules.pirate_powers,
    "sk.ghost.no-loot": lambda e: e.action is None and e.after.rules.loot and "loot" not in GAME.deck(e.after),
    "sk.play.tigress-declares": lambda e: played(e).startswith("tigress") and not by_the_ghost(e),
    "sk.ghost.tigress-escapes": lambda e: played(e).startswith("tigress") and by_the_ghost(e),
    "sk.ghost.plays-second": lambda e: by_the_ghost(e) and len(e.before.table) == 1,
    "sk.ghost.leads": ghost_leads,
    "sk.ghost.named-by-rosie": lambda e: e.after.ghost is not None and e.action == sk.NameLeader(GHOST),
    "sk.ghost.no-alliance": lambda e: any(e.after.ghost in pair for pair in alliances_scored(e)),
    "sk.loot.both-bids": alliances_scored,
    "sk.power.at-once": lambda e: power_won(e) == "harry" or (power_won(e) and more_to_play(e)),
    "sk.power.last-trick": lambda e: power_won(e) and not more_to_play(e),
    "sk.power.harry-bounds": harry_at_a_limit,
}


def assert_cited_exactly_when_due(events):
    for event in events:
        assert event.cited and event.cited <= set(GAME.rulebook.by_id)
        assert event.cited & set(WHEN) == {clause for clause, bears_on in WHEN.items() if bears_on(event)}


@settings(max_examples=20)
@given(ordinary_games())
def test_citations_in_ordinary_games(events):
    assert_cited_exactly_when_due(events)


@settings(max_examples=60)
@given(eventful_games())
def test_citations_in_eventful_games(events):
    assert_cited_exactly_when_due(events)


@settings(max_examples=100)
@given(st.lists(st.sampled_from(["Y1", "Y2", "escape", "mermaid"]), max_size=3, unique=True))
def test_bendt_is_short_only_of_fewer_than_two_cards(undealt):
    state = set_up({"pirate-powers": True}, hands=["bendt P1", "G2 P2"], bids=[1, 1], undealt=undealt)
    steps = [sk.apply(sk.apply(state, 0, sk.Play("bendt")).state, 1, sk.Play("G2"))]
    if undealt:
        steps.append(sk.apply(steps[0].state, 0, sk.legal_actions(steps[0].state, 0)[0]))
    for step in steps:
        cited = {clause.id for clause in step.clauses}
        assert "sk.power.bendt" in cited
        assert ("sk.power.bendt-short" in cited) == (len(undealt) < 2)
