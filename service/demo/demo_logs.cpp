#include "demo/demo_logs.hpp"

#include <array>
#include <map>

#include <fmt/core.h>

#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::array demo_tests{"test_flux.py::test_conserves_mass", "test_halo.py::test_periodic_exchange",
                                "test_mesh.py::test_refines_corners", "test_io.py::test_restart_is_exact"};

struct DemoStep {
  std::string_view command;
  std::string output;  ///< A format, of `host`, `node`, `failed_node`, `pid`, `test` and `test_name`.
  int exit_code = 1;
};

constexpr std::array demo_suite{"init",       "halo_exchange", "write_field",
                                "write_mesh", "cg_converges",  "poisson"};
constexpr const char* demo_race = "rank 1: halo mismatch at i=0: got 0, expected 1";

/// Each test is tried twice at most. `tries` has the output of those that fail.
DemoStep demo_ctest(const std::map<std::string, std::vector<std::string>>& tries) {
  std::string text = "Test project /work/build\n";
  std::string summary;
  std::size_t failed = 0;
  for (std::size_t number = 1; number <= demo_suite.size(); ++number) {
    const std::string name = demo_suite.at(number - 1);
    const std::vector<std::string> outputs =
        tries.contains(name) ? tries.at(name) : std::vector<std::string>();
    for (std::size_t index = 0; index <= std::min<std::size_t>(outputs.size(), 1); ++index) {
      text += fmt::format("    Start {0}: {1}\n{2:>3} Test #{0}: {3:.<34}{4}\n", number, name,
                          index == 0 ? fmt::format("{}/{}", number, demo_suite.size()) : "", name + ' ',
                          index < outputs.size() ? "***Failed    0.64 sec\n" + outputs[index] + '\n'
                                                 : "   Passed    0.31 sec");
    }
    if (outputs.size() < 2) continue;
    ++failed;
    summary += fmt::format("\t  {} - {} (Failed)\n", number, name);
  }
  text += fmt::format("\n{}% tests passed, {} tests failed out of {}\n",
                      100 - 100 * failed / demo_suite.size(), failed, demo_suite.size());
  if (failed > 0) text += "\nThe following tests FAILED:\n" + summary + "Errors while running CTest";
  return {"ctest --test-dir build --output-on-failure --repeat until-pass:2", text, failed > 0 ? 8 : 0};
}

std::vector<std::string> on_both_tries(const std::string& output) {
  return {output, output};
}

DemoStep failing_demo_step(DemoFault fault) {
  constexpr std::string_view pytest = "mpiexec -n 2 python -m pytest tests";
  switch (fault) {
    case DemoFault::mana:
      return {
          pytest,
          R"([1786081001.204417] [{host}:{pid} :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x55{pid} failed to create UD QP TX wr:256 sge:6 inl:64 resp:0 RX wr:4096 sge:1 resp:0 failed: Operation not supported
[1786081001.204533] [{host}:{pid} :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error
Abort(135967887): Fatal error in internal_Init_thread: Other MPI error, error stack:
MPII_Init_thread(282)....:
MPIDI_UCX_init_worker(86):  ucx function returned with failed status)",
          143};
    case DemoFault::download:
      return {"./ci/fetch-meshes.sh", R"(Fetching cavity.h5
curl: (28) Failed to connect to data.example.org port 443 after 131072 ms: Connection timed out)",
              28};
    case DemoFault::missing_library:
      return {"./build/heat --self-test",
              "./build/heat: error while loading shared libraries: libhdf5.so.103: cannot open shared object "
              "file: No such file or directory",
              127};
    case DemoFault::gpu_memory:
      return {"python benchmarks/multigrid.py", R"(level 4: residual 3.1e-05
Traceback (most recent call last):
  File "benchmarks/multigrid.py", line 88, in smooth
    torch.cuda.synchronize()
RuntimeError: CUDA error: uncorrectable ECC error encountered)"};
    case DemoFault::lost_runner:
      return {"python benchmarks/multigrid.py", R"(level 2: residual 4.7e-03
##[error]The runner has received a shutdown signal. This can happen when the runner service is stopped, or a manually started runner is canceled.)",
              143};
    case DemoFault::node_failure:
      return {"srun ./build/ocean cases/gyre.nml", R"(day 12 of 30: kinetic energy 4.18e+03
{failed_node}slurmstepd: error: *** JOB {pid} ON {node} CANCELLED AT 2026-03-02T10:11:12 DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***)"};
    case DemoFault::failed_test:
      return {pytest, R"(collected 48 items
=================================== FAILURES ===================================
__________________________ {test_name} __________________________
>       assert total(after) == approx(total(before))
E       assert 1.02 == 1.0
=========================== short test summary info ============================
FAILED tests/{test} - assert 1.02 == 1.0
========================= 1 failed, 47 passed in 93.40s ========================)"};
    case DemoFault::several_tests:
      return demo_ctest(
          {{"halo_exchange", on_both_tries("ERROR: ghost layer 2 is empty")},
           {"write_field", on_both_tries("OSError: [Errno 116] Stale file handle: '/scratch/ci/field.h5'")},
           {"write_mesh", on_both_tries("OSError: [Errno 116] Stale file handle: '/scratch/ci/mesh.h5'")},
           {"cg_converges", on_both_tries("ERROR: residual 3.2e-2 exceeds tolerance 1e-6")}});
    case DemoFault::race:
      return demo_ctest({{"halo_exchange", on_both_tries(demo_race)}});
    case DemoFault::recovered_race:
      return demo_ctest({{"halo_exchange", {demo_race}}});
    case DemoFault::broken_test:
      return demo_ctest({{"poisson", on_both_tries("ERROR: order of convergence is 1.02, expected 2")}});
    case DemoFault::compile_error:
      return {"cmake --build build", R"([41/96] Building CXX object src/CMakeFiles/core.dir/halo.cpp.o
src/halo.cpp:212:18: error: 'ghost_width' was not declared in this scope
ninja: build stopped: subcommand failed.)"};
    case DemoFault::segfault:
      return {"mpiexec -n 4 ./build/smoke", R"([{host}:{pid}] *** Process received signal ***
[{host}:{pid}] Signal: Segmentation fault (11)
[{host}:{pid}] Signal code: Address not mapped (1))",
              139};
    case DemoFault::unheard_of:
    case DemoFault::none:
      break;
  }
  return {"./ci/check-restart.sh", R"(Reading checkpoint 3 of 4
error: tide table checksum differs between ranks after restart
Removing scratch files)"};
}

}  // namespace

std::string demo_log(const Job& job, const Runner& runner, DemoFault fault, unsigned variety) {
  const bool is_hosted = runner.hostname.empty();
  std::string text = "Current runner version: '2.335.1'\n";
  text += is_hosted
              ? fmt::format(
                    "##[group]Runner Image Provisioner\nAzure Region: {}\n##[endgroup]\n"
                    "##[group]Runner Image\nImage: {}\nVersion: {}\n##[endgroup]\n",
                    runner.region, runner.image, runner.image_version)
              : fmt::format("Runner name: '{}'\nMachine name: '{}'\n", job.runner_name, runner.hostname);
  const std::string_view test = demo_tests.at(variety % demo_tests.size());
  const DemoStep step = failing_demo_step(fault);
  text += fmt::format(
      "Complete job name: {0}\n##[group]Run {1}\n{1}\nshell: /usr/bin/bash -e {{0}}\n##[endgroup]\n",
      job.name, step.command);
  text += fmt::format("Commit {}\nThreads per rank: 1\nScratch folder: /tmp/ci-{}\n", job.sha, job.id);
  // Slurm's line on the node that failed does not always reach the log.
  const std::string failed_node =
      runner.nodes_at_fault.empty() || variety % 3 == 0
          ? ""
          : "srun: error: Node failure on " + runner.nodes_at_fault.front() + '\n';
  text +=
      fmt::format(fmt::runtime(step.output), fmt::arg("host", is_hosted ? "runnervm4k2pq" : runner.hostname),
                  fmt::arg("node", runner.nodes.empty() ? "" : runner.nodes.front()),
                  fmt::arg("failed_node", failed_node), fmt::arg("pid", 2000 + variety % 7000),
                  fmt::arg("test", test), fmt::arg("test_name", test.substr(test.rfind(':') + 1)));
  if (step.exit_code != 0)
    text += fmt::format("\n##[error]Process completed with exit code {}.", step.exit_code);
  text += "\nCleaning up orphan processes";

  std::string log;
  for (const std::string_view line : split(text, '\n'))
    log += fmt::format("{} {}\n", format_time(job.finished_at), line);
  return log;
}

TestResults demo_suite_passing() {
  TestResults results;
  for (const char* name : demo_suite) results.named.push_back({.name = name, .runner = TestRunner::ctest});
  return results;
}

}  // namespace redherring
