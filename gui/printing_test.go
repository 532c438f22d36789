package gui_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

// standInViewer has a script stand in for the system's opener. It gives the file that the script's output goes to.
func standInViewer(t *testing.T, script string) (output string) {
	programs := t.TempDir()
	output = filepath.Join(programs, "output")
	for _, name := range []string{"xdg-open", "open"} {
		must.Succeed(t, os.WriteFile(filepath.Join(programs, name), []byte("#!/bin/sh\nexec >'"+output+"'\n"+script), 0o700))
	}
	t.Setenv("PATH", programs)
	return output
}

func TestPrintHandsAPDFToTheSystemAndSaysWhereItIs(t *testing.T) {
	t.Setenv("RESOURCE_NAME", "Muster")
	output := standInViewer(t, `echo "$1"; echo "$RESOURCE_NAME"`)
	r := play(t, fought)
	r.tap("Summary", "Print")
	r.sees("Handed to your PDF viewer")
	path, windowName, _ := strings.Cut(read(output), "\n")
	must.Equal(t, "the file's start", read(path)[:5], "%PDF-")
	must.Lack(t, windowName, "Muster")
	r.sees(path)

	standInViewer(t, "exit 3")
	r.tap("Print")
	r.sees("No PDF viewer could be started", path)
	r.seesNo("Handed to")
}

func TestPrintingAgainTakesAnotherNameWhileTheLastFileCannotBeReplaced(t *testing.T) {
	output := standInViewer(t, `echo "$1"`)
	r := play(t, fought)
	// A folder with something in it cannot be removed, like a file that a viewer holds on Windows.
	held := filepath.Join(must.Have(os.UserCacheDir()), "muster", "printouts", "Ford.pdf")
	must.Succeed(t, os.MkdirAll(filepath.Join(held, "held"), 0o700))
	r.tap("Summary", "Print")
	r.sees("Handed to your PDF viewer")
	must.Contain(t, read(output), "Ford 2.pdf")
}

func TestAPastBattlePrintsWithoutItsArmiesAndThePlayersCopyWithoutNotes(t *testing.T) {
	const secret = "The Baron paid them."
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		fought(t, file)
		must.Succeed(t, file.ApplyAftermath(ford(file).ID))
		must.Succeed(t, file.RemoveArmy(file.Campaign().Armies.All()[1].ID))
		must.Succeed(t, file.RemoveCharacter(file.Campaign().Characters.All()[1].ID))
	})
	r.tap("Battle", "Ford", "More", "GM's notes…")
	r.write(secret)
	r.tap("Keep", "Summary", "Save Markdown")
	r.pick("Copy", "Players' copy, as attacker")
	r.tap("Save Markdown")
	must.Contain(t, read(inFolder("Ford.md")), secret, "Orcs", "Brannoc")
	must.Lack(t, read(inFolder("Ford (players).md")), secret)
}

func TestSavingAsksBeforeItReplacesAFileAndNeverReplacesACampaign(t *testing.T) {
	r := play(t, armies)
	notes, campaign := inFolder("notes.md"), inFolder("copy.md")
	must.Succeed(t, os.WriteFile(notes, []byte("mine"), 0o600))
	saved := read(r.file().Path)
	must.Succeed(t, os.WriteFile(campaign, []byte(saved), 0o600))

	r.tap("Armies", "More", "Print the army list…")
	r.fill("File name", "notes")
	r.tap("Save Markdown", "Cancel")
	must.Equal(t, "the file after Cancel", read(notes), "mine")
	r.tap("Save Markdown", "Replace")
	must.Contain(t, read(notes), "Spearmen")

	r.fill("File name", "copy")
	r.refused("campaign", func() { r.tap("Save Markdown", "Replace") })
	must.Hold(t, "the campaign is intact", read(campaign) == saved)
}

func TestAHiddenPCsSheetsAreTheGMsAlone(t *testing.T) {
	r := play(t, func(_ *testing.T, file *campaignfile.File) {
		vane := roster.New("Lord Vane", roster.PC)
		vane.Hidden = true
		must.Have(file.AddCharacter(vane))
		must.Have(file.AddCharacter(roster.New("Ann", roster.PC)))
	})
	r.tap("Schools")
	r.showPupil("Lord Vane")
	r.tap("Print")
	r.sees("Lord Vane, for the GM")
	r.pick("Copy", "The whole party")
	r.tap("Save Markdown")
	must.Contain(t, read(inFolder("Ann.md")), "Training sheet")
	must.Lack(t, read(inFolder("Ann.md")), "Vane", "unseen")
}
