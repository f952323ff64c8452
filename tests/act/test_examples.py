"""The Action and the example workflows, under a workflow engine."""

from logs import failing, mana
from story import hit, passes, reruns

WITHIN_A_JOB = """\
on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/redherring@v0.1.0
        with:
          install-only: true
      - run: redherring run -- sh -c 'cat failure.txt; exit 1' 2>&1 | tee tests.log
        shell: bash
      - id: diagnosis
        if: failure()
        uses: OWNER/redherring@v0.1.0
        with:
          log: tests.log
      - if: failure()
        run: echo "It is a $VERDICT, $SIGNATURE."
        env:
          VERDICT: ${{ steps.diagnosis.outputs.verdict }}
          SIGNATURE: ${{ steps.diagnosis.outputs.signature }}
"""


def succeeds(act, *arguments, **payload):
    status, log = act.run(*arguments, **payload)
    assert status == 0
    return log


def test_the_first_day(act, project):
    project.configure(rerun={"enabled": True})
    with project.earlier(days=2):
        passes(project, 8)
        hit(project)
    first = project.finished_run(failing(mana()), pull=project.open_pull(7, fork="a-fork"))
    log = succeeds(act, "workflow_run", workflow_run=first)
    assert "runner fault" in project.comment(7) and reruns(project) == 1
    assert "has not been imported yet" in log and "Main Keep the history" not in log

    assert "Cache saved" in succeeds(act, "workflow_dispatch")

    project.job(first, name="test (0)")
    project.finish(first)
    log = succeeds(act, "schedule", "redherring-schedule.yml")
    assert "Cache restored" in log and "Cache saved" in log and "That attempt passed" in project.comment(7)

    second = project.finished_run(failing(mana()), pull=project.open_pull(8))
    log = succeeds(act, "workflow_run", workflow_run=second)
    assert (
        "3 of 12 jobs" in log and "Main Keep the history" not in log and "runner fault" in project.comment(8)
    )


def test_within_a_job(act, project):
    act.add_workflow("ci.yml", WITHIN_A_JOB.replace("failure.txt", str(act.folder / "failure.txt")))
    (act.folder / "failure.txt").write_text("\n".join(mana()) + "\n")
    status, log = act.run("pull_request", "ci.yml")
    assert status == 1 and "It is a flake, ucx-mana-ud-qp." in log
    assert project.github.user.quota.used == 0


def test_a_release_that_is_missing_fails_the_job(act, release):
    release.assets.clear()
    status, log = act.run("workflow_dispatch")
    assert status == 1 and "Could not download release v0.1.0" in log and "Run Main Build" not in log
