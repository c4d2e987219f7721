"""Each public class and function explains its arguments, and has an example that runs."""

import contextlib
import doctest
import importlib
import inspect
import random
import re

import attrs
import pytest
from typing_extensions import is_protocol

import dominokit
from promises.api import MODULES
from support.example_games import own_registry

pytestmark = pytest.mark.skipif(dominokit.COMPILED, reason="compiled classes lose their docstrings")


def installed_modules():
    """Yield the public modules, but for any whose extra is missing, as OpenSpiel's may be on the newest Python."""
    for name in reversed(MODULES):
        with contextlib.suppress(ModuleNotFoundError):
            yield importlib.import_module(name)


PUBLIC = {name: getattr(module, name) for module in installed_modules() for name in module.__all__}
DOCUMENTED = {
    name: value
    for name, value in sorted(PUBLIC.items())
    if (inspect.isclass(value) or inspect.isfunction(value)) and value.__module__.startswith("dominokit.")
}
each_name = pytest.mark.parametrize("name", DOCUMENTED)


def arguments(value):
    """List what a caller passes to a function, or to a class that is built directly."""
    if inspect.isfunction(value):
        return list(inspect.signature(value).parameters)
    if is_protocol(value):
        return []
    if attrs.has(value):
        return [field.name for field in attrs.fields(value) if not field.inherited and not field.name.startswith("_")]
    return list(inspect.signature(value.__init__).parameters)[1:] if "__init__" in vars(value) else []


@each_name
def test_the_example_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    value, report = DOCUMENTED[name], []
    tests = doctest.DocTestFinder().find(value, name, globs={**PUBLIC, "attrs": attrs, "random": random})
    assert ">>>" in (value.__doc__ or ""), f"{name}, in {value.__module__}, has no example"
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    with own_registry():
        failed = sum(runner.run(test, out=report.append).failed for test in tests)
    assert not failed, "".join(report)


@each_name
def test_every_argument_is_explained(name):
    value = DOCUMENTED[name]
    text = (value.__doc__ or "").partition(">>>")[0]
    missing = [each for each in arguments(value) if not re.search(rf"`{each}`|\b{each}:", text)]
    assert not missing, f"{name}, in {value.__module__}, does not explain {missing}"
