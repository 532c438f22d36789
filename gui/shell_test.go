package gui_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

func TestTheSampleOpensFromTheWelcomePageAndNeverReplacesAnEarlierOne(t *testing.T) {
	newHome(t)
	r := launch(t, "")
	r.tap("Try the sample campaign")
	r.sees("Begin the battle", "Nothing to undo")
	first := r.file().Path
	r.menu("Campaign", "New sample campaign")
	if r.file().Path == first {
		t.Fatalf("both samples are %s", first)
	}
}

func TestEmptyTabsSayWhatToDo(t *testing.T) {
	r := play(t, nil)
	for tab, advice := range map[string]string{"Roster": "New character", "Armies": "New army", "Battle": "New battle"} {
		r.tap(tab)
		r.sees(advice)
	}
	r.tap("Roster", "Import a file…")
	r.sees("Open File")
}

func TestANewCampaignNeedsANameThatIsFree(t *testing.T) {
	r := play(t, nil)
	r.menu("Campaign", "New…")
	r.refused("needs a name", func() { r.write("\n") })
	r.refused("already", func() { r.write("Test\n") })
	r.fill("Name", "North/South\n")
	must.Equal(t, "title", r.shell.Window().Title(), "North-South - Muster")
	r.menu("Campaign", "Recent", "Test (Muster)")
	must.Equal(t, "title", r.shell.Window().Title(), "Test - Muster")
}

func TestAFileThatIsNoCampaignIsNamedAndLeftAlone(t *testing.T) {
	r := play(t, nil)
	path := filepath.Join(campaignfile.Folder(), "Shopping.muster")
	must.Succeed(t, os.WriteFile(path, []byte("eggs"), 0o600))
	const why = "is not a Muster campaign"
	r.menu("Campaign", "Open…")
	r.tap("Shopping.muster", "Open")
	r.sees("Shopping.muster", why)
	must.Equal(t, "title", r.shell.Window().Title(), "Test - Muster")

	launch(t, path).sees(why, "Test (Muster)")
	must.Equal(t, "the file", read(t, path), "eggs")
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must.Succeed(t, err)
	return string(text)
}

func TestUndoIsNamedAndOutlastsARestart(t *testing.T) {
	r := play(t, nil)
	r.tap("New character")
	r.write("Edda\n")
	r = r.restart()
	r.tap("Undo: Add Edda")
	r.sees("Undone: Add Edda.", "Nobody on the roster yet")
	r.tap("Redo")
	r.sees("Edda | PC")
}

func TestUndoTakesBackTypingFirstAndWaitsUnderADialog(t *testing.T) {
	r := play(t, party)
	r.fill("Purse, gp", "55")
	r.refused("Purse, gp | 0", func() { r.menu("Edit", "Undo") })
	r.tap("New character")
	r.menu("Edit", "Undo")
	must.Equal(t, "what could be redone", r.file().History().Redo, "")
}

func TestQuittingSavesWhatIsBeingTyped(t *testing.T) {
	r := play(t, party)
	r.fill("Purse, gp", "55")
	r.restart().sees("Purse, gp | 55")
}

func TestEscapeClosesADialogWhateverHasTheKeyboard(t *testing.T) {
	r := play(t, nil)
	for _, keys := range []string{"", "\t", "\t\t\t"} {
		r.tap("New character")
		r.write(keys)
		r.key(fyne.KeyEscape)
		r.sees("Nobody on the roster yet")
	}
}

func TestTheWindowFollowsAnotherProgram(t *testing.T) {
	r := play(t, nil)
	_, err := r.file().AddCharacter(roster.New("Edda", roster.PC))
	must.Succeed(t, err)
	r.shell.Poll()
	r.sees("Edda | PC", "Another program changed the campaign")
}

func TestTheViewMenuSetsLightOrDark(t *testing.T) {
	r := play(t, nil)
	r.menu("View", "Dark")
	dark := theme.Color(theme.ColorNameBackground)
	r.menu("View", "Light")
	if theme.Color(theme.ColorNameBackground) == dark {
		t.Fatal("light and dark have the same background")
	}
	must.Equal(t, "the preference", r.app.Preferences().String("shade"), "light")
}
