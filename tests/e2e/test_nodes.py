"""Which node of a cluster is excluded, from uploads of jobs that ran on several."""

import itertools
import random
import sqlite3

import pytest
from daemon import ROOT
from logs import FROBNICATOR, failing, mana, on_machine

REPORT = "slurmstepd: error: *** JOB 256 ON {} CANCELLED AT 2026-03-02T10:11:12 DUE TO NODE FAILURE ***"
FAILURE = "srun: error: Node failure on {}"
NODES = [f"bb{number:02}" for number in range(1, 17)]


def upload(daemon, nodes, *lines, **query):
    log, conclusion = "".join(f"{line}\n" for line in lines), "failure" if lines else "success"
    return daemon.upload(log, nodes=",".join(nodes), conclusion=conclusion, **query)


def upload_neighbours(daemon, failure, **query):
    """Four neighbouring nodes to a job, which fails if it has bb08: 20 of 65."""
    for start in list(range(13)) * 5:
        nodes = NODES[start : start + 4]
        upload(daemon, nodes, *(failure(nodes) if "bb08" in nodes else []), **query)


def accused(daemon, **query):
    nodes = daemon.get("hosts", **query)["nodes"]
    return [(node["name"], node["state"]) for node in nodes if node["exclude"] or node["advice"]]


def test_the_node_that_failed_is_excluded_and_not_the_one_that_reported_it(daemon):
    upload_neighbours(daemon, lambda nodes: [FAILURE.format("bb08"), REPORT.format(nodes[0])], branch="main")
    assert daemon.get("hosts")["exclude"] == "--exclude=bb08"
    assert accused(daemon) == accused(daemon, branch="main") == [("bb08", "suspect")]
    reporter = daemon.get("host", node="bb05")
    assert (reporter["jobs"], reporter["hits"], reporter["exclude"]) == (20, 0, None)
    assert daemon.get("failures", node="bb05")["total"] == 0
    last = daemon.get("failures", node="BB08.hpc.example.org")["failures"][0]
    assert last["blamed_nodes"] == last["runner"]["nodes_at_fault"] == ["bb08"]
    assert last["nodes"] == ["bb08", "bb09", "bb10", "bb11"]
    problem = daemon.get("problem", id=last["problem"])
    assert [(share["name"], share["hits"]) for share in problem["where"]["nodes"]] == [("bb08", 20)]


@pytest.mark.sqlite_only
def test_where_no_log_names_the_node_it_is_found_across_the_allocations(daemon):
    upload_neighbours(daemon, lambda nodes: [REPORT.format(nodes[0])])
    assert daemon.get("hosts")["exclude"] == "--exclude=bb08"
    assert accused(daemon) == [("bb08", "suspect")]
    assert daemon.get("host", node="bb07")["explained_by"] == "bb08"
    assert "bb08" in daemon.get("problems")["problems"][0]["next_step"]["text"]


@pytest.mark.sqlite_only
def test_without_passing_jobs_the_node_that_all_failed_jobs_share_stands_out(daemon):
    dice = random.Random(1)
    for _ in range(12):
        nodes = sorted({"bb08", *dice.sample(NODES, 3)})
        upload(daemon, nodes, REPORT.format(nodes[0]))
    assert accused(daemon) == [("bb08", "stands-out")]
    # Each of these is in four jobs of five, as it would be by chance.
    for nodes in list(itertools.combinations(NODES[:5], 4)) * 3:
        upload(daemon, nodes, REPORT.format(nodes[0]), cluster="small")
    assert accused(daemon, cluster="small") == []


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    "lines",
    [
        [REPORT.format("bb05")],
        [REPORT.format("bb05"), "srun: error: bb06: tasks 4-5: Terminated"],
        ["[mpiexec@bb05] HYDT_bscu_wait_for_completion (wait.c:75): one of the processes terminated badly"],
    ],
)
def test_without_an_allocation_a_host_that_only_reports_is_not_charged(daemon, lines):
    for log in ("\n".join(lines), failing(lines, header=[])) * 5:
        assert daemon.upload(log, conclusion="failure")["nodes"] == []
    hosts = daemon.get("hosts")
    assert (hosts["exclude"], hosts["nodes"], hosts["hosts"]) == (None, [], [])


@pytest.mark.sqlite_only
def test_the_schedulers_word_needs_no_passing_job(daemon):
    upload(daemon, ["GPU1", "GPU2", "GPU3"], FAILURE.format("gpu2"), REPORT.format("gpu1"))
    assert daemon.get("hosts")["exclude"] == "--exclude=GPU2"
    daemon.upload(FAILURE.format("cn[7-8]"))
    upload(daemon, ["GPU1", "GPU2"])
    assert daemon.get("hosts")["exclude"] == "--exclude=GPU2,cn7,cn8"


@pytest.mark.sqlite_only
@pytest.mark.parametrize("line", [REPORT, FAILURE])
def test_nodes_that_fail_alike_under_their_full_names_are_not_suspect(daemon, line):
    for node in (f"gg{number:02}" for number in range(1, 11)):
        for has_failed in (False, True, False, True, True):
            upload(daemon, [node], *([line.format(f"{node.upper()}.hpc.example.org")] if has_failed else []))
    hosts = daemon.get("hosts")
    assert (hosts["exclude"], hosts["hosts"], accused(daemon)) == (None, [], [])
    assert [(node["hits"], node["jobs"]) for node in hosts["nodes"]] == [(3, 5)] * 10


def test_each_cluster_has_its_own_nodes_and_its_own_list(daemon):
    def run_jobs(cluster, bad, repos):
        for repo, node in itertools.product(repos, ["node01", "node02", "node03"] * 3):
            lines = [REPORT.format(node)] if node == bad else []
            upload(daemon, [node], *lines, cluster=cluster, repo=repo)

    run_jobs("Alpha", "node03", ["lab/heat", "lab/wave"])
    run_jobs("beta", None, ["lab/heat"])
    assert daemon.get("hosts")["exclude"] == "--exclude=node03"
    assert daemon.get("hosts", cluster="beta")["exclude"] is None
    assert daemon.get("host", node="node03", cluster="alpha")["jobs"] == 6
    assert daemon.get("host", node="node03", cluster="beta")["hits"] == 0
    assert daemon.get("failures", node="node03", cluster="-")["total"] == 0

    upload(daemon, ["node01", "node02"], FAILURE.format("node02"), cluster="beta")
    hosts = daemon.get("hosts")
    assert hosts["exclude"] is None
    assert hosts["clusters"] == [
        {"name": "alpha", "nodes": 3, "exclude": "--exclude=node03"},
        {"name": "beta", "nodes": 3, "exclude": "--exclude=node02"},
    ]


def test_a_cluster_that_only_failed_jobs_name_is_also_that_of_their_runners_other_jobs(daemon):
    upload(daemon, ["n1", "n2"], runner="login-1")
    upload(daemon, ["n1"], runner="elsewhere")
    told = ["SLURM_JOB_ID=256", "SLURM_CLUSTER_NAME=alpha", "SLURM_JOB_NODELIST=n[1-2]"]
    job = upload(daemon, [], *told, FAILURE.format("n2"), REPORT.format("n1"), runner="login-1")
    assert (job["cluster_name"], job["nodes"]) == ("alpha", ["n1", "n2"])
    upload(daemon, ["n1"], runner="login-1")
    nodes = [(node["cluster_name"], node["name"], node["jobs"]) for node in daemon.get("hosts")["nodes"]]
    assert nodes == [("alpha", "n2", 2), (None, "n1", 1), ("alpha", "n1", 3)]


@pytest.mark.sqlite_only
@pytest.mark.parametrize("output", [[], [REPORT.format("n1")]])
def test_the_accounting_names_the_node_where_the_output_does_not(daemon, output):
    record = [
        "SLURM_JOB_ID=256 Cluster=alpha NodeList=n[1-4]",
        "JobState=NODE_FAIL ExitCode=0:0 FailedNode=n3",
    ]
    job = upload(daemon, [], "step 12 of 30", *output, *record)
    assert (job["verdict"], job["blamed_nodes"], len(job["nodes"])) == ("flake", ["n3"], 4)
    assert daemon.get("hosts")["clusters"] == [{"name": "alpha", "nodes": 4, "exclude": "--exclude=n3"}]


@pytest.mark.sqlite_only
def test_a_comment_names_the_suspect_node_and_a_fork_accuses_none(daemon, project):
    def comment_on(number, node, **pull):
        log = failing([FAILURE.format(node), REPORT.format("bb05")], header=on_machine("login-1", "r1"))
        daemon.settle(project.job(project.start_run(project.open_pull(number, **pull)), log))
        return project.comment(number)

    upload_neighbours(daemon, lambda nodes: [FAILURE.format("bb08")])
    assert "bb08: 20 of 20 jobs" in comment_on(7, "bb08")
    assert "suspect" not in comment_on(8, "bb01", fork="visitor")
    assert daemon.get("hosts")["exclude"] == "--exclude=bb08"


@pytest.mark.sqlite_only
def test_the_nodes_of_an_earlier_release_are_joined_and_reclassify_moves_their_blame(
    start, user, database, tmp_path
):
    daemon = start()
    upload(daemon, ["bb05"])
    upload(daemon, NODES[4:8], FAILURE.format("bb08"), REPORT.format("bb05.hpc.example.org"))
    upload(daemon, NODES[4:8], *mana("bb06"))
    daemon.stop()
    newer = database.rename(tmp_path / "newer.db")
    with sqlite3.connect(database) as db:
        for migration in sorted((ROOT / "db").glob("000[1-7]_*.sql")):
            db.executescript(migration.read_text())
        db.execute("ATTACH ? AS newer", [str(newer)])
        for (table,) in db.execute("SELECT name FROM main.sqlite_master WHERE type = 'table'").fetchall():
            columns = ", ".join(row[1] for row in db.execute(f"PRAGMA main.table_info({table})"))
            db.execute(f"INSERT OR REPLACE INTO main.{table} SELECT {columns} FROM newer.{table}")
        db.execute("CREATE TABLE redherring_migrations AS SELECT * FROM newer.redherring_migrations")
        db.execute("DELETE FROM main.redherring_migrations WHERE version > 7")
        db.execute("UPDATE main.jobs SET nodes = 'bb05.hpc.example.org' WHERE id = 2")
        db.execute("UPDATE main.jobs SET nodes = 'BB06' WHERE id = 3")

    daemon = start()

    def counts():
        return sorted((node["name"], node["hits"], node["jobs"]) for node in daemon.get("hosts")["nodes"])

    assert counts() == [("bb05", 1, 2), ("bb06", 1, 1)]
    result = user.run("reclassify", "--db", database, "--signatures", user.write("own.yaml", FROBNICATOR))
    assert result.returncode == 0, result.stderr
    assert counts() == [("bb05", 0, 2), ("bb06", 1, 1), ("bb08", 1, 1)]
    assert daemon.get("hosts")["exclude"] == "--exclude=bb08"
