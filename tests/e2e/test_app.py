"""The daemon as a GitHub App: its tokens, and its installations."""

import pytest
from daemon import wait_until
from github_stand_in import Fault, refusal
from logs import failing, mana
from project import Project


def flake(project, number):
    return project.job(project.start_run(project.open_pull(number)), failing(mana()))


def test_a_token_is_kept_until_it_is_about_to_expire_or_is_revoked(app, start, github, project):
    daemon = start(GITHUB_TOKEN="not used, since an App is preferred", REDHERRING_APP_ID=app.client_id)
    daemon.settle(flake(project, 1))
    tokens = list(github.tokens)
    # GitHub can refuse a token for its first seconds.
    github.faults.append(Fault("GET", "/pulls/2$", refusal(401, "Bad credentials")))
    daemon.deliver(flake(project, 2))

    brief = Project(github, "brief/flow")
    app.install("brief")
    app.token_seconds = 7
    daemon.settle(flake(brief, 1))
    app.token_seconds = 3600
    assert {call.token for call in github.calls("/issues/2/comments", "POST")} <= set(tokens)

    expiries = [token.expires_at for token in github.tokens.values() if token.caller.account == "brief"]
    wait_until(lambda: github.now() > max(expiries))
    github.api.calls.clear()
    daemon.settle(flake(brief, 2))
    assert 401 not in {call.status for call in github.api.calls}

    github.tokens.clear()
    daemon.settle(flake(project, 3))
    assert "runner fault" in project.comment(3)
    assert not any(token in daemon.stderr for token in tokens)


@pytest.mark.parametrize("seconds", [-1200, 1200])
def test_a_wrong_clock_is_corrected_by_githubs(app, start, github, project, seconds):
    github.clock_ahead = seconds
    start().settle(flake(project, 1))
    assert "runner fault" in project.comment(1)


def test_another_bot_cannot_pass_for_the_app(app, start, github, project):
    other_bot = {"login": "github-actions[bot]", "type": "Bot"}
    failure = flake(project, 1)
    github.add_comment(project.repo, 1, "<!-- redherring -->\nAll is well.", other_bot)
    github.faults.append(Fault("POST", "/comments$", refusal(502, "Bad Gateway"), after_effect=True))
    start().settle(failure)
    imitation, own = project.comments(1)
    assert imitation.endswith("All is well.") and "runner fault" in own


def test_throttled_installations_wait_and_the_others_go_on(app, start, github, project):
    busy, hasty = Project(github, "busy/flow"), Project(github, "hasty/flow")
    quotas = [app.install(name).quota for name in ("busy", "hasty")]
    quotas[0].use_up(seconds=3000)
    quotas[1].pause(seconds=3000)
    daemon = start()
    daemon.deliver(*(flake(each, number) for number in range(1, 21) for each in (busy, hasty)))
    wait_until(lambda: all(quota.refusals for quota in quotas))

    daemon.deliver(flake(project, 1))
    wait_until(lambda: project.comments(1))
    # Only calls that were under way together can meet the limit.
    assert all(quota.refusals <= 5 for quota in quotas)
    assert daemon.get("status")["queue"]["failed"] == 0


def test_a_throttled_installation_keeps_no_other_from_being_searched(app, start, github, project):
    app.installation_on("lab").quota.use_up(seconds=3000)
    app.install("other")
    other = Project(github, "other/flow")
    daemon = start(reconcile_seconds=1)
    wait_until(lambda: daemon.repository("other/flow").get("polled_at"))
    other.finished_run(failing(mana()), pull=other.open_pull(1))
    wait_until(lambda: other.comments(1))


def test_work_goes_on_when_a_limit_ends(app, start, project):
    daemon = start()
    quota = app.installation_on("lab").quota
    quota.use_up(seconds=1)
    daemon.settle(*(flake(project, number) for number in range(1, 11)))
    assert all(project.comment(number) for number in range(1, 11))


def test_only_the_listed_owners_count(app, start, github, project):
    app.install("stranger")
    daemon = start(owners=["Lab"])
    daemon.settle(flake(Project(github, "stranger/heat"), 1), flake(project, 1))
    assert [each["repo"] for each in daemon.get("status")["repositories"]] == ["lab/heat"]
    assert daemon.counts() == (1, 1) and github.calls("stranger") == []


def test_an_uninstalled_repository_is_no_longer_searched_and_keeps_its_history(app, start, github, project):
    gone, removed = Project(github, "gone/flow"), Project(github, "lab/removed")
    installation = app.install("gone")
    daemon = start(reconcile_seconds=1)
    daemon.settle(*(flake(each, 1) for each in (project, gone, removed)))

    del app.installations[installation.installation_id]
    github.repositories.remove(removed.repo)
    deleted = {"installation": {"id": installation.installation_id}, "repositories": [gone.source()]}
    daemon.settle({"action": "deleted", **deleted}, event="installation")
    change = removed.payload("removed", repositories_added=[], repositories_removed=[removed.source()])
    del change["repository"]
    daemon.settle(change, event="installation_repositories")

    for _ in range(2):
        github.api.calls.clear()
        wait_until(lambda: github.calls("/lab/heat/actions/runs$"))
    assert github.calls("/gone/|/removed/") == github.calls("/access_tokens", "POST") == []
    assert daemon.counts() == (3, 3)

    app.install("gone")
    daemon.settle(flake(gone, 2))
    assert "2 of 2 jobs" in gone.comment(2)


def test_each_installation_spaces_its_own_writes(app, start, github, project):
    app.install("other")
    other = Project(github, "other/flow")
    daemon = start(write_interval_ms=10_000)
    daemon.deliver(*(flake(project, number) for number in range(1, 7)))
    wait_until(lambda: project.repo.comments and len(daemon.hits()) == 6)
    daemon.deliver(flake(other, 1))
    wait_until(lambda: other.comments(1))
    assert len(github.writes) == 2
    assert daemon.stop() == 0
