"""The median and worst time for a tracker to take a move as text, and to refuse one and say why."""

import contextlib
import random
import statistics
from functools import partial

from sampling import cost, summary
from timing import Row, figure

from dominokit import Discard, DominoError, Game, Tracker, make_game

TABLES = {
    "double-six": [
        ("all-fives", 2),
        ("muggins", 4),
        ("chickenfoot", 4),
        ("partnership", 4),
        ("texas-42", 4),
        ("moon", 3),
    ],
    "double-twelve for eight": [("mexican-train", 8), ("mexican-train-classic", 8)],
}


def attempt(tracker: Tracker, step: str, *arguments: object) -> bool:
    with contextlib.suppress(DominoError):
        getattr(tracker, step)(*arguments)
        return True
    return False


def time_a_hand(game: Game, seed: int, true: list[float], false: list[float] | None) -> None:
    """Follow a random hand with no tiles known. Before each move, try a random tile, pass and reveal."""
    rng, state = random.Random(seed), game.start(game.deal(seed))
    tracker = Tracker.start(game, game.to_move(state))
    while not game.is_over(state):
        seat, hands = rng.randrange(game.players), game.locate(state).hands
        unseen = [tile for tile in game.tiles if tile not in game.locate(state).played]
        tile = rng.choice([move for move in game.all_moves if getattr(move, "tile", None) in unseen])
        for step in (
            ("play", str(tile), seat),
            ("play", "pass", seat),
            ("reveal", seat, rng.sample(unseen, len(hands[seat]))),
        ):
            if false is not None and not attempt(tracker, *step):
                false.append(cost(partial(attempt, tracker, *step)))
        move = rng.choice(game.legal_moves(state))
        text = "discard" if isinstance(move, Discard) else str(move)
        true.append(cost(partial(tracker.play, text)))
        tracker, state = tracker.play(text), game.apply(state, move)
    for seat, tiles in enumerate(game.locate(state).hands):
        true.append(cost(partial(tracker.reveal, seat, tiles)))
        tracker = tracker.reveal(seat, tiles)
    assert tracker.result == game.result(state)


def late_beside_early(game: Game, seeds: int) -> float:
    """Return the median time of a step in the last third of a hand, over that in the first third."""
    early: list[float] = []
    late: list[float] = []
    for seed in range(seeds):
        times: list[float] = []
        time_a_hand(game, seed, times, None)
        moves = times[: -game.players]
        early += moves[: len(moves) // 3]
        late += moves[-(len(moves) // 3) :]
    return statistics.median(late) / statistics.median(early)


def rows(quick: bool) -> list[Row]:
    found = []
    for title, tables in TABLES.items():
        true: list[float] = []
        false: list[float] = []
        for name, players in tables:
            for seed in range(2 if quick else 10):
                time_a_hand(make_game(name, players=players), seed, true, false)
        found += summary(f"Track a move, {title}", true) + summary(f"Refuse a move, {title}", false)
    ratio = late_beside_early(make_game("partnership"), 5 if quick else 30)
    return [*found, ("Track a move late in a hand of Partnership", "early in it", f"{figure(ratio)} ×")]
