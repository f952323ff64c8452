#include "read/output/particulars.hpp"

#include <algorithm>

#include <re2/re2.h>

#include "read/output/hosts.hpp"
#include "read/output/message.hpp"
#include "util/text.hpp"

namespace redherring {

std::string without_particulars(std::string_view text) {
  static const RE2 prefix(R"(^(?:\[[^\]]*\d[^\]]*\]:? ?)+)");
  static const RE2 folder(R"((?:[A-Za-z]:)?(?:[\w.~+@-]*[/\\])+)");
  static const RE2 temporary(R"(\b(?:tmp|temp)[\w.-]{6,})");
  static const RE2 number(R"(\b(?:0x)?[0-9a-fA-F-]*\d[0-9a-fA-F]*(?:[.:-][0-9a-fA-F]+)*\b|\d+)");
  static const RE2 padding(R"(\.{2,})");

  std::string normal = message_of(text);
  for (const std::string& host : hosts_named_in(normal)) {
    RE2::GlobalReplace(&normal, RE2(R"(\b)" + RE2::QuoteMeta(host) + R"(\b)"), "HOST");
  }
  RE2::Replace(&normal, prefix, "");
  RE2::GlobalReplace(&normal, folder, "");
  RE2::GlobalReplace(&normal, temporary, "tmp");
  RE2::GlobalReplace(&normal, number, "0");
  RE2::GlobalReplace(&normal, padding, "");
  return squeeze(normal);
}

bool has_own_words(std::string_view message) {
  static const RE2 stock_words(
      R"((?i)(?:\b(?:an?|the|some|one|or|more|with|in|of|has|have|was|were|is|see|above|below|for|details|errors?|fatal)"
      R"(|fail(?:ed|ures?|s)?|abort(?:ed|ing)?|killed|stop|exit(?:ed|ing)?|code|status|tests?|checks?|build|run|job)"
      R"(|process|command|occurred|found|unknown|unexpected|exception|assert(?:ion)?|false|fortran|host|0)"
      R"(|(?:assertion|runtime_?|logic_)error|std|core|dumped|expect|expected|received|to(?:Be|Equal)|deep|equality)\b|[\s[:punct:]])*)");
  return !RE2::FullMatch(message, stock_words);
}

std::string test_file_named_in(std::string_view text) {
  static const RE2 place(R"(^((?:\S*/)?(?:test_\w+|\w+_test)\.py):\d+:(?: |$))");
  std::string file;
  if (contains(text, ".py:")) RE2::PartialMatch(message_of(text), place, &file);
  return file;
}

}  // namespace redherring
