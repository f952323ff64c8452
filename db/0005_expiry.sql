-- Null until the first sweep after the log was stored, so an upgrade expires nothing at once.
ALTER TABLE kept_logs ADD COLUMN kept_since BIGINT;
CREATE INDEX kept_logs_by_age ON kept_logs (kept_since);

-- The texts that are written again and again.
CREATE INDEX rewritten_texts ON writes (created_at) WHERE action IN ('comment', 'update-issue') AND body <> '';
