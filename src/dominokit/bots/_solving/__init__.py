"""Exact solvers, for positions with every tile seen."""

from dominokit.bots._solving._budget import BudgetExceeded
from dominokit.bots._solving._coverage import covers
from dominokit.bots._solving._solve import Solution, move_values, solve

__all__ = ["BudgetExceeded", "Solution", "covers", "move_values", "solve"]
