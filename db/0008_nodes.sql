-- `nodes` now holds all that a job ran on. These are the ones that its log singles out, one per line; without
-- any, all share its hits. Earlier releases stored only the nodes to be charged, so their rows keep their meaning.
ALTER TABLE jobs ADD COLUMN blamed_nodes TEXT NOT NULL DEFAULT '';
-- The scheduler itself said that those failed.
ALTER TABLE jobs ADD COLUMN has_node_down INTEGER NOT NULL DEFAULT 0;

-- One name on two clusters is two nodes. Empty where nobody has named the cluster.
ALTER TABLE jobs ADD COLUMN cluster_name TEXT NOT NULL DEFAULT '';
ALTER TABLE jobs ADD COLUMN cluster_from_log INTEGER NOT NULL DEFAULT 0;
CREATE INDEX clusters_in_logs ON jobs (repository_id, runner_name, cluster_name) WHERE cluster_from_log = 1;
