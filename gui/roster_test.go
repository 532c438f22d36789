package gui_test

import (
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

func newCharacter(name string, kind roster.Kind, level, hp int) roster.Character {
	c := roster.New(name, kind)
	c.Level = level
	c.MaxHP, c.HP = hp, hp
	c.Untyped.XP = false
	return c
}

// party is two PCs and an NPC, too tough for a battle's dice to kill.
func party(_ *testing.T, file *campaignfile.File) {
	must.Have(file.AddCharacter(newCharacter("Edda", roster.PC, 9, 400)))
	must.Have(file.AddCharacter(newCharacter("Brannoc", roster.PC, 9, 400)))
	must.Have(file.AddCharacter(newCharacter("Ugrash", roster.NPC, 9, 400)))
}

func (r *robot) character(name string) *roster.Character {
	return must.Have(r.campaign().CharacterNames().Find(name))
}

func TestTheSheetSavesEachFieldAsItIsLeft(t *testing.T) {
	r := play(t, party)
	r.fill("STR", "18/76\t17\t")
	r.tap("Shield")
	r.fill("Purse, gp", "90")
	r.tap("Brannoc")
	edda := r.character("Edda")
	must.Equal(t, "strength", edda.Strength(), "18/76")
	must.Equal(t, "dexterity", edda.Dex, 17)
	must.Hold(t, "she has a shield", edda.Shield)
	must.Equal(t, "Edda's purse", edda.Gold, 90)
	r.sees("Name | Brannoc", "Purse, gp | 0")
}

func TestAnAscendingACIsOfferedConverted(t *testing.T) {
	r := play(t, party)
	r.after("In a fight").fill("AC", "10\n")
	r.seesNo("looks ascending")
	r.after("In a fight").fill("AC", "15\n")
	must.Equal(t, "the AC as typed", *r.character("Edda").TypedAC, 15)
	r.tap("Use AC 5")
	must.Equal(t, "the converted AC", *r.character("Edda").TypedAC, 5)
	r.seesNo("looks ascending")
}

func TestABadScoreStaysInItsFieldUntilEscape(t *testing.T) {
	r := play(t, party)
	r.refused("is not a whole number", func() { r.fill("DEX", "nimble\n") })
	r.sees("DEX | nimble")
	r.escape()
	r.sees("DEX | 10")
	r.seesNo("is not a whole number")
}

func TestQuickNPCsAreNumberedAndCanBeSearchedAndSorted(t *testing.T) {
	r := play(t, party)
	r.tap("Quick NPC")
	r.fill("How many", "2\n")
	r.tap("Name")
	r.after("Brannoc").after("Edda").after("Guard 2").sees("Ugrash")
	r.tap("Name")
	r.after("Ugrash").after("Guard 2").after("Edda").sees("Brannoc")
	r.fill("Search names, classes, gear and notes", "ugr")
	r.sees("Name | Ugrash")
	r.seesNo("Edda")
	r.write("x")
	r.sees("Nobody matches")
}

func TestACharacterInARunningBattleCannotBeDeleted(t *testing.T) {
	r := play(t, underway)
	r.tap("Roster")
	r.refused("Edda is in the running battle Ford", func() { r.tap("More", "Delete") })
	r.tap("Cancel")
	r.sees("Edda | PC")
}

func TestANewSheetsHitPointsFollowConstitutionUntilTheyAreTyped(t *testing.T) {
	r := play(t, party)
	r.tap("New character")
	r.write("Mira\t\t5\n")
	r.sees("Full hp | 28", "XP | 16000")
	r.fill("CON", "16\n")
	r.sees("Hit points | 38", "Full hp | 38")
	r.fill("Full hp", "38\n")
	r.fill("CON", "10\n")
	r.sees("Full hp | 38")
	r.fill("Full hp", "\n")
	r.sees("Full hp | 28")
}

func TestTheSheetShowsTheBestOfSeveralClassesAndTheXPOfEach(t *testing.T) {
	r := play(t, party)
	r.fill("XP", "300000\n")
	r.fill("Other classes", "magic-user 11\n")
	r.sees("Fighter 9/magic-user 11", "THAC0 | 12", "vs spell | 8", "XP as a fighter | 300000", "XP as a magic-user | 300000")
	r.fill("XP as a magic-user", "750000\n")
	r.sees("Enough XP for level 12 as a magic-user")
}

func TestALostEyeCountsOnTheSheetUntilItIsRegenerated(t *testing.T) {
	r := play(t, func(_ *testing.T, file *campaignfile.File) {
		edda := newCharacter("Edda", roster.PC, 9, 40)
		edda.Wounds = []roster.Wound{{Condition: "eye-lost", Stacks: 1}}
		must.Have(file.AddCharacter(edda))
	})
	r.sees("AC | 12", "until regenerated")
	r.seesNo("Heal it")
	r.after("In a fight").fill("AC", "5\n")
	r.sees("AC, now 7 | 5")
	r.tap("Regenerate")
	r.sees("AC | 5")
	r.seesNo("Lasting wounds")
}
