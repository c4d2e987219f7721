"""A layout game's parts put together, and the ways in which they can clash."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias

import attrs
from typing_extensions import override

from dominokit.core._bits import index_of, mask_of, set_mask, tile_count, tiles_of
from dominokit.core._checks import MAX_PIP
from dominokit.core._dealing import DealPlan
from dominokit.core._errors import InvalidRules
from dominokit.core._options import HandSize, MaxPip, Span, TwoToEight, clash
from dominokit.core._part import Part, check_heeded, guarantees_of, overrides, wrong_part
from dominokit.core._results import Standing
from dominokit.core._seats import make_sides
from dominokit.core._tiles import Tile, Tiles, as_tiles
from dominokit.core.text._wording import counted, listed, shown
from dominokit.layout._growth import Growth, growth_of
from dominokit.layout.parts._drawing import Drawing
from dominokit.layout.parts._goal import Goal, MatchTerms, Target
from dominokit.layout.parts._matching import Alike, Matching
from dominokit.layout.parts._opening import Opening
from dominokit.layout.parts._part import LayoutPart
from dominokit.layout.parts._scoring import NoPoints, Scoring
from dominokit.layout.parts._settlement import Settlement
from dominokit.layout.parts._shape import Shape

BlockTie: TypeAlias = Literal["nobody", "lightest_tile", "leader", "blocker", "against_blocker"]
"""Who wins a blocked hand in which sides are level. See `LayoutRules.block_tie`."""
TieBreak: TypeAlias = Literal["nobody", "lightest_tile"]
"""The choices of `BlockTie` that most games offer as their `block_tie` option."""
BlockWinner: TypeAlias = Literal["team_total", "lowest_hand", "blocker"]
"""Whose pips decide a blocked hand. See `LayoutRules.block_winner`."""
RedealDoubles = Annotated[int, Span(0, MAX_PIP + 2)]
"""How many doubles in one hand make the tiles be shuffled again, or 0 for never."""


def _left_out(tiles: Tiles) -> tuple[Tile, ...]:
    return tuple(sorted(set(as_tiles(tiles, "left_out", InvalidRules))))


@attrs.frozen(kw_only=True)
class LayoutRules(Part):
    """Everything that the layout engine needs to know about a game.

    Attributes:
        players: How many seats there are.
        hand_size: How many tiles each is dealt.
        opening: Who leads, and with what.
        shape: How the layout branches.
        drawing: When a seat draws.
        scoring: Points in play.
        settlement: Points at the end of a hand.
        goal: When the match is over.
        max_pip: The highest number in the set.
        partners: Seats 0 and 2 play against 1 and 3.
        block_winner: A block goes to the side with the fewest pips (`"team_total"`), to that of the single
            `"lowest_hand"`, or to that of the lower of the `"blocker"` and the seat after it.
        block_tie: When that leaves sides level, `"nobody"` wins; or the side with the `"lightest_tile"`, the
            `"leader"`'s, the `"blocker"`'s, or the one `"against_blocker"`.
        matching: Which tiles go on an end.
        partners_play_on: A hand goes on until both partners of a side are out.
        redeal_doubles: Shuffle again while a hand has this many doubles, unless it is 0.
        left_out: Tiles that are taken out of the set.

    Raises:
        InvalidRules: The parts cannot work together, the deal does not fit the set, or a part gives a wrong answer.

    Example:
        >>> rules = LayoutRules(
        ...     players=2, hand_size=7, opening=AnyTile(), shape=Line(), drawing=DrawOne(), settlement=Award()
        ... )
        >>> attrs.evolve(rules, goal=Rounds(3)).goal
        Rounds(hands=3)
    """

    players: TwoToEight
    hand_size: HandSize
    opening: Opening
    shape: Shape
    drawing: Drawing
    scoring: Scoring = NoPoints()
    settlement: Settlement
    goal: Goal = Target()
    max_pip: MaxPip = 6
    partners: bool = False
    block_winner: BlockWinner = "team_total"
    block_tie: BlockTie = "nobody"
    matching: Matching = Alike()
    partners_play_on: bool = False
    redeal_doubles: RedealDoubles = 0
    left_out: tuple[Tile, ...] = attrs.field(default=(), converter=_left_out)

    @override
    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        make_sides(self.players, self.partners)
        self._check_parts()
        self._check_combination()
        self._plan(Standing((0,) * self.players))

    def _parts(self) -> tuple[LayoutPart, ...]:
        return self.opening, self.matching, self.shape, self.drawing, self.scoring, self.settlement, self.goal

    def _tiles(self, max_pip: int | None = None) -> int:
        """Return the set as a mask, or what it would be with another highest number."""
        return set_mask(self.max_pip if max_pip is None else max_pip) & ~mask_of(self.left_out)

    def _growth(self) -> Growth:
        return growth_of(self.shape, self.players, self.max_pip)

    def _drawable(self, undealt: int) -> int:
        answer: object = self.drawing.drawable(undealt)
        if not isinstance(answer, int) or answer > undealt:
            raise wrong_part(self.drawing, f".drawable must give a whole number up to {undealt}, not {shown(answer)}")
        return answer

    def _check_parts(self) -> None:
        for part in self._parts():
            check_heeded(part, LayoutPart, may_add=part is self.scoring or part is self.settlement)
        needs: list[tuple[Part, type[Part], tuple[str, ...]]] = [
            (self.matching, Matching, ("exposed_pips",)),
            (self.drawing, Drawing, ("choices",)),
            (self.scoring, Scoring, ("points", "credit_turn")),
            (self.settlement, Settlement, ("points", "credit_hand")),
            (self.goal, Goal, ("is_reached", "winners_at")),
        ]
        for rule, base, methods in needs:
            # A part that gives no points on purpose says so in its guarantees.
            if not overrides(rule, base, *methods, *{"guarantees"} & vars(base).keys()):
                raise wrong_part(rule, f"must define {listed(methods)}")

    def _check_combination(self) -> None:
        terms: object = self.goal.match_terms()
        if not isinstance(terms, MatchTerms):
            raise wrong_part(self.goal, f".match_terms must give a MatchTerms, not {shown(terms)}")
        if terms.target is not None and self.settlement.low_wins:
            why = "a Target is won by the highest score, but this settlement counts against"
            raise clash(f"{why}; use Rounds, Limit, or a Goal of your own", "goal", "settlement")
        if terms.target is not None and self._never_scores():
            why = "nothing scores, so the Target cannot be reached"
            raise clash(f"{why}; use Rounds, or a part that scores", "goal", "settlement")
        if terms.limit is not None and not self.settlement.low_wins:
            why = "a Limit is won by the lowest score, but this settlement counts in a side's favour"
            raise clash(f"{why}; use Target, or a settlement with low_wins = True", "goal", "settlement")
        if outside := [tile for tile in self.left_out if tile.high > self.max_pip]:
            raise clash(f"left_out has {listed(outside, 'and')}, which the set lacks anyway", "left_out", "max_pip")
        if self._growth().branches() and not self.matching.doubles_lie_across():
            raise clash("doubles branch only where they lie across the line; use shape=Line()", "matching", "shape")
        if self.opening.leader_may_pass() and not self.partners:
            raise clash("next_leader='winning_side' needs partners; use 'winner'", "next_leader", "partners")
        if self.partners_play_on and (not self.partners or self._growth().trains):
            raise clash("partners_play_on needs partners, and no trains; leave it out", "partners_play_on", "partners")

    def _never_scores(self) -> bool:
        return (
            guarantees_of(self.scoring, Scoring).reads == "nothing"
            and guarantees_of(self.settlement, Settlement).counts == "nothing"
            and not overrides(self.settlement, Settlement, "credit_hand")
            and not any(self.settlement.points((0, 0), 0))
        )

    def _asked_tiles(self, method: str, standing: Standing) -> list[Tile]:
        """Ask one of the opening's methods for some tiles of the set."""
        tiles = self._tiles()
        answer = getattr(self.opening, method)(tiles_of(tiles), standing)
        found = list(answer) if isinstance(answer, Iterable) else [answer]
        for tile in found:
            if not isinstance(tile, Tile) or not tiles >> index_of(tile) & 1:
                raise wrong_part(self.opening, f".{method} must list tiles of the set, not {shown(tile)}")
        return found

    def _allowed_openers(self, standing: Standing) -> int:
        return mask_of(self._asked_tiles("allowed_openers", standing)) or self._tiles()

    def _plan(self, standing: Standing, first: DealPlan | None = None) -> DealPlan:
        """Ask the opening about one hand, and check that it can be dealt. `first` is the plan of the first hand."""
        opening, tiles = self.opening, tiles_of(self._tiles())
        centre, openers = opening.centre(tiles, standing), self._asked_tiles("openers", standing)
        if centre is not None and not (centre in tiles and centre.is_double):
            raise wrong_part(opening, f".centre must give a double of the set or None, not {shown(centre)}")
        if centre is not None and openers:
            raise wrong_part(opening, "sets out a centre, so its openers would be ignored; give one or the other")
        if first is not None and (first.centre < 0) != (centre is None):
            raise wrong_part(opening, ".centre must give a double for every hand, or for none")
        if self._growth().trains and not (centre or (openers and all(tile.is_double for tile in openers))):
            why = "Trains start from a centre double"
            raise clash(f"{why}; use opening=DescendingDouble() or DealtDouble()", "shape", "opening")
        self._check_tiles(centre is not None)
        plan = DealPlan(
            self._tiles(),
            self.players,
            self.hand_size,
            centre=-1 if centre is None else index_of(centre),
            openers=bytes(dict.fromkeys([index_of(tile) for tile in openers])),
            draws_for_opener=bool(openers and opening.draws_for_opener),
            redeal_doubles=self.redeal_doubles,
        )
        # One tile more is asked about, so that a game without drawing is refused even if it deals them all.
        if plan.draws_for_opener and self._drawable(len(tiles) + 1) <= len(tiles):
            why = "the seats draw for the opening tile, so every tile must be there to draw"
            raise clash(f"{why}; use reserve=0 in a game with drawing, or another opening", "opening", "reserve")
        if self.redeal_doubles:
            self._check_redeals(plan)
        return plan

    def _check_tiles(self, set_out: bool) -> None:
        dealt = self.players * self.hand_size
        tiles = tile_count(self._tiles()) - set_out
        if dealt > tiles:
            larger = [f"max_pip={pip}" for pip in range(MAX_PIP + 1) if tile_count(self._tiles(pip)) - set_out >= dealt]
            ways = [f"hand_size={tiles // self.players} or less", *larger[:1], *["fewer players"][: self.players > 2]]
            without = f" without {listed(self.left_out, 'and')}" if self.left_out else ""
            raise clash(
                f"{self.players} players with hand_size={self.hand_size} need {dealt} tiles, "
                f"but max_pip={self.max_pip}{without} gives {tiles} to deal; use {listed(ways)}",
                *("hand_size", "max_pip", "players"),
            )
        undealt = tiles - dealt
        if (drawable := self._drawable(undealt)) < 0:
            raise clash(
                f"reserve={undealt - drawable} is larger than the boneyard of {counted(undealt, 'tile')}; "
                f"use reserve={undealt} or less, a smaller hand_size or a larger max_pip",
                *("reserve", "hand_size", "max_pip"),
            )

    def _check_redeals(self, plan: DealPlan) -> None:
        def deals(doubles: int) -> int:
            return DealPlan(plan.stock, self.players, self.hand_size, redeal_doubles=doubles).completions([])

        least = self.redeal_doubles
        while 2 * deals(least) < deals(0):
            least += 1
        if least > self.redeal_doubles:
            why = f"redeal_doubles={self.redeal_doubles} would throw back most deals"
            raise clash(f"{why}; use redeal_doubles={least} or more, or 0 for no redeals", "redeal_doubles")
        if not plan.completions([]):
            raise clash("every deal with an opening tile would be thrown back; use redeal_doubles=0", "redeal_doubles")
