/// A query's rows as one string of bytes, which is read ten times as fast as the query's result.
#pragma once

#include <string>
#include <string_view>

#include "store/engine/connection.hpp"

namespace redherring {

// Each appends to `bytes`.

void pack_integer(std::string& bytes, std::int64_t number);
void pack_text(std::string& bytes, std::string_view text);
/// The row's next columns. `types` has an "i" for each integer and a "t" for each text. Null becomes 0 or
/// empty.
void pack_columns(std::string& bytes, Row& row, std::string_view types);

/// Reads such values back, in their order. Throws StoreError past their end.
class PackedRows final : public Row {
 public:
  explicit PackedRows(std::string_view bytes) : rest_(bytes) {}

  std::optional<std::int64_t> maybe_integer() override;
  std::optional<std::string> maybe_text() override { return std::string(text_view()); }
  std::string_view text_view();

  [[nodiscard]] bool has_more() const { return !rest_.empty(); }

 private:
  std::string_view rest_;
};

}  // namespace redherring
