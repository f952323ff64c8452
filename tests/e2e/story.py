"""What the tests of a flake's whole life share."""

from logs import failing, mana

WORKFLOW_PATH = ".github/workflows/ci.yml"
WORKFLOW = """\
name: CI
on: [push, pull_request]

env:
  OMP_NUM_THREADS: 1  # The runners have few cores.

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - run: mpiexec -n 2 ./run_tests
"""
EVERYTHING = {
    "answer_duplicates": True,
    "track": {"enabled": True},
    "rerun": {"enabled": True},
    "fix_pull_requests": True,
    "commands": True,
}


def fenced(lines):
    return "It failed again:\n\n```\n" + "\n".join(lines) + "\n```\n\nA re-run passed."


def hit(project, pull=None, host="vm-a", output=None):
    """The payload of a job that met the `mana_0` fault, in a run that has ended."""
    run = project.start_run(pull)
    payload = project.job(run, failing(output or mana(host)))
    project.finish(run)
    return payload


def passes(project, count, pull=None):
    runs = [project.start_run(pull) for _ in range(count)]
    payloads = [project.job(run) for run in runs]
    for run in runs:
        project.finish(run)
    return payloads


def only_problem(daemon):
    (problem,) = daemon.get("problems")["problems"]
    return problem


def reruns(project):
    return len(project.github.calls("/rerun-failed-jobs", "POST"))


def rows_of(table):
    """The cells of the table of occurrences, without its head."""
    return [line.strip("| ").split(" | ") for line in table.splitlines() if line.startswith("| 2")]
