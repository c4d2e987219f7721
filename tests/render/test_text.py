import itertools
import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominokit import SPECTATOR, AllFives, DominoError, Match, Muggins, Partnership, Standing, Tile, make_game
from dominokit.render import to_text
from dominokit.testing import games, states
from support.example_games import Sebastopol
from support.games import every_table, label, random_hand
from support.paths import ROOT
from support.pictures import AWKWARD_NAMES, SHAPES, crowded_hand, face_up, moments, outside_view
from support.tables import view_after


def width_of(line):
    if line.isascii():
        return len(line)
    spacing = [c for c in line if unicodedata.category(c) not in ("Mn", "Me", "Cf")]
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in spacing)


def check_text(view, width=80, **options):
    text = to_text(view, width=width, **options)
    for line in text.split("\n"):
        assert width_of(line) <= width
        assert line == line.rstrip()
        assert re.sub("[\u200c-\u200e]", "", line).isprintable()
    assert text.isascii() or not options.get("ascii")
    # An outline that is too deep goes on under "From" and the same double.
    written = re.findall(r"(?<!From )[\[<](\d+)\|(\d+)[\]>]", text)
    assert sorted(Tile(int(a), int(b)) for a, b in written) == sorted(face_up(view))
    for end in getattr(view, "ends", ()):
        assert f"@{end.id}={end.pip}" in text
    return text


@pytest.mark.parametrize("game", [*every_table(), Sebastopol()], ids=label)
def test_text_fits_and_has_the_face_up_tiles_and_no_others(game):
    names = itertools.cycle(AWKWARD_NAMES)
    for view, width, ascii in itertools.product(moments(game), (80, 32), (False, True)):
        check_text(view, width, ascii=ascii, names=[next(names) for _ in range(game.players)])


@settings(max_examples=60)
@given(st.data(), games(), st.integers(32, 100), st.booleans())
def test_every_option_is_written(data, game, width, ascii):
    seat = data.draw(st.sampled_from([SPECTATOR, *range(game.players)]))
    names = data.draw(st.lists(st.text(st.characters()), min_size=game.players, max_size=game.players))
    check_text(game.view(data.draw(states(game)), seat), width, names=names, ascii=ascii)


@pytest.mark.parametrize("shape", SHAPES)
def test_full_double_eighteen_tables_fit(shape):
    for one_end in (False, True):
        game, laid = crowded_hand(shape, 18, seed=1, one_end=one_end)
        for width in (32, 47, 80):
            check_text(game.view(laid[-1], 0), width)


def test_a_line_reads_from_end_0_to_end_1():
    view = view_after("all-fives", ["5-5 6-5 2-1", "5-0 4-4 6-3"], "5-5", "5-0@1", "6-5@0", seat=1, hand_size=3)
    assert to_text(view, names=["Ada", "Bo"]).split("\n") == [
        "All Fives · hand 1 · to 100",
        "",
        "           Score Tiles",
        "  Ada         10     1",
        "▸ Bo (you)    10     2",
        "",
        "@0 <6|5>[5|5][5|0] @1",
        "",
        "Ends: @0=6  @1=0",
        "Count 6 · boneyard 22",
        "",
        "Ada plays 6-5 on end 0",
        "Your hand: [4|4] [6|3]",
        "Bo to play",
    ]


def test_branches_are_an_outline():
    hands = ["6-6 6-2 6-4 2-1 0-0", "6-1 6-3 2-2 5-4 5-3"]
    view = view_after("chickenfoot", hands, "6-6", "6-1@0", "6-2@1", "6-3@2", "6-4@3", "2-2@1", "2-1@4")
    outline = [
        "[6|6]",
        " +-[6|1] @0",
        " +-[6|2][2|2]",
        " |  +- @1",
        " |  +-<2|1> @4",
        " |  `- @5",
        " +-[6|3] @2",
        " `-[6|4] @3",
        "",
        "Ends: @0=1  @1=2  @2=3  @3=4  @4=1  @5=2",
        "To cover first: @1 @5",
    ]
    assert "\n".join(outline) in to_text(view, ascii=True)


def test_trains_show_their_owners_and_marks():
    view = view_after("mexican-train", ["6-1 2-2", "3-3 4-4"], "6-1@0", "draw", "pass", max_pip=6, hand_size=2)
    rows = [
        "Centre [6|6]",
        "@0 Ada              <6|1>",
        "@1 Bo (open to all) (not started)",
        "@2 Mexican train    (not started)",
    ]
    assert "\n".join(rows) in to_text(view, names=["Ada", "Bo"])


def test_42_shows_its_auction_and_tricks():
    hands = ["6-6 6-5 6-4 6-3 6-2 6-1 1-0", "5-5 5-0 4-1 3-2 6-0 2-2 3-3"]
    moves = ["84", "pass", "trump 6", "6-4", "6-0", "6-5"]

    def text(count):
        return to_text(view_after("texas-42", hands, *moves[:count], scoring="marks"), names=["Ada", "Bo"])

    assert [text(count).split("\n")[-1] for count in (1, 2, 3)] == ["Bo to bid", "Ada to name trumps", "Ada to play"]
    told = "Auction: Ada 2 marks, Bo pass\nAda bid 2 marks · sixes are trumps\n\n"
    assert told + "1. [6|4] [6|0] Ada led, Ada took 11\n2. Ada <6|5>" in text(6)


def test_the_end_of_a_hand_says_who_won_and_what_was_left():
    view = view_after("block", ["6-6", "5-4"], "6-6", seat=SPECTATOR, hand_size=1, target=9)
    text = to_text(view, names=["Ada", "Bo"])
    assert text.endswith("Bo holds: [5|4]\nAda wins the hand by going out. Ada wins the match")
    assert "+9 this hand" in text
    view = view_after("block", ["6-6 2-1", "3-0 0-0"], "6-6", hand_size=2)
    assert to_text(view).endswith("You score 0 in this hand. Nobody wins the hand in a block")


def test_six_love_explains_its_reset():
    game = Partnership(scoring="six_love")
    finals = [game.view(random_hand(game, seed, Standing((3, 0, 3, 0), 3))[-1], 0) for seed in range(8)]
    assert {(view.result.winners, "go back to 0" in to_text(view)) for view in finals if view.result.winners} == {
        ((0, 2), False),
        ((1, 3), True),
    }


def test_the_count_is_left_out_where_it_must_be_claimed():
    for game, shown in ((Muggins(), False), (Muggins(claims=False), True), (make_game("draw"), False)):
        assert ("Count" in to_text(game.view(random_hand(game, seed=1)[3], 0))) == shown


@pytest.mark.parametrize(
    ("name", "plain", "in_ascii"),
    [
        ("  Ada \n Lovelace ", "Ada Lovelace", "Ada Lovelace"),
        ("Zoe\u0308 Ørsted", "Zoë Ørsted", "Zoe Orsted"),
        ("山田", "山田", "Seat 0"),
        ("\x1b[2JBo", "\ufffd[2JBo", "?[2JBo"),
        ("\u202eBo", "Bo", "Bo"),
        ("שרה", "שרה\u200e", "Seat 0"),
        ("x" * 21, "x" * 19 + "…", "x" * 19 + "~"),
        ("", "Seat 0", "Seat 0"),
        ("\u200d", "Seat 0", "Seat 0"),
        (None, "Seat 0", "Seat 0"),
    ],
)
def test_names_are_cleaned(name, plain, in_ascii):
    view = view_after("block", ["6-6", "5-4"], hand_size=1)
    assert to_text(view, names=[name, "Bo"]).endswith(f"\n{plain} to play")
    assert to_text(view, names=[name, "Bo"], ascii=True).endswith(f"\n{in_ascii} to play")


def test_wide_names_keep_the_columns_straight():
    lines = to_text(Match.start(AllFives(players=3), seed=1).view(0), names=["山田太郎", "Zoe\u0308", "Bo"]).split("\n")
    assert len({width_of(line) for line in lines[2:6]}) == 1


def test_an_outside_game_shows_what_every_view_has():
    assert to_text(outside_view(), ascii=True).endswith("Seat 1: shout <snap>\nYour hand: [2|1]\nSeat 0 to play")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"width": 31}, "width, in columns, must be a whole number from 32"),
        ({"width": None}, "width, in columns"),
        ({"ascii": "no"}, "ascii must be True or False"),
        ({"names": "AB"}, "names must be a sequence"),
        ({"names": {"Ada", "Bo"}}, "in order"),
        ({"names": ["Ada", "Bo", "Cy"]}, "each of 2 seats"),
        ({"names": ["Ada", 7]}, "seat 1's name must be a string or None"),
    ],
)
def test_wrong_arguments_are_refused(options, complaint):
    with pytest.raises(DominoError, match=complaint):
        to_text(Match.start(AllFives(), seed=1).view(0), **options)


def test_a_state_is_not_a_view():
    with pytest.raises(DominoError, match="to_text needs a view"):
        to_text(Match.start(AllFives(), seed=1).state)


def test_the_manual_shows_what_its_example_prints(capsys):
    page = (ROOT / "docs/pictures.md").read_text(encoding="utf-8")
    example, printed = re.search(r"```python\n(.*?)```\n\n```text\n(.*?)```", page, re.DOTALL).groups()
    exec(example, {})
    assert capsys.readouterr().out == printed
