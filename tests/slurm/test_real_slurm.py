"""`redherring slurm` against a real Slurm. The tests share a cluster, and the last uses the others' jobs."""

import json
from pathlib import Path

import pytest
from cluster import Cluster
from daemon import API_TOKEN, Daemon, redherring


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    slurm = Cluster(tmp_path_factory.mktemp("slurm"))
    slurm.run("mpicc.mpich", "-o", "ring", Path(__file__).with_name("ring.c"))
    return slurm


def diagnose(cluster, job):
    run = redherring("slurm", "--json", job, env=cluster.env)
    assert run.returncode == 0, run.stderr
    print(redherring("slurm", job, env=cluster.env).stdout)
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_a_good_run_passes(cluster):
    job = cluster.wait_for_end(cluster.submit("good", "srun ./ring", "--nodes=2", "--nodelist=n[1-2]"))
    [found] = diagnose(cluster, job)
    assert (found["verdict"], found["notices"]) == ("passed", [])
    assert (found["batch"]["id"], found["batch"]["nodes"]) == (job, ["n1", "n2"])
    assert found["files"] == [str(cluster.work / f"slurm-{job}.out")]


def test_a_time_limit_is_named_although_the_exit_code_is_0(cluster):
    job = cluster.wait_for_end(cluster.submit("slow", "srun ./ring wait", "--nodes=2", "--time=1"))
    [found] = diagnose(cluster, job)
    assert found["failures"][0]["signature"] == "batch-time-limit"
    assert "DUE TO TIME LIMIT" in found["cause"]["text"]
    assert found["batch"]["seconds"] >= found["batch"]["limit_seconds"] == 60


def test_a_cancellation_is_named(cluster):
    job = cluster.submit("unwanted", "srun ./ring wait", "--nodes=2")
    cluster.wait_for_output(f"slurm-{job}.out", "rank 1 of 2")
    assert "has not ended" in redherring("slurm", job, env=cluster.env).stderr
    cluster.run("scancel", job)
    [found] = diagnose(cluster, cluster.wait_for_end(job))
    assert found["failures"][0]["signature"] == "batch-job-cancelled"


def test_a_node_that_is_set_down_is_at_fault_and_not_the_one_that_reports_it(cluster):
    job = cluster.submit("unlucky", "srun ./ring wait", "--nodelist=n[3-4]", "--nodes=2", "--no-requeue")
    cluster.wait_for_output(f"slurm-{job}.out", "rank 1 of 2")
    cluster.fail_node("n4")
    [found] = diagnose(cluster, cluster.wait_for_end(job))
    cluster.mend_node("n4")
    assert (found["verdict"], found["cause"]["signature"]) == ("flake", "slurm-node-failure")
    assert found["runner"]["nodes_at_fault"] == ["n4"]


@pytest.mark.parametrize("mode", ["append", "truncate"])
def test_each_attempt_of_a_requeued_job_is_diagnosed(cluster, mode):
    script = "if [[ -z $SLURM_RESTART_COUNT ]]; then srun ./ring wait; else srun ./ring; fi"
    job = cluster.submit("twice", script, "--nodes=2", "--exclude=n[1-2]", f"--open-mode={mode}")
    cluster.wait_for_output(f"slurm-{job}.out", "rank 1 of 2")
    cluster.fail_node("n4")
    cluster.mend_node("n4")
    first, second = diagnose(cluster, cluster.wait_for_end(job, rows=2))
    assert (first["verdict"], first["batch"]["attempt"]) == ("flake", 1)
    assert first["runner"]["nodes_at_fault"] == ["n4"]
    assert any("wrote over" in notice for notice in first["notices"]) == (mode == "truncate")
    assert (second["verdict"], second["batch"]["attempt"]) == ("passed", 2)
    assert second["tolerated"] == []


def test_each_task_of_an_array_is_diagnosed_also_once_the_controller_has_forgotten_its_files(cluster):
    script = """#SBATCH --output=%x-%A-%2a.out
#SBATCH -e %x-%A-%2a.err
if ((SLURM_ARRAY_TASK_ID == 2)); then srun -K ./ring crash; else srun ./ring; fi"""
    job = cluster.wait_for_end(cluster.submit("sweep", script, "--array=1-3", "--nodes=2"), rows=3)
    known = diagnose(cluster, job)
    cluster.wait_until_forgotten(job)
    for tasks in (known, diagnose(cluster, job)):
        by_id = {task["batch"]["id"]: task for task in tasks}
        assert [by_id[f"{job}_{n}"]["verdict"] for n in (1, 2, 3)] == ["passed", "code", "passed"]
        assert by_id[f"{job}_2"]["member"] == str(cluster.work / f"sweep-{job}-02.err")
    assert len(diagnose(cluster, f"{job}_2")) == 1


def test_a_failed_launch_is_shown_where_the_script_carried_on(cluster):
    job = cluster.wait_for_end(cluster.submit("onwards", "srun -K ./ring crash\nsrun ./ring", "--nodes=2"))
    [found] = diagnose(cluster, job)
    assert found["verdict"] == "passed"
    assert (found["job"], len(found["batch"]["nodes"]), len(found["tolerated"])) == (f"onwards ({job})", 2, 1)
    assert f"step {job}.0 (ring)" in found["notices"][0]


def test_the_history_names_the_node_to_exclude_and_sbatch_takes_it(cluster, tmp_path, request):
    recording = ["slurm", "--since", "now-1hours", "--repo", "lab/ring", "--partition", "work"]
    # For some seconds, accounting can have a job without its partition.
    cluster.wait_for(
        lambda: len(cluster.run("sacct", "-XDnP", "--partition=work", "--format=JobID").split()) == 12
    )
    direct = redherring(*recording, "--db", tmp_path / "direct.db", env=cluster.env)
    assert direct.returncode == 0, direct.stderr
    for name in ("direct.db", "sent.db"):
        daemon = Daemon(
            ["--listen", "127.0.0.1:0", "--db", tmp_path / name], {"REDHERRING_API_TOKEN": API_TOKEN}
        )
        request.addfinalizer(daemon.kill)
        url = f"http://127.0.0.1:{daemon.port}"
        sent = redherring(*recording, "--url", url, env=cluster.env | {"REDHERRING_API_TOKEN": API_TOKEN})
        assert (sent.returncode, sent.stdout) == (0, direct.stdout), sent.stderr
        assert daemon.counts() == (11, 5)
        exclude = daemon.get("hosts")["exclude"]
        assert exclude == "--exclude=n4"
    job = cluster.wait_for_end(cluster.submit("careful", "srun ./ring", "--nodes=3", exclude))
    assert diagnose(cluster, job)[0]["batch"]["nodes"] == ["n1", "n2", "n3"]
