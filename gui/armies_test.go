package gui_test

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/phrase/phrasetest"
	"muster/persistence/campaignfile"
)

const addUnit = "Add “30 knights, 3 HD, plate”, or the next army as “Horde:”"

// armies is the party with the Wardens under Edda and the Horde under Ugrash.
func armies(t *testing.T, file *campaignfile.File) {
	party(t, file)
	people := file.Campaign().Characters.All()
	raise := func(name string, leader entity.ID, line string) {
		id := must.Have(file.AddArmy(army.Army{Name: name, Leader: leader}))
		must.Have(file.AddUnit(id, phrasetest.Unit(line)))
	}
	raise("Wardens", people[0].ID, "600 spearmen")
	raise("Horde", people[2].ID, "700 orcs")
}

func TestTheRulingsExampleForceIsWorth110AP(t *testing.T) {
	r := play(t, nil)
	r.tap("Armies", "New army")
	r.write("Example\n20 footmen\n15 retainers\n5 champions\n")
	r.tap("footmen")
	r.pick("Recruit…", "Armoured +1")
	r.tap("champions")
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

func TestTwoArmiesAreTypedInEightLinesWithNoClick(t *testing.T) {
	r := play(t, nil)
	r.tap("Armies")
	r.write("Wardens\n200 pikemen\n40 veteran crossbowmen in chain\n30 knights, 3 HD, plate, warhorses\n")
	r.write("Horde:\n300 orcs, 450 AP\n10 ogres\n20 heavy horse\n")
	r.sees("Wardens | 960 AP", "Horde | 590 AP", "armoured, missiles, veterans | 40 | 40 | – | 1 | 120 | 160")
	r.write("\n5 slingers\n")
	must.Equal(t, "the units of the first army", len(r.campaign().Force(r.campaign().Armies.All()[0].ID).Units), 4)
	r.key(fyne.KeyDown)
	r.sees("Men | 200 | Fit | 200")
}

func TestANegativeHeadcountIsRefused(t *testing.T) {
	r := play(t, armies)
	r.tap("Armies")
	r.refused("not -5", func() { r.fill(addUnit, "-5 ghosts\n") })
	r.tap("orcs")
	r.refused("not -7", func() { r.after("orcs").fill("Men", "=-7\n") })
	r.sees("-5 ghosts", "Men | =-7")
}

func TestEachPaneEditsTheArmyThatItShows(t *testing.T) {
	r := play(t, armies)
	r.tap("Armies")
	r.pick("Show another", "Horde")
	r.after("orcs").sees("spearmen")
	r.fill(addUnit, "6 ogres, 45 AP\n")
	r.tap("orcs")
	r.after("orcs").tap("Remove")
	c := r.campaign()
	horde := c.Force(c.Armies.All()[1].ID)
	must.Equal(t, "the Horde's units", len(horde.Units), 1)
	must.Equal(t, "the ogres' AP", horde.Units[0].StatedAP, 45)
	r.tap("More", "Disband")
	r.sees("spearmen", "And their enemy?")
}

func TestArmiesAreRecruitedSplitMergedAndMarched(t *testing.T) {
	r := play(t, armies)
	r.tap("Armies", "spearmen", "Recruit…")
	r.write("50\n")
	r.sees("spearmen | light armour | 650 | 650")
	r.tap("More", "Split some men off…")
	r.write("Van\t")
	r.refused("Spearmen has only 650 men fit", func() { r.write("651\n") })
	r.fill("651", "150\n")
	r.sees("spearmen | light armour | 500 | 500", "Van | 150 AP")
	r.tap("More", "Take in another army…", "Merge them", "Say where it is…")
	r.write("Eel Ford\t4\n")
	r.sees("spearmen | light armour | 650 | 650", "Marching to Eel Ford, due 5 Frost")
	r.tap("More", "Print the war record…", "Save Markdown")
	saved := must.Have(filepath.Glob(inFolder("Wardens*.md")))
	must.Contain(t, read(saved[0]), "Recruits join spearmen", "Men leave to form Van", "Takes in Van")
}

func TestAnUnpaidArmyWaitsOnTheAgendaAndAtSetUp(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		planned(t, file)
		wardens := file.Campaign().Armies.All()[0]
		must.Succeed(t, file.SetPaymaster(wardens.ID, wardens.Leader))
		must.Succeed(t, file.AdvanceTime(1, 0))
	})
	r.tap("Battle")
	r.sees("Wages are owed to Wardens.")
	r.tap("Count low morale -2")
	must.Equal(t, "the circumstances", r.battle().Plan.Sides[battle.Attacker].Circumstances, []string{"demoralised"})
	r.toggleCampaignPage()
	r.tap("Pay…")
	r.refused("hoose who pays", func() { r.tap("Pay 1,200 gp") })
	r.pick("Choose a purse", "Brannoc (0 gp)")
	r.tap("Pay 1,200 gp, leaving 1,200 gp in debt")
	r.seesNo("in low spirits")
	must.Equal(t, "the purse", r.character("Brannoc").Gold, -1200)
}

func TestSetUpTakesAnAllyAndHoldsMenBack(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		planned(t, file)
		must.Have(file.AddUnit(must.Have(file.AddArmy(army.Army{Name: "Levy"})), army.NewUnit("Fowlers", 80)))
	})
	r.tap("Battle")
	r.pick("Add an ally", "Levy")
	r.sees("681 men under Edda", "With Levy: 80 men, 80 AP")
	r.tap("Hold men back…")
	r.write("400\n")
	r.sees("481 men under Edda", "200 held back…")
	r.after("With Levy: 80 men, 80 AP").tap(theme.CancelIcon().Name())
	r.sees("401 men under Edda")
}
