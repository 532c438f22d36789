package gui_test

import (
	"os"
	"path/filepath"
	"testing"

	"muster/domain/must"
)

func TestAFigureIsFoundChangedAndReset(t *testing.T) {
	r := play(t, nil)
	r.menu("Campaign", "Rules…")
	r.write("night falls")
	r.sees("1 rule found", "Turns in a day | Mass battles | 6")
	r.refused("from 1 to 100", func() { r.fill("6", "0\n") })
	r.fill("0", "8\n")
	r.sees("Standard: 6")
	must.Equal(t, "turns", r.file().Rules().Mass.TurnsADay, 8)
	r.tap("Your changes")
	r.sees("Turns in a day | Mass battles | 8, in place of 6")
	r.tap("Reset to the standard")
	r.sees("None yet")
	r.tap("Undo: Reset the rule for Turns in a day", "Reset them all")
	must.Equal(t, "house rules", r.campaign().Settings.House, "")
}

func TestADieTableWithAGapIsRefused(t *testing.T) {
	r := play(t, nil)
	r.menu("Campaign", "Rules…")
	r.tap("Battle Honours")
	r.sees("14-16 | 1d6 x 100 | a magic weapon")
	r.tap("Change…")
	r.refused("Roll up to: it must be from 1 to 20, not 21", func() { r.fill("20", "21\n") })
	r.refused("row 7 is out of order", func() { r.fill("21", "12\n") })
	r.fill("12", "20")
	r.fill("16", "17\n")
	r.sees("14-17 | 1d6 x 100")
}

func TestAFifthSchoolIsMadeAndItsPassLearned(t *testing.T) {
	r := play(t, pupils)
	r.tap("Schools")
	r.menu("Campaign", "Rules…")
	r.tap("Schools", "Fighting schools", "Add a school…")
	r.write("Saltwind\n")
	r.tap("Close", "Edda", "Saltwind")
	r.sees("Join Saltwind…")
	r.menu("Campaign", "Rules…")
	r.tap("Your changes", "Add a pass to it…")
	r.write("Gull's Stoop")
	r.tap("Add a step")
	r.refused("Step: this must be filled in", func() { r.tap("Add the pass") })
	r.pick("Step", "Knock down")
	r.tap("Add the pass")
	r.sees("Gull's Stoop | Saltwind | Basic Pass | Knock down.")
	r.tap("Close", "Edda", "Saltwind", "Join Saltwind…", "Join for life, for 100 gp", "Have the master roll, for 200 gp")
	r.sees("Gull's Stoop | 30 days to go")

	r.menu("Campaign", "Rules…")
	r.tap("Your changes", "Gull's Stoop")
	r.refused("Edda has studied Gull's Stoop", func() { r.tap("Remove") })
}

func TestStoredRulesOutOfBoundsAreToldAndMended(t *testing.T) {
	unsound := read("../persistence/testdata/format1-unsound.muster")
	newHome(t)
	path := filepath.Join(t.TempDir(), "old.muster")
	must.Succeed(t, os.WriteFile(path, []byte(unsound), 0o600))
	r := launch(t, path)
	r.sees("7 house rules are out of bounds", "mass-battle, winner_wounded: it must be from 0 to 100, not 150. Muster plays by 50.")
	r.tap("Mend in the rules…")
	r.sees("Winner's wounded | Mass battles | Out of bounds. 150, in place of 50", "From 0 to 100.")
	r.refused("it must be from 0 to 100, not 101", func() { r.fill("150", "101\n") })
	r.fill("101", "60\n")
	must.Equal(t, "the mended rule", r.file().Rules().Mass.WinnerWounded, 60)
	r.tap("Close")
	r.sees("6 house rules are out of bounds")
	r.tap("Hide")
	r.sees("Ford began with 2 rules out of bounds")
	r.tap("Hide", "Hide", "Hide", "Hide")
	r.seesNo("out of bounds")
}
