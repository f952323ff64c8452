#include "read/gitlab/line_joiner.hpp"

#include <algorithm>
#include <charconv>
#include <ranges>
#include <utility>

#include "util/text.hpp"

namespace redherring {

std::optional<TracePrefix> split_trace_prefix(std::string_view text) {
  // By hand, since every line has one. "x" stands for a hexadecimal digit.
  constexpr std::string_view form = "xxxx-xx-xxTxx:xx:xx.xxxxxxZ xx";
  constexpr std::size_t stamp_length = 27;
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  const auto fits = [](char wanted, char byte) {
    return wanted == 'x' ? (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'f') : byte == wanted;
  };
  if (text.size() <= form.size() || !std::ranges::equal(form, text.substr(0, form.size()), fits))
    return std::nullopt;
  const char output = text[form.size()];
  // Editors drop the space of an empty line.
  const char flag = text.size() > form.size() + 1 ? text[form.size() + 1] : ' ';
  if ((output != 'O' && output != 'E') || (flag != ' ' && flag != '+')) return std::nullopt;

  TracePrefix prefix{.stamp = text.substr(0, stamp_length),
                     .is_error_output = output == 'E',
                     .continues = flag == '+',
                     .rest = text.substr(std::min(form.size() + 2, text.size()))};
  std::from_chars(&text[stamp_length + 1], &text[form.size()], prefix.stream, 16);
  return prefix;
}

bool is_green_echo(std::string_view uncleaned) {
  return contains(uncleaned, "[32;1m$ ");
}

void LineJoiner::add(std::int64_t number, std::string_view text) {
  constexpr std::size_t max_waiting = 32;
  const auto prefix = split_trace_prefix(text);
  const bool follows_return = std::exchange(last_number_, number) == number && !waiting_.empty();
  if (prefix && prefix->continues && continue_line(*prefix)) return;

  Waiting next{.line = {.number = number,
                        .text = std::string(prefix ? prefix->rest : text),
                        .is_green = is_green_echo(splitter_.uncleaned_line()),
                        .is_cut = splitter_.is_line_cut()},
               .is_redrawn = splitter_.is_line_redrawn()};
  if (prefix) {
    next.line.stamp = prefix->stamp;
    next.line.stream = prefix->stream;
    next.is_error_output = prefix->is_error_output;
  } else if (follows_return) {
    next.line.stamp = waiting_.back().line.stamp;
    next.line.stream = waiting_.back().line.stream;
    next.is_error_output = waiting_.back().is_error_output;
  }
  waiting_.push_back(std::move(next));
  if (waiting_.size() <= max_waiting) return;
  sink_(std::move(waiting_.front().line));
  waiting_.pop_front();
}

bool LineJoiner::continue_line(const TracePrefix& prefix) {
  auto latest_first = waiting_ | std::views::reverse;
  const auto previous = std::ranges::find_if(latest_first, [&](const Waiting& each) {
    return each.line.stream == prefix.stream && each.is_error_output == prefix.is_error_output;
  });
  if (previous == latest_first.end() || previous->is_redrawn || previous->line.text.empty()) return false;
  TraceLine& line = previous->line;
  line.is_cut =
      line.is_cut || splitter_.is_line_cut() || line.text.size() + prefix.rest.size() > max_line_bytes;
  if (!line.is_cut) line.text += prefix.rest;
  previous->is_redrawn = splitter_.is_line_redrawn();
  return true;
}

void LineJoiner::flush() {
  for (Waiting& each : std::exchange(waiting_, {})) sink_(std::move(each.line));
}

}  // namespace redherring
