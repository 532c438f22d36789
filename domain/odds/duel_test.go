package odds_test

import (
	"context"
	"maps"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/odds"
	"muster/domain/roster"
)

// duelists are two like fighters of level 5, with rapiers and 12 hit points, who hit each other on 11.
// The first knows a Basic and a Difficult Pass, which open on hits by 5 and by 6.
func duelists(t testing.TB) *duel.Duel {
	d := duel.New(0, "Dawn")
	var entered [2]d20.Candidate
	for s, name := range []string{"Ann", "Bo"} {
		c := roster.New(name, roster.PC)
		c.ID = entity.ID(s + 1)
		c.Level = 5
		c.HP, c.MaxHP = 12, 12
		c.Armour = "Chain mail"
		c.Arms = roster.Arms{Weapon: "rapier", Proficient: []string{"rapier"}}
		entered[s].Sheet = &c
		d.Setup.Sides[s].Character = c.ID
	}
	for _, pass := range []string{reverence, display} {
		entered[0].Passes = append(entered[0].Passes, d20.KnownPass{Name: pass, Swords: []string{"rapier"}})
	}
	must.Succeed(t, d.Begin(entered, ruleSet(), ""))
	must.Succeed(t, d.Proceed(ask.Source{Mode: ask.AllThrown}))
	d.Fighter(0).Dueling, d.Fighter(1).Dueling = nil, nil
	return d
}

func blow(d *duel.Duel) odds.Blow { return must.Have(odds.NextBlow(context.Background(), d)) }

func attack(form string) duel.Plot { return duel.Plot{Defence: d20.NoDefence, Attack: form} }

func TestTheOddsOfAPlainBlowFollowTheGuess(t *testing.T) {
	d := duelists(t)
	for steps, need := range []float64{9, 11, 13, 15, 17} {
		b := blow(d.AtFirstAttack(0, attack(duel.PlainAttack), steps))
		near(t, "to hit", b.Lands, (21-need)/20, 1e-12)
		near(t, "a Basic Pass", b.Tiers[0], max(16-need, 0)/20, 1e-12)
		near(t, "a Difficult Pass", b.Tiers[1], max(15-need, 0)/20, 1e-12)
		near(t, "a Master Stroke, which she lacks", b.Tiers[2], 0, 0)
	}
	near(t, "while parrying", blow(d.AtFirstAttack(0, duel.Plot{Defence: d20.Parry}, 0)).Lands, 0, 0)
	near(t, "a sap", blow(d.AtFirstAttack(0, attack("sap"), 1)).Lands, 0.3, 1e-12)
	// She needs 16 against AC 0, and he 12 against AC 4 with a roll no higher than hers: 5 to 9 of his faces stop her.
	near(t, "a disarm", blow(d.AtFirstAttack(0, attack("disarm"), 1)).Lands, (15.0+14+13+12+11)/400, 1e-12)
}

func TestTheOddsOfACalledShot(t *testing.T) {
	d := duelists(t)
	must.Succeed(t, d.Declare(0, func(c *duel.Declaration) { c.Called = d.Rules.Locations[1].ID }))
	d.Fighter(1).DP = 2
	// She hits on 13, and 18 to 20 double her d6. Over 3 numbs him, and 3 past his defence pool disable.
	b := blow(d.AtFirstAttack(0, attack(duel.PlainAttack), 0))
	near(t, "to hit", b.Lands, 0.4, 1e-12)
	near(t, "to numb", b.Numbs, 0.25*3/6+0.15*5/6, 1e-12)
	near(t, "to disable", b.Disables, 0.25*2/6+0.15*4/6, 1e-12)
	near(t, "a pass, on 18 to 20", b.Tiers[0], 0.15, 1e-12)
}

func TestTheBlowAtHandMeetsTheRealDefenceAndTheDiceSoFar(t *testing.T) {
	d := duelists(t)
	answer := func(faces ...string) {
		replies := ask.Replies{}
		for i, face := range faces {
			maps.Copy(replies, asktest.Reply(t, d.Pending.Open[i], face))
		}
		must.Succeed(t, d.Proceed(ask.Source{Mode: ask.AllThrown, Replies: replies}))
	}
	must.Succeed(t, d.SetPlot(0, duel.Plot{Position: "Stand Fast", Guess: "Press"}))
	must.Succeed(t, d.SetPlot(1, duel.Plot{Position: "Stand Fast", Guess: "Press", Defence: "block"}))
	answer()
	answer("Ann: initiative=1", "Bo: initiative=9")
	// She hits on 11, and he blocks on 12 with a roll no higher than hers.
	near(t, "past a block", blow(d).Lands, (20.0+19+18+17+16+15+14+13+12+11)/400, 1e-12)
	answer("attack=16")
	near(t, "once she has rolled 16", blow(d).Tiers[0], 0.75, 1e-12)
}

func TestADuelsEstimateReadsNoSecretPlotAndLeavesTheDuelAlone(t *testing.T) {
	d := duelists(t)
	d.Fighter(1).HP = 3
	d.Fighter(1).Fanatic = true
	estimate := func() odds.Tally {
		trial := odds.DuelTrial(d)
		trial.Fights = 100
		return must.Have(odds.Estimate(t.Context(), trial, nil))
	}
	open := estimate()
	must.Hold(t, "Ann mostly beats a foe with 3 hit points", open.Chance(0) >= 0.55 && open.Chance(1) > 0 && open.Rounds() >= 1)
	must.Succeed(t, d.SetPlot(0, duel.Plot{Position: "Duck", Defence: d20.Parry}))
	before := d.Clone()
	must.Equal(t, "the estimate with a plot locked in", estimate(), open)
	must.Equal(t, "the duel", d.State, before.State)
}

func TestTheOddsOfAKungFuStrikeKeepItsOwnModifier(t *testing.T) {
	d := duelists(t)
	d.Fighter(0).Techniques = []string{"Leopard Blow"}
	must.Succeed(t, d.Declare(0, func(c *duel.Declaration) { c.Technique = "Leopard Blow" }))
	// She needs 11, less 2 for the guess, and the strike is at -4. It opens no pass.
	b := blow(d.AtFirstAttack(0, attack(duel.PlainAttack), 0))
	near(t, "to hit", b.Lands, 0.4, 1e-12)
	near(t, "a pass", b.Tiers[0], 0, 0)
}
