-- JSON: a scored episode's stages, and the version of the rules that made them. They are not sent in bundles.
CREATE TABLE stages (
  episode TEXT PRIMARY KEY REFERENCES episodes ON DELETE CASCADE,
  version INTEGER NOT NULL,
  json TEXT NOT NULL
) STRICT;
