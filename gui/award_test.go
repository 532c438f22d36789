package gui_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

// novices are two PCs and an NPC, all fighters of level 1 with 10 hit points.
func novices(_ *testing.T, file *campaignfile.File) {
	must.Have(file.AddCharacter(newCharacter("Edda", roster.PC, 1, 10)))
	must.Have(file.AddCharacter(newCharacter("Brannoc", roster.PC, 1, 10)))
	must.Have(file.AddCharacter(newCharacter("Hob", roster.NPC, 1, 10)))
}

func TestTheAwardFormShowsEachShareAsItIsTyped(t *testing.T) {
	r := play(t, novices)
	r.tap("Award…")
	r.write("900\t100\tthe wreck")
	r.sees("1,000 XP to share", "Edda | 500 | 50", "Brannoc | 500 | 50")
	r.pick("Add a henchman or someone else…", "Hob")
	r.sees("Edda | 333 | 40", "Hob | Henchman | 166 | 20")
	r.tap("Henchman", "Brannoc", "The gold is a gift, and earns no XP")
	r.sees("Edda | 450 | 50", "Hob | Henchman | 450 | 50")
	r.tap("Award")
	must.Equal(t, "the XP of each", [3]int{r.character("Edda").XP, r.character("Brannoc").XP, r.character("Hob").XP}, [3]int{450, 0, 450})
	r.sees("Purse, gp | 50")
	r.undo()
	r.sees("Purse, gp | 0")
}

func TestAnAwardOffersItsLevelsAndTakesTheirDiceInPlace(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		novices(t, file)
		must.Succeed(t, file.SetDiceMode(ask.PlayersThrow))
	})
	r.menu("Campaign", "Award XP and gold…")
	r.refused("is not a whole number", func() { r.write("lots\n") })
	r.fill("XP", "9000\n")
	r.sees("Edda: level 2", "Brannoc: level 2")
	r.tap("Level up")
	r.throw("hit die=7 3")
	r.sees("Edda reaches level 2.", "making 13", "Edda: level 3")
	r.tap("Brannoc: level 3", "Level up")
	r.throw("hit die=1")
	r.sees("New levels", "Edda reaches level 3.")
	r.tap("Close")
	r.sees("Edda | PC | Fighter 3 |  | 18", "Brannoc | PC | Fighter 2 | Level up | 13")
}

func TestABattlesAftermathOffersTheLevelsThatItEarned(t *testing.T) {
	r := play(t, fought)
	r.after("Brannoc").tap("Adjust XP")
	r.write("500000\theld the ford\n")
	r.nextStep()
	r.sees("Brannoc: level 10")
	r.tap("Level up", "Close")
	must.Equal(t, "the level", r.character("Brannoc").Level, 10)
}
