"""The daemon as the benchmarks start and call it, which is as the end-to-end tests do."""

import contextlib
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from workbench import Usage, Workbench

sys.path.append(str(Path(__file__).parents[1] / "e2e"))
from daemon import Answer, Daemon, serving, sign, signed, wait_until  # noqa: E402
from large_deliveries import inflated  # noqa: E402

__all__ = [
    "Answer",
    "Daemon",
    "call",
    "inflated",
    "post_file",
    "serve",
    "serve_with_github",
    "sign",
    "signed",
    "wait_until",
    "timestamp",
    "upload_usage",
]


class NoFiles(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_error(404)

    def log_message(self, *_: Any) -> None:
        pass


@contextlib.contextmanager
def serve(bench: Workbench, settings: str = "", database: Path | None = None) -> Iterator[Daemon]:
    """Without credentials for GitHub, and by default with a new database. `settings` is YAML."""
    folder = Path(tempfile.mkdtemp(dir=bench.folder))
    (folder / "config.yml").write_text(settings)
    flags = ["--config", folder / "config.yml", "--db", database or folder / "bench.db"]
    with serving(bench.binary, *flags, TMPDIR=folder) as daemon:
        yield daemon


@contextlib.contextmanager
def serve_with_github(binary: str, database: Path | str, **variables: object) -> Iterator[Daemon]:
    """On that GitHub, no repository has settings."""
    with ThreadingHTTPServer(("127.0.0.1", 0), NoFiles) as github:
        threading.Thread(target=github.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{github.server_port}"
        try:
            with serving(
                binary, "--db", database, GITHUB_API_URL=url, GITHUB_TOKEN="benchmark", **variables
            ) as daemon:
                yield daemon
        finally:
            github.shutdown()


def call(daemon: Daemon, route: str, body: bytes | None = None) -> Any:
    """`route` follows /api/v1/, and holds its query. Gives the answer's JSON."""
    answer = daemon.request("POST" if body else "GET", f"/api/v1/{route}", body, daemon.authorization)
    if answer.status >= 300:
        raise RuntimeError(f"{route}: {answer.body!r}")
    return answer.json


def post_file(daemon: Daemon, route: str, log: Path) -> Answer:
    headers = {"Content-Length": str(log.stat().st_size), **daemon.authorization}
    with log.open("rb") as body:
        return daemon.request("POST", f"/api/v1/{route}", body, headers)


def timestamp(days_ago: int = 0) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() - days_ago * 86400))


def upload_usage(bench: Workbench, log: Path) -> Usage:
    with serve(bench) as daemon:
        start = time.perf_counter()
        answer = post_file(daemon, "logs?repo=lab/heat&id=1", log)
        error = "" if answer.status < 300 else answer.body.decode()
        return Usage(time.perf_counter() - start, daemon.peak_megabytes(), error)
