"""The pages under docs/games say what the games do."""

import re
from typing import Annotated, get_args, get_origin

import attrs
import pytest

from dominokit import game_names, make_game
from rules.reference.options import DEFAULTS
from rules.test_refusals import OPEN, PRIVATE
from support.paths import ROOT

pytestmark = pytest.mark.once

GAMES = list(DEFAULTS)
HEADINGS = ["How it plays", "Moves", "Options", "Example", "Differences from common table rules"]


def page(name):
    return (ROOT / "docs" / "games" / f"{name}.md").read_text(encoding="utf-8")


def rows(text, first_heading):
    """List the cells of the table whose first column has this heading."""
    table = re.search(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", text, re.MULTILINE)
    return [[cell.strip() for cell in row.strip("|").split("|")] for row in table[1].splitlines()] if table else []


def code(value):
    return f"`{value!r}`".replace("'", '"')


def values(hint):
    if get_origin(hint) is Annotated:
        low, high = get_args(hint)[1]
        return f"{low} to {high:,}"
    return ", ".join(map(code, (False, True) if hint is bool else get_args(hint)))


@pytest.mark.parametrize("name", GAMES)
def test_a_page_follows_the_template_and_is_in_the_index(name):
    assert re.findall(r"^## (.*)", page(name), re.MULTILINE) == HEADINGS
    assert f"`{type(make_game(name)).__name__}`" in page(name)
    assert f"]({name}.md)" in page("index")


@pytest.mark.parametrize("name", GAMES)
def test_a_pages_option_table_matches_its_game(name):
    game = make_game(name)
    fields = attrs.fields_dict(type(game))
    expected = [[f"`{option}`", code(value), values(fields[option].type)] for option, value in game.options.items()]
    assert [row[:3] for row in rows(page(name), "Option")] == expected


@pytest.mark.parametrize("name", GAMES)
def test_a_pages_preset_table_matches_its_presets(name):
    listed = {preset.strip("`"): sets for preset, sets in rows(page(name), "Preset")}
    assert set(listed) == {preset for preset in game_names() if preset != name == make_game(preset).name}
    for preset, sets in listed.items():
        assert make_game(preset) == make_game(name, **eval(f"dict({sets.replace('`', '')})"))


def test_the_index_lists_every_reason_code():
    listed = {reason for row in rows(page("index"), "Reason") for reason in re.findall(r"`(\w+)`", row[0])}
    assert listed == {reason for _, _, reason, _ in PRIVATE + OPEN} | {"out_of_turn"}
