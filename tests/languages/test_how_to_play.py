"""A table's rules, in words."""

import re

import attrs
import pytest

from dominokit import AllFives, Block, DominoError, Draw, DrawDominoes, Moon, describe_game, how_to_play, make_game
from dominokit.layout import Award, Drawing, UntilPlayable
from dominokit.tricks import Contract
from support.games import NAMES


@pytest.mark.parametrize("name", NAMES)
def test_every_game_is_told_in_both_languages_under_its_own_title(name):
    english, spanish = (how_to_play(make_game(name), language) for language in ("en", "es"))
    assert english.splitlines()[0] == describe_game(name).title
    assert spanish.splitlines()[0] == describe_game(name, "es").title
    assert not re.search("House rule|rule called|[{}_]", english)
    assert not re.search(r"\b(the|and|you|is|of|with)\b", spanish, re.IGNORECASE)
    assert len(english.split()) < 400


def variants(name):
    """Yield a game with each of its options changed in turn, where that can be done."""
    for option in describe_game(name).options:
        for value in option.choices or [option.default + 1]:
            try:
                if value != option.default:
                    yield option.name, make_game(name, **{option.name: value})
            except DominoError:
                continue


@pytest.mark.parametrize("name", NAMES)
def test_an_option_that_changes_the_rules_changes_the_words(name):
    usual = make_game(name)
    for option, game in variants(name):
        if name == "solitaire" or game.rules() != usual.rules():
            assert how_to_play(game).partition("\n")[2] != how_to_play(usual).partition("\n")[2], option


@pytest.mark.parametrize(
    ("game", "told", "untold"),
    [
        (AllFives(target=200), ["first to 200", "7 tiles", "multiple of five", "divided by 5"], ["spinner", "claim"]),
        (make_game("all-fives-spinner"), ["first double laid is the spinner", "opponents' hands."], ["divided"]),
        (Block(), ["There is no drawing", "highest double"], ["added up"]),
        (make_game("dominican"), ["seats 0 and 2 against 1 and 3", "capicúa", "adds 25"], ["chuchazo", "premios"]),
        (make_game("chickenfoot-double-nine"), ["three toes", "0-0 costs 50", "10 hands", "lowest score"], []),
        (make_game("texas-42-family"), ["nello", "no trick", "4 marks", "7 marks"], ["thrown in", "first lead"]),
        (Moon(), ["widow", "4 to 7 or 21", "-42"], ["marks"]),
    ],
)
def test_the_words_are_those_of_this_table(game, told, untold):
    words = how_to_play(game)
    assert [phrase for phrase in told if phrase not in words] == [phrase for phrase in untold if phrase in words] == []


@attrs.frozen
class FewDraws(UntilPlayable):
    """Draw at most {most} tiles in a turn.

    This paragraph is for programmers.
    """

    most: int = 2

    def choices(self, turn):
        return super().choices(turn) if turn.draws < self.most else frozenset()


@attrs.frozen
class Undocumented(Drawing):
    def choices(self, turn):
        return frozenset({Draw()})


@attrs.frozen
class DearDoubles(Award):
    """A double counts twice."""

    def cost(self, tile):
        return tile.pips * (1 + tile.is_double)


def variant(base, **parts):
    @attrs.frozen(kw_only=True)
    class House(base):
        name = "house-rules"

        def rules(self):
            return attrs.evolve(super().rules(), **parts)

    return how_to_play(House())


def test_a_users_part_is_told_by_its_docstring_in_place_of_the_rule_that_it_replaces():
    words = variant(DrawDominoes, drawing=FewDraws(most=3))
    assert words.startswith("House Rules\n")
    assert "Draw at most 3 tiles in a turn." in words
    assert not re.search("until you can|programmers", words)
    assert "A rule called Undocumented applies." in variant(DrawDominoes, drawing=Undocumented())


def test_a_part_that_adds_to_a_rule_is_told_after_it():
    assert "less its own. House rule: A double counts twice." in variant(Block, settlement=DearDoubles())


def test_a_users_contract_is_told():
    @attrs.frozen
    class Low(Contract):
        """The lowest tile takes the trick."""

        def rank(self, lead, tile):
            return -tile.pips

    words = variant(Moon, contracts=[Low("low")])
    assert "The bidder may call low. The lowest tile takes the trick." in words
    assert "trump" not in words


def test_an_overridden_method_is_owned_up_to():
    @attrs.frozen(kw_only=True)
    class NoScore(Block):
        """Nobody ever scores."""

        name = "no-score"

        def score(self, state):
            return (0,) * self.players

    assert how_to_play(NoScore()).endswith("House rule: Nobody ever scores.")


@pytest.mark.parametrize("wrong", ["block", Block, None])
def test_it_needs_a_game(wrong):
    with pytest.raises(DominoError, match="how_to_play needs a game"):
        how_to_play(wrong)


def test_a_table_that_deals_every_tile_is_not_told_to_draw():
    assert "draw until" in how_to_play(make_game("kozel", players=2))
    assert "draw until" not in how_to_play(make_game("kozel"))


def test_every_tile_that_is_left_out_is_listed_however_few_remain():
    @attrs.frozen(kw_only=True)
    class SixesOnly(Block):
        name = "sixes-only"

        def rules(self):
            return attrs.evolve(super().rules(), left_out=[tile for tile in Block().tiles if tile.high < 6])

    assert "5-3, 5-4 and 5-5." in how_to_play(SixesOnly(hand_size=2))
