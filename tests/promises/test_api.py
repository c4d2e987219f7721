"""Removing or changing anything public fails here."""

import sys
import types

import pytest

from promises import api, schemas

SAMPLE = """
import attrs
from typing import Literal
__all__ = ["Table", "seat"]

@attrs.frozen
class Table:
    size: int
    award: Literal["all", "none"] = "all"
    def turn(self, seat: int) -> int: ...

def seat(table: Table, marks: list[int], name: str = "") -> int: ...
"""


@pytest.fixture(scope="module")
def offered():
    return api.offered()


def test_every_promise_is_kept(offered):
    assert api.broken(api.promised(), offered) == []


def test_everything_public_is_promised(offered):
    assert sorted(offered - api.promised()) == [], "make it private, or run: python tests/promises/api.py"


@pytest.mark.parametrize("name", schemas.SCHEMAS)
def test_the_shipped_schemas_are_up_to_date(name):
    shipped = (schemas.FOLDER / name).read_text(encoding="utf-8")
    assert shipped == schemas.text_of(name), "run: python tests/promises/schemas.py"


@pytest.mark.parametrize(
    ("old", "new", "breaks"),
    [
        ('"Table", "seat"', '"Table"', True),
        ("def turn", "def move", True),
        ("seat: int", "player: int", True),
        ("seat: int", "seat: int, tile: str", True),
        ("seat: int", "*, seat: int", True),
        ("size: int", "size: str", True),
        ('"all", "none"', '"all"', True),
        ('"all", "none"', '"all", "some"', True),
        ('"all", "none"', '"all", "some", "none"', False),
        ("size: int", "size: int | None", False),
        ("list[int]", "list[int] | set[int]", False),
        ("list[int]", "set[int]", True),
        ('= "all"', '= "none"', True),
        ('name: str = ""', 'team: int = 0, name: str = ""', True),
        ('"") -> int', '"") -> str', True),
        ('name: str = ""', 'name: str = "", team: int = 0', False),
        ('= "all"', '= "all"\n    reserve: int = 0', False),
        ("    def turn", "    def _help(self): ...\n    def turn", False),
    ],
)
def test_the_snapshot_tells_a_break_from_an_addition(old, new, breaks, monkeypatch):
    def lines(source):
        module = types.ModuleType("dominokit_sample")
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(source, vars(module))
        return set(api.module_lines(module))

    assert old in SAMPLE
    assert bool(api.broken(lines(SAMPLE), lines(SAMPLE.replace(old, new)))) == breaks
