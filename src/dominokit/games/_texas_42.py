"""Texas 42."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal

import attrs
from typing_extensions import override

from dominokit.core._moves import Plunge, Splash
from dominokit.core._options import Span, TargetPoints, clash
from dominokit.core._seats import make_sides
from dominokit.core._tiles import TILES, Tile, set_size
from dominokit.games._options import by_scoring
from dominokit.tricks import (
    Auction,
    Contract,
    DoublesCall,
    MarkStakes,
    NearestTo,
    NoTrumps,
    PointStakes,
    TrickGame,
    TrickGoal,
    TrickRules,
    Trumps,
)

_TRICKS: Final = 7
_ONE_BLANK: Final = Tile(1, 0)
_PLUNGE: Final = DoublesCall(Plunge(), doubles=4, stands_as=(168, 210))
_SPLASH: Final = DoublesCall(Splash(), doubles=3, stands_as=(126,))


@attrs.frozen(kw_only=True)
class Texas42(TrickGame):
    """Bid, name trumps and take tricks. Without partners most hands are thrown in, so start with Tournament 42.

    Attributes:
        players: How many play.
        partners: Four or six play as two sides, in alternate seats.
        scoring: Score the points taken, or marks for making or setting the bid. Values: `"points"`, `"marks"`.
        target: The score that wins the match.
        first_bidder: Who bids first: the holder of 1-0, or the next seat round with each deal. Values: `"one_blank"`,
            `"rotate"`.
        auction: Bidding stays open until all but one have passed, or each player speaks once. Values: `"open"`,
            `"one_round"`.
        all_pass: If nobody bids, the tiles are dealt again, or the last player is forced to bid. Values: `"redeal"`,
            `"forced"`.
        first_lead: The first lead must be a trump if the leader has one, or may be any tile. Values: `"trump"`,
            `"any"`.
        follow: A player must follow the suit led, or may choose between that suit and a trump. Values: `"suit"`,
            `"suit_or_trump"`.
        no_trump: Whether no trumps may be called, with doubles high in their suits or a suit apart. Values: `"off"`,
            `"doubles_high"`, `"doubles_apart"`.
        nello: A bidder of 42 or more may play alone to take no trick.
        nello_doubles: In a nello, doubles are a suit apart, high in their suits, or low. Values: `"apart"`, `"high"`,
            `"low"`.
        sevens: A bidder of 42 or more may call sevens: everybody lays the tile nearest to seven pips.
        plunge: A player with four doubles may bid four marks, and the partner names trumps.
        splash: A player with three doubles may bid three marks, and the partner names trumps.
        play_out: Play goes on after the bid is made or set.

    Example:
        >>> match = Match.start(Texas42(partners=True), seed=1).play("bid 31")
        >>> match.view(SPECTATOR).bid
        31
    """

    name = "texas-42"

    players: Annotated[int, Span(2, 7)] = 4
    partners: bool = False
    scoring: Literal["points", "marks"] = "points"
    target: TargetPoints = by_scoring({"marks": 7}, otherwise=250)
    first_bidder: Literal["one_blank", "rotate"] = "one_blank"
    auction: Literal["open", "one_round"] = "open"
    all_pass: Literal["redeal", "forced"] = "redeal"
    first_lead: Literal["trump", "any"] = "trump"
    follow: Literal["suit", "suit_or_trump"] = "suit"
    no_trump: Literal["off", "doubles_high", "doubles_apart"] = "off"
    nello: bool = False
    nello_doubles: Literal["apart", "high", "low"] = "apart"
    sevens: bool = False
    plunge: bool = False
    splash: bool = False
    play_out: bool = True

    @override
    def rules(self) -> TrickRules:
        self._check_options()
        marks = self.scoring == "marks"
        max_pip = next(pip for pip in range(6, 10) if set_size(pip) >= self.players * _TRICKS)
        return TrickRules(
            title="42",
            players=self.players,
            partners=self.partners,
            tiles=TILES[: set_size(max_pip)],
            tricks=_TRICKS,
            counters=(Tile(5, 0), Tile(4, 1), Tile(3, 2), Tile(6, 4), Tile(5, 5)),
            always_dealt=(_ONE_BLANK,),
            auction=Auction(
                bids=(*range(30, 43), *((84, 126, 168, 210) if marks else (84, 168))),
                free_up_to=84 if marks else 42,
                first_bidder=_ONE_BLANK if self.first_bidder == "one_blank" else None,
                one_round=self.auction == "one_round",
                forced=self.all_pass == "forced",
                calls=(_PLUNGE,) * self.plunge + (_SPLASH,) * self.splash,
            ),
            contracts=self._contracts(max_pip),
            leads_trump=self.first_lead == "trump",
            may_trump=self.follow == "suit_or_trump",
            plays_out=self.play_out,
            stakes=MarkStakes() if marks else PointStakes(),
            goal=TrickGoal(self.target),
        )

    def _contracts(self, max_pip: int) -> Iterator[Contract]:
        yield from map(Trumps, range(max_pip + 1))
        yield Trumps("doubles")
        if self.no_trump != "off":
            yield NoTrumps(doubles="apart" if self.no_trump == "doubles_apart" else "high")
        if self.nello:
            yield NoTrumps("nello", self.nello_doubles, aim="no_trick", partner_sits_out=True, least_bid=42)
        if self.sevens:
            yield NearestTo("sevens", pips=7, aim="every_trick", least_bid=42)

    def _check_options(self) -> None:
        sides = len(make_sides(self.players, self.partners, (4, 6)))
        if self.scoring == "marks" and sides != 2:
            ways = "set players=2, or partners=True with four or six players, or scoring='points'"
            raise clash(f"scoring='marks' needs two sides, not {sides}; {ways}", "scoring", "players", "partners")
        for option in ("nello", "sevens", "plunge", "splash"):
            if getattr(self, option) and not self.partners:
                ways = f"set partners=True with four players, or {option}=False"
                raise clash(f"{option}=True needs partners; {ways}", option, "partners")
            if getattr(self, option) and self.players != 4:
                raise clash(f"{option}=True needs four players; set players=4, or {option}=False", option, "players")
        for option, value in (("plunge", True), ("splash", True), ("play_out", False)):
            if getattr(self, option) == value and self.scoring != "marks":
                ways = f"set scoring='marks', or {option}={not value}"
                raise clash(f"{option}={value} needs marks; {ways}", option, "scoring")
