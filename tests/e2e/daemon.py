"""Runs the binary as its users do."""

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
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

ROOT = Path(__file__).parents[2]
BINARY = os.environ.get("REDHERRING_BINARY", str(ROOT / "build" / "redherring"))
SECRET = "a well-kept word"
API_TOKEN = "operator-token"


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


def environment(variables):
    """A variable that is None is left unset."""
    given = SEALED | SANITIZER_OPTIONS | variables
    return {name: str(value) for name, value in given.items() if value is not None}


def refuse_sanitizer_report(stderr):
    """A process that is killed has no exit status to show one."""
    assert not re.search(r"(ERROR|WARNING|FATAL): \w+Sanitizer|\d: runtime error: ", stderr), stderr


def redherring(*arguments, stdin=b"", env=None):
    command = [BINARY, *map(str, arguments)]
    run = subprocess.run(
        command, input=stdin, capture_output=True, env=environment(env or {}), timeout=PATIENCE
    )
    refuse_sanitizer_report(run.stderr.decode(errors="replace"))
    return subprocess.CompletedProcess(command, run.returncode, run.stdout.decode(), run.stderr.decode())


def wait_until(condition, limit=PATIENCE):
    deadline = time.monotonic() + limit
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def wait_for_next_second():
    """GitHub's times are whole seconds, so only then does an event count as later."""
    second = int(time.time())
    wait_until(lambda: int(time.time()) > second)


def sign(body, secret=SECRET):
    return "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Process:
    """A command that runs beside the test. It prints to pipes, which no limit on files affects."""

    def __init__(self, arguments, env):
        command = [BINARY, *map(str, arguments)]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen(command, env=environment(env), text=True, errors="replace", **pipes)
        self.stdout = self.stderr = ""
        self.readers = [threading.Thread(target=self.read, args=[name]) for name in ("stdout", "stderr")]
        for reader in self.readers:
            reader.start()

    def read(self, name):
        with getattr(self.process, name) as pipe:
            for line in pipe:
                setattr(self, name, getattr(self, name) + line)

    def wait_for_output(self, pattern):
        def search():
            is_running = any(reader.is_alive() for reader in self.readers)
            match = re.search(pattern, self.stdout + self.stderr)
            assert match or is_running, self.stderr
            return match

        return wait_until(search)

    def wait(self):
        status = self.process.wait(timeout=PATIENCE)
        for reader in self.readers:
            reader.join()
        return status

    def stop(self):
        self.process.terminate()
        return self.wait()

    def kill(self):
        self.process.kill()
        self.wait()


class Daemon(Process):
    def __init__(self, flags, env):
        super().__init__(["serve", *flags], env)
        self.api_token = env.get("REDHERRING_API_TOKEN")
        self.secret = env.get("REDHERRING_WEBHOOK_SECRET") or SECRET

    @functools.cached_property
    def port(self):
        return int(self.wait_for_output(r"listening on http://127.0.0.1:(\d+)\D")[1])

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()

    def api(self, method, route, body=None, **query):
        headers = {"Authorization": f"Bearer {self.api_token}"} if self.api_token else {}
        return self.request(method, f"/api/v1/{route}?{urlencode(query)}", body, headers)

    def get(self, route, **query):
        answer = self.api("GET", route, **query)
        assert answer.status == 200, answer.body
        return answer.json

    def get_all(self, route, **query):
        pages = [self.get(route, **query)]
        while pages[-1]["next"]:
            pages.append(self.get(route, cursor=pages[-1]["next"], **query))
        return [item for page in pages for item in page[route]]

    def hits(self, **query):
        """The ids of the failed jobs, in ascending order."""
        return sorted(int(failure["id"]) for failure in self.get_all("failures", **query))

    def counts(self):
        status = self.get("status")
        return status["jobs"], status["failures"]

    def metrics(self):
        """Each sample's value, by its name and labels."""
        answer = self.request("GET", "/metrics", headers={"Authorization": f"Bearer {self.api_token}"})
        assert answer.status == 200, answer.body
        samples = [line.rsplit(" ", 1) for line in answer.body.decode().splitlines() if line[0] != "#"]
        return {name: float(value) for name, value in samples}

    def queue_errors(self):
        return [error["reason"] for error in self.get("status")["queue"]["errors"]]

    def repository(self, name):
        """Its entry in the status, which is empty while there is none."""
        return next((each for each in self.get("status")["repositories"] if each["repo"] == name), {})

    def upload(self, log, **query):
        answer = self.api("POST", "logs", log.encode(), **{"repo": "lab/heat", **query})
        assert answer.status == 201, answer.body
        return answer.json

    def post_webhook(self, body, event="workflow_job", **headers):
        defaults = {
            "Content-Type": "application/json",
            "X-GitHub-Event": event,
            "X-GitHub-Delivery": str(uuid.uuid4()),
            "X-Hub-Signature-256": sign(body, self.secret),
        }
        merged = {**defaults, **{name.replace("_", "-"): value for name, value in headers.items()}}
        return self.request("POST", "/webhook", body, {k: v for k, v in merged.items() if v is not None})

    def deliver(self, *payloads, event="workflow_job"):
        for payload in payloads:
            answer = self.post_webhook(json.dumps(payload).encode(), event)
            assert answer.status == 202, answer.body

    def settle(self, *payloads, event="workflow_job", parked=0):
        """Delivers the payloads, and waits until all work is done."""
        self.deliver(*payloads, event=event)
        wait_until(lambda: self.get("status")["queue"]["pending"] == 0)
        queue = self.get("status")["queue"]
        assert queue["failed"] == parked, queue
