"""A match between hands, and how a hand comes out."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Standing(NamedTuple):
    scores: tuple
    hands_played: int = 0
    leader: int | None = None
    winners: tuple | None = None
    carried: int = 0
    memory: Mapping = MappingProxyType({})


class Outcome(NamedTuple):
    ending: str
    winners: tuple
    points: tuple
    standing: Standing


def at_target(rules, scores):
    """Return the one side with the highest total, if that is at or over the target."""
    top = [side for side in rules.sides if scores[side[0]] == max(scores)]
    return top[0] if len(top) == 1 and max(scores) >= rules.target else None
