"""When a comment is edited, what that costs, and in which order."""

import re

import pytest
from ctest_logs import RACE, ctest
from daemon import wait_until
from logs import failing, mana
from postgres import execute
from reader import first_line
from release import restore_database, restore_github
from story import WORKFLOW, WORKFLOW_PATH, fenced, hit, passes

PULLS = range(1, 13)


def calls_about_pull_requests(github):
    return [
        (call.method, call.path) for call in github.api.calls if re.search(r"/(pulls|issues)/\d+", call.path)
    ]


@pytest.mark.parametrize("log", [failing(mana()), ctest(halo_exchange=RACE)], ids=["flake", "bug"])
def test_a_failure_on_the_default_branch_costs_nothing_for_each_pull_request(log, daemon, github, project):
    if "halo" in log:
        with project.earlier(hours=1):
            daemon.settle(project.job(project.start_run(), log))
    daemon.settle(*(project.job(project.start_run(project.open_pull(number)), log) for number in PULLS))
    assert all(first_line(project.comment(number)).startswith("Not your change") for number in PULLS)

    github.api.calls.clear()
    for _ in range(2):
        daemon.settle(project.job(project.start_run(), log))
    assert calls_about_pull_requests(github) == []


def test_counts_are_dated_since_passing_jobs_cause_no_edit(daemon, github, project):
    pull = project.open_pull(7)
    daemon.settle(hit(project, pull))
    daemon.settle(*passes(project, 3), project.job(project.start_run(pull), name="docs"))
    assert re.search(
        r"When this was written, on \d{4}-\d\d-\d\d, it had struck 1 of 1 job ", project.comment(7)
    )
    project.push(pull)
    for name in "abc":
        daemon.settle(project.job(project.start_run(pull), name=name))
    assert [call.method for call in github.writes] == ["POST", "PATCH"]


def test_a_first_comment_goes_ahead_of_edits(start, database, github, project):
    hasty = start()
    hasty.settle(*(hit(project, project.open_pull(number, fork=f"fork-{number}")) for number in PULLS))
    hasty.stop()
    daemon = start(write_interval_ms=1000)
    github.api.calls.clear()
    # The forks' first witness changes the advice on all of them.
    daemon.deliver(hit(project))
    wait_until(lambda: github.writes)
    daemon.deliver(hit(project, project.open_pull(50)))
    wait_until(lambda: execute(database, "SELECT count(*) FROM pull_requests") == [str(len(PULLS) + 1)])
    edits_so_far = len(github.writes)
    wait_until(lambda: project.comments(50))
    # One edit may have had its turn already, and another the next.
    assert [call.method for call in github.writes].index("POST") <= edits_so_far + 2 < len(PULLS)

    daemon.stop()
    start().settle()
    assert all(first_line(project.comment(number)).startswith("Not your change") for number in PULLS)


def test_an_older_releases_comments_are_edited_only_once_their_advice_changes(
    start, database, github, project
):
    project.configure(commands=True)
    before = start()
    before.settle(*(hit(project, project.open_pull(number)) for number in PULLS))
    before.stop()
    old = (
        "<!-- redherring -->\n### 1 job failed on a known runner fault\n\n#### Flake: UCX cannot open\n\n"
        "It has struck other branches too, so it did not come with your change.\n"
    )
    execute(database, f"UPDATE writes SET body = '{old}'")
    for number in PULLS:
        project.repo.comments[number][0]["body"] = old

    github.api.calls.clear()
    daemon = start()
    daemon.settle(hit(project))
    assert calls_about_pull_requests(github) == []

    daemon.settle(project.say(1, "/redherring wrong"), event="issue_comment")
    assert all("as wrong" in project.comment(number) for number in PULLS)


@pytest.mark.sqlite_only
def test_the_upgrade_from_the_release_edits_no_comment(start, database, github, project):
    restore_github(project)
    with restore_database(github, database) as old:
        old.execute("DELETE FROM tasks")
    before = {number: project.own_comments(number) for number in project.repo.pulls}
    daemon = start()
    daemon.settle()
    daemon.settle(hit(project))
    assert [n for n, comments in before.items() if comments and project.own_comments(n) != comments] == []


@pytest.mark.parametrize("is_tracked", [True, False], ids=["tracked", "untracked"])
def test_a_text_that_is_never_edited_has_no_count_that_can_go_stale(is_tracked, daemon, project):
    project.repo.files[WORKFLOW_PATH] = WORKFLOW
    project.configure(track={"enabled": is_tracked}, fix_pull_requests=True, answer_duplicates=True)
    for _ in range(4):
        daemon.settle(hit(project))
    daemon.settle(project.open_issue(9, fenced(mana())), event="issues")
    daemon.settle(hit(project))

    (proposal,) = project.repo.pulls.values()
    counts = r"(?:(When this was written), on \S+ it had|It has) struck (\d+) of"
    assert re.findall(counts, project.comment(9)) == [("When this was written", "4")]
    if is_tracked:
        assert re.findall(counts, project.repo.issues[1]["body"]) == [("", "5")]
        assert not re.search(r"\d of \d", proposal["body"]) and "See #1 for how often" in proposal["body"]
    else:
        assert re.findall(counts, proposal["body"]) == [("When this was written", "2")]


@pytest.mark.parametrize("sequel", ["queued", "passed", "merged", "pushed"])
def test_a_failure_in_the_merge_queue_lasts_only_until_the_pull_request_moves_on(sequel, daemon, project):
    pull = project.open_pull(12)
    with project.earlier(hours=1):
        daemon.settle(project.job(project.start_run(pull)))
        turn = project.queue_for_merge(pull)
        late_news = project.unfinished_job(turn, "queued")
        daemon.settle(project.job(turn, failing(mana())), late_news)
        daemon.settle(project.job(project.queue_for_merge(project.open_pull(123))))
    assert "add it to the merge queue again. 1 job failed" in first_line(project.comment(12))
    assert "re-run" not in project.comment(12).split("<details>")[0].lower()

    if sequel == "queued":
        daemon.settle(project.unfinished_job(project.queue_for_merge(pull), "queued"))
    elif sequel == "passed":
        daemon.settle(project.job(project.queue_for_merge(pull)))
    else:
        daemon.settle((project.merge if sequel == "merged" else project.push)(pull), event="pull_request")
    assert first_line(project.comment(12)).startswith("Nothing to report so far.")
    assert "On earlier commits" in project.comment(12) and "mana_0" in project.comment(12)

    if sequel in ("queued", "passed"):
        daemon.settle(project.job(project.queue_for_merge(pull), ctest(halo_exchange=RACE)))
        assert first_line(project.comment(12)).startswith("Probably your change: fix halo_exchange.")


def test_a_turn_in_the_merge_queue_that_a_push_overtook_does_not_count_for_the_new_commit(daemon, project):
    pull = project.open_pull(12)
    with project.earlier(hours=1):
        turn, began = project.queue_for_merge(pull), project.now()
        project.push(pull)
        daemon.settle(project.job(project.start_run(pull)))
        daemon.settle(project.job(turn, failing(mana()), created_at=began))
    assert project.comments(12) == []
