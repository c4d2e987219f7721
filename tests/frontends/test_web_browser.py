"""The web table in real Chromium."""

import itertools
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from dominokit import (
    SPECTATOR,
    Clear,
    Deal,
    Match,
    Solitaire,
    Texas42,
    describe_game,
    how_to_play,
    make_game,
    parse_tiles,
)
from dominokit.bots import GreedyBot
from dominokit.render import describe_event
from support.games import steps
from support.paths import ROOT

pytestmark = pytest.mark.once
PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)

FLAGS = "gpu quic background-networking component-update sync"
CHOICE = "#board [role=button], #actions button"
SPOTS = itertools.count(0, 50)
PHONE = {"width": 390, "height": 844}
HALF_A_REQUEST = (
    b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{"
)
# The smallest writing and the smallest thing to click, in pixels on the screen, and the width of the page.
MEASURE = """() => {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    const sizes = shown("text, p, li, label, small, button, a").map((node) =>
        parseFloat(getComputedStyle(node).fontSize) * (node.getScreenCTM?.().a ?? 1));
    const boxes = shown(".playable, button, a, input, select, summary").map((node) => node.getBoundingClientRect());
    const sides = boxes.flatMap((box) => [box.width, box.height]);
    return [Math.min(...sizes), Math.min(...sides), document.documentElement.scrollWidth];
}"""

# For each piece, whether all of it is on the screen and above the tray.
IN_SIGHT = """(selector) => [...document.querySelectorAll(`#picture ${selector}`)].map((node) => {
    const { top, bottom, left, right } = node.getBoundingClientRect();
    const tray = document.getElementById("tray").getBoundingClientRect();
    return top >= 0 && bottom <= tray.top && left >= 0 && right <= innerWidth;
})"""
# Where each tile lies on the felt.
TILES = """() => Object.fromEntries([...document.querySelectorAll("[data-place=table] > .face")].map((face) => {
    const box = face.getBoundingClientRect(), felt = document.getElementById("felt").getBoundingClientRect();
    return [face.parentNode.id, [box.x - felt.x, box.y - felt.y, box.width].map(Math.round).join()];
}))"""


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on the PATH")
    with sync_playwright() as playwright:
        flags = ["--no-first-run", *(f"--disable-{flag}" for flag in FLAGS.split())]
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture
def visit(browser, site):
    """Open an address in a browser of its own, with its own storage."""
    pages, errors = [], []

    def visit(url=site.url, beside=None, **options):
        page = (beside.context if beside else browser.new_context(**options)).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(url)
        pages.append(page)
        return page

    yield visit
    found = [error for error in errors if "status of 40" not in str(error)]  # A refusal is no fault.
    for page in pages:
        page.context.close()
    assert not found


@pytest.fixture
def deal(monkeypatch):
    """Have the next table start from these hands with seat 0 to lead, after some moves."""
    start = Match.start

    def deal(hands, *moves, boneyard=None):
        def chosen(game, seed, names):
            match = start(game, seed, Deal.parse(hands, boneyard, leader=0), names=names)
            for move in moves:
                match = match.play(move)
            return match

        monkeypatch.setattr(Match, "start", chosen)

    return deal


def open_table(page, site, game, button="Play now", **options):
    page.locator("#host-name").fill("Ann")
    page.locator("#game").select_option(game)
    if options:
        click(page.locator("summary"))
    for name, value in options.items():
        field = page.locator(f"#option-{name}")
        (field.fill if field.get_attribute("type") == "number" else field.select_option)(str(value))
    click(page.get_by_role("button", name=button))
    page.wait_for_url("**/?table=*")
    return site.tables[page.url.partition("table=")[2]]


def click(locator):
    """Click with the mouse where the thing is, without waiting frames for it to stop moving: nothing is animated."""
    locator.click(force=True)


def press(locator):
    """Click in a way that is never taken for half of a double click, however soon it follows the last."""
    locator.dispatch_event("click", {"clientX": next(SPOTS)})


def double_click(page, locator):
    """Click twice on one spot, 150 ms apart by the events' clock, and say whether the second met a button."""
    box, ply = locator.bounding_box(), page.locator("#table").get_attribute("data-ply")
    session, began = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
    spot = {"x": box["x"] + box["width"] * 0.85, "y": box["y"] + box["height"] / 2, "button": "left", "clickCount": 1}
    for delay in (0, 0.15):
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": began + delay, **spot})
        page.wait_for_selector(f"#table:not([data-ply='{ply}'])")
    page.wait_for_timeout(200)
    return page.evaluate("({x, y}) => document.elementFromPoint(x, y).closest('button, [role=button]') !== null", spot)


def move(page):
    """Click the first thing on offer, and then the first end or button if that only chose a tile."""
    ply = page.locator("#table").get_attribute("data-ply")
    press(page.locator(CHOICE).first)
    if page.locator(".selected").count():
        press(page.locator(".offered, #actions button").first)
    page.wait_for_selector(f"#table:not([data-ply='{ply}'])")


def join(visit, host, name="Bob"):
    guest = visit(host.locator("#link:visible").input_value())
    guest.locator("#guest-name").fill(name)
    with guest.expect_navigation():
        click(guest.get_by_role("button", name="Sit here").first)
    return guest


def play_hand(pages, table):
    """Play until the hand is over. `pages` holds each person's page, by seat."""
    while not (match := table.match).hand_over:
        page = pages.get(match.to_move, pages[0])
        page.wait_for_function("ply => document.getElementById('table').dataset.ply >= ply", arg=match.ply)
        if table.match is match and page.locator(CHOICE).count() and match.to_move in pages:
            move(page)


def assert_no_secret_was_sent(site, table):
    """Hold everything sent to what its reader could know at that moment, by the host's own record."""
    seats = {person.token: seat for seat, person in table.people.items()}
    history = [table.match]
    while history[0].ply:
        history.insert(0, history[0].undo())
    tables_seen = 0
    for path, token, body, headers in site.sent:
        assert str(site.seed) not in body + headers
        if not body or not str(path).startswith("/api/tables"):
            continue
        data, seat, known = json.loads(body), seats.get(token, SPECTATOR), ()
        assert "seed" not in body
        if "token" in data:
            continue
        assert not any(secret in body for secret in seats)
        if "ply" in data:
            match, tables_seen = history[data["ply"]], tables_seen + 1
            places = match.game.locate(match.state)
            own = () if seat is SPECTATOR else places.hands[seat]
            known = places.played + (sum(places.hands, ()) if match.hand_over else own)
        if "rules" in data:  # They name some tiles, but the same ones whatever the deal.
            assert "\n\n".join(data.pop("rules")) == how_to_play(table.game)
        named = set(re.findall(r"(?<![\d.])\d+-\d+(?![\d.])", json.dumps(data)))
        assert named <= set(map(str, known))
        assert "ply" not in data or set(map(str, own)) <= named
    assert tables_seen > 5


def test_two_browsers_share_a_whole_hand_of_all_fives_and_a_third_watches(visit, site):
    ann = visit()
    table = open_table(ann, site, "all-fives", "Invite friends", hand_size=3, reserve=18)
    bob = join(visit, ann, "<img src=x>&Bob")
    watcher = visit(ann.url)
    expect(watcher.locator("#status")).to_contain_text("You are watching")
    play_hand({0: ann, 1: bob}, table)

    laid = table.match.view(SPECTATOR).placements
    for page in (ann, bob, watcher):
        expect(page.locator("#log .HandEnded")).to_have_count(1)
        expect(page.locator("#board [data-place=table]")).to_have_count(len(laid))
        expect(page.locator("#log")).to_contain_text("<img src=x>&Bob plays")
        expect(page.locator("#table img")).to_have_count(0)
    expect(watcher.locator(CHOICE)).to_have_count(0)
    assert_no_secret_was_sent(site, table)

    press(bob.get_by_role("button", name="Next hand"))
    expect(bob.locator("#status")).to_contain_text("Waiting for Ann")
    expect(ann.locator("#board [data-place=table]")).to_have_count(len(laid))
    assert table.match.hand_over
    press(ann.get_by_role("button", name="Next hand"))
    for page in (ann, bob, watcher):
        expect(page.locator("#log li").first).to_have_text("Hand 2 begins")


def test_a_whole_hand_of_42_with_bots_in_the_empty_seats(visit, site):
    page = visit()
    table = open_table(page, site, "texas-42-tournament")
    click(page.get_by_role("button", name="2 marks"))
    expect(page.locator("#picture")).to_contain_text("Ann bid 2 marks")
    press(page.get_by_role("button", name="Doubles"))
    play_hand({0: page}, table)
    expect(page.locator("#log .TrickWon")).to_have_count(7)
    expect(page.locator("#log")).to_contain_text("Ann names doubles as trumps")
    assert sum(table.match.view(0).taken) == 42
    assert_no_secret_was_sent(site, table)


def test_a_tile_goes_on_the_end_that_is_clicked_and_a_reload_resumes(visit, site):
    page = visit()
    table = open_table(page, site, "mexican-train", players=2)
    page.wait_for_selector(CHOICE)
    chosen = table.match.legal_moves[-1]
    click(page.locator(f"#tile-{chosen.tile}"))
    expect(page.locator(".offered")).to_have_count(sum(m.tile == chosen.tile for m in table.match.legal_moves))
    page.locator(f"#end-{chosen.end}").click()
    expect(page.locator("#log")).to_contain_text(f"Ann plays {chosen.tile} on the Mexican train")
    expect(page.locator("#board")).not_to_contain_text("@")

    page.wait_for_selector(CHOICE)
    before = page.locator("#table").inner_html()
    page.reload()
    page.wait_for_selector(CHOICE)
    assert page.locator("#table").inner_html() == before


def test_the_keyboard_keeps_its_place_from_move_to_move(visit, site, deal):
    deal(["6-6 5-4 3-2", "6-5 4-3 1-1"])
    page = visit()
    open_table(page, site, "block", hand_size=3)
    page.locator(CHOICE).first.focus()
    page.keyboard.press("Enter")
    for tile in ("5-4", "3-2"):
        expect(page.locator(f"#tile-{tile}[role=button]")).to_be_focused()
        page.wait_for_timeout(500)
        page.keyboard.press("Enter")
        expect(page.locator(".offered")).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Next hand")).to_be_focused()


def test_on_a_phone_every_kind_of_table_can_be_read_and_touched(visit, site):
    page = visit(viewport=PHONE)
    table = open_table(page, site, "solitaire")
    page.wait_for_selector(CHOICE)
    for name in ("muggins", "five-up", "french", "mexican-train", "texas-42", "moon", "solitaire"):
        hand = itertools.takewhile(lambda match: not match.hand_over, steps(make_game(name), seed=1, most=200))
        turns = [match for match in hand if match.to_move == 0 and len(match.legal_moves) > (name != "solitaire")]
        for match in (turns[0], turns[-1]):
            show(page, table, match)
            writing, target, width = page.evaluate(MEASURE)
            assert (round(writing, 2) >= 12, round(target, 2) >= 40, width) == (True, True, 390), name
        expect(page.locator("#status")).to_be_in_viewport()


def show(page, table, match):
    """Put a match on the table, which is much quicker than playing up to it."""
    page.locator("#table").evaluate("node => delete node.dataset.ply")
    table.game, table.match, table.version = match.game, match, table.version + 1
    page.wait_for_selector("#table[data-ply]")


@pytest.mark.parametrize("name", ["chickenfoot-double-nine", "mexican-train"])
def test_on_a_phone_the_end_to_play_is_in_sight_and_no_tile_jumps(visit, site, name):
    page = visit(viewport=PHONE)
    table = open_table(page, site, name, players=4)
    page.wait_for_selector(CHOICE)
    hand = []
    for match in steps(table.game, seed=3, most=400):
        hand.append(match)
        if match.hand_over:
            break
    before = {}
    turns = [match for match in hand[:-1] if match.to_move == 0 and hasattr(match.legal_moves[0], "tile")]
    for match in turns[:: -(len(turns) // 3)][::-1]:
        show(page, table, match)
        assert any(page.evaluate(IN_SIGHT, ".target.playable"))
        now = page.evaluate(TILES)
        assert now.items() >= before.items()
        before = now
    assert len(before) > 20
    assert page.evaluate("scrollY") > 0
    show(page, table, hand[-1])
    assert page.evaluate(IN_SIGHT, ".seat") == [True] * 4

    page.evaluate("scrollTo(0, 1000)")
    press(page.get_by_role("button", name="Next hand"))
    expect(page.locator("#log li").first).to_contain_text("Hand 2 begins")
    page.wait_for_selector(CHOICE)  # Until the bots have moved, the table may be empty.
    assert page.evaluate(IN_SIGHT, "[data-place=table]")[0]


def test_in_42_for_seven_the_tray_leaves_the_players_place_in_sight(visit, site):
    page = visit(viewport=PHONE)
    table = open_table(page, site, "texas-42", players=7)
    page.wait_for_selector(CHOICE)
    hand = itertools.takewhile(lambda match: not match.hand_over, steps(table.game, seed=1, most=200))
    for match in [match for match in hand if match.to_move == 0][:3:2]:
        page.evaluate("scrollTo(0, 0)")
        show(page, table, match)
        assert page.evaluate(IN_SIGHT, ".place") == [True] * 7


def test_a_spanish_browser_gets_a_spanish_table_with_its_rules_and_reasons(visit, site, deal):
    deal(["6-4 1-1", "4-4 2-2"])
    page = visit(locale="es-MX", viewport=PHONE)
    expect(page.locator("html")).to_have_attribute("lang", "es")
    table = open_table(page, site, "all-fives", "Jugar ya", hand_size=2)
    click(page.locator("#tile-6-4"))
    view, scored = table.match.view(0), Match.start(table.game, 1, names=table.match.names).play("6-4").events(0)[1]
    expect(page.locator("#news")).to_contain_text(describe_event(view, scored, language="es"))
    expect(page.locator("#news")).to_contain_text("6 + 4")
    press(page.get_by_role("button", name="Reglas"))
    expect(page.locator("#paragraphs p:visible")).to_have_text(how_to_play(table.game, "es").split("\n\n"))
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_picture_is_drawn_again_for_a_new_width_and_not_scaled(visit, site):
    page = visit()
    open_table(page, site, "mexican-train")
    page.wait_for_selector(CHOICE)
    before = page.locator("#tile-12-12").bounding_box()["width"]
    page.set_viewport_size(PHONE)
    expect(page.locator("#felt svg")).to_have_attribute("width", "384")
    assert page.locator("#tile-12-12").bounding_box()["width"] == pytest.approx(before, abs=0.1)


def test_a_double_click_on_next_hand_does_not_bid(visit, site, monkeypatch):
    start, bot = Match.start, GreedyBot()

    def finished(game, seed, names):
        match = start(game, seed, Deal(game.deal(seed).hands, leader=3), names=names)
        while not match.hand_over:
            match = match.play(bot(match.view(match.to_move)))
        return match

    monkeypatch.setattr(Match, "start", finished)
    page = visit()
    table = open_table(page, site, "texas-42-tournament")
    ply = table.match.ply
    # Wherever the bids would come up, have one lie where Next hand was.
    page.locator("#actions").evaluate("node => Object.assign(node.style, {position: 'fixed', top: 0, gap: 0})")
    assert double_click(page, page.get_by_role("button", name="Next hand"))
    assert (table.match.ply, table.match.to_move) == (ply + 1, 0)


def test_a_double_click_in_solitaire_takes_one_tile(visit, site, deal):
    row = parse_tiles("6-1 5-4 6-2 6-3")
    deal([""], "draw", boneyard=" ".join(map(str, [*row, *(tile for tile in Solitaire().tiles if tile not in row)])))
    page = visit()
    table = open_table(page, site, "solitaire", must_remove="no")
    assert double_click(page, page.locator("#tile-5-4"))
    expect(page.locator(".selected")).to_have_count(0)
    assert table.match.ply == 2
    press(page.locator("#tile-6-2"))
    expect(page.locator("#actions button")).to_have_text(["Take 6-2", "Take all three"])
    press(page.get_by_role("button", name="Take all three"))
    expect(page.locator("#log")).to_contain_text("You take away 6-1, 6-2 and 6-3")
    assert table.match.view(0).history[2] == (0, Clear(row[2]))


def test_the_prompt_says_what_must_be_covered(visit, site, deal):
    deal(["6-1 1-1 1-2 5-5", "6-3 3-3 4-4 2-2"], "6-1@0", "6-3@1")
    page = visit()
    open_table(page, site, "mexican-train", players=2, max_pip=6, hand_size=4)
    click(page.locator("#tile-1-1"))
    click(page.locator("#end-0"))
    expect(page.locator("#status")).to_have_text("The 1-1 on your train must be covered first, with a 1")

    deal(["6-6 6-2 6-4 2-1 0-0", "6-1 6-3 2-2 5-4 5-3"], "6-6", "6-1@0", "6-2@1", "6-3@2", "6-4@3", "2-2@1")
    page.goto(site.url)
    open_table(page, site, "chickenfoot")
    expect(page.locator("#status")).to_have_text("The 2-2 must be covered first, with 3 twos")


def test_muggins_asks_one_way_for_a_claim_and_another_for_a_steal(visit, site, deal):
    deal(["5-5 6-1", "5-0 3-2"], "5-5")
    ann = visit()
    open_table(ann, site, "muggins", "Invite friends", hand_size=2)
    bob = join(visit, ann)
    expect(ann.locator("#status")).to_have_text("Add up the ends, and claim what your 5-5 scores")
    click(ann.get_by_role("button", name="Claim 20"))
    expect(bob.locator("#status")).to_have_text("Did Ann miss a score with the 5-5? Call Muggins to take it")
    click(bob.get_by_role("button", name="Muggins! 10"))
    expect(ann.locator("#picture")).to_contain_text("Ann claims 20, which is wrong. Muggins! Bob claims 10")
    expect(ann.locator("#log .gain")).to_contain_text("Bob scores 10 by calling Muggins")


def test_a_matador_is_asked_which_way_round_and_a_chosen_draw_is_a_button(visit, site, deal):
    deal(["6-6 5-2 4-4", "3-1 6-2 1-1"], "6-6", "3-1@1")
    page = visit()
    open_table(page, site, "matador", hand_size=3, drawing="at_will")
    expect(page.locator("#actions button")).to_have_text(["Draw"])
    click(page.locator("#tile-5-2"))
    click(page.locator("#end-0"))
    expect(page.locator("#actions button")).to_have_count(2)
    click(page.get_by_role("button", name="showing 2"))
    expect(page.locator("#log")).to_contain_text("Ann plays 5-2, showing 2")
    assert str(next(iter(site.tables.values())).match.view(0).history[2][1]) == "5-2@0 showing 2"


def test_moons_discard_is_a_click_that_nobody_else_is_told(visit, site, deal):
    deal(["1-1 2-1 3-1 4-1 5-1 6-1 3-2", "6-6 6-5 6-4 6-3 6-2 5-5 5-4", "2-2 3-3 4-4 4-2 4-3 5-2 5-3"], "21")
    page = visit()
    table = open_table(page, site, "moon")
    watcher = visit(page.url)
    expect(page.locator("#status")).to_contain_text("Discard a tile")
    click(page.locator("#tile-3-2"))
    expect(page.locator("#log")).to_contain_text("Ann discards 3-2")
    expect(watcher.locator("#log")).to_contain_text("Ann discards a tile")
    assert not any("3-2" in body for path, token, body, _ in site.sent if not token and "/api/tables/" in str(path))
    assert table.match.view(0).phase == "naming_trumps"


def test_a_block_says_who_was_charged_what_in_the_colour_of_a_penalty(visit, site, deal):
    deal(["0-0", "5-4"])
    page = visit()
    open_table(page, site, "chickenfoot-double-nine", hand_size=1, reserve=52)
    expect(page.locator("#status")).to_contain_text("Bot 1 adds the least, 9. The 0-0 costs Ann 50")
    expect(page.locator("#table")).not_to_contain_text("wins the hand")
    expect(page.locator("#log li", has_text="Ann adds a penalty of 50")).to_have_css("color", "rgb(179, 38, 30)")


def test_a_player_resigns_and_plays_again_and_is_remembered(visit, site):
    page = visit()
    table = open_table(page, site, "draw")
    page.on("dialog", lambda dialog: dialog.accept())
    click(page.get_by_role("button", name="Resign"))
    expect(page.locator("#status")).to_have_text(re.compile("Ann resigns. Bot 1 wins the match"))
    expect(page.locator("#log")).to_contain_text("final score: Ann 0, Bot 1: 0")
    expect(page.locator("#resign")).to_be_hidden()
    click(page.get_by_role("button", name="Play again"))
    expect(page.locator("#resign")).to_be_visible()
    expect(page.locator("#log")).not_to_contain_text("resigns")
    assert (table.match.is_over, table.match.names) == (False, ("Ann", "Bot 1"))
    click(page.get_by_role("link", name="New table"))
    expect(page.locator("#host-name")).to_have_value("Ann")


def test_a_guest_cannot_take_the_hosts_name(visit, site):
    ann = visit()
    table = open_table(ann, site, "draw", "Invite friends")
    guest = visit(ann.url)
    guest.locator("#guest-name").fill("ann")
    click(guest.get_by_role("button", name="Sit here"))
    expect(guest.locator("#error")).to_contain_text("already called ann")
    assert list(table.people) == [0]


def test_a_move_is_answered_with_seven_tables_open_in_one_browser(visit, site):
    first = visit()
    open_table(first, site, "solitaire")
    for _ in range(6):
        other = visit(beside=first)
        open_table(other, site, "solitaire")
        other.wait_for_selector(CHOICE)
    # No other table changes, so a browser whose six connections were all waiting would never send this.
    move(first)
    expect(first.locator("#log")).to_contain_text("You take away")


def test_the_lobby_describes_each_game_and_takes_house_rules(visit, site):
    page = visit(viewport=PHONE)
    page.locator("#game").select_option("texas-42")
    expect(page.locator("#summary")).to_have_text(describe_game("texas-42").summary)
    click(page.locator("summary"))
    writing, target, width = page.evaluate(MEASURE)
    assert (writing >= 12, target >= 40, width) == (True, True, 390)
    page.locator("#option-scoring").select_option("marks")
    click(page.get_by_role("button", name="Play now"))
    expect(page.locator("#error")).to_have_text(
        "These do not go together: Scoring (marks), Players (4), and Partners (no). Change one of them."
    )
    expect(page.locator("[aria-invalid=true]")).to_have_count(3)
    expect(page.locator("#error")).to_be_in_viewport()
    assert not site.tables
    page.locator("#game").select_option("draw")
    expect(page.locator("#error")).to_be_hidden()
    titles = page.locator("#game option").all_text_contents()
    assert titles[titles.index("Tournament 42") + 1] == "– Texas 42"
    page.reload()
    table = open_table(page, site, "texas-42", scoring="marks", partners="yes")
    assert table.match.game == Texas42(partners=True, scoring="marks", target=7)


def test_one_command_starts_it_on_loopback_and_ctrl_c_stops_it(browser, tmp_path):
    command = [sys.executable, ROOT / "examples" / "web" / "server.py", "--port"]
    with subprocess.Popen(
        [*command, "0"], cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            url, port = re.search(r"(http://127\.0\.0\.1:(\d+)/)", process.stdout.readline()).groups()
            with browser.new_page() as page:
                page.set_default_timeout(PATIENCE_MS)
                page.goto(url)
                page.get_by_role("button", name="Invite friends").click()
                expect(page.locator("#start")).to_be_visible()
                second = subprocess.run([*command, port], capture_output=True, text=True, timeout=120)
                assert (second.returncode, second.stderr.count("\n")) == (1, 1)
                # One client leaves in the middle of its request, and another stays and never finishes.
                with socket.create_connection(("127.0.0.1", int(port))) as stalled:
                    with socket.create_connection(("127.0.0.1", int(port))) as leaving:
                        for client in (stalled, leaving):
                            client.sendall(HALF_A_REQUEST)
                        page.reload()
                        # Let it finish loading: uvicorn never closes a connection that comes just as it stops.
                        expect(page.locator("#start")).to_be_visible()
                    process.send_signal(signal.SIGINT)
                    assert process.communicate(timeout=60) == ("", "")
            assert process.returncode == 0
        finally:
            process.kill()
