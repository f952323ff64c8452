#include "read/output/ranks.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "needles/byte_search.hpp"
#include "util/text.hpp"

// By hand, since every line of a step comes through here.

namespace redherring {
namespace {

constexpr std::size_t max_group_bytes = 120;

bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

bool is_letter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

std::size_t span_of(std::string_view text, auto belongs) {
  return static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
}

bool is_number(std::string_view text) {
  return !text.empty() && span_of(text, is_digit) == text.size();
}

void skip(std::string_view& text, std::string_view prefix) {
  if (text.starts_with(prefix)) text.remove_prefix(prefix.size());
}

std::size_t common_length(std::string_view one, std::string_view other) {
  const std::size_t size = std::min(one.size(), other.size());
  std::size_t length = 0;
  for (; length + sizeof(Bytes) <= size; length += sizeof(Bytes)) {
    if (const unsigned differing = bits_of(bytes_at(&one[length]) != bytes_at(&other[length]));
        differing != 0)
      return length + static_cast<std::size_t>(std::countr_zero(differing));
  }
  while (length < size && one[length] == other[length]) ++length;
  return length;
}

/// "node3" in "node3:3127 :0" or in "node3:mpi_rank_2".
std::string_view host_in(std::string_view group) {
  const std::size_t colon = std::min(group.find(':'), group.size());
  const std::string_view host = group.substr(0, colon);
  const std::string_view rest = group.substr(std::min(colon + 1, group.size()));
  const bool is_name =
      std::ranges::any_of(host, is_letter) && std::ranges::all_of(host, [](char byte) {
        return is_letter(byte) || is_digit(byte) || byte == '-' || byte == '.' || byte == '_';
      });
  const bool is_process = (!rest.empty() && is_digit(rest.front())) || rest.starts_with("mpi_rank");
  // A time such as "2026-08-07T05:36:09Z" has a letter too.
  return is_name && is_process && !group.ends_with('Z') ? host : std::string_view();
}

/// "3", "rank3", "1,3" or "prterun-node3-81@1,3".
bool is_rank(std::string_view group) {
  skip(group, "rank");
  return is_number(group.substr(group.rfind(',') + 1));
}

/// UCX's "1786081001.204417".
bool is_clock(std::string_view group) {
  return span_of(group, is_digit) == 10 && group.substr(10).starts_with('.');
}

bool ends_with_rank_word(std::string_view text) {
  constexpr std::array<std::string_view, 8> words{"rank", "node", "process", "proc",
                                                  "pid",  "tid",  "task",    "pe"};
  std::size_t end = text.size();
  while (end > 0 &&
         (text[end - 1] == ' ' || text[end - 1] == '=' || text[end - 1] == ':' || text[end - 1] == '#'))
    --end;
  std::size_t begin = end;
  while (begin > 0 && is_letter(text[begin - 1])) --begin;
  // In "test_rank2" and "test_halo[rank=2]" the number tells tests apart.
  const bool stands_alone =
      end < text.size() && (begin == 0 || text[begin - 1] == ' ' || text[begin - 1] == '(');
  return stands_alone && end > begin &&
         std::ranges::count(words, to_lower(text.substr(begin, end - begin))) > 0;
}

}  // namespace

[[gnu::flatten]] RankLine split_tagged_line(std::string_view text) {
  RankLine line{.body = text};
  std::string_view rest = text.substr(span_of(text, [](char byte) { return byte == ' '; }));
  if (const std::size_t digits = span_of(rest, is_digit);
      digits > 0 && rest.substr(digits).starts_with(": ")) {
    line.label = rest.substr(0, digits + 1);
    line.body = rest = rest.substr(digits + 2);
  }
  const std::string_view tagged = rest;
  // What follows the host, such as a frame's number, belongs to the message.
  while (rest.starts_with('[') && line.host.empty()) {
    const std::size_t end = rest.substr(0, max_group_bytes).find(']');
    if (end == std::string_view::npos) break;
    const std::string_view group = rest.substr(1, end - 1);
    line.host = host_in(group);
    if (line.host.empty() && !is_rank(group) && !is_clock(group)) break;
    rest.remove_prefix(end + 1);
    for (const std::string_view mark : {" ", "<stdout>", "<stderr>", ":", " "}) skip(rest, mark);
    line.tag = tagged.substr(0, tagged.size() - rest.size());
    line.body = rest;
  }
  return line;
}

bool say_the_same(const RankLine& left, const RankLine& right) {
  const bool are_two_processes = !is_same_process(left, right);
  std::string_view one = left.body;
  std::string_view other = right.body;
  while (true) {
    const std::size_t common = common_length(one, other);
    if (common == one.size() && common == other.size()) return true;
    const auto is_in_number = [&](std::string_view text) {
      return common < text.size() &&
             (are_two_processes ? is_hex_digit(text[common]) : is_digit(text[common]));
    };
    if (!is_in_number(one) && !is_in_number(other)) return false;

    const auto start_of = [&](bool (*belongs)(char)) {
      std::size_t start = common;
      while (start > 0 && belongs(one[start - 1])) --start;
      return start;
    };
    // "+0x26b3" is a place in a program, which ranks share.
    const std::string_view before_hex = one.substr(0, start_of(is_hex_digit));
    const bool is_address = are_two_processes && before_hex.ends_with("0x") && !before_hex.ends_with("+0x");
    const auto belongs = is_address ? is_hex_digit : is_digit;
    const std::size_t start = start_of(belongs);
    const std::size_t length = span_of(one.substr(start), belongs);
    const std::size_t other_length = span_of(other.substr(start), belongs);
    if (length == 0 || other_length == 0 || start + std::max(length, other_length) <= common ||
        (!is_address && !ends_with_rank_word(one.substr(0, start))))
      return false;
    one.remove_prefix(start + length);
    other.remove_prefix(start + other_length);
  }
}

}  // namespace redherring
