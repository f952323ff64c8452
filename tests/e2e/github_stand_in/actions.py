"""Runs, jobs, logs and annotations."""

import re
import secrets
from datetime import datetime

from .routing import OF_REPOSITORY
from .state import timestamp
from .wire import Reply, found, refusal

MAX_FILTERED_RUNS = 1000
MEMBER_OF_FILTER = {"branch": "head_branch", "event": "event", "head_sha": "head_sha"}


def compare(time, bound):
    """A bound that is a date stands for its whole day."""
    if len(bound) > len("2026-01-01"):
        bound = timestamp(datetime.fromisoformat(bound).timestamp())
    return (time[: len(bound)] > bound) - (time[: len(bound)] < bound)


def is_within(time, period):
    if ".." in period:
        first, last = period.split("..")
        return (first == "*" or compare(time, first) >= 0) and (last == "*" or compare(time, last) <= 0)
    operator, bound = re.fullmatch("([<>]?=?)(.*)", period).groups()
    return "<=>"[compare(time, bound) + 1] in (operator or "=")


def passes(run, name, value):
    if name == "created":
        return is_within(run["created_at"], value)
    if name == "status":
        return value in (run["status"], run["conclusion"])
    return run[MEMBER_OF_FILTER[name]] == value


@OF_REPOSITORY.add("GET", "/actions/runs", "actions=read")
def list_runs(request):
    repo = request.repo
    filters = [item for item in request.query.items() if item[0] in ("created", "status", *MEMBER_OF_FILTER)]
    runs = [run for run in list(repo.runs.values()) if run["id"] not in repo.unlisted_runs]
    runs = [run for run in runs if all(passes(run, *item) for item in filters)]
    # A re-run does not move a run to the front.
    runs.sort(key=lambda run: (run["created_at"], run["id"]), reverse=True)
    return request.page(runs[:MAX_FILTERED_RUNS] if filters else runs, "workflow_runs", min(len(runs), 2500))


@OF_REPOSITORY.add("GET", r"/actions/runs/(\d+)(?:/attempts/(\d+))?", "actions=read")
def get_run(request, run_id, attempt):
    run = request.repo.runs.get(run_id)
    is_latest = run and attempt in (None, run["run_attempt"])
    return found(run if is_latest else request.repo.earlier_attempts.get((run_id, attempt)))


@OF_REPOSITORY.add("GET", r"/actions/runs/(\d+)(?:/attempts/(\d+))?/jobs", "actions=read")
def list_jobs(request, run_id, attempt):
    run = request.repo.runs.get(run_id)
    if run is None or (attempt or 1) > run["run_attempt"]:
        return found(None)
    if attempt is None and request.query.get("filter") != "all":
        attempt = run["run_attempt"]
    return request.page(request.repo.jobs_of(run_id, attempt), "jobs")


@OF_REPOSITORY.add("POST", r"/actions/runs/(\d+)/rerun-failed-jobs", "actions=write")
def rerun_failed_jobs(request, run_id):
    run = request.repo.runs.get(run_id)
    if run is None:
        return found(None)
    if run["status"] != "completed":
        return refusal(403, "This workflow is already running")
    jobs = request.repo.jobs_of(run_id, run["run_attempt"])
    request.repo.on_rerun(run, *(job["name"] for job in jobs if job["conclusion"] != "success"))
    run["triggering_actor"] = request.caller.user
    return Reply(201, {})


@OF_REPOSITORY.add("GET", r"/actions/jobs/(\d+)", "actions=read")
def get_job(request, job_id):
    return found(request.repo.jobs.get(job_id))


@OF_REPOSITORY.add("GET", r"/check-runs/(\d+)/annotations", "checks=read")
def list_annotations(request, job_id):
    if job_id not in request.repo.jobs:
        return found(None)
    return request.page(request.repo.annotations.get(job_id, []))


@OF_REPOSITORY.add("GET", r"/actions/jobs/(\d+)/logs", "actions=read")
def get_log(request, job_id):
    if job_id not in request.repo.jobs:
        return refusal(404, "Not Found")
    signature = secrets.token_hex(16)
    request.github.downloads[signature] = request.repo.logs.get(job_id)
    return Reply(302, b"", {"Location": f"{request.github.storage.url}/logs/{job_id}?sig={signature}"})


def download(downloads, call):
    """The storage that logs redirect to. Each address works once."""
    if "authorization" in call.headers or call.query.get("sig") not in downloads:
        return Reply(403, b"<Error><Code>AuthenticationFailed</Code></Error>")
    log = downloads.pop(call.query["sig"])
    return Reply(404, b"<Error><Code>BlobNotFound</Code></Error>") if log is None else Reply(200, log)
