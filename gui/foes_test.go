package gui_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

// facing opens the window on the set-up of a new melee, of Wen against a line of foes, with all dice thrown.
func facing(t *testing.T, line string) *robot {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		addMonk(t, file)
		must.Succeed(t, file.SetDiceMode(ask.AllThrown))
	})
	r.tap("Duel", "New melee")
	r.write(line + "\n")
	return r
}

func TestAFightGoesFromOneLineThroughMoraleToSpoilsAndALevel(t *testing.T) {
	r := facing(t, "3 orcs with 5 hp and an ogre with 19 hp")
	r.sees("Wen", "Orc × 3", "-1 to hit in sunlight", "Ogre")
	r.tap("Begin the melee", "Bring in", "More foes…")
	r.write("2 gnols\n")
	r.sees("did you mean gnoll")
	r.tap("Cancel", "Morale", "Check the morale of Orc 1–3 and Ogre, at -10")
	r.throw("morale=100")
	r.sees("Orc × 3, against 50 morale: failed by 40.", "Ogre, against 70 morale: failed by 20.")
	r.fits()
	r.pick("Withdraw, fighting", "Surrender")
	r.tap("Continue")
	r.sees("Fled: Orc 1–3. Yielded: Ogre.", "3 put to flight", "Apply, and share out 235 XP")

	r.fill("Treasure", "90,000 gp and a dagger +1\n")
	r.fits()
	r.tap("Take prisoner", "Apply, and share out 90,235 XP and 90,000 gp")
	r.sees("Enough XP for a level")
	r.tap("Later")
	r.sees("The spoils are shared out.")
	must.Equal(t, "Wen's purse", r.character("Wen").Gold, 90_060)
	must.Equal(t, "the ogre", r.character("Ogre").Status, roster.Captive)
	must.Equal(t, "the roster", len(r.campaign().Characters.All()), 2)
}

func TestAPreparedEncounterIsEditedAndItsSpoilsWaitOnTheAgenda(t *testing.T) {
	r := facing(t, "")
	r.sees("Put at least one fighter on each side.")
	r.fill("Add foes, such as 8 orcs and an ogre, or paste a stat block", "Bog thing: AC 5; HD 3; hp 9; D 2-8; SA acid spit; XP 120\n")
	r.fill("The second side", "The marsh\n")
	r.after("Bog thing").tap(menuArrow)
	r.tap("Hit points…")
	r.write("12\n")
	r.sees("12/12 hp", "SA: acid spit")
	r.tap("Begin the melee", "Overrule", "Bog thing: wounds and conditions…")
	r.fill("Hit points", "=-2\n")
	r.tap("Apply to the roster")
	must.Equal(t, "the side's name", r.campaign().Fights()[0].Sides[1], "The marsh")

	before := r.character("Wen").XP
	r.menu("Go", "The campaign's page")
	r.tap("Share them…", "Change the shares…")
	r.write("100\n")
	must.Equal(t, "the XP that Wen gains", r.character("Wen").XP-before, 100)
	r.seesNo("Share out")
}
