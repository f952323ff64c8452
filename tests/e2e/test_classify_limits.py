"""What `classify` does at the limits that docs/reference/limits.md states."""

import bz2
import gzip
import io
import json
import lzma
import random
import tarfile
import zipfile

import pytest
from daemon import redherring
from logs import FAILED_TEST, failing, mana

LOG = failing(mana()).encode()
BOMB = gzip.compress(b"x" * (16 << 20)) * 20


def classify(path, content):
    path.write_bytes(content)
    run = redherring("classify", "--json", path)
    return [json.loads(line) for line in run.stdout.splitlines()], run.stderr


def tar_header(size):
    member = tarfile.TarInfo("job.log")
    member.size = size
    return member.tobuf(tarfile.GNU_FORMAT)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def tarred(files):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text))
    return content.getvalue()


def zstd(content):
    """One frame of one block that is stored as it is."""
    return b"\x28\xb5\x2f\xfd\x00\x58" + (len(content) << 3 | 1).to_bytes(3, "little") + content


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress, lzma.compress, zstd])
def test_each_compression_is_read_from_a_file_and_a_pipe(tmp_path, compress):
    (diagnosis,), _ = classify(tmp_path / "log", compress(LOG))
    assert diagnosis["verdict"] == "flake"
    assert json.loads(redherring("classify", "--json", "-", stdin=compress(LOG)).stdout)["verdict"] == "flake"


@pytest.mark.parametrize(
    "content, reason",
    [
        (BOMB, "more than 200 times its size"),
        (gzip.compress(BOMB), "it is packed twice"),
        (gzip.compress(tar_header(1 << 30)) + BOMB, "more than 200 times its size"),
        (gzip.compress(tar_header(9 << 30)) + BOMB, "more than 8 GiB"),
        (zipped({"inner.zip": zipped({"job.log": LOG})}), "inner.zip: it is packed twice"),
        (random.Random(0).randbytes(2 << 20) + b"\n" + LOG, "it is not text"),
    ],
    ids=["bomb", "two layers", "tar bomb", "huge member", "nested", "noise"],
)
def test_what_is_past_a_limit_is_refused(tmp_path, content, reason):
    diagnoses, error = classify(tmp_path / "input", content)
    assert not diagnoses and reason in error


def test_too_large_a_file_is_refused_unread(tmp_path):
    with open(tmp_path / "sparse.log", "wb") as file:
        file.truncate(9 << 30)
    assert "more than 8 GiB" in redherring("classify", tmp_path / "sparse.log").stderr


def test_too_many_members_are_refused(tmp_path):
    _, error = classify(tmp_path / "logs.zip", zipped({str(number): b"" for number in range(50_001)}))
    assert "more than 50000 files" in error


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_members_in_any_order_are_each_read_whole(tmp_path, pack):
    padding = ["the solver converged"] * 5000
    files = {f"{n}.log": failing([*padding[: n * 600], *FAILED_TEST]).encode() for n in reversed(range(9))}
    diagnoses, error = classify(tmp_path / "logs", pack(files))
    assert [d["member"] for d in diagnoses] == sorted(files) and not error
    lines = [d["cause"]["line"] for d in diagnoses]
    assert lines == [lines[0] + n * 600 for n in range(9)]


def test_noise_within_a_step_hides_no_failure(tmp_path):
    before, _, after = LOG.partition(b"##[endgroup]\n")
    noise = random.Random(0).randbytes(2 << 20)
    (diagnosis,), _ = classify(tmp_path / "log", before + b"##[endgroup]\n" + noise + b"\n" + after)
    assert diagnosis["verdict"] == "flake"


@pytest.mark.parametrize("failure, verdict", [(mana(), "flake"), ([*FAILED_TEST, *mana()], "code")])
def test_a_failure_is_found_amid_more_long_lines_than_are_held(tmp_path, failure, verdict):
    long_lines = ["0.25 " * 13_000] * 100
    (diagnosis,), _ = classify(tmp_path / "log", failing([*long_lines, *failure, *long_lines]).encode())
    assert diagnosis["verdict"] == verdict


def test_more_failed_tests_than_are_kept_are_not_excused_by_a_flake(tmp_path):
    tests = [f"FAILED tests/test_flux.py::test_mass[{number}] - assert 0" for number in range(3000)]
    (diagnosis,), _ = classify(tmp_path / "log", failing([*tests, *mana()]).encode())
    assert diagnosis["verdict"] == "code"


def test_inputs_with_very_many_jobs_are_printed_in_order(tmp_path):
    names = {file: [f"{file}{number}" for number in range(2000)] for file in "ab"}
    for file, jobs in names.items():
        (tmp_path / file).write_text("".join(f"{job}\tTest\t2026-08-07T05:36:09Z boom\n" for job in jobs))
    run = redherring("classify", "--json", "--threads", 2, tmp_path / "a", tmp_path / "b")
    assert len(run.stdout) > 2 << 20
    assert [json.loads(line)["job"] for line in run.stdout.splitlines()] == names["a"] + names["b"]
