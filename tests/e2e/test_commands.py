"""Commands in comments."""

import pytest
from logs import FAILED_TEST, failing, mana
from story import WORKFLOW, WORKFLOW_PATH, fenced, hit, only_problem, reruns


@pytest.fixture
def say(daemon, project):
    project.configure(commands=True, rerun={"daily_budget": 2})
    return lambda *comment: daemon.settle(project.say(*comment), event="issue_comment")


def test_an_author_reruns_only_flakes_within_the_budget(say, daemon, project):
    outputs = {1: FAILED_TEST, 2: mana(), 3: mana()}
    daemon.settle(*(hit(project, project.open_pull(n, fork="author"), output=outputs[n]) for n in outputs))
    assert "comment `/redherring rerun`" in project.comment(2)
    for number in outputs:
        say(number, "Not my fault, I think.\r\n/redherring rerun\r\n", "author")
    assert [run["run_attempt"] for run in project.repo.runs.values()] == [1, 2, 1]
    assert "Not re-run: `" in project.comment(1) and "` is a real failure." in project.comment(1)
    assert "`/redherring rerun`, by `author`: Re-ran 1 run." in project.comment(2)
    assert "the daily budget of 1 that all forks share is used up" in project.comment(3)

    say(1, "/redherring rerun")
    assert reruns(project) == 2


def test_strangers_quotes_and_edits_command_nothing(say, daemon, project):
    daemon.settle(hit(project, project.open_pull(7)))
    comment = project.comment(7)
    say(7, "/redherring rerun\n/redherring wrong", "stranger")
    say(7, "> /redherring rerun\n\n```\n/redherring mute\n```\nTry `/redherring wrong`.")
    assert (project.comment(7), reruns(project)) == (comment, 0)
    refusals = [entry for entry in daemon.get_all("audit") if entry["outcome"] == "declined"]
    assert [entry["actor"] for entry in refusals] == ["stranger"] * 2

    say(7, "/redherring mute", "contributor")
    assert "It needs write permission" in project.comment(7) and "#### Flake" in project.comment(7)

    command = project.say(7, "/redherring rerun")
    daemon.settle(command, event="issue_comment")
    project.finish(next(iter(project.repo.runs.values())))["conclusion"] = "failure"
    daemon.settle({**command, "action": "edited"}, event="issue_comment")
    assert reruns(project) == 1


def test_wrong_stops_the_excuse_until_it_is_reset(say, daemon, project):
    daemon.settle(hit(project, project.open_pull(7)))
    say(7, "/redherring wrong")
    project.configure(commands=True, rerun={"enabled": True}, track={"enabled": True})
    daemon.settle(hit(project, project.open_pull(8)))
    for number in (7, 8):
        assert "marked the log's verdict on this failure as wrong" in project.comment(number)
        assert "runner fault" not in project.comment(number)
    assert (reruns(project), project.repo.issues) == (0, {})

    say(8, "/redherring reset")
    assert "runner fault" in project.comment(7)


def test_mute_spares_the_real_failure_beside_the_flake(say, daemon, project):
    run = project.start_run(project.open_pull(7))
    daemon.settle(project.job(run, failing(mana()), name="mpi"), project.job(run, failing(FAILED_TEST)))
    say(7, "/redherring mute")
    assert "1 on an error in the code and 1 on a problem that this repository has muted" in project.comment(7)
    daemon.settle(hit(project, project.open_pull(8)))
    assert project.comments(8) == []


def test_track_fix_and_fixed(say, daemon, project):
    daemon.settle(hit(project, project.open_pull(7, fork="a-fork")))
    say(7, "/redherring track\n/redherring fix\n/redherring retire")
    assert "ci.yml is not on trunk" in project.comment(7) and "There is no such command" in project.comment(7)
    assert list(project.repo.issues) == [8]

    project.repo.files[WORKFLOW_PATH] = WORKFLOW
    say(8, "/redherring fix")
    assert "gets a pull request" in project.comment(8) and "UCX_TLS" in project.repo.pulls[9]["title"]

    say(8, "/redherring fixed")
    assert only_problem(daemon)["state"] == "watching"


def test_a_pull_request_can_be_declared_the_fix(say, daemon, project):
    daemon.settle(hit(project))
    pull = project.open_pull(7)
    say(7, "/redherring fixed")
    assert "No such problem is known here" in project.comment(7)
    say(7, "/redherring fixed ucx-mana-ud-qp")
    assert only_problem(daemon)["state"] == "active"
    daemon.settle(project.merge(pull), event="pull_request")
    assert only_problem(daemon)["state"] == "watching"


def test_old_commands_are_remembered_but_start_no_write(say, daemon, project):
    with project.earlier(days=5):
        project.open_issue(1, fenced(mana()))
        project.say(1, "/redherring wrong\n/redherring rerun")
    daemon.settle(hit(project))
    assert daemon.get("failures")["failures"][0]["assessment"]["verdict"] == "unknown"
    assert project.github.writes == []
