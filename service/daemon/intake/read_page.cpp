#include "daemon/intake/read_page.hpp"

#include <algorithm>

#include "daemon/config/repository_files.hpp"
#include "daemon/intake/diagnose_job.hpp"
#include "daemon/intake/pass_finder.hpp"
#include "daemon/queue/retry.hpp"
#include "history/problems/reruns.hpp"
#include "read/bytes/clean.hpp"
#include "read/output/message.hpp"

namespace redherring {
namespace {

/// Someone is waiting for the answer.
constexpr std::int64_t quick_tries = 3;

/// The latest execution of each job.
std::vector<Job> jobs_on_page(Forge& forge, const Repository& repository, const PageAddress& address) {
  if (address.kind == PageAddress::Kind::job) return {forge.get_job(repository, address.id)};
  std::vector<Job> jobs;
  for (const std::int64_t run_id : forge.runs_on_page(repository, address)) {
    for (ListedJob& listed : forge.list_jobs(repository, run_id)) {
      if (!address.attempt || listed.job.attempt <= address.attempt) jobs.push_back(std::move(listed.job));
    }
  }
  return latest_executions(jobs);
}

}  // namespace

void diagnose_page(Forge& forge, const PageAddress& address, const Matcher& matcher,
                   const DiagnoseOptions& options, const BundleListener& listener,
                   const std::function<void(const std::string&)>& on_notice) {
  const Repository repository{.name = address.repository, .forge = address.forge};
  std::vector<Job> jobs;
  RepositoryFiles files;
  std::optional<Matcher> extended;
  const auto compile = [&](const std::vector<TextFile>& signatures) {
    extended.emplace(matcher.catalog().with(signatures));
  };
  call_with_retry(
      quick_tries,
      [&] {
        jobs = jobs_on_page(forge, repository, address);
        FileCache cache;
        files = fetch_repository_files(forge, repository, compile, cache);
      },
      nullptr);
  if (!files.error.empty()) on_notice(files.error);

  PassFinder passes(forge, repository);
  bool has_answer = false;
  for (const Job& job : jobs) {
    std::optional<DiagnosedJob> result;
    try {
      const Matcher& own = extended ? *extended : matcher;
      const auto fetch_baseline = [&]() -> std::shared_ptr<const Baseline> {
        try {
          const std::optional<Job> pass = options.baseline ? std::nullopt : passes.latest_pass(job);
          const auto read =
              pass ? diagnose_passed_job(forge, repository, *pass, own, MissingLog::give_up) : std::nullopt;
          return read ? std::make_shared<const Baseline>(read->baseline) : nullptr;
        } catch (const ForgeError& error) {
          on_notice("job " + job.id + " is not compared with its latest pass: " + error.what());
          return nullptr;
        }
      };
      const auto diagnose = [&] {
        if (job.conclusion != Conclusion::success) {
          result = diagnose_failed_job(forge, repository, job, own, MissingLog::give_up,
                                       {options.baseline, fetch_baseline});
          return;
        }
        if (options.list_tests || options.learns_baseline)
          result = diagnose_passed_job(forge, repository, job, own, MissingLog::give_up);
        if (!result) result = {diagnose_passed_job({.runner_name = job.runner_name})};
      };
      if (job.conclusion) call_with_retry(quick_tries, diagnose, nullptr);
    } catch (const ForgeError& error) {
      listener.on_error(job.id, error.what());
      has_answer = true;
    }
    if (!result) continue;
    result->diagnosis.job = quote(clean(job.name));
    listener.on_job(job.id, std::move(*result));
    has_answer = true;
  }
  if (!has_answer)
    on_notice(
        "no job there has passed or failed: each is unfinished, skipped or cancelled, or only relays others' "
        "results");
}

}  // namespace redherring
