"""Several daemons on one PostgreSQL database."""

import json
import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from daemon import wait_until
from postgres import execute, psql
from story import hit, passes, reruns

pytestmark = pytest.mark.postgresql_only

POLLS = "takes up polling"


def strike_at(github, method, suffix, daemon, number):
    """Sends the signal within the first such call, which still gets its reply. Returns the list of it."""
    struck = []

    def strike(call):
        if call.method == method and call.path.endswith(suffix) and not struck:
            daemon.process.send_signal(number)
            # Its other threads run on until one of them has taken the signal.
            os.waitid(os.P_PID, daemon.process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
            struck.append(call)

    github.choose_fault = strike
    return struck


def test_replicas_that_start_together_share_the_work_and_the_budget(user, database, project, github):
    user.configure()
    project.configure(rerun={"enabled": True, "daily_budget": 4})
    secrets = {"REDHERRING_WEBHOOK_SECRET": "secret", "REDHERRING_API_TOKEN": "token"}
    with ThreadPoolExecutor() as pool:
        replicas = list(pool.map(lambda _: user.serve("--db", database, **secrets), range(3)))
        jobs = [hit(project, project.open_pull(number)) for number in range(1, 10)]
        list(pool.map(lambda replica: replica.deliver(*jobs), replicas))
    replicas[0].settle()
    assert [replica.counts() for replica in replicas] == [(9, 9)] * 3
    assert all("runner fault" in project.comment(number) for number in range(1, 10))
    assert reruns(project) == 4


def test_a_dead_replicas_task_is_taken_over_once_its_lease_ends(start, project, github, database):
    first = start(lease_seconds=600)
    struck = strike_at(github, "POST", "/comments", first, signal.SIGKILL)
    first.deliver(hit(project, project.open_pull(7)))
    wait_until(lambda: struck)
    lease = "SELECT leased_by FROM tasks WHERE kind = 'comment' AND leased_until > 0"
    (holder,) = execute(database, lease)

    second = start()
    second.deliver(hit(project, project.open_pull(8)))
    wait_until(lambda: project.comments(8))
    assert holder in execute(database, lease)
    execute(database, "UPDATE tasks SET leased_until = leased_until - 600000 WHERE leased_until > 0")
    second.settle()
    assert "runner fault" in project.comment(7)


def test_a_replica_that_slept_through_its_lease_writes_nothing(start, project, github):
    sleeper = start(lease_seconds=2)
    # It has learned that there is no comment, and is about to post.
    struck = strike_at(github, "GET", "/7/comments", sleeper, signal.SIGSTOP)
    sleeper.deliver(hit(project, project.open_pull(7)))
    wait_until(lambda: struck)
    start().settle()
    comment = project.comment(7)

    sleeper.process.send_signal(signal.SIGCONT)
    sleeper.wait_for_output("comment 1/7: (its lease ran out|.*next try)")
    sleeper.settle()
    assert project.comments(7) == [comment]
    assert len(github.writes) == 1


def test_a_live_replica_keeps_a_task_for_longer_than_a_lease(start, project, github, database):
    daemon = start(lease_seconds=2)
    job = hit(project)
    with github.lock:
        daemon.deliver(job)
        running = "SELECT {} FROM tasks WHERE kind = 'diagnose' AND leased_until > 0"
        (holder,) = wait_until(lambda: execute(database, running.format("leased_by")))
        (first_end,) = execute(database, running.format("leased_until"))
        wait_until(lambda: int(execute(database, running.format("leased_until"))[0]) > int(first_end) + 2000)
        assert execute(database, running.format("leased_by")) == [holder]
    daemon.settle()
    assert len(github.calls("/logs$")) == 1


def test_one_replica_polls_and_another_follows_it(start, project, github):
    first = start("--watch", "lab/heat", lease_seconds=3)
    wait_until(lambda: first.repository("lab/heat").get("polled_at"))
    second, third = (start("--watch", "lab/heat", lease_seconds=3) for _ in range(2))
    hit(project, project.open_pull(7))
    wait_until(lambda: project.comments(7))
    assert POLLS in first.stderr and POLLS not in second.stderr + third.stderr
    assert len(github.calls("/repos/lab/heat$")) == 1

    first.kill()
    hit(project, project.open_pull(8))
    wait_until(lambda: project.comments(8))
    assert (second.stderr + third.stderr).count(POLLS) == 1


def test_while_the_database_is_down_deliveries_get_503_and_are_found_later(start, project, postgres):
    daemon = start(lease_seconds=2)
    daemon.settle(*passes(project, 1))
    postgres.crash()
    assert daemon.post_webhook(json.dumps(hit(project, project.open_pull(7))).encode()).status == 503
    assert daemon.metrics()["redherring_database_up"] == 0
    assert daemon.metrics()['redherring_deliveries_total{outcome="failed"}'] == 1
    daemon.wait_for_output("stops polling")

    postgres.start()
    daemon.deliver(hit(project, project.open_pull(8)))
    wait_until(lambda: project.comments(7) and project.comments(8))


def test_a_restart_of_the_database_costs_no_delivery(daemon, project, postgres):
    daemon.settle(*passes(project, 5))
    postgres.crash()
    postgres.start()
    daemon.settle(*passes(project, 5))
    assert daemon.counts() == (10, 0)


def test_a_database_that_hangs_gives_503_too(daemon, project, postgres, database):
    daemon.settle(*passes(project, 1))
    backends = execute(database, "SELECT pid FROM pg_stat_activity WHERE application_name = 'redherring'")
    processes = [postgres.process, *map(int, backends)]
    try:
        for process in processes:
            os.kill(process, signal.SIGSTOP)
        assert daemon.post_webhook(json.dumps(hit(project)).encode()).status == 503
    finally:
        for process in processes:
            os.kill(process, signal.SIGCONT)
    daemon.settle(*passes(project, 1))


def test_a_delivery_waits_for_no_other_write(daemon, project, database):
    with subprocess.Popen(psql(database), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as writer:
        print("SELECT 'held', pg_advisory_lock(8243104023267078761);", file=writer.stdin, flush=True)
        assert "held" in writer.stdout.readline()
        daemon.deliver(*passes(project, 10))
        assert daemon.counts() == (0, 0)
    daemon.settle()
    assert daemon.counts() == (10, 0)


def test_an_outdated_replica_takes_deliveries_and_leaves_them_to_the_others(daemon, project, database):
    execute(database, "INSERT INTO redherring_migrations VALUES (9999)")
    daemon.wait_for_output("upgrade redherring")
    daemon.deliver(*passes(project, 3))
    assert execute(database, "SELECT count(*) FROM tasks WHERE attempts = 0") == ["3"]
    assert daemon.counts() == (0, 0)


def test_a_database_that_is_not_fit_is_refused(user, postgres, database):
    execute(database, "CREATE TABLE recipes (name TEXT)")
    assert "another program's tables" in user.run("retry", "--db", database).stderr
    assert "does not exist" in user.run("retry", "--db", postgres.url("missing")).stderr
    with postgres.database("ENCODING LATIN1 LOCALE 'C' LOCALE_PROVIDER libc TEMPLATE template0") as latin:
        assert "its encoding is LATIN1" in user.run("retry", "--db", latin).stderr
