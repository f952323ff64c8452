"""Measures redherring against its targets, for `./dev bench`. See docs/measurements/performance.md."""

import argparse
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import burst
import reading
import worst_logs
import wrapping
from figure import Figure
from workbench import Workbench

GROUPS: dict[str, Callable[[Workbench], Iterator[Figure]]] = {
    "start": reading.start_up,
    "vectorscan": reading.against_vectorscan,
    "threads": reading.two_threads,
    "size": reading.one_gigabyte,
    "signatures": reading.more_signatures,
    "worst": worst_logs.figures,
    "run": wrapping.figures,
    "burst": burst.burst,
    "delivery": burst.large_delivery,
    "strain": burst.under_strain,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("binary", type=Path, help="an optimised build")
    parser.add_argument("--logs", type=Path, metavar="DIR", help="real job logs (default: generated ones)")
    parser.add_argument(
        "--once", type=Path, metavar="DIR", help="many more, to read once (default: the same)"
    )
    parser.add_argument("--only", action="append", choices=GROUPS, help="run this group of figures")
    arguments = parser.parse_args()

    missed = False
    with tempfile.TemporaryDirectory(prefix="redherring-bench-") as folder:
        bench = Workbench(arguments.binary.resolve(), Path(folder), arguments.logs, arguments.once)
        print(Figure.HEADING)
        for name in arguments.only or GROUPS:
            for figure in GROUPS[name](bench):
                print(figure, flush=True)
                missed = missed or figure.outcome == "MISS"
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
