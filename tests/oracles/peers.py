"""Following another engine that passes silently, and names an end by its number and not by an id."""

from dominokit import SPECTATOR, Pass


def skip_passes(game, state):
    while game.legal_moves(state) == (Pass(),):
        state = game.apply(state, Pass())
    return state


def plays_by_number(game, state):
    """Map `(tile, the number it is laid against)` to the legal moves that do so. An opening has no number."""
    ends, plays = game.view(state, SPECTATOR).ends, {}
    for move in game.legal_moves(state):
        plays.setdefault((move.tile, None if move.end is None else ends[move.end].pip), []).append(move)
    return plays
