-- It came from another database, and the user has not allowed the addresses and the code that it names.
ALTER TABLE runs ADD untrusted INTEGER NOT NULL DEFAULT 0;
-- Its place in the whole run, so that shards merge in order. Null where episodes are added one by one.
ALTER TABLE episodes ADD position INTEGER;
