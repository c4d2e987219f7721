# dominokit: compiled
"""What each engine says of a hand whose tiles are hidden: whose turn it is, and what a move shows."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final, Generic, NamedTuple, TypeVar

from dominokit.core._bits import mask_of
from dominokit.core._chance import Chance
from dominokit.core._dealing import DealPlan
from dominokit.core._engine import BasePosition, Engine
from dominokit.core._moves import PASS, AnyMove
from dominokit.core._results import Standing
from dominokit.core._seats import NOBODY
from dominokit.core.text._notation import Expecting, PlayOn, read_move
from dominokit.hidden._model import HiddenTiles

P = TypeVar("P", bound=BasePosition)


class _Adjustment(NamedTuple):
    """A change of the totals after so many moves, by a tracker."""

    moves: int
    before: Standing
    after: Standing


class Evidence(Generic[P]):
    """A hand as far as it has been followed. A move that no deal allows raises `DominoError`, or leaves no case.

    The engine plays the hand as if everybody held everything, so in its `position` only what everybody sees is true.
    What each move shows goes into `tiles`.
    """

    def __init__(self, plan: DealPlan, tiles: HiddenTiles, position: P) -> None:
        self.plan: Final = plan
        self.tiles: Final = tiles
        self.position = position
        self.adjustments: tuple[_Adjustment, ...] = ()

    def copy(self) -> Evidence[P]:
        """Return a copy that can go on without changing this one."""
        raise NotImplementedError

    def to_move(self) -> int:
        """Return the seat to move if the hand goes on, or `NOBODY` if it cannot."""
        return self.position.setup.engine.mover(self.position)

    def follow(self, move: object, drawn: int, infer: bool = True) -> None:
        """Take in the next move, and as a mask the tile that it drew if that was seen.

        Without `infer`, it shows nothing but the tile that it lays.
        """
        raise NotImplementedError

    def cases(self) -> Iterable[Evidence[P]]:
        """Split the deals that agree by whatever `tiles` cannot express. Not every case need have a deal."""
        return [self]

    def unblocking_tiles(self) -> int:
        """Return the tiles of which somebody must hold one, or the hand is blocked. It is 0 if it cannot be."""
        return 0

    def replay(self, hands: tuple[int, ...], boneyard: bytes, chance: Chance) -> P:
        """Make the moves from a deal that `tiles` gave, leaving out any passes after a block."""
        raise NotImplementedError

    def begin_like(self, first: P, hands: tuple[int, ...], boneyard: bytes) -> P:
        """Return the first position of the hand with other tiles, and with the totals that it then had."""
        setup = first.setup
        engine: Engine[P, Any] = setup.engine
        if setup.start is None:
            position = engine.begin(hands, boneyard, setup.leader, setup.standing)
        else:
            position = engine.begin_at(setup.start, hands, boneyard)
        return (
            self.adjusted(engine.with_standing(position, self.adjustments[0].before), 0)
            if self.adjustments
            else position
        )

    def adjust(self, standing: Standing) -> None:
        """Go on under other totals. The moves so far keep the points that they made."""
        setup, moves = self.position.course()
        self.adjustments += (_Adjustment(len(moves), setup.standing, standing),)
        self.position = setup.engine.with_standing(self.position, standing)

    def adjusted(self, position: P, moves: int) -> P:
        """Make again the adjustments that came after so many moves."""
        for adjustment in self.adjustments:
            if adjustment.moves == moves:
                position = position.setup.engine.with_standing(position, adjustment.after)
        return position

    def take_standing(self, view: Any) -> None:
        """Take in a view's totals, which a tracker may have adjusted since the position that it began from."""
        if view.start is not None and view.standing != self.position.setup.standing:
            self.adjust(view.standing)

    def reveal_hands(self, view: Any) -> None:
        """Take in the viewer's tiles, and those that the result shows."""
        viewer, result = view.seat, view.result
        if isinstance(viewer, int):
            self.tiles.reveal(viewer, mask_of(view.hand))
        for seat in range(0 if result is None else self.tiles.players):
            if result.remaining[seat] and seat != viewer:
                self.tiles.reveal(seat, mask_of(result.remaining[seat]))

    def add_own_tiles(self, position: P, seat: int) -> None:
        """Take in what a seat, or `NOBODY`, knows besides the moves, given the true position."""
        raise NotImplementedError

    def hands_seen(self, to_move: int, seat: int) -> list[int]:
        """List the seats whose tiles a seat sees: its own, and everybody's once nobody is to move."""
        return list(range(self.tiles.players)) if to_move == NOBODY else [] if seat == NOBODY else [seat]

    def next_mover(self) -> int | None:
        """Return the seat to move in a deal that agrees, `NOBODY` if none goes on, or `None` if none agrees."""
        for case in self.cases():
            if case.tiles.is_possible():
                unblocking = case.unblocking_tiles()
                return case.to_move() if not unblocking or case.tiles.may_be_in_hands(unblocking) else NOBODY
        return None

    # Moves as a tracker is told them

    def expecting(self) -> Expecting:
        """Say what kind of move is due."""
        raise NotImplementedError

    def wish(self, text: str) -> AnyMove | PlayOn:
        """Read text without looking at the table."""
        raise NotImplementedError

    def mover(self, wish: object) -> int:
        """Return the seat that would be making a move."""
        return self.to_move()

    def meaning(self, wish: object, text: str | None) -> AnyMove:
        """Return the move that is wished for, or raise the engine's refusal if it is illegal whatever the tiles."""
        raise NotImplementedError

    def must_pass(self) -> bool:
        """Say whether the mover is known to have no move but a pass."""
        return False


@lru_cache(maxsize=1024)
def read_wish(text: str, expecting: Expecting) -> AnyMove | PlayOn:
    """Read a move whatever is legal. The same few texts come again and again, so the readings are kept."""
    return read_move(text, expecting, [PASS])


def possible_by_seat(cases: Iterable[Evidence[Any]], players: int) -> list[int]:
    """Return the tiles that each seat holds in some deal of some case."""
    found: list[int] = []
    for case in cases:
        possible = case.tiles.possible()
        found = [found[seat] | possible[seat] for seat in range(players)] if found else possible
    return found or [0] * players
