"""What the other folders may use of `solving`, besides its public names."""

from dominokit.solving._budget import Budget as SolverBudget
from dominokit.solving._budget import BudgetExceeded, checked_amount
from dominokit.solving._search import match_outcome
from dominokit.solving._solve import covers, move_solutions
from dominokit.solving._solver import Solver
