#pragma once

#include <string>

#include "classify/diagnoser.hpp"
#include "slurm/job_text.hpp"

namespace redherring {

struct DiagnosedAttempt {
  Diagnosis diagnosis;
  /// The one that holds the cause, or else the output file. Only its lines have numbers. Empty without files.
  std::string file;
};

/// For an attempt that has ended. Throws InputError and std::system_error.
DiagnosedAttempt diagnose_attempt(const Matcher& matcher, const AttemptText& text);

}  // namespace redherring
