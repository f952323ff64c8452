#pragma once

#include <optional>
#include <string>

#include "http/message.hpp"
#include "util/time.hpp"

namespace redherring {

/// A request's parameters, read strictly. An empty one counts as missing. Each method takes its
/// parameter, and throws HttpError for a bad value.
class Query {
 public:
  static constexpr std::int64_t default_limit = 100;
  static constexpr std::int64_t max_limit = 1000;
  static constexpr std::string_view expected_cursor = "the \"next\" of an earlier page of this list";

  explicit Query(const Request& request) : fields_(request.query) {}

  std::string text(const std::string& name);
  /// Of any length, and not trimmed: for a name that the API itself has given out.
  std::string long_text(const std::string& name);
  /// RFC 3339, or a date for its midnight in UTC.
  std::optional<Time> time(const std::string& name);
  /// `choices` are separated by ", ".
  std::string word(const std::string& name, std::string_view choices);
  std::string repository();
  /// One that is safe as the target of a link.
  std::string web_address(const std::string& name);
  std::int64_t limit(std::int64_t otherwise = default_limit);
  /// Not negative.
  std::optional<std::int64_t> number(const std::string& name, std::string_view expected);
  bool flag(const std::string& name) { return word(name, "true, false") == "true"; }

  /// Refuses any parameter that was not taken, since a misspelled filter would pass for none.
  void finish() const;

  /// `message` is as for HttpError. Without one, the value is taken to come from a page's address.
  [[noreturn]] static void refuse(const std::string& name, std::string_view expected,
                                  std::string message = "");

 private:
  std::string take(const std::string& name);

  Fields fields_;
  std::string taken_;
};

}  // namespace redherring
