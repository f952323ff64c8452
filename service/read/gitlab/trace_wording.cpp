#include "read/gitlab/trace_wording.hpp"

#include <algorithm>
#include <array>

#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {
namespace {

struct StageWording {
  std::string_view section;
  std::string_view heading;
  TraceStage stage;
};

/// A name stands before the shorter ones with which it starts. Older runners' headings come last.
constexpr std::array<StageWording, 20> stage_wordings{{
    {"resolve_secrets", "Resolving secrets", TraceStage::set_up},
    {"prepare_executor", "", TraceStage::set_up},
    {"prepare_script", "Preparing environment", TraceStage::set_up},
    {"get_sources", "Getting source from Git repository", TraceStage::set_up},
    {"clear_worktree", "Deleting all tracked and untracked files due to source fetch failure",
     TraceStage::set_up},
    {"restore_cache", "Restoring cache", TraceStage::set_up},
    {"download_artifacts", "Downloading artifacts", TraceStage::set_up},
    {"step_script", "", TraceStage::script},
    {"step_release", "", TraceStage::script},
    {"step_run", "", TraceStage::script},
    {"after_script", "Running after_script", TraceStage::after_script},
    {"archive_cache_on_failure", "Saving cache for failed job", TraceStage::cache_on_failure},
    {"archive_cache", "Saving cache for successful job", TraceStage::cache_on_success},
    {"upload_artifacts_on_success", "Uploading artifacts for successful job", TraceStage::upload_on_success},
    {"upload_artifacts_on_failure", "Uploading artifacts for failed job", TraceStage::upload_on_failure},
    {"cleanup_file_variables", "Cleaning up project directory and file based variables",
     TraceStage::clean_up},
    {"build_script", "Running before_script and script", TraceStage::script},
    {"after_script", "Running after script...", TraceStage::after_script},
    {"archive_cache", "Saving cache", TraceStage::cache_on_success},
    {"cleanup_file_variables", "Cleaning up file based variables", TraceStage::clean_up},
}};

/// Where the carriage return was lost, a name runs on into the heading or the next marker.
std::size_t section_name_length(std::string_view word) {
  for (const StageWording& each : stage_wordings) {
    const std::size_t length = each.section.size();
    if (word.starts_with(each.section) && word.size() > length && word[length] >= 'A' && word[length] <= 'Z')
      return length;
  }
  const bool has_next = word.ends_with("section_start") || word.ends_with("section_end");
  return has_next ? word.rfind("section_") : word.size();
}

}  // namespace

std::optional<SectionMarker> find_section_marker(std::string_view text) {
  // A script that fills in the time itself may leave it out.
  static const RE2 marker(R"(section_(start|end):\d{0,19}:([\w.-]+))");
  static const RE2 options(R"(\[\w+=[^\]]*\])");
  if (!contains(text, "section_")) return std::nullopt;
  std::array<re2::StringPiece, 3> parts;
  if (!marker.Match(text, 0, text.size(), RE2::UNANCHORED, parts.data(), parts.size())) return std::nullopt;
  const auto offset_of = [&](const re2::StringPiece& part) {
    return static_cast<std::size_t>(part.data() - text.data());
  };
  const std::string_view word = text.substr(offset_of(parts[2]), parts[2].size());
  const std::string_view name = word.substr(0, section_name_length(word));
  re2::StringPiece after(text.substr(offset_of(parts[2]) + name.size()));
  RE2::Consume(&after, options);
  return SectionMarker{.starts = parts[1] == "start",
                       .name = name,
                       .before = text.substr(0, offset_of(parts[0])),
                       .after = {after.data(), after.size()}};
}

std::optional<TraceStage> stage_of_section(std::string_view name) {
  const auto* known = std::ranges::find(stage_wordings, name, &StageWording::section);
  return known != stage_wordings.end() ? std::optional(known->stage) : std::nullopt;
}

std::optional<TraceStage> stage_of_heading(std::string_view text) {
  if (text.empty()) return std::nullopt;
  if (text.starts_with("Preparing the \"") && text.ends_with("\" executor")) return TraceStage::set_up;
  if (text.starts_with("Executing \"") && text.ends_with("\" stage of the job script"))
    return TraceStage::script;
  const auto* known = std::ranges::find(stage_wordings, text, &StageWording::heading);
  return known != stage_wordings.end() ? std::optional(known->stage) : std::nullopt;
}

bool is_trace_start(std::string_view text) {
  return text.starts_with("Running with gitlab-runner ") ||
         text.starts_with("Running with gitlab-ci-multi-runner ");
}

std::optional<TraceEnding> trace_ending(std::string_view text) {
  static const RE2 interrupted(
      R"(execution took longer than|^(?:script timeout|(?:context )?cancell?ed)|exceeded timeout of)");
  static const RE2 exited(R"(exit (?:code|status):? (-?(?:0x[[:xdigit:]]{1,8}|\d{1,10}))\b)");
  constexpr std::string_view failed = "ERROR: Job failed: ";
  if (text == "Job succeeded") return TraceEnding{};
  if (text.starts_with("Job's log exceeded limit of ")) return TraceEnding{StepEnding::cut_short};
  // The exit code in these is not the script's.
  if (text.starts_with("ERROR: Job failed (system failure):") ||
      text.starts_with("ERROR: Job failed: prepare environment: "))
    return TraceEnding{StepEnding::error};
  if (!text.starts_with(failed)) return std::nullopt;

  const std::string_view reason = text.substr(failed.size());
  if (RE2::PartialMatch(reason, interrupted)) return TraceEnding{StepEnding::interrupted};
  if (std::int64_t code = 0; RE2::PartialMatch(reason, exited, RE2::CRadix(&code)))
    return TraceEnding{StepEnding::error, code};
  return TraceEnding{StepEnding::error};
}

bool is_runner_remark(std::string_view text) {
  static const RE2 remark(R"(WARNING: (?:\w+ could not run to completion because |script canceled externally)"
                          R"(|Timed out waiting for the build to finish))"
                          R"(|Using (?:docker image sha256:|effective pull policy of ))");
  return (text.starts_with("WARNING: ") || text.starts_with("Using ")) &&
         remark.Match(text, 0, text.size(), RE2::ANCHOR_START, nullptr, 0);
}

}  // namespace redherring
