"""Compiles the hot modules with mypyc when a wheel is built. Everything else is in pyproject.toml.

The source is installed as it is when `DOMINOKIT_PURE=1` is set, when no C compiler works, and in a
development install, which so can never run stale compiled code.
"""

import os
import platform
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup

HOT = b"# dominokit: compiled"  # the first line of each module to compile


def compiler_works(folder: Path) -> bool:
    """Try to build an empty extension, which needs a compiler, a linker and Python's headers."""
    source = folder / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    command = Distribution({"ext_modules": [Extension("probe", [str(source)])]}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(folder / "probe")
    try:
        command.ensure_finalized()
        command.run()
    except Exception as error:
        print(f"dominokit: no working C compiler ({error}), so it is installed uncompiled", file=sys.stderr)
        return False
    return True


def extensions(folder: Path) -> list[Extension]:
    """List what to compile."""
    wanted = "bdist_wheel" in sys.argv and os.environ.get("DOMINOKIT_PURE", "") in ("", "0")
    if not wanted or platform.python_implementation() != "CPython" or not compiler_works(folder):
        return []
    from mypyc.build import mypycify

    modules = [str(path) for path in sorted(Path("src").rglob("*.py")) if path.read_bytes().startswith(HOT)]
    # The extras are absent here, so only the compiled modules themselves are held to the type check.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports", f"--cache-dir={folder / 'mypy'}"]
    return mypycify([*flags, *modules], group_name="dominokit._compiled", target_dir=str(folder / "c"), debug_level="0")


# A fresh folder each time, so that nothing from an earlier build gets into the wheel.
with tempfile.TemporaryDirectory() as scratch:
    setup(ext_modules=extensions(Path(scratch)), options={"build": {"build_base": str(Path(scratch, "build"))}})
