"""The binary, a folder to work in, the workloads, and the means to measure a command."""

import functools
import json
import resource
import subprocess
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import job_logs

MEGABYTE = 1_000_000
WORKLOAD_BYTES = 150 * MEGABYTE

Command = Sequence[str | Path]


def processor_time() -> float:
    """That of the commands which have ended. Other work on the machine changes it little."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(command: Command, runs: int = 2, clock: Callable[[], float] = processor_time) -> float:
    """The shortest, since whatever else the machine does can only add time."""

    def once() -> float:
        start = clock()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        return clock() - start

    return min(once() for _ in range(runs))


@dataclass
class Usage:
    seconds: float
    megabytes: float
    error: str


class Workbench:
    def __init__(
        self, binary: Path, folder: Path, real_logs: Path | None, more_real_logs: Path | None
    ) -> None:
        self.binary = binary
        self.folder = folder
        self.real_logs = real_logs
        self.more_real_logs = more_real_logs or real_logs

    def write(self, name: str, pieces: Iterable[bytes]) -> Path:
        path = self.folder / name
        with path.open("wb") as file:
            file.writelines(pieces)
        return path

    def classify(self, *arguments: str | Path, threads: int = 1) -> Command:
        return [self.binary, "classify", "--json", "--threads", str(threads), *arguments]

    def usage(self, command: Command, stdin: Path | None = None) -> Usage:
        """GNU time measures, since a child of this process would inherit its peak of memory."""
        report = self.folder / "usage"
        timed: Command = ["/usr/bin/time", "--quiet", "-o", report, "-f", "%U %S %M", *command]
        if stdin:
            timed = ["sh", "-c", 'cat "$0" | "$@"', stdin, *timed]
        run = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        if run.returncode not in (0, 2):
            raise RuntimeError(f"{command} ended with {run.returncode}: {run.stderr}")
        user, system, kibibytes = map(float, report.read_text().split())
        return Usage(user + system, kibibytes * 1024 / MEGABYTE, run.stderr.strip())

    @functools.cached_property
    def signatures(self) -> list[dict[str, Any]]:
        return list(json.loads(subprocess.check_output([self.binary, "signatures", "list", "--json"])))

    def find_or_generate(self, folder: Path | None, count: int) -> list[Path]:
        if folder:
            found = sorted(path for path in folder.rglob("*") if path.suffix in (".log", ".txt"))
            if not found:
                raise SystemExit(f"{folder} holds no *.log or *.txt")
            return found
        failures = [text for signature in self.signatures for text in signature["examples"]]
        return [self.write(f"{seed}.log", [job_logs.generate(seed, failures)]) for seed in range(count)]

    @functools.cached_property
    def logs(self) -> list[Path]:
        return self.find_or_generate(self.real_logs, 60)

    @functools.cached_property
    def different_logs(self) -> list[Path]:
        """A pattern's first use, and its first sight of a kind of line, cost far more than the next."""
        return self.find_or_generate(self.more_real_logs, 300)

    @functools.cached_property
    def many_logs(self) -> list[Path]:
        return self.logs * max(1, round(WORKLOAD_BYTES / sum(path.stat().st_size for path in self.logs)))

    @functools.cached_property
    def output(self) -> bytes:
        """What the steps of all the logs printed."""
        return b"".join(job_logs.output_of(path.read_bytes()) for path in self.logs)

    def failing_step(self, name: str, output: bytes, size: int) -> Path:
        """A log of one step, which prints `output` over and over."""
        rest = output[: output.rfind(b"\n", 0, size % len(output)) + 1]
        return self.write(name, job_logs.failing([output] * (size // len(output)) + [rest]))

    @functools.cached_property
    def large_log(self) -> Path:
        return self.failing_step("large.log", self.output, WORKLOAD_BYTES)
