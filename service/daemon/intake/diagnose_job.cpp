#include "daemon/intake/diagnose_job.hpp"

#include <algorithm>

#include "classify/annotations.hpp"

namespace redherring {
namespace {

bool may_still_come(const FetchedLog& log) {
  return log.kind == FetchedLog::Kind::absent || log.kind == FetchedLog::Kind::empty;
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

  const LogRequest request{
      forge, repository, job, matcher, {Conclusion::failure, job.steps, job.runner_name}};
  FetchedLog log = fetch_whole_log(request, baselines.at_hand, missing_log);
  const bool is_whole = log.kind == FetchedLog::Kind::whole;
  DiagnosedJob result = log.diagnosed ? std::move(*log.diagnosed)
                                      : DiagnosedJob{diagnose_without_log(request.facts, log.trouble)};
  if (log.kind == FetchedLog::Kind::page)
    result.diagnosis.notices.emplace_back("The log could not be downloaded, so none of it was read.");
  // The missing part of a log may show that the job did more than relay others' results.
  if (is_whole && (result.gate == Gate::yes ||
                   (result.gate == Gate::possibly && follows_failure(forge, repository, job)))) {
    return std::nullopt;
  }

  if (is_whole && baselines.fetch && may_gain_from_baseline(result.diagnosis)) {
    if (const auto baseline = baselines.fetch()) {
      FetchedLog again = fetch_log_once(request, baseline);
      if (again.diagnosed && again.kind == FetchedLog::Kind::whole) result = std::move(*again.diagnosed);
    }
  }
  if (may_hide_lost_runner(result.diagnosis)) {
    if (!annotations) annotations = forge.list_annotations(repository, job);
    result.diagnosis =
        with_annotated_cause(matcher, result.diagnosis, *annotations).value_or(result.diagnosis);
  }
  if (!job.failure_reason.empty())
    result.diagnosis = with_failure_reason(matcher, std::move(result.diagnosis), job.failure_reason);
  // A lost runner never sends its log; any other job's is worth the wait.
  if (may_still_come(log) && verdict_of(result.diagnosis) == Verdict::unknown &&
      missing_log == MissingLog::await)
    throw ForgeError(not_ready(repository, job), ForgeError::Kind::transient);
  return result;
}

std::optional<DiagnosedJob> diagnose_passed_job(JobSource& forge, const Repository& repository,
                                                const Job& job, const Matcher& matcher,
                                                MissingLog missing_log) {
  const LogRequest request{forge, repository, job, matcher, {Conclusion::success, {}, job.runner_name}};
  FetchedLog log = fetch_whole_log(request, nullptr, missing_log);
  if (may_still_come(log) && missing_log == MissingLog::await)
    throw HeldBack(not_ready(repository, job), std::chrono::milliseconds(2500));
  if (log.kind != FetchedLog::Kind::whole) return std::nullopt;
  return std::move(log.diagnosed);
}

}  // namespace redherring
