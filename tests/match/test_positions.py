"""A position has the future of the state that it was taken from, and a view's shows no more than the view."""

import contextlib
import json
import os
import pickle
import random
import re
from itertools import chain

import attrs
import pytest

from dominokit import (
    SPECTATOR,
    AllFives,
    Block,
    Discard,
    DominoError,
    InvalidDeal,
    InvalidNotation,
    InvalidRecord,
    InvalidRules,
    Match,
    Position,
    Standing,
    Tile,
    from_data,
    make_game,
    parse_tiles,
    register_game,
    to_data,
)
from dominokit.adapters import encode
from dominokit.analysis import position_key, possible_tiles, review, tile_odds, view_key
from dominokit.bots import GreedyBot, SearchBot, solve
from dominokit.cli import main
from dominokit.layout import Target
from dominokit.render import to_svg, to_text
from match.test_format3 import saved
from match.test_wire import WIRE
from rules.test_trick_parts import game_with, random_parts
from support.example_games import own_registry
from support.games import NAMES, every_table, hand_near_the_target, label, played_out, spread, steps
from support.variants import random_variant, with_parts

FIVES = "all-fives; table 5-5 5-0 4-0; hands 0-0 6-5 / 3-1 4-1; scores 85 90; turn 0"
FOUR_LEFT = "table 1-1; hands 6-1 / 2-1 / 3-1 / 4-1"
TRAINS = (
    "mexican-train players=2 max_pip=6 hand_size=5; table 6-6 6-2@0 2-1 6-3@1; hands 1-0 4-4 / ? ? ?; marked 1; turn 0"
)
TRICKS = (
    "texas-42-tournament; bid 31 by 0; trump 5; taken 19 6 0 0; trick 6-4; "
    "hands 5-0 6-1 / 4-4 / 3-3 6-2 / 0-0 2-1; turn 2"
)
TABLES = [game for game in every_table() if len(game.tiles) <= 55 or game.players in (2, 8)]
SOLITAIRE = "solitaire; row 3-3 1-1 5-3; boneyard 6-6 4-0"


def now(game, state):
    """Return what the rules say of a state's present."""
    mover = None if game.is_over(state) else game.to_move(state)
    return mover, game.legal_moves(state), game.score(state), game.result(state)


def assert_same_future(game, state, seed, *, named=True):
    text = str(Position.of(game, state))
    position = Position.parse(text, None if named else game)
    assert (position, str(position)) == (Position.of(game, state), text)
    rng, twin = random.Random(seed), position.state()
    assert game.view(twin, SPECTATOR).scores == game.view(state, SPECTATOR).scores
    while True:
        assert now(game, twin) == now(game, state), text
        if game.is_over(state):
            return
        move = rng.choice(game.legal_moves(state))
        state, twin = game.apply(state, move), game.apply(twin, move)


def some_states(game, seed, count):
    """Pick states of a first hand, often near the target, and of the hands after it."""
    rng = random.Random(seed)
    states = hand_near_the_target(game, seed)
    for _ in range(2):
        standing = game.result(states[-1]).standing
        if standing.winners is None:
            states += played_out(game, game.start(game.deal(seed, standing), standing), seed)
    return [states[0], states[-1], *rng.sample(states, min(count, len(states)))]


@pytest.mark.parametrize("game", TABLES, ids=label)
def test_a_position_has_the_same_future_as_its_state(game):
    for seed, state in enumerate(some_states(game, game.players, 2)):
        assert_same_future(game, state, seed)


@pytest.mark.parametrize("seed", range(24))
def test_so_it_has_in_a_game_built_from_parts(seed):
    game = random_variant(seed) if seed % 3 else game_with(**random_parts(random.Random(seed)))
    for state in some_states(game, seed, 3):
        assert_same_future(game, state, seed, named=False)


@pytest.mark.parametrize("name", NAMES)
def test_a_views_position_is_the_same_for_deals_that_its_seat_cannot_tell_apart(name):
    game, rng = make_game(name), random.Random(name)
    for state in some_states(game, 1, 3):
        seat = rng.choice([SPECTATOR, *range(game.players)])
        view = game.view(state, seat)
        seen = Position.of_view(view)
        assert Position.of_view(game.view(game.sample(view, rng), seat)) == seen == Position.parse(str(seen))
        fields = dict(field.partition(" ")[::2] for field in str(seen).split("; ")[1:])
        hands, boneyard = (set(re.findall(r"\d+-\d+", fields.get(name, ""))) for name in ("hands", "boneyard"))
        assert hands == set(map(str, chain(view.hand, *(view.result.remaining if view.result else ()))))
        assert boneyard <= {str(move.tile) for _, move in view.history if isinstance(move, Discard)}


@pytest.mark.parametrize("name", NAMES)
def test_everything_works_from_a_position(name):
    game, rng = make_game(name), random.Random(name)
    states = hand_near_the_target(game, 2)
    start = match = Match.from_position(str(Position.of(game, states[len(states) * 2 // 3])), 5)
    played = [match]
    while not match.hand_over:
        match = match.play(GreedyBot()(match.view(match.to_move)))
        played.append(match)
    for then in spread(played, 3):
        seat = rng.randrange(game.players)
        view = then.view(seat)
        other = game.sample(view, rng)
        assert game.view(other, seat) == view == from_data(json.loads(json.dumps(to_data(view))))
        assert view_key(game, other, seat) == view_key(game, then.state, seat)
        for held, possible in zip(game.locate(then.state).hands, possible_tiles(view), strict=True):
            assert set(held) <= set(possible)
        assert pickle.loads(pickle.dumps(then.state)) == then.state
        assert encode(view).shape == encode(game.view(states[0], 0)).shape
        assert to_text(view)
        assert to_svg(view).startswith("<svg")
    if not match.is_over:
        match = match.next_hand()
        assert match.deals[1] == game.deal(5, match.standing)
    assert (saved(match)["version"], match.at(0), match.start_position) == (3, start, start.position)
    assert match.events(0, since=-1)[: len(start.events(0))] == start.events(0)


@pytest.mark.parametrize("text", [FIVES, TRAINS, TRICKS, SOLITAIRE], ids=["fives", "trains", "tricks", "solitaire"])
def test_a_position_is_a_value_that_is_written_in_one_form(text):
    position = Position.parse(text)
    head, *fields = text.split("; ")
    assert Position.parse("\r\n".join([head.upper(), *reversed(fields), ""])) == position
    assert {Position.parse(str(position)), eval(repr(position)), pickle.loads(pickle.dumps(position))} == {position}
    assert from_data(to_data(position)) == position
    assert str(position) == text


@pytest.mark.parametrize(
    "typed",
    [
        "All Fives;table: [5|5][0|5][0|4];hands 6/5 0/0 / 4/1 3/1;scores 85, 90;",
        'AllFives(players=2, award="difference", spinner=n); table 5-5 5-0 4-0; hands 65 00 / 41 31; scores 85 90',
        "all_fives players = two ； table 55 5–0@0 four-blank; hands 0-0,5-6/1-4,1-3; score 85–90; turn seat 0.",
    ],
)
def test_a_position_is_read_as_people_type_it(typed):
    assert str(Position.parse(typed)) == FIVES


@pytest.mark.parametrize("unknown", ["??", "?, ?", "?-? ?-?", "[?|?][?|?]"])
def test_an_unknown_tile_may_be_written_with_both_its_halves(unknown):
    assert str(Position.parse(FIVES.replace("3-1 4-1", unknown))) == FIVES.replace("3-1 4-1", "? ?")


@pytest.mark.parametrize(
    ("option", "typed", "value"),
    [
        *(("spinner", typed, True) for typed in ("y", "1", "Yes", "on", "TRUE")),
        *(("spinner", typed, False) for typed in ("n", "0", "no", "off", "False")),
        *(("target", typed, 1000) for typed in ("1_000", "1,000", "1 000", "+1000")),
        ("hand_size", "three", 3),
        ("finish", "'End of hand'", "end_of_hand"),
    ],
)
def test_a_position_and_the_command_read_an_option_alike(option, typed, value):
    meant = AllFives(**{option: value})
    assert Position.parse(FIVES.replace(";", f" {option}={typed};", 1)).game == meant
    text = FIVES.replace(";", f" {option}={value};", 1)
    assert main(["track", "all-fives", os.devnull, "-o", f"{option}={typed}", "--position", text]) == 0


def test_a_total_past_the_target_needs_the_points_of_this_hand():
    text = "amazonense; table 6-6; hands 6-1 / 2-1 / 3-1 / 4-1; scores 210 100"
    with pytest.raises(InvalidDeal, match=r"^scores: .* give that as points"):
        Position.parse(text)
    assert Match.from_position(text + "; points 15 0").play("6-1@0").winners == (0, 2)


def test_a_standing_is_judged_as_a_whole():
    @attrs.frozen
    class EqualLeads(Target):
        def is_reached(self, scores, hands_played):
            return hands_played % 2 == 0 and super().is_reached(scores, hands_played)

    game = with_parts(Block, goal=EqualLeads(100, "end_of_hand"))()
    position = Match.start(game, 1, standing=Standing((105, 20), 3)).position
    assert Position.parse(str(position), game) == position


def test_the_fives_example_is_played_as_the_rules_say():
    match = Match.from_position(FIVES)
    assert match.game.locate(match.state).boneyard[:3] == parse_tiles("1-0 1-1 2-0")
    assert match.play("6-5").scores == (95, 90)  # The ends are then 6 and 4.
    assert match.play("6-5").undo() == match
    WIRE.validate(to_data(match.view(1)))
    assert "6-5" not in json.dumps(to_data(match.view(1)))


def test_solvers_bots_and_review_take_up_an_ending_of_42():
    match = Match.from_position(TRICKS)
    assert [str(move) for move in match.legal_moves] == ["6-2"]  # Sixes were led.
    match = match.play("6-2")
    assert solve(match.game, match.state).value == 6 + 11  # The 6-4 wins its trick, and the last goes to the trump.
    assert SearchBot(0, iterations=20)(match.view(3)) in match.legal_moves
    assert sum(tile_odds(match.view(3))[0].values()) == pytest.approx(2)
    assert [choice.seat for choice in review(match.play("0-0"), iterations=10)] == [3]


def test_a_position_has_no_past_but_the_same_key():
    game = Block(players=4, hand_size=7)
    match = next(match for match in steps(game, 3) if any(str(step.move) == "pass" for step in match.steps()))
    passer = match.steps()[-1].seat
    resumed = Match.from_position(match.position)
    assert set(possible_tiles(match.view(SPECTATOR))[passer]) < set(possible_tiles(resumed.view(SPECTATOR))[passer])
    assert position_key(game, resumed.state) == position_key(game, match.state)
    assert resumed.state != match.state


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        (FIVES.replace("3-1", "5-0"), InvalidDeal, "hands: 5-0 is in table too"),
        (FIVES.replace("3-1", "4-1"), InvalidDeal, "hands: 4-1 is there twice"),
        (FIVES.replace("3-1", "7-1"), InvalidDeal, "hands: 7-1 is not in the set"),
        (FIVES.replace("4-0", "4-2"), InvalidDeal, "table: .*4-2"),
        (FIVES.replace("4-0", "?"), InvalidNotation, "table: these tiles are face up"),
        (FIVES.replace(" / ", " "), InvalidDeal, "hands: the game has 2 players, not 1"),
        (FIVES.replace("3-1", "?" * 30), InvalidDeal, "hands: there are 30 unknown tiles"),
        (FIVES.replace("3-1", "3-x"), InvalidNotation, "hands: cannot read"),
        (FIVES.replace("turn 0", "turn 2"), InvalidDeal, "turn: there is no seat 2"),
        (FIVES.replace("85 90", "85"), InvalidDeal, "scores: give a number for each"),
        (FIVES.replace("85 90", "85 9000"), InvalidDeal, "scores: the match would be over"),
        (FIVES.replace("85 90", "-5 90"), InvalidDeal, "scores: .* below 0"),
        (FIVES + "; points 90 0", InvalidDeal, "points: seat 0 cannot have made 90"),
        (FIVES + "; boneyard 6-6", InvalidDeal, "boneyard: it leaves out 1-0"),
        (FIVES + "; hand 0", InvalidDeal, "hand: hands are counted from 1"),
        (FIVES + "; carried 1", InvalidDeal, "carried: "),
        (FIVES + "; memory 7", InvalidNotation, "memory: write each name once"),
        (f"kozel; {FOUR_LEFT}; memory pot=-3", InvalidDeal, "^memory: .*'pot'"),
        (f"kozel; {FOUR_LEFT}; memory pending=(0,9,0,9)", InvalidDeal, "^memory: .*from 0 to 0"),
        (f"kozel small_loss=pending; {FOUR_LEFT}; memory pending=(0,13,0,13)", InvalidDeal, "^memory: .*from 0 to 12"),
        (f"gaple; {FOUR_LEFT}; memory blocked_on=7", InvalidDeal, "^memory: .*'blocked_on'"),
        (f"chickenfoot players=4; {FOUR_LEFT}; hand 8", InvalidDeal, "^hand: the match would be over"),
        (FIVES + "; hand " + "9" * 16, InvalidDeal, "^hand: a figure can be at most"),
        (FIVES + "; players=3", InvalidNotation, "^players: it is an option, so it goes before the first ;"),
        (FIVES.replace("4-0", "4-0 left"), InvalidNotation, "^table: an end is given by its number"),
        (FIVES + "; turn 1", InvalidNotation, "turn: it is given twice"),
        (FIVES + "; trump 5", InvalidNotation, "no field 'trump'"),
        (FIVES.replace("table", "tabel"), InvalidNotation, "did you mean 'table'"),
        (FIVES.replace("all-fives", "all-sixes"), InvalidRules, "game: there is no game called 'all-sixes'"),
        (FIVES.replace("all-fives", "all-fives target=lots"), InvalidRules, "target must be"),
        (FIVES + " " * 10_000, InvalidNotation, "the limit is 10,000"),
        (TRICKS.replace("19 6", "19 5"), InvalidDeal, "taken: "),
        (TRICKS.replace("5-0 6-1 / 4-4", "5-0 / 6-1 4-4"), InvalidDeal, "hands: "),
        (TRICKS.replace("0-0 2-1", "? ?"), InvalidDeal, "played: beside a ?"),
        (TRICKS + "; scores 1 2 3 4", InvalidDeal, "scores: seats 0 and 2 are partners"),
        (SOLITAIRE + "; hands 1-0", InvalidDeal, "hands: nobody holds tiles"),
        ("all-fives", InvalidNotation, "hands: a position needs them"),
        ("solitaire", InvalidNotation, "row: a position needs more"),
        (FIVES + "; leader -", InvalidDeal, "leader: every hand has one"),
        (FIVES.replace(";", "", 1), InvalidNotation, "begins with its game and a ;"),
        ("", InvalidNotation, "begins with its game"),
        (None, InvalidNotation, "must be given as text"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and ";" not in value else "",
)
def test_an_impossible_position_is_refused_with_its_field_and_cause(text, error, message):
    with pytest.raises(error, match=message):
        Position.parse(text)


@pytest.mark.parametrize(
    "name", ["muggins", "mexican-train-classic", "matador", "texas-42-family", "moon", "solitaire"]
)
def test_damaged_text_is_refused_or_can_be_played_out(name):
    game, rng = make_game(name), random.Random(name)
    texts = [str(Position.of(game, state)).split(" ") for state in some_states(game, 0, 12)]
    words = [word for text in texts for word in text[1:]] + ["?", "-", "/", "0;", "1;", "3", "-1"] * 20
    for _ in range(60):
        text = list(rng.choice(texts))
        at = rng.randrange(1, len(text))
        text[at : at + rng.randrange(3)] = rng.sample(words, rng.randrange(3))
        with contextlib.suppress(InvalidDeal, InvalidNotation, InvalidRules):
            position = Position.parse(" ".join(text))
            assert Position.parse(str(position)) == position
            assert game.result(played_out(game, position.state(), 0)[-1])


def test_a_state_needs_every_tile():
    assert not Position.parse(TRAINS).is_complete
    for use in (Position.parse(TRAINS).state, lambda: Match.from_position(TRAINS)):
        with pytest.raises(InvalidDeal, match="hands: a state needs every tile"):
            use()


def test_a_view_whose_start_shows_too_much_or_too_little_is_refused():
    match = Match.from_position(FIVES)
    for start in (FIVES.partition("; ")[2], match.view(1).start, "table 9-9", None):
        with pytest.raises(InvalidRecord, match="no deal agrees"):
            from_data({**to_data(match.view(0)), "start": start})


def test_memory_and_unusual_options_survive_the_text():
    @attrs.frozen(kw_only=True)
    class House(AllFives):
        name = "Our House; v2"
        motto: str = "none"
        Stake: float = 0.5
        prizes: list | None = None

    game = House(motto='Win; "BIG" = 100%', Stake=2.0, prizes=["a", 1], target=55)
    memory = {"Zero hands": (1,), "none": (), "fish": -25}
    match = Match.start(game, 1, standing=Standing((5, 0), 3, memory=memory))
    assert Position.parse(str(match.position), game) == match.position
    with own_registry():
        register_game(House)
        assert Position.parse(str(match.position)) == match.position
    assert Match.from_position(match.position).standing == match.standing


def test_a_game_that_is_given_may_be_left_out_but_not_contradicted():
    for text in (FIVES, FIVES.partition(";")[2]):
        assert Position.parse(text, AllFives()) == Position.parse(FIVES)
    with pytest.raises(InvalidRules, match="the position is of all-fives, not of all-fives target=200"):
        Position.parse(FIVES, AllFives(target=200))


def test_an_override_still_binds_play_and_samples_from_a_position():
    class NoSixFive(AllFives):
        def legal_moves(self, state):
            return tuple(move for move in super().legal_moves(state) if getattr(move, "tile", None) != Tile(6, 5))

    match = Match.from_position(Position.parse(FIVES.replace("0-0", "4-4"), NoSixFive()))
    assert [str(move) for move in match.legal_moves] == ["4-4@0"]
    view = match.play("4-4").view(0)
    assert match.game.view(match.game.sample(view, random.Random(0)), 0) == view


def test_only_the_engines_games_have_positions():
    class Outside:
        def __getattr__(self, name):
            return getattr(Block(), name)

    with pytest.raises(DominoError, match="Outside is neither"):
        Match.start(Outside(), 1).position  # noqa: B018
