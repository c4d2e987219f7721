"""The limits on what dominokit accepts. Each is far above any real game."""

from typing import Final

MAX_PIP: Final = 18
MAX_TILES: Final = (MAX_PIP + 1) * (MAX_PIP + 2) // 2
MAX_PLAYERS: Final = 8
MAX_TARGET: Final = 100_000
MAX_ROUNDS: Final = 2_000
MAX_SCORE: Final = 10**12
MAX_SEED_BITS: Final = 512
MAX_TEXT: Final = 10_000
MAX_RECORD_SIZE: Final = 64_000_000  # characters of text, or bytes of a file
MAX_RECORD_VALUES: Final = 3_000_000
MAX_RECORD_CONTAINERS: Final = 400_000
MAX_NESTING: Final = 32
