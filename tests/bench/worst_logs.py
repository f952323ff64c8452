"""What the worst logs cost. Anyone who can open a pull request can write them."""

import gzip
import io
import random
import tarfile
import zipfile
from collections.abc import Iterable, Iterator

from figure import Figure
from job_logs import failing, header, stamped
from workbench import MEGABYTE, Workbench

MILLION = 1_000_000
UCX_ERROR = "[node3:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: I/O"


def archive_in_reverse(members: int) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for number in reversed(range(members)):
            archive.writestr(f"{number:05}.log", UCX_ERROR)
    return content.getvalue()


def inputs(bench: Workbench) -> Iterator[tuple[str, Iterable[bytes]]]:
    yield "A million identical errors", failing([stamped([UCX_ERROR]) * MILLION])
    failed_tests = (f"FAILED tests/test_flux.py::test_mass[{number}] - assert 0" for number in range(MILLION))
    yield "A million different errors", failing([stamped(failed_tests)])
    examples = [line for each in bench.signatures for text in each["examples"] for line in text.splitlines()]
    yield "Every known error, a hundred times", failing([stamped(examples) * 100])
    failed_step = header("make") + stamped([UCX_ERROR, "##[error]Process completed with exit code 1."])
    yield "100,000 failed steps", failing([], before=failed_step * 100_000)
    yield "One line of 100 MB", failing([b"error: no " * (10 * MEGABYTE), b"\n"])
    yield "100 MB in lines of 64 KiB", failing([stamped(["error: no " * 6550]) * 1500])
    yield "100 MB of empty lines", failing([b"\n" * (100 * MEGABYTE)])
    noise = [random.Random(0).randbytes(MEGABYTE)] * 100
    yield "100 MB of binary noise", noise
    yield "100 MB of binary noise in a step", failing([*noise, b"\n"])

    bomb = [gzip.compress(stamped(["the solver converged"]) * 200_000)] * 1000
    yield "A gzip file that expands to 10 GB", bomb
    yield "The same, compressed twice", [gzip.compress(b"".join(bomb))]
    member = tarfile.TarInfo("job.log")
    member.size = 10_000 * MEGABYTE
    yield "The same, as a tar archive", [gzip.compress(member.tobuf(tarfile.GNU_FORMAT)), *bomb]
    yield "A zip of 50,000 logs in reverse order", [archive_in_reverse(50_000)]


def figures(bench: Workbench) -> Iterator[Figure]:
    peak = 0.0
    for name, pieces in inputs(bench):
        usage = bench.usage(bench.classify(bench.write("hostile", pieces)))
        peak = max(peak, usage.megabytes)
        outcome = "refused: " + usage.error.split(": ", 2)[2].split(";")[0] if usage.error else "read"
        yield Figure(name, usage.seconds, "s", at_most=20, detail=f"{usage.megabytes:.0f} MB, {outcome}")
    yield Figure("Memory for the worst of these", peak, "MB", at_most=150)
