-- What a job's log shows of where it ran.
ALTER TABLE jobs ADD COLUMN runner_kind TEXT NOT NULL DEFAULT '';
ALTER TABLE jobs ADD COLUMN image TEXT NOT NULL DEFAULT '';
ALTER TABLE jobs ADD COLUMN image_version TEXT NOT NULL DEFAULT '';
ALTER TABLE jobs ADD COLUMN region TEXT NOT NULL DEFAULT '';
-- One per line. Null until these five are set: an older failure has them in its diagnosis.
ALTER TABLE jobs ADD COLUMN nodes TEXT;

-- Jobs are counted in memory, in blocks of 1,024 ids. Whatever changes a job or its failure raises the
-- version of its block in the same transaction, which tells every process to read that block again.
CREATE TABLE job_blocks (
  block BIGINT PRIMARY KEY,
  version BIGINT NOT NULL
);
INSERT INTO job_blocks (block, version) SELECT DISTINCT id / 1024, 1 FROM jobs;

CREATE INDEX problems_by_fingerprint ON problems (fingerprint);
CREATE INDEX overruled_problems ON problems (id) WHERE is_overruled = 1;
CREATE INDEX regressed_problems ON problems (id) WHERE state = 'regressed';

-- A page of failures assesses each of them, from these alone where it can.
DROP INDEX failures_by_problem;
CREATE INDEX failures_by_problem ON failures (problem_id, job_id);
DROP INDEX jobs_by_name;
CREATE INDEX jobs_by_name ON jobs (repository_id, name, finished_at, workflow, is_counted, branch, conclusion);
