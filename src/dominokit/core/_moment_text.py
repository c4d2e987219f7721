"""The fields of a position's text, and the checks that are the same in every game: the seats, the scores, the set."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any, Final, Protocol, TypeVar
from urllib.parse import unquote

import attrs

from dominokit.core._bits import bit_of, tile_count
from dominokit.core._checks import MAX_STANDING
from dominokit.core._dealing import DealPlan
from dominokit.core._errors import InvalidDeal, InvalidNotation
from dominokit.core._moments import (
    PLAYED,
    POINTS,
    Field,
    Moment,
    Pile,
    impossible,
    read_count,
    read_numbers,
    read_pile,
    read_seat,
    spaced,
    unreadable,
    write_seat,
)
from dominokit.core._results import Remembered, Standing, totals
from dominokit.core._tiles import Tile
from dominokit.core.text._spelling import tidy
from dominokit.core.text._wording import counted, listed, shown, suggestion

T = TypeVar("T")

_COMMON: Final = ("hands", "boneyard", "scores", "hand", "leader", "due", "carried", "memory", "turn")
_ALSO_CALLED: Final = {"score": "scores", "stock": "boneyard", "widow": "boneyard", "trumps": "trump"}


class MomentRules(Protocol):
    """What the text needs of an `Engine`."""

    @property
    def players(self) -> int: ...
    @property
    def side_count(self) -> int: ...
    @property
    def tiles(self) -> tuple[Tile, ...]: ...
    def plan(self, standing: Standing) -> DealPlan: ...
    def playable_standing(self, given: object) -> Standing: ...
    def moment_fields(self) -> tuple[Field[Any], ...]: ...
    def checked_moment(self, moment: Moment) -> Moment: ...


def encoded(text: str) -> str:
    """Percent-encode, as in a URL, whatever would not survive being read forgivingly: capitals too."""
    return re.sub(r"[^a-z0-9_-]", lambda found: "%" + found[0].encode(errors="surrogatepass").hex("%"), text)


def write_moment(engine: MomentRules, moment: Moment) -> str:
    """Write the fields that lack their usual values, in their one order."""
    standing, fields = moment.standing, [field for field in engine.moment_fields() if field is not PLAYED]
    after_tiles = max((at + 1 for at, field in enumerate(fields) if field.tiles), default=0)
    scores = totals(standing, moment.get(POINTS) or (0,) * engine.players)
    memory = [
        f"{encoded(name)}={value if isinstance(value, int) else '(' + ','.join(map(str, value)) + ')'}"
        for name, value in standing.memory.items()
    ]

    def own(some: list[Field[Any]]) -> dict[str, str]:
        return {field.name: field.write(moment.get(field)) for field in some if moment.get(field) != field.usual}

    written: dict[str, object] = {
        **own(fields[:after_tiles]),
        "hands": " / ".join(map(spaced, moment.hands)) if engine.plan(standing).hand_size else None,
        **_piles_to_write(engine, moment),
        **own(fields[after_tiles:]),
        "scores": spaced(scores) if any(scores) else None,
        "hand": standing.hands_played + 1 if standing.hands_played else None,
        "leader": None if moment.leader == _usual_leader(moment) else moment.leader,
        "due": None if standing.leader == _usually_due(engine, moment) else write_seat(standing.leader),
        "carried": standing.carried or None,
        "memory": " ".join(memory) or None,
        "turn": None if engine.players == 1 and moment.turn == 0 else write_seat(moment.turn),
    }
    return "; ".join(f"{name} {text}".rstrip() for name, text in written.items() if text is not None)


def _piles_to_write(engine: MomentRules, moment: Moment) -> dict[str, str]:
    """Write as little of the boneyard and the played tiles as lets the reader work out the rest."""
    played = moment.get(PLAYED)
    for boneyard, said in ((None, None), (moment.boneyard, None), (None, played)):
        with contextlib.suppress(InvalidDeal):
            if _shared_out(engine, moment, boneyard, said) == (moment.boneyard, played):
                break
    else:
        boneyard, said = moment.boneyard, played
    return {name: spaced(pile) for name, pile in (("boneyard", boneyard), ("played", said)) if pile is not None}


def _usual_leader(moment: Moment) -> int:
    return 0 if moment.own or moment.turn is None else moment.turn


def _usually_due(engine: MomentRules, moment: Moment) -> int | None:
    """Return the usual leader of the standing: this hand's, unless it is the first hand or the tiles decide."""
    standing = attrs.evolve(moment.standing, leader=moment.leader)
    return moment.leader if standing.hands_played and not engine.plan(standing).opener_mask else None


def read_moment(engine: MomentRules, text: str) -> Moment:
    """Read and check the fields of a position.

    Raises:
        InvalidNotation: A field cannot be read.
        InvalidDeal: No table could be like this.
    """
    fields = engine.moment_fields()
    given = _Given(engine, text, [*(field.name for field in fields), *_COMMON])
    own = {field: given.read(field.name, field.read, field.usual) for field in fields}
    for field, value in own.items():
        given.check_seats(field.name, field.seats(value) if field.seats else ())
    points = given.by_seat("points") if POINTS in own else (0,) * engine.players
    moment = Moment(
        standing=_read_standing(engine, given, points),
        hands=given.read("hands", lambda hands: _read_hands(hands, engine.players), ((),) * engine.players),
        boneyard=(),
        turn=given.seat("turn", 0),
        leader=0,
        own=own | {POINTS: points if any(points) else ()},
    )
    if engine.plan(moment.standing).hand_size:
        if "hands" not in given.texts:
            message = "hands: a position needs them, as in 'hands 6-5 0-0 / ? ?'"
            raise InvalidNotation(message, code="missing_field", field="hands")
    elif not given.texts:
        message = f"{fields[0].name}: a position needs more than its game"
        raise InvalidNotation(message, code="missing_field", field=fields[0].name)
    elif any(moment.hands):
        raise impossible("hands", "nobody holds tiles in this game")
    said = own[PLAYED] if "played" in given.texts else None
    boneyard, played = _shared_out(engine, moment, given.read("boneyard", read_pile, None), said)
    moment = attrs.evolve(moment.with_own({PLAYED: played}), boneyard=boneyard)
    leader = given.seat("leader", _usual_leader(moment))
    if leader is None:
        raise impossible("leader", "every hand has one; give a seat, or leave it out")
    moment = attrs.evolve(moment, leader=leader)
    due = given.seat("due", _usually_due(engine, moment))
    return engine.checked_moment(attrs.evolve(moment, standing=attrs.evolve(moment.standing, leader=due)))


_read_once: Final = lru_cache(maxsize=64)(read_moment)


def start_of(view: Any) -> Moment | None:
    """Return what a built-in engine's view shows of the moment that its hand began from, or `None` after a deal."""
    return None if view.start is None else _read_once(view.game._engine, view.start)


class _Given:
    """The text of each field, and the readers that name the field when they refuse it."""

    def __init__(self, engine: MomentRules, text: str, names: list[str]) -> None:
        self._engine = engine
        self.texts: dict[str, str] = {}
        for piece in tidy(text, "a position").split(";"):
            if found := re.fullmatch(r"([a-z_]+|\S+)[ :=]*(.*)", piece.strip()):
                name = found[1] if found[1] in names else _ALSO_CALLED.get(found[1], found[1])
                if name not in names:
                    message = f"a position of this game has no field {shown(found[1])}{suggestion(name, names)}"
                    message += f"; it has {listed(names, 'and', most=40)}"
                    raise InvalidNotation(message, code="unknown_field", field=found[1], choices=names)
                if name in self.texts:
                    raise InvalidNotation(f"{name}: it is given twice; keep one", code="repeated_field", field=name)
                self.texts[name] = found[2]

    def read(self, name: str, reader: Callable[[str], T], usual: T) -> T:
        try:
            return reader(self.texts[name]) if name in self.texts else usual
        except (InvalidNotation, InvalidDeal) as error:
            raise type(error)(f"{name}: {error}", code=error.code, **{**error.details, "field": name}) from None

    def check_seats(self, name: str, seats: Iterable[int]) -> None:
        for seat in seats:
            if not 0 <= seat < self._engine.players:
                why = f"there is no seat {seat}; the seats are 0 to {self._engine.players - 1}"
                raise impossible(name, why, "no_such_seat", seat=seat)

    def seat(self, name: str, usual: int | None) -> int | None:
        seat = self.read(name, read_seat, usual)
        self.check_seats(name, () if seat is None else (seat,))
        return seat

    def by_seat(self, name: str) -> tuple[int, ...]:
        """Read a figure for each seat. Partners may be given one between them."""
        players, sides = self._engine.players, self._engine.side_count
        figures = self.read(name, read_numbers, (0,) * players)
        if len(figures) not in (players, sides):
            raise impossible(name, f"give a number for each of the {players} seats, not {len(figures)}")
        for seat, figure in enumerate(figures):
            if figure != figures[seat % sides]:
                raise impossible(name, f"seats {seat % sides} and {seat} are partners, so they must show the same")
        return figures * (players // len(figures))


def _read_hands(text: str, players: int) -> tuple[Pile, ...]:
    apart = re.split(" /|/ ", text)  # A slash with no space may be inside a tile.
    texts = apart if len(apart) == players else text.split("/")
    if len(texts) != players:
        found = len(apart if len(apart) > 1 else texts)
        message = f"the game has {counted(players, 'player')}, not {found}; give each seat's tiles, with / between"
        raise InvalidDeal(message, code="wrong_hand_count", found=found, expected=players)
    return tuple((*sorted(filter(None, pile)), *[None] * pile.count(None)) for pile in map(read_pile, texts))


def _read_memory(text: str) -> Mapping[str, Remembered]:
    nothing, *pairs = re.split(r"([^ ,=()]+) ?= ?", text)
    if nothing.strip() or len(set(pairs[::2])) < len(pairs[::2]):
        raise unreadable("write each name once, as in 'fish=25 zeros=(1,0)'", text)
    memory: dict[str, Remembered] = {}
    for name, value in zip(pairs[::2], pairs[1::2], strict=True):
        numbers = read_numbers(value)
        memory[unquote(name)] = numbers[0] if len(numbers) == 1 and "(" not in value else numbers
    return Standing((), memory=memory).memory


def _read_standing(engine: MomentRules, given: _Given, points: tuple[int, ...]) -> Standing:
    """Read the match as it stood before the hand, but for its leader."""
    scores, hand = given.by_seat("scores"), given.read("hand", read_count, 1)
    carried, memory = given.read("carried", read_count, 0), given.read("memory", _read_memory, _read_memory(""))
    if not hand:
        raise impossible("hand", "hands are counted from 1")
    for seat, (score, made) in enumerate(zip(scores, points, strict=True)):
        if made < 0 or 0 <= score < made:
            raise impossible("points", f"seat {seat} cannot have made {made} in this hand, with a score of {score}")
    before = [score - made for score, made in zip(scores, points, strict=True)]
    for name, figures in (("scores", before), ("hand", [hand - 1]), ("carried", [carried])):
        if max(map(abs, figures)) > MAX_STANDING:
            raise impossible(name, f"a figure can be at most {MAX_STANDING:,}")
    standing = Standing(before, hand - 1, carried=carried, memory=memory)
    try:
        engine.plan(engine.playable_standing(standing))  # An opening may read the memory.
    except InvalidDeal as error:
        if error.code == "match_over":
            raise _over_already(engine, standing) from None
        raise impossible(str(error.details.get("field", "memory")), str(error), error.code) from None
    return standing


def _over_already(engine: MomentRules, standing: Standing) -> InvalidDeal:
    """Refuse a hand that comes after the end of its match, naming the field without which the match would go on."""
    why = "the match would be over already"
    for name, usual in (("hand", {"hands_played": 0}), ("memory", {"memory": {}})):
        with contextlib.suppress(InvalidDeal):
            engine.playable_standing(attrs.evolve(standing, **usual))
            return impossible(name, why, "match_over")
    if POINTS in engine.moment_fields():
        why += "; if part of a score was made in this hand, give that as points, as in 'points 15 0'"
    return impossible("scores", why, "match_over")


def _shared_out(
    engine: MomentRules, moment: Moment, boneyard: Pile | None, played: tuple[Tile, ...] | None
) -> tuple[Pile, tuple[Tile, ...]]:
    """Check that every tile has one place, and return the boneyard and the played tiles, filled in if left out."""
    fields = engine.moment_fields()
    places: dict[str, Iterable[Tile | None]] = {
        field.name: field.tiles(moment.get(field)) for field in fields if field.tiles and field is not PLAYED
    }
    rest = _not_named(
        engine, places | {"hands": chain(*moment.hands), "boneyard": boneyard or (), "played": played or ()}
    )
    unknown = [*chain(boneyard or (), *moment.hands)].count(None)
    spare = len(rest) - unknown
    if spare < 0:
        why = f"there are {unknown} unknown tiles, but the set has only {len(rest)} left"
        raise impossible("boneyard" if None in (boneyard or ()) else "hands", why, "too_many_tiles")
    if PLAYED in fields:
        plan = engine.plan(moment.standing)
        deals_hands = plan.hand_size > 0
        face_down = tile_count(plan.stock) - plan.players * plan.hand_size if deals_hands and boneyard is None else 0
        if played is not None and boneyard is None and deals_hands and spare > face_down:
            raise _leaves_out("played", rest, spare - face_down)
        if played is None and unknown and spare > face_down:
            raise impossible("played", "beside a ?, the tiles that are out of play must be listed", "missing_field")
        if played is None and not unknown:
            asleep = [tile for tile in rest if not bit_of(tile) & plan.always_dealt][:face_down]
            return boneyard or tuple(asleep), tuple(tile for tile in rest if tile not in asleep)
    if boneyard is None:
        boneyard = (None,) * spare if unknown else tuple(rest)
    elif spare:
        raise _leaves_out("boneyard", rest, spare)
    return boneyard, tuple(sorted(played or ()))


def _leaves_out(name: str, rest: list[Tile], count: int) -> InvalidDeal:
    """Refuse a pile that lacks so many of the tiles that are not named."""
    missing = listed(rest, "and") if count == len(rest) else counted(count, "tile")
    return impossible(name, f"it leaves out {missing}; every tile of the set needs a place", "tiles_missing")


def _not_named(engine: MomentRules, places: Mapping[str, Iterable[Tile | None]]) -> list[Tile]:
    """List the rest of the set, ascending. A tile that is named twice, or is outside the set, is refused."""
    found: dict[Tile, str | None] = dict.fromkeys(engine.tiles)
    for name, tiles in places.items():
        for tile in filter(None, tiles):
            if tile not in found:
                raise impossible(name, f"{tile} is not in the set that this game uses", "not_in_set", tile=tile)
            if found[tile]:
                where = "there twice" if found[tile] == name else f"in {found[tile]} too"
                raise impossible(name, f"{tile} is {where}; each tile has one place", "tile_twice", tile=tile)
            found[tile] = name
    return [tile for tile, place in found.items() if place is None]
