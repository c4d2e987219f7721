"""How a broken invariant is noticed and reported."""

from typing import Any


class BrokenInvariant(AssertionError):
    """A game that does not keep a promise of the `Game` protocol.

    The message says what was seen, and gives code that reproduces it.

    Attributes:
        invariant: The invariant's name, such as `"conservation"`.
    """

    def __init__(self, message: str, invariant: str) -> None:
        super().__init__(message)
        self.invariant = invariant

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.invariant)


class Fault(Exception):
    """What an invariant saw. Whoever ran it adds which one it was, and where."""


def expect(what: str, found: object, wanted: object) -> None:
    """Raise a `Fault` unless two values are equal."""
    if found != wanted:
        raise Fault(f"{what} is {found!r}, but should be {wanted!r}")


def broken(invariant: str, game: object, error: Exception, reproduction: str) -> BrokenInvariant:
    """Word a fault, or an exception that the game should not have raised."""
    seen = str(error) if isinstance(error, Fault) else f"it raised {type(error).__name__}: {error}"
    return BrokenInvariant(
        f"the {invariant!r} invariant is broken: {seen}\nWith game = {game!r}, reproduce it by:\n\n{reproduction}",
        invariant,
    )


def cause_of(error: Exception) -> BaseException | None:
    """Return the game's own exception, whose traceback shows where to look, if there was one."""
    return error.__cause__ if isinstance(error, Fault) else error
