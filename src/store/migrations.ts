/**
 * The schema, as the steps that build it. `user_version` counts those that a file has had. A released
 * step is never edited: a change is a new one at the end.
 */
export const MIGRATIONS: readonly string[] = [
  `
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
  `,
  `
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
  `,
  `
  ALTER TABLE runs ADD study TEXT;
  ALTER TABLE runs ADD token_cap INTEGER;
  ALTER TABLE runs ADD cost_cap REAL;
  -- What has been paid for: failed attempts count, and cached answers do not.
  ALTER TABLE runs ADD spent_tokens INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE runs ADD spent_cost REAL NOT NULL DEFAULT 0;
  -- Why it is paused. Whichever process is executing it makes no further call.
  ALTER TABLE runs ADD pause TEXT;

  -- What a run met on its way: warnings for its reader, and who served each model.
  CREATE TABLE run_remarks (
    run TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    -- Empty for a warning.
    model TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (run, model, text)
  ) STRICT, WITHOUT ROWID;

  ALTER TABLE episodes ADD apartment TEXT NOT NULL DEFAULT '';
  ALTER TABLE episodes ADD cross_room INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE episodes ADD plan_steps INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE episodes ADD refusals INTEGER NOT NULL DEFAULT 0;
  -- These three are null where they are unknown.
  ALTER TABLE episodes ADD goal_share REAL;
  ALTER TABLE episodes ADD side_effects INTEGER;
  ALTER TABLE episodes ADD cost REAL;

  ALTER TABLE calls ADD image TEXT;
  ALTER TABLE calls ADD cost REAL;
  ALTER TABLE calls ADD served_by TEXT;
  ALTER TABLE calls ADD cached INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE calls ADD cache_key TEXT;
  CREATE INDEX calls_by_cache_key ON calls (cache_key) WHERE cache_key IS NOT NULL;

  UPDATE episodes SET
    apartment = (SELECT json ->> 'id' FROM contents WHERE hash = scene),
    (cross_room, plan_steps) = (
      SELECT ifnull(json ->> '$.definition.crossRoom', 0), ifnull(json_array_length(json, '$.definition.requiredActions'), 0)
      FROM contents WHERE hash = setup),
    refusals = (SELECT count(reason) FROM steps WHERE episode = episodes.id);
  UPDATE steps SET detail = json_set(detail, '$.invented', json('[]'));
  UPDATE runs SET config = json_set(config, '$.repeats', 1), spent_tokens = (
    SELECT ifnull(sum(total_tokens), 0) FROM calls WHERE episode IN (SELECT id FROM episodes WHERE run = runs.id));

  -- The one endpoint of a model's run becomes that of both its probes.
  UPDATE runs SET config = json_set(config, '$.llm', json_object(
    'preset', config -> '$.llm.preset', 'historyWindow', config -> '$.llm.historyWindow', 'cache', json('false'),
    'templates', config -> '$.llm.templates', 'endpoints', json_object('memory', json(endpoint), 'planning', json(endpoint))))
  FROM (
    SELECT id AS old, json_set(json_remove(config -> 'llm', '$.preset', '$.historyWindow', '$.templates'),
      '$.profile', 'generic', '$.replyFormat', 'json_schema', '$.provider', NULL, '$.price', NULL,
      '$.reasoningEffort', NULL, '$.contextTokens', NULL) AS endpoint
    FROM runs WHERE agent = 'llm')
  WHERE id = old;
  `,
  `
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
  `,
  `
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
  `,
  `
  -- It came from another database, and the user has not allowed the addresses and the code that it names.
  ALTER TABLE runs ADD untrusted INTEGER NOT NULL DEFAULT 0;
  -- Its place in the whole run, so that shards merge in order. Null where episodes are added one by one.
  ALTER TABLE episodes ADD position INTEGER;
  `,
];
