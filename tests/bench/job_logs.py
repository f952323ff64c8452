"""Makes job logs to measure with."""

import random
import re
from collections.abc import Iterable, Iterator

STAMP = "2026-08-07T05:36:09.7713619Z "
WORDS = """mesh flux solver halo grid field boundary kernel matrix vector tracer particle stencil
reader writer config utils core test data buffer comm reduce scatter error status""".split()
OUTPUT = {
    "apt-get install": [
        "Get:{n} http://mirror.example.org/ubuntu noble/main amd64 lib{a}{b} amd64 1.{n}-1 [{m} kB]",
        "Unpacking lib{a}{b}:amd64 (1.{n}-1) ...",
        "Setting up lib{a}{b}:amd64 (1.{n}-1) ...",
    ],
    "cmake --build build": [
        "[{n:3}%] \x1b[32mBuilding CXX object src/{a}/CMakeFiles/{a}.dir/{b}_{c}.cpp.o\x1b[0m",
        "-- Installing: /home/runner/work/heat/install/include/{a}/{b}_{c}.hpp",
        "/usr/bin/mpicxx -DWITH_{n} -I/home/runner/work/heat/src/{a} -O2 -c {b}_{c}.cpp -o {b}_{c}.o",
        "src/{a}/{b}.cpp:{m}:{n}: warning: unused variable '{c}' [-Wunused-variable]",
        "  {m} |     const double {a}_{b} = {c}[{n}];",
    ],
    "mpiexec -n 2 pytest -v": [
        "tests/{a}/test_{b}.py::test_{c}_{a}[{m}] PASSED                    [{n:3}%]",
        "  step {m}: {a} residual {n}.{m}e-09, {b} converged after {n} iterations",
        "[0] writing {a} to out/{b}_{m}.h5",
    ],
}


def stamped(lines: Iterable[str]) -> bytes:
    return "".join(f"{STAMP}{line}\n" for line in lines).encode()


def header(command: str) -> bytes:
    return stamped([f"##[group]Run {command}", command, "shell: /usr/bin/bash -e {0}", "##[endgroup]"])


def failing(output: Iterable[bytes], before: bytes = b"") -> Iterator[bytes]:
    yield stamped(["Current runner version: '2.335.1'"]) + before + header("make check")
    yield from output
    yield stamped(["##[error]Process completed with exit code 1.", "Cleaning up orphan processes"])


def generate(seed: int, failures: list[str]) -> bytes:
    """A job that installs, builds and tests, and whose tests end in one of the failures."""
    chance = random.Random(seed)

    def output(shapes: list[str]) -> bytes:
        def line() -> str:
            a, b, c = chance.choices(WORDS, k=3)
            return chance.choice(shapes).format(
                a=a, b=b, c=c, n=chance.randrange(100), m=chance.randrange(5000)
            )

        return stamped(line() for _ in range(chance.randrange(2000)))

    *passing, (_, tests) = OUTPUT.items()
    before = b"".join(header(command) + output(shapes) for command, shapes in passing)
    return b"".join(failing([output(tests), stamped(chance.choice(failures).splitlines())], before))


def output_of(log: bytes) -> bytes:
    """Without the runner's own lines, which would start other steps and jobs."""
    own = re.compile(rb"##\[|Post job cleanup|Cleaning up orphan|Current runner version|Requested labels")
    return b"".join(line + b"\n" for line in log.split(b"\n") if not own.search(line))
