package persistence

import (
	"os"
	"testing"

	"muster/domain/must"
)

// tamper runs SQL on a file, behind the store's back.
func tamper(t *testing.T, path, statements string) {
	t.Helper()
	db := must.Have(connect(path, false))
	must.Have(db.Exec(statements))
	must.Succeed(t, db.Close())
}

func TestCheckNamesWhatIsWrongInAFileWhosePagesAreSound(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	g.jot("News")
	must.Succeed(t, g.Retire(g.Campaign().Characters.All()[0].ID))
	g.jot("More")
	must.Have(g.Undo())
	sound := contents(g.path)
	for cause, statements := range map[string]string{
		"refers to a row of armies":           "DELETE FROM armies WHERE id = (SELECT max(id) FROM armies)",
		"refers to a fight that is not there": "UPDATE fight_log SET fight_id = 1",
		"refers to character 9999":            "UPDATE battles SET setup = json_set(setup, '$.entrants[0].character', 9999)",
		"battle_log":                          "UPDATE battle_log SET lines = '[1' WHERE id = (SELECT max(id) FROM battle_log)",
		"battles":                             "DELETE FROM rule_sets",
		"walls must be":                       `UPDATE settings SET switches = '{"walls":"high"}'`,
		"an id that was never given out":      "UPDATE head SET last_id = 3",
		"steps are missing":                   "DELETE FROM steps WHERE id = 1",
		`step 2 of its history, "Retire`:      "UPDATE steps SET images = replace(images, 'status', 'state')",
		"step 3 of its history":               "UPDATE steps SET images = replace(images, 'chronicle', 'annals') WHERE id = 3",
		"of chronicle: a step does not fit":   "DELETE FROM chronicle",
	} {
		path := tempPath(t)
		must.Succeed(t, os.WriteFile(path, sound, 0o600))
		tamper(t, path, statements)
		_, err := Check(path)
		must.Fail(t, err, ErrDamaged)
		must.Tell(t, err, "war.muster", cause)
	}
}
