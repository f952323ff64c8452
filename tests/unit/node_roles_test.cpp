#include <doctest/doctest.h>

#include "daemon/recording/job_nodes.hpp"
#include "logs.hpp"
#include "read/output/hosts.hpp"

namespace redherring {
namespace {

using NodeNames = std::vector<std::string>;

const std::string reported_by_n1 =
    "slurmstepd-n1: error: *** JOB 7 ON n1 CANCELLED AT 2026-03-02T10:11:12 DUE TO NODE FAILURE ***\n";
const std::string daemon_lost_on_n3 =
    "PRTE has lost communication with a remote daemon.\n\n  HNP daemon   : [prterun-n1-4130@0,0] on node n1\n"
    "  Remote daemon: [prterun-n1-4130@0,2] on node n3\n";

/// Of a job on n1 to n4.
JobNodes nodes_of_output(const std::string& output) {
  const Diagnosis diagnosis = diagnose_output(output);
  Runner runner = diagnosis.runner;
  set_apart_compute_node(runner, diagnosis, true);
  return find_job_nodes(runner, {"n1", "n2", "n3", "n4"});
}

TEST_CASE("the scheduler's word on a node is told from its reporter and the bystanders") {
  for (const std::string& output : NodeNames{
           "srun: error: Node failure on n3\n" + reported_by_n1 + "srun: error: n2: tasks 4-5: Terminated\n",
           reported_by_n1 + "srun: error: Node failure on N3.hpc.example.org\n",
           "salloc: Prolog failure on node n3\n",
           reported_by_n1 + "JobId=7 JobState=NODE_FAIL NodeList=n[1-4] BatchHost=n1 FailedNode=n3\n",
           "=>> PBS: job killed: node 2 (n3) requested job terminate, 'EOF' (code 1099)\n",
           "[n1:4130] Signal: Segmentation fault (11)\nsrun: error: Node failure on n3\n",
           "srun: error: Node failure on n3\n" + chatter(400) + reported_by_n1}) {
    CAPTURE(output.substr(0, 200));
    const JobNodes nodes = nodes_of_output(output);
    CHECK(nodes.blamed == NodeNames{"n3"});
    CHECK(nodes.has_node_down);
    CHECK(same_host(diagnose_output(output).runner.hostname, "n3"));
    CHECK(nodes.all.size() == 4);
  }
  CHECK(nodes_of_output("srun: error: Node failure on n[2-3],n4\n").blamed == NodeNames{"n2", "n3", "n4"});
}

TEST_CASE("a node that a launcher could not reach is at fault, and not the one that says so") {
  for (const std::string& output : NodeNames{
           daemon_lost_on_n3,
           "srun: error: Task launch for StepId=7.0 failed on node n3: Communication connection failure\n",
           std::string("launch failed on n1: Couldn't forward RPC launch(5d1e0c3a) to child "
                       "n3.hsn.example.org: Resource "
                       "temporarily unavailable\n"),
           "launch failed on n3: Couldn't send RPC launch(5d1e0c3a): Resource temporarily unavailable\n",
           "ping failed on n1: No reply from n3 after 97s\n",
           "[mpiexec@n1] Error: Unable to run bstrap_proxy on n3 (pid 8841, exit code 65280)\n",
           "=>> PBS: job killed: node 2 (n3) requested job die, code 15009\n",
           std::string(
               "Error: Remote JSM server is not responding on host n303-02-2026 10:11:12:130 4130 main: "
               "Error\n")}) {
    CAPTURE(output);
    CHECK(diagnose_output(output).runner.nodes_at_fault.size() == 1);
    CHECK(nodes_of_output(output).blamed == NodeNames{"n3"});
    CHECK_FALSE(nodes_of_output(output).has_node_down);
  }
}

TEST_CASE("where a log names only reporters and bystanders, all of the job's nodes share the hit") {
  for (const std::string& output : NodeNames{
           reported_by_n1 + "srun: error: n2: tasks 4-5: Terminated\n",
           reported_by_n1 + "JobId=7 JobState=NODE_FAIL FailedNode=(null)\n",
           "[n2:4130:0:4130] ib_mlx5_log.c:179  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15)\n",
           std::string(
               "[proxy:0:1@n2] HYD_pmcd_pmip_control_cmd_cb (pm/pmiserv/pmip_cb.c:878): assert (!closed) "
               "failed\n"),
           "MPI_ABORT was invoked on rank 3 in communicator MPI_COMM_WORLD\n" + daemon_lost_on_n3,
           std::string(
               "srun: error: Task launch for StepId=7.4 failed on node n3: Job/step already completing or "
               "completed\n")}) {
    CAPTURE(output);
    CHECK(diagnose_output(output).runner.nodes_at_fault.empty());
    CHECK(nodes_of_output(output).blamed.empty());
  }
}

TEST_CASE("an error is charged to the node where it arose, unless the scheduler does not know that name") {
  const auto on_host = [](const std::string& host) {
    return nodes_of_output(
        "[1786081001.2] [" + host +
        ":3127 :0] ib_iface.c:1 UCX  ERROR mana_0: iface 0x55a failed to create UD QP TX wr:256 "
        "failed: Operation not supported\n" +
        "srun: error: n1: task 0: Terminated\n");
  };
  CHECK(on_host("n2.hpc.example.org").blamed == NodeNames{"n2"});
  CHECK(on_host("ip-10-0-3-7").blamed.empty());
  CHECK(on_host("ip-10-0-3-7").all.size() == 4);
}

TEST_CASE("a launcher that fails on its own host has lost no node") {
  CHECK(diagnose_output(
            "[mpiexec@n1] Error: Unable to run bstrap_proxy on n1.example.org (pid 8841, exit code 1)\n")
            .runner.nodes_at_fault.empty());
}

}  // namespace
}  // namespace redherring
