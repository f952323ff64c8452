/// Labelled rows of text for a terminal.
#pragma once

#include <string>
#include <string_view>

#include <fmt/color.h>

#include "model/diagnosis.hpp"
#include "render/terminal.hpp"

namespace redherring {

class TerminalPage {
 public:
  explicit TerminalPage(Colour colour) : colour_(colour) {}

  [[nodiscard]] std::string paint(std::string_view text, fmt::text_style style) const;

  void line(std::string text);
  /// "source:line: verdict: title [signature]", as compilers and editors have it.
  void heading(std::string_view source, const Failure& failure) { heading(source, "", failure); }
  /// The same with a word before the verdict, for a failure that did not fail the job.
  void heading(std::string_view source, std::string_view label, const Failure& failure);
  /// One line, however long: for text from the log and for addresses.
  void field(std::string_view label, std::string_view text);
  void paragraph(std::string_view label, std::string_view text);
  /// A line of the log, behind its number. The failure's cause stands out.
  void quotation(const LogLine& quoted, const Failure& failure);
  void fix(std::string_view label, const Fix& fix);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  void block(std::string_view text);

  Colour colour_;
  std::string text_;
};

}  // namespace redherring
