"""Stories for the browser tests, which need the stand-in for GitHub. web/tests/fixtures.ts plays them.

A scene is a generator. Each `yield` hands a value to the browser test, and waits to be asked for the next.
"""

import json
import sys
import tempfile
from pathlib import Path

from daemon import API_TOKEN, SECRET, wait_until
from github_stand_in import GitHub
from logs import FROBNICATOR, MYSTERY, failing
from project import Project
from story import EVERYTHING, WORKFLOW, WORKFLOW_PATH, hit, only_problem, passes
from user import User


def merged_fix(daemon, project):
    project.repo.files[WORKFLOW_PATH] = WORKFLOW
    project.configure(**EVERYTHING | {"rerun": {"enabled": False}})
    with project.earlier(days=3):
        daemon.settle(*passes(project, 4), hit(project), hit(project, host="vm-b"))
    (proposal,) = project.repo.pulls.values()
    yield {"problem": only_problem(daemon)["id"], "pull": proposal["number"], "url": proposal["html_url"]}

    with project.earlier(days=2):
        daemon.settle(project.merge(proposal), event="pull_request")
        daemon.settle(*passes(project, 3))
    yield {"sha": proposal["merge_commit_sha"]}

    daemon.settle(hit(project))
    yield {}


def unreadable_settings(daemon, project):
    project.repo.files[".github/redherring.yml"] = "comment: perhaps\n"
    daemon.deliver(hit(project, project.open_pull(7)))
    wait_until(lambda: (queue := daemon.get("status")["queue"])["failed"] and not queue["pending"])
    yield {}

    project.configure()
    daemon.settle(hit(project))
    yield {}


def own_signature(daemon, project):
    """The second has the id of a built-in one."""
    replacement = FROBNICATOR.replace("frobnicator-drift", "segfault").replace("frobnicator", "sprocket")
    project.repo.files[".github/redherring/signatures/own.yaml"] = FROBNICATOR + replacement
    jobs = [hit(project, output=MYSTERY), hit(project, output=["error: the sprocket is out of alignment"])]
    daemon.settle(*jobs)
    daemon.upload(failing(MYSTERY), repo="lab/wave")
    yield [job["workflow_job"]["id"] for job in jobs]


def play(scene, home):
    """Prints a line of JSON for each step, and reads a line before the next, until its input ends."""
    github = GitHub()
    user = User(github, home)
    try:
        secrets = {"REDHERRING_WEBHOOK_SECRET": SECRET, "REDHERRING_API_TOKEN": API_TOKEN}
        daemon = user.serve("--config", user.configure("daemon.yml"), **secrets)
        print(json.dumps({"url": f"http://127.0.0.1:{daemon.port}", "token": API_TOKEN}), flush=True)
        steps = scene(daemon, Project(github))
        while sys.stdin.readline():
            print(json.dumps(next(steps)), flush=True)
        assert github.complaints == []
    finally:
        for process in user.processes:
            process.kill()
        github.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        play(globals()[sys.argv[1]], Path(folder))
