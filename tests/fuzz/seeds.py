"""Writes a folder of seeds for each fuzz target, from the catalog and the tests' own examples."""

import gzip
import io
import json
import re
import sys
import tarfile
import zipfile
from pathlib import Path

import logs
import yaml
from daemon import ROOT
from github_stand_in import GitHub
from project import Project

SIGNATURES = [
    signature
    for path in sorted(ROOT.glob("signatures/**/*.yaml"))
    for signature in yaml.load(path.read_text(), yaml.CSafeLoader)
]
EXAMPLES = [signature["examples"][0] for signature in SIGNATURES if signature.get("examples")]


def archives(log):
    zipped, tarred = io.BytesIO(), io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name in ("0_test.txt", "test/1_Set up job.txt", "test/2_Run tests.txt", "lint/system.txt"):
            archive.writestr(name, log)
    with tarfile.open(fileobj=tarred, mode="w") as archive:
        member = tarfile.TarInfo("run/test.log")
        member.size = len(log)
        archive.addfile(member, io.BytesIO(log))
    return [zipped.getvalue(), gzip.compress(tarred.getvalue(), 0), gzip.compress(log, 0)]


def log_seeds():
    mana = logs.failing(logs.mana(), logs.on_machine("gpu-07", "gpu-07-a"))
    yield from (mana, mana + logs.passing(), logs.cancelled(), (ROOT / "examples/mana.log").read_text())
    yield logs.job_log(logs.action("actions/checkout@v4", ["ref: x"]), logs.script("exit 1", env=["A: b"]))
    yield "".join(f"test\tRun tests\t{line}\r\n" for line in mana.splitlines())
    yield mana.encode("utf-16")
    yield from archives(logs.failing(logs.MYSTERY).encode())
    for index, example in enumerate(EXAMPLES):
        yield example if index % 2 else logs.job_log(logs.step("make check", example.splitlines(), 1))


def trace_seeds():
    stamped = (ROOT / "examples/gitlab-job.trace").read_bytes().decode()
    plain = re.sub(r"(?m)^\S+Z \w{3}[ +]", "", stamped)
    page = re.sub(r"section_\S+\r|\x1b\[[\d;]*[Km]", "", plain)
    numbered = "".join(f"{number} {line}\n" for number, line in enumerate(page.splitlines(), 1))
    upload = "section_start:1:upload_artifacts_on_success\r\nFATAL: too large\n"
    long_command = (
        "section_start:1:section_script_step_0[collapsed=true]\r$ a\nb\nsection_end:1:section_a\r\n"
    )
    for trace in (stamped, plain, page, numbered, plain.replace("\x1b", ""), plain.replace("\r", "")):
        yield from (trace, trace[-500:], trace.replace("mpicc", long_command).replace("Cleaning", upload))
        for ending in (
            "Job succeeded",
            "ERROR: Job failed: canceled",
            "Job's log exceeded limit of 9 bytes.",
        ):
            yield trace.replace("ERROR: Job failed: exit code 143", ending)


def batch_seeds():
    yield (ROOT / "examples/slurm-4117.out").read_text()
    yield from (text for text in joined_literals(ROOT / "tests/unit/batch_test.cpp") if "\n" in text)
    yield from (example for example in EXAMPLES if re.search("srun|slurmstepd|PBS|TERM_", example))


def joined_literals(path):
    """The strings of a C++ file, as the compiler joins them."""
    for literals in re.findall(r'R"\w*\((?s:.*?)\)\w*"|(?:"(?:[^"\\\n]|\\.)*"\s*)+', path.read_text()):
        yield re.sub(r'^R"\w*\(|\)\w*"$|^"|(?<!\\)"\s*"?', "", literals).replace("\\n", "\n")


def raw_strings(name):
    return re.findall(r'(?s)R"(\w*)\((.*?)\)\1"', (ROOT / "tests/unit" / name).read_text())


def runners_seeds():
    yield from (text for _, text in raw_strings("console_tests_test.cpp"))


def reports_seeds():
    yield from (text for _, text in raw_strings("reports_test.cpp") if text.startswith("<"))


def signatures_seeds():
    for signature in SIGNATURES:
        yield yaml.safe_dump({key: signature[key] for key in signature.keys() - {"explains", "explanation"}})
    yield "workflows: ['ci*.yml']\nmute: [a]\ntrack: &on {enabled: true}\nrerun: *on\ncommands: no\n"


def payload_seeds():
    github = GitHub(None)
    project = Project(github)
    pull = project.open_pull(7)
    run = project.start_run(pull)
    steps = [{"name": "Test", "conclusion": "failure", "started_at": project.now()}]
    repositories = [project.repo.describe()]
    installation = {"id": 1, "account": {"login": "lab"}}
    for event, payload in [
        ("workflow_job", project.job(run, "log", steps=steps)),
        ("workflow_job", project.unfinished_job(run, "queued")),
        ("workflow_run", project.ending(run)),
        ("pull_request", project.merge(pull)),
        ("issues", project.open_issue(8, "It fails.", labels=[{"name": "duplicate"}])),
        ("issues", project.close_issue(8)),
        ("issue_comment", project.say(7, "/redherring rerun")),
        ("repository", project.payload("deleted")),
        ("installation", {"action": "created", "installation": installation, "repositories": repositories}),
    ]:
        yield f"{event}\n{json.dumps(payload)}"
    github.close()


def issue_seeds():
    frames = [
        "It fails:\n```console\n{}\n```\nSee #7.",
        "<details><pre>{}</pre></details>",
        "> {}",
        "`{}`",
        "{}",
    ]
    for index, example in enumerate(EXAMPLES):
        yield frames[index % len(frames)].format(example)
    yield "/redherring mute `a-b`\n<!-- /redherring fix -->\n~~~\n#1\n~~~\nFixes a/b#2 [x](a/b/issues/3)."


def workflow_seeds():
    job = "  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: make check\n"
    caller = "jobs:\n  test:\n    uses: ./.github/workflows/called.yml\n"
    yield from ("jobs:\n" + job, f"{caller}\0on: workflow_call\njobs:\n{job}")
    base = ".base: &base\n  variables: &shared {CC: cc}\n  script: [make check]\nb: {tags: [a], script: b}\n"
    for use in ("<<: *base", "extends: .base", "variables: *shared\n  script: !reference [.base, script]"):
        yield from (f"{base}test:\n  {use}\n", f"spec: {{}}\n---\ninclude: a\n{base}test:\n  {use}\n")
    yield from (path.read_text() for path in sorted(ROOT.glob(".github/workflows/*.yml")))
    for path in sorted(ROOT.glob("tests/unit/workflow_*_test.cpp")):
        for text in joined_literals(path):
            if "\n" in text:
                yield text if "jobs:" in text else f"{text}jobs:\n{job}"


if __name__ == "__main__":
    target, folder = sys.argv[1], Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(globals()[f"{target}_seeds"]()):
        (folder / f"seed-{number}").write_bytes(seed.encode() if isinstance(seed, str) else seed)
