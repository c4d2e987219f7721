"""What a server or chat bot pays: a typed move, a view as data, and loading a record."""

import random

from timing import Row, cost

from dominokit import Match, make_game, to_data

GAMES = ("partnership", "all-fives", "mexican-train", "texas-42")
STEPS = 400


def turns(name: str) -> list[tuple[Match, object]]:
    """List the moves of random matches, each with the match in which it was made."""
    rng, found = random.Random(1), []
    match = Match.start(make_game(name), seed=0)
    while len(found) < STEPS:
        if match.hand_over:
            match = Match.start(match.game, seed=len(found)) if match.is_over else match.next_hand()
        else:
            found.append((match, rng.choice(match.legal_moves)))
            match = match.play(found[-1][1])
    return found


def rows_of(name: str, rounds: int) -> list[Row]:
    made = turns(name)
    typed = [(match, str(move)) for match, move in made]
    game, longest = made[0][0].game, max((match for match, _ in made), key=lambda match: match.ply)
    states = [(match.state, match.to_move) for match, _ in made]
    views, record = [game.view(*each) for each in states], longest.to_json()

    def play() -> int:
        return sum(1 for match, move in made if match.play(move))

    def play_text() -> int:
        return sum(1 for match, text in typed if match.play(text))

    def view() -> int:
        return sum(1 for state, seat in states if game.view(state, seat))

    def write() -> int:
        return sum(1 for each in views if to_data(each))

    def load() -> int:
        return Match.from_json(record).ply

    return [
        (f"`match.play(text)`, {name}", "`match.play(move)`", cost(play_text, play, rounds)),
        (f"`to_data(view)`, {name}", "`view`", cost(write, view, rounds)),
        (f"Loading, for each step, {name}", "`match.play(move)`", cost(load, play, rounds)),
    ]


def rows(quick: bool) -> list[Row]:
    return [row for name in GAMES for row in rows_of(name, 3 if quick else 15)]


if __name__ == "__main__":
    for row in rows(quick=False):
        print(*row, sep=" | ")
