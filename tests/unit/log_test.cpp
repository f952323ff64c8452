#include <doctest/doctest.h>

#include "model/diagnosis.hpp"
#include "read/bytes/line_splitter.hpp"
#include "read/output/hosts.hpp"
#include "read/output/message.hpp"
#include "util/text.hpp"
#include "util/time.hpp"

namespace redherring {
namespace {

std::vector<LogLine> lines_of(std::string_view bytes) {
  std::vector<LogLine> lines;
  LineSplitter splitter([&](std::int64_t number, std::string_view text) {
    lines.push_back({number, std::string(text)});
  });
  splitter.feed(bytes);
  splitter.finish();
  return lines;
}

TEST_CASE("a redrawn line keeps its number, and a long one is cut") {
  CHECK(lines_of("a\r\n10%\r90%\nb") == std::vector<LogLine>{{1, "a"}, {2, "10%"}, {2, "90%"}, {3, "b"}});
  CHECK(lines_of(std::string(100'000, 'x') + "\nb") ==
        std::vector<LogLine>{{1, std::string(max_line_bytes, 'x')}, {2, "b"}});
}

TEST_CASE("a token is redacted before a long line is cut") {
  CHECK_FALSE(contains(quote(std::string(990, 'x') + " ghp_" + std::string(36, 'Q')), "QQ"));
}

TEST_CASE("hosts are found in the prefixes of MPI, and nothing else is taken for one") {
  for (const std::string text : {
           "[1786081001.2] [node-3:3127 :0] sock.c:139 UCX ERROR",
           "[node-3:03127] *** Process received signal ***",
           "[node-3:mpi_rank_2][error_sighandler] Caught error",
           "[mpiexec@node-3] control_cb",
           "[mpirun@node-3] control_cb",
           "[proxy:0:1@node-3] HYD_pmcd_pmip_control_cmd_cb",
           "[bstrap:0:1@node-3] upstream_cb",
           "=   PID 3127 RUNNING AT node-3",
           "unable to run bstrap_proxy on node-3 (pid 81)",
           "node-3:rank2.solver: Unable to alloc send buffer",
           "node-3:pid81.solver: Unable to alloc send buffer",
           "node-3.81hfi_userinit: mmap failed",
           "node-3.81ipath_userinit: mmap failed",
           "node-3.81PSM2 can't open hfi unit",
           "libfabric:81:1786081001::cxi:core:open():12<warn> node-3: failed",
           "  Local host:  node-3",
           "  Local node:  node-3",
           "  Host: node-3",
           "  Hostname: node-3",
           "  Node: node-3",
           "  Node name: node-3",
           "  Remote daemon: [[4130,0],14] on node node-3",
           "process rank 2 with PID 81 on node node-3 exited",
           "Process 2 ([[4130,1],2] is on host: node-3",
           "  Peer host: node-3",
           "  Remote host: node-3",
           "node node-3 exiting improperly",
           "[prterun-node-3-81@1,0] Error",
           "MPICH ERROR [Rank 2] [Fri Aug  7 05:36:09 2026] [node-3] - Abort",
           "launch failed on node-3: no such file",
           "ping failed on node-3: no route",
           "Couldn't forward RPC launch(7) to child node-3",
           "ping: No reply from node-3 after 97s",
           "RPC timeout from node-3 after 120s",
           "srun: error: node-3: task 2: Killed",
           "*** STEP 7.0 ON node-3 CANCELLED",
           "*** JOB 7 ON node-3 CANCELLED",
           "slurmstepd: error: mpi/pmix_v4: _errhandler: node-3 [1]: error",
           "Task launch for StepId=7.0 failed on node node-3: error",
           "STEPD TERMINATED ON node-3 AT 5",
           "slurmstepd-node-3: error",
           "srun: error: Node failure on node-3",
           "Prolog failure on node node-3",
           "FailedNode=node-3",
           "=>> PBS: job killed: node 2 (node-3) requested job die",
           "Sister node node-3 is down",
           "JSM server is not responding on host node-3",
           "node-3:81:92 [0] NCCL WARN",
           "[0-3] on node-3",
           "mpiexec on node-3 is unable to connect",
           "gethostbyname failed, node-3 (errno 1)",
           "Unable to get host entry for node-3",
       }) {
    CAPTURE(text);
    CHECK(hosts_named_in(text) == std::vector<std::string>{"node-3"});
  }
  for (const std::string text :
       {"[solver.cpp:120] done", "[12:30:01] done", "[ERROR:12] x", "[mlx_create_qp:679] failed",
        "  HNP daemon   : [[4130,0],0] on node login1"}) {
    CHECK(hosts_named_in(text).empty());
  }
}

TEST_CASE("times are RFC 3339") {
  CHECK(format_time(parse_time("2026-08-07T07:36:09.771+02:00").value_or(Time())) == "2026-08-07T05:36:09Z");
  CHECK_FALSE(parse_time("2026-08-07T05:36:09"));
  CHECK_FALSE(parse_time("2026-02-30T05:36:09Z"));
}

}  // namespace
}  // namespace redherring
