/// Inputs that once broke a rule of tests/fuzz/, and one that gets far into each target.
#include <doctest/doctest.h>

#include "targets.hpp"

namespace redherring::fuzz {
namespace {

TEST_CASE("fuzz: logs") {
  CHECK_NOTHROW(
      check_log("##[group]Run make\r\n##[endgroup]\r\n\x1b[31mSegmentation fault\n##[error]Exit 1\n"));
}

TEST_CASE("fuzz: traces") {
  CHECK_NOTHROW(check_trace("Running with gitlab-runner 1\nsection_end:1:step_script\r\nJob succeeded\n"));
}

TEST_CASE("fuzz: batch output") {
  CHECK_NOTHROW(check_batch("JobId=7 JobName=a\n NodeList=n[1-2]\nsrun: error: n2: task 1: Killed\n"));
}

TEST_CASE("fuzz: signatures") {
  CHECK_NOTHROW(
      check_signatures("{id: a, title: A, verdict: flake, patterns: ['no mesh'], examples: [no mesh]}"));
}

TEST_CASE("fuzz: payloads") {
  CHECK_NOTHROW(
      check_payload("repository\n"
                    R"({"repository": {"id": 1, "full_name": "a/b"}})"));
  CHECK_NOTHROW(check_payload("ping\n{\"a\": " + std::string(200'000, '[') + std::string(200'000, ']') +
                              ", \"b\": 1}"));
}

TEST_CASE("fuzz: issues") {
  CHECK_NOTHROW(check_issue("```\n/redherring rerun\nSee #1"));
}

TEST_CASE("fuzz: workflows") {
  CHECK_NOTHROW(check_workflow("jobs:\n  test:\n    runs-on: ubuntu-latest\n    steps: [run: make check]\n"));
}

}  // namespace
}  // namespace redherring::fuzz
