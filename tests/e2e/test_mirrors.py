"""A repository that is reviewed on GitHub, and tested on GitLab."""

import itertools

import pytest
from ctest_logs import SEGFAULT, TOLERANCE, ctest
from daemon import wait_until
from gitlab_stand_in import pipeline_hook
from logs import FAILED_TEST, failing, mana
from on_gitlab import GITLAB_SECRET, ended, retried, settle, trace

FLAKE, BUG = trace(mana()), trace(FAILED_TEST)
sqlite_only = pytest.mark.sqlite_only


@pytest.fixture
def mirror(gitlab, project):
    """It has the repository's name and id."""
    return gitlab.add_project("lab/heat", id=project.repo.id)


@pytest.fixture
def start_with_mirror(start, mirror):
    def start_daemon(secret=GITLAB_SECRET, **options):
        entry = {"gitlab": mirror.url, "github": "lab/heat", **options}
        return start(REDHERRING_GITLAB_SECRET=secret, mirrors=[entry])

    return start_daemon


def pipeline_for(mirror, pull, ref=None):
    return mirror.start_pipeline(ref or f"pr-{pull['number']}", pull["head"]["sha"])


def failure_of(daemon, pipeline):
    return daemon.get("failure", repo="lab/heat", id=f"gitlab:{pipeline.jobs[0].id}")


def test_its_jobs_join_the_history_and_the_one_comment(start_with_mirror, mirror, project, gitlab):
    project.configure(rerun={"enabled": True})
    daemon, pull = start_with_mirror(), project.open_pull(12)
    pipeline = pipeline_for(mirror, pull)
    project.ids = itertools.count(pipeline.id)
    run = project.start_run(pull)
    daemon.settle(project.job(run, failing(mana()), name="test: [0]"))
    daemon.settle(project.ending(run), event="workflow_run")
    settle(daemon, ended(pipeline, FLAKE))

    assert "2 jobs failed" in project.comment(12) and pipeline.jobs[0].url in project.comment(12)
    assert [(each["repo"], each["hits"]) for each in daemon.get_all("problems")] == [("lab/heat", 2)]
    failure = failure_of(daemon, pipeline)
    assert (failure["run_id"], failure["branch"], failure["pull_requests"]) == (pipeline.id, "topic-12", [12])
    assert (failure["forge"], failure["repo_url"]) == ("gitlab", project.page("")[:-1])
    assert retried(gitlab) == ["test: [0]"] and len(gitlab.writes) == 1 and run["run_attempt"] == 2

    pipeline.jobs[1].end()
    settle(daemon, pipeline_hook(pipeline.finish()))
    assert "1 job failed" in project.comment(12)


@sqlite_only
def test_a_pull_request_is_found_by_commit_and_a_fork_stays_one(start_with_mirror, mirror, project):
    daemon = start_with_mirror()
    own, forked, merged, moved = (
        project.open_pull(n, fork="visitor" if n == 2 else None) for n in range(1, 5)
    )
    project.git.branches["release"] = project.git.commit(project.git.branches["trunk"], time=project.now())
    merge = mirror.commit(project.git.branches["trunk"], merged["head"]["sha"])
    expected = {
        pipeline_for(mirror, own, "any-name"): ([1], False),
        pipeline_for(mirror, forked, "lab/heat#1"): ([2], True),
        mirror.start_pipeline("pr3_topic", merge): ([3], False),
        pipeline_for(mirror, moved): ([4], False),
        mirror.start_pipeline("release", project.git.branches["release"]): ([], False),
        mirror.start_pipeline("visitor/pr-1"): ([], True),
    }
    project.push(moved)
    settle(daemon, *(ended(pipeline, FLAKE) for pipeline in expected))
    for pipeline, (numbers, from_fork) in expected.items():
        failure = failure_of(daemon, pipeline)
        assert (failure["pull_requests"], failure["from_fork"]) == (numbers, from_fork), pipeline.ref
    assert [len(project.own_comments(number)) for number in range(1, 5)] == [1, 1, 1, 0]


@sqlite_only
def test_a_polled_mirror_is_compared_with_its_base_branch(start_with_mirror, mirror, project, user, database):
    ended(mirror.start_pipeline(sha=project.new_trunk_head()["sha"]), BUG)
    user.configure(mirrors=[{"gitlab": "lab/heat", "github": "lab/heat"}])
    assert (
        "lab/heat, in the last 30 days: 1 of 1" in user.run("backfill", "lab/heat", "--db", database).stdout
    )
    daemon = start_with_mirror(secret=None)
    wait_until(lambda: daemon.repository("gitlab:lab/heat").get("polled_at"))
    ended(pipeline_for(mirror, project.open_pull(5)), BUG)
    wait_until(lambda: project.own_comments(5))
    assert "base branch" in project.comment(5) and daemon.counts() == (2, 2)


def fail_in_secret(pipeline):
    """Each text of these jobs that could reach a comment has the word "secret"."""
    log = ctest(secret_halo=SEGFAULT, secret_flux=TOLERANCE)
    ctest_lines = [line.partition(" ")[2] for line in log.splitlines()[5:-2]]
    cut = "\x1b[33;1mJob's log exceeded limit of 4194304 bytes."
    traces = [
        trace(mana("secret-node-7"), host="secret-login"),
        trace(ctest_lines, host="secret-login"),
        trace(["error: the secret mesh has gone astray", cut], host="secret-login", ending=None),
        trace(["srun: error: Node failure on secret042"], host="secret-login"),
    ]
    for index, text in enumerate(traces):
        text = text.replace("./run_tests", "./secret_tests")
        pipeline.job(text, name=f"test {index}", runner="secret-runner")
    return pipeline_hook(pipeline.finish())


def test_a_private_mirrors_logs_stay_out_of_all_that_is_public(start_with_mirror, mirror, project, github):
    mirror.visibility = "internal"
    project.configure(track={"enabled": True}, rerun={"enabled": True}, commands=True, answer_duplicates=True)
    daemon, pull = start_with_mirror(), project.open_pull(12)
    for _ in range(2):
        settle(daemon, fail_in_secret(mirror.start_pipeline(sha=project.new_trunk_head()["sha"])))
    settle(daemon, fail_in_secret(pipeline_for(mirror, pull)))
    daemon.settle(project.job(project.start_run(pull), failing(mana())))
    daemon.settle(project.open_issue(90, "```\n" + "\n".join(mana()) + "\n```"), event="issues")
    for command in ("rerun", "track", "mute"):
        daemon.settle(project.say(12, f"/redherring {command}"), event="issue_comment")
    daemon.settle(project.push(pull), event="pull_request")

    written = "\n".join(call.body.decode() for call in github.writes)
    assert "log is private" in written and project.own_comments(90) and len(project.repo.issues) > 1
    assert "secret" not in written and "variables:" in written
    assert "secret-login" in [host["hostname"] for host in daemon.get_all("hosts")]


@sqlite_only
@pytest.mark.parametrize("why", ["the setting allows it", "the repository is private too"])
def test_a_private_mirrors_logs_are_quoted_where(start_with_mirror, mirror, project, why):
    mirror.visibility, project.repo.private = "private", "private" in why
    daemon = start_with_mirror(public_logs="setting" in why)
    settle(daemon, ended(pipeline_for(mirror, project.open_pull(12)), trace(mana("secret-node-7"))))
    assert "secret-node-7" in project.comment(12)


def test_mistakes_in_the_setting_are_named(user, mirror):
    entry = {"gitlab": "lab/heat", "github": "lab/heat"}
    for mirrors, variables, message in [
        ([{"gitlab": "lab/heat"}], {}, "github"),
        ([entry | {"gitlab": "https://other.example.org/lab/heat"}], {}, "set GITLAB_URL"),
        ([entry, entry | {"gitlab": mirror.url}], {}, "listed twice"),
        ([entry], {"GITLAB_TOKEN": None}, "mirrors needs GITLAB_TOKEN"),
    ]:
        user.configure(mirrors=mirrors)
        result = user.run("serve", "--listen", "127.0.0.1:0", **variables)
        assert result.returncode != 0 and message in result.stderr
    assert "its logs may be quoted in public" in user.run("doctor").stdout
    mirror.public_jobs = False
    assert "its logs are not quoted in public" in user.run("doctor").stdout
    mirror.path, mirror.old_paths = "lab/moved", ["lab/heat"]
    assert "has moved to lab/moved" in user.run("doctor").stdout
