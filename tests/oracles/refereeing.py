"""Holding a hand that the engine played to the referee for its game."""

from oracles.layout_referee import LayoutReferee
from oracles.solitaire_referee import play_solitaire
from oracles.texas_42_referee import Texas42Referee
from oracles.verdict import Verdict


def referee_for(game, deal, standing):
    if game.name == "solitaire":
        return play_solitaire(game.options, deal)
    if game.name == "texas-42":
        return Texas42Referee(game.options, deal, standing).play()
    return LayoutReferee(game.name, game.options, deal, standing).play()


def referee_hand(game, deal, standing, moves):
    """Assert that the referee has the same mover and legal moves at each turn, and the same result."""
    referee, state = referee_for(game, deal, standing), game.start(deal, standing)
    ruling = _ruling(referee, None)
    for move in moves:
        turn = game.to_move(state), set(map(str, game.legal_moves(state)))
        assert turn == ruling, f"before {move} the engine has {turn}, and the referee {ruling}"
        state, ruling = game.apply(state, move), _ruling(referee, str(move))
    result = game.result(state)
    after = result.standing
    found = Verdict(result.ending, result.winners, [*result.points], [*after.scores], after.leader, after.winners)
    assert found == ruling, f"the engine has {found}, and the referee {ruling}"


def _ruling(referee, move):
    try:
        return referee.send(move)
    except StopIteration as finished:
        return finished.value
