#include <doctest/doctest.h>

#include "logs.hpp"
#include "read/batch/quantities.hpp"
#include "render/diagnosis_markdown.hpp"
#include "util/text.hpp"
#include "workflow/env_block.hpp"

namespace redherring {
namespace {

Diagnosis diagnose_batch(const std::string& output, std::optional<std::int64_t> exit_code = std::nullopt) {
  return diagnose(output, {.exit_code = exit_code});
}

std::string slurm_stop(const std::string& reason) {
  return "slurmstepd-cn3: error: *** JOB 4117 ON cn3 CANCELLED AT 2026-03-02T10:11:12 " + reason +
         "***\nsrun: error: cn3: task 0: Terminated\n";
}

std::string lsf_report(const std::string& id, const std::string& outcome, const std::string& place) {
  const std::string rule(60, '-');
  return "Sender: LSF System <lsfadmin@cn3>\nSubject: Job " + id + ": <gyre> in cluster <tide> Exited\n\n" +
         "Job <gyre> was submitted from host <login1> by user <ci> in cluster <tide> at Mon Mar  2 10:00:00 "
         "2026\n"
         "Job was executed on host(s) <4*cn3>, in queue <short>, as user <ci> in cluster <tide>\n"
         "                            <4*cn7>\n"
         "</home/ci> was used as the home directory.\nStarted at Mon Mar  2 10:00:01 2026\n\n"
         "Your job looked like:\n\n" +
         rule + "\n# LSBATCH: User input\nmpirun ./gyre || echo 'Segmentation fault (core dumped)'\n" + rule +
         "\n\n" + outcome +
         "\n\nResource usage summary:\n\n    CPU time :      9.00 sec.\n    Max Memory :      2048 MB\n"
         "    Total Requested Memory :     4096.00 MB\n    Run time :      75 sec.\n\nThe output (if any) " +
         place + "\n\n";
}

std::string pbs_epilogue(const std::string& status, const std::string& walltime) {
  return "==========\n   Job Id:   4117.tide-pbs\n   Project:  gyre\n   Exit Status:  " + status +
         "\n   Memory Requested:  8.0GB      Memory Used: 512.0MB\n   Walltime requested: 01:00:00      "
         "Walltime Used: " +
         walltime + "\n==========\n";
}

const std::string crashed_launch =
    "srun: error: cn3: task 1: Segmentation fault\nsrun: error: cn3: task 0: Killed\n";
const std::string launch_without_mpi = mana + "srun: error: cn3: tasks 0-1: Exited with exit code 1\n";

TEST_CASE("times and sizes are read as each scheduler writes them") {
  CHECK(seconds_in("1-02:03:04") == 93784);
  CHECK(seconds_in("03:04.5") == 184);
  CHECK(seconds_in("58 min") == 3480);
  CHECK(seconds_in("UNLIMITED") == std::nullopt);
  CHECK(bytes_in("5804kb") == 5804 * 1024);
  CHECK(bytes_in("1.5 GB") == 3 << 29);
  CHECK(bytes_in("2Gc") == std::nullopt);
}

TEST_CASE("an exit code of 0 does not undo the scheduler's word") {
  for (const auto& [output, signature] : Variables{
           {slurm_stop("DUE TO TIME LIMIT "), "batch-time-limit"},
           {slurm_stop("DUE TO TIME LIMIT ") + chatter(400), "batch-time-limit"},
           {slurm_stop(""), "batch-job-cancelled"},
           {slurm_stop("DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS "), "slurm-node-failure"},
           {slurm_stop("DUE TO PREEMPTION "), "batch-job-preempted"},
           {slurm_stop("DUE TO PREEMPTION ") + chatter(400), "batch-job-preempted"},
           {"JobID|State|ExitCode\n4116|COMPLETED|0:0\n" + slurm_stop(""), "batch-job-cancelled"},
           {slurm_stop("") + "JobID|State|ExitCode\n4116|COMPLETED|0:0\n", "batch-job-cancelled"},
           {" 45%|####      | " + slurm_stop(""), "batch-job-cancelled"},
           {"[2026-03-02T10:11:12.001] error: *** JOB 4117 ON cn3 CANCELLED AT 2026-03-02T10:11:12 DUE to "
            "SIGNAL "
            "Terminated ***\n",
            "batch-job-cancelled"},
           {"slurmstepd: error: Detected 1 oom_kill event in StepId=4117.batch.\n", "batch-out-of-memory"},
           {"=>> PBS: job killed: walltime 3630 exceeded limit 3600\n", "batch-time-limit"},
           {pbs_epilogue("-29 (Job failed due to exceeding walltime)", "01:00:30"), "batch-time-limit"},
           {pbs_epilogue("271", "01:00:30"), "batch-time-limit"},
           {pbs_epilogue("271", "00:10:00"), "batch-job-cancelled"},
           {"Job ID: 4117\nCluster: tide\nState: TIMEOUT (exit code 0)\nCPU Efficiency: 9%\n",
            "batch-time-limit"}}) {
    CAPTURE(output);
    CHECK(gravest(diagnose_batch(chatter(3) + output, 0)).signature == signature);
  }
}

TEST_CASE("an error before a time limit is evidence, and the limit stays the cause") {
  const Diagnosis diagnosis =
      diagnose_batch("ERROR: no restart file\n" + chatter(20) + slurm_stop("DUE TO TIME LIMIT "));
  CHECK(contains(cause(diagnosis).line.text, "TIME LIMIT"));
  CHECK(gravest(diagnosis).evidence.front().number == 1);
}

TEST_CASE("an exit code supplies what the output lacks") {
  CHECK(verdict(diagnose_batch(chatter(3), 0)) == "passed");
  CHECK(verdict(diagnose_batch("", 0)) == "passed");
  const std::string step_limit =
      "slurmstepd: error: *** STEP 4117.0 ON cn3 CANCELLED AT 2026-03-02T10:11:12 DUE TO TIME LIMIT ***\n";
  CHECK(verdict(diagnose_batch(step_limit + "all done\n", 0)) == "passed");
  CHECK(verdict(diagnose_batch(step_limit, 0)) == "unknown");
  const Diagnosis failed = diagnose_batch(chatter(3), 3);
  CHECK(gravest(failed).rule == Rule::no_signature);
  CHECK(gravest(failed).step->exit_code == 3);
  const Diagnosis killed = diagnose_batch(chatter(3), 137);
  CHECK(cause(killed).signature == "step-killed");
  CHECK(cause(killed).line.number == 0);

  SUBCASE("and no more") {
    CHECK(verdict(diagnose_batch(job(step("make", failed_assertion + exit_1)), 0)) == "code");
    CHECK(gravest(diagnose_batch(chatter(3) + pbs_epilogue("2", "00:10:00"), 0)).step->exit_code == 2);
    CHECK(verdict(diagnose_batch("Current runner version: '2.335.1'\n" + step("make", mana), 1)) ==
          "unknown");
  }
}

TEST_CASE("without an exit code, an output that shows no failure is said to show none") {
  CHECK(render_markdown(diagnose_batch(chatter(3)), "a.out")
            .starts_with("### Outcome unknown: The output shows no failure\n"));
  CHECK(gravest(diagnose_batch(chatter(3) + "L2 error = 1.2e-05\n")).rule == Rule::no_failure_shown);
  CHECK(gravest(diagnose_batch("rm: cannot remove 'old.nc'\n" + chatter(30))).rule == Rule::no_failure_shown);
  CHECK(gravest(diagnose_batch("error: command failed: gyre\n")).rule == Rule::no_signature);
  CHECK(gravest(diagnose_batch(chatter(3) + "gyre: cannot open the grid\n")).rule == Rule::no_signature);
  CHECK(gravest(diagnose(chatter(3), {.facts = {.conclusion = Conclusion::failure}})).rule ==
        Rule::no_signature);
}

TEST_CASE("LSF's report gives the job's facts, wherever it stands, and its copy of the script is no output") {
  const std::string outcome =
      "TERM_MEMLIMIT: job killed after reaching LSF memory usage limit.\nExited with exit code 130.";
  for (const std::string& output :
       {lsf_report("4117", outcome, "follows:") + chatter(500),
        chatter(500) + lsf_report("4117", outcome, "is above this job summary.")}) {
    const Diagnosis diagnosis = diagnose_batch(output);
    const BatchJob batch = diagnosis.batch.value();
    CHECK(diagnosis.job == "gyre (4117)");
    CHECK(cause(diagnosis).line.text.starts_with("TERM_MEMLIMIT"));
    CHECK(verdict(diagnosis) == "environment");
    CHECK(contains(gravest(diagnosis).fixes.at(0).summary, "rusage"));
    CHECK(batch.nodes == std::vector<std::string>{"cn3", "cn7"});
    CHECK(std::tuple(batch.cluster, batch.exit_code, batch.seconds) == std::tuple("tide", 130, 75));
    CHECK(batch.memory_bytes == batch.limit_memory_bytes.value() / 2);
  }
  const Diagnosis second =
      diagnose_batch(lsf_report("4116", "Exited with exit code 1.", "follows:") + failed_assertion +
                     lsf_report("4117", "Successfully completed.", "follows:") + chatter(2));
  CHECK(std::tuple(verdict(second), second.job, second.tolerated.size()) ==
        std::tuple("passed", "gyre (4117)", 0));
}

TEST_CASE("a site's report is read by its names") {
  for (const std::string report :
       {"JobId=4117 JobName=gyre\n   JobState=FAILED Reason=NonZeroExitCode\n   Requeue=1 ExitCode=3:0\n"
        "   RunTime=00:01:15 TimeLimit=01:00:00\n   ReqNodeList=(null) ExcNodeList=cn9\n   "
        "NodeList=cn[3,7]\n",
        "JobID|State|ExitCode|NodeList|Elapsed|Timelimit\n4117|FAILED|3:0|cn[3,7]|00:01:15|01:00:00\n"
        "4117.batch|CANCELLED|0:15|cn3|00:01:15|\n",
        "JobID           State ExitCode   NodeList    Elapsed  Timelimit\n"
        "---------- ---------- -------- ---------- ---------- ----------\n"
        "4117           FAILED      3:0    cn[3,7]   00:01:15   01:00:00\n",
        "Job ID: 4117.tide\nExit status: 3\nResources: walltime=01:00:00\n"
        "Rsrc Used: cput=00:00:02,mem=9kb,vmem=14kb,walltime=00:01:15\nNodes:\ncn3\ncn7 cn7\nEnd of the "
        "epilogue\n",
        "Job Id: 4117.tide\n    exec_host = cn3/0*4+cn7/0*4\n    resources_used.walltime = 00:01:15\n"
        "    Resource_List.walltime = 01:00:00\n    Exit_status = 3\n"}) {
    CAPTURE(report);
    const BatchJob batch = diagnose_batch(chatter(2) + report).batch.value();
    CHECK(std::tuple(batch.id, batch.state, batch.exit_code) == std::tuple("4117", BatchState::failed, 3));
    CHECK(std::tuple(batch.seconds, batch.limit_seconds) == std::tuple(75, 3600));
    CHECK(batch.nodes == std::vector<std::string>{"cn3", "cn7"});
  }
}

TEST_CASE("what a running job prints about itself does not make it pass") {
  for (const std::string report :
       {"JobId=4117 JobName=gyre\n   JobState=RUNNING ExitCode=0:0\n   RunTime=00:01:15\n   NodeList=cn3\n",
        "SLURM_JOB_ID=4117\nExit code: 0\n", "Job ID: 4117\nState: COMPLETED\n",
        "JobID|State|ExitCode\n4118|COMPLETED|0:0\n4119|COMPLETED|0:0\n"}) {
    CAPTURE(report);
    CHECK(verdict(diagnose_batch(crashed_launch + report)) == "code");
  }
}

TEST_CASE("each launch of a script that carries on is judged by itself") {
  const Diagnosis both = diagnose_batch(launch_without_mpi + "case 2\n" + crashed_launch, 139);
  REQUIRE(both.failures.size() == 2);
  CHECK(std::pair(both.failures[0].verdict, both.failures[1].verdict) ==
        std::pair(Verdict::code, Verdict::flake));
  CHECK(diagnose_batch(launch_without_mpi + crashed_launch, 139).failures.size() == 2);

  SUBCASE("a fault excuses no other launch, in a CI job either") {
    const std::string own_exit = "case 2\nsrun: error: cn7: task 3: Exited with exit code 3\n";
    const std::string not_launched =
        "srun: error: Application launch failed: Communication connection failure\n";
    for (const std::string& output :
         {"mpirun detected that one or more processes exited with non-zero status\n------\n" + chatter(200) +
              mana + "mpirun noticed that process rank 0 exited\n------\n",
          launch_without_mpi + own_exit, own_exit + chatter(200) + launch_without_mpi,
          not_launched + own_exit, launch_without_mpi + chatter(5) + slurm_stop("DUE TO TIME LIMIT "),
          slurm_stop("DUE TO PREEMPTION ") + chatter(5) + slurm_stop("DUE TO TIME LIMIT ")}) {
      CAPTURE(output);
      CHECK(verdict(diagnose_batch(output, 1)) == "unknown");
      CHECK(verdict(diagnose_output(output)) == "unknown");
    }
  }
  SUBCASE("a test runner's launches are its tests'") {
    const std::string output =
        ctest(1, "***Failed", launch_without_mpi) + ctest(2, "   Passed", chatter(400)) + ctest_tally(1);
    CHECK(verdict(diagnose_batch(output, 8)) == "flake");
    CHECK(verdict(diagnose_output(output)) == "flake");
  }
  SUBCASE("many ranks' late lines stay with the fault") {
    std::string output = "srun: error: cn7: task 300: Out Of Memory\n";
    for (int rank = 0; rank < 300; ++rank) output += fmt::format("rank {}: lost its neighbour\n", rank);
    CHECK(verdict(diagnose_batch(output + "srun: error: cn3: tasks 0-299: Exited with exit code 1\n", 1)) ==
          "environment");
  }
  SUBCASE("a rank's late lines stay with their launch") {
    const std::string late = "srun: error: cn7: task 1: Exited with exit code 1\n" + mana +
                             "srun: error: cn3: task 0: Exited with exit code 1\n";
    CHECK(diagnose_batch(late + late, 1).failures.size() == 1);
  }
  SUBCASE("an early fault is listed, and does not excuse a later ending") {
    const Diagnosis diagnosis = diagnose_batch(launch_without_mpi + chatter(400), 1);
    CHECK(verdict(diagnosis) == "unknown");
    CHECK(diagnosis.failures.back().verdict == Verdict::flake);
  }
  SUBCASE("where the script exits with 0, the job passed, and its failed launches are shown") {
    const Diagnosis diagnosis =
        diagnose_batch(launch_without_mpi + chatter(400) + crashed_launch + chatter(400), 0);
    CHECK(verdict(diagnosis) == "passed");
    CHECK(diagnosis.tolerated.size() == 2);
  }
}

TEST_CASE("a batch job's variables are for its script") {
  const Failure failure = gravest(diagnose_batch(launch_without_mpi));
  CHECK(env_block(failure.fixes.at(0)) == "export UCX_TLS=tcp,sm,self");
  CHECK(env_block({.env = {{"A", "^ib"}, {"B", "it's $HOME"}}, .ci = CiSystem::batch}) ==
        "export A='^ib'\nexport B='it'\\''s $HOME'");
}

TEST_CASE("advice is for the scheduler in use, in a CI job too") {
  const auto advice = [](const Diagnosis& diagnosis) {
    std::string all;
    for (const Fix& fix : gravest(diagnosis).fixes) all += fix.summary;
    return std::tuple(contains(all, "--time"), contains(all, "walltime"), contains(all, "-W"));
  };
  CHECK(advice(diagnose_batch(slurm_stop("DUE TO TIME LIMIT "))) == std::tuple(true, false, false));
  CHECK(advice(diagnose_output(slurm_stop("DUE TO TIME LIMIT "))) == std::tuple(true, false, false));
  CHECK(advice(diagnose_batch(pbs_epilogue("-29", "01:00:30"))) == std::tuple(false, true, false));
  CHECK(advice(diagnose_batch("TERM_RUNLIMIT: job killed after reaching LSF run time limit.\n")) ==
        std::tuple(false, false, true));
}

}  // namespace
}  // namespace redherring
