"""Programs registered games called `kozel` and `sebastopol` before those were built in."""

import attrs
import pytest

from dominokit import (
    Block,
    CrossDominoes,
    InvalidRules,
    Kozel,
    Match,
    describe_game,
    game_names,
    make_game,
    register_game,
)
from support.example_games import own_registry


@pytest.fixture(autouse=True)
def _own_registry():
    with own_registry():
        yield


def house_game(title):
    @attrs.frozen(kw_only=True)
    class House(Block):
        """Our own game."""

        name = title

    return House


@pytest.mark.parametrize(("title", "typed"), [("kozel", "козёл"), ("sebastopol", "Sebastopol"), ("Cross", "cross")])
def test_a_registered_game_takes_precedence_over_a_later_built_in_one(title, typed):
    house = register_game(house_game(title))
    assert type(make_game(typed)) is house
    assert [name for name in game_names() if name.lower() == title.lower()] == [title] == [game_names()[-1]]
    assert (describe_game(title).summary, describe_game(title).preset_of) == ("Our own game.", None)
    assert Match.from_json(Match.start(house(players=3), 1).to_json()).game == house(players=3)


def test_a_preset_keeps_its_own_game_when_that_name_is_registered():
    register_game(house_game("cross"))
    assert type(make_game("sebastopol")) is CrossDominoes


def test_a_registered_name_is_still_taken():
    register_game(house_game("kozel"))
    with pytest.raises(InvalidRules, match="is taken by"):
        register_game(Kozel)


@pytest.mark.parametrize(
    ("typed", "name"),
    [("gapleh", "gaple"), ("козёл", "kozel"), ("КОЗЕЛ", "kozel"), ("Телефон", "telefon"), ("Cross Dominoes", "cross")],
)
def test_the_names_are_found_as_people_type_them(typed, name):
    assert make_game(typed) == make_game(name)
