# dominokit: compiled
"""What each move of a layout hand shows of the hidden tiles."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator
from math import comb
from typing import Final, cast, final

from typing_extensions import override

from dominokit.core._bits import BIT, NO_TILE, bit_of, index_of, indexes_of, lowest_tile, tile_count
from dominokit.core._chance import Chance, impossible_view
from dominokit.core._dealing import DealPlan
from dominokit.core._errors import DominoError, IllegalMove, InvalidNotation
from dominokit.core._moment_text import start_of
from dominokit.core._moments import Moment
from dominokit.core._moves import DRAW, PASS, AnyMove, Play
from dominokit.core._results import Standing
from dominokit.core._seats import NOBODY
from dominokit.core.text._notation import Expecting, PlayOn, is_a_pass
from dominokit.hidden._door import Evidence, HiddenTiles, Sampler, hidden_after_deal, hidden_at, read_wish
from dominokit.layout._claims import CLAIMING
from dominokit.layout._engine import LayoutEngine
from dominokit.layout._notation import parse_move
from dominokit.layout._position import BLOCKED, DRAWING_FOR_OPENER, MUST_LAY, LayoutPosition
from dominokit.layout._view import LayoutView

_PLAY: Final = Play
_DRAW: Final = DRAW
_PASS: Final = PASS


@final
class LayoutEvidence(Evidence[LayoutPosition]):
    """A forced draw or pass rules out, for the tiles then held, all that could have been laid. A choice does not."""

    def __init__(self, engine: LayoutEngine, plan: DealPlan, tiles: HiddenTiles, position: LayoutPosition) -> None:
        super().__init__(plan, tiles, position)
        self.engine: Final = engine

    @override
    def copy(self) -> LayoutEvidence:
        other = LayoutEvidence(self.engine, self.plan, self.tiles.copy(), self.position)
        other.adjustments = self.adjustments
        return other

    @override
    def follow(self, move: object, drawn: int, infer: bool = True) -> None:
        if self.position.seat == NOBODY:
            raise impossible_view()
        if type(move) is _PLAY:
            self._lay(move, infer)
        elif type(move) is type(_DRAW):
            self._draw_or_pass(_DRAW, drawn, infer)
        elif type(move) is type(_PASS):
            self._draw_or_pass(_PASS, drawn, infer)
        else:
            self.position = self.engine.apply(self.position, move)

    def _lay(self, play: Play, infer: bool) -> None:
        position, tiles, tile = self.position, self.tiles, index_of(play.tile)
        is_opener = not position.played and self.plan.opener_mask != 0
        if is_opener and position.parent is not None:
            self.assume_last_draw(True)
        elif is_opener and infer:
            tiles.rule_out_of_hands(self.plan.better_openers(tile))
        # The engine must see the mover hold this opener, or lay its last tile.
        if is_opener or ((len(tiles.slots[position.seat]) < 2 or tiles.totals) and tiles.size(position.seat) == 1):
            position = self._holding(play)
        seat, bit, arm = position.seat, BIT[tile], self.engine.arm_of(position, play)
        if arm is None or not bit & position.playable:
            raise impossible_view()
        tiles.lay(seat, bit)
        self.position = self.engine.turns.lay(position, arm, tile)

    def _draw_or_pass(self, call: object, drawn: int, infer: bool) -> None:
        position, turns = self.position, self.engine.turns
        phase = turns.phase_for(position, False)
        if call not in phase.calls or (call is _DRAW and not position.drawable):
            raise impossible_view()
        if infer and phase is DRAWING_FOR_OPENER:
            self.tiles.rule_out_of_hands(turns.layable(position))
        elif infer and call in phase.forced:
            self.tiles.rule_out(position.seat, turns.layable(position))
        if call is _DRAW:
            self.tiles.draw(position.seat, drawn)
            self.position = turns.draw(position)
        else:
            self.position = turns.pass_turn(position)

    @override
    def unblocking_tiles(self) -> int:
        position = self.position
        if position.parent is not None and position.move is _PASS and position.phase.name == "target":
            position = position.parent  # A pass that scored was made in a hand that was not blocked.
        if position.phase.name != "playing" or position.drawable or not position.played:
            return 0
        return self.engine.turns.unblocking_tiles(position.table) & ~position.played

    def assume_going_on(self, to_move: int) -> None:
        """Take in that the hand is not blocked, and who is to move if that is not `NOBODY`."""
        if to_move != NOBODY and self._has_drawn_for_opener():
            self.assume_last_draw(to_move != self.position.seat)
        unblocking = self.unblocking_tiles()
        if unblocking:
            self.tiles.require_in_hands(unblocking)

    @override
    def add_own_tiles(self, position: LayoutPosition, seat: int) -> None:
        for shown in self.hands_seen(position.seat, seat):
            self.tiles.reveal(shown, position.held(shown))
        if position.seat != NOBODY:
            self.assume_going_on(position.seat)

    # Who holds the opener

    @override
    def cases(self) -> Iterable[Evidence[LayoutPosition]]:
        return self._opener_cases() if self._has_drawn_for_opener() or self.awaits_opener() else [self]

    def _opener_cases(self) -> Iterator[LayoutEvidence]:
        for opener in self._possible_openers() if self.awaits_opener() else []:
            case = self.copy()
            with contextlib.suppress(DominoError):
                case._assume_opener(opener)
                yield case
        for is_opener in [False, True] if self._has_drawn_for_opener() else []:
            case = self.copy()
            with contextlib.suppress(DominoError):
                case.assume_last_draw(is_opener)
                yield case

    def awaits_opener(self) -> bool:
        """Say whether the tiles chose the leader, who has not moved yet."""
        return self.position.parent is None and not self.position.played and self.plan.opener_mask != 0

    def _has_drawn_for_opener(self) -> bool:
        return self.position.phase is DRAWING_FOR_OPENER and self.position.parent is not None

    def _possible_openers(self) -> list[int]:
        """List what the best opener in any hand may be. The leader holds it, or it is `NO_TILE` and the seats draw."""
        plan, tiles, leader = self.plan, self.tiles, self.position.seat
        best_known = plan.best_opener(sum(tiles.held[: tiles.players]))
        is_enough = plan.draws_for_opener if best_known == NO_TILE else tiles.held[leader] & BIT[best_known] != 0
        return indexes_of(plan.better_openers(best_known) & tiles.allowed(leader)) + [best_known] * is_enough

    def _assume_opener(self, opener: int) -> None:
        if opener != NO_TILE:
            self.tiles.place(self.position.seat, BIT[opener])
        self.tiles.rule_out_of_hands(self.plan.better_openers(opener))

    def choose_opener(self, chance: Chance) -> None:
        """Assume one of the possible openers, each in proportion to its deals."""
        openers, tiles = self._possible_openers(), self.tiles
        own, hidden = len(tiles.slots[self.position.seat]), sum([len(slots) for slots in tiles.slots])
        if not openers:
            raise impossible_view()
        deals: list[float] = []
        for opener in openers if own else []:
            others = tile_count(tiles.unseen & ~self.plan.better_openers(opener))
            is_hidden = opener != NO_TILE and tiles.unseen & BIT[opener] != 0
            deals.append(float(comb(others - 1, hidden - 1) * own if is_hidden else comb(others, hidden) * hidden))
        self._assume_opener(openers[chance.weighted(deals) if own else 0])

    def assume_last_draw(self, is_opener: bool) -> None:
        """Assume whether the last seat to draw for an opener found one. If it did, it is still to move."""
        position, openers = self.position, self.plan.opener_mask
        assert position.parent is not None
        self.tiles.narrow_last_draw(position.parent.seat, openers if is_opener else ~openers)
        if is_opener:
            self.position = position.supposing(position.tiles_received, position.parent.seat, MUST_LAY, openers)

    @override
    def replay(self, hands: tuple[int, ...], boneyard: bytes, chance: Chance) -> LayoutPosition:
        engine, path = self.engine, self.position.path()
        position = self.begin_like(path[0], hands, boneyard)
        for at in range(1, len(path)):
            step = path[at]
            if step.phase is MUST_LAY and step.played != position.played:
                position = engine.turns.repeat(position, step)
            elif position.phase is not BLOCKED or step.move is not _PASS:
                position = engine.apply(position, step.move)
            if self.adjustments:
                position = self.adjusted(position, at)
        return position

    # Moves as a tracker is told them

    @override
    def expecting(self) -> Expecting:
        return "claim" if self.position.phase.name == CLAIMING else "tile"

    @override
    def wish(self, text: str) -> AnyMove | PlayOn:
        """Where a claim is due, a pass or anything else that is not one on offer is read as the next turn's move."""
        wish = read_wish(text, self.expecting())
        if self.expecting() == "claim" and (wish not in self.position.phase.calls or is_a_pass(text)):
            with contextlib.suppress(InvalidNotation):
                return read_wish(text, "tile")
        return wish

    @override
    def mover(self, wish: object) -> int:
        drawer = self.position.parent
        if drawer is not None and self._has_drawn_for_opener() and isinstance(wish, (Play, PlayOn)):
            return drawer.seat
        return self.position.seat

    def _holding(self, wish: object) -> LayoutPosition:
        """Return the table with a mover who has nothing to lay but the tile that it wishes to."""
        position, turns, seat = self.position, self.engine.turns, self.mover(wish)
        bit = bit_of(wish.tile) if isinstance(wish, (Play, PlayOn)) else 0
        playable, hands = bit & turns.layable(position), list(position.tiles_received)
        phase = turns.phase_for(position, playable != 0)
        if not position.played and playable:
            phase, hands = MUST_LAY if phase is DRAWING_FOR_OPENER else phase, [self.plan.stock] * len(hands)
        elif not position.played and not phase.forced:
            playable = position.playable  # The leader has some tile to open with.
        hands[seat] = bit if self.tiles.size(seat) == 1 else hands[seat] | bit
        return position.supposing(tuple(hands), seat, phase, playable)

    @override
    def meaning(self, wish: object, text: str | None) -> AnyMove:
        position = self._holding(wish)
        legal = self.engine.legal_moves(position)
        if wish not in legal:
            if text is not None:
                return parse_move(self.engine, position, text, legal)
            self.engine.apply(position, wish)
        return cast("AnyMove", wish)

    @override
    def must_pass(self) -> bool:
        seat = self.position.seat
        may_lay = (self.tiles.held[seat] | self.tiles.allowed(seat)) & self.position.playable
        return not may_lay and _PASS in self._holding(_PASS).phase.calls


def layout_evidence(engine: LayoutEngine, leader: int, standing: Standing, start: Moment | None) -> LayoutEvidence:
    """Return the evidence of a hand that has just been dealt, or that is taken up at a moment."""
    plan = engine.plan(standing)
    tiles = hidden_after_deal(plan) if start is None else hidden_at(start, plan.tiles)
    boneyard = bytes([lowest_tile(plan.stock & ~plan.opener_mask or plan.stock)])
    position = _public_start(engine, leader, standing, start, plan.stock, boneyard)
    if plan.draws_for_opener and not position.played:  # It never finds an opener by drawing, but is told who did.
        position = _public_start(engine, leader, standing, start, plan.stock & ~plan.opener_mask, boneyard)
    return LayoutEvidence(engine, plan, tiles, position)


def _public_start(
    engine: LayoutEngine, leader: int, standing: Standing, start: Moment | None, hand: int, drawn: bytes
) -> LayoutPosition:
    """Begin with one hand for every seat that has any tiles, and the same tile for every draw."""
    if start is None:
        return engine.begin((hand,) * engine.players, drawn * engine.turns.drawable, leader, standing)
    return engine.begin_at(start, tuple([hand if tiles else 0 for tiles in start.hands]), drawn * len(start.boneyard))


def layout_evidence_of(engine: LayoutEngine, view: LayoutView) -> LayoutEvidence:
    """Gather all that a view shows."""
    evidence = layout_evidence(engine, view.leader, view.standing, None if view.start is None else start_of(view))
    evidence.take_standing(view)
    draws = [bit_of(tile) for tile in reversed(view.draws)]
    viewer = view.seat if isinstance(view.seat, int) else NOBODY
    for seat, move in view.history:
        is_own_draw = seat == viewer and len(draws) > 0 and type(move) is type(_DRAW)
        evidence.follow(move, draws.pop() if is_own_draw else 0)
    evidence.reveal_hands(view)
    if view.to_move is not None or (view.result is not None and view.result.ending == "resigned"):
        evidence.assume_going_on(NOBODY if view.to_move is None else view.to_move)
    elif view.result is None or view.result.ending == "blocked":
        evidence.tiles.rule_out_of_hands(evidence.unblocking_tiles())
    return evidence


def sample(engine: LayoutEngine, view: LayoutView, chance: Chance) -> LayoutPosition:
    """Choose the hidden tiles, then play the view's history from that deal."""
    try:
        evidence = layout_evidence_of(engine, view)
        if evidence.awaits_opener():
            evidence.choose_opener(chance)
        hands, boneyard = Sampler(evidence.tiles).deal(chance)
        return evidence.replay(hands, boneyard, chance)
    except IllegalMove:
        raise impossible_view() from None
