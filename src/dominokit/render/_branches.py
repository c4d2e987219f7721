"""Tables that branch, kept within a width.

Tiles go down in the order they were laid, each with room kept for its open ends. When one does not fit, ever larger
branches around it are laid again by a beam search, which moves as little as it can. If none makes room, the arm goes on
from the nearest clear ground, at the end of a link. On a steady table nothing is laid again, so links come sooner.
"""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto
from functools import cache, cached_property, lru_cache, reduce
from operator import itemgetter, or_
from typing import Final, NamedTuple, TypeAlias

import attrs

from dominokit.layout._door import LayoutView
from dominokit.render._grid import TOP, Grid, footprint, look_ahead
from dominokit.render._poses import (
    AHEAD,
    BEHIND,
    DOWN,
    HEADROOM,
    RIGHT,
    SIDEWAYS,
    Pose,
    Poses,
    exits,
    spinner_candidates,
)

_WIDEST: Final = 100  # more room than this is not used
_MOST_JOINED: Final = 6  # the most arms that can touch an opening double
_MOST_TOES: Final = 3  # the most that can touch a later one
_LARGEST_BRANCH: Final = 100  # the most tiles and ends to lay again at once
_BEAM_WIDTH: Final = 40  # how many ways to lay a branch are kept at each step
_RANDOM_TRIES: Final = 8  # how often to try the whole table again, with chance in place of tidiness

# What counts against a pose.
_TURNING: Final = 1.0
_MOVING: Final = 0.3
_STRAYING: Final = 0.0008  # for going above or below a table of pleasant proportions; a wide one minds more
_CROWDING: Final = 0.03  # for each square ahead that is taken, and each of the next few tiles
_NEXT_FEW: Final = 6
_JITTER: Final = 15.0
_MOST_OFF_TABLE: Final = 20  # Clear ground has no more than this many squares ahead that are off the table.

# One way to lay the first part of a branch: what counts against it, the squares covered, and the poses.
_Attempt: TypeAlias = tuple[float, int, list[Pose]]
# An attempt with one more tile, at its new cost. Most are dropped, so the tile is added only to those that are kept.
_Extension: TypeAlias = tuple[float, int, list[Pose], Pose, int]
# A pose on the table, the squares that it needs free, its footprint's `under`, `ahead` and `off_table`, and its costs
# for turning and for straying. The search unpacks a plain tuple much faster than a named one.
_Option: TypeAlias = tuple[Pose, int, int, int, int, float, float]


class _Joint(IntEnum):
    """How a place is reached from its parent."""

    FIRST = auto()
    FRONT = auto()  # a tile's outer half, or a double's far side
    BACK = auto()  # the other end or side of the first tile
    SIDE = auto()  # a spinner's far side
    TIP = auto()
    TOE = auto()
    ARM = auto()  # any side or tip of an opening double
    RAY = auto()  # a toe on either side of an opening double


class _Place(NamedTuple):
    """A tile, or the room kept for one at an open end."""

    parent: int
    joint: _Joint
    pose: Pose
    apart: bool = False


def _poses(parent: Pose, joint: _Joint, double: bool) -> list[tuple[Pose, float]]:
    """List the ways to lie against a parent, each with what counts against it."""
    ahead, tips = parent.straight(double=double), [parent.straight(side) for side in SIDEWAYS]
    match joint:
        case _Joint.SIDE:
            return [(ahead, 0)]
        case _Joint.BACK:
            return _poses(parent.reversed(), _Joint.SIDE if parent.double else _Joint.FRONT, double)
        case _Joint.TIP:
            bent = [facing.outer_toe(side) for facing in (parent, parent.reversed()) for side in SIDEWAYS]
            return [*((tip, 0) for tip in tips), *((pose, 6 * _TURNING) for pose in bent)]
        case _Joint.ARM:
            return [(pose, 0) for pose in (parent.straight(BEHIND), ahead, *tips)]
        case _Joint.TOE:
            return [(pose, 0) for pose in (ahead, *map(parent.outer_toe, SIDEWAYS))]
        case _Joint.RAY:
            return _poses(parent, _Joint.TOE, False) + _poses(parent.reversed(), _Joint.TOE, False)
    headings = [parent.heading * side for side in SIDEWAYS]
    if double:
        return [(ahead, 0), *((parent.turn_beside(heading, double=True), 4 * _TURNING) for heading in headings)]
    turns = dict.fromkeys(turn(heading) for heading in headings for turn in (parent.turn_beyond, parent.turn_beside))
    return [(ahead, 0), *((pose, _TURNING) for pose in turns)]


@cache
def _poses_from_origin(heading: complex, parent_double: bool, joint: _Joint, double: bool) -> list[tuple[Pose, float]]:
    """List the ways to lie against a parent at the origin. They are the same wherever it lies."""
    return _poses(Pose(0j, heading, parent_double), joint, double)


@lru_cache(maxsize=8192)
def _options(parent: Pose, joint: _Joint, double: bool, width: int) -> list[_Option]:
    """List the ways to lie against a parent. A ray may touch the others too, since two at one tip lie end to end."""
    may_touch = _squares(parent, width)
    if joint is _Joint.RAY:
        may_touch += sum(_squares(ray, width) for ray, _ in _poses(parent, joint, False))
    return _on_table(_poses_from_origin(parent.heading, parent.double, joint, double), parent.centre, may_touch, width)


def _on_table(poses: Iterable[tuple[Pose, float]], shift: complex, may_touch: int, width: int) -> list[_Option]:
    """Shift some poses, and keep those that then lie on the table."""
    options = []
    for (centre, heading, double), awkward in poses:
        pose = Pose(centre + shift, heading, double)
        if spot := footprint(pose, width):
            straying = _STRAYING * max(0.0, abs(pose.centre.imag) - width / 6) * min(width, 40) ** 2
            needs_free = spot.around & ~may_touch | spot.under
            options.append((pose, needs_free, spot.under, spot.ahead, spot.off_table, awkward, straying))
    return options


def _squares(pose: Pose, width: int) -> int:
    found = footprint(pose, width)
    return found.under if found else 0


def _best(extensions: list[_Extension], unfinished: list[int]) -> list[_Attempt]:
    """Keep the cheapest. Two that cover the same ground and go on from the same poses count as one."""
    best: list[_Attempt] = []
    going_on = itemgetter(*unfinished) if unfinished else len
    # Poses are slow to hash, so they are compared only between attempts that cover the same ground.
    seen: dict[int, list[object]] = {}
    for cost, covered, poses, pose, under in sorted(extensions, key=itemgetter(0)):
        covered, poses = covered | under, [*poses, pose]
        rivals, tips = seen.setdefault(covered, []), going_on(poses)
        if tips not in rivals:
            rivals.append(tips)
            best.append((cost, covered, poses))
            if len(best) == _BEAM_WIDTH:
                break
    return best


@attrs.frozen(eq=False, slots=False)
class _Tree:
    """The places so far, parents first. It is compared by identity, so that it makes a cheap key."""

    places: Sequence[_Place]
    width: int
    steady: bool

    def having(self, places: Sequence[_Place]) -> _Tree:
        return _Tree(places, self.width, self.steady)

    def grid(self, without: Sequence[int] = ()) -> Grid:
        left = set(range(len(self.places))).difference(without)
        return Grid(reduce(or_, (_squares(self.places[index].pose, self.width) for index in left), 0), self.width)

    @cached_property
    def branches(self) -> list[list[int]]:
        """List each place with all that are joined on beyond it, in the order in which to lay them."""
        children: list[list[list[int]]] = [[] for _ in self.places]
        branches: list[list[int]] = [[] for _ in self.places]
        for index, place in reversed(list(enumerate(self.places))):
            # A fork's own ends go down first, and then its long branches before its short ones.
            limbs = sorted(reversed(children[index]), key=len, reverse=True)
            branches[index] = [index, *(limb[0] for limb in limbs), *(at for limb in limbs for at in limb[1:])]
            if index and not place.apart:
                children[place.parent].append(branches[index])
        return branches

    def relaid(self, start: int, firsts: Sequence[Pose] = (), rng: random.Random | None = None) -> _Tree | None:
        """Search for a good way to lay a branch again. One that is joined to no parent starts from `firsts`."""
        branches, width, pull = self.branches, self.width, 0 if self.steady else 1
        order = branches[start]
        turn = {index: at for at, index in enumerate(order)}
        last_child = {self.places[index].parent: at for at, index in enumerate(order)}
        beam: list[_Attempt] = [(0.0, self.grid(order).covered, [])]
        given = _on_table([(pose, 0.0) for pose in firsts], 0j, 0, width)
        unfinished: list[int] = []  # the turns of the places that still have children to lay
        for now, index in enumerate(order):
            parent, joint, was, _ = self.places[index]
            need, extensions = _CROWDING * min(len(branches[index]), _NEXT_FEW), []
            for cost, covered, poses in beam:
                if now:
                    options = _options(poses[turn[parent]], joint, was.double, width)
                else:
                    options = given if firsts else _options(self.places[parent].pose, joint, was.double, width)
                for pose, needs_free, under, ahead, off_table, awkward, straying in options:
                    if covered & needs_free:
                        continue
                    crowd = need * ((covered & ahead).bit_count() + off_table)
                    untidy = _JITTER * rng.random() if rng else straying * pull + _MOVING * (pose != was)
                    extensions.append((cost + awkward + crowd + untidy, covered, poses, pose, under))
            unfinished = [at for at in (*unfinished, now) if last_child.get(order[at], 0) > now]
            beam = _best(extensions, unfinished)
            if not beam:
                return None
        places = list(self.places)
        for index, pose in zip(order, beam[0][2], strict=True):
            places[index] = places[index]._replace(pose=pose)
        return self.having(places)

    def searches(self, index: int) -> Iterator[tuple[int, Sequence[Pose], random.Random | None]]:
        """Yield the arguments of `relaid` for ever larger branches around a place."""
        branches, tried = self.branches, 0
        while len(branches[index]) <= _LARGEST_BRANCH:
            place = self.places[index]
            if place.apart:
                yield index, [place.pose], None
                return
            if not index:
                middles = [complex(self.width / 2 + shift) for shift in (0, 1, -1, 2, -2, 3, -3)]
                firsts = [Pose(middle, heading, place.pose.double) for heading in (RIGHT, DOWN) for middle in middles]
                yield from ((0, firsts, rng) for rng in (None, *map(random.Random, range(_RANDOM_TRIES))))
                return
            if len(branches[index]) >= 2 * tried:
                tried = len(branches[index])
                yield index, (), None
            if self.steady:
                return
            index = place.parent

    def fitted(self, index: int) -> _Tree:
        """Find room for a new tile and its ends, by laying tiles again or else at the end of a link."""
        for search in self.searches(index):
            if table := self.relaid(*search):
                return table
        return self.set_apart(index if self.places[index].pose.double else len(self.places) - 1)

    def set_apart(self, index: int) -> _Tree:
        """Move a place and its open ends to the clear ground that the shortest link can reach."""
        place, places = self.places[index], list(self.places)
        places[index] = place._replace(apart=True)
        table, parent, way = self.having(places), places[place.parent].pose, self.way_to(index)
        grid, out = self.grid(table.branches[index]), parent.heading * way
        length = 1 if place.pose.double else 2
        for point in grid.points_from(parent.face(way), out):
            for heading in (out, out * 1j, out * -1j, -out):
                ahead, off_table = look_ahead(point + heading * length, heading, self.width)
                if grid.covered & ahead or off_table > _MOST_OFF_TABLE:
                    continue
                pose = Pose.against(point, heading, place.pose.double)
                spot = footprint(pose, self.width)
                if spot and not grid.covered & spot.around and (moved := table.relaid(index, [pose])):
                    return moved
        raise AssertionError("a table has no bottom edge")

    def way_to(self, index: int) -> complex:
        """Say by which way the link to a place leaves its parent."""
        return BEHIND if self.places[index].joint is _Joint.BACK else AHEAD


@lru_cache(maxsize=64)
def _opened(joints: tuple[_Joint, ...], double: bool, width: int, steady: bool) -> _Tree:
    """Lay the first tile. On a steady table it lies near the top edge, so that the picture only grows downward."""
    level = DOWN * (TOP + HEADROOM) * steady
    first = Pose(width / 2 + level, DOWN if len(joints) > 4 else RIGHT, double)
    places = [_Place(0, _Joint.FIRST, first)]
    if len(joints) > _MOST_JOINED:
        # The arms stand in a row above the double and a row below it.
        for joint, count in ((_Joint.BACK, len(joints) // 2), (_Joint.FRONT, (len(joints) + 1) // 2)):
            heading, pitch = -DOWN if joint is _Joint.BACK else DOWN, min(4, 2 * (width - 1) // (count - 1) / 2)
            left = (width - pitch * (count - 1)) // 1 / 2
            centres = [level + left + pitch * at + 3 * heading for at in range(count)]
            places += [_Place(0, joint, Pose(centre, heading), True) for centre in centres]
        return _Tree(places, width, steady)
    for at, joint in enumerate(joints):
        places.append(_Place(0, joint, _poses(first, joint, False)[joints[:at].count(joint)][0]))
    return _Tree(places, width, steady)


# A hand is drawn after every move, and each table follows from the one before.
@lru_cache(maxsize=2048)
def _grown(table: _Tree, index: int, joints: tuple[_Joint, ...], double: bool) -> _Tree:
    """Put a tile in the room that was kept for it, and keep room for its own ends."""
    places, kept = list(table.places), table.places[index].pose
    if len(joints) > _MOST_TOES:
        table = _grown(table, index, (), double)
        for _ in joints:
            toe = _Place(index, _Joint.FRONT, kept._replace(double=False))
            table = table.having([*table.places, toe]).set_apart(len(table.places))
        return table
    pose = Pose.against(kept.face(BEHIND), kept.heading, double)
    places[index] = places[index]._replace(pose=pose)
    places += [_Place(index, joint, kept._replace(double=False)) for joint in joints]
    return table.having(places).fitted(index)


def _joints(index: int, ends: int, tips: bool) -> tuple[_Joint, ...]:
    """List the ways on from a tile that has `ends` ends so far, in order of their ids."""
    if tips:
        return (*[_Joint.BACK] * (index == 0), _Joint.SIDE, _Joint.TIP, _Joint.TIP)
    if index:
        return (_Joint.TOE,) * ends if ends > 1 else (_Joint.FRONT,)
    return (_Joint.BACK, _Joint.FRONT) if ends == 2 else (_Joint.ARM if ends <= 4 else _Joint.RAY,) * ends


def lay_branches(view: LayoutView, width: int | None, steady: bool) -> Poses:
    """Lay out any table but one of trains."""
    room, ends = min(width or _WIDEST, _WIDEST), exits(view)
    candidates = spinner_candidates(view)
    joints = [_joints(at, len(ends[at]), laid.spinner or at in candidates) for at, laid in enumerate(view.placements)]
    table = _opened(joints[0], view.placements[0].tile.is_double, room, steady)
    tiles, open_ends = [0], {end: place for place, end in enumerate(ends[0], 1)}
    for index, laid in enumerate(view.placements[1:], 1):
        assert laid.end is not None
        tiles.append(open_ends[laid.end])
        open_ends |= {end: place for place, end in enumerate(ends[index], len(table.places))}
        table = _grown(table, tiles[-1], joints[index], laid.tile.is_double)
    order = [*tiles, *(open_ends[end.id] for end in view.ends)]
    places, grid = table.places, table.grid()
    paths = {
        at: grid.path(places[places[index].parent].pose, table.way_to(index), places[index].pose)
        for at, index in enumerate(order)
        if places[index].apart
    }
    return Poses([places[index].pose for index in order], paths).moved(-DOWN * (TOP + HEADROOM) * steady)
