"""Tables to draw: full ones, chosen ones, and a game from outside the library."""

import random
from types import SimpleNamespace

import attrs

from dominokit import SPECTATOR, Block, Deal, Play, Standing, Tile
from dominokit.layout import (
    AnyTile,
    Award,
    Branch,
    Cross,
    DescendingDouble,
    Feet,
    HighestDouble,
    LayoutGame,
    LayoutRules,
    Line,
    Shape,
    Spinners,
    Target,
    Trains,
    UntilPlayable,
)
from support.games import random_hand

AWKWARD_NAMES = [
    "W" * 5000,
    "山田太郎" * 10,
    '"/><script>alert(1)</script>',
    "]]>&amp;<!--",
    "\x1b[31m\x00\x07\r\n\x9b",
    "\u202eabc\u2028\ud800\uffff",
    "e" + "\u0301" * 300,
    "👩\u200d👩\u200d👧 ❤\ufe0f " * 6,
    "שרה כהן " * 5,
    " ",
    None,
]

SHAPES = {
    "line": (Line(), AnyTile()),
    "spinner": (Spinners(), AnyTile()),
    "covered": (Spinners(first_covered=True), AnyTile()),
    "spinners": (Spinners(every=True), AnyTile()),
    "cross": (Cross(), HighestDouble()),
    "feet": (Feet(release=True), HighestDouble()),
    "trains": (Trains(), DescendingDouble()),
    "cross-any": (Cross(), AnyTile()),
    "feet-any": (Feet(release=True), AnyTile()),
}
# An opening double with each number of arms.
STARS = {
    f"{name}-{arms}": (shape, HighestDouble())
    for arms in range(3, 13)
    for name, shape in (("cross", Cross(arms=arms)), ("feet", Feet(release=True, arms=arms)))
}


@attrs.frozen
class Fans(Shape):
    """Every double adds this many ends."""

    new_ends: int

    def branching(self, double):
        return Branch(self.new_ends, must_cover=True)


@attrs.frozen
class LateSpinner(Shape):
    """The third double laid is the spinner."""

    def branching(self, double):
        return Branch(2, opens="when_covered") if double.earlier == 2 else Branch()


OWN_SHAPES = {f"fans-{ends}": (Fans(ends), AnyTile()) for ends in (1, 3, 6)} | {"late": (LateSpinner(), AnyTile())}


@attrs.frozen(kw_only=True)
class Crowded(LayoutGame):
    """The whole set is dealt, so nearly all of it reaches the table."""

    name = "crowded"

    players: int = 2
    shape: str = "line"
    max_pip: int = 6

    def rules(self):
        shape, opening = (SHAPES | STARS | OWN_SHAPES)[self.shape]
        tiles = (self.max_pip + 1) * (self.max_pip + 2) // 2
        return LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=(tiles - 1) // self.players,
            opening=opening,
            shape=shape,
            drawing=UntilPlayable(),
            settlement=Award(),
            goal=Target(),
        )


def crowded_hand(shape, max_pip, seed, plain_first=0, one_end=False):
    """List the game and its states after each tile. Doubles wait for `plain_first` tiles, then come when they can."""
    game, rng = Crowded(shape=shape, max_pip=max_pip), random.Random(seed)
    state, states = game.start(game.deal(seed)), []
    while moves := game.legal_moves(state):
        plays = [move for move in moves if isinstance(move, Play)]
        plays = [play for play in plays if one_end and play.end == seed % 2] or plays
        wanted = [play for play in plays if play.tile.is_double == (len(states) >= plain_first)]
        state = game.apply(state, rng.choice(wanted if wanted and (one_end or plain_first) else plays or moves))
        if plays:
            states.append(state)
    return game, states


def line_of(pattern, end):
    """Lay a tile for each letter, `d` a double and `p` any other, all on one end."""
    tiles, pip = [], 0 if end == 0 else 18
    for letter in pattern:
        step = 0 if letter == "d" else 1 if end == 0 else -1
        tiles.append(Tile(pip, pip + step))
        pip += step
    spare = [Tile(18, low) for low in range(3)]
    hands = [[*tiles[0::2], spare[0]], [*tiles[1::2], spare[1]]]
    hands[1] += spare[2:] * (len(tiles) % 2)
    game = Block(max_pip=18, hand_size=len(hands[0]), opening="any")
    state = game.start(Deal(hands, leader=0))
    for at, tile in enumerate(tiles):
        state = game.apply(state, Play(tile, end if at else None))
    return game.view(state, SPECTATOR)


def moments(game):
    """List views of one hand: its start, two turns on the way, and its end for a seat and for the spectator."""
    states = random_hand(game, seed=game.players)
    turns = [states[len(states) * third // 3] for third in range(3)]
    views = [game.view(state, 0 if game.is_over(state) else game.to_move(state)) for state in turns]
    return [*views, game.view(turns[1], SPECTATOR), game.view(states[-1], 0), game.view(states[-1], SPECTATOR)]


def face_up(view):
    """List the tiles that a picture must show. Any other would give a secret away."""
    if hasattr(view, "row"):
        return list(view.row)
    held = view.hand if view.result is None else [tile for tiles in view.result.remaining for tile in tiles]
    played = {move.tile for _, move in view.history if isinstance(move, Play)}
    return [*held, *played.union(laid.tile for laid in getattr(view, "placements", ()))]


def outside_view():
    """Make a view that has the members of the protocol and no others."""
    game = SimpleNamespace(name="snap", options={}, players=2, sides=((0,), (1,)), tiles=(Tile(2, 1),), low_wins=False)
    return SimpleNamespace(
        game=game,
        seat=0,
        standing=Standing((0, 0)),
        to_move=0,
        result=None,
        hand=(Tile(2, 1),),
        hand_sizes=(1, 1),
        boneyard_size=0,
        scores=(0, 0),
        history=((1, "shout <snap>"),),
        legal_moves=("wait",),
    )
