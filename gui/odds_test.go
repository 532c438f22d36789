package gui_test

import (
	"testing"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

// rivals are the Reds, of 110 AP under CHA 9, and the Blues, of 96 under CHA 16. Preparation is free, so a day has six turns.
func rivals(t *testing.T, book *campaignfile.File) {
	must.Succeed(t, book.SetSwitch("preparation", "free"))
	for s, name := range []string{"Reds", "Blues"} {
		c := roster.New("General of the "+name, roster.NPC)
		c.Level, c.Cha = 4, []int{9, 16}[s]
		leader, err := book.AddCharacter(c)
		must.Succeed(t, err)
		id, err := book.AddArmy(army.Army{Name: name, Leader: leader})
		must.Succeed(t, err)
		_, err = book.AddUnit(id, army.NewUnit([]string{"Pikes", "Orcs"}[s], []int{102, 86}[s]))
		must.Succeed(t, err)
	}
}

// rivalsMeet sets the rivals up at Ford, with Ann, of 7 hit points, among the Reds.
func rivalsMeet(t *testing.T, book *campaignfile.File) {
	rivals(t, book)
	c := roster.New("Ann", roster.PC)
	c.HP, c.MaxHP = 7, 7
	_, err := book.AddCharacter(c)
	must.Succeed(t, err)
	id, err := book.AddBattle("Ford")
	must.Succeed(t, err)
	for _, s := range battle.Sides() {
		must.Succeed(t, book.ChooseArmy(id, s, book.Campaign().Armies.All()[s].ID))
	}
	must.Succeed(t, book.EnterParty(id, battle.Attacker))
}

func TestTheArmiesOddsFollowEveryEdit(t *testing.T) {
	r := play(t, rivals)
	r.tap("Armies")
	r.sees("Reds 22% | draw 10%, nightfall 31% | Blues 37%", "Exact, to the day's end, assuming normal orders")
	before := r.file().Campaign().Settings.Dice
	r.tap("Swap attacker")
	r.sees("Blues 37% | draw 10%, nightfall 31% | Reds 22%")
	r.tap("What if…")
	r.sees("Blues against Reds", "For an even fight, Reds would need", "more Pikes", "Defender: desperate")
	r.tap("Close")
	must.Equal(t, "the campaign's dice", r.file().Campaign().Settings.Dice, before)

	r.after("Pikes").fill("Men", "20\n")
	r.seesNo("Reds 22%")
	r.menu("Edit", "Undo")
	r.sees("Reds 22%")
	r.after("Pikes").fill("Men", "200\n")
	r.after("Orcs").fill("Men", "190\n")
	r.seesNo("nightfall 33%")
	r.tap("At scale 2")
	r.sees("draw 10%")
}

func TestTheForecastBacksTheScaleAdvice(t *testing.T) {
	r := play(t, func(t *testing.T, book *campaignfile.File) {
		rivalsMeet(t, book)
		for _, u := range book.Campaign().Units.All() {
			must.Succeed(t, book.EditUnit(u.ID, "the strength", func(u *army.Unit) error { u.SetFull(290); return nil }))
		}
	})
	r.sees("nightfall >99%", "% at scale 3")
	r.tap("Use scale 3")
	r.seesNo("nightfall >99%")
	r.seesNo("% at scale 3")
}

func TestTheFieldsOddsFollowOrdersAndStances(t *testing.T) {
	r := play(t, rivalsMeet)
	r.sees("Attacker 22%", "Preparation is not yet rolled")
	r.step()
	r.sees("Attacker 22% | draw 10%, nightfall 31% | Defender 37%")
	r.tap("16% to fall")
	r.sees("This turn for Ann", "Normal | 15% | 1% | 15% | 4% | 2.8")
	r.tap("Close", "Heroic")
	r.seesNo("16% to fall")
	r.tap("Retreat")
	r.sees("Defender >99%", "this turn's orders as given")
	r.tap("What if…")
	r.sees("Attacker: normal | 21.8% | 37.4% | 10.2% | 30.6%", "Stances this turn")
	r.tap("Close")
	r.step()
	r.seesNo("What if…")
}

func TestAStudyPlanOpensFromAnyPass(t *testing.T) {
	r := play(t, func(t *testing.T, book *campaignfile.File) {
		c := roster.New("Ann", roster.PC)
		c.Level, c.Int, c.Arms = 4, 12, roster.Arms{Weapon: "rapier", Proficient: []string{"rapier"}}
		_, err := book.AddCharacter(c)
		must.Succeed(t, err)
	})
	r.tap("Schools", "Rhildric", "Royal Display", "Plan the way to it…")
	r.sees("Ann: the way to Royal Display", "Join Rhildric", "At the least | 2 | 700 | 3 | 0", "Expected | 3.3 | 1,100 | 3 | 1.3")
}

func TestADuelShowsTheOddsOfThePlotAtHandToItsPlotterAlone(t *testing.T) {
	r := dueling(t, underCover)
	r.seesNo("Lands")
	r.tap("Show my plot")
	// THAC0 15 against AC 10 needs 5, and 3 with the right guess.
	r.sees("Guess | Lands | Basic | Death | Right | 90% | 65% | 50% | 1 step off | 80% | 55%")
	r.tap("Compare…", "2 steps off")
	r.sees("Normal | 70% | 45% | 30% | – | –", "Sap | 50%", "Called shot to the head | 50% | – | – | 2%", "Throw sand or a drink")
	r.tap("Close", "Stand Fast", "Press", "Parry")
	r.sees("Right | 0%")
	r.tap("Lock in the plot")
	r.seesNo("Lands")
	r.tap("Show my plot")
	r.sees("Guess | Lands | Right | 90%")
}

func TestADuelsEstimateIsLabelledAndSavesNothing(t *testing.T) {
	r := play(t, func(t *testing.T, book *campaignfile.File) {
		fencers(t, book)
		id, err := book.AddFight(combat.SouthSeas, "Dawn")
		must.Succeed(t, err)
		for _, s := range duel.Sides() {
			must.Succeed(t, book.ChooseDuelist(id, s, book.Party()[s].Character))
		}
		must.Succeed(t, book.Rearrange(id, func(s *duel.Setup) { s.Terms = duel.ToFirstBlood }))
	})
	history := r.file().History()
	r.tap("Duel", "Estimate who will win…")
	r.sees("Edda wins", "Brannoc wins", "±", "An estimate from 2,500 fights")
	r.seesNo("Stop")
	must.Equal(t, "the history", r.file().History(), history)
}
