package duel_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func pick[T any](d *testDuel, from []T) T { return from[d.dice.Roll(len(from))-1] }

func (d *testDuel) oneIn(n int) bool { return d.dice.Roll(n) == 1 }

func (d *testDuel) randomFighter(s duel.Side) {
	c := d.sheet(s)
	roll := d.dice.Roll
	c.Kind = pick(d, roster.Kinds())
	c.Class = pick(d, d.set.Characters.Classes).ID
	c.Level = roll(18)
	c.HitDice.Dice = roll(12)
	for _, score := range []*int{&c.Str, &c.Dex, &c.Con, &c.Int, &c.Wis} {
		*score = 2 + roll(16)
	}
	c.SetMaxHP(roll(24))
	c.SetDP(roll(8) - 1)
	c.Armour = pick(d, d.set.Characters.Armour[:6]).Name
	c.Shield = d.oneIn(3)
	weapons := d.set.Weapons.Weapons
	main := pick(d, []string{"rapier", "rapier", "long sword", pick(d, weapons).Name, pick(d, weapons).Name, ""})
	off := ""
	if !slices.ContainsFunc(weapons, func(w rules.Weapon) bool { return w.Name == main && w.TwoHands }) {
		off = pick(d, []string{"", "", "main-gauche", "short sword"})
	}
	c.Arms = roster.Arms{Weapon: main, OffHand: off, Proficient: []string{"rapier"}, Helm: d.oneIn(2)}
	c.Arms.Size = pick(d, []string{"S", "M", "M", "L"})
	if main != "" && !d.oneIn(5) {
		c.Arms.Proficient = append(c.Arms.Proficient, main)
	}
	c.Arms.Skills = []string{pick(d, d.set.Characters.Skills), pick(d, d.set.Characters.Skills)}
	d.succeed(c.Normalise(d.set))
	for range 4 {
		pass := d20.KnownPass{Name: pick(d, d.set.Fencing.Passes).Name, Swords: []string{main, off}}
		d.entered[s].Passes = append(d.entered[s].Passes, pass)
		d.entered[s].Styles = append(d.entered[s].Styles, pick(d, d.set.Fencing.Styles).Name)
	}
	e := &d.Setup.Sides[s]
	*e = duel.ProposeEntrant(d.entered[s], d.set)
	e.Cloak = d.oneIn(2)
	e.Stubborn = d.oneIn(3)
	e.Temperament = pick(d, d.set.Duel.Temperaments).ID
}

func randomDuel(t testing.TB, seed uint64) *testDuel {
	d := newDuel(t)
	d.dice = dice.Seeded(seed)
	d.log = fmt.Sprint("seed ", seed)
	d.randomFighter(ann)
	d.randomFighter(bo)
	s := &d.Setup
	s.Terms = pick(d, d20.AllTerms())
	s.Ground = pick(d, append(d20.Grounds(), d20.Open, d20.Open))
	s.HeatHours = d.dice.Roll(3) - 1
	s.Cornered = d.oneIn(4)
	s.Bare = d.oneIn(4)
	s.NoKnockdowns = d.oneIn(4)
	return d
}

// try keeps a change unless it is refused.
func (d *testDuel) try(change func(*duel.Duel) error) bool {
	next := d.Clone()
	if change(next) != nil {
		return false
	}
	d.Duel = next
	return true
}

// act does one thing that a person at the table might.
func (d *testDuel) act() ask.Replies {
	r := d.Rules
	replies := ask.Replies{}
	switch {
	case d.Pending != nil:
		for _, q := range d.Pending.Open {
			replies[q.Key] = ""
			if q.IsChoice() {
				replies[q.Key] = pick(d, q.Options).Value
			}
		}
	case d.Stage == duel.Adjusting:
		plot := d.Fighter(d.State.Reading.Reader).Plot
		d.succeed(d.AskAboutPlot(pick(d, duel.Aspects())))
		if !d.try(func(next *duel.Duel) error { return next.AdjustPlot(plot.Guess, pick(d, r.Attacks).ID) }) {
			d.succeed(d.AdjustPlot(plot.Guess, plot.Attack))
		}
	case d.State.Round > 12:
		d.succeed(d.PlayOut())
		d.succeed(d.Proceed(ask.Source{Dice: &d.dice}))
	default:
		s := d.SidesToPlot()[0]
		c := duel.Declaration{StuntDetails: d20.StuntDetails{Item: pick(d, r.Improvised).Name, Hot: d.oneIn(2), Fixed: d.oneIn(3)}}
		c.WeakSpot = d.Setup.Ground == d20.Rotten && d.oneIn(4)
		if d.oneIn(3) {
			c.Stunt = pick(d, d20.Stunts())
		}
		if d.oneIn(4) {
			c.Called = pick(d, r.Locations).ID
		}
		d.try(func(next *duel.Duel) error { return next.Declare(s, func(to *duel.Declaration) { *to = c }) })
		from := pick(d, r.Positions)
		plot := duel.Plot{Position: from.Name, Guess: pick(d, r.Positions).Name, Attack: r.Attacks[pick(d, from.Attacks)-1].ID}
		if d.oneIn(2) {
			plot.Defence = pick(d, r.Defences).ID
			plot.WithCloak = d.oneIn(5)
		}
		d.try(func(next *duel.Duel) error { return next.SetPlot(s, plot) })
	}
	return replies
}

// checkInvariants fails the test if the duel is in a state that the rules cannot lead to.
func (d *testDuel) checkInvariants() {
	d.t.Helper()
	core := d.Rules.D20
	gripped := func(f *duel.Duelist, g d20.Grip) bool { return f.Main.Grip == g || f.Off.Grip == g }
	for _, s := range duel.Sides() {
		f, foe := d.Fighter(s), d.Fighter(s.Foe())
		never := func(fault string, found bool) {
			if found {
				d.t.Fatalf("%s: %s: %+v", d.log, fault, f)
			}
		}
		never("hit points out of range", f.HP > f.StartHP || f.HP < core.DeadAt || f.DP < 0 || f.DP > f.StartDP)
		never("standing with no hit points", f.HP <= 0 && f.Fate == "")
		never("dead with a countdown", f.Fate == d20.Dead && f.Countdown != nil)
		never("dying with no countdown", f.Fate == d20.Dying && f.Countdown == nil)
		never("out of the fight and plotting", f.Fate != "" && d.Stage == duel.Plotting)
		never("a fallen winner", d.Stage == duel.Over && d.State.Outcome != duel.Draw && d.State.Winner == s && f.Fate != "")
		never("a weapon in a useless sword arm", f.Main.Holds() && f.HasTrait(core, rules.NoSwordArm))
		never("a weapon in a useless off arm", f.Off.Holds() && f.HasTrait(core, rules.NoOffArm))
		never("three hands", f.Main.Holds() && f.Main.Weapon.TwoHands && (f.Off.Holds() || f.Shield != ""))
		never("half a lock", f.HasTrait(core, rules.Locked) != foe.HasTrait(core, rules.Locking))
		never("trapping nothing", gripped(f, d20.Trapping) && !gripped(foe, d20.Trapped))
		never("trapped by nothing", gripped(f, d20.Trapped) && !f.TrappedInCloak && !gripped(foe, d20.Trapping))
		for _, c := range f.Conditions {
			never("a condition past its time", c.Until > 0 && c.Until < d.State.Round)
			never("a condition past its limit", c.Stacks < 1 || c.Stacks > max(core.Condition(c.ID).Stacks, 1))
		}
	}
}

func TestRandomDuelsPlayedOutByMusterEnd(t *testing.T) {
	t.Parallel()
	outcomes := map[duel.Outcome]int{}
	passes := map[string]bool{}
	for seed := range uint64(300) {
		d := randomDuel(t, seed)
		d.succeed(d.Begin(d.entered, d.set, ""))
		d.succeed(d.PlayOut())
		d.succeed(d.Proceed(ask.Source{Dice: &d.dice}))
		d.checkInvariants()
		if d.Stage != duel.Over || d.State.Round >= d.Rules.RoundLimit() {
			t.Fatalf("%s: %s in round %d", d.log, d.Stage, d.State.Round)
		}
		outcomes[d.State.Outcome]++
		for _, use := range d.State.Used {
			passes[use.Pass] = true
		}
		for _, s := range duel.Sides() {
			d.Fighter(s).ApplyResults(d.Rules.D20, d.sheet(s))
			d.succeed(d.sheet(s).Normalise(d.set))
		}
	}
	must.Hold(t, "every outcome and at least 30 passes came up", len(outcomes) >= 6 && len(passes) >= 30)
}

func TestRandomDuelsPlayedDieByDieEnd(t *testing.T) {
	t.Parallel()
	for seed := range uint64(200) {
		d := randomDuel(t, 10_000+seed)
		d.Setup.Sides[ann].Temperament, d.Setup.Sides[bo].Temperament = "", ""
		d.succeed(d.Begin(d.entered, d.set, ""))
		var replies ask.Replies
		for step := 0; ; step++ {
			d.succeed(d.Proceed(ask.Source{Dice: &d.dice, Mode: ask.AllThrown, Replies: replies}))
			d.TakeEntries()
			d.checkInvariants()
			if d.Stage == duel.Over {
				break
			}
			if step > 2000 {
				t.Fatalf("%s: stuck at %s in round %d", d.log, d.Stage, d.State.Round)
			}
			if step%16 == int(seed%16) {
				d.store()
			}
			replies = d.act()
		}
	}
}

// store carries on from the state as it comes back from JSON, which must be the same.
func (d *testDuel) store() {
	var back duel.State
	d.succeed(json.Unmarshal(must.Have(json.Marshal(d.State)), &back))
	if d.oneIn(8) {
		must.Equal(d.t, d.log, back, d.State)
	}
	d.State = back
}
