"""Jobs with several failures, from the webhook to the comment."""

import re

import pytest
from ctest_logs import DEADLOCK, RACE, SEGFAULT, TOLERANCE, ctest, failed
from daemon import redherring
from logs import mana
from reader import Rendered
from release import fail_then_pass
from story import reruns

NO_LIBRARY = failed(
    "./heat_test: error while loading shared libraries: libmpi.so.12: cannot open shared object file:"
    " No such file or directory"
)
CLEARED = "did not come with your change"


@pytest.fixture
def fail(daemon, project):
    """Has a job fail with this log, on the pull request with this number or on the base branch."""

    def run_job(log, number=None):
        pull = number and (project.repo.pulls.get(number) or project.open_pull(number))
        with project.earlier(minutes=next(minutes_ago)):
            run = project.start_run(pull)
            daemon.settle(project.job(run, log))
            daemon.settle(project.ending(run), event="workflow_run")
        return run

    minutes_ago = iter(range(120, 0, -10))
    return run_job


def own_reason(number):
    """Tests that print the same message would be one problem, and numbers tell no messages apart."""
    return failed(f"wrong value of {str(number).translate(str.maketrans('0123456789', 'ghijklmnop'))}_flux")


def sections(comment):
    return comment.split("Fixes for maintainers")[0].split("\n#### ")[1:]


def heading(section):
    return section.splitlines()[0]


def test_a_change_that_only_shares_the_base_branchs_race_is_cleared(fail, project):
    fail(ctest(halo_exchange=RACE))
    fail(ctest(halo_exchange=RACE), 7)
    (race,) = sections(project.comment(7))
    assert "`halo_exchange`" in heading(race) and CLEARED in race
    assert "halo mismatch" in project.comment(7).split("<details>")[0]


@pytest.mark.parametrize(
    "test, ending, message",
    [("ghost_update", DEADLOCK, "Timeout"), ("cg_converges", TOLERANCE, "exceeds tolerance")],
)
def test_a_failure_that_a_change_adds_comes_first(test, ending, message, fail, project):
    fail(ctest(halo_exchange=RACE))
    fail(ctest(halo_exchange=RACE, **{test: ending}), 7)
    comment = project.comment(7)
    assert "1 job failed, with 1 failure that the base branch does not have" in comment
    new, race = sections(comment)
    assert f"`{test}`" in heading(new) and heading(new).endswith("(new)") and message in new
    assert "`halo_exchange`" in heading(race) and "The base branch fails the same way" in race
    assert CLEARED not in comment and "fails the same way" not in new


@pytest.mark.parametrize("ending", [SEGFAULT, DEADLOCK, TOLERANCE], ids=["crash", "time-out", "other-check"])
def test_the_same_test_failing_in_another_way_is_new(ending, fail, project):
    fail(ctest(halo_exchange=RACE))
    fail(ctest(halo_exchange=ending), 7)
    comment = project.comment(7)
    assert "fails this test too, but in another way" in comment and "(new)" in comment
    assert CLEARED not in comment and "the same way" not in comment and "also struck" not in comment


def test_a_failure_that_was_mended_on_a_red_base_branch_clears_nothing(fail, project):
    fail(ctest(halo_exchange=RACE, cg_converges=TOLERANCE))
    fail(ctest(halo_exchange=RACE))
    fail(ctest(halo_exchange=RACE, cg_converges=TOLERANCE), 7)
    new, _ = sections(project.comment(7))
    assert "`cg_converges`" in heading(new) and heading(new).endswith("(new)")


def test_a_flake_in_one_test_does_not_excuse_a_bug_in_another(fail, project):
    project.configure(rerun={"enabled": True})
    fail(ctest(init=failed(*mana())), 6)
    assert reruns(project) == 1

    fail(ctest(init=failed(*mana()), cg_converges=TOLERANCE), 7)
    comment = project.comment(7)
    assert "1 job failed on an error in the code" in comment and "2 failures" in comment
    bug, flake = sections(comment)
    assert heading(bug).startswith("Real failure in `cg_converges`") and "exceeds tolerance" in bug
    assert heading(flake).startswith("Flake in `init`") and "A re-run will not be enough" in flake
    assert CLEARED not in comment and "probably get past" not in comment and reruns(project) == 1


def test_a_bug_is_not_forgotten_when_the_rerun_meets_a_flake(fail, daemon, project):
    run = fail(ctest(cg_converges=TOLERANCE), 7)
    project.rerun(run, "test")
    daemon.settle(project.job(run, ctest(cg_converges=failed(*mana()))))
    assert "exceeds tolerance" in project.comment(7) and "its re-run met a fault" in project.comment(7)


def test_many_tests_with_one_missing_library_are_one_problem(fail, daemon, project):
    fail(ctest(**{f"unit_{n}": NO_LIBRARY for n in range(251)}), 7)
    comment = project.comment(7)
    assert "1 job failed on a fault in the set-up" in comment
    (fault,) = sections(comment)
    assert "in 251 tests: `unit_0`, `unit_1`, `unit_2` and 248 more" in fault and "libmpi.so.12" in fault
    assert [problem["hits"] for problem in daemon.get("problems")["problems"]] == [1]


def test_a_fault_that_spreads_to_more_tests_than_on_the_base_branch_is_not_cleared(fail, project):
    fail(ctest(init=NO_LIBRARY))
    fail(ctest(init=NO_LIBRARY, poisson=NO_LIBRARY, reduce=NO_LIBRARY), 7)
    comment = project.comment(7)
    assert "with 2 failures that the base branch does not have" in comment
    assert "does not have it in `poisson` and `reduce`" in comment and CLEARED not in comment


def test_tests_that_become_one_problem_are_still_compared_one_by_one(fail, project):
    fail(ctest(**{f"cg_{n}": TOLERANCE for n in range(2)}))
    fail(ctest(**{f"cg_{n}": TOLERANCE for n in range(6)}), 7)
    (problem,) = sections(project.comment(7))
    assert "in 6 tests" in heading(problem) and heading(problem).endswith("(partly new)")
    assert "has only 2 of these 6" in problem and "have it in `cg_2`, `cg_3`, `cg_4` and 1 more" in problem


def test_an_issue_names_the_test_only_if_the_problem_is_its_own(daemon, project):
    project.configure(track={"enabled": True})
    log = ctest(halo_exchange=RACE, **{f"cg_{n}": TOLERANCE for n in range(6)})
    for number in (10, 20):
        daemon.settle(*fail_then_pass(project, project.open_pull(number), log))
    shared, own = sorted(project.repo.issues.values(), key=lambda issue: "halo" in issue["title"])
    assert own["title"] == "Flaky test: halo_exchange" and "rank 1: halo mismatch" in own["body"]
    assert "cg_0" not in shared["title"] and shared["body"].count(") in 6 tests |") == 2


def test_a_line_that_was_cut_is_reported(fail, project):
    fail(ctest(halo_exchange=RACE))
    fail(ctest(halo_exchange=RACE, poisson=failed("x" * 70_000 + " assertion failed")), 7)
    assert "Not all of the logs could be read" in project.comment(7)


def test_a_mute_hides_one_failure_and_not_the_jobs_others(fail, project):
    project.configure(mute=["segfault"])
    fail(ctest(init=failed(*mana()), restart_io=SEGFAULT), 7)
    comment = project.comment(7)
    assert "1 job failed on a problem that this repository has muted" in comment
    (flake,) = sections(comment)
    assert "Flake in `init`" in flake and "restart_io" not in comment and "probably get past" not in flake


def test_hundreds_of_problems_fit_and_the_new_one_still_leads(fail, project, user):
    broken = {f"old_{n}_{'x' * 60}": own_reason(n) for n in range(200)}
    log = ctest(init=failed(*mana()), **broken, zz_added=RACE)
    fail(ctest(**broken))
    fail(log, 7)
    printed = redherring("classify", "--markdown", user.write("job.log", log)).stdout
    assert "`zz_added`" in heading(sections(project.comment(7))[0])
    for text in (project.comment(7), printed):
        assert len(text.encode()) < 65536 and "202 failures" in text and "UCX_TLS" in text
        shown = len(re.findall(r"^(?:####|-) (?:Real failure|Flake) in ", text, re.MULTILINE))
        assert f"no room here for {202 - shown} more problems" in text


def test_a_tests_name_stays_text(fail, project, user):
    name = "a`@everyone`<img/src=x>[b](https://evil.example.org)#99"
    log = ctest(init=failed(*mana()), **{name: TOLERANCE, name + "2": NO_LIBRARY, name + "3": NO_LIBRARY})
    fail(log, 7)
    printed = redherring("classify", "--markdown", user.write("job.log", log)).stdout
    for text in (project.comment(7), printed):
        page = Rendered(text)
        assert all(name in heading(section) or name in section for section in sections(text)[:2])
        assert "img" not in page.tags and not any(word in page.prose for word in ("everyone", "evil", "#99"))


def test_the_action_annotates_each_problem_and_counts_what_github_would_drop(user):
    log = ctest(init=failed(*mana()), **{f"case_{n}": own_reason(n) for n in range(12)})
    result = user.run("report", "--log", user.write("job.log", log), GITHUB_ACTIONS="true")
    *errors, rest, flake = [line for line in result.stdout.splitlines() if line.startswith("::")]
    assert [re.match(r"::error title=code in (\w+)", line)[1] for line in errors] == [
        f"case_{n}" for n in range(9)
    ]
    assert "3 more problems" in rest and flake.startswith("::warning title=flake in init")
