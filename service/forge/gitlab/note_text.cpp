#include "forge/gitlab/note_text.hpp"

#include <re2/re2.h>

#include "util/text.hpp"

namespace redherring {
namespace {

/// It parts a reference from its sign with a space that has no width.
std::string inert_prose(std::string text) {
  // An entity, such as that space itself, is no reference.
  static const RE2 sign(R"(((?:^|[^&]|\\&)#|[@!~%$^])([\pL\pN_"]|\\_))");
  static const RE2 epic(R"((&)(\d))");
  static const RE2 bracketed(R"((\\?\[|\*)(\\?\[|[a-z_]+:[\w"]))");
  static const RE2 commit(R"(\b([0-9a-fA-F]{6})([0-9a-fA-F]+)\b)");
  static const RE2 pull_request(R"(\bpull( requests?)\b)");
  static const RE2 merge_queue("merge queue");
  for (const RE2* reference : {&sign, &epic, &bracketed, &commit})
    RE2::GlobalReplace(&text, *reference, R"(\1&#8203;\2)");
  RE2::GlobalReplace(&text, pull_request, R"(merge\1)");
  RE2::GlobalReplace(&text, merge_queue, "merge train");
  return text;
}

std::size_t backticks_at(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of('`', at), text.size()) - at;
}

/// Where the code span, the target of a link or the address that starts at `at` ends. `at` where none does.
std::size_t end_of_verbatim(std::string_view line, std::size_t at) {
  static const RE2 address(R"((?:\]\(|<)?https?://[^\s<>()`]+|<!-- [\w :-]* -->)");
  if (line[at] != '`') {
    re2::StringPiece rest(line.substr(at));
    const bool may_start = contains("]<h", line.substr(at, 1));
    return may_start && RE2::Consume(&rest, address) ? line.size() - rest.size() : at;
  }
  const std::size_t length = backticks_at(line, at);
  for (std::size_t next = line.find('`', at + length); next != std::string_view::npos;
       next = line.find('`', next + backticks_at(line, next))) {
    if (backticks_at(line, next) == length) return next + length;
  }
  return at;
}

std::string inert_line(std::string_view line) {
  std::string result;
  std::size_t prose = 0;
  for (std::size_t at = 0; at < line.size();) {
    if (const std::size_t end = end_of_verbatim(line, at); end != at) {
      result += inert_prose(std::string(line.substr(prose, at - prose)));
      result += line.substr(at, end - at);
      prose = at = end;
    } else {
      at += line[at] == '\\' ? 2 : std::max<std::size_t>(1, backticks_at(line, at));
    }
  }
  return result + inert_prose(std::string(line.substr(prose)));
}

}  // namespace

std::string note_text(std::string_view markdown) {
  static const RE2 fence_line(R"( {0,3}(`{3,})([^`]*))");
  std::string text(markdown);
  // GitLab deletes these before it looks for quick actions.
  std::erase(text, '\r');

  std::string note;
  std::size_t open_fence = 0;
  for (const std::string_view line : split(text, '\n')) {
    std::string fence;
    std::string language;
    RE2::FullMatch(line, fence_line, &fence, &language);
    if (line.starts_with('/')) note += ' ';
    note += (open_fence > 0 || !fence.empty() ? std::string(line) : inert_line(line)) + '\n';
    if (open_fence == 0) {
      open_fence = fence.size();
    } else if (fence.size() >= open_fence && trim(language).empty()) {
      open_fence = 0;
    }
  }
  note.pop_back();
  return note;
}

}  // namespace redherring
