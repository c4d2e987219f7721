"""A `Shape`, worked out for every double of a set."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from dominokit.core._part import wrong_part
from dominokit.core.text._wording import shown
from dominokit.layout.parts._shape import Branch, LaidDouble, Shape, TrainRules

ShapeName: TypeAlias = Literal["line", "spinner", "spinners", "cross", "feet", "trains"]

NO_BRANCH: Final = Branch()
_MOST_ENDS: Final = 60


class Growth(NamedTuple):
    """What doubles do to a layout."""

    name: ShapeName  # the nearest of the shapes that can be drawn
    most_ends: int
    opening: tuple[Branch, ...]  # by the opening double's number
    later: tuple[tuple[Branch, ...], ...]  # by the doubles down before it (the last row for any more), then number
    spinners: Branch | None = None  # what they all do
    toes: int = 0  # the most ends that a later double adds at once
    release: bool = False  # no cover is owed once the number has run out
    trains: TrainRules | None = None
    owned: int = 0  # how many ends, from the first, belong to the seat with the same number

    def branches(self) -> bool:
        """Say whether any double does more than carry the line on."""
        return any(branch != NO_BRANCH for row in (self.opening, *self.later) for branch in row)

    def spinner_goes_by_cover(self) -> bool:
        """Say whether a double is known to be the spinner only once both its long sides are covered."""
        return self.spinners is not None and _is_sole(self.spinners)

    def highest_count(self, max_pip: int) -> int:
        """Bound the count by putting the highest doubles at the tips of all the arms."""
        tips = range(max_pip, max_pip - self.most_ends, -1)
        if self.most_ends <= 4 and not self.owned:
            return sum(2 * pip for pip in tips)
        return sum(max(2 * pip, max_pip) for pip in tips)


@lru_cache(maxsize=64)
def growth_of(shape: Shape, players: int, max_pip: int) -> Growth:
    """Ask a shape about every double that could be laid."""
    numbers = range(max_pip + 1)
    opening = tuple(_branch(shape, pip, True, 0) for pip in numbers)
    later = [tuple(_branch(shape, pip, False, earlier) for pip in numbers) for earlier in numbers]
    branches, most_ends = set(opening).union(*later), _most_ends(opening, later)
    while len(later) > 1 and later[-1] == later[-2]:
        later.pop()
    if (trains := shape.train_rules()) is not None:
        if not isinstance(trains, TrainRules) or branches != {NO_BRANCH}:
            raise wrong_part(shape, ".train_rules must give None, or a TrainRules where no double branches")
        centre = (Branch(players - 1),) * len(numbers)
        return Growth("trains", players + 1, centre, tuple(later), trains=trains, owned=players)
    spinners = [branch for branch in branches if branch.opens != "at_once"]
    if len(spinners) > 1 or any(branch.new_ends != 2 for branch in spinners):
        raise wrong_part(shape, ".branching must give every spinner the same Branch, with new_ends=2 for its two tips")
    if most_ends > _MOST_ENDS:
        raise wrong_part(shape, f".branching could make {most_ends} ends, and the limit is {_MOST_ENDS}")
    toes = max((branch.new_ends for row in later for branch in row if branch.opens == "at_once"), default=0)
    crosses = any(branch.new_ends and branch.opens == "at_once" for branch in opening)
    name: ShapeName = "feet" if toes else "cross" if crosses else "line"
    if spinners and not toes:
        name = "spinner" if most_ends == 4 and not crosses else "spinners"
    spinner = spinners[0] if spinners else None
    return Growth(name, most_ends, opening, tuple(later), spinner, toes, bool(shape.releases_dead_ends()))


def _branch(shape: Shape, pip: int, is_opening: bool, earlier: int) -> Branch:
    answer: object = shape.branching(LaidDouble(pip=pip, is_opening=is_opening, earlier=earlier))
    if not isinstance(answer, Branch):
        raise wrong_part(shape, f".branching must give a Branch, not {shown(answer)}")
    return answer


def _most_ends(opening: tuple[Branch, ...], later: list[tuple[Branch, ...]]) -> int:
    """Bound the ends. Only one double comes first, second and so on; and each double comes only once."""
    first, *rows = [[0 if _is_sole(branch) else branch.new_ends for branch in row] for row in (opening, *later)]
    by_order, by_number = [max(row) for row in rows], [max(column) for column in zip(*rows, strict=True)]
    after_double = [ends + min(sum(by_order[1:]), sum(by_number) - by_number[pip]) for pip, ends in enumerate(first)]
    sole_tips = 2 * any(_is_sole(branch) for row in (opening, *later) for branch in row)
    return 2 + sole_tips + max(*after_double, min(sum(by_order), sum(by_number)))


def _is_sole(branch: Branch) -> bool:
    return branch.opens == "if_first_covered"
