#include "forge/http/payloads.hpp"

#include <fmt/core.h>

namespace redherring {

std::int64_t required_integer(const Json& object, const char* key) {
  if (!member(object, key).is_number_integer())
    throw PayloadError(fmt::format("\"{}\" is missing, or is no integer", key));
  return member(object, key).get<std::int64_t>();
}

void refuse_reply(const RestReply& reply, std::string_view missing) {
  const ForgeTraits forge = traits_of(reply.forge);
  throw RestError(missing.empty() ? fmt::format("{}'s reply is not the JSON that was expected; check {}",
                                                forge.name, forge.url_variable)
                                  : fmt::format("{}'s reply is incomplete: {}", forge.name, missing),
                  0);
}

}  // namespace redherring
