"""Measures of the daemon."""

import contextlib
import http.client
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from deliveries import SECRET
from workbench import MEGABYTE, Command, Usage, Workbench

API_TOKEN = "benchmark"


@dataclass
class Daemon:
    pid: int
    port: int
    database: Path

    def post(self, route: str, log: Path) -> tuple[int, str]:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, blocksize=MEGABYTE)
        headers = {"Content-Length": str(log.stat().st_size), "Authorization": f"Bearer {API_TOKEN}"}
        with contextlib.closing(connection), log.open("rb") as body:
            connection.request("POST", f"/api/v1/{route}", body, headers)
            response = connection.getresponse()
            return response.status, response.read().decode()

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / MEGABYTE


@contextlib.contextmanager
def serve(bench: Workbench, settings: str = "") -> Iterator[Daemon]:
    """With a new database, and without credentials for GitHub. `settings` is YAML."""
    home = Path(tempfile.mkdtemp(dir=bench.folder))
    log = home / "stderr"
    (home / "config.yml").write_text(f"listen: 127.0.0.1:0\ndb: bench.db\n{settings}")
    command: Command = [bench.binary, "serve", "--config", home / "config.yml"]
    env = {"TMPDIR": str(home), "REDHERRING_WEBHOOK_SECRET": SECRET, "REDHERRING_API_TOKEN": API_TOKEN}
    with log.open("w") as output:
        process = subprocess.Popen(command, env=env, stdout=output, stderr=output)
    try:
        while not (listening := re.search(r"listening on http://127.0.0.1:(\d+)\n", log.read_text())):
            if process.poll() is not None:
                raise RuntimeError(log.read_text())
            time.sleep(0.02)
        yield Daemon(process.pid, int(listening[1]), home / "bench.db")
    finally:
        process.terminate()
        process.wait()


def upload_usage(bench: Workbench, log: Path) -> Usage:
    with serve(bench) as daemon:
        start = time.perf_counter()
        status, answer = daemon.post("logs?repo=lab/heat&id=1", log)
        return Usage(time.perf_counter() - start, daemon.peak_megabytes(), "" if status < 300 else answer)
