"""`doctor` finds each mistake, and says what to change."""

import pytest
from conftest import APP_EVENTS
from daemon import API_TOKEN, CLOSED_URL, SECRET
from github_stand_in.jwt import private_key


@pytest.fixture
def doctor(user, github):
    """Returns the lines that are not `ok`."""

    def examine(*arguments, **variables):
        secrets = {"REDHERRING_WEBHOOK_SECRET": SECRET, "REDHERRING_API_TOKEN": API_TOKEN}
        result = user.run("doctor", *arguments, **{**secrets, **variables})
        lines = result.stdout.splitlines()
        assert lines and all(line.startswith(("ok", "warning", "problem")) for line in lines), result
        assert result.returncode == any(line.startswith("problem") for line in lines)
        # It tries the right to write only with requests that name nothing.
        assert all(call.body == b"{}" for call in github.writes) and SECRET not in result.stdout
        assert not any(repo.issues or repo.pulls or repo.comments for repo in github.repositories)
        return [line for line in lines if not line.startswith("ok")]

    return examine


def mentions(lines, *words, level="problem"):
    return any(line.startswith(level) and all(word in line for word in words) for line in lines)


def test_with_a_token(doctor, github, project, user):
    assert not mentions(doctor("lab/heat"))
    assert mentions(doctor(GITHUB_TOKEN=None), "GITHUB_TOKEN")
    assert mentions(doctor(GITHUB_TOKEN="revoked"), "GITHUB_TOKEN")
    assert mentions(doctor(GITHUB_API_URL=CLOSED_URL))

    project.repo.files[".github/redherring.yml"] = "comment: true\nmutes: []\n"
    user.configure(watch=["lab/missing"])
    lines = doctor("--db", user.write("notes.txt", "Not a database. " * 100), "lab/heat")
    assert mentions(lines, "notes.txt") and mentions(lines, "lab/missing")
    assert mentions(lines, ".github/redherring.yml:2", level="")

    del github.user.permissions["actions"]
    assert mentions(doctor("lab/heat"), "lab/heat", "actions")


def test_a_tokens_webhook(doctor, github, project, user):
    def hook(url, events, code):
        config = {"url": url, "content_type": "json", "secret": "********"}
        return {"active": True, "events": events, "config": config, "last_response": {"code": code}}

    project.repo.hooks = [hook("https://chat.example.org/in", ["*"], 200)]
    assert mentions(doctor("lab/heat"), "lab/heat", "none of its own webhooks", level="warning")

    own = hook("https://ci.example.org/webhook", list(APP_EVENTS), 202)
    project.repo.hooks += [hook("https://docs.example.org/webhook", ["push"], 500), own]
    assert doctor("lab/heat") == []
    for change, level, word in [
        ({"last_response": {"code": 401}}, "problem", "secret"),
        ({"last_response": {"code": 502}}, "problem", "502"),
        ({"last_response": {"code": None}}, "warning", "delivered nothing"),
        ({"active": False}, "problem", "not active"),
        ({"events": ["workflow_job"]}, "warning", "pull_request"),
    ]:
        project.repo.hooks[-1] = own | change
        assert mentions(doctor("lab/heat"), "lab/heat's webhook", word, level=level), change

    del github.user.permissions["repository_hooks"]
    assert mentions(doctor("lab/heat"), "may not list its webhooks", level="warning")
    user.configure(watch=["lab/heat"])
    assert doctor() == []


def test_a_tokens_right_to_write_is_checked_as_far_as_the_settings_ask(doctor, github, project, user):
    user.configure(watch=["lab/heat"])
    project.configure(rerun={"enabled": True}, commands=True)
    assert doctor() == []
    github.user.may_push = False
    assert mentions(doctor(), "may not re-run")

    github.user.may_push = True
    github.user.permissions |= dict.fromkeys(["pull_requests", "actions", "issues"], "read")
    lines = doctor()
    assert all(mentions(lines, f"may not {deed}") for deed in ["write comments", "re-run", "write issues"])
    project.configure(comment=False)
    assert doctor() == []


def test_with_an_app(app, doctor, github, project, user):
    app.note_delivery("OK", 202, github.now())
    assert not mentions(doctor("lab/heat"))
    assert mentions(doctor(REDHERRING_APP_KEY_FILE=user.write("other.pem", private_key("other"))), "key")

    app.note_delivery("Invalid HTTP Response: 401", 401, github.now())
    del app.permissions["checks"]
    app.events.remove("workflow_job")
    app.installation_on("lab").permissions["pull_requests"] = "read"
    github.add_repository("other/flow")
    lines = doctor("other/flow")
    for words in [["401", "secret"], ["checks"], ["workflow_job"], ["lab", "pull_requests"], ["other/flow"]]:
        assert mentions(lines, *words), (words, lines)

    app.installations.clear()
    lines = doctor(REDHERRING_WEBHOOK_SECRET=None)
    assert mentions(lines, "install") and mentions(lines, "SECRET", level="")
