"""Repositories that change, deliveries that never come, and addresses that lead elsewhere."""

from daemon import wait_for_next_second, wait_until
from github_stand_in import TOKEN, Fault, Reply
from logs import failing, mana
from project import Project, job_id


def test_a_renamed_repository_keeps_its_history_and_its_name_can_be_taken(daemon, github, project):
    run = project.start_run(project.open_pull(7))
    before = project.job(run, failing(mana()), name="before")
    project.repo.rename("lab/diffusion")
    daemon.settle(before)
    assert "runner fault" in project.comment(7)

    project.repo.private = True
    daemon.settle(project.payload("renamed"), project.payload("privatized"), event="repository")
    assert daemon.hits(repo="lab/diffusion") == [job_id(before)]

    successor = Project(github, "lab/heat")
    daemon.settle(successor.job(successor.start_run(successor.open_pull(7)), failing(mana())))
    daemon.settle(project.job(run, failing(mana()), name="after"))
    assert "2 of 2 jobs" in project.comment(7) and "1 of 1 job " in successor.comment(7)


def test_a_late_delivery_under_the_old_name_reaches_the_right_repository(daemon, github, project):
    late = project.job(project.start_run(project.open_pull(7)), failing(mana()))
    project.repo.rename("lab/diffusion")
    successor = Project(github, "lab/heat")
    successor.open_pull(7)
    daemon.settle(project.payload("renamed"), event="repository")
    daemon.settle(late)
    assert "runner fault" in project.comment(7) and successor.comments(7) == []


def test_a_transferred_repository_moves_to_its_new_installation(app, start, project):
    daemon = start()
    run = project.start_run(project.open_pull(7))
    daemon.settle(project.job(run, failing(mana()), name="before"))
    app.install("institute")
    project.repo.rename("institute/heat")
    daemon.settle(project.payload("transferred"), event="repository")
    daemon.settle(project.job(run, failing(mana()), name="after"))
    assert "2 jobs failed" in project.comment(7)
    assert len(daemon.hits(repo="institute/heat")) == 2


def test_missed_deliveries_are_made_up_for_at_the_start_and_then_regularly(app, start, project):
    with project.earlier(days=3):
        project.finished_run(failing(mana()), pull=project.open_pull(1))
    first = start()
    run = project.start_run(project.open_pull(2))
    first.settle(project.job(run, failing(mana())))
    first.kill()

    wait_for_next_second()
    project.rerun(run, "test")
    project.job(run)
    project.finish(run)
    project.finished_run(failing(mana()), None, pull=project.open_pull(3))
    second = start()
    wait_until(lambda: project.comments(3) and "passed when they were re-run" in project.comment(2))
    assert second.stop() == 0

    start(reconcile_seconds=1)
    for number in (4, 5):
        project.finished_run(failing(mana()), pull=project.open_pull(number))
        wait_until(lambda: project.comments(number))
    assert project.comments(1) == []


def test_the_token_reaches_the_api_alone(daemon, github, project, elsewhere):
    runs = [project.start_run(project.open_pull(number)) for number in (1, 2, 3)]
    addresses = dict.fromkeys(("url", "run_url", "check_run_url"), f"{elsewhere.url}/api/v3/from-a-payload")
    jobs = [project.job(run, failing(mana()), **addresses) for run in runs]
    jobs[0]["repository"]["url"] = addresses["url"]
    github.faults += [
        Fault("GET", "/issues$", Reply(200, [], {"Link": f'<{elsewhere.url}/page>; rel="next"'}), times=9),
        Fault("GET", "/pulls/2$", Reply(301, b"", {"Location": f"{elsewhere.url}/api/v3/moved"}), times=9),
        Fault("POST", "/3/comments$", Reply(307, b"", {"Location": f"{elsewhere.url}/posted"}), times=9),
    ]
    daemon.settle(*jobs, parked=3)
    assert elsewhere.calls == []
    assert TOKEN not in daemon.stderr + str(daemon.get("status"))
    assert "runner fault" in project.comment(1)
