"""The command line: a parser that forgives what is clear, and the arguments that several commands take."""

import argparse
import contextlib
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NoReturn

from typing_extensions import override

from dominokit import DominoError, Game, InvalidRecord, InvalidRules, Match, Position
from dominokit.cli._output import title
from dominokit.core._checks import MAX_SEED_BITS, checked_names
from dominokit.core.text._language import LANGUAGES, Words
from dominokit.core.text._spelling import tidy
from dominokit.core.text._wording import counted, escaped, listed, shown, suggestion
from dominokit.games._door import build_game
from dominokit.match._door import read_integer, read_option

USUAL_42 = "texas-42-tournament"

# Phones and word processors turn "--" into one long dash.
_FLAG = re.compile(r"(?:--|-?[–—−]-?)([A-Za-z][A-Za-z_-]+)(=.*)?", re.DOTALL)
_SETTING = re.compile(r"([^=:]+?) ?[=:][ '\"]*([^=:]+?)[,; '\"]*(?:$|[,; ](?=[a-z][\w-]* ?[=:]))")


class Parser(argparse.ArgumentParser):
    """The parser of the command and of each subcommand."""

    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when a flag is added.
        super().__init__(**{"allow_abbrev": False, **settings})

    @override
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"dominokit: {escaped(message)} (see '{self.prog} --help')\n")

    @override
    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """Refuse unknown arguments here, where this subcommand's flags are known."""
        parsed, unknown = super().parse_known_args(args, namespace)
        if hasattr(parsed, "later_words") and not any(word.startswith("-") and word != "-" for word in unknown):
            parsed.later_words, unknown = parsed.later_words or unknown, []  # such as a file named after the flags
        if unknown:
            flags = [flag for action in self._actions for flag in action.option_strings]
            hint = suggestion(unknown[0].partition("=")[0], flags)
            if not hint and "--option" in flags and unknown[0].startswith("--"):
                hint = "; a house rule is set with --option KEY=VALUE"
            self.error(f"unknown argument {shown(unknown[0])}{hint}")
        return parsed, unknown

    def read(self, words: Sequence[str], commands: Sequence[str]) -> argparse.Namespace:
        """Parse a command line, in which the command and the flags may be in any letter case."""
        command, *rest = _plain_flags(words or ["help"])
        command = command.strip().lower()
        if command == "help":
            return self.read([*rest[:1], "--help"], commands)
        if command not in commands and not command.startswith("-"):
            self.error(f"there is no command {shown(command)}{suggestion(command, commands)}; try {listed(commands)}")
        return self.parse_args([command, *rest])


def _plain_flags(words: Sequence[str]) -> Iterator[str]:
    for at, word in enumerate(words):
        if word == "--":
            yield from words[at:]
            return
        flag = _FLAG.fullmatch(word)
        yield f"--{flag[1].lower().replace('_', '-')}{flag[2] or ''}" if flag else word


def add_game_arguments(parser: argparse.ArgumentParser, words: str | None = None) -> None:
    """Add `GAME`, `--players` and `--option`, which `game_from` reads.

    Args:
        parser: The subcommand's parser.
        words: `"*"` lets the name be typed as several words, where no other positional follows it.
    """
    parser.add_argument("game", nargs=words, metavar="GAME", help="a name that 'dominokit games' lists")
    parser.add_argument("--players", type=whole_number(0), metavar="N", help="how many seats there are")
    parser.add_argument(
        "--option",
        "-o",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a house rule, such as target=200; may be repeated",
    )


def add_position_argument(parser: argparse.ArgumentParser, about: str) -> None:
    """Add `--position`, which `position_from` reads."""
    parser.add_argument("--position", metavar="TEXT", help=f"{about}, from a position in quotes; GAME may be left out")


def position_from(args: argparse.Namespace, game: Game | None = None) -> Position | None:
    """Read the position, if one is given. A game and options given beside it must agree with it."""
    if args.position is None:
        return None
    if args.game:
        try:
            return Position.parse(args.position, game or game_from(args))  # The text may leave its game out.
        except InvalidRules as error:
            if error.code != "wrong_game":
                raise
    position = Position.parse(args.position)
    check_agreement(args, position.game, "the position")
    return position


def complete_position_from(args: argparse.Namespace) -> Position | None:
    """Read a position from which bots can play."""
    position = position_from(args)
    if position is not None and not position.is_complete:
        raise DominoError("to play from a position, name a tile for every '?'; 'solve' and 'track' take unknown tiles")
    return position


def check_agreement(args: argparse.Namespace, game: Game, what: str) -> None:
    """Refuse a game or an option on the command line that is not that of a file or a position."""
    name, options = " ".join(args.game), options_from(args, game.options)
    if (name and build_game(name, {}).name != game.name) or not options.items() <= game.options.items():
        theirs = " ".join(title(game).split())
        raise DominoError(f"{what} is a match of {theirs}; leave out the game and its options to go on with it")


def prefer_the_usual_42(args: argparse.Namespace) -> None:
    """Take a bare "42" for the game that most tables play, unless an option is given or other than four are named."""
    name, names = re.sub(r"[\W_]", "", tidy(" ".join(args.game), "a game's name")), names_from(args)
    if name in ("42", "fortytwo") and args.players is None and not args.option and (names is None or len(names) == 4):
        args.game = [USUAL_42]


def add_names_argument(parser: argparse.ArgumentParser, about: str) -> None:
    """Add `--names`, which `names_from` reads."""
    parser.add_argument("--names", nargs="+", action="extend", type=typed_name, metavar="NAME", help=about)


def typed_name(word: str) -> str:
    """Read a name as UTF-8 even where the locale is ASCII, since that is how a log is read."""
    return word.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def names_from(args: argparse.Namespace, game: Game | None = None) -> tuple[str, ...] | None:
    """Read the names, which commas may part, and check them against a game if one is given."""
    names = tuple(name.strip() for word in args.names or () for name in word.split(",") if name.strip())
    if not names or game is None:
        return names or None
    if len(names) != game.players:
        raise DominoError(f"--names has {counted(len(names), 'name')}, but this table has {game.players} seats")
    return checked_names(names, game.players)


def add_language_argument(parser: argparse.ArgumentParser) -> None:
    """Add `--language`."""

    def language(text: str) -> str:
        try:
            Words(text)
        except DominoError as error:
            raise argparse.ArgumentTypeError(str(error)) from None
        return text

    about = f"{listed(LANGUAGES)}, or a .mo file of your own (default: en)"
    parser.add_argument("--language", type=language, default="en", metavar="LANGUAGE", help=about)


def game_from(args: argparse.Namespace) -> Game:
    """Build the game that the arguments name."""
    name = " ".join(args.game)
    return build_game(name, options_from(args, build_game(name, {}).options))


def game_seating(players: int, args: argparse.Namespace) -> Game:
    """Build the game with so many seats, if it can have them and nothing else says how many there are."""
    if args.players is None:
        with contextlib.suppress(InvalidRules):
            return game_from(argparse.Namespace(**{**vars(args), "players": players}))
    return game_from(args)


def game_for_names(args: argparse.Namespace) -> Game:
    """Build the game, with a seat for each of `--names` if it can have that many."""
    names = names_from(args)
    return game_seating(len(names), args) if names else game_from(args)


def split_game_name(words: Sequence[str], least_after: int = 0) -> tuple[str, list[str]]:
    """Tell a game's name, which may be typed as several words, from the words after it."""
    length = 1
    for longer in range(2, len(words) + 1 - least_after):
        with contextlib.suppress(InvalidRules):
            if words[longer - 1] != "-":
                build_game(" ".join(words[:longer]), {})
                length = longer
    return " ".join(words[:length]), list(words[length:])


def options_from(args: argparse.Namespace, defaults: Mapping[str, object]) -> dict[str, object]:
    """Read the options that were given. `defaults` shows what kind of value each takes."""
    options: dict[str, object] = {} if args.players is None else {"players": args.players}
    for key, text in _settings(args.option):
        value = read_option(text, defaults.get(key))
        if options.setdefault(key, value) != value:
            raise InvalidRules(f"{shown(key)} is given as both {shown(options[key])} and {shown(value)}; keep one")
    return options


def _settings(given: list[str]) -> Iterator[tuple[str, str]]:
    for text in given:
        rest = tidy(text, "an option")
        while setting := _SETTING.match(rest):
            yield re.sub("[ -]", "_", setting[1]), setting[2]
            rest = rest[setting.end() :]
        if rest:
            raise InvalidRules(f"an option is written KEY=VALUE, such as target=200, not {shown(text)}")


def whole_number(low: int | None = None, high: int | None = None) -> Callable[[str], int]:
    """Make an argument type that reads `1000`, `1,000` and `three`."""
    span = "" if low is None else f" of at least {low}" if high is None else f" from {low} to {high:,}"

    def read(text: str) -> int:
        try:
            number = None if "." in text else read_integer(tidy(text, "a number"))
        except DominoError:
            number = None
        if number is None or (low is not None and number < low) or (high is not None and number > high):
            raise argparse.ArgumentTypeError(f"must be a whole number{span}, not {shown(text)}")
        return number

    return read


def seed_number(text: str) -> int:
    """Read a seed, as an argument type."""
    seed = whole_number()(text)
    if seed.bit_length() > MAX_SEED_BITS:
        raise argparse.ArgumentTypeError(f"must have at most {MAX_SEED_BITS} bits")
    return seed


def file_name(text: str) -> str:
    """Read a path, as an argument type."""
    if text == "-":
        raise argparse.ArgumentTypeError("must name a file; '-' does not stand for standard input or output here")
    return text


def is_same_file(path: str, other: str | int) -> bool:
    """Say whether a path leads to the same file as another path, or as a file descriptor."""
    return os.path.exists(path) and os.path.exists(other) and os.path.samestat(os.stat(path), os.stat(other))


def checked_seat(seat: int, game: Game) -> int:
    """Return the value of `--seat` if the game has such a seat."""
    if seat >= game.players:
        seats = "only seat 0" if game.players == 1 else f"seats 0 to {game.players - 1}"
        raise DominoError(f"there is no seat {shown(seat)}: this table has {seats}")
    return seat


def load_match(path: str) -> Match:
    """Load a record, and name its file in a refusal."""
    try:
        return Match.load(path)
    except InvalidRecord as error:
        raise InvalidRecord(f"{path}: {error}" if path else error) from error
