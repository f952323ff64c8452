"""The routes behind the dashboard, and its login."""

import hashlib
import hmac
import json
import sqlite3
import time
from datetime import datetime, timedelta, timezone

import pytest
from daemon import API_TOKEN, ROOT
from logs import FAILED_TEST, FROBNICATOR, MYSTERY, failing, job_log, mana, on_machine, step
from postgres import execute


def ago(**span):
    return (datetime.now(timezone.utc) - timedelta(**span)).strftime("%Y-%m-%dT%H:%M:%SZ")


def on_image(version):
    return ["Azure Region: westus", "##[group]Runner Image", "Image: ubuntu-24.04", f"Version: {version}"]


def passes(daemon, count, **query):
    for _ in range(count):
        daemon.upload("", conclusion="success", **query)


def by_name(items):
    return {item["name"]: item for item in items}


def test_the_overview_counts_what_flakes_cost_against_the_period_before(daemon, project):
    daemon.upload(failing(mana()), finished_at=ago(days=20))
    passes(daemon, 2, finished_at=ago(days=20))
    run = project.start_run()
    times = {"started_at": ago(minutes=30), "completed_at": ago(minutes=20)}
    daemon.settle(*(project.job(run, failing(mana()), name=name, **times) for name in "ab"))
    project.rerun(run, "a", "b")
    daemon.settle(project.job(run, name="a"), project.job(run, failing(FAILED_TEST), name="b"))

    overview = daemon.get("overview", since=ago(days=15))
    counts = ("jobs", "failed", "flakes", "code", "seconds_lost", "reruns")
    assert [overview["current"][key] for key in counts] == [4, 3, 2, 1, 1200, 1]
    assert [overview["previous"][key] for key in counts] == [3, 1, 1, 0, 0, 0]
    assert [problem["verdict"] for problem in overview["new"]] == ["code"]
    assert [problem["signature"] for problem in overview["back"]] == ["ucx-mana-ud-qp"]
    assert daemon.get("overview", workflow="ci.yml")["current"]["jobs"] == 4
    costliest = daemon.get("problems", sort="cost")["problems"][0]
    assert (costliest["next_step"]["action"], sum(costliest["sparkline"])) == ("apply-fix", 3)


def test_trends_list_empty_buckets_and_page(daemon):
    assert daemon.get("trends")["buckets"] == []
    daemon.upload(failing(mana()), finished_at="2026-08-02T23:59:59Z")
    daemon.upload(failing(FAILED_TEST), finished_at="2026-08-04T00:00:00Z")
    passes(daemon, 1, finished_at="2026-08-04T01:00:00Z")

    def buckets(**query):
        return [
            (b["start"][:10], b["jobs"], b["failed"], b["flakes"])
            for b in daemon.get("trends", **query)["buckets"]
        ]

    assert buckets() == [("2026-08-02", 1, 1, 1), ("2026-08-03", 0, 0, 0), ("2026-08-04", 2, 1, 0)]
    assert buckets(bucket="week") == [("2026-07-27", 1, 1, 1), ("2026-08-03", 2, 1, 0)]
    assert buckets(cursor=daemon.get("trends", limit=2)["next"], verdict="flake") == [("2026-08-04", 2, 0, 0)]
    assert buckets(since="2026-08-05", until="2026-08-01") == []


def test_an_overruled_problem_is_no_flake(daemon, database):
    daemon.upload(failing(mana()))
    execute(database, "UPDATE problems SET is_overruled = 1")
    totals = daemon.get("overview")["current"]
    assert (totals["flakes"], totals["unknown"]) == (0, 1)
    assert daemon.get("problems")["problems"][0]["next_step"]["action"] == "investigate"


def test_a_bad_host_is_suspect_and_the_busiest_is_not(daemon):
    for host, jobs, hits in [("busy", 120, 3), ("gpu-07", 12, 8), ("gpu-08", 12, 0)]:
        same = {"job": "test", "labels": "self-hosted,gpu", "runner": f"{host}-runner"}
        passes(daemon, jobs - hits, **same)
        for _ in range(hits):
            daemon.upload(failing(mana(host), header=on_machine(host, same["runner"])), **same)
    bad, *others = daemon.get("hosts")["hosts"]
    assert bad["findings"][0]["text"] == "gpu-07: 8 of 12 jobs; the rest of its pool: 3 of 132"
    assert [host["suspect"] for host in [bad, *others]] == [True, False, False]
    assert daemon.get("host", host="gpu-07") == bad == daemon.get("hosts", host="gpu-07")["hosts"][0]
    assert daemon.get("problems")["problems"][0]["next_step"]["action"] == "drain-host"


def test_a_comment_names_a_suspect_by_its_own_repositorys_jobs_alone(daemon, project):
    log = failing(mana("gpu-07"), header=on_machine("gpu-07", "gpu-07"))

    def comment_after_a_bad_week_in(repo, number):
        same = {"repo": repo, "job": "test", "workflow": "CI", "labels": "gpu"}
        passes(daemon, 30, runner="gpu-08", **same)
        for _ in range(6):
            daemon.upload(log, **same)
        run = project.start_run(project.open_pull(number))
        daemon.settle(project.job(run, log, runner_name="gpu-07", labels=["gpu"]))
        return project.comment(number)

    assert "suspect" not in comment_after_a_bad_week_in("lab/secret", 7)
    assert "gpu-07: 8 of 8 jobs; the rest of its pool: 0 of 30" in comment_after_a_bad_week_in("lab/heat", 8)


def test_a_compute_node_has_counts_until_passing_jobs_name_theirs(daemon):
    output = [*mana("cn07"), "srun: error: cn07: task 0: Exited with exit code 1"]
    for _ in range(8):
        daemon.upload(failing(output), runner="login-1")
    hosts = daemon.get("hosts")
    assert [(host["hostname"], host["suspect"]) for host in hosts["hosts"]] == [("login-1", False)]
    assert [(node["name"], node["rated"], node["state"]) for node in hosts["nodes"]] == [
        ("cn07", False, "stands-out")
    ]

    passes(daemon, 4, runner="login-1", nodes="cn[07-08]")
    for _ in range(30):
        daemon.upload(
            job_log(step("./submit", ["salloc: Nodes cn[09,10] are ready for job"])), runner="login-2"
        )
    hosts = daemon.get("hosts")
    assert hosts["nodes"][0]["comparison"]["text"] == "cn07: 8 of 12 jobs; the rest of its pool: 0 of 30"
    assert (hosts["exclude"], hosts["total_nodes"]) == ("--exclude=cn07", 4)
    assert not any(host["suspect"] for host in hosts["hosts"])
    assert daemon.get("failures", node="cn07")["total"] == 8
    for nodes in ("cn[1-99999]", "cn[1", "a;b"):
        assert daemon.api("POST", "logs", repo="a/b", conclusion="success", nodes=nodes).status == 400


@pytest.mark.sqlite_only
def test_a_database_of_the_first_release_has_its_images_and_nodes(start, database, tmp_path):
    daemon = start()
    daemon.upload(failing(mana(), header=on_image("1")))
    daemon.upload(failing(mana("cn07"), header=on_machine("login-1", "r1")))
    passes(daemon, 1, runner="r1")
    daemon.stop()
    newer = database.rename(tmp_path / "newer.db")
    with sqlite3.connect(database) as db:
        db.executescript((ROOT / "db/0001_initial.sql").read_text())
        db.executescript("CREATE TABLE redherring_migrations AS SELECT 1 AS version")
        db.execute("ATTACH ? AS newer", [str(newer)])
        for table in ("repositories", "jobs", "problems", "failures", "kept_logs"):
            columns = ", ".join(row[1] for row in db.execute(f"PRAGMA main.table_info({table})"))
            source = "diagnoses JOIN newer.hits USING (job_id)" if table == "failures" else table
            db.execute(f"INSERT INTO main.{table} SELECT {columns} FROM newer.{source}")

    daemon = start()
    where = daemon.get("problem", id=1)["where"]
    assert where["versions"] == [{"name": "ubuntu-24.04 1", "hits": 1, "jobs": None, "sample": None}]
    assert [share["name"] for share in where["regions"] + where["nodes"]] == ["westus", "cn07"]
    assert by_name(where["hosts"])["login-1"]["jobs"] == 2


def test_a_failure_has_its_log_with_the_cause_marked(daemon):
    daemon.upload(failing(mana()), id="1")
    marks = {line["text"]: line["mark"] for line in daemon.get("failure", repo="lab/heat", id="1")["log"]}
    assert [marks[line] for line in (mana()[0], mana()[2], "Current runner version: '2.335.1'")] == [
        "cause",
        "consequence",
        None,
    ]


def test_search_tells_since_when_and_where(daemon):
    for day, host in enumerate("aab", 1):
        daemon.upload(
            failing(["é" * 300 + " Tide (2+2) <b>", *MYSTERY], on_machine(host, host)),
            id=day,
            finished_at=f"2026-08-0{day}",
        )
    daemon.upload(failing(mana()))

    found = daemon.get("search", q="tide (2+2)", limit=1, tally="true")
    assert (found["hits"], found["first_seen"][:10], found["scanned"], found["next"]) == (
        3,
        "2026-08-01",
        4,
        None,
    )
    assert found["where"]["hosts"][0] == {"name": "a", "hits": 2, "jobs": None, "sample": None}
    (line,) = found["matches"][0]["lines"]
    assert (line["before"][:2], line["match"], line["after"]) == ("…é", "Tide (2+2)", " <b>")
    query = {"q": r"^error: .*align", "regex": "true", "order": "oldest", "limit": 2}
    first = daemon.get("search", **query)
    rest = daemon.get("search", cursor=first["next"], **query)
    assert [match["id"] for match in first["matches"] + rest["matches"]] == ["1", "2", "3"]
    assert "RE2" in daemon.api("GET", "search", q="(", regex="true").json["detail"]


def test_an_unknown_log_is_diagnosed_drafted_and_tried_and_nothing_is_stored(daemon):
    stored = daemon.upload(failing(MYSTERY), id="1")
    daemon.upload(failing(mana()))
    pasted = "\ufeff" + "\r\n".join(MYSTERY)
    (job,) = daemon.api("POST", "diagnose", pasted.encode()).json["jobs"]
    assert (job["verdict"], job["cause"]["text"]) == ("unknown", MYSTERY[1])

    draft = daemon.api("POST", "signatures/draft", pasted.encode(), verdict="flake").json
    assert daemon.api("POST", "signatures/draft", repo="lab/heat", id="1", verdict="flake").json == draft
    trial = daemon.api("POST", "signatures/try", draft["yaml"].encode()).json
    assert [(m["id"], m["wins"], m["new_verdict"]) for m in trial["matches"]] == [("1", True, "flake")]
    assert (trial["faults"], trial["matches"][0]["line"]["line"]) == ([], stored["cause"]["line"])
    assert daemon.counts() == (2, 2) and daemon.get("failures", verdict="unknown")["total"] == 1


@pytest.mark.parametrize(
    "route, body, status, reason",
    [
        ("diagnose", b"", 400, "empty"),
        ("diagnose", bytes(range(256)) * 40, 400, "not text"),
        ("signatures/draft", job_log(step("true", ["fine"])).encode(), 422, "no failure"),
        ("signatures/try", b"", 422, ""),
        ("signatures/try", FROBNICATOR.replace("is out", "(is out", 1).encode(), 422, "draft.yaml:4"),
    ],
    ids=["empty", "binary", "passed", "no signature", "bad pattern"],
)
def test_bad_bodies(daemon, route, body, status, reason):
    answer = daemon.api("POST", route, body)
    assert answer.status == status and reason in answer.json["detail"]


def test_the_login_gives_a_cookie_that_another_daemon_accepts_only_from_our_pages(start):
    def log_in(token, **headers):
        return daemon.request("POST", "/api/v1/session", json.dumps({"token": token}), headers)

    def status(cookie, header="X-Requested-With"):
        return daemon.request(
            "GET", "/api/v1/status", headers={"Cookie": f"a=b; {cookie}", header: "x"}
        ).status

    def cookie_until(seconds):
        expiry = int(time.time() + seconds) * 1000
        signature = hmac.new(API_TOKEN.encode(), b"redherring login until %d" % expiry, hashlib.sha256)
        return f"redherring_session={expiry}.{signature.hexdigest()}"

    daemon = start()
    assert daemon.request("GET", "/api/v1/session").json == {
        "authenticated": False,
        "login": "token",
        "demo": False,
    }
    assert (log_in("guess").status, log_in(7).status) == (401, 400)
    cookie, *attributes = (
        log_in(API_TOKEN + "\n", Origin="https://ci.example.org").headers["Set-Cookie"].split("; ")
    )
    assert {"HttpOnly", "SameSite=Strict", "Secure"} <= set(attributes) and API_TOKEN not in cookie
    assert "Max-Age=0" in daemon.request("DELETE", "/api/v1/session").headers["Set-Cookie"]

    daemon.stop()
    daemon = start()
    assert (status(cookie), status(cookie, "X-Other"), status(cookie.replace("=", "=1"))) == (200, 401, 401)
    assert (status(cookie_until(60)), status(cookie_until(-60))) == (200, 401)
    daemon.stop()
    daemon = start(REDHERRING_API_TOKEN="another")
    assert status(cookie) == 401


def test_the_dashboard_is_open_and_may_load_only_its_own_files(daemon):
    for path, kind in [("/", "text/html"), ("/app.js", "text/javascript"), ("/app.css", "text/css")]:
        answer = daemon.request("GET", path)
        policy = answer.headers["Content-Security-Policy"]
        assert answer.headers.get_content_type() == kind
        assert "default-src 'none'" in policy and "unsafe" not in policy and "http" not in policy
