package persistence

import (
	"os"
	"path/filepath"
	"testing"

	"muster/domain/must"
)

// tamper runs SQL on a file, behind the store's back.
func tamper(t *testing.T, path, statements string) {
	t.Helper()
	db, err := connect(path, false)
	must.Succeed(t, err)
	_, err = db.Exec(statements)
	must.Succeed(t, err)
	must.Succeed(t, db.Close())
}

func TestCheckNamesWhatIsWrongInAFileWhosePagesAreSound(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	g.jot("News")
	must.Succeed(t, g.Retire(g.Campaign().Characters.All()[0].ID))
	g.jot("More")
	_, err := g.Undo()
	must.Succeed(t, err)
	sound := contents(t, g.path)
	for statements, cause := range map[string]string{
		"DELETE FROM armies WHERE id = (SELECT max(id) FROM armies)":                     "refers to a row of armies that is not there",
		"UPDATE fight_log SET fight_id = 1":                                              "refers to a fight that is not there",
		"UPDATE battles SET setup = json_set(setup, '$.entrants[0].character', 9999)":    "refers to character 9999",
		"UPDATE battle_log SET lines = '[1' WHERE id = (SELECT max(id) FROM battle_log)": "battle_log",
		"DELETE FROM rule_sets":                                                         "battles",
		`UPDATE settings SET switches = '{"walls":"high"}'`:                             "walls must be",
		"UPDATE head SET last_id = 3":                                                   "an id that was never given out",
		"DELETE FROM steps WHERE id = 1":                                                "steps are missing",
		"UPDATE steps SET images = replace(images, 'status', 'state')":                  `step 2 of its history, "Retire`,
		"UPDATE steps SET images = replace(images, 'chronicle', 'annals') WHERE id = 3": "step 3 of its history",
		"DELETE FROM chronicle":                                                         "of chronicle: a step does not fit",
	} {
		path := filepath.Join(t.TempDir(), "war.muster")
		must.Succeed(t, os.WriteFile(path, sound, 0o600))
		tamper(t, path, statements)
		_, err := Check(path)
		says(t, err, "war.muster is damaged")
		says(t, err, cause)
	}
}
