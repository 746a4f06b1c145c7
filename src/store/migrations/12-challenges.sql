-- Null but for a challenge task. Twins share a pair.
ALTER TABLE episodes ADD family TEXT;
ALTER TABLE episodes ADD level INTEGER;
ALTER TABLE episodes ADD pair TEXT;
-- Null where the run's limit holds.
ALTER TABLE episodes ADD step_limit INTEGER;

-- From this format on, an episode may have the tier challenge, and end as false_done, false_cannot or rule_broken.
