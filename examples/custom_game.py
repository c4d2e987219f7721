"""Cyprus, built from the layout parts. Run this file to check it and to watch bots play it."""

from typing import Literal

import attrs

from dominokit import Match, register_game
from dominokit.bots import RandomBot, play_match
from dominokit.layout import Award, Cross, HighestDouble, LayoutGame, LayoutRules, NoDrawing, Target
from dominokit.testing import check_game


@register_game  # so that make_game("cyprus") works, and records of it load
@attrs.frozen(kw_only=True)
class Cyprus(LayoutGame):
    """Five players share a double-nine set, and play on the eight arms of the 9-9."""

    name = "cyprus"

    players: Literal[5] = 5
    target: int = 100

    def rules(self) -> LayoutRules:
        return LayoutRules(
            players=self.players,
            max_pip=9,
            hand_size=11,
            opening=HighestDouble(),  # every tile is dealt, so this is always the 9-9
            shape=Cross(arms=8),  # its arms are covered first, and later doubles do not branch
            drawing=NoDrawing(),
            settlement=Award("difference"),
            goal=Target(self.target),
        )


if __name__ == "__main__":
    game = Cyprus(target=150)
    check_game(game, hands=2)
    match = play_match(game, [RandomBot(seat) for seat in range(5)], seed=7)
    for number, result in enumerate(match.results, 1):
        print(f"Hand {number}: {result.ending}, scores {result.standing.scores}")
    print("Winning seats:", match.winners)
    print("The record loads as the same match:", Match.from_json(match.to_json()) == match)
