#include "forge/http/payloads.hpp"

#include <fmt/core.h>

namespace redherring {
namespace {

/// An object copies its members as it grows, by recursion, so deep nesting would overflow the stack.
void refuse_deep_nesting(std::string_view json) {
  constexpr int max_depth = 100;
  int depth = 0;
  for (std::size_t at = 0; at < json.size(); ++at) {
    if (json[at] == '"') {
      for (++at; at < json.size() && json[at] != '"'; ++at) {
        if (json[at] == '\\') ++at;
      }
    } else if (json[at] == ']' || json[at] == '}') {
      --depth;
    } else if ((json[at] == '[' || json[at] == '{') && ++depth > max_depth) {
      throw PayloadError("its JSON is nested more than 100 deep");
    }
  }
}

}  // namespace

std::int64_t required_integer(const Json& object, const char* key) {
  if (!member(object, key).is_number_integer())
    throw PayloadError(fmt::format("\"{}\" is missing, or is no integer", key));
  return member(object, key).get<std::int64_t>();
}

Json parse_payload(std::string_view json) {
  refuse_deep_nesting(json);
  try {
    Json payload = Json::parse(json);
    if (!payload.is_object()) throw PayloadError("it is not a JSON object");
    return payload;
  } catch (const Json::parse_error& error) {
    throw PayloadError("it is not valid JSON, at byte " + std::to_string(error.byte));
  }
}

void refuse_reply(const RestReply& reply, std::string_view missing) {
  const ForgeTraits forge = traits_of(reply.forge);
  throw RestError(missing.empty() ? fmt::format("{}'s reply is not the JSON that was expected; check {}",
                                                forge.name, forge.url_variable)
                                  : fmt::format("{}'s reply is incomplete: {}", forge.name, missing),
                  0);
}

}  // namespace redherring
