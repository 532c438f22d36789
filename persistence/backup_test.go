package persistence

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"muster/domain/must"
)

func (g *game) backups() []Backup { return must.Have(Backups(g.path)) }

// occasions lists why each backup was made, oldest first.
func (g *game) occasions() string {
	var whys []string
	for _, b := range slices.Backward(g.backups()) {
		whys = append(whys, b.Why)
	}
	return strings.Join(whys, " ")
}

func (g *game) jot(text string) {
	g.t.Helper()
	must.Succeed(g.t, g.AddGMNote(0, text))
}

// wantFile checks that a file has exactly these bytes.
func wantFile(t *testing.T, what, path string, want []byte) {
	t.Helper()
	must.Hold(t, what, bytes.Equal(contents(path), want))
}

func TestARoutineBackupIsMadeOnlyOfWhatIsNotKeptAlready(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.store.VerifyAndBackUp(OnOpening))
	must.Succeed(t, g.store.VerifyAndBackUp(WhilePlaying))
	g.jot("News")
	must.Succeed(t, g.store.VerifyAndBackUp(OnClosing))
	must.Equal(t, "backups", g.occasions(), "opening closing")
	kept := openGame(t, g.backups()[0].Path)
	must.Equal(t, "the last", kept.standing(), g.standing())
	must.Tell(t, kept.AddGMNote(0, "More"), "is a backup, which is never changed")
}

func TestRestoringIsOneStepThatOtherProgramsSeeAndUndoTakesBack(t *testing.T) {
	t.Parallel()
	g := newGame(t).play(3, 0, 40)
	must.Succeed(t, g.Backup(OnRequest))
	backup := g.backups()[0].Path
	then, thenRows := g.whole(), g.stored()
	g.play(3, 40, 100).jot("News")
	now, lastID := g.stored(), g.History().LastID

	undoable := must.Have(Restore(g.path, backup, "Restore"))
	must.Have(g.Sync())
	must.Hold(t, "undoable", undoable)
	must.Equal(t, "the campaign", g.whole(), then)
	must.Equal(t, "the rows", g.stored(), thenRows)
	must.Equal(t, "the last id", g.History().LastID, lastID)
	// Random play may import, which makes a backup of its own.
	must.Equal(t, "backups", strings.ReplaceAll(g.occasions(), "import ", ""), "request restore")
	must.Equal(t, "the backup made first", openGame(t, g.backups()[0].Path).stored(), now)
	must.Have(g.Undo())
	must.Equal(t, "after undo", g.stored(), now)
}

func TestAnotherCampaignCanBeRestoredFromWithItsRulesAndIds(t *testing.T) {
	g := emptyGame(t, tempPath(t))
	other := newGame(t)
	must.Have(Restore(g.path, other.path, "Restore"))
	must.Equal(t, "the rows", g.stored(), other.stored())
	g.jot("News")
	must.Have(Check(g.path))
}

// spoilt makes each kind of unusable file from a sound one, under what Muster says of it.
func spoilt(sound []byte) map[string][]byte {
	const page = 4096
	newer, holed := bytes.Clone(sound), bytes.Clone(sound)
	binary.BigEndian.PutUint32(newer[userVersionAt:], uint32(current.version())+1)
	clear(holed[len(holed)-page:])
	return map[string][]byte{
		"it is empty": {}, "is not a Muster campaign": []byte("Dear diary"), "saved by a newer Muster": newer,
		"has been cut short": sound[:50], "cut short, to 4,096 of": sound[:page], "cut short, to": sound[:len(sound)-1],
		"is damaged": holed,
	}
}

func TestARestoreSetsAnUnusableFileAsideByteForByte(t *testing.T) {
	t.Parallel()
	sound := newGame(t)
	for cause, data := range spoilt(contents(sound.path)) {
		path := tempPath(t)
		must.Succeed(t, os.WriteFile(path, data, 0o600))
		must.Tell(t, errorOf(Check(path)), cause)
		wantFile(t, "untouched by the check", path, data)

		before := contents(sound.path)
		must.Tell(t, errorOf(Restore(sound.path, path, "Restore")), cause)
		wantFile(t, "untouched by a restore from it", sound.path, before)

		undoable := must.Have(Restore(path, sound.path, "Restore"))
		g := openGame(t, path)
		must.Equal(t, "undoable", undoable, false)
		must.Equal(t, "restored", g.whole(), sound.whole())
		must.Equal(t, "backups", g.occasions(), "unreadable")
		wantFile(t, "set aside", g.backups()[0].Path, data)
	}
}

func TestDamageThatLoadingMissesIsFoundByTheBackupWhichThenBarsWriting(t *testing.T) {
	g := newGame(t)
	g.jot("News")
	var page int
	must.Succeed(t, g.store.db.Raw("SELECT rootpage FROM sqlite_schema WHERE name = 'battle_log'").Scan(&page).Error)
	data := contents(g.path)
	clear(data[(page-1)*4096 : page*4096])
	must.Succeed(t, os.WriteFile(g.path, data, 0o600))
	g.reopen()
	must.Fail(t, g.store.VerifyAndBackUp(OnOpening), ErrDamaged)
	must.Tell(t, g.AddGMNote(0, "More"), "war.muster is damaged")
	must.Equal(t, "backups", g.occasions(), "")
	wantFile(t, "untouched", g.path, data)
}

func TestEveryWayOfKeepingWorksWhateverThePathHolds(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "50% of #1's?mode=ro &戦記 حرب")
	must.Succeed(t, os.Mkdir(folder, 0o700))
	g := emptyGame(t, filepath.Join(folder, "[a]%41 ?#.muster"))
	must.Succeed(t, g.Backup("import"))
	start := g.stored()
	g.jot("News")
	must.Succeed(t, g.store.SaveCopy(g.path+"?2"))
	must.Equal(t, "the copy", openGame(t, g.path+"?2").standing(), g.standing())
	must.Have(Restore(g.path, g.backups()[0].Path, "Restore"))
	must.Equal(t, "restored", g.stored(), start)
	files := must.Have(os.ReadDir(folder))
	must.Equal(t, "files: the campaign, its copy and its backups", len(files), 3)
}

// thinAsMade makes backups at some times, thinning after each.
func thinAsMade(backups []Backup, why string, from time.Time, every time.Duration, count int) []Backup {
	for i := range count {
		now := from.Add(time.Duration(i) * every)
		backups = slices.Insert(backups, 0, Backup{Path: fmt.Sprint(now), Made: now, Why: why})
		gone := surplusBackups(backups, now)
		backups = slices.DeleteFunc(backups, func(b Backup) bool { return slices.Contains(gone, b) })
	}
	return backups
}

func TestThinningKeepsTenYearsInFewBackupsAndABadDayCannotPushThemOut(t *testing.T) {
	t.Parallel()
	var backups []Backup
	night := time.Date(2016, 1, 1, 19, 0, 0, 0, time.UTC)
	for ; night.Year() < 2026; night = night.AddDate(0, 0, 14) {
		backups = thinAsMade(backups, WhilePlaying, night, time.Hour, 3)
	}
	backups = thinAsMade(backups, "import", night.Add(-18*time.Hour), time.Minute, 2)
	backups = thinAsMade(backups, onSetAside, night.Add(-17*time.Hour), time.Minute, 1)
	backups = thinAsMade(backups, OnOpening, night.Add(-16*time.Hour), 4*time.Minute, 300)
	has := func(made time.Time) bool {
		return slices.ContainsFunc(backups, func(b Backup) bool { return b.Made.Equal(made) })
	}
	for nights := 1; nights <= 6; nights++ {
		if began := night.AddDate(0, 0, -14*nights); !has(began) || !has(began.Add(2*time.Hour)) {
			t.Errorf("the start or the end of %v is gone", began)
		}
	}
	periods := map[string]bool{}
	for _, b := range backups {
		periods[b.Made.Format("2006")] = true
		periods[b.Made.Format("2006-01")] = true
		periods[b.Why+b.Made.Format(" 15:04")] = true
	}
	for _, want := range []string{
		"2016", "2020", "2024", "2025-02", "2025-07", "import 01:00", "import 01:01",
		"unreadable 02:00", "opening 18:00", "opening 22:56",
	} {
		must.Hold(t, "something is left of "+want, periods[want])
	}
	must.Hold(t, "at most 48 backups are kept", len(backups) <= 48)
}

func TestThinningRemovesOnlyBackupsAndStaleScratchFilesAndSparesTheFuture(t *testing.T) {
	g := emptyGame(t, tempPath(t))
	sound := contents(g.path)
	folder := backupFolder(g.path)
	must.Succeed(t, os.Mkdir(folder, 0o700))
	leave := func(name string) string {
		path := filepath.Join(folder, name)
		must.Succeed(t, os.WriteFile(path, sound, 0o600))
		must.Succeed(t, os.Chtimes(path, time.Time{}, time.Now().Add(-2*time.Hour)))
		return path
	}
	dated := func(year, second int) string {
		return leave(time.Date(year, 1, 1, 0, 0, second, 0, time.UTC).Format(backupStamp) + "_playing" + Extension)
	}
	stays := map[string]bool{
		leave("the one with the dragon, do not delete.muster"): true, leave("notes.txt"): true, leave(scratchPrefix + "X"): false,
	}
	for second := range 8 {
		stays[dated(2020, second)] = second == 0 || second > 3
		stays[dated(2999, second)] = true
	}
	must.Succeed(t, g.store.VerifyAndBackUp(OnOpening))
	for path, want := range stays {
		must.Equal(t, filepath.Base(path)+" stays", errorOf(os.Stat(path)) == nil, want)
	}
}
