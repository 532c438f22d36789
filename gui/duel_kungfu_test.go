package gui_test

import (
	"testing"

	"muster/domain/combat/duel"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/persistence/campaignfile"
)

// monkAndFencers is the fencers with Wen, the monk, who also knows a technique that needs open ground and one that needs a staff.
func monkAndFencers(t *testing.T, file *campaignfile.File) {
	fencers(t, file)
	wen := addMonk(t, file)
	for _, technique := range []string{"Grasshopper Step", "Bo Staff"} {
		must.Succeed(t, file.Learn(school.Request{Act: school.RecordKnown, Character: wen, Subject: technique, Overrule: new("")}))
	}
}

// arrangeMonksDuel sets Wen against Edda, with the plots on paper.
func (r *robot) arrangeMonksDuel() {
	r.Helper()
	r.tap("Duel", "New duel")
	r.write("Dawn\n")
	r.pick("Choose a character", "Wen")
	r.pick("Choose a character", "Edda")
	r.tap("I enter both plots from paper: no cover screen", "Leave out the weapons' knockdown dice")
}

// offersDimmed opens a picker, and checks that it has an option which says why it cannot be picked, and does nothing.
func (r *robot) offersDimmed(label, optionWithReason string) {
	r.Helper()
	before := r.file().History()
	press(find[picker](r, label))
	r.whole().tap(optionWithReason)
	must.Equal(r, "the history", r.file().History(), before)
	r.canvas().Overlays().Top().Hide()
}

func TestAMonkDuelsAFencerOnThePlot(t *testing.T) {
	r := play(t, monkAndFencers)
	r.arrangeMonksDuel()
	r.sees("Pummelling, with no weapon: 1d6", "With no open ground, Wen will be without Grasshopper Step.",
		"Bo Staff needs a staff, and proficiency with it, and Wen holds none.")
	r.seesNo("will fight with fists")
	r.tap("Begin the duel")

	r.offersDimmed("No technique", "Grasshopper Step (needs open ground, and the plot keeps two duelists face to face)")
	r.after("Edda").pick("No called shot", "Called: legs")
	r.pick("Any pass", "Swift Sting")
	r.sees("A called shot to the legs; Swift Sting if it opens.")
	r.standOff()
	// Edda needs 5. With her guess and the called shot, 12 is a hit by 5, which opens the pass unasked.
	r.throw("initiative=1 9", "attack=10", "damage=6", "called shot=12", "damage=4")
	r.sees("Wen hits Edda for 6.", "Edda makes Swift Sting for 4.", "34/40 hp", "26/30 hp")
	must.Equal(t, "the subdual half of the pummelling", r.duel().Fighter(1).Subdual, 3)

	// Wen needs 8, less 2 for the guess, 2 more for the cut arm and 4 more for the strike.
	r.pick("No technique", "Leopard Blow")
	r.sees("Right | 45%")
	r.tap("Compare…")
	r.sees("Normal | 65%", "Leopard Blow | 45%")
	r.tap("Close")
	r.standOff()
	r.throw("initiative=1 9", "leopard blow=12", "damage=2", "save=1", "rounds=3")
	r.sees("Leopard Blow: Wen hits Edda for 2. Edda is stunned.", "Last round: hits the foe for 2 with Leopard Blow.")

	r.pick("No technique", "Iron Shirt")
	r.offersDimmed("No called shot", "Called: head (that takes the whole round, which leaves no attack for a called shot)")
	r.pick("Iron Shirt", "No technique")
	r.tap("Other", "Bare-handed blows are lethal")
	must.Equal(t, "the declaration", r.duel().Fighter(0).Declared, duel.Declaration{Lethal: true})
	r.fits()
}

func TestTheVictorSparesTheSenselessUnlessToldToSlay(t *testing.T) {
	r := play(t, monkAndFencers)
	r.arrangeMonksDuel()
	r.tap("Death", "Begin the duel", "Overrule", "Edda: wounds and conditions…")
	r.fill("Hit points", "4\n")
	r.standOff()
	r.throw("initiative=1 9", "attack=10", "damage=6")
	r.sees("Wen felled Edda", "Lies senseless, and lives.")
	r.seesNo("Put Wen to death")
	r.nextStep()
	must.Equal(t, "Edda, by default", r.character("Edda").Status, roster.Active)
	r.undo()
	r.tap("Put Edda to death")
	r.sees("Wen killed Edda")
	r.tap("Apply to the roster")
	must.Equal(t, "Edda, slain", r.character("Edda").Status, roster.Dead)
}
