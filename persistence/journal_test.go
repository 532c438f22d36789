package persistence

import (
	"os"
	"path/filepath"
	"testing"

	"muster/domain/campaign"
	"muster/domain/must"
)

// crashed gives a campaign's file and its hot journal, as a crash in the middle of a write would leave them.
func crashed(t *testing.T, g *game) (file, journal []byte) {
	db := must.Have(connect(g.path, false))
	must.Have(db.Exec("PRAGMA cache_size = 1; BEGIN; UPDATE characters SET notes = hex(zeroblob(9000)); DELETE FROM battle_log"))
	file, journal = contents(g.path), contents(g.path+"-journal")
	must.Succeed(t, db.Close())
	return file, journal
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	must.Succeed(t, os.WriteFile(path, data, 0o600))
}

func TestNoCampaignIsMadeBesideAStrayJournalWhichIsLeftForItsOwnFile(t *testing.T) {
	g := newGame(t)
	_, journal := crashed(t, g)
	for _, suffix := range []string{"-journal", "-wal", "-shm"} {
		path := tempPath(t)
		write(t, path+suffix, journal)
		must.Fail(t, errorOf(Create(path, campaign.NewSettings(1))), ErrStrayJournal)
		must.Fail(t, g.store.SaveCopy(path), ErrStrayJournal)
		must.Fail(t, Copy(g.path, path), ErrStrayJournal)
		must.Fail(t, errorOf(os.Stat(path)), os.ErrNotExist)
		wantFile(t, "the journal is untouched", path+suffix, journal)
	}
}

func TestAFilesHotJournalOutlastsARefusedWriteAndIsPlayedBeforeTheFileIsCopied(t *testing.T) {
	g := newGame(t)
	file, journal := crashed(t, g)
	must.Hold(t, "the write had reached the file", string(file) != string(contents(g.path)))
	path, spare := tempPath(t), tempPath(t)
	write(t, path, file)
	write(t, path+"-journal", journal)
	must.Tell(t, g.store.SaveCopy(path), "already exists")
	must.Tell(t, errorOf(Create(path, campaign.NewSettings(1))), "already exists")
	must.Fail(t, errorOf(Restore(path+"-journal", g.path, "Restore")), errJournalName)
	wantFile(t, "the journal is untouched", path+"-journal", journal)
	must.Succeed(t, Copy(path, spare))
	must.Equal(t, "the copy", openGame(t, spare).standing(), g.standing())
}

func TestNoCampaignTakesTheNameOfAJournal(t *testing.T) {
	g := emptyGame(t, tempPath(t))
	for _, suffix := range []string{"-journal", "-WAL", "-shm"} {
		must.Fail(t, g.store.SaveCopy(g.path+suffix), errJournalName)
	}
}

func TestARestoreSetsAJournalAsideWithWhateverItReplaces(t *testing.T) {
	t.Parallel()
	other := emptyGame(t, tempPath(t))
	file, journal := crashed(t, newGame(t))
	clear(file[:512])
	for _, fileIsThere := range []bool{true, false} {
		path := tempPath(t)
		if fileIsThere {
			write(t, path, file)
		}
		write(t, path+"-journal", journal)
		must.Have(Restore(path, other.path, "Restore"))
		must.Have(Check(path))
		must.Equal(t, "the rows", openGame(t, path).stored(), other.stored())
		kept := must.Have(filepath.Glob(filepath.Join(backupFolder(path), "*_unreadable.muster-journal")))
		must.Equal(t, "journals kept", len(kept), 1)
		wantFile(t, "the journal", kept[0], journal)
		if fileIsThere {
			wantFile(t, "the file beside it", JournalOwner(kept[0]), file)
		}
	}
}
