"""A trick game's parts put together, and the ways in which they can clash."""

from collections.abc import Iterable
from typing import Annotated, Final

import attrs
from typing_extensions import override

from dominokit.core._moves import Suit
from dominokit.core._options import HandSize, Span, clash
from dominokit.core._part import Part, check_heeded, overrides, wrong_part
from dominokit.core._seats import Sides, make_sides
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import counted, listed
from dominokit.tricks.parts._auction import Auction, tuple_of
from dominokit.tricks.parts._contract import Contract
from dominokit.tricks.parts._part import TrickPart
from dominokit.tricks.parts._stakes import Stakes, TrickGoal

# The limits of the machine words that hold a hand, a trick and the points taken.
MOST_PLAYERS: Final = 7
HIGHEST_PIP: Final = 9
MOST_POINTS: Final = 63
MOST_CONTRACTS: Final = 32

PARTNERED: Final = (4, 6)  # the numbers of players that can make two sides


def _tiles(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(sorted(set(tuple_of(Tile, tiles, "the tiles"))))


def _contracts(contracts: Iterable[Contract]) -> tuple[Contract, ...]:
    return tuple_of(Contract, contracts, "the contracts")


@attrs.frozen(kw_only=True)
class TrickRules(Part):
    """Everything that the trick engine needs to know about a game.

    Attributes:
        players: How many seats there are, up to seven.
        tiles: The set: any tiles up to 9-9.
        tricks: How many tricks there are, and so how many tiles each seat is dealt.
        auction: What may be bid.
        contracts: What the winner of the auction may name.
        stakes: What a hand is worth in the match.
        goal: When the match is over.
        title: What the game is called in a sentence.
        partners: With four or six players, the even seats play against the odd ones.
        counters: The tiles that add their pips to the 1 that a trick is worth. A hand may hold up to 63 points.
        always_dealt: The tiles that are never left undealt or discarded, beside the counters and the first bidder's.
        widow: The bidder takes the one undealt tile, and discards one, before trumps are named.
        leads_trump: The first lead must be a trump, if the leader holds one.
        may_trump: A seat may lay a trump while it holds the suit led, and must lay one or the other if it can.
        plays_out: The hand goes on once its bid is made or set.

    Raises:
        InvalidRules: A field is past its limit, or the parts cannot work together.

    Example:
        >>> rules = attrs.evolve(Texas42().rules(), counters=parse_tiles("5-5 6-4"))
        >>> rules.all_points
        27
    """

    players: Annotated[int, Span(2, MOST_PLAYERS)]
    tiles: tuple[Tile, ...] = attrs.field(converter=_tiles)
    tricks: HandSize
    auction: Auction
    contracts: tuple[Contract, ...] = attrs.field(converter=_contracts)
    stakes: Stakes
    goal: TrickGoal
    title: str = "this game"
    partners: bool = False
    counters: tuple[Tile, ...] = attrs.field(default=(), converter=_tiles)
    always_dealt: tuple[Tile, ...] = attrs.field(default=(), converter=_tiles)
    widow: bool = False
    leads_trump: bool = False
    may_trump: bool = False
    plays_out: bool = True

    @property
    def all_points(self) -> int:
        """The points in a hand."""
        return self.tricks + sum(tile.pips for tile in self.counters)

    @property
    def tiles_in_play(self) -> frozenset[Tile]:
        """The tiles that are in somebody's hand in every deal, and stay there until they are laid."""
        first = self.auction.first_bidder
        return frozenset((*self.counters, *self.always_dealt, *([] if first is None else [first])))

    @property
    def sides(self) -> Sides:
        """The seats of each side."""
        return make_sides(self.players, self.partners, PARTNERED)

    def points_needed(self, bid: int, contract: Contract | None = None) -> int:
        """Return the least trick points with which a bid is made."""
        aim = "bid" if contract is None else contract.aim
        return 0 if aim == "no_trick" else self.all_points if aim == "every_trick" else min(bid, self.all_points)

    def stake(self, bid: int) -> int:
        """Return what a bid is worth by itself: its points, or its marks."""
        return self.stakes.stake(bid, self.all_points)

    def contract_named(self, name: Suit | None) -> Contract | None:
        """Return the contract that a view's `trump`, or a `Trump` move's `suit`, stands for."""
        return next((contract for contract in self.contracts if contract.name == name), None)

    @override
    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        make_sides(self.players, self.partners, PARTNERED)
        for part in self._parts():
            check_heeded(part, TrickPart)
        if not overrides(self.stakes, Stakes, "points"):
            raise wrong_part(self.stakes, "must define points")
        self._check_tiles()
        self._check_contracts()

    def _parts(self) -> tuple[TrickPart, ...]:
        return (self.auction, *self.contracts, self.stakes, self.goal)

    def _check_tiles(self) -> None:
        dealt, size = self.players * self.tricks, len(self.tiles)
        if size < dealt:
            why = f"{self.players} players with tricks={self.tricks} need {dealt} tiles, but the set has {size}"
            raise clash(f"{why}; use more tiles, or fewer tricks", "tiles", "tricks", "players")
        if self.tiles[-1].high > HIGHEST_PIP:
            raise clash(f"tricks are played with tiles up to 9-9, not {self.tiles[-1]}; use a smaller set", "tiles")
        if strays := sorted(self.tiles_in_play - set(self.tiles)):
            why = f"{listed(strays, 'and')} must be dealt, but the set has no such tile"
            raise clash(f"{why}; add it to tiles", "tiles", "counters", "always_dealt")
        if len(self.tiles_in_play) > dealt:
            why = f"{len(self.tiles_in_play)} tiles must be dealt, but the hands hold {dealt}"
            raise clash(f"{why}; use fewer counters, or more tricks", "counters", "always_dealt", "tricks")
        if self.all_points > MOST_POINTS:
            why = f"the tricks and counters make {self.all_points} points, and the limit is {MOST_POINTS}"
            raise clash(f"{why}; use fewer counters", "counters", "tricks")
        if self.widow and size != dealt + 1:
            why = f"a widow is the one undealt tile, but this deal leaves {counted(size - dealt, 'tile')}"
            raise clash(f"{why}; use a set of {dealt + 1}, or widow=False", "widow", "tiles")

    def _check_contracts(self) -> None:
        if len(self.contracts) > MOST_CONTRACTS:
            raise clash(f"there are {len(self.contracts)} contracts, and the limit is {MOST_CONTRACTS}", "contracts")
        if all(contract.least_bid for contract in self.contracts):
            raise clash("a bidder might have nothing to name; add a contract with no least_bid", "contracts")
        has_one_partner = self.partners and self.players == 4
        if self.auction.calls and (self.widow or not has_one_partner):
            why = "a call hands the play to the caller's partner"
            raise clash(f"{why}; use partners=True with four players, and no widow", "auction", "partners")
        for contract in self.contracts:
            if self.contract_named(contract.name) is not contract or self.contracts.count(contract) > 1:
                raise clash(f"two contracts are named {contract.name}; give each a name of its own", "contracts")
            if contract.partner_sits_out and not has_one_partner:
                why = f"the bidder's partner sits out in {contract.name}"
                raise clash(f"{why}; use partners=True with four players", "contracts", "partners")
            if contract.partner_sits_out and self.counters and contract.aim != "no_trick":
                why = f"a partner who sits out in {contract.name} would keep counters out of play"
                raise clash(f"{why}; use aim='no_trick', or no counters", "contracts", "counters")
