"""What the referees have in common."""

from typing import NamedTuple


class Verdict(NamedTuple):
    ending: str
    winners: tuple
    points: list
    scores: list
    next_leader: int | None
    match_winners: tuple | None


def sides_of(options):
    return [(0, 2), (1, 3)] if options.get("partners") else [(seat,) for seat in range(options["players"])]


def match_winners(scores, sides, target):
    top = [side for side in sides if scores[side[0]] == max(scores)]
    return top[0] if len(top) == 1 and max(scores) >= target else None
