"""Traces, and deliveries to the daemon, for the tests with GitLab."""

import json
import uuid

from gitlab_stand_in import BOT, pipeline_hook

GITLAB_SECRET = "a word for GitLab"


def section(name, title, script):
    """Each line comes with its stream: 0 is the runner's own, and 1 the script's."""
    start = f"section_start:1786081000:{name}\r\x1b[0K\x1b[0K\x1b[36;1m{title}\x1b[0;m"
    return [(0, start), *((1, line) for line in script), (0, f"section_end:1786081001:{name}\r\x1b[0K")]


def stamped(stream, line):
    """The runner splits a line after a carriage return, and marks the rest with a plus."""
    prefix = f"2026-08-07T05:36:09.123456Z {stream:02}O"
    return f"{prefix} " + line.replace("\r", f"\r\n{prefix}+")


def trace(output, host="login-1", ending="ERROR: Job failed: exit code 1", timestamps=False):
    """Without an ending, it stops in the middle of the script."""
    command = "\x1b[32;1m$ mpiexec -n 2 ./run_tests\x1b[0;m"
    lines = [
        (0, "\x1b[0KRunning with gitlab-runner 18.7.0 (5a021a1c)\x1b[0;m"),
        (0, f"\x1b[0K  on runner-of-{host} t3_Xk9aQw, system ID: s_8f2c61d09b7e\x1b[0;m"),
        *section("prepare_script", "Preparing environment", [f"Running on {host}..."]),
        *section("step_script", 'Executing "step_script" stage of the job script', [command, *output]),
    ]
    lines = [*lines, (0, f"\x1b[31;1m{ending}\x1b[0;m")] if ending else lines[:-1]
    return "".join((stamped(stream, line) if timestamps else line) + "\n" for stream, line in lines)


def post_hook(daemon, hook, token=GITLAB_SECRET, headers=None):
    event, payload = hook
    body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    sent = {"Content-Type": "application/json", "X-Gitlab-Event": event, "Idempotency-Key": str(uuid.uuid4())}
    sent |= {"X-Gitlab-Token": token} if token else {}
    return daemon.request("POST", "/webhook/gitlab", body, sent | (headers or {}))


def settle(daemon, *hooks, parked=0):
    """Delivers the hooks, and waits until all work is done."""
    for hook in hooks:
        answer = post_hook(daemon, hook)
        assert answer.status == 202, answer.body
    daemon.settle(parked=parked)


def ended(pipeline, *traces):
    """Gives it a job for each trace, of which one for None passes. Returns the hook for its end."""
    with pipeline.project.gitlab.lock:
        for index, text in enumerate(traces):
            pipeline.job(text, name=f"test: [{index}]")
        return pipeline_hook(pipeline.finish())


def note(merge_request):
    (body,) = merge_request.bodies_by(BOT)
    return body


def retried(gitlab):
    """The names of the jobs that were retried, in order."""
    return [gitlab.jobs[int(call.path.split("/")[-2])].name for call in gitlab.calls("/retry$", "POST")]
