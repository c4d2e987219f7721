"""What a hand of tricks is worth in the match, and when the match is over."""

from collections.abc import Sequence
from typing import ClassVar

import attrs
from typing_extensions import override

from dominokit.core._options import Points, TargetPoints
from dominokit.core._results import Standing, sole_leader
from dominokit.core._seats import Sides
from dominokit.tricks.parts._part import PlayedHand, TrickPart


@attrs.frozen
class Stakes(TrickPart):
    """The base of the parts that turn tricks into match points. Subclass it and define `points`.

    Attributes:
        may_owe: A side can lose points, so a total can be below 0.
        in_marks: The score is in marks, and depends on whether the bid is made but not on the points taken.

    Example:
        >>> class TenAHand(Stakes):
        ...     def points(self, hand):
        ...         return hand.to_winners(10)
        >>> attrs.evolve(Moon().rules(), stakes=TenAHand()).stakes
        TenAHand()
    """

    may_owe: ClassVar[bool] = True
    in_marks: ClassVar[bool] = False

    def points(self, hand: PlayedHand) -> Sequence[int]:
        """Return each side's match points."""
        raise NotImplementedError

    def stake(self, bid: int, all_points: int) -> int:
        """Return what a bid is worth by itself."""
        return bid

    def reason(self, hand: PlayedHand, side: int) -> str:
        """Return the `reason` of a side's `Scored` event."""
        if side == hand.bidders:
            return "bid_made" if hand.made else "bid_lost"
        return "tricks" if hand.made else "bid_set"


@attrs.frozen
class PointStakes(Stakes):
    """Sides score the points that they take, and the bid goes to the others if it is set.

    A bid of more points than a hand has, or a contract with another aim, is played for the bid alone.

    Example:
        >>> terms = {"contract": 5, "aim": "bid", "bidders": 0, "all_points": 42, "standing": Standing((0, 0))}
        >>> PointStakes().points(PlayedHand(bid=31, made=False, taken=(28, 14), **terms))
        [0, 45]
    """

    may_owe = False

    @override
    def points(self, hand: PlayedHand) -> Sequence[int]:
        if hand.aim != "bid" or hand.bid > hand.all_points:
            return hand.to_winners(hand.bid)
        if hand.made:
            return hand.taken
        return [0 if side == hand.bidders else hand.bid + own for side, own in enumerate(hand.taken)]


@attrs.frozen
class MarkStakes(Stakes):
    """A bid is a mark, or one for each whole hand's points in it. The bidders score the marks, or the others do.

    Example:
        >>> MarkStakes().stake(84, all_points=42)
        2
    """

    may_owe = False
    in_marks = True

    @override
    def stake(self, bid: int, all_points: int) -> int:
        return max(1, bid // all_points)

    @override
    def points(self, hand: PlayedHand) -> Sequence[int]:
        return hand.to_winners(self.stake(hand.bid, hand.all_points))


@attrs.frozen
class BidderStakes(Stakes):
    """The bidders score their bid or lose it, and every other side scores what it takes.

    Example:
        >>> terms = {"contract": 5, "aim": "bid", "bidders": 0, "all_points": 7, "standing": Standing((0, 0))}
        >>> BidderStakes().points(PlayedHand(bid=5, made=False, taken=(4, 3), **terms))
        [-5, 3]
    """

    @override
    def points(self, hand: PlayedHand) -> Sequence[int]:
        bid = hand.bid if hand.made else -hand.bid
        return [bid if side == hand.bidders else own for side, own in enumerate(hand.taken)]

    @override
    def reason(self, hand: PlayedHand, side: int) -> str:
        return super().reason(hand, side) if side == hand.bidders else "tricks"


@attrs.frozen
class TrickGoal(TrickPart):
    """After a hand the highest total at or over the `target` wins, unless it is shared.

    Attributes:
        target: The total to reach.
        bidder_first: Before that, a bidder that has just made its bid wins if it is at or over the target.
        bust: Failing that, the match ends when a total is this far below 0, and the highest totals share it.

    Example:
        >>> TrickGoal(21, bidder_first=True).winners(Standing((21, 23)), sides=((0,), (1,)), made_by=(0,))
        (0,)
    """

    target: TargetPoints
    bidder_first: bool = False
    bust: Points = 0

    def winners(self, standing: Standing, sides: Sides, made_by: tuple[int, ...]) -> tuple[int, ...] | None:
        """Return the seats that have won the match, or `None` to play on.

        `standing` is the match after a hand, and `made_by` the seats of the side that made its bid in it, if any.
        """
        scores = standing.scores
        if self.bidder_first and made_by and scores[made_by[0]] >= self.target:
            return made_by
        leader = sole_leader(scores, sides, self.target)
        if leader is None and self.bust and min(scores) <= -self.bust:
            return tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        return leader

    def ended_by_bust(self, standing: Standing, sides: Sides) -> bool:
        """Say whether a match is over because a total fell too low, and not because a side reached the target."""
        winners, scores = standing.winners, standing.scores
        if not winners or not self.bust or min(scores) > -self.bust:
            return False
        return winners not in sides or scores[winners[0]] < self.target
