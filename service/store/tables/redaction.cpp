#include "store/tables/redaction.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include <fmt/format.h>

#include "json/json.hpp"
#include "read/bytes/redact.hpp"
#include "store/tables/kept_logs.hpp"
#include "store/tables/log_filters.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

std::string redact_lines(const std::string& text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) lines.push_back(redact(line));
  return fmt::to_string(fmt::join(lines, "\n"));
}

/// Leaves out the members that are the catalog's words, or keys.
void redact_members(Json& value) {
  constexpr std::array own{"fixes",       "explanation",        "title", "references", "signature",
                           "fingerprint", "former_fingerprint", "manner"};
  if (value.is_string()) value = redact(value.get_ref<const std::string&>());
  if (!value.is_structured()) return;
  for (auto&& [key, member] : value.items()) {
    if (std::ranges::count(own, key) == 0) redact_members(member);
  }
}

std::string redact_json(const std::string& text) {
  const Json stored = Json::parse(text, nullptr, false);
  if (stored.is_discarded()) return text;
  Json redacted = stored;
  redact_members(redacted);
  return redacted == stored ? text : to_text(redacted);
}

/// The planner edits a comment when its text would differ from the last one that it posted. The blank at the
/// end makes it differ, so that the comment loses the secret too.
std::string redact_posted_text(const std::string& text) {
  const std::string redacted = redact_lines(text);
  return redacted == text ? text : redacted + ' ';
}

struct TextColumn {
  std::string_view name;
  std::string (*redacted)(const std::string&);
  bool is_blob = false;
};

struct TableWithText {
  std::string_view name;
  std::vector<std::string_view> key;  ///< Whole numbers. Batches go by the first.
  std::int64_t keys_per_batch;
  std::vector<TextColumn> columns;
};

/// A problem's title is the catalog's, and a baseline holds only hashes.
const std::array<TableWithText, 6> tables_with_text{{
    {"kept_logs", {"job_id"}, 50, {{"lines", redact_packed_log, true}}},
    {"diagnoses", {"job_id"}, 200, {{"diagnosis", redact_json}}},
    {"failures",
     {"job_id", "problem_id", "ordinal"},
     200,
     {{"failure", redact_json}, {"test", redact_lines}, {"parent", redact_lines}}},
    {"tests", {"repository_id", "number"}, 1, {{"name", redact_lines}, {"parent", redact_lines}}},
    {"writes",
     {"id"},
     200,
     {{"body", redact_posted_text}, {"reason", redact_lines}, {"error", redact_lines}}},
    {"tasks", {"id"}, 1000, {{"last_error", redact_lines}}},
}};

struct ChangedText {
  std::vector<std::int64_t> key;
  std::string text;
};

std::vector<ChangedText> redact_column(Connection& db, const TableWithText& table, const TextColumn& column,
                                       std::int64_t after, std::int64_t last) {
  std::vector<ChangedText> changes;
  db.each(fmt::format("SELECT {0}, {1} FROM {2} WHERE {3} > $1 AND {3} <= $2", fmt::join(table.key, ", "),
                      column.name, table.name, table.key.front()),
          {after, last}, [&](Row& row) {
            ChangedText change{std::vector<std::int64_t>(table.key.size())};
            for (std::int64_t& part : change.key) part = row.integer();
            const std::string stored = row.text();
            change.text = column.redacted(stored);
            if (change.text != stored) changes.push_back(std::move(change));
          });

  std::vector<std::string> conditions;
  conditions.reserve(table.key.size());
  for (const std::string_view part : table.key)
    conditions.push_back(fmt::format("{} = ${}", part, conditions.size() + 2));
  const std::string update =
      fmt::format("UPDATE {} SET {} = $1 WHERE {}", table.name, column.name, fmt::join(conditions, " AND "));
  for (const ChangedText& change : changes) {
    Parameters values{column.is_blob ? Parameter(Blob{change.text}) : Parameter(change.text)};
    values.insert(values.end(), change.key.begin(), change.key.end());
    db.run(update, values);
  }
  return changes;
}

std::optional<std::string> place_of_post(Connection& db, std::int64_t write_id) {
  return db.first(R"(SELECT r.name, w.number FROM writes w JOIN repositories r ON r.id = w.repository_id
                     WHERE w.id = $1 AND w.outcome IN ('intended', 'done'))",
                  {write_id}, [](Row& row) {
                    const std::string repository = row.text();
                    const std::int64_t number = row.integer();
                    return number > 0 ? fmt::format("{}#{}", repository, number) : repository;
                  });
}

}  // namespace

bool has_pending_redactions(Connection& db) {
  return db.integer("SELECT count(*) FROM pending_redactions") > 0;
}

RedactedBatch redact_next_batch(Connection& db) {
  for (const TableWithText& table : tables_with_text) {
    const auto after = db.first("SELECT done_until FROM pending_redactions WHERE table_name = $1",
                                {table.name}, &Row::integer);
    if (!after) continue;
    const std::vector<std::int64_t> keys =
        db.all(fmt::format("SELECT {0} FROM {1} WHERE {0} > $1 ORDER BY {0} LIMIT $2", table.key.front(),
                           table.name),
               {*after, table.keys_per_batch}, &Row::integer);
    if (keys.empty()) {
      db.run("DELETE FROM pending_redactions WHERE table_name = $1", {table.name});
      continue;
    }
    RedactedBatch batch;
    for (const TextColumn& column : table.columns) {
      for (const ChangedText& change : redact_column(db, table, column, *after, keys.back())) {
        ++batch.changed_rows;
        if (column.redacted == redact_packed_log) drop_log_filter(db, change.key.front());
        if (column.redacted != redact_posted_text) continue;
        if (const auto place = place_of_post(db, change.key.front())) batch.published_in.push_back(*place);
      }
    }
    db.run("UPDATE pending_redactions SET done_until = $2 WHERE table_name = $1", {table.name, keys.back()});
    return batch;
  }
  return {.was_last = true};
}

}  // namespace redherring
