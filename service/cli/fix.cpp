#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include <fmt/format.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/load_catalog.hpp"
#include "render/wording.hpp"
#include "util/file.hpp"
#include "util/text.hpp"
#include "workflow/apply_fix.hpp"
#include "workflow/env_block.hpp"
#include "workflow/gitlab/fix_pipeline.hpp"

namespace redherring {
namespace {

/// The failures that a workflow can cure or, without any, one that tells why there is nothing to do.
std::vector<FailureToFix> failures_to_fix(const FixOptions& options) {
  const Matcher matcher(load_catalog(options.signature_folders));
  std::vector<FailureToFix> targets;
  const auto on_job = [&](const std::string& /*member*/, const DiagnosedJob& diagnosed) {
    const Diagnosis& job = diagnosed.diagnosis;
    if (job.failures.empty()) targets.push_back({{.verdict = Verdict::passed}});
    std::set<std::string_view> seen;
    for (const Failure& failure : job.failures) {
      if (seen.insert(failure.fingerprint).second) targets.push_back({failure, job.job, job.runner});
    }
  };
  std::string error;
  const auto on_error = [&](const std::string& member, const std::string& reason) {
    error = (member.empty() ? "" : member + ": ") + reason;
  };
  for (const Reading& read : plan_readings(options.log)) read(matcher, {on_job, on_error});
  if (!error.empty() || targets.empty())
    throw std::runtime_error(options.log + ": " + (error.empty() ? "it holds no job" : error));
  const FailureToFix worst =
      std::ranges::max(targets, {}, [](const FailureToFix& each) { return each.failure.verdict; });
  std::erase_if(targets,
                [](const FailureToFix& each) { return !blames_infrastructure(each.failure.verdict); });
  if (targets.empty()) return {worst};
  if (!blames_infrastructure(worst.failure.verdict))
    print_error("Another failure has a reason that no variable fixes; `redherring classify` shows it.");
  return targets;
}

/// A reader sees the old text or the new. A link stays a link.
void replace_file(const std::filesystem::path& path, std::string_view text) {
  const std::filesystem::path target = std::filesystem::canonical(path);
  const std::string draft = fmt::format("{}.{}.new", target.string(), getpid());
  try {
    write_private_file(draft, text);
    std::filesystem::permissions(draft, std::filesystem::status(target).permissions());
    std::filesystem::rename(draft, target);
  } catch (const std::system_error& error) {
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    throw std::system_error(error.code(), "cannot write " + path.string());
  }
}

/// The folder of a workflow, with the edits that are not yet written.
class WorkflowFolder {
 public:
  explicit WorkflowFolder(const std::filesystem::path& workflow) : folder_(workflow.parent_path()) {}

  /// Only the last part of `path` counts, since workflows share one folder.
  TextFile read(const std::string& path) {
    const std::string name = locate(path);
    if (!files_.contains(name)) {
      const std::string text = read_text_file(name).text;
      files_[name] = {name, text, text};
    }
    return {name, files_[name].after};
  }

  std::optional<std::string> read_if_there(const std::string& path) {
    return std::filesystem::is_regular_file(locate(path)) ? std::optional(read(path).text) : std::nullopt;
  }

  void apply(const FileEdit& edit) { files_.at(locate(edit.path)).after = edit.after; }

  [[nodiscard]] std::vector<FileEdit> edits() const {
    std::vector<FileEdit> edits;
    for (const auto& [name, file] : files_) {
      if (file.after != file.before) edits.push_back(file);
    }
    return edits;
  }

 private:
  [[nodiscard]] std::string locate(const std::filesystem::path& path) const {
    return folder_ / path.filename();
  }

  std::filesystem::path folder_;
  std::map<std::string, FileEdit> files_;
};

/// `git apply` takes no path that leaves the current folder, so such a one starts at its repository.
std::string path_in_diff(const std::filesystem::path& path) {
  if (!std::filesystem::is_regular_file(path)) return path.filename();
  const std::filesystem::path near = std::filesystem::proximate(path);
  if (*near.begin() != "..") return near;
  const std::string whole = std::filesystem::weakly_canonical(path);
  const std::size_t start = whole.rfind("/.github/");
  return start != std::string::npos ? whole.substr(start + 1) : path.filename().string();
}

/// What a person should know of one job's result.
std::vector<std::string> fix_messages(const WorkflowFix& result) {
  const Fix& fix = result.fix;
  std::vector<std::string> messages;
  if (result.outcome == FixOutcome::declined) {
    messages.push_back("declined: " + result.reason);
    if (fix.summary.empty()) return messages;
    messages.back() += "\nby hand: " + fix.summary;
    const std::string lines = (fix.env.empty() ? "" : env_block(fix) + '\n') + fix.command;
    for (const std::string_view line : split(lines, '\n')) {
      if (!line.empty()) messages.back() += fmt::format("\n    {}", line);
    }
    return messages;
  }
  if (result.outcome == FixOutcome::edited) {
    Fix described = fix;
    described.pass_through.clear();  // One of the notes.
    messages.emplace_back(trim("fix: " + fix.summary + ' ' + fix_notes(described)));
  }
  for (const std::string& note : result.notes) messages.push_back("note: " + note);
  return messages;
}

}  // namespace

int fix_workflow(const FixOptions& options) {
  if (std::filesystem::is_directory(options.workflow))
    throw std::runtime_error(options.workflow + ": this is a folder; name one workflow file");
  WorkflowFolder folder(options.workflow);
  folder.read(options.workflow);
  const ReadWorkflow read = [&](const std::string& path) { return folder.read_if_there(path); };

  int status = exit_ok;
  std::set<std::string> said;
  for (const FailureToFix& target : failures_to_fix(options)) {
    const TextFile file = folder.read(options.workflow);
    const WorkflowFix result = is_pipeline(file) ? fix_pipeline(file, target, options.jobs)
                                                 : apply_fix(file, target, options.jobs, read);
    for (const FileEdit& edit : result.edits) folder.apply(edit);
    if (result.outcome == FixOutcome::declined) status = exit_failed;
    for (const std::string& message : fix_messages(result)) {
      if (!said.insert(message).second) continue;
      for (const std::string_view line : split(message, '\n')) print_error(line);
    }
  }

  for (const FileEdit& edit : folder.edits()) {
    if (options.write) {
      replace_file(edit.path, edit.after);
      print_error("wrote " + edit.path);
    } else {
      print(unified_diff({path_in_diff(edit.path), edit.before, edit.after}));
    }
  }
  if (status == exit_ok && folder.edits().empty()) print_error("The fix is already applied.");
  return status;
}

}  // namespace redherring
