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

from workbench import MEGABYTE, Command, Usage, Workbench


@dataclass
class Daemon:
    pid: int
    port: int

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / MEGABYTE


@contextlib.contextmanager
def serve(bench: Workbench) -> Iterator[Daemon]:
    """With a new database, and without credentials."""
    home = Path(tempfile.mkdtemp(dir=bench.folder))
    log = home / "stderr"
    command: Command = [bench.binary, "serve", "--listen", "127.0.0.1:0"]
    with log.open("w") as output:
        process = subprocess.Popen(command, env={"HOME": home, "TMPDIR": home}, stdout=output, stderr=output)
    try:
        while not (listening := re.search(r"listening on http://127.0.0.1:(\d+)\n", log.read_text())):
            if process.poll() is not None:
                raise RuntimeError(log.read_text())
            time.sleep(0.02)
        yield Daemon(process.pid, int(listening[1]))
    finally:
        process.terminate()
        process.wait()


def upload_usage(bench: Workbench, log: Path) -> Usage:
    with serve(bench) as daemon, log.open("rb") as body:
        start = time.perf_counter()
        connection = http.client.HTTPConnection("127.0.0.1", daemon.port, blocksize=MEGABYTE)
        headers = {"Content-Length": str(log.stat().st_size)}
        connection.request("POST", "/api/v1/logs?repo=lab/heat&id=1", body, headers)
        response = connection.getresponse()
        error = "" if response.status < 300 else response.read().decode()
        return Usage(time.perf_counter() - start, daemon.peak_megabytes(), error)
