"""docs/start/watch.md"""

from daemon import wait_for_next_second, wait_until
from github_stand_in import LOGIN, Fault, refusal
from logs import failing, mana
from project import Project


def wait_for_polls(github, count):
    before = len(github.calls("/actions/runs$"))
    wait_until(lambda: len(github.calls("/actions/runs$")) >= before + count)


def test_from_a_dry_run_to_the_first_comment(user, github, project):
    github.user.permissions = {"metadata": "read", "pull_requests": "write"}
    github.user.permissions |= dict.fromkeys(("actions", "contents", "issues"), "read")
    with project.earlier(days=1):
        for _ in range(40):
            project.finished_run(None)
        project.finished_run(failing(mana()), pull=project.open_pull(1))
    user.configure()
    doctor = user.run("doctor", "lab/heat")
    assert doctor.returncode == 0, doctor.stdout
    probes = github.writes
    assert [call.status for call in probes] == [422]

    trial = user.serve("--watch", "lab/heat", "--dry-run")
    wait_until(lambda: trial.counts() == (30, 1))
    wait_for_next_second()
    project.finished_run(failing(mana()), pull=project.open_pull(2))
    trial.wait_for_output("Would comment on lab/heat#2")
    assert trial.stop() == 0
    assert "lab/heat#1" not in trial.stdout and github.writes == probes

    daemon = user.serve("--watch", "lab/heat")
    pull = project.open_pull(3, fork="some-fork")
    project.finished_run(failing(mana()), pull=pull)
    assert "3 of 32 jobs" in wait_until(lambda: project.comments(3))[0]
    assert project.repo.comments[3][0]["user"]["login"] == LOGIN
    assert project.comments(1) == []

    project.push(pull)
    project.start_run(pull)
    wait_until(lambda: "No job had ended yet" in project.comment(3))
    assert daemon.repository("lab/heat")["polled_at"] and not daemon.repository("lab/heat")["poll_error"]


def test_a_quiet_repository_costs_no_quota_and_trouble_is_reported(start, github, project):
    with project.earlier(days=1):
        project.finished_run(None)
    daemon = start(watch=["lab/missing", "lab/heat"])
    wait_until(lambda: daemon.counts() == (1, 0))
    wait_until(lambda: [call.status for call in github.api.calls[-2:]] == [304, 304])
    used = github.user.quota.used
    wait_for_polls(github, 1)
    assert github.user.quota.used == used

    github.faults.append(Fault("GET", "/actions/runs$", refusal(502, "Bad Gateway"), times=1000))
    assert "502" in wait_until(lambda: daemon.repository("lab/heat")["poll_error"])
    assert "404" in daemon.repository("lab/missing")["poll_error"]
    github.faults.clear()
    wait_until(lambda: not daemon.repository("lab/heat")["poll_error"])

    daemon.stop()
    assert start(watch=["lab/heat"]).repository("lab/missing") == {}


def test_a_rerun_of_an_old_run_and_the_jobs_of_an_unfinished_one_are_noticed(start, github, project):
    with project.earlier(days=25):
        old = project.finished_run(None, None, pull=project.open_pull(1))
    with project.earlier(days=2):
        for _ in range(110):
            project.finished_run(None)
    daemon = start("--watch", "lab/heat")
    wait_until(lambda: daemon.counts() == (30, 0))
    wait_for_next_second()

    unfinished = project.start_run(project.open_pull(2))
    wait_for_polls(github, 1)
    project.job(unfinished, failing(mana()))
    project.rerun(old, "test (0)")
    project.job(old, failing(mana()), name="test (0)")
    project.finish(old)
    wait_until(lambda: project.comments(1) and project.comments(2))
    assert len(daemon.hits()) == 2


def test_a_later_start_catches_up_on_all_that_it_missed(app, start, github, project):
    app.install("other")
    other = Project(github, "other/flow")
    flags = ["--watch", "lab/heat", "--watch", "other/flow"]
    first = start(*flags)
    wait_until(lambda: all(first.repository(name).get("polled_at") for name in flags[1::2]))
    assert first.stop() == 0

    wait_for_next_second()
    project.finished_run(failing(mana()), pull=project.open_pull(1))
    for _ in range(130):
        project.finished_run(None)
    other.finished_run(failing(mana()), pull=other.open_pull(1))
    second = start(*flags)
    wait_until(lambda: second.counts() == (132, 2))
    second.settle()
    assert "runner fault" in project.comment(1) and "1 of 1 job " in other.comment(1)
