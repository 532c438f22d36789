package desk_test

import (
	"errors"
	"path/filepath"
	"testing"

	"muster/domain/ask"
	"muster/domain/must"
)

func TestABackupMadeInsideAnActionHoldsTheCampaignAsLastSaved(t *testing.T) {
	g := newTable(t)
	g.must(g.setGold(5))
	before := g.snapshot()
	g.must(g.Scripted(&ask.Script{}, func() error { return errors.Join(g.setGold(6), g.Backup("import")) }))
	must.Equal(t, "the step", g.History().Undo, "Change the purse of Ann")
	backups, err := filepath.Glob(filepath.Join(g.path+".backups", "*_import.muster"))
	g.must(err)
	must.Equal(t, "backups", len(backups), 1)
	g.path = backups[0]
	must.Equal(t, "the backup", g.second().snapshot(), before)
}
