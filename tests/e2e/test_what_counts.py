"""Which jobs are hits, which are only jobs, and which are nothing."""

import logs
from logs import FAILED_TEST, action, cancelled, failing, job_log, mana, script, step
from project import job_id

NEEDS = ["NEEDS: {", '  "test": {', '    "result": "failure",', '    "outputs": {}', "  }", "}"]
CHECKOUT = action("actions/checkout@v4", ["fetch-depth: 1"], ["Syncing repository: lab/heat"])

# These show another job's result, so they are gates wherever they stand.
TELLING_GATES = {
    "comparison": script(
        'if [[ "failure" != "success" ]]; then',
        '  echo "Some tests failed"',
        "  exit 1",
        "fi",
        output=["Some tests failed"],
    ),
    "test": script('test "failure" = "success"'),
    "variable": script('[ "$RESULT" = success ] || exit 1', env=["RESULT: cancelled"]),
    "loop": script(
        "for result in success failure skipped; do",
        '  case "$result" in',
        "    success|skipped) ;;",
        '    *) echo "::error::A job ended as $result"; exit 1 ;;',
        "  esac",
        "done",
        output=["##[error]A job ended as failure"],
    ),
    "jq": script("""echo "$NEEDS" | jq -e 'all(.result == "success")'""", output=["false"], env=NEEDS),
    "alls-green": [
        *action("re-actors/alls-green@release/v1", ["jobs: {", *NEEDS[1:], "allowed-skips: []"]),
        *script(
            "python -m normalize_needed_jobs_status \\",
            '  "${allowed_failures}" "${allowed_skips}" "${jobs}"',
            output=["# ❌ Some of the required to succeed jobs failed", "📝 test → ❌ failure"],
        ),
    ],
}
# These leave the test to the step's `if:`, which no log shows.
SILENT_GATES = {
    "exit": script("exit 1"),
    "message": script('echo "A required job did not pass"', "exit 1", output=["A required job did not pass"]),
}
LOOK_ALIKES = {
    "tests, then a comparison": step("pytest || true", FAILED_TEST) + TELLING_GATES["test"],
    "check of the tree": CHECKOUT + script('if [ -n "$(git status --porcelain)" ]; then', "  exit 1", "fi"),
    "program in a condition": script("if ! ./run_tests; then", '  echo "failure"', "  exit 1", "fi"),
    "program after an echo": script('echo "result: failure" && ./check_results.sh'),
    "program with a capital": script("Rscript /opt/checks/run.R", output=logs.MYSTERY),
    "quoted program": script('"$PYTHON" -m solver.selftest', output=logs.MYSTERY),
    "search of a file": CHECKOUT + script("grep -q success status.txt || { echo failure; exit 1; }"),
    "all-green": step("make lint", logs.MYSTERY, 2),
}


def names_of_hits(daemon):
    return {failure["job"] for failure in daemon.get_all("failures")}


def test_gates_are_nothing_and_their_look_alikes_are_hits(daemon, project):
    with project.earlier(hours=2):
        run = project.start_run(project.open_pull(7))
        flake = project.job(run, failing(mana()), name="mpi")
        gates = [
            project.job(run, job_log(steps), name=f"gate: {name}")
            for name, steps in {**TELLING_GATES, **SILENT_GATES}.items()
        ]
        others = [project.job(run, job_log(steps), name=name) for name, steps in LOOK_ALIKES.items()]
    daemon.settle(*gates)
    assert names_of_hits(daemon) <= {"mpi"}

    daemon.settle(flake, *gates)
    assert (daemon.counts(), daemon.get("problems")["total"]) == ((1, 1), 1)
    assert "1 job failed on a known runner fault" in project.comment(7)
    assert "gate" not in project.comment(7)

    daemon.settle(*others)
    assert names_of_hits(daemon) == {"mpi", *LOOK_ALIKES}


def test_a_silent_step_is_a_gate_only_after_a_failed_or_cancelled_job(daemon, project):
    gate = job_log(SILENT_GATES["exit"])
    with project.earlier(hours=2):
        runs = [project.start_run() for _ in range(4)]
        daemon.settle(
            project.job(runs[0], name="passed"),
            project.job(runs[0], gate, name="after a job that passed"),
            project.job(runs[1], gate, name="before the failure"),
            project.job(runs[1], failing(FAILED_TEST), name="failed"),
            project.job(runs[2], conclusion="cancelled"),
            project.job(runs[2], gate, name="after a cancelled job"),
            project.job(runs[3], job_log(TELLING_GATES["comparison"]), name="telling"),
        )
    assert names_of_hits(daemon) == {"after a job that passed", "before the failure", "failed"}


def test_a_time_out_is_a_hit_and_other_cancellations_are_nothing(daemon, project):
    run = project.start_run(project.open_pull(7))

    def cancel(name, *annotations, log=cancelled()):
        return project.job(run, log, annotations, name=name, conclusion="cancelled")

    warnings = [f"unused variable 'x{index}'" for index in range(120)]
    daemon.settle(
        project.job(run, failing(mana()), name="mpi"),
        cancel("hung", logs.TIME_LIMIT, logs.CANCELLED),
        cancel("hung after warnings", *warnings, logs.TIME_LIMIT),
        cancel("fail-fast", logs.FAIL_FAST, logs.CANCELLED),
        cancel("newer push", logs.SUPERSEDED, logs.CANCELLED, log=cancelled(mana())),
        cancel("never started", log=None),
        project.job(run, name="skipped", conclusion="skipped"),
    )
    assert daemon.counts() == (3, 3)
    verdicts = {failure["job"]: failure["verdict"] for failure in daemon.get_all("failures")}
    assert verdicts == {"mpi": "flake", "hung": "unknown", "hung after warnings": "unknown"}
    assert "3 jobs failed" in project.comment(7) and "ran out of time" in project.comment(7)


def test_a_lost_runner_is_told_by_its_annotation_or_by_its_log(daemon, project):
    run = project.start_run(project.open_pull(7))
    unfinished = [{"number": 2, "name": "Run tests", "status": "in_progress", "conclusion": None}]
    shutdown = cancelled(["##[error]The runner has received a shutdown signal."])
    daemon.settle(
        project.job(run, None, [logs.LOST_RUNNER], conclusion="failure", steps=unfinished, runner_name="r1"),
        project.job(run, shutdown, name="other", runner_name=None),
    )
    (problem,) = daemon.get_all("problems")
    assert (problem["signature"], problem["verdict"], problem["hits"]) == ("runner-lost", "flake", 2)
    assert "2 jobs failed on a known runner fault" in project.comment(7)


def test_a_token_that_cannot_read_annotations_still_gets_its_comment(daemon, github, project):
    del github.user.permissions["checks"]
    run = project.start_run(project.open_pull(7))
    hung = project.job(run, cancelled(), [logs.TIME_LIMIT], name="hung", conclusion="cancelled")
    daemon.settle(hung, project.job(run, failing(mana())))
    assert "1 job failed on a known runner fault" in project.comment(7)


def test_what_a_partial_rerun_copied_is_nothing_even_if_it_comes_first(daemon, github, project):
    with project.earlier(hours=1):
        run = project.start_run(project.open_pull(7))
        first = [project.job(run, failing(mana()), name=name) for name in ("a", "b")]
        first.append(project.job(run, name="c"))
        copies = project.rerun(run, "a")
        daemon.settle(*copies, project.job(run, name="a"), *first, *copies)
    assert daemon.counts() == (4, 2)
    assert daemon.hits() == [job_id(job) for job in first[:2]]
    assert "1 job failed" in project.comment(7) and "2 of 4 jobs" in project.comment(7)
    assert len(github.storage.calls) == 4


def test_pushes_and_schedules_are_hits_without_a_comment(daemon, github, project):
    project.open_pull(7)
    for event in ("push", "schedule"):
        daemon.settle(project.job(project.start_run(event=event), failing(mana())))
    failures = daemon.get_all("failures")
    assert sorted((f["event"], f["pull_requests"]) for f in failures) == [("push", []), ("schedule", [])]
    assert github.writes == []


def test_a_run_in_the_merge_queue_belongs_to_its_pull_request_until_the_next_push(daemon, project):
    project.open_pull(1)
    pull = project.open_pull(12)
    with project.earlier(hours=1):
        daemon.settle(project.job(project.start_run(pull)))
        daemon.settle(project.job(project.queue_for_merge(pull), failing(mana())))
    assert daemon.get_all("failures")[0]["pull_requests"] == [12]
    assert "1 job failed on a known runner fault" in project.comment(12)
    assert project.comments(1) == []

    daemon.settle(project.push(pull), event="pull_request")
    assert f"No job has failed on the latest commit, `{pull['head']['sha'][:7]}`" in project.comment(12)
