package gui_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

// addCaster adds a PC of level 5 who knows some spells, or else all of the class's.
func addCaster(file *campaignfile.File, name, class string, spells ...string) entity.ID {
	c := newCharacter(name, roster.PC, 5, 20)
	c.Class = class
	c.Arms.Spells = spells
	return must.Have(file.AddCharacter(c))
}

// casting opens the window on the first turn of Mira, a caster of level 5, against some guards.
func casting(t *testing.T, guards int, class string, spells ...string) *robot {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		id := must.Have(file.AddFight(combat.OSRIC, "Guard room"))
		must.Succeed(t, file.EnterMelee(id, 0, addCaster(file, "Mira", class, spells...)))
		must.Succeed(t, file.EnterMelee(id, 1, addGuards(file, guards)...))
		must.Succeed(t, file.SetDiceMode(ask.AllThrown))
	})
	r.tap("Duel")
	r.winInitiative()
	return r
}

func TestAFireballOnNineTakesTwoClicks(t *testing.T) {
	r := casting(t, 9, "magic-user")
	r.letMusterRoll()
	r.tap("Fireball")
	r.sees("On Guard × 9.")
	r.tap("Cast it")
	r.sees("Mira casts Fireball.", "damage to Guard")
	must.Equal(t, "the slots left", r.fighter("Mira").Craft.Left(roster.Slot{List: "magic-user", Level: 3}), 0)
}

func TestASpellWarnsOfFriendsAndOneWithNoSlotTakesAnOverrule(t *testing.T) {
	r := casting(t, 2, "magic-user", "Fireball")
	r.tap("Fireball", "Mira")
	r.sees("It would harm Mira, of the caster's own side.")
	r.tap("Mira", "#2", "Cast it")
	r.throw("damage=5", "save=20", "attack=1", "attack=1", "initiative=6 1")
	must.Equal(t, "the guards' hit points", [2]int{r.fighter("Guard 1").HP, r.fighter("Guard 2").HP}, [2]int{4, 6})

	r.act("Spells", "Fireball")
	r.sees("Hand to hand with them: Mira.", "No magic-user slot of level 3 is left")
	r.nextStep()
	must.Hold(t, "the next step overrules nothing", r.melee().Pending == nil)
	r.tap("Overrule, and cast it")
	r.throw("damage=30", "save=1 1")
	r.sees("Won by Mira")
}

func TestBlessIsCastFromTheMenuAndCountsDown(t *testing.T) {
	r := casting(t, 1, "cleric")
	r.act("Spells", "Bless  ·  +1 to hit, +5 morale")
	r.tap("Cast it")
	r.throw("attack=1", "initiative=6 1")
	r.sees("Mira casts Bless.", "Blessed (")
	r.fits()
}

func TestSleepersAreOutOfTheFightAndCanBeBound(t *testing.T) {
	r := casting(t, 2, "magic-user", "Sleep")
	r.tap("Sleep", "#2", "Cast it")
	r.throw("how many=4", "attack=1", "initiative=6 1")
	r.sees("Asleep (24 rounds): #1", "Against | Guard 2")
	r.tap("#1", "Bind Guard 1")
	r.throw("attack=1", "initiative=6 1")
	r.sees("Bound: #1")
}

func TestTheGMsOwnEffectCountsDownOnEveryRowAndIsInTheWorking(t *testing.T) {
	r := casting(t, 2, "fighter")
	r.tap("Add an effect…")
	r.write("War chant\t2\t-3")
	r.tap("All of the second side", "Add it")
	r.sees("War chant (2 rounds): all")
	r.tap("End the turn")
	r.throw("attack=1", "attack=1", "initiative=6 1")
	r.tap("Guard 2 misses Mira.")
	r.sees("War chant (1 round): all", "3 War chant")
	r.tap("End the turn")
	r.throw("attack=1", "attack=1", "initiative=6 1")
	r.seesNo("): all")
}

func TestAHazardBefallsSeveralAndAConditionIsFoundByTyping(t *testing.T) {
	r := casting(t, 3, "fighter")
	r.act("A trap or a mishap", "Takes damage")
	r.write("2")
	r.tap("All of the second side", "Deal it")
	r.sees("#1 | 4 | #2 | 4 | #3 | 4")

	r.command("overrule wounds mira")
	r.fill("Search", "slow")
	r.write("\n")
	must.Hold(t, "Mira is slowed", r.fighter("Mira").HasCondition("slowed"))
}

func TestTheSheetKeepsSlotsAndKnownSpellsAndCastsACure(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		must.Succeed(t, file.EditCharacter(addCaster(file, "Odo", "cleric"), "the wounds", func(c *roster.Character) error {
			c.HP = 5
			return nil
		}))
	})
	r.sees("Cleric, level 1 | 3 of 3 left", "all of the class's are offered", "Turns undead as a cleric of level 5.")
	r.tap("Spells known…", "1  Cure light wounds", "Save")
	r.sees("Knows Cure light wounds.")
	r.tap("Cast a cure…")
	r.write("7\n")
	must.Equal(t, "hit points", r.character("Odo").HP, 12)
	r.sees("Cleric, level 1 | 2 of 3 left")
	r.pick("2 of 3 left", "0 of 3 left")
	r.tap("Cast a cure…")
	r.refused("unless you overrule that", func() { r.write("7\n") })
}
