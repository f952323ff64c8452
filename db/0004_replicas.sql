-- A lease names its holder, so that one who has lost it can tell.
ALTER TABLE tasks ADD COLUMN leased_by TEXT NOT NULL DEFAULT '';
UPDATE tasks SET leased_until = 0;

-- Duties that one replica at a time has, such as polling.
CREATE TABLE duties (
  name TEXT PRIMARY KEY,
  leased_by TEXT NOT NULL,
  leased_until BIGINT NOT NULL
);
