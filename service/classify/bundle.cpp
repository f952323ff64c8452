#include "classify/bundle.hpp"

#include <algorithm>

#include "read/bytes/clean.hpp"
#include "read/input_error.hpp"
#include "read/output/message.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

std::vector<LogFiles> joined_if_reports(std::vector<LogFiles> logs) {
  const auto is_xml = [](const LogFiles& log) { return to_lower(log.member).ends_with(".xml"); };
  if (logs.size() < 2 || !std::ranges::all_of(logs, is_xml)) return logs;
  LogFiles all;
  for (const LogFiles& log : logs) all.files.push_back(log.files.front());
  return {all};
}

}  // namespace

void diagnose_files(const Matcher& matcher, DiagnoseOptions options, const LogFiles& log,
                    const FileReader& read, const BundleListener& listener) {
  options.may_be_report = true;
  Diagnoser diagnoser(matcher, std::move(options), [&](DiagnosedJob job) {
    if (job.transcript.job.is_queue_trace && !log.member.empty()) return;
    if (job.diagnosis.job.empty()) job.diagnosis.job = quote(clean(log.job));
    listener.on_job(log.member, std::move(job));
  });
  try {
    for (const std::size_t file : log.files) {
      if (file != log.files.front()) diagnoser.end_file();
      read(file, [&](std::string_view bytes) { diagnoser.feed(bytes); });
    }
    diagnoser.finish();
  } catch (const InputError& error) {
    listener.on_error(log.member, error.what());
  }
}

void diagnose_bundle(const Matcher& matcher, const DiagnoseOptions& options, int descriptor,
                     const BundleListener& listener) {
  try {
    Container container(descriptor);
    std::vector<LogFiles> logs =
        container.is_archive() ? group_into_logs(container.members()) : std::vector{LogFiles{.files = {0}}};
    if (options.joins_reports) logs = joined_if_reports(std::move(logs));
    if (logs.empty()) throw InputError("the archive holds no logs");
    for (const LogFiles& log : logs) {
      diagnose_files(
          matcher, options, log, [&](std::size_t file, const ByteSink& sink) { container.read(file, sink); },
          listener);
    }
  } catch (const EmptyInput&) {
    // Whether that is an error depends on what else is known of the job.
    diagnose_files(matcher, options, {}, {}, listener);
  } catch (const InputError& error) {
    listener.on_error("", error.what());
  }
}

}  // namespace redherring
