"""A view from outside is either one that some deal gives, or is refused. FUZZ_RUNS sets how many changes are tried."""

import contextlib
import copy
import json
import os
import random

import attrs
import numpy as np
import pytest

from dominokit import (
    SPECTATOR,
    AllFives,
    DominoError,
    InvalidRecord,
    Match,
    MexicanTrain,
    Pass,
    Standing,
    Tile,
    from_data,
    to_data,
)
from dominokit.adapters import encode
from dominokit.bots import GreedyBot, SearchBot
from dominokit.core import _view_validation
from dominokit.render import arrange, describe_turn, to_svg, to_text
from match.tables import VARIED
from support.games import short, spread, steps

RUNS = int(os.environ.get("FUZZ_RUNS", "24"))
MATCH = steps(AllFives(), most=8)[-1]
VIEW = MATCH.view(MATCH.to_move)
USES = [lambda view: view.game.sample(view, random.Random(0)), to_text, to_svg, describe_turn]
USES += [lambda view: encode(view).tobytes()]
BOTS = [GreedyBot(), SearchBot(0, iterations=2)]


def views_of(name, count=5):
    """Pick views from the first hand, its end, and a resignation."""
    played = steps(short(name), seed=3, most=400)
    hand = played[: next(match.ply for match in played if match.hand_over) + 1]
    chosen = [*spread(hand, count), hand[len(hand) // 2].resign(0)]
    return [match.view(seat) for match in chosen for seat in (0, SPECTATOR)]


def changed(value, rng):
    """Change one thing somewhere inside a value."""
    if attrs.has(type(value)) and not isinstance(value, Tile) and rng.random() < 0.95:
        if names := [field.name for field in attrs.fields(type(value)) if field.init and field.name != "game"]:
            name = rng.choice(names)
            return attrs.evolve(value, **{name: changed(getattr(value, name), rng)})
    if isinstance(value, tuple) and value and rng.random() < 0.9:
        at, items = rng.randrange(len(value)), list(value)
        items[at : at + 1] = rng.choice([[], [items[at]] * 2, [rng.choice(items)], *[[changed(items[at], rng)]] * 4])
        return tuple(items)
    if isinstance(value, int) and rng.random() < 0.8:
        return rng.choice([value + 1, value - 1, not value, 0, 2, 100, -(10**9), 2**53 - 1, float(value)])
    if isinstance(value, Tile) and rng.random() < 0.8:
        return Tile(rng.randrange(7), rng.choice([0, 3, 6, 18]))
    return rng.choice([None, (), 0, 1, "over", "nello", "trains", SPECTATOR, Pass(), ((0, Pass()),), (Tile(6, 6),)])


@pytest.mark.parametrize("name", VARIED)
def test_a_copy_of_a_real_view_is_accepted(name):
    for view in views_of(name):
        assert (
            _view_validation.checked_view(copy.copy(view)) == from_data(json.loads(json.dumps(to_data(view)))) == view
        )


@pytest.mark.parametrize("name", VARIED)
def test_a_view_with_one_change_works_everywhere_or_is_refused(name):
    rng, views, refused = random.Random(name), views_of(name), 0
    for _ in range(RUNS):
        try:
            view = changed(rng.choice(views), rng)
        except DominoError:  # A move or a standing has checked its own fields.
            continue
        if not hasattr(view, "game"):
            continue
        outcomes = set()
        for use in USES:
            try:
                outcomes.add(use(view) is not None)
            except DominoError:
                outcomes.add(False)
        assert len(outcomes) == 1
        refused += outcomes == {False}
        for bot in BOTS:
            with contextlib.suppress(DominoError):
                assert bot(view) in view.legal_moves
        with contextlib.suppress(InvalidRecord):
            read = from_data(to_data(view))
            assert all(use(read) is not None for use in USES)
    assert refused > RUNS // 2


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("leader", 2),
        ("seat", 100),
        ("scores", ()),
        ("scores", (5, 500)),
        ("drawable", -(10**9)),
        ("hand_sizes", (1, 1)),
        ("placements", VIEW.placements[1:]),
        ("standing", Standing((0,))),
        ("legal_moves", (Pass(),)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_refusal_names_the_field(field, value):
    view = attrs.evolve(VIEW, **{field: value})
    for use in (*USES, arrange):
        with pytest.raises(DominoError, match=f"no deal agrees with this view, given its {field}") as caught:
            use(view)
        assert (caught.value.code, caught.value.details) == ("impossible_view", {"field": field})
    with pytest.raises(InvalidRecord, match="no deal agrees with this view"):
        from_data(to_data(view))


def test_passes_that_no_deal_allows_are_refused_without_counting_deals():
    view = Match.start(MexicanTrain(players=7, max_pip=18, hand_size=27), 0).view(SPECTATOR)
    passes = tuple(((view.leader + turn) % 7, Pass()) for turn in range(7))
    with pytest.raises(DominoError, match="no deal agrees"):
        view.game.sample(attrs.evolve(view, history=passes), random.Random(0))


def loosened(value):
    """Write a value as a caller might, with lists and NumPy's integers."""
    if isinstance(value, tuple):
        return np.array(value) if value and all(type(item) is int for item in value) else [*map(loosened, value)]
    return np.int64(value) if type(value) is int else value


@pytest.mark.parametrize("name", ["muggins", "mexican-train", "texas-42", "moon", "solitaire"])
def test_lists_and_numpy_integers_change_nothing(name):
    for view in views_of(name, 3):
        fields = attrs.asdict(view, recurse=False)
        loose = type(view)(**{key: loosened(value) for key, value in fields.items()})
        assert [use(loose) for use in USES] == [use(view) for use in USES]


def test_a_view_that_holds_a_list_is_checked_each_time():
    view = attrs.evolve(VIEW, hand=list(VIEW.hand))
    assert to_text(view) == to_text(VIEW)
    view.hand.pop()
    with pytest.raises(DominoError, match="no deal agrees"):
        to_text(view)


def test_a_host_may_name_the_seats_or_offer_fewer_moves():
    assert "Zed" in to_text(attrs.evolve(VIEW, names=("Zed", "Bob")))
    assert "data-moves" in to_svg(VIEW)
    assert "data-moves" not in to_svg(attrs.evolve(VIEW, legal_moves=()))
    for fewer in (VIEW.legal_moves[1:], VIEW.legal_moves[:-1]):
        assert all(bot(attrs.evolve(VIEW, legal_moves=fewer)) in fewer for bot in BOTS)


def test_a_games_own_views_are_not_checked(monkeypatch):
    monkeypatch.delattr(_view_validation, "_verified")
    named = Match.start(AllFives(), 0, names=["Ann", "Bob"])
    for view in (MATCH.view(0), named.view(0), named.resign(0).view(1)):
        assert _view_validation.checked_view(view) is view
