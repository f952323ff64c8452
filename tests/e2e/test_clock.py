"""A clock that is set back while the daemon runs."""

import glob

import pytest
from daemon import SANITIZER_OPTIONS, wait_until
from github_stand_in import Fault, refusal
from postgres import execute
from story import hit


@pytest.mark.sqlite_only
@pytest.mark.skipif(bool(SANITIZER_OPTIONS), reason="a sanitizer must be the first library that is loaded")
def test_polling_retries_and_rate_limits_do_not_wait_for_the_lost_hour(start, project, github, user):
    (library,) = glob.glob("/usr/lib/*/faketime/libfaketimeMT.so.1")
    offset = user.write("offset", "+0")
    faked = {"FAKETIME_NO_CACHE": 1, "FAKETIME_DONT_FAKE_MONOTONIC": 1, "FAKETIME_FORCE_MONOTONIC_FIX": 0}
    start("--watch", project.repo.name, LD_PRELOAD=library, FAKETIME_TIMESTAMP_FILE=offset, **faked)
    wait_until(lambda: len(github.calls("/actions/runs$")) > 1)

    limited = refusal(429, "You have exceeded a secondary rate limit.", {"Retry-After": 1})
    github.faults.append(Fault("POST", "/7/comments$", limited))
    hit(project, project.open_pull(7))
    wait_until(lambda: github.calls("/7/comments$", "POST"))
    user.write("next offset", "-1h").replace(offset)
    hit(project, project.open_pull(8))
    wait_until(lambda: project.comments(7) and project.comments(8))


@pytest.mark.postgresql_only
def test_a_dead_replicas_leases_end_although_the_databases_clock_was_set_back(start, database):
    execute(
        database,
        """CREATE SCHEMA clock;
           CREATE TABLE clock.step AS SELECT interval '0' AS back;
           CREATE FUNCTION clock.statement_timestamp() RETURNS timestamptz LANGUAGE sql
             AS 'SELECT pg_catalog.statement_timestamp() - back FROM clock.step';
           DO $$ BEGIN
             EXECUTE format('ALTER DATABASE %I SET search_path = public, clock, pg_catalog',
                            current_database());
           END $$""",
    )
    dead = start(lease_seconds=600)
    survivor = start(lease_seconds=2)
    dead.kill()

    end_of_lease = "SELECT leased_until FROM duties"
    original = execute(database, end_of_lease)
    set_back = "UPDATE clock.step SET back = back + interval '1 hour'"
    # Again and again, since the survivor must have read the clock once before.
    wait_until(lambda: execute(database, f"{set_back}; {end_of_lease}") != original)
    survivor.wait_for_output("takes up polling")
