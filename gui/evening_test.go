package gui_test

import (
	"path/filepath"
	"testing"

	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/school"
)

// TestAWholeEvening plays through every tab as a new GM would, from the welcome page to the printouts.
func TestAWholeEvening(t *testing.T) {
	r := firstRun(t)
	r.tap("New campaign…")
	r.write("Marches\n")
	must.Succeed(t, r.file().Seed(1))
	r.muster.Poll()
	r.gatherTheParty()
	r.fightWithAChallenge()
	r.duelAndSteal()
	r.passASeasonAndLevelUp()
	r = r.restart()
	r.printEverything()

	played := r.file().History().Undo
	for r.file().History().Undo != "" {
		r.undo()
	}
	must.Equal(t, "characters with all undone", len(r.campaign().Characters.All()), 0)
	for r.file().History().Redo != "" {
		r.menu("Edit", "Redo")
	}
	must.Equal(t, "the last step with all redone", r.file().History().Undo, played)
	must.Equal(t, "Pike knows the stolen pass", r.pupil("Pike").Study("Swift Sting").State, school.Mastered)
}

func (r *robot) gatherTheParty() {
	const sheet = "\tPC\tFighter\t6\t200\t900\trapier\n"
	r.paste("Name\tKind\tClass\tLevel\tHP\tGold\tWeapon\n" + "Edda" + sheet + "Brannoc" + sheet + "Pike" + sheet)
	r.tap("Import")
	r.sees("Imported pasted text: 3 new")
	r.command("edda studies")
	r.tap("Draysean", "Join Draysean…", "Spend a free slot on two-weapon style, to be admitted", "Join for life, for 100 gp")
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
	r.useRealDice()
	r.command("heroic brannoc")
	r.after("Brannoc").tap("Challenge")
	r.tap("Challenge")
	r.throw("challenge accepted=1", "level of the foe=1")
	r.letMusterRoll()
	r.tap("Fight…", "Fight", "Begin the melee", "Play it out", "Apply, and back to the battle")
	fought := r.battle().State.Fights[0]
	must.Hold(r, "Brannoc won the challenge", fought.Result == battle.FoeSlain || fought.Result == battle.FoeCaptured)
	r.after("Horde").tap("Retreat")
	r.tap("Let Muster play to the day's end", "Go to the aftermath", "Apply to roster and armies")
	must.Hold(r, "Brannoc has the champion's XP", r.character("Brannoc").XP >= fought.XP && fought.XP > 0)
}

func (r *robot) duelAndSteal() {
	r.useRealDice()
	r.tap("Duel", "Fights")
	r.arrangeDuel()
	r.tap("I enter both plots from paper: no cover screen", "Begin the duel")
	r.playSwiftStingRound()
	r.after("Brannoc").tap("Other", "Yields")
	r.tap("Apply to the roster")
	r.after("Swift Sting was seen. Who tries to steal it?").tap("Pike")
	r.throw("understanding=1")
	r.sees("Pike sees how Swift Sting is done")
	r.escape()
}

func (r *robot) passASeasonAndLevelUp() {
	before := r.campaign().Settings
	r.letMusterRoll()
	r.toggleCampaignPage()
	for range 3 {
		r.tap("+ Month")
		r.escape()
	}
	must.Equal(r, "today", r.campaign().Settings.Today, before.Calendar.AddMonths(before.Today, 3))
	r.useRealDice()
	r.command("pike sheet")
	r.tap("Level up", "Level up")
	r.throw("hit die=7, mastering=1")
	r.sees("Pike reaches level 7", "Pike masters Swift Sting")
	r.tap("Close")
}

func (r *robot) printEverything() {
	for _, way := range []struct{ subject, button string }{
		{"ford battle", "summary"}, {"dawn fight", "record"}, {"against champion fight", "record"},
		{"wardens army", "print the army list"}, {"pike sheet", "print the sheet"}, {"pike studies", "print"},
	} {
		r.command(way.subject)
		r.command(way.button)
		r.tap("Save PDF", "Close")
	}
	r.menu("Campaign", "Recap since last time…")
	r.tap("Show the recap", "Save PDF", "Close")
	printed := must.Have(filepath.Glob(inFolder("*.pdf")))
	must.Equal(r, "printouts", len(printed), 7)
	for _, path := range printed {
		must.Equal(r, "the start of "+path, read(path)[:5], "%PDF-")
	}
}
