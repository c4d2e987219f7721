"""`dominokit games`: list the games with their options."""

import argparse

from dominokit import GameInfo, OptionInfo, describe_game, game_names
from dominokit.cli._arguments import USUAL_42
from dominokit.cli._output import say, typed, wrapped
from dominokit.core.text._wording import escaped, listed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare what the command takes."""
    parser.add_argument("game", nargs="*", metavar="GAME", help="explain each of this game's options")


def run(args: argparse.Namespace) -> None:
    """Carry the command out."""
    if args.game:
        _explain(describe_game(" ".join(args.game)))
        return
    names = [name for name in game_names() if name != USUAL_42]
    names.insert(names.index(describe_game(USUAL_42).preset_of or ""), USUAL_42)  # A newcomer should meet it first.
    for info in map(describe_game, names):
        _introduce(info)
        usual = _settings(describe_game(info.preset_of)) if info.preset_of else []
        print(wrapped((text for text in _settings(info) if text not in usual), "    ", "    "), end="\n\n")
    print("'dominokit games GAME' explains each option.")


def _introduce(info: GameInfo) -> None:
    preset = f" A preset of {info.preset_of}." if info.preset_of else ""
    say(escaped(f"{info.name}: {info.summary}{preset}"), indent="  ")


def _explain(info: GameInfo) -> None:
    _introduce(info)
    for option, text in zip(info.options, _settings(info), strict=True):
        print()
        say(escaped(f"  {option.help}{' The default follows the other options.' * option.derived}"), indent="  ")
        say(escaped(f"    {text}  {_accepted(option)}"), indent="      ")
    print("\nSet one with --option KEY=VALUE.")


def _settings(info: GameInfo) -> list[str]:
    return [f"{option.name}={typed(option.default)}" for option in info.options]


def _accepted(option: OptionInfo) -> str:
    if option.choices is not None:
        return listed(map(typed, option.choices), most=50)
    if option.minimum is None:
        return ""
    return str(option.minimum) if option.minimum == option.maximum else f"{option.minimum} to {option.maximum}"
