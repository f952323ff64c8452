#include <doctest/doctest.h>
#include <re2/re2.h>

#include "classify/replay.hpp"
#include "logs.hpp"
#include "read/runner_names.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

std::string trace_section(const std::string& name, const std::string& heading, const std::string& text = "") {
  return fmt::format(
      "section_start:17:{0}\r\x1b[0K\x1b[0K\x1b[36;1m{1}\x1b[0;m\n{2}section_end:18:{0}\r\x1b[0K", name,
      heading, text);
}

std::string echoed(const std::string& command) {
  return "\x1b[32;1m$ " + command + "\x1b[0;m\n";
}

std::string trace_start(const std::string& executor = "Using Shell (bash) executor...",
                        const std::string& hosts = "login2", const std::string& runner = "cluster batch") {
  return "\x1b[0KRunning with gitlab-runner 17.5.3 (0a1b2c3d)\x1b[0;m\n\x1b[0K  on " + runner +
         " k3X9_aBc, system ID: s_0a1b\x1b[0;m\n" +
         trace_section("prepare_executor", "Preparing the \"some\" executor", executor + '\n') +
         trace_section("prepare_script", "Preparing environment", "Running on " + hosts + "...\n");
}

std::string script_stage(const std::string& text) {
  return trace_section("step_script", "Executing \"step_script\" stage of the job script", text);
}

std::string trace_end(const std::string& ending = "ERROR: Job failed: exit code 1") {
  return trace_section("cleanup_file_variables", "Cleaning up project directory and file based variables") +
         "\x1b[31;1m" + ending + "\n\x1b[0;m\n";
}

std::string trace_of(const std::string& script,
                     const std::string& ending = "ERROR: Job failed: exit code 1") {
  return trace_start() + script_stage(script) + trace_end(ending);
}

std::string replaced(std::string text, const char* pattern, const char* replacement) {
  RE2::GlobalReplace(&text, pattern, replacement);
  return text;
}

/// As the runner writes it with timestamps: a marker ends a write, so the next line continues it.
std::string with_timestamps(const std::string& trace) {
  std::string stamped;
  bool is_in_script = false;
  bool continues = false;
  const std::string lines = replaced(trace, "\r\x1b\\[0K", "\\0\n");
  for (const std::string_view line : split(lines, '\n')) {
    const bool is_marker = line.starts_with("section_");
    stamped += fmt::format("2026-03-04T05:06:07.123456Z {}O{}{}\n", is_in_script && !is_marker ? "01" : "00",
                           continues ? '+' : ' ', line);
    if (is_marker) is_in_script = line.starts_with("section_start:17:step_script");
    continues = is_marker;
  }
  return stamped;
}

std::string as_on_page(const std::string& trace) {
  return replaced(replaced(replaced(trace, "\x1b\\[36;1m.*\n", "\\000:05\n"), "section_\\w+:\\d+:\\w+\r", ""),
                  "\x1b\\[[\\d;]*[Km]", "");
}

std::string numbered(const std::string& page, const std::string& separator) {
  const std::string redrawn = replaced(page, ".*\r", "");
  std::string text;
  int number = 0;
  for (const std::string_view line : split(redrawn, '\n'))
    text += (line == "00:05" ? "" : std::to_string(++number) + separator) + std::string(line) + '\n';
  return text;
}

std::vector<std::string> forms_of(const std::string& trace) {
  const std::string page = as_on_page(trace);
  return {trace,
          with_timestamps(trace),
          replaced(trace, "\x1b\\[[\\d;]*[Km]", ""),
          replaced(with_timestamps(trace), "\x1b\\[[\\d;]*[Km]", ""),
          replaced(trace, "\x1b", ""),
          replaced(trace, "\r", ""),
          "\xef\xbb\xbf" + replaced(with_timestamps(trace), "\n", "\r\n"),
          page,
          "Search job log\n" + replaced(page, "(?m)^", "    ") + "Duration: 2 minutes\n",
          numbered(page, "\n"),
          numbered(page, " ")};
}

/// The verdict and the signature, which must be the same in every form in which people have the trace.
std::string outcome_in_all_forms(const std::string& trace) {
  const auto outcome = [](const std::string& text) {
    const Diagnosis diagnosis = diagnose(text);
    if (diagnosis.failures.empty()) return verdict(diagnosis);
    return std::string(trim(verdict(diagnosis) + ' ' + gravest(diagnosis).signature));
  };
  std::string first = outcome(trace);
  for (const std::string& form : forms_of(trace)) {
    CAPTURE(form);
    CHECK(outcome(form) == first);
  }
  return first;
}

TEST_CASE("a trace shows its failing command, its exit code and its runner in every form") {
  const std::string trace =
      trace_of(echoed("cmake --build build") + "50%\r100%\n" + echoed("mpiexec -n 2 ./heat") + mana,
               "ERROR: Job failed: command terminated with exit code 15");
  for (const std::string& form : forms_of(trace)) {
    CAPTURE(form);
    const Diagnosis diagnosis = diagnose(form);
    REQUIRE(verdict(diagnosis) == "flake");
    CHECK(cause(diagnosis).line.text == mana.substr(0, mana.find('\n')));
    CHECK(gravest(diagnosis).step->header == "$ mpiexec -n 2 ./heat");
    CHECK(gravest(diagnosis).step->exit_code == 15);
    CHECK(diagnosis.runner.name == "cluster batch");
    CHECK(diagnosis.runner.hostname == "login2");
    CHECK(diagnosis.runner.ci == CiSystem::gitlab);
  }
  CHECK(cause(diagnose(trace)).line.number == 11);
}

TEST_CASE("a trace's tail is read without its header") {
  std::vector<std::string> forms = forms_of(trace_of(echoed("./heat") + mana));
  // Only the first line shows that the numbers in front of the lines are the page's.
  forms.pop_back();
  for (const std::string& form : forms) {
    const Diagnosis diagnosis = diagnose(form.substr(form.find("3127")));
    CHECK(verdict(diagnosis) == "flake");
    CHECK(gravest(diagnosis).step->exit_code == 1);
  }
  const std::string passed = trace_of(echoed("./heat") + failed_download, "Job succeeded");
  CHECK(verdict(diagnose(passed.substr(passed.find("curl")))) == "passed");
}

TEST_CASE("every ending of a trace is known") {
  const auto ending = [](const std::string& text) {
    return outcome_in_all_forms(trace_of(echoed("./heat") + "step 1\n", text));
  };
  CHECK(ending("Job succeeded") == "passed");
  CHECK(ending("ERROR: Job failed: exit status 1") == "unknown");
  CHECK(ending("ERROR: Job failed: exit code 124") == "unknown run-timed-out");
  CHECK(ending("ERROR: Job failed: execution took longer than 1h0m0s seconds") == "unknown job-timed-out");
  CHECK(ending("ERROR: Job failed: script timeout: context deadline exceeded") == "unknown job-timed-out");
  CHECK(ending("ERROR: Job failed: canceled") == "unknown gitlab-job-cancelled");
  CHECK(ending("ERROR: Job failed (system failure): aborted: terminated") == "flake ci-agent-failed");
  CHECK(ending("ERROR: Job failed (system failure): pods \"runner-a\" not found") == "flake gitlab-pod-lost");
  CHECK(gravest(diagnose(trace_of("", "ERROR: Job failed: exit status 0xc0000005"))).step->exit_code ==
        0xc0000005);
  CHECK(outcome_in_all_forms(trace_of(echoed("./heat") + failed_download + "step 1\n",
                                      "ERROR: Job failed: execution took longer than 1h0m0s seconds")) ==
        "unknown job-timed-out");
}

TEST_CASE("a time-out in a trace tells how long the script was silent") {
  const std::string trace =
      replaced(with_timestamps(trace_of(echoed("./heat"), "ERROR: Job failed: canceled")),
               "05:06:07(.{12}.section_end:18:step_script)", "05:16:07\\1");
  CHECK(gravest(diagnose(trace)).interruption->silent_seconds == 600);
}

TEST_CASE("what follows the script does not decide why it failed") {
  const std::string after =
      trace_section("after_script", "Running after_script", echoed("pytest") + failed_assertion) +
      trace_section("upload_artifacts_on_failure", "Uploading artifacts for failed job", failed_download);
  const auto with_script = [&](const std::string& output, const std::string& ending) {
    return outcome_in_all_forms(trace_start() + script_stage(echoed("./heat") + output) + after +
                                trace_end(ending));
  };
  CHECK(with_script(mana, "ERROR: Job failed: exit code 1") == "flake ucx-mana-ud-qp");
  CHECK(with_script("", "ERROR: Job failed: exit code 1") == "unknown");
  CHECK(with_script("", "Job succeeded") == "passed");
}

TEST_CASE("a stage before or after the script can be what failed") {
  const std::string upload = trace_section(
      "upload_artifacts_on_success", "Uploading artifacts for successful job",
      "ERROR: Uploading artifacts to coordinator... 502 Bad Gateway id=7\nFATAL: invalid argument\n");
  CHECK(outcome_in_all_forms(trace_start() + script_stage(echoed("pytest || true") + failed_assertion) +
                             upload + trace_end()) == "flake transfer-failed");

  const std::string clone =
      trace_start() + trace_section("get_sources", "Getting source from Git repository",
                                    "fatal: unable to access 'https://git.example.org/a/': "
                                    "Could not resolve host: git.example.org\n");
  CHECK(outcome_in_all_forms(clone + trace_end()).starts_with("flake "));
  CHECK(gravest(diagnose(clone + trace_end())).step->header == "Getting source from Git repository");
  CHECK(outcome_in_all_forms(clone + trace_section("get_sources", "Getting source from Git repository") +
                             script_stage(echoed("./heat")) + trace_end()) == "unknown");
}

TEST_CASE("a command that another follows has passed, unless the script may have put off its failure") {
  const auto after = [](const std::string& first, const std::string& last) {
    return verdict(diagnose(trace_of(echoed(first) + failed_assertion + echoed(last) + failed_download)));
  };
  CHECK(after("./probe", "curl -O https://data.example.org/mesh") == "flake");
  CHECK(after("pytest || rc=$?", "curl -O https://data.example.org/mesh") == "code");
  CHECK(after("set +e; pytest", "./upload") == "code");
  CHECK(after("pytest # collapsed multi-line command", "./upload") == "code");
  CHECK(after("cat slurm.out", "grep -q PASSED slurm.out") == "code");
  // A program's own prompt is not green.
  CHECK(verdict(diagnose(trace_of(echoed("make -k") + failed_assertion + "$ ./fetch\n" + failed_download))) ==
        "code");
}

TEST_CASE("sections of the script, and the text of a long command, are no output") {
  const std::string long_command = trace_section("section_script_step_0", "\x1b[32;1m$ ./heat > out",
                                                 "grep -v 'Segmentation fault' out\n");
  const Diagnosis diagnosis = diagnose(trace_of(
      long_command + trace_section("tests", "Tests", trace_section("inner", "Inner", mana + "done"))));
  CHECK(verdict(diagnosis) == "flake");
  CHECK(gravest(diagnosis).step->header == "$ ./heat > out");
  for (const LogLine& line : gravest(diagnosis).evidence) CHECK_FALSE(contains(line.text, "section_"));
}

TEST_CASE("a line that the runner split is joined within its stream, unless it was redrawn") {
  const auto stamped = [](const std::string& text) {
    return replaced(text, "(?m)^0", "2026-03-04T05:06:07.123456Z 0") +
           "2026-03-04T05:06:08.123456Z 00O ERROR: Job failed: exit code 6\n";
  };
  const Cause joined =
      cause(diagnose(stamped("01E curl: (6) Could not res\n01O waiting\n01E+olve host: data.example.org\n")));
  CHECK(joined.line == LogLine{1, std::string(trim(failed_download))});
  CHECK(cause(diagnose(stamped("01E 10%\r\n01E+" + failed_download))).line == LogLine{2, joined.line.text});
}

TEST_CASE("a trace that was cut says so, and excuses nothing") {
  const std::string whole = trace_of(echoed("./heat") + mana);
  const std::string start = whole.substr(0, whole.find("section_end:18:step_script"));
  const std::string limit =
      "\x1b[33;1mJob's log exceeded limit of 4194304 bytes.\nJob execution will continue but no more output "
      "will "
      "be collected.\x1b[0;m\n";
  for (const std::string& cut : {start + limit, start, start + "Job succeeded\n", mana + limit}) {
    const Diagnosis diagnosis = diagnose(cut);
    CHECK(verdict(diagnosis) == "unknown");
    CHECK(diagnosis.notices.size() == 1);
  }
  CHECK(outcome_in_all_forms(trace_start() + script_stage(echoed("make")) + limit) ==
        "unknown gitlab-log-limit");
  CHECK(verdict(diagnose(start + limit, {.facts = {.conclusion = Conclusion::success}})) == "passed");
}

TEST_CASE("a program that prints another job's log changes neither the format nor the ending") {
  const std::string passed = trace_of(echoed("make"), "Job succeeded");
  const std::string lost =
      trace_of(echoed("make"), "ERROR: Job failed (system failure): aborted: terminated");
  const std::string github =
      job(step("make", "##[error]The runner has received a shutdown signal.\n" + cancellation));
  for (const std::string& inner : {passed, lost, passed.substr(passed.find("section_end:18:step")), github}) {
    CAPTURE(inner);
    CHECK(outcome_in_all_forms(trace_of(echoed("pytest") + failed_assertion + inner)).starts_with("code "));
    CHECK(outcome_in_all_forms(trace_of(echoed("./show") + inner)).starts_with("unknown"));
    CHECK(outcome_in_all_forms(trace_of(echoed("./show") + inner, "Job succeeded")) == "passed");
  }
  for (const std::string& inner : {passed, lost, with_timestamps(passed)}) {
    for (const std::string& log :
         {job(step("./show", inner + exit_1)), "Run ./show\n" + inner + exit_1.substr(9)}) {
      const Diagnosis diagnosis = diagnose(log);
      // A step that waits for a mirror's job fails for that job's reason.
      CHECK(verdict(diagnosis) == (inner == lost ? "flake" : "unknown"));
      CHECK(gravest(diagnosis).step->header == "Run ./show");
      CHECK(diagnosis.runner.ci == CiSystem::github);
    }
  }
}

TEST_CASE("several traces in one file are several jobs") {
  std::vector<std::string> verdicts;
  Diagnoser diagnoser(builtin_matcher(), {},
                      [&](const DiagnosedJob& each) { verdicts.push_back(verdict(each.diagnosis)); });
  const std::string passed = trace_of(echoed("make"), "Job succeeded");
  diagnoser.feed(passed + trace_of(echoed("./heat") + mana) + trace_of(echoed("./show") + passed + passed));
  diagnoser.finish();
  CHECK(verdicts == std::vector<std::string>{"passed", "flake", "unknown"});
}

TEST_CASE("a trace's host is a machine that outlasts the job") {
  const std::string container = "runner-k3x9abc-project-7-concurrent-0";
  const std::string docker = "Using Docker executor with image lab/heat:9 ...";
  const auto runner_of = [&](const std::string& start) {
    const std::string output = replaced(mana, "node3", container.c_str());
    return diagnose(start + script_stage(echoed("./heat") + "Running on forged...\n" + output) + trace_end())
        .runner;
  };
  const Runner on_docker = runner_of(trace_start(docker, container + " via build7.example.org"));
  CHECK(on_docker.hostname == "build7.example.org");
  CHECK(on_docker.nodes.empty());
  CHECK(on_docker.image == "lab/heat:9");
  CHECK(on_docker.kind == "self-hosted");
  CHECK(runner_of(trace_start(docker, container + " via 0a1b2c3d4e5f")).hostname.empty());
  CHECK(runner_of(trace_start("Using SSH executor...", "gpu4 via gate")).hostname == "gpu4");
  CHECK(runner_of(trace_start("Using Custom executor with driver Jacamar CI 0.24.0...")).hostname ==
        "login2");

  const std::string pods = "Using Kubernetes executor with image lab/heat:9 ...";
  const std::string via_pod = container + "-w2p8 via gitlab-runner-7d9c-x2b4";
  CHECK(runner_of(trace_start(pods, via_pod)).hostname.empty());
  CHECK(runner_of(
            trace_start(pods + "\nWaiting for pod ci/a to be running on the node k8s-3, status is Pending",
                        via_pod))
            .hostname == "k8s-3");

  const Runner hosted =
      runner_of(trace_start(docker, container + " via runner-k3x9-s-l-s-amd64-1798500000-0a1b2c3d",
                            "blue-2.saas-linux-small-amd64.runners-manager.gitlab.com/default"));
  CHECK(hosted.kind == "hosted");
  CHECK(hosted.hostname.empty());
  CHECK(is_hosted_runner(hosted.name));
}

TEST_CASE("a stored trace is diagnosed again as it was") {
  const DiagnosedJob first = diagnose_text(
      builtin_matcher(), trace_of(echoed("./probe || true") + chatter(300) + echoed("./heat") + mana),
      {.keep_log = true});
  const auto again = replay(builtin_matcher(), first.diagnosis, first.transcript);
  REQUIRE(again);
  CHECK(gravest(again->diagnosis).fingerprint == gravest(first.diagnosis).fingerprint);
  CHECK(gravest(again->diagnosis).step->header == "$ ./heat");
}

TEST_CASE("no advice for a job on GitLab speaks of GitHub's workflows") {
  static const RE2 of_github(
      R"((?i)workflow|hosted|timeout-minutes|actions/|\bGITHUB_|\$\{\{|continue-on-error|`concurrency`)");
  // Only GitHub's own runner and actions print what these match.
  const std::set<std::string> only_on_github{"action-retired",         "action-not-found",
                                             "job-cancelled",          "workflow-mistake",
                                             "storage-service-failed", "action-download-failed"};
  for (const Signature& signature : builtin_matcher().catalog().signatures()) {
    if (signature.needs_hosted_runner || only_on_github.contains(signature.id)) continue;
    std::string advice = signature.title + signature.explanation;
    for (const Fix& fix : signature.fixes) {
      if (fix.ci != CiSystem::github) advice += fix.summary + fix.command + fix.cost;
    }
    CAPTURE(advice);
    CHECK_FALSE(RE2::PartialMatch(advice, of_github));
  }
  const std::string missing = "./check.sh: line 4: h5diff: command not found\n";
  CHECK(contains(gravest(diagnose(trace_of(echoed("./check.sh") + missing))).fixes.at(0).summary,
                 "before_script"));
  CHECK(contains(gravest(diagnose_output(missing)).fixes.at(0).summary, "GITHUB_PATH"));
}

}  // namespace
}  // namespace redherring
