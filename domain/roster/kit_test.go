package roster_test

import (
	"fmt"
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func TestAKitFollowsClassAndLevel(t *testing.T) {
	set := must.Have(rules.Standard())
	for _, c := range []struct {
		class          string
		level          int
		armour, weapon string
	}{
		{"fighter", 4, "Chain mail", "long sword"}, {"fighter", 9, "Plate mail", "long sword"}, {"paladin", 5, "Banded mail", "long sword"},
		{"witch", 9, "", "quarterstaff"}, {"assassin", 3, "Leather", "short sword"}, {"cleric", 1, "Chain mail", "footman's mace"},
	} {
		sheet := roster.New("Ann", roster.NPC)
		sheet.Class = c.class
		sheet.Level = c.level
		must.Hold(t, "a new sheet lacks its kit", sheet.LacksKit(set))
		sheet.TakeKit(sheet.Kit(set))
		must.Equal(t, fmt.Sprint(c.class, c.level), []string{sheet.Armour, sheet.Arms.Weapon}, []string{c.armour, c.weapon})
		must.Hold(t, "it has one now", !sheet.LacksKit(set))
	}
}

func TestEveryKitIsOfRealGear(t *testing.T) {
	set := must.Have(rules.Standard())
	for _, kit := range set.Characters.Kits {
		must.Equal(t, "the kit", set.Kit(must.Have(set.Characters.Class(kit.Class)), kit.FromLevel), kit)
	}
}
