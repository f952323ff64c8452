/// Whether a quota can pay for one more passing job's log: docs/operate/passing-jobs.md. Pure.
#pragma once

#include "config/settings.hpp"
#include "forge/forge.hpp"

namespace redherring {

/// How much a log is likely to tell.
enum class LogWorth {
  low,     ///< It is a fork's, or jobs like it run no tests, so it shows little but an image.
  normal,  ///< A branch's or a pull request's.
  high,    ///< The default branch's, or a re-run's: these decide whether a test is flaky.
};

/// `spent` is what such logs have cost in the allowance's hour.
bool can_pay_for_log(QuotaShare share, const Allowance& allowance, std::int64_t spent, LogWorth worth,
                     Time now);

}  // namespace redherring
