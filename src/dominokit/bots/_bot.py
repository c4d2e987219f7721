"""What makes a bot, what every bot needs of its view, and the bot that plays at random."""

from __future__ import annotations

import random
from typing import Any, Protocol

from typing_extensions import TypeVar

from dominokit.core._checks import items
from dominokit.core._errors import DominoError
from dominokit.core._protocol import View
from dominokit.core._shuffle import checked_seed
from dominokit.core._view_validation import checked_view
from dominokit.core.text._wording import counted, shown

M = TypeVar("M")
V_contra = TypeVar("V_contra", contravariant=True, default=Any)
M_co = TypeVar("M_co", covariant=True, default=Any)


class Bot(Protocol[V_contra, M_co]):
    """Any callable from a view to a move, generic in both.

    Example:
        >>> def first(view):
        ...     return view.legal_moves[0]
        >>> play_match(Block(target=10), [first, first], seed=1).is_over
        True
    """

    def __call__(self, view: V_contra, /) -> M_co:
        """Choose one of the view's legal moves."""


def checked_bots(bots: object, expected: int | None, advice: str) -> tuple[Bot, ...]:
    """Return a sequence of bots, or refuse it. `advice` says how many to give; `None` expects any number but 0."""
    given = items(bots, "the bots", DominoError)
    if not given or expected not in (None, len(given)):
        message = f"{advice}, not {counted(len(given), 'bot')}"
        raise DominoError(message, code="wrong_bot_count", found=len(given), expected=expected or 1)
    for bot in given:
        if not callable(bot) or isinstance(bot, type):
            message = f"a bot must be a callable from a view to a move, such as RandomBot(), not {shown(bot)}"
            raise DominoError(message, code="wrong_type", what="bot")
    return given


def generator(seed: int | None) -> random.Random:
    """Make a bot's own source of luck."""
    return random.Random(None if seed is None else checked_seed(seed))


def movers_view(view: View[M]) -> View[M]:
    """Return a view in the form that engines read, or refuse one that has no legal move."""
    if not hasattr(view, "seat"):
        message = f"a bot takes a view, such as match.view(match.to_move), not {shown(view)}"
        raise DominoError(message, code="not_a_view")
    view = checked_view(view)
    if not view.legal_moves:
        seat = view.to_move
        why = "the hand is over" if seat is None else f"seat {seat} is to move, and this is not its view"
        raise DominoError(f"a bot has no move to choose: {why}", code="no_move", to_move=seat)
    return view


class RandomBot:
    """Picks any legal move, each as likely as the next. The same seed makes the same choices.

    Args:
        seed: Decides its choices. With `None` they differ from run to run.

    Example:
        >>> match = Match.start(Block(), seed=1)
        >>> RandomBot(seed=1)(match.view(match.to_move)) in match.legal_moves
        True
    """

    def __init__(self, seed: int | None = None) -> None:
        self._rng = generator(seed)

    def __call__(self, view: View[M]) -> M:
        """Choose a move."""
        moves = movers_view(view).legal_moves
        return moves[int(self._rng.random() * len(moves))]

    def __repr__(self) -> str:
        return "RandomBot()"
