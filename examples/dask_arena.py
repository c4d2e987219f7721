"""Run an arena on a Dask cluster. It needs `pip install "dask[distributed]"`.

    python examples/dask_arena.py                                # two workers on this machine
    python examples/dask_arena.py --scheduler tcp://HOST:8786    # a cluster that is already running

Every worker needs the same version of dominokit. The results are the same on any cluster, and on none.
"""

import argparse
from contextlib import ExitStack

from dask.distributed import Client, LocalCluster

from dominokit import AllFives, LayoutMove, LayoutView, Play
from dominokit.bots import ArenaInterrupted, GreedyBot, arena


def heaviest_first(view: LayoutView) -> LayoutMove:
    """Lay the tile with the most pips. Dask sends this function to the workers, so they need not have this file."""
    return max(view.legal_moves, key=lambda move: move.tile.pips if isinstance(move, Play) else 0)


def main() -> None:
    parser = argparse.ArgumentParser(description="Run an arena on a Dask cluster.")
    parser.add_argument("--scheduler", help="the address of a running scheduler; by default a local one is started")
    parser.add_argument("--workers", type=int, default=2, help="how many local workers to start")
    parser.add_argument("--matches", type=int, default=100)
    args = parser.parse_args()

    with ExitStack() as stack:
        # Bots keep a core busy, so each worker is a process with one thread.
        cluster = args.scheduler or stack.enter_context(
            LocalCluster(
                n_workers=args.workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
            )
        )
        client = stack.enter_context(Client(cluster))
        try:
            print(arena(AllFives(), [GreedyBot(), heaviest_first], args.matches, executor=client.get_executor()))
        except ArenaInterrupted as stop:
            print(stop.result)


if __name__ == "__main__":
    main()
