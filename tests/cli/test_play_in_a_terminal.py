"""`dominokit play` on a real pseudo-terminal."""

import contextlib
import io
import sys
import time
from pathlib import Path

import pexpect
import pytest

from dominokit import Block, Deal, Match, make_game

pytestmark = pytest.mark.once
PROMPT = r"(Your move|Press Enter)[^>\n]*> "


@contextlib.contextmanager
def terminal(*words):
    child = pexpect.spawn(sys.executable, ["-m", "dominokit", "play", *words], encoding="utf-8", timeout=120)
    child.logfile_read, child.delaybeforesend = io.StringIO(), None
    with child:
        yield child
        child.expect(pexpect.EOF)
        child.wait()
    assert "Traceback" not in child.logfile_read.getvalue()
    assert child.exitstatus == 0


def enter(child, line):
    """Type a line, and return what is shown up to the next prompt."""
    child.sendline(line)
    child.expect(PROMPT)
    return child.before


@pytest.mark.parametrize("name", ["muggins", "moon", "solitaire"])
def test_a_whole_match_of_each_family(name):
    short = [f"--option={key}=2" for key in ("target", "rounds") if key in make_game(name).options]
    with terminal(name, *short, "--seed", "7", "--bots", "greedy", "--save", "match.json") as child:
        while child.expect([PROMPT, "(?i)final score", pexpect.EOF]) == 0:
            child.sendline("1")
    assert Match.load("match.json").is_over


def test_a_sitting_with_every_command_then_going_on_from_the_file():
    with terminal("all", "fives", "--seed", "3") as child:
        child.expect(PROMPT)
        assert "take back" in enter(child, "help")
        assert "cannot read" in enter(child, "banana")
        number = enter(child, "hint").split("Hint: ")[1].split(")")[0]
        assert "You play" in enter(child, number)
        assert "taken back" in enter(child, "undo")
        enter(child, "x\x7f1")
        table = enter(child, "table").partition("\n")[2].replace("\x1b[?2004l", "").strip()
        assert "--load evening.json" in enter(child, "save evening.json")
        child.sendline("quit")
    with terminal("--load", "evening.json") as child:
        child.expect(PROMPT)
        assert table in child.before
        child.sendline("q")


def wait_until_it_sleeps(child):
    """If a signal comes just as Python begins to wait, it is noticed only when the wait ends. Only Linux tells when."""
    status = Path(f"/proc/{child.pid}/status")
    while status.exists() and "(running)" in status.read_text():
        time.sleep(0.01)


@pytest.mark.parametrize("key", ["c", "d"])
def test_ctrl_c_and_ctrl_d_leave_cleanly(key):
    with terminal("42", "--bots", "greedy") as child:
        child.expect(PROMPT)
        wait_until_it_sleeps(child)
        child.sendcontrol(key)
        child.expect("Goodbye")


def test_ctrl_c_while_a_bot_thinks_keeps_the_last_move():
    Path("slow.py").write_text("import time\ndef bot(view):\n    print('thinking')\n    time.sleep(120)\n")
    Match.start(Block(hand_size=2), deal=Deal.parse(["6-6 1-0", "6-5 6-4"])).save("match.json")
    with terminal("--load", "match.json", "--save", "match.json", "--bots", "slow.py:bot") as child:
        child.expect(PROMPT)
        child.sendline("1")
        child.expect("thinking")
        wait_until_it_sleeps(child)
        child.sendcontrol("c")
        child.expect("To go on")
    assert Match.load("match.json").ply == 1
