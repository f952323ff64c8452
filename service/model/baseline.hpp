/// What a job prints when it passes, as hashes of its lines. docs/understand/baseline.md tells what it is
/// used for.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace redherring {

using LineHash = std::uint32_t;

/// One log gives no more hashes than this, which take 256 KiB. Its further lines count as new.
inline constexpr std::size_t max_baseline_lines = std::size_t{1} << 16;

class Baseline {
 public:
  Baseline() = default;
  explicit Baseline(std::vector<LineHash> hashes);

  /// Four bytes for each hash, in the same order on every machine. They are stored.
  [[nodiscard]] std::string bytes() const;
  static Baseline from_bytes(std::string_view bytes);

  void add(const Baseline& other);
  [[nodiscard]] bool has(LineHash hash) const;
  [[nodiscard]] bool empty() const { return hashes_.empty(); }

  bool operator==(const Baseline&) const = default;

 private:
  std::vector<LineHash> hashes_;  ///< Sorted, and each once.
};

}  // namespace redherring
