"""Games of tricks that users put together from the public parts."""

import random

import attrs
import pytest

from dominokit import (
    SPECTATOR,
    Deal,
    Discard,
    IllegalMove,
    InvalidDeal,
    InvalidRules,
    Match,
    Moon,
    Plunge,
    Scored,
    Standing,
    Texas42,
    Tile,
    Tracker,
    Trump,
    from_data,
    parse_tiles,
    register_game,
    to_data,
)
from dominokit.analysis import possible_tiles
from dominokit.bots import GreedyBot, RandomBot, payoffs, play_match
from dominokit.games import _registry
from dominokit.render import to_text
from dominokit.testing import check_game
from dominokit.tricks import (
    Auction,
    Contract,
    DoublesCall,
    MarkStakes,
    NoTrumps,
    PointStakes,
    Stakes,
    TrickGame,
    TrickGoal,
    TrickRules,
    Trumps,
    recall,
)
from support.forty_two import played_high
from support.minimax import check_ending

DOUBLE_FIVE = [Tile(high, low) for high in range(6) for low in range(high + 1)]
HANDS = ["5-5 5-4 4-4 3-3 2-2 1-1 0-0", "5-3 5-0 4-3 4-1 3-1 2-1 1-0", "5-2 5-1 4-2 4-0 3-2 3-0 2-0"]


@attrs.frozen
class LowWins(Contract):
    def rank(self, lead, tile):
        return 20 - tile.pips if self.follows(lead, tile) else 0


@attrs.frozen
class LowEndLeads(Contract):
    def follows(self, lead, tile):
        return lead.low in (tile.high, tile.low)


@attrs.frozen
class DoublesFirst(Contract):
    def precedence(self, tile):
        return tile.is_double


@attrs.frozen(kw_only=True)
class Seventeen(TrickGame):
    name = "three-handed"

    players: int = 3
    widow: bool = False

    def parts(self):
        return {
            "players": self.players,
            "tiles": DOUBLE_FIVE + [Tile(6, 6)] * self.widow,
            "tricks": 7,
            "counters": parse_tiles("4-1 3-2"),
            "auction": Auction(bids=range(8, 18), one_round=True, forced=True),
            "widow": self.widow,
            "contracts": [*map(Trumps, range(6)), LowWins("low"), LowEndLeads("under"), DoublesFirst("twins")],
            "stakes": PointStakes(),
            "goal": TrickGoal(40),
        }

    def rules(self):
        return TrickRules(**self.parts())


def game_with(players=3, **changes):
    class Changed(Seventeen):
        def parts(self):
            return super().parts() | changes

    return Changed(players=players)


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setattr(_registry, "_registered", dict(_registry._registered))
    return register_game(Seventeen)()


def played(table, moves):
    for move in moves.split(", "):
        table = table.play(move)
    return table


def named(game, contract, hands=HANDS):
    return played(Match.start(game, deal=Deal.parse(hands)), f"bid 8, pass, pass, {contract}")


def test_a_users_game_conforms(game):
    check_game(game, hands=4)


def test_a_contract_says_which_tile_wins(game):
    assert played(named(game, "trump low"), "4-4, 4-1, 4-0").view(0).taken == (0, 0, 6)
    assert played(named(game, "trump 0"), "4-4, 4-1, 4-2").view(0).taken == (6, 0, 0)


def test_a_contract_says_which_tiles_follow(game):
    match = played(named(game, "trump under"), "5-4")
    assert [str(move) for move in match.legal_moves] == ["4-1", "4-3"]
    assert match.view(1).led == 4
    with pytest.raises(IllegalMove, match="5-0 does not follow fours"):
        match.play("5-0")


def test_a_contract_says_which_tiles_go_first_and_breaking_that_shows_a_lack(game):
    with pytest.raises(IllegalMove, match="must be laid before 5-4") as refusal:
        named(game, "trump twins").play("5-4")
    assert refusal.value.reason == "must_lay_first"
    match = named(game, "trump twins", [HANDS[1], HANDS[0], HANDS[2]]).play("5-3")
    assert not any(tile.is_double for tile in possible_tiles(match.view(2))[0])


@pytest.mark.parametrize("text", ["trump low", "low", "Low!", "calls low"])
def test_a_contracts_name_can_be_typed_saved_sent_and_shown(game, text):
    match = named(game, text)
    view = match.view(SPECTATOR)
    assert view.history[-1] == (0, Trump("low"))
    assert Match.from_json(match.to_json()) == match
    assert from_data(to_data(view)) == view
    assert "low" in to_text(view)
    assert "trumps" not in to_text(view) + str(match.events(SPECTATOR)[0])


def test_the_tracker_follows_a_users_contract(game):
    table = played(Tracker.start(game, leader=0), "bid 8, pass, pass, trump low, 4-4, 5-0, 4-0")
    assert table.to_move == 2
    with pytest.raises(IllegalMove) as refusal:
        played(table, "5-2, 5-4, 4-3")
    assert refusal.value.reason == "contradiction"


def test_the_bots_play_to_a_users_ranks():
    game = game_with(contracts=[LowWins("low")], goal=TrickGoal(100))
    matches = [play_match(game, [GreedyBot(), RandomBot(seed), RandomBot(seed + 50)], seed) for seed in range(10)]
    assert sum(match.winners == (0,) for match in matches) >= 7


def random_parts(rng):
    players, tricks = rng.choice([(2, 5), (2, 9), (3, 4), (4, 3), (5, 2)])
    widow = rng.random() < 0.3
    tiles = rng.sample(Texas42(players=7).tiles, players * tricks + (1 if widow else rng.randrange(4)))
    number = rng.choice(tiles).high
    contracts = [Trumps(number), Trumps("doubles"), NoTrumps(doubles=rng.choice(["apart", "high", "low"]))]
    contracts += [LowWins("low"), LowEndLeads("under"), DoublesFirst("twins", aim="every_trick")]
    return {
        "players": players,
        "tricks": tricks,
        "tiles": tiles,
        "counters": tiles[:2],
        "widow": widow,
        "contracts": contracts,
        "auction": Auction(bids=[2, 5], forced=True),
        **{option: rng.random() < 0.5 for option in ("leads_trump", "may_trump")},
        "plays_out": rng.random() < 0.8,
    }


@pytest.mark.parametrize("seed", range(24))
def test_the_solvers_agree_with_brute_force_on_any_parts(seed):
    rng = random.Random(seed)
    game = game_with(**random_parts(rng))
    states = [game.start(game.deal(seed))]
    while moves := game.legal_moves(states[-1]):
        states.append(game.apply(states[-1], rng.choice(moves)))
    assert check_ending(game, states, nodes=1500)
    view = game.view(states[len(states) // 2], 0)
    assert game.view(game.sample(view, rng), 0) == view


def test_a_counter_cannot_be_discarded():
    game = Seventeen(widow=True)
    match = played(Match.start(game, deal=Deal.parse(HANDS)), "pass, bid 8, pass, draw")
    assert {move.tile for move in match.legal_moves} == set(match.view(1).hand) - {Tile(4, 1)}
    with pytest.raises(IllegalMove, match="4-1 must stay in play") as refusal:
        match.play(Discard(Tile(4, 1)))
    assert refusal.value.reason == "must_keep"
    check_game(game, hands=2)


def test_rules_on_a_subclass_of_a_built_in_game_are_honoured():
    @attrs.frozen(kw_only=True)
    class From25(Texas42):
        name = "from-25"

        def rules(self):
            rules = super().rules()
            return attrs.evolve(rules, auction=attrs.evolve(rules.auction, bids=range(25, 43)))

    assert str(Match.start(From25(), seed=1).legal_moves[1]) == "bid 25"


def test_other_rules_need_another_name():
    class Short(Moon):
        def rules(self):
            return attrs.evolve(super().rules(), goal=TrickGoal(5))

    with pytest.raises(InvalidRules, match="needs a name of its own"):
        Short()


def test_an_auction_says_which_bids_may_follow():
    class ByTwos(Auction):
        def may_bid(self, bid, last):
            return bid >= last + 2

    match = Match.start(game_with(auction=ByTwos(bids=range(8, 12))), deal=Deal.parse(HANDS))
    assert [str(move) for move in match.play("bid 8").legal_moves] == ["pass", "bid 10", "bid 11"]
    assert match.play("bid 10").view(0).phase == "naming_trumps"


def test_stakes_and_a_goal_settle_the_hand_and_the_match():
    @attrs.frozen
    class Forfeit(Stakes):
        def points(self, hand):
            return [0 if side != hand.bidders else 3 if hand.made else -hand.bid for side in range(len(hand.taken))]

    class FirstSetLoses(TrickGoal):
        def winners(self, standing, sides, made_by):
            return [seat for seat in range(3) if standing.scores[seat] >= 0] if min(standing.scores) < 0 else None

    game = game_with(stakes=Forfeit(), goal=FirstSetLoses(10))
    match = played(Match.start(game, deal=Deal.parse(HANDS)), "bid 17, trump low, 4-4, 4-1, 4-0")
    while not match.hand_over:
        match = match.play(match.legal_moves[0])
    assert (match.scores, match.winners) == ((-17, 0, 0), (1, 2))
    assert Scored(0, -17, "bid_lost", (0,)) in match.events(SPECTATOR)
    assert payoffs(game, match.state)[0] < 0
    assert game.deal(1, Standing((-1, 0, 0)))


def test_a_mark_is_all_the_points_of_the_users_hand():
    game = game_with(auction=Auction(bids=[9, 17, 34]), stakes=MarkStakes())
    assert Match.start(game, seed=1).play("2 marks").view(0).bid == 34


@attrs.frozen
class Unranked(Contract):
    def rank(self, lead, tile):
        return None


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"players": 8, "tricks": 2}, "players must be a whole number from 2 to 7"),
        ({"tiles": [*DOUBLE_FIVE, Tile(10, 0)]}, "up to 9-9, not 10-0"),
        ({"counters": DOUBLE_FIVE}, "112 points, and the limit is 63"),
        ({"contracts": [NoTrumps("n" + "o" * at + "x") for at in range(17)] * 2}, "34 contracts, and the limit is 32"),
        ({"tricks": 8}, "need 24 tiles, but the set has 21"),
        ({"counters": [Tile(6, 4)]}, "6-4 must be dealt, but the set has no such tile"),
        ({"tricks": 1, "counters": DOUBLE_FIVE[:4]}, "4 tiles must be dealt, but the hands hold 3"),
        ({"tiles": "5-5 5-4"}, "the tiles must be a sequence"),
        ({"widow": True}, "this deal leaves 0 tiles"),
        ({"contracts": []}, "nothing to name"),
        ({"contracts": [Trumps(1), LowWins(1)]}, "two contracts are named 1"),
        ({"contracts": [NoTrumps(partner_sits_out=True)]}, "partner sits out"),
        ({"contracts": [Unranked("odd")]}, "Unranked.rank must give whole numbers"),
        ({"auction": Auction(bids=[8], calls=[DoublesCall(Plunge(), 3, [8])])}, "caller's partner"),
        ({"stakes": Stakes()}, "Stakes must define points"),
    ],
)
def test_rules_that_cannot_work_are_refused_when_the_game_is_built(changes, why):
    with pytest.raises(InvalidRules, match=why):
        game_with(**changes)


@pytest.mark.parametrize("name", ["Low", "low ball!", "", "sixes", -1])
def test_a_contract_needs_a_name_that_can_be_typed(name):
    with pytest.raises(InvalidRules):
        LowWins(name)


@pytest.mark.parametrize("bids", [[], [5, 4], [0, 1], ["4"]])
def test_bids_must_be_rising_numbers(bids):
    with pytest.raises(InvalidRules, match="bids"):
        Auction(bids=bids)


@attrs.frozen
class DoubledAfterAThrowIn(PointStakes):
    def memory_after(self, standing, hand):
        return {"thrown_in": recall(standing, "thrown_in", 0) + 1 if hand is None else None}

    def check_memory(self, standing):
        recall(standing, "thrown_in", 0)

    def points(self, hand):
        return [points << recall(hand.standing, "thrown_in", 0) for points in super().points(hand)]


def test_a_part_remembers_one_hand_in_the_next():
    game, deal = game_with(stakes=DoubledAfterAThrowIn(), auction=Auction(bids=[8])), Deal.parse(HANDS, leader=0)
    match = played(Match.start(game, deal=deal, standing=Standing((0, 0, 0), memory={"other": 7})), "pass, pass, pass")
    assert match.standing.memory == {"other": 7, "thrown_in": 1}
    doubled, plain = (
        played_high(played(each, "bid 8, 5")) for each in (match.next_hand(deal), Match.start(game, deal=deal))
    )
    assert doubled.scores == tuple(2 * points for points in plain.scores) != (0, 0, 0)
    assert doubled.standing.memory == {"other": 7}
    with pytest.raises(InvalidDeal, match="thrown_in"):
        game.start(deal, Standing((0, 0, 0), memory={"thrown_in": (1, 2)}))


def test_a_goal_reads_what_it_remembered_of_the_hand_just_played():
    class TwoInARow(TrickGoal):
        def memory_after(self, standing, hand):
            return {"made": standing.memory.get("made", 0) + 1 if hand.made else 0}

        def winners(self, standing, sides, made_by):
            return made_by if standing.memory.get("made") == 2 else None

    hands = ["5-5 5-4 5-3 5-2 5-1 5-0 4-4", "4-3 4-2 4-1 4-0 3-3 3-2 3-1", "3-0 2-2 2-1 2-0 1-1 1-0 0-0"]
    match = played_high(named(game_with(goal=TwoInARow(1)), "5", hands))
    assert match.winners is None
    assert played_high(played(match.next_hand(Deal.parse(hands, leader=0)), "bid 8, pass, pass, 5")).winners == (0,)
