"""From a failed job to the comment on its pull request."""

from logs import FAILED_TEST, MYSTERY, NO_PROVIDER, failing, job_log, mana, step
from reader import Rendered
from story import fenced


def test_the_mana_story(daemon, project):
    project.open_issue(460, fenced(NO_PROVIDER))
    project.open_issue(461, fenced(mana("runnervmold01", pid=77)))
    daemon.deliver(*(project.job(project.start_run()) for _ in range(37)))
    daemon.deliver(*(project.job(project.start_run(), failing(mana(host))) for host in ("vm-a", "vm-b")))
    daemon.settle()
    failure = project.job(project.start_run(project.open_pull(530)), failing(mana("vm-a")))

    daemon.settle(failure)

    comment = project.comment(530)
    author, maintainers = comment.split("Fixes for maintainers")
    assert "Under `redherring run -- COMMAND`" in author
    assert "The machine or a service is at fault" in author
    assert "the tests never ran" in author
    assert "uct_iface_open(ud_verbs/mana_0:1) failed" in author.split("<details>")[1]
    assert "3 of 40 jobs" in author
    assert "2 on `vm-a` and 1 on `vm-b`" in author
    assert "Issue #461 already tracks it" in author
    assert "did not come with your change" in author
    assert "```yaml\nenv:\n  UCX_TLS: tcp,sm,self\n```" in maintainers
    assert [call.method for call in project.github.writes] == ["POST"]

    (problem,) = daemon.get("problems")["problems"]
    assert (problem["signature"], problem["hits"], problem["issue"]) == ("ucx-mana-ud-qp", 3, 461)
    newest = daemon.get("failures")["failures"][0]
    assert (newest["pull_requests"], newest["workflow_file"]) == ([530], ".github/workflows/ci.yml")

    daemon.settle(failure, failure)
    assert daemon.get("failures")["total"] == 3
    assert project.comments(530) == [comment]
    assert len(project.github.writes) == 1


def test_one_comment_follows_the_matrix_the_rerun_and_the_push(daemon, project):
    pull = project.open_pull(7)
    with project.earlier(hours=1):
        run = project.start_run(pull)
        daemon.settle(project.job(run, failing(mana()), name="test (a)"))
        daemon.settle(project.job(run, failing(mana("vm-b")), name="test (b)"))
    assert "2 jobs failed on a known runner fault" in project.comment(7)
    assert project.comment(7).count("#### Flake") == 1

    daemon.settle(*project.rerun(run, "test (a)"), project.job(run, name="test (a)"))
    assert "1 job failed" in project.comment(7)
    assert "failed, and passed on a re-run" in project.comment(7)
    project.rerun(run, "test (a)", "test (b)")
    daemon.settle(project.job(run, name="test (b)"))
    assert "The failed jobs passed when they were re-run" in project.comment(7)

    project.push(pull)
    daemon.settle(project.job(project.start_run(pull)))
    assert f"No job has failed on the latest commit, `{pull['head']['sha'][:7]}`" in project.comment(7)
    assert "known runner fault" not in project.comment(7)


def test_a_push_is_noticed_before_any_of_its_jobs_ends(daemon, project):
    pull = project.open_pull(7)
    daemon.settle(project.job(project.start_run(pull), failing(mana())))
    project.push(pull)
    daemon.settle(project.unfinished_job(project.start_run(pull), "queued"))
    assert "No job had ended yet" in project.comment(7)


def test_a_late_failure_of_an_old_commit_starts_no_comment(daemon, project):
    pull = project.open_pull(7)
    failure = project.job(project.start_run(pull), failing(mana()))
    project.push(pull)
    daemon.settle(failure)
    assert project.comments(7) == []
    assert daemon.get("failures")["total"] == 1


def test_real_failures_start_no_comment_but_come_first_beside_a_flake(daemon, project):
    run = project.start_run(project.open_pull(7))
    daemon.settle(project.job(run, failing(FAILED_TEST), name="unit"), project.job(run, failing(MYSTERY)))
    assert project.github.writes == []

    daemon.settle(project.job(run, failing(mana()), name="mpi"))
    comment = project.comment(7)
    assert "1 on an error in the code, 1 for an unknown reason and 1 on a known runner fault" in comment
    for part in comment.split("<details>")[:2]:
        assert part.index("test_conserves_mass") < part.index("frobnicator") < part.index("mana_0")


def test_a_rerun_that_meets_a_real_failure_is_not_excused(daemon, project):
    run = project.start_run(project.open_pull(7))
    daemon.settle(project.job(run, failing(mana())))
    project.rerun(run, "test")
    daemon.settle(project.job(run, failing(FAILED_TEST)))
    assert "1 job failed on an error in the code" in project.comment(7)
    assert "runner fault" not in project.comment(7)


def test_a_later_run_of_the_commit_replaces_the_earlier_but_one_beside_it_does_not(daemon, project):
    pull = project.open_pull(7)
    with project.earlier(hours=1):
        first, beside = project.start_run(pull), project.start_run(pull, event="push")
        queued_at = project.now()
        daemon.settle(project.job(first, failing(mana())), project.job(beside, created_at=queued_at))
        assert "1 job failed" in project.comment(7)
        daemon.settle(project.job(project.start_run(pull)))
    assert "The failed jobs passed" in project.comment(7)


def test_the_payload_tells_which_step_was_allowed_to_fail(daemon, project):
    log = job_log(step("./optional.sh", FAILED_TEST, 1), step("./mpi.sh", mana(), 143))
    steps = [
        {"name": "Run ./optional.sh", "conclusion": "success", "number": 2},
        {"name": "Run ./mpi.sh", "conclusion": "failure", "number": 4},
    ]
    daemon.settle(project.job(project.start_run(), log, steps=steps))
    (failure,) = daemon.get("failures")["failures"]
    assert (failure["verdict"], failure["step"]["exit_code"]) == ("flake", 143)


def test_a_fork_is_found_and_its_log_alone_does_not_clear_it(daemon, project):
    project.open_pull(6, fork="first-fork", branch="fix#1&2")
    pull = project.open_pull(7, fork="second-fork", branch="fix#1&2")
    daemon.settle(project.job(project.start_run(pull), failing(mana())))
    assert project.comments(6) == []
    assert "logs from forks alone" in project.comment(7)
    assert "your change" not in project.comment(7)


def test_a_fork_that_the_head_filter_misses_is_found_on_a_later_page(daemon, project):
    pull = project.open_pull(1, fork="some-fork")
    pull["head"]["label"] = "renamed:topic-1"
    for number in range(2, 130):
        project.open_pull(number)
    daemon.settle(project.job(project.start_run(pull), failing(mana())))
    assert "runner fault" in project.comment(1)


def test_counts_stay_within_their_repository(daemon, project):
    daemon.upload(failing(mana("secret-host")), repo="lab/private")
    daemon.settle(project.job(project.start_run(project.open_pull(7)), failing(mana())))
    assert "1 of 1 job " in project.comment(7)
    assert "secret-host" not in project.comment(7)


def test_the_original_issue_is_linked_from_any_page_and_a_pull_request_never_is(daemon, project):
    project.open_pull(1)["body"] = fenced(mana())
    project.open_issue(2, fenced(mana()), state="closed", state_reason="duplicate")
    for number in range(10, 230):
        project.open_issue(number, None)
    project.open_issue(300, "\r\n".join(f"> {line}" for line in mana()[:2]) + "\r\n\r\nWhy?", state="closed")
    daemon.settle(project.job(project.start_run(project.open_pull(7)), failing(mana())))
    assert "Issue #300, now closed" in project.comment(7)


def test_an_issue_that_is_opened_later_reaches_the_comment(daemon, project):
    daemon.settle(project.job(project.start_run(project.open_pull(7)), failing(mana())))
    assert "Issue" not in project.comment(7)
    opened = project.open_issue(8, fenced(NO_PROVIDER) + "\n" + fenced(mana()))
    daemon.settle(opened, event="issues")
    assert "Issue #8 already tracks it" in project.comment(7)
    daemon.settle({**opened, "action": "deleted"}, event="issues")
    assert "Issue" not in project.comment(7)


def test_a_dry_run_prints_once_and_posts_nothing(start, project):
    daemon = start("--dry-run")
    failure = project.job(project.start_run(project.open_pull(7)), failing(mana()))
    daemon.settle(failure)
    daemon.settle(failure)
    assert daemon.stop() == 0
    assert daemon.stdout.count("Would comment on lab/heat#7") == 1
    assert "UCX_TLS: tcp,sm,self" in daemon.stdout
    assert project.github.writes == []


def test_text_from_a_log_or_a_payload_stays_text(daemon, project):
    token = "ghp_" + "a1B2" * 9
    noise = f"``` @everyone ` <img src=x> </details> [a](https://evil.example.org) #99 {token} ````"
    run = project.start_run(project.open_pull(7, branch="`@everyone`"))
    flake = [f"{line} {noise}" for line in mana()]
    real = [f"FAILED tests/test_a.py::test_b - assert {noise}"]
    daemon.settle(
        project.job(run, failing(flake), name=f"]({noise}\n\n# @everyone", runner_name=noise),
        project.job(run, failing(flake[2:] + flake), html_url="https://x.example.org/) @everyone"),
        project.job(run, failing(real), name=noise, runner_name=noise),
    )

    comment = project.comment(7)
    page = Rendered(comment)
    assert "@everyone" in comment and token not in comment
    assert "img" not in page.tags and "h1" not in page.tags
    assert not any(word in page.prose for word in ("everyone", "evil", "#99"))
    assert "Fixes for maintainers" in page.prose


def test_a_huge_matrix_fits_in_one_comment(daemon, project):
    run = project.start_run(project.open_pull(7))
    for index in range(60):
        real = [f"FAILED tests/test_a.py::test_{index} - assert {'é' * 2000}"]
        daemon.deliver(project.job(run, failing(real), name=f"unit {index} {'x' * 300}"))
        daemon.deliver(project.job(run, failing(mana()), name=f"mpi {index}"))
    daemon.settle()
    comment = project.comment(7)
    assert len(comment.encode()) < 65536
    assert "120 jobs failed" in comment and "more problems" in comment and "UCX_TLS" in comment
