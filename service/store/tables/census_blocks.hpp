/// One block of the census, from the tables to memory.
///
/// The block's rows are first packed into bytes, and then unpacked. The first step is the slow one, so the
/// daemon stores its result in `packed_blocks`, and a start then takes only the second. The packed values are
/// the tables' own, so they hold whatever a release makes of them. They are a cache: those of another
/// version of the block or another layout, and those that are damaged, are passed over.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "model/census.hpp"
#include "store/engine/connection.hpp"

namespace redherring {

inline constexpr std::int64_t jobs_per_block = 1024;  ///< As in db/0003_dashboard.sql.

struct BlockVersion {
  std::int64_t number = 0;
  std::int64_t version = 0;
};

/// Reads blocks of one snapshot.
class CensusBlockReader {
 public:
  CensusBlockReader(Connection& db, Interner& intern) : db_(db), intern_(intern) {}

  std::shared_ptr<const CensusBlock> read(BlockVersion wanted);

 private:
  struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
  };
  template <typename Value>
  using ByPackedColumns = boost::unordered_flat_map<std::string, Value, TextHash, std::equal_to<>>;

  Connection& db_;
  Interner& intern_;
  // Most jobs share these with earlier ones.
  ByPackedColumns<const JobKind*> kinds_;
  ByPackedColumns<const JobPlace*> places_;
};

struct PackedBlock {
  BlockVersion of;
  std::string compressed;
};

/// Up to `limit` blocks that have changed since they were last stored. The newest block is never among them,
/// since it changes with every job.
std::vector<PackedBlock> pack_changed_blocks(Connection& db, std::int64_t limit);

void save_packed_block(Connection& db, const PackedBlock& block);

}  // namespace redherring
