"""The time that `import dominokit` takes in a new process, with bytecode cached as pip leaves it."""

import os
import statistics
import subprocess
import sys
import tempfile

from timing import Row

PROGRAM = "import time; start = time.process_time(); {}; print(time.process_time() - start)"
STATEMENTS = ["import dominokit", "from dominokit import AllFives", "from dominokit import *", "import attrs"]


def milliseconds(statement: str, runs: int) -> float:
    with tempfile.TemporaryDirectory() as cache:
        variables = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        command = [sys.executable, "-c", PROGRAM.format(statement)]
        times = [float(subprocess.check_output(command, env=variables)) for _ in range(runs + 1)]
    return statistics.median(times[1:]) * 1000


def rows(quick: bool) -> list[Row]:
    return [(f"`{statement}`", "", f"{milliseconds(statement, 5 if quick else 21):.0f} ms") for statement in STATEMENTS]
