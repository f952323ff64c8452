#include "read/batch/messages.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <re2/re2.h>

#include "needles/pattern_list.hpp"
#include "read/batch/quantities.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

std::optional<BatchState> state_after_slurm_stop(std::string_view subject, std::string_view reason) {
  if (contains(reason, "TIME LIMIT")) return BatchState::time_limit;
  if (contains(reason, "NODE")) return BatchState::node_failure;
  if (contains(reason, "PREEMPTION") || contains(reason, "REQUEUE")) return BatchState::preempted;
  // A step is cancelled whenever one of its ranks aborts.
  return subject == "JOB" ? std::optional(BatchState::cancelled) : std::nullopt;
}

BatchJob read_slurm_message(std::string_view text) {
  static const RE2 stop(R"(\*\*\* (JOB|STEP) (\d+)\S* (?:ON \S+ )?CANCELLED AT \S+(.*))");
  static const RE2 id(R"((?:StepId=|\b[Ss]tep |\b[Jj]ob |/job0*)(\d+)(?:[./ :]|$))");
  static const RE2 out_of_memory(
      R"(Detected \d+ oom.kill event|tasks? [\d,-]+: Out Of Memory|exceeded memory limit \()");

  BatchJob job;
  if (std::string subject, reason; RE2::PartialMatch(text, stop, &subject, &job.id, &reason)) {
    job.state = state_after_slurm_stop(subject, reason);
    return job;
  }
  RE2::PartialMatch(text, id, &job.id);
  if (contains(text, "error: Node failure on ")) job.state = BatchState::node_failure;
  if (RE2::PartialMatch(text, out_of_memory)) job.state = BatchState::out_of_memory;
  return job;
}

BatchJob read_pbs_message(std::string_view text) {
  static const RE2 id(R"((?:mom_priv/jobs/|PBS [Jj]ob (?:ID|id) is )(\d+(?:\[\d+\])?))");
  static const RE2 over_limit(
      R"(job killed: (walltime|cput|p?v?mem) (?:job total )?(\d+ ?\w*) exceeded limit (\d+ ?\w*))");
  BatchJob job;
  RE2::PartialMatch(text, id, &job.id);
  if (std::string resource, used, limit; RE2::PartialMatch(text, over_limit, &resource, &used, &limit)) {
    job.state = resource.ends_with("mem") ? BatchState::out_of_memory : BatchState::time_limit;
    job.memory_bytes = bytes_in(used);
    job.limit_memory_bytes = bytes_in(limit);
    if (resource == "walltime") {
      job.seconds = parse_integer(used);
      job.limit_seconds = parse_integer(limit);
    }
  } else if (contains(text, "job killed: node ")) {
    job.state = BatchState::node_failure;
  } else if (contains(text, "cgroup/OOM") || contains(text, "Cgroup mem") ||
             contains(text, "memory allocation")) {
    job.state = BatchState::out_of_memory;
  }
  return job;
}

BatchJob read_lsf_message(std::string_view text) {
  static const RE2 id(R"(\.lsbatch/\d+\.(\d+))");
  static const RE2 reason(R"(TERM_([A-Z_]+): )");
  static const RE2 lost_host("HOST_DOWN|ZOMBIE|REMOVE_HUNG_JOB");
  static const RE2 by_somebody("(?:FORCE_)?(?:OWNER|ADMIN)|BUCKET_KILL|EXTERNAL_SIGNAL|ORPHAN_SYSTEM");
  BatchJob job;
  RE2::PartialMatch(text, id, &job.id);
  std::string word;
  if (!RE2::PartialMatch(text, reason, &word)) return job;
  if (word == "RUNLIMIT" || word == "CPULIMIT" || word == "DEADLINE") {
    job.state = BatchState::time_limit;
  } else if (word == "MEMLIMIT" || word == "SWAP") {
    job.state = BatchState::out_of_memory;
  } else if (word == "PREEMPT" || word.starts_with("REQUEUE")) {
    job.state = BatchState::preempted;
  } else if (RE2::FullMatch(word, lost_host)) {
    job.state = BatchState::node_failure;
  } else {
    job.state = RE2::FullMatch(word, by_somebody) ? BatchState::cancelled : BatchState::failed;
  }
  return job;
}

/// In the order of `Scheduler`. A message can land behind a progress bar, so it need not start its line.
std::vector<WordedPattern> speaker_patterns() {
  return {{{"srun: ", "salloc: ", "slurmstepd", "error: *** ", "error: Detected ", "/slurm_script"},
           R"((?:srun|salloc|slurmstepd[\w.-]*): |error: (?:\*\*\* (?:JOB|STEP) \d|Detected \d+ oom.kill))"
           R"(|/job\d+/slurm_script)"},
          {{"PBS", "/mom_priv/", "cgroup/OOM", "exceeded memory", "Cgroup mem"},
           R"(=>> PBS: |/mom_priv/jobs/|^PBS [Jj]ob (?:ID|id) is |^cgroup/OOM: )"
           R"(|^Job \S+ has exceeded memory allocation on node|^Cgroup mem(?:ory|sw)? limit exceeded)"},
          {{"TERM_", ".lsbatch/"}, R"((?:^|\s)TERM_[A-Z_]+: [Jj]ob|\.lsbatch/\d+\.\d+)"}};
}

}  // namespace

std::optional<Statement> read_scheduler_message(std::int64_t number, std::string_view text) {
  static const PatternList speakers(speaker_patterns());
  constexpr std::array readers{read_slurm_message, read_pbs_message, read_lsf_message};
  for (const std::size_t index : speakers.possible_in(text)) {
    if (RE2::PartialMatch(text, speakers[index]))
      return Statement{static_cast<Scheduler>(index), readers.at(index)(text), {number, std::string(text)}};
  }
  return std::nullopt;
}

std::optional<BatchState> slurm_state(std::string_view text) {
  using enum BatchState;
  // `sacct` cuts a word that is too long for its column.
  constexpr std::array<std::pair<std::string_view, BatchState>, 10> words{{{"COMPLETED", completed},
                                                                           {"FAILED", failed},
                                                                           {"CANCELLED", cancelled},
                                                                           {"OUT_OF_ME", out_of_memory},
                                                                           {"TIMEOUT", time_limit},
                                                                           {"DEADLINE", time_limit},
                                                                           {"PREEMPTED", preempted},
                                                                           {"REQUEUED", preempted},
                                                                           {"NODE_FAIL", node_failure},
                                                                           {"BOOT_FAIL", node_failure}}};
  for (const auto& [word, state] : words) {
    if (text.starts_with(word)) return state;
  }
  return std::nullopt;
}

std::optional<Scheduler> scheduler_shown_by(std::span<const LogLine> lines) {
  for (const LogLine& line : lines) {
    if (const auto message = read_scheduler_message(line.number, line.text)) return message->scheduler;
  }
  return std::nullopt;
}

}  // namespace redherring
