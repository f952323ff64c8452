#include "catalog/tokens.hpp"

#include <re2/re2.h>

namespace redherring {

std::vector<Token> tokens_of(std::string_view source) {
  static const RE2 piece(R"((?s)\\Q.*?(?:\\E|$)|\\[xpP]\{.*?\}|\\x..|\\[pP].|\\[0-7]{1,3}|\\.)"
                         R"(|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\])"
                         R"(|\(\?(?:P?<.*?>|[a-zA-Z-]*[:)])| +|[A-Za-z]+|.)");
  static const RE2 repeat(R"((?:[*+?]|\{(?:0|[1-9]\d{0,7})(?:,(?:0|[1-9]\d{0,7})?)?\})\??)");
  static const RE2 word("[A-Za-z]+");
  const auto take = [&](const RE2& shape) {
    re2::StringPiece taken;
    shape.Match(source, 0, source.size(), RE2::ANCHOR_START, &taken, 1);
    source.remove_prefix(taken.size());
    return std::string(taken);
  };
  std::vector<Token> tokens;
  for (std::string text = take(piece); !text.empty(); text = take(piece)) {
    Token token{text, take(repeat)};
    // Only the last letter of a word is repeated.
    if (!token.repeat.empty() && text.size() > 1 && RE2::FullMatch(text, word)) {
      tokens.push_back({text.substr(0, text.size() - 1)});
      token.text = text.back();
    }
    tokens.push_back(std::move(token));
  }
  return tokens;
}

}  // namespace redherring
