#include "daemon/intake/fetch_log.hpp"

#include <thread>
#include <tuple>

#include <fmt/core.h>
#include <re2/re2.h>

#include "read/bytes/clean.hpp"
#include "read/input_error.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::uint64_t max_job_log_bytes = std::uint64_t{2} << 30;
constexpr int further_downloads = 3;
/// A proxy's plain message is shorter than this.
constexpr std::size_t bytes_that_show_a_page = 512;

/// `start` is the text's first bytes.
bool is_error_page(const DiagnosedJob& diagnosed, std::string_view start) {
  static const RE2 markup(R"(^(?:\xef\xbb\xbf)?\s*(?:<[!?a-zA-Z]|\{\s*["}]|\[\s*[{"\]]))", RE2::Latin1);
  if (!diagnosed.missing.start || !diagnosed.missing.end) return false;
  return RE2::PartialMatch(start, markup) ||
         (start.size() < bytes_that_show_a_page && verdict_of(diagnosed.diagnosis) != Verdict::code);
}

bool is_worth_another_download(FetchedLog::Kind kind, const JobFacts& facts, MissingLog missing_log) {
  using enum FetchedLog::Kind;
  // An erased trace is empty, and a project may have erased those of thousands of passing jobs.
  if (kind == empty) return missing_log == MissingLog::give_up && facts.conclusion != Conclusion::success;
  return kind == page || kind == incomplete;
}

}  // namespace

FetchedLog fetch_log_once(const LogRequest& request, std::shared_ptr<const Baseline> baseline) {
  using enum FetchedLog::Kind;
  const std::string no_log = request.forge.name() + " has no log for this job.";
  std::uint64_t size = 0;
  std::string start;
  bool is_blank = true;
  DiagnosedJob result;
  try {
    Diagnoser diagnoser(request.matcher,
                        {.jobs = JobCount::one,
                         .facts = request.facts,
                         .expects_whole_log = true,
                         .keep_log = true,
                         .list_tests = true,
                         .baseline = std::move(baseline),
                         .learns_baseline = request.facts.conclusion == Conclusion::success},
                        [&](DiagnosedJob diagnosed) { result = std::move(diagnosed); });
    request.forge.fetch_log(request.repository, request.job, [&](std::string_view bytes) {
      is_blank = is_blank && trim(clean(bytes)).empty();
      start += bytes.substr(0, bytes_that_show_a_page - start.size());
      size += bytes.size();
      if (size > max_job_log_bytes) throw InputError("it is larger than 2 GiB");
      diagnoser.feed(bytes);
    });
    diagnoser.finish();
  } catch (const InputError& error) {
    if (is_blank) return {.kind = empty, .trouble = no_log};
    return {.kind = unreadable, .trouble = fmt::format("This job's log cannot be read: {}.", error.what())};
  } catch (const ForgeError& error) {
    if (!error.is_gone()) throw;
    if (error.kind() != ForgeError::Kind::expired) return {.kind = absent, .trouble = no_log};
    return {.kind = unreadable, .trouble = "This job's log has expired."};
  }
  if (is_error_page(result, start))
    return {.kind = page,
            .trouble = request.forge.name() + " sent something else in place of this job's log."};
  const FetchedLog::Kind kind = result.missing.any() ? incomplete : whole;
  return {.kind = kind, .diagnosed = std::move(result), .bytes = size};
}

FetchedLog fetch_whole_log(const LogRequest& request, const std::shared_ptr<const Baseline>& baseline,
                           MissingLog missing_log) {
  FetchedLog best = fetch_log_once(request, baseline);
  std::chrono::milliseconds wait(missing_log == MissingLog::await ? 1000 : 100);
  for (int count = 0;
       count < further_downloads && is_worth_another_download(best.kind, request.facts, missing_log);
       ++count) {
    std::this_thread::sleep_for(wait);
    wait *= 2;
    FetchedLog next = fetch_log_once(request, baseline);
    if (std::tie(next.kind, next.bytes) > std::tie(best.kind, best.bytes)) best = std::move(next);
  }
  return best;
}

}  // namespace redherring
