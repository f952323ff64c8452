/// Reading the JSON that a forge sends, in a delivery or in a reply.
#pragma once

#include <algorithm>
#include <vector>

#include "forge/delivery.hpp"
#include "forge/http/pick_members.hpp"
#include "forge/http/rest.hpp"
#include "json/json.hpp"

namespace redherring {

/// Throws PayloadError.
std::int64_t required_integer(const Json& object, const char* key);

/// What `read` makes of the `wanted` members of a delivery's JSON object. Throws PayloadError.
template <typename Read>
auto read_payload(std::string_view json, const Json& wanted, Read read) {
  try {
    return read(pick_members(json, wanted));
  } catch (const Json::exception& error) {
    throw PayloadError(error.what());
  }
}

/// Throws RestError. `missing` says what is, or is empty for a reply of another shape altogether.
[[noreturn]] void refuse_reply(const RestReply& reply, std::string_view missing);

/// What `read` makes of a reply's JSON. Throws RestError where that is not as it should be.
template <typename Read>
auto read_reply(const RestReply& reply, Read read) {
  try {
    return read(Json::parse(reply.body));
  } catch (const Json::exception&) {
    refuse_reply(reply, "");
  } catch (const PayloadError& error) {
    refuse_reply(reply, error.what());
  }
}

/// What `read` makes of each item on every page. `key` names the array, where an object holds it.
template <typename Send, typename Read>
auto read_pages(Send send, std::string url, const char* key, Read read) {
  constexpr int max_pages = 200;
  std::vector<std::invoke_result_t<Read, const Json&>> items;
  for (int page = 0; page < max_pages && !url.empty(); ++page) {
    const RestReply reply = send(HttpCall{.url = url});
    read_reply(reply, [&](const Json& body) {
      std::ranges::transform(key != nullptr ? body.at(key) : body, std::back_inserter(items), read);
    });
    url = reply.next_page;
  }
  return items;
}

}  // namespace redherring
