"""`report` at a shell."""

from logs import failing, mana
from story import hit


def test_it_reports_on_a_run_that_is_still_going_beside_a_daemon(daemon, user, project, database):
    user.configure()
    run = project.start_run(project.open_pull(7))
    project.job(run, failing(mana()))
    project.unfinished_job(run, name="report")
    result = user.run("report", run["html_url"], "--db", database)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("**Probably not your fault") and "::" not in result.stdout
    assert "runner fault" in project.comment(7) and daemon.counts() == (1, 1)


def test_a_first_report_comments_on_no_history(user, project):
    user.configure()
    hit(project, project.open_pull(7))
    assert "1 of 1 job since" in user.run("report", project.repo.name).stdout
    assert project.github.writes == []


def test_bad_input_is_named(user, project):
    for subject, reason in [
        (project.page("pull/7"), "expected the address of a run"),
        (project.page("actions/runs/5"), "404"),
        ("heat", "expected OWNER/REPO"),
    ]:
        result = user.run("report", subject)
        assert result.returncode == 2 and reason in result.stderr
