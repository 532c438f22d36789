package gui_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/school"
	"muster/persistence/campaignfile"
)

// TestAWholeEvening plays through every tab as a new GM would, from the welcome page to the printouts.
func TestAWholeEvening(t *testing.T) {
	newHome(t)
	r := launch(t, "")
	r.tap("New campaign…")
	r.write("Marches\n")
	must.Succeed(t, r.file().Seed(1))
	r.shell.Poll()
	r.gatherTheParty()
	r.fightWithAChallenge()
	r.duelAndSteal()
	r.passASeasonAndLevelUp()
	r = r.restart()
	r.printEverything()

	played := r.file().History().Undo
	for r.file().History().Undo != "" {
		r.menu("Edit", "Undo")
	}
	must.Equal(t, "characters with all undone", len(r.file().Campaign().Characters.All()), 0)
	for r.file().History().Redo != "" {
		r.menu("Edit", "Redo")
	}
	must.Equal(t, "the last step with all redone", r.file().History().Undo, played)
	must.Equal(t, "Pike knows the stolen pass", r.pupil("Pike").Study("Swift Sting").State, school.Mastered)
}

func (r *robot) gatherTheParty() {
	r.paste("Name\tKind\tClass\tLevel\tHP\tGold\tWeapon\n" +
		"Edda\tPC\tFighter\t6\t200\t900\trapier\nBrannoc\tPC\tFighter\t6\t200\t900\trapier\nPike\tPC\tFighter\t6\t200\t900\trapier\n")
	r.tap("Import")
	r.sees("Imported pasted text: 3 new")
	r.command("edda studies")
	r.tap("Draysean", "Join Draysean…", "Join for life")
	r.sees(barred)
	r.write("Her uncle vouches for her\n")
	r.tap("Swift Sting", "Already knows this")
}

func (r *robot) fightWithAChallenge() {
	r.tap("Armies", "New army")
	r.write("Wardens\n90 spearmen\n")
	r.after("And their enemy?").tap("New army")
	r.write("Horde\n80 orcs\n")
	r.tap("Battle", "New battle")
	r.write("Ford\n")
	r.tap("Add the party", "Begin the battle")
	r.throwDice()
	r.command("heroic brannoc")
	r.after("Brannoc").tap("Challenge")
	r.tap("Challenge")
	r.write("1\n")
	r.write("1\n")
	r.pick(ask.AllThrown.Label(), ask.MusterRolls.Label())
	r.tap("Fight…", "Fight", "Begin the melee", "Play it out", "Apply, and back to the battle")
	fought := r.battle().State.Fights[0]
	must.Equal(r, "Brannoc won the challenge", fought.Result == battle.FoeSlain || fought.Result == battle.FoeCaptured, true)
	r.after("Horde").tap("Retreat")
	r.tap("Let Muster play to the day's end", "Go to the aftermath", "Apply to roster and armies")
	must.Equal(r, "Brannoc has the champion's XP", r.character("Brannoc").XP >= fought.XP && fought.XP > 0, true)
}

func (r *robot) duelAndSteal() {
	r.throwDice()
	r.tap("Duel", "Fights")
	r.arrangeDuel()
	r.tap("I enter both plots from paper: no cover screen", "Begin the duel")
	r.standOff()
	r.write("1\t9\n17\n\n4\n1\n")
	r.after("Brannoc").tap("Other", "Yields")
	r.tap("Apply to the roster")
	r.after("Swift Sting was seen. Who tries to steal it?").tap("Pike")
	r.write("1\n")
	r.sees("Swift Sting | Stolen")
	r.key("Escape")
}

func (r *robot) passASeasonAndLevelUp() {
	before := r.file().Campaign().Settings
	r.pick(ask.AllThrown.Label(), ask.MusterRolls.Label())
	for range 3 {
		r.tap("+ Month")
		r.key("Escape")
	}
	must.Equal(r, "today", r.file().Campaign().Settings.Today, before.Calendar.AddMonths(before.Today, 3))
	r.throwDice()
	r.command("pike sheet")
	r.tap("Level up", "Level up")
	r.write("7\t1\n")
	r.sees("Pike is now level 7", "Pike masters Swift Sting")
	r.tap("Close")
}

func (r *robot) printEverything() {
	for _, way := range [][]string{
		{"ford battle", "summary"}, {"dawn fight", "record"}, {"against champion fight", "record"}, {"wardens army", "print the army list"},
		{"pike sheet", "print the sheet"}, {"pike studies", "print"},
	} {
		r.command(way[0])
		r.command(way[1])
		r.tap("Save PDF", "Close")
	}
	r.menu("Campaign", "Since last time…")
	r.tap("Show the recap", "Save PDF", "Close")
	printed, err := filepath.Glob(filepath.Join(campaignfile.Folder(), "*.pdf"))
	must.Succeed(r.T, err)
	must.Equal(r, "printouts", len(printed), 7)
	must.Equal(r, "a printout is no PDF", slices.ContainsFunc(printed, func(path string) bool {
		text, err := os.ReadFile(path)
		return err != nil || !strings.HasPrefix(string(text), "%PDF-")
	}), false)
}
