#include "api/query.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <re2/re2.h>

#include "model/job.hpp"
#include "read/bytes/clean.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_value_bytes = 1000;
constexpr std::size_t max_digits = 15;

}  // namespace

std::string Query::text(const std::string& name) {
  const std::string value = take(name);
  if (value.size() > max_value_bytes)
    refuse(name, "at most 1,000 bytes",
           "This text is too long. Shorten it to 1,000 characters, or fewer if it has special ones.");
  return std::string(trim(clean(value)));
}

std::string Query::long_text(const std::string& name) {
  return clean(take(name));
}

std::string Query::take(const std::string& name) {
  taken_ += (taken_.empty() ? "" : ", ") + name;
  const auto field = fields_.extract(name);
  return field.empty() ? "" : field.mapped();
}

std::optional<Time> Query::time(const std::string& name) {
  std::string value = text(name);
  if (value.empty()) return std::nullopt;
  // The "+" of an offset arrives as a space unless it was encoded.
  std::ranges::replace(value, ' ', '+');
  const auto time = parse_time(contains(value, "T") ? value : value + "T00:00:00Z");
  if (!time)
    refuse(
        name, "a time such as 2026-08-07T05:36:09Z",
        fmt::format("\"{}\" is not a date. Write it as 2026-08-07, or choose a period.", shorten(value, 60)));
  return time;
}

std::string Query::word(const std::string& name, std::string_view choices) {
  std::string value = to_lower(text(name));
  if (!value.empty() && std::ranges::count(split(choices, ','), value, trim) == 0) {
    refuse(name, fmt::format("one of {}", choices));
  }
  return value;
}

std::string Query::repository() {
  std::string name = text("repo");
  if (!name.empty() && !is_project_path(Repository{.name = name}.path()))
    refuse("repo", "OWNER/NAME, or GROUP/SUBGROUP/NAME",
           fmt::format("\"{}\" is not a repository's name, which looks like OWNER/NAME.", shorten(name, 60)));
  return name;
}

std::string Query::web_address(const std::string& name) {
  static const RE2 shape(R"((?i)https?://[\w\[][^\s\pC"<>`\\]*)");
  std::string address = text(name);
  if (!address.empty() && !RE2::FullMatch(address, shape))
    refuse(name, "an address that starts with http:// or https://, without spaces or quotes");
  return address;
}

std::int64_t Query::limit(std::int64_t otherwise) {
  const std::string value = text("limit");
  const std::int64_t limit = value.empty() ? otherwise : parse_integer(value).value_or(0);
  if (limit < 1 || limit > max_limit) refuse("limit", "a number from 1 to 1000");
  return limit;
}

std::optional<std::int64_t> Query::number(const std::string& name, std::string_view expected) {
  const std::string value = text(name);
  const auto parsed = parse_integer(value);
  if (!value.empty() && (parsed.value_or(-1) < 0 || value.size() > max_digits)) refuse(name, expected);
  return parsed;
}

void Query::finish() const {
  if (fields_.empty()) return;
  throw HttpError(400,
                  fmt::format("unknown parameter \"{}\"; this route takes {}",
                              shorten(fields_.begin()->first, 100), taken_),
                  "The daemon does not know this request. If it was upgraded, reload the page.");
}

void Query::refuse(const std::string& name, std::string_view expected, std::string message) {
  if (message.empty())
    message = fmt::format("This page's address is wrong: its \"{}\" must be {}.", name, expected);
  throw HttpError(400, fmt::format("{}: expected {}", name, expected), message);
}

}  // namespace redherring
