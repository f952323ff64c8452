#include "catalog/pack.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <type_traits>

#include <boost/pfr/core.hpp>

namespace redherring {
namespace {

template <typename T>
concept Scalar = std::is_integral_v<T> || std::is_enum_v<T>;

/// Its fields are found by reflection, so that a new one cannot be forgotten.
template <typename T>
concept PlainStruct = std::is_aggregate_v<T>;

/// A list of these is packed as it lies in memory, since the catalog holds tens of thousands.
template <typename T>
concept PlainBytes = std::is_class_v<T> && std::has_unique_object_representations_v<T>;

class Packer {
 public:
  std::string bytes;

  void put(Scalar auto value) {
    auto number = static_cast<std::uint32_t>(value);
    for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
    bytes += static_cast<char>(number);
  }
  void put(const std::string& text) {
    put(text.size());
    bytes += text;
  }
  template <typename T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <typename T>
  void put(const std::vector<T>& items) {
    put(items.size());
    if constexpr (PlainBytes<T>) {
      bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T));
    } else {
      for (const T& item : items) put(item);
    }
  }
  void put(const Variables::value_type& variable) {
    put(variable.first);
    put(variable.second);
  }
  /// Many signatures share a pattern. It is written once, so that it is also held and compiled once.
  void put(const Pattern& pattern) {
    const auto [known, is_new] = numbers_.try_emplace(pattern.source(), numbers_.size());
    put(known->second);
    if (is_new) put(pattern.analysis());
  }
  void put(const PlainStruct auto& record) {
    boost::pfr::for_each_field(record, [this](const auto& field) { this->put(field); });
  }

 private:
  std::map<std::string, std::size_t> numbers_;
};

class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : next_(bytes.data()) {}

  template <typename T>
  T take() {
    T value{};
    fill(value);
    return value;
  }

 private:
  template <Scalar T>
  void fill(T& value) {
    std::uint32_t number = 0;
    for (unsigned shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = static_cast<unsigned char>(*next_++);
      number |= (byte & 0x7FU) << shift;
    }
    value = static_cast<T>(number);
  }
  void fill(std::string& text) {
    const auto size = take<std::size_t>();
    text.assign(next_, size);
    next_ += size;
  }
  template <typename T>
  void fill(std::optional<T>& value) {
    if (take<bool>()) value = take<T>();
  }
  template <typename T>
  void fill(std::vector<T>& items) {
    items.resize(take<std::size_t>());
    if constexpr (PlainBytes<T>) {
      std::copy_n(next_, items.size() * sizeof(T), reinterpret_cast<char*>(items.data()));
      next_ += items.size() * sizeof(T);
    } else {
      for (T& item : items) fill(item);
    }
  }
  void fill(Variables::value_type& variable) {
    fill(variable.first);
    fill(variable.second);
  }
  void fill(std::vector<Pattern>& patterns) {
    auto left = take<std::size_t>();
    for (patterns.reserve(left); left > 0; --left) {
      const auto number = take<std::size_t>();
      if (number == patterns_.size()) patterns_.emplace_back(take<Pattern::Analysis>());
      patterns.push_back(patterns_[number]);
    }
  }
  void fill(PlainStruct auto& record) {
    boost::pfr::for_each_field(record, [this](auto& field) { this->fill(field); });
  }

  const char* next_;
  std::vector<Pattern> patterns_;
};

}  // namespace

std::string pack(const Catalog& catalog) {
  Packer packer;
  packer.put(catalog.version());
  packer.put(catalog.signatures());
  return packer.bytes;
}

Catalog unpack(std::string_view bytes) {
  Unpacker unpacker(bytes);
  auto version = unpacker.take<std::string>();
  return {unpacker.take<std::vector<Signature>>(), std::move(version)};
}

}  // namespace redherring
