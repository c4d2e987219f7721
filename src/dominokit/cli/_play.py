"""`dominokit play`: play against the bots in the terminal."""

import argparse
import itertools
import os
import re
from collections.abc import Mapping, Sequence

import attrs

from dominokit import DominoError, InvalidNotation, Match, TilesDealt, View, make_game
from dominokit.bots import Bot, SearchBot
from dominokit.cli._arguments import (
    add_game_arguments,
    checked_seat,
    file_name,
    game_from,
    is_same_file,
    load_match,
    options_from,
    seed_number,
    whole_number,
)
from dominokit.cli._bots import BOT_HELP, bot_names, seated
from dominokit.cli._menu import menu_text, move_label, numbered
from dominokit.cli._output import explained, say, table_text, tell, title
from dominokit.cli._prompts import agrees, allow_line_editing, ask, keys_that_leave, plain_entry, shell_words
from dominokit.core._moves import DRAW, PASS, WAIVE
from dominokit.core.text._wording import escaped, listed, suggestion

_HELP = """\
Type a move's number, or the move: 6-4, 6-4 on 6, 6-4@1, 31, treys, claim 10.
Enter alone does what the prompt shows in brackets.
  hint         suggest a move
  undo         take back your last move
  table        show the table and your moves again
  save [FILE]  save the match; 'dominokit play --load FILE' goes on with it
  help         show this
  quit         leave; so do {}"""
_COMMANDS = ("hint", "undo", "table", "save", "help", "quit")
_NEXT_HAND = ("", "n", "next", "next hand", "deal", "y", "yes", "ok", "1")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare what the command takes."""
    add_game_arguments(parser, "*")
    parser.add_argument("--seat", type=whole_number(0), default=0, metavar="N", help="where you sit (default: 0)")
    about_bots = f"{BOT_HELP}; give one for all, or one for each other seat (default: search)"
    parser.add_argument("--bots", nargs="+", action="extend", metavar="BOT", help=about_bots)
    parser.add_argument("--seed", type=seed_number, metavar="N", help="repeat the same deals and bots")
    parser.add_argument("--load", type=file_name, metavar="FILE", help="go on with a saved match; GAME may be left out")
    parser.add_argument("--save", type=file_name, metavar="FILE", help="keep the match saved in this file as it goes")


def run(args: argparse.Namespace) -> None:
    """Carry the command out."""
    if args.load is None and not args.game:
        raise DominoError("name a game, as in 'dominokit play all-fives', or go on with one by --load FILE")
    match = Match.start(game_from(args), args.seed) if args.load is None else _saved_match(args)
    seat = checked_seat(args.seat, match.game)
    others = [other for other in range(match.game.players) if other != seat]
    bots = dict(zip(others, seated(bot_names(args.bots or ["search"], len(others)), args.seed), strict=True))
    flags = [*(["--seat", str(seat)] if seat else []), *(["--bots", *args.bots] if args.bots else [])]
    file = _SaveFile(args.load, flags, args.save)
    if args.save is not None and file.would_replace(args.save):
        raise DominoError(f"{args.save} already exists; add --load to go on with it, or save in another file")
    file.keep_up_with(match)

    partners = [other for side in match.game.sides if seat in side for other in side if other != seat]
    partnered = f", and your partner is seat {listed(partners, 'and')}" if partners else ""
    print(f"{title(match.game)}\nYou are seat {seat}{partnered}. Type help for the commands.")
    if len(match.game.sides) > 2 and {"all_pass": "redeal", "partners": False}.items() <= match.game.options.items():
        print("Without partners few hands are worth a bid, and most are thrown in.")
        print("For the livelier game in pairs, play texas-42-family.")
    dialogue = _Dialogue(match, seat, bots, file, args.seed)
    try:
        dialogue.run()
    except (EOFError, KeyboardInterrupt):
        file.keep_up_with(dialogue.match)
        print("Goodbye." if args.save is None else file.how_to_go_on())


def _saved_match(args: argparse.Namespace) -> Match:
    """Load the match. A game and options given beside it must agree with it."""
    match = load_match(args.load)
    name, options = " ".join(args.game), options_from(args, match.game.options)
    if (name and make_game(name).name != match.game.name) or not options.items() <= match.game.options.items():
        saved = " ".join(title(match.game).split())
        raise DominoError(f"{args.load} is a match of {saved}; leave out the game and its options to go on with it")
    return match


@attrs.define
class _SaveFile:
    """The file that a match came from or was last saved in.

    Attributes:
        path: That file, if there is one yet.
        flags: What `dominokit play` needs beside the file to seat everybody as they are now.
        automatic: A file that is saved before every prompt.
    """

    path: str | None
    flags: Sequence[str]
    automatic: str | None

    def usual_path(self, match: Match) -> str:
        """Choose the file for a plain `save`: the last one used, or else a new one named after the game."""
        names = (f"{match.game.name}{f'-{n}' if n > 1 else ''}.json" for n in itertools.count(1))
        return self.path or next(name for name in names if not os.path.lexists(name))

    def would_replace(self, path: str) -> bool:
        """Say whether a file is there that is not this match's own."""
        return os.path.isfile(path) and not is_same_file(path, self.path or "")

    def keep_up_with(self, match: Match) -> None:
        """Bring the automatic file up to date, if there is one."""
        if self.automatic is not None:
            match.save(self.automatic)
            self.path = self.automatic

    def how_to_go_on(self) -> str:
        """Give the command that takes the match up again."""
        return escaped(f"Saved. To go on: dominokit play {shell_words(['--load', self.path or '', *self.flags])}")


@attrs.define
class _Dialogue:
    """Shows a match to the person in one seat, carries out what they type, and moves for the bots in the others."""

    match: Match[object, object, View]
    _seat: int
    _bots: Mapping[int, Bot]
    _file: _SaveFile
    _seed: int | None

    def run(self) -> None:
        """Play until the match is over. Leaving sooner raises `EOFError` or `KeyboardInterrupt`."""
        allow_line_editing()
        self._tell()
        while True:
            while not self.match.hand_over and not self._has_a_choice(self.match):
                mover = self.match.to_move
                move = self.match.legal_moves[0] if mover == self._seat else self._bots[mover](self.match.view(mover))
                self.match = self.match.play(move)
                self._tell()
            self._file.keep_up_with(self.match)
            self._show()
            if self.match.is_over:
                return
            before = self.match
            while self.match is before:
                line = ask(self._prompt())
                try:
                    self._obey(line)
                except (DominoError, OSError) as error:
                    say(explained(error))

    @property
    def _view(self) -> View:
        return self.match.view(self._seat)

    def _has_a_choice(self, match: Match) -> bool:
        return not match.hand_over and match.to_move == self._seat and match.legal_moves not in ((DRAW,), (PASS,))

    def _tell(self) -> None:
        events = self.match.events(self._seat)
        seen = (event for event in events if not isinstance(event, TilesDealt) or event.seat == self._seat)
        tell(seen, self.match.names)

    def _show(self) -> None:
        view = self._view
        print(f"\n{table_text(view)}\n")
        if view.legal_moves:
            print(menu_text(view, numbered(view)))

    def _obvious_move(self) -> object:
        moves = self._view.legal_moves
        return moves[0] if len(moves) == 1 else WAIVE if WAIVE in moves else None

    def _prompt(self) -> str:
        if self.match.hand_over:
            return "Press Enter [next hand]> "
        return "Your move> " if self._obvious_move() is None else f"Your move [{self._obvious_move()}]> "

    def _obey(self, line: str) -> None:
        saving = re.fullmatch(r"\s*[/:]?save(?:\s+(.*?))?\s*", line, re.IGNORECASE)
        entry = "save" if saving else plain_entry(line)
        match entry:
            case "save":
                self._save((saving[1] or "").strip("'\"“”") if saving else "")
            case "hint":
                self._hint()
            case "undo":
                self._take_back()
            case "table":
                self._show()
            case "help":
                print(_HELP.format(keys_that_leave()))
            case "quit":
                raise EOFError
            case _:
                self._step(entry)

    def _take_back(self) -> None:
        """Go back to the last move that the person chose."""
        earlier = (self.match.at(step.ply) for step in reversed(self.match.steps()) if step.seat == self._seat)
        chosen = next(filter(self._has_a_choice, earlier), None)
        if chosen is None:
            raise DominoError("you have made no move yet, so there is nothing to undo")
        self.match = chosen
        print("Your last move is taken back.")

    def _step(self, entry: str) -> None:
        if not self.match.hand_over:
            self.match = self._after(entry)
            print()
        elif entry in _NEXT_HAND:
            self.match = self.match.next_hand()
        else:
            raise DominoError(f"this hand is over; press Enter for the next, or type {listed(_COMMANDS[1:])}")
        self._tell()

    def _after(self, entry: str) -> Match:
        match, menu = self.match, numbered(self._view)
        if not entry:
            if self._obvious_move() is None:
                raise DominoError("type a move or its number, or help")
            return match.play(self._obvious_move())
        number = re.fullmatch(r"#?(\d{1,3})\)?", entry)
        if number and int(number[1]) in menu:
            return match.play(menu[int(number[1])])
        try:
            return match.play(entry)
        except InvalidNotation:
            if number and len(number[1]) != 2:  # Two digits may be a tile that fits several ends.
                raise InvalidNotation(f"no move has the number {number[1]}; choose {listed(menu, most=50)}") from None
            if near := suggestion(entry, _COMMANDS):
                raise InvalidNotation(f"that is neither a move nor a command{near}") from None
            raise

    def _hint(self) -> None:
        view = self._view
        if not view.legal_moves:
            raise DominoError("this hand is over, so there is no move to suggest")
        best = SearchBot(self._seed).rank_moves(view)[0][0]
        number = next(number for number, move in numbered(view).items() if move == best)
        print(f"Hint: {number}) {move_label(view, best)}")

    def _save(self, typed: str) -> None:
        match = self.match
        path = (os.path.expanduser(typed) if typed.startswith("~/") else typed) or self._file.usual_path(match)
        if self._file.would_replace(path) and not agrees(f"{escaped(path)} already exists. Replace it?"):
            print("Not saved.")
            return
        match.save(path)
        self._file.path = path
        print(self._file.how_to_go_on())
