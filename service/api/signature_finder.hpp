/// Finds signatures by what people type or paste: a few words, or lines of a log.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "match/matcher.hpp"
#include "util/names.hpp"

namespace redherring {

/// The best first.
enum class FoundBy {
  cause,    ///< It, or its fault, would be the cause if the text were all of a log.
  match,    ///< It matches the text, and its conditions hold.
  pattern,  ///< A pattern matches. Its conditions ask for other lines, or rule this one out.
  example,  ///< But for its numbers, the text is a part of an example, such as one line of a long message.
  name,     ///< Each word is in its id, its title or its file's path.
  words,    ///< Each word is in what the signature says.
};

template <>
struct Names<FoundBy> {
  static constexpr std::array words{"cause", "match", "pattern", "example", "name", "words"};
};

struct FoundSignature {
  const Signature* signature;
  FoundBy by;
};

/// The best first. `text` is untrusted bytes. With `is_wanted`, only those for which it holds are tried.
std::vector<FoundSignature> find_signatures(const Matcher& matcher, std::string_view text,
                                            bool (*is_wanted)(const Signature&) = nullptr);

}  // namespace redherring
