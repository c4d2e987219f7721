import itertools
import math
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominokit import (
    SPECTATOR,
    AllFives,
    Deal,
    DominoError,
    LayoutView,
    Match,
    MexicanTrain,
    Position,
    Solitaire,
    Texas42,
    Tile,
    describe_game,
    make_game,
)
from dominokit.render import to_svg
from dominokit.testing import games, states
from support.example_games import Sebastopol
from support.games import NAMES, every_table, label, random_hand
from support.paths import ROOT
from support.pictures import AWKWARD_NAMES, face_up, line_of, moments, outside_view
from support.tables import view_after

GAMES = [name for name in NAMES if describe_game(name).preset_of is None]
TAGS = {"svg", "title", "desc", "g", "rect", "circle", "ellipse", "polyline", "text"}


def parse(view, **options):
    return ElementTree.fromstring(to_svg(view, **options).encode())


def having(root, name):
    return [node for node in root.iter() if name in node.get("class", "").split()]


def tag(node):
    return node.tag.removeprefix("{http://www.w3.org/2000/svg}")


def words(root):
    return " ".join(node.text for node in root.iter() if tag(node) == "text")


def vocabulary(root):
    return {(tag(node), name) for node in root.iter() for name in ("", *node.attrib)}


def rectangles(node, x=0.0, y=0.0):
    """Yield each rectangle with its edges on the page. Nothing may be scaled."""
    across, down = map(
        float, re.fullmatch(r"translate\((\S+) (\S+)\)", node.get("transform", "translate(0 0)")).groups()
    )
    x, y = x + across, y + down
    if tag(node) == "rect":
        left, top, width, height = (float(node.get(name)) for name in ("x", "y", "width", "height"))
        yield node, (x + left, y + top, x + left + width, y + top + height)
    for child in node:
        yield from rectangles(child, x, y)


def check_picture(view, **options):
    root = parse(view, **options)
    assert {tag(node) for node in root.iter()} <= TAGS
    ids = [node.get("id") for node in root.iter() if node.get("id")]
    assert len(ids) == len(set(ids))

    tiles = having(root, "tile")
    assert sorted(Tile.parse(node.get("data-tile")) for node in tiles) == sorted(face_up(view))
    for node in tiles:
        tile = Tile.parse(node.get("data-tile"))
        assert node.get("id") == f"tile-{tile}"
        assert node.get("aria-label").startswith(f"{tile}, ")
        assert sorted(int(words(half) or len(half)) for half in having(node, "half")) == [tile.low, tile.high]
    offered = {move for node in tiles for move in node.get("data-moves", "").split(",") if move}
    assert offered == {str(move) for move in view.legal_moves if hasattr(move, "tile")}
    if isinstance(view, LayoutView):
        assert [node.get("data-end") for node in having(root, "target")] == ([str(end.id) for end in view.ends] or [""])
        assert len(having(root, "mark")) == sum(end.marked for end in view.ends)

    width = options.get("width", 26)
    assert float(root.get("width")) == 32 * (width + (2 if width >= 16 else 1))
    assert min(float(node.get("font-size")) for node in root.iter() if tag(node) == "text") >= 12
    for node in having(root, "playable"):
        assert max(min(right - left, bottom - top) for _, (left, top, right, bottom) in rectangles(node)) >= 40

    boxes = list(rectangles(root))
    for _, (left, top, right, bottom) in boxes:
        assert 0 <= left < right <= float(root.get("width"))
        assert 0 <= top < bottom <= float(root.get("height"))
    faces = [box for node, box in boxes if node.get("class") == "face"]
    for one, other in itertools.combinations(faces, 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]
    return root


@pytest.mark.parametrize("game", [*every_table(), Sebastopol()], ids=label)
def test_a_picture_has_the_face_up_tiles_and_no_others(game):
    for view, width in zip(moments(game), itertools.cycle([26, 12, 9])):
        check_picture(view, width=width)


@settings(max_examples=50)
@given(st.data(), games(), st.integers(9, 40))
def test_every_option_is_drawn(data, game, width):
    seat = data.draw(st.sampled_from([SPECTATOR, *range(game.players)]))
    names = data.draw(st.lists(st.text(st.characters()), min_size=game.players, max_size=game.players))
    check_picture(game.view(data.draw(states(game)), seat), width=width, names=names)


def test_a_set_above_double_nine_has_figures():
    halves = having(check_picture(line_of("p" * 18, 0), width=12), "half")
    assert {words(half) for half in halves} == {str(number) for number in range(19)}
    assert min(float(half[0].get("font-size")) for half in halves[:36]) >= 16


def test_a_long_train_makes_the_picture_taller_and_no_tile_smaller():
    game = MexicanTrain()
    states = random_hand(game, seed=1)
    early, late = (check_picture(game.view(state, 0), width=12) for state in (states[5], states[-2]))
    assert float(having(late, "felt")[0].get("height")) > 1.5 * float(having(early, "felt")[0].get("height"))
    faces = [node[0] for root in (early, late) for node in having(root, "tile") if node.get("data-place") == "table"]
    assert len({min(float(face.get("width")), float(face.get("height"))) for face in faces}) == 1


def test_end_ids_can_be_left_out():
    view = view_after("all-fives", ["5-5 6-5 2-1", "5-0 4-4 3-3"], "5-5", "5-0@1", hand_size=3)
    labelled, plain = parse(view), parse(view, end_ids=False)
    assert (words(labelled).count("@"), words(plain).count("@")) == (2, 0)
    assert [node.attrib for node in having(plain, "target")] == [node.attrib for node in having(labelled, "target")]


def test_trains_have_their_names_and_marks():
    view = view_after("mexican-train", ["6-1 2-2", "3-3 4-4"], "6-1@2", "draw", "pass", max_pip=6, hand_size=2)
    root = parse(view, names=["Ada", "Bo"])
    assert "Ada plays 6-1 on the Mexican train" in words(root)
    assert [words(mark) for mark in having(root, "mark")] == ["open to all"]
    assert [node.get("aria-label") for node in having(root, "target")] == [
        "Ada's train, needs 6",
        "Bo's train, needs 6, open to all",
        "the Mexican train, needs 1",
    ]


def test_a_penalty_is_not_in_the_colour_of_a_gain():
    colours = {}
    for name in ("block", "chickenfoot"):
        root = parse(view_after(name, ["6-6", "5-4"], "6-6", hand_size=1))
        colours |= {node.text: node.get("fill") for node in root.iter() if (node.text or "").startswith("+")}
    assert colours["+9 this hand"] != colours["+9 penalty"]


def test_pips_lie_apart_and_on_their_own_half():
    game = make_game("chickenfoot-double-nine")
    root = check_picture(game.view(random_hand(game, seed=1)[-1], 0))
    counted = set()
    for tile in having(root, "tile"):
        face = tile[0]
        along, length = max(("cx", float(face.get("width"))), ("cy", float(face.get("height"))), key=lambda p: p[1])
        middle = float(face.get("x")) + length / 2
        for half, side in zip(having(tile, "half"), (-1, 1), strict=True):
            counted.add(len(half))
            for pip in half:
                assert float(pip.get("r")) < side * (float(pip.get(along)) - middle) < length / 2 - float(pip.get("r"))
            for one, other in itertools.combinations(half, 2):
                centres = [(float(pip.get("cx")), float(pip.get("cy"))) for pip in (one, other)]
                assert math.dist(*centres) > 2 * float(one.get("r"))
    assert counted == set(range(10))


def test_the_last_play_the_ends_and_the_scores_are_shown():
    view = view_after("all-fives", ["5-5 6-5 2-1", "5-0 4-4 3-3"], "5-5", "5-0@1", hand_size=3)
    root = parse(view, names=["Ada", "Bo"])
    assert [node.get("id") for node in having(root, "last")] == ["tile-5-0"]
    assert [(node.get("id"), node.get("data-moves")) for node in having(root, "playable")] == [
        ("end-0", "6-5@0"),
        ("tile-6-5", "6-5@0"),
    ]
    assert [node.get("aria-label") for node in having(root, "target")] == [
        "end 0, needs 5, playable",
        "end 1, needs 0",
    ]
    assert [node.get("aria-label") for node in having(root, "seat")] == [
        "Ada (you), score 10, 2 tiles",
        "Bo, score 10, 2 tiles",
    ]
    assert root[1].text == "Ada to play. Bo plays 5-0 on end 1. Count 10, boneyard 22."


def test_a_tile_is_drawn_with_its_matching_half_toward_its_neighbour():
    view = view_after("all-fives", ["5-2 6-5 2-1", "5-1 4-4 3-3"], "5-2", "5-1@0", hand_size=3)
    on_table = [node for node in having(parse(view), "tile") if node.get("data-place") == "table"]
    assert [[len(half) for half in having(node, "half")] for node in on_table] == [[5, 2], [1, 5]]


def test_42_shows_its_auction_and_tricks():
    hands = ["6-6 6-5 6-4 6-3 6-2 6-1 1-0", "5-5 5-0 4-1 3-2 6-0 2-2 3-3"]
    root = parse(view_after("texas-42", hands, "31", "pass", "trump 6", "6-6", "6-0", "6-5"), names=["Ada", "Bo"])
    assert "Ada 31, Bo pass" in words(root)
    assert "Ada bid 31 sixes are trumps" in words(root)
    places = {node.get("data-tile"): node.get("data-place") for node in having(root, "tile")}
    assert [places[tile] for tile in ("6-6", "6-0", "6-5", "6-4")] == ["taken", "taken", "trick", "hand"]


def test_the_stock_can_be_clicked_when_drawing_is_legal():
    game = Solitaire()
    for state in random_hand(game, seed=1):
        view = game.view(state, 0)
        offered = [node.get("data-moves") for node in having(parse(view), "stock")]
        assert (offered == ["draw"]) == ("draw" in map(str, view.legal_moves))


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_stays_text(name):
    for game in (MexicanTrain(players=2), Texas42(players=2)):
        view = game.view(random_hand(game, seed=1)[14], 0)
        root, plain = parse(view, names=[name, name]), parse(view)
        assert vocabulary(root) == vocabulary(plain)


def test_a_name_that_is_cut_is_whole_in_its_label():
    name = '<b>Tom & "Jerry"</b> and all their friends'
    seat = having(parse(Match.start(AllFives(), seed=1).view(1), names=[name, None]), "seat")[0]
    assert seat.get("aria-label").startswith(name)
    assert words(seat).startswith("<b>Tom")


def places(root):
    return {node.get("data-tile"): node.get("data-place") for node in having(root, "tile")}


@pytest.mark.parametrize("name", ["all-fives", "texas-42"])
def test_the_parts_make_up_the_whole_picture(name):
    view = moments(make_game(name))[1]
    whole, scores, table, hand = (parse(view, part=part) for part in ("all", "scores", "table", "hand"))
    assert " ".join(map(words, (scores, table, hand))).strip() == words(whole)
    assert places(hand) == dict.fromkeys(map(str, view.hand), "hand")
    assert places(table) == {tile: place for tile, place in places(whole).items() if place != "hand"}
    assert [len(having(root, "seat")) for root in (scores, table, hand)] == [view.game.players, 0, 0]
    assert [len(having(root, "felt")) for root in (scores, table, hand)] == [0, 1, 0]


@pytest.mark.parametrize("name", ["chickenfoot-double-nine", "mexican-train"])
def test_in_a_steady_picture_every_tile_keeps_its_pixels(name):
    game, before = make_game(name, players=4, max_pip=9, hand_size=9), {}
    for state in random_hand(game, seed=2)[:-1:6]:
        root = parse(game.view(state, 0), width=11, part="table", steady=True)
        boxes = dict(rectangles(root))
        now = {node.get("id"): boxes[node[0]] for node in having(root, "tile")}
        assert now.items() >= before.items()
        before = now
    assert len(before) > 25
    check_picture(game.view(state, 0), width=11, steady=True)


def test_in_a_finished_trick_the_gold_tile_is_the_winner():
    hands = ["6-6 6-5 6-4 6-3 6-2 6-1 1-0", "5-5 5-0 4-1 3-2 6-0 2-2 3-3"]
    moves = ["31", "pass", "trump 6", "6-6", "6-0", "6-5"]
    for played, gold in ((4, "6-6"), (5, "6-6"), (6, "6-5")):
        root = parse(view_after("texas-42", hands, *moves[:played]))
        tinted = [node.get("data-tile") for node in having(root, "tile") if node[0].get("fill") == "#ffeeb3"]
        assert tinted == [gold]
        assert [node.get("id") for node in having(root, "winner")] == ["tile-6-6"] * (played == 5)


def test_the_widow_is_marked_in_the_bidders_hand_alone():
    hands = ["1-1 2-1 3-1 4-1 5-1 6-1 3-2", "6-6 6-5 6-4 6-3 6-2 5-5 5-4", "2-2 3-3 4-4 4-2 4-3 5-2 5-3"]
    match = Match.start(make_game("moon"), deal=Deal.parse(hands, leader=0)).play("21").play("draw")
    root = check_picture(match.view(0), width=11)
    assert [node.get("id") for node in having(root, "tile") if "widow" in node.get("aria-label")] == ["tile-0-0"]
    assert [words(node) for node in having(root, "widow")] == ["widow"]
    assert not having(parse(match.view(1)), "widow")


def test_a_locked_end_is_drawn_locked_until_its_double_is_down():
    hands = ["0-0 1-0 2-1", "3-0 3-3 4-1", "5-0 4-2 4-4", "6-0 6-2 2-2"]
    moves = ["0-0", "3-0@0", "5-0@1", "6-0@2", "1-0@3", "3-3@0"]
    for played, locked in ((5, "0123"), (6, "123")):
        root = check_picture(view_after("french", hands, *moves[:played], hand_size=3))
        assert [node.get("data-end") for node in having(root, "locked")] == list(locked)
    assert "5-5" in having(root, "locked")[0].get("aria-label")


def test_a_position_shows_every_known_tile_face_up():
    text = "all-fives; table 5-5 5-0 4-0; hands 6-5 0-0 / {}; scores 85 90; turn 0"
    table = dict.fromkeys(["5-5", "5-0", "4-0"], "table")
    root = parse(Position.parse(text.format("4-1 3-1")), names=["Ada", "Bo"])
    assert places(root) == table | dict.fromkeys(["6-5", "0-0", "4-1", "3-1"], "left")
    assert "Ada holds Bo holds" in words(root)
    assert places(parse(Position.parse(text.format("? ?")))) == table | dict.fromkeys(["6-5", "0-0"], "left")


@pytest.mark.parametrize(("name", "title"), [("cuban", "Cuban"), ("texas-42-family", "Family 42"), ("draw", "Draw")])
def test_a_table_is_headed_with_its_presets_name(name, title):
    assert words(parse(Match.start(make_game(name), seed=1).view(0))).startswith(f"{title} hand 1")


@pytest.mark.parametrize("name", ["mexican-train", "texas-42-family", "moon", "solitaire", "french"])
def test_a_picture_in_spanish_has_no_english_left(name):
    english = r"\b(the|by|with|your|you|tiles?|hand|needs|score|played|playable|led|bid|AUCTION|TRICKS|stock)\b"
    for view in moments(make_game(name)):
        root = parse(view, language="es", width=11, steady=True)
        assert not re.findall(english, " ".join(f"{node.text} {node.get('aria-label')}" for node in root.iter()))


def test_ids_take_a_prefix():
    root = parse(Match.start(MexicanTrain(), seed=1).view(0), id_prefix="left-")
    assert {node.get("id")[:5] for node in root.iter() if node.get("id")} == {"left-"}


@pytest.mark.parametrize("name", GAMES)
def test_a_view_draws_itself_in_a_notebook(name):
    view = Match.start(make_game(name), seed=1).view(0)
    assert view._repr_svg_() == to_svg(view)


def test_an_outside_game_shows_what_every_view_has():
    root = parse(outside_view())
    assert [node.get("id") for node in having(root, "tile")] == ["tile-2-1"]
    assert "Seat 1: shout <snap>" in words(root)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"width": 7}, "from 9 to 10,000"),
        ({"id_prefix": '"><g'}, "id_prefix must be a letter"),
        ({"end_ids": "no"}, "end_ids must be True or False"),
        ({"part": "hands"}, "part must be 'all', 'scores', 'table' or 'hand'"),
        ({"steady": 1}, "steady must be True or False"),
        ({"id_prefix": None}, "id_prefix must be a letter"),
        ({"names": ["Ada"]}, "each of 2 seats"),
    ],
)
def test_wrong_arguments_are_refused(options, complaint):
    with pytest.raises(DominoError, match=complaint):
        to_svg(Match.start(AllFives(), seed=1).view(0), **options)


def test_a_match_is_not_a_view():
    with pytest.raises(DominoError, match=r"to_svg needs a view, such as match.view\(seat\)"):
        to_svg(Match.start(AllFives(), seed=1))


@pytest.mark.once
def test_the_manual_has_a_picture_of_every_game_and_can_redraw_them(tmp_path):
    subprocess.run([sys.executable, ROOT / "docs/images/redraw.py", tmp_path], check=True)
    for folder in (tmp_path, ROOT / "docs/images"):
        assert {path.stem for path in folder.glob("*.svg")} == {"table", *GAMES}
        for path in folder.glob("*.svg"):
            assert len(having(ElementTree.parse(path).getroot(), "tile")) > 3
