package gui_test

import (
	"testing"

	"muster/domain/army"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

// rivals are the Reds, of 110 AP under CHA 9, and the Blues, of 96 under CHA 16. Preparation is free, so a day has six turns.
func rivals(t *testing.T, file *campaignfile.File) {
	must.Succeed(t, file.SetSwitch("preparation", "free"))
	raise := func(name string, charisma int, unit string, men int) {
		general := roster.New("General of the "+name, roster.NPC)
		general.Level = 4
		general.Cha = charisma
		id := must.Have(file.AddArmy(army.Army{Name: name, Leader: must.Have(file.AddCharacter(general))}))
		must.Have(file.AddUnit(id, army.NewUnit(unit, men)))
	}
	raise("Reds", 9, "Pikes", 102)
	raise("Blues", 16, "Orcs", 86)
}

// rivalsMeet sets the rivals up at Ford, with Ann, of 7 hit points, among the Reds.
func rivalsMeet(t *testing.T, file *campaignfile.File) {
	rivals(t, file)
	must.Have(file.AddCharacter(newCharacter("Ann", roster.PC, 1, 7)))
	planFord(t, file)
}

func TestTheArmiesOddsFollowEveryEdit(t *testing.T) {
	r := play(t, rivals)
	r.tap("Armies")
	r.sees("Reds 22% | draw 10%, nightfall 31% | Blues 37%", "Exact, to the day's end, assuming normal orders")
	before := r.campaign().Settings.Dice
	r.tap("Swap attacker")
	r.sees("Blues 37% | draw 10%, nightfall 31% | Reds 22%")
	r.tap("What if…")
	r.sees("Blues against Reds", "For an even fight, Reds would need", "more Pikes", "Defender: desperate")
	r.tap("Close")
	must.Equal(t, "the campaign's dice", r.campaign().Settings.Dice, before)

	r.tap("Pikes")
	r.after("Pikes").fill("Men", "20\n")
	r.seesNo("Reds 22%")
	r.undo()
	r.sees("Reds 22%")
	r.after("Pikes").fill("Men", "200\n")
	r.tap("Orcs")
	r.after("Orcs").fill("Men", "190\n")
	r.sees("at scale 3 (Muster's addition)", "To the end: attacker ")
	must.Succeed(t, r.file().SetSwitch("scale", "as-written"))
	r.after("Orcs").fill("Men", "191\n")
	r.seesNo("at scale 3")
}

func TestSetUpShowsWhatWallsAreWorthByEitherSwitch(t *testing.T) {
	r := play(t, rivalsMeet)
	r.sees("Attacker 22%", "Defender 37%", "Heavy fortification +5 | +2.6%")
	r.pick("Once", "For each defender")
	r.seesNo("Heavy fortification +5 | +2.6%")
	r.tap("Begin the battle")
	must.Hold(t, "the battle has the switch", r.battle().Rules.Switches.Has(rules.WallsPerDefender))
	must.Hold(t, "the campaign has not", !r.file().Rules().Mass.Switches.Has(rules.WallsPerDefender))
}

func TestTheFieldsOddsFollowOrdersAndStances(t *testing.T) {
	r := play(t, rivalsMeet)
	r.sees("Attacker 22%", "Preparation is not yet rolled")
	r.nextStep()
	r.sees("Attacker 22% | Defender 37% | draw 10%, nightfall 31%")
	r.tap("16%+ to fall")
	r.sees("This turn for Ann", "Normal | 16%+ | 15% | 1% | 15% | 4% | 2.8")
	r.tap("Close", "Heroic")
	r.seesNo("16%+ to fall")
	r.tap("Retreat")
	r.sees("Defender >99%", "this turn's orders as given")
	r.tap("What if…")
	r.sees("Attacker: normal | 21.8% | 37.4% | 10.2% | 30.6%", "Stances this turn")
	r.tap("Close")
	r.nextStep()
	r.seesNo("What if…")
}

func TestAChanceToFallAndAChallengeCountTheFightToCome(t *testing.T) {
	estimating(t, 20)
	r := play(t, rivalsMeet)
	r.nextStep()
	r.sees("% to fall")
	r.seesNo("16% to fall", "%+ to fall")
	r.useRealDice()
	r.after("Ann").tap("Challenge")
	r.sees("Whom does Ann challenge?", "%, if Muster fights it.")
	r.tap("Challenge")
	r.throw("challenge accepted=1", "level of the foe=6")
	r.sees("Ann challenges", "%, if Muster fights it.")
	r.tap("Fight…", "South Seas duel")
	r.sees("%, if Muster fights it.")
}

func TestAStudyPlanOpensFromAnyPass(t *testing.T) {
	estimating(t, 10)
	r := play(t, func(_ *testing.T, file *campaignfile.File) {
		c := roster.New("Ann", roster.PC)
		c.Level = 4
		c.Int = 12
		c.Arms = roster.Arms{Weapon: "rapier", Proficient: []string{"rapier"}}
		must.Have(file.AddCharacter(c))
		c.Name = "Corvane"
		c.Kind = roster.NPC
		must.Have(file.AddCharacter(c))
	})
	r.tap("Schools", "Ann", "Rhildric", "Royal Display", "Plan the way to it…")
	r.sees("Ann: the way to Royal Display", "Join Rhildric", "At the least | 3 | 900 | 3 | 0", "Expected | 5 | 1,433 | 3 | 2")
	r.sees("Against Corvane, ", "with Royal Display alone added")
	r.pick("Its worth against", "A level-4 champion, made up")
	r.sees("Against a level-4 champion, ")
}

func TestADuelShowsTheOddsOfThePlotAtHandToItsPlotterAlone(t *testing.T) {
	r := dueling(t, underCover)
	r.seesNo("Lands")
	r.tap("Show my plot")
	// THAC0 15 against AC 10 needs 5, and 3 with the right guess.
	r.sees("Guess | Lands | Basic | Death | Right | 90% | 65% | 50% | 1 step off | 80% | 55%")
	r.tap("Compare…", "2 steps off")
	r.sees("Normal | 70% | 45% | 30% | – | –", "Sap | 50%", "Called shot to the head | 50% | 25% | 10% | 2%", "Throw sand or a drink")
	r.tap("Close", "Stand Fast", "Press", "Parry")
	r.sees("Right | 0%")
	r.tap("Lock in the plot")
	r.seesNo("Lands")
	r.tap("Show my plot")
	r.sees("Guess | Lands | Right | 90%")
}

func TestADuelsOddsAreThereUnaskedForTheGMAloneAndSaveNothing(t *testing.T) {
	estimating(t, 10)
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		dawn(t, file, func(s *duel.Setup) { s.Terms = d20.ToFirstBlood })
	})
	history, dice := r.file().History(), r.campaign().Settings.Dice
	r.tap("Duel")
	r.sees("±", "Risk of death: Edda <1%, Brannoc <1%.")
	r.tap("Risk of death: Edda <1%, Brannoc <1%.")
	r.sees("Won by Edda", "Won by Brannoc", "A draw", "Edda dies", "An estimate from 10 playings")
	widgets.Dismiss(r.canvas())
	must.Equal(t, "the history", r.file().History(), history)
	must.Equal(t, "the campaign's dice", r.campaign().Settings.Dice, dice)
	r.tap("Begin the duel")
	r.seesNo("±", "Risk of death")
	r.tap("Show my plot")
	r.seesNo("±", "Risk of death")
}

func TestAPartyThatIsInNoDangerIsNotListedByName(t *testing.T) {
	estimating(t, 10)
	r := play(t, fencers)
	r.tap("Duel", "New melee")
	r.write("2 kobolds\n")
	r.sees("<1% Kobold × 2", "Risk of death: each PC <1%.")
}

func TestAMeleesOddsFollowItsSetUpAndGoWhenItIsOver(t *testing.T) {
	estimating(t, 10)
	r := facing(t, "3 orcs with 5 hp")
	r.sees("An even fight is ", " orcs. Risk of death: Wen ")
	r.tap("Begin the melee")
	r.sees("An even fight is ")
	r.tap("Bring in", "More foes…")
	r.write("6 trolls\n")
	r.sees("<1% Wen", "Risk of death: Wen ")
	r.seesNo("An even fight")
	r.tap("Play it out")
	r.seesNo("Risk of death")
}
