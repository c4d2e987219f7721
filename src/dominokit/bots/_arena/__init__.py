"""The arena: many matches between bots, on the same deals with the seats rotated."""

from dominokit.bots._arena._arena import arena
from dominokit.bots._arena._results import ArenaError, ArenaInterrupted, ArenaOutcome, ArenaResult

__all__ = ["ArenaError", "ArenaInterrupted", "ArenaOutcome", "ArenaResult", "arena"]
