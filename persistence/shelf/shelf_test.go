package shelf

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// home stands in for the user's home and configuration folders.
func home(t *testing.T) string {
	folder := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, folder)
	}
	return folder
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestCampaignsGoUnderDocumentsIfThereIsOneAndTheFolderIsMade(t *testing.T) {
	folder := home(t)
	if got := Folder(); got != filepath.Join(folder, "Muster") {
		t.Errorf("with no Documents, the folder is %s", got)
	}
	must(t, os.Mkdir(filepath.Join(folder, "Documents"), 0o700))
	book, err := Create(filepath.Join(folder, "Documents", "Muster", "My war"+Extension), Start{})
	must(t, err)
	if book.Name() != "My war" {
		t.Errorf("the campaign is called %q", book.Name())
	}
	must(t, book.Close())
	if _, err := Create(filepath.Join(folder, "Nowhere", "a"+Extension), Start{}); err == nil {
		t.Error("a mistyped folder was made")
	}
}

func TestTheLastEightCampaignsAreRememberedLatestFirst(t *testing.T) {
	home(t)
	for _, n := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 5} {
		must(t, (&Book{Path: fmt.Sprint(n)}).Remember())
	}
	if got := Recent(); !slices.Equal(got, []string{"5", "9", "8", "7", "6", "4", "3", "2"}) {
		t.Errorf("got %q", got)
	}
	path, err := memoryPath()
	must(t, err)
	must(t, os.WriteFile(path, []byte("{"), 0o600))
	if got := Recent(); got != nil {
		t.Errorf("a damaged list reads as %q", got)
	}
}
