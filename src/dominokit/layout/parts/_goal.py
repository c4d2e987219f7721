"""When a match is over, and who has won it."""

from typing import Literal, TypeAlias

import attrs
from typing_extensions import override

from dominokit.core._errors import InvalidRules
from dominokit.core._options import RoundCount, TargetPoints
from dominokit.core._part import Part
from dominokit.core._results import Standing, sole_leader
from dominokit.core._seats import Sides
from dominokit.layout.parts._part import LayoutPart

Finish: TypeAlias = Literal["at_once", "end_of_hand"]
"""Whether reaching a `Target` wins at once, or the hand is played out first."""


@attrs.frozen(kw_only=True)
class MatchTerms(Part):
    """What a match is played to. The engine keeps to `at_once` and `exact`; captions and bots read the rest.

    Attributes:
        target: The total that the sides race to, if any.
        limit: The total that ends the match and is to be avoided, if any.
        hands: How many hands are played, if that is fixed.
        at_once: Points made in play that reach the target end the match in mid-hand.
        exact: Points that would take a side past the target are not added at all.

    Example:
        >>> Target(61, exact=True).match_terms()
        MatchTerms(target=61, limit=None, hands=None, at_once=True, exact=True)
    """

    target: int | None = None
    limit: int | None = None
    hands: int | None = None
    at_once: bool = False
    exact: bool = False


class Goal(LayoutPart):
    """The base of the parts that end a match. Subclass it, as a frozen attrs class, and define `is_reached`.

    Example:
        >>> @attrs.frozen
        ... class FiftyAhead(Goal):
        ...     def is_reached(self, scores, hands_played):
        ...         return max(scores) - min(scores) >= 50
    """

    __slots__ = ()

    def is_reached(self, scores: tuple[int, ...], hands_played: int) -> bool:
        """Say whether the match is over, given each seat's total after a hand."""
        raise NotImplementedError

    def winners(self, scores: tuple[int, ...], sides: Sides, low_wins: bool) -> tuple[int, ...] | None:
        """Return the winning seats once the goal is reached, or `None` to play another hand.

        By default the best total wins, and level sides share the win.
        """
        best = min(scores) if low_wins else max(scores)
        return tuple(seat for seat, score in enumerate(scores) if score == best)

    def winners_at(self, standing: Standing, sides: Sides, low_wins: bool) -> tuple[int, ...] | None:
        """Return who has won after a hand, or `None` to play on. By default, `is_reached` and `winners` decide.

        Define it to read the standing's memory, in which `memory_after` can note how the hand ended.
        """
        reached = self.is_reached(standing.scores, standing.hands_played)
        return self.winners(standing.scores, sides, low_wins) if reached else None

    def match_terms(self) -> MatchTerms:
        """Say what the match is played to."""
        return MatchTerms()

    def resets_totals(self, before: tuple[int, ...], after: tuple[int, ...]) -> bool:
        """Say whether a hand sends every total back to 0."""
        return False


@attrs.frozen
class Target(Goal):
    """The first side to reach `points` wins.

    Attributes:
        points: The target.
        finish: Win in mid-hand if need be; or play the hand out, and play on while the top is shared.
        exact: Points that would take a side past the target are not added at all.
        love: A side on 0 that scores while another has points resets every total.

    Example:
        >>> Target(100).is_reached(scores=(104, 60), hands_played=7)
        True
    """

    points: TargetPoints = 100
    finish: Finish = "at_once"
    exact: bool = False
    love: bool = False

    @override
    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.exact and self.finish != "at_once":
            message = "two sides level on an exact target could never be parted; use finish='at_once'"
            raise InvalidRules(message, code="options_clash", options=["exact", "finish"])

    @override
    def is_reached(self, scores: tuple[int, ...], hands_played: int) -> bool:
        return max(scores) >= self.points

    @override
    def winners(self, scores: tuple[int, ...], sides: Sides, low_wins: bool) -> tuple[int, ...] | None:
        return sole_leader(scores, sides, self.points)

    @override
    def match_terms(self) -> MatchTerms:
        return MatchTerms(target=self.points, at_once=self.finish == "at_once", exact=self.exact)

    @override
    def resets_totals(self, before: tuple[int, ...], after: tuple[int, ...]) -> bool:
        return self.love and any(before) and any(has and not had for had, has in zip(before, after, strict=True))


@attrs.frozen
class SixLove(Target):
    """A `Target` at which every total goes back to 0 when the last side without points wins a hand.

    With two sides it is the same as `love=True`. With more, one side that is kept on 0 is enough.

    Attributes:
        points: The target.
        finish: As in `Target`.
        exact: As in `Target`.
        love: It is always `True`.

    Example:
        >>> SixLove().resets_totals(before=(5, 0), after=(5, 1))
        True
    """

    points: TargetPoints = 6
    finish: Finish = "at_once"
    exact: bool = False
    love: Literal[True] = True

    @override
    def resets_totals(self, before: tuple[int, ...], after: tuple[int, ...]) -> bool:
        return any(before) and all(after) and not all(before)


@attrs.frozen
class Limit(Goal):
    """The match ends after a hand that leaves any total at `points` or more. The lowest wins, and level sides share.

    Example:
        >>> Limit(100).winners(scores=(104, 60, 75), sides=((0,), (1,), (2,)), low_wins=True)
        (1,)
    """

    points: TargetPoints = 100

    @override
    def is_reached(self, scores: tuple[int, ...], hands_played: int) -> bool:
        return max(scores) >= self.points

    @override
    def match_terms(self) -> MatchTerms:
        return MatchTerms(limit=self.points)


@attrs.frozen
class Rounds(Goal):
    """The best total after `hands` hands wins, and level sides share the win.

    Example:
        >>> Rounds(hands=7).is_reached(scores=(104, 60), hands_played=7)
        True
    """

    hands: RoundCount

    @override
    def is_reached(self, scores: tuple[int, ...], hands_played: int) -> bool:
        return hands_played >= self.hands

    @override
    def match_terms(self) -> MatchTerms:
        return MatchTerms(hands=self.hands)
