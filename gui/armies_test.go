package gui_test

import (
	"testing"

	"fyne.io/fyne/v2/theme"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/persistence/campaignfile"
)

const addUnit = "Add a unit: “20 pikemen” or “300 orcs, 450 AP”, then Enter"

// armies is the party with the Wardens under Edda and the Horde under Ugrash.
func armies(t *testing.T, file *campaignfile.File) {
	party(t, file)
	people := file.Campaign().Characters.All()
	raise := func(name string, leader entity.ID, line string) {
		id := must.Have(file.AddArmy(army.Army{Name: name, Leader: leader}))
		must.Have(file.AddUnit(id, must.Have(army.ReadUnit(line))))
	}
	raise("Wardens", people[0].ID, "600 spearmen")
	raise("Horde", people[2].ID, "700 orcs")
}

func TestTheRulingsExampleForceIsWorth110AP(t *testing.T) {
	r := play(t, nil)
	r.tap("Armies", "New army")
	r.write("Example\n20 footmen\n15 knights\n5 champions\n")
	r.after("footmen").pick("HD", "Armoured +1")
	champions := r.after("champions")
	champions.fill("HD", "3\n")
	champions.pick("HD", "By AC or suit…")
	r.write("plate\n")
	champions.pick("On foot", "Heavy mounts +3")
	r.fill("Casters' levels", "3, 2, 2\n")
	r.pick("Leader", "New leader…")
	r.write("Hollis")
	r.fill("Level", "4")
	r.fill("INT", "11\t9\n")
	r.sees("Example | 110 AP", "44 men in the field")
	hollis := r.character("Hollis")
	must.Equal(t, "his kit", []string{hollis.Armour, hollis.Arms.Weapon}, []string{"Chain mail", "long sword"})
	r.tap("110 AP")
	r.sees("Leadership", "Total | 110")
	r.escape()

	r.menu("Campaign", "Rules…")
	equipment := must.Have(r.file().Rules().Switch("equipment"))
	r.tap(equipment.Choices[1].Label, "Close")
	r.sees("Example | 66 AP")
}

func TestANegativeHeadcountIsRefused(t *testing.T) {
	r := play(t, armies)
	r.tap("Armies")
	r.refused("not -5", func() { r.fill(addUnit, "-5 ghosts\n") })
	r.refused("not -7", func() { r.after("orcs").fill("Men", "=-7\n") })
	r.sees("-5 ghosts", "Men | =-7")
}

func TestEachPaneEditsTheArmyThatItShows(t *testing.T) {
	r := play(t, armies)
	r.tap("Armies")
	r.pick("Show another", "Horde")
	r.after("orcs").sees("spearmen")
	r.fill(addUnit, "6 ogres, 45 AP\n")
	r.after("orcs").tap(theme.CancelIcon().Name())
	c := r.campaign()
	horde := c.Force(c.Armies.All()[1].ID)
	must.Equal(t, "the Horde's units", len(horde.Units), 1)
	must.Equal(t, "the ogres' AP", horde.Units[0].StatedAP, 45)
	r.tap("More", "Disband")
	r.sees("spearmen", "And their enemy?")
}
