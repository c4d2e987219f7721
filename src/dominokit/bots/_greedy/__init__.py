"""`GreedyBot`, and the rules of thumb that it shares with the search."""

from dominokit.bots._greedy._bot import GreedyBot

__all__ = ["GreedyBot"]
