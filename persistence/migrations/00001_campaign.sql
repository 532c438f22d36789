-- Foreign keys are deferred and never cascade: a row that vanished by itself
-- would have no undo image. Columns that hold nested values are JSON.

PRAGMA application_id = 1297437524; -- "MUST"
PRAGMA user_version = 1;

-- Of two programs that migrate a file at once, the second fails here and rolls back.
CREATE UNIQUE INDEX each_migration_once ON goose_db_version (version_id);

CREATE TABLE head (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    revision INTEGER NOT NULL,
    last_id  INTEGER NOT NULL,
    step     INTEGER NOT NULL -- the last step in force; later ones can be redone
) STRICT;
INSERT INTO head VALUES (1, 0, 0, 0);

CREATE TABLE steps (
    id     INTEGER PRIMARY KEY,
    label  TEXT NOT NULL,
    joined INTEGER NOT NULL, -- undone together with the step before
    opens  INTEGER NOT NULL,
    images TEXT NOT NULL
) STRICT;

CREATE TABLE rule_sets (
    hash TEXT PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;

CREATE TABLE settings (
    id        INTEGER PRIMARY KEY CHECK (id = 1),
    today     INTEGER NOT NULL,
    calendar  TEXT NOT NULL,
    dice_mode TEXT NOT NULL,
    dice      TEXT NOT NULL,
    switches  TEXT NOT NULL,
    house     TEXT NOT NULL,
    schools   TEXT NOT NULL,
    pending   TEXT NOT NULL
) STRICT;

CREATE TABLE characters (
    id          INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    kind        TEXT NOT NULL,
    class       TEXT NOT NULL,
    level       INTEGER NOT NULL,
    hit_dice    TEXT NOT NULL,
    str         INTEGER NOT NULL,
    str_percent INTEGER NOT NULL,
    dex         INTEGER NOT NULL,
    con         INTEGER NOT NULL,
    int         INTEGER NOT NULL,
    wis         INTEGER NOT NULL,
    cha         INTEGER NOT NULL,
    hp          INTEGER NOT NULL,
    max_hp      INTEGER NOT NULL,
    dp          INTEGER NOT NULL,
    max_dp      INTEGER NOT NULL,
    armour      TEXT NOT NULL,
    shield      INTEGER NOT NULL,
    ac          INTEGER,
    thac0       INTEGER,
    saves       TEXT NOT NULL,
    arms        TEXT NOT NULL,
    wounds      TEXT NOT NULL,
    gear        TEXT NOT NULL,
    xp          INTEGER NOT NULL,
    gold        INTEGER NOT NULL,
    status      TEXT NOT NULL,
    ransom      INTEGER NOT NULL,
    hidden      INTEGER NOT NULL,
    notes       TEXT NOT NULL
) STRICT;

CREATE TABLE armies (
    id        INTEGER PRIMARY KEY,
    name      TEXT NOT NULL,
    leader_id INTEGER REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    casters   TEXT NOT NULL,
    notes     TEXT NOT NULL
) STRICT;

CREATE TABLE units (
    id        INTEGER PRIMARY KEY,
    army_id   INTEGER NOT NULL REFERENCES armies DEFERRABLE INITIALLY DEFERRED,
    name      TEXT NOT NULL,
    strength  INTEGER NOT NULL,
    present   INTEGER NOT NULL,
    wounded   INTEGER NOT NULL,
    hit_dice  TEXT NOT NULL,
    armour    TEXT NOT NULL,
    polearm   INTEGER NOT NULL,
    missile   INTEGER NOT NULL,
    mount     TEXT NOT NULL,
    extra     INTEGER NOT NULL,
    stated_ap INTEGER NOT NULL
) STRICT;

CREATE TABLE battles (
    id          INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    date        TEXT NOT NULL,
    notes       TEXT NOT NULL,
    phase       TEXT NOT NULL,
    attacker_id INTEGER REFERENCES armies DEFERRABLE INITIALLY DEFERRED,
    defender_id INTEGER REFERENCES armies DEFERRABLE INITIALLY DEFERRED,
    listing     TEXT NOT NULL,
    rule_set    TEXT REFERENCES rule_sets DEFERRABLE INITIALLY DEFERRED,
    setup       TEXT NOT NULL,
    opening     TEXT NOT NULL,
    state       TEXT NOT NULL,
    pending     TEXT NOT NULL,
    replay      TEXT NOT NULL,
    aftermath   TEXT NOT NULL
) STRICT;

CREATE TABLE battle_log (
    id          INTEGER PRIMARY KEY,
    battle_id   INTEGER NOT NULL REFERENCES battles DEFERRABLE INITIALLY DEFERRED,
    day         INTEGER NOT NULL,
    turn        INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    attacker_ap INTEGER NOT NULL,
    defender_ap INTEGER NOT NULL,
    text        TEXT NOT NULL,
    lines       TEXT NOT NULL,
    note        TEXT NOT NULL,
    rolls       TEXT NOT NULL,
    record      TEXT NOT NULL
) STRICT;
CREATE INDEX battle_log_battle ON battle_log (battle_id);

CREATE TABLE students (
    id        INTEGER PRIMARY KEY REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    school    TEXT NOT NULL,
    rank      TEXT NOT NULL,
    dues_due  INTEGER NOT NULL,
    may_teach INTEGER NOT NULL,
    disgraced INTEGER NOT NULL,
    angered   TEXT NOT NULL,
    watched   TEXT NOT NULL
) STRICT;

CREATE TABLE studies (
    id           INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    kind         TEXT NOT NULL,
    name         TEXT NOT NULL,
    state        TEXT NOT NULL,
    source       TEXT NOT NULL,
    teacher      TEXT NOT NULL,
    weapon       TEXT NOT NULL,
    any_sword    INTEGER NOT NULL,
    level        INTEGER NOT NULL,
    failures     INTEGER NOT NULL,
    months       INTEGER NOT NULL,
    days         INTEGER NOT NULL,
    due          INTEGER NOT NULL,
    days_left    INTEGER NOT NULL,
    fee          INTEGER NOT NULL
) STRICT;

-- An entry outlives its character, so character_id is no foreign key.
CREATE TABLE chronicle (
    id           INTEGER PRIMARY KEY,
    day          INTEGER NOT NULL,
    character_id INTEGER NOT NULL,
    who          TEXT NOT NULL,
    kind         TEXT NOT NULL,
    text         TEXT NOT NULL,
    lines        TEXT NOT NULL,
    note         TEXT NOT NULL,
    rolls        TEXT NOT NULL,
    gold         INTEGER NOT NULL,
    purse        INTEGER NOT NULL
) STRICT;

CREATE TABLE duels (
    id        INTEGER PRIMARY KEY,
    name      TEXT NOT NULL,
    date      TEXT NOT NULL,
    stage     TEXT NOT NULL,
    first_id  INTEGER REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    second_id INTEGER REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    listing   TEXT NOT NULL,
    rule_set  TEXT REFERENCES rule_sets DEFERRABLE INITIALLY DEFERRED,
    setup     TEXT NOT NULL,
    state     TEXT NOT NULL,
    pending   TEXT NOT NULL,
    replay    TEXT NOT NULL
) STRICT;

CREATE TABLE melees (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL,
    date     TEXT NOT NULL,
    stage    TEXT NOT NULL,
    listing  TEXT NOT NULL,
    rule_set TEXT REFERENCES rule_sets DEFERRABLE INITIALLY DEFERRED,
    setup    TEXT NOT NULL,
    state    TEXT NOT NULL,
    pending  TEXT NOT NULL,
    replay   TEXT NOT NULL
) STRICT;

-- The log of a fight of any game, so fight_id is no foreign key.
CREATE TABLE fight_log (
    id        INTEGER PRIMARY KEY,
    fight_id  INTEGER NOT NULL,
    round     INTEGER NOT NULL,
    text      TEXT NOT NULL,
    lines     TEXT NOT NULL,
    note      TEXT NOT NULL,
    overruled INTEGER NOT NULL,
    rolls     TEXT NOT NULL
) STRICT;
CREATE INDEX fight_log_fight ON fight_log (fight_id);

CREATE TABLE saga_sheets (
    id       INTEGER PRIMARY KEY REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    mount_id INTEGER REFERENCES saga_sheets DEFERRABLE INITIALLY DEFERRED,
    profile  TEXT NOT NULL,
    health   TEXT NOT NULL,
    pending  TEXT NOT NULL
) STRICT;

CREATE TABLE bands (
    id          INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    members     TEXT NOT NULL,
    vanguard_id INTEGER REFERENCES saga_sheets DEFERRABLE INITIALLY DEFERRED,
    leader_id   INTEGER REFERENCES saga_sheets DEFERRABLE INITIALLY DEFERRED,
    training    TEXT NOT NULL
) STRICT;

CREATE TABLE skirmishes (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL,
    date     TEXT NOT NULL,
    phase    INTEGER NOT NULL,
    listing  TEXT NOT NULL,
    rule_set TEXT REFERENCES rule_sets DEFERRABLE INITIALLY DEFERRED,
    setup    TEXT NOT NULL,
    state    TEXT NOT NULL,
    pending  TEXT NOT NULL,
    replay   TEXT NOT NULL
) STRICT;
