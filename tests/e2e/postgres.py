"""A PostgreSQL server of the tests' own, on a socket in a temporary folder.

As a script, it runs a command with a database's address in REDHERRING_TEST_DATABASE.
"""

import contextlib
import itertools
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

PROGRAMS = max(Path("/usr/lib/postgresql").glob("*/bin"), default=Path())
GUARDED_ROLE = "guarded"  # The only one that needs a password.


class Postgres:
    def __init__(self, fsync: str = "off") -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="redherring-postgres-"))
        self.data = self.folder / "data"
        self.numbers = itertools.count(1)
        # The server refuses to run as root.
        self.owner: dict[str, Any] = {"user": "postgres", "group": "postgres"} if os.geteuid() == 0 else {}
        if self.owner:
            shutil.chown(self.folder, "postgres")
        # This collation is not the order of bytes, as on most real servers.
        collation = ["--locale=C.UTF-8", "--locale-provider=icu", "--icu-locale=en"]
        self.control("initdb", "--no-sync", "--auth=trust", "--username=tester", *collation)
        (self.data / "pg_hba.conf").write_text(
            f"local all {GUARDED_ROLE} scram-sha-256\nlocal all all trust\n"
        )
        with open(self.data / "postgresql.conf", "a") as file:
            file.write(f"listen_addresses = ''\nport = 5432\nunix_socket_directories = '{self.folder}'\n")
            file.write(f"fsync = {fsync}\n")
        self.start()

    def control(self, program: str, *arguments: str | Path) -> None:
        command: list[str | Path] = [PROGRAMS / program, "-D", self.data, *arguments]
        subprocess.run(command, check=True, cwd="/", stdout=subprocess.DEVNULL, **self.owner)

    @property
    def is_running(self) -> bool:
        return (self.data / "postmaster.pid").exists()

    @property
    def process(self) -> int:
        return int((self.data / "postmaster.pid").read_text().split()[0])

    def start(self) -> None:
        if not self.is_running:
            self.control("pg_ctl", "start", "--log", self.folder / "log")

    def crash(self) -> None:
        if self.is_running:
            self.control("pg_ctl", "stop", "--mode=immediate")

    def close(self) -> None:
        self.crash()
        shutil.rmtree(self.folder)

    def url(self, name: str, role: str = "tester") -> str:
        return f"postgresql://{role}@/{name}?host={self.folder}&port=5432"

    @contextlib.contextmanager
    def database(self, options: str = "") -> Iterator[str]:
        name = f"test_{next(self.numbers)}"
        execute(self.url("postgres"), f"CREATE DATABASE {name} {options}")
        yield self.url(name)
        self.start()
        execute(self.url("postgres"), f"DROP DATABASE {name} WITH (FORCE)")


def psql(url: str) -> list[str | Path]:
    return [PROGRAMS / "psql", "-XAtq", "-v", "ON_ERROR_STOP=1", url]


def execute(database: Path | str, sql: str) -> list[str]:
    """On a database of either kind. Returns the first column, as text."""
    if isinstance(database, Path):
        with contextlib.closing(sqlite3.connect(database)) as connection, connection:
            return [str(row[0]) for row in connection.execute(sql)]
    output = subprocess.run(
        [*psql(database), "-c", sql], check=True, stdout=subprocess.PIPE, text=True
    ).stdout
    return [line.split("|")[0] for line in output.splitlines()]


if __name__ == "__main__":
    with contextlib.closing(Postgres()) as server, server.database() as address:
        status = subprocess.call(sys.argv[1:], env={**os.environ, "REDHERRING_TEST_DATABASE": address})
    sys.exit(status)
