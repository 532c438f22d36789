package gui_test

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/gui"
	"muster/resources"
)

func TestTheSampleOpensFromTheWelcomePageAndNeverReplacesAnEarlierOne(t *testing.T) {
	r := firstRun(t)
	r.tap("Try the sample campaign")
	r.sees("Begin the battle", "Nothing to undo")
	first := r.file().Path
	r.menu("Campaign", "New sample campaign")
	must.Hold(t, "the second sample has a file of its own", r.file().Path != first)
}

func TestEmptyTabsSayWhatToDo(t *testing.T) {
	r := play(t, nil)
	for tab, advice := range map[string]string{"Roster": "New character", "Armies": "New army", "Battle": "New battle"} {
		r.tap(tab)
		r.sees(advice)
	}
	r.tap("Roster", "Import a file…")
	r.sees("Test.muster")
}

func TestANewCampaignNeedsANameThatIsFree(t *testing.T) {
	r := play(t, nil)
	r.menu("Campaign", "New…")
	r.refused("needs a name", func() { r.write("\n") })
	r.refused("already", func() { r.write("Test\n") })
	r.fill("Name", "North/South\n")
	must.Equal(t, "title", r.muster.Window().Title(), "North-South - Muster")
	r.menu("Campaign", "Recent", "Test (Muster)")
	must.Equal(t, "title", r.muster.Window().Title(), "Test - Muster")
}

func TestAFileThatIsNoCampaignIsNamedAndLeftAlone(t *testing.T) {
	r := play(t, nil)
	path := inFolder("Shopping.muster")
	must.Succeed(t, os.WriteFile(path, []byte("eggs"), 0o600))
	const why = "is not a Muster campaign"
	r.menu("Campaign", "Open…")
	r.tap("Shopping.muster", "Open")
	r.sees("Shopping.muster", why)
	must.Equal(t, "title", r.muster.Window().Title(), "Test - Muster")

	launch(t, path).sees(why, "Test (Muster)")
	must.Equal(t, "the file", read(path), "eggs")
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
	r.refused("Purse, gp | 0", r.undo)
	r.tap("New character")
	r.undo()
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
		r.escape()
		r.sees("Nobody on the roster yet")
	}
}

func TestTheWindowFollowsAnotherProgram(t *testing.T) {
	r := play(t, nil)
	must.Have(r.file().AddCharacter(roster.New("Edda", roster.PC)))
	r.muster.Poll()
	r.sees("Edda | PC", "Another program changed the campaign")
}

func TestTheViewMenuSetsLightOrDark(t *testing.T) {
	r := play(t, nil)
	r.menu("View", "Dark")
	dark := theme.Color(theme.ColorNameBackground)
	r.menu("View", "Light")
	must.Hold(t, "light has another background", theme.Color(theme.ColorNameBackground) != dark)
	must.Equal(t, "the preference", r.app.Preferences().String("shade"), "light")
}

func TestTheWindowOpensOnTheTabAndAtTheSizeThatItWasLeft(t *testing.T) {
	r := play(t, underway)
	r.tap("Schools")
	r.muster.Window().Resize(fyne.NewSize(1300, 650))
	path := r.file().Path
	app := fyne.CurrentApp()
	must.Succeed(t, r.muster.Close())
	r.muster = must.Have(gui.Start(func() fyne.App { return app }, path))
	t.Cleanup(func() { must.Succeed(t, r.muster.Close()) })
	r.sees("Party board")
	must.Equal(t, "the size", r.canvas().Size(), fyne.NewSize(1300, 650))
}

func TestAboutHasTheLicenceNotice(t *testing.T) {
	r := play(t, nil)
	r.menu("Help", "About Muster")
	r.sees("Based on the material for Ars Magica, ©1993–2024, licensed by Trident, Inc. d/b/a Atlas Games®")
	r.sees("Bohemian Rhapsody", "OSRIC")
	must.Equal(t, "the credits, which must be a copy of NOTICE", resources.Credits, read("../NOTICE"))
}
