-- The verification queue. A revised task is a new row, so a verdict keeps the text that it was on.
CREATE TABLE candidates (
  id TEXT PRIMARY KEY,
  task TEXT NOT NULL,
  definition TEXT NOT NULL,
  created_at TEXT NOT NULL
) STRICT;

CREATE TABLE verdicts (
  id TEXT PRIMARY KEY,
  candidate TEXT NOT NULL REFERENCES candidates,
  decision TEXT NOT NULL,
  executable INTEGER,
  clear INTEGER,
  reachable INTEGER,
  note TEXT,
  author TEXT NOT NULL,
  created_at TEXT NOT NULL
) STRICT;
