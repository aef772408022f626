"""Score cards of games whose every move is known: saved games, and the rounds of a log."""

from collections.abc import Iterator, Sequence
from zlib import crc32

from skullking_tichu import skullking, tichu
from skullking_tichu.core.errors import Place, SktError
from skullking_tichu.core.game import Deal
from skullking_tichu.core.results import Note
from skullking_tichu.core.scorecard import Ending, ScoreCard, ScoreEntry, ScoreRound, Side, TichuCall
from skullking_tichu.core.transcript import Transcript


def saved_card(transcript: Transcript, name: str, place: Place) -> ScoreCard:
    """A step that breaks a rule ends the card, and is its doubt. Seats without names are nobody in the club table."""
    named = {seat: name for seat, name in enumerate(transcript.names) if name.strip()}
    seats = transcript.game.lineup(transcript.rules, transcript.players).sides
    state = opening = transcript.opening()
    sides = [Side.of([named.get(seat, f"({seat})") for seat in own], 0) for own in seats]
    rounds, doubts = [], []
    try:
        for before, _entry, step in transcript.replay():
            state = step.state
            if state.round_over and not before.round_over:
                is_tichu = isinstance(state, tichu.State)
                entries = tichu_entries(state, sides, seats) if is_tichu else _skull_king_entries(state, sides)
                rounds.append(ScoreRound(state.round, tuple(entries), 0 if is_tichu else state.cards))
    except SktError as error:
        doubts.append(Note(place, error.reason))
    return ScoreCard(
        game=transcript.game.name,
        rules=transcript.rules,
        sides=tuple(
            Side(side.name, side.people if named.keys() >= set(own) else (), total, start)
            for side, own, total, start in zip(sides, seats, state.totals, opening.totals, strict=True)
        ),
        rounds=tuple(rounds),
        ending=Ending.PLAYED_OUT if state.game_over else Ending.UNFINISHED,
        name=name,
        identity=first_deal(transcript),
        place=place,
        doubts=tuple(doubts),
    )


def first_deal(transcript: Transcript) -> str:
    """A mark that two records of one game share, in whatever order they list the cards."""
    hands = next((entry.hands for entry in transcript.entries if isinstance(entry, Deal)), ())
    return f"{crc32(repr([sorted(hand) for hand in hands]).encode()):08x}"


def tichu_entries(state: tichu.State, sides: Sequence[Side], seats: Sequence[Sequence[int]]) -> Iterator[ScoreEntry]:
    """The round that has just ended. `seats` are each side's."""
    assert state.result is not None
    for place, (side, own) in enumerate(zip(sides, seats, strict=True)):
        team = state.teams[own[0]]
        yield ScoreEntry(
            player=side.name,
            score=state.result.scores[place],
            total=state.totals[place],
            calls=tuple(
                TichuCall(person, state.calls[seat] is tichu.Call.GRAND, seat == state.out[0])
                for person, seat in zip(side.people, own, strict=True)
                if state.calls[seat] is not tichu.Call.NONE
            ),
            card_points=state.result.card_scores[team],
            double_victory=state.result.double_victory and state.teams[state.out[0]] == team,
        )


def _skull_king_entries(state: skullking.State, sides: Sequence[Side]) -> Iterator[ScoreEntry]:
    for seat, (side, score) in enumerate(zip(sides, state.scores, strict=True)):
        yield ScoreEntry(
            player=side.name,
            score=score.total,
            total=state.totals[seat],
            bid=state.bids[seat],
            won=state.won[seat],
            bid_made=state.made_bid(seat),
            bonus=score.total - score.bid_points,
            stake=abs(score.stake_points),
            cannonball=state.cannonballs[seat] if state.rules.scoring == "cannonball" else None,
        )
