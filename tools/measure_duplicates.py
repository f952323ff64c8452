"""Measures how a daemon links failed jobs to the issues that show their logs.

Each folder holds *.log files. Those that its labels.jsonl, if any, calls `benign` are left out.
"""

import argparse
import json
import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from typing import Any

from disguises import DISGUISES, HEADLESS, Paste, disguise, fenced

sys.path.append(str(Path(__file__).parents[1] / "tests/e2e"))
from daemon import Daemon, serving, wait_until  # noqa: E402

Json = dict[str, Any]


def upload(daemon: Daemon, repository: int, log: Path) -> Any:
    return daemon.upload(log.read_bytes(), repo=f"lab/r{repository}", conclusion="failure")


def write_issue(daemon: Daemon, repository: int, text: str) -> None:
    """Replaces the text of the repository's only issue."""
    issue = {"number": 1, "state": "open", "title": "CI fails", "body": text}
    described = {"id": repository + 1, "full_name": f"lab/r{repository}"}
    daemon.deliver({"action": "edited", "repository": described, "issue": issue}, event="issues")


def linked_problems(daemon: Daemon) -> list[Json]:
    def is_idle() -> bool:
        queue = daemon.get("status")["queue"]
        if queue["errors"]:
            raise SystemExit(f"the daemon failed: {queue['errors'][0]}")
        return not queue["pending"]

    wait_until(is_idle)
    return [problem for problem in daemon.get_all("problems", limit=1000) if problem["issue"]]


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
    failures = [upload(daemon, index, log) for index, log in enumerate(logs)]
    distinctive = sum(failure["distinctive"] for failure in failures)
    print(f"distinctive: {share(distinctive, len(logs))}")
    total = 0
    for name in DISGUISES:
        count = 0
        for seed in range(seeds):
            for index, log in enumerate(logs):
                random = Random(f"{seed} {name} {log.name}")
                write_issue(daemon, index, disguise(paste_of(log, failures[index]), name, random))
            linked = {problem["repo"] for problem in linked_problems(daemon)}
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
    failures = {log: upload(daemon, 0, log) for log in logs}
    groups = defaultdict(list)
    for log, failure in failures.items():
        groups[failure["fingerprint"]].append(log)
    pairs = set()
    for log, failure in failures.items():
        write_issue(daemon, 0, fenced(paste_of(log, failure).lines, Random(0)))
        for problem in linked_problems(daemon):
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
    with serving(arguments.binary) as daemon:
        if arguments.groups:
            list_groups(daemon, logs)
        else:
            measure_copies(daemon, logs, arguments.seeds, arguments.verbose)


if __name__ == "__main__":
    main()
