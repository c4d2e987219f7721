# dominokit: compiled
"""What the public course of a layout hand shows of the hidden tiles, and dealing a hand that agrees with it."""

from __future__ import annotations

from math import comb
from typing import Final, final

from dominokit.core._bits import BIT, index_of, indexes_of, lowest_tile, mask_of, tile_count
from dominokit.core._chance import Chance, impossible_view
from dominokit.core._dealing import DealPlan
from dominokit.core._errors import IllegalMove
from dominokit.core._moves import DRAW, PASS, Draw, Pass, Play
from dominokit.core._results import Standing
from dominokit.hidden._door import Spreader, fill_slots
from dominokit.layout._engine import LayoutEngine
from dominokit.layout._position import DRAWING_FOR_OPENER, MUST_LAY, LayoutPosition
from dominokit.layout._view import LayoutView

DEALT: Final = -1

_DRAW: Final = DRAW
_PASS: Final = PASS


@final
class Slot:
    """A tile that a seat was dealt or drew: where it came from, and what it may be."""

    __slots__ = ("allowed", "origin", "seat")

    def __init__(self, seat: int, origin: int, allowed: int) -> None:
        self.seat: Final = seat
        self.origin: Final = origin  # its place in the boneyard, or DEALT
        self.allowed = allowed


@final
class Evidence:
    """The constraints that a hand's moves put on its deal.

    Each tile held has its own set of possibilities. A forced draw or pass rules out, for the tiles then held,
    all that could have been laid; a tile drawn later starts afresh. A chosen draw or pass rules out nothing.

    Attributes:
        public_position: The hand as the engine plays it when everybody holds everything. So what its mover can
            lay is all that the table would take.
        held: By seat, the slots whose tile is not certain, oldest first.
        known: The slots whose one tile is certain.
        unseen: The tiles that are in none of those, nor set out.
    """

    def __init__(self, engine: LayoutEngine, leader: int, standing: Standing) -> None:
        plan, players = engine.plan(standing), engine.players
        # The public_position never finds an opener by drawing: it is told who did.
        holding = plan.stock & ~plan.opener_mask if plan.draws_for_opener else plan.stock
        boneyard = bytes([lowest_tile(holding or plan.stock)]) * engine.turns.drawable
        self.engine: Final = engine
        self.plan: Final[DealPlan] = plan
        self.public_position: LayoutPosition = engine.begin((holding,) * players, boneyard, leader, standing)
        self.held: Final[list[list[Slot]]] = [
            [Slot(seat, DEALT, plan.stock) for _ in range(plan.hand_size)] for seat in range(players)
        ]
        self.known: Final[list[Slot]] = []
        self.unseen: int = plan.stock

    def follow(self, move: object, shown: int) -> None:
        """Take in the next move. `shown` is the tile that it drew, if the viewer saw that, and otherwise -1."""
        public_position = self.public_position
        if public_position.seat < 0:
            raise impossible_view()
        if isinstance(move, Play):
            self._laid(move)
        elif public_position.phase.seat >= 0:
            self.public_position = self.engine.apply(public_position, move)
        elif isinstance(move, (Draw, Pass)):
            self._called(_DRAW if isinstance(move, Draw) else _PASS, shown)
        else:
            raise impossible_view()

    def _laid(self, play: Play) -> None:
        public_position, tile = self.public_position, index_of(play.tile)
        seat, bit = public_position.seat, BIT[tile]
        if not public_position.played and self.plan.opener_mask:
            seat = self._opened_with(tile)
        arm = self.engine.arm_of(public_position, play)
        if arm is None or public_position.phase.seat >= 0 or public_position.played & bit:
            raise impossible_view()
        self._give_up(seat, bit)
        if public_position.phase is DRAWING_FOR_OPENER or not self.held[seat]:
            hands = [
                self.plan.stock if public_position.phase is DRAWING_FOR_OPENER else hand
                for hand in public_position.tiles_received
            ]
            hands[seat] = hands[seat] if self.held[seat] else bit
            public_position = public_position.supposing(tuple(hands), seat, MUST_LAY, bit)
        self.public_position = self.engine.turns.lay(public_position, arm, tile)

    def _opened_with(self, tile: int) -> int:
        """Take in that a tile was the opener, and return who laid it."""
        public_position, plan = self.public_position, self.plan
        if not plan.opener_mask & BIT[tile]:
            raise impossible_view()
        if public_position.parent is not None:
            return public_position.parent.seat
        self.rule_out_everywhere(plan.better_openers(tile))
        return public_position.seat

    def _called(self, call: object, shown: int) -> None:
        public_position, turns = self.public_position, self.engine.turns
        seat, phase = public_position.seat, public_position.phase
        if phase is DRAWING_FOR_OPENER:
            self.rule_out_everywhere(self.plan.opener_mask)
        elif phase is MUST_LAY and public_position.played:
            phase = turns.phase_for(public_position, False)
            self.rule_out(seat, public_position.playable)
        if not phase.calls or phase.calls[0] is not call or (call is _DRAW and public_position.drawn == turns.drawable):
            raise impossible_view()
        if call is _DRAW:
            self.held[seat].append(Slot(seat, public_position.drawn, self.plan.stock if shown < 0 else BIT[shown]))
        self.public_position = self.engine.call(public_position, call)

    def rule_out(self, seat: int, tiles: int) -> None:
        """Take in that a seat holds none of these tiles now."""
        others = ~tiles
        for slot in self.held[seat]:
            slot.allowed &= others

    def rule_out_everywhere(self, tiles: int) -> None:
        """Take in that nobody holds any of these tiles now."""
        for seat in range(len(self.held)):
            self.rule_out(seat, tiles)

    def _give_up(self, seat: int, bit: int) -> None:
        if not self.unseen & bit:
            raise impossible_view()
        slot = self.held[seat].pop(slot_for(self.held[seat], bit))
        slot.allowed = bit
        self.known.append(slot)
        self.unseen ^= bit

    def reveal(self, seat: int, tiles: int) -> None:
        """Take in all that a seat holds after the last move."""
        for tile in indexes_of(tiles):
            self._give_up(seat, BIT[tile])
        if self.held[seat]:
            raise impossible_view()

    def wanted(self) -> int:
        """Return the tiles of which some seat must hold one for the hand to be going on, or 0 if it must be."""
        return self.wanted_at(self.public_position)

    def wanted_at(self, public_position: LayoutPosition) -> int:
        """Return `wanted` for the public_position as it is, or as it was before a pass."""
        turns = self.engine.turns
        if (
            public_position.seat < 0
            or public_position.phase.seat >= 0
            or not public_position.played
            or public_position.drawn < turns.drawable
        ):
            return 0
        unblocking_tiles = turns.unblocking_tiles(public_position.table) & ~public_position.played
        return 0 if unblocking_tiles & ~self.unseen or unblocking_tiles == self.unseen else unblocking_tiles

    def settle_opener(self, to_move: int, own: int, chance: Chance) -> None:
        """Before the first tile, choose who holds which opener. `own` is the viewer's tiles."""
        plan, public_position = self.plan, self.public_position
        if public_position.played or not plan.opener_mask:
            return
        parent = public_position.parent
        if parent is not None:  # The last seat to draw is still to move exactly when it has found one.
            for slot in self.held[parent.seat]:
                if slot.origin == parent.drawn:
                    slot.allowed &= plan.opener_mask if to_move == parent.seat else ~plan.opener_mask
            return
        if not self.held[to_move]:
            self.rule_out_everywhere(plan.better_openers(plan.best_opener(own)))
            return
        openers = self.hidden_openers(to_move, own)
        self.take_opener(to_move, openers[chance.weighted([self._deals_led_by(tile) for tile in openers])])

    def hidden_openers(self, leader: int, own: int) -> list[int]:
        """Before the first move, list what a hidden leader's opener may be, with -1 if it may have none."""
        plan = self.plan
        if self.public_position.parent is not None or not plan.opener_mask or not self.held[leader]:
            return []
        rival = plan.best_opener(own)
        return indexes_of(plan.better_openers(rival) & self.unseen) + [-1] * (plan.draws_for_opener and rival < 0)

    def take_opener(self, leader: int, opener: int) -> None:
        """Take in that one of the `hidden_openers` is the best that was dealt."""
        if opener >= 0:
            self._give_up(leader, BIT[opener])
        self.rule_out_everywhere(self.plan.better_openers(opener))

    def _deals_led_by(self, opener: int) -> float:
        hidden = sum([len(slots) for slots in self.held])
        others = tile_count(self.unseen & ~self.plan.better_openers(opener))
        return float(
            comb(others, hidden) * hidden if opener < 0 else comb(others - 1, hidden - 1) * self.plan.hand_size
        )


def slot_for(slots: list[Slot], bit: int) -> int:
    """Find a tile's slot: the one that is known to have it, or else the oldest that allows it.

    Older slots allow less, so this rules out no hand.
    """
    found = -1
    for at in range(len(slots)):
        if slots[at].allowed == bit:
            return at
        if found < 0 and slots[at].allowed & bit:
            found = at
    if found < 0:
        raise impossible_view()
    return found


def evidence_of(engine: LayoutEngine, view: LayoutView) -> Evidence:
    """Gather all that a view shows."""
    evidence = Evidence(engine, view.leader, view.standing)
    viewer = view.seat if isinstance(view.seat, int) else -1
    draws = [index_of(tile) for tile in reversed(view.draws)]
    for entry in view.history:
        move = entry[1]
        is_own_draw = len(draws) > 0 and evidence.public_position.seat == viewer and isinstance(move, Draw)
        evidence.follow(move, draws.pop() if is_own_draw else -1)
    if view.to_move is None and (view.result is None or view.result.ending == "blocked"):
        evidence.rule_out_everywhere(evidence.wanted())
    for seat in range(engine.players):
        if seat == viewer:
            evidence.reveal(seat, mask_of(view.hand))
        elif view.result is not None and view.result.remaining[seat]:
            evidence.reveal(seat, mask_of(view.result.remaining[seat]))
    return evidence


def settled(evidence: Evidence, view: LayoutView, chance: Chance) -> int:
    """Settle who holds any opener, and return the tiles that are `wanted` for the view to be as it is."""
    if view.to_move is not None or not view.history:
        evidence.settle_opener(view.leader if view.to_move is None else view.to_move, mask_of(view.hand), chance)
    could_go_on = view.to_move is not None or (view.result is not None and view.result.ending == "resigned")
    return evidence.wanted() if could_go_on else 0


def sample(engine: LayoutEngine, view: LayoutView, chance: Chance) -> LayoutPosition:
    """Choose the hidden tiles, then play the view's history from that deal."""
    try:
        evidence = evidence_of(engine, view)
        hands, boneyard = choose_deal(evidence, settled(evidence, view, chance), chance)
        position = engine.begin(hands, boneyard, view.leader, view.standing)
        for step in evidence.public_position.path()[1:]:
            if step.phase is MUST_LAY and step.played != position.played:
                # The public_position has already worked out what this tile did.
                position = engine.turns.repeat(position, step)
            else:
                position = engine.apply(position, step.move)
    except IllegalMove:
        raise impossible_view() from None
    return position


def choose_deal(evidence: Evidence, wanted: int, chance: Chance) -> tuple[tuple[int, ...], bytes]:
    """Choose hands and a boneyard that agree with the evidence. If tiles are `wanted`, some seat holds one now."""
    hidden, unseen = [slot.allowed for slots in evidence.held for slot in slots], evidence.unseen
    if evidence.public_position.drawn:
        return deal_with(evidence, fill_slots(unseen, hidden, wanted, chance), chance)
    # With nothing drawn, all of a seat's tiles have the same possibilities.
    allowed = [slots[0].allowed if slots else 0 for slots in evidence.held]
    sizes = [len(slots) for slots in evidence.held]
    hands = Spreader(unseen, [*allowed, unseen], [*sizes, tile_count(unseen) - len(hidden)], wanted).choose(chance)
    undealt = hands.pop()
    for slot in evidence.known:
        hands[slot.seat] |= slot.allowed
    return tuple(hands), bytes(chance.shuffled(undealt))


def deal_with(evidence: Evidence, tiles: list[int], chance: Chance) -> tuple[tuple[int, ...], bytes]:
    """Return the hands and boneyard that put these tiles in the slots held, seat by seat."""
    hands, boneyard, undealt, at = [0] * len(evidence.held), [0] * evidence.public_position.drawn, evidence.unseen, 0
    for slots in evidence.held:
        for slot in slots:
            _put(slot, tiles[at], hands, boneyard)
            undealt ^= BIT[tiles[at]]
            at += 1
    for slot in evidence.known:
        _put(slot, slot.allowed.bit_length() - 1, hands, boneyard)
    return tuple(hands), bytes(boneyard + chance.shuffled(undealt))


def _put(slot: Slot, tile: int, hands: list[int], boneyard: list[int]) -> None:
    if slot.origin == DEALT:
        hands[slot.seat] |= BIT[tile]
    else:
        boneyard[slot.origin] = tile
