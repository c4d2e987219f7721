"""What a player is told: events with their reasons, prompts, moves that can be typed back, and refusals."""

import pickle
import re

import pytest

from dominokit import (
    SPECTATOR,
    Bid,
    Claim,
    Discard,
    DominoError,
    Draw,
    IllegalMove,
    Match,
    Pass,
    Play,
    Scored,
    Standing,
    Tile,
    TileDrawn,
    TilesDealt,
    Trump,
    describe,
    make_game,
)
from dominokit.render import describe_event, describe_move, describe_turn, to_text
from support.games import NAMES, short, steps
from support.tables import dealt, laid, play

PEOPLE = ["Ada", "Bo", "Cy", "Di"]
ENGLISH = re.compile(r"\b(the|and|or|you|your|is|to|of|on|with|must|may|seats?|tiles?|hand|pass|draw|bid)\b", re.I)
FAMILY = ["6-6 5-5 4-4 3-3 6-5 6-4 1-0", "2-2 1-1 0-0 6-3 6-2 6-1 6-0", "5-4 5-3 5-2 5-1 5-0 4-3 4-2"]
FAMILY.append("4-1 4-0 3-2 3-1 3-0 2-1 2-0")


def points(match, language="en"):
    return [describe(event, PEOPLE, language) for event in match.events(SPECTATOR) if isinstance(event, Scored)]


def at(position, *moves):
    match = Match.from_position(position, 0)
    match = match.with_names(PEOPLE[: match.game.players])
    for move in moves:
        match = match.play(move)
    return match


def prompt(match, language="en"):
    return describe_turn(match.view(match.to_move), names=PEOPLE[: match.game.players], language=language)


@pytest.mark.parametrize(
    ("name", "moves", "sentence"),
    [
        ("all-fives", "6-4", "Ada scores 10 (the ends make 6 + 4: 10)"),
        ("all-fives", "6-6, 6-3@1", "Bo scores 15 (the ends make 12 + 3: 15)"),
        ("five-up", "6-4", "Ada scores 2 (the ends make 6 + 4: 10, which is worth 2)"),
        ("all-fives-spinner", "4-1, 1-1@1, 4-4@0, 4-3@0, 2-1@1", "Ada scores 5 (the ends make 3 + 2: 5)"),
        ("muggins", "5-5, waive, claim 10", "Bo scores 10 by calling Muggins (the ends make 5 + 5: 10)"),
        ("bergen", "6-6", "Ada scores 2 (double header)"),
        ("bergen", "6-6, 6-2@0, 6-4@1, 4-2@1, 2-2@0", "Ada scores 3 (triple header)"),
    ],
)
def test_points_in_play_come_with_their_sum_or_their_name(name, moves, sentence):
    assert points(laid(name, moves)) == [sentence]


@pytest.mark.parametrize(
    ("position", "move", "sentences"),
    [
        ("draw; table 6-5; hands 6-1 / 4-3 2-0", "6-1", ["Ada scores 9 for the hand (the tiles left make 9)"]),
        (
            "block; table 6-5; hands 6-1 2-0 / 4-3 4-4",
            "6-1",
            ["Ada scores 13 for the hand (the tiles left make 15 - 2: 13)"],
        ),
        (
            "french; table 0-0 2-0@0 3-0@1 5-0@2 6-0@3; hands 2-2 / 6-4 / 4-4 2-1 / 4-1",
            "2-2",
            [
                "Bo adds a penalty of 20 (the tiles left make 10, doubled as the winner went out with a double)",
                "Cy adds a penalty of 44 (the tiles left make 3 + 8: 11, "
                "doubled for holding a double, and again as the winner went out with one)",
                "Di adds a penalty of 10 (the tiles left make 5, doubled as the winner went out with a double)",
            ],
        ),
    ],
)
def test_points_at_the_end_come_with_the_pips_that_were_left(position, move, sentences):
    match = at(position, move)
    events = [event for event in match.events(SPECTATOR) if isinstance(event, Scored)]
    assert [describe_event(match.view(SPECTATOR), event) for event in events] == sentences


def test_kozel_shows_its_pot_and_adds_it_to_the_next_loss():
    standing = Standing((0, 0), 2, leader=0, memory={"pot": 28, "pending": (0, 9)})
    game = make_game("kozel", players=2, hand_size=1, small_loss="pending")
    match = Match.start(game, 0, dealt("block", "1-1", "5-1").deals[0], standing)
    assert all(words in to_text(match.view(0)) for words in ("28 in the pot", "9 pending"))
    assert points(match.play("1-1"))[0].endswith("the tiles left and what was carried over make 6 + 28 + 9: 43)")


def test_str_has_none_of_the_reasons():
    assert [str(event) for event in laid("bergen", "6-6").events(0)][-1] == "Seat 0 scores 2"


def test_the_end_of_a_hand_gives_the_readers_score_first():
    match = at("draw; table 6-5; hands 6-1 / 4-3 2-0", "6-1")
    assert describe_turn(match.view(1)) == "You score 0 in this hand. Ada wins the hand by going out"
    assert describe(match.results[0], PEOPLE, you=0) == "You score 9 in this hand. You win the hand by going out"
    assert (
        describe(match.results[0], PEOPLE) == describe_turn(match.view(SPECTATOR)) == "Ada wins the hand by going out"
    )


def test_a_match_of_moon_that_ends_by_bust_says_so():
    ending = "moon; bid 7 by 0; trump 6; taken 0 6 0; hands 2-1 / 6-6 / 3-1; scores {}; turn 1"
    bust, won = (at(ending.format(scores), "6-6", "3-1", "2-1") for scores in ("-40 0 0", "-40 20 0"))
    assert describe(bust.events(0)[-1]).startswith("Bo wins the match, as Ada has gone bust")
    assert describe_turn(bust.view(1)).endswith("Bo wins the match, as Ada has gone bust")
    assert "bust" not in describe(won.events(0)[-1]) + describe_turn(won.view(1))


def test_solitaire_is_won_or_lost_and_never_won_by_nobody():
    match = at("solitaire; row 3-3 1-1 5-3; boneyard -", "remove 1-1")
    assert [describe(event) for event in match.events(0)[-2:]] == ["Lost, with 2 tiles left", "The game is lost"]


def test_a_resignation_between_hands_is_in_the_status():
    match = at("draw; table 6-5; hands 6-1 / 4-3 2-0", "6-1").resign(0)
    assert describe_turn(match.view(1)).endswith("Bo wins the match by resignation")


def test_a_prompt_states_the_rule_that_narrows_the_choice():
    assert prompt(play(dealt("texas-42", *FAMILY), "bid 30, pass, pass, pass, trump 6")) == "Lead a trump"
    family = dealt("texas-42-family", *FAMILY, leader=0)
    assert "A plunge stakes 4 marks" in prompt(family)
    assert "A splash stakes 3 marks" in prompt(family)
    assert prompt(family).endswith("Your partner is Cy")
    nello = play(family, "bid 42, pass, pass, pass, trump nello")
    assert prompt(nello) == "Lead a tile. In nello, you must take no trick"
    assert prompt(nello.play("6-5")).startswith("Follow suit: sixes led, Ada is winning. In nello, Ada must take no")
    assert "A bid of 21 needs all seven tricks" in prompt(Match.start(make_game("moon"), 0))
    matador = at("matador; table 6-6 1-0@1; hands 4-3 5-5 / 2-2")
    assert "a matador (M) goes on any end: 0-0, 4-3, 5-2 or 6-1" in prompt(matador)
    assert "a matador (M) is 0-0, 4-3, 5-2 or 6-1" in to_text(matador.view(0), width=200)


def test_a_lock_and_the_duty_to_open_with_a_double_are_explained():
    locked = at("french; table 0-0 2-0@0 3-0@1 5-0@2 6-0@3; hands 2-2 5-4 / 6-4 / 3-3 2-1 / 4-1")
    assert prompt(locked).endswith("takes only the tile that unlocks it: 2-2, 3-3, 5-5 or 6-6")
    assert "@2=5 (locked)" in to_text(locked.view(0))
    with pytest.raises(IllegalMove) as caught:
        locked.play("5-4@2")
    assert "cerrado hasta que el 5-5 esté en la mesa" in describe(caught.value, language="es")
    duty = "french; hands 5-4 2-1 / 6-4 3-3 / 4-4 3-1 / 4-1 6-1; hand 2; due 0"
    assert prompt(at(duty)) == "The hand must open with a double. You must pass"
    assert prompt(at(duty, "pass")) == "Open with a double"


def test_a_position_is_drawn_with_every_known_tile_face_up():
    match = at("block; table 6-5; hands 6-1 2-0 / 4-3 4-4")
    assert to_text(match.position, names=PEOPLE[:2]).endswith(
        "Ada holds: [2|0] [6|1]\nBo holds: [4|3] [4|4]\nAda to play"
    )
    assert "[4|3]" not in to_text(type(match.position).of_view(match.view(0)))


def test_the_tricks_of_a_position_keep_their_numbers():
    match = at("moon; bid 5 by 0; trump 6; taken 3 2 0; hands 2-1 4-1 / 6-6 5-1 / 3-1 4-2; turn 1", "6-6", "3-1", "2-1")
    assert re.findall(r"^\d\.", to_text(match.play("5-1").view(0)), re.MULTILINE) == ["6.", "7."]


def test_spanish_verbs_and_nouns_agree():
    assert describe(Scored(0, 5, "play", (0,)), PEOPLE, "es") == "Ada anota 5"
    assert describe(Scored(0, 5, "play", (0, 2)), PEOPLE, "es") == "Ada y Cy anotan 5"
    assert describe(Scored(0, 5, "play", (0,)), PEOPLE, "es", you=0) == "Anotas 5"
    assert describe(Scored(0, 5, "play", (0, 2)), PEOPLE, "es", you=2) == "Tú y Ada anotan 5"
    assert [describe(TilesDealt(0, n, None), PEOPLE, "es") for n in (1, 7)] == [
        "Ada recibe 1 ficha",
        "Ada recibe 7 fichas",
    ]


def test_a_name_is_never_taken_for_a_message_or_a_field():
    assert describe(TileDrawn(0, None), ["you"], "es") == "you roba una ficha"
    assert describe(TileDrawn(0, None), ["{tile}\x1b"]) == "{tile}\\x1b draws a tile"


def test_the_public_wording_hides_tiles():
    assert describe(TileDrawn(0, Tile(6, 4)), PEOPLE, public=True) == "Ada draws a tile"
    assert describe(Discard(Tile(6, 4)), public=True) == "discard"
    with pytest.raises(IllegalMove) as caught:
        play(dealt("texas-42", *FAMILY), "bid 30, pass, pass, pass, trump 1, 1-0").play("6-3")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (describe(error), describe(error, public=True)) == (str(error), error.public)
    assert describe(error, language="es") == "el 6-3 no sigue el palo de triunfos; puedes jugar 1-1 o 6-1"
    assert describe(error, language="es", public=True) == "Esa jugada no se permite ahora"


def test_a_refusal_names_the_seats():
    match = dealt("mexican-train", "6-1 6-2", "3-3 4-4", max_pip=6)
    with pytest.raises(IllegalMove, match="seat 1's train is not marked") as caught:
        match.play("6-1@1")
    assert describe(caught.value, ["Ada", "Bo"], "es").startswith("el tren de Bo no está marcado")


@pytest.mark.parametrize("value", ["6-4", Tile(6, 4), None, [Pass()]])
def test_only_what_a_player_is_told_is_described(value):
    with pytest.raises(DominoError, match="describe needs an event, a move"):
        describe(value)


def refusals(match):
    tiles = [*match.view(match.to_move).hand[:2], Tile(0, 0)]
    plays = [Play(tile, end) for tile in tiles for end in (None, 1, 30)]
    for move in (*plays, Draw(), Pass(), Claim(7), Bid(29), Trump("nello"), "nonsense", f"{tiles[0]} on 9"):
        try:
            match.play(move)
        except DominoError as error:
            yield error


@pytest.mark.parametrize("name", NAMES)
def test_a_spanish_table_reads_no_english_and_types_back_what_it_is_shown(name):
    played = steps(short(name), most=45)
    for match in played[:3] + played[3::4] + [match for match in played if match.hand_over]:
        match = match.with_names(PEOPLE[: match.game.players])
        view = match.view(0 if match.hand_over else match.to_move)
        said = [to_text(view, language="es"), describe_turn(view, language="es")]
        for event in match.events(view.seat):
            said += [describe(event, language="es"), describe_event(view, event, language="es", you=True)]
        for error in () if match.hand_over else refusals(match):
            said += [describe(error, language="es", public=public) for public in (False, True)]
        assert not [text for text in said if ENGLISH.search(re.sub("'.*'", "", text))]
        assert to_text(view, language="es", ascii=True).isascii()
        for language in ("en", "es"):
            labels = {move: describe_move(view, move, language=language) for move in view.legal_moves}
            for move, label in labels.items():
                assert match.game.parse_move(match.state, describe(move, language=language)) == move
                assert labels[[*match.play(label).steps()][-1].move] == label


def test_a_penalty_is_told_as_a_charge_with_no_game_at_hand():
    penalty = Scored(0, 31, "penalty", (0,), terms=(31,))
    assert describe(penalty, you=0) == "You add a penalty of 31"
