"""Collect the messages in the source, and bring the catalogues up to date.

    python tests/languages/catalogues.py

writes `dominokit.pot`, merges it into each `.po` file, compiles those to `.mo`, and lists what is untranslated.
"""

import ast
import re
import string
from functools import cache
from pathlib import Path

import polib

import dominokit
from dominokit import describe_game, game_names
from dominokit.core.text._language import LANGUAGES

PACKAGE = Path(dominokit.__file__).parent
TEMPLATE = PACKAGE / "locale" / "dominokit.pot"
TRANSLATED = {tag: PACKAGE / "locale" / tag / "LC_MESSAGES" / "dominokit.po" for tag in LANGUAGES if tag != "en"}

# For each function that takes messages: what its first arguments are.
ARGUMENTS = {
    "message": ("msgid",),
    "phrase": ("msgid",),
    "say": ("msgid",),
    "say_as": ("msgctxt", "msgid"),
    "count": ("msgid", "msgid_plural"),
    "phrase_count": ("msgid", "msgid_plural"),
    "by": (None, "msgid", "to_you"),
    "by_side": (None, "msgid", "msgid_plural", "to_you"),
}
HEADER = {
    "Project-Id-Version": "dominokit",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}


def fields(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


@cache
def calls():
    """List each call that is given messages: its file, its function, its node, and its texts by their roles."""
    found = []
    for path in sorted(PACKAGE.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        if re.search(rf"\b({'|'.join(ARGUMENTS)})\(", source):
            nodes = sorted(
                (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)),
                key=lambda node: (node.lineno, node.col_offset),
            )
            file = path.relative_to(PACKAGE).as_posix()
            found += [(file, called(node), node, texts) for node in nodes if (texts := texts_in(node))]
    return found


def called(node):
    return getattr(node.func, "attr", getattr(node.func, "id", None))


def texts_in(node):
    roles = ARGUMENTS.get(called(node), ())
    texts = {role: value for role, value in zip(roles, node.args, strict=False) if role}
    literal = all(isinstance(value, ast.Constant) and isinstance(value.value, str) for value in texts.values())
    return {role: value.value for role, value in texts.items()} if literal and len(node.args) >= len(roles) else {}


def messages():
    """Yield each message's file, and its context, English and plural as `polib.POEntry` takes them."""
    for file, _, _, texts in calls():
        yield file, {role: text for role, text in texts.items() if role != "to_you"}
        if "to_you" in texts:
            yield file, {"msgid": texts["to_you"]}
    for info in map(describe_game, game_names()):
        for text in filter(None, [info.title, info.summary, *(option.help for option in info.options)]):
            yield "games/_help.py", {"msgid": text}


def template():
    entries = {}
    for file, texts in messages():
        plural = {"msgstr_plural": {0: "", 1: ""}} if "msgid_plural" in texts else {}
        flags = ["python-brace-format"] * bool(fields(texts["msgid"]) | fields(texts.get("msgid_plural", "")))
        entry = entries.setdefault(
            (texts.get("msgctxt"), texts["msgid"]), polib.POEntry(**texts, **plural, flags=flags)
        )
        if entry.msgid_plural != texts.get("msgid_plural", ""):
            raise ValueError(f"{file}: {entry.msgid!r} is used with two different plurals, or with and without one")
        if (file, "") not in entry.occurrences:
            entry.occurrences.append((file, ""))
    made = polib.POFile(wrapwidth=0)
    made.metadata = HEADER
    made.extend(entries.values())
    return made


def faults(catalogue, wanted):
    """Yield each message of a template that a catalogue lacks, or whose translation has other fields."""
    found = {(entry.msgctxt, entry.msgid): entry for entry in catalogue.translated_entries()}
    for source in wanted:
        entry = found.get((source.msgctxt, source.msgid))
        if entry is None or entry.msgid_plural != source.msgid_plural:
            yield f"missing: {source.msgid!r}"
            continue
        english = [source.msgid, source.msgid_plural] if source.msgid_plural else [source.msgid]
        for form, text in (entry.msgstr_plural or {0: entry.msgstr}).items():
            if fields(text) != fields(english[min(form, len(english) - 1)]):
                yield f"other fields: {source.msgid!r} is translated as {text!r}"


if __name__ == "__main__":
    wanted = template()
    wanted.save(TEMPLATE)
    for tag, path in TRANSLATED.items():
        old = polib.pofile(path, wrapwidth=0)
        known, catalogue = {(entry.msgctxt, entry.msgid, entry.msgid_plural): entry for entry in old}, template()
        catalogue.header, catalogue.metadata = old.header, old.metadata
        for entry in catalogue:
            if before := known.get((entry.msgctxt, entry.msgid, entry.msgid_plural)):
                entry.msgstr, entry.msgstr_plural, entry.tcomment = before.msgstr, before.msgstr_plural, before.tcomment
                entry.fuzzy = before.fuzzy
        catalogue.save(path)
        catalogue.save_as_mofile(path.with_suffix(".mo"))
        for fault in faults(catalogue, wanted):
            print(f"{tag}: {fault}")
