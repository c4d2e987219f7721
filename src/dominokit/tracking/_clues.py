"""What a tracker asks of either engine: whose turn it is, what a move shows, and where the hidden tiles may be.

Both answer from their engine's `Evidence`, which plays the hand as if everybody held everything.
"""

from __future__ import annotations

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from typing_extensions import override

from dominokit.core._bits import BIT, bit_of, indexes_of, tile_count, tiles_of, union_of
from dominokit.core._chance import Chance, impossible_view
from dominokit.core._dealing import DealPlan
from dominokit.core._engine import State
from dominokit.core._errors import InvalidNotation
from dominokit.core._game import engine_behind
from dominokit.core._moves import DRAW, PASS, AnyMove, Claim, Discard, Draw, Pass, Play, Plunge, Splash, Waive
from dominokit.core._results import Standing
from dominokit.core.text._notation import Expecting, PlayOn, is_a_pass, read_move
from dominokit.core.text._wording import listed, suit_name
from dominokit.layout import LayoutGame
from dominokit.layout import _inference as layout
from dominokit.layout._door import BLOCKED, CLAIMING, DRAWING_FOR_OPENER, MUST_LAY, LayoutPosition, parse_move
from dominokit.tricks import NearestTo
from dominokit.tricks import _inference as tricks
from dominokit.tricks._door import BIDDING, DISCARDING, DRAWING, EXPECTING, PLAYING, TrickGame, lead_of


@lru_cache(maxsize=256)
def _read(text: str, expecting: Expecting) -> AnyMove | PlayOn:
    return read_move(text, expecting, [PASS])


class Slots(NamedTuple):
    """The hidden tiles, each with its seat and what it may be. The boneyard is one more seat, or is left out."""

    seats: list[int]
    allowed: list[int]


class Clues(ABC):
    """A hand as far as it has been followed. What no deal allows raises `DominoError`, at once or from `cases`."""

    plan: DealPlan

    @property
    @abstractmethod
    def seat(self) -> int:
        """The seat to move if the hand goes on, or -1 if it cannot."""

    @property
    @abstractmethod
    def expecting(self) -> Expecting:
        """What kind of move is due."""

    @property
    @abstractmethod
    def unseen(self) -> int:
        """The tiles that `cases` shares out."""

    @abstractmethod
    def size(self, seat: int) -> int:
        """Count a seat's tiles."""

    def mover(self, wish: object) -> int:
        """Return the seat that would be making a move."""
        return self.seat

    def wish(self, text: str) -> AnyMove | PlayOn:
        """Read text without looking at the table."""
        return _read(text, self.expecting)

    @abstractmethod
    def read(self, text: str) -> AnyMove:
        """Return the move that text names if the mover holds its tile."""

    @abstractmethod
    def check(self, move: object) -> None:
        """Raise the engine's refusal of a move that is illegal whatever the tiles."""

    @abstractmethod
    def is_left_out(self, wish: object, is_bare: bool) -> bool:
        """Say whether a log that goes on with this move, or ends, has left out the mover's pass or waiver."""

    @abstractmethod
    def deed(self, move: object) -> tuple[str, str]:
        """Word a move, as a verb and the rest, with whatever makes it evidence."""

    @abstractmethod
    def follow(self, move: object, drawn: int, heeded: bool) -> bool:
        """Take in a move, and the tile `drawn` or 0. Unless it is `heeded`, it shows nothing but a tile laid.

        Returns:
            Whether heeding it can make a difference.
        """

    @abstractmethod
    def pin(self, seat: int, tiles: int) -> None:
        """Take in that a seat holds these tiles now."""

    @abstractmethod
    def cases(self) -> Iterable[Slots]:
        """List cases that between them cover every deal which agrees. Not every case need have one."""

    def wanted(self) -> int:
        """Return the tiles of which somebody must hold one if the hand is not blocked, or 0."""
        return 0

    @abstractmethod
    def state(self, slots: Slots, tiles: list[int], chance: Chance) -> State:
        """Play the hand from the deal that has these tiles in the slots, leaving out any passes after a block."""

    def counted(self, state: State) -> list[tuple[int, ...]]:
        """List the groups of seats whose tiles, taken together, can change the outcome of a finished hand."""
        return []

    def with_hands(self, state: State, hands: Sequence[int]) -> State | None:
        """Return a finished state with other tiles left, if the engine can."""
        return None

    def unsettled(self, state: State) -> State | None:
        """Return a finished state as it would be if the hand went on, if points can be made in play."""
        return None


class LayoutClues(Clues):
    """The clues of a layout hand."""

    def __init__(self, game: LayoutGame, leader: int, standing: Standing) -> None:
        self._engine = engine_behind(game)
        self._evidence = layout.Evidence(engine_behind(game), leader, standing)
        self.plan = self._evidence.plan

    @property
    @override
    def seat(self) -> int:
        return self._evidence.public_position.seat

    @property
    @override
    def expecting(self) -> Expecting:
        return "claim" if self._evidence.public_position.phase.name == CLAIMING else "tile"

    @property
    @override
    def unseen(self) -> int:
        return self._evidence.unseen

    @override
    def size(self, seat: int) -> int:
        return len(self._evidence.held[seat])

    @override
    def mover(self, wish: object) -> int:
        public_position = self._evidence.public_position
        if (
            public_position.phase is DRAWING_FOR_OPENER
            and public_position.parent is not None
            and isinstance(wish, Play | PlayOn)
        ):
            return public_position.parent.seat
        return public_position.seat

    @override
    def wish(self, text: str) -> AnyMove | PlayOn:
        """Where a claim is due, a pass or anything else that is not one on offer is read as the next turn's move."""
        wish = super().wish(text)
        if self.expecting == "claim" and (wish not in self._evidence.public_position.phase.calls or is_a_pass(text)):
            with contextlib.suppress(InvalidNotation):
                return _read(text, "tile")
        return wish

    def _holding(self, wish: object) -> LayoutPosition:
        """Return the table with a mover who has nothing to lay but the tile that it wishes to."""
        public_position, plan, seat = self._evidence.public_position, self.plan, self.mover(wish)
        bit = bit_of(wish.tile) if isinstance(wish, Play | PlayOn) else 0
        phase, playable, hands = (
            public_position.phase,
            public_position.playable & bit,
            list(public_position.tiles_received),
        )
        if not public_position.played and bit & (plan.opener_mask or plan.stock):
            phase, playable = MUST_LAY, bit
        elif not public_position.played:
            playable = public_position.playable
        elif phase is MUST_LAY and not playable:
            phase = self._engine.turns.phase_for(public_position, False)
        hands[seat] = bit if self.size(seat) == 1 else hands[seat] | bit
        return public_position.supposing(tuple(hands), seat, phase, playable)

    @override
    def read(self, text: str) -> AnyMove:
        state = self._holding(self.wish(text))
        return parse_move(self._engine, state, text, self._engine.legal_moves(state))

    @override
    def check(self, move: object) -> None:
        state = self._holding(move)
        if move not in self._engine.legal_moves(state):
            self._engine.apply(state, move)

    @override
    def is_left_out(self, wish: object, is_bare: bool) -> bool:
        public_position, held = self._evidence.public_position, self._evidence.held
        if self.expecting == "claim":
            return not isinstance(wish, Claim | Waive)
        if not is_bare or not isinstance(wish, Play | PlayOn | Draw) or not public_position.played:
            return False
        may_hold = union_of(tuple(slot.allowed for slot in held[self.seat])) & ~self._pinned(but=self.seat)
        return not may_hold & public_position.playable and PASS in self._holding(PASS).phase.calls

    def _pinned(self, but: int = -1) -> int:
        masks = (slot.allowed for slots in self._evidence.held for slot in slots if slot.seat != but)
        return union_of(tuple(mask for mask in masks if not mask & mask - 1))

    @override
    def deed(self, move: object) -> tuple[str, str]:
        public_position = self._evidence.public_position
        if isinstance(move, Play):
            return ("play", str(move.tile)) if public_position.played else ("open", f"with {move.tile}")
        if public_position.phase is DRAWING_FOR_OPENER:
            return "draw", f"for {listed(tiles_of(self.plan.opener_mask))}"
        pips = (
            sorted({arm.pip for arm in public_position.table.open}, reverse=True)
            if public_position.phase is MUST_LAY
            else []
        )
        return str(move), f"on {listed(map(suit_name, pips), 'and')}" if pips else ""

    @override
    def follow(self, move: object, drawn: int, heeded: bool) -> bool:
        evidence = self._evidence
        tells = isinstance(move, (Draw, Pass)) or not evidence.public_position.played
        if heeded or not tells:
            evidence.follow(move, drawn.bit_length() - 1)
            return tells
        held = [evidence.held[self.seat]] if evidence.public_position.played else evidence.held
        before = {slot: slot.allowed for slots in held for slot in slots}
        evidence.follow(move, -1)
        for slots in held:
            for slot in slots:
                slot.allowed = before.get(slot, slot.allowed)
        return True

    @override
    def pin(self, seat: int, tiles: int) -> None:
        free = list(self._evidence.held[seat])
        for tile in indexes_of(tiles):
            free.pop(layout.slot_for(free, BIT[tile])).allowed = BIT[tile]

    @override
    def cases(self) -> Iterable[Slots]:
        public_position, held = (
            self._evidence.public_position,
            [slot for slots in self._evidence.held for slot in slots],
        )
        slots = Slots([slot.seat for slot in held], [slot.allowed for slot in held])
        if public_position.played or not self.plan.opener_mask:
            return [slots]
        if public_position.parent is None:
            return self._leaders_openers(slots)
        last = [slot.origin for slot in held].index(public_position.parent.drawn)
        return [_narrowed(slots, last, ~self.plan.opener_mask), _narrowed(slots, last, self.plan.opener_mask)]

    @override
    def wanted(self) -> int:
        public_position = self._evidence.public_position
        if (
            public_position.parent is not None
            and public_position.move is PASS
            and public_position.phase.name == "target"
        ):
            public_position = public_position.parent  # A pass that scored was made in a hand that was not blocked.
        return self._evidence.wanted_at(public_position)

    def _leaders_openers(self, slots: Slots) -> Iterator[Slots]:
        """List a case for each opener that the leader may hold, with nobody holding a better."""
        own, pinned = [at for at, seat in enumerate(slots.seats) if seat == self.seat], self._pinned()
        for tile in self.plan.openers:
            if takers := [at for at in own if slots.allowed[at] & BIT[tile]]:
                yield _narrowed(slots, min(takers, key=lambda at: tile_count(slots.allowed[at])), BIT[tile])
            # A leader with a tile to spare could change it for this one, so later cases would add nothing.
            if pinned & BIT[tile] or (takers and len(own) > 1):
                return
            slots = Slots(slots.seats, [mask & ~BIT[tile] for mask in slots.allowed])
        if self.plan.draws_for_opener:
            yield slots

    @override
    def state(self, slots: Slots, tiles: list[int], chance: Chance) -> State:
        engine, (setup, moves) = self._engine, self._evidence.public_position.course()
        state = engine.begin(*layout.deal_with(self._evidence, tiles, chance), setup.leader, setup.standing)
        for move in moves:
            if move is not PASS or state.phase is not BLOCKED:
                state = engine.apply(state, move)
        return engine.state_of(state)

    @override
    def counted(self, state: State) -> list[tuple[int, ...]]:
        return self._engine.settler.seats_counted(self._engine.position_of(state))

    @override
    def with_hands(self, state: State, hands: Sequence[int]) -> State:
        ended = self._engine.position_of(state)
        had = tuple(hand & ended.played | left for hand, left in zip(ended.tiles_received, hands, strict=True))
        return self._engine.state_of(ended.supposing(had, ended.seat, ended.phase, 0))

    @override
    def unsettled(self, state: State) -> State:
        ended = self._engine.position_of(state)
        return self._engine.state_of(ended.supposing(ended.tiles_received, 0, MUST_LAY, 0))


def _narrowed(slots: Slots, at: int, tiles: int) -> Slots:
    return Slots(slots.seats, [*slots.allowed[:at], slots.allowed[at] & tiles, *slots.allowed[at + 1 :]])


class TrickClues(Clues):
    """The clues of a hand of 42 or Moon. A tile is pinned to a seat by ruling it out everywhere else."""

    def __init__(self, game: TrickGame, leader: int, standing: Standing) -> None:
        self._engine = engine_behind(game)
        self._evidence = tricks.Evidence(engine_behind(game), leader, standing)
        self.plan = engine_behind(game).plan(standing)
        self._widows = self.plan.stock  # what the widow may have been

    @property
    @override
    def seat(self) -> int:
        return self._evidence.public_position.seat

    @property
    @override
    def expecting(self) -> Expecting:
        return EXPECTING.get(self._evidence.public_position.phase, "tile")

    @property
    @override
    def unseen(self) -> int:
        return self._evidence.unseen()

    @override
    def size(self, seat: int) -> int:
        return self._evidence.hidden[seat]

    @override
    def read(self, text: str) -> AnyMove:
        public_position = self._evidence.public_position
        move = read_move(text, self.expecting, self._engine.legal_moves(public_position) or [PASS])
        if isinstance(move, PlayOn):
            raise InvalidNotation(f"{self._engine.rules.title} has no ends, so name the tile alone", code="no_ends")
        return move

    @override
    def check(self, move: object) -> None:
        public_position = self._evidence.public_position
        is_bare_tile = isinstance(move, Play) and move == Play(move.tile)
        is_due = {PLAYING: is_bare_tile, DRAWING: move == DRAW, DISCARDING: isinstance(move, Discard)}
        if not is_due.get(public_position.phase):
            self._engine.apply(public_position, move)

    @override
    def is_left_out(self, wish: object, is_bare: bool) -> bool:
        public_position = self._evidence.public_position
        follows_the_auction = wish == DRAW if self._engine.rules.widow else wish in self._engine.turns.trumps
        return public_position.phase == BIDDING and public_position.auction.bid > 0 and follows_the_auction

    @override
    def deed(self, move: object) -> tuple[str, str]:
        public_position = self._evidence.public_position
        if isinstance(move, Plunge | Splash):
            return "call", f"a {move}"
        if not isinstance(move, Play):
            verb, _, rest = str(move).partition(" ")
            return verb, rest
        contract = public_position.terms()
        if isinstance(contract.contract, NearestTo):
            return "play", f"{move.tile} as the nearest to {contract.contract.pips} pips"
        if not public_position.trick:
            return "lead", f"{move.tile} and not a trump"
        return "play", f"{move.tile} without following {contract.suits.name_led(lead_of(public_position.trick))}"

    @override
    def follow(self, move: object, drawn: int, heeded: bool) -> bool:
        evidence, seat = self._evidence, self.seat
        if isinstance(move, Draw):
            self._widows = (drawn if heeded and drawn else self._widows) & ~evidence.excluded[-1]
            if not self._widows:
                raise impossible_view()
        elif isinstance(move, Discard):  # It may be any tile of the bidder's, even one that was shown.
            evidence.excluded[-1] = evidence.excluded[seat]
            move = move if heeded else Discard(None)
        excluded, doubles = evidence.excluded[seat], evidence.least_doubles[seat]
        evidence.follow(move, -1)
        if not heeded:
            evidence.excluded[seat], evidence.least_doubles[seat] = excluded, doubles
        elif drawn:
            self.pin(seat, drawn)
        return evidence.excluded[seat] != excluded or not isinstance(move, (Play, Pass))

    @override
    def pin(self, seat: int, tiles: int) -> None:
        if tiles & ~self.unseen:
            raise impossible_view()
        for place in range(len(self._evidence.excluded)):
            if place != seat:
                self._evidence.excluded[place] |= tiles

    @override
    def cases(self) -> Iterator[Slots]:
        for allowed, sizes, seats in self._evidence.spreads():
            places = [at for at, size in enumerate(sizes) for _ in range(size)]
            yield Slots([seats[at] for at in places], [allowed[at] for at in places])

    @override
    def state(self, slots: Slots, tiles: list[int], chance: Chance) -> State:
        evidence, places = self._evidence, list(self._evidence.known)
        for seat, tile in zip(slots.seats, tiles, strict=True):
            places[seat] |= BIT[tile]
        if widows := (places[evidence.public_position.auction.bidder] | places[-1]) & self._widows:
            evidence.widow = chance.some(widows, 1)
        return evidence.engine.state_of(tricks.played_from(evidence, places, chance))
