"""Where things are."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def outside_case(name):
    """Return a file of results from other people's engines, or skip: they are kept outside the project."""
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"../shared/{name} is not beside this checkout")
    return path
