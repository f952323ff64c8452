"""`./dev act`. ACT names the program."""

import json
import os
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest
from daemon import PATIENCE, ROOT, environment
from github_stand_in import TOKEN, GitHub
from project import Project
from runner import ACTION_REPOSITORY, RUN_IDS, publish_release, use_workflow_token

CACHE_ACTION = Path(__file__).parent / "cache"


class Act:
    """A checkout with the example workflows, whose jobs run on this machine."""

    def __init__(self, project, folder):
        self.project, self.folder = project, folder
        self.checkout, self.action = folder / "checkout", folder / "action"
        self.workflows = self.checkout / ".github" / "workflows"
        for each in (self.workflows, folder / "caches", folder / "home"):
            each.mkdir(parents=True)
        for example in (ROOT / "examples").glob("*.yml"):
            self.add_workflow(example.name, example.read_text())
        for git in ("init --initial-branch=trunk", "commit --allow-empty --message=Start"):
            command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", *git.split()]
            subprocess.run(command, cwd=self.checkout, env=environment({"PATH": os.defpath}), check=True)
        # What the Action reads of its own repository. All of it would bring the build folders along.
        for name in ("db", "deploy"):
            shutil.copytree(ROOT / name, self.action / name)
        for name in ("action.yml", "CMakeLists.txt"):
            shutil.copy(ROOT / name, self.action)

    def add_workflow(self, name, text):
        (self.workflows / name).write_text(text.replace("OWNER/redherring", ACTION_REPOSITORY))

    def run(self, event, workflow="redherring.yml", **payload):
        """Returns the exit status and the log."""
        github, repo, folder = self.project.github, self.project.repo, self.folder
        (folder / "event.json").write_text(json.dumps({"repository": repo.describe(), **payload}))
        (cache_ref,) = set(re.findall(r"actions/cache/\w+@(\w+)", (ROOT / "action.yml").read_text()))
        variables = {
            "CACHES": folder / "caches",
            "GITHUB_API_URL": github.url,
            "GITHUB_SERVER_URL": github.api.url,
            "GITHUB_REPOSITORY": repo.name,
            "GITHUB_RUN_ID": next(RUN_IDS),
            # act does not set this one.
            "GITHUB_WORKFLOW_REF": f"{repo.name}/.github/workflows/{workflow}@refs/heads/trunk",
        }
        command = [
            os.environ["ACT"],
            event,
            f"--workflows={self.workflows / workflow}",
            f"--eventpath={folder / 'event.json'}",
            "--platform=ubuntu-latest=-self-hosted",
            "--action-offline-mode",
            f"--local-repository={ACTION_REPOSITORY}@v0.1.0={self.action}",
            f"--local-repository=actions/cache@{cache_ref}={CACHE_ACTION}",
            "--cache-server-addr=127.0.0.1",
            "--artifact-server-addr=127.0.0.1",
            "--container-daemon-socket=-",
            f"--secret=GITHUB_TOKEN={TOKEN}",
            *(f"--env={name}={value}" for name, value in variables.items()),
        ]
        own = {"HOME": folder / "home", "PATH": os.defpath, "DOCKER_HOST": f"unix://{folder}/no-docker"}
        own |= {"ACT_DISABLE_VERSION_CHECK": 1, "GITHUB_API_URL": None}
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = subprocess.run(command, cwd=self.checkout, env=environment(own), timeout=PATIENCE, **pipes)
        print(log := done.stdout.decode())
        return done.returncode, log


@pytest.fixture
def project():
    # At its start, act connects a socket to a public address to learn its own, whatever its flags say.
    assert [name for _, name in socket.if_nameindex()] == [
        "lo"
    ], "use `./dev act`, which allows only loopback"
    github = GitHub()
    yield Project(github)
    github.close()
    assert github.complaints == []


@pytest.fixture
def release(project):
    return publish_release(project.github)


@pytest.fixture
def act(project, release, tmp_path):
    use_workflow_token(project.github)
    return Act(project, tmp_path)
