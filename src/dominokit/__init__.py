"""A typed, immutable-state rules engine for domino games."""

import importlib as _importlib
import typing as _typing

from dominokit.core import _bits
from dominokit.core._deals import Deal
from dominokit.core._errors import DominoError, IllegalMove, InvalidDeal, InvalidNotation, InvalidRecord, InvalidRules
from dominokit.core._moves import (
    AnyMove,
    Bid,
    Claim,
    Clear,
    Discard,
    Draw,
    LayoutMove,
    Pass,
    Play,
    Plunge,
    Remove,
    SolitaireMove,
    Splash,
    Suit,
    TrickMove,
    Trump,
    Waive,
)
from dominokit.core._protocol import Game, View
from dominokit.core._results import HandResult, Standing, Whereabouts
from dominokit.core._seats import SPECTATOR, Viewer
from dominokit.core._tiles import Tile, parse_tiles

# The rest loads when it is first named, so that a program waits only for the folders that it uses.
if _typing.TYPE_CHECKING:
    from dominokit.core._describe import describe
    from dominokit.core._events import (
        AnyEvent,
        AuctionWon,
        BidMade,
        BidSettled,
        Claimed,
        CoverRequired,
        EndsOpened,
        Event,
        HandEnded,
        HandStarted,
        MatchEnded,
        Passed,
        Resigned,
        Scored,
        ScoresReset,
        TileDiscarded,
        TileDrawn,
        TilePlayed,
        TilesDealt,
        TilesRemoved,
        TileTurned,
        TrainMarked,
        TrainUnmarked,
        TrickWon,
        TrumpNamed,
        Waived,
    )
    from dominokit.core.text._language import LANGUAGES, Language
    from dominokit.games._door import (
        AllFives,
        Amazonense,
        Bergen,
        Block,
        Chickenfoot,
        CrossDominoes,
        DrawDominoes,
        FivesAndThrees,
        FiveUp,
        French,
        GameInfo,
        Gaple,
        Kozel,
        Matador,
        MexicanTrain,
        Moon,
        Muggins,
        OptionInfo,
        Partnership,
        Solitaire,
        Telefon,
        Texas42,
        describe_game,
        game_names,
        how_to_play,
        make_game,
        register_game,
    )
    from dominokit.layout._door import End, LayoutState, LayoutView, Placement
    from dominokit.match._door import Match, Position, Step, from_data, to_data
    from dominokit.solitaire._door import SolitaireState, SolitaireView
    from dominokit.tracking._door import Tracker, read_logs, to_log
    from dominokit.tricks._door import Trick, TrickGame, TrickState, TrickView
else:

    def __getattr__(name: str) -> object:
        if name in __all__:
            doors = [f"{folder}._door" for folder in ("layout", "tricks", "solitaire", "games", "match", "tracking")]
            for place in ["core.text._language", "core._events", "core._describe", *doors]:
                module = _importlib.import_module(f"dominokit.{place}")
                if hasattr(module, name):
                    return globals().setdefault(name, getattr(module, name))
        raise AttributeError(f"module 'dominokit' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "0.3.0"

COMPILED: bool = _bits.COMPILED
"""Whether the hot modules are compiled. Both builds give the same results."""

__all__ = [
    "COMPILED",
    "LANGUAGES",
    "SPECTATOR",
    "AllFives",
    "Amazonense",
    "AnyEvent",
    "AnyMove",
    "AuctionWon",
    "Bergen",
    "Bid",
    "BidMade",
    "BidSettled",
    "Block",
    "Chickenfoot",
    "Claim",
    "Claimed",
    "Clear",
    "CoverRequired",
    "CrossDominoes",
    "Deal",
    "Discard",
    "DominoError",
    "Draw",
    "DrawDominoes",
    "End",
    "EndsOpened",
    "Event",
    "FiveUp",
    "FivesAndThrees",
    "French",
    "Game",
    "GameInfo",
    "Gaple",
    "HandEnded",
    "HandResult",
    "HandStarted",
    "IllegalMove",
    "InvalidDeal",
    "InvalidNotation",
    "InvalidRecord",
    "InvalidRules",
    "Kozel",
    "Language",
    "LayoutMove",
    "LayoutState",
    "LayoutView",
    "Matador",
    "Match",
    "MatchEnded",
    "MexicanTrain",
    "Moon",
    "Muggins",
    "OptionInfo",
    "Partnership",
    "Pass",
    "Passed",
    "Placement",
    "Play",
    "Plunge",
    "Position",
    "Remove",
    "Resigned",
    "Scored",
    "ScoresReset",
    "Solitaire",
    "SolitaireMove",
    "SolitaireState",
    "SolitaireView",
    "Splash",
    "Standing",
    "Step",
    "Suit",
    "Telefon",
    "Texas42",
    "Tile",
    "TileDiscarded",
    "TileDrawn",
    "TilePlayed",
    "TileTurned",
    "TilesDealt",
    "TilesRemoved",
    "Tracker",
    "TrainMarked",
    "TrainUnmarked",
    "Trick",
    "TrickGame",
    "TrickMove",
    "TrickState",
    "TrickView",
    "TrickWon",
    "Trump",
    "TrumpNamed",
    "View",
    "Viewer",
    "Waive",
    "Waived",
    "Whereabouts",
    "describe",
    "describe_game",
    "from_data",
    "game_names",
    "how_to_play",
    "make_game",
    "parse_tiles",
    "read_logs",
    "register_game",
    "to_data",
    "to_log",
]
