package persistence

import (
	"errors"
	"io/fs"
	"strconv"
	"sync"
	"testing"
	"testing/fstest"

	"muster/domain/army"
	"muster/domain/must"
)

// These tests make believe, to try a harder migration than any so far: age
// turns a file into one whose names differ, and rejuvenate is the migration
// that such a release would need. It renames a column by rebuilding a table
// that others refer to, and a key in rows, undo images and rule sets.
const (
	age = `
		ALTER TABLE armies RENAME COLUMN name TO title;
		UPDATE battles SET state = replace(state, '"day":', '"dawn":'), replay = replace(replay, '"day":', '"dawn":');
		UPDATE steps SET images = (SELECT json_group_array(json(CASE value ->> 'table'
			WHEN 'armies' THEN replace(value, '"name":', '"title":')
			WHEN 'battles' THEN replace(value, '"day":', '"dawn":') ELSE value END)) FROM json_each(images));
		UPDATE rule_sets SET body = replace(body, '"label":', '"caption":');`
	rejuvenate = `
		CREATE TABLE rebuilt (id INTEGER PRIMARY KEY, name TEXT NOT NULL,
			leader_id INTEGER REFERENCES characters DEFERRABLE INITIALLY DEFERRED, casters TEXT NOT NULL, notes TEXT NOT NULL,
			post TEXT NOT NULL, record TEXT NOT NULL, paymaster_id INTEGER REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
			wages_since INTEGER NOT NULL, wages_owed INTEGER NOT NULL) STRICT;
		INSERT INTO rebuilt SELECT * FROM armies;
		DROP TABLE armies;
		ALTER TABLE rebuilt RENAME TO armies;
		UPDATE battles SET state = replace(state, '"dawn":', '"day":'), replay = replace(replay, '"dawn":', '"day":');
		UPDATE steps SET images = (SELECT json_group_array(json(CASE value ->> 'table'
			WHEN 'armies' THEN replace(value, '"title":', '"name":')
			WHEN 'battles' THEN replace(value, '"dawn":', '"day":') ELSE value END)) FROM json_each(images));
		UPDATE rule_sets SET body = replace(body, '"caption":', '"label":');`
)

// nextFormat is the present format with one more migration.
func nextFormat(statements string) format {
	scripts := fstest.MapFS{}
	names := must.Have(fs.Glob(migrations, "migrations/*"))
	for _, name := range names {
		scripts[name] = &fstest.MapFile{Data: must.Have(migrations.ReadFile(name))}
	}
	number := strconv.Itoa(len(names) + 1)
	script := "PRAGMA user_version = " + number + ";\n" + statements
	scripts["migrations/0000"+number+"_next.sql"] = &fstest.MapFile{Data: []byte(script)}
	return format{scripts}
}

// agedGame is a played campaign in the make-believe older format, with its rows at the start and at the end.
func agedGame(t *testing.T) (g *game, start, end rows) {
	g = newGame(t)
	start = g.stored()
	host := g.Campaign().Armies.All()[0].ID
	must.Succeed(t, g.EditArmy(host, "the name", func(a *army.Army) error {
		a.Name = "Renamed"
		return nil
	}))
	g.play(2, 0, 8).jot("News")
	end = g.stored()
	tamper(t, g.path, age)
	return g, start, end
}

func TestAnOlderFileIsBackedUpAndMigratedOnOpeningWithItsHistory(t *testing.T) {
	t.Parallel()
	g, start, end := agedGame(t)
	old := contents(g.path)
	oldMuster := g.Desk
	next := nextFormat(rejuvenate)
	must.Have(next.check(g.path, "war.muster"))
	wantFile(t, "untouched by a check", g.path, old)

	store := must.Have(next.open(g.path))
	defer func(stale *Store) { must.Succeed(t, stale.Close()) }(g.store)
	g.use(store)
	must.Equal(t, "the rows", g.stored(), end)
	must.Equal(t, "backups", g.occasions(), "upgrade")
	backup := g.backups()[0].Path
	wantFile(t, "the backup is the old file", backup, old)
	must.Fail(t, oldMuster.AddGMNote(0, "Late"), errNewer)
	must.Fail(t, errorOf(Open(g.path)), errNewer)

	g.undoAll()
	must.Equal(t, "with everything undone", g.stored(), start)
	must.Have(next.restore(g.path, backup, "Restore"))
	must.Equal(t, "restored from the old format", g.stored(), end)
	wantFile(t, "the backup is still the old file", backup, old)
}

func TestAMigrationThatGoesWrongLeavesTheFileAsItWas(t *testing.T) {
	t.Parallel()
	g, _, _ := agedGame(t)
	old := contents(g.path)
	for cause, mistake := range map[string]string{
		"no such table":          "DELETE FROM nowhere;",
		"that is not there":      "DELETE FROM armies;",
		`unknown field "caption`: `UPDATE rule_sets SET body = replace(body, '"label":', '"caption":');`,
		"of its history":         `UPDATE steps SET images = replace(images, '"name":', '"title":');`,
		"does not set":           "PRAGMA user_version = 0;",
	} {
		must.Tell(t, errorOf(nextFormat(rejuvenate+"\n"+mistake).open(g.path)), "could not be brought up to date", cause)
		wantFile(t, "untouched", g.path, old)
	}
}

func TestAFaultInAMigrationsScriptIsNotCalledDamage(t *testing.T) {
	g := emptyGame(t, tempPath(t))
	for _, mistake := range []string{"DELETE FROM nowhere;", "PRAGMA user_version = 0;"} {
		err := errorOf(nextFormat(mistake).open(g.path))
		must.Fail(t, err, errFaultyUpgrade)
		must.Lack(t, err.Error(), "damaged")
	}
}

func TestTwoProgramsThatOpenAnOlderFileAtOnceMigrateItOnce(t *testing.T) {
	g := emptyGame(t, tempPath(t))
	next := nextFormat("UPDATE settings SET today = today + 1;")
	var both sync.WaitGroup
	var errs [2]error
	for i := range errs {
		both.Go(func() {
			var s *Store
			s, errs[i] = next.open(g.path)
			if s != nil {
				errs[i] = s.Close()
			}
		})
	}
	both.Wait()
	must.Succeed(t, errors.Join(errs[:]...))
	var today int
	must.Succeed(t, g.store.db.Raw("SELECT today FROM settings").Scan(&today).Error)
	must.Equal(t, "today", today, 1)
}
