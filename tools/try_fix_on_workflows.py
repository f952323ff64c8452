"""Tries `redherring fix` on every job of a folder of workflows, and checks each result by other means.

usage: try_fix_on_workflows.py BINARY FOLDER [--actionlint PROGRAM]

FOLDER holds a folder for each repository, with its .github/workflows. It is left as it is. Needs PyYAML
and git. Prints each decline and fault, and exits 1 if there is a fault.
"""

import argparse
import collections
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import]

EXAMPLE_LOG = Path(__file__).parent.parent / "examples" / "mana.log"
NAME, VALUE = "UCX_TLS", "tcp,sm,self"
WORKFLOWS = Path(".github/workflows")
EXPRESSION = re.compile(r"\$\{\{\s*(.*?)\s*\}\}", re.DOTALL)


@dataclass
class Job:
    file: Path  # The one that defines it.
    key: str
    shown: str
    command: str


def load(text: bytes) -> Any:
    """Every scalar stays text, so that 3.10 is not 3.1."""
    return yaml.load(text, yaml.CBaseLoader)


def dig(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def first_combination(job: Any) -> dict[str, Any]:
    matrix = dig(job, "strategy", "matrix")
    if not isinstance(matrix, dict):
        return {"any": "x"} if matrix else {}
    axes = {key: items for key, items in matrix.items() if key not in ("include", "exclude")}
    first = {key: items[0] if isinstance(items, list) else "x" for key, items in axes.items()}
    included = matrix.get("include")
    return first or (included[0] if isinstance(included, list) else {"any": "x"})


def fill(text: str, matrix: dict[str, Any]) -> str:
    """What is not a plain value of the matrix becomes "x"."""

    def value(match: re.Match[str]) -> str:
        found = dig({"matrix": matrix}, *match[1].split("."))
        return found if isinstance(found, str) and "${{" not in found else "x"

    return " ".join(EXPRESSION.sub(value, text).split())


def jobs_of(root: Path, file: Path, prefix: str = "") -> Iterator[Job]:
    """Each under the name that GitHub would show for its matrix's first job."""
    for key, job in load((root / file).read_bytes())["jobs"].items():
        matrix = first_combination(job)
        shown = fill(job.get("name", key), matrix)
        if matrix and "matrix." not in job.get("name", ""):
            shown += f" ({', '.join(fill(str(value), {}) for value in matrix.values())})"
        uses = job.get("uses", "")
        if uses.startswith("./") and (root / uses).is_file():
            yield from jobs_of(root, Path(uses), f"{prefix}{shown} / ")
            continue
        scripts = [step["run"].strip() for step in job.get("steps", []) if step.get("run", "").strip()]
        command = fill(scripts[-1].splitlines()[0], matrix) if scripts else "./test.sh"
        yield Job(file, key, prefix + shown + (" / test" if uses else ""), command)


def log_of(job: Job, is_self_hosted: bool) -> str:
    log = EXAMPLE_LOG.read_text().replace("test (mpich)", job.shown)
    log = log.replace("mpiexec -n 2 python -m pytest tests", job.command)
    if is_self_hosted:
        log = re.sub(r".* Image: .*\n", "", log).replace("Azure Region: westus", "Machine name: 'node1'")
    return log


def without_fix(tree: Any) -> Any:
    if isinstance(tree, list):
        return [without_fix(item) for item in tree]
    if not isinstance(tree, dict):
        return tree
    kept = {key: without_fix(value) for key, value in tree.items() if (key, value) != (NAME, VALUE)}
    return {key: value for key, value in kept.items() if key != "env" or value}


def has_fix(tree: Any, key: str) -> bool:
    job = tree["jobs"][key]
    return any(dig(owner, "env", NAME) == VALUE for owner in [tree, job, *job.get("steps", [])])


def is_self_hosted(tree: Any, key: str) -> bool:
    return "self-hosted" in str(tree["jobs"][key].get("runs-on"))


def findings(actionlint: str, root: Path, file: Path) -> collections.Counter[str]:
    command = [actionlint, "-shellcheck=", "-pyflakes=", "-format", "{{json .}}", str(file)]
    output = subprocess.run(command, cwd=root, capture_output=True, check=False).stdout
    return collections.Counter(re.sub(r"\d+", "", item["message"]) for item in json.loads(output))


def faults_in_edit(before: bytes, after: bytes, job: Job, file: Path) -> Iterator[str]:
    old, new = load(before), load(after)
    if without_fix(old) != without_fix(new):
        yield "the tree differs by more than the fix"
    remaining = iter(after)
    if not all(byte in remaining for byte in before):
        yield "text was removed"
    for key, other in new["jobs"].items():
        if (file, key) == (job.file, job.key) or has_fix(old, key) or not has_fix(new, key):
            continue
        if dig(new, "env", NAME) != VALUE:
            yield f"the fix is confined, but also to job {key}"
        elif "self-hosted" in f"{other.get('runs-on')} {other.get('strategy')}":
            yield f"self-hosted job {key} got the fix"


def attempt(options: argparse.Namespace, root: Path, file: Path, job: Job) -> tuple[str, list[str]]:
    """The outcome, and the faults or the reason. Leaves the files as they were."""
    originals = {path.relative_to(root): path.read_bytes() for path in (root / WORKFLOWS).glob("*.y*ml")}
    log = log_of(job, is_self_hosted(load(originals[job.file]), job.key)).encode()
    command = [options.binary.resolve(), "fix", file, "-"]
    first = subprocess.run(command, input=log, cwd=root, capture_output=True, check=False)
    if first.returncode != 0:
        return "declined" if first.returncode == 1 else "fault", first.stderr.decode().splitlines()[:1]
    if first.stdout:
        subprocess.run(["git", "apply", "--whitespace=nowarn"], input=first.stdout, cwd=root, check=True)

    edited = [path for path, text in originals.items() if (root / path).read_bytes() != text]
    faults = [] if has_fix(load((root / job.file).read_bytes()), job.key) else ["the job lacks the fix"]
    if b"job was not found" in first.stderr:
        faults.append("the job was not found")
    second = subprocess.run(command, input=log, cwd=root, capture_output=True, check=False)
    if second.returncode != 0 or second.stdout:
        faults.append("a second run does not find it applied")
    for path in edited:
        faults += faults_in_edit(originals[path], (root / path).read_bytes(), job, path)
        found = findings(options.actionlint, root, path)
        (root / path).write_bytes(originals[path])
        faults += found - findings(options.actionlint, root, path)
    if faults or not edited:
        return "fault" if faults else "already applied", faults
    return "edited, confined" if b"is confined" in first.stderr else "edited, workflow-wide", []


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--actionlint", default="actionlint")
    options = parser.parse_args()

    counts: collections.Counter[str] = collections.Counter()
    for source in sorted(options.folder.glob(f"*/{WORKFLOWS}")):
        counts["repositories"] += 1
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch)
            shutil.copytree(source, root / WORKFLOWS)
            subprocess.run(["git", "init", "--quiet"], cwd=root, check=True)
            for path in sorted(source.glob("*.y*ml")):
                if not dig(load(path.read_bytes()), "jobs"):
                    continue
                outcomes = []
                for job in jobs_of(root, WORKFLOWS / path.name):
                    outcome, details = attempt(options, root, WORKFLOWS / path.name, job)
                    outcomes.append(outcome)
                    for detail in details:
                        print(f"{outcome}: {path}: {job.shown}: {detail}", flush=True)
                counts.update(["files", *(f"jobs {outcome}" for outcome in outcomes)])
                counts["files with a decline"] += "declined" in outcomes
    for what, count in sorted(counts.items()):
        print(f"{count:6} {what}")
    return 1 if counts["jobs fault"] or not counts["files"] else 0


if __name__ == "__main__":
    sys.exit(main())
