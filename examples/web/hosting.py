"""A table in the browser game: who sits where, the match, and what each visitor may be sent. No HTTP here."""

import asyncio
import functools
import secrets
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from dominokit import (
    SPECTATOR,
    Draw,
    Event,
    Game,
    Match,
    Pass,
    Scored,
    TilePlayed,
    TilesDealt,
    View,
    Viewer,
    describe_game,
    how_to_play,
    to_data,
)
from dominokit.render import describe_event, describe_move, describe_turn, to_svg

MAX_NAME = 20
JOINERS = "\u200c\u200d"  # Persian, the Indic scripts and emoji need these two, which print nothing.
MOST_NEWS = 3


class Refusal(Exception):
    """A request that the table turns down. The message is English, with `{fields}` to fill in once translated."""

    def __init__(self, message: str, status: int = 409, **fields: object) -> None:
        super().__init__(message)
        self.status, self.fields = status, fields


@dataclass(frozen=True)
class Person:
    name: str
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24), repr=False)


class Table:
    """People take seats until play starts; then `bot` plays the empty ones."""

    def __init__(self, name: str, game: Game, bot: Callable[[View], Any], pause: float, seed: int | None) -> None:
        self.name, self.game, self.bot, self.pause, self.seed = name, game, bot, pause, seed
        self.people: dict[int, Person] = {}
        self.match = self._new_match(self.people)
        self.started = False
        self.version = 0  # It counts changes, so that a browser can ask whether it has missed one.
        self._hands = 0
        self._before_hand = -1  # the last ply before this hand
        self._ready: set[int] = set()  # the seats that have done with a finished hand
        self._playing_on: asyncio.Task[None] | None = None

    def viewer(self, token: str | None) -> Viewer:
        """Find a token's seat. With no token one may watch, but a wrong token is refused."""
        if token is None:
            return SPECTATOR
        for seat, person in self.people.items():
            if secrets.compare_digest(person.token.encode(), token.encode()):
                return seat
        raise Refusal("That is not the token of a seat at this table.", 403)

    def seat(self, token: str | None) -> int:
        viewer = self.viewer(token)
        if not isinstance(viewer, int):
            raise Refusal("You are watching, and have no seat at this table.", 403)
        return viewer

    def sit(self, seat: int, name: str) -> str:
        """Give a person a seat, and return its token."""
        if self.started:
            raise Refusal("The match has begun, so you can only watch.")
        if seat in self.people or not 0 <= seat < self.game.players:
            raise Refusal("That seat is not free. Take another.")
        name = "".join(letter for letter in " ".join(name.split()) if letter.isprintable() or letter in JOINERS)
        name = name[:MAX_NAME].strip(" " + JOINERS) or f"Player {seat}"
        others = [known for other, known in enumerate(self.match.names or ()) if other != seat]
        if folded(name) in map(folded, others):
            raise Refusal("Somebody at this table is already called {name}. Choose another name.", name=name)
        people = self.people | {seat: Person(name)}
        match = self._new_match(people)
        self.people, self.started = people, len(people) == self.game.players
        self._publish(match)
        return people[seat].token

    def start(self, token: str | None) -> None:
        self.seat(token)
        self.started = True
        self._publish(self.match)

    def play(self, token: str | None, ply: int, move: str) -> None:
        seat = self.seat(token)
        self._publish(self._match_at(ply).play(move, seat=seat))

    def resign(self, token: str | None) -> None:
        seat = self.seat(token)
        match = self._match_at(self.match.ply).resign(seat)
        self._ready = set()  # Whoever asked for the next hand has not asked for a new match.
        self._publish(match)

    def go_on(self, token: str | None, ply: int) -> None:
        """Deal the next hand, or a new match, once every person has asked for it."""
        seat, match = self.seat(token), self._match_at(ply)
        if not match.hand_over:
            raise Refusal("The hand is not over.")
        self._ready.add(seat)
        if self._ready == set(self.people):
            match = self._new_match(self.people) if match.is_over else match.next_hand()
            self._ready, self._hands, self._before_hand = set(), self._hands + 1, match.ply - 1
        self._publish(match)

    def snapshot(self, viewer: Viewer, width: int, language: str) -> dict[str, object]:
        """Build all that a visitor is ever sent about the match. It comes from their view and events alone."""
        match, view = self.match, self.match.view(viewer)
        data: dict[str, object] = {
            "version": self.version,
            "title": describe_game(self.name, language=language).title,
            "rules": how_to_play(self.game, language=language).split("\n\n"),
            "sides": self.game.sides,
            "people": [self.people[seat].name if seat in self.people else None for seat in range(self.game.players)],
            "seat": viewer if isinstance(viewer, int) else None,
        }
        if not self.started:
            return data
        moves = view.legal_moves if self._needs_a_person(match) else ()
        events = [event for event in match.events(viewer, self._before_hand) if not isinstance(event, TilesDealt)]
        log = [{"text": describe_event(view, event, language=language), "kind": self._kind(event)} for event in events]
        prompt = describe_turn(view, language=language)
        if match.resigned is not None:  # A view does not say who it was.
            prompt = ". ".join(describe_event(view, event, language=language) for event in match.events(viewer))
        draw = functools.partial(to_svg, view, width=width, end_ids=False, steady=True, language=language)
        return data | {
            "ply": match.ply,
            "hand": self._hands,
            "view": to_data(view),
            "pictures": {"scores": draw(part="scores"), "table": draw(part="table"), "hand": draw(part="hand")},
            "prompt": prompt,
            "labels": {str(move): describe_move(view, move, language=language) for move in moves},
            "log": log,
            "news": [log[index]["text"] for index in recent_scores(events, viewer)],
            "awaited": [person.name for seat, person in self.people.items() if seat not in self._ready],
        }

    def _kind(self, event: Event) -> str:
        if isinstance(event, Scored):
            return "gain" if (event.points > 0) != self.game.low_wins else "penalty"
        return type(event).__name__

    def _new_match(self, people: dict[int, Person]) -> Match:
        names = [people[seat].name if seat in people else f"Bot {seat}" for seat in range(self.game.players)]
        return Match.start(self.game, self.seed, names=names)

    def _match_at(self, ply: int) -> Match:
        if not self.started:
            raise Refusal("The match has not begun.")
        if ply != self.match.ply:
            raise Refusal("The table changed before your click arrived.")
        return self.match

    def _publish(self, match: Match) -> None:
        self.match = match
        self.version += 1
        if self.started and (self._playing_on is None or self._playing_on.done()):
            self._playing_on = asyncio.create_task(self._play_on())

    def _needs_a_person(self, match: Match) -> bool:
        return match.hand_over or (match.to_move in self.people and match.legal_moves not in ((Draw(),), (Pass(),)))

    async def _play_on(self) -> None:
        """Make bots' moves, and people's forced draws and passes, slowly enough to follow."""
        while not self._needs_a_person(match := self.match):
            thinking = asyncio.to_thread(self.bot, match.view(match.to_move))
            move, _ = await asyncio.gather(thinking, asyncio.sleep(self.pause))
            if self.match is match:
                self._publish(match.play(move))


def recent_scores(events: list[Event], viewer: Viewer) -> list[int]:
    """Find the events that gave points since the viewer last laid a tile, or for a spectator since anybody did."""
    laid = [
        at for at, event in enumerate(events) if isinstance(event, TilePlayed) and viewer in (event.seat, SPECTATOR)
    ]
    return [at for at in range(max(laid, default=0), len(events)) if isinstance(events[at], Scored)][-MOST_NEWS:]


def folded(name: str) -> str:
    """Drop the differences that would not tell two names apart."""
    return "".join(letter for letter in unicodedata.normalize("NFKC", name).casefold() if letter not in " " + JOINERS)
