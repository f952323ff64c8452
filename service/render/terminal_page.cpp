#include "render/terminal_page.hpp"

#include <utility>

#include <fmt/format.h>

#include "read/bytes/clean.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t page_columns = 100;
constexpr std::size_t label_columns = 8;

fmt::text_style style_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::passed:
      return fg(fmt::terminal_color::green);
    case Verdict::code:
      return fg(fmt::terminal_color::red);
    case Verdict::unknown:
      return fg(fmt::terminal_color::magenta);
    default:
      return fg(fmt::terminal_color::yellow);
  }
}

}  // namespace

std::string TerminalPage::paint(std::string_view text, fmt::text_style style) const {
  return colour_ == Colour::on ? fmt::format(style, "{}", text) : std::string(text);
}

void TerminalPage::line(std::string text) {
  text_.append(defuse_commands(std::move(text))) += '\n';
}

void TerminalPage::heading(std::string_view source, std::string_view label, const Failure& failure) {
  std::string place = clean(source);
  if (trim(place).starts_with("::")) place.insert(0, "./");
  const Cause cause = failure.cause.value_or(Cause{});
  if (cause.line.number > 0) place += ':' + std::to_string(cause.line.number);
  std::string text = paint(place + ':', fmt::emphasis::bold) + ' ' + std::string(label) +
                     paint(name_of(failure.verdict), style_of(failure.verdict) | fmt::emphasis::bold);
  if (!cause.title.empty())
    text += ": " +
            paint(cause.title, failure.verdict == Verdict::passed ? fmt::text_style() : fmt::emphasis::bold);
  if (!cause.signature.empty()) text += " [" + cause.signature + ']';
  line(text);
}

void TerminalPage::field(std::string_view label, std::string_view text) {
  if (text.empty()) return;
  const std::string padded =
      fmt::format("{:>{}}", label.empty() ? "" : std::string(label) + ':', label_columns);
  line(paint(padded, fg(fmt::terminal_color::cyan) | fmt::emphasis::bold) + ' ' + std::string(text));
}

void TerminalPage::paragraph(std::string_view label, std::string_view text) {
  std::string row;
  for (const std::string_view word : split(text, ' ')) {
    if (!row.empty() && label_columns + row.size() + word.size() + 2 > page_columns) {
      field(std::exchange(label, ""), std::exchange(row, ""));
    }
    row.append(row.empty() ? "" : " ").append(word);
  }
  field(label, row);
}

void TerminalPage::quotation(const LogLine& quoted, const Failure& failure) {
  const bool is_cause = failure.cause && failure.cause->line.number == quoted.number;
  const std::string gutter =
      fmt::format("{:>{}} |", (is_cause ? "> " : "") + line_label(quoted), label_columns - 2);
  line(is_cause ? paint(gutter + ' ' + quoted.text, style_of(failure.verdict) | fmt::emphasis::bold)
                : paint(gutter, fmt::emphasis::faint) + ' ' + quoted.text);
}

void TerminalPage::block(std::string_view text) {
  for (const std::string_view row : split(text, '\n')) {
    if (!row.empty()) field("", "  " + paint(row, fg(fmt::terminal_color::green)));
  }
}

void TerminalPage::fix(std::string_view label, const Fix& fix) {
  paragraph(label, fix.summary);
  if (!fix.env.empty()) block(env_block(fix));
  block(fix.command);
  paragraph("", fix_notes(fix));
}

}  // namespace redherring
