"""Noticing that bots will never finish a match, as in 42 when all of them always pass."""

from typing import Any, Final

from dominokit.core._errors import DominoError
from dominokit.match._match import Match

_IDLE_HANDS: Final = 5_000


def check_progress(match: Match[Any, Any, Any]) -> None:
    """Between two hands, refuse to go on if nobody has scored for thousands of them."""
    if match.standing.hands_played % _IDLE_HANDS == 0:
        if not any(any(result.points) for result in match.results[-_IDLE_HANDS:]):
            raise DominoError(
                f"nobody has scored in {_IDLE_HANDS:,} hands, so these bots will not finish the match; "
                "in 42, seat one that bids, or set all_pass='forced'"
            )
