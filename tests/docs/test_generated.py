"""What is generated from the code is up to date."""

import importlib

import pytest

from promises.api import MODULES
from support.paths import ROOT

pytestmark = pytest.mark.once


@pytest.fixture
def generate(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "docs" / "tools")
    return importlib.import_module("generate")


def test_the_reference_and_the_lists_of_options_are_fresh(generate):
    stale = [path.name for path, text in generate.generated() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run: python docs/tools/generate.py"


@pytest.mark.parametrize("module", MODULES)
def test_the_reference_explains_every_public_name(module):
    text = "\n".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs" / "reference").glob("*.md"))
    # A heading, a signature and at least a paragraph.
    sections = [section.strip().split("\n\n") for section in text.split("\n## ")]
    explained = {parts[0].strip("`") for parts in sections if len(parts) > 2 and not parts[2].startswith("#")}
    assert set(importlib.import_module(module).__all__) - explained == set()
