# dominokit: compiled
"""A `Drawing` part, worked out for every kind of turn."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._bits import mask_of
from dominokit.core._moves import DRAW, PASS
from dominokit.core._part import ask, wrong_part
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import shown
from dominokit.layout._position import MUST_LAY, TURN_PHASES, LayoutPosition, Phase
from dominokit.layout.parts._drawing import Drawing, DrawingTurn

# A turn's phase is looked up by these bits, with the draws made above them.
_CAN_LAY: Final = 1
_CAN_DRAW: Final = 2
_FIRST_TURN: Final = 4
_DRAWS_SHIFT: Final = 3


@final
class DrawingTable:
    """Gives the phase of any turn once the first tile is down.

    Attributes:
        most_draws: The number of draws in a turn from which further ones change nothing.
        heeds_first_turn: A seat's first turn differs from its others.
        has_memory: The turns to come depend on more of the past than a phase shows.
        must_lay: A seat that can lay has no other move.
        replaced, replaced_openers: The tiles for which a replacement is drawn, later and as the opening tile.
    """

    def __init__(self, drawing: Drawing, drawable: int, tiles: tuple[Tile, ...]) -> None:
        rows = [_row(drawing, draws, drawable > 0) for draws in range(drawable + 1)]
        while len(rows) > 1 and rows[-1] == rows[-2]:
            rows.pop()
        phases = [phase for row in rows for phase in row]
        heeds_first_turn = any(row[:_FIRST_TURN] != row[_FIRST_TURN:] for row in rows)
        draws_again = any(DRAW in phase.calls for phase in phases[1 << _DRAWS_SHIFT :])
        self.most_draws: Final[int] = len(rows) - 1
        self.heeds_first_turn: Final[bool] = heeds_first_turn
        self.has_memory: Final[bool] = heeds_first_turn or draws_again
        self.must_lay: Final[bool] = all(phase is MUST_LAY for phase in phases[_CAN_LAY::2])
        self.replaced: Final[int] = mask_of([tile for tile in tiles if ask(drawing.draws_replacement, tile, False)])
        self.replaced_openers: Final[int] = mask_of(
            [tile for tile in tiles if ask(drawing.draws_replacement, tile, True)]
        )
        self._phases: Final[list[Phase]] = phases

    def phase(self, position: LayoutPosition, seat: int, can_lay: bool) -> Phase:
        """Return the phase of a seat's turn."""
        at = position.turn_draws << _DRAWS_SHIFT
        if can_lay:
            at += _CAN_LAY
        if position.drawable:
            at += _CAN_DRAW
        if position.first_turns and position.first_turns >> seat & 1:
            at += _FIRST_TURN
        return self._phases[at]


def _row(drawing: Drawing, draws: int, has_boneyard: bool) -> list[Phase]:
    """List the phases of the turns with so many draws made, in the order that they are looked up."""
    phases: list[Phase] = []
    for kind in range(0, 1 << _DRAWS_SHIFT, 2):
        can_draw, first = has_boneyard and kind & _CAN_DRAW != 0, kind & _FIRST_TURN != 0
        stuck = _calls(drawing, DrawingTurn(can_lay=False, can_draw=can_draw, draws=draws, is_first_turn=first))
        able = _calls(drawing, DrawingTurn(can_lay=True, can_draw=can_draw, draws=draws, is_first_turn=first))
        if any(call not in stuck for call in able):
            raise wrong_part(drawing, ".choices must offer a seat that cannot lay all that it offers one that can")
        if not draws and not first and PASS in (stuck if can_draw else able):
            why = "after its first turn, or a hand might never end"
            raise wrong_part(drawing, f".choices must not let a seat pass before it has laid or drawn, {why}")
        forced = tuple([call for call in stuck if call not in able])
        phases += [phase for phase in TURN_PHASES if phase.calls == stuck and phase.forced == forced]
        phases += [phase for phase in TURN_PHASES if phase.calls == able and not phase.forced]
    return phases


def _calls(drawing: Drawing, turn: DrawingTurn) -> tuple[object, ...]:
    answer = ask(drawing.choices, turn)
    if not isinstance(answer, (frozenset, set, tuple, list)) or any(call not in (DRAW, PASS) for call in answer):
        raise wrong_part(drawing, f".choices must give a set of Draw() and Pass(), not {shown(answer)}")
    calls: tuple[object, ...] = (DRAW,) if DRAW in answer and turn.can_draw else ()
    return (*calls, PASS) if PASS in answer or not (calls or turn.can_lay) else calls
