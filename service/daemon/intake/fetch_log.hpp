/// Gets a job's whole log from its forge, and diagnoses it as it arrives.
///
/// A status of 200 proves little: storage may hand out a log that is still being written, and a proxy its own
/// error page. So the text itself must show a job's start and end.
#pragma once

#include <optional>
#include <string>

#include "classify/diagnoser.hpp"
#include "forge/forge.hpp"

namespace redherring {

/// Whether the job has only just ended, so that its log may be on its way.
enum class MissingLog { await, give_up };

struct FetchedLog {
  /// Ordered by how much they tell.
  enum class Kind {
    absent,      ///< The forge has none so far.
    empty,       ///< Likewise, but it answered with success.
    page,        ///< It sent something else, such as an error page.
    incomplete,  ///< It lacks its start or its end.
    unreadable,  ///< And it will stay so.
    whole,
  };

  Kind kind = Kind::absent;
  std::optional<DiagnosedJob> diagnosed;  ///< Only of one that is whole or incomplete.
  std::string trouble;                    ///< For any other, a sentence.
  std::uint64_t bytes = 0;
};

struct LogRequest {
  JobSource& forge;
  const Repository& repository;
  const Job& job;
  const Matcher& matcher;
  JobFacts facts;
};

/// One download. `baseline` may be null. Throws ForgeError.
FetchedLog fetch_log_once(const LogRequest& request, std::shared_ptr<const Baseline> baseline);

/// Downloads a page or an incomplete log up to three times more, and returns the best that it got. It sleeps
/// in between: for 7 seconds in all under `await`, and else for a tenth of that. A failed job's empty log is
/// treated likewise only under `give_up`, since the caller otherwise waits much longer for it. Throws
/// ForgeError.
FetchedLog fetch_whole_log(const LogRequest& request, const std::shared_ptr<const Baseline>& baseline,
                           MissingLog missing_log);

}  // namespace redherring
