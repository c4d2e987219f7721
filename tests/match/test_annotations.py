"""A variant's options are read alike on every Python, however their annotations are written."""

import sys
import types
from typing import Any

import pytest

from dominokit import InvalidRules
from dominokit.core._annotations import signature_of

PREAMBLE = """
import attrs
from typing import TYPE_CHECKING, Annotated, Literal
from typing_extensions import TypeAliasType
from dominokit import AllFives
from dominokit.layout import Span
if TYPE_CHECKING:
    from decimal import Decimal
"""
LAZY = [pytest.param("from __future__ import annotations", id="future")]
LAZY += [pytest.param("", id="deferred")] if sys.version_info >= (3, 14) else []


@pytest.fixture
def run(monkeypatch):
    def module_of(source, first_line=""):
        module = types.ModuleType("house_rules")
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(first_line + PREAMBLE + source, vars(module))
        return module

    return module_of


@pytest.mark.parametrize("first_line", ["", *LAZY[:1]])
def test_a_subclass_that_declares_options_needs_the_decorator(run, first_line):
    with pytest.raises(InvalidRules, match=r"needs @attrs\.frozen"):
        run("class G(AllFives):\n name = 'g'\n target: int = 50", first_line).G()


@pytest.mark.parametrize("first_line", LAZY)
def test_a_name_that_only_the_type_checker_sees_leaves_the_rest_checked(run, first_line):
    source = "@attrs.frozen(kw_only=True)\nclass G(AllFives):\n prize: Decimal | None = None\n loud: bool = False\n"
    module = run(source + "def bot(stake: Decimal, seed: int = 0) -> Decimal: ...", first_line)
    assert module.G(prize=1.5).prize == 1.5
    with pytest.raises(InvalidRules, match="loud must be True or False"):
        module.G(loud="very")
    assert [each.annotation for each in signature_of(module.bot).parameters.values()] == [Any, int]


@pytest.mark.parametrize("first_line", ["", *LAZY[:1]])
def test_an_option_typed_by_an_alias_is_checked(run, first_line):
    aliases = {"Mode": "Literal['a', 'b']", "Small": "Annotated[int, Span(1, 3)]", "Wider": "Literal[Mode, 'c']"}
    form = "type {0} = {1}\n" if sys.version_info >= (3, 12) else "{0} = TypeAliasType('{0}', {1})\n"
    source = "".join(form.format(*alias) for alias in aliases.items()) + "@attrs.frozen(kw_only=True)\n"
    source += "class G(AllFives):\n mode: Mode = 'a'\n size: Small | None = None\n wider: Wider = 'c'"
    game = run(source, first_line).G
    assert game(mode="b", size=3, wider="a").options.items() >= {"mode": "b", "size": 3, "wider": "a"}.items()
    for option in ({"mode": "c"}, {"size": 4}, {"wider": "d"}):
        with pytest.raises(InvalidRules, match="must be"):
            game(**option)
