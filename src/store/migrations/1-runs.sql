-- Whatever repeats is stored once, by hash: scenes, tasks, parameters, stretches of prompts.
CREATE TABLE contents (
  hash TEXT PRIMARY KEY,
  json TEXT NOT NULL
) STRICT;

CREATE TABLE runs (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  agent TEXT NOT NULL,
  sample INTEGER NOT NULL,
  rules_version INTEGER NOT NULL,
  config TEXT NOT NULL,
  created_at TEXT NOT NULL
) STRICT;

-- What each run uses, so that removing a run frees what no other does.
CREATE TABLE run_contents (
  hash TEXT NOT NULL REFERENCES contents,
  run TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
  PRIMARY KEY (hash, run)
) STRICT, WITHOUT ROWID;

CREATE TABLE leases (
  id TEXT PRIMARY KEY,
  run TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
  host TEXT NOT NULL,
  pid INTEGER NOT NULL,
  renewed_at INTEGER NOT NULL
) STRICT;

CREATE TABLE episodes (
  id TEXT PRIMARY KEY,
  run TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
  task TEXT NOT NULL,
  repeat INTEGER NOT NULL,
  parent TEXT,
  fork_step INTEGER,
  task_hash TEXT NOT NULL,
  tier TEXT NOT NULL,
  scenario INTEGER NOT NULL,
  instruction TEXT NOT NULL,
  scene TEXT NOT NULL,
  setup TEXT NOT NULL,
  outcome TEXT NOT NULL DEFAULT 'pending',
  error TEXT,
  lease TEXT,
  steps INTEGER NOT NULL DEFAULT 0,
  tokens INTEGER DEFAULT 0
) STRICT;
CREATE INDEX episodes_by_run ON episodes (run, task);

CREATE TABLE steps (
  episode TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
  step INTEGER NOT NULL,
  action TEXT,
  target ANY,
  reason TEXT,
  message TEXT NOT NULL,
  summary TEXT,
  target_room TEXT,
  tokens INTEGER,
  state_hash TEXT NOT NULL,
  -- JSON: the delta, the state's patch, the route, what was in view, the clauses met, the agent's state.
  detail TEXT NOT NULL,
  PRIMARY KEY (episode, step)
) STRICT;

CREATE TABLE calls (
  episode TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
  step INTEGER NOT NULL,
  probe TEXT NOT NULL,
  attempt INTEGER NOT NULL,
  -- JSON: each message's role, and the hashes of the stretches that make up its text.
  prompt TEXT NOT NULL,
  parameters TEXT NOT NULL,
  reply TEXT,
  reasoning TEXT,
  finish_reason TEXT,
  prompt_tokens INTEGER,
  reply_tokens INTEGER,
  reasoning_tokens INTEGER,
  total_tokens INTEGER,
  raw_usage TEXT NOT NULL,
  latency_ms INTEGER,
  error TEXT,
  PRIMARY KEY (episode, step, probe, attempt)
) STRICT;

CREATE TABLE labels (
  id TEXT PRIMARY KEY,
  episode TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
  mode TEXT NOT NULL,
  step INTEGER,
  note TEXT,
  author TEXT NOT NULL,
  created_at TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX labels_by_episode ON labels (episode, mode, ifnull(step, 0), author);

-- Things that happen once in a file's life, such as the making of its sample runs.
CREATE TABLE milestones (name TEXT PRIMARY KEY) STRICT;
