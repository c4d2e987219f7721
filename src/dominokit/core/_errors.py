"""The errors that dominokit raises."""

from collections.abc import KeysView, Mapping
from enum import Enum
from itertools import islice
from typing import Any, Final, TypeVar

import attrs
from typing_extensions import override

from dominokit.core.text._wording import escaped, message, shown

NOT_ALLOWED: Final = message("That move is not allowed now")
LARGEST_NUMBER: Final = 2**53 - 1  # what JavaScript holds exactly
_LONGEST_FACT: Final = 1_000

ErrorT = TypeVar("ErrorT", bound="DominoError")


class DominoError(ValueError):
    """The base of every error that dominokit raises. Nothing has changed when one is raised.

    It is a `ValueError`. `describe` words one that a player can meet in the player's language.

    Args:
        args: The message.
        code: A stable name for the cause, such as `"must_follow"`. It is as private as the message.
        details: The facts in the message, by keyword.

    Attributes:
        code: As given, or else the class's own.
        public: A wording that gives nothing away, safe to post in a channel.

    Example:
        >>> try:
        ...     make_game("mugins")
        ... except DominoError as error:
        ...     print(error.code, error.details["name"])
        unknown_game mugins
    """

    code: str = "error"
    public: str = message("That cannot be done")

    def __init__(self, /, *args: object, code: str | None = None, **details: object) -> None:
        super().__init__(*args)
        self._details = details
        if code is not None:
            self.code = code

    @property
    def details(self) -> Mapping[str, Any]:
        """The facts in the message, as plain data with tiles and moves as text. They are as private as it is."""
        return {name: _plain(fact) for name, fact in getattr(self, "_details", {}).items()}

    @override
    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.args, {**vars(self), "_details": self.details}


def _plain(fact: object, depth: int = 0) -> object:
    """Return data that JSON can hold, even if the fact is a caller's wrong value."""
    if fact is None or isinstance(fact, bool) or (isinstance(fact, int) and abs(fact) <= LARGEST_NUMBER):
        return fact
    if isinstance(fact, str):
        return escaped(fact[:_LONGEST_FACT])
    if isinstance(fact, list | tuple | range | KeysView) and depth < 4:
        return [_plain(item, depth + 1) for item in islice(fact, _LONGEST_FACT)]
    if isinstance(fact, dict) and depth < 4:
        return {str(_plain(key)): _plain(item, depth + 1) for key, item in islice(fact.items(), _LONGEST_FACT)}
    if isinstance(fact, set | frozenset):
        return _plain(sorted(fact, key=shown), depth)
    has_text = isinstance(fact, Enum) or (attrs.has(type(fact)) and "__str__" in vars(type(fact)))  # a tile or a move
    return _plain(str(fact)) if has_text else shown(fact)


def detailed(error: ErrorT, code: str | None = None, /, **details: object) -> ErrorT:
    """Add facts to an error, and a code if it has only its class's."""
    error._details = {**getattr(error, "_details", {}), **details}
    if code is not None and "code" not in vars(error):
        error.code = code
    return error


class IllegalMove(DominoError):
    """A move that the rules do not allow now.

    The message may name the mover's tiles, so show it to the mover alone.

    Args:
        message: Why the move is refused, and what would do.
        move: What was offered as a move. It is kept as an attribute.
        reason: The error's `code`. It is kept as an attribute under both names.
        public: A wording that is the same whatever the mover holds.
        details: The facts in the message.

    Example:
        >>> try:
        ...     Match.from_position("block; table 6-5; hands 6-1 / 4-3 5-2").play("pass")
        ... except IllegalMove as error:
        ...     print(error, "|", error.public)
        you can lay a tile, so you cannot pass; you must play 6-1@0 | That move is not allowed now
    """

    def __init__(
        self,
        message: str,
        move: object = None,
        reason: str = "illegal",
        public: str = NOT_ALLOWED,
        details: Mapping[str, object] | None = None,
    ) -> None:
        super().__init__(message, code=reason)
        self._details = dict(details or {})
        self.move = move
        self.reason = reason
        self.public = public


class InvalidRules(DominoError):
    """An unknown game or option, or options that cannot work together.

    Example:
        >>> Block(players=9)
        Traceback (most recent call last):
        dominokit.core._errors.InvalidRules: players must be ...
    """

    code = "invalid_rules"


class InvalidDeal(DominoError):
    """A deal, seed or standing that the game cannot start from.

    Example:
        >>> Block(hand_size=1).start(Deal.parse(["6-6", "6-6"]))
        Traceback (most recent call last):
        dominokit.core._errors.InvalidDeal: ...6-6...
    """

    code = "invalid_deal"


class InvalidNotation(DominoError):
    """Text that names no tile or move, or more than one. The message may list the mover's moves.

    Example:
        >>> Tile.parse("six")
        Traceback (most recent call last):
        dominokit.core._errors.InvalidNotation: cannot read 'six' as a tile; ...
    """

    code = "invalid_notation"
    public = message("That needs another wording")


class InvalidRecord(DominoError):
    """A saved match, or wire data, that cannot be read.

    Example:
        >>> Match.from_json("{}")
        Traceback (most recent call last):
        dominokit.core._errors.InvalidRecord: ...
    """

    code = "invalid_record"
