/// The stored transcripts. Each is one compressed text: a row "number<TAB>text" for each line, so that
/// searching needs no more than that, and a last row with the rest as JSON. Release 0.1 wrote no such row.
#pragma once

#include <functional>
#include <vector>

#include "model/transcript.hpp"
#include "store/engine/connection.hpp"

namespace redherring {

/// Done apart from saving, so that it does not hold up the writer.
std::string pack_log(const Transcript& transcript);

/// With its lines redacted as they would be today.
std::string redact_packed_log(const std::string& packed);

void save_kept_log(Connection& db, std::int64_t job_key, const std::string& packed);

/// Empty where none was kept. With `is_wanted`, only the lines for which it holds.
std::vector<LogLine> load_kept_log(Connection& db, std::int64_t job_key,
                                   const std::function<bool(std::string_view)>& is_wanted = {});

/// A step's header is stored ahead of its lines, though it may be one of them, as a trace's last command is.
std::vector<LogLine> in_reading_order(std::vector<LogLine> lines);

/// `stored` is the job's diagnosis. It has no steps where none was kept.
Transcript load_transcript(Connection& db, std::int64_t job_key, const Diagnosis& stored);

}  // namespace redherring
