"""Every Python block in the README and the manual runs, and every example has a test."""

import re
import subprocess
import sys

import pytest

from support.paths import ROOT

BLOCK = re.compile(r"^(?P<indent> *)```+python\b[^\n]*\n(?P<code>.*?)^(?P=indent)```", re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
GUIDES = [page for page in PAGES if page.parent.name != "reference"]  # Its examples run as doctests.
EXAMPLES = sorted(path for path in (ROOT / "examples").iterdir() if not path.name.startswith(("_", ".")))


def program(text):
    """Blank everything but a page's Python, so that a traceback's line numbers are the page's."""
    lines = []
    for block in BLOCK.finditer(text):
        lines += [""] * (text.count("\n", 0, block.start("code")) - len(lines))
        lines += [line.removeprefix(block["indent"]) for line in block["code"].splitlines()]
    return "\n".join(lines)


def run(text, folder):
    """Run a page's blocks as one script, as a reader who pastes them in order would."""
    (folder / "page.py").write_text(program(text), encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "page.py"]
    return subprocess.run(command, cwd=folder, input="", capture_output=True, encoding="utf-8", timeout=300)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if "```python" in page.read_text(encoding="utf-8")],
    ids=lambda page: page.relative_to(ROOT).as_posix(),
)
def test_a_pages_python_runs(page, tmp_path):
    text = page.read_text(encoding="utf-8")
    assert len(BLOCK.findall(text)) == text.count("```python")
    done = run(text, tmp_path)
    assert done.returncode == 0, done.stderr


def test_a_broken_block_fails_at_its_line_of_the_page(tmp_path):
    text = "```python\npips = 6\n```\n\n```sh\nnot python\n```\n\n- A list:\n\n    ```python\n    pips / 0\n    ```\n"
    assert re.search(r"line 12.*ZeroDivisionError", run(text, tmp_path).stderr, re.DOTALL)


@pytest.mark.parametrize("page", GUIDES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_no_python_escapes_under_another_label(page):
    assert not re.findall(r"```+ *(?:py|py3|pycon|python3)\b", page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_an_example_is_used_by_a_test(example):
    naming = re.compile(rf"""examples(?:[/.]|["']\s*[/,]\s*["']| import ){example.stem}\b|["']{example.name}["']""")
    tests = [path.read_text(encoding="utf-8") for path in (ROOT / "tests").rglob("*.py")]
    assert any("examples" in text and naming.search(text) for text in tests)
