-- Both are worked out from what is stored already. The daemon fills them for older jobs after it has started; see
-- daemon/recording/fill_lookups.hpp.

-- The signatures that matched in a job's log, and are the cause of none of its failures.
CREATE TABLE mentions (
  job_id BIGINT PRIMARY KEY REFERENCES jobs,
  signatures TEXT NOT NULL              -- their ids, joined by spaces
);

-- Lets a search pass over most logs without reading them.
CREATE TABLE log_filters (
  job_id BIGINT PRIMARY KEY REFERENCES kept_logs ON DELETE CASCADE,
  bits BLOB NOT NULL                    -- see util/gram_filter.hpp
);
