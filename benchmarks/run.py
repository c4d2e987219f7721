"""Run the benchmarks and print their table.

It measures the installed package and, if that is compiled, this checkout's source as well.
"""

import argparse
import importlib
import json
import os
import subprocess
import sys
from pathlib import Path

import dominokit

GROUPS = ["peers", "solvers", "memory", "importing", "games", "sampling", "study", "tracking", "hosting", "pictures"]
SOURCE = Path(__file__).resolve().parent.parent / "src"


def measure(group: str, quick: bool, variables: dict[str, str]) -> list[list[str]]:
    """Run one group in a process of its own, so that none inherits another's heap."""
    command = [sys.executable, __file__, group, "--rows", *["--quick"] * quick]
    rows: list[list[str]] = json.loads(subprocess.check_output(command, env=os.environ | variables))
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)}; all by default")
    parser.add_argument("--quick", action="store_true", help="short, noisier runs")
    parser.add_argument("--rows", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if unknown := set(args.groups) - set(GROUPS):
        parser.error(f"there is no group {unknown.pop()!r}; choose from {', '.join(GROUPS)}")
    if args.rows:
        print(json.dumps(importlib.import_module(args.groups[0]).rows(args.quick)))
        return
    builds = {"Compiled": {}, "Uncompiled": {"PYTHONPATH": str(SOURCE)}} if dominokit.COMPILED else {"Uncompiled": {}}
    print(f"| Work | Beside | {' | '.join(builds)} |\n|---|---|{'---|' * len(builds)}")
    for group in args.groups or GROUPS:
        for row in zip(*(measure(group, args.quick, variables) for variables in builds.values()), strict=True):
            print(f"| {' | '.join([*row[0][:2], *(result for _, _, result in row)])} |", flush=True)


if __name__ == "__main__":
    main()
