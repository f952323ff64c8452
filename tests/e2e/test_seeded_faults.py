"""Everything goes wrong at once. `--full` runs 1,000 jobs over 100 pull requests, and `--seed` varies it."""

import contextlib
import json
from random import Random

import pytest
from chaos import GitLabWeather, Victims, Weather, kill
from daemon import wait_until
from merge_request_history import MergeRequestHistory
from on_gitlab import GITLAB_SECRET, ended, post_hook, settle
from pull_history import PullHistory

DELIVERIES_PER_KILL = 40
DELIVERIES_PER_OUTAGE = 80


def shuffled_deliveries(histories, random, lock=contextlib.nullcontext()):
    """Lets the pull requests' lives go on side by side, and yields deliveries late, and some twice."""
    waiting = [history.play() for history in histories]
    living, under_way = [], []
    while waiting or living or under_way:
        if waiting and len(living) < 12:
            living.append(waiting.pop())
        elif living and len(under_way) < 30:
            life = random.choice(living)
            with lock:
                delivery = next(life, None)
            if delivery:
                under_way += [delivery] * random.choice([1, 1, 1, 2, 3])
            else:
                living.remove(life)
        else:
            yield under_way.pop(random.randrange(len(under_way)))


class Storm:
    """What is the same on either forge. `start` starts a daemon, with any further settings."""

    def __init__(self, start, database, pytestconfig, request):
        self.seed, self.is_full = pytestconfig.getoption("seed"), pytestconfig.getoption("full")
        self.pulls = 100 if self.is_full else 10
        self.random = Random(self.seed)
        self.start = start
        self.postgres = request.getfixturevalue("postgres") if isinstance(database, str) else None
        self.victims = Victims(lambda: start(lease_seconds=4), Random(f"kills {self.seed}"), self.postgres)
        self.sent = self.lost = 0

    def begin(self, forge, weather_class):
        self.forge, self.weather = forge, weather_class(forge, Random(f"faults {self.seed}"))
        forge.choose_fault = lambda call: self.victims.notice(call) or self.weather.choose_fault(call)

    def deliver(self, post, is_listed):
        # Most runs are in no list, so that reconciling cannot hide the loss of an acknowledged delivery.
        if is_listed and self.random.random() < 0.2:
            self.lost += 1
            return
        victims = self.victims
        if self.sent % DELIVERIES_PER_KILL == DELIVERIES_PER_KILL // 2:
            victims.wait_for_doom()
            victims.doom()
        if self.postgres and self.sent % DELIVERIES_PER_OUTAGE == DELIVERIES_PER_KILL:
            victims.doom_database()
        while (answer := victims.attempt(post)) is None or (
            answer.status == 503 and victims.revive_database()
        ):
            pass
        assert answer.status == 202, answer.body
        self.sent += 1

    def end(self, histories):
        """Returns a new daemon, once it has caught up."""
        self.victims.wait_for_doom()
        self.victims.calls_left = None
        kill(self.victims.daemons)
        for dead in self.victims.daemons:
            dead.wait()
        if not self.is_full:
            # One more fault for an unlucky task could cost a minute.
            self.forge.choose_fault = lambda call: None
        daemon = self.start(reconcile_seconds=1)
        assert sum(len(history.jobs) for history in histories) == 10 * self.pulls
        wait_until(
            lambda: daemon.counts()[0] > 10 * self.pulls and daemon.get("status")["queue"]["pending"] == 0,
            limit=30 * self.pulls,
        )
        daemon.settle()
        return daemon

    def check(self, daemon, histories):
        jobs = [job for history in histories for job in history.jobs]
        failed = [(job.id, job.verdict) for job in jobs if job.verdict != "passed"]
        stored = [(int(each["id"]), each["verdict"]) for each in daemon.get_all("failures")]
        assert sorted(stored) == sorted(failed)
        # Each job had a machine to itself, so this counts the passed ones singly too.
        hosts = {host["hostname"]: host["jobs"] for host in daemon.get_all("hosts")}
        assert hosts == {"first": 1, **{job.host: 1 for job in jobs}}
        assert daemon.counts() == (len(jobs) + 1, len(failed))
        for history in histories:
            history.check_comment()

        victims, counts = self.victims, self.weather.counts
        comments = sum(len(history.comments()) for history in histories)
        required = sum(bool(history.red("flake")) for history in histories)
        print(f"\nseed {self.seed}: {len(jobs)} jobs, {self.sent} deliveries, {self.lost} lost")
        print(f"{victims.kills + len(victims.daemons)} kills, {victims.outages} crashes of the database")
        print(f"{comments} comments, {required} of them required")
        print(f"{counts.total()} faults:", dict(counts.most_common()))


def test_nothing_is_lost_or_doubled(app, start, github, project, database, pytestconfig, request):
    app.installation_on("lab").quota.limit = 15_000
    app.token_seconds = 10
    storm = Storm(start, database, pytestconfig, request)
    storm.victims.daemons[0].settle(project.job(project.start_run(), runner_name="first"))
    storm.begin(github, Weather)
    histories = [PullHistory(project, number, storm.random) for number in range(1, storm.pulls + 1)]
    for event, payload in shuffled_deliveries(histories, storm.random):
        is_listed = (
            event == "workflow_job" and payload["workflow_job"]["run_id"] not in project.repo.unlisted_runs
        )
        storm.deliver(lambda daemon: daemon.post_webhook(json.dumps(payload).encode(), event), is_listed)
    storm.check(storm.end(histories), histories)


def test_nothing_is_lost_or_doubled_on_gitlab(start, gitlab, database, pytestconfig, request):
    if isinstance(database, str) and not pytestconfig.getoption("full"):
        pytest.skip("replicas work alike for both forges, so this is left to --full")
    variables = {"GITHUB_TOKEN": None, "REDHERRING_GITLAB_SECRET": GITLAB_SECRET}
    storm = Storm(
        lambda **more: start(passing_logs="none", **variables, **more), database, pytestconfig, request
    )
    project = gitlab.add_project("lab/codes/heat")
    first = project.start_pipeline()
    first.job(runner="first")
    settle(storm.victims.daemons[0], ended(first))
    storm.begin(gitlab, GitLabWeather)
    with gitlab.lock:
        histories = [
            MergeRequestHistory(project, number, storm.random) for number in range(1, storm.pulls + 1)
        ]
    for pipeline, hook in shuffled_deliveries(histories, storm.random, gitlab.lock):
        storm.deliver(lambda daemon: post_hook(daemon, hook), pipeline.is_listed)
    storm.check(storm.end(histories), histories)
