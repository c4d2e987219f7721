"""A whole view as SVG: the heading, the seats, the felt and the hand, one below another."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import ceil
from typing import Final, Literal, TypeAlias, get_args

from dominokit.core._errors import DominoError
from dominokit.core._protocol import View
from dominokit.core._tiles import Tile
from dominokit.core.text._language import Language
from dominokit.core.text._wording import listed, shown
from dominokit.layout._door import LayoutView
from dominokit.match._door import Position
from dominokit.render import _theme as theme
from dominokit.render._arrangement import checked_flag, checked_width
from dominokit.render._captions import Captions, captions_for
from dominokit.render._markup import Font, Panel, beside, element, rect, stacked, text_element, wrapped
from dominokit.render._pieces import Pieces
from dominokit.render._table_svg import draw_layout, draw_row, draw_tricks
from dominokit.solitaire._door import SolitaireView
from dominokit.tricks._door import TrickView

PartName: TypeAlias = Literal["all", "scores", "table", "hand"]

_MARGIN: Final = 16  # around the felt, and again inside it
_NARROW: Final = 16  # A table under this width has half the margins.
_LEAST_FELT: Final = 5 * theme.UNIT
_LONGEST_NAME: Final = 170
_LEAST_PLATE: Final = 144
_GAP: Final = 8
_SCORE: Final = Font(22, theme.WHITE, bold=True)
_SHOWN_UNIT: Final = 26
_LIFT: Final = 8


def to_svg(
    view: View | Position,
    *,
    names: Sequence[str | None] | None = None,
    width: int = 26,
    id_prefix: str = "",
    end_ids: bool = True,
    part: PartName = "all",
    steady: bool = False,
    language: Language = "en",
) -> str:
    """Draw a view for a page or a notebook.

    The picture has no script, style sheet or outside reference, and paints its own background. Its tiles and
    writing have one size at every width, and it grows downward.

    Args:
        view: A seat's view of any game, or the spectator's. A `Position` is drawn with every hand face up.
        names: A name for each seat, in place of the match's. Names stay text, whatever is in them.
        width: The table's width in half tiles of 32 pixels, from 9. The picture is 64 pixels wider than that,
            or 32 wider if `width` is under 16.
        id_prefix: Put before every id, to keep them unique where one page holds several pictures.
        end_ids: Label the ends `@0`, `@1` and so on. Players who click need no labels.
        part: Draw only the `"scores"` with the heading, the `"table"` with the last play, or the `"hand"`.
        steady: Never move a laid tile, as in `arrange`. Trains that do not fit then make the picture wider.
        language: As in `describe`.

    Raises:
        DominoError: An argument is not what is described here.

    Example:
        >>> picture = to_svg(Match.start(AllFives(), seed=1).view(0), width=11, names=["Ada", "Bo"])
        >>> picture.startswith("<svg")
        True
    """
    in_full = captions_for(view, names, "to_svg", end_ids=checked_flag(end_ids, "end_ids"), language=language)
    view, width = in_full.view, checked_width(width)
    checked_flag(steady, "steady")
    if not isinstance(id_prefix, str) or not re.fullmatch(r"([A-Za-z][A-Za-z0-9_-]{0,63})?", id_prefix):
        raise DominoError(
            f"id_prefix must be a letter and up to 63 more letters, digits, - or _, as in 'a-', not {shown(id_prefix)}",
            code="wrong_type",
            what="id_prefix",
        )
    if not isinstance(part, str) or part not in get_args(PartName):
        choices = listed(map(repr, get_args(PartName)))
        raise DominoError(f"part must be {choices}, not {shown(part)}", code="wrong_type", what="part")
    captions = in_full.shortened(lambda name: theme.NAME.clip(name, _LONGEST_NAME))
    pieces = Pieces(captions, id_prefix)

    margin = _MARGIN // 2 if width < _NARROW else _MARGIN
    table = _table(captions, pieces, width, steady) if part in ("all", "table") else Panel("", 0, 0)
    inner = max(table.width, width * theme.UNIT) + 2 * margin
    panels = []
    if part in ("all", "scores"):
        panels += [_heading(captions, inner), *([] if isinstance(view, SolitaireView) else [_seats(in_full, inner)])]
    if part in ("all", "table"):
        panels += [_on_felt(table, inner), _footer(captions, inner)]
    if part in ("all", "hand"):
        panels.append(_hands(captions, pieces, inner))
    return _document(stacked(panels, 10)._replace(width=inner), margin, captions)


def _table(captions: Captions, pieces: Pieces, width: int, steady: bool) -> Panel:
    view = captions.view
    if isinstance(view, LayoutView):
        return draw_layout(view, pieces, captions, width, steady)
    if isinstance(view, TrickView):
        return draw_tricks(view, pieces, captions, width * theme.UNIT)
    return draw_row(view, pieces, captions, width * theme.UNIT) if isinstance(view, SolitaireView) else Panel("", 0, 0)


def _on_felt(table: Panel, width: float) -> Panel:
    if not table.height:
        return table
    height = max(table.height + 2 * _MARGIN, _LEAST_FELT)
    felt = rect(0, 0, width, height, rx=12, class_="felt", fill=theme.FELT)
    return Panel(felt + table.at((width - table.width) / 2, (height - table.height) / 2), width, height)


def _document(content: Panel, margin: int, captions: Captions) -> str:
    width, height = content.width + 2 * margin, ceil(content.height) + 2 * margin
    title = ", ".join([captions.title(), *captions.progress()])
    sentences = [captions.status(), captions.last_play(), captions.summary(", ")]
    return element(
        "svg",
        text_element("title", title),
        text_element("desc", " ".join(sentence + "." * (sentence[-1] != "!") for sentence in sentences if sentence)),
        rect(0.5, 0.5, width - 1, height - 1, rx=16, fill=theme.FRAME, stroke=theme.FRAME_EDGE),
        content.at(margin, margin - 2),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        class_="dominokit",
        font_family=theme.FONTS,
        direction="ltr",
        role="group",
        aria_label=title,
    )


def _spread(left: Panel, words: str, font: Font, room: float) -> Panel:
    """Put words at the right of a panel, or below it if they do not fit there."""
    if not words or not left.height or left.width + font.measure(words) + 16 > room:
        return stacked([left, font.paragraph(words, room)], 2)
    return Panel(left.markup + font.at(room, left.height / 2, words, "end"), room, left.height)


def _heading(captions: Captions, room: float) -> Panel:
    """Draw the game's name, how far the match has come, and whose turn it is."""
    title = theme.TITLE.paragraph(captions.title(), room)
    progress = theme.ASIDE.paragraph(" · ".join(captions.progress()), room)
    fits = title.width + 10 + progress.width <= room
    return _spread((beside if fits else stacked)([title, progress], 10 * fits), captions.status(), theme.STATUS, room)


def _footer(captions: Captions, room: float) -> Panel:
    """Draw the last play and the facts of the table."""
    last = theme.BODY.paragraph(captions.last_play(), room)
    return _spread(last, captions.summary(" · "), theme.ASIDE, room)


def _seats(captions: Captions, room: float) -> Panel:
    """Draw a plate for each seat, in even rows."""
    players = len(captions.names)
    rows = ceil(players / ((room + _GAP) // (_LEAST_PLATE + _GAP)))
    width = (room + _GAP) / ceil(players / rows) - _GAP
    details = [_details(captions, seat, width - 20) for seat in range(players)]
    height = 38 + max(panel.height for _, panel in details)
    plates = [_plate(captions, seat, *detail, complex(width, height)) for seat, detail in enumerate(details)]
    return wrapped(plates, room, _GAP)


def _details(captions: Captions, seat: int, room: float) -> tuple[list[str], Panel]:
    """Say and draw what goes under a seat's name."""
    view, change = captions.view, captions.score_change(seat)
    notes = captions.notes(seat)
    if view.hand_sizes[seat] or not (notes or change):
        notes.insert(0, captions.narrator.tiles(view.hand_sizes[seat]))
    phrases = [captions.words.say_as("seat", "you")] * (seat == view.seat) + notes
    panels = [theme.SMALL.lines([f"{phrase} ·" for phrase in phrases[:-1]] + phrases[-1:], room)]
    if view.result is not None and change:
        gain = (view.result.points[seat] > 0) != view.game.low_wins
        panels.append(theme.SMALL._replace(colour=theme.MINT if gain else theme.CORAL).lines([change], room))
    fits = sum(panel.width for panel in panels) + _GAP <= room and panels[0].height
    return notes + [change] * bool(change), beside(panels, _GAP) if fits else stacked(panels, 0)


def _plate(captions: Captions, seat: int, said: list[str], details: Panel, size: complex) -> Panel:
    view, name, width = captions.view, captions.names[seat], size.real
    score = str(view.scores[seat])
    side = next(index for index, side in enumerate(view.game.sides) if seat in side)
    lit = seat == view.to_move or seat in captions.best_seats()
    markup = (
        rect(0, 0, width, size.imag, rx=9, fill=theme.PLATE, stroke=theme.GOLD if lit else None, stroke_width=1.5)
        + element("circle", cx=16, cy=18, r=5, fill=theme.SIDES[side % len(theme.SIDES)])
        + theme.NAME.at(27, 18, theme.NAME.clip(name, width - 40 - _SCORE.measure(score)))
        + _SCORE.at(width - 10, 18, score, "end")
        + details.at(11, 31)
    )
    words, others = captions.words, captions.partners(seat)
    partners = [words.say("with {name}", name=words.all_of(others))] if others else []
    called = words.say("{name} (you)", name=name) if seat == view.seat else name
    label = ", ".join([called, *partners, words.say("score {score}", score=score), *said])
    group = element(
        "g", text_element("title", name), markup, class_="seat", data_seat=seat, role="img", aria_label=label
    )
    return Panel(group, width, size.imag)


def _hands(captions: Captions, pieces: Pieces, room: float) -> Panel:
    """Draw the viewer's hand with its playable tiles lifted, or else every hand that is face up."""
    view, words = captions.view, captions.words
    if view.result is None and not captions.face_up:
        hand = wrapped([_held(tile, pieces, captions) for tile in view.hand], room, 2, centred=True)
        return hand._replace(markup=element("g", hand.markup, class_="hand"))
    groups = []
    for seat, heading, tiles in captions.shown_hands():
        place = "hand" if seat == view.seat else "left"
        note = words.say("in your hand") if place == "hand" else words.say("held by {name}", name=captions.names[seat])
        panels = [pieces.tile(tile, place, _SHOWN_UNIT, upright=True, note=note) for tile in tiles]
        group = stacked([theme.SMALL.paragraph(heading, room), wrapped(panels, room, 4)], 4)
        groups.append(group._replace(width=group.width + 3 * _GAP))
    return wrapped(groups, room, _GAP)


def _held(tile: Tile, pieces: Pieces, captions: Captions) -> Panel:
    view, note = captions.view, captions.words.say("in your hand")
    widow = captions.words.say("widow") if isinstance(view, TrickView) and tile in view.draws else ""
    panel = pieces.tile(tile, "hand", theme.HELD_UNIT, upright=True, note=f"{note}, {widow}" if widow else note)
    markup, height = panel.at(0, 0 if pieces.moves_of(tile) else _LIFT), panel.height + _LIFT
    if widow:
        markup += element("g", theme.SMALL.at(panel.width / 2, height + 9, widow, "middle"), class_="widow")
    # Every tile has room for that word, so that the row stays level.
    return Panel(markup, panel.width, height + 16 * (isinstance(view, TrickView) and bool(view.draws)))
