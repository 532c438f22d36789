package gui_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/must"
)

// TestTheFirstGameNightHoldsWhateverTheDiceDo takes the steps of docs/first-night.md, and no others, on a small screen.
func TestTheFirstGameNightHoldsWhateverTheDiceDo(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := firstRun(t)
			r.tap("Try the sample campaign")
			must.Succeed(t, r.file().Seed(seed))
			r.muster.Poll()
			r.smallScreen()
			r.menu("Campaign", "Begin a game night…")
			r.write("\n")
			r.fightTheSamplesDuel()
			r.letTheSamplesMonthPass()
			r.fightTheSamplesBattle()
			r.menu("Campaign", "Recap since last time…")
			r.write("\n")
			r.pick("GM's copy", "Players' copy")
			r.tap("Save Markdown")
			must.Contain(t, read(inFolder("Since last time (players).md")), "Affair on the sea wall", "reached level 7", "Skirmish at Eel Ford")
		})
	}
}

// stepUntil presses Ctrl+Enter until a text is on the screen.
func (r *robot) stepUntil(text string) {
	r.Helper()
	const patience = 40
	for range patience {
		if strings.Contains(r.screen(), text) {
			return
		}
		r.nextStep()
	}
	r.sees(text)
}

func (r *robot) fightTheSamplesDuel() {
	r.menu("Go", "Duel")
	r.sees("Affair on the sea wall")
	r.tap("Begin the duel", "Press", "Duck")
	r.stepUntil("Round 2")
	r.tap("Play it out")
	r.nextStep()
	r.sees("Print the record")
}

func (r *robot) letTheSamplesMonthPass() {
	r.tap("9 Seedtime 412")
	r.after("Needs you").after("Fennick Pike").tap("Level up…")
	r.write("\n")
	r.sees("Fennick Pike is now level 7", "Swift Sting")
	r.escape()
	r.tap("+ Month")
	r.sees("Two-Handed Farewell", "Show of Force", "The eel fair")
	r.escape()
}

func (r *robot) fightTheSamplesBattle() {
	r.menu("Go", "Battle")
	r.sees("Skirmish at Eel Ford")
	r.seesNo("Still hurt")
	r.tap("Begin the battle")
	r.after("Tobren Vask").tap("Heroic")
	r.useRealDice()
	r.nextStep()
	r.throw("battle roll=23 71")
	r.tap("Muster does the rest")
	r.sees("23*, 71*")
	r.letMusterRoll()
	r.stepUntil("The aftermath")
	r.fits()
	r.nextStep()
	r.tap("Print the players' story")
	r.sees("Players' copy, as defender")
	r.escape()
}
