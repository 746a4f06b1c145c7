-- For a run that holds forks: the run of their parents.
ALTER TABLE runs ADD origin TEXT REFERENCES runs ON DELETE CASCADE;
CREATE INDEX runs_by_origin ON runs (origin) WHERE origin IS NOT NULL;
-- JSON: what a fork changed.
ALTER TABLE episodes ADD fork TEXT;
CREATE INDEX episodes_by_parent ON episodes (parent) WHERE parent IS NOT NULL;

-- JSON, and the version of the detectors that made it.
ALTER TABLE episodes ADD suggestions TEXT NOT NULL DEFAULT '[]';
ALTER TABLE episodes ADD detectors INTEGER NOT NULL DEFAULT 0;

CREATE TABLE steps_to_go (
  episode TEXT PRIMARY KEY REFERENCES episodes ON DELETE CASCADE,
  counts TEXT NOT NULL
) STRICT;

CREATE TABLE attributions (
  episode TEXT PRIMARY KEY REFERENCES episodes ON DELETE CASCADE,
  run TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
  design TEXT NOT NULL,
  cause TEXT
) STRICT;
CREATE INDEX attributions_by_run ON attributions (run);

CREATE TABLE opinions (
  id TEXT PRIMARY KEY,
  episode TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
  model TEXT NOT NULL,
  mode TEXT NOT NULL,
  step INTEGER,
  citations TEXT NOT NULL,
  tokens INTEGER,
  created_at TEXT NOT NULL
) STRICT;
CREATE INDEX opinions_by_episode ON opinions (episode);
