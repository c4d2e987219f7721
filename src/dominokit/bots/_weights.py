"""The fitted weights of the policies, which `benchmarks/fit_bots.py` writes.

In the file, each sheet names its kinds of table, and then gives each feature a weight for every one of them, or
`null` where that kind does not note it.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any, Final

WEIGHTS_FILE: Final = Path(__file__).with_name("weights.json")
MOST_FEATURES: Final = 96
BIAS: Final = 32768


@cache
def _sheets() -> dict[str, dict[str, list[Any]]]:
    sheets: dict[str, dict[str, list[Any]]] = json.loads(WEIGHTS_FILE.read_bytes())
    return sheets


@cache
def weights_of(sheet: str, table: str) -> list[int]:
    """List a sheet's weights at one kind of table, in the order of its features. Any not yet fitted are 0."""
    features = dict(_sheets().get(sheet, {}))
    tables = features.pop("tables", [])
    column = [row[tables.index(table)] for row in features.values()] if table in tables else []
    fitted: list[int] = [weight for weight in column if weight is not None]
    return fitted + [0] * (MOST_FEATURES - len(fitted))


@cache
def packed_weights(sheet: str, table: str) -> bytes:
    """Give those weights two bytes each, over `BIAS`, which compiled code reads much faster than a list."""
    return b"".join((weight + BIAS).to_bytes(2) for weight in weights_of(sheet, table))
