"""docs/reference/limits.md, at small sizes. How long things take is left to the benchmark."""

import contextlib
import gzip
import io
import json
import random
import select
import socket
import tarfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from daemon import API_TOKEN, wait_until
from logs import FAILED_TEST, FROBNICATOR, failing, mana
from project import job_id

LINES = 20_000
UPLOAD = f"POST /api/v1/logs?repo=a/b HTTP/1.1\r\nAuthorization: Bearer {API_TOKEN}\r\n"
DELIVERY = "POST /webhook HTTP/1.1\r\nX-Hub-Signature-256: sha256=0\r\n"
SIGNATURE_FILE = ".github/redherring/signatures/own.yml"


def bomb():
    member = tarfile.TarInfo("job.log")
    member.size = 1 << 40
    return gzip.compress(member.tobuf(tarfile.GNU_FORMAT) + b"fine\n" * 100_000)


def nested_archive():
    content, inner = io.BytesIO(), gzip.compress(failing(mana()).encode())
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        member = tarfile.TarInfo("job.log")
        member.size = len(inner)
        archive.addfile(member, io.BytesIO(inner))
    return content.getvalue()


# Each with its verdict, or with a part of the reason for its refusal.
WORST_LOGS = {
    "identical errors": (lambda: failing(mana()[:1] * LINES + mana()).encode(), "flake"),
    "different errors": (
        lambda: failing([f"FAILED t.py::test_{n} - no" for n in range(LINES)]).encode(),
        "code",
    ),
    "one long line": (lambda: failing(["x" * 5_000_000, *FAILED_TEST]).encode(), "code"),
    "binary noise": (lambda: random.Random(0).randbytes(1_000_000), "not text"),
    "archive bomb": (bomb, "expands"),
    "nested archive": (nested_archive, "packed twice"),
}


def assert_responsive(daemon, project):
    assert daemon.request("GET", "/healthz").status == 200
    daemon.deliver(project.job(project.start_run()))


@pytest.fixture
def stall(daemon):
    """Opens a connection that sends these bytes, and then nothing."""
    with contextlib.ExitStack() as clients:

        def open_stalled(text):
            client = clients.enter_context(socket.create_connection(("127.0.0.1", daemon.port), timeout=60))
            client.sendall(text.encode())
            return client

        yield open_stalled


def ended(clients):
    poll = select.poll()
    for client in clients:
        poll.register(client, select.POLLIN)
    ready = dict(poll.poll(0))
    return [client for client in clients if client.fileno() in ready]


@pytest.mark.sqlite_only
def test_the_worst_logs_are_read_or_refused_while_deliveries_arrive(daemon, project):
    logs = {name: make() for name, (make, _) in WORST_LOGS.items()}
    jobs = {name: project.job(project.start_run(), "") for name in logs}
    project.repo.logs |= {job_id(jobs[name]): log for name, log in logs.items()}
    daemon.deliver(*jobs.values())
    with ThreadPoolExecutor(2 * len(logs)) as senders:
        answers = {
            (name, route): senders.submit(daemon.api, "POST", route, log, repo="lab/pasted")
            for name, log in logs.items()
            for route in ("logs", "diagnose")
        }
        assert_responsive(daemon, project)
    for (name, route), answer in answers.items():
        body = answer.result().json
        outcome = body["detail"] if answer.result().status == 400 else body.get("jobs", [body])[0]["verdict"]
        assert WORST_LOGS[name][1] in outcome, (name, route)

    daemon.settle()
    failures = {int(failure["id"]): failure for failure in daemon.get_all("failures", repo="lab/heat")}
    for name, (_, outcome) in WORST_LOGS.items():
        assert failures[job_id(jobs[name])]["verdict"] == (
            outcome if outcome in ("flake", "code") else "unknown"
        )
    assert "cannot be read: it is not text" in json.dumps(failures[job_id(jobs["binary noise"])])


@pytest.mark.sqlite_only
def test_past_the_limit_of_connections_those_that_stalled_first_are_dropped(daemon, project, stall):
    clients = [stall("GET /heal") for _ in range(520)]
    assert_responsive(daemon, project)
    assert 8 < len(ended(clients)) < 20 and clients[0] in ended(clients)
    clients[-1].sendall(b"thz HTTP/1.1\r\n\r\n")
    assert clients[-1].recv(100).startswith(b"HTTP/1.1 200")


@pytest.mark.sqlite_only
def test_stalled_uploads_delay_nothing_else_and_give_way(daemon, project, stall):
    clients = [stall(f"{UPLOAD}Expect: 100-continue\r\nContent-Length: 9\r\n\r\n") for _ in range(128)]
    assert all(client.recv(100).startswith(b"HTTP/1.1 100") for client in clients)
    assert_responsive(daemon, project)
    daemon.get("status")
    assert ended(clients) == []

    def is_taken():
        answer = daemon.api("POST", "logs", b"boom\n", repo="a/b")
        assert answer.status == 201 or (answer.status, answer.headers["Retry-After"]) == (503, "5")
        return answer.status == 201

    wait_until(is_taken)
    assert ended(clients) == clients[:1]


@pytest.mark.sqlite_only
def test_few_large_bodies_are_held_for_senders_that_are_not_known(daemon, project, stall):
    clients = [stall(f"{DELIVERY}Content-Length: 20000000\r\n\r\n{' ' * 400_000}") for _ in range(10)]
    wait_until(lambda: len(ended(clients)) == 6)
    assert_responsive(daemon, project)
    large = json.dumps(project.job(project.start_run())).encode() + b" " * 1_000_000
    wait_until(lambda: daemon.post_webhook(large).status == 202)
    assert len(ended(clients)) == 7


@pytest.mark.sqlite_only
def test_json_that_is_nested_without_end_is_refused(daemon):
    def nested(depth):
        return b'{"a": %s, "b": 1, "c": 2}' % (b"[" * depth + b"]" * depth)

    assert "nested" in daemon.post_webhook(nested(400_000)).json["detail"]
    assert "4 KiB" in daemon.request("POST", "/api/v1/session", nested(400_000)).json["detail"]
    assert daemon.request("POST", "/api/v1/session", nested(2000)).status == 400


def test_a_full_queue_refuses_deliveries_and_loses_none_that_it_took(start, project):
    paused, taken = start(workers=0, max_queue=3), []

    def refusal():
        answer = paused.post_webhook(json.dumps(project.job(project.start_run())).encode())
        taken.append(answer.status == 202)
        return None if taken[-1] else answer

    answer = wait_until(refusal)
    assert (answer.status, answer.headers["Retry-After"]) == (503, "5") and "max_queue" in answer.json[
        "detail"
    ]
    assert paused.get("status")["queue"]["pending"] == sum(taken) >= 3
    assert paused.post_webhook(b"{}", event="ping").status == 202
    paused.stop()

    daemon = start(max_queue=3)
    daemon.settle()
    assert daemon.counts() == (sum(taken), 0)
    daemon.settle(project.job(project.start_run()))


def with_patterns(patterns):
    return FROBNICATOR.replace("['frobnicator is out of alignment']", json.dumps(patterns))


ALIASES = (
    FROBNICATOR.replace("- id:", "- &one\n  id:") + f"  explanation: {'x' * 100_000}\n" + "- *one\n" * 5000
)
WORST_FILES = [
    (SIGNATURE_FILE, "#" * 300_000, "256 KiB"),
    (SIGNATURE_FILE, ALIASES, "too large"),
    (SIGNATURE_FILE, "[" * 100_000, "invalid YAML"),
    (SIGNATURE_FILE, with_patterns([rf"e{number}\pL{{100}}" for number in range(10_000)]), "too costly"),
    (SIGNATURE_FILE, with_patterns([f"e{number}" for number in range(10_000)]), "patterns"),
    (".github/redherring.yml", f"mute: [&a {'x' * 20_000}{', *a' * 10_000}]", "too large"),
    (".github/redherring.yml", "mute: [" + "a," * 200_000 + "]", "64 KiB"),
]


@pytest.mark.sqlite_only
def test_a_repository_whose_files_would_cost_too_much_is_told_so_and_still_diagnosed(daemon, project):
    for count, (path, text, reason) in enumerate(WORST_FILES, 1):
        project.repo.files[path] = text
        daemon.settle(project.job(project.start_run(), failing(mana())))
        assert reason in daemon.repository("lab/heat")["settings_error"]
        assert [problem["hits"] for problem in daemon.get("problems")["problems"]] == [count]
        del project.repo.files[path]
