package roster_test

import (
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
)

func item(text string) roster.Item { return must.Have(roster.ReadItem(standard, text)) }

// owned lists a sheet's items, each with any remark.
func owned(c *roster.Character) (lines []string) {
	for _, i := range c.Items(standard) {
		line := i.Name()
		if i.Place != roster.InPack {
			line += ", " + string(i.Place)
		}
		lines = append(lines, line)
	}
	return lines
}

// swordswoman wields a long sword +2, is also proficient with the dagger and the spear, and lists nothing.
func swordswoman() *roster.Character {
	c := classed("fighter", 5)
	c.FillHitPoints(tables)
	c.Arms = roster.Arms{Weapon: "long sword", Plus: 2, Proficient: []string{"long sword", "dagger", "spear"}}
	return c
}

func TestAnItemIsReadFromItsName(t *testing.T) {
	for text, want := range map[string]string{
		"+1 Longsword": "weapon: long sword +1", "sword, long -2": "weapon: long sword -2", "long sword (+3)": "weapon: long sword +3",
		"a silvered dagger": "weapon: silver dagger", "Sting (short sword +2)": "weapon: Sting (short sword +2)",
		"mace +1 (glows)": "weapon: footman's mace +1 (glows)", "katana in two hands": "weapon: katana",
		"Chainmail": "armour: chain mail", "plate +1": "armour: plate mail +1", "leather armor": "armour: leather",
		"large iron-bossed shield +1": "shield: large iron-bossed shield +1", "Medium shield": "shield: shield", "helmet": "helm: helm",
		"Ring +1": "other: Ring +1", "chain": "other: chain", "Boots (leather)": "other: Boots (leather)",
		"Rope, 50 ft": "other: Rope, 50 ft",
	} {
		read := item(text)
		must.Equal(t, text, string(read.Kind)+": "+read.Name(), want)
		must.Equal(t, text+", read again", item(read.Name()).Name(), read.Name())
	}
	for _, text := range []string{" ", "long sword +11", "shield -1"} {
		_, err := roster.ReadItem(standard, text)
		must.Hold(t, text+" is refused", err != nil)
	}
}

func TestASheetThatListsNothingOwnsItsProficienciesUntilOneIsTaken(t *testing.T) {
	c := swordswoman()
	must.Equal(t, "at first", owned(c), []string{"long sword +2, in hand", "dagger", "spear"})
	c.Take(standard, must.Have(c.FindItem(standard, "Dagger")))
	c.Arms.BecomeProficient("club")
	must.Equal(t, "then", owned(c), []string{"long sword +2, in hand", "spear"})
	_, err := c.FindItem(standard, "dagger")
	must.Fail(t, err, roster.ErrNotOwned)
}

func TestAGiftTakesThePlaceOfAnAssumedWeaponAndOfNoOther(t *testing.T) {
	c := swordswoman()
	c.Give(standard, item("dagger +1"))
	c.Give(standard, item("dagger"))
	must.Equal(t, "the items", owned(c), []string{"long sword +2, in hand", "spear", "dagger +1", "dagger"})
}

func TestMagicStaysWithItsItem(t *testing.T) {
	c := swordswoman()
	must.Succeed(t, c.Wield(standard, roster.InHand, "dagger"))
	must.Equal(t, "with the dagger", owned(c), []string{"dagger, in hand", "spear", "long sword +2"})
	must.Succeed(t, c.Wield(standard, roster.InOffHand, "long sword"))
	must.Equal(t, "with both", owned(c), []string{"dagger, in hand", "long sword +2, in the other hand", "spear"})

	unarmoured := c.AC(tables).Total()
	for _, step := range []struct {
		wears  string
		better int
	}{{"chain +2", 7}, {"leather", 2}, {"chain", 7}, {"", 0}} {
		must.Succeed(t, c.Equip(standard, roster.OnBody, step.wears))
		must.Succeed(t, c.Normalise(standard))
		must.Equal(t, "the AC in "+step.wears, c.AC(tables).Total(), unarmoured-step.better)
	}
}

func TestAShieldIsPutAwayAndTakenUpAsItWas(t *testing.T) {
	c := classed("fighter", 5)
	must.Succeed(t, c.Equip(standard, roster.OnArm, "Aegis (large iron-bossed shield +2)"))
	carried := c.Arms
	must.Succeed(t, c.SetEquipped(standard, roster.OnArm, false))
	must.Equal(t, "put away", owned(c), []string{"Aegis (large iron-bossed shield +2)"})
	must.Succeed(t, c.SetEquipped(standard, roster.OnArm, true))
	carried.Itemised = true
	must.Equal(t, "taken up", c.Arms, carried)
}

func TestTryingPlainThingsOnASheetLeavesNoHeapOfThem(t *testing.T) {
	c := classed("fighter", 5)
	for _, suit := range []string{"leather", "ring", "plate"} {
		must.Succeed(t, c.Equip(standard, roster.OnBody, suit))
	}
	must.Equal(t, "the items", owned(c), []string{"plate mail, worn"})
}

func TestOldGearThatRepeatsWhatIsInUseIsThatSameItem(t *testing.T) {
	c := swordswoman()
	c.Gear = []string{"Longsword +2", "Rope"}
	c.LoseBrokenWeapons(standard, []string{"long sword +2"})
	must.Equal(t, "the items", owned(c), []string{"Rope", "dagger", "spear"})
}

func TestSomeoneStrippedOwnsNothing(t *testing.T) {
	c := swordswoman()
	c.Armour = "Leather"
	c.ForfeitEverything()
	must.Equal(t, "the items", owned(c), nil)
}
