package gui_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

// fencers is three like PCs with rapiers and cloaks, and Odo, who has no sword.
// Edda knows two passes and a style. All dice are thrown.
func fencers(t *testing.T, file *campaignfile.File) {
	for _, name := range []string{"Edda", "Brannoc", "Pike", "Odo"} {
		c := newCharacter(name, roster.PC, 6, 40)
		if name != "Odo" {
			c.Arms = roster.Arms{Weapon: "rapier", Proficient: []string{"rapier"}, Skills: []string{"cloak", "dirty fighting"}}
		}
		must.Have(file.AddCharacter(c))
	}
	edda := file.Party()[0].Character
	joining := school.Request{Act: school.Join, Character: edda, School: "Draysean", Veteran: true, Overrule: new("")}
	must.Succeed(t, file.Learn(joining))
	for _, subject := range []string{"Sword Cities fencing", "Swift Sting", "Surgeon's Knife"} {
		must.Succeed(t, file.Learn(school.Request{Act: school.RecordKnown, Character: edda, Subject: subject, Overrule: new("")}))
	}
	must.Succeed(t, file.SetDiceMode(ask.AllThrown))
}

// dawn is the fencers, with the duel "Dawn" set up between Edda and Brannoc.
func dawn(t *testing.T, file *campaignfile.File, arrange func(*duel.Setup)) entity.ID {
	fencers(t, file)
	id := must.Have(file.AddFight(combat.SouthSeas, "Dawn"))
	for _, s := range duel.Sides() {
		must.Succeed(t, file.ChooseDuelist(id, s, file.Party()[s].Character))
	}
	must.Succeed(t, file.EditDuelSetup(id, arrange))
	return id
}

// dueling opens the window on round 1 of Dawn.
func dueling(t *testing.T, arrange func(*duel.Setup)) *robot {
	return play(t, func(t *testing.T, file *campaignfile.File) { must.Succeed(t, file.BeginFight(dawn(t, file, arrange))) })
}

func onPaper(s *duel.Setup) { s.OpenPlots = true }

func underCover(*duel.Setup) {}

func (r *robot) duel() *duel.Duel { return r.campaign().Duels.All()[0] }

// plot taps the move, the strike and any forms, and locks them in.
func (r *robot) plot(taps ...string) {
	r.Helper()
	r.tap(append(taps, "Lock in the plot")...)
}

// standOff has both stand fast and guess right, with neither reading the other.
func (r *robot) standOff() {
	r.Helper()
	r.plot("Stand Fast", "Stand Fast")
	r.plot("Stand Fast", "Stand Fast")
	r.throw("reading=20 20")
}

// playSwiftStingRound has Edda hit with the proposed pass, which is Swift Sting, and Brannoc miss.
func (r *robot) playSwiftStingRound() {
	r.Helper()
	r.standOff()
	r.throw("initiative=1 9", "attack=17")
	r.write("\n")
	r.throw("damage=4", "attack=1")
}

// holdsAdvantage checks which card has the badge. Edda's card comes before Brannoc's.
func (r *robot) holdsAdvantage(name, why string) {
	r.Helper()
	must.Equal(r, "the badge is on Brannoc's card", strings.Contains(r.after("Brannoc").screen(), "Advantage"), name == "Brannoc")
	r.sees("Has the advantage: " + explain.Lower(why))
}

// arrangeDuel starts the set-up of "Dawn", between Edda and Brannoc.
func (r *robot) arrangeDuel() {
	r.Helper()
	r.tap("Duel", "New duel")
	r.write("Dawn\n")
	r.pick("Choose a character", "Edda")
	r.pick("Choose a character", "Brannoc")
}

func TestFiveRoundsWithAReadATurnaboutAPassACalledShotAndATheft(t *testing.T) {
	r := play(t, fencers)
	r.arrangeDuel()
	r.tap("I enter both plots from paper: no cover screen", "Begin the duel")

	r.plot("Press", "Stand Fast")
	r.plot("Slide Left", "Duck")
	r.throw("reading=5 20")
	r.tap("Ask the foe's position")
	r.sees("Slide Left | Foe is here")
	r.tap("Slide Left", "Go on to the reveal")
	r.sees("Slide Left | Brannoc, ×\u00a0Edda", "Edda: Press, no defence; normal attack at Slide Left.")
	r.sees("moved the guess from Stand Fast")
	r.throw("initiative=1 9", "attack=2", "attack=3")
	r.holdsAdvantage("Edda", "The first initiative")
	r.sees("Round 2", "Dice: 3*", "Slide Left | Foe was here")

	r.standOff()
	r.throw("initiative=5 5", "attack=1", "attack=1")
	r.holdsAdvantage("Brannoc", "A turnabout, on equal dice.")

	r.standOff()
	r.throw("initiative=1 9", "attack=1", "attack=17")
	r.tap("Swift Sting")
	r.throw("damage=4")
	r.sees("36/40 hp", "Cut sword arm (-2 to hit, until healed)")

	r.pick("No called shot", "Called: legs")
	r.sees("To numb Brannoc")
	r.standOff()
	r.throw("initiative=1 9", "attack=1", "called shot=15")
	r.sees("Swift Sting")
	r.tap("A plain hit")
	r.throw("damage=3")
	r.sees("called shot with the rapier", "33/40 hp", "hits the foe for 3.", "Slide Left | trap, disarm, feint, outside")

	r.standOff()
	r.tap("Muster does the rest")
	r.sees("Round 6")
	r.tap("Why not the others?")
	r.sees("Odo: not proficient")
	r.escape()
	r.after("Swift Sting was seen. Who tries to steal it?").tap("Pike")
	r.throw("understanding=1")
	r.sees("Pike watches Swift Sting")
	r.tap("Close")
	r.sees("Nobody can steal Swift Sting")
}

func TestATheftThatMusterRollsIsToldWithoutLeavingTheDuel(t *testing.T) {
	r := dueling(t, onPaper)
	r.playSwiftStingRound()
	r.letMusterRoll()
	r.after("Swift Sting was seen. Who tries to steal it?").tap("Pike")
	r.sees("Pike watches Swift Sting", "how Swift Sting is done")
	r.tap("Close")
	r.sees("Lock in the plot")
}

func TestASecondAttackThatReadsLikeTheFirstGetsAnEmptyDie(t *testing.T) {
	r := play(t, fencers)
	r.fill("6", "13\n")
	r.arrangeDuel()
	r.tap("I enter both plots from paper: no cover screen")
	r.nextStep()
	r.plot("Stand Fast", "Jump")
	r.plot("Duck", "Parry")
	r.throw("reading=20 20", "initiative=1 9", "attack=2", "attack=3")
	r.sees("Round 2", "Dice: 3*")
	r.tap("Edda misses.")
	r.sees("Dice: 2*")
}

func TestNothingOnTheScreenDependsOnALockedPlot(t *testing.T) {
	screens := func(plot ...string) string {
		r := dueling(t, underCover)
		var seen []string
		note := func() { seen = append(seen, r.screen()) }
		r.tap("Show my plot")
		r.plot(plot...)
		r.sees("Hand the laptop to Brannoc")
		note()
		r.tap("Show the GM's view")
		note()
		r.undo()
		r.tap("Hand the laptop over")
		r.sees("Hand the laptop to Edda")
		note()
		r.nextStep()
		note()
		r.tap("Cover the screen", "Show the GM's view", "Redo", "Hand the laptop over", "Show my plot")
		note()
		r = r.restart()
		r.sees("Hand the laptop to Brannoc")
		r.tap("Show my plot")
		r.plot("Jump", "Jump")
		note()
		r.tap("Show the GM's view")
		note()
		r.throw("reading=20 5")
		r.sees("Brannoc reads Edda", "Hand the laptop to Brannoc")
		r.tap("Show my plot")
		note()
		return strings.Join(seen, "\n")
	}
	afterAFeint := screens("Stand Fast", "Duck", "Weapon block", "With the cloak", "Feint")
	must.Equal(t, "what Brannoc sees", afterAFeint, screens("Roll Left", "Parry"))
}

func TestLeavingCoversAHalfMadePlotAndKeepsIt(t *testing.T) {
	r := dueling(t, underCover)
	r.tap("Show my plot", "Duck", "Press")
	for _, away := range [][]string{{"Roster", "Duel"}, {"Cover the screen", "Show the GM's view", "Fights", "Dawn"}} {
		r.tap("Smash")
		r.sees("from Duck")
		r.tap(away...)
		r.seesNo("Duck", "Lock in")
		r.tap("Show my plot")
		r.sees("Duck | Move", "Press | Strike")
	}
	r.fits()
}

func TestTheCloakBoxDoesNotKeepTheKeyboardForTheNextPlayer(t *testing.T) {
	r := dueling(t, underCover)
	r.tap("Show my plot", "Duck", "Press", "Weapon block", "With the cloak")
	r.canvas().Focus(find[*widgets.CheckBox](r, "With the cloak"))
	r.nextStep()
	must.Hold(t, "the cloak is plotted", r.duel().Fighter(0).Plot.WithCloak)
	must.Equal(t, "what has the keyboard", r.canvas().Focused(), nil)
}

func TestAnIllegalPlotIsStoppedWithItsReason(t *testing.T) {
	r := dueling(t, onPaper)
	r.refused("A plot needs a position", func() { r.plot() })
	r.refused("needs a shield", func() { r.tap("Shield block") })
	r.refused("Smash cannot be made from Duck", func() { r.tap("Duck", "Smash") })
	r.tap("Where I move", "Jump", "Smash", "Where I move", "Duck")
	r.plot("Press")
	want := duel.Plot{Position: "Duck", Defence: d20.NoDefence, Guess: "Press", Attack: duel.PlainAttack}
	must.Equal(t, "the plot", *r.duel().Fighter(0).Plot, want)
}

func TestTheBoardWarnsOfADefenceThatWastesACalledShot(t *testing.T) {
	r := dueling(t, onPaper)
	r.pick("No called shot", "Called: head")
	r.seesNo("no attack for what was declared")
	r.tap("Parry")
	r.sees("no attack for what was declared")
}

func TestADuelBegunAgainFollowsItsNewSetUp(t *testing.T) {
	r := dueling(t, underCover)
	r.tap("Show the GM's view")
	r.undo()
	r.tap("I enter both plots from paper: no cover screen", "Begin the duel")
	r.sees("Edda: where do you move?")
}

func TestAReadingAllowsOneChange(t *testing.T) {
	r := dueling(t, onPaper)
	r.plot("Stand Fast", "Stand Fast")
	r.plot("Duck", "Duck", "Weapon block")
	r.throw("reading=5 20")
	r.tap("Ask the foe's defence")
	r.sees("The defence of Brannoc: Weapon block.")
	r.refused("may move one step", func() { r.tap("Roll Left") })
	r.tap("Duck", "Feint", "Go on to the reveal")
	r.sees("Edda: Stand Fast, no defence; feint at Stand Fast.")
}

func TestTheSetUpIsSavedAndAStyleNeedsItsWeapon(t *testing.T) {
	r := play(t, fencers)
	r.pick("Wields", "Nothing")
	r.tap("Duel", "New duel")
	r.write("Dawn\n")
	r.sees("Choose both duelists")
	r.pick("Choose a character", "Edda")
	r.refused("Nobody can duel themselves", func() { r.pick("Choose a character", "Edda") })
	r.pick("Choose a character", "Brannoc")
	r.sees("Edda wields nothing")
	r.pick("Nothing", "Sabre")
	r.seesNo("Edda wields nothing")
	must.Equal(t, "her weapon", r.character("Edda").Arms.Weapon, "sabre")
	r.undo()
	r.pick("No style", "Sword Cities fencing")
	r.tap("Begin the duel")
	r.nextStep()
	r.sees("Being set up")
	r.after("Hours in great heat").sees("Sword Cities fencing")
	r.pick("Sword Cities fencing", "No style")

	r.pick("Open ground", "A narrow ledge")
	r.tap("Death", "Has a cloak", "Stubborn against fear", "Not humanoid", "Nobody watches",
		"Cornered: no room to flee", "Nothing within reach to seize or topple", "Leave out the weapons' knockdown dice")
	r.fill("Death Move save", "12\n")
	r.fill("The drop, in feet", "50\t2\t3\n")
	r.tap("Scorching: practice in armour is no help")
	r.tap("Begin the duel")
	must.Equal(t, "the set-up", r.duel().Setup, duel.Setup{
		Sides: [2]duel.Entrant{
			{Character: r.character("Edda").ID, Manner: d20.Manner{Stubborn: true, Beast: true, DeathSave: 12}},
			{Character: r.character("Brannoc").ID, Manner: d20.Manner{Cloak: true}},
		},
		Scene: d20.Scene{
			Terms: d20.ToDeath, Ground: d20.Narrow, Drop: 50, Footing: 2, HeatHours: 3,
			Scorching: true, Cornered: true, Bare: true, Secret: true, NoKnockdowns: true,
		},
	})
	r.tap("Show the GM's view")
	r.refused("no room to flee", func() { r.tap("Other", "Flees") })
}

func TestTheCardDeclaresStuntsModifiersAndStyles(t *testing.T) {
	r := dueling(t, func(s *duel.Setup) {
		onPaper(s)
		s.Ground = d20.Rotten
		s.Sides[0].Style = "Sword Cities fencing"
	})
	declared := func() duel.Declaration { return r.duel().Fighter(0).Declared }
	r.offersDimmed("No stunt", "Wipe the eyes clear (Edda has nothing in the eyes)")
	r.pick("No stunt", d20.Topple.Label())
	r.fill("Damage", "2d6\n")
	must.Equal(t, "the damage", declared().Damage.String(), "2d6")
	r.offersDimmed("No called shot", "Called: head (there is one called shot a round, and that stunt is one)")
	r.pick(d20.Topple.Label(), d20.DirtyTrick.Label())
	r.tap("The foe expects fair play: +2 rather than +1", "Declare it")
	must.Hold(t, "the foe expects fair play", declared().FairFoe)
	r.pick(d20.DirtyTrick.Label(), d20.Seize.Label())
	r.tap("It must be wrenched free, in place of an attack", "Declare it")
	must.Hold(t, "a fixed item is seized", declared().Stunt == d20.Seize && declared().Fixed)
	r.tap("Other", "Steps on a weak spot", "Other", "A modifier for this round…")
	r.refused("The modifier must", func() { r.write("99\n") })
	r.fill("99", "2\n")
	r.sees("Seize an improvised weapon; steps on a weak spot; +2 from the GM.")

	r.tap("Style and passes")
	r.sees("Sword Cities fencing.", "Swift Sting, on a hit by 5")
	r.escape()
	r.tap("Other", "No style")
	must.Equal(t, "the style", r.duel().Fighter(0).Style, "")
	r.fits()
}

func TestWhatCannotBeDeclaredIsDimmedWithItsReason(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		dawn(t, file, func(s *duel.Setup) {
			onPaper(s)
			s.Sides[0].Style = ""
			s.Bare = true
		})
	})
	r.tap("Duel")
	r.pick("Rapier", "Long sword")
	r.sees("With the long sword, Edda will be without Swift Sting")
	r.tap("Begin the duel")
	r.offersDimmed("Any pass", "Swift Sting (cannot be made: it was learned on the rapier)")
	r.offersDimmed("No stunt", "Throw sand or a drink (there is nothing within reach here)")
	r.pick("No called shot", "Called: head")
	r.offersDimmed("No stunt", "Toss the cloak over the foe (there is one called shot a round, and that stunt is one)")
}

func TestInPublicEnterMakesNoPass(t *testing.T) {
	r := dueling(t, func(s *duel.Setup) { s.OpenPlots, s.Public = true, true })
	r.standOff()
	r.throw("initiative=1 9", "attack=15")
	r.sees("Swift Sting")
	r.fits()
	r.write("\n")
	r.throw("damage=4")
	r.sees("Edda hits Brannoc for 4.")
}

func TestTheBoardStaysStillThroughARound(t *testing.T) {
	r := dueling(t, onPaper)
	r.muster.Window().Resize(fyne.NewSize(1366, 730))
	place := func() fyne.Position {
		return r.app.Driver().AbsolutePositionForObject(find[*widgets.Tile](r, "Crouch Back"))
	}
	first := place()
	r.standOff()
	r.throw("initiative=1 9", "attack=17")
	must.Equal(t, "the square in mid-round", place(), first)
	r.tap("Swift Sting")
	r.throw("damage=4", "attack=1")
	r.sees("Round 2", "Advantage", "Cut sword arm")
	must.Equal(t, "the square in the next round", place(), first)
}

func TestALastingWoundReachesTheSheetOnlyWhenApplied(t *testing.T) {
	r := dueling(t, func(s *duel.Setup) { s.OpenPlots, s.Secret = true, true })
	r.playSwiftStingRound()
	r.seesNo("steal")
	r.after("Brannoc").tap("Other", "Yields")
	r.sees("Edda made Brannoc yield in round 2.")
	must.Equal(t, "hit points before", r.character("Brannoc").HP, 40)
	r.tap("Apply to the roster")
	r.seesNo("Apply to the roster")
	r.tap("Roster", "Brannoc")
	r.sees("Hit points | 36", "Lasting wounds | Cut sword arm")
	r.tap("Heal it")
	r.seesNo("Lasting wounds")
	must.Equal(t, "hit points after", r.character("Brannoc").HP, 36)
}

func TestADeathMoveCountsDown(t *testing.T) {
	r := dueling(t, onPaper)
	r.standOff()
	r.throw("initiative=1 9", "attack=20")
	r.tap("Surgeon's Knife")
	r.throw("damage=1", "save=1", "rounds=3")
	r.tap("One round goes by (3 left)")
	r.sees("Dies in 2 rounds")
	r.tap("Healed in time")
	r.sees("Brannoc is healed in time")
	r.undo()
	r.tap("No help comes", "Apply to the roster")
	must.Equal(t, "Brannoc", r.character("Brannoc").Status, roster.Dead)
}

func TestTheGMOverrulesADuel(t *testing.T) {
	r := dueling(t, onPaper)
	r.tap("Overrule", "Brannoc has the advantage…")
	r.write("Higher ground\n")
	r.holdsAdvantage("Brannoc", "The GM's ruling.")
	r.sees("Note: Higher ground")

	r.tap("Overrule", "Edda: wounds and conditions…")
	r.refused("would change nothing", func() { r.write("\n") })
	r.fill("Search", "off bal")
	r.fill("Hit points", "0\n")
	r.sees("Brannoc felled Edda", "Off balance")
	r.tap("Overrule", "Edda: wounds and conditions…")
	press(find[*widgets.CheckBox](r, "Defence pool"))
	r.tap("Is back in the fight", "Overrule")
	r.sees("1/40 hp", "No longer: off balance", "Lock in the plot")

	r.tap("Overrule", "Part them, with no winner…", "Overrule")
	r.sees("A draw", "Apply to the roster")
}

func TestMusterPlaysForBothAndTheRecordPrints(t *testing.T) {
	r := dueling(t, func(s *duel.Setup) { s.Sides[0].Temperament, s.Sides[1].Temperament = "cunning", "cunning" })
	r.tap("Next: play round 1", "Muster does the rest", "Play it out", "More", "Rename…")
	r.write("Dusk\n")
	r.tap("Apply to the roster", "Print the record", "Save Markdown", "Close")
	must.Contain(t, read(inFolder("Dusk.md")), r.duel().Verdict())
	r.tap("Fights")
	r.after("Dusk").sees("Edda | Brannoc", "Won by")
	r.tap("Print a blank plot", "Save Markdown", "Close")
	must.Contain(t, read(inFolder("Dueling plot.md")), "Crouch Back")
	r.tap("Dusk", "More", "Delete")
	r.sees("No fights yet")
}

func TestAPersonPlotsAgainstMusterWithNoCover(t *testing.T) {
	r := play(t, fencers)
	r.arrangeDuel()
	first := r.file().Rules().Duel.Temperaments[0]
	r.after("Has a cloak").pick("Who plots", "Muster, "+first.ID+": "+first.About)
	r.tap("Begin the duel")
	r.plot("Duck", "Press")
	r.throw("reading=20 20")
	r.sees("Round 1: the plots are revealed.", "Edda: Duck, no defence; normal attack at Press.")
}

func TestTheSheetKeepsWhatADuelAsksOfIt(t *testing.T) {
	r := play(t, fencers)
	r.pick("Body size", "Large")
	r.pick("Shield size", "Small")
	r.tap("Helm")
	r.pick("Specialisation, a slot each", "Single: rapier")
	r.sees("Dueling 8")
	r.fill("Weapon's plus", "1\n")
	r.fill("Dueling points bought", "2\n")
	r.sees("Dueling 10")
	a := r.character("Edda").Arms
	must.Equal(t, "the sizes", a.Size+a.ShieldSize, "LS")
	must.Hold(t, "she has a helm", a.Helm)
	must.Equal(t, "the specialty", a.Specialty, "rapier")
	must.Equal(t, "the plus", a.Plus, 1)
}

func TestARoundsDiceAreThrownWhateverTheSetting(t *testing.T) {
	r := dueling(t, onPaper)
	must.Succeed(t, r.file().SetDiceMode(ask.MusterRolls))
	r = r.restart()
	r.tap("Duel", "Throw real dice this round")
	r.standOff()
	r.tap("Neither reads the other.")
	r.sees("Dice: 20*, 20*", "Muster does the rest")
}

func TestTheSagasOwnAreNotOfferedForADuel(t *testing.T) {
	r := firstRun(t)
	r.tap("Try the sample campaign", "Duel", "Fights", "New duel")
	r.write("Dawn\n")
	press(find[picker](r, "Choose a character"))
	r.sees("Tobren Vask")
	r.seesNo("Sir Oldrich")
}

func TestTheGMAsksWhatAMasterWouldDo(t *testing.T) {
	r := dueling(t, func(s *duel.Setup) { s.Sides[1].Temperament = "wary" })
	advice := must.Have(r.duel().Advise(0))
	r.tap("What would a master do?")
	r.sees("A master, in the place of Edda", advice.Summary, "Brannoc is wary")
	r.tap("Put it on the board", "Lock in the plot")
	must.Equal(t, "the plot", *r.duel().Fighter(0).Plot, advice.Plot)
	must.Equal(t, "what is declared", r.duel().Fighter(0).Declared, advice.Declared)
}
