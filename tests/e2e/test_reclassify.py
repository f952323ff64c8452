"""Applying a changed catalog to the kept logs, beside the daemon."""

import os
from unittest.mock import ANY

import pytest
from ctest_logs import RACE, TOLERANCE, ctest
from logs import (
    FAILED_TEST,
    FROBNICATOR,
    LOST_RUNNER,
    MYSTERY,
    action,
    cancelled,
    failing,
    job_log,
    mana,
    script,
    step,
)
from postgres import execute

OTHER_MYSTERY = ["error: left frobnicator is out of alignment again"]


@pytest.fixture
def reclassify(user, database):
    def run(signatures):
        result = user.run("reclassify", "--db", database, "--signatures", user.write("own.yaml", signatures))
        assert result.returncode == 0, result.stderr
        return result.stdout

    return run


def change_problem(database, id, assignments):
    execute(database, f"UPDATE problems SET {assignments} WHERE id = {id}")


def problems(daemon, *keys):
    return [tuple(problem[key] for key in keys) for problem in daemon.get("problems")["problems"]]


def test_a_problem_keeps_its_id_and_issue_and_nothing_is_posted(daemon, project, github, reclassify):
    project.open_issue(3, "```\n" + "\n".join(MYSTERY) + "\n```")
    daemon.settle(project.job(project.start_run(project.open_pull(7)), failing(MYSTERY)))
    assert problems(daemon, "id", "verdict", "issue") == [(1, "unknown", 3)]
    calls = len(github.api.calls)

    assert "1  unknown -> flake frobnicator-drift\n1 of 1 failure changed" in reclassify(FROBNICATOR)
    assert problems(daemon, "id", "verdict", "issue") == [(1, "flake", 3)]
    assert reclassify(FROBNICATOR) == "0 of 1 failure changed\n"
    daemon.settle()
    assert len(github.api.calls) == calls


def test_problems_merge_and_split_with_their_state_and_mutes(daemon, database, reclassify):
    for output in (MYSTERY, OTHER_MYSTERY, OTHER_MYSTERY):
        daemon.upload(failing(output))
    change_problem(database, 1, "is_muted = 1")
    change_problem(database, 2, "issue_number = 9, state = 'fix-proposed', proposal = 10")
    keys = ("id", "hits", "muted", "issue", "state")

    reclassify(FROBNICATOR)
    assert problems(daemon, *keys) == [(2, 3, True, 9, "fix-proposed")]
    reclassify(FROBNICATOR.replace("['frobnicator", "['left frobnicator"))
    assert problems(daemon, *keys) == [(2, 2, True, 9, "fix-proposed"), (ANY, 1, True, None, "active")]


def test_a_mute_stays_with_its_own_failure(daemon, database, reclassify):
    daemon.upload(job_log(step("./a", MYSTERY, 1), step("./b", FAILED_TEST, 1)), id="1")
    ((bug, _), (mystery, _)) = sorted(problems(daemon, "id", "verdict"), key=lambda each: each[1])
    change_problem(database, mystery, "is_muted = 1")
    reclassify(FROBNICATOR)
    assert set(problems(daemon, "id", "verdict", "muted")) == {(bug, "code", False), (mystery, "flake", True)}


def test_a_failure_that_had_been_left_out_is_a_new_problem_without_the_mute(daemon, database, reclassify):
    daemon.upload(ctest(halo_exchange=RACE, cg_converges=TOLERANCE))
    for table in ("hits", "failures"):
        execute(database, f"DELETE FROM {table} WHERE ordinal = 1")
    execute(database, "DELETE FROM problems WHERE id = 2")
    change_problem(database, 1, "is_muted = 1, issue_number = 9")
    assert " and 1 more\n1 of 1 failure changed" in reclassify(FROBNICATOR)
    assert sorted(problems(daemon, "id", "muted", "issue")) == [(1, True, 9), (ANY, False, None)]


def test_problems_that_merge_leave_one_hit_in_a_job_that_had_both(daemon, reclassify):
    daemon.upload(job_log(step("./a", MYSTERY, 1), step("./b", OTHER_MYSTERY, 1)), id="1")
    assert "unknown and 1 more -> flake frobnicator-drift" in reclassify(FROBNICATOR)
    assert problems(daemon, "id", "hits") == [(1, 1)]
    failures = daemon.get("failure", repo="lab/heat", id="1")["failures"]
    assert [(each["problem"], each["count"]) for each in failures] == [(1, 2), (1, 2)]


def test_an_unrelated_signature_changes_no_diagnosis(daemon, project, reclassify):
    chatter = [f"step {number} of the solver converged" for number in range(40_000)]
    is_set = script("docker run heat", output=mana(), env=["UCX_TLS: tcp,sm,self"])
    for log in [
        failing(mana()),
        failing([*mana()[:1], *chatter, "error: the tide is too high"]),
        job_log(is_set),
        job_log(step("./a", mana(), 1), step("./b", ["", *FAILED_TEST], 1)),
        job_log(action("lab/setup@v1", ["a: b"], ["##[error]Unexpected HTTP response: 502"])),
        cancelled(),
        "\n".join(mana()),
        "\n".join(
            [
                "Run ./t",
                "  ./t",
                "  shell: bash",
                "error: no tide",
                "Error: Process completed with exit code 2.",
            ]
        ),
    ]:
        daemon.upload(log)
    failed_twice = [{"name": name, "conclusion": "failure", "status": "completed"} for name in "ab"]
    daemon.settle(
        project.job(project.start_run(), job_log(step("./a", ["working"])), annotations=[LOST_RUNNER]),
        project.job(project.start_run(), failing(mana()), steps=failed_twice),
    )

    def diagnoses():
        return [{**failure, "catalog_version": None} for failure in daemon.get("failures")["failures"]]

    before = diagnoses()
    assert (
        reclassify(FROBNICATOR)
        == "0 of 10 failures changed\n2 could not be diagnosed again from what was kept\n"
    )
    for after, earlier in zip(diagnoses(), before, strict=True):
        assert after == earlier


class TestTheDaemonsSignatures:
    @pytest.fixture
    def own(self, user):
        """One signature adds to the catalog, and one replaces a built-in one."""
        replacing = (
            "- {id: ucx-mana-ud-qp, title: Ours, verdict: environment, patterns: ['failed to create UD QP'],"
            " examples: ['failed to create UD QP']}\n"
        )
        return user.write("own/all.yaml", FROBNICATOR + replacing).parent

    def verdicts(self, daemon):
        return [failure["verdict"] for failure in daemon.get("failures")["failures"]]

    @pytest.mark.parametrize("way", ["flag", "settings"])
    def test_apply_where_none_are_named(self, start, user, database, own, way):
        daemon = start("--signatures", os.path.relpath(own)) if way == "flag" else start(signatures=["own"])
        for output in (MYSTERY, mana(), ["error: the tide is too high"]):
            daemon.upload(failing(output))
        tide = FROBNICATOR.replace("frobnicator is out of alignment", "tide is too high")
        user.write("own/tide.yaml", tide.replace("frobnicator-drift", "tide"))
        result = user.run("reclassify", "--db", database)
        assert result.stdout == "     1  unknown -> flake tide\n1 of 3 failures changed\n"
        assert result.stderr == f"redherring: using the daemon's signatures in {own}\n"
        assert self.verdicts(daemon) == ["flake", "environment", "flake"]
        assert daemon.get("status")["installation"]["signature_folders"] == [str(own)]
        assert user.run("reclassify", "--db", database, "--signatures", f"{own}/").stderr == ""

    @pytest.mark.sqlite_only
    def test_are_left_out_only_on_request_and_with_a_warning(self, start, user, database, own):
        daemon = start("--signatures", own)
        daemon.upload(failing(MYSTERY))
        (own / "all.yaml").unlink()
        empty = own.rename(own.with_name("empty"))
        result = user.run("reclassify", "--db", database)
        assert result.returncode == 2 and "nothing was changed" in result.stderr and str(own) in result.stderr
        assert self.verdicts(daemon) == ["flake"]

        result = user.run("reclassify", "--db", database, "--signatures", empty)
        assert result.returncode == 0 and self.verdicts(daemon) == ["unknown"]
        assert (
            f"reads the signatures in {own}" in result.stderr and "lacks: frobnicator-drift" in result.stderr
        )

    @pytest.mark.sqlite_only
    @pytest.mark.parametrize("way", ["restart", "settings"])
    def test_go_once_the_daemon_is_to_do_without(self, start, user, database, own, way):
        daemon = start(signatures=["own"])
        daemon.upload(failing(MYSTERY))
        daemon.stop()
        flags = ["--config", user.configure("daemon.yml")] if way == "settings" else []
        if way == "restart":
            start()
        assert "flake frobnicator-drift -> unknown" in user.run("reclassify", "--db", database, *flags).stdout

    @pytest.mark.sqlite_only
    def test_apply_to_a_backfill_which_only_warns_without_them(self, start, user, project, database, own):
        def backfill(days):
            with project.earlier(days=days):
                project.finished_run(failing(MYSTERY))
            result = user.run("backfill", "lab/heat", "--db", database)
            assert result.returncode == 0
            return result.stderr

        daemon = start("--signatures", own)
        assert f"using the daemon's signatures in {own}" in backfill(days=3)
        own.rename(own.with_name("moved"))
        assert "warning: the daemon's signatures cannot be read here" in backfill(days=2)
        assert self.verdicts(daemon) == ["unknown", "flake"]

    @pytest.mark.sqlite_only
    def test_include_a_repositorys_own(self, daemon, project, user, database):
        project.repo.files[".github/redherring/signatures/own.yaml"] = FROBNICATOR
        daemon.settle(project.job(project.start_run(), failing(MYSTERY)))
        result = user.run("reclassify", "--db", database)
        assert (result.stdout, result.stderr) == ("0 of 1 failure changed\n", "")


@pytest.mark.sqlite_only
def test_without_a_database(user, database):
    assert "there is no database" in user.run("reclassify", "--db", database).stderr
