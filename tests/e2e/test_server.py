"""Starting, stopping, access and bad requests."""

import json
import socket
import sqlite3
from urllib.parse import urlencode

import pytest
from daemon import API_TOKEN, redherring, sign

ROUTES = ["/api/v1/failures", "/api/v1/problems", "/api/v1/hosts", "/api/v1/status"]


def assert_refused(answer, status, reason):
    assert (answer.status, answer.headers["Content-Type"]) == (status, "application/problem+json")
    assert reason in answer.json["detail"]


def test_bad_deliveries_are_refused_and_good_ones_still_arrive(daemon, project):
    payload = project.job(project.start_run())
    body = json.dumps(payload).encode()
    assert_refused(daemon.post_webhook(body, X_Hub_Signature_256=sign(body, "guess")), 401, "does not match")
    assert_refused(daemon.post_webhook(body, X_Hub_Signature_256=None), 401, "not signed")
    assert_refused(daemon.post_webhook(body, event=None), 400, "X-GitHub-Event")
    assert_refused(daemon.post_webhook(body[:-1]), 400, "not valid JSON")
    assert_refused(daemon.post_webhook(b"[]"), 400, "not a JSON object")
    assert_refused(daemon.post_webhook(b"[" * 1_000_000), 400, "bad payload")
    assert_refused(daemon.post_webhook(b'{"action": "completed"}'), 400, '"id" is missing')
    assert_refused(daemon.post_webhook(body.replace(b'"test"', b"5")), 400, "must be string")
    assert_refused(daemon.post_webhook(body.replace(b"lab/heat", b"lab/../x")), 400, "OWNER/NAME")
    assert_refused(daemon.post_webhook(b" " * (26 << 20)), 413, "25 MiB")
    chunks = iter([b" " * (1 << 20)] * 26)
    assert_refused(daemon.request("POST", "/webhook", chunks, {"X-Hub-Signature-256": "x"}), 413, "25 MiB")
    assert daemon.post_webhook(b'{"zen": "Hello"}', event="ping").status == 202
    daemon.settle()
    assert daemon.get("status")["jobs"] == 0

    daemon.settle(payload)
    assert daemon.get("status")["jobs"] == 1


def test_a_form_encoded_delivery(daemon, project):
    payload = project.job(project.start_run(), runner_name="rack 1+2 & é")
    body = urlencode({"payload": json.dumps(payload, ensure_ascii=False)}).encode()
    assert daemon.post_webhook(body, Content_Type="application/x-www-form-urlencoded").status == 202
    daemon.settle()
    assert daemon.get("hosts")["hosts"][0]["hostname"] == "rack 1+2 & é"


def test_skipped_and_unfinished_jobs_are_not_counted(daemon, project):
    run = project.start_run()
    daemon.settle(project.job(run, conclusion="skipped"), project.unfinished_job(run))
    assert daemon.get("status")["jobs"] == 0


def test_without_a_secret_deliveries_are_refused_and_the_start_says_why(start):
    daemon = start(REDHERRING_WEBHOOK_SECRET=None)
    daemon.wait_for_output("REDHERRING_WEBHOOK_SECRET is not set")
    assert_refused(daemon.post_webhook(b"{}", X_Hub_Signature_256=sign(b"{}", "")), 401, "WEBHOOK_SECRET")


def test_the_api_takes_the_token_alone(daemon):
    for route in ROUTES:
        assert_refused(daemon.request("GET", route), 401, "Bearer")
        assert daemon.request("GET", route, headers={"Authorization": "Bearer wrong"}).status == 401
        assert daemon.request("GET", route, headers={"Authorization": f"bearer {API_TOKEN}"}).status == 200
    assert daemon.request("POST", "/api/v1/logs?repo=a/b", b"text").status == 401
    assert daemon.request("GET", "/healthz").status == 200


def test_a_webhook_secret_without_a_token_closes_the_api(start):
    assert_refused(start(REDHERRING_API_TOKEN=None).request("GET", ROUTES[0]), 401, "REDHERRING_API_TOKEN")


def test_a_local_trial_is_open_to_this_machine_alone(start):
    daemon = start(REDHERRING_API_TOKEN=None, REDHERRING_WEBHOOK_SECRET=None)
    for headers in [{}, {"Host": "localhost"}, {"Origin": f"http://127.0.0.1:{daemon.port}"}]:
        assert daemon.request("GET", ROUTES[0], headers=headers).status == 200
    for headers in [
        {"Host": "localhost.example.org"},
        {"Origin": "https://example.org"},
        {"Origin": "null"},
        {"X-Forwarded-For": "192.0.2.1"},
    ]:
        assert daemon.request("GET", ROUTES[0], headers=headers).status == 401


def test_unknown_routes_and_broken_http(daemon):
    assert_refused(daemon.request("GET", "/nothing"), 404, "no such route")
    assert_refused(daemon.request("GET", "/webhook"), 405, "POST")
    assert_refused(daemon.request("GET", "/healthz?a=%zz"), 400, "%")
    assert_refused(daemon.request("GET", "/healthz", headers={"X-Big": "x" * 40_000}), 431, "too large")
    with socket.create_connection(("127.0.0.1", daemon.port)) as client:
        client.sendall(b"\x16\x03\x01 no HTTP\r\n\r\n")
        assert client.recv(100).startswith(b"HTTP/1.1 400")
    assert daemon.request("HEAD", "/healthz").status == 200


def test_sigterm_lets_a_request_finish_and_ignores_an_idle_client(daemon):
    head = f"POST /api/v1/logs?repo=a/b HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {API_TOKEN}\r\n"
    address = ("127.0.0.1", daemon.port)
    with socket.create_connection(address), socket.create_connection(address) as client:
        client.sendall(f"{head}Expect: 100-continue\r\nContent-Length: 5\r\n\r\n".encode())
        assert client.recv(100).startswith(b"HTTP/1.1 100")
        daemon.process.terminate()
        client.sendall(b"boom\n")
        assert client.recv(100).startswith(b"HTTP/1.1 201")
        assert daemon.process.wait(timeout=60) == 0


def serve(*flags, **env):
    run = redherring("serve", "--listen", "127.0.0.1:0", *flags, env=env)
    assert run.returncode == 2
    return run.stderr


@pytest.mark.sqlite_only
def test_a_start_that_cannot_work_says_why(daemon, database, tmp_path):
    other = tmp_path / "other.db"
    assert "another redherring is using it" in serve("--db", database)
    assert f"{tmp_path}: Is a directory" in serve("--db", tmp_path)
    assert "GITHUB_API_URL" in serve("--db", other, GITHUB_API_URL="api.example.org")
    taken = redherring("serve", "--db", other, "--listen", f"127.0.0.1:{daemon.port}")
    assert f"cannot listen on 127.0.0.1:{daemon.port}" in taken.stderr
    assert "HOST:PORT" in redherring("serve", "--db", other, "--listen", "127.0.0.1:99999").stderr


@pytest.mark.parametrize(
    "script, reason",
    [
        ("CREATE TABLE recipes (name)", "another program's tables"),
        ("CREATE TABLE redherring_migrations AS SELECT 9999 AS version", "upgrade redherring"),
    ],
)
def test_a_foreign_or_newer_database_is_left_untouched(tmp_path, script, reason):
    path = tmp_path / "other.db"
    with sqlite3.connect(path) as database:
        database.execute(script)
    before = path.read_bytes()
    assert reason in serve("--db", path)
    assert path.read_bytes() == before


@pytest.mark.sqlite_only
def test_the_database_is_private_and_in_wal_mode(daemon, database):
    assert database.stat().st_mode & 0o077 == 0
    assert sqlite3.connect(database).execute("PRAGMA journal_mode").fetchone() == ("wal",)
