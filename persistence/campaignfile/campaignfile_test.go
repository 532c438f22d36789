package campaignfile

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"muster/domain/must"
	"muster/persistence"
)

// home stands in for the user's home and configuration folders.
func home(t *testing.T) string {
	folder := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, folder)
	}
	t.Setenv("XDG_DOCUMENTS_DIR", "")
	return folder
}

func create(t *testing.T, folder string) *File {
	t.Helper()
	file, err := Create(filepath.Join(folder, "My war"+Extension), Start{})
	must.Succeed(t, err)
	return file
}

func TestCampaignsGoUnderDocumentsIfThereIsOneAndTheFolderIsMade(t *testing.T) {
	folder := home(t)
	must.Equal(t, "with no Documents, the folder", Folder(), filepath.Join(folder, "Muster"))
	must.Succeed(t, os.Mkdir(filepath.Join(folder, "Documents"), 0o700))
	file := create(t, filepath.Join(folder, "Documents", "Muster"))
	must.Equal(t, "the name", file.Name(), "My war")
	must.Succeed(t, file.Close())
	_, err := Create(filepath.Join(folder, "Nowhere", "a"+Extension), Start{})
	must.Hold(t, "a mistyped folder is refused", err != nil)
}

func TestDocumentsIsTheSystemsOwnAndACampaignInTheOldPlaceStillOpens(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux names its folders in user-dirs.dirs")
	}
	folder := home(t)
	old := create(t, filepath.Join(folder, "Muster"))
	must.Succeed(t, old.Remember())
	must.Succeed(t, old.Close())

	must.Succeed(t, os.Mkdir(filepath.Join(folder, "Dokumente"), 0o700))
	must.Succeed(t, os.WriteFile(filepath.Join(folder, "user-dirs.dirs"), []byte(`XDG_DOCUMENTS_DIR="$HOME/Dokumente"`), 0o600))
	must.Equal(t, "the folder", Folder(), filepath.Join(folder, "Dokumente", "Muster"))
	must.Succeed(t, create(t, Folder()).Close())
	must.Equal(t, "the recent list", Recent(), []string{old.Path})
	must.Succeed(t, must.Have(Open(old.Path)).Close())
}

func TestTheLastEightCampaignsAreRememberedLatestFirst(t *testing.T) {
	home(t)
	for _, n := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 5} {
		must.Succeed(t, (&File{Path: fmt.Sprint(n)}).Remember())
	}
	must.Equal(t, "the list", Recent(), strings.Fields("5 9 8 7 6 4 3 2"))
	must.Succeed(t, os.WriteFile(must.Have(recentListPath()), []byte("{"), 0o600))
	must.Equal(t, "a damaged list", Recent(), nil)
}

func occasions(t *testing.T, file *File) string {
	t.Helper()
	var whys []string
	file.awaitBackup()
	for _, b := range slices.Backward(must.Have(persistence.Backups(file.Path))) {
		whys = append(whys, b.Why)
	}
	return strings.Join(whys, " ")
}

func TestAnOpenCampaignIsBackedUpOnOpeningAtIntervalsOfPlayAndOnClosing(t *testing.T) {
	file := create(t, home(t))
	start := time.Now()
	for _, c := range []struct {
		minutes time.Duration
		plays   bool
		want    string
	}{
		{0, false, "opening"}, {9, true, "opening"}, {10, false, "opening playing"}, {60, false, "opening playing"},
		{61, true, "opening playing playing"}, {62, true, "opening playing playing"},
	} {
		if c.plays {
			must.Succeed(t, file.AddGMNote(0, "News"))
		}
		must.Succeed(t, file.BackUpIfDue(start.Add(c.minutes*time.Minute)))
		must.Equal(t, fmt.Sprintf("after %d minutes", c.minutes), occasions(t, file), c.want)
	}
	must.Succeed(t, file.BackUpAndClose())
	must.Equal(t, "after closing", occasions(t, file), "opening playing playing closing")
}

func TestABackupThatFailsIsToldAndTriedAgainButStopsNoPlay(t *testing.T) {
	file := create(t, home(t))
	must.Succeed(t, os.WriteFile(file.Path+".backups", nil, 0o600))
	tend := func(now time.Time) error {
		_ = file.BackUpIfDue(now) // This error is that of the backup before.
		file.awaitBackup()
		return file.BackUpIfDue(now)
	}
	must.Tell(t, tend(time.Now()), "no backup could be made")
	must.Succeed(t, file.Trouble())
	must.Succeed(t, os.Remove(file.Path+".backups"))
	must.Succeed(t, tend(time.Now().Add(backupEvery)))
	must.Succeed(t, file.Close())
}

func TestAVisitBacksUpOnlyAChangedCampaignWhoseLastBackupIsOld(t *testing.T) {
	file := create(t, home(t))
	later := time.Now().Add(2 * backupEvery)
	must.Succeed(t, file.BackUpForCommand(time.Now()))
	must.Succeed(t, file.BackUpForCommand(later))
	must.Succeed(t, file.AddGMNote(0, "News"))
	must.Succeed(t, file.BackUpForCommand(time.Now()))
	must.Equal(t, "while the backup is fresh", occasions(t, file), "opening")
	must.Succeed(t, file.BackUpForCommand(later))
	must.Equal(t, "once the backup is old", occasions(t, file), "opening opening")
	must.Succeed(t, file.Close())
}

func TestAFileNameIsOneThatEverySystemTakesForAnOrdinaryFile(t *testing.T) {
	for title, name := range map[string]string{
		"CON": "CON_", "aux": "aux_", "Nul.muster": "Nul_.muster", "COM1 .tar.pdf": "COM1_.tar.pdf", "LPT²": "LPT²_", "Con.": "Con_",
		"The end...": "The end", ".hack": "hack", "..": "-", "Who? Me: 1/2": "Who- Me- 1-2",
		"Conan": "Conan", "Con of Thieves": "Con of Thieves", "COM10": "COM10", "St. Ives": "St. Ives",
	} {
		must.Equal(t, title, FileName(title), name)
		must.Equal(t, name, FileName(name), name)
	}
}
