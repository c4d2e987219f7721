import pytest

from layers import attribute_faults, circles, import_faults


@pytest.mark.parametrize(
    ("file", "source", "fault"),
    [
        ("core/_x.py", "from dominokit.layout import Line", "later layer"),
        ("core/_x.py", "def f():\n    from dominokit import render", "later layer"),
        ("games/_x.py", "import dominokit", "later layer"),
        ("layout/_x.py", "import numpy", "not always installed"),
        ("layout/_x.py", "from ..games import x", "relative"),
        ("extras/_x.py", "", "no layer"),
        ("bots/_x.py", "from dominokit.layout._table import Arm", "past the door"),
        ("bots/_x.py", "from dominokit.layout import _table", "past the door"),
        ("bots/_x.py", "from dominokit.layout._door import _secret", "past the door"),
        ("bots/_x.py", "from dominokit.core._bits import _SUITS", "past the door"),
    ],
)
def test_the_check_catches_an_import_that_crosses_a_border(file, source, fault):
    (found,) = import_faults(file, source)
    assert fault in found


def test_the_check_allows_doors_and_the_standard_library():
    source = "import attrs, random\nfrom dominokit.core._tiles import Tile\nfrom dominokit.layout._door import Arm"
    assert not list(import_faults("bots/_x.py", source))


CLASSES = {
    "core/_game.py": "class BaseGame:\n    _engine: object",
    "layout/_table.py": "class Table:\n    def __init__(self):\n        self._arms = ()",
    "bots/_policy.py": "class Policy:\n    _engine = _weights = None",
}


@pytest.mark.parametrize("source", ["table._arms", "getattr(table, '_arms', ())", "view.game._engine"])
def test_the_check_catches_a_read_of_another_folders_private_attribute(source):
    (found,) = attribute_faults({**CLASSES, "bots/_x.py": source})
    assert found.startswith("bots/_x.py:1")


def test_the_check_allows_a_folder_its_own_private_attributes():
    assert not list(attribute_faults({**CLASSES, "bots/_x.py": "other._weights, self._engine, row._replace()"}))


def test_the_check_catches_a_circle():
    files = {"layout/_a.py": "import dominokit.layout._b", "layout/_b.py": "if 0:\n    import dominokit.layout._a"}
    (found,) = circles(files)
    assert "layout._a" in found
