"""`dominokit play`: play against the bots in the terminal."""

import argparse
import itertools
import os
import re
import sys
from collections.abc import Mapping, Sequence

import attrs

from dominokit import DominoError, InvalidNotation, Match, Position, TilesDealt, View
from dominokit.bots import Bot, SearchBot
from dominokit.cli._arguments import (
    USUAL_42,
    add_game_arguments,
    add_language_argument,
    add_names_argument,
    add_position_argument,
    check_agreement,
    checked_seat,
    complete_position_from,
    file_name,
    game_for_names,
    is_same_file,
    load_match,
    names_from,
    prefer_the_usual_42,
    seed_number,
    whole_number,
)
from dominokit.cli._bots import BOT_HELP, bot_names, seated
from dominokit.cli._menu import menu_text, move_label, numbered
from dominokit.cli._output import explained, print_rules, print_table, say, tell, title
from dominokit.cli._prompts import Commands, agrees, allow_line_editing, ask, shell_words
from dominokit.core._moves import DRAW, PASS, WAIVE
from dominokit.core.text._language import Words
from dominokit.core.text._spelling import tidy
from dominokit.core.text._wording import escaped, listed, message, phrase
from dominokit.render import describe_turn
from dominokit.tracking._door import SHORT_WORDS

_HELP = {
    "hint": message("suggest a move"),
    "undo": message("take back your last move"),
    "table": message("show the table and your moves again"),
    "rules": message("explain this table's rules"),
    "position": message("show what you can see as a position, on one line"),
    "save": message("save the match; '{command} FILE' chooses the file"),
    "resign": message("give up the match"),
    "help": message("show this"),
    "quit": message("leave; so do {keys}"),
}
_NEXT_HAND = ("", "n", "next", "next hand", "deal", "y", "yes", "ok", "1")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare what the command takes."""
    add_game_arguments(parser, "*")
    parser.add_argument("--seat", type=whole_number(0), default=0, metavar="N", help="where you sit (default: 0)")
    about_bots = f"{BOT_HELP}; give one for all, or one for each other seat (default: medium; search for a script)"
    parser.add_argument("--bots", nargs="+", action="extend", metavar="BOT", help=about_bots)
    add_names_argument(parser, "a name for each seat, yours too")
    parser.add_argument("--seed", type=seed_number, metavar="N", help="repeat the same deals and bots")
    add_position_argument(parser, "begin in mid-hand")
    parser.add_argument("--load", type=file_name, metavar="FILE", help="go on with a saved match; GAME may be left out")
    parser.add_argument("--save", type=file_name, metavar="FILE", help="keep the match saved in this file as it goes")
    add_language_argument(parser)


def run(args: argparse.Namespace) -> None:
    """Carry the command out."""
    match = _new_match(args) if args.load is None else _saved_match(args)
    if names := names_from(args, match.game):
        match = match.with_names(names)
    seat = checked_seat(args.seat, match.game)
    others = [other for other in range(match.game.players) if other != seat]
    wanted = args.bots or ["medium" if sys.stdin.isatty() else "search"]
    bots = dict(zip(others, seated(bot_names(wanted, len(others)), args.seed), strict=True))
    flags = [*(["--seat", str(seat)] if seat else []), *(["--bots", *args.bots] if args.bots else [])]
    file = _SaveFile(args.load, flags + ["--language", args.language] * (args.language != "en"), args.save)
    if args.save is not None and file.would_replace(args.save):
        raise DominoError(f"{args.save} already exists; add --load to go on with it, or save in another file")
    file.autosave(match)

    words = Words(args.language, match.names, seat)
    dialogue = _Dialogue(match, seat, bots, file, args.seed, words, Commands(_HELP, words))
    try:
        dialogue.run()
    except (EOFError, KeyboardInterrupt):
        file.autosave(dialogue.match)
        print(words.say("Goodbye.") if args.save is None else file.how_to_go_on(words))


def _new_match(args: argparse.Namespace) -> Match:
    if not args.game and args.position is None:
        raise DominoError("name a game, as in 'dominokit play all-fives', or go on with one by --load FILE")
    if (position := complete_position_from(args)) is not None:
        return Match.from_position(position, args.seed)
    if sys.stdin.isatty():
        prefer_the_usual_42(args)
    return Match.start(game_for_names(args), args.seed)


def _saved_match(args: argparse.Namespace) -> Match:
    """Load the match. A game and options given beside it must agree with it."""
    if args.position is not None:
        raise DominoError("give --load or --position, not both")
    match = load_match(args.load)
    check_agreement(args, match.game, args.load)
    return match


@attrs.define
class _SaveFile:
    """The file that a match came from or was last saved in.

    Attributes:
        path: That file, if there is one yet.
        flags: What `dominokit play` needs beside the file to seat everybody as they are now.
        automatic: A file that is saved after every move.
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

    def autosave(self, match: Match) -> None:
        """Bring the automatic file up to date, if there is one."""
        if self.automatic is not None:
            match.save(self.automatic)
            self.path = self.automatic

    def how_to_go_on(self, words: Words) -> str:
        """Give the command that takes the match up again."""
        command = f"dominokit play {shell_words(['--load', self.path or '', *self.flags])}"
        return words.say("Saved. To go on: {command}", command=escaped(command))


@attrs.define
class _Dialogue:
    """Shows a match to the person in one seat, carries out what they type, and moves for the bots in the others."""

    match: Match[object, object, View]
    _seat: int
    _bots: Mapping[int, Bot]
    _file: _SaveFile
    _seed: int | None
    _words: Words
    _commands: Commands

    def run(self) -> None:
        """Play until the match is over. Leaving sooner raises `EOFError` or `KeyboardInterrupt`."""
        allow_line_editing()
        self._greet()
        self._tell()
        while True:
            while not self.match.hand_over and not self._has_a_choice(self.match):
                mover = self.match.to_move
                move = self.match.legal_moves[0] if mover == self._seat else self._bots[mover](self.match.view(mover))
                self._go_to(self.match.play(move))
                self._tell()
            self._show()
            if self.match.is_over:
                return
            before = self.match
            while self.match is before:
                line = ask(self._prompt())
                try:
                    self._obey(line)
                except (DominoError, OSError) as error:
                    say(explained(error, self._words))

    def _greet(self) -> None:
        game, words = self.match.game, self._words
        partners = [other for side in game.sides if self._seat in side for other in side if other != self._seat]
        print(title(game, words))
        if partners:
            place = words.count(
                "You are seat {seat}, and your partner is {partners}.",
                "You are seat {seat}, and your partners are {partners}.",
                len(partners),
                seat=self._seat,
                partners=words.seats(partners),
            )
        else:
            place = words.say("You are seat {seat}.", seat=self._seat)
        help_word, rules_word = map(self._commands.word_for, ("help", "rules"))
        print(place)
        say(
            words.say(
                "Type {help} for the commands, or {rules} for this table's rules.", help=help_word, rules=rules_word
            )
        )
        if len(game.sides) > 2 and {"all_pass": "redeal", "partners": False}.items() <= game.options.items():
            say(words.say("Without partners few hands are worth a bid, and most are thrown in."))
            say(words.say("For the usual game in pairs, play {game}.", game=USUAL_42))

    @property
    def _view(self) -> View:
        return self.match.view(self._seat)

    def _has_a_choice(self, match: Match) -> bool:
        return not match.hand_over and match.to_move == self._seat and match.legal_moves not in ((DRAW,), (PASS,))

    def _go_to(self, match: Match) -> None:
        """Take a step, and save it before anything that may take long."""
        self._file.autosave(match)
        self.match = match

    def _tell(self) -> None:
        events = self.match.events(self._seat)
        seen = (event for event in events if not isinstance(event, TilesDealt) or event.seat == self._seat)
        tell(seen, self._view, self._words)

    def _show(self) -> None:
        view = self._view
        print_table(view, self._words)
        if view.legal_moves:
            say(describe_turn(view, language=self._words.catalogue, you=True))
            print(menu_text(view, numbered(view), self._words))

    def _obvious_move(self) -> object:
        moves = self._view.legal_moves
        return moves[0] if len(moves) == 1 else WAIVE if WAIVE in moves else None

    def _prompt(self) -> str:
        words, obvious = self._words, self._obvious_move()
        if self.match.hand_over:
            return f"{words.say('Press Enter [next hand]')}> "
        return f"{words.say('Your move')}{'' if obvious is None else f' [{words.move(obvious)}]'}> "

    def _obey(self, line: str) -> None:
        line = self._commands.in_english(line)
        saving = re.fullmatch(r"\s*[/:]?save(?:\s+(.*?))?\s*", line, re.IGNORECASE)
        entry = "save" if saving else tidy(line, "an entry").lstrip("/:")
        match SHORT_WORDS.get(entry, entry):
            case "save":
                self._save((saving[1] or "").strip("'\"“”") if saving else "")
            case "hint":
                self._hint()
            case "undo":
                self._take_back()
            case "table":
                self._show()
            case "rules":
                print_rules(self.match.game, self._words)
            case "position":
                print(escaped(Position.of_view(self._view)))
            case "resign":
                self._go_to(self.match.resign(self._seat))
                self._tell()
            case "help":
                say(self._words.say("Type a move's number, or the move: 6-4, 6-4 on 6, 6-4@1, 31, treys, claim 10."))
                say(self._words.say("Enter alone does what the prompt shows in brackets."))
                self._commands.explain()
            case "quit":
                raise EOFError
            case _:
                self._step(entry)

    def _take_back(self) -> None:
        """Go back to the last move that the person chose."""
        earlier = (self.match.at(step.ply) for step in reversed(self.match.steps()) if step.seat == self._seat)
        chosen = next(filter(self._has_a_choice, earlier), None)
        if chosen is None:
            raise DominoError(phrase("you have made no move yet, so there is nothing to undo"))
        self._go_to(chosen)
        print(self._words.say("Your last move is taken back."))

    def _step(self, entry: str) -> None:
        words = self._words
        if not self.match.hand_over:
            self._go_to(self._after(entry))
            print()
        elif entry in (*_NEXT_HAND, *(tidy(word, "a word") for word in (words.say("yes"), words.say("next hand")))):
            self._go_to(self.match.next_hand())
        else:
            others = listed(self._commands.word_for(command) for command in _HELP if command != "hint")
            raise DominoError(phrase("this hand is over; press Enter for the next, or type {words}", words=others))
        self._tell()

    def _after(self, entry: str) -> Match:
        match, menu = self.match, numbered(self._view)
        if not entry:
            if self._obvious_move() is None:
                raise DominoError(phrase("type a move or its number, or {help}", help=self._commands.word_for("help")))
            return match.play(self._obvious_move())
        number = re.fullmatch(r"#?(\d{1,3})\)?", entry)
        if number and int(number[1]) in menu:
            return match.play(menu[int(number[1])])
        for move in menu.values():  # A catalogue of the user's own may have any words for it.
            if entry in (
                tidy(self._words.move(move), "a move"),
                tidy(move_label(self._view, move, self._words), "a move"),
            ):
                return match.play(move)
        try:
            return match.play(entry)
        except InvalidNotation:
            if number and len(number[1]) != 2:  # Two digits may be a tile that fits several ends.
                why = phrase("no move has the number {n}; choose {numbers}", n=number[1], numbers=listed(menu, most=50))
                raise InvalidNotation(why) from None
            if near := self._commands.near_miss(entry):
                raise InvalidNotation(near) from None
            raise

    def _hint(self) -> None:
        view = self._view
        if not view.legal_moves:
            raise DominoError(phrase("this hand is over, so there is no move to suggest"))
        best = SearchBot(self._seed).rank_moves(view)[0][0]
        number = next(number for number, move in numbered(view).items() if move == best)
        print(self._words.say("Hint: {move}", move=f"{number}) {move_label(view, best, self._words)}"))

    def _save(self, typed: str) -> None:
        match, words = self.match, self._words
        path = (os.path.expanduser(typed) if typed.startswith("~/") else typed) or self._file.usual_path(match)
        question = words.say("{path} already exists. Replace it? [y/N]", path=escaped(path))
        if self._file.would_replace(path) and not agrees(question, words):
            print(words.say("Not saved."))
            return
        match.save(path)
        self._file.path = path
        print(self._file.how_to_go_on(words))
