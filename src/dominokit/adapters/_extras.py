"""Saying how to install an adapter's packages."""

import importlib


def require(extra: str, distribution: str, module: str) -> None:
    """Import what an adapter needs, or raise `ModuleNotFoundError` with the commands that install it."""
    try:
        importlib.import_module(module)
        importlib.import_module("numpy")
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"dominokit.adapters.{extra} needs {error.name or module}, which is not installed; "
            f'run: pip install {distribution} numpy (or, in a checkout of dominokit: pip install ".[{extra}]")',
            name=error.name,
        ) from None
