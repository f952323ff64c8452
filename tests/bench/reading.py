"""How fast `classify` reads, and how that changes with the log, the threads and the catalog."""

import json
import random
import re
import string
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from figure import Figure
from serving import upload_usage
from vectorscan import Vectorscan
from workbench import MEGABYTE, Command, Workbench, seconds

SMALL_LOG = Path(__file__).parents[2] / "examples" / "mana.log"


def rate(paths: list[Path], elapsed: float) -> str:
    return f"{sum(path.stat().st_size for path in paths) / MEGABYTE / elapsed:.0f} MB/s"


def start_up(bench: Workbench) -> Iterator[Figure]:
    whole, idle = seconds(bench.classify(SMALL_LOG), 30, perf_counter), seconds(
        [bench.binary, "--version"], 30, perf_counter
    )
    detail = f"--version takes {idle * 1000:.0f} ms"
    yield Figure("Start-up to the diagnosis of a small log", whole * 1000, "ms", at_most=20, detail=detail)


def against_vectorscan(bench: Workbench) -> Iterator[Figure]:
    peer = Vectorscan(bench)
    for name, paths, target in (
        ("job logs, repeated", bench.many_logs, 3),
        ("one failing step", [bench.large_log], 4),
        (f"{len(bench.different_logs)} logs, each read once", bench.different_logs, 2),
    ):
        # In turns, so that a busy moment of the machine strikes both.
        rounds = [(seconds(bench.classify(*paths), 1), peer.seconds(paths)) for _ in range(3)]
        ours, theirs = min(each[0] for each in rounds), min(each[1] for each in rounds)
        detail = f"{rate(paths, ours)} against {rate(paths, theirs)}"
        yield Figure(f"Against Vectorscan, {name}", theirs / ours, "x", at_least=target, detail=detail)


def two_threads(bench: Workbench) -> Iterator[Figure]:
    one, two = (
        seconds(bench.classify(*bench.many_logs, threads=threads), 3, perf_counter) for threads in (1, 2)
    )
    yield Figure("Two threads against one", one / two, "x", at_least=1.8, detail=rate(bench.many_logs, two))


def one_gigabyte(bench: Workbench) -> Iterator[Figure]:
    log = bench.failing_step("gigabyte.log", bench.output, 1000 * MEGABYTE)
    usages = {
        "a file": bench.usage(bench.classify(log)),
        "a pipe": bench.usage(bench.classify("-"), stdin=log),
        "an upload": upload_usage(bench, log),
    }
    for source, usage in usages.items():
        if usage.error:
            raise RuntimeError(usage.error)
        yield Figure(f"Memory for 1 GB from {source}", usage.megabytes, "MB", at_most=150, aim=50)
    log.unlink()
    tenth = seconds(bench.classify(bench.failing_step("tenth.log", bench.output, 100 * MEGABYTE)))
    yield Figure("Time for ten times the log", usages["a file"].seconds / tenth, "x", at_most=12)


def write_variants(bench: Workbench, copies: int) -> Path:
    """Copies of the catalog for failures that the log lacks: each word ends in another letter."""
    word = re.compile(r"(?<![\\<\[\w-])([A-Za-z]{2,})([A-Za-z])(?![\w>]|-\w\])")
    chance = random.Random(0)

    def misspell(match: re.Match[str]) -> str:
        letter = chance.choice(string.ascii_lowercase.replace(match[2].lower(), ""))
        return match[1] + (letter.upper() if match[2].isupper() else letter)

    def vary(pattern: str) -> str:
        return word.sub(misspell, pattern if word.search(pattern) else f"(?:{pattern})[ ]failed")

    folder = bench.folder / "variants"
    folder.mkdir()
    for copy in range(copies):
        variants = [
            {
                "id": f"{signature['id']}-{copy}",
                "title": signature["title"],
                **{key: signature[key] for key in ("role", "verdict") if signature[key]},
                "patterns": [vary(pattern) for pattern in signature["patterns"]],
            }
            for signature in bench.signatures
        ]
        (folder / f"{copy}.yaml").write_text(json.dumps(variants, ensure_ascii=False))
    return folder


def more_signatures(bench: Workbench) -> Iterator[Figure]:
    def scan_seconds(command: Command) -> float:
        return seconds([*command, bench.large_log]) - seconds([*command, SMALL_LOG])

    few = scan_seconds(bench.classify())
    many = scan_seconds(bench.classify("--signatures", write_variants(bench, 9)))
    detail = f"{len(bench.signatures) * 10} signatures: {rate([bench.large_log], many)}"
    yield Figure("Scan time for ten times the signatures", many / few, "x", at_most=2, detail=detail)
