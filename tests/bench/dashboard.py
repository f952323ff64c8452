"""Times the API calls behind the dashboard's pages on a long history, while webhooks arrive."""

import argparse
import contextlib
import itertools
import sqlite3
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from searching import measure_searches
from serving import Daemon, call, serve_with_github, timestamp, wait_until
from stored_history import multiply, sample_logs

DELIVERIES_PER_SECOND = 50
MAX_GROWTH = 12


def deliver_until(stop: threading.Event, daemon: Daemon, latencies: list[float]) -> None:
    for id in itertools.count(10**9):
        job = {
            "id": id,
            "run_id": id,
            "run_attempt": 1,
            "name": "test (0)",
            "workflow_name": "CI",
            "head_sha": f"{id:040x}",
            "head_branch": "main",
            "status": "completed",
            "conclusion": "success",
            "runner_name": "gpu-001",
            "labels": ["self-hosted", "pool-1"],
            "started_at": timestamp(),
            "completed_at": timestamp(),
            "steps": [],
        }
        repository = {"id": 1, "full_name": "lab/heat", "private": False, "owner": {"login": "lab"}}
        start = time.perf_counter()
        daemon.deliver({"action": "completed", "workflow_job": job, "repository": repository})
        latencies.append(time.perf_counter() - start)
        if stop.wait(1 / DELIVERIES_PER_SECOND - latencies[-1]):
            return


def page_calls(daemon: Daemon) -> Iterator[str]:
    failure = call(daemon, "failures?repo=lab/heat&fingerprint=shared-0&limit=1")["failures"][0]
    problem = failure["problem"]
    yield from ["status", "filters?", f"failure?repo=lab/heat&id={failure['id']}", f"audit?problem={problem}"]
    for scope in ["", f"since={timestamp(30)}", "repo=lab/heat&workflow=CI&branch=main"]:
        routes = [
            "overview?",
            "trends?bucket=fit",
            "problems?sort=cost",
            "problems?state=fix-proposed,watching,retired,regressed",
            "problems?novelty=new,back",
            f"problem?id={problem}&whole=true",
            f"trends?problem={problem}",
            "failures?",
            f"failures?problem={problem}",
            "hosts?limit=1000",
            "host?host=gpu-007",
            "trends?host=gpu-007",
            "images?",
            "signatures?",
            "failures?mentions=mpich-init-abort",
            "search?q=tide+table",
            "search?q=never.%2Bseen&regex=true&totals=true",
        ]
        yield from (f"{route}&{scope}".replace("?&", "?") for route in routes)


def time_starts(binary: str, database: Path) -> bool:
    """From the process's start to the whole overview. Returns whether the target is missed."""

    def is_packed() -> bool:
        with contextlib.closing(sqlite3.connect(database)) as db:
            unpacked = "SELECT block, version FROM job_blocks EXCEPT SELECT block, version FROM packed_blocks"
            return len(db.execute(unpacked).fetchall()) <= 1

    answers, seconds = [], []
    for _ in range(4):
        start = time.perf_counter()
        with serve_with_github(binary, database) as daemon:
            answers.append(call(daemon, "overview") | {"until": None})
            seconds.append(time.perf_counter() - start)
            wait_until(is_packed)
    if any(answer != answers[0] for answer in answers):
        raise RuntimeError("the packed census gives another answer than the tables")
    totals, slowest = answers[0]["current"], max(seconds[1:])
    print(f"{totals['jobs']} jobs, {totals['failed']} failures")
    print(f"first answer after {seconds[0]:.2f} s with nothing packed yet, as after an upgrade")
    print(f"first answer after {slowest:.2f} s, the slowest of the next starts{'  MISSED' * (slowest > 1)}")
    return slowest > 1


def measure(binary: str, jobs: int, days: int, repeats: int) -> tuple[list[tuple[str, list[float]]], bool]:
    """Each call's times, and whether the start is too slow."""
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "bench.db")
        with serve_with_github(binary, database) as daemon:
            for log in sample_logs():
                call(daemon, "logs?repo=lab/heat", log.encode())
        multiply(database, jobs, days)

        starts_slowly = time_starts(binary, database)
        with serve_with_github(binary, database) as daemon:
            before = call(daemon, "overview")["current"]
            stop, latencies = threading.Event(), list[float]()
            sender = threading.Thread(target=deliver_until, args=(stop, daemon, latencies))
            sender.start()
            times = [(route, list[float]()) for route in page_calls(daemon)]
            try:
                for route, samples in times * repeats:
                    start = time.perf_counter()
                    call(daemon, route)
                    samples.append(1000 * (time.perf_counter() - start))
            finally:
                stop.set()
                sender.join()
            recorded = call(daemon, "overview")["current"]["jobs"] - before["jobs"]
            print(
                f"{len(latencies)} deliveries, {recorded} recorded, "
                f"the slowest answered in {1000 * max(latencies):.0f} ms"
            )
            print(f"peak memory {daemon.peak_megabytes():.0f} MB", flush=True)
            if recorded < len(latencies) / 2:
                raise RuntimeError("the deliveries were not recorded:\n" + daemon.stderr[-2000:])
    return times, starts_slowly


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--jobs", type=int, default=1_000_000)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--only-search", action="store_true")
    parser.add_argument("--logs", type=Path, nargs="+", default=[], help="failed jobs' logs to search among")
    options = parser.parse_args()
    misses = measure_searches(options.binary, options.jobs, options.repeats, options.logs)
    if options.only_search:
        return 1 if misses else 0

    tenth, _ = measure(options.binary, options.jobs // 10, 36, options.repeats)
    whole, starts_slowly = measure(options.binary, options.jobs, 360, options.repeats)
    misses += starts_slowly

    print("median ms  slowest  growth  call")
    for (route, samples), (_, smaller) in zip(whole, tenth):
        growth = statistics.median(samples) / statistics.median(smaller)
        is_missed = max(samples) > (1000 if route.startswith("search") else 200) or growth > MAX_GROWTH
        misses += is_missed
        print(
            f"{statistics.median(samples):9.0f} {max(samples):8.0f} {growth:7.1f}  "
            f"{route}{'  MISSED' * is_missed}"
        )
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
