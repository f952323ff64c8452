/// Finds where a catalog's patterns may match, so that RE2 sees few lines and compiles few patterns.
///
/// The build derives three things from each pattern. Its *needles* are its rarest literal parts, and a
/// NeedleFilter seeks those of all patterns at once. Its *clues* are its other literal parts, which are
/// sought only on the lines that are left. Its *joints* tell at which line feeds a wrapped match can go on.
///
/// The filter is our own because Vectorscan 5.4.9 is slower at this. On the 33 MB of messages in 205 public
/// job logs, the same 4,816 needles give 303,000 hits: in 36 ms here, and in 130 ms there. Given the whole
/// patterns in prefilter mode, it takes 430 ms. It also compiles for 2 s, which each repository's own
/// signatures would cost again, where the filter is built in 3 ms.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "catalog/catalog.hpp"
#include "match/messages.hpp"
#include "needles/needle_filter.hpp"

namespace redherring {

/// A catalog, ready for scanning. Immutable, and shared between threads.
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
