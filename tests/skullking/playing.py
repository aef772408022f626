"""Random games for the property tests, and scripted ones for the others."""

from dataclasses import dataclass, replace

from hypothesis import strategies as st

from skullking_tichu import skullking as sk

GAME = sk.GAME


@dataclass(frozen=True)
class Event:
    """One step of a game. A deal has no seat and no action."""

    before: sk.State
    seat: int | None
    action: sk.Action | None
    after: sk.State
    cited: frozenset[str]


def play_out(state, rng, shuffle):
    events = []
    while not sk.is_over(state):
        assert state.round < 60, "the game does not end"
        seat = action = None
        if state.in_round:
            seat = rng.choice(sk.to_act(state))
            action = rng.choice(sk.legal_actions(state, seat))
            step = sk.apply(state, seat, action)
        else:
            step = sk.deal(state, GAME.cut(state, shuffle(list(GAME.deck(state)))))
        events.append(Event(state, seat, action, step.state, frozenset(clause.id for clause in step.clauses)))
        state = step.state
    return events


def _any_rules(rng, expansion=False):
    rules = rng.choice(GAME.catalog.presets).rules
    if expansion:
        rules = replace(rules, box="2021", expansion=True)
    for _ in range(rng.randint(0, 25)):
        others = GAME.catalog.alternatives(rules)
        rules = rng.choice([other for _, _, other in others if other.expansion == expansion])
    return rules


@st.composite
def ordinary_games(draw):
    """A whole game under any preset, options and table size, fairly shuffled."""
    rng = draw(st.randoms(use_true_random=True))
    rules = _any_rules(rng)
    state = sk.start(rules, rng.randint(2, rules.most_players))
    return play_out(state, rng, lambda deck: rng.sample(deck, len(deck)))


@st.composite
def eventful_games(draw):
    """A few short games, dealt mostly special cards, in which the ghost and the powers come up all the time."""
    rng = draw(st.randoms(use_true_random=True))

    def shuffle(deck):
        return sorted(deck, key=lambda name: rng.random() * (8 if name[0].isupper() else 1))

    events = []
    for ghost in ("2021", "2024", "off"):
        rules = replace(
            _any_rules(rng), box="2021", loot=rng.random() < 0.8, ghost=ghost, pirate_powers=True, schedule=(4, 1, 3, 2)
        )
        events += play_out(sk.start(rules, rng.randint(2, 5) if ghost == "off" else 2), rng, shuffle)
    return events


@st.composite
def expansion_games(draw):
    """Short games with the expansion, dealt mostly its own cards and pirates, at any table and under any options."""
    rng = draw(st.randoms(use_true_random=True))

    def shuffle(deck):
        rare = {"escape": 4, "loot": 3, "mermaid": 3, "skull-king": 3}
        return sorted(
            deck, key=lambda name: rng.random() * rare.get(name, 1 + name[0].isupper() + 9 * name[-1].isdigit())
        )

    events = []
    for players in (2, rng.randint(3, 5), rng.randint(2, 9)):
        rules = replace(_any_rules(rng, expansion=True), pirate_powers=rng.random() < 0.7, schedule=(4, 1, 3, 2))
        events += play_out(sk.start(rules, players), rng, shuffle)
    return events


def set_up(rules=None, **setup):
    return GAME.set_up(sk.read_rules(rules or "guide"), setup)


def narrate(state, *moves):
    """Make moves such as "0 play G5", and give the state that follows with all that was told."""
    told = []
    for move in moves:
        seat, words = move.split(maxsplit=1)
        action = GAME.read_action(state, int(seat), words)
        step = sk.apply(state, int(seat), action)
        told += GAME.tell(state, int(seat), action, step)
        state = step.state
    return state, told
