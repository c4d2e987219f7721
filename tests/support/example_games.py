"""The games in examples/, imported without leaving their names registered for other tests to meet."""

import contextlib
import importlib.util
import sys
from pathlib import Path
from unittest import mock

from dominokit.games import _registry
from support.paths import ROOT


@contextlib.contextmanager
def own_registry():
    with mock.patch.dict(_registry._registered):
        yield


def _example(file):
    spec = importlib.util.spec_from_file_location(f"example_{Path(file).stem}", ROOT / file)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    with own_registry():
        spec.loader.exec_module(module)
    return module


Cyprus = _example("examples/custom_game.py").Cyprus
Streak = _example("examples/variants/streak.py").Streak
scratch = _example("examples/game_from_scratch.py")
Sebastopol = _example("tests/support/released_sebastopol.py").Sebastopol
Kozel = _example("tests/support/released_kozel.py").Kozel
