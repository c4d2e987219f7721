"""Moves as people type them."""

import random
import re

import pytest

from dominokit import (
    AllFives,
    Bergen,
    Bid,
    Block,
    Claim,
    Clear,
    Deal,
    Discard,
    Draw,
    IllegalMove,
    InvalidNotation,
    Match,
    MexicanTrain,
    Muggins,
    Pass,
    Play,
    Plunge,
    Remove,
    Solitaire,
    Splash,
    Texas42,
    Tile,
    Trump,
    Waive,
    make_game,
    parse_tiles,
)
from dominokit.render import describe_move, to_text
from support.games import NAMES, random_hand

LAYOUTS = [name for name in NAMES if "max_pip" in make_game(name).options and name != "solitaire"]


def after(game, hands, *moves):
    match = Match.start(game, 0, Deal.parse(hands))
    for move in moves:
        match = match.play(move)
    return match


def read(match, text):
    return match.game.parse_move(match.state, text)


def on(text, end):
    return Play(Tile.parse(text), end)


@pytest.fixture
def six_and_four():
    """The ends show 6 and 4, and the mover holds 6-3, 4-4, 6-4 and 1-0."""
    return after(AllFives(hand_size=5), ["6-2 5-4 0-0 1-1 2-2", "5-2 6-3 4-4 6-4 1-0"], "6-2", "5-2@1", "5-4@1")


@pytest.mark.parametrize("name", NAMES)
def test_every_legal_move_is_read_from_its_own_text(name):
    game = make_game(name)
    for state in random_hand(game, 1):
        for move in game.legal_moves(state):
            assert game.parse_move(state, str(move)) == move
            assert game.parse_move(state, f" {move}! ".upper().replace("-", "–")) == move


@pytest.mark.parametrize(
    "text",
    [
        *("6-3", "36", "Trey/Six", "play 6-3", "I lay [3|6]", "I'll play six three."),
        *("plays [6:3]", "I played a (3, 6)", "She has laid the 6x3", "puts down 6-3", "jugó el seis-tres"),
    ],
)
def test_a_bare_tile_goes_on_the_one_end_that_it_fits(six_and_four, text):
    assert read(six_and_four, text) == on("6-3", 0)


@pytest.mark.parametrize(
    ("text", "end"),
    [
        *((text, 0) for text in ("6-4@0", "6-4 on 6", "64 on the six", "6-4on6", "6-4 on 6-2", "4-6 at end 0")),
        *((text, 1) for text in ("6-4 @ 1", "6-4 on 4", "six four onto a four", "6-4 on fours", "6-4 on end 1")),
        *((text, 1) for text in ("6-4 on @1", "<6|4> on end @1")),
        *((text, 1) for text in ("play 6-4 to the 4", "6-4 on the five-four", "6-4 on the 4 of 5-4", "６－４＠１")),
    ],
)
def test_an_end_is_named_by_its_id_its_number_or_its_tile(six_and_four, text, end):
    assert read(six_and_four, text) == on("6-4", end)


@pytest.mark.parametrize(
    ("text", "end"),
    [
        *((text, 0) for text in ("6-4 left", "6-4 l", "6-4L", "left: 6-4", "6-4 izquierda", "6-4 (left)", "64@left")),
        *((text, 1) for text in ("6-4 right", "six four r", "[4:6] on the right side", "plays 6-4 a la derecha")),
    ],
)
def test_end_0_is_left_and_end_1_is_right(six_and_four, text, end):
    assert read(six_and_four, text) == on("6-4", end)
    assert re.search(r"@0 .6\|.*\|4. @1", to_text(six_and_four.view(0)))


def test_a_side_means_nothing_for_the_opening_tile_and_is_refused_where_there_are_more_ends():
    assert read(after(Block(hand_size=1), ["6-4", "1-0"]), "6-4 left") == Play(Tile(6, 4))
    with pytest.raises(IllegalMove, match="only a line with two ends has a left and a right"):
        read(after(make_game("chickenfoot", hand_size=2), ["6-6 0-0", "6-1 1-1"], "6-6"), "6-1 left")


@pytest.mark.parametrize(
    "text",
    [
        "5-2@1 showing 5",
        "5-2 right, showing five",
        "2-5 on 3 leaving the 5",
        "5-2 on end 1 with the 5 out",
        "5-2 r (shows 5)",
    ],
)
def test_a_matador_says_which_way_round_it_lies(text):
    match = after(make_game("matador", hand_size=3), ["6-6 5-2 4-4", "3-1 0-0 2-2"], "6-6", "3-1@1")
    assert read(match, text) == Play(Tile(5, 2), 1, 5)
    for vague in ("5-2 right", "5-2 showing 5"):
        with pytest.raises(InvalidNotation, match="could mean"):
            read(match, vague)


def test_a_tile_that_fits_two_different_ends_is_refused_with_the_choices(six_and_four):
    with pytest.raises(InvalidNotation) as caught:
        read(six_and_four, "6-4")
    assert str(caught.value) == "'6-4' could mean 6-4@0 (on the 6 of 6-2) or 6-4@1 (on the 4 of 5-4); say which"


@pytest.mark.parametrize(
    ("text", "reason", "message"),
    [
        ("1-0", "does_not_match", "1-0 matches no end"),
        ("5-5", "not_in_hand", "you do not hold 5-5"),
        ("6-3 on 4", "does_not_match", "does not match end 1"),
        ("6-3 on 1", "no_such_end", "no end shows 1"),
        ("6-3 on 5-2", "no_such_end", "5-2 is not at an open end"),
        ("6-3 on the 6 of 5-4", "no_such_end", "the 6 of 5-4 is not at an open end"),
        ("6-3@2", "no_such_end", "there is no end 2"),
        ("6-3 on my train", "no_such_end", "no such train"),
        ("knock", "must_play", "you can lay a tile"),
        ("2 marks", "not_a_move", "bid 84 is not a move in this game"),
    ],
)
def test_text_that_names_an_illegal_move_says_why(six_and_four, text, reason, message):
    with pytest.raises(IllegalMove, match=message) as caught:
        read(six_and_four, text)
    assert caught.value.reason == reason
    assert "6-3@0" in str(caught.value)


@pytest.mark.parametrize("text", ["", "hello", "6", "6-4 on", "6-4 on top", "6-3 4-4", "6-3@", "6-3@-1", "bid", "play"])
def test_text_that_names_no_move_lists_the_moves(six_and_four, text):
    with pytest.raises(InvalidNotation, match=r"cannot read .* as a move; you may play 6-3@0, 6-4@0, 4-4@1 or 6-4@1"):
        read(six_and_four, text)


@pytest.mark.parametrize("text", [None, 64, b"6-3", Play(Tile(6, 3), 0)])
def test_only_text_is_parsed(six_and_four, text):
    with pytest.raises(InvalidNotation, match="must be given as text"):
        read(six_and_four, text)


def double_and_single(game):
    """One end is 6-6 and the other a single 6. The mover holds 6-1."""
    return after(game, ["6-6 3-2 6-1 0-0", "6-3 6-2 1-1 2-2"], "6-6", "6-3@1", "3-2@1", "6-2@1")


@pytest.mark.parametrize("game", [Block(hand_size=4), Bergen(hand_size=4, target=50)])
def test_ends_with_one_number_are_alike_where_a_double_counts_for_nothing(game):
    assert read(double_and_single(game), "6-1") == on("6-1", 0)


@pytest.mark.parametrize("game", [AllFives(hand_size=4), Bergen(hand_size=4, target=50, triple_header="either")])
def test_ends_with_one_number_differ_where_a_double_counts(game):
    match = double_and_single(game)
    for text in ("6-1", "6-1 on 6"):
        with pytest.raises(InvalidNotation, match=r"6-1@0 \(on the 6-6\) or 6-1@1 \(on the 6 of 6-2\)"):
            read(match, text)
    assert read(match, "6-1 on double six") == on("6-1", 0)


def test_a_last_tile_needs_an_end_only_if_that_changes_the_score():
    hands, moves = ["6-2 5-4 0-0", "5-2 6-4 1-1"], ("6-2", "5-2@1", "5-4@1")
    with pytest.raises(InvalidNotation, match="could mean"):
        read(after(AllFives(hand_size=3), hands, *moves), "6-4")
    assert read(after(AllFives(hand_size=2), ["6-5 6-4", "5-4 0-0"], "6-5", "5-4@1"), "6-4") == on("6-4", 0)
    with pytest.raises(InvalidNotation, match="could mean"):  # Two fives would score.
        read(after(AllFives(hand_size=2), ["6-2 6-5", "5-2 0-0"], "6-2", "5-2@1"), "6-5")


def future(game, state, depth):
    """Describe all that can happen next, leaving out the ids of the ends."""
    if not depth or game.is_over(state):
        return game.score(state), game.result(state)
    branches = {
        (getattr(move, "tile", move), future(game, game.apply(state, move), depth - 1))
        for move in game.legal_moves(state)
    }
    return game.score(state), game.to_move(state), frozenset(branches)


def tiles_with_a_choice(game, seeds):
    for seed in seeds:
        for state in random_hand(game, seed):
            plays = [move for move in game.legal_moves(state) if isinstance(move, Play)]
            for tile in sorted({play.tile for play in plays}):
                if len(choices := [play for play in plays if play.tile == tile]) > 1:
                    yield state, tile, choices


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_bare_tile_is_placed_for_the_player_only_when_every_choice_has_the_same_future(name):
    game = make_game(name, max_pip=6, hand_size=6)
    checked = 0
    for state, tile, choices in tiles_with_a_choice(game, range(12)):
        try:
            game.parse_move(state, str(tile))
        except InvalidNotation:
            continue
        checked += 1
        assert len({future(game, game.apply(state, play), 3) for play in choices}) == 1
    assert checked


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_choice_in_a_refusal_can_be_typed_back_and_none_depends_on_hidden_tiles(name):
    game, rng = make_game(name, max_pip=6, hand_size=6), random.Random(0)

    def answer(state, text):
        try:
            return game.parse_move(state, text)
        except InvalidNotation as error:
            return str(error)

    for state, tile, choices in tiles_with_a_choice(game, range(3)):
        said = answer(state, str(tile))
        assert said == answer(game.sample(game.view(state, game.to_move(state)), rng), str(tile))
        if isinstance(said, str):
            offered = re.findall(r"(\S+(?: showing \d+)?) \((on [^)]+)\)", said)
            assert [answer(state, move) for move, _ in offered] == choices
            for play, (_, place) in zip(choices, offered, strict=True):
                meant = answer(state, f"{tile} {place}" + f", showing {play.showing}" * (play.showing is not None))
                assert future(game, game.apply(state, meant), 1) == future(game, game.apply(state, play), 1)


@pytest.mark.parametrize("text", ["knock", "Pass", "I pass.", "KNOCK KNOCK!", "passes", "he knocked", "¡Paso!", "pasó"])
def test_knocking_is_passing(text):
    assert read(after(Block(hand_size=2), ["6-6 6-1", "1-1 2-0"], "6-6"), text) == Pass()


@pytest.mark.parametrize("text", ["draw", "Draw a tile", "pick up", "draws", "drew one from the boneyard", "robo"])
def test_drawing(text):
    assert read(after(AllFives(hand_size=2), ["6-6 6-1", "1-1 2-0"], "6-6"), text) == Draw()


@pytest.mark.parametrize(
    ("text", "end"),
    [
        *((where, 0) for where in ("mine", "my train", "my own train", "train 0")),
        *((where, 1) for where in ("seat 1", "seat 1’s train", "train 1")),
        *((where, 2) for where in ("mexican", "the Mexican train")),
    ],
)
def test_a_train_is_named_by_its_owner(text, end):
    game = MexicanTrain(players=2, max_pip=6, hand_size=2, reserve=23)
    match = Match.start(game, 0, Deal.parse(["6-1 6-2", "0-0 1-1"], leader=1)).play("pass")
    assert read(match, f"6-1 on {text}") == on("6-1", end)
    with pytest.raises(InvalidNotation, match=r"your train.*seat 1's train.*the Mexican train"):
        read(match, "6-1")
    with pytest.raises(IllegalMove, match="no such train"):
        read(match, "6-1 on seat 2")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        *((text, Claim(10)) for text in ("claim 10", "muggins 10", "Muggins! 10", "10", "ten", "I claim 10 points")),
        *((text, Claim(25)) for text in ("25", "twenty-five", "Twenty Five")),
        *((text, Waive()) for text in ("waive", "pass", "no claim", "nothing", "none")),
    ],
)
def test_claims(text, move):
    assert read(after(Muggins(hand_size=2, spinner=True), ["5-5 6-1", "1-1 2-0"], "5-5"), text) == move


FORTY_TWO = Texas42(partners=True, scoring="marks", no_trump="doubles_high", nello=True)
HANDS = [
    "1-0 3-1 6-6 6-5 6-4 6-3 6-2",
    "6-1 6-0 5-5 5-4 5-3 5-2 5-1",
    "5-0 4-4 4-3 4-2 4-1 4-0 3-3",
    "3-2 3-0 2-2 2-1 2-0 1-1 0-0",
]


@pytest.mark.parametrize(
    ("text", "move"),
    [
        *((text, Bid(31)) for text in ("31", "bid 31", "Bid: 31", "bid31", "I bid thirty-one", "thirtyone", "٣١")),
        *((text, Bid(42)) for text in ("42", "1 mark", "a mark", "one mark", "forty two")),
        *(("No bid", Pass()), ("bids 31", Bid(31)), ("She bid 31.", Bid(31)), ("says 31", Bid(31))),
        *((text, Bid(84)) for text in ("2 marks", "two marks", "bid 2 Marks", "2marks", "84", "eighty-four")),
        ("thirty", Bid(30)),
        ("I'll pass", Pass()),
    ],
)
def test_bids(text, move):
    assert read(after(FORTY_TWO, HANDS), text) == move


@pytest.mark.parametrize(
    ("text", "suit"),
    [
        *((text, 3) for text in ("trump 3", "treys", "Threes", "3", "3s", "3’s", "three", "trumps: treys")),
        *((text, 6) for text in ("sixes", "sixes are trumps", "trumps are sixes", "six trump")),
        *(("blanks", 0), ("0", 0), ("aces", 1), ("ones", 1), ("deuces", 2), ("fives", 5)),
        *((text, "doubles") for text in ("doubles", "trump doubles", "Doubles are trumps")),
        *((text, "none") for text in ("follow me", "Follow-Me", "no trump", "no-trumps", "notrump", "trump none")),
        *((text, "nello") for text in ("nello", "Nel-O", "trump nello", "Low", "goes low", "calls nello")),
        *((text, 5) for text in ("calls fives", "named fives as trumps")),
    ],
)
def test_trumps(text, suit):
    assert read(after(FORTY_TWO, HANDS, "42", "pass", "pass", "pass"), text) == Trump(suit)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        *((text, Plunge()) for text in ("plunge", "Plunges!", "I'll plunge", "calls a plunge")),
        *((text, Splash()) for text in ("splash", "she splashed", "bid splash")),
    ],
)
def test_calls(text, move):
    hands = [
        "6-6 5-5 4-4 3-3 6-5 6-4 6-3",
        "6-2 6-1 6-0 5-4 5-3 5-2 5-1",
        "5-0 4-3 4-2 4-1 4-0 3-2 3-1",
        "3-0 2-2 2-1 2-0 1-1 1-0 0-0",
    ]
    assert read(after(make_game("texas-42-family"), hands), text) == move


@pytest.mark.parametrize("text", ["sevens", "trump sevens", "7s", "calls Sevens"])
def test_sevens_is_the_contract_unless_the_set_has_sevens(text):
    assert read(after(make_game("texas-42-family"), HANDS, "42", "pass", "pass", "pass"), text) == Trump("sevens")
    five = Match.start(Texas42(players=5), 0).play("30")
    for _ in range(4):
        five = five.play("pass")
    assert read(five, text) == Trump(7)


@pytest.mark.parametrize(
    "texts",
    [
        ("21", "draw", "discard 6-4"),
        ("shoot the moon", "take the widow", "6-4"),
        ("Shoots the Moon!", "picks up the kitty", "I bury the six-four"),
    ],
)
def test_moon(texts):
    hands = ["6-6 6-5 6-4 6-3 6-2 6-1 5-5", "5-4 5-3 5-2 5-1 4-4 4-3 4-2", "4-1 3-3 3-2 3-1 2-2 2-1 1-1"]
    moves = [move for _, move in after(make_game("moon"), hands, *texts).view(0).history]
    assert moves == [Bid(21), Draw(), Discard(Tile(6, 4))]


def test_31_is_a_bid_in_the_auction_and_a_tile_in_play():
    match = after(FORTY_TWO, HANDS, "31", "pass", "pass", "pass", "treys", "31")
    assert [move for _, move in match.view(0).history][::5] == [Bid(31), Play(Tile(3, 1))]


@pytest.mark.parametrize(
    ("text", "reason"), [("29", "no_such_bid"), ("3 marks", "bid_too_high"), ("3-1", "must_bid_or_pass")]
)
def test_a_bid_that_is_read_must_still_be_legal(text, reason):
    with pytest.raises(IllegalMove) as caught:
        read(after(FORTY_TWO, HANDS), text)
    assert caught.value.reason == reason


def solitaire(row):
    first = parse_tiles(row)
    return Match.start(Solitaire(), 0, Deal([[]], [*first, *(t for t in Solitaire().tiles if t not in first)]))


def test_a_bare_tile_in_solitaire_is_removed_unless_it_could_be_cleared():
    assert read(solitaire("3-3 1-1 5-3"), "11") == Remove(Tile(1, 1))
    both = solitaire("3-3 3-1 5-3")
    assert read(both, "Remove [1|3]") == Remove(Tile(3, 1))
    assert read(both, "clear trey-ace") == Clear(Tile(3, 1))
    with pytest.raises(InvalidNotation, match="remove 3-1 or clear 3-1"):
        read(both, "3-1")


@pytest.mark.parametrize("name", ["draw", "texas-42", "solitaire"])
def test_nothing_is_read_once_the_hand_is_over(name):
    game = make_game(name)
    with pytest.raises(IllegalMove, match="the hand is over"):
        game.parse_move(random_hand(game, 0)[-1], "pass")


@pytest.mark.parametrize(
    ("position", "text", "move"),
    [
        *(("block; table 6-5; hands 2-1 / 6-4 3-3", text, "pass") for text in ("me paso", "Pasar", "¡Paso!", "no voy")),
        *(("draw; table 6-5; hands 2-1 / 6-4", text, "draw") for text in ("robar", "voy a robar", "roba del pozo")),
        *(("block; table 6-5 5-4; hands 6-4 / 3-3", f"6-4 {end}", "6-4@1") for end in ("por el 4", "en la punta 1")),
        ("block; table 6-5 5-4; hands 6-4 / 3-3", "6-4@1 (on the 4 of 5-4)", "6-4@1"),
        ("mexican-train players=2; table 12-12; hands 12-4 / 3-3", "12-4@2 (Mexican train)", "12-4@2"),
        ("solitaire; row 3-3 3-1 5-3; boneyard 6-6", "take 3-1", "remove 3-1"),
        ("solitaire; row 3-3 3-1 5-3; boneyard 6-6", "quitar las tres", "clear 3-1"),
    ],
)
def test_spanish_and_the_labels_of_buttons(position, text, move):
    assert str(read(Match.from_position(position), text)) == move


@pytest.mark.parametrize(
    ("text", "points"), [("treinta", 30), ("apuesto treinta y uno", 31), ("cuarenta y dos", 42), ("dos marcas", 84)]
)
def test_bids_in_spanish(text, points):
    assert read(Match.start(make_game("texas-42-tournament"), 0), text) == Bid(points)


def three_open_trains(names):
    """Seat 0 holds the 6-1, and both of the others have passed."""
    deal = Deal.parse(["6-1 6-2 1-0", "3-3 4-3 3-0", "4-4 5-4 4-0"], leader=1)
    game = MexicanTrain(players=3, max_pip=6, hand_size=3, reserve=18)
    return Match.start(game, 0, deal, names=["Zoe", *names]).play("pass").play("pass")


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "names",
    [("Luca", "Lucas"), ("Lucas", "Luca"), ("José", "Jose"), ("Ann B.", "¡Ole!"), ("Night", "Night Train")],
    ids=ascii,
)
def test_a_trains_label_is_typed_back_however_alike_the_names(names, language):
    match = three_open_trains(names)
    for seat in (1, 2):
        move = Play(Tile(6, 1), seat)
        assert match.play(describe_move(match.view(0), move, language=language)) == match.play(move)


@pytest.mark.parametrize(
    ("owner", "seat"), [("lucas", 2), ("Lucas' train", 2), ("lucas train", 2), ("luca", 1), ("luca's", 1)]
)
def test_a_final_s_belongs_to_the_name_that_has_one(owner, seat):
    match = three_open_trains(["Luca", "Lucas"])
    assert match.play(f"6-1 on {owner}") == match.play(Play(Tile(6, 1), seat))


def test_a_name_that_may_be_either_of_two_players_is_not_guessed():
    with pytest.raises(InvalidNotation):
        three_open_trains(["René", "Renè"]).play("6-1 on Rene's train")
