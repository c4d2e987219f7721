"""What each piece of an observation holds, worked out from chosen deals."""

import random
import re

import numpy as np
import pytest

from dominokit import (
    AllFives,
    Deal,
    DominoError,
    Match,
    MexicanTrain,
    Solitaire,
    Standing,
    Texas42,
    Tracker,
    make_game,
    parse_tiles,
)
from dominokit.adapters import encode
from dominokit.adapters.pettingzoo import env
from dominokit.core._engine import course_of
from support.games import NAMES, random_hand
from support.paths import ROOT


def pieces_after(game, deal, moves, agent, standing=None):
    table = env(game, perfect_recall=True)
    table.reset(options={"deal": deal, "standing": standing})
    for text in moves:
        table.step(list(map(str, game.all_moves)).index(text))
    return table.pieces(table.observe(agent)["observation"])


def ones(piece):
    return [tuple(place) if piece.ndim > 1 else place[0] for place in np.argwhere(piece).tolist()]


def at(game, text):
    return sorted(game.tiles.index(tile) for tile in parse_tiles(text))


def test_a_layout():
    game = AllFives(players=3, hand_size=2)
    deal = Deal.parse(
        ["5-5 6-6", "2-1 3-1", "5-4 4-4"],
        "5-0 " + " ".join(str(tile) for tile in game.tiles if tile not in parse_tiles("5-5 6-6 2-1 3-1 5-4 4-4 5-0")),
        leader=0,
    )
    moves = ["5-5", "draw", "5-0@1"]
    seen = pieces_after(game, deal, moves, "player_1", Standing((0, 40, 0)))
    (double,), (five,) = at(game, "5-5"), at(game, "5-0")
    # Seat 1's rows are its own, seat 2's and seat 0's.
    assert [ones(seen[name]) for name in ("seat", "to_move", "leader")] == [[1], [1], [2]]
    assert ones(seen["hand"]) == at(game, "2-1 3-1")
    assert seen["hand_sizes"] * 28 == pytest.approx([2, 2, 1])
    assert seen["boneyard_size"] * 28 == seen["drawable"] * 28 == pytest.approx([21])
    assert seen["scores"] == pytest.approx([50 / 100, 0, 10 / 60])
    assert ones(seen["played"]) == [(0, five), (2, double)]
    assert (ones(seen["table"]), ones(seen["last_tile"])) == ([five, double], [five])
    assert (ones(seen["end_pips"]), ones(seen["end_flags"])) == ([(0, 5), (1, 0)], [(0, 0)])
    assert (seen["count"], seen["claiming"]) == (pytest.approx([10 / 60]), [0])
    assert ones(seen["last_move"]) == [(0, 0), (2, 0)]
    # Three seats, three kinds of move, seven high numbers, seven low ones, and the action.
    assert [ones(row) for row in seen["history"][:4]] == [
        [2, 3, 11, 18, 20],
        [0, 4, 11, 13, 20],
        [0, 3, 11, 13, 20],
        [],
    ]
    assert seen["history"][0, -1] * len(game.all_moves) == pytest.approx(double + 1)
    assert ones(pieces_after(game, deal, moves, "player_0")["history"][1]) == [1, 4, 20]


def test_a_marked_train_and_a_double_to_cover():
    game = MexicanTrain(players=2, max_pip=3, hand_size=3, reserve=3)
    deal = Deal.parse(["3-2 2-2 0-0", "1-0 1-1 2-0"], leader=0)
    seen = pieces_after(game, deal, ["3-2@2", "2-0@2", "0-0@2", "pass"], "player_0")
    assert seen["end_flags"].tolist() == [[1, 1, 0], [1, 0, 0], [1, 0, 1]]


def test_a_hand_of_42():
    game = Texas42(players=2)
    deal = Deal.parse(["1-0 6-6 6-4 6-3 6-2 6-1 6-0", "5-0 4-1 3-2 5-5 6-5 2-2 1-1"])
    seen = pieces_after(game, deal, ["bid 30", "bid 31", "bid 32", "pass", "trump 6", "6-6", "6-5", "6-4"], "player_1")
    assert ones(seen["bids"]) == [(0, 1), (1, 0), (1, 2)]
    assert [ones(seen[name]) for name in ("leader", "passed", "bidder", "trump")] == [[1], [0], [1], [6]]
    assert (ones(seen["trick"]), ones(seen["led"])) == ([(1, *at(game, "6-4"))], at(game, "6-4"))
    assert [ones(row) for row in seen["played"]] == [at(game, "6-5"), at(game, "6-4 6-6")]
    assert seen["taken"] * 42 == pytest.approx([0, 1])


def test_a_row_of_solitaire():
    game = Solitaire(max_pip=3)
    seen = pieces_after(
        game, Deal.parse([""], "3-3 1-1 3-2 1-0 0-0 2-0 2-1 2-2 3-0 3-1"), ["remove 1-1", "draw"], "player_0"
    )
    assert ones(seen["row"]) == [(0, 0, 1), (0, 1, 0), (1, 0, 3), (1, 1, 2), (2, 0, 3), (2, 1, 3)]
    assert seen["turned"] * 10 == pytest.approx([0, 4, 2, 0, 0, 0, 0, 0, 3, 1])


@pytest.mark.parametrize("name", NAMES)
def test_hidden_tiles_change_no_observation(name):
    game, seen = make_game(name), []
    state = random_hand(game, 0)[:-1][:10][-1]
    twin = game.sample(game.view(state, 0), random.Random(0))
    assert twin != state
    for setup, moves in (course_of(state), course_of(twin)):
        for table in (env(game, perfect_recall=True), env(game, evidence=True)):
            table.reset(options={"deal": setup.deal()})
            for move in moves:
                table.step(game.all_moves.index(move))
            seen.append([array.tobytes() for array in table.observe("player_0").values()])
    assert seen[:2] == seen[2:]


def test_the_manual_gives_every_piece_in_order():
    page = (ROOT / "docs" / "adapters.md").read_text(encoding="utf-8")
    for name in NAMES:
        table = env(make_game(name), perfect_recall=True, evidence=True)
        documented = iter(re.findall(r"^\| `(\w+)` \|", page, re.MULTILINE))
        assert all(
            piece in documented for piece in table.pieces(table.observation_space("player_0").sample()["observation"])
        )


def test_evidence_adds_who_may_hold_what_and_changes_nothing_before_it():
    game = make_game("partnership")
    table = Tracker.start(game, leader=0, seat=0, hand="6-6 5-5 4-4 3-3 2-2 1-1 0-0").play("6-6").play("pass")
    plain, more = encode(table.view()), encode(table.view(), evidence=True)
    assert np.array_equal(more[: len(plain)], plain)
    own, passed, *others = more[len(plain) :].reshape(4, 28)
    unseen = [tile for tile in game.tiles if not tile.is_double]
    assert [game.tiles[place] for place in ones(own)] == sorted(table.view().hand)
    assert [game.tiles[place] for place in ones(passed)] == [tile for tile in unseen if tile.high != 6]
    assert [[game.tiles[place] for place in ones(row)] for row in others] == [unseen, unseen]


def test_a_matador_shows_the_number_that_was_chosen():
    game = make_game("matador", hand_size=2)
    seen = pieces_after(game, Deal.parse(["5-5 0-0", "6-1 2-1"]), ["5-5", "6-1@1 showing 1"], "player_0")
    assert ones(seen["end_pips"]) == [(0, 5), (1, 1)]


def test_a_carried_stake_is_seen():
    game = make_game("brazilian")
    seen = [pieces_after(game, None, [], "player_0", Standing((0,) * 4, 1, carried=stake)) for stake in (0, 1)]
    assert [pieces["carried"].tolist() for pieces in seen] == [[0], [1]]


def test_encode_takes_only_a_view():
    with pytest.raises(DominoError, match="takes a view"):
        encode(Match.start(AllFives()))
    with pytest.raises(DominoError, match="evidence"):
        encode(Match.start(AllFives()).view(0), "yes")
