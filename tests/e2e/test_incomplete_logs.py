"""A forge answers with success, and yet what it sends is not the job's whole log."""

import json

import pytest
from github_stand_in import Fault, Reply
from logs import FAILED_TEST, LOST_RUNNER, TEST_STEP, failing, job_log, mana, step
from on_gitlab import GITLAB_SECRET, ended, retried, settle, trace
from project import job_id
from story import hit, reruns

pytestmark = pytest.mark.sqlite_only

LINES = job_log(step(TEST_STEP, mana(), 1), step("pytest", FAILED_TEST, 1)).splitlines(keepends=True)
END_OF_FLAKE = next(index for index, line in enumerate(LINES) if "##[error]" in line)
PAGES = {
    "html": "<!DOCTYPE html>\n<html><body><h1>503 Service Unavailable</h1>" + "<p>unicorn</p>\n" * 99,
    "json": '{"message": "502 Bad Gateway: unicorn"}',
    "xml": '\ufeff<?xml version="1.0"?><Error><Code>ServerBusy</Code>unicorn</Error>',
    "text": "upstream connect error: unicorn",
}


def classify(user, url):
    result = user.run("classify", "--json", url)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def downloads(github, payload):
    return len(github.calls(f"/jobs/{job_id(payload)}/logs"))


def test_no_cut_excuses_anything_and_no_page_is_kept(user, start, database, github, project):
    cuts = [END_OF_FLAKE, END_OF_FLAKE + 1, END_OF_FLAKE + 3]
    logs = {f"cut at {count}": "".join(LINES[:count]) for count in cuts}
    logs |= {"no start": "".join(failing(mana()).splitlines(keepends=True)[1:])}
    logs |= {"neither": "".join(LINES[1:END_OF_FLAKE]), "bug": "".join(LINES[:-2]), "empty": "", **PAGES}
    with project.earlier(days=1):
        runs = [project.start_run() for _ in logs]
        jobs = {name: project.job(run, logs[name], name=name) for run, name in zip(runs, logs)}
        green = project.job(runs[0], name="green")
        for run in runs:
            project.finish(run)
    project.repo.logs[job_id(green)] = PAGES["html"].encode()
    assert user.run("backfill", "lab/heat", "--db", database).returncode == 0
    assert {downloads(github, job) for job in [*jobs.values(), green]} == {4}

    daemon = start()
    found = {name: daemon.get("failure", id=job_id(job), repo="lab/heat") for name, job in jobs.items()}
    assert {name: each["verdict"] for name, each in found.items()} == dict.fromkeys(logs, "unknown") | {
        "bug": "code"
    }
    assert [name for name, each in found.items() if not each["notices"]] == ["empty"]
    assert "unicorn" not in json.dumps(found)
    assert daemon.get("status")["passing_logs"]["missing"] == 1


def test_a_log_that_has_no_clean_up_for_a_reason_keeps_its_verdict(user, github, project):
    run = project.start_run()
    lost = project.job(run, "".join(LINES[:5]), [LOST_RUNNER])
    assert classify(user, lost["workflow_job"]["html_url"])["verdict"] == "flake"

    refusal = "##[error]Failed to download action 'https://example.org/x'. Error: 503 (Service Unavailable)"
    shutdown = (
        "##[error]The runner has received a shutdown signal. This can happen when the runner is stopped."
    )
    for log in [job_log([refusal]), job_log(step(TEST_STEP, ["working", shutdown]))]:
        job = project.job(run, log[: log.rindex("2026-")])
        assert classify(user, job["workflow_job"]["html_url"])["notices"] == []
        assert downloads(github, job) <= 2  # One may be for a baseline.


def test_the_daemon_fetches_again_and_reruns_only_what_it_has_read_whole(start, github, gitlab, project):
    project.configure(rerun={"enabled": True})
    heat = gitlab.add_project("lab/codes/heat")
    heat.files[".gitlab/redherring.yml"] = "rerun: {enabled: true}"
    daemon = start(REDHERRING_GITLAB_SECRET=GITLAB_SECRET)

    late = hit(project, project.open_pull(1))
    github.faults.append(Fault("GET", f"^/logs/{job_id(late)}", Reply(200, PAGES["html"].encode())))
    github.faults.append(Fault("GET", f"^/logs/{job_id(late)}", Reply(200, "".join(LINES[:6]).encode())))
    run = project.start_run(project.open_pull(2))
    flake = project.job(run, failing(mana()), name="whole")
    cut = project.job(run, "".join(LINES[: END_OF_FLAKE + 1]), name="cut")
    project.finish(run)
    daemon.deliver(late, flake, cut)
    limit = "\x1b[33;1mJob's log exceeded limit of 4194304 bytes."
    traces = [trace(mana(), ending=None), trace([*mana(), limit], ending=None)]
    settle(
        daemon,
        *(ended(heat.open_merge_request(n).start_pipeline(), text) for n, text in enumerate(traces, 1)),
    )

    assert (downloads(github, late), downloads(github, cut)) == (3, 4)
    assert (reruns(project), run["run_attempt"], retried(gitlab)) == (1, 1, [])
    assert "The log ends before the job did" in project.comment(2)
    assert len(gitlab.calls("/trace$")) == 4 + 1
