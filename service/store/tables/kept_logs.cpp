#include "store/tables/kept_logs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "json/transcript_json.hpp"
#include "read/bytes/redact.hpp"
#include "read/github/old_kept_log.hpp"
#include "store/engine/compression.hpp"
#include "store/tables/log_filters.hpp"
#include "util/gram_filter.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::string_view structure_label = "transcript\t";

void unpack_kept_log(std::int64_t job_key, const std::string& packed, std::string& rows) {
  if (!decompress_blob(packed, rows))
    throw StoreError(fmt::format("the row of kept_logs with the job_id {} is damaged", job_key));
}

std::optional<std::string> load_packed_rows(Connection& db, std::int64_t job_key) {
  return db.first("SELECT lines FROM kept_logs WHERE job_id = $1", {job_key}, &Row::text);
}

/// The rows of the lines alone, each with its line feed.
std::string_view without_structure(std::string_view rows) {
  return rows.substr(0, rows.rfind('\n') + 1);
}

std::string load_rows(Connection& db, std::int64_t job_key) {
  std::string rows;
  if (const auto packed = load_packed_rows(db, job_key)) unpack_kept_log(job_key, *packed, rows);
  return rows;
}

std::vector<LogLine> lines_in(std::string_view rows, const std::function<bool(std::string_view)>& is_wanted) {
  std::vector<LogLine> lines;
  for (const std::string_view row : split(rows, '\n')) {
    const std::size_t tab = row.find('\t');
    if (is_wanted && !is_wanted(row.substr(tab + 1))) continue;
    if (const auto number = parse_integer(row.substr(0, tab)))
      lines.push_back({*number, std::string(row.substr(tab + 1))});
  }
  return lines;
}

}  // namespace

PackedLog pack_log(const Transcript& transcript) {
  std::string rows;
  for (const LogLine& line : lines_of(transcript)) rows += fmt::format("{}\t{}\n", line.number, line.text);
  if (rows.empty()) return {};
  rows.append(structure_label).append(to_text(encode_structure(transcript)));
  return {compress_blob(rows), make_gram_filter(without_structure(rows))};
}

std::string redact_packed_log(const std::string& packed) {
  std::string rows;
  // Nobody can read a damaged one, and it must not keep the database from opening.
  if (!decompress_blob(packed, rows)) return packed;
  std::string redacted;
  for (const std::string_view row : split(rows, '\n')) {
    const std::size_t text = row.find('\t') + 1;
    redacted += row.substr(0, text);
    if (row.starts_with(structure_label)) {
      Json structure = Json::parse(row.substr(text));
      for (Json& step : structure.at("steps")) step["name"] = redact(text_at(step, "name"));
      redacted += to_text(structure);
    } else {
      redacted += redact(row.substr(text));
    }
    redacted += '\n';
  }
  redacted.pop_back();
  return redacted == rows ? packed : compress_blob(redacted);
}

void save_kept_log(Connection& db, std::int64_t job_key, const PackedLog& log) {
  if (log.rows.empty()) return;
  db.run("INSERT INTO kept_logs (job_id, lines) VALUES ($1, $2)", {job_key, Blob{log.rows}});
  save_log_filter(db, job_key, log.filter);
}

std::vector<std::int64_t> kept_log_keys(Connection& db) {
  // With ORDER BY, SQLite would go through the logs themselves instead of an index.
  std::vector<std::int64_t> keys = db.all("SELECT job_id FROM kept_logs", {}, &Row::integer);
  std::ranges::sort(keys);
  return keys;
}

std::optional<std::string> filter_of_kept_log(Connection& db, std::int64_t job_key) {
  const auto packed = load_packed_rows(db, job_key);
  std::string rows;
  if (!packed || !decompress_blob(*packed, rows)) return std::nullopt;
  return make_gram_filter(without_structure(rows));
}

bool KeptRows::has_line(const std::function<bool(std::string_view)>& is_wanted) const {
  // From the end, where the failure's own lines are, since those are what people look for.
  for (std::string_view rest = without_structure(rows_); !rest.empty();) {
    rest.remove_suffix(1);
    const std::string_view row = rest.substr(rest.rfind('\n') + 1);
    if (is_wanted(row.substr(row.find('\t') + 1))) return true;
    rest.remove_suffix(row.size());
  }
  return false;
}

std::vector<LogLine> KeptRows::lines(const std::function<bool(std::string_view)>& is_wanted) const {
  return in_reading_order(lines_in(rows_, is_wanted));
}

void each_kept_log(Connection& db, std::span<const std::int64_t> job_keys,
                   const std::function<void(std::int64_t, KeptRows)>& read) {
  // Always as many, so that one prepared statement serves.
  Parameters keys(job_keys.begin(), job_keys.end());
  keys.resize(logs_per_query, job_keys.front());
  std::string places = "$1";
  for (std::size_t place = 2; place <= logs_per_query; ++place) places += fmt::format(", ${}", place);
  std::string rows;
  db.each("SELECT job_id, lines FROM kept_logs WHERE job_id IN (" + places + ")", keys, [&](Row& row) {
    const std::int64_t key = row.integer();
    unpack_kept_log(key, row.text(), rows);
    read(key, KeptRows(rows));
  });
}

std::vector<LogLine> load_kept_log(Connection& db, std::int64_t job_key) {
  return KeptRows(load_rows(db, job_key)).lines({});
}

std::vector<LogLine> in_reading_order(std::vector<LogLine> lines) {
  std::ranges::stable_sort(lines, {}, &LogLine::number);
  lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
  return lines;
}

Transcript load_transcript(Connection& db, std::int64_t job_key, const Diagnosis& stored) {
  const std::string rows = load_rows(db, job_key);
  const std::string_view last_row = std::string_view(rows).substr(rows.rfind('\n') + 1);
  if (!last_row.starts_with(structure_label)) return transcript_of_old_log(lines_in(rows, {}), stored);
  return decode_transcript(Json::parse(last_row.substr(structure_label.size())), lines_in(rows, {}));
}

}  // namespace redherring
