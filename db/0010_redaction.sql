-- More shapes of secrets are known, so stored text is redacted again; see store/tables/redaction.hpp.
-- A row goes when its table is done.
CREATE TABLE pending_redactions (
  table_name TEXT PRIMARY KEY,
  done_until BIGINT NOT NULL            -- a value of the first column of that table's key
);
INSERT INTO pending_redactions SELECT 'kept_logs', 0 WHERE EXISTS (SELECT 1 FROM kept_logs);
INSERT INTO pending_redactions SELECT 'diagnoses', 0 WHERE EXISTS (SELECT 1 FROM diagnoses);
INSERT INTO pending_redactions SELECT 'failures', 0 WHERE EXISTS (SELECT 1 FROM failures);
INSERT INTO pending_redactions SELECT 'tests', 0 WHERE EXISTS (SELECT 1 FROM tests);
INSERT INTO pending_redactions SELECT 'writes', 0 WHERE EXISTS (SELECT 1 FROM writes);
INSERT INTO pending_redactions SELECT 'tasks', 0 WHERE EXISTS (SELECT 1 FROM tasks);
