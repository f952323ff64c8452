"""History as a second witness."""

from logs import FAILED_TEST, MYSTERY, NO_PROVIDER, failing, mana
from story import WORKFLOW_PATH, hit, passes, reruns


def newest(daemon):
    failure = daemon.get("failures")["failures"][0]
    return failure["verdict"], failure["assessment"]["verdict"], " ".join(failure["assessment"]["reasons"])


def test_an_intermittent_test_stays_code(daemon, project):
    run = project.start_run(project.open_pull(7))
    daemon.settle(project.job(run, failing(FAILED_TEST)))
    assert project.comments(7) == []
    project.rerun(run, "test")
    daemon.settle(project.job(run))

    assert newest(daemon) == (
        "code",
        "code",
        "It is intermittent: the job passed in 1 of 2 attempts on the same commit.",
    )
    assert "It is intermittent" in project.comment(7) and "such as a race" in project.comment(7)
    assert "Flake" not in project.comment(7) and "Nothing to do" not in project.comment(7)


def test_uploads_of_one_job_and_commit_are_its_attempts(daemon):
    daemon.upload(failing(MYSTERY), job="test", sha="a1", finished_at="2026-08-01T10:00:00Z")
    daemon.upload("", job="test", sha="b2", conclusion="success")
    assert newest(daemon) == ("unknown", "unknown", "")
    daemon.upload("", job="test", sha="a1", conclusion="success")
    assert "intermittent" in newest(daemon)[2]


def test_a_broken_base_branch_is_worth_a_comment_until_it_is_mended(daemon, project):
    with project.earlier(hours=5):
        daemon.settle(hit(project, project.open_pull(7), output=FAILED_TEST))
        assert project.comments(7) == []
        on_base = hit(project, output=FAILED_TEST)
        daemon.settle(on_base)
        link = on_base["workflow_job"]["html_url"]
        assert f"The base branch fails the same way. [See that job.]({link})" in project.comment(7)
        assert "Real failure" in project.comment(7)

        daemon.settle(*passes(project, 1), hit(project, project.open_pull(8), output=FAILED_TEST))
    assert project.comments(8) == []
    assert newest(daemon) == ("code", "code", "It also struck 2 jobs on 2 other branches.")


def test_a_change_that_broke_the_base_branch_is_not_cleared_by_it(daemon, project):
    pull = project.open_pull(7)
    with project.earlier(hours=1):
        daemon.settle(hit(project, pull, output=FAILED_TEST))
        daemon.settle(project.merge(pull), event="pull_request")
    daemon.settle(hit(project, output=FAILED_TEST))
    assert daemon.get("failures")["failures"][1]["assessment"]["reasons"] == []


def test_a_fork_and_a_bare_exit_code_are_no_witnesses(daemon, project):
    daemon.settle(hit(project, project.open_pull(1, fork="a-fork", branch="trunk"), output=FAILED_TEST))
    daemon.settle(hit(project, output=["done"]))
    daemon.settle(hit(project, project.open_pull(2), output=FAILED_TEST))
    daemon.settle(hit(project, project.open_pull(3), output=["done"]))
    assert project.comments(2) == project.comments(3) == []


def test_what_fails_on_every_runner_is_no_flake(daemon, project):
    run = project.start_run(project.open_pull(7))
    for attempt in range(3):
        if attempt:
            project.rerun(run, "test")
        daemon.settle(project.job(run, failing(mana())))
    assert newest(daemon) == (
        "flake",
        "unknown",
        "It failed the same way in 3 of 3 attempts, on 3 runners. That is no flake.",
    )
    assert "1 job failed for an unknown reason" in project.comment(7)
    assert "The log alone reads as `flake`" in project.comment(7) and "runner fault" not in project.comment(7)


def test_a_flake_that_comes_with_a_changed_workflow_is_suspect_until_it_strikes_elsewhere(daemon, project):
    project.configure(rerun={"enabled": True})
    daemon.settle(*passes(project, 12), hit(project, project.open_pull(7, changes={WORKFLOW_PATH: ""})))
    assert newest(daemon)[:2] == ("flake", "unknown")
    assert (
        f"ran 12 times on other branches. Suspect the change, above all to `{WORKFLOW_PATH}`"
        in project.comment(7)
    )
    assert reruns(project) == 0

    daemon.settle(hit(project, project.open_pull(8)))
    assert "did not come with your change" in project.comment(7)


def test_one_hit_accuses_no_other_change_but_a_second_commit_does(daemon, project):
    pull = project.open_pull(7, changes={"src/mesh.c": ""})
    daemon.settle(*passes(project, 12), hit(project, pull))
    assert newest(daemon)[1] == "flake"
    project.push(pull)
    daemon.settle(hit(project, pull))
    assert newest(daemon)[1] == "unknown" and "only this pull request, on 2 commits" in project.comment(7)


def test_neither_a_namesake_on_another_fork_nor_a_branch_cut_from_it_is_the_change(daemon, project):
    daemon.settle(*passes(project, 10))
    for number in (1, 2):
        daemon.settle(hit(project, project.open_pull(number, fork=f"fork-{number}", branch="patch-1")))
    assert "Suspect the change" not in project.comment(2)

    daemon.settle(hit(project, project.open_pull(3), output=NO_PROVIDER))
    daemon.settle(project.job(project.start_run(head_branch="topic-3-debug"), failing(NO_PROVIDER)))
    assert "did not come with your change" not in project.comment(3)
