"""Asking a person at a terminal, and what differs in that between Windows and the rest."""

import contextlib
import re
import shlex
import sys
from collections.abc import Iterable, Mapping

from dominokit.cli._output import say
from dominokit.core._checks import MAX_TEXT
from dominokit.core.text._language import Words
from dominokit.core.text._spelling import tidy
from dominokit.core.text._wording import escaped, phrase, suggestion


def allow_line_editing() -> None:
    """Give `ask` the arrow keys and a history, where Python has them."""
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (Importing it is enough.)


def ask(prompt: str) -> str:
    """Read a line. Leaving raises `EOFError` or `KeyboardInterrupt`."""
    try:
        line = input(prompt)
    except (EOFError, KeyboardInterrupt):
        print()
        raise
    if not sys.stdin.isatty():
        print(escaped(line))  # A terminal would have echoed it.
    return line


def agrees(question: str, words: Words) -> bool:
    """Ask a question to which the answer is no unless it is yes."""
    yes = tidy(words.say("yes"), "a word")
    return tidy(ask(f"{question} "), "an answer") in ("y", "yes", yes, yes[:1] or "y")


class Commands:
    """The words that a prompt takes besides moves, in English and in the player's language."""

    def __init__(self, help_lines: Mapping[str, str], words: Words) -> None:
        self._help_lines, self._words = help_lines, words
        translated = _command_words(words)
        self._spoken = {command: translated[command] for command in help_lines}
        self._english = {tidy(word, "a word"): command for command, word in self._spoken.items() if word != command}

    def word_for(self, command: str) -> str:
        """Return what the player types for a command."""
        return self._spoken[command]

    def in_english(self, line: str) -> str:
        """Translate the command with which a line begins, if it does."""
        typed = line.split(maxsplit=3) if self._english and len(line) <= MAX_TEXT else []
        for length in (3, 2, 1):
            command = self._english.get(tidy(" ".join(typed[:length]), "an entry").strip("/:"))
            rest = line.split(maxsplit=length)[length:]
            if command and (not rest or "{command}" in self._help_lines[command]):
                return " ".join([command, *rest])
        return line

    def near_miss(self, line: str) -> str | None:
        """Name the command that a line may be a slip for."""
        near = suggestion(line.strip(), self._spoken.values())
        return self._words.say("that is neither a move nor a command{near}", near=near) if near else None

    def explain(self, **fields: object) -> None:
        """Print a line on each command."""
        width = max(map(len, self._spoken.values()))
        keys = phrase("Ctrl-C, and Ctrl-Z then Enter") if sys.platform == "win32" else phrase("Ctrl-C and Ctrl-D")
        for command, word in self._spoken.items():
            about = self._words.say(self._help_lines[command], command=word, keys=keys, **fields)
            say(f"  {word:{width}}  {about}", indent=" " * (width + 4))


def _command_words(words: Words) -> dict[str, str]:
    return {
        "adjust": words.say_as("command", "adjust"),
        "comment": words.say_as("command", "comment"),
        "correct": words.say_as("command", "correct"),
        "help": words.say_as("command", "help"),
        "hint": words.say_as("command", "hint"),
        "log": words.say_as("command", "log"),
        "misdeal": words.say_as("command", "misdeal"),
        "names": words.say_as("command", "names"),
        "pips": words.say_as("command", "pips"),
        "position": words.say_as("command", "position"),
        "quit": words.say_as("command", "quit"),
        "resign": words.say_as("command", "resign"),
        "rules": words.say_as("command", "rules"),
        "save": words.say_as("command", "save"),
        "steps": words.say_as("command", "steps"),
        "table": words.say_as("command", "table"),
        "tag": words.say_as("command", "tag"),
        "undo": words.say_as("command", "undo"),
        "who": words.say_as("command", "who"),
    }


def shell_words(words: Iterable[str]) -> str:
    """Quote arguments so that they can be pasted. cmd.exe knows only double quotes, which no file's name holds."""
    if sys.platform == "win32":
        return " ".join(word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"' for word in words)
    return shlex.join(words)
