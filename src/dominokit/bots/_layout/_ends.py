# dominokit: compiled
"""Judging plays by their features, in any layout game whose ends are open to everybody."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.bots._layout._memory import Memory, Neighbour
from dominokit.bots._layout._openings import Offer, Openings, most_for
from dominokit.bots._layout._plays import LayoutPolicy
from dominokit.bots._policy import NEVER, NIL, SURE
from dominokit.core._bits import BIT, HIGH, LOW, tile_count
from dominokit.core._native import i64
from dominokit.layout._door import ENDS_MATCH, Arm, LayoutEngine, LayoutPosition, Table

_DEEP_BONEYARD: Final = 16  # More tiles to draw than this make no further difference.


@final
class Prospect:
    """What one play would leave. The first tile shows both its numbers, and covers none.

    Attributes:
        rest: The mover's other tiles, which are `left` in number.
        showing: The tiles that fit the number that the play shows. `following` of them are the mover's.
        hidden: Those that fit the number that it covers. A double covers none.
        shown: A bit for that first number, and `covered` for the second, unless the tile is a double.
        reach: The tiles that fit some end, even one that must wait for a foot.
        numbers: A bit for each number at the ends. The mover can go on from `numbers_held` of them.
        fits: How many of the mover's tiles could be laid next, and `fitting_cost` what they would cost if left.
        has_own_end: Only the mover can go on from some end.
        shut: The chance that the next seat cannot lay.
    """

    def __init__(self, policy: EndsPolicy, position: LayoutPosition, arm: Arm, tile: int) -> None:
        fitting, scale = policy.fitting, policy.scale
        rest, is_double = policy.hand ^ BIT[tile], HIGH[tile] == LOW[tile]
        table = policy.engine.builder.grow(position.table, arm, tile, position.played | BIT[tile])
        shown: i64 = arm.outer[tile]
        covered: i64 = HIGH[tile] if arm.id < 0 else arm.pip
        showing = fitting[shown] | fitting[covered] if arm.id < 0 else fitting[shown]
        hidden = 0 if is_double or arm.id < 0 else fitting[covered]
        reach, fits_every_end, has_own_end = 0, True, False
        numbers: i64 = 0
        numbers_held: i64 = 0
        for end in table.arms:
            pip: i64 = end.pip
            if not numbers >> pip & 1:
                tiles = fitting[pip]
                numbers, reach = numbers | 1 << pip, reach | tiles
                numbers_held += 1 if rest & tiles else 0
                if table.tiles & tiles == tiles:
                    fits_every_end = fits_every_end and rest & tiles != 0
                    has_own_end = has_own_end or (rest & tiles != 0 and not policy.unseen & tiles & ~scale.doubles)
        self.table: Final[Table] = table
        self.is_double: Final[bool] = is_double
        self.cost: Final[i64] = scale.costs[tile]
        self.rest: Final[int] = rest
        self.left: Final[i64] = tile_count(rest)
        self.showing: Final[int] = showing
        self.hidden: Final[int] = hidden
        self.following: Final[i64] = tile_count(rest & showing)
        self.shown: Final[i64] = NIL if is_double else 1 << shown
        self.covered: Final[i64] = 1 << covered if hidden else NIL
        self.reach: Final[int] = reach
        self.numbers: Final[i64] = numbers
        self.numbers_held: Final[i64] = numbers_held
        self.fits: Final[i64] = tile_count(rest & table.tiles)
        self.fitting_cost: Final[i64] = scale.cost_of(rest & table.tiles)
        self.fits_every_end: Final[bool] = fits_every_end
        self.has_own_end: Final[bool] = has_own_end
        self.shut: Final[i64] = policy.next.misses(table.tiles)


@final
class EndsPolicy(LayoutPolicy):
    """Plays any `LayoutRules` but trains. Which groups of features it notes depends only on the kind of table."""

    def __init__(self, engine: LayoutEngine) -> None:
        super().__init__(engine, "ends")
        self.fitting: Final[list[int]] = engine.builder.fitting
        self.next: Final = Neighbour()
        self.hand = 0
        self.unseen = 0
        self._partner: Final = Neighbour()
        self._previous: Final = Neighbour()
        self._has_feet: Final[bool] = self.scale.table.startswith("feet")
        openings = self.scale.openings
        self._wanted: Final[Openings | None] = openings if openings.score and not engine.low_wins else None
        self._last: Memory | None = None
        self._kept: Memory | None = None
        self._put_up: i64 = 0
        self._rivals_held: i64 = 0
        self._boneyard: i64 = 0  # how deep it is, in 256ths
        self._lead: i64 = NEVER

    def recall(self, position: LayoutPosition) -> Memory:
        """Return the memory of a position, from the nearest that is at hand. It serves until the next is recalled."""
        last, kept = self._last, self._kept
        steps: list[LayoutPosition] = []
        while True:
            parent = position.parent
            if last is not None and last.position is position:
                memory = last
            elif kept is not None and kept.position is position:
                memory = kept.copy()
            elif parent is None:
                memory = Memory(position, [0] * self.engine.players, [0] * self.engine.players)
            else:
                steps.append(position)
                position = parent
                continue
            while steps:
                memory.follow(steps.pop(), self._wanted)
            self._last = memory
            return memory

    def keep(self, position: LayoutPosition) -> None:
        """Keep the memory of a position from which many simulations will start."""
        self._kept = self.recall(position).copy()

    @override
    def sit(self, position: LayoutPosition, hand: int) -> None:
        self.sit_with(self.recall(position), hand)

    def sit_with(self, memory: Memory, hand: int) -> None:
        """Take the mover's place in a position that is remembered."""
        seat, players = memory.position.seat, self.engine.players
        unseen = self.scale.tiles & ~hand & ~memory.position.played
        self.hand, self.unseen, self._put_up, self._lead = hand, unseen, memory.put_up[seat], NEVER
        self._boneyard = (
            SURE * min(self.engine.turns.drawable - memory.position.drawn, _DEEP_BONEYARD) // _DEEP_BONEYARD
        )
        self.next.read(memory, (seat + 1) % players, unseen)
        rivals = self.next.held
        if players > 2:
            self._previous.read(memory, (seat - 1) % players, unseen)
        if self.engine.side_count < players:
            self._partner.read(memory, seat ^ 2, unseen)
            rivals += self._previous.held - self._partner.held
        self._rivals_held = rivals

    @override
    def judge(self, position: LayoutPosition, arm: Arm, tile: int) -> i64:
        play, engine = Prospect(self, position, arm, tile), self.engine
        self.sheet.begin()
        self._note_shedding(play)
        self._note_keeping(play)
        self._note_next(play)
        self.sheet.count("ends opened", len(play.table.arms) - len(position.table.arms))
        if self._has_feet:
            self._note_feet(play)
        if self.scale.openings.score:
            self._note_points(position, play)
        if engine.players > 2:
            self._note_previous(play)
        if engine.side_count < engine.players:
            self._note_partner(play)
        return self.sheet.merit()

    def _note_shedding(self, play: Prospect) -> None:
        sheet, cost, nearest_out = self.sheet, play.cost, self.next.held
        if 0 < self._previous.held < nearest_out:
            nearest_out = self._previous.held
        late = cost // nearest_out if nearest_out else NIL
        sheet.share("cost", cost)
        sheet.share("cost, late", late)
        sheet.share("cost, late, with no fit", NIL if play.fits else late)
        sheet.share("cost, when behind", cost if nearest_out <= play.left else NIL)
        sheet.share("cost of the fits, late", play.fitting_cost // (play.left + 1))
        sheet.flag("double", play.is_double)
        sheet.count("double, by its followers", play.following if play.is_double else NIL)
        sheet.count("double, by its unseen", tile_count(self.unseen & play.showing) if play.is_double else 0)
        sheet.count("double, by tiles left", play.left if play.is_double else NIL)
        sheet.flag("double, when a rival has one tile", play.is_double and nearest_out == 1)

    def _note_keeping(self, play: Prospect) -> None:
        sheet, unseen, doubles = self.sheet, self.unseen, self.scale.doubles
        following, fits, left = play.following, play.fits, play.left
        out: i64 = tile_count(unseen & play.showing)
        stranded: i64 = tile_count(play.rest & play.hidden)
        double_covered = play.rest & play.hidden & doubles
        was_last = play.hidden != 0 and stranded == 0
        sheet.count("followers", following)
        sheet.flag("no follower", following == 0)
        sheet.flag("one follower", following == 1)
        sheet.flag("holds the double shown", play.rest & play.showing & doubles != 0)
        sheet.count("unseen shown", out)
        sheet.flag("none unseen shown", out == 0)
        sheet.flag("none unseen shown, and fits every end", out == 0 and play.fits_every_end)
        sheet.flag("one unseen shown, with a follower", out == 1 and following > 0)
        sheet.flag("the double shown is unseen", unseen & play.showing & doubles != 0)
        sheet.count("held of the covered", stranded)
        sheet.share("held of the covered, by the boneyard", stranded * self._boneyard)
        sheet.flag("last of the covered", was_last)
        sheet.count("last of the covered, by tiles left", left if was_last else NIL)
        sheet.flag("holds the double covered", double_covered != 0)
        sheet.share("cost of the double covered", self.scale.cost_of(double_covered))
        sheet.flag("strands the double covered", stranded == 1 and double_covered != 0)
        sheet.count("unseen covered", tile_count(unseen & play.hidden))
        sheet.flag("the double covered is unseen", unseen & play.hidden & doubles != 0)
        sheet.count("fits", fits)
        sheet.flag("no fit", fits == 0)
        sheet.flag("no fit, late", fits == 0 and left <= 2)
        sheet.flag("one fit", fits == 1)
        sheet.count("numbers that its last tile fits", play.numbers_held if left == 1 else NIL)
        sheet.flag("an end of its own", play.has_own_end)
        sheet.flag("fits every end", play.fits_every_end)
        sheet.flag("fits every end, late", play.fits_every_end and left <= 2)
        sheet.flag("ends alike", play.table.look & ENDS_MATCH != 0)
        sheet.flag("shows its own number", self._put_up & play.shown != 0)
        sheet.count("shows its own number, by fits", fits if self._put_up & play.shown else NIL)
        sheet.flag("covers its own number", self._put_up & play.covered != 0)

    def _note_next(self, play: Prospect) -> None:
        sheet, nxt, tiles, shut = self.sheet, self.next, play.table.tiles, play.shut
        draws = shut if self._boneyard else NIL
        late = shut // nxt.held if nxt.held else NIL
        answers, double = nxt.fitting(tiles), SURE - nxt.misses(tiles & self.scale.doubles)
        sheet.share("shuts out next", shut)
        sheet.share("shuts out next, late", late)
        sheet.share("shuts out next, and fits", shut if play.fits else NIL)
        sheet.share("shuts out next, by the cost of the fits", shut * play.fitting_cost >> 8)
        sheet.share("makes next draw", draws)
        sheet.share("makes next draw, late", draws * late >> 8)
        sheet.share("makes next draw long", draws // (tile_count(self.unseen & tiles) + 1))
        sheet.share("next's fits", answers * nxt.held)
        sheet.share("next's fits, late", answers)
        sheet.share("next's fits, by the boneyard", answers * nxt.held * self._boneyard >> 8)
        sheet.share("next's double fits", double)
        sheet.share("next's double fits, by the numbers held", double * play.numbers_held)
        sheet.share("next's double fits, with one fit", double if play.fits == 1 else NIL)
        sheet.share("next lacks the shown", nxt.misses(play.showing))
        sheet.share("next lacks the covered", nxt.misses(play.hidden) if play.hidden else NIL)
        sheet.flag("shows next's number", nxt.put_up & play.shown != 0)
        sheet.flag("covers next's number", nxt.put_up & play.covered != 0)
        sheet.count("covers next's number, by its tiles", nxt.held if nxt.put_up & play.covered else NIL)
        blocks = NIL if play.fits or self._boneyard else shut
        if blocks and self._partner.held:
            blocks = blocks * self._partner.misses(tiles) >> 8
        if blocks and self._previous.held:
            blocks = blocks * self._previous.misses(tiles) >> 8
        lead: i64 = 0
        if blocks:
            lead = max(min(self._lead_after(play), SURE), -SURE)
        sheet.share("blocks", blocks)
        sheet.share("blocks, by the lead", blocks * lead >> 8)

    def _note_feet(self, play: Prospect) -> None:
        sheet, table, fits = self.sheet, play.table, play.fits
        toes: i64 = tile_count(table.owed)
        is_dead = toes > fits + tile_count(self.unseen & table.tiles) and not self.engine.builder.growth.release
        is_stuck = toes > 0 and fits == 0
        sheet.flag("a foot", toes > 0)
        sheet.count("a foot, by fits", fits if toes else NIL)
        sheet.share("a foot, by the cost of the fits", play.fitting_cost if toes else NIL)
        sheet.flag("a foot with no fit, and one tile left", is_stuck and play.left == 1)
        sheet.flag("a foot with no fit, and tiles to draw", is_stuck and self._boneyard > 0)
        sheet.count("one toe, by the numbers behind it", tile_count(play.numbers) if toes == 1 else 0)
        sheet.flag("a dead foot", is_dead)
        sheet.share("a dead foot, by the lead", self._lead_after(play) if is_dead else NIL)
        sheet.share("a dead foot, by the cost of the fits", play.fitting_cost if is_dead else NIL)
        sheet.share("a dead foot, by next's fits", self.next.fitting(table.tiles) * self.next.held if is_dead else NIL)
        sheet.count("fits, with the covered still showing", fits if play.numbers & play.covered else NIL)
        sheet.count("a late double, by its followers", play.following if play.is_double and play.left <= 2 else NIL)

    def _note_points(self, position: LayoutPosition, play: Prospect) -> None:
        sheet, nxt, shut, openings = self.sheet, self.next, play.shut, self.scale.openings
        sign: i64 = -1 if self.engine.low_wins else 1
        made = sign * self._points(position, self.engine.scorer.worth(play.table, play.is_double, not play.rest))
        offer = openings.on(play.table)
        threat: i64 = 0
        on_offer: i64 = 0
        stands: i64 = SURE
        opening = offer.best
        while opening is not None:
            lacking = nxt.misses(opening.tiles)
            threat += sign * (stands * (SURE - lacking) * opening.points >> 16)
            on_offer += sign * opening.points * tile_count(opening.tiles & self.unseen)
            stands, opening = stands * lacking >> 8, opening.lesser
        again = sign * most_for(offer.best, play.rest)
        answers: i64 = tile_count(self.unseen & play.table.tiles)
        by_luck = on_offer // answers if answers else NIL
        doubles_out: i64 = tile_count(self.unseen & play.reach & self.scale.doubles)
        sheet.share("points", made)
        sheet.share("points, by the unseen doubles that fit", made * doubles_out)
        sheet.share("next's points", threat)
        sheet.share("next's points, if it is shut out", threat * shut >> 8)
        sheet.share("the points of any answer", by_luck)
        sheet.share("the points of an answer that is drawn", by_luck * shut >> 8 if self._boneyard else NIL)
        sheet.share("points after the reply", sign * self._after_reply(play, offer))
        sheet.share("points to follow", again)
        sheet.share("points to follow, with next shut out", again * shut >> 8)
        sheet.share("points to follow, with no answer", NIL if answers else again)
        sheet.count("unseen doubles that fit", doubles_out)
        sheet.flag("no answer", answers == 0)
        sheet.flag("no answer, and fits every end", answers == 0 and play.fits_every_end)
        sheet.share("makes next draw long, by the boneyard", shut * self._boneyard // (answers + 1) >> 8)
        sheet.share("an end of its own, by the cost of the fits", play.fitting_cost if play.has_own_end else NIL)

    def _after_reply(self, play: Prospect, offer: Offer) -> i64:
        """Guess what the mover will score at its next turn. Only a line for two has few enough tables to look at."""
        if self.engine.players > 2 or not self.engine.builder.is_line:
            return 0
        must_draw = play.shut if self._boneyard else NIL
        comes_round = must_draw + (SURE - play.shut if self.next.held > 1 else NIL)
        theirs = self.unseen if 2 * must_draw > SURE else self.next.possible
        return comes_round * self.scale.openings.after_reply(play.table, offer, theirs, play.rest) >> 8

    def _note_previous(self, play: Prospect) -> None:
        sheet, previous = self.sheet, self._previous
        shut = previous.misses(play.table.tiles)
        sheet.share("shuts out previous", shut)
        sheet.share("shuts out previous, late", shut // previous.held if previous.held else NIL)
        sheet.share("previous lacks the shown", previous.misses(play.showing))
        sheet.share("previous lacks the covered", previous.misses(play.hidden) if play.hidden else NIL)
        sheet.flag("shows previous's number", previous.put_up & play.shown != 0)
        sheet.flag("covers previous's number", previous.put_up & play.covered != 0)

    def _note_partner(self, play: Prospect) -> None:
        sheet, partner = self.sheet, self._partner
        shut, is_ahead = partner.misses(play.table.tiles), partner.held > play.left
        sheet.count("followers, when ahead of partner", play.following if is_ahead else NIL)
        sheet.flag("no fit, when ahead of partner", play.fits == 0 and is_ahead)
        sheet.share("shuts out partner", shut)
        sheet.share("shuts out partner, who is ahead", NIL if is_ahead else shut)
        sheet.share("partner lacks the shown", partner.misses(play.showing))
        sheet.share("partner lacks the covered", partner.misses(play.hidden) if play.hidden else NIL)
        sheet.flag("shows partner's number", partner.put_up & play.shown != 0)
        sheet.flag("covers partner's number", partner.put_up & play.covered != 0)

    def _lead_after(self, play: Prospect) -> i64:
        """Guess by how much the rivals' tiles would cost more than the mover's, if the hand ended on a play."""
        if self._lead == NEVER:
            theirs = self._rivals_held * self.scale.cost_of(self.unseen) // max(tile_count(self.unseen), 1)
            self._lead = theirs - self.scale.cost_of(self.hand)
        return self._lead + play.cost

    def _points(self, position: LayoutPosition, worth: int) -> i64:
        if not worth:
            return 0
        side = position.seat % self.engine.side_count
        total = position.setup.standing.scores[side] + position.points[side]
        return self.scale.openings.scaled(self.engine.scorer.allowed(total, worth))
