"""The time that `import dominokit` takes in a new process, with bytecode cached as pip leaves it."""

import os
import statistics
import subprocess
import sys
import tempfile

from timing import Row

PROGRAM = "import time; start = time.process_time(); import dominokit; print(time.process_time() - start)"


def rows(quick: bool) -> list[Row]:
    with tempfile.TemporaryDirectory() as cache:
        variables = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        command = [sys.executable, "-c", PROGRAM]
        times = [float(subprocess.check_output(command, env=variables)) for _ in range(6 if quick else 22)]
    return [("import dominokit", "", f"{statistics.median(times[1:]) * 1000:.0f} ms")]
