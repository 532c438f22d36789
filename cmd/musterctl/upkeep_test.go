package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"muster/domain/must"
	"muster/persistence/campaignfile"
	"muster/persistence/disktest"
)

// failsUntouched checks that a command is refused for a cause, and leaves the file byte for byte as it was.
func (sh *shell) failsUntouched(line string, causes ...string) {
	sh.t.Helper()
	before := sh.read(sh.path)
	status, out, errOut := sh.try(line)
	for _, cause := range causes {
		if status != 1 || out != "" || !strings.Contains(errOut, cause) || sh.read(sh.path) != before {
			sh.t.Errorf("%s: status %d, %s%s; want %q", line, status, out, errOut, cause)
		}
	}
}

func TestABackupIsRestoredByNameOrPathAndUndoTakesThatBack(t *testing.T) {
	sh := newShell(t, "roster add Ann", "backup", "roster add Bo")
	sh.gives("check", `{"sound":true,"characters":2,"steps":2}`)
	sh.gives("backups", `[{"why":"request","characters":1,"last_step":"Add Ann","problem":""},{"why":"opening","characters":0}]`)
	var backups []backupView
	must.Succeed(t, json.Unmarshal([]byte(sh.do("backups --json")), &backups))
	for _, name := range []string{backups[0].Name, campaignfile.Name(backups[0].Name), backups[0].Path} {
		var out strings.Builder
		if run([]string{"-c", sh.path, "restore", name}, &out, &out) != 0 {
			t.Fatal(&out)
		}
		sh.gives("roster list", `[{"name":"Ann"}]`)
		sh.says("undo", "Restore the backup of")
		sh.gives("roster list", `[{"name":"Ann"},{"name":"Bo"}]`)
	}
	sh.failsUntouched("restore yesterday", `no backup called "yesterday"`)
	sh.failsUntouched("restore test.muster", "from itself")
}

func TestADamagedOrLostFileIsNamedWithItsBackupsAndRestored(t *testing.T) {
	sh := newShell(t, "roster add Ann", "backup")
	must.Succeed(t, os.Truncate(sh.path, 9000))
	for _, line := range []string{"check", "roster add Bo", "undo", "backup"} {
		sh.failsUntouched(line, "test.muster is damaged", "It has 2 backups")
	}
	sh.do("restore latest", "check")
	sh.gives("backups", `[{"why":"unreadable","size":9000},{},{}]`)
	must.Succeed(t, os.Remove(sh.path))
	sh.do("restore latest")
	sh.gives("roster list", `[{"name":"Ann"}]`)
}

func TestACopyHasTheHistoryAndReplacesNothing(t *testing.T) {
	sh := newShell(t, "roster add Ann", "copy spare.muster")
	sh.failsUntouched("copy test.muster", "already exists")
	sh.path = "spare.muster"
	sh.says("undo", "Add Ann")
}

func TestInAReadOnlyFolderReadingWorksAndChangingIsRefused(t *testing.T) {
	sh := newShell(t)
	disktest.ReadOnly(t, sh.home)
	if status, _, errOut := sh.try("roster list"); status != 0 || !strings.Contains(errOut, "warning: no backup could be made") {
		t.Errorf("status %d, %s", status, errOut)
	}
	sh.failsUntouched("roster add Ann", "read-only")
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
	err := guarded(func() error { panic("the dice are on fire") })
	if err == nil || !strings.Contains(err.Error(), campaignfile.FaultLog()) || !strings.Contains(sh.read(campaignfile.FaultLog()), "the dice are on fire") {
		t.Errorf("got %v", err)
	}
}
