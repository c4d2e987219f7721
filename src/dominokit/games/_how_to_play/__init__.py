"""A table's rules in a few paragraphs, put together from its parts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from dominokit.core._game import engine_behind, overridden_rules
from dominokit.core._protocol import Game
from dominokit.core._refusals import require_game
from dominokit.core.text._language import Language, Words
from dominokit.core.text._wording import escaped
from dominokit.games._catalogue import title_of
from dominokit.games._how_to_play._layouts import layout_rules
from dominokit.games._how_to_play._sentences import own_words
from dominokit.games._how_to_play._tricks import trick_rules
from dominokit.games._solitaire import Solitaire
from dominokit.layout import LayoutGame
from dominokit.tricks import TrickGame


def how_to_play(game: Game[Any, Any, Any], language: Language = "en") -> str:
    """Give the rules of this table, with its options, in a few short paragraphs.

    A part of your own is told by the first paragraph of its docstring, in which `{field}` stands for a field's value.
    So is a game of your own that is not made of parts.

    Args:
        game: The game, with its options.
        language: As in `describe`.

    Returns:
        Paragraphs of one line each, with an empty line between them. The first is the title.

    Raises:
        DominoError: It is not a game, or there is no such language.

    Example:
        >>> print(how_to_play(AllFives(target=200)))
        All Fives
        ...
        The first to 200 wins the match.
    """
    require_game(game, "how_to_play")
    words = Words(language)
    paragraphs: list[Iterable[str]] = [[escaped(words.look_up(title_of(game)))]]
    if isinstance(game, LayoutGame):
        paragraphs += layout_rules(engine_behind(game).rules, game.tiles, _seating(game, words), words)
    elif isinstance(game, TrickGame):
        paragraphs += trick_rules(engine_behind(game).rules, _seating(game, words), words)
    elif isinstance(game, Solitaire):
        paragraphs.append(_solitaire(game, words))
    else:
        paragraphs.append([_seating(game, words), own_words(game, words)])
    if isinstance(game, LayoutGame | TrickGame | Solitaire) and overridden_rules(game):
        paragraphs.append([words.say("House rule: {rule}", rule=own_words(game, words))])
    return "\n\n".join(filter(None, (" ".join(filter(None, sentences)) for sentences in paragraphs)))


def _seating(game: Game[Any, Any, Any], words: Words) -> str:
    if len(game.sides) == game.players:
        return words.count("There is {n} player.", "There are {n} players, each playing alone.", game.players)
    sides = [words.all_of(side) for side in game.sides]
    return words.say(
        "There are {n} players, in sides that share a score: seats {side} against {others}.",
        n=game.players,
        side=sides[0],
        others="; ".join(sides[1:]),
    )


def _solitaire(game: Solitaire, words: Words) -> Iterator[str]:
    say = words.say
    yield say("The double-{pip} set is the face-down stock, and its first three tiles start a row.", pip=game.max_pip)
    yield say("You may take a tile from between two that share a number, or all three if one number is on each.")
    if game.must_remove:
        yield say("While there is a match you must take one. Otherwise turn up the next tile, at the end of the row.")
    else:
        yield say("Instead of taking a match you may turn up the next tile, at the end of the row.")
    yield say("The game ends when the stock is empty and there is no match.")
    if game.goal == "at_most_one":
        yield say("You win with one tile left, or none.")
    else:
        yield (
            say("You win with exactly one tile left.")
            if game.goal == "exactly_one"
            else say("You win with no tile left.")
        )
