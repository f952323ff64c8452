#include "api/line_search.hpp"

#include <doctest/doctest.h>
#include <rapidcheck.h>

#include "util/text.hpp"

namespace redherring {
namespace {

std::string any_sequence_of(const std::vector<std::string>& parts, std::size_t most) {
  std::string text;
  for (auto left = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(1, most + 1)); left > 0; --left)
    text += *rc::gen::elementOf(parts);
  return text;
}

TEST_CASE("a log's filter never hides a line that a search finds") {
  const std::vector<std::string> words{"rank",  "RANK",    "ran\u212A", "\u017Ftop", "stop",
                                       "Größe", "İnit",    "init",      " ",         "  ",
                                       "12",    "Error: ", ":",         "##[error]"};
  std::vector<std::string> syntax{".*",     "|",      "?",    "+",          "^",           "$",
                                  R"(\s+)", R"(\d*)", "(?i)", "[rR]an[kK]", "(stop|rank)", "(?:init){0,2}",
                                  R"(\b)",  "[^a]"};
  syntax.insert(syntax.end(), words.begin(), words.end());
  int matches = 0;
  CHECK(rc::check([&] {
    const bool is_pattern = *rc::gen::arbitrary<bool>();
    const SoughtLine sought{any_sequence_of(is_pattern ? syntax : words, 4), is_pattern,
                            *rc::gen::arbitrary<bool>()};
    RC_PRE(!trim(sought.text).empty() && (!is_pattern || RE2(sought.text, RE2::Quiet).ok()));
    LineSearch search(sought);
    for (int count = 0; count < 50; ++count) {
      const std::string line = any_sequence_of(words, 8);
      if (!search.is_in(line)) continue;
      ++matches;
      RC_ASSERT(search.may_be_in(make_gram_filter("7\t" + line + '\n')));
    }
  }));
  CHECK(matches > 100);
}

TEST_CASE("a log's filter rules out a line that it lacks") {
  const std::string filter = make_gram_filter("step 1: residual 0.5 after 9 sweeps of the smoother\n");
  CHECK(LineSearch({"Residual 0.25  after"}).may_be_in(filter));
  CHECK_FALSE(LineSearch({"the tide table differs"}).may_be_in(filter));
  CHECK_FALSE(LineSearch({"residual.*(the tide table|its frobnicator)", true}).may_be_in(filter));
  CHECK(LineSearch({"residual.*(the tide table|smoother)", true}).may_be_in(filter));
}

TEST_CASE("stored filters stay readable") {
  CHECK(make_gram_filter("The tide table, 2nd ed.") == std::string("\x43\x60\xab\x40\x28", 5));
}

}  // namespace
}  // namespace redherring
