"""The refusals that every game words alike."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from dominokit.core._errors import NOT_ALLOWED, DominoError, IllegalMove, InvalidNotation, InvalidRules
from dominokit.core._moves import AnyMove, Bid, Play, Trump
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import SEAT, Phrase, joined, listed, message, phrase, seat_name, shown

Cause: TypeAlias = tuple[str, str, dict[str, object]]
"""Why a move is refused: the code, a phrase and the details."""

_WITH_CHOICES: Final = message("{why}; {choices}")


def openly(why: str, move: object, reason: str, **details: object) -> IllegalMove:
    """Refuse a move for a reason that everybody at the table can see."""
    return IllegalMove(why, move, reason, why, details)


def hand_over(move: object) -> IllegalMove:
    """Refuse a move after the end of a hand."""
    return openly(phrase("the hand is over, so no move can be made"), move, "hand_over")


def nobody_to_move() -> DominoError:
    """Refuse to name the mover after the end of a hand."""
    return DominoError("the hand is over, so nobody is to move", code="hand_over")


def require_game(game: object, user: str) -> None:
    """Refuse what is plainly not a game."""
    if isinstance(game, type) or not (hasattr(game, "start") and hasattr(game, "deal") and hasattr(game, "players")):
        raise InvalidRules(
            f"{user} needs a game, such as AllFives() or make_game('all-fives'), not {shown(game)}", code="not_a_game"
        )


def foreign(value: object, what: str) -> DominoError:
    """Refuse a state or view that this game did not make."""
    return DominoError(
        f"{shown(value)} is not a {what} of this game; use the game that made it", code="foreign", what=what
    )


def choices(legal: Sequence[object]) -> str:
    """Say what would do."""
    bids = [move.points for move in legal if isinstance(move, Bid)]
    run = [points for at, points in enumerate(bids) if points == bids[0] + at]
    if len(run) > 2:
        spans = listed([phrase("{lowest} to {highest}", lowest=run[0], highest=run[-1]), *bids[len(run) :]])
        if calls := [move for move in legal if not isinstance(move, Bid)]:
            return phrase("you may {calls}, or bid {bids}", calls=joined(calls), bids=spans)
        return phrase("you may bid {bids}", bids=spans)
    moves = listed(legal)
    if legal and isinstance(legal[0], Play):
        moves = phrase("play {moves}", moves=moves)
    elif legal and isinstance(legal[0], Trump):
        moves = phrase("say {moves}", moves=moves)
    return phrase("you must {move}", move=moves) if len(legal) == 1 else phrase("you may {moves}", moves=moves)


def with_choices(why: str, legal: Sequence[object]) -> str:
    """Follow a reason with what would do."""
    return phrase(_WITH_CHOICES, why=why, choices=choices(legal))


def reason_alone(error: DominoError, names: Sequence[str] | None) -> str:
    """Return an engine's refusal with the seats by name, and without the moves that it offers instead."""

    def named(text: object) -> object:
        if not isinstance(text, Phrase):
            return text
        if text.message == SEAT and isinstance(seat := text.fields["seat"], int):
            return seat_name(seat, names)
        fields = {name: named(value) for name, value in text.fields.items()}
        return (
            fields["why"] if text.message == _WITH_CHOICES else Phrase(text.message, fields, text.plural, text.number)
        )

    reason = named(error.args[0])
    return reason if isinstance(reason, str) else str(error)


def refused(move: object, reason: str, why: str, legal: Sequence[object], **details: object) -> IllegalMove:
    """Refuse a move in words that may give the mover's hand away."""
    return IllegalMove(with_choices(why, legal), move, reason, details={"move": move, **details, "legal_moves": legal})


def not_a_move(move: object, legal: Sequence[object]) -> IllegalMove:
    """Refuse something that is no move of this game."""
    if isinstance(move, AnyMove):
        return refused(move, "not_a_move", phrase("{move} is not a move in this game", move=move), legal)
    hints = {str: " (parse_move reads text)", Tile: " (a tile is laid with Play)", type: " (it is a class: call it)"}
    why = joined([phrase("{text} is not a move", text=shown(move)), hints.get(type(move), "")], "")
    return refused(move, "not_a_move", why, legal)


def ambiguous(text: str, meanings: Sequence[object], described: Sequence[str] = ()) -> InvalidNotation:
    """Refuse text that names several legal moves."""
    why = phrase("{text} could mean {moves}; say which", text=shown(text), moves=listed(described or meanings, most=50))
    error = InvalidNotation(why, code="ambiguous", candidates=meanings)
    error.public = NOT_ALLOWED  # Any other wording would show that the mover holds the tile.
    return error
