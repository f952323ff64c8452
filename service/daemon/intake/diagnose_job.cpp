#include "daemon/intake/diagnose_job.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "classify/annotations.hpp"
#include "read/bytes/clean.hpp"
#include "read/input_error.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::uint64_t max_job_log_bytes = std::uint64_t{2} << 30;

/// With neither member, the forge has no log so far.
struct FetchedLog {
  std::optional<DiagnosedJob> diagnosed;
  std::string trouble;  ///< Why there will never be one to read.
};

FetchedLog diagnose_log(JobSource& forge, const Repository& repository, const Job& job,
                        const Matcher& matcher, const JobFacts& facts,
                        std::shared_ptr<const Baseline> baseline = nullptr) {
  std::uint64_t size = 0;
  bool is_blank = true;
  try {
    DiagnosedJob result;
    Diagnoser diagnoser(matcher,
                        {.jobs = JobCount::one,
                         .facts = facts,
                         .keep_log = true,
                         .list_tests = true,
                         .baseline = std::move(baseline),
                         .learns_baseline = facts.conclusion == Conclusion::success},
                        [&](DiagnosedJob diagnosed) { result = std::move(diagnosed); });
    forge.fetch_log(repository, job, [&](std::string_view bytes) {
      is_blank = is_blank && trim(clean(bytes)).empty();
      size += bytes.size();
      if (size > max_job_log_bytes) throw InputError("it is larger than 2 GiB");
      diagnoser.feed(bytes);
    });
    diagnoser.finish();
    return {std::move(result)};
  } catch (const InputError& error) {
    return {.trouble = is_blank ? "" : fmt::format("This job's log cannot be read: {}.", error.what())};
  } catch (const ForgeError& error) {
    if (!error.is_gone()) throw;
    return {.trouble = error.kind() == ForgeError::Kind::expired ? "This job's log has expired." : ""};
  }
}

std::string not_ready(const Repository& repository, const Job& job) {
  return "the log of job " + job.id + " of " + repository.name + " is not ready yet";
}

bool follows_failure(JobSource& forge, const Repository& repository, const Job& job) {
  return unless_gone([&] {
    return std::ranges::any_of(
        forge.list_jobs(repository, job.run_id.value_or(0)), [&](const ListedJob& other) {
          return other.job.name != job.name && other.job.attempt <= job.attempt &&
                 other.job.finished_at <= job.finished_at && other.job.conclusion != Conclusion::success;
        });
  });
}

}  // namespace

std::optional<DiagnosedJob> diagnose_failed_job(JobSource& forge, const Repository& repository,
                                                const Job& job, const Matcher& matcher,
                                                MissingLog missing_log, const BaselineSource& baselines) {
  std::optional<std::vector<std::string>> annotations;
  if (job.conclusion == Conclusion::cancelled) {
    annotations = forge.list_annotations(repository, job);
    if (!shows_time_out(*annotations)) return std::nullopt;
  }

  const JobFacts facts{Conclusion::failure, job.steps, job.runner_name};
  FetchedLog log = diagnose_log(forge, repository, job, matcher, facts, baselines.at_hand);
  const bool may_come = !log.diagnosed && log.trouble.empty();
  if (may_come) log.trouble = forge.name() + " has no log for this job.";
  DiagnosedJob result =
      log.diagnosed ? std::move(*log.diagnosed) : DiagnosedJob{diagnose_without_log(facts, log.trouble)};
  if (result.gate == Gate::yes ||
      (result.gate == Gate::possibly && follows_failure(forge, repository, job))) {
    return std::nullopt;
  }

  if (baselines.fetch && may_gain_from_baseline(result.diagnosis)) {
    if (const auto baseline = baselines.fetch())
      result = diagnose_log(forge, repository, job, matcher, facts, baseline).diagnosed.value_or(result);
  }
  if (may_hide_lost_runner(result.diagnosis)) {
    if (!annotations) annotations = forge.list_annotations(repository, job);
    result.diagnosis =
        with_annotated_cause(matcher, result.diagnosis, *annotations).value_or(result.diagnosis);
  }
  if (!job.failure_reason.empty())
    result.diagnosis = with_failure_reason(matcher, std::move(result.diagnosis), job.failure_reason);
  // A lost runner never sends its log; any other job's is worth the wait.
  if (may_come && verdict_of(result.diagnosis) == Verdict::unknown && missing_log == MissingLog::await)
    throw ForgeError(not_ready(repository, job), ForgeError::Kind::transient);
  return result;
}

std::optional<DiagnosedJob> diagnose_passed_job(JobSource& forge, const Repository& repository,
                                                const Job& job, const Matcher& matcher,
                                                MissingLog missing_log) {
  FetchedLog log = diagnose_log(forge, repository, job, matcher, {Conclusion::success, {}, job.runner_name});
  if (!log.diagnosed && log.trouble.empty() && missing_log == MissingLog::await)
    throw HeldBack(not_ready(repository, job), std::chrono::milliseconds(2500));
  return std::move(log.diagnosed);
}

}  // namespace redherring
