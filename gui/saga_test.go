package gui_test

import (
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/sample"
	"muster/persistence/campaignfile"
)

func TestTheSagaStaysOutOfSightUntilItIsPlayed(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		must.Have(file.AddCharacter(roster.New("Ann", roster.PC)))
		must.Succeed(t, file.SetGames(combat.Games{NoSaga: true}))
	})
	for _, tab := range []string{"Armies", "Duel", "Schools", "Roster"} {
		r.menu("Go", tab)
		r.seesNo("Saga", "kirmish")
	}
	r.menu("Campaign", "Games…")
	r.tap("The saga", "Play these", "More", "Add a saga sheet…", "Add")
	r.fill("Qik", "2\n")
	r.fill("or type one, as Brawl=3:dagger", "Single Weapon=5:heater\n")
	r.tap("Gear")
	r.fill("or type it; rope=2 is Load 2", "axe\n")
	r.pick("Add a weapon or shield", "Heater shield")
	r.sees("Axe/heater shield | +1 | +10 | +7/+11 | +6")
	r.tap("Design armour…")
	r.pick("Torso", "Mail")
	r.tap("Full")
	r.pick("Leg pieces", "Plate jambes")
	r.sees("A full suit already covers the legs")
	r.pick("Leg pieces", "Nothing")
	r.tap("Hauberk")
	r.pick("Head", "Iron cap")
	r.sees("In all | 5.5 | 3 | Rounded up | 6 | 3")
	r.tap("Wear it")
	r.sees("Mail hauberk and iron cap: Protection 6, Load 3.")

	r.menu("Go", "Armies")
	r.tap("Saga groups", "New group")
	r.pick("Members", "New NPCs: Archer")
	r.tap("Form it")
	r.refused("must lie within 5", func() { r.pick("Add a member", "Ann") })
	r.menu("Go", "Schools")
	r.tap("Someone else", "Ann", "Saga groups")
	r.pick("Practising together", "Bows")
	r.nextStep()
	r.sees("Turb ends a season of Bows")
}

func TestAKnightAndATrainedGroupFightBandits(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		must.Succeed(t, sample.Build(file.Desk))
		ambush := must.Have(file.Campaign().FightNames().Find("Ambush at the toll bridge")).ID
		withoutTheMagus := func(s *skirmish.Setup) { s.Entrants = s.Entrants[:4] }
		must.Succeed(t, file.EditSkirmishSetup(ambush, withoutTheMagus))
		must.Succeed(t, file.SetDiceMode(ask.AllThrown))
	})
	r.menu("Go", "Duel")
	if !strings.Contains(r.screen(), "Roll Initiative") {
		r.tap("Fights", "Ambush at the toll bridge")
	}
	r.tap("Roll Initiative")
	r.throw("initiative=9 6 3 3")
	r.after("9 +2").after("Black Matej").after("3 +5").after("The toll watch").sees("6 +0")

	r.tap("Manoeuvre")
	r.sees("Attack +16", "Defense +10", "to succeed")
	r.tap("Next: disarm · Black Matej")
	r.throw("attack=9, defense=2")
	r.sees("Black Matej drops the pole arm", "The toll watch acts")
	r.after("6 +0").after("Black Matej").sees("3 +2")

	r.tap("Delay", "Attack")
	r.pick("At", "The toll watch")
	r.tap("Next: attack · The toll watch", "Strike first")
	r.throw("priority=2 9", "attack=2, defense=9", "attack=2, defense=9")
	r.sees("The toll watch interrupts in time; Black Matej takes 3 Medium Wounds; Black Matej goes on; a miss")
	r.tap("End the turn", "Charge")

	r.tap("From behind")
	r.tap("Next: charge · The bandit gang")
	r.throw("attack=5, defense=1", "defense again=8", "shock=2", "morale=2")
	r.sees("Sir Oldrich charges The bandit gang", "Big Hynek is prone", "The bandit gang fails Morale, and is disordered")
	r.tap("End the turn", "End the turn", "Rally")
	r.sees("Rally +1", "17% to reach the Ease Factor of 10")
	r.tap("Next: rally")
	r.throw("rally=1", "rally again=9")
	r.sees("it rallies, and is steady")
	r.tap("End the turn", "Bonus to Defense")
	r.sees("+9 on Defense", "Bonus to Attack")

	r.tap("Field", "End it here…", "Overrule", "Apply to the roster")
	r.pick("All dice are thrown", "Muster rolls all dice")
	r.menu("Go", "Roster")
	r.fill("Search names, classes, gear and notes", "Matej")
	r.tap("Health")
	r.sees("3 Medium Wounds (-9)", "Next on 9 Rain 412")
	r.fill("Healing magic", "12\n")
	r.tap("Let days pass", "+ Month", "Close", "+ Month", "Close")
	r.menu("Go", "Roster")
	r.sees("Black Matej: unhurt.", "so it heals")
}

func TestASkirmishOfThreeSidesIsMadeUpOnTheSpot(t *testing.T) {
	r := play(t, func(_ *testing.T, file *campaignfile.File) {
		must.Have(file.RaiseGroup("Grogs", "man-at-arms", 3))
		must.Have(file.AddFight(combat.Saga, "Crossroads"))
	})
	r.menu("Go", "Duel")
	r.pick("Add a character or group", "Grogs (group)")
	r.refused("Nobody who can fight is on the side of The foe", func() { r.tap("Roll Initiative") })
	r.after("The foe").tap("New NPCs…")
	r.pick("Stock sheet", "Bandit")
	r.tap("Bring in", "Add a side")
	r.after("The others").tap("New NPCs…")
	r.pick("Stock sheet", "Knight")
	r.fill("How many", "1\n")
	r.tap("Roll Initiative")
	r.sees("The foe · axe", "The others · long sword")
	r.tap("Auto round")
	r.sees("Round 2 begins")
	r.tap("Play it out")
	r.sees("held the field", "The others | Knight 1")
}
