#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "catalog/catalog.hpp"
#include "match/messages.hpp"
#include "match/needle_filter.hpp"

namespace redherring {

/// A catalog, ready for scanning: it finds where a pattern may match, from the pattern's needles,
/// so that RE2 sees few lines. Immutable, and shared between threads.
class Matcher {
 public:
  struct Entry {
    const Signature* signature;
    const Pattern* pattern;  ///< Null for the signature's exit codes.
    bool may_name_test;
  };

  struct Candidate {
    Position position;
    std::size_t entry;

    auto operator<=>(const Candidate&) const = default;
  };

  explicit Matcher(Catalog catalog);
  Matcher(const Matcher&) = delete;
  Matcher& operator=(const Matcher&) = delete;
  ~Matcher() = default;

  [[nodiscard]] const Catalog& catalog() const { return catalog_; }
  /// Every pattern of the catalog, those of one signature together.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

  /// Sorted. Every line from `first` up to `end` on which a LineMatcher would find an entry is
  /// among them.
  [[nodiscard]] std::vector<Candidate> candidates(const Messages& messages, Position first,
                                                  Position end) const;
  /// Whether some line may show that a try failed and another followed. Only those signatures are sought.
  [[nodiscard]] bool may_show_try(const Messages& messages) const;

 private:
  [[nodiscard]] std::vector<Candidate> lines_with_needles(const NeedleFilter& filter,
                                                          const Messages& messages, Position first,
                                                          Position end) const;
  [[nodiscard]] std::vector<Candidate> candidates(const NeedleFilter& filter, const Messages& messages,
                                                  Position first, Position end) const;

  Catalog catalog_;
  std::vector<Entry> entries_;
  NeedleFilter filter_;
  NeedleFilter tries_filter_;
  std::vector<std::size_t> ending_entries_;
};

}  // namespace redherring
