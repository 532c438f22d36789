package gui_test

import (
	"testing"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/must"
	"muster/persistence/campaignfile"
)

func TestARivalIsTypedOnTheDuelsSetUp(t *testing.T) {
	r := play(t, fencers)
	r.tap("Duel", "New duel")
	r.write("Dawn\n")
	r.pick("Choose a character", "Edda")
	r.fill("Rochefort, fighter 5, rapier, DEX 16", "Milady, thief 5, rapier\n")
	r.sees("Milady", "Thief 5")
	r.tap("Begin the duel")
	must.Equal(t, "the rival", r.duel().Fighter(1).Name, "Milady")
}

func TestAFallenTrollIsBurntWithAClick(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		fencers(t, file)
		id := must.Have(file.AddFight(combat.OSRIC, "Bridge"))
		must.Succeed(t, file.PitPartyAgainst(id, "a troll and an orc"))
		must.Succeed(t, file.BeginFight(id))
		must.Succeed(t, file.OverruleFighter(id, file.Campaign().Belongings(id).Foes[0].ID, d20.Ruling{HP: -1}, ""))
	})
	r.tap("Duel")
	r.sees("Troll is down, but will rise again unless burnt.")
	r.tap("Burn Troll")
	must.Equal(t, "the troll", r.melee().On(1)[0].Fate, d20.Dead)
	r.seesNo("For you to apply")
}

func TestThePartyJoinsASkirmishTogether(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		_, _, err := file.EnterCharacters("Radim, saga knight\nJaromir, saga magus")
		must.Succeed(t, err)
		must.Have(file.AddFight(combat.Saga, "Ford"))
	})
	r.tap("Duel", "Add the party")
	r.sees("Radim", "Jaromir", "Undo: Bring in the party")
	r.seesNo("Add the party")
}
