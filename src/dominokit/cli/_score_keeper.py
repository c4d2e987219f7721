"""What `dominokit track` does with each line, whether a person types it or a file holds it."""

import contextlib
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from dominokit import SPECTATOR, DominoError, InvalidNotation, Position, TilesDealt, Tracker, parse_tiles
from dominokit.bots import SearchBot
from dominokit.cli._files import save_tracked
from dominokit.cli._menu import move_label
from dominokit.cli._output import (
    explained,
    is_closed_pipe,
    print_rules,
    print_table,
    say,
    scores_text,
    tell,
    warn,
    what_is_next,
)
from dominokit.cli._prompts import Commands, allow_line_editing, ask
from dominokit.core.text._language import Language, Words, capitalised
from dominokit.core.text._spelling import tidy
from dominokit.core.text._wording import escaped, message, phrase
from dominokit.tracking._door import Line, LogReader, TrackedLog, TwoMeanings, log_so_far

_HELP = {
    "who": message("show who may hold what"),
    "hint": message("suggest your move; it needs --me"),
    "undo": message("take back the last line"),
    "steps": message("list the moves by number"),
    "correct": message("'{command} 3 6-4' replaces this hand's move 3, and keeps the rest"),
    "pips": message("'{command} {name} 10' gives only the total of the tiles left"),
    "misdeal": message("drop this hand with its points, and deal it again"),
    "adjust": message("'{command} {name} -10 revoked' adds to a score, or takes from it"),
    "comment": message("'{command} well played' is kept with the last move"),
    "names": message("'{command} Ann Bob' renames the players"),
    "tag": message("'{command} Event Club night' is kept with the match"),
    "resign": message("'{command} {name}' gives up the match for that player"),
    "table": message("show the table again"),
    "position": message("show the position on one line"),
    "log": message("show the whole log"),
    "rules": message("explain this table's rules"),
    "help": message("show this"),
    "quit": message("leave; so do {keys}"),
}
_TOTAL = re.compile(r"\d{1,4}(?: ?[a-z]+)?")
_WORDS_FOR_A_TILE, _WORDS_FOR_A_FIGURE = ("tile", "ficha"), ("pips", "points", "total", "puntos", "draws", "tiles")


def in_english(words: Words) -> Callable[[str], str]:
    """Return what translates a word of the prompt at the start of a line."""
    return Commands(_HELP, words).in_english


class ScoreKeeper:
    """Follows one match, tells what happens in it, and keeps it saved.

    Attributes:
        save_file: Where to save it, if anywhere.
    """

    def __init__(self, log: TrackedLog, language: Language) -> None:
        self._reader, self._language = LogReader(log), language
        self._commands = Commands(_HELP, self._words)
        self.save_file: str | None = None
        self._has_saved = False

    @property
    def log(self) -> TrackedLog:
        """The match as far as it has been read."""
        return self._reader.log

    @property
    def _words(self) -> Words:
        return Words(self._language, self.log.heading.names)

    def follow(self, lines: Iterable[Line]) -> None:
        """Read a log, and stop at its first bad line."""
        for word in self._reader.follow(lines, lambda text: warn(self._words.of(text))):
            assert self._reader.last_line is not None
            with self._reader.last_line.blamed():
                self._report(word)
            sys.stdout.flush()

    def converse(self) -> None:
        """Ask for lines until the person leaves. That is so after the match too, as its last line may be wrong."""
        allow_line_editing()
        print(self._words.say("Type each move as it is made, or {help}.", help=self._commands.word_for("help")))
        self._show()
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            while True:
                before, line = self.log, ask(self._prompt())
                try:
                    word = self._enter(line)
                    if word == "quit":
                        return
                    is_changed = self.log.differs_from(before)
                    try:
                        if is_changed:
                            self._save()
                    finally:
                        self._report(word)
                    if is_changed:
                        self._show()
                except (DominoError, OSError) as error:
                    is_unread = isinstance(error, InvalidNotation) and error.code == "unreadable_move"
                    near = self._commands.near_miss(line) if is_unread else None
                    say(near or explained(error, self._words))

    @contextlib.contextmanager
    def saving_if_stopped(self) -> Iterator[None]:
        """Save what has been read if the program is interrupted or told to end, or its output is closed."""
        with contextlib.ExitStack() as stack:
            if self.save_file is not None and threading.current_thread() is threading.main_thread():
                stack.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, signal.default_int_handler))
            try:
                yield
            except (KeyboardInterrupt, OSError) as stop:
                is_stopped = isinstance(stop, KeyboardInterrupt) or is_closed_pipe(stop)
                if is_stopped and not self.log.is_blank:
                    self._save()
                raise

    def close(self) -> None:
        """Take the end of a file for the waiver of any claim that is still open."""
        self._reader.go_to(self.log.without_news().closed())
        self._report(None)

    def finish(self, is_new: bool) -> None:
        """Say where the match stands, and save it. A file that `is_new` should have had a move in it."""
        if not self.log.is_blank or self._has_saved:
            self._save()
        log, words = self.log, self._words
        print(f"\n{scores_text(log.so_far().scores, words)}")
        say(self._verdict())
        if self._has_saved:
            say(words.say("Saved in {path}.", path=escaped(self.save_file)))
        elif self.save_file is not None and log.table is None:
            raise DominoError(phrase("nobody has moved, so there is no match to save"))
        elif is_new and log.table is None:
            warn(words.say("no move was found in the log"))

    def _save(self) -> None:
        if self.save_file is not None:
            save_tracked(self.log, self.save_file)
            self._has_saved = True

    # At a terminal

    def _prompt(self) -> str:
        log, words = self.log, self._words
        if log.needed:
            name = words.seat(log.needed[0])
            question = message("{name} is dealt") if log.is_between_hands else message("{name} holds")
            return f"{words.say(question, name=name)}> "
        if log.is_between_hands:
            if log.usual_leader is None:
                return f"{words.say('Who leads, and what')}> "
            return f"{words.say('{name} leads', name=words.seat(log.usual_leader))}> "
        table = log.begun_table()
        if table.is_over:
            return f"{words.any_of(map(self._commands.word_for, ('undo', 'quit')))}> "
        return f"{words.seat(table.to_move)}> "

    def _enter(self, line: str) -> str | None:
        """Read a typed line, and ask which is meant if it has two meanings."""
        whole = self._as_an_answer(self._commands.in_english(line))
        try:
            return self._reader.read(whole)
        except TwoMeanings as ambiguity:
            wordings = ambiguity.wordings
        letters = "abc"[: len(wordings)]
        print(self._words.say("Which do you mean?"))
        for letter, wording in zip(letters, wordings, strict=True):
            print(f"  {letter}) {self._words.of(wording)}")
        answer = ask(f"{self._words.any_of(letters)}> ")
        word, has_a_tile = tidy(answer, "an answer").rstrip(")"), bool(re.search(r"\d-\d$", wordings[0]))
        if has_a_tile and word in _WORDS_FOR_A_TILE + _WORDS_FOR_A_FIGURE:
            word = letters[word in _WORDS_FOR_A_FIGURE]
        return self._reader.read(whole, letters.index(word)) if word and word in letters else self._enter(answer)

    def _as_an_answer(self, line: str) -> str:
        """Take bare tiles, or a bare total, as the answer to a prompt that asks for them."""
        log = self.log
        if log.needed:
            who = f"<seat {log.needed[0]}>"
            if not log.is_between_hands and _TOTAL.fullmatch(tidy(line, "an entry")):
                return f"{who} has {line}"
            with contextlib.suppress(InvalidNotation):
                if parse_tiles(line):
                    return f"{who} {'is dealt' if log.is_between_hands else 'holds'} {line}"
        return line

    # What is printed

    def _report(self, word: str | None) -> None:
        """Tell what a line made known, or answer a word of the prompt."""
        log, words = self.log, self._words
        match word:
            case None if log.news:
                news = [item for item in log.news if not isinstance(item, TilesDealt) or item.tiles]
                self._reader.log = log.without_news()
                tell(
                    [self._sentence(item) if isinstance(item, str) else item for item in news],
                    log.so_far().view(),
                    words,
                )
            case "undo":
                print(words.say("The last line is taken back."))
            case "who":
                self._who()
            case "hint":
                self._hint()
            case "table":
                self._show()
            case "steps":
                self._steps()
            case "log":
                print(log_so_far(log), end="")
            case "position":
                print(escaped(Position.of_view(self._tables()[0].view())))
            case "rules":
                print_rules(log.game, words)
            case "help":
                self._help()

    def _sentence(self, news: str) -> str:
        words = self._words
        return words.of(news) if words.names else capitalised(words.of(news))

    def _help(self) -> None:
        words, name = self._words, self.log.parser.label(0)
        say(
            words.say(
                "Type each move: 6-4, 6-4 left, draw, pass, bid 31. Put a name first, as in '{name}: 6-4', to say who "
                "leads or to skip the passes before it. '{name} holds 3-2 0-0' gives all of a player's tiles, and "
                "'{name} has 10 pips' their total.",
                name=name,
            )
        )
        self._commands.explain(name=name)

    def _tables(self) -> list[Tracker]:
        """Return the hand in play or, before its first move, the hand as it would be with each leader."""
        return [self.log.current_table] if self.log.current_table else self.log.before_the_lead()

    def _show(self) -> None:
        if table := self.log.current_table:
            print_table(table.view(), self._words)
            if table.needed:
                say(self._verdict())

    def _steps(self) -> None:
        words, steps = self._words, self.log.table.steps() if self.log.table else ()
        for hand, moves in groupby(steps, lambda step: step.hand):
            print(words.say("Hand {number}", number=hand))
            for number, step in enumerate(moves, 1):
                comment = f" {{{escaped(step.comment)}}}" if step.comment else ""
                print(f"{number:4}. {words.seat(step.seat)}: {words.move(step.move)}{comment}")
        if not steps:
            print(words.say("Nobody has moved."))

    def _who(self) -> None:
        tables, words = self._tables(), self._words
        possible = zip(*(table.possible_tiles() for table in tables), strict=True)
        for seat, (hands, size) in enumerate(zip(possible, tables[0].view().hand_sizes, strict=True)):
            tiles = sorted({tile for hand in hands for tile in hand})
            held = " ".join(map(str, tiles)) or words.say("nothing")
            sentence = message("{name} holds {tiles}") if len(tiles) == size else message("{name} holds {n} of {tiles}")
            say(words.say(sentence, name=words.seat(seat), n=size, tiles=held), indent="    ")

    def _hint(self) -> None:
        if self.log.heading.me is SPECTATOR:
            raise DominoError(phrase("a hint needs your tiles, so start with --me NAME"))
        if self.log.is_between_hands and self.log.needed:
            raise DominoError(phrase("a hint needs your tiles, so give them first"))
        views = [view for table in self._tables() if (view := table.view()).legal_moves]
        if not views:
            raise DominoError(phrase("it is not your turn, so there is no move to suggest"))
        best = SearchBot(0).rank_moves(views[0])[0][0]
        print(self._words.say("Hint: {move}", move=move_label(views[0], best, self._words)))

    def _verdict(self) -> str:
        log, words = self.log, self._words
        table = log.table
        if table is None:
            return words.say("Nobody has moved.")
        if table.winners is not None:
            return words.say("The match is over, and won by {name}.", name=words.all_of(map(words.seat, table.winners)))
        if log.deal is None and table.needed:
            return words.say(
                "The hand is over, but cannot be scored without the tiles of {names}, as in '{name} holds 3-2 0-0' "
                "or '{name} has 10 pips'.",
                names=words.all_of(map(words.seat, table.needed)),
                name=words.seat(table.needed[0]),
            )
        stage = words.say("the next hand is to be dealt") if log.is_between_hands else what_is_next(table, words)
        return words.say("The match is unfinished: {stage}.", stage=stage)
