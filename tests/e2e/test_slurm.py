"""`redherring slurm`, and batch output as an upload."""

import json
import os

import pytest
from daemon import API_TOKEN, redherring
from slurm_stand_in import FIELDS_OF_24_11, Slurm

CRASH = "step 1\nsrun: error: cn2: task 1: Segmentation fault\nsrun: error: cn1: task 0: Killed\n"
LOST_NODE = """step 1
srun: error: Node failure on cn2
slurmstepd-cn1: error: *** JOB 7 ON cn1 CANCELLED AT 2026-03-02T10:11:12 DUE TO NODE FAILURE ***
srun: error: cn1: task 0: Terminated
"""


@pytest.fixture
def slurm(tmp_path):
    return Slurm(tmp_path)


def diagnose(slurm, *jobs):
    run = redherring("slurm", "--json", *jobs, env=slurm.env)
    assert run.returncode == 0, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_accounting_tells_a_silent_failure_from_a_pass(slurm):
    slurm.add("7", "COMPLETED", output="done\n")
    slurm.add("8", "FAILED", output="done\n", ExitCode="1:0")
    slurm.add("8.batch", "FAILED", ExitCode="1:0", MaxRSS="2048K")
    passed, failed = diagnose(slurm, 7, 8)
    assert (passed["verdict"], failed["verdict"], failed["step"]["exit_code"]) == ("passed", "unknown", 1)
    assert (failed["job"], failed["batch"]["nodes"]) == ("gyre (8)", ["cn1", "cn2"])
    assert (failed["cause"]["line"], failed["batch"]["memory_bytes"]) == (None, 2 << 20)


@pytest.mark.parametrize(
    "script, fields",
    [
        ("", {"SubmitLine": "sbatch -o out/%x.%j --error=out/%x.%3j.err gyre"}),
        ("#SBATCH --output out/%x.%j  # kept\n#SBATCH -e 'out/gyre.007.err'\nsrun ./gyre\n#SBATCH -o no", {}),
        ("#SBATCH -o no\n#SBATCH -e out/gyre.007.err", {"SubmitLine": "sbatch -N 2 -oout/gyre.7 gyre"}),
        ("", {"StdOut": "out/%x.%j", "StdErr": "out/%x.%3j.err"}),
    ],
)
def test_the_output_and_error_files_are_found_and_read_as_one(slurm, script, fields):
    slurm.state["fields"] = FIELDS_OF_24_11
    slurm.add("7", "FAILED", ExitCode="139:0", **fields)
    (slurm.work / "gyre").write_text("#!/bin/bash\n" + script)
    (slurm.work / "out").mkdir()
    (slurm.work / "out/gyre.7").write_text("step 1\n" * 50 + "no line feed")
    (slurm.work / "out/gyre.007.err").write_text(CRASH)
    [found] = diagnose(slurm, 7)
    assert (found["verdict"], found["cause"]["line"], found["notices"]) == ("code", 2, [])
    assert found["member"] == found["files"][1] == str(slurm.work / "out/gyre.007.err")


def test_each_attempt_gets_its_own_part_of_the_output(slurm):
    slurm.add("7", "NODE_FAIL")
    slurm.add("7", "FAILED", nodes="cn[3-4]", output=LOST_NODE + CRASH, ExitCode="139:0")
    first, second = diagnose(slurm, 7)
    assert (first["verdict"], first["batch"]["attempt"], first["cause"]["line"]) == ("flake", 1, 2)
    assert (second["verdict"], second["batch"]["attempt"], second["cause"]["line"]) == ("code", 2, 6)
    assert len(second["failures"]) == 1


def test_each_task_of_an_array_is_a_job_whatever_its_name_holds(slurm):
    slurm.add("7_1", "COMPLETED", output="done\n", JobName="a|b\nJobState=FAILED")
    slurm.add("7_2", "FAILED", output=CRASH, ExitCode="139:0", JobName="x JobState=COMPLETED")
    slurm.add("7_3", "RUNNING", output="step 1\n")
    run = redherring("slurm", "--json", 7, env=slurm.env)
    assert [json.loads(line)["verdict"] for line in run.stdout.splitlines()] == ["passed", "code"]
    assert (run.returncode, run.stderr) == (2, "redherring: job 7_3 has not ended: it is running\n")


def test_a_file_that_is_missing_or_not_the_jobs_is_named_and_not_read(slurm):
    slurm.add("1", "TIMEOUT")
    slurm.add("2", "TIMEOUT", output=CRASH, Start=1000, End=2000)
    slurm.add("3", "TIMEOUT", output=CRASH, UID=os.getuid() + 1)
    slurm.add("4", "TIMEOUT")
    os.mkfifo(slurm.work / "slurm-4.out")
    slurm.add("5", "TIMEOUT", SubmitLine="srun ./gyre")
    reasons = [
        "No such file",
        "after the job had ended",
        "job's user",
        "not a plain file",
        "not submitted with",
    ]
    for found, reason in zip(diagnose(slurm, 1, 2, 3, 4, 5), reasons, strict=True):
        assert found["failures"][0]["signature"] == "batch-time-limit"
        assert reason in found["notices"][0]


def test_without_accounting_the_controller_is_asked_and_the_user_is_told(slurm):
    slurm.state["has_accounting"] = False
    lost = redherring("slurm", 7, env=slurm.env)
    assert lost.returncode == 2
    assert "accounting storage is disabled" in lost.stderr and "classify --exit-code" in lost.stderr
    assert (
        "accounting storage is disabled"
        in redherring(
            "slurm", "--since", "now", "--repo", "a/b", "--db", slurm.work / "db", env=slurm.env
        ).stderr
    )

    row = slurm.add("7", "FAILED")
    (slurm.work / "my run.txt").write_text(CRASH)
    slurm.state["shown"] = [
        "JobId=7 JobName=my run",
        f"   UserId=ci({os.getuid()}) JobState=FAILED Restarts=0 ExitCode=139:0",
        f"   StartTime={row['Start']} EndTime={row['End']}\n   ReqNodeList=(null)\n   NodeList=cn[1-2]",
        f"   StdErr={slurm.work}/my run.txt\n   StdOut={slurm.work}/my run.txt",
    ]
    [found] = diagnose(slurm, 7)
    assert (found["verdict"], found["job"]) == ("code", "my run (7)")
    assert "Accounting is not available" in found["notices"][0]


def test_bad_input_gets_a_clear_error(slurm):
    assert "not on the PATH" in redherring("slurm", 7).stderr
    assert "knows no such job" in redherring("slurm", 7, env=slurm.env).stderr
    assert "such as 4117" in redherring("slurm", "7;id", env=slurm.env).stderr
    assert "--repo" in redherring("slurm", "--since", "now", env=slurm.env).stderr


@pytest.mark.parametrize("way", ["--db", "--url"])
def test_since_records_each_job_once_and_the_failed_node_is_excluded(slurm, daemon, database, way):
    for job in range(10, 30):
        slurm.add(str(job), "COMPLETED", nodes=f"cn[{job % 3 + 1}-4]")
    lost = slurm.add("7", "NODE_FAIL")
    slurm.add("7", "COMPLETED", nodes="cn[3-4]", output="done\n")
    slurm.state["events"] = [f"cn2|{lost['End']}|DOWN*", "cn1|1000|DOWN"]
    slurm.add("8", "FAILED", output="\0\1\2\3" * 5000, ExitCode="1:0")
    slurm.add("6", "COMPLETED", nodes="wide[001-300]")
    slurm.add("9", "CANCELLED by 1000")
    slurm.add("31", "FAILED", User="other")
    target = database if way == "--db" else f"http://127.0.0.1:{daemon.port}/"
    for _ in range(2):
        command = ["slurm", "--since", "2026-03-01", "--repo", "lab/ocean", way, target]
        run = redherring(*command, env=slurm.env | {"REDHERRING_API_TOKEN": API_TOKEN})
        assert run.stdout.startswith("Recorded 24 jobs in lab/ocean: 22 passed, and 2 failed."), run.stderr
    assert daemon.counts() == (24, 2)
    assert daemon.get("hosts")["clusters"] == [{"name": "tide", "nodes": 304, "exclude": "--exclude=cn2"}]


def test_an_upload_keeps_the_schedulers_facts_through_reclassify(daemon, database):
    report = (
        "Job Id: 7.tide\nJob Name: gyre\nExit Status: -29\nWalltime Used: 01:00:09\nexec_host = cn1/0+cn2/0\n"
    )
    daemon.upload("step 1\n" + report, id=1)
    assert redherring("reclassify", "--db", database).returncode == 0
    [failure] = daemon.get("failures")["failures"]
    assert (failure["job"], failure["failures"][0]["signature"]) == ("gyre", "batch-time-limit")
    assert (failure["batch"]["state"], failure["batch"]["nodes"]) == ("time-limit", ["cn1", "cn2"])


def test_a_job_that_printed_nothing_goes_by_its_exit_code(tmp_path):
    (tmp_path / "job.e7").touch()
    assert "it is empty" in redherring("classify", tmp_path / "job.e7").stderr
    for code, verdict in [(0, "passed"), (3, "unknown")]:
        run = redherring("classify", "--json", "--exit-code", code, tmp_path / "job.e7")
        assert json.loads(run.stdout)["verdict"] == verdict
