#include "daemon/recording/upload.hpp"

#include <algorithm>

#include "classify/bundle.hpp"
#include "daemon/queue/tasks.hpp"
#include "daemon/recording/allocation.hpp"
#include "daemon/recording/record.hpp"
#include "daemon/recording/run_time.hpp"
#include "read/input_error.hpp"
#include "store/tables/baselines.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/repositories.hpp"

namespace redherring {
namespace {

DiagnosedJob diagnose_upload(const Matcher& matcher, const Upload& upload,
                             std::shared_ptr<const Baseline> baseline) {
  const JobFacts facts{.conclusion = upload.job.conclusion, .runner_name = upload.job.runner_name};
  if (!upload.descriptor) {
    if (facts.conclusion != Conclusion::success) throw InputError("it is empty");
    return {diagnose_passed_job(facts)};
  }
  std::vector<DiagnosedJob> jobs;
  std::string error;
  const auto on_job = [&](const std::string& /*member*/, DiagnosedJob job) {
    if (!jobs.empty()) throw InputError("it holds several jobs; send each one's log by itself");
    jobs.push_back(std::move(job));
  };
  const auto on_error = [&](const std::string& /*member*/, const std::string& reason) { error = reason; };
  diagnose_bundle(matcher,
                  {.facts = facts,
                   .keep_log = true,
                   .list_tests = true,
                   .joins_reports = true,
                   .baseline = std::move(baseline),
                   .learns_baseline = facts.conclusion != Conclusion::failure},
                  *upload.descriptor, {on_job, on_error});
  if (!error.empty() || jobs.empty()) throw InputError(error.empty() ? "it holds no job's log" : error);
  return std::move(jobs.front());
}

DiagnosedJob diagnose_with_baseline(const Services& services, const Repository& repository,
                                    const Matcher& matcher, const Upload& upload) {
  const auto baseline_of = [&](const std::string& name) {
    return services.database.read([&](Connection& db) {
      return load_baseline(db, repository, {.name = name, .workflow = upload.job.workflow});
    });
  };
  if (!upload.job.name.empty()) return diagnose_upload(matcher, upload, baseline_of(upload.job.name));
  // Only the log itself names the job.
  DiagnosedJob job = diagnose_upload(matcher, upload, nullptr);
  const auto baseline = may_gain_from_baseline(job.diagnosis) ? baseline_of(job.diagnosis.job) : nullptr;
  if (baseline) job = diagnose_upload(matcher, upload, baseline);
  return job;
}

}  // namespace

StoredJob record_upload(const Services& services, Upload upload) {
  const std::optional<Repository> known =
      services.database.read([&](Connection& db) { return find_repository(db, upload.repository); });
  const RepositoryConfig config = services.configs.config_of(known.value_or(Repository{}));
  LogRecord log =
      prepare_record(diagnose_with_baseline(services, known.value_or(Repository{}), *config.matcher, upload),
                     *config.matcher);
  log.allocation = upload.nodes;
  log.cluster = upload.cluster;
  if (log.allocation.empty() && upload.descriptor && log.diagnosis.batch.value_or(BatchJob{}).nodes.empty())
    log.allocation = find_allocation(*upload.descriptor, log.diagnosis);
  log.is_absent = !upload.descriptor;
  Job& job = upload.job;
  job.conclusion = log.diagnosis.failures.empty() ? Conclusion::success : Conclusion::failure;
  if (!job.started_at && upload.descriptor && job.conclusion == Conclusion::failure) {
    if (const auto time = find_run_time(*upload.descriptor, log.diagnosis))
      job.started_at = job.finished_at - *time;
  }
  // A batch job's title has its id, which would set it apart from all its other runs.
  if (job.name.empty()) job.name = log.diagnosis.batch ? log.diagnosis.batch->name : log.diagnosis.job;
  if (job.runner_name.empty()) job.runner_name = log.diagnosis.runner.name;

  return services.database.write([&](Connection& db) {
    const Repository repository =
        save_repository(db, {.name = upload.repository, .default_branch = upload.default_branch});
    const std::int64_t key = record_job(db, repository, {.job = job}).key;
    record_log(db, repository, load_job(db, key), log);
    // One that only uploads have named may not be on GitHub at all.
    if (repository.forge_id && std::ranges::any_of(log.diagnosis.failures, &Failure::is_distinctive))
      enqueue(db, index_issues_task(repository), services.clock());

    StoredJob stored = load_job(db, key);
    if (!stored.outline && stored.job.conclusion == job.conclusion)
      stored.outline = std::make_shared<const Diagnosis>(log.diagnosis);
    return stored;
  });
}

}  // namespace redherring
