"""A typed move is applied and scored once, however many seats ask what happened, and wherever its classes live."""

import collections

import attrs
import pytest

from dominokit import SPECTATOR, AllFives, Block, Deal, IllegalMove, Match, Play, Tile
from dominokit.layout import Scoring

ASKED = collections.Counter()


@attrs.frozen
class Counted(Scoring):
    def credit_turn(self, turn):
        ASKED[turn.tile] += 1
        return ()


@attrs.frozen(kw_only=True)
class Watched(AllFives):
    name = "watched"

    def rules(self):
        return attrs.evolve(super().rules(), scoring=Counted())


def test_a_typed_move_and_its_events_ask_the_scoring_once():
    match = Match.start(Watched(hand_size=2), deal=Deal(["6-4 4-1", "4-4 3-3"], leader=0)).play("6-4")
    ASKED.clear()
    match = match.play("44")
    assert [str(match.events(seat)[0]) for seat in (0, 1, SPECTATOR)] == ["Seat 1 plays 4-4 on end 1"] * 3
    assert {Tile(4, 4): 1} == ASKED


def test_a_games_own_step_still_gives_the_events():
    class Silent(Block):
        def step(self, state, move):
            return self.apply(state, move), ()

    match = Match.start(Silent(), seed=1)
    assert match.play(match.legal_moves[0]).events(0) == ()


@pytest.mark.parametrize("module", ["club", "dominokit.club"])
def test_an_override_is_honoured_in_any_module(module):
    class NoSixes(AllFives):
        __module__ = module

        def legal_moves(self, state):
            return tuple(move for move in super().legal_moves(state) if move != Play(Tile(6, 4)))

    match = Match.start(NoSixes(hand_size=2), deal=Deal(["6-4 4-1", "4-4 3-3"], leader=0))
    with pytest.raises(IllegalMove, match="against a rule"):
        match.play("6-4")


def test_a_games_own_parser_reads_even_a_moves_own_text():
    class Contrary(AllFives):
        def parse_move(self, state, text):
            return super().parse_move(state, "4-1")

    match = Match.start(Contrary(hand_size=2), deal=Deal(["6-4 4-1", "4-4 3-3"], leader=0))
    assert match.play("6-4").steps()[0].move == Play(Tile(4, 1))
