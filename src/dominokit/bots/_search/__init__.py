"""`SearchBot`, which tries its moves on sampled deals."""

from dominokit.bots._search._bot import SearchBot

__all__ = ["SearchBot"]
