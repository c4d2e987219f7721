"""`describe`: anything that a player is told, in the player's language."""

from __future__ import annotations

from collections.abc import Sequence

from dominokit.core._errors import DominoError
from dominokit.core._events import Event, HandEnded
from dominokit.core._moves import AnyMove, Discard
from dominokit.core._results import HandResult
from dominokit.core._seats import SPECTATOR, Viewer, checked_viewer
from dominokit.core._sentences import explained, points_made
from dominokit.core.text._language import Language, Words
from dominokit.core.text._narrator import Narrator


def describe(
    value: Event | AnyMove | HandResult | DominoError,
    names: Sequence[str | None] | None = None,
    language: Language = "en",
    *,
    public: bool = False,
    you: Viewer | None = None,
) -> str:
    """Word an event, a move, a hand's result or a refusal for a player.

    Points come with their reason and sum, and a move is written so that it can be typed back.

    Args:
        value: What to word.
        names: A name for each seat, or `None` for one that goes by its number. An event has its match's by default.
        language: One of `LANGUAGES`, a tag such as `"es-MX"`, a `.mo` file, or a `gettext.GNUTranslations`.
        public: Give the wording that is safe to post in a channel: a refusal's `public`, and no hidden tile.
        you: The reader's seat. It is called "you", and its score comes first.

    Returns:
        One line, in which a name's control characters are written out. It is not HTML.

    Raises:
        DominoError: An argument is not what is described here.

    Example:
        >>> describe(Scored(1, 2, "play", (1,), cause="double_header"), ["Ann", "Bo"])
        'Bo scores 2 (double header)'
        >>> describe(Passed(1), ["Ann", "Bo"], "es"), describe(Draw(), language="es")
        ('Bo pasa', 'robar')
    """
    reader = None if you is None else checked_viewer(you)
    seat = reader if isinstance(reader, int) else None
    words = Words(language, getattr(value, "names", None) if names is None else names, seat)
    if isinstance(value, HandResult | HandEnded):
        ended = value if isinstance(value, HandEnded) else HandEnded(value)
        return ". ".join([*own_score(ended.result, seat, Narrator(words)), explained(ended, Narrator(words))])
    if isinstance(value, Event):
        return explained(value.seen_by(SPECTATOR) if public else value, Narrator(words))
    if isinstance(value, DominoError):
        return words.error(value, public)
    if isinstance(value, AnyMove):
        return words.move(Discard(None) if public and isinstance(value, Discard) else value)
    message = f"describe needs an event, a move, a HandResult or a DominoError, not the type {type(value).__name__}"
    raise DominoError(message, code="wrong_type", what="the value")


def own_score(result: HandResult, seat: int | None, narrator: Narrator) -> list[str]:
    """Tell a seat what a hand did to its score. There is nothing to tell if the hand was not played out."""
    if seat is None or len(result.points) == 1 or result.ending in ("passed_out", "resigned"):
        return []
    checked_viewer(seat, len(result.points))
    to_seat = narrator.speaking_to(seat)
    return [to_seat.words.say("{scored} in this hand", scored=points_made((seat,), result.points[seat], to_seat))]
