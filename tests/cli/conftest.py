import io
from typing import NamedTuple

import pytest

from dominokit.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        """The one line of a command that failed."""
        assert self.status != 0
        assert self.err.startswith("dominokit: ")
        assert self.err.count("\n") == 1
        return self.err


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run(capsys, monkeypatch):
    """Run the command in this process. `typed` is its standard input, one entry a line."""

    def run(*words, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        status = main([str(word) for word in words])
        return Ran(status, *capsys.readouterr())

    return run
