"""Layout hands that begin from a `Position`."""

import random

import pytest

from dominokit import SPECTATOR, AllFives, Block, InvalidDeal, Match, MexicanTrain, Position, Scored, Standing
from dominokit.analysis import position_key
from dominokit.layout import AnyDouble, Fives
from support.games import random_hand
from support.tables import ends, moves, tile
from support.variants import NoFirstDraw, ReplaceTheCentre, TwoDraws, WildBlanks, random_variant, with_parts

TRAINS = "mexican-train players=2 max_pip=6 hand_size=5"
SMALL = {"players": 3, "max_pip": 4, "hand_size": 3}


def at(text):
    return Match.from_position(text, 0)


@pytest.mark.parametrize(
    "text",
    [
        "all-fives; table 5-5 5-0 4-0; hands 6-5 0-0 / 4-1 3-1; scores 85 90; turn 0",
        f"{TRAINS}; table 6-6 6-2@0 2-1 6-3@1; hands 1-0 4-4 / ? ? ?; marked 1; turn 0",
        "matador; table 6-6 5-2 showing 2 5-5; hands 1-0 / 4-4; turn 1",
        "muggins; table 5-5; hands 1-0 / 4-4; claim 0; turn 1",
        "chickenfoot; table 6-6 6-1 6-2; hands 6-3 / 4-4; drawn 1; turn 1",
    ],
)
def test_a_position_keeps_its_fields(text):
    def words(text):
        return [sorted(field.split()) if "hands" in field else field.split() for field in text.split(";")[1:]]

    assert words(str(Position.parse(text))) == words(text)


def test_a_line_is_copied_from_left_to_right():
    match = at("block; table 2-4 4-6 6-1 1-1; hands 2-0 1-0 / 5-5")
    assert (ends(match), moves(match)) == ([1, 2], "1-0@0, 2-0@1")
    assert [laid.seat for laid in match.view(0).placements] == [None] * 4
    assert (match.view(0).history, len(match.game.locate(match.state).played)) == ((), 4)


def test_play_scores_and_draws_from_a_position():
    match = at("all-fives reserve=2; table 5-5 5-0 4-0; hands 6-5 0-0 / 4-1 3-1; scores 85 90; turn 0")
    assert (match.view(0).count, match.view(0).drawable) == (14, 28 - 7 - 2)
    assert match.play("6-5").scores == (95, 90)


def test_the_last_seat_and_the_passes_count_for_a_bonus():
    match = at("dominican; table 6-6 6-1; hands 6-2 5-5 / 4-4 / 3-3 / 2-0; passes 3; turn 0").play("6-2")
    assert [(event.points, event.reason) for event in match.events(0) if isinstance(event, Scored)] == [
        (25, "pass_bonus")
    ]


def test_a_duty_to_open_that_has_gone_round_from_a_position_is_kept():
    game = with_parts(Block, opening=AnyDouble(tile("6-6")))()
    match = Match.from_position(Position.parse("hands 1-0 / 2-0; hand 2; leader 1; turn 0", game), 0).play("pass")
    assert [str(move) for move in game.legal_moves(match.position.state())] == ["2-0"]


def test_a_spinner_s_tips_and_an_uncovered_double_follow_from_the_table():
    assert ends(at("all-fives-spinner; table 5-5 5-1 5-2@1; hands 5-3 / 4-4")) == [1, 2, 5, 5]
    assert moves(at(f"{TRAINS}; table 6-6 6-2@1 2-2; hands 6-1 2-0 / 4-4")) == "2-0@1"


@pytest.mark.parametrize(("hands", "ending", "scores"), [("- / 4-4", "out", (8, 0)), ("3-3 / 4-4", "blocked", (2, 0))])
def test_a_hand_that_is_over_is_settled(hands, ending, scores):
    position = Position.parse(f"block; table 6-6; hands {hands}")
    assert str(position).endswith("turn -")
    assert (position.game.result(position.state()).ending, position.game.score(position.state())) == (ending, scores)


@pytest.mark.parametrize(
    ("text", "field", "words"),
    [
        ("block; table 6-6 4-1; hands 1-0 / 2-0", "table", "4-1 joins no end"),
        ("block; table 6-5 6-1@1; hands 1-0 / 2-0", "table", "the 5 at end 1"),
        ("block; table 6-5 6-1@2; hands 1-0 / 2-0", "table", "no end 2"),
        ("block; table 6-5@0; hands 1-0 / 2-0", "table", "first tile"),
        ("matador; table 6-6 5-2; hands 1-0 / 2-0", "table", "5-2@0 showing 5 or 5-2@0 showing 2"),
        ("chickenfoot; table 6-6 6-1 2-1; hands 1-0 / 2-0", "table", "must be covered first"),
        (f"{TRAINS}; table 5-5; hands 1-0 / 2-0", "table", "centre double, 6-6"),
        (f"{TRAINS} opening=dealt; table 5-4; hands 1-0 / 2-0", "table", "from a double"),
        ("cross; table 6-3 6-6 6-2; hands 1-0 / 2-0", "table", "the arms start from a double, not from 6-3"),
        ("chickenfoot; table 6-3 6-6; hands 1-0 / 2-0", "table", "give that double first"),
        ("french; table 3-0 0-0; hands 1-0 / 2-0 / 3-3 / 4-0", "table", "from a double"),
        ("block; hands - / 2-0", "table", "no tile has been laid"),
        ("block; hands 1-1 / 6-6", "turn", "another holds 6-6"),
        ("chickenfoot; hands 1-0 / 2-0", "hands", "the tile that opens"),
        ("block; table 6-6; hands 6-1 / 2-0; turn -", "turn", "6-1 can be laid"),
        ("draw; table 6-6; hands 1-1 / 2-0; turn -", "turn", "tiles to draw"),
        ("block; table 6-6; hands - / -", "hands", "only one"),
        ("block; table 6-6; hands - / 2-0; winner 1", "winner", "neither gone out"),
        ("all-fives; table 5-5; hands 1-0 / 2-0; points 10 10; scores 100 100", "scores", "only one side"),
        ("muggins; hands 1-0 / 2-0; claim 0", "claim", "no seat has laid"),
        ("muggins players=4 partners=true; table 5-5; hands 1-0 / 2-0 / 3-0 / 4-0; claim 2", "claim", "partner"),
        (f"{TRAINS} doubles=free; table 6-6 6-2; hands 1-0 / 2-0; again", "again", "nobody is in a chain"),
        (f"{TRAINS} first_turn=chain; table 6-6; hands 1-0 / 2-0; first_turn 1", "first_turn", "in order"),
        ("dominican; table 6-6; hands 6-1 / 2-0 / 3-0 / 4-0; passes 9999", "passes", "at most"),
    ],
)
def test_an_impossible_table_is_refused_with_its_field(text, field, words):
    with pytest.raises(InvalidDeal, match=f"^{field}: .*{words}"):
        Position.parse(text)


def test_a_line_through_an_opening_spinner_may_be_copied_from_one_end():
    match = Match.from_position("amazonense; table 3-6 6-6 6-2; hands 6-1 1-1 / 2-0 / 3-0 / 4-0")
    assert sorted(end.pip for end in match.view(0).ends) == [2, 3, 6, 6]


def check_futures(game, seed, standing=None):
    """Hold every state of a hand to the one that its position's text gives, down one line of play."""
    rng = random.Random(seed)
    for state in random_hand(game, seed, standing):
        position = Position.of(game, state)
        again = Position.parse(str(position).partition(";")[2], game)
        assert again == position
        other = again.state()
        assert Position.of(game, other) == position
        assert position_key(game, other)[1:] == position_key(game, state)[1:]
        one, two = game.view(state, SPECTATOR), game.view(other, SPECTATOR)
        assert (one.ends, one.count, one.drawable, one.scores) == (two.ends, two.count, two.drawable, two.scores)
        while legal := game.legal_moves(state):
            assert (game.legal_moves(other), game.to_move(other)) == (legal, game.to_move(state))
            move = rng.choice(legal)
            (state, events), (other, others) = game.step(state, move), game.step(other, move)
            assert others == events
        assert game.result(other) == game.result(state)


@pytest.mark.parametrize("seed", range(12))
def test_a_mixture_of_parts_has_the_same_future_from_its_position(seed):
    check_futures(random_variant(seed), seed)


HOUSE_GAMES = [
    with_parts(AllFives, matching=WildBlanks(), drawing=TwoDraws())(spinner=True, **SMALL),
    with_parts(AllFives, opening=AnyDouble(tile("4-4")))(**SMALL | {"hand_size": 1}),
    with_parts(MexicanTrain, drawing=NoFirstDraw())(**SMALL),
    with_parts(MexicanTrain, drawing=NoFirstDraw(), scoring=Fives(claims=True))(first_turn="chain", **SMALL),
    with_parts(MexicanTrain, drawing=ReplaceTheCentre(), scoring=Fives(claims=True))(
        opening="dealt", doubles="free", **SMALL
    ),
]


@pytest.mark.parametrize("game", HOUSE_GAMES, ids=range(len(HOUSE_GAMES)))
def test_a_user_s_parts_have_the_same_future_from_a_position(game):
    for seed in range(2):
        check_futures(game, seed, Standing((0,) * 3, 1, leader=1))
