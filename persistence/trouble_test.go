package persistence

import (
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
	must.Tell(g.t, g.AddGMNote(0, strings.Repeat("Long news. ", 1500)), cause)
	must.Tell(g.t, g.store.Trouble(), cause)
	must.Hold(g.t, "told", told)
	must.Equal(g.t, "the history", g.History(), history)
}

func (g *game) savesAgain() {
	g.t.Helper()
	g.jot("All is well")
	must.Succeed(g.t, g.store.Trouble())
	must.Have(Check(g.path))
}

func TestAFullDiskLosesNothingWhereverTheWriteIsCutOff(t *testing.T) {
	if !disktest.Alone(t) {
		return
	}
	g := newGame(t)
	g.jot("News")
	sound := contents(g.path)
	// The first stops the journal; the others stop the file itself, once part of it has been overwritten.
	for _, room := range []int{0, len(sound), len(sound) + 5000} {
		undo := disktest.Full(t, int64(room))
		g.cannotSave("the disk is full")
		undo()
		g.reopen()
		wantFile(t, "the file is as it was", g.path, sound)
	}
	undo := disktest.Full(t, int64(len(sound)-1))
	must.Tell(t, g.Backup("import"), "the disk is full")
	must.Tell(t, g.store.SaveCopy(g.path+"2"), "the disk is full")
	g.cannotSave("the disk is full")
	undo()
	g.savesAgain()
	left := must.Have(filepath.Glob(filepath.Join(filepath.Dir(g.path), "*", "*")))
	must.Equal(t, "half-made backups", left, nil)
	must.Fail(t, errorOf(os.Stat(g.path+"2")), os.ErrNotExist)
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
	g.store.CheckWritable()
	must.Tell(t, g.store.Trouble(), "read-only")
	g.cannotSave("read-only")
	must.Tell(t, g.Backup("import"), "read-only")
	elsewhere := tempPath(t)
	must.Succeed(t, g.store.SaveCopy(elsewhere))
	must.Equal(t, "the copy", openGame(t, elsewhere).standing(), g.standing())
	must.Tell(t, errorOf(Restore(g.path, elsewhere, "Restore")), "read-only")
	undo()
	g.savesAgain()
}

func TestAFileSwappedInIsNotWrittenToAndTheOpenOneIsStillBackedUp(t *testing.T) {
	g, other := newGame(t), newGame(t)
	g.jot("Ours")
	ours, theirs := g.standing(), contents(other.path)
	must.Succeed(t, os.Rename(other.path, g.path))
	g.cannotSave("has put a different file in the place of war.muster")
	must.Succeed(t, g.store.VerifyAndBackUp(WhilePlaying))
	must.Equal(t, "backups", g.occasions(), "displaced")
	must.Equal(t, "the backup", openGame(t, g.backups()[0].Path).standing(), ours)
	wantFile(t, "theirs is untouched", g.path, theirs)
}

func TestAVersionCopiedOverTheOpenFileIsSeenEvenAfterAsManyWrites(t *testing.T) {
	g, other := newGame(t), newGame(t)
	g.jot("Ours")
	other.jot("Hers")
	must.Succeed(t, os.WriteFile(g.path, contents(other.path), 0o600))
	must.Succeed(t, os.Chtimes(g.path, time.Time{}, time.Now().Add(time.Second)))
	g.jot("More")
	other.jot("More")
	must.Equal(t, "the rows", g.stored(), other.stored())
	must.Equal(t, "rewound", g.store.WasOverwritten(), false)
}
