"""Bots, solvers and the arena. A bot is any callable from a view to a move, so it cannot cheat."""

from dominokit.bots._arena._results import ArenaError, ArenaInterrupted, ArenaOutcome, ArenaResult
from dominokit.bots._arena._run import arena
from dominokit.bots._bot import Bot, RandomBot
from dominokit.bots._built_in import GradedBot, GreedyBot, SearchBot
from dominokit.bots._playing import payoffs, play_match, playout
from dominokit.bots._successive_halving import Estimate
from dominokit.solving import BudgetExceeded, Solution, best_line, move_values, solve

__all__ = [
    "ArenaError",
    "ArenaInterrupted",
    "ArenaOutcome",
    "ArenaResult",
    "Bot",
    "BudgetExceeded",
    "Estimate",
    "GradedBot",
    "GreedyBot",
    "RandomBot",
    "SearchBot",
    "Solution",
    "arena",
    "best_line",
    "move_values",
    "payoffs",
    "play_match",
    "playout",
    "solve",
]
