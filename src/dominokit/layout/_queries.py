"""What captions and pictures ask of the rules, given only a view."""

from dominokit.core._bits import tiles_at, tiles_of
from dominokit.core._game import engine_behind
from dominokit.core._moves import PASS
from dominokit.core._tiles import Tile
from dominokit.layout._inference import layout_evidence_of
from dominokit.layout._position import IN_CHAIN, LayoutPosition
from dominokit.layout._rules import LayoutRules
from dominokit.layout._view import End, LayoutView


def rules_of(view: LayoutView) -> LayoutRules:
    """Return the parts that are being played."""
    return engine_behind(view.game).rules


def openers(view: LayoutView) -> tuple[Tile, ...]:
    """List the tiles that may have to open this hand, best first. There are none if the leader chooses."""
    return tiles_at(engine_behind(view.game).plan(view.standing).openers)


def allowed_openers(view: LayoutView) -> tuple[Tile, ...]:
    """List the tiles that the mover must choose the opening tile from, or pass. There are none if any tile will do."""
    engine = engine_behind(view.game)
    if view.placements or openers(view):
        return ()
    allowed = engine.turns.layable(_public_position(view))
    return () if allowed == engine.builder.tiles else tiles_of(allowed)


def tiles_that_fit(view: LayoutView, end: End) -> tuple[Tile, ...]:
    """List the tiles of the set that match an end, wherever they are and whoever may lay there."""
    builder = engine_behind(view.game).builder
    return tiles_of(builder.fitting[end.pip] & (builder.keys[end.pip] if end.locked else builder.tiles))


def key_of(view: LayoutView, end: End) -> Tile | None:
    """Return the tile that unlocks an end, or `None` if it is not locked."""
    return tiles_of(engine_behind(view.game).builder.keys[end.pip])[0] if end.locked else None


def spinner_goes_by_cover(view: LayoutView) -> bool:
    """Say whether the spinner is the first double to be covered on both sides."""
    return engine_behind(view.game).builder.by_cover


def shows_count(view: LayoutView) -> bool:
    """Say whether the count can score, and is not for the players to work out and claim."""
    engine = engine_behind(view.game)
    return engine.scorer.guarantees.reads in ("count", "anything") and not engine.scorer.claim_phases


def is_right_claim(view: LayoutView, points: int) -> bool:
    """Say whether a claim for the last tile is right."""
    return points == view.count and engine_behind(view.game).claims.right_claim(points) is not None


def is_in_chain(view: LayoutView) -> bool:
    """Say whether the mover is laying the chain of its first turn, which a pass ends."""
    return _has_chains(view) and _public_position(view).phase is IN_CHAIN


def chain_just_ended(view: LayoutView) -> bool:
    """Say whether the last move was the pass that ends a chain."""
    if not (_has_chains(view) and view.history and view.history[-1][1] == PASS):
        return False
    before = _public_position(view).parent
    return before is not None and before.phase is IN_CHAIN


def _has_chains(view: LayoutView) -> bool:
    trains = engine_behind(view.game).builder.growth.trains
    return trains is not None and trains.first_turn == "chain"


def _public_position(view: LayoutView) -> LayoutPosition:
    return layout_evidence_of(engine_behind(view.game), view).position
