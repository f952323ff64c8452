"""Where no good settings are known, nothing is written until they are."""

import pytest
from daemon import wait_until
from github_stand_in import Fault, refusal
from logs import mana
from on_gitlab import GITLAB_SECRET, ended, note, post_hook, retried, trace
from story import EVERYTHING, fenced, hit, reruns

SETTINGS = ".github/redherring.yml"
WITHHELD = "nothing is written"


def reason_for_silence(daemon, name="lab/heat"):
    wait_until(lambda: (queue := daemon.get("status")["queue"])["failed"] and not queue["pending"])
    reason = daemon.repository(name)["settings_error"]
    assert WITHHELD in reason
    return reason


def test_all_work_is_withheld_and_done_later(start, github, project):
    project.repo.files[SETTINGS] = "comment: false\nmutes: []\n"
    first = start()
    first.deliver(hit(project, project.open_pull(1)), hit(project), hit(project))
    first.deliver(project.open_issue(2, fenced(mana())), event="issues")
    first.deliver(project.say(1, "/redherring track"), event="issue_comment")
    assert f"{SETTINGS}:2" in reason_for_silence(first)
    first.wait_for_output(WITHHELD)
    assert first.stop() == 0

    daemon = start(reconcile_seconds=1)
    assert f"{SETTINGS}:2" in reason_for_silence(daemon) and github.writes == []

    project.configure(**EVERYTHING)
    wait_until(lambda: not daemon.repository("lab/heat")["settings_error"])
    daemon.settle()
    assert project.comment(1) and project.own_comments(2) and reruns(project) == 2


@pytest.mark.sqlite_only
@pytest.mark.parametrize("trouble", ["403", "hidden by 404", "bad YAML"])
def test_report_and_doctor_say_why(user, github, project, trouble):
    project.repo.files[SETTINGS] = "comment: [true\n" if trouble == "bad YAML" else "comment: true\n"
    if trouble == "403":
        del github.user.permissions["contents"]
    elif trouble == "hidden by 404":
        project.repo.private = True
        github.faults.append(Fault("GET", "/contents/|/git/ref/", refusal(404, "Not Found"), times=-1))
    url = project.repo.runs[hit(project, project.open_pull(1))["workflow_job"]["run_id"]]["html_url"]
    advice = SETTINGS if trouble == "bad YAML" else "read access to the repository's contents"
    for event in [None, "workflow_run"]:
        result = user.run("report", url, GITHUB_EVENT_NAME=event)
        assert result.returncode == 1 and WITHHELD in result.stderr and advice in result.stderr
    assert github.writes == []
    result = user.run("doctor", "lab/heat")
    assert result.returncode == 1 and WITHHELD in result.stdout and advice in result.stdout

    github.user.permissions["contents"] = "read"
    github.faults.clear()
    del project.repo.files[SETTINGS]
    assert user.run("report", url).returncode == 0 and project.comment(1)


@pytest.mark.sqlite_only
def test_a_file_with_a_mistake_can_still_turn_writes_off(daemon, github, project):
    project.repo.files[SETTINGS] = "comment: true\ncommands: false\n"
    daemon.settle(hit(project, project.open_pull(1)))
    project.repo.files[SETTINGS] = "comment: true  # false: no comments\ncommands: false\nmutes: []\n"
    daemon.settle(hit(project, project.open_pull(2)))
    assert project.comment(2)

    writes = len(github.writes)
    project.repo.files[SETTINGS] = "coment: false\n"
    daemon.deliver(hit(project, project.open_pull(3)))
    assert f"{SETTINGS}:1" in reason_for_silence(daemon) and len(github.writes) == writes


@pytest.mark.sqlite_only
def test_on_gitlab_after_a_server_error_and_a_refusal(start, gitlab):
    heat = gitlab.add_project("lab/codes/heat")
    heat.files[".gitlab/redherring.yml"] = "rerun: {enabled: true, daily_budget: 2}"
    gitlab.faults.append(Fault("GET", "/repository/files/", refusal(503, "503 Unavailable"), times=-1))
    daemon = start(GITHUB_TOKEN=None, REDHERRING_GITLAB_SECRET=GITLAB_SECRET, reconcile_seconds=1)
    forks = [heat.fork(f"member-{number}/heat") for number in (1, 2)]
    for fork in forks:
        fork.role = "developer"
    requests = [heat.open_merge_request(number, source=fork) for number, fork in enumerate(forks, 1)]
    for request in requests:
        assert post_hook(daemon, ended(request.start_pipeline("merge"), trace(mana()))).status == 202
    wait_until(lambda: "503" in (daemon.repository(heat.path).get("settings_error") or ""))
    gitlab.faults[0].reply = refusal(403, "403 Forbidden")
    assert "403" in reason_for_silence(daemon, heat.path) and gitlab.writes == []

    gitlab.faults.clear()
    wait_until(lambda: not daemon.repository(heat.path)["settings_error"])
    daemon.settle()
    assert len(retried(gitlab)) == 1
    assert sum("that all forks share is used up" in note(request) for request in requests) == 1
