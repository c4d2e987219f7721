"""The fitted weights of the policies, which `benchmarks/fit_bots.py` writes.

In the file, each group of features names its kinds of table, and then gives each feature a weight for every one of
them, or `null` where that kind does not note it.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any, Final

WEIGHTS_FILE: Final = Path(__file__).with_name("weights.json")


@cache
def _groups() -> dict[str, dict[str, list[Any]]]:
    return dict(json.loads(WEIGHTS_FILE.read_bytes()))


@cache
def weights_of(group: str, table: str) -> dict[str, int]:
    """Map a group's features to their weights at one kind of table. Those that were not fitted are left out."""
    rows = dict(_groups().get(group, {}))
    tables = rows.pop("tables", [])
    column = {feature: row[tables.index(table)] for feature, row in rows.items() if table in tables}
    return {feature: weight for feature, weight in column.items() if weight is not None}
