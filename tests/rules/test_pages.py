"""The pages under docs/games say what the games do."""

import re

import pytest

from dominokit import make_game
from rules.reference.options import DEFAULTS, PRESETS
from rules.test_refusals import OPEN, PRIVATE
from support.paths import ROOT

pytestmark = pytest.mark.once

GAMES = list(DEFAULTS)
HEADINGS = ["How it plays", "Options", "Example", "Other tables"]


def page(name):
    return (ROOT / "docs" / "games" / f"{name}.md").read_text(encoding="utf-8")


def rows(text, first_heading):
    """List the cells of the table whose first column has this heading."""
    table = re.search(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", text, re.MULTILINE)
    return [[cell.strip() for cell in row.strip("|").split("|")] for row in table[1].splitlines()] if table else []


@pytest.mark.parametrize("name", GAMES)
def test_a_page_follows_the_template_and_is_in_the_index(name):
    assert [heading for heading in re.findall(r"^## (.*)", page(name), re.MULTILINE) if heading != "Moves"] == HEADINGS
    assert f"`{type(make_game(name)).__name__}`" in page(name)
    assert f"<!-- generated: options of {name} -->" in page(name)
    assert f"]({name}.md)" in page("index")


def test_every_call_in_the_table_of_places_builds_a_game_of_its_own():
    calls = [call.strip("`") for _, call in rows(page("index"), "Place or name")]
    assert len({eval(call) for call in calls}) == len(calls) > 0


def test_the_index_names_every_preset():
    assert [preset for preset in PRESETS if f"`{preset}`" not in page("index")] == []


def test_the_index_lists_every_reason_code():
    listed = {reason for row in rows(page("index"), "Reason") for reason in re.findall(r"`(\w+)`", row[0])}
    only_in_users_games = {"must_keep", "must_lay_first"}
    assert listed == {reason for _, _, reason, _ in PRIVATE + OPEN} | {"out_of_turn"} | only_in_users_games
