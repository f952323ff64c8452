"""Runs the binary as its users do, for the tests, the benchmarks and the tools."""

import base64
import contextlib
import functools
import hashlib
import hmac
import http.client
import json
import os
import re
import socket
import subprocess
import tempfile
import threading
import time
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, TypeVar
from urllib.parse import urlencode

ROOT = Path(__file__).parents[2]
BINARY = os.environ.get("REDHERRING_BINARY", str(ROOT / "build" / "redherring"))
SECRET = "a well-kept word"
API_TOKEN = "operator-token"

Result = TypeVar("Result")
Variables = Mapping[str, object]

# Whatever a test leaves unset leads to an empty folder, or to a port of ours that takes no connection.
EMPTY_FOLDER = tempfile.TemporaryDirectory()
CLOSED_PORT = socket.socket()
CLOSED_PORT.bind(("127.0.0.1", 0))
CLOSED_URL = f"http://127.0.0.1:{CLOSED_PORT.getsockname()[1]}"
SEALED = {"HOME": EMPTY_FOLDER.name, "PATH": EMPTY_FOLDER.name, "GITHUB_API_URL": CLOSED_URL}
SEALED |= {"GITLAB_URL": CLOSED_URL}
SANITIZER_OPTIONS = {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}
# In seconds. It only keeps a broken build from hanging.
PATIENCE = 600 if SANITIZER_OPTIONS else 120


def environment(variables: Variables) -> dict[str, str]:
    """A variable that is None is left unset."""
    given: Variables = {**SEALED, **SANITIZER_OPTIONS, **variables}
    return {name: str(value) for name, value in given.items() if value is not None}


def refuse_sanitizer_report(stderr: str) -> None:
    """A process that is killed has no exit status to show one."""
    assert not re.search(r"(ERROR|WARNING|FATAL): \w+Sanitizer|\d: runtime error: ", stderr), stderr


def redherring(
    *arguments: object, stdin: bytes = b"", env: Variables | None = None
) -> subprocess.CompletedProcess[str]:
    command = [BINARY, *map(str, arguments)]
    run = subprocess.run(
        command, input=stdin, capture_output=True, env=environment(env or {}), timeout=PATIENCE
    )
    refuse_sanitizer_report(run.stderr.decode(errors="replace"))
    return subprocess.CompletedProcess(command, run.returncode, run.stdout.decode(), run.stderr.decode())


def wait_until(condition: Callable[[], Result | None], limit: float = PATIENCE) -> Result:
    deadline = time.monotonic() + limit
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def wait_for_next_second() -> None:
    """GitHub's times are whole seconds, so only then does an event count as later."""
    second = int(time.time())
    wait_until(lambda: int(time.time()) > second)


def sign(body: bytes, secret: str = SECRET) -> str:
    return "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()


def signed(body: bytes, token: str, age: int = 0) -> dict[str, str]:
    """The headers of a GitLab delivery that was signed `age` seconds ago."""
    id, timestamp = str(uuid.uuid4()), str(int(time.time()) - age)
    key = base64.b64decode(token.removeprefix("whsec_"))
    digest = hmac.digest(key, f"{id}.{timestamp}.".encode() + body, hashlib.sha256)
    signatures = f"v1,{base64.b64encode(bytes(32)).decode()} v1,{base64.b64encode(digest).decode()}"
    return {"webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": signatures}


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)


class Process:
    """A command that runs beside the test. It prints to pipes, which no limit on files affects."""

    def __init__(self, arguments: Iterable[object], env: Variables, binary: str | Path = BINARY) -> None:
        command = [binary, *map(str, arguments)]
        pipes: dict[str, Any] = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
        }
        self.process = subprocess.Popen(command, env=environment(env), text=True, errors="replace", **pipes)
        self.stdout = self.stderr = ""
        self.readers = [threading.Thread(target=self.read, args=[name]) for name in ("stdout", "stderr")]
        for reader in self.readers:
            reader.start()

    def read(self, name: str) -> None:
        with getattr(self.process, name) as pipe:
            for line in pipe:
                setattr(self, name, getattr(self, name) + line)

    def wait_for_output(self, pattern: str) -> re.Match[str]:
        def search() -> re.Match[str] | None:
            is_running = any(reader.is_alive() for reader in self.readers)
            match = re.search(pattern, self.stdout + self.stderr)
            assert match or is_running, self.stderr
            return match

        return wait_until(search)

    def wait(self) -> int:
        status = self.process.wait(timeout=PATIENCE)
        for reader in self.readers:
            reader.join()
        return status

    def stop(self) -> int:
        self.process.terminate()
        return self.wait()

    def kill(self) -> None:
        self.process.kill()
        self.wait()

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6


class Daemon(Process):
    def __init__(self, flags: Iterable[object], env: Variables, binary: str | Path = BINARY) -> None:
        super().__init__(["serve", *flags], env, binary)
        self.api_token = env.get("REDHERRING_API_TOKEN")
        self.secret = str(env.get("REDHERRING_WEBHOOK_SECRET") or SECRET)

    @property
    def authorization(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.api_token}"} if self.api_token else {}

    @functools.cached_property
    def port(self) -> int:
        return int(self.wait_for_output(r"listening on http://127.0.0.1:(\d+)\D")[1])

    def request(
        self,
        method: str,
        path: str,
        body: bytes | IO[bytes] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> Answer:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE, blocksize=1 << 20)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()

    def api(self, method: str, route: str, body: bytes | IO[bytes] | None = None, **query: Any) -> Answer:
        return self.request(method, f"/api/v1/{route}?{urlencode(query)}", body, self.authorization)

    def get(self, route: str, **query: Any) -> Any:
        answer = self.api("GET", route, **query)
        assert answer.status == 200, answer.body
        return answer.json

    def get_all(self, route: str, **query: Any) -> list[Any]:
        pages = [self.get(route, **query)]
        while pages[-1]["next"]:
            pages.append(self.get(route, cursor=pages[-1]["next"], **query))
        return [item for page in pages for item in page[route]]

    def hits(self, **query: Any) -> list[int]:
        """The ids of the failed jobs, in ascending order."""
        return sorted(int(failure["id"]) for failure in self.get_all("failures", **query))

    def counts(self) -> tuple[int, int]:
        status = self.get("status")
        return status["jobs"], status["failures"]

    def metrics(self) -> dict[str, float]:
        """Each sample's value, by its name and labels."""
        answer = self.request("GET", "/metrics", headers=self.authorization)
        assert answer.status == 200, answer.body
        samples = [line.rsplit(" ", 1) for line in answer.body.decode().splitlines() if line[0] != "#"]
        return {name: float(value) for name, value in samples}

    def queue_errors(self) -> list[str]:
        return [error["reason"] for error in self.get("status")["queue"]["errors"]]

    def repository(self, name: str) -> Any:
        """Its entry in the status, which is empty while there is none."""
        return next((each for each in self.get("status")["repositories"] if each["repo"] == name), {})

    def upload(self, log: str | bytes, **query: Any) -> Any:
        body = log.encode() if isinstance(log, str) else log
        answer = self.api("POST", "logs", body, **{"repo": "lab/heat", **query})
        assert answer.status == 201, answer.body
        return answer.json

    def post_webhook(self, body: bytes, event: str = "workflow_job", **headers: Any) -> Answer:
        defaults = {
            "Content-Type": "application/json",
            "X-GitHub-Event": event,
            "X-GitHub-Delivery": str(uuid.uuid4()),
            "X-Hub-Signature-256": sign(body, self.secret),
        }
        merged = {**defaults, **{name.replace("_", "-"): value for name, value in headers.items()}}
        return self.request("POST", "/webhook", body, {k: v for k, v in merged.items() if v is not None})

    def deliver(self, *payloads: object, event: str = "workflow_job") -> None:
        for payload in payloads:
            answer = self.post_webhook(json.dumps(payload).encode(), event)
            assert answer.status == 202, answer.body

    def settle(self, *payloads: object, event: str = "workflow_job", parked: int = 0) -> None:
        """Delivers the payloads, and waits until all work is done."""
        self.deliver(*payloads, event=event)
        wait_until(lambda: not self.get("status")["queue"]["pending"])
        queue = self.get("status")["queue"]
        assert queue["failed"] == parked, queue


@contextlib.contextmanager
def serving(binary: str | Path, *flags: object, **variables: object) -> Iterator[Daemon]:
    """A daemon that listens, and has both secrets and an empty home folder of its own."""
    with tempfile.TemporaryDirectory() as home:
        env = {"HOME": home, "REDHERRING_WEBHOOK_SECRET": SECRET, "REDHERRING_API_TOKEN": API_TOKEN}
        daemon = Daemon(["--listen", "127.0.0.1:0", *flags], {**env, **variables}, binary)
        try:
            assert daemon.port
            yield daemon
        finally:
            daemon.stop()
