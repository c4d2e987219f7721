"""Hints for mypyc, which cost nothing and need no package when the source runs as it is.

Use `i64` in annotations only: calling it is slow uncompiled. An `if`-`else` expression with an `i64` on one side and
an `int` on the other, even a literal, makes an object of the result. Do not mark classes `acyclic`: mypyc
frees a long chain of them through a collector's header that they lack, which corrupts memory.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64
else:
    i64 = int

__all__ = ["i64"]
