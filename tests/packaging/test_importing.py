"""`import dominokit` leaves most of the package until it is named."""

import ast
import importlib
import subprocess
import sys
from pathlib import Path

import pytest

import dominokit


def loaded_by(statement):
    program = f"import sys; {statement}; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_each_name_is_what_a_type_checker_takes_it_for():
    tree = ast.parse(Path(dominokit.__file__).read_bytes())
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    homes = {alias.name: node.module for node in imports for alias in node.names}
    for name in set(dominokit.__all__) - {"COMPILED"}:
        assert getattr(dominokit, name) is getattr(importlib.import_module(homes[name]), name)


def test_a_name_that_only_other_folders_may_use_is_not_offered():
    assert not hasattr(dominokit, "LayoutEngine")
    assert set(dominokit.__all__) <= set(dir(dominokit))


@pytest.mark.parametrize(
    ("statement", "needed", "left"),
    [
        ("import dominokit", "core", "layout"),
        ("from dominokit import AllFives", "games", "match"),
        ("from dominokit import Match", "match", "tracking"),
    ],
)
def test_a_program_loads_only_the_folders_that_it_uses(statement, needed, left):
    modules = loaded_by(statement)
    assert f"dominokit.{needed}" in modules
    assert f"dominokit.{left}" not in modules


@pytest.mark.parametrize("folder", ["layout", "tricks", "solving", "bots", "analysis", "render", "cli"])
def test_any_public_module_can_be_the_first_to_be_imported(folder):
    assert f"dominokit.{folder}" in loaded_by(f"import dominokit.{folder}")
