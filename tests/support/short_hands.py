"""Games that always deal seven tiles, played with fewer and no drawing, so that a test can reach an ending quickly."""

import attrs

from dominokit import Deal, Match, make_game, parse_tiles
from dominokit.layout import NoDrawing


def short_hand(game_name, *hands, standing=None, **options):
    game = make_game(game_name, players=len(hands), **options)

    class Short(type(game)):
        name = f"short-{game_name}"

        def rules(self):
            return attrs.evolve(super().rules(), hand_size=len(parse_tiles(hands[0])), drawing=NoDrawing())

    return Match.start(Short(**game.options), 0, Deal.parse(hands), standing)
