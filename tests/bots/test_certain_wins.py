"""A move that certainly wins the match is played, and is rated 1."""

import random

import pytest

from dominokit import AllFives, Block, FivesAndThrees, Match, Muggins, Partnership, Position, Standing, make_game
from dominokit.analysis import possible_tiles, review
from dominokit.bots import Estimate, GradedBot, GreedyBot, SearchBot, best_line
from dominokit.bots._built_in import decision_for
from dominokit.bots._successive_halving import MoveBudget
from support.games import choices, random_hand
from support.minimax import TooLarge, best_for_match, match_outcome
from support.tables import after


def thinking_bots():
    return [GreedyBot(), GradedBot("easy", 1), GradedBot("easy", 2), SearchBot(1, 12), SearchBot(2, seconds=1e-9)]


@pytest.mark.parametrize(("seed", "scores", "winner"), [(289, (59, 60), "6-0"), (73, (60, 57), "6-6")])
def test_the_tile_that_hits_an_exact_target_is_played_rated_and_named_by_review(seed, scores, winner):
    match = Match.start(FivesAndThrees(), seed, standing=Standing(scores, 1))
    view = match.view(match.to_move)
    wins = [move for move in view.legal_moves if match.play(move).is_over]
    assert winner in map(str, wins)
    assert {bot(view) for bot in thinking_bots()} <= set(wins)
    assert set(SearchBot(1, 20).estimate_moves(view)[: len(wins)]) == {Estimate(move, 1.0, 0.0) for move in wins}
    for move in view.legal_moves:
        (choice,) = review(match.play(move), iterations=20)
        assert choice.hindsight.best in wins
        assert choice.better in wins
        assert (choice.cost == 0) == (move in wins)


@pytest.mark.parametrize("name", ["fives-and-threes", "all-fives", "bergen", "five-up"])
def test_no_win_by_points_in_play_is_passed_over(name):
    game, found = make_game(name), 0
    standing = Standing((game.options["target"] - 3,) * game.players, 1)
    for state in (state for seed in range(25) for state in random_hand(game, seed, standing)[:-1]):
        seat, ends = game.to_move(state), {move: game.apply(state, move) for move in game.legal_moves(state)}
        ended = {move: end for move, end in ends.items() if game.is_over(end) and game.result(end).ending == "target"}
        wins = [move for move, end in ended.items() if match_outcome(game, end, seat) > 0]
        if 0 < len(wins) < len(ends):
            found += 1
            assert {bot(game.view(state, seat)) for bot in thinking_bots()} <= set(wins)
    assert found


@pytest.mark.parametrize(
    ("game", "scores"),
    [(FivesAndThrees(max_pip=4, hand_size=7), (52, 54)), (AllFives(max_pip=3, hand_size=5), (85, 90))],
    ids=["one tile asleep", "nothing hidden"],
)
def test_with_nothing_hidden_a_forced_win_is_kept_and_a_forced_loss_avoided(game, scores):
    mixed = 0
    for state in (state for seed in range(30) for state in random_hand(game, seed, Standing(scores))[:-1]):
        view = game.view(state, game.to_move(state))
        if len(view.legal_moves) < 2 or not is_open(view):
            continue
        try:
            outcomes = {move: outcome for move, (outcome, _) in best_for_match(game, state, 300).items()}
        except TooLarge:
            continue
        if len(set(outcomes.values())) > 1:
            mixed += 1
            assert {outcomes[bot(view)] for bot in thinking_bots()[:4]} == {max(outcomes.values())}
            rated = dict(SearchBot(1, 12).rank_moves(view))
            assert all(rated[move] == (outcome > 0) for move, outcome in outcomes.items() if outcome)
    assert mixed


def is_open(view):
    return all(len(tiles) == size for tiles, size in zip(possible_tiles(view), view.hand_sizes, strict=True))


def test_a_win_that_needs_a_claim_or_a_second_tile_is_seen_though_tiles_are_hidden():
    claimed = after(Muggins(hand_size=3), ["3-2 6-6 6-1", "1-0 2-0 5-4"], standing=Standing((95, 95)))
    # The others have all passed on ones and blanks. 1-1 keeps both ends, and 5-1 would let them in.
    hands, opening = ["1-0 1-1 5-1", "6-6 5-5 6-5", "4-4 6-4 5-4", "3-3 6-3 5-3"], ["1-0", "pass", "pass", "pass"]
    game = Partnership(hand_size=3, opening="any")
    shut_out = after(game, hands, opening, standing=Standing((99, 99, 99, 99)))
    for view, winner in [(claimed, "3-2"), (shut_out, "1-1@0")]:
        assert {str(bot(view)) for bot in thinking_bots()[:4]} == {winner}
        best, second, *_ = SearchBot(1, 100).estimate_moves(view)
        assert (str(best.move), best.chance) == (winner, 1.0)
        assert second.chance < 1


def test_a_win_that_rests_on_the_hidden_tiles_is_not_taken_for_certain():
    # Going out needs the other seat's last tile to have 7 pips or more.
    game, near = Block(hand_size=2, opening="any"), Standing((93, 93))
    view = after(game, ["6-6 6-5", "6-1 4-4"], ["6-6", "6-1@0"], standing=near)
    assert SearchBot(1, 100).estimate_moves(view)[0].chance < 1


@pytest.mark.parametrize(
    ("name", "scores"),
    [("texas-42-family", (6, 2, 6, 2)), ("texas-42", (230, 100, 10, 200)), ("moon", (18, -18, 3))],
)
def test_what_is_remembered_of_the_ends_of_a_hand_of_tricks_holds_for_every_seat_and_deal(name, scores):
    game = make_game(name)
    for view in (view for seed in range(8) for view in choices(game, seed, Standing(scores, 1)) if view.tricks):
        decision = decision_for(view, random.Random(0), MoveBudget(1, None))
        ends = [end.winners for end in decision.engine.extreme_standings(decision.state)]
        assert decision.is_win_near() == any(end in game.sides and view.seat in end for end in ends)


@pytest.mark.parametrize(("hands_played", "is_last"), [(0, False), (6, True)])
def test_in_a_match_of_so_many_rounds_only_the_last_is_searched_for_a_certain_win(hands_played, is_last):
    view = choices(make_game("chickenfoot", rounds=7), 1, Standing((0, 500), hands_played))[0]
    assert decision_for(view, random.Random(0), MoveBudget(1, None)).may_end_match() == is_last


POSITIONS = [
    "all-fives; table 5-5 5-0 4-0; hands 6-5 4-4 0-0 / 4-1 3-1; scores 85 90; turn 0",
    "mexican-train players=2 max_pip=6 hand_size=5; table 6-6 6-2@0 2-1 6-3@1; hands 1-0 4-3 / 5-5 3-2 2-0; marked 1",
    "texas-42-tournament; bid 31 by 0; trump 5; taken 19 6 0 0; trick 6-4; "
    "hands 5-0 6-1 / 4-4 / 6-2 3-3 / 2-1 0-0; turn 2",
    "solitaire; row 3-3 3-1 5-3; boneyard 6-6 4-0",
]


@pytest.mark.parametrize("text", POSITIONS, ids=lambda text: text.split(";")[0].split()[0])
def test_bots_solvers_and_review_take_up_a_position(text):
    match = Match.from_position(Position.parse(text), 1)
    line, bot = best_line(match.game, match.state, "match"), SearchBot(1, 20)
    for move in line:
        view = match.view(match.to_move)
        assert GreedyBot()(view) in view.legal_moves
        assert {move for move, _ in bot.rank_moves(view)} == set(view.legal_moves)
        match = match.play(move)
    assert match.hand_over
    choices = review(match, iterations=10)
    assert all(choice.hindsight.cost == 0 and not choice.hindsight.changed_match for choice in choices)
    assert choices or "42" in text
