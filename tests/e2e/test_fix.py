"""`redherring fix`, as someone runs it in a checkout."""

import json
import subprocess

import pytest

from daemon import ROOT, redherring
from logs import FAILED_TEST, NO_PROVIDER, TEST_STEP, failing, mana, passing

CI = ".github/workflows/ci.yml"
JOB = f"  test:\n    runs-on: ubuntu-latest  # the cheapest\n    steps:\n      - run: {TEST_STEP}\n"
WORKFLOW = f"on: push\n\nenv:\n  CC: mpicc\n\njobs:\n{JOB}"
WHY = "# UCX cannot open Azure's mana_0 network adapter (redherring: ucx-mana-ud-qp)"
FIX = f"  {WHY}\n  UCX_TLS: tcp,sm,self\n"
FIXED = WORKFLOW.replace("mpicc\n", "mpicc\n" + FIX)


def named(job, output):
    return failing(output, [f"Complete job name: {job}"])


@pytest.fixture(name="checkout")
def checkout_fixture(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / CI).parent.mkdir(parents=True)
    (tmp_path / CI).write_text(WORKFLOW)
    (tmp_path / "job.log").write_text(named("test", mana()))
    return tmp_path


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: f"jobs:\n{JOB}" + text.partition("\n\njobs:")[0],
    ],
    ids=["plain", "windows", "env last, with no final newline"],
)
def test_the_diff_is_one_that_patch_applies(checkout, save):
    (checkout / CI).write_bytes(save(WORKFLOW).encode())
    diff = redherring("fix", checkout / CI, "job.log")
    assert diff.returncode == 0 and "turns off InfiniBand" in diff.stderr
    assert (checkout / CI).read_bytes() == save(WORKFLOW).encode()

    subprocess.run(["patch", "-p1", "--binary", "--fuzz=0"], input=diff.stdout.encode(), check=True)
    assert (checkout / CI).read_bytes() == save(FIXED).encode()
    again = redherring("fix", CI, "job.log")
    assert (again.returncode, again.stdout) == (0, "") and "already applied" in again.stderr


def test_writing_keeps_the_mode_and_a_link(checkout):
    real = (checkout / CI).rename(checkout / "real.yml")
    real.chmod(0o640)
    (checkout / CI).symlink_to(real)
    assert redherring("fix", CI, "-", "--write", stdin=named("test", mana()).encode()).returncode == 0
    assert (real.read_text(), real.stat().st_mode & 0o777) == (FIXED, 0o640)
    assert (checkout / CI).is_symlink() and not list(checkout.rglob("*.new"))


def test_a_run_of_several_jobs_is_fixed_in_each_jobs_own_file(checkout):
    called = checkout / ".github/workflows/mpi.yml"
    called.write_text(f"on: workflow_call\njobs:\n{JOB}")
    (checkout / CI).write_text(WORKFLOW + "  mpi:\n    uses: ./.github/workflows/mpi.yml\n")
    (checkout / "run").mkdir()
    for index, log in enumerate(
        [named("test", mana()), named("mpi / test", NO_PROVIDER), named("a", FAILED_TEST)]
    ):
        (checkout / f"run/{index}.log").write_text(log)

    result = redherring("fix", CI, "run", "--write")
    assert result.returncode == 0 and "Another failure has a reason" in result.stderr
    assert (checkout / CI).read_text().startswith(FIXED)
    assert "FI_PROVIDER: tcp" in called.read_text() and "UCX_TLS" not in called.read_text()


def test_the_job_can_be_named(checkout):
    (checkout / CI).write_text(
        WORKFLOW + JOB.replace("test:", "other:") + "  big:\n    runs-on: self-hosted\n"
    )
    result = redherring("fix", CI, "job.log", "--job", "other")
    assert 'confined to job "other", since job "big" runs on a self-hosted runner' in result.stderr
    assert result.stdout.count("+      UCX_TLS") == 1


def test_a_decline_gives_the_reason_and_the_fix(checkout):
    chosen = WORKFLOW.replace(
        f"run: {TEST_STEP}", f"run: |\n          {TEST_STEP}\n          export UCX_TLS=rc"
    )
    (checkout / CI).write_text(chosen)
    result = redherring("fix", CI, "job.log", "--write")
    assert (result.returncode, result.stdout, (checkout / CI).read_text()) == (1, "", chosen)
    assert f'{CI}:12 sets UCX_TLS to "rc"' in result.stderr and "UCX_TLS: tcp,sm,self" in result.stderr


@pytest.mark.parametrize("log, reason", [(failing(FAILED_TEST), '"code"'), (passing(), "did not fail")])
def test_only_the_infrastructures_fault_is_fixed(checkout, log, reason):
    result = redherring("fix", CI, "-", stdin=log.encode())
    assert (result.returncode, result.stdout) == (1, "") and reason in result.stderr


@pytest.mark.parametrize(
    "workflow, log, message",
    [
        ("gone.yml", "job.log", "gone.yml: No such file"),
        (CI, "gone.log", "gone.log: No such file"),
        (".github/workflows", "job.log", "this is a folder"),
        ("job.log", CI, "job.log:"),
    ],
)
def test_bad_input_is_named(checkout, workflow, log, message):
    result = redherring("fix", workflow, log, "--write")
    assert result.returncode == 2 and message in result.stderr
    assert (checkout / CI).read_text() == WORKFLOW


@pytest.mark.parametrize(
    "output, unsuited",
    [
        (["The user requested CUDA support with the --mca mpi_cuda_support 1 flag"], "cuda_support: "),
        (["NCCL WARN Mismatched NCCL version detected", "NCCL failure 'unhandled system error'"], "IFNAME"),
        (["sbatch: error: Batch job submission failed: Invalid account or account/partition"], "+  SLURM"),
        (["H5FDsec2.c line 941: unable to lock the file, errno = 38, error message = ''"], "+  HDF5"),
        (["Abort(1090959) on node 0: Fatal error in PMPI_Init: Other MPI error"], "+  I_MPI"),
    ],
)
def test_a_built_in_fix_that_is_not_safe_is_never_applied(checkout, output, unsuited):
    (checkout / "job.log").write_text(named("test (intel)", output))
    assert '"verdict":"environment"' in redherring("classify", "--json", "job.log").stdout
    result = redherring("fix", "--write", CI, "job.log")
    assert result.returncode == 1 and unsuited not in result.stdout + result.stderr
    assert (checkout / CI).read_text() == WORKFLOW


@pytest.mark.parametrize("nic, interface", [("docker0", "lo"), ("utun3", "lo0")])
def test_the_loopback_interface_has_the_name_that_the_system_gives_it(checkout, nic, interface):
    error = f"MPIDI_OFI_handle_cq_error(590): OFI poll failed (default nic={nic}: Operation timed out)"
    (checkout / "job.log").write_text(named("test", [error]))
    assert f"+  FI_TCP_IFACE: {interface}\n" in redherring("fix", CI, "job.log").stdout


@pytest.mark.parametrize(
    "error, suited, unsuited",
    [
        ("npm error code ETIMEDOUT", "npm_config_fetch_retries", "CARGO"),
        ("==> Error: hdf5: The read operation timed out", "spack config", "npm"),
        ("sbatch: error: Batch job submission failed: Invalid account specified", "sinfo", "SLURM_OVERLAP"),
        ('Lmod has detected the following error: The following module(s) are unknown: "x"', "spider", "apt"),
    ],
)
def test_advice_suits_the_tool_that_the_log_shows(checkout, error, suited, unsuited):
    (checkout / "job.log").write_text(named("test", [error]))
    fixes = json.dumps(json.loads(redherring("classify", "--json", "job.log").stdout)["fixes"])
    assert "summary" in fixes and suited in fixes and unsuited not in fixes


def test_a_pipeline_is_fixed_from_its_trace(checkout):
    trace = ROOT / "examples/gitlab-job.trace"
    before = "variables:\r\n  CC: mpicc  # ours\r\n\r\ntest:\r\n  script:\r\n    - mpiexec -n 2 ./heat\r\n"
    (checkout / ".gitlab-ci.yml").write_bytes(before.encode())
    assert "+  UCX_TLS: tcp,sm,self" in redherring("fix", ".gitlab-ci.yml", trace).stdout
    assert redherring("fix", ".gitlab-ci.yml", trace, "--write").returncode == 0
    after = before.replace("ours\r\n", "ours\r\n" + FIX.replace("\n", "\r\n"))
    assert (checkout / ".gitlab-ci.yml").read_bytes() == after.encode()
    again = redherring("fix", ".gitlab-ci.yml", trace)
    assert (again.returncode, again.stdout) == (0, "") and "already applied" in again.stderr

    (checkout / ".gitlab-ci.yml").write_text("include: jobs.yml\n")
    declined = redherring("fix", ".gitlab-ci.yml", trace)
    assert declined.returncode == 1 and "variables:" in declined.stderr
    assert "is from GitLab" in redherring("fix", CI, trace).stderr
    for flags in ([], ["--markdown"]):
        shown = redherring("classify", *flags, trace).stdout
        assert "variables:" in shown and "env:" not in shown
