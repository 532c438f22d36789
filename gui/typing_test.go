package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"muster/domain/must"
	"muster/gui/widgets"
)

func TestASignAdjustsXPGoldAndHitPointsOnTheSheet(t *testing.T) {
	r := play(t, party)
	r.fill("XP", "16,759\n")
	r.fill("XP", "+63\n")
	must.Equal(t, "the XP", r.character("Edda").XP, 16_822)
	r.sees("XP | 16822")

	r.fill("Purse, gp", "+20\n")
	r.fill("Purse, gp", "-5\t")
	r.fill("Purse, gp", "=-5\n")
	r.sees("Purse, gp | −5")
	r.write("\n\n\t")
	var moved []int
	for _, line := range must.Have(r.file().Ledger(0)) {
		moved = append(moved, line.Gold)
	}
	must.Equal(t, "the ledger", moved, []int{20, -5, -20})

	r.fill("Hit points", "-403\n")
	r.sees("Hit points | −3")
	r.fill("Hit points", "-3\n")
	must.Equal(t, "hit points", r.character("Edda").HP, -6)
	r.fill("Hit points", "+500\n")
	r.sees("Hit points | 400 | Full hp | 400")
}

func TestASignAdjustsHitPointsInAnOverrule(t *testing.T) {
	r := play(t, underway)
	edda := r.character("Edda").ID
	r.command("overrule edda")
	r.fill("Hit points", "-5\n")
	must.Equal(t, "hit points", r.battle().Hero(edda).HP, 395)
}

func TestLeavingTheWindowInMidWordSavesNothingAndKeepsTheCursor(t *testing.T) {
	r := play(t, party)
	r.fill("XP", "+13")
	r.key(fyne.KeyLeft)
	// This is all that Fyne does when the window loses the keyboard and gets it back.
	r.canvas().Focused().FocusLost()
	must.Equal(t, "the XP meanwhile", r.character("Edda").XP, 0)
	r.canvas().Focused().FocusGained()
	r.write("2\t")
	must.Equal(t, "the XP", r.character("Edda").XP, 123)
}

func TestAHeldKeyActsOnce(t *testing.T) {
	r := play(t, party)
	r.canvas().Focus(find[*widgets.CheckBox](r, "Shield"))
	r.hold(fyne.KeySpace, 4)
	must.Hold(t, "the shield is ticked once", r.character("Edda").Shield)

	for _, key := range []fyne.KeyName{fyne.KeyReturn, fyne.KeySpace} {
		r.canvas().Focus(find[*widgets.Button](r, "Quick NPC"))
		r.hold(key, 4)
		r.sees("How many", "Guard")
		must.Equal(t, "the characters", len(r.campaign().Characters.All()), 3)
		r.escape()
	}
}

func TestHoldingEnterInADieAnswersOneQuestion(t *testing.T) {
	r := play(t, underway)
	r.command("all dice thrown")
	r.nextStep()
	r.hold(fyne.KeyReturn, 6)
	must.Equal(t, "the answers, which are the two battle rolls", len(r.battle().Pending.Answers), 2)
}
