#include "slurm/job_text.hpp"

#include <algorithm>
#include <cerrno>
#include <span>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "read/batch/messages.hpp"
#include "read/input_error.hpp"
#include "slurm/accounting.hpp"
#include "slurm/output_files.hpp"
#include "util/file.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// For clocks that differ, and for an epilogue that adds its report.
constexpr std::chrono::minutes writing_slack(10);

struct OpenOutput {
  std::shared_ptr<std::FILE> file;
  std::int64_t size = 0;
  Time written_at;
};

/// Throws InputError, with the reason.
OpenOutput open_users_file(const std::filesystem::path& path, const SlurmAttempt& attempt) {
  // Opening a named pipe would wait for its other end.
  const int descriptor = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) throw InputError(std::generic_category().message(errno));
  OpenOutput output{File(fdopen(descriptor, "rb"))};
  struct stat status {};
  if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) throw InputError("it is not a plain file");
  if (status.st_uid != attempt.user_id) throw InputError("it does not belong to the job's user");
  output.size = status.st_size;
  output.written_at = Time(std::chrono::seconds(status.st_mtime));
  return output;
}

void read_bytes(const OutputPart& part, const std::function<void(std::string_view)>& sink) {
  std::string buffer(std::size_t{1} << 16, '\0');
  for (std::int64_t offset = part.begin; offset < part.end;) {
    const auto wanted = static_cast<std::size_t>(std::min(std::ssize(buffer), part.end - offset));
    const ssize_t count = pread(fileno(part.file.get()), buffer.data(), wanted, offset);
    if (count < 0) throw std::system_error(errno, std::generic_category(), part.path);
    if (count == 0) return;
    sink({buffer.data(), static_cast<std::size_t>(count)});
    offset += count;
  }
}

std::string read_script(const SlurmAttempt& attempt) {
  constexpr std::int64_t bytes_with_directives = 1 << 15;
  for (const std::filesystem::path& path : possible_scripts(attempt)) {
    try {
      std::string start;
      read_bytes({.path = path, .file = open_users_file(path, attempt).file, .end = bytes_with_directives},
                 [&](std::string_view bytes) { start += bytes; });
      if (start.starts_with("#!")) return start;
    } catch (const InputError&) {
      // The word is an option's value.
    }
  }
  return {};
}

bool is_requeued(std::optional<BatchState> state) {
  return state == BatchState::preempted || state == BatchState::node_failure;
}

/// With `--open-mode=append`, each attempt's output follows Slurm's last words on the one before.
std::vector<OutputPart> split_at_requeues(const OutputPart& whole) {
  constexpr std::size_t max_message_bytes = 1024;
  std::vector<OutputPart> parts{whole};
  std::string line;
  OutputPart next = whole;
  std::int64_t offset = 0;
  bool is_closing = false;
  read_bytes(whole, [&](std::string_view bytes) {
    for (const char byte : bytes) {
      ++offset;
      if (byte != '\n') {
        if (line.size() < max_message_bytes) line += byte;
        continue;
      }
      const std::optional<Statement> message = read_scheduler_message(0, line);
      if (is_closing && !message) {
        parts.back().end = next.begin;
        parts.push_back(next);
      }
      is_closing = message && (is_closing || (contains(line, "*** JOB ") && is_requeued(message->job.state)));
      line.clear();
      next.begin = offset;
      ++next.lines_before;
    }
  });
  return parts;
}

/// Gives the file's last part to the last attempt, and so on back.
void share_file(const std::filesystem::path& path, std::span<AttemptText> texts) {
  const SlurmAttempt& last = texts.back().attempt;
  const OpenOutput output = open_users_file(path, last);
  if (slurm_state(last.state) && last.ended_at && output.written_at > *last.ended_at + writing_slack)
    throw InputError("it was changed after the job had ended, perhaps by a later job");
  if (output.written_at < *texts.front().attempt.started_at - writing_slack)
    throw InputError("it is older than the job");

  const OutputPart whole{path, output.file, 0, output.size};
  std::vector<OutputPart> parts = texts.size() > 1 ? split_at_requeues(whole) : std::vector{whole};
  // What follows the last attempt's own closing words is its ranks' last output.
  while (parts.size() > texts.size()) {
    parts.pop_back();
    parts.back().end = whole.end;
  }
  const std::size_t overwritten = texts.size() - parts.size();
  for (std::size_t index = 0; index < texts.size(); ++index) {
    if (index >= overwritten) {
      texts[index].parts.push_back(parts[index - overwritten]);
    } else {
      texts[index].notices.push_back(fmt::format(
          "The next attempt wrote over {}. Submit with --open-mode=append to keep it.", path.string()));
    }
  }
}

}  // namespace

std::vector<AttemptText> find_texts(const SlurmJob& job) {
  std::vector<AttemptText> texts;
  for (const SlurmAttempt& attempt : job) {
    if (attempt.started_at && !attempt.nodes.empty()) texts.push_back({attempt});
  }
  if (texts.empty()) return texts;
  const auto tell_all = [&](const std::string& notice) {
    for (AttemptText& text : texts) text.notices.push_back(notice);
  };
  const SlurmAttempt& last = texts.back().attempt;
  const auto paths = output_files_of(last, read_script(last));
  if (paths.empty()) tell_all("The job was not submitted with sbatch, so Slurm kept none of its output.");
  for (const std::filesystem::path& path : paths) {
    try {
      share_file(path, texts);
    } catch (const InputError& error) {
      tell_all(fmt::format("The job's file {} was not read: {}.", path.string(), error.what()));
    }
  }
  return texts;
}

std::vector<std::int64_t> read_text(const AttemptText& text,
                                    const std::function<void(std::string_view)>& sink) {
  std::vector<std::int64_t> lines;
  for (const OutputPart& part : text.parts) {
    std::int64_t& count = lines.emplace_back();
    char last = '\n';
    read_bytes(part, [&](std::string_view bytes) {
      count += std::ranges::count(bytes, '\n');
      last = bytes.back();
      sink(bytes);
    });
    if (last == '\n') continue;
    ++count;
    sink("\n");
  }
  sink(record_of(text.attempt));
  return lines;
}

}  // namespace redherring
