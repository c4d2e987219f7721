"""How the benchmarks time things: CPU time, and medians of interleaved runs."""

import statistics
import time
from collections.abc import Callable

Work = Callable[[], int]  # does one batch, and returns how many hands or moves that was
Row = tuple[str, str, str]  # the work, what it is set beside, and the result


def rate(work: Work) -> float:
    """Run one batch, and return its units for each second of CPU time."""
    start = time.process_time()
    done = work()
    return done / (time.process_time() - start)


def medians(*works: Work, rounds: int) -> list[float]:
    """Run the batches in turn, once to warm up and then `rounds` times, and return each one's median rate."""
    runs = [[rate(work) for work in works] for _ in range(rounds + 1)]
    return [statistics.median(rates) for rates in zip(*runs[1:], strict=True)]


def figure(number: float) -> str:
    """Write a number to three significant digits."""
    rounded = float(f"{number:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"


def ratio(ours: Work, theirs: Work, unit: str, rounds: int) -> str:
    """Say how many times as fast our work is."""
    mine, peer = medians(ours, theirs, rounds=rounds)
    return f"{mine / peer:.2f} × ({figure(mine)} to {figure(peer)} {unit}/s)"
