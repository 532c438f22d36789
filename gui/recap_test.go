package gui_test

import (
	"path/filepath"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/persistence/campaignfile"
)

func TestANightIsMarkedAndRecappedInTwoCopies(t *testing.T) {
	const line = "Write a line of your own, then Enter"
	r := play(t, armies)
	r.tap("Schools", "Chronicle", "The whole campaign")
	r.fill(line, "Long ago.\n")
	r.tap("Game night", "Begin a game night…")
	r.write("The ferry\n")
	r.sees("Game night 1: The ferry")
	r.tap("For the players")
	r.fill(line, "The ferry sank.\n")
	r.fill(line, "The ferryman did it.\n")

	r.menu("Campaign", "Since last time…")
	r.tap("Show the recap", "Save Markdown")
	r.pick("Copy", "Players' copy")
	r.tap("Save Markdown", "Close")
	for file, want := range map[string][3]bool{"Since last time.md": {false, true, true}, "Since last time (players).md": {false, true, false}} {
		got := read(t, filepath.Join(campaignfile.Folder(), file))
		must.Equal(t, "the lines in "+file, [3]bool{strings.Contains(got, "Long ago"), strings.Contains(got, "ferry sank"), strings.Contains(got, "ferryman")}, want)
	}

	r.menu("Campaign", "Since last time…")
	r.fill("Last day", "Tuesday\n")
	r.sees("The days below", "day, month and year")
	r.fill("Last day", "\n")
	r.sees("From the chronicle")
}
