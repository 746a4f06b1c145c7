-- JSON: the model call that an episode is waiting for.
CREATE TABLE waits (
  episode TEXT PRIMARY KEY REFERENCES episodes ON DELETE CASCADE,
  lease TEXT NOT NULL REFERENCES leases ON DELETE CASCADE,
  json TEXT NOT NULL
) STRICT;

-- Runs and episodes that are being imported or removed, a few at a time. Only their holder sees them.
CREATE TABLE hidden (
  id TEXT PRIMARY KEY,
  holder TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- What a study's removed runs had paid for. Its caps go on counting that.
CREATE TABLE removed_spending (
  study TEXT PRIMARY KEY,
  tokens INTEGER NOT NULL,
  cost REAL NOT NULL
) STRICT;

-- When the note was last written, so that an import can tell the corrected one.
ALTER TABLE labels ADD noted_at TEXT;

-- With these, adding or leaving an episode reads none of its run's others.
DROP INDEX episodes_by_run;
CREATE INDEX episodes_by_run ON episodes (run, task, repeat);
CREATE INDEX episodes_by_position ON episodes (run, position) WHERE position IS NOT NULL;
CREATE INDEX episodes_by_lease ON episodes (lease) WHERE lease IS NOT NULL;
CREATE INDEX cancelled_episodes ON episodes (run) WHERE outcome = 'cancelled';

-- The digit key that tags with the mode. It stays when another mode is removed.
ALTER TABLE modes ADD key TEXT;
UPDATE modes SET key = CAST(place + 3 AS TEXT)
FROM (SELECT id AS placed, row_number() OVER (ORDER BY rowid) AS place FROM modes)
WHERE id = placed AND place <= 5;

-- Text without spaces, such as Japanese, is now indexed letter by letter.
CREATE VIRTUAL TABLE temp.indexed_words USING fts5vocab (main, episode_words, instance);
UPDATE episodes SET indexed_steps = -1
WHERE words_row IN (SELECT doc FROM temp.indexed_words WHERE term >= char(0xE00));
DROP TABLE temp.indexed_words;
