package gui_test

import (
	"testing"

	"muster/domain/must"
)

func TestANightIsMarkedAndRecappedInTwoCopies(t *testing.T) {
	const line = "Write a line of your own, then Enter"
	r := play(t, armies)
	r.toggleCampaignPage()
	r.fill(line, "Long ago.\n")
	r.tap("Game night", "Begin a game night…")
	r.write("The ferry\n")
	r.sees("Game night 1: The ferry")
	r.tap("For the players")
	r.fill(line, "The ferry sank.\n")
	r.fill(line, "The ferryman did it.\n")

	r.menu("Campaign", "Recap since last time…")
	r.tap("Show the recap", "Save Markdown")
	r.pick("Copy", "Players' copy")
	r.tap("Save Markdown", "Close")
	gmCopy, playersCopy := read(inFolder("Since last time.md")), read(inFolder("Since last time (players).md"))
	must.Contain(t, gmCopy, "ferry sank", "ferryman")
	must.Lack(t, gmCopy, "Long ago")
	must.Contain(t, playersCopy, "ferry sank")
	must.Lack(t, playersCopy, "Long ago", "ferryman")

	r.menu("Campaign", "Recap since last time…")
	r.fill("Last day", "Tuesday\n")
	r.sees("The days below", "day, month and year")
	r.fill("Last day", "\n")
	r.sees("From the chronicle")
}
