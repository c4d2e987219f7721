"""The page's own words in the visitor's language. The library words all that is about the game."""

import functools
import json
from pathlib import Path

from dominokit import LANGUAGES


def language_for(accepted: str) -> str:
    """Choose a language from an Accept-Language header, in which browsers list the favourite first."""
    tags = (entry.partition(";")[0].partition("-")[0].strip().lower() for entry in accepted.split(","))
    return next((tag for tag in tags if tag in LANGUAGES), "en")


@functools.cache
def catalogue(language: str) -> dict[str, str]:
    """Map English text to its translation, from the file beside this one that is named for the language."""
    if language == "en":
        return {}
    found: dict[str, str] = json.loads(Path(__file__).with_name(f"{language}.json").read_text(encoding="utf-8"))
    return found


def say(language: str, text: str, **fields: object) -> str:
    return catalogue(language).get(text, text).format(**fields)
