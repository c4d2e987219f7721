"""What the rules of every kind of game share: the deal, and a user's own part, which is told by its docstring."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Final, TypeVar

from dominokit.core._tiles import Tile
from dominokit.core.text._language import Words
from dominokit.core.text._wording import escaped

PartT = TypeVar("PartT")

# A class that defines one of these replaces its parent's rule, where any other method only adds to it.
_MAIN_METHODS: Final = {"openers", "centre", "exposed_pips", "branching", "choices", "points", "is_reached"}
_MAIN_METHODS_OF_TRICKS: Final = {"is_trump", "follows", "rank", "winners", "may_bid"}


def dealt(hand_size: int, max_pip: int, left_out: Sequence[Tile], words: Words) -> Iterator[str]:
    """Say how many tiles each player gets, and from what set."""
    yield words.count(
        "Each is dealt {n} tile of the double-{pip} set.",
        "Each is dealt {n} tiles of the double-{pip} set.",
        hand_size,
        pip=max_pip,
    )
    if left_out:
        yield words.say("The set is without {tiles}.", tiles=words.all_of(left_out, most=len(left_out)))


def sentences_for(
    part: PartT, known: Collection[type], built_in: Callable[[PartT, Words], Iterable[str]], words: Words
) -> Iterator[str]:
    """Tell a part: by `built_in` as far as it is one of the `known` classes, and by its docstring beyond that."""
    classes = type(part).__mro__
    parent = next((kind for kind in classes if kind in known), object)
    changed = {
        name
        for kind in classes[: classes.index(parent)]
        for name, member in vars(kind).items()
        if hasattr(parent, name) and not name.startswith("_") and not inspect.isdatadescriptor(member)
    } - {"guarantees"}
    if parent is object or changed & (_MAIN_METHODS | _MAIN_METHODS_OF_TRICKS):
        yield own_words(part, words)
        return
    yield from built_in(part, words)
    if changed:
        yield words.say("House rule: {rule}", rule=own_words(part, words))


def own_words(rule: object, words: Words) -> str:
    """Return the first paragraph of a class's own docstring, with its fields filled in, or else name the class."""
    docstring = inspect.cleandoc(vars(type(rule)).get("__doc__") or "")
    summary = words.look_up(" ".join(docstring.partition("\n\n")[0].split()))
    if not summary:
        return words.say("A rule called {name} applies.", name=type(rule).__name__)
    return escaped(re.sub(r"\{([a-z]\w*)\}", lambda field: str(getattr(rule, field[1], field[0])), summary))
