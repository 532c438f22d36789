package gui_test

import (
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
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
func addMonk(t *testing.T, file *campaignfile.File) entity.ID {
	c := newCharacter("Wen", roster.PC, 6, 30)
	c.Class = "kung-fu-monk"
	c.Gold = 60
	id := must.Have(file.AddCharacter(c))
	for _, technique := range []string{"Leopard Blow", "Iron Shirt", "Mystic Medicine"} {
		must.Succeed(t, file.Learn(school.Request{Act: school.RecordKnown, Character: id, Subject: technique, Overrule: new("")}))
	}
	return id
}

// brawling opens the window on the set-up of "Crypt": Wen against a ghoul and a zombie, with all dice thrown.
func brawling(t *testing.T) *robot {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		id := must.Have(file.AddFight(combat.OSRIC, "Crypt"))
		must.Succeed(t, file.EnterMelee(id, 0, addMonk(t, file)))
		for _, name := range []string{"Ghoul", "Zombie"} {
			c := roster.New(name, roster.Monster)
			c.MaxHP, c.HP = 12, 12
			c.Arms.Natures = []rules.Nature{rules.Undead}
			must.Succeed(t, file.EnterMelee(id, 1, must.Have(file.AddCharacter(c))))
		}
		must.Succeed(t, file.SetDiceMode(ask.AllThrown))
	})
	r.tap("Duel")
	return r
}

func (r *robot) melee() *melee.Melee { return r.campaign().Melees.All()[0] }

// act takes an action from one of the actor's menus, in which its label is followed by its chance.
func (r *robot) act(menu, action string) {
	r.Helper()
	r.tap(menu)
	for _, s := range r.visibleTexts() {
		if strings.HasPrefix(s.text, action) {
			r.tap(s.text)
			return
		}
	}
	r.Fatalf("no %q among: %s", action, r.screen())
}

// seesInMenu opens a menu, checks what it says, and closes it.
func (r *robot) seesInMenu(menu string, texts ...string) {
	r.Helper()
	r.tap(menu)
	r.sees(texts...)
	r.escape()
}

// winInitiative begins the melee, with the first side acting first.
func (r *robot) winInitiative() {
	r.Helper()
	r.tap("Begin the melee", "Next: play round 1")
	r.throw("initiative=6 1")
}

func TestAChallengeIsFoughtOnTheBoardAndTheBattleGoesOnWithTheWounds(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		underway(t, file)
		addMonk(t, file)
		knight := must.Have(file.Campaign().CharacterNames().Find("Brannoc"))
		must.Succeed(t, file.EditCharacter(knight.ID, "the arms", func(c *roster.Character) error {
			c.Arms = roster.Arms{Weapon: "long sword", Proficient: []string{"long sword", "heavy lance"}, Mount: "heavy"}
			return nil
		}))
	})
	r.challenge()
	r.throw("challenge accepted=1", "level of the foe=5")
	r.tap("Fight…", "Fight")
	r.sees("Brannoc against Champion of")
	r.pick("Long sword", "Heavy lance")
	r.pick("Add from the roster", "Wen")
	r.tap("Begin the melee", "Next: play round 1")

	// The champion is first, and hits Brannoc for 6.
	r.throw("initiative=1 6", "attack=20", "damage=6")
	r.sees("394/400 hp")
	r.tap("Charge")
	r.throw("charge=15", "damage=2")
	r.sees("3 heavy lance + 3 doubled", "4 heavy horse charging + 1 horse against foot")
	r.tap("Leopard Blow")
	r.throw("leopard blow=20", "damage=1", "save=1", "rounds=3")
	r.sees("Stunned")

	r.throw("initiative=6 1")
	r.tap("End the turn")
	r.act("Attacks", "Grapple")
	r.sees("Wen | Wrestling attack")
	r.throw("wrestling attack=20", "wrestling dice=48")
	r.sees("Held by Wen")
	r.throw("initiative=6 1")
	r.tap("Play it out", "Apply, and back to the battle")

	b := r.battle()
	fought := b.State.Fights[0]
	r.sees("Brannoc " + fought.Outcome())
	r.seesNo("Fight…")
	must.Equal(t, "the XP", fought.XP, b.Rules.ChampionXP(fought.Level).Total())
	must.Equal(t, "hit points in the battle", b.Hero(fought.Hero).HP, r.melee().Fighter(fought.Hero).HP)
	must.Equal(t, "hit points on the sheet, until the aftermath", r.character("Brannoc").HP, 400)
	r.nextStep()
	r.throw("battle roll=63 41")
	r.sees("63 against 41")
}

func TestMusterPlaysAnEncounterOutInOneUndoStep(t *testing.T) {
	r := play(t, underway)
	r.challenge()
	r.throw("challenge accepted=1", "level of the foe=5")
	r.tap("Fight…", "South Seas duel", "Muster plays it out", "Fight")
	r.seesNo("Fight…")
	must.Equal(t, "duels fought", len(r.campaign().Duels.All()), 1)
	r.tap("Undo: Play out a fight")
	r.sees("Fight…")
	must.Equal(t, "duels after undo", len(r.campaign().Duels.All()), 0)
}

func TestTheActionListGivesChancesAndTheReasonForEachBar(t *testing.T) {
	r := brawling(t)
	r.winInitiative()
	// THAC0 18 against AC 10.
	r.sees("Pummel | 8+ (65%); 1d6", "Leopard Blow | 12+ (45%)", "Grapple | 8+ to hit, then 6d8 must beat 12: 65% in all")
	r.tap("Circumstances", "From behind")
	r.sees("From behind.", "Pummel | 6+ (75%)")
	r.seesInMenu("Attacks", "Push back together  ·  Nobody else has wrestled this foe in this round.")
	r.tap("Iron Shirt")
	r = r.restart()
	must.Hold(t, "the shirt outlasts a restart", r.melee().State.Fighters[0].HasCondition("iron-shirt"))
}

func TestAFlaskThatMissesIsDrawnWhereItFell(t *testing.T) {
	r := brawling(t)
	r.winInitiative()
	r.act("Attacks", "Throw a flask…")
	r.pick("What", "Holy water, 1d6+1")
	r.tap("Throw it")
	r.throw("holy water=1", "direction=5, astray=2", "vessel=1", "save=1")
	r.sees("The holy water came down 2 feet short of Ghoul, and splashed 3 feet around.", "10/12 hp")
	r.fits()
}

func TestAThrowAsksHowFarTheFoeDrops(t *testing.T) {
	r := brawling(t)
	r.winInitiative()
	r.act("Attacks", "Throw down")
	r.write("10\n")
	r.throw("wrestling attack=20", "wrestling dice=13", "damage=4")
	r.tap("Wen throws Ghoul for 4.")
	r.sees("4 for a fall of 10 feet", "8/12 hp")
}

func TestASpellIsCalledForFromAFightersMenu(t *testing.T) {
	r := brawling(t)
	r.tap("Begin the melee")
	r.command("saving throw zombie")
	r.write("9\n")
	r.throw("saving throw=20")
	r.sees("Zombie makes the save and takes 4 damage.")
}

func TestAFoeCanYieldWhileTheInitiativeWaitsToBeThrown(t *testing.T) {
	r := brawling(t)
	r.tap("Begin the melee", "Next: play round 1")
	r.command("yields zombie")
	r.sees("Yielded", "Next: play round 1")
}

func TestTheSheetNamesTheRuleThatBarsAChoiceAndLetsTheGMAllowIt(t *testing.T) {
	r := play(t, func(_ *testing.T, file *campaignfile.File) {
		c := roster.New("Robin", roster.PC)
		c.Level = 9
		c.Dex = 17
		c.Arms = roster.Arms{Weapon: "long bow", Proficient: []string{"long bow"}}
		must.Have(file.AddCharacter(c))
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
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		must.Succeed(t, file.EditCharacter(addMonk(t, file), "the wounds", func(c *roster.Character) error {
			c.HP = 10
			c.Armour = "leather"
			return nil
		}))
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
	r.throw("attack=20", "damage=2")
	r.sees("Wen hits Ghoul for 2")
	r.tap("Change")
	r.write("20\t5\tmisread\n")
	r.tap("The GM changes the dice.")
	r.sees("Wen hits Ghoul for 5", "7/12 hp", "2 becomes 5 (thrown)", "Note: misread")
	r.seesNo("Wen hits Ghoul for 2")
	r.tap("Overrule", "The last dice…")
	r.write("1\n")
	r.sees("Wen misses Ghoul")
	r.tap("Undo: Change the dice")
	r.sees("Wen hits Ghoul for 5")
}

func TestTheSheetWarnsOfSlotsOverdrawn(t *testing.T) {
	r := play(t, func(_ *testing.T, file *campaignfile.File) {
		c := roster.New("Tam", roster.PC)
		c.Class = "thief"
		c.Arms.Proficient = []string{"dagger", "club", "sling", "dart", "rapier"}
		must.Have(file.AddCharacter(c))
	})
	r.tap("Roster", "Tam")
	r.seesNo("has spent")
	r.tap("Skills", "Tumbling")
	r.sees("Tam has spent 1 slot more than class and level give")
}

func TestACreatureWithAttacksOfItsOwnIsNotCalledBareHanded(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		id := must.Have(file.AddFight(combat.OSRIC, "Barrow"))
		c := roster.New("Hound", roster.Monster)
		c.Arms.Natural = []dice.Expr{must.Have(dice.Parse("2d4"))}
		hound := must.Have(file.AddCharacter(c))
		must.Succeed(t, file.EnterMelee(id, 0, addMonk(t, file)))
		must.Succeed(t, file.EnterMelee(id, 1, hound))
	})
	r.tap("Duel")
	r.sees("Wen | Bare hands", "Hound | Own attacks")
}
