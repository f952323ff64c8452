"""GitLab as a forge. Any quick action or reference in a note fails a test: see the stand-in's complaints."""

import base64
import json

import pytest
from daemon import signed, wait_until
from github_stand_in import Fault, Reply, refusal
from gitlab_stand_in import BOT, job_hook, merge_request_hook, pipeline_hook
from logs import FAILED_TEST, FROBNICATOR, MYSTERY, failing, mana
from on_gitlab import GITLAB_SECRET, ended, note, post_hook, retried, settle, trace

FLAKE, BUG = trace(mana()), trace(FAILED_TEST)
sqlite_only = pytest.mark.sqlite_only


@pytest.fixture
def heat(gitlab):
    return gitlab.add_project("lab/codes/heat")


@pytest.fixture
def daemon(start, gitlab):
    """It has no credentials for GitHub."""
    return start(GITHUB_TOKEN=None, REDHERRING_WEBHOOK_SECRET=None, REDHERRING_GITLAB_SECRET=GITLAB_SECRET)


def classify(user, url, **variables):
    result = user.run("classify", "--json", url, **variables)
    assert result.returncode == 0, result.stderr
    return {each["job"]: each for each in map(json.loads, result.stdout.splitlines())}


def verdicts(diagnoses):
    return {name: each["verdict"] for name, each in diagnoses.items()}


def test_classify_takes_a_job_a_pipeline_and_a_merge_request(user, gitlab, heat):
    heat.files[".gitlab/redherring/signatures/own.yaml"] = FROBNICATOR
    request = heat.open_merge_request(4, source=heat.fork("visitor/heat"))
    request.start_pipeline().job(BUG, name="on an earlier commit")
    request.push()
    pipeline = request.start_pipeline("merge")
    flake = pipeline.job(FLAKE, name="retried")
    flake.retry().end()
    pipeline.job(trace(MYSTERY), name="own signature")
    pipeline.start_child("cluster").start_child("gpu").job(BUG, name="in a grandchild")
    pipeline.start_job("unfinished")

    assert verdicts(classify(user, flake.url + "#L12", GITHUB_TOKEN=None)) == {"retried": "flake"}
    latest = {"retried": "passed", "own signature": "flake", "in a grandchild": "code"}
    assert verdicts(classify(user, request.url + "/diffs?commit_id=1")) == latest
    assert verdicts(classify(user, pipeline.url)) == latest | {"own signature": "unknown"}
    assert gitlab.writes == []


def test_the_reason_speaks_only_where_the_trace_does_not(user, heat):
    pipeline = heat.start_pipeline()
    lost = "runner_system_failure"
    pipeline.job("", lost, name="no trace")
    pipeline.job(trace(["step 41 of 90"], ending=None), lost, name="stops")
    pipeline.job(trace(FAILED_TEST, ending=None), lost, name="failed a test first")
    pipeline.job(trace(MYSTERY[:2], ending=None), lost, name="printed an error first")
    pipeline.job(trace(["step 41 of 90"]), lost, name="has an exit code")
    limit = "\x1b[33;1mJob's log exceeded limit of 4194304 bytes."
    pipeline.job(trace(["step 41 of 90", limit], ending=None), lost, name="was cut at its limit")
    pipeline.job("", "stuck_or_timeout_failure", name="never started", started_at=None, runner=None)
    pipeline.job("", "stuck_or_timeout_failure", name="fell silent")
    pipeline.job("", "a_reason_of_the_future", name="new reason")

    found = classify(user, pipeline.url)
    excused = {"no trace": "flake", "stops": "flake", "never started": "environment"}
    assert verdicts(found) == dict.fromkeys(found, "unknown") | excused | {"failed a test first": "code"}
    assert len(found) == 9 and found["no trace"]["cause"]["text"] == f"failure_reason: {lost}"
    assert "GitHub" not in json.dumps(found)


@pytest.mark.parametrize(
    "before, queued_at, verdict",
    [
        (["built"], "05:02:00", "flake"),
        (["built"], "05:45:00", "unknown"),
        (["built"], None, "flake"),
        ([f"step {number}" for number in range(300)], None, "unknown"),
        (["srun: job 1 has been allocated resources", "\x1b[32;1m$ srun ./wave\x1b[0;m"], None, "unknown"),
    ],
)
def test_the_queue_excuses_a_time_out_only_if_it_took_the_time(user, before, queued_at, verdict):
    queued, limit = (
        "srun: job 2 queued and waiting for resources",
        "execution took longer than 1h0m0s seconds",
    )
    lines = trace([*before, queued], ending=f"ERROR: Job failed: {limit}", timestamps=bool(queued_at)).split(
        "\n"
    )
    if queued_at:
        wait = next(index for index, line in enumerate(lines) if queued in line)
        times = ["05:00:00"] * wait + [queued_at] + ["06:00:00"] * len(lines)
        lines = [line and line[:11] + time + line[19:] for line, time in zip(lines, times)]
    result = user.run("classify", "--json", user.write("job.trace", "\n".join(lines)))
    assert json.loads(result.stdout)["verdict"] == verdict


def test_each_token_goes_to_its_own_forge_alone(user, gitlab, github, heat, elsewhere):
    pipeline = heat.start_pipeline()
    jobs = [pipeline.job(FLAKE, name=f"test {index}") for index in range(3)]
    for url in (f"{elsewhere.url}/lab/heat/-/jobs/1", f"{gitlab.api.url}/lab/codes/heat/-/jobs/1"):
        result = user.run("classify", url)
        assert result.returncode == 2 and "set GITLAB_URL" in result.stderr
    assert "set GITLAB_TOKEN" in user.run("classify", jobs[0].url, GITLAB_TOKEN=None).stderr
    assert "check GITLAB_TOKEN" in user.run("doctor", heat.url, GITLAB_TOKEN="old", GITHUB_TOKEN=None).stdout

    gitlab.external_host, gitlab.max_per_page = elsewhere.url, 2
    assert len(classify(user, pipeline.url)) == 3
    away = Reply(302, b"", {"Location": f"{elsewhere.url}/object"})
    gitlab.faults.append(Fault("GET", r"/jobs/\d+$", away))
    assert "leads away from GITLAB_URL" in user.run("classify", jobs[0].url).stderr
    assert elsewhere.calls == [] and github.api.calls == []

    elsewhere.answer = lambda call: Reply(200, BUG.encode())
    gitlab.faults.append(Fault("GET", "/trace$", away))
    assert verdicts(classify(user, jobs[0].url)) == {"test 0": "code"}
    assert not any("private-token" in call.headers for call in elsewhere.calls)


@sqlite_only
def test_every_kind_of_pipeline_finds_its_merge_request(daemon, gitlab, heat):
    fork = heat.fork("visitor/heat")
    unrelated = fork.open_merge_request(6, branch="of-the-fork-itself")
    kinds = ["branch", "head", "merge", "train", "head", "head", "branch", "merge"]
    requests = [heat.open_merge_request(iid, fork if iid > 5 else heat) for iid in range(1, 9)]
    same_branch = heat.open_merge_request(9, fork, branch=requests[0].branch)
    pipelines = [request.start_pipeline(kind) for request, kind in zip(requests[:7], kinds)]
    pipelines[4] = pipelines[4].start_child("cluster")
    pipelines.append(requests[7].start_pipeline("merge", project=heat))
    jobs = [pipeline.job(FLAKE) for pipeline in pipelines]
    settle(daemon, *map(job_hook, jobs))

    for request, job in zip(requests, jobs):
        assert job.url in note(request) and f"`{request.sha[:7]}`" in note(request)
        assert "GitHub" not in note(request) and "pull request" not in note(request)
        assert "variables:" in note(request) and "1 job failed" in note(request)
        failure = daemon.get("failure", repo=heat.path, id=job.id)
        assert (failure["sha"], failure["branch"]) == (request.sha, request.branch)
        assert (failure["from_fork"], failure["repo_url"]) == (request.source is fork, heat.url)
        assert failure["forge"] == "gitlab" and failure["source"] == job.url
    assert unrelated.notes == same_branch.notes == []

    requests[2].push()
    settle(daemon, ended(requests[2].start_pipeline("merge"), None))
    assert f"`{requests[2].sha[:7]}`" in note(requests[2])


@sqlite_only
def test_a_pass_in_one_child_does_not_hide_a_failure_in_another(daemon, heat):
    request = heat.open_merge_request(1)
    parent = request.start_pipeline()
    settle(daemon, ended(parent.start_child("intel"), FLAKE))
    settle(daemon, ended(parent.start_child("cray"), None))
    assert "1 job failed" in note(request)
    assert [each["workflow"] for each in daemon.get_all("failures")] == ["GitLab CI / intel"]


@sqlite_only
def test_a_trace_that_ends_with_its_lost_runner_gets_one_answer(daemon, heat):
    request = heat.open_merge_request(1)
    job = request.start_pipeline().job(trace(["step 41 of 90"], ending=None), "no_updates_running")
    settle(daemon, job_hook(job))
    assert "**Probably not your fault: re-run the job.**" in note(request)
    assert "| Probably the runner's | Re-run" in note(request)


@sqlite_only
def test_a_private_forks_log_stays_off_a_public_merge_request(daemon, heat):
    fork = heat.fork("lab/hidden/heat", visibility="private", role="developer")
    request = heat.open_merge_request(1, fork)
    settle(daemon, ended(request.start_pipeline(), FLAKE))
    assert request.notes == [] and [each["repo"] for each in daemon.get_all("failures")] == [fork.path]


@sqlite_only
def test_a_merge_request_that_is_opened_after_the_failure_gets_its_note(daemon, heat):
    pipeline = heat.start_pipeline("topic")
    settle(daemon, ended(pipeline, FLAKE))
    request = heat.open_merge_request(1, branch="topic", sha=pipeline.sha)
    settle(daemon, merge_request_hook(request))
    assert pipeline.jobs[0].url in note(request)


def test_flakes_are_retried_under_the_rules(daemon, gitlab, heat):
    heat.files[".gitlab/redherring.yml"] = "rerun: {enabled: true, daily_budget: 3}\ntrack: {enabled: true}\n"
    request = heat.open_merge_request(1)
    pipeline = request.start_pipeline("merge")
    pipeline.job(BUG, name="may fail", allow_failure=True)
    settle(daemon, ended(pipeline, FLAKE, FLAKE, None))
    assert retried(gitlab) == ["test: [0]", "test: [1]"]
    assert "test_conserves_mass" not in note(request) and "2 jobs failed" in note(request)
    assert sum(each["allow_failure"] for each in daemon.get_all("failures")) == 1

    for _ in range(2):
        for job in pipeline.latest_jobs():
            if job.status == "running":
                job.end(FLAKE if job.name == "test: [1]" else None)
        settle(daemon, pipeline_hook(pipeline.finish()))
    assert retried(gitlab) == ["test: [0]", "test: [1]", "test: [1]"]
    assert daemon.get("failures")["failures"][0]["attempt"] == 3

    real, late = heat.open_merge_request(2), heat.open_merge_request(3)
    old_pipeline = late.start_pipeline()
    late.push()
    only_allowed = heat.start_pipeline("experiment")
    only_allowed.job(FLAKE, allow_failure=True)
    settle(daemon, ended(real.start_pipeline(), FLAKE, BUG), ended(old_pipeline, FLAKE), ended(only_allowed))
    assert len(retried(gitlab)) == 3
    settle(daemon, ended(heat.start_pipeline(), FLAKE))
    settle(daemon, ended(heat.start_pipeline(), FLAKE))
    assert len(retried(gitlab)) == 4
    reasons = " ".join(each["reason"] for each in daemon.get("audit")["audit"])
    assert "re-run twice" in reasons and "is a real failure" in reasons and "budget of 3" in reasons


@sqlite_only
def test_a_retry_that_is_refused_is_said_so(daemon, gitlab, heat):
    heat.files[".github/redherring.yml"], heat.role = "rerun: {enabled: true}", "guest"
    request = heat.open_merge_request(1)
    settle(daemon, ended(request.start_pipeline(), FLAKE), parked=1)
    assert "role in the project" in daemon.queue_errors()[0]
    assert "refused" in note(request) and "GitHub" not in note(request)


def test_polling_finds_children_retries_forks_and_late_merge_requests(start, gitlab, heat):
    old = heat.open_merge_request(1)
    ended(old.start_pipeline(), FLAKE)
    daemon = start("--watch", heat.url + ".git", GITHUB_TOKEN=None)
    wait_until(lambda: daemon.counts() == (1, 1))

    own, forked = heat.open_merge_request(2), heat.open_merge_request(3, heat.fork("visitor/heat"))
    child, pushed = own.start_pipeline().start_child("cluster"), heat.start_pipeline("later")
    for pipeline in (child, forked.start_pipeline().start_child("cluster"), pushed):
        ended(pipeline, FLAKE)
    wait_until(lambda: own.notes and forked.notes and daemon.counts() == (4, 4))

    with gitlab.lock:
        child.jobs[0].retry().end()
        child.finish()
    later = heat.open_merge_request(4, branch="later", sha=pushed.sha)
    wait_until(lambda: later.notes and "Nothing to do" in note(own))
    assert daemon.counts() == (5, 4) and old.notes == []


def test_backfill_imports_once_and_never_writes(user, gitlab, heat, database):
    gitlab.max_per_page, gitlab.ago = 2, 10 * 86400
    ended(heat.start_pipeline(), BUG)
    gitlab.ago = 3600
    for _ in range(3):
        ended(heat.start_pipeline(), None)
    ended(heat.open_merge_request(1).start_pipeline().finish().start_child("cluster"), FLAKE, None)
    heat.old_paths.append("lab/old/heat")
    for name in (heat.url + "/-/pipelines", "lab/old/heat"):
        result = user.run("backfill", name, "--days", 7, "--db", database, GITHUB_TOKEN=None)
        assert "lab/codes/heat, in the last 7 days: 1 of 5 jobs failed" in result.stdout, result.stderr
        assert "GitHub" not in result.stdout + result.stderr
    assert gitlab.writes == [] and len(gitlab.calls("/trace$")) == 5


def test_two_forges_may_share_every_name_and_id(start, gitlab, project):
    daemon = start(REDHERRING_GITLAB_SECRET=GITLAB_SECRET)
    namesake = gitlab.add_project("lab/heat", id=project.repo.id)
    request, pull = namesake.open_merge_request(7), project.open_pull(7)
    pipeline = request.start_pipeline()
    settle(daemon, ended(pipeline, FLAKE))
    project.ids = iter([pipeline.id, pipeline.jobs[0].id])
    daemon.settle(project.job(project.start_run(pull), failing(mana())))
    settle(daemon, pipeline_hook(pipeline))

    assert gitlab.url in note(request) and gitlab.url not in project.comment(7)
    for name, url in (("lab/heat", project.page("")[:-1]), ("gitlab:lab/heat", namesake.url)):
        assert daemon.get("failure", repo=name, id=pipeline.jobs[0].id)["repo_url"] == url
    assert daemon.counts() == (2, 2)


@sqlite_only
def test_a_delivery_needs_the_token_or_a_fresh_signature(start, gitlab, heat, database):
    secret = "whsec_" + base64.b64encode(b"thirty-two bytes for a signature").decode()
    daemon = start(REDHERRING_GITLAB_SECRET=secret, REDHERRING_WEBHOOK_SECRET=None, owners=["lab"])
    request = heat.open_merge_request(1)
    pipeline = request.start_pipeline()
    ended(pipeline, FLAKE)
    event, payload = pipeline_hook(pipeline, DEPLOY_KEY="not for the database")
    body = json.dumps(payload).encode()

    def status(token=None, headers=None, sent=body):
        return post_hook(daemon, (event, sent), token, headers).status

    assert status() == status("wrong") == status(headers=signed(body, secret, age=400)) == 401
    assert status(headers=signed(body + b" ", secret)) == 401
    assert status(secret, sent=b"{") == status(secret, sent=b'{"object_kind": "pipeline"}') == 400
    stranger = ended(gitlab.add_project("stranger/heat").start_pipeline(), FLAKE)
    for ignored in (stranger, ("Push Hook", {"object_kind": "push"})):
        assert post_hook(daemon, ignored, secret).json == {"status": "ignored"}
    assert gitlab.api.calls == []

    headers = signed(body, secret)
    assert status(headers=headers) == status(headers=headers) == status(secret) == 202
    daemon.settle()
    assert daemon.counts() == (1, 1) and len(gitlab.writes) == 1
    assert not any(b"not for the database" in file.read_bytes() for file in database.parent.glob("*.db*"))


def test_another_tools_variable_stops_only_what_needs_gitlab(user, heat, project):
    foreign = {"GITLAB_URL": "git@git.example.org:lab/heat.git"}
    assert user.run("backfill", "lab/heat", **foreign).returncode == 0
    for command in (("backfill", heat.path), ("classify", heat.url + "/-/jobs/1")):
        assert "GITLAB_URL: expected an address" in user.run(*command, **foreign).stderr


def test_a_secret_for_gitlab_ends_the_local_trial(user, gitlab):
    daemon = user.serve(REDHERRING_GITLAB_SECRET=GITLAB_SECRET)
    assert daemon.api("GET", "status").status == 401
    assert post_hook(user.serve("--db", user.home / "other.db"), ("Job Hook", {})).status == 401


@sqlite_only
def test_a_late_trace_and_a_rate_limit_are_waited_for(daemon, gitlab, heat):
    request = heat.open_merge_request(1)
    gitlab.faults += [
        Fault("GET", "/trace$", Reply(200, b"")),
        Fault("POST", "/notes$", Reply(429, b"Retry later\n", {"Retry-After": 1})),
    ]
    settle(daemon, ended(request.start_pipeline(), FLAKE))
    assert "mana_0" in note(request)


@sqlite_only
def test_an_upload_takes_subgroups_and_a_link(daemon, heat):
    settle(daemon, ended(heat.start_pipeline(), FLAKE))
    link = heat.url + "/-/jobs/99"
    assert daemon.upload(FLAKE, repo="Lab/Codes/Heat", id="99", url=link)["source"] == link
    assert daemon.get("failures", repo=heat.path)["total"] == 2
    for bad in ({"url": "javascript:alert(1)"}, {"url": 'https://a/" onclick="b'}, {"repo": "lab/../heat"}):
        answer = daemon.api("POST", "logs", FLAKE.encode(), **{"repo": heat.path, **bad})
        assert answer.status == 400 and next(iter(bad)) in answer.json["detail"]


class TestMistakesOfOtherBots:
    COMMANDS = ["/close", "\r/merge", "```", "/approve", "!7 @all %v1 ~bug #3 &2 $1 lab/wave!9"]

    @sqlite_only
    def test_log_text_runs_no_quick_action_in_a_post_or_an_edit(self, daemon, gitlab, heat):
        heat.files[".gitlab/redherring/signatures/own.yaml"] = FROBNICATOR.replace(
            "{summary: Align it., env: {FROB_ALIGN: always}}", "{summary: 'See !7, %v1.', command: /close}"
        )
        request = heat.open_merge_request(1)
        pipeline = request.start_pipeline()
        settle(daemon, job_hook(pipeline.job(trace([*self.COMMANDS, MYSTERY[1]]), name="/lock\n/close @all")))
        settle(daemon, job_hook(pipeline.job(trace([*self.COMMANDS, "error: see !7 @all", *self.COMMANDS]))))
        assert [call.method for call in gitlab.writes] == ["POST", "PUT"]
        assert all("\\n /close\\n" in call.body.decode() for call in gitlab.writes)
        assert request.commands == []

    @sqlite_only
    def test_a_line_that_only_mentions_a_quick_action_is_quoted_as_it_is(self, daemon, heat):
        request = heat.open_merge_request(1)
        line = "error: cannot read tests/close/merge.h5; type /approve or /close to go on"
        settle(daemon, ended(request.start_pipeline(), FLAKE, trace([line])))
        assert line in note(request)

    @sqlite_only
    def test_the_note_is_found_among_hundreds_and_by_its_author(self, daemon, gitlab, heat):
        request = heat.open_merge_request(1)
        request.say("<!-- redherring -->\nA copy of it.")
        for index in range(250):
            request.say(f"Remark {index}")["is_hidden"] = 20 < index < 220
        gitlab.faults.append(Fault("POST", "/notes$", refusal(502, "Bad Gateway"), after_effect=True))
        settle(daemon, ended(request.start_pipeline(), FLAKE))
        assert len(request.bodies_by(BOT)) == len(gitlab.calls("/notes$", "POST")) == 1

    @pytest.mark.parametrize("ending", ["/", "/api/v4"])
    def test_the_path_of_the_instance_is_kept(self, user, gitlab, heat, ending):
        job = heat.start_pipeline().job(FLAKE)
        assert verdicts(classify(user, job.url, GITLAB_URL=gitlab.url + ending)) == {"test": "flake"}
        assert all(call.path.startswith("/tools/gitlab/api/v4/projects/") for call in gitlab.api.calls)

    @sqlite_only
    def test_groups_nest(self, daemon, gitlab):
        first, second = map(gitlab.add_project, ("lab/a/b/c.d/heat", "lab/a/heat"))
        settle(daemon, ended(first.start_pipeline(), FLAKE), ended(second.start_pipeline(), BUG))
        for project, verdict in ((first, "flake"), (second, "code")):
            assert [each["verdict"] for each in daemon.get_all("failures", repo=project.path)] == [verdict]

    def test_timestamps_change_nothing(self, user, heat):
        pipeline = heat.start_pipeline()
        for name in ("plain", "stamped"):
            pipeline.job(trace(mana(), timestamps=name == "stamped"), name=name)
        plain, stamped = classify(user, pipeline.url).values()
        assert stamped["verdict"] == "flake" and stamped["runner"]["hostname"] == "login-1"
        assert plain["cause"]["text"] == stamped["cause"]["text"]
        assert all(plain[key] == stamped[key] for key in ("step", "fingerprint", "runner"))

    @sqlite_only
    def test_a_disabled_webhook_is_noticed_and_made_up_for(self, start, user, gitlab, heat):
        secret = {"REDHERRING_GITLAB_SECRET": GITLAB_SECRET, "GITHUB_TOKEN": None}
        hook = {"url": "https://ci.example.org/webhook/gitlab", "job_events": True, "pipeline_events": True}
        heat.hooks += [
            hook | {"alert_status": "executable"},
            {"url": "https://chat", "alert_status": "disabled"},
        ]
        result = user.run("doctor", heat.url, **secret)
        assert result.returncode == 0 and "GitHub" not in result.stdout, result.stdout
        daemon = start(reconcile_seconds=1, **secret)
        settle(daemon, ended(heat.start_pipeline(), None))

        heat.hooks[0]["alert_status"] = "disabled"
        request = heat.open_merge_request(1)
        ended(request.start_pipeline(), FLAKE)
        wait_until(lambda: request.notes and daemon.repository(heat.path)["webhook_error"])
        assert daemon.metrics()['redherring_repositories_in_error{kind="webhook"}'] == 1
        gitlab.scopes, gitlab.token_expires = ["read_api"], "2020-01-01"
        result = user.run("doctor", heat.url, **secret)
        assert result.returncode == 1
        for phrase in ("GitLab has disabled the webhook", "needs the scope api", "expires on 2020-01-01"):
            assert phrase in result.stdout
        heat.hooks[0]["alert_status"] = "executable"
        wait_until(lambda: not daemon.repository(heat.path)["webhook_error"])
