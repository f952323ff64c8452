"""How fast signed deliveries are stored and answered, and whether the worst logs hold them up."""

import contextlib
import socket
import sqlite3
import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import deliveries
import worst_logs
from figure import Figure
from serving import Answer, post_file, serve, sign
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
