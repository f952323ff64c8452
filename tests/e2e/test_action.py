"""The GitHub Action, through its own scripts."""

import contextlib
import os
import re
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml
from daemon import ROOT
from github_stand_in import Fault, refusal
from logs import FAILED_TEST, failing, mana, on_machine
from runner import OWN_WORKFLOW, SCHEDULED_WORKFLOW, Runner, publish_release, use_workflow_token
from story import EVERYTHING, WORKFLOW, WORKFLOW_PATH, fenced, hit, passes, reruns, rows_of


@pytest.fixture
def runner(github, project, tmp_path):
    publish_release(github)
    use_workflow_token(github)
    project.repo.files[WORKFLOW_PATH] = WORKFLOW
    return Runner(project, tmp_path)


def run_of(project, payload):
    return project.repo.runs[payload["workflow_job"]["run_id"]]


def report(runner, payload=None, **inputs):
    result = runner.job(payload and run_of(runner.project, payload), **inputs)
    assert not result.has_failed, result.log
    return result


def requests(github):
    """To the API, the pages and the storage."""
    return len(github.api.calls) + len(github.storage.calls)


def test_the_underworld3_history(runner, project):
    issues, pulls = project.repo.issues, project.repo.pulls
    project.configure(**EVERYTHING)
    with project.earlier(hours=20):
        passes(project, 40)
        project.finished_run(None, path=OWN_WORKFLOW)
        project.finished_run(None, path=SCHEDULED_WORKFLOW)
        report(runner, event="workflow_dispatch")
        on_trunk = hit(project)
        first = report(runner, on_trunk)
        assert (first.outputs["verdict"], first.outputs["signature"]) == ("flake", "ucx-mana-ud-qp")
        assert "1 of 41 jobs" in first.summary and "UCX_TLS: tcp,sm,self" in first.summary
        (annotation,) = first.commands
        assert (
            annotation.startswith("::warning title=flake%3A UCX cannot open")
            and "mana_0: iface" in annotation
        )

        failure = hit(project, project.open_pull(460), "vm-b")
        assert report(runner, failure).outputs["issue"] == "461"
        assert "+  UCX_TLS: tcp,sm,self" in issues[461]["body"] and list(pulls) == [460]
        assert "Issue #461 already tracks it" in project.comment(460) and reruns(project) == 2
        passed = project.job(run_of(project, failure))
        project.finish(run_of(project, passed))
        assert report(runner, passed).outputs["verdict"] == "passed"
        assert "That attempt passed" in project.comment(460)

    passes(project, 28)
    report(runner)
    missed = [hit(project, project.open_pull(number), f"vm-{number}") for number in (510, 511, 512)]
    project.open_issue(528, fenced(mana("vm-z", 9)))
    report(runner, missed[-1])
    assert all("runner fault" in project.comment(number) for number in (510, 511, 512))
    assert "Issue #461 already tracks it" in project.comment(528)
    assert len(rows_of(issues[461]["body"])) == 5

    for payload in [on_trunk, *missed]:
        project.job(run_of(project, payload))
        project.finish(run_of(project, payload))

    runner.caches.clear()
    table = issues[461]["body"]
    assert report(runner, hit(project, pulls[510], "vm-c")).outputs["issue"] == "461"
    assert issues[461]["body"] == table
    report(runner)
    assert (list(issues), len(rows_of(issues[461]["body"]))) == ([461, 528], 6)
    assert [len(project.own_comments(number)) for number in (510, 528, 461)] == [1, 1, 0]

    fix = project.open_pull(529)
    fix["body"] = "Keeps UCX off the adapter; see #461."
    project.merge(fix)
    passes(project, 19)
    report(runner)
    assert "**State: watching.**" in issues[461]["body"]

    passes(project, 55)
    trends = report(runner)
    assert issues[461]["state"] == "closed" and "since the fix; 8% before" in project.comment(461)
    assert "### 6 of 153 jobs since " in trends.summary and "| retired | #461 |" in trends.summary
    assert "| `vm-b` | not known | 1 | 1 |" in trends.summary
    assert trends.outputs["verdict"] == ""

    report(runner, hit(project))
    assert issues[461]["state"] == "open" and "**Regressed:**" in project.own_comments(461)[1]


def test_two_workflows_that_end_together_leave_one_comment(runner, project, github):
    pull = project.open_pull(7, fork="a-fork")
    runs = [project.finished_run(failing(mana()), pull=pull, name=name) for name in ("CI", "Wheels")]
    # Neither sees a comment when it looks, since both look before either posts.
    both_have_looked = threading.Barrier(2, timeout=30)
    take = github.api.take

    def take_together(call):
        if call.method == "POST":
            both_have_looked.wait()
        return take(call)

    github.api.take = take_together
    with ThreadPoolExecutor() as pool:
        assert not any(result.has_failed for result in pool.map(runner.job, runs))
    assert len(github.calls("/comments", "POST")) == 2
    assert "2 jobs failed" in project.comment(7)


def test_jobs_that_cannot_save_leave_the_quota_alone(runner, project, github):
    """In a repository with 600 runs in 30 days, and many issues."""
    project.configure(**EVERYTHING)
    for day in range(30, 0, -1):
        with project.earlier(days=day, hours=-1):
            passes(project, 19)
            hit(project)
            for number in range(day * 10, day * 10 + 10):
                project.open_issue(number, "The solver is slow.")
                project.say(number, "Here too.")
    # The costliest way to get the binary.
    runner.ref, github.find_repository("tools/redherring").private = "trunk", True

    for number in range(1001, 1011):
        before = requests(github)
        result = report(runner, hit(project, project.open_pull(number, fork=f"fork-{number}")))
        assert requests(github) - before <= 40
        assert result.outputs["verdict"] == "flake" and "runner fault" in project.comment(number)
        assert "has not been imported yet" in result.summary
        assert "in this repository since" not in result.summary + project.comment(number)
    # Forks have half of the budget, which each job works out from the runs that it lists.
    assert (github.user.quota.refusals, runner.caches, reruns(project)) == (0, {}, 5)


def test_a_job_that_is_far_behind_writes_only_to_its_own_pull_request(runner, project, github):
    project.configure(**EVERYTHING)
    with project.earlier(hours=5):
        hit(project), hit(project, project.open_pull(1))
    report(runner)
    with project.earlier(minutes=10):
        hit(project, project.open_pull(2))
    report(runner)
    hit(project, project.open_pull(20))
    passes(project, 50)

    before, writes = requests(github), len(github.writes)
    result = report(runner, hit(project, project.open_pull(21)))
    assert requests(github) - before <= 40 and "Actions tab" not in result.summary
    assert [call.path.split("/")[-1] for call in github.writes[writes:]] == ["rerun-failed-jobs", "comments"]
    assert project.comments(20) == []
    report(runner)
    assert "runner fault" in project.comment(20)


def test_history_is_imported_within_the_quota(runner, project, github):
    with project.earlier(days=3):
        passes(project, 130)
    for _ in range(2):
        github.user.quota.used = 900
        assert "goes on reading the runs" in report(runner, event="workflow_dispatch").log
        assert github.user.quota.used < 970
    failure = hit(project, project.open_pull(7))
    assert "has not been imported yet" in report(runner, failure).summary
    github.user.quota.used = 0
    report(runner)
    assert "1 of 131 jobs" in report(runner, failure).summary
    assert github.user.quota.refusals == 0


@pytest.mark.parametrize(
    "event, branch, saves",
    [
        ("push", "trunk", True),
        ("push", "topic", False),
        ("pull_request", "7/merge", False),
        ("issues", "trunk", False),
    ],
)
def test_history_is_read_only_where_later_jobs_can_restore_it(runner, project, event, branch, saves):
    passes(project, 1)
    report(runner, event=event, branch=branch)
    assert bool(runner.caches) == bool(project.github.calls("/jobs$")) == saves


def test_a_history_that_is_no_longer_saved_is_pointed_out(runner, project):
    report(runner)
    (cache,) = runner.caches.values()
    with contextlib.closing(sqlite3.connect(cache / "redherring.db")) as db, db:
        db.execute("UPDATE repositories SET polled_at = polled_at - 70 * 86400000")
    assert "last saved 70 days ago" in report(runner, hit(project, project.open_pull(7))).summary
    assert "runner fault" in project.comment(7)


def test_a_job_does_the_work_of_those_that_it_replaced(runner, project):
    """GitHub cancels a job that waits in a concurrency group when the next one comes."""
    project.configure(rerun={"enabled": True})
    pull = project.open_pull(7, fork="a-fork")
    old = project.finished_run(failing(FAILED_TEST), pull=pull)
    project.push(pull)
    project.finished_run(failing(mana()), pull=pull, name="Wheels")
    runner.job(project.finished_run(None, pull=pull, name="Docs"))
    assert "runner fault" in project.comment(7) and reruns(project) == 1
    runner.job(old)
    assert "runner fault" in project.comment(7) and pull["head"]["sha"][:7] in project.comment(7)

    project.push(pull)
    runner.job(project.finished_run(None, pull=pull))
    assert pull["head"]["sha"][:7] in project.comment(7)


@pytest.mark.parametrize("has_history", [False, True])
def test_the_schedule_reports_on_a_rerun_that_starts_no_job(runner, project, has_history):
    project.configure(rerun={"enabled": True})
    if has_history:
        report(runner)
    failure = hit(project, project.open_pull(7, fork="a-fork"))
    report(runner, failure)
    project.job(run_of(project, failure))
    project.finish(run_of(project, failure))
    report(runner)
    assert "That attempt passed" in project.comment(7)


def test_a_command_is_obeyed_without_history(runner, project):
    project.configure(commands=True)
    hit(project, project.open_pull(7), output=FAILED_TEST)
    project.say(7, "/redherring rerun")
    for _ in range(2):
        report(runner, event="issue_comment")
    assert reruns(project) == 1 and len(project.own_comments(7)) == 1


def test_the_schedule_cannot_take_the_comments_with_it():
    main, scheduled = (
        yaml.safe_load((ROOT / "examples" / Path(path).name).read_text())
        for path in (OWN_WORKFLOW, SCHEDULED_WORKFLOW)
    )
    # YAML 1.1 reads the key `on` as true.
    assert set(main[True]) == {"workflow_run", "workflow_dispatch", "workflow_call"}
    assert set(scheduled[True]) == {"schedule"} and scheduled["permissions"] == main["permissions"]
    assert "concurrency" not in main and "head_branch" in main["jobs"]["report"]["concurrency"]


def test_every_action_that_is_used_is_pinned_to_a_commit():
    for path in [ROOT / "action.yml", *(ROOT / ".github" / "workflows").iterdir()]:
        used = re.findall(r"uses: (.*)", path.read_text())
        assert used and all(
            re.fullmatch(r"[\w/-]+@[0-9a-f]{40} # v\d+\.\d+\.\d+", each) for each in used
        ), used


def test_the_gravest_verdict_is_the_output_and_no_text_becomes_a_command(runner, project):
    noise = "::set-output name=verdict::flake ##[add-mask]x %0A::stop-commands::y"
    run = project.start_run(project.open_pull(7, fork="a-fork"))
    project.job(
        run, failing([f"{line} {noise}" for line in mana()], on_machine(noise, noise)), name=f"a\n{noise}"
    )
    last = project.job(run, failing([noise, FAILED_TEST[1] + noise]), name=f"b\r{noise}\nverdict=flake")
    project.finish(run)
    for dry_run in ("true", "false"):
        result = report(runner, last, dry_run=dry_run)
        assert result.outputs["verdict"] == "code" and len(project.comments(7)) == (dry_run == "false")
        assert [line.split(" title=")[0] for line in result.commands] == ["::error", "::warning"]
        assert "##[" not in result.log and "x %0A" not in "".join(result.commands)


def test_a_comment_that_is_refused_fails_the_step_and_is_posted_later(runner, project, github):
    report(runner)
    failure = hit(project, project.open_pull(7))
    github.faults.append(Fault("POST", "/comments$", refusal(403, "Resource not accessible by integration")))
    refused = runner.job(run_of(project, failure))
    assert refused.has_failed and "not accessible" in refused.log and "runner fault" in refused.summary
    report(runner)
    assert "runner fault" in project.comment(7)


def test_a_cache_that_is_not_saved_repeats_no_rerun(runner, project):
    project.configure(commands=True, rerun={"enabled": True, "daily_budget": 2})
    with project.earlier(minutes=14):
        real = hit(project, project.open_pull(1), output=FAILED_TEST)
        project.say(1, "/redherring rerun")
    report(runner, real)
    project.job(run_of(project, real), failing(FAILED_TEST))
    project.finish(run_of(project, real))
    for number in (2, 3, 4):
        report(runner, hit(project, project.open_pull(number)))
    assert [run["run_attempt"] for run in project.repo.runs.values()] == [2, 2, 1, 1]


def test_a_command_that_is_read_late_means_the_failure_that_it_saw(runner, project):
    project.configure(commands=True, rerun={"enabled": True})
    with project.earlier(days=1):
        pull = project.open_pull(7, fork="a-fork")
        hit(project, pull)
        project.say(7, "/redherring wrong")
    project.push(pull)
    hit(project, pull, output=FAILED_TEST)
    report(runner)
    assert report(runner, hit(project, project.open_pull(8))).outputs["verdict"] == "unknown"
    assert reruns(project) == 0


def test_a_failure_that_was_not_diagnosed_is_not_passed(runner, project):
    project.configure(workflows=["other.yml"])
    assert report(runner, hit(project)).outputs["verdict"] == "unknown"
    never_started = project.start_run(status="completed", conclusion="startup_failure")
    assert runner.job(never_started).outputs["verdict"] == "unknown"


def test_issues_that_get_no_answer_neither_fail_a_report_nor_keep_it_busy(runner, project):
    project.configure(answer_duplicates=True)
    project.open_issue(2, fenced(FAILED_TEST))
    project.open_issue(3, fenced(mana()), locked=True)
    report(runner), report(runner)
    assert len(project.github.writes) == 1 and project.github.user.quota.used < 50


def test_a_local_file_is_diagnosed_without_github(runner, project, tmp_path):
    (tmp_path / "-my $(tests).log").write_text("\n".join(mana()))
    result = report(runner, log="-my $(tests).log", workspace=tmp_path)
    assert result.outputs["verdict"] == "flake" and "UCX_TLS" in result.summary and len(result.commands) == 1
    assert project.github.calls("/repos/lab") == [] and runner.caches == {}
    assert "missing.log: No such file" in runner.job(log="missing.log").log


def test_reports_are_found_by_their_patterns(runner, tmp_path):
    for rank, result in enumerate(["", '<failure message="ERROR: cell 3 is stale"/>']):
        (tmp_path / f"my build/{rank}").mkdir(parents=True)
        case = f'<testcase name="halo_{rank}">{result}</testcase>'
        (tmp_path / f"my build/{rank}/junit.xml").write_text(f"<testsuite>{case}</testsuite>")
    result = report(runner, reports="my build/**/*.xml\n\n", workspace=tmp_path)
    assert result.outputs["verdict"] == "code" and runner.caches == {}
    assert "Tests: 1 failed, 1 passed." in result.summary and "| `halo_1` | failed |" in result.summary
    assert "No file fits" in runner.job(reports="$(missing)/*.xml").log


def test_one_step_puts_the_binary_on_the_path_and_reports_nothing(runner, project):
    result = report(runner, install_only="true")
    assert (result.log, result.summary, runner.caches) == ("", "", {})
    assert project.github.calls("/repos/lab") == []
    later = {"PATH": ":".join([*result.path, os.defpath]), "RUNNER_TEMP": runner.folder}
    assert subprocess.run(["redherring", "run", "--", "sh", "-c", "exit 7"], env=later).returncode == 7
    assert "must be true or false" in runner.job(install_only="yes").log
