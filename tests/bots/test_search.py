"""What SearchBot sees that one move of look-ahead does not, and how it spends its budget."""

import itertools
import random

import pytest

from dominokit import (
    AllFives,
    Bid,
    Block,
    Chickenfoot,
    DominoError,
    Draw,
    MexicanTrain,
    Muggins,
    Partnership,
    Pass,
    Solitaire,
    Standing,
    Texas42,
    make_game,
)
from dominokit.bots import GreedyBot, SearchBot, _decision, _successive_halving, play_match, playout
from dominokit.bots._built_in import decision_for
from dominokit.bots._successive_halving import MoveBudget
from support.forty_two import RAGS, SIXES, TOURNAMENT, table_of_four
from support.games import NAMES, choices, spread
from support.tables import after


def wins_by_force(game, state, seat):
    """Plain minimax, for a match that one hand can end."""
    if result := game.result(state):
        return seat in (result.standing.winners or ())
    outcomes = (wins_by_force(game, game.apply(state, move), seat) for move in game.legal_moves(state))
    return any(outcomes) if game.to_move(state) == seat else all(outcomes)


@pytest.mark.parametrize(
    ("game", "is_open"),
    [
        (Block(max_pip=3, hand_size=5, target=1), lambda view: sum(view.hand_sizes) <= 8),
        (Solitaire(max_pip=3, must_remove=False), lambda view: not view.boneyard_size),
    ],
    ids=["block", "solitaire"],
)
def test_with_nothing_hidden_it_knows_exactly_which_moves_win(game, is_open):
    mixed = 0
    for view in filter(is_open, (view for seed in range(150) for view in choices(game, seed))):
        state = game.sample(view, random.Random(0))
        wins = {move: wins_by_force(game, game.apply(state, move), view.seat) for move in view.legal_moves}
        if len(set(wins.values())) == 2 and mixed < 8:
            mixed += 1
            assert {move: estimate == 1 for move, estimate in SearchBot(1, 200).rank_moves(view)} == wins
    assert mixed >= 5


@pytest.mark.parametrize(("game", "ahead"), [(Block(opening="any"), (70, 10)), (Chickenfoot(), (10, 70))], ids=str)
def test_estimates_are_of_the_match_and_not_the_hand(game, ahead):
    def estimate(scores):
        view = next(view for view in choices(game, 4, Standing(scores, 3)) if view.seat == 0)
        return SearchBot(1, 40).rank_moves(view)[0][1]

    assert estimate(ahead) > 0.6 > 0.4 > estimate(ahead[::-1])


def test_it_bids_a_hand_that_cannot_lose_and_passes_one_that_cannot_win():
    assert isinstance(SearchBot(1, 200)(after(TOURNAMENT, table_of_four(SIXES))), Bid)
    assert SearchBot(1, 200)(after(TOURNAMENT, table_of_four(RAGS), ["bid 36"], leader=3)) == Pass()


def test_it_bids_two_marks_when_they_win_the_match():
    view = after(TOURNAMENT, table_of_four("6-6 6-5 6-4 6-3 6-2 6-1 6-0"), standing=Standing((5, 6, 5, 6)))
    move, chance = SearchBot(1, 200).rank_moves(view)[0]
    assert move == SearchBot(1, 200)(view) == Bid(84)
    assert chance > 0.9


def test_once_a_bid_for_marks_is_made_or_set_the_points_left_do_not_matter():
    game, seen = make_game("texas-42-tournament", target=1), 0
    for view in (view for seed in range(3) for view in choices(game, seed) if view.tricks):
        defenders = sum(view.taken[1 - view.bidder % 2 :: 2])
        if defenders > 42 - min(view.bid, 42):
            seen += 1
            expected = float(view.seat % 2 != view.bidder % 2)
            assert {estimate for _, estimate in SearchBot(1, 12).rank_moves(view)} == {expected}
    assert seen


def deals(view, count):
    decision = decision_for(view, random.Random(1), MoveBudget(1, None))
    dealt = [decision.deal() for _ in range(count)]
    return [(decision.engine.state_of(position), weight) for position, weight in dealt]


def mean_held(view, seat, is_wanted, count=200):
    dealt = deals(view, count)
    held = [weight * sum(map(is_wanted, view.game.locate(state).hands[seat])) for state, weight in dealt]
    return sum(held) / sum(weight for _, weight in dealt)


@pytest.mark.parametrize("name", [name for name in NAMES if name != "solitaire"])
def test_the_deals_that_it_simulates_agree_with_the_view_and_can_be_played_out(name):
    game = make_game(name)
    for view in spread(choices(game, 1), 4):
        for state, _ in deals(view, 2):
            again, places = game.view(state, view.seat), game.locate(state)
            assert (again.hand, again.hand_sizes, again.legal_moves) == (view.hand, view.hand_sizes, view.legal_moves)
            assert sum(map(len, places.hands)) == len({tile for hand in places.hands for tile in hand})
            assert game.result(playout(game, state, 1))


@pytest.mark.parametrize(
    ("name", "scores"), [("all-fives", (95, 80)), ("chickenfoot", (40, 30)), ("jamaican", (5, 0, 5, 0))]
)
def test_the_short_way_to_value_a_hand_agrees_with_its_whole_result(name, scores):
    game = make_game(name)
    decision = decision_for(choices(game, 1, Standing(scores, 6))[0], random.Random(1), MoveBudget(1, None))
    engine = decision.engine
    ends = [engine.playout(decision.deal()[0], seed) for seed in range(40)]
    worths = [decision.appraise(game.result(engine.state_of(end))) for end in ends]
    assert [decision.appraise_end(end) for end in ends] == worths
    assert len(set(worths)) > 1


def test_it_expects_the_bidder_to_hold_trumps():
    view = after(TOURNAMENT, table_of_four(SIXES, RAGS), ["bid 30", "pass", "pass", "pass", "trump 6", "6-6"])
    # By chance alone it would hold 6 of the 20 unseen tiles, and so 1.5 of the five unseen sixes,
    # give or take 0.07 over this many deals.
    assert mean_held(view, 0, lambda tile: tile.high == 6) > 1.8


def test_it_doubts_that_a_leader_who_scored_nothing_holds_a_ten():
    view = after(AllFives(opening="any", hand_size=5), ["2-1 6-0 3-1 4-4 6-2", "1-1 2-2 6-1 3-0 4-2"], ["2-1"])
    # By chance alone it would hold 4 of the 22 unseen tiles, and so 0.36 of 5-5 and 6-4, give or take 0.04.
    assert mean_held(view, 0, lambda tile: tile.pips == 10) < 0.24


def test_it_starts_its_train_with_the_tile_that_leads_to_the_longest_chain():
    game = MexicanTrain(players=2, max_pip=9, hand_size=7, rounds=1)
    view = after(game, ["9-8 8-7 9-1 2-1 3-2 4-3 5-4", "0-0 1-1 2-2 3-3 4-4 5-5 6-6"])
    ranked = [str(move) for move, _ in SearchBot(1, 1).rank_moves(view)]
    assert ranked.index("9-1@0") < ranked.index("9-8@0")
    assert ranked.index("9-8@2") < ranked.index("9-1@2")


def test_it_claims_the_count_and_rates_every_wrong_claim_as_a_waiver():
    view = after(Muggins(hand_size=3), ["5-5 6-6 3-1", "1-0 2-0 5-4"], ["5-5"])
    (best, right), *others = SearchBot(1, 40).rank_moves(view)
    assert str(best) == str(SearchBot(1, 1)(view)) == "claim 10"
    assert len({estimate for _, estimate in others}) == 1
    assert right > others[0][1]


def test_in_solitaire_it_sees_the_whole_stock_first_if_it_may():
    game = Solitaire(must_remove=False)
    view = next(view for view in choices(game, 1) if view.boneyard_size)
    assert SearchBot(1, 10)(view) == SearchBot(1, 10).rank_moves(view)[0][0] == Draw()


def test_a_table_of_searchers_finishes_a_match_of_42():
    assert play_match(Texas42(target=30), [SearchBot(seat, 4) for seat in range(4)], seed=1).is_over


@pytest.fixture
def samples(monkeypatch):
    """Count the deals that Block samples."""
    taken, sample = [], Block.sample
    monkeypatch.setattr(Block, "sample", lambda *given: taken.append(1) or sample(*given))
    return taken


def test_a_forced_move_is_made_without_search_but_still_has_an_estimate(samples):
    view = after(Block(hand_size=2), ["6-6 1-0", "6-1 2-2"])
    assert str(SearchBot()(view)) == "6-6"
    assert not samples
    ((move, estimate),) = SearchBot(1, 20).rank_moves(view)
    assert str(move) == "6-6"
    assert 0 < estimate < 1


@pytest.mark.parametrize("seconds", [0.5, 10, 30])
def test_seconds_replace_iterations_and_no_deal_is_begun_that_would_overrun(monkeypatch, samples, seconds):
    # On this clock a deal takes a second, and nothing else takes any time.
    for module in (_successive_halving, _decision):
        monkeypatch.setattr(module, "perf_counter", lambda: 1e12 + len(samples))
    view = choices(Block(opening="any"), 1)[0]
    ranked = SearchBot(1, iterations=1, seconds=seconds + 0.25).rank_moves(view)
    assert len(samples) == max(int(seconds), 1)
    assert len(ranked) == len(view.legal_moves)


@pytest.mark.parametrize("name", ["block", "texas-42", "solitaire", "mexican-train"])
def test_with_no_time_at_all_it_falls_back_on_the_rules_of_thumb(name):
    view = choices(make_game(name), 1)[-1]
    assert SearchBot(1, seconds=1e-9)(view) == GreedyBot()(view)


@pytest.mark.parametrize(
    ("option", "value"),
    [
        *itertools.product(["iterations"], [0, -1, 2.5, "100", True, None, 10**30]),
        *itertools.product(["seconds"], [0, -1, "1", True, float("nan"), float("inf"), 10**400]),
        *itertools.product(["seed"], ["7", 1.5, True]),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_budget_or_seed_is_refused_by_name(option, value):
    with pytest.raises(DominoError, match=f"{option} must be"):
        SearchBot(**{option: value})


def test_a_margin_narrows_with_the_budget_and_rank_moves_is_the_same_without_it():
    view = choices(Block(opening="any"), 1)[0]
    rough, fine = (SearchBot(1, iterations).estimate_moves(view) for iterations in (20, 600))
    assert 0 < fine[0].margin < rough[0].margin / 2
    assert tuple((each.move, each.chance) for each in rough) == SearchBot(1, 20).rank_moves(view)
    assert {each.margin for each in SearchBot(1, seconds=1e-9).estimate_moves(view)} == {1}


def test_it_keeps_the_double_blank_to_go_out_on_only_where_that_earns_a_bonus():
    # The others have all passed on ones and blanks, so seat 0 lays its two doubles in either order and goes out.
    hands, opening = ["1-0 1-1 0-0", "6-6 5-5 6-5", "4-4 6-4 5-4", "3-3 6-3 5-3"], ["1-0", "pass", "pass", "pass"]

    def estimates(**bonus):
        view = after(Partnership(hand_size=3, opening="any", target=500, **bonus), hands, opening)
        return {str(move.tile): chance for move, chance in SearchBot(1, 60).rank_moves(view)}, SearchBot(1, 60)(view)

    plain, (with_bonus, move) = estimates()[0], estimates(chuchazo=100)
    assert plain["1-1"] == plain["0-0"]
    assert with_bonus["1-1"] > with_bonus["0-0"]
    assert str(move.tile) == "1-1"


def test_it_goes_nello_and_shoots_the_moon_on_the_hands_for_it():
    family = make_game("texas-42-family", sevens=False)
    low = table_of_four("1-0 2-0 3-0 4-0 5-0 2-1 3-1")
    assert SearchBot(1, 150)(after(family, low)).points >= 42
    assert str(SearchBot(1, 150)(after(family, low, ["bid 42", "pass", "pass", "pass"]))) == "trump nello"
    moon = ["6-6 6-5 6-4 6-3 6-2 6-1 5-5", "5-4 5-3 5-2 5-1 4-4 2-2 2-1", "4-3 4-2 3-3 3-2 1-1 3-1 4-1"]
    assert SearchBot(1, 150)(after(make_game("moon"), moon)) == Bid(21)


def test_it_plunges_on_good_doubles_when_four_marks_win_the_match_and_not_on_poor_ones():
    family = make_game("texas-42-family", sevens=False)
    # At 3 to 6, two sure marks leave it behind, and any lost hand loses the match.
    behind = after(family, table_of_four("6-6 5-5 4-4 3-3 2-2 1-1 0-0"), standing=Standing((3, 6, 3, 6)))
    assert str(SearchBot(1)(behind)) == "plunge"
    assert str(SearchBot(1)(after(family, table_of_four("3-3 2-2 1-1 0-0 6-4 5-4 6-2")))) not in ("plunge", "splash")
