"""The SVG picture as a PNG, drawn by resvg."""

from __future__ import annotations

from collections.abc import Sequence

from dominokit.core._checks import whole
from dominokit.core._errors import DominoError
from dominokit.core._protocol import View
from dominokit.core.text._language import Language
from dominokit.match._door import Position
from dominokit.render._captions import captions_for
from dominokit.render._lanes import NARROWEST
from dominokit.render._svg import PartName, to_svg


def to_png(
    view: View | Position,
    *,
    names: Sequence[str | None] | None = None,
    width: int = 26,
    end_ids: bool = True,
    part: PartName = "all",
    steady: bool = False,
    language: Language = "en",
    scale: int = 1,
) -> bytes:
    """Draw what `to_svg` does as a PNG, for a chat service or pygame. It needs the extra `png`.

    That extra brings a font with the Latin, Greek and Cyrillic letters. A name in another script needs one of the
    machine's own fonts.

    Args:
        view: A seat's view of any game, or the spectator's. A `Position` is drawn with every hand face up.
        names: A name for each seat, in place of the match's.
        width: The table's width in half tiles, from 9 to 100.
        end_ids: Label the ends `@0`, `@1` and so on, for players who type their moves.
        part: Draw only the `"scores"`, the `"table"` or the `"hand"`.
        steady: Never move a laid tile, as in `arrange`.
        language: As in `describe`.
        scale: Multiplies the picture's width and height in pixels: from 1 to 4.

    Raises:
        DominoError: An argument is not what is described here.
        ModuleNotFoundError: The extra is not installed.

    Example:
        >>> picture = to_png(Match.start(AllFives(), seed=1).view(0), part="hand", width=11, scale=2)
        >>> picture[1:4]
        b'PNG'
    """
    # A wider picture could fill the memory.
    whole(width, "the width of a PNG, in half tiles,", NARROWEST, 100, DominoError)
    zoom = whole(scale, "the scale", 1, 4, DominoError)
    captions_for(view, names, "to_png")  # So that a refusal names this function.
    svg = to_svg(view, names=names, width=width, end_ids=end_ids, part=part, steady=steady, language=language)
    try:
        import font_roboto  # type: ignore[import-untyped]
        import resvg_py
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"to_png needs {error.name}, which is not installed; run: pip install resvg-py font-roboto "
            '(or, in a checkout of dominokit: pip install ".[png]")',
            name=error.name,
        ) from None
    fonts = [font_roboto.font_files[name] for name in ("Roboto", "RobotoBold")]
    # The picture names the reader's own fonts first, and these would make each machine's PNG different.
    return resvg_py.svg_to_bytes(svg, zoom=zoom, font_files=fonts, style_sheet="text { font-family: Roboto }")
