"""Bots, solvers and the arena. A bot is any callable from a view to a move, so it cannot cheat."""

from dominokit.bots._payoffs import payoffs
from dominokit.bots._play_match import play_match
from dominokit.bots._playout import playout
from dominokit.bots._random import RandomBot

__all__ = ["RandomBot", "payoffs", "play_match", "playout"]
