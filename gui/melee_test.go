package gui_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/school"
	"muster/persistence/campaignfile"
)

// addMonk adds Wen, a monk of level 6 who has Leopard Blow, Iron Shirt and Mystic Medicine.
func addMonk(t *testing.T, book *campaignfile.File) entity.ID {
	c := roster.New("Wen", roster.PC)
	c.Class, c.Level, c.MaxHP, c.HP, c.Gold = "kung-fu-monk", 6, 30, 30, 60
	id, err := book.AddCharacter(c)
	must.Succeed(t, err)
	for _, technique := range []string{"Leopard Blow", "Iron Shirt", "Mystic Medicine"} {
		must.Succeed(t, book.Learn(school.Request{Act: school.Grant, Character: id, Subject: technique, Overrule: new("")}))
	}
	return id
}

// brawling opens the window on the set-up of "Crypt": Wen against a ghoul and a zombie, with all dice thrown.
func brawling(t *testing.T) *robot {
	r := play(t, func(t *testing.T, book *campaignfile.File) {
		id, err := book.AddFight(combat.OSRIC, "Crypt")
		must.Succeed(t, err)
		must.Succeed(t, book.EnterMelee(id, 0, addMonk(t, book)))
		for _, name := range []string{"Ghoul", "Zombie"} {
			c := roster.New(name, roster.Monster)
			c.MaxHP, c.HP, c.Arms.Natures = 12, 12, []rules.Nature{rules.Undead}
			foe, err := book.AddCharacter(c)
			must.Succeed(t, err)
			must.Succeed(t, book.EnterMelee(id, 1, foe))
		}
		must.Succeed(t, book.SetDiceMode(ask.AllThrown))
	})
	r.tap("Duel")
	return r
}

func (r *robot) melee() *melee.Melee { r.Helper(); return r.file().Campaign().Melees.All()[0] }

// winInitiative begins the melee, with the first side acting first.
func (r *robot) winInitiative() {
	r.Helper()
	r.tap("Begin the melee", "Next: play round 1")
	r.write("6\t1\n")
}

func TestAChallengeIsFoughtOnTheBoardAndTheBattleGoesOnWithTheWounds(t *testing.T) {
	r := play(t, func(t *testing.T, book *campaignfile.File) {
		underway(t, book)
		addMonk(t, book)
		knight, err := book.Campaign().CharacterNames().Find("Brannoc")
		must.Succeed(t, err)
		must.Succeed(t, book.EditCharacter(knight.ID, "the arms", func(c *roster.Character) error {
			c.Arms = roster.Arms{Weapon: "long sword", Proficient: []string{"long sword", "heavy lance"}, Mount: "heavy"}
			return nil
		}))
	})
	r.throwDice()
	r.after("Brannoc").tap("Challenge")
	r.tap("Challenge")
	r.write("1\n")
	r.write("5\n")
	r.tap("Fight…", "Fight")
	r.sees("Brannoc against Champion of")
	r.pick("Long sword", "Heavy lance")
	r.pick("Add from the roster", "Wen")
	r.tap("Begin the melee", "Next: play round 1")

	// The champion is first, and hits Brannoc for 6.
	r.write("1\t6\n")
	r.write("20\n")
	r.write("6\n")
	r.sees("394/400 hp")
	r.tap("Charge")
	r.write("15\n")
	r.write("2\n")
	r.sees("3 heavy lance + 3 doubled", "4 heavy horse charging + 1 horse against foot")
	r.tap("Leopard Blow")
	r.write("20\n")
	r.write("1\n")
	r.write("1\n")
	r.write("3\n")
	r.sees("Stunned")

	r.write("6\t1\n")
	r.tap("End the turn")
	r.sees("must beat", "in all")
	r.tap("Grapple")
	r.sees("Wen: wrestling attack", "Answer on the right.")
	r.write("20\n")
	r.write("48\n")
	r.sees("Held by Wen")
	r.write("6\t1\n")
	r.tap("Play it out", "Apply, and back to the battle")

	b := r.battle()
	fought := b.State.Fights[0]
	r.sees("Brannoc " + fought.Outcome())
	r.seesNo("Fight…")
	must.Equal(t, "the XP", fought.XP, b.Rules.ChampionXP(fought.Level).Total())
	must.Equal(t, "hit points in the battle", b.Hero(fought.Hero).HP, r.melee().Fighter(fought.Hero).HP)
	must.Equal(t, "hit points on the sheet, until the aftermath", r.character("Brannoc").HP, 400)
	r.step()
	r.write("63\t41\n")
	r.sees("63 against 41")
}

func TestMusterPlaysAnEncounterOutInOneUndoStep(t *testing.T) {
	r := play(t, underway)
	r.throwDice()
	r.after("Brannoc").tap("Challenge")
	r.tap("Challenge")
	r.write("1\n")
	r.write("5\n")
	r.tap("Fight…", "South Seas duel", "Muster plays it out", "Fight")
	r.seesNo("Fight…")
	must.Equal(t, "duels fought", len(r.file().Campaign().Duels.All()), 1)
	r.tap("Undo: Play out a fight")
	r.sees("Fight…")
	must.Equal(t, "duels after undo", len(r.file().Campaign().Duels.All()), 0)
}

func TestTheActionListGivesChancesAndTheReasonForEachBar(t *testing.T) {
	r := brawling(t)
	r.winInitiative()
	// THAC0 18 against AC 10.
	r.sees("Pummel | 8+ (65%); 1d6", "Leopard Blow | 12+ (45%)", "Grapple | 8+ to hit, then 6d8 must beat 12: 65% in all")
	r.tap("From behind")
	r.sees("Pummel | 6+ (75%)")
	r.sees("Push back together | Nobody else has wrestled this foe in this round.")
	r.tap("Iron Shirt")
	r = r.restart()
	must.Equal(t, "the shirt after a restart", r.melee().State.Fighters[0].Under("iron-shirt"), true)
}

func TestAFlaskThatMissesIsDrawnWhereItFell(t *testing.T) {
	r := brawling(t)
	r.winInitiative()
	r.tap("Throw a flask…")
	r.pick("What", "Holy water, 1d6+1")
	r.tap("Throw it")
	r.write("1\n")
	r.write("5\t2\n")
	r.write("1\n")
	r.write("1\n")
	r.sees("The holy water came down 2 feet short of Ghoul, and splashed 3 feet around.", "10/12 hp")
}

func TestAThrowAsksHowFarTheFoeDrops(t *testing.T) {
	r := brawling(t)
	r.winInitiative()
	r.tap("Throw down")
	r.write("10\n")
	r.write("20\n")
	r.write("13\n")
	r.write("4\n")
	r.sees("4 for a fall of 10 feet", "8/12 hp")
}

func TestASpellIsCalledForFromAFightersMenu(t *testing.T) {
	r := brawling(t)
	r.tap("Begin the melee")
	r.command("saving throw zombie")
	r.write("9\n")
	r.write("20\n")
	r.sees("Zombie makes the save and takes 4 damage.")
}

func TestAFoeCanYieldWhileTheInitiativeWaitsToBeThrown(t *testing.T) {
	r := brawling(t)
	r.tap("Begin the melee", "Next: play round 1")
	r.command("yields zombie")
	r.sees("Yielded", "Next: play round 1")
}

func TestFoesAreMadeUpOnTheSpotAndTheDyingCanBeSaved(t *testing.T) {
	r := play(t, func(t *testing.T, book *campaignfile.File) { addMonk(t, book) })
	r.tap("Duel", "New melee", "Set it up")
	r.sees("Put at least one fighter on each side.")
	r.tap("Add several", "The whole party")
	r.after("The second side").tap("Add several")
	r.tap("Foes made up on the spot…", "Add")
	r.sees("Short sword +0, 1d6, 1 a round")
	r.tap("Begin the melee", "Overrule", "Bandit: wounds and conditions…")
	r.fill("Hit points", "-2\n")
	r.sees("Wen felled Bandit", "Dies unless saved.")
	r.tap("Saved in time", "Apply to the roster")
	must.Equal(t, "the bandit's fate", r.melee().State.Fighters[1].Fate, d20.Senseless)
	must.Equal(t, "the bandit's hit points", r.character("Bandit").HP, -2)
}

func TestTheSheetNamesTheRuleThatBarsAChoiceAndLetsTheGMAllowIt(t *testing.T) {
	r := play(t, func(t *testing.T, book *campaignfile.File) {
		c := roster.New("Robin", roster.PC)
		c.Level, c.Dex, c.Arms = 9, 17, roster.Arms{Weapon: "long bow", Proficient: []string{"long bow"}}
		_, err := book.AddCharacter(c)
		must.Succeed(t, err)
	})
	r.pick("Specialisation, a slot each", "Single: long bow")
	r.sees("Long bow | +4 | 1d6+3 / 1d6+3 | 2 | 70 ft")
	r.pick("Specialisation, a slot each", "Double: long bow")
	r.sees("Nobody can double-specialise in a missile weapon")
	must.Equal(t, "slots while barred", r.character("Robin").Arms.Specialised, 1)
	r.write("an elf's gift\n")
	r.sees("Long bow | +5", "An elf's gift.")
}

func TestMysticMedicineWorksFromTheSheetOnceADay(t *testing.T) {
	r := play(t, func(t *testing.T, book *campaignfile.File) {
		must.Succeed(t, book.EditCharacter(addMonk(t, book), "the wounds", func(c *roster.Character) error { c.HP, c.Armour = 10, "leather"; return nil }))
	})
	r.sees("Iron Shirt needs light clothes and no armour, and Wen is in armour.")
	r.tap("Use…")
	r.write("2\n")
	wen := r.character("Wen")
	must.Equal(t, "hit points and gold", [2]int{wen.HP, wen.Gold}, [2]int{18, 35})
	r.tap("Use…")
	r.refused("has had it today", func() { r.write("2\n") })
	r.tap("Cancel", "More", "Print the sheet…")
	r.sees("GM's copy")
}

func TestTheLastDiceOfAFightAreChangedFromTheLogOrTheOverruleMenu(t *testing.T) {
	r := brawling(t)
	r.winInitiative()
	r.tap("Pummel")
	r.write("20\n")
	r.write("2\n")
	r.sees("Wen hits Ghoul for 2")
	r.tap("Change")
	r.write("20\t5\tmisread\n")
	r.sees("Wen hits Ghoul for 5", "7/12 hp", "2 becomes 5 (thrown)", "Note: misread")
	r.seesNo("Wen hits Ghoul for 2")
	r.tap("Overrule", "The last dice…")
	r.write("1\n")
	r.sees("Wen misses Ghoul")
	r.tap("Undo: Change the dice")
	r.sees("Wen hits Ghoul for 5")
}

func TestTheSheetWarnsOfSlotsOverdrawn(t *testing.T) {
	r := play(t, func(t *testing.T, book *campaignfile.File) {
		c := roster.New("Tam", roster.PC)
		c.Class, c.Arms.Proficient = "thief", []string{"dagger", "club", "sling", "dart", "rapier"}
		_, err := book.AddCharacter(c)
		must.Succeed(t, err)
	})
	r.tap("Roster", "Tam")
	r.seesNo("has spent")
	r.tap("Tumbling")
	r.sees("Tam has spent 1 slot more than class and level give")
}

func TestACreatureWithAttacksOfItsOwnIsNotCalledBareHanded(t *testing.T) {
	r := play(t, func(t *testing.T, book *campaignfile.File) {
		id, err := book.AddFight(combat.OSRIC, "Barrow")
		must.Succeed(t, err)
		bite, err := dice.Parse("2d4")
		must.Succeed(t, err)
		c := roster.New("Hound", roster.Monster)
		c.Arms.Natural = []dice.Expr{bite}
		hound, err := book.AddCharacter(c)
		must.Succeed(t, err)
		must.Succeed(t, book.EnterMelee(id, 0, addMonk(t, book)))
		must.Succeed(t, book.EnterMelee(id, 1, hound))
	})
	r.tap("Duel")
	r.sees("Wen | Bare hands", "Hound | Own attacks")
}
