/// The stored transcripts. Each is one compressed text: a row "number<TAB>text" for each line, so that
/// searching needs no more than that, and a last row with the rest as JSON. Release 0.1 wrote no such row.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "model/transcript.hpp"
#include "store/engine/connection.hpp"

namespace redherring {

struct PackedLog {
  std::string rows;  ///< Compressed. Empty where the job had no log.
  std::string filter;
};

/// Done apart from saving, so that it does not hold up the writer.
PackedLog pack_log(const Transcript& transcript);

/// With its lines redacted as they would be today.
std::string redact_packed_log(const std::string& packed);

void save_kept_log(Connection& db, std::int64_t job_key, const PackedLog& log);

/// The keys of the jobs that have one, in order.
std::vector<std::int64_t> kept_log_keys(Connection& db);

/// What `pack_log` would have made its filter. Empty where the log is damaged or gone.
std::optional<std::string> filter_of_kept_log(Connection& db, std::int64_t job_key);

/// A kept log, for going through its lines quickly. It does not own them.
class KeptRows {
 public:
  explicit KeptRows(std::string_view rows) : rows_(rows) {}

  [[nodiscard]] bool has_line(const std::function<bool(std::string_view)>& is_wanted) const;
  /// In reading order.
  [[nodiscard]] std::vector<LogLine> lines(const std::function<bool(std::string_view)>& is_wanted) const;

 private:
  std::string_view rows_;
};

inline constexpr std::size_t logs_per_query = 32;

/// Reads from one to `logs_per_query` logs with one query, in any order. `read` must not use `db`.
void each_kept_log(Connection& db, std::span<const std::int64_t> job_keys,
                   const std::function<void(std::int64_t job_key, KeptRows)>& read);

/// Empty where none was kept.
std::vector<LogLine> load_kept_log(Connection& db, std::int64_t job_key);

/// A step's header is stored ahead of its lines, though it may be one of them, as a trace's last command is.
std::vector<LogLine> in_reading_order(std::vector<LogLine> lines);

/// `stored` is the job's diagnosis. It has no steps where none was kept.
Transcript load_transcript(Connection& db, std::int64_t job_key, const Diagnosis& stored);

}  // namespace redherring
