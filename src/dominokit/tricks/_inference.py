# dominokit: compiled
"""What the public course of a hand of tricks shows of the hidden tiles, and dealing a hand that agrees with it."""

from __future__ import annotations

from itertools import product
from typing import Final, final

from dominokit.core._bits import BIT, DOUBLES, bit_of, index_of, lowest_tile, mask_of, tile_count
from dominokit.core._chance import Chance, impossible_view
from dominokit.core._errors import IllegalMove
from dominokit.core._moves import Discard, Draw, Play
from dominokit.core._results import Standing
from dominokit.hidden._door import Spreader, count_spreads
from dominokit.tricks._engine import TrickEngine
from dominokit.tricks._position import BIDDING, DISCARDING, DRAWING, PLAYING, TrickPosition
from dominokit.tricks._view import TrickView


@final
class Evidence:
    """The constraints that a hand's moves put on its deal. The lists are by seat, and then the boneyard.

    Attributes:
        public_position: The hand as the engine plays it when everybody holds everything.
        known: The tiles that are certain to be there, or to have been laid from there.
        hidden: How many more there are.
        excluded: The tiles that none of those can be.
        least_doubles: How many doubles a seat has shown, by its call, that it was dealt.
        widow: The tile that the bidder took, as a mask, if the viewer saw it.
    """

    def __init__(self, engine: TrickEngine, leader: int, standing: Standing) -> None:
        plan, players = engine.plan(standing), engine.players
        self.engine: Final = engine
        self.tiles: Final[int] = plan.stock
        self.public_position: TrickPosition = engine.begin((plan.stock,) * players, b"", leader, standing)
        self.known: Final[list[int]] = [0] * (players + 1)
        self.hidden: Final[list[int]] = [plan.hand_size] * players + [len(engine.tiles) - players * plan.hand_size]
        self.excluded: Final[list[int]] = [0 if seat == leader else plan.opener_mask for seat in range(players)]
        self.excluded.append(plan.always_dealt)
        self.least_doubles: Final[list[int]] = [0] * players
        self.widow: int = 0
        self._unseen: int = plan.stock

    def follow(self, move: object, shown: int) -> None:
        """Take in the next move. `shown` is the tile that it drew, if the viewer saw that, and otherwise -1."""
        public_position, turns = self.public_position, self.engine.turns
        seat: int = public_position.seat
        if public_position.phase == PLAYING and isinstance(move, Play):
            tile = index_of(move.tile)
            bit = BIT[tile]
            if not bit & self._unseen or bit & self.excluded[seat] or not self.hidden[seat]:
                raise impossible_view()
            self._unseen ^= bit
            self.known[seat] |= bit
            self.hidden[seat] -= 1
            self.excluded[seat] |= public_position.ruled_out_by(tile)
            self.public_position = turns.lay(public_position, tile)
        elif public_position.phase == DRAWING and isinstance(move, Draw):
            self.hidden[seat], self.hidden[-1] = self.hidden[seat] + 1, 0
            self.widow = 0 if shown < 0 else BIT[shown]
            self.public_position = turns.exchanged(public_position, move, self.tiles, b"")
        elif public_position.phase == DISCARDING and isinstance(move, Discard):
            self.hidden[seat], self.hidden[-1] = self.hidden[seat] - 1, 1
            if move.tile is not None:
                self.place(len(self.known) - 1, bit_of(move.tile))
            self.public_position = turns.exchanged(public_position, move, self.tiles, b"")
        else:
            call = turns.auctioneer.call_for(move) if public_position.phase == BIDDING else None
            if call is not None:
                self.least_doubles[seat] = max(self.least_doubles[seat], call.doubles)
            self.public_position = self.engine.apply(public_position, move)

    def unseen(self) -> int:
        """Return the tiles whose place is not certain."""
        return self._unseen

    def place(self, seat: int, tiles: int) -> None:
        """Take in that some hidden tiles are a seat's."""
        count = tile_count(tiles)
        if tiles & (~self._unseen | self.excluded[seat]) or count > self.hidden[seat]:
            raise impossible_view()
        self._unseen ^= tiles
        self.known[seat] |= tiles
        self.hidden[seat] -= count

    def reveal(self, seat: int, tiles: int) -> None:
        """Take in all that a seat holds after the last move."""
        self.place(seat, tiles)
        if self.hidden[seat]:
            raise impossible_view()

    def spreads(self) -> list[tuple[list[int], list[int], list[int]]]:
        """List the cases that the doubles shown leave open, each as places with their `allowed`, `sizes` and `seats`.

        A seat that still owes doubles is two places, one for its doubles, and there is a case for each number of them.
        """
        unseen, places = self.unseen(), list(range(len(self.known)))
        allowed = [unseen & ~tiles for tiles in self.excluded]
        if not max(self.least_doubles):
            return [(allowed, list(self.hidden), places)]
        owed = [self.least_doubles[seat] - tile_count(self.known[seat] & DOUBLES) for seat in places[:-1]]
        owing = [seat for seat in places[:-1] if owed[seat] > 0]
        cases: list[tuple[list[int], list[int], list[int]]] = []
        for counts in product(*[range(owed[seat], self.hidden[seat] + 1) for seat in owing]):
            masks, sizes = list(allowed), list(self.hidden)
            for seat, count in zip(owing, counts, strict=True):
                masks[seat] &= ~DOUBLES
                sizes[seat] -= count
            cases.append(([allowed[seat] & DOUBLES for seat in owing] + masks, [*counts, *sizes], owing + places))
        return cases


def evidence_of(engine: TrickEngine, view: TrickView) -> Evidence:
    """Gather all that a view shows."""
    evidence = Evidence(engine, view.leader, view.standing)
    widow = index_of(view.draws[0]) if view.draws else -1
    for entry in view.history:
        evidence.follow(entry[1], widow)
    viewer = view.seat if isinstance(view.seat, int) else -1
    for seat in range(engine.players):
        if seat == viewer:
            evidence.reveal(seat, mask_of(view.hand))
        elif view.result is not None and view.result.remaining[seat]:
            evidence.reveal(seat, mask_of(view.result.remaining[seat]))
    return evidence


@final
class Dealer:
    """Deals the hidden tiles as often as it is asked, once the evidence is all in."""

    def __init__(self, evidence: Evidence) -> None:
        unseen, cases = evidence.unseen(), evidence.spreads()
        self._evidence: Final = evidence
        self._cases: Final = cases
        self._weights: Final[list[float]] = (
            [] if len(cases) == 1 else [count_spreads(unseen, tuple(case[0]), tuple(case[1])) for case in cases]
        )
        self._spreaders: Final[dict[int, Spreader]] = {}

    def places(self, chance: Chance) -> list[int]:
        """Choose all of each seat's tiles, laid or not, and then the boneyard's. Every way is equally likely."""
        at = 0 if len(self._cases) == 1 else chance.weighted(self._weights)
        allowed, sizes, seats = self._cases[at]
        spreader = self._spreaders.get(at)
        if spreader is None:
            spreader = self._spreaders[at] = Spreader(self._evidence.unseen(), allowed, sizes, 0)
        shares, places = spreader.choose(chance), list(self._evidence.known)
        for place in range(len(shares)):
            places[seats[place]] |= shares[place]
        return places


def sample(engine: TrickEngine, view: TrickView, chance: Chance) -> TrickPosition:
    """Choose the hidden tiles, then play the view's history from that deal."""
    try:
        evidence = evidence_of(engine, view)
        return played_from(evidence, Dealer(evidence).places(chance), chance)
    except IllegalMove:
        raise impossible_view() from None


def played_from(evidence: Evidence, places: list[int], chance: Chance) -> TrickPosition:
    """Play the evidence's moves from a deal that leaves the tiles in these places."""
    engine, public_position, hands, boneyard = evidence.engine, evidence.public_position, places[:-1], places[-1]
    path = public_position.path()
    if (
        engine.rules.widow
        and public_position.auction.bid
        and public_position.phase != BIDDING
        and public_position.phase != DRAWING
    ):
        bidder: int = public_position.auction.bidder
        had = hands[bidder] | boneyard
        boneyard = evidence.widow or chance.some(had, 1)
        if not had & boneyard:
            raise impossible_view()
        hands[bidder] = had ^ boneyard
    position = engine.begin(
        tuple(hands), bytes(chance.shuffled(boneyard)), public_position.setup.leader, public_position.setup.standing
    )
    for at in range(1, len(path)):
        if position.phase == PLAYING:
            position = engine.turns.replay_on_other_deal(path[at], position)
        else:
            move = engine.turns.discards[lowest_tile(places[-1])] if position.phase == DISCARDING else path[at].move
            position = engine.turns.say(position, move)
    return position
