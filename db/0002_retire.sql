-- The index of issues gains their comments, how they were closed, and the merges that refer to them.

ALTER TABLE repositories ADD COLUMN comments_read_until BIGINT;
ALTER TABLE repositories ADD COLUMN listening_since BIGINT; -- polled issues and comments from before are history
UPDATE repositories SET issues_catalog = '';                -- has the index read again

ALTER TABLE issues ADD COLUMN fixed_at BIGINT;              -- when it was closed as completed

CREATE TABLE issue_failures (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  number BIGINT NOT NULL,
  comment_id BIGINT NOT NULL,           -- 0 for the issue's own text
  fingerprint TEXT NOT NULL,
  is_tracking INTEGER NOT NULL,         -- the text is a table of occurrences
  PRIMARY KEY (repository_id, number, comment_id, fingerprint)
);
CREATE INDEX issue_failures_by_fingerprint ON issue_failures (repository_id, fingerprint);
INSERT INTO issue_failures SELECT repository_id, number, 0, fingerprint, 0 FROM issue_fingerprints;
DROP TABLE issue_fingerprints;

-- Each merged pull request refers to its own number too.
CREATE TABLE merges (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  refers_to BIGINT NOT NULL,
  pull_request BIGINT NOT NULL,
  merged_at BIGINT NOT NULL,
  PRIMARY KEY (repository_id, refers_to, pull_request)
);

ALTER TABLE problems ADD COLUMN state_since BIGINT;
ALTER TABLE problems ADD COLUMN issue_number BIGINT;        -- the issue that was opened or adopted for it
ALTER TABLE problems ADD COLUMN issue_comment_id BIGINT;    -- its table, where the issue is somebody else's
ALTER TABLE problems ADD COLUMN proposal BIGINT;            -- the pull request that redherring opened
ALTER TABLE problems ADD COLUMN is_proposal_declined INTEGER NOT NULL DEFAULT 0;
ALTER TABLE problems ADD COLUMN fix_pull_request BIGINT;    -- the fix that is being confirmed
ALTER TABLE problems ADD COLUMN fix_sha TEXT NOT NULL DEFAULT '';
ALTER TABLE problems ADD COLUMN fixed_at BIGINT;
-- The rest is what people have said of it.
ALTER TABLE problems ADD COLUMN is_muted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE problems ADD COLUMN is_overruled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE problems ADD COLUMN wants_issue INTEGER NOT NULL DEFAULT 0;
ALTER TABLE problems ADD COLUMN wants_fix INTEGER NOT NULL DEFAULT 0;
ALTER TABLE problems ADD COLUMN declared_fix BIGINT;        -- a pull request
ALTER TABLE problems ADD COLUMN declared_fixed_at BIGINT;
CREATE INDEX problems_by_state ON problems (repository_id, state);

CREATE TABLE fix_checks (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  fix_sha TEXT NOT NULL,
  sha TEXT NOT NULL,
  has_fix INTEGER NOT NULL,
  PRIMARY KEY (repository_id, fix_sha, sha)
);

CREATE INDEX jobs_by_name ON jobs (repository_id, name, finished_at);

-- A workflow or a list of dependencies that the pull request changes; null until that was looked up.
ALTER TABLE pull_request_jobs ADD COLUMN setup_change TEXT;

-- Comments that hold commands.
CREATE TABLE commands (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  comment_id BIGINT NOT NULL,
  number BIGINT NOT NULL,
  is_on_pull_request INTEGER NOT NULL,
  author TEXT NOT NULL,
  text TEXT NOT NULL,                   -- only the lines with commands
  created_at BIGINT NOT NULL,
  is_imported INTEGER NOT NULL,
  answer TEXT,                          -- null until they were carried out
  PRIMARY KEY (repository_id, comment_id)
);
CREATE INDEX commands_by_number ON commands (repository_id, number);

-- The writes become the audit log, of every action.
ALTER TABLE writes ADD COLUMN subject TEXT NOT NULL DEFAULT ''; -- tells apart those of one action and number
ALTER TABLE writes ADD COLUMN reason TEXT NOT NULL DEFAULT '';
ALTER TABLE writes ADD COLUMN actor TEXT NOT NULL DEFAULT '';   -- whose command it was
ALTER TABLE writes ADD COLUMN problem_id BIGINT;
ALTER TABLE writes ADD COLUMN error TEXT NOT NULL DEFAULT '';
CREATE INDEX writes_by_problem ON writes (problem_id, id);
