"""Games that come to the page in a file, and that leave it as a saved game."""

from base64 import b64decode
from collections.abc import Sequence
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.files import SHEET_SUFFIXES
from skullking_tichu.core.game import Deal
from skullking_tichu.core.text import Language, Text, as_text
from skullking_tichu.core.transcript import Move, Transcript
from skullking_tichu.practice.playing import advisers
from skullking_tichu.practice.positions import GameName, Seating, StoredRound, names_of, stored_round, transcript_of

_LONGEST_NAME = 60


@dataclass(frozen=True)
class FiledGame:
    seating: Seating
    rounds: Sequence[StoredRound]


@dataclass(frozen=True)
class Opened:
    games: Sequence[FiledGame]
    notes: Sequence[Text]
    """What was left out, and why."""


def saved_game(seating: Seating, rounds: Sequence[StoredRound], *, language: Language) -> str:
    """The text of a file that `skt check`, `skt replay` and `skt review` read."""
    from skullking_tichu.scenarios import write_game

    names = [name.say(language) for name in names_of(seating)[: seating["players"]]]
    if not seating["names"]:
        names[seating["seat"]] = Text("Player", "플레이어").say(language)
    return write_game(transcript_of(seating, rounds, names))


def open_file(name: str, content: str, *, language: Language) -> Opened:
    """The games of a BrettspielWelt log or a saved game. `content` is in Base64."""
    from skullking_tichu.checking.files import NO_MOVES, Reader

    path = Path(Path(name).name[-_LONGEST_NAME:])
    if path.suffix.lower() in SHEET_SUFFIXES:  # the page has no reader for workbooks
        raise UnreadableError(NO_MOVES, place=Place(str(path)))
    with TemporaryDirectory() as folder, chdir(folder):
        path.write_bytes(b64decode(content))
        played = Reader().transcripts(path)
    if played.errors and not played.games:
        raise played.errors[0]
    games = [game for parts in played.games if (game := _filed(parts, language)).rounds]
    if not games:
        raise SktError(Text("No card is dealt in this file.", "이 파일에는 나눈 카드가 없습니다."))
    notes = [Text(error.say("en"), error.say("ko")) for error in played.errors]
    return Opened(games, notes + [as_text(f"{note.place}: ") + note.message for note in played.notes])


def _filed(parts: Sequence[Transcript], language: Language) -> FiledGame:
    first, game = parts[0], parts[0].game
    names = [
        " / ".join(dict.fromkeys(name for part in parts for name in part.names[seat : seat + 1] if name))
        or Text(f"Player {seat + 1}", f"플레이어 {seat + 1}").say(language)
        for seat in range(first.players)
    ]
    rules = game.catalog.write(first.rules)
    seating = Seating(game=cast(GameName, game.name), rules=rules, players=first.players, seat=0, names=names)
    advisers(seating)
    rounds: list[StoredRound] = []
    for part in parts:
        moves: list[str] = []
        for state, entry, step in part.replay():
            if isinstance(entry, Deal):
                rounds.append(stored_round(step.state.round, step.state.totals, entry, moves := []))
            else:
                moves.append(str(Move(entry.seat, game.write_action(game.read_action(state, entry.seat, entry.words)))))
    return FiledGame(seating, rounds)
