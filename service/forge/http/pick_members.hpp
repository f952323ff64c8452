/// Reads a delivery's JSON in bounded memory.
///
/// A delivery may hold 25 MiB, and a tree of that many small values takes twenty times as much. So the text
/// goes through Boost.JSON's streaming parser, and only the members that will be read are kept. nlohmann's
/// own streaming parser would not do: it copies every string twice, wanted or not.
#pragma once

#include <string_view>

#include "json/json.hpp"

namespace redherring {

/// Of the JSON object `text`, the members that `wanted` names, at every level. An array's items are each
/// picked by what `wanted` has in the array's place. Its other values mean nothing: write 0.
///
/// A string is cut at 256 KiB, which is the longest text that GitHub allows. Once the result holds 4 MiB,
/// arrays get no further items, and strings are cut at 1 KiB. Throws PayloadError unless all of the text is
/// valid, and nested at most 100 deep.
Json pick_members(std::string_view text, const Json& wanted);

}  // namespace redherring
