"""As much of GitHub's runner as it takes to run action.yml: its steps, their outputs, and the cache."""

import hashlib
import io
import itertools
import os
import platform
import re
import shutil
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from daemon import BINARY, ROOT, environment
from github_stand_in import TOKEN

RUN_IDS = itertools.count(1)
ACTION_REPOSITORY = "tools/redherring"
OWN_WORKFLOW = ".github/workflows/redherring.yml"
SCHEDULED_WORKFLOW = ".github/workflows/redherring-schedule.yml"
EVENTS_THAT_MAY_SAVE = ("push", "pull_request", "schedule", "workflow_dispatch")
FOLDER = f"redherring-0.1.0-linux-{platform.machine()}"
TARBALL = f"{FOLDER}.tar.gz"
# Starts the binary under test, with settings that make it hurry.
LAUNCHER = f"""#!/bin/bash
echo "write_interval_ms: 0" >"$RUNNER_TEMP/config.yml"
exec {BINARY} "${{@/#\\/dev\\/null/$RUNNER_TEMP/config.yml}}"
"""


def tarball():
    script = LAUNCHER.encode()
    member = tarfile.TarInfo(f"{FOLDER}/bin/redherring")
    member.size, member.mode = len(script), 0o755
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(script))
    return packed.getvalue()


def publish_release(github):
    """The Action's repository, with a release of the binary under test."""
    repo, content = github.add_repository(ACTION_REPOSITORY), tarball()
    sums = f"{'0' * 64}  redherring_0.1.0_amd64.deb\n{hashlib.sha256(content).hexdigest()}  {TARBALL}\n"
    repo.assets |= {f"v0.1.0/{TARBALL}": content, "v0.1.0/SHA256SUMS": sums.encode()}
    repo.git.branches["v0.1.0"] = repo.git.branches["trunk"]
    return repo


def use_workflow_token(github):
    """It has no user, may not edit workflows, and has 1,000 requests an hour."""
    github.user.user = {"login": "github-actions[bot]", "type": "Bot"}
    github.user.permissions |= {"contents": "read", "workflows": None}
    github.user.quota.limit = 1000


@dataclass
class JobResult:
    has_failed: bool = False
    log: str = ""
    summary: str = ""
    path: list = field(default_factory=list)  # The folders that later steps get on their PATH.
    outputs: dict = field(default_factory=dict)

    @property
    def commands(self):
        """The lines that the runner would obey, in the new form or the old."""
        return [
            line for line in re.split("[\r\n]", self.log) if line.lstrip().startswith("::") or "##[" in line
        ]


def evaluate(expression, context):
    def value(name):
        return repr(context.get(name[0], ""))

    python = re.sub(r"\b(?:github|inputs|runner|steps)\.[\w.-]+", value, expression)
    return eval(python.replace("&&", "and").replace("always()", "True"))


def expand(text, context):
    return re.sub(r"\$\{\{(.*?)\}\}", lambda match: evaluate(match[1].strip(), context), str(text))


class Runner:
    def __init__(self, project, folder, action=ROOT):
        self.project, self.folder, self.action = project, folder, action
        self.caches = {}  # Folders by key, the oldest first.
        self.ref = "v0.1.0"

    def restore(self, path, key, **more):
        prefix = more.get("restore-keys")
        keys = (
            [key]
            if key in self.caches
            else [each for each in self.caches if prefix and each.startswith(prefix)]
        )
        if keys:
            shutil.copytree(self.caches[keys[-1]], path, symlinks=True)
        return {"cache-hit": str(key in self.caches).lower()}

    def save(self, path, key):
        assert key not in self.caches, "a cache cannot be replaced"
        if os.path.exists(path):
            self.caches[key] = shutil.copytree(path, self.folder / "caches" / key, symlinks=True)
        return {}

    def job(self, run=None, workspace=None, event=None, branch="trunk", **inputs):
        """The workflow's job, on a new machine: for a run that has ended, or on the schedule."""
        event = event or ("workflow_run" if run else "schedule")
        workflow = SCHEDULED_WORKFLOW if event == "schedule" else OWN_WORKFLOW
        temp = Path(tempfile.mkdtemp(dir=self.folder))
        action = yaml.safe_load((self.action / "action.yml").read_text())
        context = {"github.token": TOKEN, "runner.temp": str(temp), "github.action_ref": self.ref}
        context["github.action_repository"] = ACTION_REPOSITORY
        context["github.event.workflow_run.html_url"] = run["html_url"] if run else ""
        for name, declared in action["inputs"].items():
            given = inputs.pop(name.replace("-", "_"), None)
            context[f"inputs.{name}"] = (
                expand(declared.get("default", ""), context) if given is None else str(given)
            )
        assert not inputs

        github = self.project.github
        variables = {
            "PATH": os.defpath,
            "GITHUB_ACTIONS": "true",
            "GITHUB_ACTION_PATH": self.action,
            "GITHUB_API_URL": github.url,
            "GITHUB_SERVER_URL": github.api.url,
            "GITHUB_REPOSITORY": self.project.repo.name,
            "GITHUB_RUN_ID": next(RUN_IDS),
            "GITHUB_WORKFLOW_REF": f"{self.project.repo.name}/{workflow}@refs/heads/{branch}",
            "GITHUB_EVENT_NAME": event,
            "GITHUB_REF_NAME": branch,
            "GITHUB_OUTPUT": temp / "output",
            "GITHUB_PATH": temp / "path",
            "GITHUB_STEP_SUMMARY": temp / "summary",
            "RUNNER_TEMP": temp,
        }
        (temp / "summary").touch()
        (temp / "path").touch()
        result = JobResult()
        for step in action["runs"]["steps"]:
            condition = step.get("if", "True")
            if (result.has_failed and "always()" not in condition) or not evaluate(condition, context):
                continue
            if "uses" in step:
                assert "/save@" not in step["uses"] or event in EVENTS_THAT_MAY_SAVE, "the cache is read-only"
                cache = {"actions/cache/restore": self.restore, "actions/cache/save": self.save}
                arguments = {name: expand(value, context) for name, value in step["with"].items()}
                outputs = cache[step["uses"].split("@")[0]](**arguments)
            else:
                own = {name: expand(value, context) for name, value in step.get("env", {}).items()}
                outputs = run_script(step["run"], variables | own, workspace or temp, result)
            context |= {f"steps.{step.get('id')}.outputs.{name}": value for name, value in outputs.items()}
        result.summary = (temp / "summary").read_text()
        result.path = (temp / "path").read_text().splitlines()
        result.outputs = {
            name: expand(output["value"], context) for name, output in action["outputs"].items()
        }
        return result


def run_script(script, variables, folder, result):
    assert "${{" not in script, "an expression in a script would be run as code"
    variables["GITHUB_OUTPUT"].write_text("")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    run = subprocess.run(
        ["bash", "-e", "-c", script], env=environment(variables), cwd=folder, timeout=120, **pipes
    )
    result.has_failed |= run.returncode != 0
    result.log += run.stdout.decode()
    return dict(line.split("=", 1) for line in variables["GITHUB_OUTPUT"].read_text().splitlines())
