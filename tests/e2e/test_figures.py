"""No figure is cut, compared or ranked in a way that the answer does not show."""

import gzip
from datetime import datetime, timedelta, timezone

import pytest
from ctest_logs import RACE, TOLERANCE, ctest
from logs import FAILED_TEST, MYSTERY, failing, job_log, mana, on_machine, script
from postgres import execute


def ago(**span):
    return (datetime.now(timezone.utc) - timedelta(**span)).strftime("%Y-%m-%dT%H:%M:%SZ")


def lasting(minutes, log):
    """Its last line comes this much later than the others."""
    *lines, last = log.splitlines(keepends=True)
    return "".join(lines) + last.replace("T05:36:09", f"T05:{36 + minutes}:09")


def test_a_list_that_is_cut_has_its_total_and_can_be_had_whole(daemon):
    for number in range(23):
        daemon.upload(failing(mana()), branch=f"topic-{number}", nodes=f"cn{number}")
    problem = daemon.get("problems")["problems"][0]["id"]
    cut, whole = daemon.get("problem", id=problem), daemon.get("problem", id=problem, whole="true")
    assert (len(cut["where"]["branches"]), cut["where_totals"]["branches"]) == (20, 23)
    assert sum(share["hits"] for share in whole["where"]["branches"]) == 23
    assert [len(daemon.get("hosts", limit=5, whole=flag)["nodes"]) for flag in ("false", "true")] == [5, 23]
    found = daemon.get("filters", q="TOPIC-2")
    assert (found["branches"], found["total_branches"]) == (
        ["topic-2", "topic-20", "topic-21", "topic-22"],
        4,
    )


@pytest.mark.sqlite_only
def test_so_can_the_versions_of_an_image_and_the_jobs_of_a_test(daemon):
    for number in range(101):
        image = f"##[group]Runner Image\nImage: ubuntu-24.04\nVersion: {number}\n##[endgroup]\n"
        daemon.upload(ctest().replace("\n", "\n" + image, 1), job=f"test {number}")
    for whole, versions, jobs in [("false", 100, 50), ("true", 101, 101)]:
        images = daemon.get("images", whole=whole)
        test = daemon.get("test", repo="lab/heat", name="init", whole=whole)
        assert (len(images["versions"]), images["total_versions"]) == (versions, 101)
        assert (len(test["jobs"]), test["total_jobs"]) == (jobs, 101)


def test_new_and_returned_problems_can_all_be_listed(daemon):
    daemon.upload(failing(MYSTERY), finished_at=ago(days=40))
    daemon.upload(failing(MYSTERY))
    for number in range(12):
        daemon.upload(failing(mana()), repo=f"lab/code-{number}", started_at=ago(hours=1))
    week = {"since": ago(days=7)}
    overview = daemon.get("overview", **week)
    assert (len(overview["new"]), overview["total_new"], overview["total_back"]) == (10, 12, 1)
    listed = daemon.get_all("problems", novelty="new,back", sort="cost", **week)
    assert [problem["novelty"] for problem in listed] == ["back"] + ["new"] * 12
    assert daemon.get("problems", novelty="back", **week)["total"] == 1
    assert "new, back" in daemon.api("GET", "problems", novelty="old").json["detail"]


@pytest.mark.sqlite_only
def test_a_period_is_comparable_only_where_jobs_cover_the_one_before(daemon):
    histories = {
        "lab/young": (range(0, 32, 4), [31], False),
        "lab/stray": (range(0, 32, 4), [31, 100], False),
        "lab/paused": ([*range(0, 36, 4), 56, 62], [], False),
        "lab/weekly": (range(0, 60, 7), [58], True),
    }
    for repo, (steady, others, is_comparable) in histories.items():
        for days in [*steady, *others]:
            daemon.upload("", repo=repo, conclusion="success", finished_at=ago(days=days))
        overview = daemon.get("overview", repo=repo, since=ago(days=30))
        assert overview["previous"]["jobs"] > 0 and overview["comparable"] == is_comparable, repo
    assert not daemon.get("overview")["comparable"]


def test_a_chart_of_any_range_reaches_its_last_job(daemon):
    def chart():
        trends = daemon.get("trends", since="2000-01-01", bucket="fit")
        assert trends["next"] is None and len(trends["buckets"]) <= 160
        return trends["bucket"], trends["bucket_seconds"] // 86400, sum(b["jobs"] for b in trends["buckets"])

    daemon.upload(failing(mana()), finished_at=ago(days=20))
    daemon.upload(failing(mana()))
    assert chart() == ("day", 1, 2)
    daemon.upload(failing(mana()), finished_at=ago(weeks=1200))
    assert chart() == ("week", 56, 3)


@pytest.mark.sqlite_only
def test_an_upload_without_a_start_takes_its_duration_from_its_log(daemon):
    def seconds(log, **query):
        body = log if isinstance(log, bytes) else log.encode()
        return daemon.api("POST", "logs", body, repo="lab/heat", **query).json["seconds"]

    log = lasting(7, failing(mana()))
    assert seconds(log) == seconds(gzip.compress(log.encode())) == seconds(log.replace("\n", "\r\n")) == 420
    assert seconds("".join(f"test\tRun tests\t{line}\n" for line in log.splitlines())) == 420
    assert seconds(log, started_at="2026-08-01T10:00:00Z", finished_at="2026-08-01T10:01:00Z") == 60
    report = "JobID State ExitCode Elapsed\n----- ------ ---- --------\n4117  FAILED 3:0  00:01:15\n"
    assert seconds("\n".join([*mana(), report])) == 75
    dates = ["2026-08-01T10:00:00Z first input", "2026-08-03T10:00:00Z last input"]
    assert seconds("\n".join([*dates, *mana()])) is None
    assert seconds(log.replace("2026", "2025", 1)) is None


def test_an_unknown_duration_is_not_ranked_as_none(daemon):
    daemon.upload(lasting(1, failing(FAILED_TEST)))
    for _ in range(4):
        daemon.upload("\n".join(mana()))
    ranked = daemon.get("problems", sort="cost")["problems"]
    assert [(each["hits"], each["seconds_lost"], each["untimed"]) for each in ranked] == [
        (4, 0, 4),
        (1, 60, 0),
    ]
    assert daemon.get("overview")["current"]["untimed"] == 4

    same = {"repo": "lab/tested", "job": "test"}
    daemon.upload(lasting(3, ctest(poisson=TOLERANCE)), **same)
    daemon.upload(lasting(2, ctest(halo_exchange=RACE)), **same)
    daemon.upload(ctest(halo_exchange=RACE), **same)
    tests = daemon.get("tests", repo="lab/tested", limit=2)["tests"]
    assert [(test["name"], test["seconds_lost"], test["untimed"]) for test in tests] == [
        ("halo_exchange", 120, 1),
        ("poisson", 180, 0),
    ]
    assert daemon.get("test", repo="lab/tested", name="halo_exchange")["untimed"] == 1


def test_a_fixed_problem_is_listed_without_a_hit_and_says_how_it_fared_before(daemon, database):
    for conclusion, log in [("failure", failing(mana())), ("success", ""), ("success", "")]:
        daemon.upload(log, job="test", conclusion=conclusion, finished_at=ago(days=40))
    execute(
        database, "UPDATE problems SET state = 'watching', fixed_at = (SELECT max(finished_at) + 1 FROM jobs)"
    )
    daemon.upload(failing(MYSTERY))

    def listed(**query):
        return daemon.get("problems", since=ago(days=7), **query)["problems"]

    assert (
        [each["state"] for each in listed()]
        == [each["state"] for each in listed(state="active")]
        == ["active"]
    )
    _, watched = listed(state="active,watching")
    assert [watched[key] for key in ("signature", "hits", "novelty")] == ["ucx-mana-ud-qp", 0, None]
    assert (watched["fix"]["before"], watched["fix"]["passes_needed"]) == ({"hits": 1, "jobs": 3}, 20)
    assert daemon.get("problem", id=watched["id"])["fix"] == watched["fix"]
    assert listed(state="retired") == listed(state="watching", verdict="code") == []


def test_under_a_filter_the_next_step_is_the_first_fix_of_the_hit_that_is_shown(daemon):
    tried = job_log(script("mpiexec ./heat", output=mana(), env=["UCX_TLS: tcp,sm,self"]))
    daemon.upload(tried, branch="tried", finished_at=ago(hours=1))
    daemon.upload(failing(mana()))
    (listed,) = daemon.get("problems")["problems"]
    problem = daemon.get("problem", id=listed["id"], branch="tried")
    assert problem["next_step"]["text"] == problem["latest_in_period"]["fixes"][0]["summary"]
    assert problem["next_step"]["text"] != problem["latest"]["fixes"][0]["summary"]
    assert daemon.get("problem", id=listed["id"], branch="other")["latest_in_period"] is None


def test_a_host_says_which_failures_went_to_nodes_and_the_overview_names_the_node(daemon):
    output = [
        "srun: error: Node failure on cn2",
        "slurmstepd: error: *** JOB 7 ON cn1 CANCELLED AT 2026-03-02T10:11:12 DUE TO NODE FAILURE ***",
    ]
    daemon.upload(failing(output, header=on_machine("login", "login")), nodes="cn[1-2]")
    hosts = daemon.get("hosts")
    counts = [(each["name"], each["hits"], each["left_to_nodes"]) for each in hosts["hosts"] + hosts["nodes"]]
    assert counts == [("login", 1, 1), ("cn2", 1, 0), ("cn1", 0, 1)]
    overview = daemon.get("overview")
    assert ([node["name"] for node in overview["standing_out"]], overview["machines"]) == (["cn2"], 3)
