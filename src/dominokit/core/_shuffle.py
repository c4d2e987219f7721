# dominokit: compiled
"""The shuffle: a fixed function of a seed and a hand number.

Block `k` (from 0) of a stream is the 64-byte BLAKE2b digest of the ASCII text
`dominokit:<purpose>:<seed>:<number>:<k>`, with the numbers in decimal. A released seed must keep
its deals, so nothing here may change what it returns.
"""

from __future__ import annotations

from hashlib import blake2b
from typing import Final, final

from dominokit.core._checks import MAX_SEED_BITS, as_whole
from dominokit.core._errors import InvalidDeal
from dominokit.core._native import i64
from dominokit.core.text._wording import shown

_BLAKE2B: Final = blake2b


def checked_seed(seed: object) -> int:
    """Return a seed as an int, or refuse it."""
    number = seed if isinstance(seed, int) and not isinstance(seed, bool) else as_whole(seed)
    if number is None or number.bit_length() > MAX_SEED_BITS:
        message = f"a seed must be a whole number of at most {MAX_SEED_BITS} bits, not {shown(seed)}"
        raise InvalidDeal(message, code="invalid_seed", bits=MAX_SEED_BITS)
    return number


@final
class SeededStream:
    """A stream of unbiased choices."""

    __slots__ = ("_at", "_block", "_blocks", "_name")

    def __init__(self, purpose: bytes, seed: object, number: int) -> None:
        self._name: bytes = b"dominokit:%b:%d:%d:" % (purpose, checked_seed(seed), number)
        self._block: bytes = _BLAKE2B(self._name + b"0").digest()
        self._blocks: int = 1
        self._at: i64 = 0

    def below(self, n: i64) -> i64:
        """Choose from 0 to `n - 1`: the next byte under the largest multiple of `n`, modulo `n`."""
        if n > 256:
            return self._below_large(n)
        limit = 256 - 256 % n
        while True:
            at = self._at
            if at == 64:
                self._block = _BLAKE2B(self._name + b"%d" % self._blocks).digest()
                self._blocks += 1
                at = 0
            self._at = at + 1
            byte: i64 = self._block[at]
            if byte < limit:
                return byte % n

    def _below_large(self, n: i64) -> i64:
        while True:
            choice = self.below((n + 255) // 256) * 256 + self.below(256)
            if choice < n:
                return choice

    def shuffled(self, indexes: bytes) -> list[int]:
        """Shuffle by Fisher and Yates: each place, from the last to the second, swaps with `below(place + 1)`."""
        order = list(indexes)
        place: i64 = len(order) - 1
        while place > 0:
            other = self.below(place + 1)
            order[place], order[other] = order[other], order[place]
            place -= 1
        return order
