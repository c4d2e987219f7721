"""A program's own game may have a name that was built in later. A record never loads as the other of the two."""

import json

import attrs
import pytest

from dominokit import AllFives, Block, InvalidRecord, Match, Position, from_data, make_game, register_game, to_data
from match.test_format3 import saved
from support.example_games import own_registry


@attrs.frozen(kw_only=True)
class OurKozel(Block):
    name = "kozel"


def test_each_record_loads_as_its_own_game_while_both_exist():
    built_in, ours = Match.start(make_game("kozel"), 1), Match.start(OurKozel(), 1)
    with own_registry():
        register_game(OurKozel)
        for match in (built_in, ours):
            assert saved(match)["version"] == 2
            assert type(Match.from_json(match.to_json()).game) is type(match.game)
            assert from_data(to_data(match.view(0))).game == match.game
            assert Position.parse(str(match.position)).game == match.game


def test_a_programs_record_is_refused_until_its_game_is_registered():
    with pytest.raises(InvalidRecord, match=r'register_game it before loading.*add "built_in": true'):
        Match.from_json(Match.start(OurKozel(), 1).to_json())


def test_a_game_that_is_being_chosen_needs_only_its_name():
    assert from_data({"name": "kozel"}) == make_game("kozel")


def test_a_later_option_is_written_only_where_it_changes_the_play():
    assert "spinner_rule" not in saved(Match.start(AllFives(spinner=True), 1))["game"]["options"]
    changed = AllFives(spinner=True, spinner_rule="first_covered")
    assert saved(Match.start(changed, 1))["game"]["options"] == changed.options


def test_a_programs_own_option_of_that_name_is_always_written():
    @attrs.frozen(kw_only=True)
    class House(AllFives):
        name = "house"
        blank_out: bool = False

    assert json.loads(Match.start(House(), 1).to_json())["game"]["options"]["blank_out"] is False
