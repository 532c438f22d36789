package desk_test

import (
	"path/filepath"
	"testing"

	"muster/domain/must"
)

func TestABackupMadeInsideAnActionHoldsTheCampaignAsLastSaved(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.setGold(5))
	before := g.snapshot()
	g.scripted(func() error {
		must.Succeed(t, g.setGold(6))
		return g.Backup("import")
	})
	must.Equal(t, "the step", g.History().Undo, "Change the purse of Ann")
	backups := must.Have(filepath.Glob(filepath.Join(g.path+".backups", "*_import.muster")))
	must.Equal(t, "backups", len(backups), 1)
	g.path = backups[0]
	must.Equal(t, "the backup", g.second().snapshot(), before)
}
