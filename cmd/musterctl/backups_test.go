package main

import (
	"bytes"
	"fmt"
	"os"
	"sync"
	"testing"

	"muster/domain/must"
	"muster/persistence/campaignfile"
	"muster/persistence/disktest"
)

func TestABackupIsRestoredByNameOrPathAndUndoTakesThatBack(t *testing.T) {
	sh := newShell(t, "roster add Ann", "backup", "roster add Bo")
	sh.gives("check", `{"sound":true,"characters":2,"steps":2}`)
	sh.gives("backups", `[{"why":"request","characters":1,"last_step":"Add Ann","problem":""},{"why":"opening","characters":0}]`)
	backups := decode[[]backupView](sh, "backups")
	for _, name := range []string{backups[0].Name, campaignfile.Name(backups[0].Name), backups[0].Path} {
		status, _, errOut := sh.run("restore", name)
		must.Equal(t, "the status after "+errOut, status, 0)
		sh.gives("roster list", `[{"name":"Ann"}]`)
		sh.says("undo", "Restore the backup of")
		sh.gives("roster list", `[{"name":"Ann"},{"name":"Bo"}]`)
	}
	sh.refuses("restore yesterday", `no backup called "yesterday"`)
	sh.refuses("restore test.muster", "from itself")
}

func TestADamagedOrLostFileIsNamedWithItsBackupsAndRestored(t *testing.T) {
	sh := newShell(t, "roster add Ann", "backup")
	must.Succeed(t, os.Truncate(sh.path, 9000))
	for _, line := range []string{"check", "roster add Bo", "undo", "backup"} {
		sh.refuses(line, "test.muster is damaged", "It has 2 backups")
	}
	sh.do("restore latest", "check")
	sh.gives("backups", `[{"why":"unreadable","size":9000},{},{}]`)
	must.Succeed(t, os.Remove(sh.path))
	sh.do("restore latest")
	sh.gives("roster list", `[{"name":"Ann"}]`)
}

// spoil overwrites the sample's ending of a battle with NULs, which leaves the file's pages sound.
func spoil(t *testing.T, path string) {
	sound, data := []byte(`"ending":"destroyed"`), must.Have(os.ReadFile(path))
	must.Hold(t, "a battle ended so", bytes.Contains(data, sound))
	must.Succeed(t, os.WriteFile(path, bytes.ReplaceAll(data, sound, make([]byte, len(sound))), 0o600))
}

func TestADamagedFileIsNeitherBackedUpNorCopiedAndLatestIsTheNewestSoundBackupEveryTime(t *testing.T) {
	sh := newHome(t)
	sh.path = "test.muster"
	sh.do("new --sample", "roster add Ann", "backup", "roster add Bo", "backup")
	spoil(t, sh.path)
	spoil(t, decode[[]backupView](sh, "backups")[0].Path)
	for _, line := range []string{"backup", "backup", "backup", "backup", "backup", "copy spare.muster"} {
		sh.refuses(line, "test.muster is damaged", "It has 3 backups")
	}
	sh.says("backups", "Damaged: cannot be restored")
	backups := decode[[]backupView](sh, "backups")
	must.Contain(t, backups[0].Problem, "is damaged")
	must.Equal(t, "the problem of the one before", backups[1].Problem, "")
	for range 3 {
		sh.do("restore latest", "roster show Ann", "roster add Bo", "check")
	}
}

func TestANewCampaignOrCopyIsRefusedBesideAStrayJournal(t *testing.T) {
	sh := newShell(t)
	must.Succeed(t, os.WriteFile("spare.muster-journal", []byte("half a write"), 0o600))
	sh.refuses("copy spare.muster", "spare.muster-journal is left from an earlier campaign")
	sh.path = "spare.muster"
	status, _, errOut := sh.try("new --sample")
	must.Equal(t, "the status", status, 1)
	must.Contain(t, errOut, "spare.muster-journal is left from an earlier campaign")
}

func TestACopyHasTheHistoryAndReplacesNothing(t *testing.T) {
	sh := newShell(t, "roster add Ann", "copy spare.muster")
	sh.refuses("copy test.muster", "already exists")
	sh.path = "spare.muster"
	sh.says("undo", "Add Ann")
}

func TestInAReadOnlyFolderReadingWorksAndChangingIsRefused(t *testing.T) {
	sh := newShell(t)
	disktest.ReadOnly(t, sh.home)
	status, _, errOut := sh.try("roster list")
	must.Equal(t, "the status", status, 0)
	must.Contain(t, errOut, "warning: no backup could be made")
	sh.refuses("roster add Ann", "read-only")
}

func TestCommandsRunAtOnceAllTakeEffect(t *testing.T) {
	sh := newShell(t)
	var all sync.WaitGroup
	for i := range 6 {
		all.Go(func() {
			if status, _, errOut := sh.try(fmt.Sprint("roster add Guard_", i)); status != 0 || errOut != "" {
				t.Errorf("status %d, %s", status, errOut)
			}
		})
	}
	all.Wait()
	sh.gives("check", `{"characters":6,"steps":6}`)
}

func TestAPanicIsLoggedAndBecomesAnError(t *testing.T) {
	sh := newHome(t)
	err := catchPanic(func() error { panic("the dice are on fire") })
	must.Tell(t, err, campaignfile.FaultLog())
	sh.wrote(campaignfile.FaultLog(), "the dice are on fire")
}
