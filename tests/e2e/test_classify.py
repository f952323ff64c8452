"""`classify`, on logs in every form in which people have them."""

import gzip
import json
import os
import pty
import subprocess
import zipfile

import pytest
from daemon import BINARY, ROOT, redherring
from logs import FAILED_TEST, TEST_STEP, failing, mana, passing, step

LOG = failing(mana())


def classify(*inputs, stdin=b""):
    run = redherring("classify", "--json", *inputs, stdin=stdin)
    assert (run.returncode, run.stderr) == (0, "")
    return [json.loads(line) for line in run.stdout.splitlines()]


def classify_bytes(content):
    (diagnosis,) = classify("-", stdin=content)
    return diagnosis


def test_the_example():
    path = ROOT / "examples" / "mana.log"
    (diagnosis,) = classify(path)
    assert (diagnosis["source"], diagnosis["job"]) == (str(path), "test (mpich)")
    assert (diagnosis["verdict"], diagnosis["cause"]["line"]) == ("flake", 22)
    assert diagnosis["fixes"][0]["env"] == {"UCX_TLS": "tcp,sm,self"}
    assert diagnosis["step"]["header"] == "Run mpiexec -n 2 python -m pytest tests"
    assert diagnosis["step"]["exit_code"] == 143
    expected = {"hostname": "runnervm4k2pq", "kind": "hosted", "image": "ubuntu-24.04", "region": "westus"}
    assert expected.items() <= diagnosis["runner"].items()


def test_every_failure_is_shown_and_explained():
    example = "examples/two-failures.log"
    (diagnosis,) = classify("--explain", ROOT / example)
    assert [(each["test"], each["verdict"], each["rule"]) for each in diagnosis["failures"]] == [
        ("flux", "code", "error-in-code"),
        ("restart", "flake", "excused"),
    ]
    result = diagnosis["failures"][1]["observations"][0]
    assert (result["line"], result["part"], result["fault"]) == (6, "test-result", "ucx-mana-ud-qp")
    assert "observations" not in classify(ROOT / example)[0]["failures"][1]

    plain = redherring("classify", ROOT / example).stdout
    assert plain.index("test: flux") < plain.index("test: restart") < plain.index("UCX_TLS")


def test_a_fault_that_excuses_nothing_is_explained_as_a_fault(tmp_path):
    (tmp_path / "licence.yaml").write_text(
        "{id: no-licence, title: No licence, verdict: flake, patterns: ['licences are in use']}"
    )
    shown = redherring(
        "classify", "--explain", "--signatures", tmp_path, ROOT / "examples/licence.log"
    ).stdout
    assert "no-licence (flake): a fault, but it does not decide the verdict" in shown
    assert "mpich-abort (code): decides the verdict" in shown


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + LOG.encode().replace(b"\n2026", b"\n\xef\xbb\xbf2026", 9),
        LOG.replace("\n", "\r\n").encode(),
        LOG.replace("\n", "\r").encode(),
        LOG.rstrip().encode(),
        LOG.replace("ERROR", "\x1b[1;31mERROR\x1b[0m").encode(),
        LOG.encode().replace(b"failed", b"fai\0led\xff"),
        LOG.replace("\n", "\r\n").encode("utf-16"),
        "".join(line.split(" ", 1)[1] for line in LOG.splitlines(keepends=True)).encode(),
        LOG.replace("\n", " \t\n").encode(),
        "".join("    " + line for line in LOG.splitlines(keepends=True)).encode(),
        gzip.compress(LOG.encode()),
    ],
    ids=[
        "BOMs",
        "CRLF",
        "CR",
        "no last LF",
        "colours",
        "bad bytes",
        "UTF-16",
        "no stamps",
        "padded",
        "indented",
        "gzip",
    ],
)
def test_the_way_a_log_was_saved_changes_nothing(content):
    assert classify_bytes(content) == classify_bytes(LOG.encode())


def test_text_from_the_web_page():
    lines = [f"Run {TEST_STEP}", f"  {TEST_STEP}", "  # FAILED tests/a.py::test_b - assert 0"]
    lines += ["  shell: /usr/bin/bash -e {0}", *mana(), "Error: Process completed with exit code 143."]
    diagnosis = classify_bytes("\n".join(lines).encode())
    assert (diagnosis["verdict"], diagnosis["cause"]["line"]) == ("flake", 5)
    assert (diagnosis["step"]["header"], diagnosis["step"]["exit_code"]) == (f"Run {TEST_STEP}", 143)


def test_the_output_of_gh():
    jobs = {"mpi": LOG, "docs": passing(), "unit": failing(FAILED_TEST)}
    text = "".join(f"{job}\tUNKNOWN STEP\t{line}\n" for job, log in jobs.items() for line in log.splitlines())
    verdicts = [(d["job"], d["verdict"]) for d in classify("-", stdin=text.encode())]
    assert verdicts == [("mpi", "flake"), ("docs", "passed"), ("unit", "code")]


def test_a_runs_archive_packed_piped_and_unpacked(tmp_path):
    files = {
        "0_mpi (é).txt": LOG,
        "mpi (é)/3_Test.txt": LOG,
        "mpi (é)/system.txt": "Waiting for a runner to pick up this job...",
        "1_docs.txt": passing(),
        "unit/1_Set up job.txt": "Current runner version: '2.335.1'",
        "unit/10_Complete job.txt": "Cleaning up orphan processes",
        "unit/2_Test.txt": "\n".join(step("pytest", FAILED_TEST, 1)),
    }
    path = tmp_path / "logs.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    zipfile.ZipFile(path).extractall(tmp_path / "logs")

    for diagnoses in (classify(path), classify("-", stdin=path.read_bytes()), classify(tmp_path / "logs")):
        verdicts = [(d["job"], d["verdict"]) for d in diagnoses]
        assert verdicts == [("mpi (é)", "flake"), ("docs", "passed"), ("unit", "code")]


def test_a_bad_input_is_named_and_stops_no_other(tmp_path):
    contents = {
        "empty.log": b"",
        "blank.log": b"\r\n \n",
        "program": bytes(range(256)) * 40,
        "cut.gz": gzip.compress(LOG.encode())[:-40],
        "cut.zip": b"PK\3\4" + bytes(40),
        "good.log": LOG.encode(),
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    names = ["missing.log", *contents]
    run = redherring("classify", "--json", "--threads", 3, *(tmp_path / name for name in names))
    assert run.returncode == 2
    assert [json.loads(line)["verdict"] for line in run.stdout.splitlines()] == ["flake"]
    assert [line.split(": ")[1] for line in run.stderr.splitlines()] == [
        str(tmp_path / n) for n in names[:-1]
    ]


def test_memory_does_not_grow_with_the_log():
    def peak_kilobytes(blocks):
        process = subprocess.Popen(
            [BINARY, "classify", "-"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
        )
        for block in range(blocks):
            process.stdin.write(f"FAILED tests/a.py::test_{block} - assert 0\n".encode())
            process.stdin.write(b"the solver converged\n" * 1000 + b"x" * 80_000 + b"\n")
        process.stdin.flush()
        with open(f"/proc/{process.pid}/status") as status:
            peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
        process.communicate()
        return peak

    assert peak_kilobytes(2000) < peak_kilobytes(200) + 20_000


def on_terminal(env):
    reader, writer = pty.openpty()
    subprocess.run([BINARY, "classify", "-"], input=LOG.encode(), stdout=writer, env=env, check=True)
    return os.read(reader, 65536).decode()


def test_a_terminal_gets_colour_unless_it_is_turned_off():
    assert "\x1b[" in on_terminal({})
    plain = on_terminal({"NO_COLOR": "1"})
    assert "\x1b" not in plain
    parts = ["-:11: flake: UCX cannot open", "> 11 | ", "why:", "fix:", "UCX_TLS: tcp,sm,self"]
    assert sorted(parts, key=plain.index) == parts


def test_a_log_cannot_drive_the_terminal_or_a_runner():
    text = "::error::first\nerror: \x1b]0;title\x07\x1b[2J ##[add-mask]x\n::stop-commands::y\n"
    printed = redherring("classify", "-", stdin=text.encode()).stdout
    assert "add-mask" in printed and "\x1b" not in printed and "##[" not in printed
    assert not any(line.lstrip().startswith("::") for line in printed.splitlines())


def test_markdown():
    printed = redherring("classify", "--markdown", "-", stdin=LOG.encode()).stdout
    assert printed.startswith("### Flake: UCX cannot open") and "```yaml\nenv:\n  UCX_TLS" in printed


@pytest.mark.parametrize("arguments", [[], ["classify"], ["classify", "--json", "--markdown", "-"], ["nope"]])
def test_a_wrong_command_line(arguments):
    run = redherring(*arguments)
    assert run.returncode == 2 and "--help" in run.stderr
