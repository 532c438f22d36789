package roster_test

import (
	"testing"

	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func TestTreasureIsReadAsAGMWritesIt(t *testing.T) {
	for _, c := range []struct {
		text  string
		gold  int
		items []string
	}{
		{"", 0, nil},
		{"120", 120, nil},
		{"1,200 gp,300 sp; 10 pp, 5 ep, 250 cp", 1200 + 30 + 50 + 2 + 2, nil},
		{"3 gems worth 50 gp each and a long sword +1", 150, []string{"long sword +1"}},
		{"a necklace (500 GP), rope and grapnel and 40 silver", 504, []string{"rope and grapnel"}},
		{"2 silver candlesticks, 20 gold pieces", 20, []string{"2 silver candlesticks"}},
	} {
		treasure := must.Have(roster.ReadTreasure(must.Have(rules.Standard()), c.text))
		must.Equal(t, "the gold of "+c.text, treasure.Gold.Total(), c.gold)
		must.Equal(t, "the items of "+c.text, treasure.Items, c.items)
	}
	for _, text := range []string{"2d6 gp", "-5 gp", "-5", "2.5 gp", "10 gp 20 sp", "12345678901 gp"} {
		_, err := roster.ReadTreasure(must.Have(rules.Standard()), text)
		must.Fail(t, err, roster.ErrNotTreasure)
	}
}

func TestAFoeIsWorthItsStatedXPOrTheBestiarysOrTheTables(t *testing.T) {
	r := must.Have(rules.Standard()).Characters
	foe := roster.New("Thing", roster.Monster)
	foe.MaxHP = 20
	for text, want := range map[string]int{"1/2": 5 + 20, "1-1": 10 + 20, "1+1": 30 + 20, "4": 75 + 60, "4+1": 110 + 80, "30": 5000 + 700} {
		foe.HitDice = must.Have(dice.ParseHitDice(text))
		must.Equal(t, "HD "+text, foe.DefeatXP(r).Total(), want)
	}
	foe.HitDice = dice.HitDice{Dice: 3}
	foe.Arms.Natural = []dice.Expr{dice.D(3), dice.D(3), dice.D(6)}
	foe.Arms.Natures = []rules.Nature{rules.NeedsMagic}
	must.Equal(t, "with two special abilities", foe.DefeatXP(r).Total(), 50+40+15+15)
	foe.Arms.AsFoe = roster.AsFoe{XPBase: 95, XPPerHP: 5}
	must.Equal(t, "by the bestiary", foe.DefeatXP(r).Total(), 195)
	foe.XP = 77
	must.Equal(t, "as stated", foe.DefeatXP(r).Total(), 77)
	foe.Kind = roster.NPC
	foe.Level = 3
	must.Equal(t, "with a class", foe.DefeatXP(r).Total(), 50+40)
}
