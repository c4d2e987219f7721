"""Other packages' players as dominokit bots, for `strength.py`."""

import random

from dominokit import Play

# Deals that `probabilistic_alphabeta` solves for a move, by the tiles still in hands. One deal with more
# tiles than these takes it several times our whole budget, so it opens with the package's `bota_gorda`.
ALPHABETA_DEALS = {21: 1, 20: 2, 19: 2, 18: 3, 17: 4, 16: 6, 15: 8, 14: 12, 13: 16}
ALPHABETA_LATE_DEALS = 24


def alphabeta(seed):
    """Make a bot of the `dominoes` package's `probabilistic_alphabeta`, for `Partnership(award="all")`."""
    import dominoes

    random.seed(seed)  # The package uses the global generator.
    rng = random.Random(seed)

    def probabilistic_alphabeta(view):
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        game = _as_dominoes(view, rng)
        dominoes.players.bota_gorda(game)
        left = sum(view.hand_sizes)
        if left <= max(ALPHABETA_DEALS) and len(game.valid_moves) > 1:
            deals = ALPHABETA_DEALS.get(left, ALPHABETA_LATE_DEALS)
            dominoes.players.probabilistic_alphabeta(sample_size=deals, player=dominoes.players.bota_gorda)(game)
        domino, on_left = game.valid_moves[0]
        tile = next(tile for tile in view.hand if dominoes.Domino(tile.high, tile.low) == domino)
        if not view.ends:
            return Play(tile)
        pip = game.board.left_end() if on_left else game.board.right_end()
        return Play(tile, next(end.id for end in view.ends if end.pip == pip))

    return probabilistic_alphabeta


def _as_dominoes(view, rng):
    """Replay a view in the package. It needs all four hands, so the hidden ones are a guess, which it guesses anew."""
    import dominoes

    dealt = [list(hand) for hand in view.game.locate(view.game.sample(view, rng)).hands]
    for placement in view.placements:
        dealt[placement.seat].append(placement.tile)
    hands = [dominoes.Hand(dominoes.Domino(tile.high, tile.low) for tile in hand) for hand in dealt]
    openings = tuple((domino, True) for domino in hands[view.leader])
    game = dominoes.Game(dominoes.Board(), hands, [], view.leader, openings, view.leader, None)
    for placement in view.placements:
        on_left = placement.parent is None or game.board.left_end() == placement.inner
        game.make_move(dominoes.Domino(placement.tile.high, placement.tile.low), on_left)
    return game


def ismcts(game, seed, simulations):
    """Make a bot of OpenSpiel's Python ISMCTS with random rollouts, playing through our adapter."""
    import numpy as np
    from open_spiel.python.algorithms.ismcts import ISMCTSBot
    from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

    from dominokit.adapters.openspiel import load

    loaded, rng, generator = load(game), random.Random(seed), np.random.RandomState(seed)
    # Returns are points, so the exploration constant is on their scale.
    bot = ISMCTSBot(loaded, RandomRolloutEvaluator(1, generator), 15.0, simulations, random_state=generator)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.random))

    def openspiel_ismcts(view):
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return game.all_moves[bot.step(loaded.state_from_view(view, rng))]

    return openspiel_ismcts
