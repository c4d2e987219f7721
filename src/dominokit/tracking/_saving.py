"""A tracker's record: its entries as JSON, and reading them back; and the tag on the match that it makes up."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final, NamedTuple

from dominokit.core._checks import MAX_TAG_TEXT
from dominokit.core._protocol import Game
from dominokit.core._results import Standing
from dominokit.core._seats import SPECTATOR, Viewer
from dominokit.core.text._wording import shown
from dominokit.match._door import (
    TRACKER_FORMAT,
    array,
    check_format,
    check_size,
    fields,
    fields_text,
    floats_to_ints,
    game_data,
    read_game,
    read_json,
    read_position,
    reading,
    standing_data,
    wrong_type,
)
from dominokit.tracking._entries import Entry

_FIRST_VERSION: Final = 1  # written for a tracker that needs no more
_VERSION: Final = 2
_FIRST_KINDS: Final = ("deal", "move", "late_pass", "reveal")
_STEP: Final = re.compile(
    r"seat (?P<seat>\d)(?:: (?P<move>.+)| holds ?(?P<tiles>.*)| has (?P<pips>\d{1,9}) pips?| resigns)"
    r"|adjust seat (?P<side>\d) (?P<points>[+-]\d{1,16}): (?P<reason>.+)|pass",
    re.DOTALL,
)

GUESSED_TAG: Final = "tracked"
_GUESSED: Final = "tiles that were never seen are placed at random"
_GUESSED_TEXT: Final = re.compile(
    rf"{_GUESSED}(?:; the viewer was seat (?P<viewer>\d))?(?:; seats shown in each hand: (?P<shown>[-\d /]+))?"
)


class Seen(NamedTuple):
    """Which of the tiles in the match of a tracker are more than a guess, besides those that were laid.

    Attributes:
        viewer: The seat whose deals and draws were all seen.
        shown: For each hand, the other seats whose last tiles were certain. Later hands may be missing.
    """

    viewer: Viewer
    shown: Sequence[Sequence[int]]

    def text(self) -> str:
        """Write the text of the match's tag."""
        text = _GUESSED if self.viewer is SPECTATOR else f"{_GUESSED}; the viewer was seat {self.viewer}"
        if any(self.shown):
            text += "; seats shown in each hand: " + " / ".join(" ".join(map(str, each)) or "-" for each in self.shown)
        return text[:MAX_TAG_TEXT].rstrip()

    @staticmethod
    def from_tags(tags: Mapping[str, str], players: int) -> Seen | None:
        """Read a match's tag, or return `None` if no tracker made that match."""
        said = _GUESSED_TEXT.fullmatch(tags.get(GUESSED_TAG, ""))
        if said is None:
            return None
        viewer: Viewer = next((seat for seat in range(players) if str(seat) == said["viewer"]), SPECTATOR)
        hands = (said["shown"] or "").split("/")
        return Seen(viewer, [[seat for seat in range(players) if str(seat) in hand] for hand in hands])


class SavedEntry(NamedTuple):
    """An entry as it was read, and not yet checked.

    Attributes:
        entry: It has no notes.
        said: Its move or tiles, as they were written.
        where: Its place in the record, in words.
        details: The same in numbers.
    """

    entry: Entry
    said: Any
    where: str
    details: dict[str, int]


def tracker_data(
    seat: Viewer, names: Sequence[str] | None, tags: Mapping[str, str], standing: Standing, entries: Sequence[Entry]
) -> dict[str, Any]:
    """Return a record but for its format and game, with the first version that can hold it."""
    hands: list[dict[str, Any]] = []
    for entry in entries:
        if entry.position is not None:
            hands.append({"position": fields_text(entry.position), "steps": []})
        elif entry.kind in ("deal", "misdeal"):
            misdeal = {"after_misdeal": True} if entry.kind == "misdeal" else {}
            hands.append({**misdeal, "leader": entry.seat, "hand": entry.said if entry.notes else None, "steps": []})
        else:
            hands[-1]["steps"].append(entry.text())
            if entry.comment is not None:
                hands[-1].setdefault("comments", {})[str(len(hands[-1]["steps"]))] = entry.comment
    is_plain = all(entry.kind in _FIRST_KINDS and entry.comment is None for entry in entries)
    return {
        "version": _FIRST_VERSION if is_plain and not (tags or standing.memory) else _VERSION,
        "names": names,
        **({"tags": tags} if tags else {}),
        "seat": None if seat is SPECTATOR else seat,
        **({"standing": standing_data(standing)} if entries[0].position is None else {}),
        "hands": hands,
    }


def write_tracker(game: Game, data: Mapping[str, Any]) -> str:
    """Write the record that has this `tracker_data`."""
    record = {"format": TRACKER_FORMAT, "version": data["version"], "game": game_data(game), **data}
    text = json.dumps(record, indent=1) + "\n"
    check_size(text)
    return text


def read_tracker(text: str | bytes | bytearray, max_size: int | None) -> tuple[Game, dict[str, Any]]:
    """Read the game and the `tracker_data` of a record in any version."""
    data = read_json(text, max_size=max_size)
    check_format(data, TRACKER_FORMAT, _VERSION)
    optional = ("names", "tags", "seat", "standing", "log")  # `dominokit track` adds the log.
    fields(data, "the record", ("format", "version", "game", "hands"), optional)
    return read_game(data["game"]), data


def saved_entries(game: Game, hands: object) -> Iterator[SavedEntry]:
    """Yield the entries of a record's hands. There is at least one."""
    if not array(hands, "the hands"):
        raise wrong_type("the hands", "a list with at least the first hand", hands)
    for number, given in enumerate(array(hands, "the hands"), 1):
        where = f"hand {number}"
        if number == 1 and isinstance(given, dict) and "position" in given:
            hand = fields(given, where, ("position", "steps"), ("comments",))
            with reading(f"{where}'s position", hand=number):
                first = Entry("position", position=read_position(game, hand["position"]))
        else:
            hand = fields(given, where, ("leader", "steps"), ("hand", "after_misdeal", "comments"))
            first = Entry("misdeal" if hand.get("after_misdeal") else "deal", floats_to_ints(hand["leader"]))
        yield SavedEntry(first, hand.get("hand"), f"{where} cannot begin", {"hand": number})
        steps, comments = array(hand["steps"], f"{where}'s steps"), hand.get("comments") or {}
        if not isinstance(comments, dict) or not comments.keys() <= {str(count + 1) for count in range(len(steps))}:
            raise wrong_type(f"{where}'s comments", "an object whose keys are the numbers of its steps", comments)
        for count, text in enumerate(steps, 1):
            step = _STEP.fullmatch(text) if isinstance(text, str) else None
            if step is None:
                raise wrong_type(f"{where}, step {count}", "text such as 'seat 1: 6-4@0'", text)
            entry, said = _entry_of(step)._replace(comment=comments.get(str(count))), step["move"] or step["tiles"]
            yield SavedEntry(entry, said, f"{where}, step {count} ({shown(text)})", {"hand": number, "step": count})


def _entry_of(step: re.Match[str]) -> Entry:
    if step["side"] is not None:
        return Entry("adjust", int(step["side"]), points=int(step["points"]), reason=step["reason"])
    if step["seat"] is None:
        return Entry("late_pass")
    if step["pips"] is not None:
        return Entry("pips", int(step["seat"]), points=int(step["pips"]))
    return Entry("move" if step["move"] else "resign" if step["tiles"] is None else "reveal", int(step["seat"]))
