package gui_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/persistence/campaignfile"
)

func TestPrintHandsAPDFToTheSystemAndSaysWhereItIs(t *testing.T) {
	r := play(t, fought)
	r.tap("Summary", "Print")
	must.Equal(t, "files handed over", len(r.app.opened), 1)
	path := r.app.opened[0]
	must.Equal(t, "the file's start", read(t, path)[:5], "%PDF-")
	r.sees("Handed to your PDF viewer", path)

	r.app.fault = errors.New("no viewer")
	r.tap("Print")
	r.sees("No PDF viewer could be started", path)
	r.seesNo("Handed to")
}

func TestAPastBattlePrintsWithoutItsArmiesAndThePlayersCopyWithoutNotes(t *testing.T) {
	const secret = "The Baron paid them."
	r := play(t, func(t *testing.T, book *campaignfile.File) {
		fought(t, book)
		must.Succeed(t, book.ApplyAftermath(ford(book).ID))
		must.Succeed(t, book.RemoveArmy(book.Campaign().Armies.All()[1].ID))
		must.Succeed(t, book.RemoveCharacter(book.Campaign().Characters.All()[1].ID))
	})
	r.tap("Battle", "Ford", "More", "GM's notes…")
	r.write(secret)
	r.tap("Keep", "Summary", "Save Markdown")
	r.pick("Copy", "Players' copy, as attacker")
	r.tap("Save Markdown")
	gms, players := read(t, filepath.Join(campaignfile.Folder(), "Ford.md")), read(t, filepath.Join(campaignfile.Folder(), "Ford (players).md"))
	for _, text := range []string{secret, "orcs", "Brannoc"} {
		must.Equal(t, text+" in the GM's copy", strings.Contains(gms, text), true)
	}
	must.Equal(t, "the notes in the players' copy", strings.Contains(players, secret), false)
}

func TestSavingAsksBeforeItReplacesAFileAndNeverReplacesACampaign(t *testing.T) {
	r := play(t, armies)
	notes, campaign := filepath.Join(campaignfile.Folder(), "notes.md"), filepath.Join(campaignfile.Folder(), "copy.md")
	must.Succeed(t, os.WriteFile(notes, []byte("mine"), 0o600))
	saved := read(t, r.file().Path)
	must.Succeed(t, os.WriteFile(campaign, []byte(saved), 0o600))

	r.tap("Armies", "More", "Print the army list…")
	r.fill("File name", "notes")
	r.tap("Save Markdown", "Cancel")
	must.Equal(t, "the file after Cancel", read(t, notes), "mine")
	r.tap("Save Markdown", "Replace")
	must.Equal(t, "the army in the file", strings.Contains(read(t, notes), "spearmen"), true)

	r.fill("File name", "copy")
	r.refused("campaign", func() { r.tap("Save Markdown", "Replace") })
	must.Equal(t, "the campaign is intact", read(t, campaign) == saved, true)
}
