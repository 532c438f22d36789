-- The rows that are already there get their values for these columns from package upgrade.

PRAGMA user_version = 2;

ALTER TABLE battle_log ADD COLUMN events TEXT NOT NULL DEFAULT 'null';
ALTER TABLE battles ADD COLUMN passages TEXT NOT NULL DEFAULT '{}';
ALTER TABLE fight_log ADD COLUMN events TEXT NOT NULL DEFAULT 'null';
ALTER TABLE chronicle ADD COLUMN events TEXT NOT NULL DEFAULT 'null';
ALTER TABLE settings ADD COLUMN former_names TEXT NOT NULL DEFAULT 'null';
ALTER TABLE settings ADD COLUMN calendar_events TEXT NOT NULL DEFAULT 'null';
ALTER TABLE units ADD COLUMN recovery_men INTEGER NOT NULL DEFAULT 0;
ALTER TABLE units ADD COLUMN recovery_days INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN imported_as TEXT NOT NULL DEFAULT '';
ALTER TABLE characters ADD COLUMN untyped TEXT NOT NULL DEFAULT '{}';
ALTER TABLE units ADD COLUMN imported_as TEXT NOT NULL DEFAULT '';

ALTER TABLE units ADD COLUMN creature TEXT NOT NULL DEFAULT '';
ALTER TABLE units ADD COLUMN troop TEXT NOT NULL DEFAULT '';

-- The GM's own part of the bestiary.
CREATE TABLE creatures (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    stat_block TEXT NOT NULL
) STRICT;

-- A duel or a melee keeps the tables of both games.
ALTER TABLE duels ADD COLUMN other_rule_set TEXT REFERENCES rule_sets DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE melees ADD COLUMN other_rule_set TEXT REFERENCES rule_sets DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE students ADD COLUMN first_pass_free INTEGER NOT NULL DEFAULT 0;
ALTER TABLE students ADD COLUMN away INTEGER NOT NULL DEFAULT 0;
ALTER TABLE students ADD COLUMN teachers TEXT NOT NULL DEFAULT 'null';
ALTER TABLE studies ADD COLUMN interrupted INTEGER NOT NULL DEFAULT 0;
