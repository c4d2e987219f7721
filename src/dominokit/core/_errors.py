"""The errors that dominokit raises."""

from typing import Any


class DominoError(ValueError):
    """The base of every error that dominokit raises. Nothing has changed when one is raised.

    Attributes:
        public: A wording that gives nothing away, safe to post in a channel.
    """

    public: str = "That cannot be done"


class IllegalMove(DominoError):
    """A move that the rules do not allow now.

    The message may name the mover's tiles, so show it to the mover alone.

    Attributes:
        move: What was offered as a move.
        reason: A stable code, such as `"must_follow"`. It is as private as the message.
    """

    def __init__(
        self,
        message: str,
        move: object = None,
        reason: str = "illegal",
        public: str = "That move is not allowed now",
    ) -> None:
        super().__init__(message)
        self.move = move
        self.reason = reason
        self.public = public

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.move, self.reason, self.public)


class InvalidRules(DominoError):
    """An unknown game or option, or options that cannot work together."""


class InvalidDeal(DominoError):
    """A deal, seed or standing that the game cannot start from."""


class InvalidNotation(DominoError):
    """Text that names no tile or move, or more than one. The message may list the mover's moves."""

    public = "That needs another wording"


class InvalidRecord(DominoError):
    """A saved match, or wire data, that cannot be read."""
