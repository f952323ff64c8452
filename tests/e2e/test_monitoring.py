"""/metrics, the example alerts and the log."""

import json
import re
import subprocess

import pytest
import yaml
from daemon import API_TOKEN, ROOT, SECRET, wait_until
from github_stand_in import Fault, refusal
from logs import FAILED_TEST, failing, mana, on_machine
from postgres import GUARDED_ROLE, execute
from story import hit, passes

PROMTOOL = ROOT / "build/promtool"
ALERTS = ROOT / "deploy/alerts.yml"


def promtool(*arguments, stdin=b""):
    result = subprocess.run([PROMTOOL, *arguments], input=stdin, capture_output=True)
    assert result.returncode == 0, (result.stdout + result.stderr).decode()


def test_the_metrics_tell_what_happened(daemon, project, github):
    github.faults.append(Fault("POST", "/8/comments$", refusal(403, "Forbidden")))
    jobs = [*passes(project, 2), hit(project, project.open_pull(7)), hit(project, project.open_pull(8))]
    daemon.settle(*jobs, parked=1)
    daemon.deliver({}, event="star")
    daemon.post_webhook(b"{}", X_Hub_Signature_256=None)
    daemon.post_webhook(b"{}", X_Hub_Signature_256="sha256=00")
    daemon.post_webhook(b"{")
    daemon.upload(failing(FAILED_TEST))
    pool = {"repo": "lab/wave", "labels": "self-hosted"}
    for index in range(60):
        daemon.upload("", conclusion="success", runner=f"gpu-{index % 6}", **pool)
    for _ in range(8):
        daemon.upload(failing(mana("gpu-07"), header=on_machine("gpu-07", "r7")), **pool)

    metrics = {name.removeprefix("redherring_"): value for name, value in daemon.metrics().items()}
    expected = {
        'deliveries_total{outcome="queued"}': 4,
        'deliveries_total{outcome="ignored"}': 1,
        'deliveries_total{outcome="unauthorised"}': 2,
        'deliveries_total{outcome="malformed"}': 1,
        'deliveries_total{outcome="failed"}': 0,
        'http_request_seconds_count{route="/webhook"}': 5,
        'http_request_seconds_bucket{route="/webhook",le="+Inf"}': 5,
        'queue_tasks{state="parked"}': 1,
        'task_attempts_total{kind="comment",outcome="parked"}': 1,
        'task_seconds_count{kind="diagnose"}': 2,
        'failures{verdict="flake"}': 10,
        'failures{verdict="code"}': 1,
        'failures{verdict="unknown"}': 0,
        "jobs": 73,
        "suspect_hosts": 1,
        'suspect_host_info{host="gpu-07",kind="host"}': 1,
        "database_up": 1,
    }
    assert {name: metrics.get(name) for name in expected} == expected
    bounds = re.findall(r'task_seconds_bucket{kind="diagnose",le="(.*?)"', " ".join(metrics))
    assert bounds == "0.005 0.025 0.1 0.25 1 2.5 10 30 120 900 +Inf".split()
    assert 0 < metrics['github_quota_remaining{installation="token"}'] < github.user.quota.limit

    text = daemon.request("GET", "/metrics", headers={"Authorization": f"Bearer {API_TOKEN}"}).body
    promtool("check", "metrics", stdin=text)
    assert set(re.findall(r"redherring_\w+", ALERTS.read_text())) <= set(re.findall(r"\w+", text.decode()))
    assert daemon.request("GET", "/metrics").status == 401


def test_the_queues_age_grows_while_github_is_down(start, project):
    daemon = start(GITHUB_TOKEN="expired")
    assert daemon.metrics()["redherring_queue_oldest_seconds"] == 0
    daemon.deliver(hit(project))
    wait_until(lambda: daemon.metrics()["redherring_queue_oldest_seconds"] >= 1)
    wait_until(lambda: daemon.metrics()['redherring_queue_tasks{state="delayed"}'] == 1)


def test_each_alert_fires_when_it_should_and_not_before(tmp_path):
    # Each series is well for an hour, and then goes wrong.
    troubles = {
        "RedherringDown": ('up{job="redherring"}', "1x60 0x60"),
        "RedherringDatabaseDown": ("redherring_database_up", "1x60 0x60"),
        "RedherringDeliveriesLost": ('redherring_deliveries_total{outcome="failed"}', "0x60 1+1x60"),
        "RedherringDeliveriesUnauthorised": (
            'redherring_deliveries_total{outcome="unauthorised"}',
            "0x60 1+1x60",
        ),
        "RedherringQueueStuck": ("redherring_queue_oldest_seconds", "240x60 1000+60x60"),
        "RedherringTasksParked": ('redherring_queue_tasks{state="parked"}', "0x60 1x60"),
        "RedherringQuotaLow": ('redherring_github_quota_remaining{installation="1"}', "4000x60 100x60"),
        "RedherringRepositoryUnreadable": ('redherring_repositories_in_error{kind="polling"}', "0x60 1x60"),
        "RedherringSuspectHost": ('redherring_suspect_host_info{kind="host",host="a"}', "_x61 1x60"),
    }
    rules = [
        rule["alert"] for group in yaml.safe_load(ALERTS.read_text())["groups"] for rule in group["rules"]
    ]
    assert sorted(rules) == sorted(troubles)

    def firing(time, names):
        samples = [{"labels": f'{{alertname="{name}"}}', "value": 1} for name in names]
        return {
            "expr": 'count by (alertname) (ALERTS{alertstate="firing"})',
            "eval_time": time,
            "exp_samples": samples,
        }

    tests = [
        {
            "interval": "1m",
            "input_series": [{"series": series, "values": values}],
            "promql_expr_test": [firing("59m", []), firing("115m", [name])],
        }
        for name, (series, values) in troubles.items()
    ]
    (tmp_path / "test.yml").write_text(json.dumps({"rule_files": [str(ALERTS)], "tests": tests}))
    promtool("check", "rules", "--lint-fatal", ALERTS)
    promtool("test", "rules", tmp_path / "test.yml")


@pytest.mark.postgresql_only
def test_the_json_log_holds_no_secret(app, user, project, github, postgres, database):
    password, wrong = "pass-w0rd-of-the-role", "wrong-w0rd-of-the-role"
    execute(database, f"CREATE ROLE {GUARDED_ROLE} LOGIN SUPERUSER PASSWORD '{password}'")
    plain = database.replace("tester@", f"{GUARDED_ROLE}@")
    user.configure(log_format="json", db=plain.replace("@", f":{password}@"))
    daemon = user.serve(REDHERRING_WEBHOOK_SECRET=SECRET, REDHERRING_API_TOKEN=API_TOKEN)
    daemon.settle(hit(project, project.open_pull(7)))
    echo = f"bad header\nAuthorization: Bearer {list(github.tokens)[-1]}"
    github.faults.append(Fault("GET", "/logs$", refusal(502, echo)))
    daemon.settle(hit(project))
    daemon.request("GET", "/metrics", headers={"Authorization": f"Bearer {wrong}"})
    postgres.crash()
    daemon.post_webhook(json.dumps(hit(project)).encode())
    postgres.start()
    assert daemon.stop() == 0

    events = [json.loads(line) for line in daemon.stderr.splitlines()]
    assert all({"time", "level", "message"} <= set(event) for event in events)
    assert {"comment", "diagnose"} <= {event.get("task") for event in events}
    assert any(event["level"] == "error" and "database" in event["message"] for event in events)

    assert user.run("retry", "--db", plain, PGPASSWORD=password).returncode == 0
    output = daemon.stdout + daemon.stderr + user.run("doctor").stdout
    # libpq would repeat parts of an address that it misreads.
    for spoilt in (wrong, f"{wrong}%zz", f"x@{wrong}", f"x/{wrong}", f"{wrong}/x"):
        url = plain.replace("@", f":{spoilt}@")
        for command in (
            ["retry", "--db", url],
            ["copy", "--to", url],
            ["backup", url],
            ["doctor", "--db", url],
        ):
            result = user.run(*command)
            assert result.returncode != 0
            output += result.stdout + result.stderr
    assert "password authentication failed" in output
    for secret in (password, wrong, SECRET, API_TOKEN, app.key.splitlines()[1], *github.tokens):
        assert secret not in output
