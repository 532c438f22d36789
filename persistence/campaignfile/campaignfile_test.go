package campaignfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"muster/domain/must"
)

// home stands in for the user's home and configuration folders.
func home(t *testing.T) string {
	folder := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, folder)
	}
	return folder
}

func TestCampaignsGoUnderDocumentsIfThereIsOneAndTheFolderIsMade(t *testing.T) {
	folder := home(t)
	if got := Folder(); got != filepath.Join(folder, "Muster") {
		t.Errorf("with no Documents, the folder is %s", got)
	}
	must.Succeed(t, os.Mkdir(filepath.Join(folder, "Documents"), 0o700))
	book, err := Create(filepath.Join(folder, "Documents", "Muster", "My war"+Extension), Start{})
	must.Succeed(t, err)
	if book.Name() != "My war" {
		t.Errorf("the campaign is called %q", book.Name())
	}
	must.Succeed(t, book.Close())
	if _, err := Create(filepath.Join(folder, "Nowhere", "a"+Extension), Start{}); err == nil {
		t.Error("a mistyped folder was made")
	}
}

func TestTheLastEightCampaignsAreRememberedLatestFirst(t *testing.T) {
	home(t)
	for _, n := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 5} {
		must.Succeed(t, (&File{Path: fmt.Sprint(n)}).Remember())
	}
	if got := Recent(); !slices.Equal(got, []string{"5", "9", "8", "7", "6", "4", "3", "2"}) {
		t.Errorf("got %q", got)
	}
	path, err := memoryPath()
	must.Succeed(t, err)
	must.Succeed(t, os.WriteFile(path, []byte("{"), 0o600))
	if got := Recent(); got != nil {
		t.Errorf("a damaged list reads as %q", got)
	}
}

func occasions(t *testing.T, book *File) string {
	t.Helper()
	backups, err := book.Backups()
	must.Succeed(t, err)
	var whys []string
	for _, b := range slices.Backward(backups) {
		whys = append(whys, b.Why)
	}
	return strings.Join(whys, " ")
}

func TestAnOpenCampaignIsBackedUpOnOpeningAtIntervalsOfPlayAndOnClosing(t *testing.T) {
	book, err := Create(filepath.Join(home(t), "war"+Extension), Start{})
	must.Succeed(t, err)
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
			must.Succeed(t, book.Jot(0, "News"))
		}
		must.Succeed(t, book.Tend(start.Add(c.minutes*time.Minute)))
		if got := occasions(t, book); got != c.want {
			t.Fatalf("after %d minutes: %s", c.minutes, got)
		}
	}
	must.Succeed(t, book.Shelve())
	if got := occasions(t, book); got != "opening playing playing closing" {
		t.Errorf("after closing: %s", got)
	}
}

func TestABackupThatFailsIsToldAndTriedAgainButStopsNoPlay(t *testing.T) {
	book, err := Create(filepath.Join(home(t), "war"+Extension), Start{})
	must.Succeed(t, err)
	must.Succeed(t, os.WriteFile(book.Path+".backups", nil, 0o600))
	tend := func(now time.Time) error {
		_ = book.Tend(now) // it tells of the backup before
		book.awaitBackup()
		return book.Tend(now)
	}
	if err := tend(time.Now()); err == nil || !strings.Contains(err.Error(), "no backup could be made") {
		t.Errorf("got %v", err)
	}
	must.Succeed(t, book.Trouble())
	must.Succeed(t, os.Remove(book.Path+".backups"))
	must.Succeed(t, tend(time.Now().Add(backupEvery)))
	must.Succeed(t, book.Close())
}

func TestAVisitBacksUpOnlyAChangedCampaignWhoseLastBackupIsOld(t *testing.T) {
	book, err := Create(filepath.Join(home(t), "war"+Extension), Start{})
	must.Succeed(t, err)
	later := time.Now().Add(2 * backupEvery)
	must.Succeed(t, errors.Join(book.Visit(time.Now()), book.Visit(later), book.Jot(0, "News"), book.Visit(time.Now())))
	first := occasions(t, book)
	must.Succeed(t, book.Visit(later))
	if second := occasions(t, book); first != "opening" || second != "opening opening" {
		t.Errorf("got %q and then %q", first, second)
	}
	must.Succeed(t, book.Close())
}
