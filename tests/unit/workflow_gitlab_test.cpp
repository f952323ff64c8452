#include <doctest/doctest.h>

#include "config/file_error.hpp"
#include "util/text.hpp"
#include "workflow/gitlab/fix_pipeline.hpp"
#include "workflows.hpp"

namespace redherring {
namespace {

const std::string checked = "test:\n  script:\n    - make check\n";
const std::string on_cluster = "cluster:\n  tags: [hpc]\n  script: srun ./heat\n";

WorkflowFix pipeline_fix(const std::string& text, const std::vector<std::string>& jobs = {},
                         const Variables& env = {{"TLS", "tcp,sm"}}) {
  FailureToFix target = adapter_fault("");
  target.failure.step->header = "$ make check";
  target.failure.fixes.front().env = env;
  target.runner = {.image = "lab/heat:9", .ci = CiSystem::gitlab};
  WorkflowFix result = fix_pipeline({".gitlab-ci.yml", text}, target, jobs);
  for (const FileEdit& edit : result.edits)
    CHECK(fix_pipeline({edit.path, edit.after}, target, jobs).outcome == FixOutcome::already_applied);
  return result;
}

/// "@" marks where the variable is expected, and "%" where a new block with it is, each at its indentation.
void check_edit(const std::string& marked, const std::vector<std::string>& jobs = {}) {
  std::string before;
  std::string after;
  for (const std::string_view line : split(trim(marked), '\n')) {
    std::string indent(line.substr(0, line.find_first_not_of(' ')));
    if (trim(line) == "%") after += indent + "variables:\n";
    if (trim(line) == "%") indent += "  ";
    if (trim(line) == "%" || trim(line) == "@") {
      after.append(indent).append(why_line).append("\n").append(indent) += "TLS: tcp,sm\n";
    } else {
      before.append(line) += '\n';
      after.append(line) += '\n';
    }
  }
  CHECK(text_of(pipeline_fix(before, jobs)) == after);
}

void check_declined(const std::string& text, const std::string& reason,
                    const std::vector<std::string>& jobs = {}) {
  const WorkflowFix result = pipeline_fix(text, jobs);
  CAPTURE(result.reason);
  CHECK((result.outcome == FixOutcome::declined && contains(result.reason, reason)));
}

TEST_CASE("a pipeline whose jobs share their runners gets a global variable") {
  check_edit("stages: [test]\n%\n# The tests\n" + checked + "lint:\n  script: lint\n");
  check_edit("variables:\n  CC:\n    value: mpicc  # why\n    description: The compiler\n  @\n\n" + checked);
  check_edit("default:\n  tags: [hpc]\n%\n" + checked + on_cluster);
  check_edit("spec:\n  inputs:\n    stage: {default: test}\n---\n%\n" + checked +
             "  stage: $[[ inputs.stage ]]\n");
  check_edit("%\nbuild:\n  script: make\nother:\n  script: ctest\n");
}

TEST_CASE("the variable stays in the job where a global one could harm others, or would not reach it") {
  const std::string fixed = "test:\n  %\n  script:\n    - make check\n";
  check_edit(fixed + on_cluster);
  check_edit("include: more.yml\n" + fixed);
  check_edit(fixed + "child:\n  trigger: lab/wave\n");
  check_edit(fixed + "matrix:\n  tags: [$MACHINE]\n  script: make\n");
  check_edit("variables:\n  TLS: rc\n" + fixed + "  inherit: {variables: false}\n");
  check_edit(fixed + "  inherit:\n    variables: [CC]\n");
  check_edit(".base:\n  variables: {CC: mpicc}\n" + fixed + "  extends: .base\n" + on_cluster);
}

TEST_CASE("the failed job is found through what it extends, merges and refers to") {
  const std::string base =
      on_cluster + ".base: &base\n  script: &steps\n    - |\n      make check\n      ls\n";
  check_edit(base + "test:\n  %\n  extends: [.base]\n");
  check_edit(base + ".other: &other {stage: test}\ntest:\n  <<: *base\n  %\n  <<: *other\n");
  check_edit(base + "test:\n  %\n  script: [cmake, *steps]\n");
  check_edit(base + "test:\n  %\n  script:\n    - !reference [.base, script]\n");
  check_edit(on_cluster +
             "  before_script: []\ndefault:\n  before_script: [make check]\ntest:\n  %\n  script: ls\n");
}

TEST_CASE("of jobs with the same command, the image or the name tells which failed") {
  const std::string other = "other:\n  tags: [hpc]\n  script: make check\n";
  check_declined(checked + other, "--job");
  check_edit(other + "test:\n  image: {name: 'lab/heat:9'}\n  %\n  script: make check\n");
  for (const char* name : {"test", "test 2/4", "test: [mpich, 4]"})
    check_edit(other + "test:\n  %\n  script: make check\n", {name});
  check_declined(checked, "No job of this file", {"lint"});
}

TEST_CASE("shared variables are edited only if all who share them have the same runners") {
  const std::string base = on_cluster + ".base: &base\n  variables: &shared\n    CC: mpicc\n";
  for (const char* use :
       {"  <<: *base\n", "  variables: *shared\n", "  variables: !reference [.base, variables]\n"}) {
    check_edit(base + "    @\n" + checked + use);
    check_declined(base + checked + use + "gpu:\n  tags: [gpu]\n  script: ls\n" + use,
                   "job \"gpu\" would get it too");
  }
  check_declined(checked + "gpu:\n  extends: test\n  tags: [gpu]\n  script: ls\n",
                 "job \"gpu\" would get it too");
  check_declined(base + checked + "  extends: .base\n  variables:\n", "unusual form");
  check_declined(
      base + ".more:\n  variables: !reference [.base, variables]\n" + checked + "  extends: .more\n",
      "unusual form");
}

TEST_CASE("a value that someone chose for the job is left alone, wherever it stands") {
  for (const std::string& text :
       {"variables: {TLS: rc}\n" + checked, checked + "  variables:\n    TLS: {value: rc, expand: false}\n",
        ".a:\n  variables: {TLS: 'tcp,sm'}\n.b:\n  variables: {TLS: rc}\n" + checked +
            "  extends: [.a, .b]\n",
        checked + "  parallel:\n    matrix:\n      - TLS: ['tcp,sm', rc]\n",
        checked + "  rules:\n    - if: $NIGHTLY\n      variables: {TLS: rc}\n",
        "workflow:\n  rules:\n    - variables: {TLS: rc}\n" + checked,
        checked + "  before_script:\n    - export TLS=rc\n"}) {
    check_declined(text, "sets TLS to \"rc\"");
  }
  CHECK(pipeline_fix("variables: {TLS: rc}\n" + checked + "  variables: {TLS: 'sm,tcp'}\n").outcome ==
        FixOutcome::already_applied);
  check_edit("%\n" + checked + "other:\n  variables: {TLS: rc}\n  script: ls\n");
}

TEST_CASE("a job that an include defines is declined") {
  check_declined("include: [jobs.yml]\n", "an `include` defines");
  check_declined("include: [jobs.yml]\n" + on_cluster, "an `include` defines", {"test"});
  check_declined("include: [jobs.yml]\n" + checked + "  variables: !reference [.far, variables]\n",
                 "another file");
  check_edit("include: [jobs.yml]\ntest:\n  %\n  extends: .far\n", {"test"});
}

TEST_CASE("a pipeline's values stay text") {
  CHECK(contains(text_of(pipeline_fix(checked, {}, {{"A", "1"}, {"B", "true"}, {"C", "^ucx"}, {"D", ":x"}})),
                 "  A: '1'\n  B: 'true'\n  C: '^ucx'\n  D: ':x'\n"));
  CHECK(pipeline_fix(checked, {}, {{"A", "$HOME/tmp"}}).outcome == FixOutcome::declined);
}

TEST_CASE("a pipeline is told from a workflow, and one that goes in circles is read to its end") {
  CHECK(is_pipeline({"ci/tests.yml", checked}));
  CHECK_FALSE(is_pipeline({"ci.yml", "jobs:\n  test:\n    steps: [run: make]\n"}));
  CHECK_THROWS_AS(pipeline_fix("stages: [test]\n"), FileError);
  check_edit("%\n.a:\n  extends: test\n  script: [!reference [.a, script]]\n" + checked + "  extends: .a\n");
}

}  // namespace
}  // namespace redherring
