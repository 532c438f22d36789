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
	r.refused("Ford", func() { r.tap("More", "Delete") })
	r.sees("Edda | PC")
}
