"""Heavyweight, a game that uses no engine and no base class. Run this file to check it and to watch bots play it.

Each seat has five tiles. In each round every seat lays one, and the heaviest scores a point.
The same seat leads every round. After three hands the highest total wins.
"""

from __future__ import annotations

import random
from dataclasses import dataclass, replace
from itertools import islice

from dominokit import (
    SPECTATOR,
    Deal,
    DominoError,
    Event,
    HandEnded,
    HandResult,
    IllegalMove,
    InvalidDeal,
    InvalidRules,
    MatchEnded,
    Play,
    Scored,
    Standing,
    Tile,
    TilePlayed,
    Viewer,
    Whereabouts,
    register_game,
)
from dominokit.bots import RandomBot, play_match
from dominokit.testing import check_game

HAND_SIZE = 5
HANDS = 3


@dataclass(frozen=True)
class State:
    """Everything about a hand, secrets included."""

    standing: Standing
    leader: int
    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]
    history: tuple[tuple[int, Play], ...] = ()


@dataclass(frozen=True)
class HeavyweightView:
    """What one seat may know. These are the members of the `View` protocol."""

    game: Heavyweight
    seat: Viewer
    standing: Standing
    to_move: int | None
    result: HandResult | None
    hand: tuple[Tile, ...]
    hand_sizes: tuple[int, ...]
    boneyard_size: int
    scores: tuple[int, ...]
    history: tuple[tuple[int, Play], ...]
    legal_moves: tuple[Play, ...]


@register_game
@dataclass(frozen=True, kw_only=True)
class Heavyweight:
    """Everybody lays one tile in each round, and the heaviest scores a point.

    This class has the members of the `Game` protocol, one by one.
    """

    name = "heavyweight"
    low_wins = False
    tiles = tuple(Tile(high, low) for high in range(7) for low in range(high + 1))
    all_moves = tuple(map(Play, tiles))

    players: int = 2

    def __post_init__(self) -> None:
        if type(self.players) is not int or not 2 <= self.players <= 5:
            raise InvalidRules(f"players must be 2 to 5, not {self.players!r}")

    @property
    def options(self) -> dict[str, int]:
        return {"players": self.players}

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return tuple((seat,) for seat in range(self.players))

    def deal(self, seed: int, standing: Standing | None = None) -> Deal:
        number = standing.hands_played if standing else 0
        rng = random.Random(f"{seed} {number}")
        # Unlike shuffle(), random() gives the same numbers in every version of Python.
        stock = iter(sorted(self.tiles, key=lambda _: rng.random()))
        hands = [sorted(islice(stock, HAND_SIZE)) for _ in range(self.players)]
        return Deal(hands, stock, leader=number % self.players)

    def start(self, deal: Deal, standing: Standing | None = None) -> State:
        dealt = [tile for hand in deal.hands for tile in hand]
        boneyard = tuple(tile for tile in self.tiles if tile not in dealt) if deal.boneyard is None else deal.boneyard
        leader = deal.leader or 0
        if [len(hand) for hand in deal.hands] != [HAND_SIZE] * self.players or leader >= self.players:
            raise InvalidDeal(f"deal {HAND_SIZE} tiles to each of {self.players} seats, and let one of them lead")
        if sorted([*dealt, *boneyard]) != list(self.tiles):
            raise InvalidDeal("the deal must hold each tile of the double-six set once")
        hands = tuple(tuple(sorted(hand)) for hand in deal.hands)
        return State(standing or Standing([0] * self.players), leader, hands, boneyard)

    def is_over(self, state: State) -> bool:
        return len(state.history) == HAND_SIZE * self.players

    def to_move(self, state: State) -> int:
        if self.is_over(state):
            raise DominoError("the hand is over, so nobody is to move")
        return (state.leader + len(state.history)) % self.players

    def legal_moves(self, state: State) -> tuple[Play, ...]:
        return () if self.is_over(state) else tuple(map(Play, state.hands[self.to_move(state)]))

    def apply(self, state: State, move: Play) -> State:
        if move not in self.legal_moves(state):
            raise IllegalMove(f"{move} is not a tile that you can lay", move, "not_in_hand")
        hands = tuple(tuple(tile for tile in hand if tile != move.tile) for hand in state.hands)
        return replace(state, hands=hands, history=(*state.history, (self.to_move(state), move)))

    def step(self, state: State, move: Play) -> tuple[State, tuple[Event, ...]]:
        after = self.apply(state, move)
        events: list[Event] = [TilePlayed(self.to_move(state), move.tile)]
        for seat, (old, new) in enumerate(zip(self.score(state), self.score(after), strict=True)):
            if new > old:
                events.append(Scored(seat, new - old, "play", (seat,)))
        if result := self.result(after):
            events.append(HandEnded(result))
            if result.standing.winners is not None:
                events.append(MatchEnded(result.standing.winners, result.standing.scores))
        return after, tuple(events)

    def score(self, state: State) -> tuple[int, ...]:
        points = [0] * self.players
        for end in range(self.players, len(state.history) + 1, self.players):
            laid = state.history[end - self.players : end]
            seat, _ = max(laid, key=lambda turn: (turn[1].tile.pips, turn[1].tile.high))
            points[seat] += 1
        return tuple(points)

    def result(self, state: State) -> HandResult | None:
        if not self.is_over(state):
            return None
        points, totals, played = self.score(state), self._totals(state), state.standing.hands_played + 1
        after = Standing(totals, played, winners=_best(totals) if played >= HANDS else None)
        return HandResult("played", _best(points), points, state.hands, after)

    def locate(self, state: State) -> Whereabouts:
        return Whereabouts(state.hands, state.boneyard, tuple(move.tile for _, move in state.history))

    def view(self, state: State, seat: Viewer) -> HeavyweightView:
        if seat is not SPECTATOR and seat not in range(self.players):
            raise DominoError(f"{seat!r} is not a seat; give 0 to {self.players - 1}, or SPECTATOR")
        mover = None if self.is_over(state) else self.to_move(state)
        return HeavyweightView(
            game=self,
            seat=seat,
            standing=state.standing,
            to_move=mover,
            result=self.result(state),
            hand=() if seat is SPECTATOR else state.hands[seat],
            hand_sizes=tuple(map(len, state.hands)),
            boneyard_size=len(state.boneyard),
            scores=self._totals(state),
            history=state.history,
            legal_moves=self.legal_moves(state) if seat == mover else (),
        )

    def sample(self, view: HeavyweightView, rng: random.Random) -> State:
        # Any tile may be laid at any time, so the play says nothing of the tiles that are still hidden.
        seen = {*view.hand, *(move.tile for _, move in view.history)}
        unseen = [tile for tile in self.tiles if tile not in seen]
        stock = iter(rng.sample(unseen, len(unseen)))
        hands = tuple(
            view.hand if seat == view.seat else tuple(sorted(islice(stock, size)))
            for seat, size in enumerate(view.hand_sizes)
        )
        leader = view.history[0][0] if view.history else view.to_move or 0
        return State(view.standing, leader, hands, tuple(stock), view.history)

    def parse_move(self, state: State, text: str) -> Play:
        move = Play(Tile.parse(text))
        self.apply(state, move)  # which refuses it if it is not legal
        return move

    def _totals(self, state: State) -> tuple[int, ...]:
        return tuple(before + won for before, won in zip(state.standing.scores, self.score(state), strict=True))


def _best(scores: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


if __name__ == "__main__":
    game = Heavyweight(players=3)
    check_game(game)
    match = play_match(game, [RandomBot(seat) for seat in range(3)], seed=7)
    print(*match.events(SPECTATOR), sep="\n")
