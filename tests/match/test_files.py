"""Saving is atomic: a failure leaves the old file whole, and nothing beside it."""

import errno
import os
import stat
import subprocess
import sys
import threading
import time

import pytest

from dominokit import Block, InvalidRecord, Match
from support.games import steps

OLD, *_, NEW = steps(Block())
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def saved(tmp_path):
    OLD.save(tmp_path / "match.json")
    return tmp_path / "match.json"


def assert_untouched(saved):
    assert list(saved.parent.iterdir()) == [saved]
    assert Match.load(saved) == OLD


def test_a_save_replaces_the_file_with_the_record(saved):
    NEW.save(str(saved))
    assert saved.read_bytes() == NEW.to_json().encode("ascii")
    assert list(saved.parent.iterdir()) == [saved]


@pytest.mark.parametrize("name", ["partie à deux.json", "x" * 250], ids=["accents", "long"])
def test_a_bare_name_is_saved_in_the_working_folder(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    NEW.save(name)
    assert Match.load(tmp_path / name) == NEW


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("error", [OSError(errno.EIO, "Input/output error"), KeyboardInterrupt()], ids=repr)
def test_a_save_that_fails_or_is_interrupted_leaves_the_old_file(saved, monkeypatch, step, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(os, step, fail)
    with pytest.raises(type(error)):
        NEW.save(saved)
    assert_untouched(saved)


@posix
def test_a_save_that_runs_out_of_room_leaves_the_old_file(saved):
    program = """
import resource, sys, dominokit
match = dominokit.Match.from_json(sys.stdin.read())
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
match.save(sys.argv[1])
"""
    run = subprocess.run([sys.executable, "-c", program, saved], input=NEW.to_json(), capture_output=True, text=True)
    assert f"File too large: '{saved}'" in run.stderr
    assert_untouched(saved)


@pytest.mark.parametrize("place", ["nowhere/match.json", ".", "new/", "match.json/", "match.json/inside"])
def test_a_place_that_cannot_hold_a_file_is_named_in_the_error(saved, place):
    path = f"{saved.parent}/{place}"
    with pytest.raises(OSError, match=place) as caught:
        NEW.save(path)
    assert caught.value.filename == path
    assert_untouched(saved)


@posix
def test_a_save_follows_a_link_and_keeps_the_permissions(saved):
    saved.chmod(0o600)
    link = saved.with_name("latest.json")
    link.symlink_to(saved.name)
    NEW.save(link)
    assert (link.is_symlink(), stat.S_IMODE(saved.stat().st_mode), Match.load(saved)) == (True, 0o600, NEW)


@posix
def test_a_save_does_not_take_the_place_of_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="Not an ordinary file"):
        NEW.save(tmp_path / "pipe")
    assert (tmp_path / "pipe").is_fifo()


@posix
@pytest.mark.parametrize(("redirected", "said"), [(True, "output goes to this file"), (False, "Not an ordinary file")])
def test_a_save_does_not_take_the_place_of_standard_output(saved, redirected, said):
    program = "from dominokit import *; Match.start(Block()).save('/dev/stdout')"
    with saved.open("a") as file:
        output = file if redirected else subprocess.PIPE
        run = subprocess.run([sys.executable, "-c", program], stdout=output, stderr=subprocess.PIPE, text=True)
    assert said in run.stderr
    assert_untouched(saved)


def test_a_read_only_file_is_not_replaced(saved, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # Permissions do not bind root.
    with pytest.raises(PermissionError):
        NEW.save(saved)
    assert_untouched(saved)


def test_a_missing_file_raises_what_open_does(tmp_path):
    with pytest.raises(FileNotFoundError):
        Match.load(tmp_path / "none.json")


def test_a_records_text_given_as_a_path_is_not_quoted():
    with pytest.raises(InvalidRecord) as caught:
        Match.load(NEW.to_json())
    assert str(caught.value) == "this is JSON text and not a path; Match.from_json reads text"


def test_a_files_name_may_begin_with_a_brace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    NEW.save("{1}.json")
    assert Match.load("{1}.json") == NEW


@posix
def test_the_folder_is_synced_once_the_new_file_is_in_place(saved, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append((os.fstat(descriptor).st_ino, Match.load(saved))))
    NEW.save(saved)
    assert synced == [(saved.stat().st_ino, OLD), (saved.parent.stat().st_ino, NEW)]


@posix
def test_a_killed_save_leaves_the_old_file_whole(saved):
    program = "import os, sys, dominokit as d; os.fsync = os._exit; d.Match.start(d.Block()).save(sys.argv[1])"
    subprocess.run([sys.executable, "-c", program, saved])
    assert Match.load(saved) == OLD
    assert len(list(saved.parent.glob(".dominokit-*.tmp"))) == 1


@posix
def test_a_new_file_has_the_usual_permissions(saved):
    (usual := saved.with_name("usual")).touch()
    assert saved.stat().st_mode == usual.stat().st_mode


def test_two_saves_at_once_leave_one_whole_record(saved, monkeypatch):
    replace = os.replace

    def after_another_save(*paths):
        monkeypatch.setattr(os, "replace", replace)
        rival = threading.Thread(target=OLD.save, args=[saved])
        rival.start()
        rival.join()
        replace(*paths)

    monkeypatch.setattr(os, "replace", after_another_save)
    NEW.save(saved)
    assert Match.load(saved) == NEW


def test_a_save_waits_briefly_for_a_reader_to_let_go(saved, monkeypatch):
    replace, refusals = os.replace, iter(range(2))

    def as_on_windows(*paths):
        if next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(*paths)

    monkeypatch.setattr(os, "replace", as_on_windows)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    NEW.save(saved)
    refusals = iter(range(1000))
    with pytest.raises(PermissionError):
        OLD.save(saved)
    assert (list(saved.parent.iterdir()), Match.load(saved)) == ([saved], NEW)


@posix
def test_a_path_that_cannot_be_encoded_is_named(tmp_path):
    for use in (NEW.save, Match.load):
        with pytest.raises(InvalidRecord, match=r"no file can be called .* cannot encode '\\ud800'"):
            use(tmp_path / "\ud800.json")


@pytest.mark.parametrize("path", [None, 1, "", "a\0b"], ids=repr)
def test_a_file_must_be_given_as_a_path(path):
    for use in (NEW.save, Match.load):
        with pytest.raises(InvalidRecord, match="must be given as a path"):
            use(path)
