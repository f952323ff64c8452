"""Measures what a job costs, for docs/measurements/performance.md."""

import contextlib
import os
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from daemon import API_TOKEN, SECRET
from github_stand_in import GitHub
from logs import FAILED_TEST, mana
from postgres import Postgres, execute
from project import Project
from story import hit, passes
from user import User

RANDOM = Random(1)


def after_chatter(failure):
    """About 0.5 MB in all."""
    return [f"step {step}: residual {RANDOM.random():.6e}, dt 0.001" for step in range(7000)] + failure


def flake_on_pull_request(project):
    return hit(project, project.open_pull(len(project.repo.pulls) + 1), output=after_chatter(mana()))


KINDS = {
    "passed": lambda project: passes(project, 2000),
    "failed": lambda project: [hit(project, output=after_chatter(FAILED_TEST)) for _ in range(60)],
    "flake with a comment": lambda project: [flake_on_pull_request(project) for _ in range(60)],
}


def cpu_seconds(process):
    """With that of its children, living or not."""
    with contextlib.suppress(OSError):
        ticks = sum(map(int, Path(f"/proc/{process}/stat").read_text().rsplit(")")[-1].split()[11:15]))
        children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
        return ticks / os.sysconf("SC_CLK_TCK") + sum(map(cpu_seconds, children))
    return 0


def stored_bytes(database):
    if isinstance(database, Path):
        used = "SELECT (page_count - freelist_count) * 4096 FROM pragma_page_count, pragma_freelist_count"
        return int(execute(database, used)[0])
    execute(database, "VACUUM FULL")
    return int(execute(database, "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables")[0])


def measure(label, database, folder, replicas=1, server=None):
    with contextlib.closing(GitHub()) as github, contextlib.ExitStack() as stack:
        user, project = User(github, folder), Project(github)
        user.configure(passing_logs="none")
        secrets = {"REDHERRING_WEBHOOK_SECRET": SECRET, "REDHERRING_API_TOKEN": API_TOKEN}
        daemons = [user.serve("--db", database, **secrets) for _ in range(replicas)]
        for daemon in daemons:
            stack.callback(daemon.kill)
        daemons[0].settle(flake_on_pull_request(project))

        def readings():
            counted = sum(call.status != 304 for call in github.api.calls)
            own = sum(cpu_seconds(daemon.process.pid) for daemon in daemons)
            return counted, own * 1000, cpu_seconds(server) * 1000, time.monotonic()

        for kind, make_jobs in KINDS.items():
            jobs, size, before = make_jobs(project), stored_bytes(database), readings()
            with ThreadPoolExecutor(6) as pool:
                list(pool.map(lambda index: daemons[index % replicas].deliver(*jobs[index::6]), range(6)))
            while daemons[0].get("status")["queue"]["pending"]:
                time.sleep(0.2)
            calls, own, other, seconds = ((end - start) / len(jobs) for start, end in zip(before, readings()))
            size = (stored_bytes(database) - size) / len(jobs)
            print(
                f"{label}, {kind}: {calls:.1f} requests, {own:.1f} ms of CPU"
                f" and {other:.1f} ms of the server's, {size:,.0f} bytes, {1 / seconds:.0f} a second"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, contextlib.closing(Postgres(fsync="on")) as postgres:
        measure("SQLite", Path(home) / "cost.db", Path(home))
        for count in (1, 3):
            with postgres.database() as url:
                measure(f"PostgreSQL x{count}", url, Path(home), count, postgres.process)
