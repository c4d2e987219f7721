"""Exact solvers, for positions with every tile seen."""

from dominokit.solving._budget import BudgetExceeded
from dominokit.solving._solve import best_line, covers, move_values, solve
from dominokit.solving._solver import Solution

__all__ = ["BudgetExceeded", "Solution", "best_line", "covers", "move_values", "solve"]
