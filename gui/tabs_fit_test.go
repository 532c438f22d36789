package gui_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/persistence/campaignfile"
)

// sixTyped is a party of six, of which the first has a long name and the last casts spells of two lists.
func sixTyped(t *testing.T, file *campaignfile.File) {
	_, _, err := file.EnterCharacters(fortyLetters + `, fighter 4, STR 18/76, chain, shield, long sword +1, 900 gp
		Mira, thief 5, 21 hp, leather, rapier, DEX 17, 300 gp
		Aelis, fighter 3/magic-user 3, long bow, 300 gp, gear: rope, lantern
		Wen, kung-fu monk 4
		Tam, fighter 2, 300 gp
		Odo, cleric 9/magic-user 9, mace, rapier, 300 gp`)
	must.Succeed(t, err)
}

func TestTheRosterFitsASmallScreenWithItsSheetInPages(t *testing.T) {
	r := play(t, sixTyped)
	r.seesNo("XP, spells and gear")
	r.sees("THAC0", "Possessions", "GM's notes")
	r.fits()
	r.sees("THAC0")
	r.seesNo("Possessions", "GM's notes")
	r.after("In a fight").fill("AC", "15\n")
	r.fitsAfter("Use AC 5", "Details", "Odo", "XP, spells and gear", "Spells known…", "Cancel", "Cast a cure…", "Cancel")
	r.sees("Possessions")
	r.seesNo("THAC0")
	r.pick("Wields", "Another weapon…")
	r.fits()
	r.fitsAfter("Cancel", fortyLetters, "Level up", "Cancel", "Quick NPC", "Cancel", "Award…")
	r.write("900000\n")
	r.fits()
	r.fitsAfter("Level up")
}

func TestSagaSheetsAndGroupsFitASmallScreen(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		_, _, err := file.EnterCharacters(fortyLetters + ", saga magus")
		must.Succeed(t, err)
		must.Have(file.RaiseGroup("The watch", "archer", 2))
		must.Have(file.RaiseGroup("Grogs", "man-at-arms", 6))
	})
	r.fits()
	r.seesNo("Level up", "Heal |")
	r.fitsAfter("Gear", "Design armour…", "Cancel", "Health", "Rest…", "Cancel", "Main sheet", "Armies", "Groups", "Grogs")
	r.sees("Training of Grogs")
	r.seesNo("The watch")
}

func TestTwoArmiesFitASmallScreen(t *testing.T) {
	r := play(t, sixTyped).smallScreen()
	r.fitsAfter("Armies")
	r.write(fortyLetters + "\n")
	for i := range 5 {
		r.write(fmt.Sprintf("%d veteran crossbowmen in chain, warhorses\n", 1000+i))
	}
	r.write("Horde:\n300 orcs\n60 goblins on worgs, bows")
	r.pick("Paymaster", fortyLetters+" (900 gp)")
	r.fitsAfter("orcs", "Recruit…", "Cancel")
	r.tap("More")
	r.fitsAfter("Split some men off…", "Cancel", "Say where it is…", "Cancel")
}

func TestTheSchoolsFitASmallScreenEvenWhileDiceAreAskedFor(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		sixTyped(t, file)
		must.Succeed(t, file.SetDiceMode(ask.AllThrown))
	})
	r.fitsAfter("Schools", "Start 6 courses…", "Start 6 courses, for 1,500 gp", fortyLetters, "Details", "Muster does the rest")
	r.fitsAfter("Surgeon's Knife", "Plan the way to it…", "Close", "Already knows…", "Cancel", "Saw a pass…", "Cancel")
	r.fitsAfter("Mendacan", "Join Mendacan…", "Cancel", "Styles", "Party board", "Wen", "Party board")
	r.fitsAfter("Advance 30 days, and roll 6 checks", "Muster does the rest", "Close")
}

func TestAPCWithOnlyASagaSheetIsNotSentToAFencingSchool(t *testing.T) {
	r := play(t, freshParty)
	r.fill("Add someone, such as “Mira, thief 5, 21 hp, leather, rapier, DEX 17”, and press Enter", "Bonisagus, saga magus\n")
	must.Equal(t, "the magus", r.character("Bonisagus").Kind, roster.PC)
	r.tap("Schools")
	r.sees("Start courses…")
	r.after("Party board").after("Ann").seesNo("Bonisagus | Fighter")
}

func TestALargeScreenTellsWhatEachPassDoes(t *testing.T) {
	r := atSchool(t, enrolled)
	effect := must.Have(school.FindSubject(r.file().Rules(), "Show of Force")).Effect
	r.tap("Swordsman's Slice")
	r.seesNo(effect)
	r.muster.Window().Resize(fyne.NewSize(1920, 1056))
	r.sees(effect)
}

func TestASheetOffersOnlyTheSkillsOfTheGamesPlayed(t *testing.T) {
	r := play(t, party)
	r.tap("Skills", "Tumbling")
	must.Equal(t, "the skills", r.character("Edda").Arms.Skills, []string{"tumbling"})
	r.menu("Campaign", "Games…")
	r.tap(combat.SouthSeas.Label(), "Play these", "Skills")
	must.Equal(t, "the skills offered", r.screen(), "Tumbling | Unarmed combat")
	r.tap("Tumbling", "Skills")
	must.Equal(t, "the skills still offered", r.screen(), "Unarmed combat")
	must.Equal(t, "the skills left", len(r.character("Edda").Arms.Skills), 0)
}
