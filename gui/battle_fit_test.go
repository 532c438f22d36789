package gui_test

import (
	"fmt"
	"testing"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/phrase/phrasetest"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

const longArmy = "Free Company of the Northern Borderlands"

// crowdedWar is a large battle set up, in which everything has a name of forty letters and six PCs attack.
func crowdedWar(t *testing.T, file *campaignfile.File) {
	for i := range 6 {
		must.Have(file.AddCharacter(newCharacter(fmt.Sprint("Aldebrand Featherstonehaugh of Westerl ", i+1), roster.PC, 6, 300)))
	}
	leader := file.Campaign().Characters.All()[0].ID
	hosts := []army.Army{{Name: longArmy, Leader: leader}, {Name: "Horde of the Red Hand and the Broken Eye"}, {Name: "Reserve"}}
	for _, host := range hosts {
		id := must.Have(file.AddArmy(host))
		must.Have(file.AddUnit(id, phrasetest.Unit("600 spearmen")))
	}
	planFord(t, file)
	must.Succeed(t, file.RenameBattle(ford(file).ID, "The Second Battle of the Westmarch Fords"))
}

func TestABattlesSetUpFitsASmallScreen(t *testing.T) {
	r := play(t, crowdedWar)
	r.sees("Add the party", "Very favourable terrain +3", "Troops | Equipment")
	r.fits()
	r.sees("Add the party", "Begin the battle")
	r.seesNo("Very favourable terrain +3")
	r.tap("Circumstances", "Very favourable terrain +3")
	r.fill("Your own, such as “-2 mud”", "-2 mud to the knees\n")
	must.Equal(t, "the circumstances", r.battle().Plan.Sides[battle.Attacker].Circumstances, []string{"very-favourable-terrain"})
	r.fits()
	r.dialogFits("What if…")
	r.dialogFits("Hold men back…")
	r.tap("Battles")
	r.fits()
}

func TestABattleIsFoughtToItsStoryOnASmallScreen(t *testing.T) {
	r := play(t, crowdedWar).smallScreen()
	r.tap("As written", "Begin the battle")
	r.fits()
	r.useRealDice()
	r.nextStep()
	r.fits()
	r.throw("battle roll=63 41")
	r.fits()
	r.sees("Continue", "Muster does the rest")
	r.tap("Muster does the rest")
	r.letMusterRoll()
	r.sees("had the upper hand")
	r.fits()
	r.tap("What if…")
	r.fits()
	r.tap("Close")
	// Muster stops for each PC who is in danger, and says so.
	for r.battle().State.Outcome == battle.Ongoing {
		r.tap("Let Muster play to the day's end")
		r.fits()
	}
	r.tap("Fight on: day 2…")
	r.fits()
	r.escape()
	r.tap("End here and go to the aftermath")
	r.fits()
	r.tap("Apply to roster and armies")
	r.fits()
	r.tap("Print the players' story")
	r.sees("Players' copy, as attacker")
	r.seesNo("GM's copy")
}
