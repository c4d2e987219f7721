"""Naming other people's bots and exceptions in a line of text."""

from functools import partial


def printable(text: str) -> str:
    """Escape line breaks and control characters, and cut what is too long for a message."""
    short = text if len(text) <= 300 else f"{text[:297]}..."
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in short)


def described(error: BaseException) -> str:
    """Write an exception as its type and message."""
    return printable(f"{type(error).__name__}: {error}".removesuffix(": "))


def name_of(bot: object) -> str:
    """Call a function by its name, and any other bot by its class's."""
    if isinstance(bot, partial):
        return name_of(bot.func)
    return printable(str(getattr(bot, "__name__", type(bot).__name__)))
