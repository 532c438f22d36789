package persistence

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"muster/domain/must"
	"muster/persistence/disktest"
)

// cannotSave checks that an action is refused for a cause, is told as trouble, and does not show as done.
func (g *game) cannotSave(cause string) {
	g.t.Helper()
	told, history := false, g.History()
	g.store.OnTrouble(func() { told = true })
	says(g.t, g.Jot(0, strings.Repeat("Long news. ", 1500)), cause)
	says(g.t, g.store.Trouble(), cause)
	must.Equal(g.t, "told", told, true)
	must.Equal(g.t, "the history", g.History(), history)
}

func (g *game) savesAgain() {
	g.t.Helper()
	g.jot("All is well")
	must.Succeed(g.t, g.store.Trouble())
	_, err := Check(g.path)
	must.Succeed(g.t, err)
}

func TestAFullDiskLosesNothingWhereverTheWriteIsCutOff(t *testing.T) {
	if !disktest.Alone(t) {
		return
	}
	g := newGame(t)
	g.jot("News")
	sound := contents(t, g.path)
	// The first stops the journal; the others stop the file itself, once part of it has been overwritten.
	for _, room := range []int{0, len(sound), len(sound) + 5000} {
		undo := disktest.Full(t, int64(room))
		g.cannotSave("the disk is full")
		undo()
		g.reopen()
		must.Equal(t, "the file is as it was", bytes.Equal(contents(t, g.path), sound), true)
	}
	undo := disktest.Full(t, int64(len(sound)-1))
	says(t, g.Backup("import"), "the disk is full")
	says(t, g.store.SaveCopy(g.path+"2"), "the disk is full")
	g.cannotSave("the disk is full")
	undo()
	g.savesAgain()
	left, err := filepath.Glob(filepath.Join(filepath.Dir(g.path), "*", "*"))
	must.Succeed(t, err)
	must.Equal(t, "half-made backups", left, nil)
	if _, err := os.Stat(g.path + "2"); err == nil {
		t.Error("a half-made copy is left")
	}
}

func TestADiskThatSQLiteKnowsIsFullIsCalledSo(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.store.db.Exec("PRAGMA max_page_count = 1").Error)
	g.cannotSave("cannot be written: the disk is full")
	must.Succeed(t, g.store.db.Exec("PRAGMA max_page_count = 100000").Error)
	g.savesAgain()
}

func TestAReadOnlyFolderCanBeReadAndCopiedFromAndRecovers(t *testing.T) {
	g := newGame(t)
	undo := disktest.ReadOnly(t, filepath.Dir(g.path))
	g.reopen()
	g.store.Probe()
	says(t, g.store.Trouble(), "read-only")
	g.cannotSave("read-only")
	says(t, g.Backup("import"), "read-only")
	elsewhere := filepath.Join(t.TempDir(), "war.muster")
	must.Succeed(t, g.store.SaveCopy(elsewhere))
	must.Equal(t, "the copy", openGame(t, elsewhere).standing(), g.standing())
	_, err := Restore(g.path, elsewhere, "Restore")
	says(t, err, "read-only")
	undo()
	g.savesAgain()
}

func TestAFileSwappedInIsNotWrittenToAndTheOpenOneIsStillBackedUp(t *testing.T) {
	g, other := newGame(t), newGame(t)
	g.jot("Ours")
	ours, theirs := g.standing(), contents(t, other.path)
	must.Succeed(t, os.Rename(other.path, g.path))
	g.cannotSave("has put a different file in the place of war.muster")
	must.Succeed(t, g.store.Preserve(WhilePlaying))
	must.Equal(t, "backups", g.occasions(), "displaced")
	must.Equal(t, "the backup", openGame(t, g.backups()[0].Path).standing(), ours)
	must.Equal(t, "theirs is untouched", bytes.Equal(contents(t, g.path), theirs), true)
}

func TestAVersionCopiedOverTheOpenFileIsSeenEvenAfterAsManyWrites(t *testing.T) {
	g, other := newGame(t), newGame(t)
	g.jot("Ours")
	other.jot("Hers")
	must.Succeed(t, os.WriteFile(g.path, contents(t, other.path), 0o600))
	must.Succeed(t, os.Chtimes(g.path, time.Time{}, time.Now().Add(time.Second)))
	g.jot("More")
	other.jot("More")
	must.Equal(t, "the rows", g.stored(), other.stored())
	must.Equal(t, "rewound", g.store.Rewound(), false)
}
