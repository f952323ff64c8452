"""Times whole searches of the kept logs, as the dashboard makes them, on both databases."""

import contextlib
import sqlite3
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode

from serving import Daemon, call, serve_with_github
from stored_history import OLD_LINE, multiply, sample_logs

from postgres import Postgres, execute  # `serving` has put its folder on the path.

TARGET_SECONDS = 0.5
MOST_LISTED = 100
# By name: the query, and whether the target is for it.
SEARCHES = {
    "a line that only old logs hold": ({"q": OLD_LINE}, True),
    "two of its words": ({"q": "retired solver"}, True),
    "a pattern for it": ({"q": r"restart file was \w+ by a (retired|unknown) solver", "regex": "true"}, True),
    "a line that no log holds": ({"q": "the frobnicator is out of alignment"}, True),
    "a line of one of the samples": ({"q": "the tide table differs"}, False),
    "a number, which no filter rules out": ({"q": "8675309"}, False),
}


def processor_seconds(pid: int) -> float:
    """Of its threads and its children that are running."""
    total = 0.0
    for thread in Path(f"/proc/{pid}/task").iterdir():
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            total += int((thread / "schedstat").read_text().split()[0]) / 1e9
            total += sum(processor_seconds(int(child)) for child in (thread / "children").read_text().split())
    return total


def search(daemon: Daemon, query: dict[str, str], servers: list[int]) -> tuple[float, float, int, int]:
    """Its seconds, its seconds of processor time, its pages and its hits."""
    start, used = time.perf_counter(), sum(map(processor_seconds, servers))
    pages, hits, cursor = 0, 0, ""
    while cursor is not None:
        paging = {"totals": "true", "limit": max(1, MOST_LISTED - hits), "cursor": cursor}
        page = call(daemon, "search?" + urlencode({**query, **paging}))
        pages, hits, cursor = pages + 1, hits + page["hits"], page["next"]
    seconds = time.perf_counter() - start
    if hits != page["totals"]["hits"]:
        raise RuntimeError(f"{query}: the pages have {hits} hits, and the totals {page['totals']['hits']}")
    return seconds, sum(map(processor_seconds, servers)) - used, pages, hits


def time_searches(binary: str, database: Path | str, servers: list[int], repeats: int) -> int:
    misses = 0
    with serve_with_github(binary, database) as daemon:
        call(daemon, "overview")
        servers, memory = [daemon.process.pid, *servers], daemon.peak_megabytes()
        cold = ("the first search after a start, for the old line", ({"q": OLD_LINE}, False))
        print("median ms  processor  pages   hits  search")
        for name, (query, has_target) in [cold, *SEARCHES.items()]:
            runs = sorted(search(daemon, query, servers) for _ in range(repeats if has_target else 1))
            seconds, used, pages, hits = runs[len(runs) // 2]
            is_missed = has_target and seconds > TARGET_SECONDS
            misses += is_missed
            name += "  MISSED" * is_missed
            print(f"{1000 * seconds:9.0f} {1000 * used:10.0f} {pages:6} {hits:6}  {name}")
        print(
            f"peak memory {memory:.0f} MB before the searches, {daemon.peak_megabytes():.0f} MB after",
            flush=True,
        )
    return misses


def measure_searches(binary: str, jobs: int, repeats: int, logs: list[Path]) -> int:
    """`logs` join the samples. The last is given the old line. Returns how many targets were missed."""
    *samples, old = [log.encode() for log in sample_logs()]
    if logs:
        *others, last = [log.read_bytes() for log in logs]
        before, marker, after = last.rpartition(b"##[error]")
        samples, old = samples + others, before + OLD_LINE.encode() + b"\n" + marker + after
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "bench.db")
        with serve_with_github(binary, database) as daemon:
            for log in [*samples, old]:
                call(daemon, "logs?repo=lab/heat", log)
        multiply(database, jobs, 360)
        with contextlib.closing(sqlite3.connect(database)) as db:
            # Otherwise the daemon's first sweep would rewrite every log meanwhile.
            db.executescript(f"UPDATE kept_logs SET kept_since = {int(time.time() * 1000)}")
            count, packed, filters = db.execute(
                """SELECT count(*), sum(length(lines)), sum(length(bits))
                   FROM kept_logs JOIN log_filters USING (job_id)"""
            ).fetchone()
        print(f"{count} kept logs of {packed / 1e6:.0f} MB, with filters of {filters / 1e6:.1f} MB\nSQLite")
        misses = time_searches(binary, database, [], repeats)
        with contextlib.closing(Postgres()) as server, server.database() as url:
            subprocess.run([binary, "copy", "--db", database, "--to", url], check=True, capture_output=True)
            # Otherwise the server would do this meanwhile.
            execute(url, "VACUUM ANALYZE")
            print("PostgreSQL, with its server's processor time")
            return misses + time_searches(binary, url, [server.process], repeats)
