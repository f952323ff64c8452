"""Everything goes wrong at once. `--full` runs 1,000 jobs over 100 pull requests, and `--seed` varies it."""

import json
from random import Random

from chaos import Victims, Weather, kill
from daemon import wait_until
from pull_history import PullHistory

DELIVERIES_PER_KILL = 40
DELIVERIES_PER_OUTAGE = 80


def shuffled_deliveries(histories, random):
    """Lets the pull requests' lives go on side by side, and yields deliveries late, and some twice."""
    waiting = [history.play() for history in histories]
    living, under_way = [], []
    while waiting or living or under_way:
        if waiting and len(living) < 12:
            living.append(waiting.pop())
        elif living and len(under_way) < 30:
            life = random.choice(living)
            if delivery := next(life, None):
                under_way += [delivery] * random.choice([1, 1, 1, 2, 3])
            else:
                living.remove(life)
        else:
            yield under_way.pop(random.randrange(len(under_way)))


def deliver(victims, event, payload):
    answer = victims.attempt(lambda daemon: daemon.post_webhook(json.dumps(payload).encode(), event))
    if answer is None or (answer.status == 503 and victims.revive_database()):
        return False
    assert answer.status == 202, answer.body
    return True


def test_nothing_is_lost_or_doubled(app, start, github, project, database, pytestconfig, request):
    seed, is_full = pytestconfig.getoption("seed"), pytestconfig.getoption("full")
    random = Random(seed)
    app.installation_on("lab").quota.limit = 15_000
    app.token_seconds = 10
    postgres = request.getfixturevalue("postgres") if isinstance(database, str) else None
    victims = Victims(lambda: start(lease_seconds=4), Random(f"kills {seed}"), postgres)
    victims.daemons[0].settle(project.job(project.start_run(), runner_name="first"))
    weather = Weather(github, Random(f"faults {seed}"))
    github.choose_fault = lambda call: victims.notice(call) or weather.choose_fault(call)

    pulls = 100 if is_full else 10
    histories = [PullHistory(project, number, random) for number in range(1, pulls + 1)]
    sent = lost = 0
    for event, payload in shuffled_deliveries(histories, random):
        # Most runs are in no list, so that reconciling cannot hide the loss of an acknowledged delivery.
        is_listed = (
            event == "workflow_job" and payload["workflow_job"]["run_id"] not in project.repo.unlisted_runs
        )
        if is_listed and random.random() < 0.2:
            lost += 1
            continue
        if sent % DELIVERIES_PER_KILL == DELIVERIES_PER_KILL // 2:
            victims.wait_for_doom()
            victims.doom()
        if postgres and sent % DELIVERIES_PER_OUTAGE == DELIVERIES_PER_KILL:
            victims.doom_database()
        while not deliver(victims, event, payload):
            pass
        sent += 1

    victims.wait_for_doom()
    victims.calls_left = None
    kill(victims.daemons)
    for dead in victims.daemons:
        dead.wait()
    if not is_full:
        github.choose_fault = lambda call: None  # One more fault for an unlucky task could cost a minute.
    daemon = start(reconcile_seconds=1)
    jobs = [job for history in histories for job in history.jobs]
    assert len(jobs) == 10 * pulls
    wait_until(
        lambda: daemon.counts()[0] > len(jobs) and daemon.get("status")["queue"]["pending"] == 0,
        limit=30 * pulls,
    )
    daemon.settle()

    failed = [(job.id, job.verdict) for job in jobs if job.verdict != "passed"]
    assert sorted((int(each["id"]), each["verdict"]) for each in daemon.get_all("failures")) == sorted(failed)
    # Each job had a machine to itself, so this counts the passed ones singly too.
    hosts = {host["hostname"]: host["jobs"] for host in daemon.get_all("hosts")}
    assert hosts == {"first": 1, **{job.host: 1 for job in jobs}}
    assert daemon.counts() == (len(jobs) + 1, len(failed))
    for history in histories:
        history.check_comment()

    comments = sum(map(len, project.repo.comments.values()))
    print(f"\nseed {seed}: {len(jobs)} jobs, {sent} deliveries, {lost} lost")
    print(f"{victims.kills + len(victims.daemons)} kills, {victims.outages} crashes of the database")
    print(f"{comments} comments, {sum(bool(history.red('flake')) for history in histories)} of them required")
    print(f"{weather.counts.total()} faults:", dict(weather.counts.most_common()))
