#include "insight/issue_text.hpp"

#include <re2/re2.h>

#include "diagnose/diagnoser.hpp"
#include "log/input_error.hpp"
#include "model/text.hpp"

namespace redherring {
namespace {

/// The prose, and then each fenced block, without the marks of quotes. One issue can show
/// several failures, and a diagnosis finds one.
std::vector<std::string> passages_of(std::string_view markdown) {
  static const RE2 quote_marks(R"((?: {0,3}> ?)+)");
  static const RE2 fence(R"(\s*(?:`{3,}[^`]*|~{3,}\s*\w*\s*))");
  std::vector<std::string> passages(1);
  bool is_fenced = false;
  for (const std::string_view row : split(markdown, '\n')) {
    re2::StringPiece line(row);
    RE2::Consume(&line, quote_marks);
    if (RE2::FullMatch(line, fence)) {
      is_fenced = !is_fenced;
      if (is_fenced) passages.emplace_back();
    } else {
      (is_fenced ? passages.back() : passages.front()).append(line.data(), line.size()) += '\n';
    }
  }
  return passages;
}

}  // namespace

std::vector<Diagnosis> failures_in(const Matcher& matcher, std::string_view markdown) {
  std::vector<Diagnosis> failures;
  for (const std::string& passage : passages_of(markdown)) {
    try {
      const Diagnosis diagnosis = diagnose_text(matcher, passage, {.text = Text::prose}).diagnosis;
      const bool is_new = std::ranges::count(failures, diagnosis.fingerprint, &Diagnosis::fingerprint) == 0;
      if (diagnosis.is_distinctive && is_new) failures.push_back(diagnosis);
    } catch (const InputError&) {
      continue;  // It is blank.
    }
  }
  return failures;
}

}  // namespace redherring
