ALTER TABLE runs ADD note TEXT;
CREATE INDEX episodes_by_task ON episodes (task_hash);

-- Failure modes of the users' own.
CREATE TABLE modes (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  definition TEXT NOT NULL
) STRICT;

-- A seeded sample of episodes, which several people label blind.
CREATE TABLE reviews (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  seed INTEGER NOT NULL,
  created_at TEXT NOT NULL
) STRICT;
CREATE TABLE review_episodes (
  review TEXT NOT NULL REFERENCES reviews ON DELETE CASCADE,
  episode TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
  position INTEGER NOT NULL,
  -- Once set, its blind labels are shown to all, and can no longer change.
  revealed INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (episode, review)
) STRICT, WITHOUT ROWID;

ALTER TABLE labels ADD end_step INTEGER;
-- open, blind or settled. The last two belong to a review.
ALTER TABLE labels ADD kind TEXT NOT NULL DEFAULT 'open';
ALTER TABLE labels ADD review TEXT REFERENCES reviews ON DELETE CASCADE;
DROP INDEX labels_by_episode;
CREATE UNIQUE INDEX labels_by_episode ON labels (episode, mode, ifnull(step, 0), ifnull(end_step, 0), author, kind, ifnull(review, ''));

-- Each word of an episode's task and summaries, once. Summaries repeat, so this is far smaller than they are.
CREATE VIRTUAL TABLE episode_words USING fts5 (words, content = '', contentless_delete = 1, detail = none);
ALTER TABLE episodes ADD words_row INTEGER;
ALTER TABLE episodes ADD indexed_steps INTEGER NOT NULL DEFAULT -1;
CREATE INDEX episodes_by_words_row ON episodes (words_row);
CREATE INDEX episodes_to_index ON episodes (id) WHERE indexed_steps != steps;
CREATE TRIGGER forget_words AFTER DELETE ON episodes BEGIN
  DELETE FROM episode_words WHERE rowid = old.words_row;
END;
