"""A log that gives every tile, played as a match."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import Self

import attrs
from typing_extensions import override

from dominokit.core._deals import Deal
from dominokit.core._errors import DominoError, IllegalMove
from dominokit.core._events import Event, TileDrawn
from dominokit.core._moves import DRAW, PASS, WAIVE, Bid
from dominokit.core._seats import SPECTATOR
from dominokit.core._tiles import Tile
from dominokit.core.text._notation import is_a_pass, read_drawn, read_move
from dominokit.match._door import Match
from dominokit.tracking._log._base import Log
from dominokit.tracking._log._heading import LogHeading
from dominokit.tracking._log._statements import Statement


class OnlyATrackerCanFollow(Exception):
    """The log leaves out a tile, or has a line that a `Match` has no place for."""


@attrs.frozen
class DealtLog(Log[Match]):
    """A log whose table is a `Match`."""

    @staticmethod
    def start(heading: LogHeading) -> DealtLog:
        """Begin to read the lines under a heading."""
        position = heading.position
        if heading.viewer is not None or (position is not None and not position.is_complete):
            raise OnlyATrackerCanFollow
        if position is None:
            return DealtLog(heading)
        match = Match.from_position(position, heading.seed or 0, names=heading.names, tags=heading.tags)
        return DealtLog(heading, match)

    @override
    def closed(self) -> Self:
        match = self.current_table
        if match is None or self.is_paused:
            return self
        while WAIVE in match.legal_moves:
            match = match.play(WAIVE)
        return self._at(match)

    @override
    def begun(self) -> Self:
        if self.table is not None and not self.deal:
            return self
        return attrs.evolve(self, table=self._dealt_to(None), deal=None)

    @override
    def _awaiting_a_deal(self) -> Self:
        log = self.closed()
        if (match := log.current_table) and (match.is_over or not match.hand_over):
            match.next_hand()  # It says what stands in the way.
        return attrs.evolve(log, deal=log.deal or ())

    @override
    def _last_events(self) -> Sequence[Event]:
        return self.begun_table().events(SPECTATOR)

    @override
    def _hand_sizes(self) -> Sequence[int]:
        return [len(hand) for hand in self._hands()]

    def _hands(self) -> Sequence[Sequence[Tile]]:
        return self.game.locate(self.begun_table().state).hands

    @override
    def _at_the_table(self, said: Statement) -> Self:
        match said.kind:
            case "new_hand":
                return self._past_a_void_hand()._awaiting_a_deal()
            case "dealt" | "boneyard" | "to_move":
                return self._awaiting_a_deal()._with_deal(said)
            case "holds":
                return self.closed()._holds(said)
            case "pips":
                log = self.closed().begun()
                log._check_shown(said, sum(tile.pips for tile in log._hands()[said.seat or 0]) == said.number)
                return log
            case "blocked":
                return self.closed().begun()._blocked()
            case "misdeal":
                return self._misdealt()
        raise OnlyATrackerCanFollow

    def _holds(self, said: Statement) -> Self:
        """Check the tiles that a seat has left, or else take them for the next deal."""
        if match := self.current_table:
            is_true = sorted(said.tiles or ()) == sorted(self._hands()[said.seat or 0])
            if is_true or not (match.hand_over and self._is_a_deal(said)):
                self._check_shown(said, is_true)
                return self
        return self._awaiting_a_deal()._with_deal(said._replace(kind="dealt"))

    def _check_shown(self, said: Statement, is_true: bool) -> None:
        if not is_true:
            held = " ".join(map(str, self._hands()[said.seat or 0])) or "nothing"
            why = f"by the deal and the moves, {self._name(said.seat)} holds {held}"
            raise IllegalMove(why, None, "contradiction")

    def _blocked(self) -> Self:
        match = self.begun_table()
        while not match.hand_over:
            match = match.play(PASS)
        return self._at(match)

    def _misdealt(self) -> Self:
        match = self.table
        if match is not None and self.deal is None and not match.hand_over:
            if self.heading.position is not None and not match.results:
                raise OnlyATrackerCanFollow
            dealt_at = match.ply - len(match.view(SPECTATOR).history)
            match = match.at(dealt_at - 1) if dealt_at else None
        return attrs.evolve(self, table=match, deal=())

    # The start of a hand

    def _past_a_void_hand(self) -> Self:
        """Play a deal that is over before its first move, which has no move to begin it."""
        with contextlib.suppress(OnlyATrackerCanFollow):
            if self.deal and self._dealt_to(None).hand_over:
                return self.begun()
        return self

    def _dealt_to(self, leader: int | None) -> Match:
        """Begin the next hand. A leader that the log named comes before this one."""
        heading, match = self.heading, self.table
        usual = self.game.deal(0, heading.standing if match is None else match.standing)
        hands = {seat: hand for seat, hand in enumerate(usual.hands) if not hand}
        for said in self._of_deal("dealt"):
            tiles = said.tiles or ()
            if sorted(hands.get(said.seat or 0) or tiles) != sorted(tiles):
                raise DominoError(f"{self._name(said.seat)} is dealt two different hands", code="contradiction")
            hands[said.seat or 0] = tiles
        boneyards = [said.tiles for said in self._of_deal("boneyard")]
        if len(hands) < self.game.players or (not boneyards and len(usual.boneyard or ()) > 1):
            raise OnlyATrackerCanFollow
        boneyard = boneyards[-1] if boneyards else () if usual.boneyard == () else None
        leader = next((said.seat for said in reversed(self._of_deal("to_move"))), leader)
        deal = Deal([hands[seat] for seat in range(self.game.players)], boneyard, leader)
        if match is not None:
            return match.next_hand(deal)
        return Match.start(self.game, heading.seed or 0, deal, heading.standing, names=heading.names, tags=heading.tags)

    def _led(self, said: Statement) -> Self:
        """Begin a hand with its first move, whose maker is the leader unless the rules say otherwise."""
        self._check_inherited_seat(said, None)
        match = self._dealt_to(None)
        leaders = range(self.game.players) if said.seat is None else [said.seat]
        for leader in (None, *leaders):
            with contextlib.suppress(DominoError):
                led = match if leader is None else self._dealt_to(leader)
                if said.seat in (None, led.to_move):
                    return attrs.evolve(self, table=_played(led, said.text), deal=None)
        return attrs.evolve(self, table=match, deal=None)._moved(said)

    # Moves

    @override
    def _moved(self, said: Statement) -> Self:
        match = self.current_table
        if match is None:
            return self._led(said)
        if match.hand_over:
            if is_a_pass(said.text) and match.results and match.results[-1].ending == "blocked":
                return self
            if not match.is_over:
                self._check_inherited_seat(said, None)
                raise OnlyATrackerCanFollow
        else:
            self._check_inherited_seat(said, match.to_move)
        refusal: DominoError | None = None
        while True:
            # Where a claim is due, "pass" is still a turn's pass, and the claim was waived before it.
            if not (is_a_pass(said.text) and WAIVE in match.legal_moves):
                try:
                    return self._at(_played(match, said.text, said.seat))
                except DominoError as error:
                    is_sharper = refusal is None or (refusal.code == "out_of_turn" and error.code != "hand_over")
                    refusal = error if is_sharper else refusal
            silent = _left_out(match, said)
            if silent is None:
                assert refusal is not None
                raise refusal
            match = match.play(silent)
            if match.hand_over and is_a_pass(said.text):
                return self._at(match)
            if match.hand_over and silent == WAIVE:
                return self._at(match)._moved(said)


def _played(match: Match, move: str, seat: int | None = None) -> Match:
    """Make a move. A draw may name its tile, which must be the boneyard's next."""
    named = read_drawn(move) if DRAW in match.legal_moves else None
    meant = move if named is None else DRAW
    after = match.play(meant) if seat is None else match.play(meant, seat)
    if named is not None:
        for event in after.events(match.to_move):
            if isinstance(event, TileDrawn) and event.tile != named:
                raise IllegalMove(f"the next tile in the boneyard is {event.tile}, not {named}", move, "contradiction")
    return after


def _left_out(match: Match, said: Statement) -> object:
    """Return the waiver or pass that a log may have left out before a move which cannot be made yet."""
    legal = match.legal_moves
    if WAIVE in legal:
        return WAIVE
    if PASS not in legal:
        return None
    if legal == (PASS,) or said.seat not in (None, match.to_move):
        return PASS
    # The passes that end an auction may be left out before the widow or trumps.
    is_auction = any(isinstance(move, Bid) for move in legal)
    with contextlib.suppress(DominoError):
        if is_auction and isinstance(read_move(said.text, "bid", legal), Bid):
            return None
    return PASS if is_auction else None
