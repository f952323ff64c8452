"""Times the API calls behind the dashboard's pages on a long history, while webhooks arrive."""

import argparse
import contextlib
import hashlib
import hmac
import itertools
import json
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from stored_history import multiply, sample_logs

SECRET = "benchmark"
DELIVERIES_PER_SECOND = 50
MAX_GROWTH = 12


class NoFiles(BaseHTTPRequestHandler):
    """A GitHub on which no repository has settings."""

    def do_GET(self) -> None:
        self.send_error(404)

    def log_message(self, *_: Any) -> None:
        pass


def call(port: int, path: str, body: bytes | None = None, **headers: str) -> Any:
    with contextlib.closing(HTTPConnection("127.0.0.1", port)) as connection:
        names = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(
            "POST" if body else "GET", path, body, {"Authorization": f"Bearer {SECRET}", **names}
        )
        response = connection.getresponse()
        text = response.read()
    if response.status >= 300:
        raise RuntimeError(f"{path}: {text!r}")
    return json.loads(text)


@contextlib.contextmanager
def serving(binary: str, database: Path) -> Iterator[tuple[int, int]]:
    """Gives the daemon's port and process id."""
    github = ThreadingHTTPServer(("127.0.0.1", 0), NoFiles)
    threading.Thread(target=github.serve_forever, daemon=True).start()
    env = {"HOME": str(database.parent), "GITHUB_API_URL": f"http://127.0.0.1:{github.server_port}"}
    env |= dict.fromkeys(["GITHUB_TOKEN", "REDHERRING_API_TOKEN", "REDHERRING_WEBHOOK_SECRET"], SECRET)
    log = database.with_suffix(".log")
    with log.open("w") as output:
        daemon = subprocess.Popen(
            [binary, "serve", "--listen", "127.0.0.1:0", "--db", database], env=env, stderr=output
        )
    try:
        while not (match := re.search(r"listening on .*:(\d+)\n", log.read_text())):
            if daemon.poll() is not None:
                raise RuntimeError(log.read_text())
            time.sleep(0.01)
        yield int(match[1]), daemon.pid
    finally:
        daemon.terminate()
        daemon.wait()
        github.shutdown()


def timestamp(days_ago: int = 0) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() - days_ago * 86400))


def deliver_until(stop: threading.Event, port: int, latencies: list[float]) -> None:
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
        body = json.dumps({"action": "completed", "workflow_job": job, "repository": repository}).encode()
        signature = "sha256=" + hmac.new(SECRET.encode(), body, hashlib.sha256).hexdigest()
        start = time.perf_counter()
        call(port, "/webhook", body, X_GitHub_Event="workflow_job", X_Hub_Signature_256=signature)
        latencies.append(time.perf_counter() - start)
        if stop.wait(1 / DELIVERIES_PER_SECOND - latencies[-1]):
            return


def page_calls(port: int) -> Iterator[str]:
    failure = call(port, "/api/v1/failures?repo=lab/heat&fingerprint=shared-0&limit=1")["failures"][0]
    problem = failure["problem"]
    yield from ["status", "filters?", f"failure?repo=lab/heat&id={failure['id']}", f"audit?problem={problem}"]
    for scope in ["", f"since={timestamp(30)}", "repo=lab/heat&workflow=CI&branch=main"]:
        routes = [
            "overview?",
            "trends?bucket=auto",
            "problems?sort=cost",
            f"problem?id={problem}",
            f"trends?problem={problem}",
            "failures?",
            f"failures?problem={problem}",
            "hosts?limit=1000",
            "host?host=gpu-007",
            "trends?host=gpu-007",
            "images?",
            "signatures?",
            "search?q=tide+table",
            "search?q=never.%2Bseen&regex=true&tally=true",
        ]
        yield from (f"{route}&{scope}".replace("?&", "?") for route in routes)


def measure(binary: str, jobs: int, days: int, repeats: int) -> list[tuple[str, list[float]]]:
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "bench.db")
        with serving(binary, database) as (port, _):
            for log in sample_logs():
                call(port, "/api/v1/logs?repo=lab/heat", log.encode())
        multiply(database, jobs, days)

        with serving(binary, database) as (port, pid):
            start = time.perf_counter()
            before = call(port, "/api/v1/overview")["current"]
            print(
                f"{before['jobs']} jobs, {before['failed']} failures; "
                f"first answer after {time.perf_counter() - start:.1f} s"
            )
            stop, latencies = threading.Event(), list[float]()
            sender = threading.Thread(target=deliver_until, args=(stop, port, latencies))
            sender.start()
            times = [(route, list[float]()) for route in page_calls(port)]
            try:
                for route, samples in times * repeats:
                    start = time.perf_counter()
                    call(port, f"/api/v1/{route}")
                    samples.append(1000 * (time.perf_counter() - start))
            finally:
                stop.set()
                sender.join()
            recorded = call(port, "/api/v1/overview")["current"]["jobs"] - before["jobs"]
            memory = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
            print(
                f"{len(latencies)} deliveries, {recorded} recorded, "
                f"the slowest answered in {1000 * max(latencies):.0f} ms"
            )
            print(f"peak memory {int(memory) // 1024} MiB", flush=True)
            if recorded < len(latencies) / 2:
                raise RuntimeError(
                    "the deliveries were not recorded:\n" + database.with_suffix(".log").read_text()[-2000:]
                )
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--jobs", type=int, default=1_000_000)
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    tenth = measure(options.binary, options.jobs // 10, 36, options.repeats)
    whole = measure(options.binary, options.jobs, 360, options.repeats)

    misses = 0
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
