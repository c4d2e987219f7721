"""Players' words: prompts, buttons, events, and what the pictures say of the same moments."""

import attrs
import pytest

from dominokit import SPECTATOR, Block, Deal, DominoError, Match, Moon, Standing, make_game
from dominokit.layout import Goal, Matching, Penalties
from dominokit.render import describe_event, describe_move, describe_turn, to_svg, to_text
from dominokit.tricks import Contract
from support.games import NAMES, short, steps

PEOPLE = ["Ada", "Bo", "Cy", "Di"]
SIXES = ["6-6 6-5 6-4 6-3 6-2 6-1 1-0", "5-5 5-0 4-1 3-2 6-0 2-2 3-3"]


def played(name, hands, *moves, boneyard=None, standing=None, **options):
    """Play moves from a chosen deal in which Ada leads."""
    game = make_game(name, players=len(hands), **options)
    match = Match.start(game, 0, Deal.parse(hands, boneyard, leader=0), standing, names=PEOPLE[: len(hands)])
    for move in moves:
        match = match.play(move)
    return match


def prompt(match):
    return describe_turn(match.view(match.to_move))


def buttons(match):
    return [describe_move(match.view(match.to_move), move) for move in match.legal_moves]


def news(match, seat=SPECTATOR):
    return [describe_event(match.view(seat), event) for event in match.events(seat)]


def pictured(match, words, seat=SPECTATOR):
    """Say whether both pictures have these words."""
    view = match.view(seat)
    return words in to_text(view, width=200) and words in to_svg(view, width=60)


def test_trains_are_called_by_name():
    hands = ["6-1 2-2 6-5", "3-3 4-4 4-3"]
    start = played("mexican-train", hands, max_pip=6, hand_size=3)
    assert buttons(start)[:2] == ["6-1 on your train", "6-5 on your train"]
    assert news(start.play("6-1@2")) == ["Ada plays 6-1 on the Mexican train"]
    marked = start.play("6-1@0").play("draw").play("pass")
    assert news(marked) == ["Bo passes", "Bo's train is open to all"]
    assert pictured(marked, "open to all")
    assert "6-5 on Bo's train" in buttons(marked)


def test_a_double_on_a_train_says_what_must_be_covered():
    match = played("mexican-train", ["6-1 1-2 5-5", "1-1 1-4 4-4"], "6-1@2", "1-1@2", max_pip=6, hand_size=3)
    assert news(match)[1] == "The 1-1 on the Mexican train must be covered"
    assert prompt(match) == "The 1-1 on the Mexican train must be covered first, with a 1"


def test_a_foot_says_how_many_toes_it_lacks():
    hands = ["6-6 6-2 6-4 2-1 0-0", "6-1 6-3 2-2 5-4 5-2"]
    assert prompt(played("chickenfoot", hands)) == "Open with 6-6"
    assert prompt(played("chickenfoot", hands, "6-6")) == "The 6-6 must be covered first, with 4 sixes"
    foot = played("chickenfoot", hands, "6-6", "6-1@0", "6-2@1", "6-3@2", "6-4@3", "2-2@1")
    assert prompt(foot) == "The 2-2 must be covered first, with 3 twos"
    assert prompt(foot.play("2-1@4")) == "The 2-2 must be covered first, with 2 twos"


def test_muggins_tells_a_claim_from_a_steal_and_right_from_wrong():
    laid = played("muggins", ["5-5 6-1", "5-0 3-2"], "5-5", hand_size=2)
    assert prompt(laid) == "Add up the ends, and claim what your 5-5 scores"
    assert buttons(laid) == ["Claim 5", "Claim 10", "Claim 15", "Claim 20", "No claim"]
    assert pictured(laid.play("claim 10"), "Ada claims 10")
    assert not pictured(laid.play("claim 10"), "wrong")
    missed = laid.play("claim 5")
    assert prompt(missed) == "Did Ada miss a score with the 5-5? Call Muggins to take it"
    assert buttons(missed)[1] == "Muggins! 10"
    stolen = missed.play("claim 10")
    assert news(stolen)[-1].startswith("Bo scores 10 by calling Muggins")
    assert pictured(stolen, "Ada claims 5, which is wrong. Muggins! Bo claims 10")


def test_marks_are_marks_on_buttons_in_events_and_on_the_board():
    start = played("texas-42", SIXES, scoring="marks")
    assert buttons(start).count("2 marks") == 1
    assert "84" not in buttons(start)
    won = start.play("84").play("pass")
    assert news(start.play("84")) == ["Ada bids 2 marks"]
    assert news(won)[-1] == "Ada wins the auction at 2 marks"
    assert pictured(won, "Ada 2 marks")
    assert prompt(won) == "You won the auction. Name trumps. A bid of 2 marks needs all seven tricks"
    assert buttons(won)[-2:] == ["Sixes", "Doubles"]
    assert news(played("texas-42", SIXES, "42")) == ["Ada bids 42"]


def test_the_fewest_pips_do_not_win_where_the_double_blank_costs_more():
    match = played("chickenfoot", ["6-6 0-0", "5-4 2-1"], "6-6", hand_size=2, reserve=24, double_blank=50)
    outcome = "The hand is blocked, and Bo adds the least, 12. The 0-0 costs Ada 50"
    charges = [sentence.partition(" (")[0] for sentence in news(match)[-3:]]
    assert charges == ["Ada adds a penalty of 50", "Bo adds a penalty of 12", outcome]
    assert describe_turn(match.view(0)) == f"You add a penalty of 50 in this hand. {outcome}"
    assert pictured(match, outcome)


def test_the_final_score_names_each_side():
    match = played("partnership", ["6-6", "5-4", "2-1", "1-0"], "6-6", hand_size=1, target=10)
    assert news(match)[-1] == "Ada and Cy win the match; final score: Ada and Cy 10, Bo and Di 0"


def test_a_resigned_match_shows_the_viewers_tiles_and_no_others():
    match = played("block", ["6-6 6-1", "5-4 6-2"], "6-6", hand_size=2).resign(1)
    assert news(match) == ["Bo resigns", "Ada wins the match; final score: Ada 0, Bo 0"]
    assert pictured(match, "Ada wins the match by resignation")
    assert "Ada holds: [6|1]\nAda wins" in to_text(match.view(0))
    assert "holds" not in to_text(match.view(SPECTATOR))


def test_a_matador_says_what_each_end_needs_and_which_way_round_it_lies():
    match = played("matador", ["6-6 4-0 6-1", "3-1 5-2 1-1"], "6-6", "3-1@1", "4-0@1", hand_size=3)
    assert "Ends: @0=6 (needs 1)  @1=0 (needs a matador)" in to_text(match.view(1))
    assert all(f'"end {needs}' in to_svg(match.view(1)) for needs in ("0, needs 1,", "1, needs a matador,"))
    assert {"5-2 on the 6, showing 5", "5-2 on the 0, showing 2"} < set(buttons(match))
    assert pictured(match.play("5-2@1 showing 2"), "Bo plays 5-2 on end 1, showing 2")


def test_a_chain_is_ended_and_not_passed():
    hands = ["6-1 1-2 5-5", "3-3 4-4 4-3"]
    chain = played("mexican-train", hands, "6-1@0", max_pip=6, hand_size=3, first_turn="chain")
    assert prompt(chain) == "Lay another tile on your train, or end your turn"
    assert prompt(chain.play("2-1@0")) == "Nothing fits. You must end your turn"
    assert pictured(chain.play("pass"), "Ada ends the turn")
    assert buttons(chain.play("pass").play("draw")) == ["Pass"]
    assert pictured(chain.play("pass").play("draw").play("pass"), "Bo passes")


def test_of_several_doubles_the_first_laid_is_asked_for():
    hands, moves = ["6-1 6-2 1-1 2-2 5-5", "6-3 4-3 1-0 2-0 4-4"], ["6-1@0", "6-3@1", "6-2@2", "4-3@1"]
    match = played("mexican-train", hands, *moves, "2-2@2", max_pip=6, hand_size=5, doubles="free")
    assert prompt(match) == "Lay another tile on your train"
    match = match.play("1-1@0").play("draw").play("pass")
    assert prompt(match) == "The 2-2 on the Mexican train must be covered first, with a 2"
    assert prompt(match.play("2-0@2")).startswith("The 1-1 on your train must be covered")


@pytest.mark.parametrize("name", ["mexican-train", "chickenfoot"])
def test_an_empty_table_names_the_double_that_is_drawn_for(name):
    match = played(name, ["6-1 1-2", "3-3 4-4"], max_pip=6, hand_size=2, opening="dealt")
    assert prompt(match) == "The 6-6 must open. You must draw"
    assert pictured(match, "The 6-6 must open")


def test_a_chosen_draw_or_pass_is_offered_beside_the_plays():
    match = played("draw", ["6-6 1-2", "6-3 4-4"], "6-6", hand_size=2, drawing="at_will")
    assert prompt(match) == "Lay a tile, or draw"
    hands, standing = ["6-6 1-2", "6-3 4-4", "5-5 1-0", "2-2 3-1"], Standing((1, 0, 1, 0), 1, leader=0)
    match = played("brazilian", hands, hand_size=2, redeal_doubles=0, standing=standing)
    assert prompt(match) == "Open with any tile, or let your partner open. Your partner is Cy"


def test_a_carried_stake_is_shown():
    hands, standing = ["6-6 1-2", "6-3 4-4", "5-5 1-0", "2-2 3-1"], Standing((0, 0, 0, 0), 1, carried=1)
    assert pictured(played("brazilian", hands, hand_size=2, redeal_doubles=0, standing=standing), "1 carried over")


def test_moon_has_a_widow_a_secret_discard_and_tricks():
    hands = ["1-1 2-1 3-1 4-1 5-1 6-1 3-2", "6-6 6-5 6-4 6-3 6-2 5-5 5-4", "2-2 3-3 4-4 4-2 4-3 5-2 5-3"]
    won = played("moon", hands, "5", "pass", "pass")
    assert (prompt(won), buttons(won)) == ("You won the auction. Take the widow", ["Take the widow"])
    assert pictured(won, "1 tile in the widow")
    drawn = won.play("draw")
    assert (news(drawn, 0), news(drawn, 1)) == (["Ada takes the widow, 0-0"], ["Ada takes the widow"])
    assert prompt(drawn) == "Discard a tile"
    assert 'data-moves="discard 3-2"' in to_svg(drawn.view(0))
    match = drawn.play("discard 3-2")
    assert (pictured(match, "Ada discards 3-2", 0), pictured(match, "Ada discards a tile", 1)) == (True, True)
    match = match.play("trump 6").play("6-1").play("6-6")
    assert prompt(match) == "Play a tile: sixes led, Bo is winning"
    match = match.play("2-2")
    assert news(match)[-1] == "Bo takes the trick"
    assert pictured(match, "took 1 trick")
    while not match.hand_over:
        assert "3-2" not in to_svg(match.view(1))
        match = match.play(match.legal_moves[0])
    assert pictured(match, "-5 this hand")
    assert pictured(match, "Ada is set")


def test_a_plunge_and_sevens_are_called_by_name():
    hands = ["6-6 5-5 4-4 3-3 6-5 6-4 1-0", "2-2 1-1 0-0 6-3 6-2 6-1 6-0", "5-4 5-3 5-2 5-1 5-0 4-3 4-2"]
    start = played("texas-42-family", [*hands, "4-1 4-0 3-2 3-1 3-0 2-1 2-0"])
    assert {"Plunge", "Splash"} < set(buttons(start))
    assert news(start.play("plunge")) == ["Ada calls a plunge, which stands as 4 marks"]
    plunged = start.play("plunge").play("pass").play("pass").play("pass")
    assert prompt(plunged) == "Your partner, Ada, won the auction. Name trumps. A bid of 4 marks needs all seven tricks"
    assert pictured(plunged, "Cy to name trumps")
    assert pictured(plunged.play("trump 5"), "Ada's plunge, 4 marks")
    sevens = start.play("42").play("pass").play("pass").play("pass").play("trump sevens")
    assert (
        prompt(sevens) == "Lead a tile. It must be your nearest to 7 pips. In sevens, you and Cy must take every trick"
    )
    assert not pictured(sevens, "are trumps")


@attrs.frozen
class FirstPastFifty(Goal):
    def is_reached(self, scores, hands_played):
        return max(scores) > 50


@attrs.frozen(kw_only=True)
class FewestPips(Block):
    name = "fewest-pips"

    def rules(self):
        return attrs.evolve(super().rules(), settlement=Penalties(), goal=FirstPastFifty())


def test_a_goal_of_ones_own_says_which_way_is_winning():
    last = steps(FewestPips())[-1]
    assert pictured(last, f"hand {len(last.results)} · lowest score wins")
    assert pictured(last, " penalty")


@attrs.frozen
class WildBlanks(Matching):
    """A blank goes on any end."""

    def exposed_pips(self, tile, end_pip, max_pip):
        return (tile.pips - end_pip,) if end_pip in (tile.high, tile.low) else (tile.high,) * (not tile.low)


@attrs.frozen(kw_only=True)
class WildBlock(Block):
    name = "wild-block"

    def rules(self):
        return attrs.evolve(super().rules(), matching=WildBlanks())


def test_an_end_says_what_a_users_matching_lets_on_it():
    match = Match.start(WildBlock(hand_size=2), 0, Deal.parse(["6-6 1-2", "3-0 4-4"])).play("6-6").play("3-0@1")
    assert "@0=6 (needs 6 or 0)  @1=3 (needs 3 or 0)" in to_text(match.view(0))


@attrs.frozen
class HeaviestFirst(Contract):
    """The heaviest tile must be led."""

    def precedence(self, tile):
        return tile.pips


@attrs.frozen(kw_only=True)
class HeavyMoon(Moon):
    name = "heavy-moon"

    def rules(self):
        return attrs.evolve(super().rules(), contracts=[HeaviestFirst("heavy")])


def test_a_users_contract_is_called_by_its_name_and_is_not_said_to_be_trumps():
    hands = ["1-1 2-1 3-1 4-1 5-1 6-1 3-2", "6-6 6-5 6-4 6-3 6-2 5-5 5-4", "2-2 3-3 4-4 4-2 4-3 5-2 5-3"]
    match = Match.start(HeavyMoon(), 0, Deal.parse(hands, leader=0), names=PEOPLE[:3])
    for move in ("5", "pass", "pass", "draw", "discard 3-2", "heavy"):
        match = match.play(move)
    assert news(match) == ["Ada calls heavy"]
    assert pictured(match, "heavy")
    assert not pictured(match, "are trumps")
    assert "which of your tiles go first" in prompt(match)


def test_given_names_replace_the_matchs():
    view = played("block", ["6-6", "5-4"], hand_size=1).view(1)
    assert [describe_turn(view), describe_turn(view, names=["Zed", None])] == ["Ada to play", "Zed to play"]


@pytest.mark.parametrize("name", NAMES)
def test_every_game_has_words_for_everything_and_none_is_an_id(name):
    for match in steps(short(name), most=70):
        view = match.view(0 if match.hand_over else match.to_move)
        labels = [describe_move(view, move) for move in view.legal_moves if getattr(move, "end", None) is None]
        assert len(set(labels)) == len(labels)
        for words in (describe_turn(view), *labels, *news(match, view.seat)):
            assert words
            assert not any(jargon in words for jargon in ("@", "on end", "Ends ", ", must be", "None", "_", "marked"))


def test_only_views_and_events_are_described():
    match = played("block", ["6-6", "5-4"], hand_size=1)
    with pytest.raises(DominoError, match="describe_turn needs a view"):
        describe_turn(match)
    with pytest.raises(DominoError, match="describe_event needs an event, not the type tuple"):
        describe_event(match.view(0), match.events(0))
