#include <algorithm>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/load_catalog.hpp"
#include "json/diagnosis_json.hpp"
#include "read/batch/messages.hpp"
#include "read/bytes/clean.hpp"
#include "render/diagnosis_markdown.hpp"
#include "slurm/cluster.hpp"
#include "slurm/diagnose_attempt.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

void print_attempt(const std::string& input, const AttemptText& text, const DiagnosedAttempt& diagnosed,
                   Format format) {
  const std::string place = diagnosed.file.empty() ? "job " + text.attempt.id : diagnosed.file;
  if (format == Format::json) {
    Json files = Json::array();
    for (const OutputPart& part : text.parts) files.push_back(clean(part.path));
    write_json({{"source", input}, {"member", or_null(clean(diagnosed.file))}, {"files", files}},
               diagnosed.diagnosis, {}, print);
    print("\n");
  } else {
    print(format == Format::markdown ? render_markdown(diagnosed.diagnosis, place)
                                     : render_terminal(diagnosed.diagnosis, place, output_colour()));
  }
}

/// False where one of its jobs has not ended.
bool diagnose_slurm_id(const Matcher& matcher, const std::string& input, Format format) {
  const FoundJobs found = find_slurm_job(input);
  bool has_ended = true;
  for (const SlurmJob& job : found.jobs) {
    const std::vector<AttemptText> texts = find_texts(job);
    for (AttemptText text : texts) {
      if (!slurm_state(text.attempt.state)) continue;
      if (!found.notice.empty()) text.notices.push_back(found.notice);
      print_attempt(input, text, diagnose_attempt(matcher, text), format);
    }
    const SlurmAttempt& last = job.back();
    if (!slurm_state(last.state)) {
      print_error(fmt::format("job {} has not ended: it is {}", last.id, to_lower(last.state)));
      has_ended = false;
    } else if (texts.empty()) {
      print_attempt(input, {last}, diagnose_attempt(matcher, {last, {}, {"The job never started."}}), format);
    }
  }
  return has_ended;
}

}  // namespace

int diagnose_slurm_jobs(const Flags& flags, const SlurmOptions& options) {
  const Matcher matcher(load_catalog(flags.signatures));
  int status = exit_ok;
  for (const std::string& id : options.ids) {
    try {
      if (!diagnose_slurm_id(matcher, id, options.format)) status = exit_bad_input;
    } catch (const std::runtime_error& error) {
      print_error(fmt::format("job {}: {}", id, error.what()));
      status = exit_bad_input;
    }
  }
  return status;
}

}  // namespace redherring
