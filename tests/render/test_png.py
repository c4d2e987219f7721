import functools
import io
import sys

import pytest

from dominokit import AllFives, DominoError, Match
from dominokit.render import to_png, to_svg
from support.tables import view_after

pygame = pytest.importorskip("pygame")
resvg_py = pytest.importorskip("resvg_py")

FELT = (0x1D, 0x61, 0x48, 255)
VIEW = view_after("all-fives", ["5-5 6-5 2-1", "5-0 4-4 3-3"], "5-5", "5-0@1", hand_size=3)


def loaded(view=VIEW, **options):
    return pygame.image.load(io.BytesIO(to_png(view, **options)))


@pytest.mark.parametrize("scale", [1, 2])
def test_pygame_loads_the_picture_at_the_size_of_the_svg(scale):
    image = loaded(width=16, part="table", scale=scale)
    width, height = (side // scale for side in image.get_size())
    assert f'viewBox="0 0 {width} {height}"' in to_svg(VIEW, width=16, part="table")
    assert image.get_at((40 * scale, 40 * scale)) == FELT


@pytest.mark.parametrize("names", [("Ana", "Ann"), ("Peña", "Pena"), ("Юля", "Оля")])
def test_text_is_drawn_on_a_machine_with_no_fonts(monkeypatch, names):
    monkeypatch.setattr(resvg_py, "svg_to_bytes", functools.partial(resvg_py.svg_to_bytes, skip_system_fonts=True))
    # Letters that were missing would be blanks or boxes, and so look the same.
    one, other = (to_png(VIEW, names=[name, None], part="scores", width=11) for name in names)
    assert one != other


@pytest.mark.parametrize("missing", ["resvg_py", "font_roboto"])
def test_without_the_extra_the_error_says_what_to_install(monkeypatch, missing):
    monkeypatch.setitem(sys.modules, missing, None)
    with pytest.raises(ModuleNotFoundError, match=f"to_png needs {missing}.*pip install resvg-py font-roboto"):
        to_png(VIEW)


@pytest.mark.parametrize(("options", "complaint"), [({"scale": 0}, "from 1 to 4"), ({"width": 9000}, "from 9 to 100")])
def test_an_impossible_size_is_refused(options, complaint):
    with pytest.raises(DominoError, match=complaint):
        to_png(VIEW, **options)


def test_a_match_is_not_a_view():
    with pytest.raises(DominoError, match="to_png needs a view"):
        to_png(Match.start(AllFives(), seed=1))
