"""Small games mixed from layout parts, the library's and a user's own."""

import random

import attrs

from dominokit import SPECTATOR, Block, Deal, Draw, InvalidRules, Match, Pass, Play, TileDrawn, Tracker, layout
from dominokit.bots import GreedyBot, RandomBot, SearchBot
from dominokit.layout import LayoutGame, LayoutRules
from dominokit.render import describe_event, describe_turn, to_svg, to_text
from dominokit.testing import check_game
from support.games import random_hand
from support.minimax import check_ending


def with_parts(base, **parts):
    """Make a game's class with some of its parts replaced."""

    @attrs.frozen(kw_only=True)
    class House(base):
        name = "house"

        def rules(self):
            return attrs.evolve(super().rules(), **parts)

    return House


def played(game, hands, moves, leader=None, standing=None):
    match = Match.start(game, 0, Deal.parse(hands, leader=leader), standing)
    for move in moves.split():
        match = match.play(move)
    return match


def check_everywhere(game, seeds=range(2)):
    """Hold a game to `check_game` and the solver's oracle, and follow bots' hands with a tracker and captions."""
    check_game(game, hands=2, skip=["rebuilding", "pickling"])  # A class made in a function cannot be pickled.
    assert len(game.sides) != 2 or sum(check_ending(game, random_hand(game, seed), 150) for seed in seeds)
    for seed in seeds:
        match, bots = Match.start(game, seed), [GreedyBot(), SearchBot(seed, 4) if seed else RandomBot(0)] * 4
        table = Tracker.start(game, match.to_move, seat=0, hand=match.view(0).hand)
        while not match.hand_over:
            view = match.view(match.to_move)
            assert table.view() == match.view(0) or not view.placements  # It cannot see who drew an opener.
            assert describe_turn(view)
            move = bots[view.seat](view)
            match = match.play(move)
            drawn = [event.tile for event in match.events(0) if isinstance(event, TileDrawn) and event.tile]
            table = table.play(f"draw {drawn[0]}" if drawn else move)
            assert all(describe_event(match.view(0), event) for event in match.events(0))
        for seat in range(1, game.players):
            table = table.reveal(seat, match.results[0].remaining[seat])
        assert table.result.standing == match.results[0].standing
        assert to_text(match.view(SPECTATOR))
        assert to_svg(match.view(SPECTATOR)).startswith("<svg")


@attrs.frozen
class WildBlanks(layout.Alike):
    def exposed_pips(self, tile, end_pip, max_pip):
        ways = [(tile.high, tile.low), (tile.low, tile.high)]
        return tuple(shown for touching, shown in ways if end_pip == 0 or touching in (0, end_pip))


@attrs.frozen
class TwoDraws(layout.Drawing):
    def choices(self, turn):
        return frozenset() if turn.can_lay else frozenset({Draw() if turn.draws < 2 else Pass()})


@attrs.frozen
class NoFirstDraw(layout.DrawOne):
    def choices(self, turn):
        return frozenset() if turn.is_first_turn else super().choices(turn)


@attrs.frozen
class ReplaceTheCentre(layout.DrawOne):
    def draws_replacement(self, tile, is_opening):
        return is_opening


@attrs.frozen
class OddCounts(layout.Scoring):
    def points(self, laid):
        return laid.count % 2 * 3 + laid.double_showing + 2 * laid.goes_out


@attrs.frozen
class Perverse(layout.Settlement):
    """It favours one side, and neither winning nor holding less is always better."""

    def cost(self, tile):
        return tile.high + 2

    def points(self, left, winner):
        return (left[0] * 7 + left[1]) % 23, (left[1] * 5 + 9 * (winner == 0)) % 17


@attrs.frozen
class PerverseAndLow(Perverse):
    low_wins = True


@attrs.frozen
class Gossip(layout.Scoring):
    """It depends on everything that a turn shows."""

    def credit_turn(self, turn):
        last = 0 if turn.last_tile is None else turn.last_tile.high + turn.last_seat
        yield layout.Credit(turn.passes % 2, (last + turn.totals[0] + turn.tiles_down) % 4, "gossip")


@attrs.frozen
class Hindsight(layout.Settlement):
    """It depends on how the hand ended, and can take points away."""

    def credit_hand(self, ended):
        last = 0 if ended.last_tile is None else ended.last_tile.low + 2 * ended.last_seat + sum(ended.ends_before)
        yield layout.Credit(0, (last + ended.totals[1] + len(ended.hands[1])) % 9 - 4, "hindsight")


@attrs.frozen(kw_only=True)
class DoublesFirst(Block):
    """It overrides a rule: a double must be laid if one fits."""

    def legal_moves(self, state):
        moves = super().legal_moves(state)
        return tuple(move for move in moves if isinstance(move, Play) and move.tile.is_double) or moves


_VARIANTS = {}


@attrs.frozen(kw_only=True)
class Variant(LayoutGame):
    name = "variant"
    parts: str

    def rules(self):
        return _VARIANTS[self.parts]


def variant(**parts):
    usual = {
        "players": 2,
        "max_pip": 4,
        "hand_size": 4,
        "opening": layout.AnyTile(),
        "shape": layout.Line(),
        "drawing": layout.NoDrawing(),
        "settlement": layout.Award(),
        "goal": layout.Rounds(1),
    }
    rules = LayoutRules(**usual | parts, partners=parts.get("players") == 4)
    _VARIANTS[repr(rules)] = rules
    return Variant(players=rules.players, parts=repr(rules))


def random_variant(seed, **fixed):
    """Mix the layout parts, and parts of a user's own, into a small game with two sides."""
    pick = random.Random(seed).choice
    while True:
        shapes = [layout.Line(), layout.Cross(), layout.Trains(), layout.Spinners(), layout.Spinners(every=True)]
        awards = [layout.Award(pick(["difference", "opponents", "all"]), pick([1, 5]), pick([1, 5]))] * 2
        players = pick([2, 4])
        parts = {
            "players": players,
            "max_pip": pick([4, 5]),
            "hand_size": pick([3, 4, 5] if players == 2 else [2, 3, 4]),
            "opening": pick(
                [layout.AnyTile(), layout.HighestDouble(), layout.DescendingDouble(), layout.DealtDouble()]
            ),
            "shape": pick(
                [
                    *shapes,
                    layout.Trains(pick(["own_train", "chain"]), pick(["cover", "free"])),
                    layout.Feet(),
                    layout.Feet(release=True),
                ]
            ),
            "matching": pick([layout.Alike()] * 2 + [layout.AddUp()]),
            "drawing": pick(
                [
                    layout.NoDrawing(),
                    layout.UntilPlayable(pick([0, 3])),
                    layout.DrawOne(pick([0, 3])),
                    layout.DrawAtWill(3),
                ]
            ),
            "scoring": pick(
                [
                    layout.NoPoints(),
                    layout.Fives(pick([1, 5]), pick([False, True])),
                    layout.MatchingEnds(),
                    OddCounts(),
                    Gossip(),
                    layout.Fives(first_score=10),
                ]
            ),
            "settlement": pick(
                [
                    *awards,
                    layout.FixedBonus(4),
                    layout.NoAward(),
                    layout.Penalties(9),
                    Perverse(),
                    PerverseAndLow(),
                    Hindsight(),
                    layout.Stake(by_finish=True),
                ]
            ),
            "goal": pick([layout.Rounds(1), layout.Target(pick([5, 9, 15]), exact=pick([False, False, True]))]),
            "block_winner": pick(["team_total", "lowest_hand", "blocker"]),
            "block_tie": pick(["nobody", "lightest_tile", "leader", "against_blocker"]),
        }
        try:
            return variant(**parts | fixed)
        except InvalidRules:
            continue
