"""Reading and writing a record's file."""

from __future__ import annotations

import contextlib
import errno
import os
import shutil
import stat
import tempfile
import time
from typing import Final

from dominokit.core._errors import InvalidRecord
from dominokit.core.text._wording import shown

_PAUSES: Final = (0.001, 0.01, 0.05, 0.1, 0.2, 0.4)  # seconds


def _checked_path(path: object) -> str:
    name = os.fsdecode(path) if isinstance(path, str | bytes | os.PathLike) else ""
    if not name or "\0" in name:
        raise InvalidRecord(f"a record's file must be given as a path, not {shown(path)}", code="not_a_path")
    try:
        os.fsencode(name)
    except UnicodeEncodeError as error:
        message = f"no file can be called {shown(name)}: {error.encoding} cannot encode {name[error.start]!a}"
        raise InvalidRecord(message, code="not_a_path") from None
    return name


def read_bytes(path: object, limit: int) -> bytes:
    """Read a file, but no more of it than a record can be. A pipe has no size until it is read."""
    name = _checked_path(path)
    # The system's own error would quote the whole record, secrets and all.
    if name.lstrip("\ufeff \r\n").startswith("{") and '"' in name and not os.path.lexists(name):
        raise InvalidRecord("this is JSON text and not a path; Match.from_json reads text", code="not_a_path")
    with open(name, "rb") as file:
        if os.fstat(file.fileno()).st_size <= limit and len(data := file.read(limit + 1)) <= limit:
            return data
    message = f"the file is too large; the limit for a record is {limit:,} bytes"
    raise InvalidRecord(message, code="too_large", what="bytes", maximum=limit)


def write_atomically(path: object, text: str) -> None:
    """Write beside the file and then take its place, so that it is always whole.

    A link is followed, and an older file's permissions are kept.
    """
    name = _checked_path(path)
    target = os.path.realpath(name)
    folder = os.path.dirname(target)
    try:
        _check_replaceable(name)
        with tempfile.TemporaryDirectory(".tmp", ".dominokit-", folder) as private:
            with open(os.path.join(private, "new"), "w", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            with contextlib.suppress(FileNotFoundError):
                shutil.copymode(target, file.name)
            _replace(file.name, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), name) from None
    with contextlib.suppress(OSError), contextlib.ExitStack() as stack:  # Not every system can sync a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        stack.callback(os.close, descriptor)
        os.fsync(descriptor)


def _replace(new: str, old: str) -> None:
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):  # Windows refuses while a reader has the old file open.
            return os.replace(new, old)
        time.sleep(pause)
    return os.replace(new, old)


def _check_replaceable(name: str) -> None:
    """Refuse what `os.replace` would destroy: a pipe or device, the program's own output, or a read-only file."""
    if not os.path.basename(name) or os.path.isdir(name):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    try:
        found = os.stat(name)
    except FileNotFoundError:
        return
    if not stat.S_ISREG(found.st_mode):
        raise OSError(errno.EINVAL, "Not an ordinary file")
    if _takes_the_output(found):
        raise OSError(errno.EINVAL, "The program's output goes to this file, and would be lost")
    if not os.access(name, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))


def _takes_the_output(file: os.stat_result) -> bool:
    """Say whether a shell sends standard output or error there, as it may for `/dev/stdout`."""
    for descriptor in (1, 2):
        with contextlib.suppress(OSError):
            if os.path.samestat(file, os.fstat(descriptor)):
                return True
    return False
