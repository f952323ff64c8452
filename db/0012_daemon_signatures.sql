-- The folders of signatures that the daemon was last started with; see store/tables/daemon_signatures.hpp.
CREATE TABLE daemon_signatures (
  ordinal BIGINT PRIMARY KEY,
  folder BLOB NOT NULL,                 -- a path need not be UTF-8
  config_file BLOB NOT NULL
);
