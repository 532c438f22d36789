package exchange_test

import (
	"strings"
	"testing"

	"muster/domain/dice"
	"muster/domain/must"
	"muster/persistence/exchange"
)

func TestAttacksAndDamageAreReadTogether(t *testing.T) {
	g := newGM(t, false)
	for _, c := range []struct{ figures, damage, warning string }{
		{"claw 1d4, bite 1d8", "1d4/1d8", ""},
		{"MV 12, 2 claws 1d4, bite 1d8, ML 8", "1d4/1d4/1d8", ""},
		{"#AT 2 claws/1 bite; D 1-3/1-6", "1d3/1d3/1d6", ""},
		{"#AT 2 or 1; D 1-6 or 2-12", "1d6/1d6", ""},
		{"D 1-6; SA rear claws 1-4, tail 1d6", "1d6", ""},
		{"#AT 0; D Nil", "0", ""},
		{"#AT 3; D 0", "0/0/0", ""},
		{"Att none", "0", ""},
		{"Att 1 x weapon (spear)", "spear", ""},
		{"#AT 2; D paralysis", "0/0", "apply its effect by hand"},
		{"Att 2 x tentacle (paralysis)", "0/0", "apply its effect by hand"},
		{"#AT 3; claw 1d4, bite 1d8", "1d4/1d8", "given for 2 of these"},
		{"#AT 1-4; D 1-6", "1d6", "the number varies"},
		{"#AT 2; D Spear", "spear", "attacks once a round"},
		{"D 1-8 + hug 2-12", "1d8", "further dice"},
		{"D 1-6; tail 1d8", "1d6", "is not read"},
		{"D by weapon", "", "no weapon is named"},
	} {
		p := g.preview("a.txt", "Newt: AC 6; HD 2; hp 9; "+c.figures)
		must.Equal(t, c.figures, readings(p), strings.TrimSuffix("Newt: HD 2, 9 hp, AC 6, THAC0 18, "+c.damage, ", "))
		must.Contain(t, warnings(p), c.warning)
		must.Equal(t, c.figures+" is warned of", warnings(p) != "", c.warning != "")
	}
}

func TestOnlyAMonsterIsMadeHarmless(t *testing.T) {
	g := newGM(t, false)
	g.importText("a.csv", "Name,Class,Level,HD,Damage\nWenna,Mage,3,,None\nMoss,,,1,None")
	must.Equal(t, "a mage keeps her fists", len(g.character("Wenna").Arms.Natural), 0)
	must.Equal(t, "the moss", g.character("Moss").Arms.Natural, []dice.Expr{{}})
}

func TestAWeaponInBracketsKeepsItsMagic(t *testing.T) {
	g := newGM(t, false)
	g.importText("a.txt", "Tam, 7th level fighter: AC 2; hp 12 (50); Dmg by weapon (long sword +2)")
	tam := g.character("Tam")
	must.Equal(t, "the plus and the hit points", []int{tam.Arms.Plus, tam.HP, tam.MaxHP}, []int{2, 12, 50})
}

func TestACreatureKeepsTheDiceOfItsHitPoints(t *testing.T) {
	g := newGM(t, false)
	g.importWith(exchange.Options{Bestiary: true}, "a.csv", "Name,AC,HD,Damage,XP\nTor giant,3,11+1d4,3d8,3/65+2/hp\nMidge,9,1-2 hp,Nil,5")
	giant, midge := g.Bestiary().Named("Tor giant"), g.Bestiary().Named("Midge")
	must.Equal(t, "the giant", giant.HitDiceText(), "11+1d4")
	must.Equal(t, "its XP", []int{giant.XPBase, giant.XPPerHP}, []int{65, 2})
	must.Equal(t, "the midge", midge.HP.String()+" "+midge.DamageText(), "1d2 special")
}
