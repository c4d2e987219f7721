# dominokit: compiled
"""A limit for the caches on hot paths. They are plain dicts, since compiled code calls an `lru_cache` slowly."""

from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def keep(cache: dict[K, V], key: K, value: V, limit: int = 10_000) -> V:
    """Put a value in a cache, which starts afresh when it is full, and return the value."""
    if len(cache) >= limit:
        cache.clear()
    cache[key] = value
    return value
