/// The table of a commit's problems and the one fix below it, in a given number of words.
///
/// Both are tried in ever shorter forms, until they fit: a row first loses further jobs' names, then its log
/// line, then its job's name, and at last has only a test's name or a signature's id. Rows are given up only
/// after that. The folds have all that is left out.
#pragma once

#include <string>

#include "render/advice.hpp"

namespace redherring {

inline constexpr std::size_t max_overview_bytes = 9'000;

/// Ends with a blank line. Empty where there is no problem.
std::string render_overview(const CommentContent& content, const Advice& advice, std::size_t max_words);

}  // namespace redherring
