"""`backup` and `copy`."""

import signal
import subprocess
import threading

import pytest
from daemon import API_TOKEN, SECRET, wait_until
from logs import failing, mana
from postgres import execute, psql
from sample import live_a_little


def answers(daemon):
    lists = {route: daemon.get(route) for route in ("failures", "problems", "hosts", "audit", "filters")}
    logs = [daemon.get("failure", repo=each["repo"], id=each["id"]) for each in lists["failures"]["failures"]]
    return lists, logs, daemon.counts()


@pytest.fixture
def serve(user):
    """Without credentials, so that it does not go on where the original left off."""
    secrets = {"REDHERRING_WEBHOOK_SECRET": SECRET, "REDHERRING_API_TOKEN": API_TOKEN, "GITHUB_TOKEN": None}
    return lambda database: user.serve("--db", database, **secrets)


def test_a_backup_restores_to_either_database(daemon, project, user, database, serve, postgres, tmp_path):
    live_a_little(daemon, project)
    backup = tmp_path / "backup.db"
    assert user.run("backup", backup, "--db", database).stdout == f"wrote {backup}\n"
    assert backup.stat().st_mode & 0o077 == 0
    assert [path.name for path in tmp_path.glob("backup*")] == ["backup.db"]

    with postgres.database() as target:
        assert "copied" in user.run("copy", "--db", backup, "--to", target).stdout
        for restored in (serve(target), serve(backup)):
            assert answers(restored) == answers(daemon)
            # New rows get ids of their own.
            restored.upload(failing(mana()), repo="lab/new")
            assert restored.get("failures")["total"] == daemon.get("failures")["total"] + 1


def test_a_backup_under_load_holds_all_that_was_acknowledged(daemon, user, database, serve, tmp_path):
    acknowledged, done = [], threading.Event()

    def upload():
        while not done.is_set():
            acknowledged.append(int(daemon.upload(failing(mana()), id=len(acknowledged))["id"]))

    uploader = threading.Thread(target=upload)
    uploader.start()
    try:
        before = wait_until(lambda: len(acknowledged) >= 40 and len(acknowledged))
        assert user.run("backup", tmp_path / "backup.db", "--db", database).returncode == 0
    finally:
        done.set()
        uploader.join()
    restored = serve(tmp_path / "backup.db")
    hits = restored.hits()
    assert len(hits) >= before and hits == acknowledged[: len(hits)]
    assert restored.counts() == (len(hits), len(hits))


def test_nothing_is_overwritten(daemon, user, database, tmp_path):
    daemon.upload(failing(mana()))
    notes = user.write("notes.txt", "Not a database. " * 100)

    def refusal(*arguments):
        result = user.run(*arguments)
        assert result.returncode == 2
        return result.stderr

    assert "exists; remove it" in refusal("backup", notes, "--db", database)
    assert "not a database" in refusal("copy", "--to", notes, "--db", database)
    assert "not a database" in refusal("backup", tmp_path / "b.db", "--db", notes)
    assert notes.read_text() == "Not a database. " * 100
    assert "no database at" in refusal("backup", tmp_path / "b.db", "--db", tmp_path / "missing.db")
    assert "No such file" in refusal("backup", tmp_path / "missing/b.db", "--db", database)
    assert list(tmp_path.glob("b.db*")) == list(tmp_path.glob("missing*")) == []

    user.run("backup", tmp_path / "b.db", "--db", database)
    assert "holds data already" in refusal("copy", "--db", tmp_path / "b.db", "--to", database)
    assert "postgresql://" in refusal("copy", "--db", database, "--to", "mysql:///redherring")
    assert daemon.counts() == (1, 1)


@pytest.mark.sqlite_only
def test_a_copy_that_fails_leaves_its_target_empty(daemon, user, database, postgres):
    daemon.upload(failing(mana()))
    execute(database, "DELETE FROM problems")
    with postgres.database() as target:
        assert "foreign key" in user.run("copy", "--db", database, "--to", target).stderr
        assert execute(target, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []


@pytest.mark.postgresql_only
def test_a_backup_that_is_stopped_leaves_nothing_for_good(daemon, user, database, tmp_path):
    def partial(name):
        return list(tmp_path.glob(f"{name}.partial-*/backup.db"))

    def stuck(name):
        process = user.spawn("backup", tmp_path / name, "--db", database)
        wait_until(lambda: partial(name))
        return process

    daemon.stop()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(psql(database), **pipes) as blocker:
        print("BEGIN; LOCK TABLE jobs; SELECT 'locked';", file=blocker.stdin, flush=True)
        assert "locked\n" in iter(blocker.stdout.readline, "")
        for number in (signal.SIGINT, signal.SIGTERM):
            stopped = stuck("sunday.db")
            stopped.process.send_signal(number)
            assert stopped.wait() == -number and list(tmp_path.glob("sunday*")) == []
        killed, slow = stuck("monday.db"), stuck("tuesday.db")
        killed.kill()
        last = stuck("wednesday.db")
        assert list(tmp_path.glob("monday*")) == [] and partial("tuesday.db")
    assert (slow.wait(), last.wait()) == (0, 0)
    assert sorted(path.name for path in tmp_path.glob("*day.db*")) == ["tuesday.db", "wednesday.db"]
