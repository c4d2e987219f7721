"""The base of the layout parts."""

from dominokit.core._options import check_fields


class Part:
    """A frozen attrs value whose fields are checked against their annotations."""

    __slots__ = ()

    def __attrs_post_init__(self) -> None:
        check_fields(self)
