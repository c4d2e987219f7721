"""Write the parts of the manual that come from the code: the reference, and the lists of options and presets.

Run `python docs/tools/generate.py` after changing a docstring, an option or its help. A test fails until you do.
"""

import re
from pathlib import Path

import option_lists
import reference

ROOT = Path(__file__).resolve().parents[2]
MARKED = re.compile(r"(?P<start><!-- generated: (?P<what>[\w -]+) -->\n).*?(?P<end><!-- end -->)", re.DOTALL)


def filled_in(page):
    """Return a page with fresh text between each pair of marks."""
    return MARKED.sub(lambda mark: f"{mark['start']}\n{option_lists.section(mark['what'])}\n\n{mark['end']}", page)


def generated():
    """Yield each file that is wholly or partly generated, with the text that it should have."""
    yield from option_lists.game_sources()
    for page in sorted((ROOT / "docs" / "games").glob("*.md")):
        yield page, filled_in(page.read_text(encoding="utf-8"))
    for name, text in reference.pages(ROOT / "src"):
        yield ROOT / "docs" / "reference" / f"{name}.md", text


if __name__ == "__main__":
    for path, text in generated():
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.write_text(text, encoding="utf-8", newline="\n")
            print(f"wrote {path.relative_to(ROOT).as_posix()}")
