"""The web table in real Chromium."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from dominokit import SPECTATOR, Clear, Deal, Match, Solitaire, parse_tiles
from support.paths import ROOT

pytestmark = pytest.mark.once
expect.set_options(timeout=30_000)

FLAGS = "gpu quic background-networking component-update sync"
CHOICE = "#board [role=button], #actions button"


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

    def visit(url=site.url):
        page = browser.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(url)
        pages.append(page)
        return page

    yield visit
    found = list(errors)
    for page in pages:
        page.close()
    assert not found


def open_table(page, site, game, button="Play now", name="Ann"):
    page.locator("#host-name").fill(name)
    page.locator("#game").select_option(game)
    page.get_by_role("button", name=button).click()
    page.wait_for_url("**/?table=*")
    return site.tables[page.url.partition("table=")[2]]


def click(locator):
    """Click with the mouse where the thing is, without waiting frames for it to stop moving: nothing is animated."""
    locator.click(force=True)


def move(page):
    """Click the first thing on offer, and then the first end or button if that only chose a tile."""
    ply = page.locator("#table").get_attribute("data-ply")
    click(page.locator(CHOICE).first)
    if page.locator(".selected").count():
        click(page.locator(".offered, #actions button").first)
    page.wait_for_selector(f"#table:not([data-ply='{ply}'])")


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
        named = set(re.findall(r"(?<![\d.])\d+-\d+(?![\d.])", re.sub(r' d=\\"[^"]*"', "", body)))
        assert named <= set(map(str, known))
        assert "ply" not in data or set(map(str, own)) <= named
    assert tables_seen > 5


def test_two_browsers_share_a_whole_hand_of_all_fives_and_a_third_watches(visit, site):
    ann = visit()
    table = open_table(ann, site, "all-fives", "Invite friends")
    bob = visit(ann.locator("#link:visible").input_value())
    bob.locator("#guest-name").fill("<img src=x>&Bob")
    with bob.expect_navigation():
        bob.get_by_role("button", name="Sit here").click()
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
    bob.get_by_role("button", name="Next hand").click()
    expect(ann.locator("#log")).to_contain_text("Hand 2 begins")


def test_a_whole_hand_of_42_with_bots_in_the_empty_seats(visit, site):
    page = visit()
    table = open_table(page, site, "texas-42-tournament")
    page.get_by_role("button", name="Bid 84").click()
    page.get_by_role("button", name="Trump doubles").click()
    play_hand({0: page}, table)
    expect(page.locator("#log .TrickWon")).to_have_count(7)
    expect(page.locator("#log")).to_contain_text("Ann names doubles as trumps")
    assert sum(table.match.view(0).taken) == 42
    assert_no_secret_was_sent(site, table)


def test_a_tile_goes_on_the_end_that_is_clicked_and_a_reload_resumes(visit, site):
    page = visit()
    table = open_table(page, site, "mexican-train")
    page.wait_for_selector(CHOICE)
    chosen = table.match.legal_moves[-1]
    click(page.locator(f"#tile-{chosen.tile}"))
    expect(page.locator(".offered")).to_have_count(sum(m.tile == chosen.tile for m in table.match.legal_moves))
    click(page.locator(f"#end-{chosen.end}"))
    expect(page.locator("#log")).to_contain_text(f"Ann plays {chosen.tile} on end {chosen.end}")

    page.wait_for_selector(CHOICE)
    before = page.locator("#table").inner_html()
    page.reload()
    page.wait_for_selector(CHOICE)
    assert page.locator("#table").inner_html() == before

    ply = table.match.ply
    page.locator(CHOICE).first.focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    page.wait_for_selector(f"#table:not([data-ply='{ply}'])")


def test_solitaire_asks_whether_to_remove_or_clear_and_a_double_click_is_one_move(visit, site, monkeypatch):
    row = parse_tiles("3-3 3-1 5-3")
    stock = [*row, *(tile for tile in Solitaire().tiles if tile not in row)]
    dealt = Match.start(Solitaire(), deal=Deal([[]], stock))
    monkeypatch.setattr(Match, "start", lambda game, seed: dealt)
    page = visit()
    table = open_table(page, site, "solitaire")
    page.locator("#tile-3-1").click()
    expect(page.locator("#actions button")).to_have_text(["Remove 3-1", "Clear 3-1"])
    page.get_by_role("button", name="Clear 3-1").evaluate("button => { button.click(); button.click(); }")
    expect(page.locator("#log")).to_contain_text("Ann takes away 3-3, 3-1 and 5-3")
    assert sum(str(path).endswith("/play") and bool(body) for path, _, body, _ in site.sent) == 1
    assert table.match.view(0).history[0] == (0, Clear(row[1]))


def test_a_claim_is_a_button(visit, site):
    page = visit()
    open_table(page, site, "muggins")
    page.wait_for_selector(CHOICE)
    while not page.locator("#board [role=button]").count():
        move(page)
        page.wait_for_selector(CHOICE)
    move(page)
    page.get_by_role("button", name="Claim 20").click()
    expect(page.locator("#log")).to_contain_text("Ann claims 20")


def test_one_command_starts_it_on_loopback_and_ctrl_c_stops_it(browser, tmp_path):
    command = [sys.executable, ROOT / "examples" / "web" / "server.py", "--port"]
    with subprocess.Popen(
        [*command, "0"], cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            url, port = re.search(r"(http://127\.0\.0\.1:(\d+)/)", process.stdout.readline()).groups()
            with browser.new_page() as page:
                page.goto(url)
                page.get_by_role("button", name="Invite friends").click()
                expect(page.locator("#start")).to_be_visible()
                second = subprocess.run([*command, port], capture_output=True, text=True, timeout=120)
                assert (second.returncode, second.stderr.count("\n")) == (1, 1)
                process.send_signal(signal.SIGINT)
                assert process.communicate(timeout=60) == ("", "")
            assert process.returncode == 0
        finally:
            process.kill()
