# dominokit: compiled
"""What each move of a hand of tricks shows of the hidden tiles."""

from __future__ import annotations

from typing import Final, cast, final

from typing_extensions import override

from dominokit.core._bits import BIT, bit_of, index_of, lowest_tile, mask_of, tile_count
from dominokit.core._chance import Chance, impossible_view
from dominokit.core._errors import IllegalMove
from dominokit.core._moment_text import start_of
from dominokit.core._moments import Moment
from dominokit.core._moves import PASS, AnyMove, Discard, Draw, Play
from dominokit.core._results import Standing
from dominokit.core.text._notation import Expecting, PlayOn
from dominokit.hidden._door import Evidence, HiddenTiles, Sampler, hidden_after_deal, hidden_at, read_wish
from dominokit.tricks._engine import TrickEngine
from dominokit.tricks._notation import EXPECTING, read_trick_move
from dominokit.tricks._position import BIDDING, DISCARDING, DRAWING, NAMING, PLAYING, TrickPosition
from dominokit.tricks._view import TrickView


@final
class TrickEvidence(Evidence[TrickPosition]):
    """A tile laid rules out those that would have had to be laid first, and a call shows doubles. A bid shows nothing.

    Attributes:
        widows: Once the widow has been taken, the tiles that it may have been.
    """

    def __init__(self, engine: TrickEngine, tiles: HiddenTiles, position: TrickPosition, widows: int) -> None:
        super().__init__(engine.plan(position.setup.standing), tiles, position)
        self.engine: Final = engine
        self.widows = widows

    @override
    def copy(self) -> TrickEvidence:
        other = TrickEvidence(self.engine, self.tiles.copy(), self.position, self.widows)
        other.adjustments = self.adjustments
        return other

    @override
    def follow(self, move: object, drawn: int, infer: bool = True) -> None:
        position, turns, tiles = self.position, self.engine.turns, self.tiles
        seat: int = position.seat
        if position.phase == PLAYING and isinstance(move, Play):
            tile = index_of(move.tile)
            tiles.lay(seat, BIT[tile])
            ruled_out: int = position.ruled_out_by(tile)
            if ruled_out and infer:
                tiles.rule_out(seat, ruled_out)
            self.position = turns.lay(position, tile)
        elif position.phase == DRAWING and isinstance(move, Draw):
            self.widows = drawn or tiles.held[-1] or tiles.allowed(tiles.players)
            tiles.take_widow(seat, drawn)
            self.position = turns.exchanged(position, move, self.plan.stock, b"")
        elif position.phase == DISCARDING and isinstance(move, Discard):
            tiles.discard(seat, bit_of(move.tile) if infer and move.tile is not None else 0)
            self.position = turns.exchanged(position, move, self.plan.stock, b"")
        else:
            call = turns.auctioneer.call_for(move) if position.phase == BIDDING and infer else None
            if call is not None:
                tiles.call_doubles(seat, call.doubles)
            self.position = self.engine.apply(position, move)

    @override
    def add_own_tiles(self, position: TrickPosition, seat: int) -> None:
        for shown in self.hands_seen(position.seat, seat):
            self.tiles.reveal(shown, position.held(shown))
        is_bidder = self.engine.rules.widow and seat == position.auction.bidder
        if is_bidder and (position.phase == NAMING or position.phase == PLAYING):  # It knows what it discarded.
            self.tiles.rule_out_of_hands(BIT[position.setup.boneyard[0]])

    @override
    def replay(self, hands: tuple[int, ...], boneyard: bytes, chance: Chance) -> TrickPosition:
        engine, path, dealt, undealt = self.engine, self.position.path(), list(hands), boneyard
        bidder: int = self.position.auction.bidder
        if self.widows:
            had = hands[bidder] | sum([BIT[tile] for tile in boneyard])
            widow = had & self.widows if tile_count(had & self.widows) == 1 else chance.some(had & self.widows, 1)
            dealt[bidder], undealt = had ^ widow, bytes([lowest_tile(widow)])
        elif path[0].phase == DISCARDING and len(path) > 1:
            dealt[bidder], undealt = hands[bidder] | BIT[boneyard[0]], b""
        position = self.begin_like(path[0], tuple(dealt), undealt)
        for at in range(1, len(path)):
            if position.phase == DISCARDING:
                position = engine.turns.say(position, engine.turns.discards[boneyard[0]])
            elif position.phase == DRAWING:
                position = engine.turns.say(position, path[at].move)
            else:
                position = path[at].with_setup(position.setup, position)
            if self.adjustments:
                position = self.adjusted(position, at)
        return position

    # Moves as a tracker is told them

    @override
    def expecting(self) -> Expecting:
        return EXPECTING.get(self.position.phase, "tile")

    @override
    def wish(self, text: str) -> AnyMove | PlayOn:
        if self.position.phase == PLAYING:
            return read_wish(text, "tile")
        return read_trick_move(self.engine, self.position, text, self.engine.legal_moves(self.position) or (PASS,))

    @override
    def meaning(self, wish: object, text: str | None) -> AnyMove:
        position = self.position
        if text is not None and isinstance(wish, PlayOn):
            wish = read_trick_move(self.engine, position, text, (PASS,))
        is_bare_tile = isinstance(wish, Play) and wish.end is None and wish.showing is None
        is_face_down = isinstance(wish, Discard) and wish.tile is None
        if not {PLAYING: is_bare_tile, DRAWING: isinstance(wish, Draw), DISCARDING: is_face_down}.get(position.phase):
            self.engine.apply(position, wish)
        return cast("AnyMove", wish)


def trick_evidence(engine: TrickEngine, leader: int, standing: Standing, start: Moment | None) -> TrickEvidence:
    """Return the evidence of a hand that has just been dealt, or that is taken up at a moment."""
    plan, everything = engine.plan(standing), (engine.plan(standing).stock,) * engine.players
    if start is None:
        tiles = hidden_after_deal(plan)
        position = engine.begin(everything, b"", leader, standing)
        for seat in range(plan.players if plan.opener_mask else 0):
            tiles.rule_out(seat, 0 if seat == leader else plan.opener_mask)
    else:
        tiles = hidden_at(start, plan.stock)
        position = engine.begin_at(start, everything, b"")
    tiles.rule_out(plan.players, plan.always_dealt)
    return TrickEvidence(engine, tiles, position, 0)


def trick_evidence_of(engine: TrickEngine, view: TrickView) -> TrickEvidence:
    """Gather all that a view shows."""
    evidence, widow = trick_evidence(engine, view.leader, view.standing, start_of(view)), mask_of(view.draws)
    evidence.take_standing(view)
    for entry in view.history:
        evidence.follow(entry[1], widow)
    evidence.reveal_hands(view)
    return evidence


def sample(engine: TrickEngine, view: TrickView, chance: Chance) -> TrickPosition:
    """Choose the hidden tiles, then play the view's history from that deal."""
    try:
        evidence = trick_evidence_of(engine, view)
        hands, boneyard = Sampler(evidence.tiles).deal(chance)
        return evidence.replay(hands, boneyard, chance)
    except IllegalMove:
        raise impossible_view() from None
