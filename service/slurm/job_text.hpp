/// The text that stands for each attempt of a job.
#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "slurm/attempt.hpp"

namespace redherring {

/// An attempt's part of its output or error file.
struct OutputPart {
  std::string path;
  std::shared_ptr<std::FILE> file;
  std::int64_t begin = 0;
  std::int64_t end = 0;
  std::int64_t lines_before = 0;  ///< In the file, of earlier attempts.
};

struct AttemptText {
  SlurmAttempt attempt;
  std::vector<OutputPart> parts;
  std::vector<std::string> notices;  ///< A sentence for each file that is missing.
};

/// For each attempt that has started. A file is left out unless it is a plain one that belongs to the job's
/// user, and was last written while the job ran. So an administrator is not led to read another, and a later
/// job's output is not taken for this one's.
std::vector<AttemptText> find_texts(const SlurmJob& job);

/// Gives `sink` the parts and then the attempt's record. Returns how many lines each part has.
std::vector<std::int64_t> read_text(const AttemptText& text,
                                    const std::function<void(std::string_view)>& sink);

}  // namespace redherring
