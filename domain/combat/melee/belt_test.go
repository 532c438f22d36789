package melee_test

import (
	"testing"

	"muster/domain/combat"
	"muster/domain/combat/melee"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func draw(weapon string) melee.Order { return melee.Order{Move: melee.Wield, Item: weapon} }

// owning has Ann wield a long sword +2, be proficient with the dagger and the spear too, and own only some gear besides.
func owning(t *testing.T, gear ...string) *testMelee {
	t.Helper()
	m := newMelee(t)
	m.sheet(ann).Arms = roster.Arms{Weapon: "long sword", Plus: 2, Proficient: []string{"long sword", "dagger", "spear"}, Itemised: true}
	m.sheet(ann).Gear = gear
	return m
}

func TestAFighterDrawsOnlyWhatTheyOwnWithItsOwnMagic(t *testing.T) {
	for game, initiative := range map[combat.Game]string{combat.OSRIC: annFirst, combat.SouthSeasMelee: "initiative=1 10"} {
		m := owning(t, "dagger", "Sting (dagger +1)", "club", "rope")
		m.Setup.SetGame(game)
		m.round(initiative)
		_, err := m.GiveOrder(draw("spear"))
		must.Fail(t, err, roster.ErrNotOwned)
		for _, c := range []struct {
			weapon string
			needs  int
		}{{"dagger", 6}, {"sting", 5}, {"club", 8}, {"long sword", 4}} {
			m.order(ann, draw(c.weapon), "")
			m.pass(bo)
			m.round(initiative)
			m.needs(attack, c.needs)
		}
	}
}

func TestSilverBelongsToTheWeapon(t *testing.T) {
	for weapon, note := range map[string]string{"silver dagger": "1d4", "dagger": "no harm without silver"} {
		m := owning(t, "dagger", "silver dagger")
		m.sheet(bo).Arms.Natures = []rules.Nature{rules.NeedsSilver}
		m.Setup.Entrant(ann).Weapon = weapon
		m.round(annFirst)
		must.Equal(t, weapon, m.choice(attack).Note, note)
	}
}

func TestOnlyTheWeaponThatBrokeIsLost(t *testing.T) {
	m := owning(t, "long sword")
	m.Setup.Entrant(ann).Weapon = "long sword"
	m.entered[1].Techniques = []string{"Weapon Breaker"}
	m.round(boFirst)
	m.order(bo, technique("Weapon Breaker"), "attack=6, crushing=1")
	m.order(ann, draw("long sword"), "")
	c := m.sheet(ann)
	c.LoseBrokenWeapons(m.set, m.Fighter(ann).BrokenWeapons())
	must.Equal(t, "what is left", c.Items(m.set), []roster.Item{c.ItemAt(m.set, roster.InHand)})
	must.Equal(t, "its plus", c.Arms.Plus, 2)
}

func TestMusterDrawsItsBestWeapon(t *testing.T) {
	m := owning(t, "club", "dagger", "spear +1")
	m.sheet(ann).SetItemAt(roster.InHand, roster.Item{})
	m.Setup.Entrant(ann).Auto = true
	m.round(annFirst)
	m.logged("Ann draws the spear.")
}
