package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

// renameEdda gives the first of the fencers a name of forty letters.
func renameEdda(t *testing.T, file *campaignfile.File) {
	must.Succeed(t, file.EditCharacter(file.Party()[0].Character, "the name", func(c *roster.Character) error {
		c.Name = fortyLetters
		return nil
	}))
}

func TestADuelIsPlayedOnASmallScreen(t *testing.T) {
	estimating(t, 1)
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		dawn(t, file, func(s *duel.Setup) { s.OpenPlots = true })
		renameEdda(t, file)
	})
	r.tap("Duel")
	r.fits()
	r.seesNo("Fought to")
	r.tap("To yielding · In private · Open ground")
	r.pick("Ground", "A narrow ledge")
	r.fits()
	r.pick("Ground", "Open ground")
	r.tap("Begin the duel")
	r.fits()
	r.dialogFits("Compare…")
	r.dialogFits("What would a master do?")
	r.dialogFits("A third fighter joins…")
	r.tap("90% to hit on a right guess")
	r.sees("1 step off | 80%")
	widgets.Dismiss(r.canvas())

	r.tap("Stand Fast", "Press")
	r.pick("Attack", "Feint")
	r.sees("Feint: ")
	r.tap("Lock in the plot")
	must.Equal(t, "the attack", r.duel().Fighter(0).Plot.Attack, "feint")
	must.Hold(t, "the list does not keep the keyboard", r.canvas().Focused() == nil)
	r.plot("Stand Fast", "Press")
	r.fits()
	must.Hold(t, "Continue is in view", r.inView(find[*widgets.Button](r, "Continue")))
	r.tap("Muster does the rest")
	r.fits()
}

func TestADuelsResultsFitASmallScreen(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		id := dawn(t, file, onPaper)
		renameEdda(t, file)
		must.Succeed(t, file.SetTreasure(id, "1,200 gp and a rapier +1"))
		must.Succeed(t, file.BeginFight(id))
	})
	r.tap("Play it out")
	r.fits()
	r.sees("The spoils", "Rapier +1")
	r.tap("Apply to the roster", "Fights")
	r.fits()
}

func TestAMeleeIsPlayedOnASmallScreen(t *testing.T) {
	estimating(t, 1)
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		fencers(t, file)
		renameEdda(t, file)
	})
	r.tap("Duel")
	r.fits()
	r.tap("New melee")
	r.write("14 orcs, 5 gnolls and an ogre")
	r.fits()
	r.tap("Set it up")
	r.fits()
	r.tap("South Seas")
	r.fits()
	r.tap("Begin the melee")
	r.sees("Orc 1–14 and 6 others")
	r.write("\n")
	r.fits()
	r.throw("initiative=1 9 9 9 10 10 10")
	r.fits()
	must.Hold(t, "the last foe is in view", r.inView(find[*widgets.Chip](r, "Ogre")))
	r.dialogFits("Add an effect…")
	r.dialogFits("Bring in", "More foes…")
	r.dialogFits("Overrule", fortyLetters+": wounds and conditions…")

	r.seesNo("Whatever else can be done now")
	r.muster.Window().Resize(fyne.NewSize(1920, 1050))
	r.after("Whatever else can be done now").sees("Toss the cloak")
	r.after("Ogre").sees("Damage 1d10")

	r.tap("Play it out")
	r.fits()
	r.tap("Fights", "New melee")
	r.sees("Melee 2 of ")
}

func TestASkirmishIsPlayedOnASmallScreen(t *testing.T) {
	estimating(t, 1)
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		must.Have(file.RaiseGroup("The most honourable company of the grogs", "man-at-arms", 6))
		must.Have(file.AddFight(combat.Saga, "The ambush at the toll bridge, at sunset"))
		must.Succeed(t, file.SetDiceMode(ask.AllThrown))
	})
	r.menu("Go", "Duel")
	r.pick("Add a character or group", "The most honourable company of the grogs (group)")
	r.after("The foe").tap("New NPCs…")
	r.fits()
	r.tap("Bring in", "Add a side")
	r.fits()
	r.tap("Roll Initiative")
	r.fits()
	r.throw("initiative=9 2")
	r.fits()
	r.dialogFits("Situation…")
	r.tap("Manoeuvre")
	r.fits()
	r.tap("Play it out")
	r.fits()
}
