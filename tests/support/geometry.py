"""What must be true of any arrangement, worked out from its public fields alone."""

from itertools import combinations, pairwise


def edges(box):
    return box.x, box.y, box.x + box.width, box.y + box.height


def overlap(one, other):
    """Return how far two sets of edges overlap across and down. A gap is negative."""
    return min(one[2], other[2]) - max(one[0], other[0]), min(one[3], other[3]) - max(one[1], other[1])


def contact(one, other):
    """Return the length of edge that two boxes share."""
    across, down = overlap(one, other)
    return max(across, down) if min(across, down) == 0 else 0


def half(box, pip):
    """Return the edges of the part of a tile or target that shows a number."""
    if box.halves == (pip, pip):
        return edges(box)
    at = box.halves.index(pip)
    x, y = (box.x + at, box.y) if box.width == 2 else (box.x, box.y + at)
    return x, y, x + 1, y + 1


def squares(box, margin=0):
    left, top, right, bottom = (int(2 * edge) for edge in edges(box))
    return [(x, y) for x in range(left - margin, right + margin) for y in range(top - margin, bottom + margin)]


def check(view, table, columns=False):
    """Trains in `columns` may stand closer than other tiles do, and off the grid of quarter tiles."""
    assert [placed.tile for placed in table.tiles] == [laid.tile for laid in view.placements]
    assert [target.id for target in table.targets] == [end.id for end in view.ends]
    boxes = [*table.tiles, *table.targets]
    parents = [laid.parent for laid in view.placements] + [end.placement for end in view.ends]
    pips = [laid.inner for laid in view.placements] + [end.pip for end in view.ends]
    ends = [laid.end for laid in view.placements] + [end.id for end in view.ends]
    links = {len(table.tiles) + link.end if link.child is None else link.child: link for link in table.links}
    assert len(links) == len(table.links)
    for placed in table.tiles:
        assert sorted(placed.halves) == [placed.tile.low, placed.tile.high]
    if columns:
        assert all(min(overlap(edges(one), edges(other))) <= 0 for one, other in combinations(boxes, 2))
        for (index, one), (later, other) in combinations(enumerate(boxes), 2):
            assert ends[index] == ends[later] or min(overlap(edges(one), edges(other))) <= -0.25
    else:
        check_clearance(boxes, parents, rays=parents.count(0) in (5, 6) and view.shape != "trains")
    for index, box in enumerate(boxes[1:], 1):
        if index in links:
            assert links[index].parent == parents[index]
            check_link(links[index], boxes[parents[index]], box, pips[index], boxes)
        else:
            parent = view.placements[parents[index]]
            shown = parent.inner if parents[index] == ends[index] == 0 else parent.outer
            check_joint(view, box, boxes[parents[index]], pips[index], shown)
    if view.shape == "feet" and not getattr(view.game, "shape", "").startswith("fans"):
        check_feet(view, table)
    for box in boxes:
        assert overlap(edges(box), edges(table)) == (box.width, box.height), "the bounds hold everything"


def check_clearance(boxes, parents, rays):
    """Nothing overlaps, and nothing touches but what is joined, which would look like a join."""
    owners = {}
    for index, box in enumerate(boxes):
        assert sorted((box.width, box.height)) == [1, 2]
        assert box.x % 0.5 == box.y % 0.5 == 0
        for square in squares(box):
            assert owners.setdefault(square, index) == index, f"{box} overlaps {boxes[owners[square]]}"
    for index, box in enumerate(boxes):
        for other in {owners.get(square, index) for square in squares(box, 1)} - {index}:
            end_to_end = rays and parents[index] == parents[other] == 0
            assert other == parents[index] or index == parents[other] or end_to_end, f"{box} touches {boxes[other]}"


def check_joint(view, box, parent, pip, shown):
    """The half with `pip` lies against the parent's half with `shown`."""
    meeting, branching = half(parent, shown), view.shape not in ("line", "trains")
    # An outer toe, or a tile that has to turn at a spinner's tip, covers half of that tip.
    least = 0.5 if branching and parent.halves == (shown, shown) else 1
    assert contact(half(box, pip), meeting) >= least, f"{box} does not meet {parent} on {pip}"
    if box.halves == (pip, pip) and view.game.name != "matador":
        assert box.width != parent.width or branching, f"{box} is not crosswise"
        assert 2 * box.x + box.width == meeting[0] + meeting[2] or 2 * box.y + box.height == meeting[1] + meeting[3]


def check_feet(view, table):
    """Each later double has three toes against it, side by side, which point away from the tile before it."""
    children = [*zip(table.tiles, (laid.parent for laid in view.placements), strict=True)]
    children += zip(table.targets, (end.placement for end in view.ends), strict=True)
    feet = [(index, box) for index, box in enumerate(table.tiles) if index and box.tile.is_double]
    for index, double in feet:
        toes = [box for box, parent in children if parent == index]
        assert [toe.width for toe in toes] == [double.height] * 3
        assert all(contact(edges(toe), edges(double)) for toe in toes)

        def offset(box, double=double):
            apart = (
                2 * (box.x - double.x) + box.width - double.width,
                2 * (box.y - double.y) + box.height - double.height,
            )
            return apart[double.width == 2]

        assert len({offset(toe) > 0 for toe in toes}) == 1
        if all(link.child != index for link in table.links):
            assert offset(toes[0]) * offset(table.tiles[view.placements[index].parent]) < 0
    return len(feet)


def check_link(link, parent, child, pip, boxes):
    for (x, y), box in ((link.path[0], parent), (link.path[-1], child)):
        assert overlap((x, y, x, y), half(box, pip)) == (0, 0), f"{link} does not reach {box}"
    for (x, y), (to_x, to_y) in pairwise(link.path):
        assert (x == to_x) != (y == to_y)
        left, top, right, bottom = min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y)
        for box in boxes:
            inside = left < box.x + box.width and right > box.x and top < box.y + box.height and bottom > box.y
            assert not inside, f"{link} passes under {box}"
