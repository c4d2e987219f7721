"""The command as a process, with the standard streams that shells really give it."""

import errno
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from dominokit.cli import _output

pytestmark = pytest.mark.once
COMMAND = [sys.executable, "-m", "dominokit"]
PLAY = ["play", "draw", "--seed", "1", "--bots", "greedy"]


def process(*words, variables=None, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.run([*COMMAND, *words], env={**os.environ, **(variables or {})}, timeout=120, **streams)


@pytest.mark.parametrize("words", [["games"], ["simulate", "bergen"], PLAY])
def test_a_closed_pipe_ends_it_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)
    ran = process(*words, stdout=writer, input=b"")
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="only Linux has a device that is always full")
def test_a_full_disk_gets_one_line():
    with open("/dev/full", "w") as full:
        ran = process("games", stdout=full)
    assert (ran.returncode, ran.stderr) == (1, b"dominokit: No space left on device\n")


def test_streams_that_the_shell_closed_are_no_fault():
    ran = subprocess.run(["sh", "-c", '"$@" <&- >&-', "sh", *COMMAND, *PLAY], capture_output=True, timeout=120)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_without_unicode_gets_plain_tables(encoding):
    ran = process(*PLAY, input=b"\xff\x81\n1\n", variables={"PYTHONIOENCODING": encoding})
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert b"You play" in ran.stdout
    tables = [line for line in ran.stdout.splitlines() if b"Your move" not in line and b"cannot read" not in line]
    assert all(line.isascii() and b"\\" not in line for line in tables)


def test_a_refusal_is_one_line_in_ascii_too():
    ran = process("simulate", "домино", variables={"PYTHONIOENCODING": "ascii"})
    assert (ran.returncode, ran.stdout, ran.stderr.count(b"\n")) == (1, b"", 1)


@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 1)])
def test_on_windows_a_closed_pipe_is_an_invalid_argument(run, monkeypatch, platform, status):
    def closed(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    with monkeypatch.context() as patch:
        patch.setattr(_output, "sys", SimpleNamespace(**{**vars(sys), "platform": platform}))
        patch.setattr(sys.stdout, "write", closed)
        ran = run("games")
    assert (ran.status, bool(ran.err)) == (status, status == 1)
