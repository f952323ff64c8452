-- What the census needs of a block of jobs, packed; see store/tables/census_blocks.hpp.
-- A row counts only while its version is the block's, and any row may be deleted.
CREATE TABLE packed_blocks (
  block BIGINT PRIMARY KEY,
  version BIGINT NOT NULL,
  layout TEXT NOT NULL,                 -- tells what was packed, and how
  packed BLOB NOT NULL
);
