"""Measures the disk space of 5,000 tests in each of 20,000 jobs, and times the Tests pages' calls."""

import argparse
import random
import sqlite3
import statistics
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode

from serving import Daemon, call, serve_with_github, timestamp

TESTS = 5000
UPLOADED_JOBS = 1000
MATRIX = ["test (openmpi, gcc)", "test (openmpi, clang)", "test (mpich, gcc)", "test (mpich, clang)"]
MINUTES_PER_COMMIT = 20
MAX_MEGABYTES = 300
MAX_MILLISECONDS = 200
NAMES = [f"solver_{number // 50}.converges_on_mesh_{number % 50}" for number in range(TESTS)]


def suite_log(dice: random.Random, fails_all: bool) -> bytes:
    """50 tests fail one run in a hundred, and another 50, chosen anew for each job, are skipped."""
    skipped = set(dice.sample(range(TESTS), 50))
    lines, failed = ["Test project /src/build"], 0
    for number, name in enumerate(NAMES):
        result = "***Skipped   0.00 sec" if number in skipped else "   Passed    0.25 sec"
        if fails_all or (number % 100 == 7 and dice.random() < 0.01):
            result = "***Failed    0.25 sec\nERROR: the ghost cells differ between ranks"
            failed += 1
        lines += [
            f"Start {number + 1}: {name}",
            f"{number + 1}/{TESTS} Test #{number + 1}: {name} ...{result}",
        ]
    lines.append(f"99% tests passed, {failed} tests failed out of {TESTS}")
    return "\n".join(lines).encode()


def upload_jobs(daemon: Daemon) -> None:
    dice = random.Random(1)
    for index in range(UPLOADED_JOBS):
        log, commit = suite_log(dice, fails_all=index == 500), index // len(MATRIX)
        end = time.time() - (UPLOADED_JOBS // len(MATRIX) - commit) * MINUTES_PER_COMMIT * 60
        query = {
            "repo": "lab/heat",
            "job": MATRIX[index % len(MATRIX)],
            "sha": f"{commit:040x}",
            "branch": "main" if commit % 2 else f"topic-{commit // 10}",
            "conclusion": "failure" if b"***Failed" in log else "success",
            "started_at": time.strftime("%FT%TZ", time.gmtime(end - 600)),
            "finished_at": time.strftime("%FT%TZ", time.gmtime(end)),
        }
        call(daemon, f"logs?{urlencode(query)}", log)


def copy_into_the_past(database: Path, jobs: int) -> None:
    """Uploading them all would take a quarter of an hour."""
    db = sqlite3.connect(database)
    span = UPLOADED_JOBS // len(MATRIX) * MINUTES_PER_COMMIT * 60_000
    for copy in range(1, jobs // UPLOADED_JOBS):
        changed = {name: f"{name} + {copy * UPLOADED_JOBS}" for name in ("id", "job_id")}
        changed |= {name: f"{name} - {copy * span}" for name in ("started_at", "finished_at")}
        changed["sha"] = f"printf('%02x', {copy}) || substr(sha, 3)"
        changed["external_id"] = f"external_id || '-{copy}'"
        for table in ("jobs", "diagnoses", "hits", "failures", "kept_logs", "test_results"):
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changed.get(name, name) for name in columns)
            key = "id" if table == "jobs" else "job_id"
            db.execute(f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} <= {UPLOADED_JOBS}")
    db.execute("INSERT OR REPLACE INTO job_blocks SELECT DISTINCT id / 1024, 1 FROM jobs")
    db.commit()
    db.close()


def milliseconds(daemon: Daemon, route: str) -> float:
    start = time.perf_counter()
    call(daemon, route)
    return 1000 * (time.perf_counter() - start)


def time_calls(daemon: Daemon, repeats: int) -> list[float]:
    """Before each call another job arrives, so that no answer comes from a cache."""
    routes = [
        "tests?limit=25",
        f"tests?limit=25&since={timestamp(30)}",
        "tests?limit=25&state=flaky&order=rate&branch=main",
        "tests?limit=25&q=mesh_7&" + urlencode({"job": MATRIX[0]}),
        "tests?limit=100",
        f"test?repo=lab/heat&name={NAMES[7]}",
        f"test?repo=lab/heat&name={NAMES[0]}",
        f"overview?since={timestamp(30)}",
    ]
    arrival = "logs?" + urlencode({"repo": "lab/heat", "job": MATRIX[0], "branch": "main"})
    slowest, dice = [], random.Random(2)
    print("median ms  slowest  call")
    for route in routes:
        samples = []
        for _ in range(repeats):
            call(daemon, arrival, suite_log(dice, fails_all=False))
            samples.append(milliseconds(daemon, route))
        slowest.append(max(samples))
        mark = "  MISSED" * (max(samples) > MAX_MILLISECONDS)
        print(f"{statistics.median(samples):9.0f} {max(samples):8.0f}  {route}{mark}")
    return slowest


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--jobs", type=int, default=20_000)
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "bench.db")
        with serve_with_github(options.binary, database) as daemon:
            upload_jobs(daemon)
        copy_into_the_past(database, options.jobs)
        megabytes = sum(file.stat().st_size for file in Path(folder).glob("bench.db*")) / 1e6
        print(f"{options.jobs} jobs take {megabytes:.0f} MB{'  MISSED' * (megabytes > MAX_MEGABYTES)}")
        with serve_with_github(options.binary, database) as daemon:
            print(f"first answer after {milliseconds(daemon, 'tests?limit=25'):.0f} ms")
            print(call(daemon, "tests?limit=1")["states"])
            slowest = time_calls(daemon, options.repeats)
    return 1 if megabytes > MAX_MEGABYTES or max(slowest) > MAX_MILLISECONDS else 0


if __name__ == "__main__":
    sys.exit(main())
