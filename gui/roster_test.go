package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

// party is two PCs and an NPC, too tough for a battle's dice to kill.
func party(t *testing.T, book *campaignfile.File) {
	for _, c := range []roster.Character{roster.New("Edda", roster.PC), roster.New("Brannoc", roster.PC), roster.New("Ugrash", roster.NPC)} {
		c.Level, c.MaxHP, c.HP = 9, 400, 400
		_, err := book.AddCharacter(c)
		must.Succeed(t, err)
	}
}

func (r *robot) character(name string) *roster.Character {
	r.Helper()
	c, err := r.file().Campaign().CharacterNames().Find(name)
	must.Succeed(r.T, err)
	return c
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
	must.Equal(t, "shield", edda.Shield, true)
	must.Equal(t, "Edda's purse", edda.Gold, 90)
	r.sees("Name | Brannoc", "Purse, gp | 0")
}

func TestABadScoreStaysInItsFieldUntilEscape(t *testing.T) {
	r := play(t, party)
	r.refused("is not a whole number", func() { r.fill("DEX", "nimble\n") })
	r.sees("DEX | nimble")
	r.key(fyne.KeyEscape)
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
