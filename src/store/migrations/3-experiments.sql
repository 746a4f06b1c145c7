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
