-- JSON: the figures of a run that nobody is executing, so that a list of runs need read no episode.
CREATE TABLE run_digests (
  run TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
  version INTEGER NOT NULL,
  json TEXT NOT NULL
) STRICT;

-- Steps and calls are only added between two writes of their episode's outcome.
CREATE TRIGGER digest_after_insert AFTER INSERT ON episodes BEGIN
  DELETE FROM run_digests WHERE run = new.run;
END;
CREATE TRIGGER digest_after_update AFTER UPDATE OF outcome ON episodes BEGIN
  DELETE FROM run_digests WHERE run = new.run;
END;
CREATE TRIGGER digest_after_delete AFTER DELETE ON episodes BEGIN
  DELETE FROM run_digests WHERE run = old.run;
END;

CREATE INDEX runs_by_study ON runs (study) WHERE study IS NOT NULL;
