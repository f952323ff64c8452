-- GitLab is a second forge. A repository has the id of one of the two, or none while only uploads have named it.
ALTER TABLE repositories ADD COLUMN gitlab_id BIGINT;
CREATE UNIQUE INDEX repositories_by_gitlab_id ON repositories (gitlab_id);
-- Why the forge has stopped sending its deliveries.
ALTER TABLE repositories ADD COLUMN webhook_error TEXT NOT NULL DEFAULT '';

-- 1 where the job's failure does not fail its run, as with GitLab's `allow_failure`.
ALTER TABLE jobs ADD COLUMN may_fail INTEGER NOT NULL DEFAULT 0;

-- From here on, the attempts in `runs` are revisions (model/run.hpp), which on GitHub is the same, and a
-- negative run_id is a mirror's (model/mirror.hpp).
CREATE INDEX mirrored_jobs ON jobs (repository_id, run_id) WHERE run_id < 0;
