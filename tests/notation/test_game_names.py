"""Games by name."""

import attrs
import pytest

from dominokit import AllFives, Block, InvalidRecord, InvalidRules, Match, game_names, make_game, register_game
from dominokit.core.text._wording import suggestion
from dominokit.games import _registry
from support.games import NAMES


@pytest.fixture(autouse=True)
def _own_registry(monkeypatch):
    monkeypatch.setattr(_registry, "_registered", {})


@pytest.mark.parametrize("name", NAMES)
def test_every_name_is_read_with_any_case_and_separator(name):
    for separator in (" ", "_", "", "–", " - "):
        typed = name.replace("-", separator)
        assert make_game(typed.title()) == make_game(f" {typed.upper()}\n") == make_game(name)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((typed, "texas-42") for typed in ("42", "Forty-Two", "Texas forty two", "４２")),
        ("42 tournament", "texas-42-tournament"),
        ("chicken foot", "chickenfoot"),
        ("Chicken Foot double 9", "chickenfoot-double-nine"),
        ("All 5's", "all-fives"),
        ("5s & 3s", "fives-and-threes"),
        ("5-Up", "five-up"),
        ("DrawDominoes", "draw"),
        *((typed, "mexican-train") for typed in ("Mexican Train dominos", "Mexican Trains", "tren mexicano")),
        *((typed, "puerto-rican") for typed in ("Puerto Rican", "Puerto Rico", "dominó puertorriqueño")),
        ("Cutthroat", "cut-throat"),
        *((typed, "cuban") for typed in ("domino cubano", "Dominó Cubano", "Cuban domino")),
    ],
)
def test_other_spellings(typed, name):
    assert make_game(typed) == make_game(name)


def test_a_misspelt_name_is_refused_with_the_nearest():
    with pytest.raises(InvalidRules, match=r"no game called 'Mugins' \(did you mean 'muggins'\?\)"):
        make_game("Mugins")


@pytest.mark.parametrize(
    ("typed", "choice"),
    [
        ("lowest_double", "highest_double"),
        ("highest_tile", "lightest_tile"),
        ("doubles_low", "doubles_high"),
        ("min_pip", "max_pip"),
        ("last_lead", "first_lead"),
        ("no_spinner", "spinner"),
        ("unforced", "forced"),
        ("maximum", "minimum"),
        ("doubleslow", "doubles_high"),
        ("spinner_off", "spinner"),
        ("ascending", "descending"),
        ("blocker", "against_blocker"),
    ],
)
def test_the_opposite_of_a_word_is_never_suggested_but_a_slip_is(typed, choice):
    assert suggestion(typed, [choice]) == suggestion(choice, [typed]) == ""
    assert choice in suggestion(choice[:2] + choice[3:], [choice])


def test_a_registered_game_may_take_another_name_of_a_built_in_one():
    house = register_game(house_game("cubano"))
    assert type(make_game("Cubano")) is house


@pytest.mark.parametrize("name", ["", "dominoes", "-", "x" * 20_000, None, 42, AllFives, ["draw"]], ids=type)
def test_what_is_no_name_is_refused_with_the_names(name):
    with pytest.raises(InvalidRules, match="choose from all-fives, muggins"):
        make_game(name)


def test_options_beside_a_preset_override_it():
    assert make_game("Bergen 15", target=10).options == {**make_game("bergen-15").options, "target": 10}


def house_game(title="texas-block"):
    @attrs.frozen(kw_only=True)
    class House(Block):
        name = title

    return House


def test_a_registered_game_is_built_by_name_and_loaded():
    house = house_game()
    record = Match.start(house(players=3), 1).to_json()
    with pytest.raises(InvalidRecord, match="register_game"):
        Match.from_json(record)
    assert register_game(house) is house
    assert game_names()[-1] == "texas-block"
    assert Match.from_json(record).game == make_game("Texas Block", players=3) == house(players=3)
    with pytest.raises(InvalidRules, match="did you mean 'players'"):
        make_game("texas-block", player=3)


def test_a_class_defined_again_replaces_itself_but_no_other_game():
    register_game(house_game())
    again = register_game(house_game())
    assert type(make_game("texas-block")) is again
    for name in ("texas-block", "Texas Block", "All Fives", "cuban"):
        with pytest.raises(InvalidRules, match="is taken by"):
            register_game(lambda: Block(), name)


@pytest.mark.parametrize("arguments", [(Block(),), (lambda: Block(),), (Block, " "), (Block, 7), (None, "nothing")])
def test_registering_needs_a_maker_and_a_name(arguments):
    with pytest.raises(InvalidRules, match="needs a game's class and its name"):
        register_game(*arguments)


@pytest.mark.parametrize("options", [{"seats": 2}, {"pairs": None}])
def test_a_registered_function_that_rejects_its_options_gives_a_domino_error(options):
    register_game(lambda pairs=1: Block(players=2 * pairs), "pairs")
    assert make_game("pairs", pairs=2) == Block(players=4)
    with pytest.raises(InvalidRules, match="pairs does not take the options"):
        make_game("pairs", **options)
