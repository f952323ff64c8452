"""A problem's way from its first hit to its retirement, and back."""

import pytest
from daemon import SECRET, wait_until
from github_stand_in import Fault, refusal
from logs import FROBNICATOR, MYSTERY, failing, job_log, mana, script
from story import EVERYTHING, WORKFLOW, WORKFLOW_PATH, fenced, hit, only_problem, passes, reruns, rows_of


@pytest.fixture(autouse=True)
def workflow(project):
    project.repo.files[WORKFLOW_PATH] = WORKFLOW


def test_the_underworld3_history(daemon, project):
    issues, pulls = project.repo.issues, project.repo.pulls
    project.configure(**EVERYTHING | {"fix_pull_requests": False})
    with project.earlier(days=14):
        daemon.settle(*passes(project, 40), hit(project))
        assert issues == {}
        daemon.settle(hit(project, project.open_pull(460), "vm-b"))
    assert issues[461]["title"] == "CI: UCX cannot open Azure's mana_0 network adapter"
    assert "+  UCX_TLS: tcp,sm,self" in issues[461]["body"]
    assert "Issue #461 already tracks it" in project.comment(460)
    assert "redherring re-ran [`test`]" in project.comment(460) and "no result yet" in project.comment(460)

    run = list(project.repo.runs.values())[-1]
    daemon.settle(project.job(run))
    daemon.settle(project.ending(run), event="workflow_run")
    assert "That attempt passed" in project.comment(460)

    issues[461]["body"] = f"We saw this in July.\r\n\r\n{issues[461]['body']}\r\n\r\nAsk the vendor."
    with project.earlier(days=7):
        daemon.settle(*passes(project, 27))
        for number in (510, 511, 512):
            daemon.settle(hit(project, project.open_pull(number), f"vm-{number}"))
    body = issues[461]["body"]
    assert body.startswith("We saw this in July.\r\n\r\n<!--") and body.endswith("-->\r\n\r\nAsk the vendor.")
    assert [(row[1], row[3], row[4]) for row in rows_of(body)] == [
        ("#512", "`vm-512`", "none"),
        ("#511", "`vm-511`", "none"),
        ("#510", "`vm-510`", "none"),
        ("#460", "`vm-b`", "passed"),
        ("`trunk`", "`vm-a`", "none"),
    ]

    duplicate = project.open_issue(
        528, "\n".join(f"> {line}" for line in fenced(mana("vm-z", 9)).split("\n"))
    )
    daemon.settle(duplicate, duplicate, event="issues")
    assert "Issue #461 already tracks it" in project.comment(528)
    assert "UCX_TLS: tcp,sm,self" in project.comment(528)

    project.configure(**EVERYTHING)
    with project.earlier(days=1):
        daemon.settle(*passes(project, 1), hit(project))
    proposal = pulls[529]
    assert (proposal["base"]["ref"], only_problem(daemon)["state"]) == ("trunk", "fix-proposed")
    assert "6 of 74 jobs" in issues[461]["body"] and "See #461 for how often" in proposal["body"]
    edited = project.git.changes_of(proposal["head"]["sha"])[WORKFLOW_PATH].splitlines()
    assert [line for line in edited if "UCX" not in line] == WORKFLOW.splitlines()
    assert "  UCX_TLS: tcp,sm,self" in edited
    assert "#529 proposes the fix" in issues[461]["body"] and "Review #529" in project.comment(510)

    with project.earlier(hours=12):
        daemon.settle(project.merge(proposal), event="pull_request")
    assert only_problem(daemon)["state"] == "watching"
    daemon.settle(project.push(pulls[510]), event="pull_request")
    daemon.settle(hit(project, pulls[510]), *passes(project, 60, pulls[511]), *passes(project, 19))
    assert "This commit lacks the fix in #529. **Update the branch:**" in project.comment(510)
    assert only_problem(daemon)["state"] == "watching"

    daemon.settle(*passes(project, 70))
    assert (only_problem(daemon)["state"], issues[461]["state"]) == ("retired", "closed")
    assert "jobs since the fix; 5% before (7 of 136)" in project.comment(461)
    assert project.comment(461).split("\n")[1].startswith("**Retired:** 0 hits in ")

    daemon.settle(project.payload("closed", issue=issues[461]), event="issues")
    project.push(pulls[512], project.git.branches["trunk"])
    daemon.settle(hit(project, pulls[512]))
    assert (only_problem(daemon)["state"], issues[461]["state"]) == ("regressed", "open")
    assert "**Regressed:** the failure is back, in spite of the fix in #529" in project.comments(461)[1]
    assert "The failure is back" in project.comment(512)
    assert (list(issues), max(pulls), len(project.comments(461))) == ([461, 528], 529, 2)

    log = daemon.get_all("audit")[::-1]
    assert all(entry["reason"] and entry["outcome"] == "done" for entry in log)
    states = [entry["body"] for entry in log if entry["action"] == "state"]
    assert states == ["fix-proposed", "watching", "retired", "regressed"]
    kinds = [entry["action"] for entry in log]
    assert [kinds.count(kind) for kind in ("open-issue", "answer", "propose-fix", "announce")] == [1, 1, 1, 2]
    assert kinds.count("rerun") == reruns(project)


def test_by_default_it_only_comments(daemon, project):
    daemon.settle(hit(project), hit(project), hit(project, project.open_pull(7)))
    daemon.settle(project.open_issue(8, fenced(mana())), event="issues")
    daemon.settle(
        project.say(7, "/redherring rerun"), project.say(8, "/redherring mute"), event="issue_comment"
    )
    assert {call.path.split("/heat")[1][:10] for call in project.github.writes} <= {
        "/issues/7/",
        "/issues/co",
    }
    assert project.own_comments(8) == [] and "mute" not in project.comment(7)


def test_a_dry_run_shows_every_action_and_takes_none(start, project):
    project.configure(**EVERYTHING)
    daemon = start("--dry-run")
    daemon.settle(hit(project), hit(project, project.open_pull(7)))
    daemon.settle(project.open_issue(8, fenced(mana())), event="issues")
    daemon.settle(project.say(8, "/redherring wrong"), event="issue_comment")

    assert [entry for entry in daemon.get_all("audit") if entry["outcome"] != "dry-run"] == []
    assert {failure["assessment"]["verdict"] for failure in daemon.get_all("failures")} == {"flake"}
    assert daemon.stop() == 0 and project.github.writes == []
    for action in ("open an issue", "open a pull request", "answer lab/heat#8", "obey a command"):
        assert daemon.stdout.count(f"Would {action}") == 1
    assert daemon.stdout.count("Would re-run") == 2


def test_an_issue_of_somebody_else_is_adopted_and_left_as_it_is(daemon, project):
    project.configure(track={"enabled": True, "after_hits": 3})
    project.open_issue(3, "CI is flaky.")
    project.say(3, fenced(mana("vm-old")), "reporter")
    daemon.settle(hit(project), hit(project))
    assert project.github.writes == []

    daemon.settle(hit(project))
    daemon.settle(hit(project))
    assert len(rows_of(project.comment(3))) == 4
    assert [(issue["body"], issue["state"]) for issue in project.repo.issues.values()] == [
        ("CI is flaky.", "open")
    ]


def test_neither_forks_nor_uploads_nor_one_broken_change_open_anything(daemon, project):
    project.configure(**EVERYTHING | {"rerun": {"enabled": False}})
    for number in (1, 2, 3):
        daemon.deliver(hit(project, project.open_pull(number, fork=f"fork-{number}")))
        daemon.upload(failing(mana()))
    broken = project.open_pull(4)
    for _ in range(3):
        project.push(broken)
        daemon.settle(hit(project, broken, output=MYSTERY))
    assert (project.repo.issues, list(project.repo.pulls)) == ({}, [1, 2, 3, 4])


def test_an_unknown_failure_that_recurs_gets_an_issue_with_a_signature_that_works(daemon, project, user):
    project.configure(**EVERYTHING)
    daemon.settle(hit(project, output=MYSTERY), hit(project, output=MYSTERY))
    issue = project.repo.issues[1]
    assert issue["title"] == "CI: recurring failure: error: the frobnicator is out of alignment"
    draft = user.write("own/draft.yaml", issue["body"].split("```yaml\n")[1].split("```")[0])
    assert user.run("signatures", "test", draft.parent).returncode == 0
    assert project.repo.pulls == {}


def test_writes_that_seem_to_fail_are_not_doubled(daemon, project, github):
    project.configure(**EVERYTHING)
    for method, path in [
        ("POST", "/issues$"),
        ("POST", "/git/refs"),
        ("POST", "/pulls$"),
        ("POST", "/rerun-"),
    ]:
        github.faults.append(Fault(method, path, refusal(502, "Server Error"), after_effect=True))
    daemon.settle(hit(project, project.open_pull(1)), hit(project, project.open_pull(2)))
    assert (list(project.repo.issues), list(project.repo.pulls), reruns(project)) == ([3], [1, 2, 4], 2)
    assert project.own_comments(3) == []
    assert all("redherring re-ran" in project.comment(number) for number in (1, 2))


def test_a_declined_fix_is_never_proposed_again_even_by_a_new_database(start, user, project):
    project.configure(fix_pull_requests=True, commands=True)
    daemon = start()
    daemon.settle(hit(project), hit(project, project.open_pull(7)))
    daemon.settle(project.close(project.repo.pulls[8]), event="pull_request")
    daemon.settle(hit(project))
    daemon.settle(project.say(7, "/redherring fix"), event="issue_comment")
    assert only_problem(daemon)["state"] == "active"
    assert "its fix was declined in #8" in project.comment(7)

    daemon.stop()
    daemon = user.serve(
        "--db", user.home / "new.db", REDHERRING_WEBHOOK_SECRET=SECRET, REDHERRING_API_TOKEN="t"
    )
    daemon.settle(hit(project), hit(project))
    assert (list(project.repo.pulls), only_problem(daemon)["state"]) == ([7, 8], "active")


def test_without_the_right_to_edit_workflows_the_issue_has_the_diff(daemon, project, github):
    project.configure(track={"enabled": True}, fix_pull_requests=True)
    del github.user.permissions["workflows"]
    daemon.settle(hit(project), hit(project))
    daemon.settle(hit(project))
    assert "+  UCX_TLS: tcp,sm,self" in project.repo.issues[1]["body"]
    assert (project.repo.pulls, list(project.git.branches)) == ({}, ["trunk"])
    (refused,) = [entry for entry in daemon.get_all("audit") if entry["outcome"] == "refused"]
    assert refused["action"] == "propose-fix"


@pytest.mark.parametrize("signature", ["frobnicator-drift", "ucx-mana-ud-qp"])
def test_a_repositorys_own_signature_never_edits_a_workflow(daemon, project, signature):
    project.configure(fix_pull_requests=True)
    project.repo.files[".github/redherring/signatures/own.yaml"] = FROBNICATOR.replace(
        "frobnicator-drift", signature
    )
    daemon.settle(hit(project, output=MYSTERY), hit(project, output=MYSTERY))
    assert project.github.writes == []
    assert [entry["outcome"] for entry in daemon.get_all("audit")] == ["declined"]


def test_a_fix_made_by_hand_is_watched_by_polling_alone(start, project):
    project.configure(track={"enabled": True}, answer_duplicates=True, commands=True)
    with project.earlier(days=2):
        project.open_issue(1, fenced(mana()))
        project.say(1, "/redherring track", "reporter")
    daemon = start("--watch", project.repo.name)
    wait_until(lambda: daemon.repository(project.repo.name).get("polled_at"))
    hit(project), hit(project)
    wait_until(lambda: project.own_comments(1))

    project.open_issue(2, fenced(mana()))
    wait_until(lambda: project.own_comments(2))
    bump, fix = project.open_pull(3), project.open_pull(4)
    bump[
        "body"
    ] = 'Release notes: <a href="https://example.org/other/tool/issues/1">#1</a>\n<!-- Fixes #1 -->'
    fix["body"] = "Keeps UCX off the adapter (lab/heat#1)."
    project.merge(fix), project.merge(bump)
    wait_until(lambda: "20 jobs have passed with the fix in #4" in project.own_comments(1)[0])

    passes(project, 20)
    wait_until(lambda: len(project.own_comments(1)) == 2)
    assert "0 hits in 20 jobs since the fix; 100% before" in project.own_comments(1)[1]
    assert project.repo.issues[1]["state"] == "open"


def test_an_issue_closed_as_fixed_tells_an_old_branch_from_a_return(daemon, project):
    with project.earlier(days=3):
        old = project.open_pull(1)
        project.open_issue(2, fenced(mana()))
        project.new_trunk_head()
        project.close_issue(2)
        project.open_issue(3, fenced(mana()))
    daemon.settle(hit(project, old))
    assert "Issue #2, now closed as fixed, holds the same failure, and so does #3" in project.comment(1)
    assert "This commit lacks the fix of " in project.comment(1)

    daemon.settle(hit(project, project.open_pull(4, fork="some-fork")))
    assert "The failure is back" in project.comment(4)
    assert only_problem(daemon)["state"] == "watching"
    daemon.settle(hit(project, project.open_pull(5)))
    assert only_problem(daemon)["state"] == "regressed"


def test_a_log_that_shows_the_fix_regresses_whatever_its_commit(daemon, project):
    with project.earlier(days=1):
        old, fix = project.open_pull(1), project.open_pull(3)
        project.open_issue(2, fenced(mana()))
        daemon.settle(hit(project))
        fix["body"] = "See #2"
        daemon.settle(project.merge(fix), event="pull_request")
    log = job_log(script("mpiexec -n 2 ./run_tests", output=mana(), env=["UCX_TLS: tcp,sm,self"]))
    daemon.settle(project.job(project.start_run(old), log))
    assert only_problem(daemon)["state"] == "regressed"


def merge_mention(daemon, project, number):
    pull = project.open_pull(number)
    pull["body"] = "See #1"
    daemon.settle(project.merge(pull), event="pull_request")


def test_a_forks_hit_only_delays_retirement_and_a_regression_is_announced_once(daemon, project):
    project.configure(track={"enabled": True})
    with project.earlier(days=3):
        daemon.settle(hit(project), hit(project))
        merge_mention(daemon, project, 2)
        daemon.settle(*passes(project, 19), hit(project, project.open_pull(3, fork="a-fork")))
        daemon.settle(*passes(project, 19))
        assert only_problem(daemon)["state"] == "watching"
        daemon.settle(*passes(project, 1))
        assert "0 hits in 20 jobs since the fix, leaving out 1 hit on forks" in project.comment(1)
        merge_mention(daemon, project, 4)
    daemon.settle(hit(project))
    assert [comment.split("**")[1] for comment in project.comments(1)] == ["Retired:", "Regressed:"]


def test_the_fix_belongs_on_the_base_branch_that_is_hit(daemon, project):
    project.configure(track={"enabled": True}, fix_pull_requests=True)
    with project.earlier(days=3):
        project.git.branches["development"] = project.git.branches["trunk"]
        pulls = [project.open_pull(number) for number in (1, 2, 3)]
        for pull in pulls:
            pull["base"]["ref"] = "development"
        daemon.settle(hit(project, pulls[0]), hit(project, pulls[1]))
        assert project.repo.pulls[5]["base"]["ref"] == "development"
        project.git.advance("development", project.now())
    daemon.settle(project.close_issue(4), event="issues")
    daemon.settle(hit(project, pulls[2]))
    assert "This commit lacks the fix" in project.comment(3)


def test_a_topic_branch_gets_no_fix_and_a_pasted_marker_starts_no_tracking(daemon, project):
    project.configure(track={"enabled": True}, fix_pull_requests=True)
    on_topic = [project.job(project.start_run(head_branch="wip"), failing(mana())) for _ in range(2)]
    daemon.settle(on_topic[0])
    marker = f"<!-- redherring:problem {only_problem(daemon)['fingerprint']} -->\n<!-- redherring:end -->"
    daemon.settle(project.open_issue(1, marker), event="issues")
    assert project.github.writes == []
    daemon.settle(on_topic[1])
    assert project.repo.pulls[2]["base"]["ref"] == "trunk"
