"""GitHub and the daemon both fail, and nothing is lost or doubled."""

import json
import resource

import pytest
from daemon import wait_until
from github_stand_in import Fault, Reply, refusal
from logs import FAILED_TEST, failing, mana
from project import job_id

MARKER = "<!-- redherring -->"


@pytest.fixture
def run(project):
    return project.start_run(project.open_pull(7))


def test_a_late_log_is_awaited_and_the_comment_says_so(daemon, project, run):
    late = project.job(run, failing(FAILED_TEST), name="unit")
    log = project.repo.logs.pop(late["workflow_job"]["id"])
    daemon.deliver(late, project.job(run, failing(mana())))
    assert "1 with a log that has not been read yet" in wait_until(lambda: project.comments(7))[0]
    assert "not ready yet" in daemon.queue_errors()[0]

    project.repo.logs[late["workflow_job"]["id"]] = log
    daemon.settle()
    assert "1 on an error in the code" in project.comment(7)


def test_an_expired_log_is_an_unknown_failure(daemon, github, project, run):
    github.faults.append(Fault("GET", "/logs$", refusal(410, "Server Error")))
    daemon.settle(project.job(run, failing(mana())))
    (failure,) = daemon.get("failures")["failures"]
    assert (failure["verdict"], failure["explanation"]) == ("unknown", "This job's log has expired.")


@pytest.mark.parametrize("user_type", ["User", "Bot"], ids=["personal token", "workflow's token"])
def test_passing_faults_leave_one_hit_and_one_comment_each(daemon, github, project, user_type):
    github.user.user["type"] = user_type
    runs = {number: project.start_run(project.open_pull(number)) for number in range(1, 8)}
    jobs = {number: project.job(run, failing(mana())) for number, run in runs.items()}
    half_a_log = Reply(200, failing(FAILED_TEST).encode(), {"Content-Length": 100_000})
    github.faults += [
        Fault("GET", f"/jobs/{job_id(jobs[1])}/logs$", refusal(502, "Bad Gateway")),
        Fault("GET", f"^/logs/{job_id(jobs[2])}$", half_a_log),
        Fault("GET", f"/runs/{runs[3]['id']}$", Reply(200, b"<html>maintenance</html>")),
        Fault("GET", "/pulls/4$", refusal(403, "secondary rate limit", {"Retry-After": 1})),
        Fault("GET", "/pulls/5$", refusal(401, "Bad credentials")),
        Fault("POST", "/6/comments$", refusal(502, "Bad Gateway"), after_effect=True),
        Fault("POST", "/7/comments$", None, after_effect=True),
    ]
    daemon.settle(*jobs.values())
    assert [fault for fault in github.faults if fault.times] == []
    assert daemon.hits(verdict="flake") == daemon.hits() == [job_id(job) for job in jobs.values()]
    assert all("runner fault" in project.comment(number) for number in runs)


def test_refused_work_is_parked_until_a_retry_or_a_restart(start, github, project, run, user, database):
    github.user.permissions["pull_requests"] = "read"
    daemon = start()
    daemon.settle(project.job(run, failing(mana())), parked=1)
    (error,) = daemon.get("status")["queue"]["errors"]
    assert error["parked"] and error["attempts"] == 1 and "needs pull_requests=write" in error["reason"]

    assert user.run("retry", "--db", database).returncode == 0
    daemon.settle(parked=1)
    assert [call.status for call in github.writes] == [403, 403]
    assert daemon.stop() == 0

    github.user.permissions["pull_requests"] = "write"
    start().settle()
    assert "runner fault" in project.comment(7)


def test_what_was_acknowledged_outlives_a_kill(start, github, project, run):
    project.repo.unlisted_runs.add(run["id"])
    first = start(GITHUB_TOKEN="expired", lease_seconds=2)
    first.deliver(*(project.job(run, failing(mana()), name=f"test {index}") for index in range(10)))
    first.kill()

    second = start()
    second.settle()
    assert second.get("failures")["total"] == 10
    assert "10 jobs failed" in project.comment(7)


@pytest.mark.sqlite_only
def test_a_lost_database_finds_its_comment_behind_an_imitation(start, github, project, run, database):
    imitation = github.add_comment(
        project.repo, 7, MARKER + " mine", {"login": "someone-else", "type": "User"}
    )
    for _ in range(120):
        github.add_comment(project.repo, 7, "ping", None)
    first = start()
    first.settle(project.job(run, failing(mana()), name="before"))
    assert first.stop() == 0
    database.unlink()

    start().settle(project.job(run, failing(mana()), name="after"))
    assert imitation["body"] == MARKER + " mine"
    assert len(project.comments(7)) == 122
    assert "`after`" in project.comments(7)[-1]


def test_a_deleted_comment_comes_back_only_for_a_red_job(daemon, project, run):
    daemon.settle(project.job(run, failing(mana())))
    project.repo.comments.clear()
    project.rerun(run, "test")
    daemon.settle(project.job(run))
    assert project.comments(7) == []
    daemon.settle(project.job(run, failing(mana()), name="other"))
    assert "runner fault" in project.comment(7)


def test_a_locked_or_closed_pull_request_is_left_alone(daemon, github, project):
    runs = [project.start_run(project.open_pull(number)) for number in (1, 2, 3)]
    project.repo.pulls[1]["locked"] = True
    project.repo.pulls[2]["state"] = "closed"
    just_locked = refusal(403, "Unable to create comment because issue is locked.")
    github.faults.append(Fault("POST", "/3/comments$", just_locked, times=100))
    daemon.settle(*(project.job(run, failing(mana())) for run in runs))
    assert {call.path.split("/")[-2] for call in github.writes} == {"3"}
    assert daemon.counts() == (3, 3)


@pytest.mark.sqlite_only
def test_a_full_disk_acknowledges_nothing_until_there_is_room(daemon, project, run):
    project.repo.unlisted_runs.add(run["id"])
    before, refused = (project.job(run, failing(mana()), name=name) for name in ("before", "refused"))
    daemon.settle(before)

    limits = resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    for _ in range(3):
        answer = daemon.post_webhook(json.dumps(refused).encode())
        assert (answer.status, answer.headers["Content-Type"]) == (503, "application/problem+json")
    assert daemon.hits() == [job_id(before)]

    resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, limits)
    after = project.job(run, failing(mana()), name="after")
    daemon.settle(after)
    assert daemon.hits() == [job_id(before), job_id(after)]
    daemon.settle(refused)
    assert "3 jobs failed" in project.comment(7)


@pytest.mark.sqlite_only
def test_a_disk_that_fills_just_after_a_post_doubles_no_comment(daemon, github, project, run):
    limits = resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE)

    def fill_the_disk(call):
        if call.method == "POST":
            resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))

    github.choose_fault = fill_the_disk
    daemon.deliver(project.job(run, failing(mana())))
    daemon.wait_for_output("disk I/O error|disk is full")
    resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, limits)
    daemon.settle()
    assert "runner fault" in project.comment(7)
