import contextlib
import os
import signal

import pytest
from daemon import API_TOKEN, SEALED, SECRET
from github_stand_in import GitHub, Listener
from gitlab_stand_in import TOKEN, GitLab
from postgres import Postgres
from project import Project
from user import User

DATABASES = ["sqlite", "postgresql"]
APP_PERMISSIONS = {
    "actions": "write",
    "checks": "read",
    "contents": "read",
    "issues": "write",
    "pull_requests": "write",
}
APP_EVENTS = ["workflow_job", "workflow_run", "pull_request", "issues", "issue_comment", "repository"]


def pytest_configure(config):
    for kind in DATABASES:
        config.addinivalue_line("markers", f"{kind}_only: the test is about this kind of database")
    # A shell ignores these for a job in the background, and the programs under test would inherit that.
    if not hasattr(config, "workerinput"):
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGQUIT, signal.SIG_DFL)


def pytest_generate_tests(metafunc):
    """A test that uses a database runs on both kinds."""
    if "database" in metafunc.fixturenames:
        only = [kind for kind in DATABASES if metafunc.definition.get_closest_marker(f"{kind}_only")]
        metafunc.parametrize("database", only or DATABASES, indirect=True)


@pytest.fixture(autouse=True)
def no_real_account(monkeypatch):
    """For the tests that start the binary with their own environment."""
    for name in list(os.environ):
        if name.startswith(("GITHUB_", "GH_", "GITLAB_", "PG", "REDHERRING_", "XDG_")):
            monkeypatch.delenv(name)
    for name in ("HOME", "GITHUB_API_URL", "GITLAB_URL"):
        monkeypatch.setenv(name, SEALED[name])


@pytest.fixture(scope="session")
def recording(pytestconfig):
    if path := pytestconfig.getoption("record"):
        with open(path, "w") as file:
            yield file
    else:
        yield None


@pytest.fixture
def github(recording):
    stand_in = GitHub(recording)
    yield stand_in
    stand_in.close()
    assert stand_in.complaints == []


@pytest.fixture
def gitlab(user):
    """The user has a token for it."""
    stand_in = GitLab()
    user.env |= {"GITLAB_URL": stand_in.url, "GITLAB_TOKEN": TOKEN}
    yield stand_in
    stand_in.close()
    assert stand_in.complaints == []


@pytest.fixture
def elsewhere():
    """A server that is no forge."""
    listener = Listener()
    yield listener
    listener.close()


@pytest.fixture
def project(github):
    return Project(github)


@pytest.fixture
def user(github, tmp_path):
    someone = User(github, tmp_path)
    yield someone
    someone.log_out()


@pytest.fixture
def app(github, user, elsewhere):
    """An App that is installed on `lab`. The user has its key, and no token."""
    hook = {"hook_url": elsewhere.url.replace("http:", "https:") + "/webhook", "webhook_secret": SECRET}
    github.add_app("lab", dict(APP_PERMISSIONS), list(APP_EVENTS), **hook).install("lab")
    user.use_app(github.app)
    return github.app


@pytest.fixture(scope="session")
def postgres():
    with contextlib.closing(Postgres()) as server:
        yield server


@pytest.fixture
def database(request, tmp_path):
    """A SQLite file's Path, or a PostgreSQL database's address."""
    if request.param == "sqlite":
        yield tmp_path / "redherring.db"
    else:
        with request.getfixturevalue("postgres").database() as url:
            yield url


@pytest.fixture
def start(user, database):
    """Starts a daemon on this test's database. Upper-case keywords are variables, and others settings."""

    def start_daemon(*flags, **keywords):
        config = user.configure("daemon.yml", **{k: v for k, v in keywords.items() if k.islower()})
        variables = {"REDHERRING_WEBHOOK_SECRET": SECRET, "REDHERRING_API_TOKEN": API_TOKEN}
        variables |= {k: v for k, v in keywords.items() if k.isupper()}
        daemon = user.serve("--config", config, "--db", database, *flags, **variables)
        # The search for missed jobs waits for a lease there. If a delivery overtook it, it would find the
        # jobs that the test has yet to deliver.
        if isinstance(database, str) and user.processes == [daemon] and "GITHUB_TOKEN" not in variables:
            daemon.wait_for_output("takes up polling")
        return daemon

    return start_daemon


@pytest.fixture
def daemon(start):
    return start()
