"""Logs as people write and save them."""

import io
import unicodedata

import pytest

from dominokit import AllFives, Block, InvalidRecord, Match, Tracker, make_game, read_logs, to_log
from dominokit.tracking._log import _reading

HEADING = '[Game "all-fives hand_size=2 target=50"]\n[Names "Ann" "Bob"]\n'
DEAL = "Hand 1\nAnn holds 5-5 6-5\nBob holds 5-0 3-1\n"
LOG = f'{HEADING}[Event "Café"]\n\n{DEAL}Ann: 5-5 {{the best opening there is}}\nBob: 5-0 left\n'


def read(text, game=None):
    (found,) = read_logs(text, game)
    return found


def sheet(game, lines, names='"Ann" "Bob"'):
    return read(f'[Game "{game}"]\n[Names {names}]\n' + lines.replace("|", "\n"))


def fault(game, lines):
    with pytest.raises(InvalidRecord) as caught:
        sheet(game, lines)
    return caught.value


def test_a_log_is_a_match_only_if_it_gives_the_boneyard_too():
    tracker, match = read(LOG), read(LOG.replace(DEAL, f"{DEAL}Boneyard in order\n"))
    assert (type(tracker), type(match)) == (Tracker, Match)
    for table in (tracker, match):
        assert (table.scores, table.names, table.tags) == ((10, 10), ("Ann", "Bob"), {"Event": "Café"})
        assert [step.comment for step in table.steps()] == ["the best opening there is", None]


def test_a_later_hand_without_its_tiles_makes_it_a_tracker():
    first = "Ann holds 5-5|Bob holds 3-1|Boneyard in order|Ann: 5-5"
    assert type(sheet("block hand_size=1", first)) is Match
    table = sheet("block hand_size=1", f"{first}|Ann: 6-6")
    assert (type(table), table.scores, table.needed) == (Tracker, (4, 0), (1,))


def test_the_points_are_written_as_remarks():
    lines = [" ".join(line.split()) for line in to_log(read(LOG)).splitlines()]
    assert lines[-1].startswith("Bob: 5-0@0 # Bob scores 10")
    assert lines[0] == '[Game "all-fives hand_size=2 target=50"]'


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text.replace("\n", " \t\n\n") + "\x1a",
        lambda text: text.encode("utf-16"),
        lambda text: io.BytesIO(text.encode("utf-8-sig")),
        lambda text: io.StringIO(text),
        lambda text: text.splitlines(),
        lambda text: text.replace(' "', " “").replace('"', "”").replace("5-5", "5–5"),
        lambda text: text.replace("best opening ", "best opening\n   "),
        lambda text: "".join('"' + line.replace('"', '""') + '",,\n' for line in text.splitlines()),
        lambda text: (
            "Game 1\n2024-05-04\n" + text.replace("[Game", "[game").replace("Bob: 5-0 left", "Bob;5-0;left;10")
        ),
        lambda text: unicodedata.normalize("NFD", text).replace("e\u0301", "é").replace("Bob: ", "2\tBOB\t"),
    ],
)
def test_a_log_saved_by_another_editor_or_system_reads_the_same(saved):
    assert read(saved(LOG)) == read(LOG)


def test_a_log_in_another_encoding_is_refused_and_not_garbled():
    with pytest.raises(InvalidRecord, match=r"line 3 .*save the log as UTF-8"):
        read(LOG.encode("cp1252"))


def test_each_heading_is_a_match_and_a_fault_comes_only_when_it_is_reached():
    logs = read_logs(f'{LOG}Game 2\n[Event "Late"]\n[Game "block"]\n\n[Event "Last"]\n[Game "draw"]\n6-6\nbanana\n')
    assert [next(logs).game.name for _ in range(2)] == ["all-fives", "block"]
    with pytest.raises(InvalidRecord, match=r"line 17 \('banana'\)") as caught:
        next(logs)
    assert caught.value.details["line"] == 17


def test_the_game_given_serves_only_a_log_with_no_heading():
    assert read("5-5 5-0", AllFives()).scores == (10, 10)
    assert read(LOG, Block()).game.name == "all-fives"
    assert list(read_logs("\n# nothing yet\n", Block())) == []
    with pytest.raises(InvalidRecord, match="names its game"):
        read("5-5")


@pytest.mark.parametrize("every_tile", ["", "Boneyard in order|"])
@pytest.mark.parametrize(
    ("game", "hands", "lines", "scores"),
    [
        ("block", "6-6 6-1/3-2 0-0", "6-6|6-1|Bob holds 3-2 0-0", (5, 0)),
        ("block", "6-6 1-0/3-2 0-0", "6-6|blocked|pass|Bob has 5 pips", (4, 0)),
        ("muggins", "5-5 0-0/5-0 3-2", "Ann: 5-5, 10|Bob: 5-0|Ann: muggins 10|Ann: 0-0", (25, 0)),
        ("draw", "6-6 6-5/5-5 4-4", "Ann: 6-6|Bob draws 3|undo|Bob draws 0-0", (0, 0)),
        ("all-fives", "5-5 6-5/5-0 3-1", "5-5 +10|misdeal|Ann holds 6-4 1-1|Bob holds 2-2 3-3|BONES Ann: 6-4", (10, 0)),
    ],
)
def test_what_a_log_leaves_out_is_the_same_with_every_tile_given(every_tile, game, hands, lines, scores):
    ann, bob = hands.split("/")
    lines = f"Ann holds {ann}|Bob holds {bob}|{every_tile}{lines}".replace("BONES ", every_tile)
    table = sheet(f"{game} hand_size=2", lines)
    assert (type(table), table.scores) == (Match if every_tile else Tracker, scores)


def test_the_passes_that_end_an_auction_may_be_left_out_of_a_dealt_hand():
    match = Match.start(make_game("texas-42-tournament"), 1)
    table = read(to_log(match) + "bid 30\nsixes\n")
    assert [str(step.move) for step in table.steps()] == ["bid 30", "pass", "pass", "pass", "trump 6"]


@pytest.mark.parametrize(
    ("game", "lines", "scores"),
    [
        ("draw hand_size=2", "Ann: 5-5|Bob: 5-1|Ann: 5-2 on 5|Bob has 10 pips", (10, 0)),
        ("draw hand_size=2", "Ann: 5-5|Bob: 5-1|Ann: 5-2 on 5|Bob has 10 points left", (10, 0)),
        ("draw hand_size=2", "Ann: 5-5|Bob: 5-1|Ann: 5-2 on 5|Bob has 10 points", (10, 0)),
        ("draw hand_size=2", "Ann: 5-5|Bob: 5-1|Ann: 5-2 on 5|Bob has seven points", (7, 0)),
        ("muggins", "Ann: 5-5|Ann has 10 points", (10, 0)),  # No six tiles have so few pips.
        ("draw hand_size=2", "Ann: 5-5|Bob: 5-1|Ann: 5-2 on 5|Bob holds 10", (1, 0)),
        ("draw hand_size=2", "Ann: 5-5|Bob: 5-1|Ann: 5-2 on 5|Bob has 7 left", (7, 0)),
        ("draw hand_size=2", "Ann: 5-5|Bob: 5-1|Ann: 5-2 on 5|Bob has 43", (7, 0)),
        ("block hand_size=2", "Ann: 5-5|Ann: 5-2|Bob has 10 left", (10, 0)),
        ("all-fives", "Ann: 5-0|Bob: 5-5 10", (5, 10)),
        ("all-fives", "5-0 5|5-5 (10 pts)|Bob scores 10", (5, 10)),
        ("all-fives", "5-5 10", (10, 0)),
        ("all-fives", "Ann,5-5,10.0", (10, 0)),
        ("all-fives", "50 55 10", (5, 10)),
        ("all-fives", "Ann: {5, 0}|Bob: 5-5 {6-4}", (5, 10)),
    ],
)
def test_a_figure_has_the_meaning_that_the_rules_leave(game, lines, scores):
    assert sheet(game, lines).scores == scores


def test_draws_10_is_what_the_rest_of_the_line_or_the_boneyard_allows():
    assert sheet("draw", "Ann: 6-6|Bob draws 10 and plays 6-1").view().hand_sizes == (6, 16)
    assert sheet("draw hand_size=10", "Ann: 6-6|Bob draws 10").view().hand_sizes == (9, 11)


@pytest.mark.parametrize(
    ("game", "lines", "ways"),
    [
        ("draw hand_size=2", "Ann: 5-5|Bob: 5-1|Ann: 5-2 on 5|Bob has 10 left", ["Bob holds 1-0", "Bob has 10 pips"]),
        ("block hand_size=2", "Ann: 5-5|Ann: 5-2|Bob has 2 left", ["Bob has 2 pips", "Bob has 2 tiles"]),
        ("draw", "Ann: 6-6|Bob draws 10", ["Bob draws 1-0", "Bob draws 10 tiles"]),
        ("all-fives", "5-0|5-5 10", ["5-5, 1-0", "5-5 +10"]),
        ("muggins hand_size=2", "Ann: 5-5|Ann has 10 points", ["Ann has 10 pips", "Ann: claim 10"]),
    ],
)
def test_a_figure_with_two_meanings_is_refused_with_both_ways_to_write_it(game, lines, ways):
    error = fault(game, lines)
    assert error.details["cause"]["details"]["wordings"] == ways
    assert all(repr(way) in str(error) for way in ways)
    assert len({sheet(game, f"{lines.rpartition('|')[0]}|{way}") for way in ways}) == 2


@pytest.mark.parametrize(
    "first",
    [
        "All Fives",
        "== ALL FIVES ==",
        "Game 1",
        "4/5/2024",
        "May 4, 2024",
        "Player;Move;Notes",
        "sep=;",
        "```text",
        "# 4/5",
        ",,",
    ],
)
def test_a_title_above_the_moves_is_passed_over(first):
    assert sheet("all-fives", f"{first}|Ann: 5-5") == sheet("all-fives", "Ann: 5-5")


@pytest.mark.parametrize("line", ["Bob;6-4", '"Bob","6-4"', "Bob\t6-4", "1,Bob,6-4,,", "1: Bob: 6-4", "'Bob';'6-4'"])
def test_a_row_of_a_spreadsheet(line):
    assert sheet("block", line) == sheet("block", "Bob: 6-4")


@pytest.mark.parametrize("line", ['Bob "Ace": 6-4', "Bob “Ace” plays 6-4", '"Bob ""Ace""","6-4"'])
def test_a_name_with_quotation_marks(line):
    assert [step.seat for step in sheet("block", line, r'"Ann" "Bob \"Ace\""').steps()] == [1]


@pytest.mark.parametrize(
    ("game", "lines", "line", "said"),
    [
        ("all-fives", "4/5|Ann: 6-6", 3, "may be a date"),
        ("all-fives", "4/5|Bob: 5-5", 3, "may be a date"),
        ("all-fives", "4/5;;|1. Bob 5-5", 3, "may be a date"),
        ("all-fives", "4-5|Ann: 6-6", 3, "may be a date"),
        ("all-fives", "04-05|Hand 1", 3, "may be a date"),
        ("all-fives", "5-4|6-6", 4, "matches no end"),
        ("all-fives", "12/25|Ann: 6-6", 3, "put '#' before it"),
        ("all-fives", "Friday night|Ann: 6-6", 3, "put '#' before it"),
        ("all-fives", "Mexican Train|Ann: 6-6", 3, "the game is all-fives"),
        ("all-fives", "Ann: 6-6|Game 2|Bob: 6-1", 4, "a new match with a heading"),
        ("all-fives", "Ann: 5-5 15", 3, "scores 10, not 15"),
        ("all-fives", "Ann: 5-5 {open|Bob: 5-0 {closed}", 3, "not closed"),
        ("all-fives", "Ann,4-Jun", 3, "took for a date"),
        ("all-fives", "{early}", 3, "no move comes before"),
        ("all-fives", '[Event "a" b"]', 3, "quotation mark"),
        ("all-fives", "[Event Club night]", 3, "double quotes"),
        ("all-fives", '[Seed "x"]', 3, "whole number"),
        ("all-fives", '[Names "A" "B"]', 3, "twice"),
        ("all-fives", "adjust Cat 5", 3, "adjust Ann -10"),
        *[
            ("all-fives", f"adjust Bob {typed}", 3, "adjust Ann -10")
            for typed in ("1,000", "2.5", "10-", "5-5 was late")
        ],
        ("all-fives", "Ann: 5-5|correct 1 Bob: 5-5", 4, "Ann made that move, not Bob"),
        ("all-fives", "5-5|correct 2 6-6", 4, "no move 2"),
        ("all-fives", "5-5|5-0|correct 1 6-6", 5, "5-0"),
        ("draw hand_size=2", "Ann holds 66 65|Bob holds 10 20|Boneyard in order|6-6|Bob holds 10 30", 7, "1-0 2-0"),
        ("draw hand_size=2", "Ann holds 66 65|Bob holds 10 20|Boneyard in order|6-6|draw 6-1", 7, "is 0-0, not 6-1"),
        ("solitaire", "", 2, "names"),
        ("al-fives", "", 1, "did you mean 'all-fives'"),
    ],
)
def test_a_fault_names_its_line_and_its_true_cause(game, lines, line, said):
    error = fault(game, lines)
    assert (error.details["line"], said in str(error)) == (line, True), error


def test_a_correction_keeps_what_followed():
    right = sheet("all-fives", "Ann: 5-5|Bob: 5-0 left {good}|Ann: 5-1 right")
    for fix in ("correct 2 5-0 left", "correct hand 1, move 2 to Bob: 5-0 left", "correct 5-3 to 5-0 left"):
        assert sheet("all-fives", f"Ann: 5-5|Bob: 5-3 left {{good}}|Ann: 5-1 right|{fix}").to_json() == right.to_json()


def test_rulings_names_and_tags_have_lines():
    table = sheet("all-fives", "adjust Bob 5 Late start|5-5|comment Bold|names Cy, Di|tag Site The Pub|adjust Cy -10")
    assert (table.scores, table.names, table.tags) == ((0, 5), ("Cy", "Di"), {"Site": "The Pub"})
    assert table.steps()[0].comment == "Bold"
    assert "adjust Di +5 Late start" in to_log(table)
    assert sheet("all-fives", "5-5|Ann resigns").winners == (1,)


@pytest.mark.parametrize(
    ("lines", "said", "moves"),
    [
        ("#1 Bob: 6-4|#2 Ann: 6-6", "line 3 .*'#' starts a remark", 0),
        ("6-4|#2 Bob: 66", "line 4 .*'#' starts a remark", 1),
        ("6-4|Q|6-6", "line 4 .*quit", 1),
    ],
)
def test_what_was_not_read_is_warned_of(lines, said, moves):
    with pytest.warns(UserWarning, match=said):
        assert len(sheet("block", lines).steps()) == moves


@pytest.mark.parametrize("lines", ["4-5|Bob: 5-5", "4/5|Bob: 5/5", "4/5|Bob plays 55"])
def test_a_bare_first_tile_above_a_named_move_may_be_a_date(lines):
    with pytest.warns(UserWarning, match="line 3 .*may be a date"):
        assert len(sheet("all-fives", lines).steps()) == 2


def test_a_log_that_stops_at_a_misdeal_keeps_the_hands_before_it():
    first = "Ann holds 5-5 5-2|Ann: 5-5|Bob: 5-1|Ann: 5-2 on 5|Bob has 7 pips"
    table = sheet("draw hand_size=2", f'[Viewer "Ann"]|{first}|Ann holds 6-6 1-1|Ann: 6-6|adjust Bob 3 late|misdeal')
    assert (table.scores, table.seat, len(table.results)) == ((7, 3), 0, 1)


@pytest.mark.parametrize("tags", [{"Match": "1"}, {"Partida": "3"}, {"-": ""}])
def test_a_tag_that_looks_like_a_title_is_kept(tags):
    assert read(to_log(Match.start(Block(), 1, tags=tags))).tags == tags


@pytest.mark.parametrize("name", ["Mark", "May", "Julia"])
def test_a_first_move_that_looks_like_a_date_is_its_players(name):
    assert sheet("all-fives", f"March 30|{name} 55", f'"Ann" "{name}"').scores == (0, 10)


def test_a_tag_after_the_moves_is_refused_at_its_line():
    with pytest.raises(InvalidRecord, match=r"line 10 .*a heading begins a match"):
        list(read_logs(LOG + '[Result "10-10"]'))


def test_the_limits_are_for_each_match(monkeypatch):
    monkeypatch.setattr(_reading, "MAX_LINES", 20)
    assert len(list(read_logs(LOG * 5))) == 5
    with pytest.raises(InvalidRecord, match=r"line 21 .*20 lines"):
        read(LOG + "\n" * 20)
    with pytest.raises(InvalidRecord, match="100,000 characters"):
        read(io.StringIO("x" * 200_000), Block())
