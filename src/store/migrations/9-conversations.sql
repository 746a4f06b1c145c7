-- The prompt tokens that a provider read from its prompt cache, and what they cost. Null where unknown.
ALTER TABLE calls ADD cached_prompt_tokens INTEGER;
ALTER TABLE calls ADD cached_prompt_cost REAL;
ALTER TABLE runs ADD cached_prompt_tokens INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD cached_prompt_cost REAL DEFAULT 0;

-- From this format on, a call's exchange may hold tool calls, and a long prompt as an edit of the one before.
