"""Tiles, and what holds of every value."""

import pickle

import attrs
import pytest

import dominokit
from dominokit import InvalidNotation, LayoutView, Play, SolitaireView, Tile, TrickView, layout

BASES = {"Scoring", "Settlement", "Opening", "Goal", "Matching", "Drawing", "Shape"}
NOT_VALUES = BASES | {"Span", "Event", "Game", "View", "LayoutState", "TrickState", "SolitaireState"}
VALUE_CLASSES = [
    value
    for module in (dominokit, layout)
    for name in module.__all__
    if isinstance(value := getattr(module, name), type) and not issubclass(value, Exception) and name not in NOT_VALUES
]


def test_a_tile_is_written_high_end_first():
    tile = Tile(4, 6)
    assert (tile, str(tile), repr(tile)) == (Tile(6, 4), "6-4", "Tile(6, 4)")
    assert (tile.high, tile.low, tile.pips, tile.is_double, Tile(0, 0).is_double) == (6, 4, 10, False, True)
    assert tile.parse("5-5") == Tile(5, 5) < Tile(6, 0) < tile
    assert pickle.loads(pickle.dumps(Play(tile, 1))) == Play(tile, 1)
    assert repr(Play(tile, 1)) == "Play(tile=Tile(6, 4), end=1)"


@pytest.mark.parametrize("half", [-1, 19, True, "6", 6.0])
def test_a_tiles_numbers_run_from_0_to_18(half):
    with pytest.raises(InvalidNotation, match="from 0 to 18"):
        Tile(half, 0)


@pytest.mark.parametrize("kind", VALUE_CLASSES, ids=lambda kind: kind.__name__)
def test_every_value_class_is_frozen_and_hashable(kind):
    assert kind.__hash__ is not None
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        object.__new__(kind).anything = 1


@pytest.mark.parametrize("kind", [LayoutView, TrickView, SolitaireView, layout.LayoutRules, layout.Laid])
def test_values_with_many_fields_take_them_by_keyword_only(kind):
    assert all(field.kw_only for field in attrs.fields(kind))
