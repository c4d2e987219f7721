# dominokit: compiled
"""Judging plays by their features, in any layout game whose ends are open to everybody."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.bots._layout._memory import Neighbour, PlayMemory
from dominokit.bots._layout._policy import LayoutPolicy
from dominokit.bots._layout._scoring_plays import ScoringPlays, TablePoints, most_for
from dominokit.bots._policy import CERTAIN, RULED_OUT, ZERO
from dominokit.core._bits import BIT, HIGH, LOW, bit_of, tile_count
from dominokit.core._native import i64
from dominokit.core._tiles import Tile
from dominokit.layout._door import NO_END, Arm, LayoutEngine, LayoutPosition, Table

_WINS_THE_MATCH: Final = 1 << 36  # outweighs every feature
# The kinds of table whose settlements may look at which tiles are left, and not only at their pips.
_LAST_TILES_MATTER: Final = ("locks", "passes_score", "penalty_crowd", "penalty_partners")
_DOUBLE_BLANK: Final[int] = bit_of(Tile(0, 0))
_DEEP_BONEYARD: Final = 16  # More tiles to draw than this make no further difference.


@final
class AfterPlay:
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
        shut_out: The chance that the next seat cannot lay.
    """

    def __init__(self, policy: EndsPolicy, position: LayoutPosition, arm: Arm, tile: int) -> None:
        fitting, scale = policy.scale.fitting, policy.scale
        rest, is_double, is_first = policy.hand ^ BIT[tile], HIGH[tile] == LOW[tile], arm.id == NO_END
        table = policy.engine.builder.grow(position.table, arm, tile, position.played | BIT[tile])
        shown: i64 = arm.outer[tile]
        covered: i64 = HIGH[tile] if is_first else arm.pip
        showing = fitting[shown] | fitting[covered] if is_first else fitting[shown]
        hidden = 0 if is_double or is_first else fitting[covered]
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
        self.shown: Final[i64] = ZERO if is_double else 1 << shown
        self.covered: Final[i64] = 1 << covered if hidden else ZERO
        self.reach: Final[int] = reach
        self.numbers: Final[i64] = numbers
        self.numbers_held: Final[i64] = numbers_held
        self.fits: Final[i64] = tile_count(rest & table.tiles)
        self.fitting_cost: Final[i64] = scale.cost_of(rest & table.tiles)
        self.fits_every_end: Final[bool] = fits_every_end
        self.has_own_end: Final[bool] = has_own_end
        self.shut_out: Final[i64] = policy.next.chance_of_none(table.tiles)


@final
class EndsPolicy(LayoutPolicy):
    """Plays any `LayoutRules` but trains. Which groups of features it notes depends only on the kind of table."""

    def __init__(self, engine: LayoutEngine, takes_wins: bool) -> None:
        super().__init__(engine, "ends")
        self._target: Final[int] = engine.scorer.stop_at if takes_wins else 0
        self.next: Final = Neighbour()
        self.hand = 0
        self.unseen = 0
        self._partner: Final = Neighbour()
        self._previous: Final = Neighbour()
        self._has_feet: Final[bool] = self.scale.table.startswith("feet")
        self._has_locks: Final[bool] = self.scale.table == "locks"
        self._minds_last_tiles: Final[bool] = self.scale.table in _LAST_TILES_MATTER
        scoring = self.scale.scoring
        self._wanted: Final[ScoringPlays | None] = scoring if scoring.score and not engine.low_wins else None
        self._last: PlayMemory | None = None
        self._kept: PlayMemory | None = None
        self._numbers_shown: i64 = 0
        self._rivals_held: i64 = 0
        self._boneyard: i64 = 0  # how deep it is, in 256ths
        self._lead: i64 = RULED_OUT

    def recall(self, position: LayoutPosition) -> PlayMemory:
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
                memory = PlayMemory(position, [0] * self.engine.players, [0] * self.engine.players)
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
    def prepare(self, position: LayoutPosition, hand: int) -> None:
        self.prepare_from(self.recall(position), hand)

    def prepare_from(self, memory: PlayMemory, hand: int) -> None:
        """Get ready to judge the mover's plays in a position that is remembered."""
        seat, players = memory.position.seat, self.engine.players
        unseen = self.scale.tiles & ~hand & ~memory.position.played
        self.hand, self.unseen, self._numbers_shown, self._lead = hand, unseen, memory.numbers_shown[seat], RULED_OUT
        self._boneyard = CERTAIN * min(memory.position.drawable, _DEEP_BONEYARD) // _DEEP_BONEYARD
        self.next.read(memory, (seat + 1) % players, unseen)
        rivals = self.next.held
        if players > 2:
            self._previous.read(memory, (seat - 1) % players, unseen)
        if self.engine.side_count < players:
            self._partner.read(memory, (seat + self.engine.side_count) % players, unseen)
            rivals += self._previous.held - self._partner.held
        self._rivals_held = rivals

    @override
    def judge(self, position: LayoutPosition, arm: Arm, tile: int) -> i64:
        play, engine = AfterPlay(self, position, arm, tile), self.engine
        self.features.begin()
        self._note_shedding(play)
        self._note_keeping(play)
        self._note_next(play)
        self.features.count("ends opened", len(play.table.arms) - len(position.table.arms))
        if self._has_feet:
            self._note_feet(play)
        if self._has_locks:
            self._note_locks(play, arm.outer[tile])
        if self._minds_last_tiles:
            self._note_last_tiles(play)
        points = 0
        if self.scale.scoring.score:
            worth = engine.scorer.worth(play.table, play.is_double, not play.rest)
            points = engine.scorer.allowed_to_mover(position, worth) if worth else 0
            self._note_points(play, points)
        if engine.players > 2:
            self._note_previous(play)
        if engine.side_count < engine.players:
            self._note_partner(play)
        if points and 0 < self._target <= engine.scorer.total(position, position.seat) + points:
            return self.features.merit() + _WINS_THE_MATCH
        return self.features.merit()

    def _note_shedding(self, play: AfterPlay) -> None:
        note, cost, nearest_out = self.features, play.cost, self.next.held
        if 0 < self._previous.held < nearest_out:
            nearest_out = self._previous.held
        late = cost // nearest_out if nearest_out else ZERO
        note.share("cost", cost)
        note.share("cost, late", late)
        note.share("cost, late, with no fit", ZERO if play.fits else late)
        note.share("cost, when behind", cost if nearest_out <= play.left else ZERO)
        note.share("cost of the fits, late", play.fitting_cost // (play.left + 1))
        note.flag("double", play.is_double)
        note.count("double, by its followers", play.following if play.is_double else ZERO)
        note.count("double, by its unseen", tile_count(self.unseen & play.showing) if play.is_double else 0)
        note.count("double, by tiles left", play.left if play.is_double else ZERO)
        note.flag("double, when a rival has one tile", play.is_double and nearest_out == 1)

    def _note_keeping(self, play: AfterPlay) -> None:
        note, unseen, doubles = self.features, self.unseen, self.scale.doubles
        following, fits, left = play.following, play.fits, play.left
        out: i64 = tile_count(unseen & play.showing)
        stranded: i64 = tile_count(play.rest & play.hidden)
        double_covered = play.rest & play.hidden & doubles
        was_last = play.hidden != 0 and stranded == 0
        note.count("followers", following)
        note.flag("no follower", following == 0)
        note.flag("one follower", following == 1)
        note.flag("holds the double shown", play.rest & play.showing & doubles != 0)
        note.count("unseen shown", out)
        note.flag("none unseen shown", out == 0)
        note.flag("none unseen shown, and fits every end", out == 0 and play.fits_every_end)
        note.flag("one unseen shown, with a follower", out == 1 and following > 0)
        note.flag("the double shown is unseen", unseen & play.showing & doubles != 0)
        note.count("held of the covered", stranded)
        note.share("held of the covered, by the boneyard", stranded * self._boneyard)
        note.flag("last of the covered", was_last)
        note.count("last of the covered, by tiles left", left if was_last else ZERO)
        note.flag("holds the double covered", double_covered != 0)
        note.share("cost of the double covered", self.scale.cost_of(double_covered))
        note.flag("strands the double covered", stranded == 1 and double_covered != 0)
        note.count("unseen covered", tile_count(unseen & play.hidden))
        note.flag("the double covered is unseen", unseen & play.hidden & doubles != 0)
        note.count("fits", fits)
        note.flag("no fit", fits == 0)
        note.flag("no fit, late", fits == 0 and left <= 2)
        note.flag("one fit", fits == 1)
        note.count("numbers that its last tile fits", play.numbers_held if left == 1 else ZERO)
        note.flag("an end of its own", play.has_own_end)
        note.flag("fits every end", play.fits_every_end)
        note.flag("fits every end, late", play.fits_every_end and left <= 2)
        note.flag("ends alike", play.table.ends_match())
        note.flag("shows its own number", self._numbers_shown & play.shown != 0)
        note.count("shows its own number, by fits", fits if self._numbers_shown & play.shown else ZERO)
        note.flag("covers its own number", self._numbers_shown & play.covered != 0)

    def _note_next(self, play: AfterPlay) -> None:
        note, next_seat, tiles, shut_out = self.features, self.next, play.table.tiles, play.shut_out
        draws = shut_out if self._boneyard else ZERO
        late = shut_out // next_seat.held if next_seat.held else ZERO
        answers, double = next_seat.fitting(tiles), CERTAIN - next_seat.chance_of_none(tiles & self.scale.doubles)
        note.share("shuts out next", shut_out)
        note.share("shuts out next, late", late)
        note.share("shuts out next, and fits", shut_out if play.fits else ZERO)
        note.share("shuts out next, by the cost of the fits", shut_out * play.fitting_cost >> 8)
        note.share("makes next draw", draws)
        note.share("makes next draw, late", draws * late >> 8)
        note.share("makes next draw long", draws // (tile_count(self.unseen & tiles) + 1))
        note.share("next's fits", answers * next_seat.held)
        note.share("next's fits, late", answers)
        note.share("next's fits, by the boneyard", answers * next_seat.held * self._boneyard >> 8)
        note.share("next's double fits", double)
        note.share("next's double fits, by the numbers held", double * play.numbers_held)
        note.share("next's double fits, with one fit", double if play.fits == 1 else ZERO)
        note.share("next lacks the shown", next_seat.chance_of_none(play.showing))
        note.share("next lacks the covered", next_seat.chance_of_none(play.hidden) if play.hidden else ZERO)
        note.flag("shows next's number", next_seat.numbers_shown & play.shown != 0)
        covers_its_number = next_seat.numbers_shown & play.covered != 0
        note.flag("covers next's number", covers_its_number)
        note.count("covers next's number, by its tiles", next_seat.held if covers_its_number else ZERO)
        blocks = ZERO if play.fits or self._boneyard else shut_out
        if blocks and self._partner.held:
            blocks = blocks * self._partner.chance_of_none(tiles) >> 8
        if blocks and self._previous.held:
            blocks = blocks * self._previous.chance_of_none(tiles) >> 8
        lead: i64 = 0
        if blocks:
            lead = max(min(self._lead_after(play), CERTAIN), -CERTAIN)
        note.share("blocks", blocks)
        note.share("blocks, by the lead", blocks * lead >> 8)

    def _note_feet(self, play: AfterPlay) -> None:
        note, table, fits = self.features, play.table, play.fits
        toes: i64 = tile_count(table.owed)
        is_dead = toes > fits + tile_count(self.unseen & table.tiles) and not self.engine.builder.growth.release
        is_stuck = toes > 0 and fits == 0
        note.flag("a foot", toes > 0)
        note.count("a foot, by fits", fits if toes else ZERO)
        note.share("a foot, by the cost of the fits", play.fitting_cost if toes else ZERO)
        note.flag("a foot with no fit, and one tile left", is_stuck and play.left == 1)
        note.flag("a foot with no fit, and tiles to draw", is_stuck and self._boneyard > 0)
        note.count("one toe, by the numbers behind it", tile_count(play.numbers) if toes == 1 else 0)
        note.flag("a dead foot", is_dead)
        note.share("a dead foot, by the lead", self._lead_after(play) if is_dead else ZERO)
        note.share("a dead foot, by the cost of the fits", play.fitting_cost if is_dead else ZERO)
        note.share("a dead foot, by next's fits", self.next.fitting(table.tiles) * self.next.held if is_dead else ZERO)
        note.count("fits, with the covered still showing", fits if play.numbers & play.covered else ZERO)
        note.count("a late double, by its followers", play.following if play.is_double and play.left <= 2 else ZERO)

    def _note_locks(self, play: AfterPlay, shown: int) -> None:
        note, key = self.features, self.engine.builder.keys[shown]
        is_ours, is_theirs = key & play.rest != 0, key & self.unseen != 0
        waiting: i64 = tile_count(self.unseen & play.showing)
        locked = len([end for end in play.table.arms if end.locked])
        note.flag("shows a number that it can unlock", is_ours)
        note.count("shows a number that it can unlock, by its followers", play.following if is_ours else ZERO)
        note.count("shows a number that it can unlock, by the unseen", waiting if is_ours else ZERO)
        note.flag("shows a number that another must unlock", is_theirs)
        note.count("shows a number that another must unlock, by its followers", play.following if is_theirs else ZERO)
        note.count("locked ends", locked)
        note.count("its tiles behind a lock", tile_count(play.rest & play.reach & ~play.table.tiles))

    def _note_last_tiles(self, play: AfterPlay) -> None:
        note, doubles = self.features, play.rest & self.scale.doubles
        was_last_double, has_blank = play.is_double and not doubles, play.rest & _DOUBLE_BLANK != 0
        blank_fits = has_blank and play.table.tiles & _DOUBLE_BLANK != 0
        note.flag("its last double", was_last_double)
        note.share("its last double, by the cost left", self.scale.cost_of(play.rest) if was_last_double else ZERO)
        note.share("cost, with a double kept", play.cost if doubles else ZERO)
        note.count("doubles that fit", tile_count(doubles & play.table.tiles))
        note.flag("keeps a double alone", play.left == 1 and doubles != 0)
        note.flag("keeps a double alone, which fits", play.left == 1 and doubles & play.table.tiles != 0)
        note.flag("keeps the double blank", has_blank)
        note.share("keeps the double blank, late", CERTAIN // play.left if has_blank else ZERO)
        note.flag("the double blank fits", blank_fits)

    def _note_points(self, play: AfterPlay, points: int) -> None:
        note, next_seat, shut_out, scoring = self.features, self.next, play.shut_out, self.scale.scoring
        sign: i64 = -1 if self.engine.low_wins else 1
        made = sign * scoring.scaled(points)
        offer = scoring.on(play.table)
        threat: i64 = 0
        on_offer: i64 = 0
        stands: i64 = CERTAIN
        scorers = offer.best
        while scorers is not None:
            lacking = next_seat.chance_of_none(scorers.tiles)
            threat += sign * (stands * (CERTAIN - lacking) * scorers.points >> 16)
            on_offer += sign * scorers.points * tile_count(scorers.tiles & self.unseen)
            stands, scorers = stands * lacking >> 8, scorers.lesser
        again = sign * most_for(offer.best, play.rest)
        answers: i64 = tile_count(self.unseen & play.table.tiles)
        by_luck = on_offer // answers if answers else ZERO
        doubles_out: i64 = tile_count(self.unseen & play.reach & self.scale.doubles)
        note.share("points", made)
        note.share("points, by the unseen doubles that fit", made * doubles_out)
        note.share("next's points", threat)
        note.share("next's points, if it is shut out", threat * shut_out >> 8)
        note.share("the points of any answer", by_luck)
        note.share("the points of an answer that is drawn", by_luck * shut_out >> 8 if self._boneyard else ZERO)
        note.share("points after the reply", sign * self._after_reply(play, offer))
        note.share("points to follow", again)
        note.share("points to follow, with next shut out", again * shut_out >> 8)
        note.share("points to follow, with no answer", ZERO if answers else again)
        note.count("unseen doubles that fit", doubles_out)
        note.flag("no answer", answers == 0)
        note.flag("no answer, and fits every end", answers == 0 and play.fits_every_end)
        note.share("makes next draw long, by the boneyard", shut_out * self._boneyard // (answers + 1) >> 8)
        note.share("an end of its own, by the cost of the fits", play.fitting_cost if play.has_own_end else ZERO)

    def _after_reply(self, play: AfterPlay, offer: TablePoints) -> i64:
        """Guess what the mover will score at its next turn. Only a line for two has few enough tables to look at."""
        if self.engine.players > 2 or not self.engine.builder.is_line:
            return 0
        must_draw = play.shut_out if self._boneyard else ZERO
        comes_round = must_draw + (CERTAIN - play.shut_out if self.next.held > 1 else ZERO)
        theirs = self.unseen if 2 * must_draw > CERTAIN else self.next.possible
        return comes_round * self.scale.scoring.after_reply(play.table, offer, theirs, play.rest) >> 8

    def _note_previous(self, play: AfterPlay) -> None:
        note, previous = self.features, self._previous
        shut_out = previous.chance_of_none(play.table.tiles)
        note.share("shuts out previous", shut_out)
        note.share("shuts out previous, late", shut_out // previous.held if previous.held else ZERO)
        note.share("previous lacks the shown", previous.chance_of_none(play.showing))
        note.share("previous lacks the covered", previous.chance_of_none(play.hidden) if play.hidden else ZERO)
        note.flag("shows previous's number", previous.numbers_shown & play.shown != 0)
        note.flag("covers previous's number", previous.numbers_shown & play.covered != 0)

    def _note_partner(self, play: AfterPlay) -> None:
        note, partner = self.features, self._partner
        shut_out, is_ahead = partner.chance_of_none(play.table.tiles), partner.held > play.left
        note.count("followers, when ahead of partner", play.following if is_ahead else ZERO)
        note.flag("no fit, when ahead of partner", play.fits == 0 and is_ahead)
        note.share("shuts out partner", shut_out)
        note.share("shuts out partner, who is ahead", ZERO if is_ahead else shut_out)
        note.share("partner lacks the shown", partner.chance_of_none(play.showing))
        note.share("partner lacks the covered", partner.chance_of_none(play.hidden) if play.hidden else ZERO)
        note.flag("shows partner's number", partner.numbers_shown & play.shown != 0)
        note.flag("covers partner's number", partner.numbers_shown & play.covered != 0)

    def _lead_after(self, play: AfterPlay) -> i64:
        """Guess by how much the rivals' tiles would cost more than the mover's, if the hand ended on a play."""
        if self._lead == RULED_OUT:
            theirs = self._rivals_held * self.scale.cost_of(self.unseen) // max(tile_count(self.unseen), 1)
            self._lead = theirs - self.scale.cost_of(self.hand)
        return self._lead + play.cost
