"""Without its packages, an adapter says how to install them."""

import importlib
import sys

import pytest


@pytest.mark.parametrize(
    ("adapter", "missing", "distribution"),
    [("openspiel", "pyspiel", "open-spiel"), ("pettingzoo", "pettingzoo", "pettingzoo")],
)
def test_a_missing_extra_says_how_to_install_it(monkeypatch, adapter, missing, distribution):
    monkeypatch.setitem(sys.modules, missing, None)
    monkeypatch.delitem(sys.modules, f"dominokit.adapters.{adapter}", raising=False)
    with pytest.raises(ImportError) as caught:
        importlib.import_module(f"dominokit.adapters.{adapter}")
    assert f"pip install {distribution} numpy" in str(caught.value)
    assert f'pip install ".[{adapter}]"' in str(caught.value)
