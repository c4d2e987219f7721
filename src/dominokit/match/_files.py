"""Reading and writing a record's file."""

from __future__ import annotations

import contextlib
import errno
import os
import stat

from dominokit.core._errors import InvalidRecord
from dominokit.core._limits import MAX_RECORD_CHARACTERS
from dominokit.core._wording import shown

# A record is ASCII, so this is its limit in UTF-16.
_MAX_BYTES = 2 * MAX_RECORD_CHARACTERS + 2
_CHUNK = 1 << 20


def _checked_path(path: object) -> str:
    name = os.fsdecode(path) if isinstance(path, str | bytes | os.PathLike) else ""
    if not name or "\0" in name:
        raise InvalidRecord(f"a record's file must be given as a path, not {shown(path)}")
    return name


def read_text(path: object) -> bytearray:
    """Read a file, but no more of it than a record can be."""
    data = bytearray()
    with open(_checked_path(path), "rb") as file:
        while chunk := file.read(_CHUNK):
            data += chunk
            if len(data) > _MAX_BYTES:
                raise InvalidRecord(
                    f"the file is too large; the limit for a record is {MAX_RECORD_CHARACTERS:,} characters"
                )
    return data


def write_atomically(path: object, text: str) -> None:
    """Write beside the file and then take its place, so that it is always whole.

    A link is followed, and an older file's permissions are kept.
    """
    name = _checked_path(path)
    target = os.path.realpath(name)
    partial = os.path.join(os.path.dirname(target), f".dominokit-{os.urandom(8).hex()}.tmp")
    try:
        mode = _mode_to_keep(target)
        with open(partial, "x", encoding="utf-8", newline="\n") as file:
            if mode is not None:
                os.chmod(partial, mode)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(partial, target)
    except OSError as error:
        if error.errno is None:
            raise
        raise OSError(error.errno, error.strerror, name) from None
    finally:
        with contextlib.suppress(OSError):
            os.unlink(partial)


def _mode_to_keep(target: str) -> int | None:
    try:
        mode = os.stat(target).st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(errno.EISDIR if stat.S_ISDIR(mode) else errno.EINVAL, "Not an ordinary file")
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return stat.S_IMODE(mode)
