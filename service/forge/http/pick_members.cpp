#include "forge/http/pick_members.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/src.hpp>

#include "forge/delivery.hpp"

namespace redherring {
namespace {

// The manual states these.
constexpr std::size_t max_depth = 100;
constexpr std::int64_t max_picked_bytes = 4 << 20;
constexpr std::int64_t longest_string = 256 << 10;
constexpr std::int64_t longest_string_when_full = 1 << 10;
constexpr std::int64_t bytes_per_value = 40;

/// The handler of a `boost::json::basic_parser`.
class MemberPicker {
 public:
  using Error = boost::json::error_code;
  using Text = boost::json::string_view;

  static constexpr std::size_t max_object_size = std::numeric_limits<std::size_t>::max();
  static constexpr std::size_t max_array_size = max_object_size;
  static constexpr std::size_t max_key_size = max_object_size;
  static constexpr std::size_t max_string_size = max_object_size;

  explicit MemberPicker(const Json* wanted) : next_{&picked, wanted} {}

  Json picked;

  // NOLINTBEGIN(readability-named-parameter, readability-convert-member-functions-to-static): Boost's names
  bool on_document_begin(Error&) { return true; }
  bool on_document_end(Error&) { return true; }
  bool on_comment_part(Text, Error&) { return true; }
  bool on_comment(Text, Error&) { return true; }
  bool on_object_begin(Error&) { return open(Json::value_t::object); }
  bool on_object_end(std::size_t, Error&) { return close(); }
  bool on_array_begin(Error&) { return open(Json::value_t::array); }
  bool on_array_end(std::size_t, Error&) { return close(); }
  bool on_key_part(Text part, std::size_t, Error&) { return gather(part); }
  bool on_string_part(Text part, std::size_t, Error&) { return gather(part); }
  bool on_number_part(Text, Error&) { return true; }
  bool on_int64(std::int64_t number, Text, Error&) { return add(number); }
  bool on_uint64(std::uint64_t number, Text, Error&) { return add(number); }
  bool on_bool(bool flag, Error&) { return add(flag); }
  bool on_null(Error&) { return add(nullptr); }

  bool on_double(double number, Text, Error& error) {
    if (std::isfinite(number)) return add(number);
    error = boost::json::error::exponent_overflow;
    return false;
  }

  bool on_key(Text part, std::size_t, Error&) {
    gather(part);
    if (const auto [object, wanted] = open_.back(); object != nullptr) {
      if (const auto found = wanted->find(text_); found != wanted->end())
        next_ = {&(*object)[text_], &*found};
    }
    text_.clear();
    return true;
  }

  bool on_string(Text part, std::size_t, Error&) {
    gather(part);
    if (Json* value = take_place().value) {
      *value = text_;
      room_ -= std::ssize(to_text(*value));
    }
    text_.clear();
    return true;
  }
  // NOLINTEND(readability-named-parameter, readability-convert-member-functions-to-static)

 private:
  /// Where a value goes, and what is wanted of it. Null for one that is skipped.
  struct Place {
    Json* value = nullptr;
    const Json* wanted = nullptr;
  };

  Place take_place() {
    Place place = std::exchange(next_, {});
    if (Json* parent = open_.empty() ? nullptr : open_.back().value;
        parent != nullptr && parent->is_array() && room_ > 0)
      place = {&parent->emplace_back(), open_.back().wanted};
    if (place.value != nullptr) room_ -= bytes_per_value;
    return place;
  }

  template <typename Value>
  bool add(Value scalar) {
    if (Json* value = take_place().value) *value = scalar;
    return true;
  }

  bool open(Json::value_t type) {
    if (Json* value = open_.emplace_back(take_place()).value) *value = Json(type);
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  bool gather(Text part) {
    const auto limit = static_cast<std::size_t>(std::clamp(room_, longest_string_when_full, longest_string));
    text_.append(part.data(), std::min(part.size(), limit - text_.size()));
    return true;
  }

  Place next_;
  std::vector<Place> open_;
  std::string text_;
  std::int64_t room_ = max_picked_bytes;
};

}  // namespace

Json pick_members(std::string_view text, const Json& wanted) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  std::size_t read = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  boost::json::parse_options options;
  options.max_depth = max_depth;
  boost::json::basic_parser<MemberPicker> parser(options, &wanted);
  boost::json::error_code error;
  read += parser.write_some(false, text.data() + read, text.size() - read, error);
  if (error == boost::json::error::too_deep) throw PayloadError("its JSON is nested more than 100 deep");
  if (error || read < text.size())
    throw PayloadError("it is not valid JSON, at byte " + std::to_string(read + 1));
  if (!parser.handler().picked.is_object()) throw PayloadError("it is not a JSON object");
  return std::move(parser.handler().picked);
}

}  // namespace redherring
