"""docs/operate/passing-jobs.md"""

import re

import pytest
from daemon import wait_until
from github_stand_in import Fault, refusal
from logs import failing, mana, passing
from postgres import execute
from project import job_id
from story import hit, passes

sqlite_only = pytest.mark.sqlite_only


def logs_read(github):
    """The ids of their jobs, in the order of the requests."""
    return [int(re.findall(r"\d+", call.path)[-1]) for call in github.calls("/logs$")]


def tally(daemon):
    counts = daemon.get("status")["passing_logs"]
    return counts["read"], counts["missing"], counts["left_out"]


def matrix(project, count, pull=None):
    run = project.start_run(pull)
    return [project.job(run, name=f"test ({index})") for index in range(count)]


def test_the_share_is_kept_across_a_restart_and_failed_jobs_go_on(start, github, project):
    quota = github.user.quota
    quota.limit = 400
    first = start(passing_logs="5%", reconcile_seconds=3600)
    jobs = matrix(project, 30)
    first.settle(*jobs)
    read, missing, left_out = tally(first)
    assert 12 <= read <= 20 and (missing, left_out) == (0, 30 - read) and len(logs_read(github)) == read
    assert len(github.calls(r"/runs/\d+$")) == 1
    metrics = first.metrics()
    assert metrics['redherring_passing_logs{outcome="read"}'] == read
    assert metrics['redherring_passing_logs{outcome="left_out"}'] == left_out
    first.stop()

    second = start(passing_logs="5%")
    failed = hit(project, project.open_pull(7))
    second.settle(*matrix(project, 5), failed)
    assert logs_read(github)[read:] == [job_id(failed)] and "runner fault" in project.comment(7)
    assert tally(second) == (read, 0, left_out + 5) and second.counts() == (36, 1)

    # The next hour has a share of its own, and no log is read twice.
    quota.used, quota.reset = 0, quota.reset + 1
    second.settle(hit(project))
    second.settle(*jobs[:read], *matrix(project, 2))
    assert tally(second)[0] >= read + 2 and len(set(logs_read(github))) == len(logs_read(github))


@sqlite_only
def test_the_default_branch_and_reruns_have_a_part_of_the_share_to_themselves(start, github, project):
    github.user.quota.limit = 400
    daemon = start(passing_logs="10%")
    daemon.settle(*matrix(project, 30, project.open_pull(7)))
    on_branch = len(logs_read(github))
    assert 10 <= on_branch <= 20

    rerun = project.start_run(project.repo.pulls[7], run_attempt=2)
    wanted = [project.job(rerun), *matrix(project, 5)]
    daemon.settle(*wanted, *matrix(project, 3, project.open_pull(8)))
    assert sorted(logs_read(github)[on_branch:]) == [job_id(job) for job in wanted]


@sqlite_only
@pytest.mark.parametrize("share, left", [("25%", 2500), ("all", 500)])
def test_the_rest_of_the_quota_is_kept_for_failed_jobs(start, github, project, share, left):
    github.user.quota.used = 5000 - left - 15
    daemon = start(passing_logs=share)
    daemon.deliver(*matrix(project, 20))
    if share == "all":
        wait_until(lambda: daemon.metrics()['redherring_queue_tasks{state="delayed"}'] >= 5)
        assert tally(daemon)[2] == 0
    else:
        daemon.settle()
    assert 0 < len(logs_read(github)) < 15 and 5000 - github.user.quota.used >= left - 5

    daemon.deliver(hit(project, project.open_pull(7)))
    wait_until(lambda: project.comments(7))
    if share == "all":
        daemon.stop()
        github.user.quota.used = 0
        daemon = start(passing_logs=share)
        daemon.settle()
        assert tally(daemon) == (20, 0, 0)


@sqlite_only
def test_with_none_a_passing_job_costs_no_request(start, github, project):
    daemon = start("--passing-logs", "none")
    daemon.settle(*passes(project, 3))
    assert daemon.counts() == (3, 0) and github.calls(r"/logs$|/runs/\d+$") == []
    assert daemon.get("status")["passing_logs"]["share"] == "none"


@sqlite_only
def test_a_failed_job_overtakes_a_backlog_of_passing_ones(start, github, project):
    github.user.quota = None
    queueing = start(workers=0)
    failed = hit(project, project.open_pull(7))
    queueing.deliver(*matrix(project, 150), failed)
    queueing.stop()

    daemon = start(workers=1)
    daemon.settle()
    paths = [call.path for call in github.api.calls if re.search("/logs$|/7/comments$", call.path)]
    assert tally(daemon) == (150, 0, 0) and "runner fault" in project.comment(7)
    assert paths[-1].endswith("/logs") and logs_read(github)[-1] != job_id(failed)


@sqlite_only
def test_a_log_that_is_gone_or_refused_parks_nothing(daemon, github, project):
    with project.earlier(hours=1):
        gone, refused, binary, sound = matrix(project, 4)
    del project.repo.logs[job_id(gone)]
    project.repo.logs[job_id(binary)] = b"\x7fELF" + bytes(range(32)) * 100
    github.faults.append(Fault("GET", f"/{job_id(refused)}/logs", refusal(403, "Forbidden")))
    daemon.settle(gone, refused, binary, sound)
    assert tally(daemon) == (1, 2, 1) and daemon.counts() == (4, 0)


def test_a_bad_share_is_named(user):
    for share in ("25", "101%", "some"):
        result = user.run("backfill", "lab/heat", "--passing-logs", share)
        assert result.returncode == 2 and "--passing-logs" in result.stderr and "25%" in result.stderr


def test_backfill_takes_the_most_telling_logs_first_and_goes_on_later(user, github, project, database):
    with project.earlier(days=2):
        run = project.finished_run(failing(mana()), pull=project.open_pull(7))
        project.rerun(run, "test (0)")
        rerun = project.job(run, name="test (0)")
        project.finish(run)
        on_trunk = passes(project, 6)
        passes(project, 30, project.open_pull(8))
    github.user.quota.limit = 300
    first = user.run("backfill", "lab/heat", "--db", database, "--passing-logs", "5%")
    read = logs_read(github)[1:]
    assert 12 <= len(read) <= 15 and {job_id(job) for job in [rerun, *on_trunk]} <= set(read)
    assert first.returncode == 0 and f"Read the logs of {len(read)} of 37 passing jobs" in first.stdout
    assert execute(database, "SELECT default_branch FROM repositories") == ["trunk"]

    second = user.run("backfill", "lab/heat", "--db", database, "--passing-logs", "all")
    assert second.stdout.endswith("Read the logs of 37 of 37 passing jobs.\n")
    assert len(logs_read(github)) == 38 and github.writes == []


def test_a_report_comments_first_and_is_frugal(user, github, project):
    user.configure()
    with project.earlier(days=1):
        project.finished_run(*[None] * 70)
    run = project.finished_run(failing(mana()), None, pull=project.open_pull(7))
    result = user.run("report", run["html_url"])
    assert result.returncode == 0 and "the next report goes on" in result.stderr
    order = [call.method for call in github.api.calls if call in github.writes or call.path.endswith("/logs")]
    assert order == ["GET", "POST", *["GET"] * 50]
    assert logs_read(github)[:2] == [job["id"] for job in project.repo.jobs_of(run["id"])]

    assert user.run("report", run["html_url"]).stderr == "" and len(logs_read(github)) == 72


def on_image(version):
    return ["Azure Region: westus", "##[group]Runner Image", "Image: ubuntu-24.04", f"Version: {version}"]


@sqlite_only
@pytest.mark.parametrize("unread, rate", [(0, (8, 40)), (24, (2, 10))])
def test_an_images_rate_is_the_same_however_many_logs_were_read(daemon, project, unread, rate):
    finished = {"completed_at": "2026-08-07T12:00:00Z"}
    run, header = project.start_run(), on_image("20260803.1")
    jobs = [project.job(run, failing(mana(), header), **finished) for _ in range(8)]
    jobs += [project.job(run, passing(header), conclusion="success", **finished) for _ in range(32)]
    for job in jobs[8 : 8 + unread]:
        del project.repo.logs[job_id(job)]
    daemon.settle(*jobs)

    images = daemon.get("images")
    for (place,) in (images["images"], images["regions"]):
        assert (place["rate"]["hits"], place["rate"]["jobs"]) == rate
        assert place["hits"] == 8 and place["rated"] == (unread == 0)
    (problem,) = daemon.get("problems")["problems"]
    (image,) = daemon.get("problem", id=problem["id"])["where"]["images"]
    assert (image["jobs"], image["sample"]) == ((None, {"hits": 2, "jobs": 10}) if unread else (40, None))
