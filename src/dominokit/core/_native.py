"""Hints for mypyc, which cost nothing and need no package when the source runs as it is."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64, mypyc_attr
else:
    i64 = int

    def mypyc_attr(**_hints):
        return lambda cls: cls


__all__ = ["i64", "mypyc_attr"]
