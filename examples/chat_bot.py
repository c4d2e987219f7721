"""Dominoes in a chat channel: the handler that a Discord or Telegram bot would call.

Give `DominoChat.handle` each message, and deliver the replies that it returns. To try it with no chat
service, run this file and type lines of the form `CHANNEL USER MESSAGE`:

    python examples/chat_bot.py --database chat.db
    lobby ann !new all fives
    lobby ann !start
"""

import argparse
import contextlib
import io
import itertools
import json
import logging
import random
import re
import sqlite3
import string
import sys
import textwrap
import threading
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from dominokit import (
    SPECTATOR,
    AnyMove,
    Discard,
    DominoError,
    Draw,
    Game,
    InvalidRules,
    Match,
    Pass,
    TilesDealt,
    View,
    describe,
    describe_game,
    game_names,
    how_to_play,
    make_game,
)
from dominokit.bots import GreedyBot
from dominokit.render import describe_event, describe_turn, to_text

HELP = """\
!new GAME [for PLAYERS]  open a table in this channel; !games lists the games
!join                    take a seat
!start                   deal, with bots in the empty seats
!play MOVE, or !MOVE     such as !6-4, !6-4 on 6, !bid 31, !claim 10
!hand                    get your tiles and moves in private
!table                   show the table
!rules                   say how the game at this table is played
!resign, or !end         give up the match, or close a table that is not playing"""
JOINERS = "\u200c\u200d"  # Persian, the Indic scripts and emoji need these two, which print nothing.
USAGE = "Type CHANNEL USER MESSAGE, such as: lobby ann !help"


@dataclass(frozen=True)
class Reply:
    """Plain text, best shown in a fixed-width font: for the channel if `to` is `None`, else for that user alone."""

    text: str
    to: str | None = None


class Refusal(Exception):
    """A command that cannot be carried out, in words that anybody may read."""


@dataclass
class Table:
    """A channel's match. The users sit from seat 0 up, and bots take the rest."""

    match: Match
    users: list[str]
    started: bool = False
    replies: list[Reply] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        """Name each seat. A bot takes the next number that no user is called by."""
        people, players = [*map(printable, self.users)], self.match.game.players
        taken = {folded(name) for name in people}
        free = (name for number in itertools.count(len(people)) if folded(name := f"Bot {number}") not in taken)
        return [*people, *itertools.islice(free, players - len(people))]

    def seat_of(self, user: str) -> int:
        if user not in self.users:
            raise Refusal("You have no seat at this table." + ("" if self.started else " Say !join."))
        return self.users.index(user)

    def require_started(self) -> None:
        if not self.started:
            raise Refusal("The tiles are not dealt yet. Say !join, or !start.")

    def join(self, user: str) -> None:
        if user in self.users:
            raise Refusal("You already have a seat.")
        if self.started:
            raise Refusal("The match has begun. Say !table to watch.")
        self.users.append(user)
        empty, title = self.match.game.players - len(self.users), title_of(self.match.game)
        invitation = f" Empty seats: {empty}. Say !join, or !start to fill them with bots." if empty else ""
        self.replies.append(Reply(f"{printable(user)} sits down to {title}.{invitation}"))
        if not empty:
            self.start(user)

    def start(self, user: str) -> None:
        self.seat_of(user)
        if self.started:
            raise Refusal("The match has begun already.")
        self.match, self.started = Match.start(self.match.game, self.match.seed, names=self.names), True
        self.play_on()

    def play(self, user: str, text: str) -> None:
        seat = self.seat_of(user)
        self.require_started()
        try:
            self.match = self.match.play(self.discards(seat).get(" ".join(text.lower().split()), text), seat=seat)
        except DominoError as error:
            if error.code == "out_of_turn":
                raise Refusal(f"It is {self.names[self.match.to_move]}'s turn.") from None
            # The message lists the user's legal moves, so the channel gets only the safe wording.
            self.replies += [Reply(f"{printable(user)}: {error.public}"), Reply(describe(error, self.names), to=user)]
        else:
            self.play_on()

    def discards(self, seat: int) -> dict[str, Discard]:
        """Give each discard a letter that only this seat knows, since commands are typed in the channel."""
        moves = [move for move in self.match.view(seat).legal_moves if isinstance(move, Discard)]
        random.Random(f"{self.match.seed} {self.match.ply}").shuffle(moves)
        return {f"discard {letter}": move for letter, move in zip(string.ascii_lowercase, moves, strict=False)}

    def resign(self, user: str) -> None:
        self.match = self.match.resign(self.seat_of(user))
        self.play_on()

    def play_on(self) -> None:
        """After a deal, a move or a resignation, go on until a person has a choice or the match is over."""
        while True:
            since = self.match.ply - 1
            while (move := self.unasked_move()) is not None:
                self.match = self.match.play(move)
            self.announce(since)
            if self.match.is_over:
                return
            if not self.match.hand_over:
                self.replies.append(self.hand(self.users[self.match.to_move]))
                return
            self.match = self.match.next_hand()

    def unasked_move(self) -> AnyMove | None:
        """Return a forced draw or pass, or a bot's move, if one is due."""
        match: Match[object, AnyMove, View[AnyMove]] = self.match
        if match.legal_moves in ((Draw(),), (Pass(),)):
            return match.legal_moves[0]
        if not match.hand_over and match.to_move >= len(self.users):
            return GreedyBot()(match.view(match.to_move))
        return None

    def announce(self, since: int) -> None:
        """Tell the channel what a spectator saw, and each user what only their seat saw."""
        public = self.match.events(SPECTATOR, since)
        view = self.match.view(SPECTATOR)
        story = [describe_event(view, event, end_ids=True) for event in public if not isinstance(event, TilesDealt)]
        self.replies += [Reply("\n".join(story)), self.picture()]
        for seat, user in enumerate(self.users):
            secrets = [str(event) for event in self.match.events(seat, since) if event not in public]
            if secrets:
                self.replies.append(Reply("\n".join(secrets), to=user))

    def picture(self) -> Reply:
        self.require_started()
        return Reply(to_text(self.match.view(SPECTATOR)))

    def hand(self, user: str) -> Reply:
        seat = self.seat_of(user)
        self.require_started()
        view = self.match.view(seat)
        lines = [f"Your tiles: {' '.join(map(str, view.hand))}"] if view.hand else []
        discards = self.discards(seat)
        lines += [f"!{command} is {move.tile}" for command, move in discards.items()]
        if view.legal_moves:
            lines.append(f"{describe_turn(view)}.")
            lines.append(f"Your move: {', '.join(f'!{move}' for move in discards or view.legal_moves)}")
        return Reply("\n".join(lines) or "You hold no tiles.", to=user)


class DominoChat:
    """Runs one match in each channel. Any number of threads and processes may share its database."""

    def __init__(self, database: str | Path) -> None:
        self.database = database
        self.connection = sqlite3.connect(database, timeout=60, isolation_level=None, check_same_thread=False)
        self.lock = threading.Lock()
        with self.transaction() as db:
            db.execute("CREATE TABLE IF NOT EXISTS tables (channel TEXT PRIMARY KEY, record TEXT, users TEXT, started)")
            db.execute("CREATE TABLE IF NOT EXISTS damaged (channel, record, users, started)")

    @contextlib.contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Take the write lock before reading, so that of two messages at once the second sees the first's move."""
        with self.lock, self.connection as db:
            db.execute("BEGIN IMMEDIATE")
            yield db

    def handle(self, channel: str, user: str, message: str) -> list[Reply]:
        """Answer one message. Whatever the replies tell of has been saved by the time they are returned."""
        message = message.strip()
        if not message.startswith(("!", "/")) or not (text := message.lstrip("!/").strip()):
            return []
        try:
            with self.transaction() as db:
                return self.obey(db, channel, user, text)
        except Refusal as refusal:
            return [Reply(f"{printable(user)}: {refusal}")]

    def load(self, db: sqlite3.Connection, channel: str, clearing: bool) -> Table | None:
        """Return the channel's table. One that will not load can be cleared, and is then kept for the host."""
        row = db.execute("SELECT record, users, started FROM tables WHERE channel = ?", (channel,)).fetchone()
        try:
            return None if row is None else Table(Match.from_json(row[0]), list(json.loads(row[1])), row[2])
        except (ValueError, TypeError) as error:  # Its message may name a player's tiles.
            logging.getLogger(__name__).error("The table in %r will not load: %s", channel, error)
        if not clearing:
            raise Refusal("This channel's table cannot be loaded. Anybody can clear it with !end or !new.")
        db.execute("INSERT INTO damaged SELECT * FROM tables WHERE channel = ?", (channel,))
        db.execute("DELETE FROM tables WHERE channel = ?", (channel,))
        return None

    def obey(self, db: sqlite3.Connection, channel: str, user: str, text: str) -> list[Reply]:
        command, *words = text.lower().split()
        if command in ("help", "games"):
            return [Reply(HELP if command == "help" else ", ".join(game_names()))]
        table = self.load(db, channel, clearing=command in ("new", "end"))
        if command == "new":
            if table is not None and not table.match.is_over:
                raise Refusal("This channel has a table already. A player can give it up with !resign.")
            table = new_table(words)
        if table is None:
            return [Reply("There is no table here now. Open one with !new all fives, or say !help.")]
        match command:
            case "table":
                return [table.picture()]
            case "rules":
                return [Reply(how_to_play(table.match.game))]
            case "hand":
                return [table.hand(user)]
            case "resign" | "end" if table.started and not table.match.is_over:
                table.resign(user)
            case "resign" | "end":
                table.seat_of(user)
                db.execute("DELETE FROM tables WHERE channel = ?", (channel,))
                return [Reply(f"{printable(user)} closes the table.")]
            case "new" | "join":
                table.join(user)
            case "start":
                table.start(user)
            case _:
                table.play(user, " ".join(words) if command == "play" else text)
        saved = (channel, table.match.to_json(), json.dumps(table.users), table.started)
        db.execute("REPLACE INTO tables VALUES (?, ?, ?, ?)", saved)
        return table.replies


def new_table(words: list[str]) -> Table:
    """Read `all fives` or `42 for 3`."""
    name, _, players = " ".join(words).partition(" for ")
    if not name or (players and not re.fullmatch(r"\d{1,2}( players?)?", players)):
        raise Refusal("Name the game, and the players if you like: !new all fives for 3")
    options = {"players": int(players.split()[0])} if players else {}
    try:
        # People who ask for 42 mean the game in pairs. The plain one is for other numbers, and goes by its listed name.
        if name != "texas-42" and describe_game(name).name == "texas-42" and options.get("players", 4) in (4, 6):
            name = "texas-42-tournament"
        return Table(Match.start(make_game(name, **options)), [])
    except InvalidRules as error:
        raise Refusal(error) from None


def title_of(game: Game) -> str:
    """Name a game by its preset, if it is one with perhaps another number of players."""
    presets = (info for info in map(describe_game, game_names()) if info.preset_of == game.name)
    for preset in presets:
        if all(option.name == "players" or option.default == game.options[option.name] for option in preset.options):
            return preset.title
    return describe_game(game.name).title


def printable(name: str) -> str:
    """Keep a user's name to one short line of text."""
    kept = "".join(character for character in name if character.isprintable() or character in JOINERS)
    return kept.strip(" " + JOINERS)[:32] or "?"


def folded(name: str) -> str:
    """Drop the differences that would not tell two names apart."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def main() -> None:
    parser = argparse.ArgumentParser(description="Play dominoes by lines of the form: CHANNEL USER MESSAGE")
    parser.add_argument(
        "--database", default="dominokit-chat.db", help="the SQLite file, or :memory: (default: %(default)s)"
    )
    database = parser.parse_args().database
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.stdin.isatty():
        print(USAGE)
    try:
        chat = DominoChat(database)
        for line in filter(str.strip, sys.stdin):
            parts = line.lstrip("\ufeff").split(maxsplit=2)
            if len(parts) < 3:
                print(USAGE, file=sys.stderr)
                continue
            for reply in chat.handle(*parts):
                where = f"#{parts[0].lstrip('#')}" if reply.to is None else f"@{reply.to}"
                print(textwrap.indent(reply.text, f"{printable(where)} | ", lambda _: True), flush=True)
    except sqlite3.Error as error:
        sys.exit(f"{database}: {error}")
    except (KeyboardInterrupt, BrokenPipeError):
        sys.stdout = io.StringIO()  # Nobody is reading, so there is nothing left to flush.


if __name__ == "__main__":
    main()
