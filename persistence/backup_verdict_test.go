package persistence

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"muster/domain/must"
)

// withNULs overwrites a text wherever a file's bytes hold it, which leaves the pages sound.
func withNULs(t *testing.T, data []byte, text string) []byte {
	must.Hold(t, "the file holds "+text, bytes.Contains(data, []byte(text)))
	return bytes.ReplaceAll(data, []byte(text), make([]byte, len(text)))
}

const battleEnding = `"ending":"destroyed"`

// leaveBackup puts a file among a campaign's backups unchecked, as the first release did.
func leaveBackup(t *testing.T, path string, second int, data []byte) string {
	must.Succeed(t, makeFolder(backupFolder(path)))
	name := time.Date(2020, 1, 1, 0, 0, second, 0, time.UTC).Format(backupStamp) + "_" + WhilePlaying + Extension
	write(t, filepath.Join(backupFolder(path), name), data)
	return filepath.Join(backupFolder(path), name)
}

func TestNoWayOfKeepingAFileKeepsOneWithARowThatDoesNotDecode(t *testing.T) {
	t.Parallel()
	for way, keep := range map[string]func(*game) error{
		"a routine backup": func(g *game) error { return g.store.VerifyAndBackUp(WhilePlaying) },
		"an import":        func(g *game) error { return g.ImportRules("a letter", "[mass-battle]\nturns_a_day = 4") },
		"a request":        func(g *game) error { return g.Backup(OnRequest) },
		"a copy":           func(g *game) error { return g.store.SaveCopy(g.path + "2") },
	} {
		g := newGame(t)
		must.Succeed(t, g.Backup(OnOpening))
		write(t, g.path, withNULs(t, contents(g.path), battleEnding))
		g.reopen()
		must.Fail(t, keep(g), ErrDamaged)
		must.Tell(t, g.store.Trouble(), "war.muster is damaged")
		must.Equal(t, "the backups after "+way, g.occasions(), "opening")
	}
}

// Each file is judged against a sound backup, by the short cut, and alone, by the whole check.
func TestABackupIsMadeOfASpoiltFileExactlyIfCheckPassesIt(t *testing.T) {
	t.Parallel()
	g := newGame(t).play(5, 0, 15)
	must.Succeed(t, g.Backup(OnOpening))
	backup := g.store.lastSoundBackup()
	sound := contents(g.play(5, 15, 30).path)
	r := rand.New(rand.NewPCG(1, 0))
	refused := 0
	for round := range *moves / 6 {
		data, at := bytes.Clone(sound), 512+r.IntN(len(sound)-512)
		if round%2 == 0 {
			clear(data[at/512*512:][:512])
		} else {
			data[at] ^= 1 << r.IntN(8)
		}
		path := tempPath(t)
		write(t, path, data)
		_, want := Check(path)
		_, got := g.store.judgeSnapshot(path, backup)
		must.Equal(t, fmt.Sprintf("spoilt at %d (%v), refused", at, want), errors.Is(got, ErrDamaged), want != nil)
		if want != nil {
			refused++
		}
	}
	must.Hold(t, "some were refused", refused > 0)
}

func TestTheShortCutPassesPlainPlayAndNothingThatItCannotAccountFor(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	g.jot("News")
	must.Succeed(t, g.Retire(g.Campaign().Characters.All()[0].ID))
	must.Succeed(t, g.Backup(OnOpening))
	g.jot("More")
	g.play(4, 0, 25).jot("Last")
	must.Have(g.Undo())
	shortCut := func(statements string) error {
		path := tempPath(t)
		write(t, path, contents(g.path))
		tamper(t, path, statements)
		s := must.Have(Open(path))
		return closeAfter(errorOf(s.checkSince(g.backups()[len(g.backups())-1].Path)), s)
	}
	must.Succeed(t, shortCut("SELECT 1"))
	for _, statements := range []string{
		"UPDATE steps SET images = replace(images, 'status', 'state') WHERE id = 2",
		"UPDATE battle_log SET text = 'Other' WHERE id = (SELECT min(id) FROM battle_log)",
		"UPDATE characters SET gear = '[\"Rope\"]'",
		"UPDATE rule_sets SET body = body || ' '",
		"DELETE FROM steps WHERE id = 3",
		"UPDATE head SET step = 1",
	} {
		must.Fail(t, shortCut(statements), errNoSequel)
	}
}

func TestDamagedBackupsThatWereLeftAreFlaggedPassedOverAndTakeNoSoundOnesPlace(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	sound := contents(g.path)
	leaveBackup(t, g.path, 0, sound)
	good := leaveBackup(t, g.path, 1, sound)
	for second := range 5 {
		leaveBackup(t, g.path, 2+second, withNULs(t, sound, battleEnding))
	}
	must.Succeed(t, g.Backup(onRestoring))
	for _, b := range g.backups()[1:6] {
		must.Fail(t, errorOf(b.Check()), ErrDamaged)
	}
	must.Equal(t, "the latest", must.Have(LatestBackup(g.path)).Path, good)
	g.jot("News")
	must.Succeed(t, g.store.VerifyAndBackUp(OnClosing))
	must.Equal(t, "backups", len(g.backups()), 9)
}

func TestABackupThatRotsUnderTheSameDateIsFlaggedAndMadeAgain(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.store.VerifyAndBackUp(OnOpening))
	b := g.backups()[0]
	must.Have(b.Check())
	write(t, b.Path, withNULs(t, contents(b.Path), battleEnding))
	must.Succeed(t, os.Chtimes(b.Path, time.Time{}, time.Unix(0, b.modified)))
	must.Fail(t, errorOf(LatestBackup(g.path)), ErrNoSoundBackup)
	must.Succeed(t, g.store.VerifyAndBackUp(WhilePlaying))
	must.Equal(t, "the latest", must.Have(LatestBackup(g.path)).Why, WhilePlaying)
}

func TestRestoringTheLatestAgainAndAgainTakesTheSameBackup(t *testing.T) {
	t.Parallel()
	g := emptyGame(t, tempPath(t))
	must.Succeed(t, g.Backup(OnOpening))
	g.jot("News")
	must.Succeed(t, g.Backup(OnClosing))
	want := g.backups()[0].Path
	g.jot("A mistake")
	for range 7 {
		latest := must.Have(LatestBackup(g.path))
		must.Equal(t, "the latest", latest.Path, want)
		must.Have(Restore(g.path, latest.Path, "Restore"))
	}
}

func TestABackupOfFormat1IsSoundAndRestoresOverAFileOfFormat1WhetherSoundOrDamaged(t *testing.T) {
	t.Parallel()
	old := contents(filepath.Join("testdata", "format1-midblow.muster"))
	damaged := withNULs(t, old, `"table":"characters"`)
	for _, file := range [][]byte{old, damaged} {
		path := tempPath(t)
		write(t, path, file)
		good := leaveBackup(t, path, 0, old)
		leaveBackup(t, path, 1, damaged)
		must.Equal(t, "the latest", must.Have(LatestBackup(path)).Path, good)
		must.Equal(t, "undoable", must.Have(Restore(path, good, "Restore")), bytes.Equal(file, old))
		must.Equal(t, "the latest afterwards", must.Have(LatestBackup(path)).Path, good)
		must.Have(Check(path))
		wantFile(t, "the backup is still the old file", good, old)
	}
}
