"""What an earlier release stored is redacted again when a newer one opens it."""

import contextlib
import ctypes
import sqlite3

import pytest
from logs import failing, mana
from postgres import execute
from sample import SAMPLES

ZSTD = ctypes.CDLL("libzstd.so.1")
SECRET = "Hunter2"
# No earlier release knew these shapes.
PLANTED = {
    "UD QP": f"UD QP https://ada@example.org:{SECRET}@git.example.org/",
    "test_conserves_mass": f"test_conserves_mass[DB_PASS={SECRET}]",
    "cg_converges": f"cg_converges[DB_PASS={SECRET}]",
}


def zstd(function, source, *level):
    target = ctypes.create_string_buffer(1 << 20)
    size = function(target, ctypes.c_size_t(len(target)), source, ctypes.c_size_t(len(source)), *level)
    return target.raw[:size]


def plant(value):
    if isinstance(value, bytes):
        return zstd(ZSTD.ZSTD_compress, plant(zstd(ZSTD.ZSTD_decompress, value).decode()).encode(), 1)
    for old, new in PLANTED.items():
        value = value.replace(old, new)
    return value


def old_database(version, path):
    with sqlite3.connect(path) as old:
        old.executescript(plant((SAMPLES / f"schema-{version}.sql").read_text()))
        old.create_function("plant", 1, plant)
        old.execute("UPDATE kept_logs SET lines = plant(lines)")
        old.execute(f"UPDATE tasks SET last_error = 'sshpass -p {SECRET} failed'")
    old.close()
    return path


def tables_with_secret(path):
    found = set()
    connection = sqlite3.connect(path)
    for (table,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        rows = connection.execute(f"SELECT * FROM {table}").fetchall()
        if table == "kept_logs":
            rows = [zstd(ZSTD.ZSTD_decompress, row[1]) for row in rows]
        if SECRET in repr(rows):
            found.add(table)
    connection.close()
    return found


@pytest.mark.parametrize("version", [1, 7])
def test_an_upgrade_takes_secrets_out_of_all_that_is_stored(version, user, start, database, tmp_path):
    old = old_database(version, tmp_path / "old.db")
    assert tables_with_secret(old) >= {"kept_logs", "failures", "writes", "tasks"}
    assert user.run("copy", "--db", old, "--to", database).returncode == 0
    execute(database, "UPDATE tasks SET due_at = NULL")

    daemon = start()
    daemon.wait_for_output("seems to hold a secret")
    listed = [each for each in daemon.get("failures")["failures"] if "example.org" in each["cause"]["text"]]
    assert listed and all("https://***@git.example.org/" in each["cause"]["text"] for each in listed)
    assert user.run("backup", tmp_path / "new.db", "--db", database).returncode == 0
    assert tables_with_secret(tmp_path / "new.db") == set()
    assert execute(database, "SELECT count(*) FROM pending_redactions") == ["0"]
    assert user.run("reclassify", "--db", database).returncode == 0


def test_redaction_that_was_stopped_goes_on_where_it_was(user, database, tmp_path):
    assert user.run("copy", "--db", old_database(7, tmp_path / "old.db"), "--to", database).returncode == 0
    # It migrates, and leaves the rest to the next command.
    assert "is sound" in user.run("doctor", "--db", database).stdout
    execute(database, "UPDATE pending_redactions SET done_until = 4 WHERE table_name = 'diagnoses'")
    execute(database, "UPDATE kept_logs SET lines = 'damaged' WHERE job_id = 5")

    result = user.run("retry", "--db", database)
    assert result.returncode == 0 and "took what looks like a secret" in result.stderr
    assert execute(database, f"SELECT job_id FROM diagnoses WHERE diagnosis LIKE '%{SECRET}%'") == ["4"]
    assert "secret" not in user.run("retry", "--db", database).stderr


@pytest.mark.sqlite_only
def test_a_search_finds_a_line_as_redaction_left_it(start, database):
    """The filter that was made before knows neither the new words nor those that now touch."""
    daemon = start()
    daemon.upload(failing(mana()))
    daemon.stop()
    with contextlib.closing(sqlite3.connect(database)) as db, db:
        db.create_function("plant", 1, plant)
        db.execute("UPDATE kept_logs SET lines = plant(lines)")
        db.execute("INSERT INTO pending_redactions VALUES ('kept_logs', 0)")

    daemon = start()
    assert daemon.get("search", q="UD QP https://***@git.example.org/")["hits"] == 1
