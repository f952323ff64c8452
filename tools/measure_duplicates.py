"""Measures how a daemon links failed jobs to the issues that show their logs.

Each folder holds *.log files. Those that its labels.jsonl, if any, calls `benign` are left out.
"""

import argparse
import hashlib
import hmac
import http.client
import json
import re
import secrets
import socket
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from disguises import DISGUISES, HEADLESS, Paste, disguise, fenced

Json = dict[str, Any]


@dataclass
class Daemon:
    port: int
    secret: str

    def request(self, path: str, body: bytes | None = None, headers: dict[str, str] | None = None) -> Json:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            token = {"Authorization": f"Bearer {self.secret}"}
            connection.request("GET" if body is None else "POST", path, body, token | (headers or {}))
            response = connection.getresponse()
            answer = response.read()
        if response.status >= 300:
            raise SystemExit(f"{path}: {response.status} {answer.decode()}")
        return dict(json.loads(answer or "{}"))

    def upload(self, repository: int, log: Path) -> Json:
        return self.request(f"/api/v1/logs?repo=lab/r{repository}&conclusion=failure", log.read_bytes())

    def write_issue(self, repository: int, text: str) -> None:
        """Replaces the text of the repository's only issue."""
        issue = {"number": 1, "state": "open", "title": "CI fails", "body": text}
        described = {"id": repository + 1, "full_name": f"lab/r{repository}"}
        body = json.dumps({"action": "edited", "repository": described, "issue": issue}).encode()
        headers = {
            "Content-Type": "application/json",
            "X-GitHub-Event": "issues",
            "X-GitHub-Delivery": secrets.token_hex(),
            "X-Hub-Signature-256": "sha256="
            + hmac.new(self.secret.encode(), body, hashlib.sha256).hexdigest(),
        }
        self.request("/webhook", body, headers)

    def linked_problems(self) -> Iterator[Json]:
        while (queue := self.request("/api/v1/status")["queue"])["pending"] or queue["failed"]:
            if queue["errors"]:
                raise SystemExit(f"the daemon failed: {queue['errors'][0]}")
            time.sleep(0.02)
        page: Json = {"next": ""}
        while page["next"] is not None:
            page = self.request(f"/api/v1/problems?limit=1000{page['next'] and '&cursor='}{page['next']}")
            yield from (problem for problem in page["problems"] if problem["issue"])


@contextmanager
def serve(binary: Path) -> Iterator[Daemon]:
    """Its GitHub is a port of ours that takes no connection."""
    secret = secrets.token_hex()
    with tempfile.TemporaryDirectory() as home, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        variables = {
            "HOME": home,
            "GITHUB_API_URL": f"http://127.0.0.1:{closed.getsockname()[1]}",
            "REDHERRING_WEBHOOK_SECRET": secret,
            "REDHERRING_API_TOKEN": secret,
        }
        output = Path(home, "output")
        command = [str(binary), "serve", "--listen", "127.0.0.1:0"]
        with output.open("w") as file, subprocess.Popen(
            command, env=variables, stdout=file, stderr=file
        ) as run:
            try:
                while not (port := re.search(r"listening on http://127.0.0.1:(\d+)\n", output.read_text())):
                    if run.poll() is not None:
                        raise SystemExit(output.read_text())
                    time.sleep(0.05)
                yield Daemon(int(port[1]), secret)
            finally:
                run.terminate()


def failing_logs(folder: Path) -> list[Path]:
    labels = folder / "labels.jsonl"
    rows = map(json.loads, labels.read_text().splitlines() if labels.exists() else [])
    benign = {row["file"] for row in rows if row["blame"] == "benign"}
    return [log for log in sorted(folder.glob("*.log")) if log.name not in benign]


def paste_of(log: Path, failure: Json) -> Paste:
    lines = log.read_text(errors="replace").removesuffix("\n").split("\n")
    hosts = [failure["runner"]["hostname"], *failure["runner"]["nodes"]]
    cause = failure["cause"]["line"] if failure["cause"] else len(lines)
    return Paste(lines, cause - 1, [host for host in hosts if host])


def share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / max(whole, 1):.1%})"


def measure_copies(daemon: Daemon, logs: list[Path], seeds: int, verbose: bool) -> None:
    """Each log has a repository of its own, whose issue holds one copy after another."""
    failures = [daemon.upload(index, log) for index, log in enumerate(logs)]
    distinctive = sum(failure["distinctive"] for failure in failures)
    print(f"distinctive: {share(distinctive, len(logs))}")
    total = 0
    for name in DISGUISES:
        count = 0
        for seed in range(seeds):
            for index, log in enumerate(logs):
                random = Random(f"{seed} {name} {log.name}")
                daemon.write_issue(index, disguise(paste_of(log, failures[index]), name, random))
            linked = {problem["repo"] for problem in daemon.linked_problems()}
            count += len(linked)
            for log, failure in zip(logs, failures):
                if verbose and failure["distinctive"] and failure["repo"] not in linked:
                    print(f"  missed, seed {seed}: {log} {failure['cause']['signature']}")
        print(f"{name}: {share(count, seeds * len(logs))}", flush=True)
        total += 0 if name == HEADLESS else count
    copies = seeds * (len(DISGUISES) - 1)
    print(f"all but the last: {share(total, copies * len(logs))}")
    print(f"the same, of the distinctive: {share(total, copies * distinctive)}")


def list_groups(daemon: Daemon, logs: list[Path]) -> None:
    """All logs share a repository, whose issue holds one after another."""
    failures = {log: daemon.upload(0, log) for log in logs}
    groups = defaultdict(list)
    for log, failure in failures.items():
        groups[failure["fingerprint"]].append(log)
    pairs = set()
    for log, failure in failures.items():
        daemon.write_issue(0, fenced(paste_of(log, failure).lines, Random(0)))
        for problem in daemon.linked_problems():
            others = groups[problem["fingerprint"]]
            pairs |= {frozenset((log, other)) for other in others if other != log}
            if log not in others:
                print(f"{log} is also linked to:", *others)
    for group in groups.values():
        if frozenset(group[:2]) in pairs:
            print("", *(f"{log}: {failures[log]['cause']['text'][:150]}" for log in group), sep="\n")
    print(f"\n{len(pairs)} pairs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--seeds", type=int, default=3, help="how many copies of a log get each disguise")
    parser.add_argument("--groups", action="store_true", help="list the logs that are linked to each other")
    parser.add_argument("-v", "--verbose", action="store_true", help="list the copies that were missed")
    arguments = parser.parse_args()
    logs = [log for folder in arguments.folders for log in failing_logs(folder)]
    if not logs:
        parser.error("the folders hold no *.log file")
    with serve(arguments.binary) as daemon:
        if arguments.groups:
            list_groups(daemon, logs)
        else:
            measure_copies(daemon, logs, arguments.seeds, arguments.verbose)


if __name__ == "__main__":
    main()
