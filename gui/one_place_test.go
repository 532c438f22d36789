package gui_test

import (
	"testing"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

// secondPlanned is Ford under way, and the battle Hill set up between the same armies.
func secondPlanned(t *testing.T, file *campaignfile.File) {
	underway(t, file)
	hill := must.Have(file.AddBattle("Hill"))
	for _, s := range battle.Sides() {
		must.Succeed(t, file.ChooseArmy(hill, s, file.Campaign().Armies.All()[s].ID))
	}
}

func TestASetUpShowsWhoIsStillFightingAndOffersToEndThat(t *testing.T) {
	r := play(t, secondPlanned)
	r.tap("Battles", "Hill")
	r.sees("in the running battle Ford, which must end first.")
	r.nextStep()
	r.sees("End it now")
	r.key("Return")
	r.sees("Next: play turn")
	must.Hold(t, "Enter has left Ford running", r.battle().Running())

	r.tap("Battles", "Hill", "End it…", "End it now")
	r.seesNo("must end first")
	r.tap("Begin the battle")
	must.Equal(t, "Ford's phase", r.battle().Phase, battle.Closed)
	must.Hold(t, "Hill is running", r.campaign().Battles.All()[1].Running())
}

func TestAFormThatNeedsSomeoneBusyLeadsToTheirFight(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		underway(t, file)
		brawl := must.Have(file.AddFight(combat.OSRIC, "Brawl"))
		must.Succeed(t, entity.FirstError(
			file.EnterMelee(brawl, 0, must.Have(file.Campaign().CharacterNames().Find("Brannoc")).ID),
			file.EnterMelee(brawl, 1, must.Have(file.AddCharacter(roster.New("Thug", roster.NPC)))),
			file.BeginFight(brawl)))
	})
	r.menu("Go", "Battle")
	r.after("Brannoc").tap("Challenge")
	r.tap("Challenge")
	r.sees("Brannoc is in the running melee Brawl.")
	r.tap("Go to it")
	r.sees("Brawl", "Thug")
	must.Hold(t, "every dialog is closed", r.canvas().Overlays().Top() == nil)
}

func TestHitPointsTypedOnTheSheetReachTheBattle(t *testing.T) {
	r := play(t, underway)
	r.menu("Go", "Roster")
	r.tap("Brannoc")
	r.sees("In the running battle Ford.")
	r.fill("Hit points", "3")
	r.key("Return")
	r.tap("Go to it")
	r.after("Brannoc").sees("3/")
}
