"""How fast signed deliveries are stored and answered, and whether the worst logs hold them up."""

import base64
import contextlib
import json
import socket
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode

import deliveries
import worst_logs
from figure import Figure
from serving import Answer, Daemon, inflated, post_file, serve, serve_with_github, sign, signed, wait_until
from workbench import Command, Workbench

SECONDS = 5
MOST_DELIVERIES = 150_000
PAUSED = f"workers: 0\nmax_queue: {MOST_DELIVERIES}\n"
STALLED_CLIENTS = 800


def burst(bench: Workbench) -> Iterator[Figure]:
    body = deliveries.job_ended()
    bodies = (body.replace(deliveries.JOB_ID, str(id)) for id in range(1, MOST_DELIVERIES))
    signatures = bench.write("signatures", (f"{sign(each.encode())}\n".encode() for each in bodies))
    files: Command = [bench.write("delivery", [body.encode()]), signatures]
    wrk: Command = ["wrk", "-t1", "-c32", f"-d{SECONDS}", "-s", Path(__file__).with_suffix(".lua")]
    path = bench.folder / "burst.db"
    with serve(bench, PAUSED, path) as daemon:
        report = subprocess.check_output([*wrk, f"http://127.0.0.1:{daemon.port}", "--", *files], text=True)
        daemon.kill()
    answered, errors, microseconds, slowest = map(float, report.splitlines()[-1].split())
    with contextlib.closing(sqlite3.connect(path)) as database:
        (stored,) = database.execute("SELECT count(*) FROM tasks").fetchone()
    if errors or stored < answered:
        raise RuntimeError(f"of {answered:.0f} deliveries, {errors:.0f} failed and {stored} were stored")
    detail = f"{answered:.0f} of {len(body) / 1000:.1f} kB, all there after SIGKILL"
    yield Figure(
        "Webhooks stored", answered / microseconds * 1e6, "/s", at_least=2000, aim=5000, detail=detail
    )
    yield Figure("99% of them are answered within", slowest / 1000, "ms", at_most=50)


def large_delivery(bench: Workbench) -> Iterator[Figure]:
    """The worst of all shapes, each sent to a new daemon, whose workers carry it out."""
    secret = "whsec_" + base64.b64encode(b"benchmark").decode()
    job = json.loads(deliveries.job_ended().replace(deliveries.JOB_ID, "1"))
    hook = {"object_kind": "pipeline", "object_attributes": {"id": 1}, "project": {"id": 1}, "steps": [0]}
    form = {"Content_Type": "application/x-www-form-urlencoded"}

    def peak(send: Callable[[Daemon], Answer], jobs: int) -> float:
        database = Path(tempfile.mkdtemp(dir=bench.folder), "bench.db")
        with serve_with_github(str(bench.binary), database, REDHERRING_GITLAB_SECRET=secret) as daemon:
            milliseconds(send, daemon)
            wait_until(lambda: daemon.counts()[0] == jobs)
            return daemon.peak_megabytes()

    github = {name: peak(lambda to: to.post_webhook(body), 1) for name, body in inflated(json.dumps(job))}
    field = urlencode({"payload": next(inflated(json.dumps(job), 24 << 20))[1]}).encode()
    github["a form"] = peak(lambda to: to.post_webhook(field, **form), 1)
    gitlab = {
        name: peak(lambda to: to.request("POST", "/webhook/gitlab", body, signed(body, secret)), 0)
        for name, body in inflated(json.dumps(hook))
    }
    for forge, peaks in (("GitHub", github), ("GitLab", gitlab)):
        worst = max(peaks, key=peaks.__getitem__)
        detail = f"{worst}; the median of {len(peaks)} shapes is {statistics.median(peaks.values()):.0f} MB"
        yield Figure(
            f"Memory for a delivery of 25 MiB from {forge}", peaks[worst], "MB", at_most=100, detail=detail
        )


def milliseconds(call: Callable[..., Answer], *arguments: object) -> float:
    start = time.perf_counter()
    if (answer := call(*arguments)).status > 202:
        raise RuntimeError(f"a call was answered with {answer.status}: {answer.body!r}")
    return (time.perf_counter() - start) * 1000


def under_strain(bench: Workbench) -> Iterator[Figure]:
    """Each of the worst logs is uploaded and pasted at once, while more clients stall than may connect."""
    health: list[float] = []
    webhooks: list[float] = []
    with serve(bench, PAUSED) as daemon, ThreadPoolExecutor() as senders, contextlib.ExitStack() as clients:
        for _ in range(STALLED_CLIENTS):
            clients.enter_context(socket.create_connection(("127.0.0.1", daemon.port))).send(b"POST /webh")
        for _, pieces in worst_logs.inputs(bench):
            log = bench.write("worst", pieces)
            sent = [senders.submit(post_file, daemon, route, log) for route in ("logs?repo=a/b", "diagnose")]
            while not all(each.done() for each in sent):
                body = deliveries.job_ended().replace(deliveries.JOB_ID, str(len(webhooks)))
                health.append(milliseconds(daemon.request, "GET", "/healthz"))
                webhooks.append(milliseconds(daemon.post_webhook, body.encode()))
                time.sleep(0.02)
            if failed := [each.result().status for each in sent if each.result().status >= 500]:
                raise RuntimeError(f"a log was answered with {failed}")
        peak = daemon.peak_megabytes()
    for name, times in (("/healthz", sorted(health)), ("a webhook", sorted(webhooks))):
        detail = f"{len(times)} calls, the slowest {times[-1]:.0f} ms"
        percentile = times[len(times) * 99 // 100]
        yield Figure(f"Under strain, 99% of answers to {name}", percentile, "ms", at_most=50, detail=detail)
    yield Figure("Under strain, the daemon's memory", peak, "MB", at_most=150)
