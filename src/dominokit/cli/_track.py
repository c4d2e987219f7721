"""`dominokit track`: keep the score of a real table, or check its log."""

import argparse
import contextlib
import json
import os
import sys
from collections import deque
from collections.abc import Iterable

import attrs

from dominokit import SPECTATOR, DominoError, Game, InvalidNotation, TilesDealt, Tracker, parse_tiles
from dominokit.bots import SearchBot
from dominokit.cli._arguments import (
    add_game_arguments,
    file_name,
    game_from,
    game_seating,
    is_same_file,
    split_game_name,
)
from dominokit.cli._menu import move_label
from dominokit.cli._output import explained, say, scores_text, table_text, tell, title, what_is_next
from dominokit.cli._prompts import allow_line_editing, ask, keys_that_leave, plain_entry
from dominokit.core._checks import checked_names
from dominokit.core.text._spelling import read_number, tidy
from dominokit.core.text._wording import counted, escaped, listed, seat_name, shown, suggestion
from dominokit.tracking._door import Log, lines_of, tracking_engine

_HELP = """\
Type each move: 6-4, 6-4 left, draw, pass, bid 31. Put a name first, as in
'{0}: 6-4', to say who leads or to skip the passes before it.
'{0} holds 3-2 0-0' gives all of a player's tiles.
  who     show who may hold what
  hint    suggest your move; it needs --me
  undo    take back the last line
  table   show the table again
  help    show this
  quit    leave; so do {1}"""
_COMMANDS = ("who", "hint", "undo", "table", "help", "quit")
_MOST_UNDONE = 1_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare what the command takes."""
    parser.usage = "%(prog)s GAME [FILE] [--names NAME ...] [--me NAME] [--save FILE] [--json] [options]"
    parser.epilog = "It reads FILE, or what you type: 'Ann: 6-4 left', 'Bob passes', 'Ann holds 3-2' or a bare move."
    add_game_arguments(parser, "+")
    parser.add_argument(
        "--names", nargs="+", action="extend", type=_name, metavar="NAME", help="the players, in order of play"
    )
    parser.add_argument("--me", type=_name, metavar="NAME", help="whose tiles you know: a name, or a seat's number")
    parser.add_argument("--save", type=file_name, metavar="FILE", help="write a record that 'replay' reads")
    parser.add_argument("--json", action="store_true", help="print only the outcome, as JSON")
    parser.set_defaults(later_words=[])


def run(args: argparse.Namespace) -> None:
    """Carry the command out."""
    args.game, files = split_game_name([*args.game, *args.later_words])
    words: list[str] = args.names or []
    if not files and len(words) > 1 and os.path.isfile(words[-1]) and "." in words[-1]:
        files = [words.pop()]  # It was typed after the names.
    if len(files) > 1:
        raise DominoError(f"give one log, not {listed(map(shown, files), 'and')}")
    path = None if files in ([], ["-"]) else files[0]
    names = [name.strip() for word in words for name in word.split(",") if name.strip()] or None
    game = game_seating(len(names), args) if names else game_from(args)
    tracking_engine(game)  # A game that cannot be tracked is refused before any line is read.
    log = Log(game, _distinct(names, game), SPECTATOR)
    log = log if args.me is None else attrs.evolve(log, me=_own_seat(args.me, log))
    at_terminal = path is None and sys.stdin.isatty()
    if args.save is not None and os.path.exists(args.save) and (at_terminal or is_same_file(args.save, path or 0)):
        raise DominoError(f"{args.save} already exists and would be lost; save in another file")

    keeper = _ScoreKeeper(log, args.save)
    with contextlib.ExitStack() as stack:
        stream = sys.stdin if path is None else stack.enter_context(open(path, encoding="utf-8"))
        if args.json:
            nowhere = stack.enter_context(open(os.devnull, "w", encoding="utf-8"))
            stack.enter_context(contextlib.redirect_stdout(sys.stderr if at_terminal else nowhere))
        print(title(game))
        if at_terminal:
            keeper.converse()
        else:
            keeper.follow(lines_of(stream), path)
        keeper.finish()
    if args.json:
        print(json.dumps(_outcome(keeper.log)))


def _name(word: str) -> str:
    """Read a name as UTF-8 even where the locale is ASCII, since that is how the log is read."""
    return word.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def _distinct(names: list[str] | None, game: Game) -> tuple[str, ...] | None:
    if names is not None and len(names) != game.players:
        raise DominoError(f"--names has {counted(len(names), 'name')}, but this table has {game.players} seats")
    keys = [tidy(name, "a name") for name in names or ()]
    for name, key in zip(names or (), keys, strict=True):
        if not key or "#" in key or keys.count(key) > 1:
            raise DominoError(f"a log could not tell who {shown(name)} is; give names that differ and have no '#'")
    return checked_names(names, game.players)


def _own_seat(me: str, log: Log) -> int:
    seats, key = log.seats_by_name(), tidy(me, "a name")
    seat = seats.get(key, read_number(key.removeprefix("seat").strip()))
    if seat is None or seat >= log.game.players:
        known = f"one of {listed(map(escaped, log.names))}" if log.names else "one of --names"
        raise DominoError(f"--me must be {known}, or a seat from 0 to {log.game.players - 1}, not {shown(me)}")
    return seat


class _ScoreKeeper:
    """Carries out each line, whether a person types it or a file holds it."""

    def __init__(self, log: Log, save: str | None) -> None:
        self.log = log
        self._earlier: deque[Log] = deque(maxlen=_MOST_UNDONE)
        self._save = save

    def follow(self, lines: Iterable[str], path: str | None) -> None:
        """Read a log, and stop at its first bad line."""
        for number, line in enumerate(lines, 1):
            try:
                self._obey(line)
            except EOFError:
                return
            except DominoError as error:
                where = f"{path}, line" if path else "line"
                raise DominoError(f"{where} {number} ({shown(line.strip())}): {error}") from error

    def converse(self) -> None:
        """Ask for lines until the person leaves. That is so after the match too, as its last line may be wrong."""
        allow_line_editing()
        print("Type each move as it is made, or help.")
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            while True:
                before, line = self.log, ask(self._prompt())
                try:
                    self._obey(self._answer(line))
                    if self.log is not before:
                        self._show()
                        self._keep()
                except (DominoError, OSError) as error:
                    near = suggestion(line.strip(), _COMMANDS) if isinstance(error, InvalidNotation) else ""
                    say(f"that is neither a move nor a command{near}" if near else explained(error))

    def finish(self) -> None:
        """Say where the match stands, and save it."""
        self._go_to(self.log.closed())
        log, tracker = self.log, self.log.tracker
        print(f"\n{scores_text(tracker.scores if tracker else [0] * log.game.players, log.names)}")
        say(_verdict(log))
        if self._save is not None:
            if tracker is None:
                raise DominoError("nobody has moved, so there is no match to save")
            self._keep()
            cut = ", but for the move that ended the last hand" if tracker.needed else ""
            say(escaped(f"Saved in {self._save}{cut}."))

    def _keep(self) -> None:
        tracker = self.log.tracker
        if self._save is not None and tracker is not None:
            while tracker.needed:  # A record of that hand would hold a guessed score.
                tracker = tracker.undo()
            tracker.to_match().save(self._save)

    def _prompt(self) -> str:
        log, tracker = self.log, self.log.tracker
        if log.needed:
            return f"{seat_name(log.needed[0], log.names)} {'is dealt' if log.is_between_hands else 'holds'}> "
        if tracker is None or log.is_between_hands:
            leader = tracker.standing.leader if tracker else None
            return "Who leads, and what> " if leader is None else f"{seat_name(leader, log.names)} leads> "
        return "undo or quit> " if tracker.is_over else f"{seat_name(tracker.to_move, log.names)}> "

    def _answer(self, line: str) -> str:
        """Take bare tiles as the answer to a prompt that asks for them."""
        with contextlib.suppress(InvalidNotation):
            if self.log.needed and parse_tiles(line):
                return f"seat {self.log.needed[0]} {'is dealt' if self.log.is_between_hands else 'holds'} {line}"
        return line

    def _obey(self, line: str) -> None:
        match plain_entry(line.partition("#")[0]):
            case "undo":
                if not self._earlier:
                    raise DominoError("there is no line to take back")
                self.log = self._earlier.pop()
                print("The last line is taken back.")
            case "who":
                self._who()
            case "hint":
                self._hint()
            case "table":
                self._show()
            case "help":
                print(_HELP.format(seat_name(0, self.log.names), keys_that_leave()))
            case "quit":
                raise EOFError
            case _:
                self._go_to(self.log.read(line))

    def _go_to(self, log: Log) -> None:
        tell([item for item in log.news if not isinstance(item, TilesDealt) or item.tiles], log.names)
        log = attrs.evolve(log, news=())
        if log.tracker is not self.log.tracker or log.dealt != self.log.dealt:
            self._earlier.append(self.log)
            self.log = log

    def _tables(self) -> list[Tracker]:
        """Return the hand in play or, before its first move, the hand as it would be with each leader."""
        return [self.log.tracker] if self.log.tracker and self.log.dealt is None else self.log.before_the_lead()

    def _show(self) -> None:
        if self.log.tracker is not None and self.log.dealt is None:
            print(f"\n{table_text(self.log.tracker.view())}\n")
            if self.log.tracker.needed:
                say(_verdict(self.log))

    def _who(self) -> None:
        tables = self._tables()
        possible = zip(*(table.possible_tiles() for table in tables), strict=True)
        for seat, (hands, size) in enumerate(zip(possible, tables[0].view().hand_sizes, strict=True)):
            tiles = sorted({tile for hand in hands for tile in hand})
            some = "" if len(tiles) == size else f"{size} of "
            held = " ".join(map(str, tiles)) or "nothing"
            say(f"{seat_name(seat, self.log.names)} holds {some}{held}", indent="    ")

    def _hint(self) -> None:
        if self.log.me is SPECTATOR:
            raise DominoError("a hint needs your tiles, so start with --me NAME")
        if self.log.is_between_hands and self.log.needed:
            raise DominoError("a hint needs your tiles, so give them first")
        views = [view for table in self._tables() if (view := table.view()).legal_moves]
        if not views:
            raise DominoError("it is not your turn, so there is no move to suggest")
        print(f"Hint: {move_label(views[0], SearchBot(0).rank_moves(views[0])[0][0])}")


def _verdict(log: Log) -> str:
    tracker = log.tracker
    if tracker is None:
        return "Nobody has moved."
    if tracker.winners is not None:
        winners = [seat_name(seat, log.names) for seat in tracker.winners]
        return f"The match is over, and won by {listed(winners, 'and')}."
    if tracker.needed:
        who = [seat_name(seat, log.names) for seat in tracker.needed]
        example = f"'{who[0]} holds 3-2 0-0'"
        return f"The hand is over, but cannot be scored without the tiles of {listed(who, 'and')}, as in {example}."
    return f"The match is unfinished: {what_is_next(tracker)}."


def _outcome(log: Log) -> dict[str, object]:
    tracker = log.tracker
    hands = [
        {"ending": result.ending, "winners": result.winners, "points": result.points, "scores": result.standing.scores}
        for result in (tracker.results if tracker else ())
    ]
    return {
        "game": log.game.name,
        "options": dict(log.game.options),
        "names": log.names,
        "scores": tracker.scores if tracker else [0] * log.game.players,
        "winners": tracker.winners if tracker else None,
        "hands": hands,
        "to_move": None if tracker is None or tracker.hand_over else tracker.to_move,
        "needed": tracker.needed if tracker else [],
    }
