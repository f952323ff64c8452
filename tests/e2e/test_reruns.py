"""Which runs are re-run."""

import re

import pytest
from logs import FAILED_TEST, MYSTERY, NO_PROVIDER, TIME_LIMIT, cancelled, failing, job_log, mana, script
from story import hit, reruns


@pytest.fixture(autouse=True)
def settings(project):
    project.configure(rerun={"enabled": True, "daily_budget": 3})


def end(daemon, project, run, *jobs):
    ending = project.ending(run)
    daemon.settle(*jobs)
    daemon.settle(ending, event="workflow_run")


@pytest.mark.parametrize(
    "other, reason",
    [
        ({"log": failing(FAILED_TEST)}, "is a real failure"),
        ({"log": failing(MYSTERY)}, "is not known to be a flake"),
        ({"log": failing(NO_PROVIDER)}, "failed on a fault in the set-up"),
        (
            {"log": cancelled(), "conclusion": "cancelled", "annotations": [TIME_LIMIT]},
            "is not known to be a flake",
        ),
    ],
    ids=["code", "unknown", "environment", "time-out"],
)
def test_a_real_failure_beside_a_flake_is_not_rerun(daemon, project, other, reason):
    run = project.start_run(project.open_pull(7))
    flake, real = project.job(run, failing(mana()), name="mpi"), project.job(run, name="unit", **other)
    end(daemon, project, run, flake)
    assert reruns(project) == 0

    daemon.settle(real)
    assert reruns(project) == 0
    assert re.search(rf"^- Not re-run: `[^`]+` {reason}\. ", project.comment(7), re.M)


def test_jobs_that_only_needed_the_flaky_one_do_not_block_it(daemon, project):
    run = project.start_run(project.open_pull(7))
    gate = job_log(script('test "failure" = "success"'))
    no_artifact = failing(["##[error]Unable to download artifact(s): Artifact not found for name: coverage"])
    jobs = [
        project.job(run, failing(mana()), name="mpi"),
        project.job(run, cancelled(), name="sibling", conclusion="cancelled"),
        project.job(run, no_artifact, name="report"),
        project.job(run, gate, name="all green"),
    ]
    end(daemon, project, run, *jobs)
    assert reruns(project) == 1


def test_it_waits_for_the_run_and_stops_after_two(daemon, project):
    run = project.start_run(project.open_pull(7))
    daemon.settle(project.job(run, failing(mana()), runner_name="one"))
    assert reruns(project) == 0
    end(daemon, project, run)
    for _ in range(2):
        end(daemon, project, run, project.job(run, failing(mana()), runner_name="one"))
    assert (reruns(project), run["run_attempt"]) == (2, 3)
    assert project.comment(7).count("That attempt failed too") == 2
    assert "the run has been re-run twice" in project.comment(7)


def test_the_daily_budget_holds_for_runs_that_end_together(daemon, project):
    daemon.settle(*(hit(project, project.open_pull(number)) for number in range(1, 7)))
    assert reruns(project) == 3
    assert sum("the daily budget of 3 is used up" in project.comment(number) for number in range(1, 7)) == 3


def test_neither_an_old_commit_nor_a_cancelled_run_is_rerun(daemon, project):
    pull = project.open_pull(7)
    on_pull, on_trunk = hit(project, pull), hit(project)
    project.push(pull)
    project.start_run()
    stopped = hit(project, project.open_pull(8))
    project.repo.runs[stopped["workflow_job"]["run_id"]]["conclusion"] = "cancelled"
    daemon.settle(on_pull, on_trunk, stopped)
    assert reruns(project) == 0


@pytest.mark.parametrize(
    "limits, share",
    [({"daily_budget": 1}, 0), ({"daily_budget": 2, "fork_budget": 9}, 1), ({"daily_budget": 4}, 2)],
)
def test_forks_together_never_spend_the_whole_budget(daemon, project, limits, share):
    project.configure(rerun={"enabled": True, **limits})
    daemon.settle(
        *(hit(project, project.open_pull(number, fork=f"visitor-{number}")) for number in range(1, 5))
    )
    assert reruns(project) == share
    reason = (
        f"the daily budget of {share} that all forks share is used up" if share else "no re-runs for forks"
    )
    assert sum(reason in project.comment(number) for number in range(1, 5)) == 4 - share

    daemon.settle(hit(project, project.open_pull(5)))
    assert reruns(project) == share + 1


@pytest.mark.parametrize("fork", [None, "visitor"])
def test_neither_a_push_nor_reopening_renews_a_pull_requests_budget(daemon, project, fork):
    project.configure(rerun={"enabled": True, "pull_request_budget": 1})
    daemon.settle(hit(project), hit(project, project.open_pull(6)))
    pull = project.open_pull(7, fork=fork)
    daemon.settle(hit(project, pull))
    project.push(pull)
    daemon.settle(hit(project, pull))
    project.close(pull)
    again = project.open_pull(8, branch=pull["head"]["ref"])
    again["head"]["repo"] = pull["head"]["repo"]
    daemon.settle(hit(project, again))
    assert reruns(project) == 3
    assert all("this pull request's daily budget of 1 is used up" in project.comment(n) for n in (7, 8))
