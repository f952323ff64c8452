"""docs/understand/baseline.md"""

import json

import pytest
from ctest_logs import ctest, failed, repeated_ctest
from daemon import wait_until
from logs import FROBNICATOR, TEST_STEP, failing, job_log, mana, step
from postgres import execute
from project import job_id

CAUSE = "the mesh cannot be split into 7 parts"
NOISE = "ERROR: optional plugin not loaded"


def noise(run):
    """What every run prints, with what differs between runs."""
    return [
        f"[node{run}:{run}812] {NOISE} from /tmp/tmp{run}x{'abc'[run]}k9q/lib after {run}.5 s",
        f"Tue Aug {run + 1} 05:3{run}:09 UTC: wrote {run}f3a9c{run} in {run + 1}4 {'ms' if run else 's'}",
    ]


GREEN = job_log(step(TEST_STEP, noise(0)))
RED = failing([CAUSE, *noise(1)])


def cause(diagnosis):
    return diagnosis["cause"]["text"]


@pytest.fixture
def classify(user):
    def run(log, *baselines):
        flags = []
        for index, text in enumerate(baselines):
            flags += ["--baseline", user.write(f"pass{index}.log", text)]
        result = user.run("classify", "--json", *flags, user.write("fail.log", log))
        assert (result.returncode, result.stderr) == (0, "")
        return json.loads(result.stdout)

    return run


def test_a_line_that_passing_runs_print_is_no_cause(classify):
    assert NOISE in cause(classify(RED))
    diagnosis = classify(RED, GREEN)
    assert (diagnosis["verdict"], cause(diagnosis)) == ("unknown", CAUSE)
    assert not any("UTC" in line["text"] or NOISE in line["text"] for line in diagnosis["evidence"])


def test_several_baselines_add_up_and_an_excerpt_is_one(classify):
    other = "FATAL: telemetry is off"
    log = failing([CAUSE, *noise(1), other])
    assert cause(classify(log, GREEN)) == other
    assert cause(classify(log, GREEN, other + "\n")) == CAUSE


def test_a_count_of_zero_differs_from_any_other(classify):
    green = job_log(step(TEST_STEP, ["cells inverted: 0", "closing the files"]))
    assert cause(classify(failing(["cells inverted: 3", "closing the files"]), green)) == "cells inverted: 3"


def test_the_first_new_errors_are_shown_however_far_from_the_end(classify):
    chatter = [f"writing chunk {index} of the restart file" for index in range(40_000)]
    fresh = [f"extra field {'x' * (index + 1)}" for index in range(300)]
    log = failing([CAUSE, *fresh, *chatter, "error: no partition to write", *noise(1)])
    diagnosis = classify(log, job_log(step(TEST_STEP, [chatter[7], *noise(0)])))
    numbers = {line["text"]: line["line"] for line in diagnosis["evidence"]}
    assert f"lines {numbers[CAUSE]}, {numbers['error: no partition to write']}." in diagnosis["explanation"]


def test_a_step_that_prints_nothing_new_says_so(classify):
    diagnosis = classify(failing(noise(1)), GREEN)
    assert "exit code 1" in cause(diagnosis) and "printed nothing that" in diagnosis["explanation"]


@pytest.mark.parametrize(
    "green",
    [
        job_log(step(TEST_STEP, [CAUSE, "Attempt 1 failed, retrying in 5 seconds", *noise(0)])),
        job_log(step(TEST_STEP, ["+ ./solve", CAUSE, "+ ./solve", *noise(0)])),
        job_log(step("./optional.sh", [CAUSE], 1), step(TEST_STEP, noise(0))),
        repeated_ctest(poisson=failed(CAUSE)).replace("Test project", "\n".join(noise(0)) + "\nTest project")
        + "\n".join(noise(0)),
    ],
    ids=["hint", "repeated command", "failed step", "repeated test"],
)
def test_what_failed_in_a_green_job_is_left_out(classify, green):
    assert cause(classify(RED, green)) == CAUSE


def test_a_failed_test_is_given_its_new_message(classify):
    log = ctest(poisson=failed(noise(1)[0], CAUSE))
    assert NOISE in cause(classify(log))
    diagnosis = classify(log, GREEN)
    assert (diagnosis["verdict"], cause(diagnosis)) == ("code", CAUSE)


def test_no_verdict_changes(classify):
    crash = ["./run.sh: line 3: 4711 Segmentation fault (core dumped) ./solve"]
    for output, verdict in (crash, "code"), (mana(), "flake"):
        log, green = failing(output), job_log(step(TEST_STEP, output))
        assert classify(log, green) == classify(log) and classify(log)["verdict"] == verdict

    # The numbers may be what is wrong, so the line still forbids an excuse.
    log = failing(["ERROR: density is -4.5", *mana()])
    diagnosis = classify(log, job_log(step(TEST_STEP, ["ERROR: density is 1.5"])))
    assert diagnosis["verdict"] == "unknown" and "mana_0" in cause(diagnosis)


def test_a_baseline_that_cannot_be_read_is_an_error(user):
    result = user.run("classify", "--baseline", "absent.log", user.write("fail.log", RED))
    assert (result.returncode, result.stdout) == (2, "") and "--baseline absent.log" in result.stderr


def green_job(project, pull=None, log=GREEN, **fields):
    return project.job(project.start_run(pull), log, conclusion="success", **fields)


def stored_cause(daemon, job):
    return cause(daemon.get("failure", repo="lab/heat", id=job_id(job)))


def test_the_daemon_takes_the_same_jobs_latest_pass_and_never_a_forks(daemon, github, project, database):
    hiding = job_log(step(TEST_STEP, [CAUSE]))
    with project.earlier(hours=2):
        older = green_job(project, log=hiding)
    with project.earlier(hours=1):
        daemon.settle(green_job(project))
    daemon.settle(older, green_job(project, project.open_pull(7, fork="stranger"), hiding))
    same, other = (project.job(project.start_run(), RED, name=name) for name in ("test", "docs"))
    daemon.settle(same, other)
    assert stored_cause(daemon, same) == CAUSE and NOISE in stored_cause(daemon, other)
    assert len(github.calls(f"/jobs/{job_id(same)}/logs$")) == 1
    assert int(execute(database, "SELECT length(hashes) FROM baselines")[0]) <= 4 * 6


@pytest.mark.sqlite_only
@pytest.mark.parametrize("share, expected", [("25%", CAUSE), ("none", NOISE)])
def test_a_pass_that_was_not_read_is_fetched_within_the_share(start, project, share, expected):
    first = start(passing_logs="none")
    with project.earlier(hours=1):
        first.settle(green_job(project))
    first.stop()
    second, red = start(passing_logs=share), project.job(project.start_run(), RED)
    second.settle(red)
    assert expected in stored_cause(second, red)


def test_uploads_have_baselines_that_expire_and_reclassify_keeps_their_effect(start, user, database):
    daemon = start()
    daemon.upload(GREEN, job="test")
    daemon.upload('<testsuite><testcase name="a"/></testsuite>', job="test")
    daemon.upload(failing([CAUSE]), job="test")
    assert cause(daemon.upload(RED, job="test", id="red")) == CAUSE
    assert NOISE in cause(daemon.upload(RED, job="test", repo="lab/other"))
    before = daemon.get("failure", repo="lab/heat", id="red")
    daemon.stop()

    execute(database, "UPDATE baselines SET kept_since = 1")
    daemon = start()
    wait_until(lambda: int(execute(database, "SELECT count(*) FROM baselines")[0]) == 0)
    result = user.run("reclassify", "--db", database, "--signatures", user.write("own.yaml", FROBNICATOR))
    assert result.returncode == 0
    after = daemon.get("failure", repo="lab/heat", id="red")
    assert all(after[key] == before[key] for key in ("cause", "evidence", "explanation", "fingerprint"))


def test_an_address_is_compared_with_the_latest_pass(user, github, project):
    with project.earlier(hours=2):
        green = green_job(project)
    with project.earlier(hours=1):
        green_job(project, project.open_pull(7, fork="stranger"), job_log(step(TEST_STEP, [CAUSE])))
    red, flake = (project.job(project.start_run(), log)["workflow_job"] for log in (RED, failing(mana())))

    assert user.run("classify", flake["html_url"]).returncode == 0
    assert github.calls(r"/actions/runs$") == []
    result = user.run("classify", "--json", red["html_url"])
    assert (cause(json.loads(result.stdout)), result.stderr) == (CAUSE, "")

    del project.repo.logs[job_id(green)]
    result = user.run("classify", "--json", red["html_url"])
    assert result.returncode == 0 and NOISE in cause(json.loads(result.stdout))


def test_a_repository_keeps_the_latest_thousand_and_a_backup_has_them(daemon, user, database):
    daemon.upload(GREEN, job="test")
    execute(
        database,
        """WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999)
           INSERT INTO baselines (repository_id, workflow, job_name, finished_at, hashes)
           SELECT repository_id, workflow, 'old ' || i, i, hashes FROM n, baselines""",
    )
    daemon.upload(GREEN, job="docs")
    backup = user.home / "backup.db"
    assert user.run("backup", backup, "--db", database).returncode == 0
    names = execute(backup, "SELECT job_name FROM baselines")
    assert len(names) == 1000 and "docs" in names and "old 1" not in names
    assert cause(user.serve("--db", backup).upload(RED, job="test")) == CAUSE
