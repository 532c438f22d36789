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

func pick[T any](p *piste, from []T) T { return from[p.dice.Roll(len(from))-1] }

func (p *piste) oneIn(n int) bool { return p.dice.Roll(n) == 1 }

func (p *piste) randomFighter(s duel.Side) {
	c, e, roll := p.sheet(s), &p.Setup.Sides[s], p.dice.Roll
	c.Kind, c.Class, c.Level, c.HitDice.Dice = pick(p, roster.Kinds()), pick(p, p.set.Characters.Classes).ID, roll(18), roll(12)
	c.Str, c.Dex, c.Con, c.Int, c.Wis = 2+roll(16), 2+roll(16), 2+roll(16), 2+roll(16), 2+roll(16)
	c.SetMaxHP(roll(24))
	c.SetDP(roll(8) - 1)
	c.Armour, c.Shield = pick(p, p.set.Characters.Armour[:6]).Name, p.oneIn(3)
	main, off := pick(p, []string{"rapier", "rapier", "long sword", pick(p, p.set.Weapons.Weapons).Name, pick(p, p.set.Weapons.Weapons).Name, ""}), ""
	if !slices.ContainsFunc(p.set.Weapons.Weapons, func(w rules.Weapon) bool { return w.Name == main && w.TwoHands }) {
		off = pick(p, []string{"", "", "main-gauche", "short sword"})
	}
	c.Arms = roster.Arms{Weapon: main, OffHand: off, Proficient: []string{"rapier"}, Helm: p.oneIn(2), Size: pick(p, []string{"S", "M", "M", "L"})}
	if main != "" && !p.oneIn(5) {
		c.Arms.Proficient = append(c.Arms.Proficient, main)
	}
	c.Arms.Skills = []string{pick(p, p.set.Characters.Skills), pick(p, p.set.Characters.Skills)}
	p.do(c.Settle(p.set))
	for range 4 {
		p.entered[s].Passes = append(p.entered[s].Passes, duel.KnownPass{Name: pick(p, p.set.Fencing.Passes).Name, Swords: []string{main, off}})
		p.entered[s].Styles = append(p.entered[s].Styles, pick(p, p.set.Fencing.Styles).Name)
	}
	*e = duel.Propose(p.entered[s], p.set)
	e.Cloak, e.Stubborn, e.Temperament = p.oneIn(2), p.oneIn(3), pick(p, p.set.Duel.Temperaments).ID
}

func randomPiste(t *testing.T, seed uint64) *piste {
	p := newPiste(t)
	p.dice, p.log = dice.Seeded(seed), fmt.Sprint("seed ", seed)
	p.randomFighter(ann)
	p.randomFighter(bo)
	s := &p.Setup
	s.Terms, s.Ground, s.HeatHours = pick(p, duel.AllTerms()), pick(p, append(duel.Grounds(), duel.Open, duel.Open)), p.dice.Roll(3)-1
	s.Cornered, s.Bare, s.NoKnockdowns = p.oneIn(4), p.oneIn(4), p.oneIn(4)
	return p
}

// try keeps a change unless it is refused.
func (p *piste) try(change func(*duel.Duel) error) bool {
	next := p.Clone()
	if change(next) != nil {
		return false
	}
	p.Duel = next
	return true
}

// act does one thing that a person at the table might.
func (p *piste) act() ask.Replies {
	r, replies := p.Rules, ask.Replies{}
	switch {
	case p.Pending != nil:
		for _, q := range p.Pending.Open {
			replies[q.Key] = ""
			if q.IsChoice() {
				replies[q.Key] = pick(p, q.Options).Value
			}
		}
	case p.Stage == duel.Adjusting:
		plot := p.Fighter(p.State.Reading.Reader).Plot
		p.do(p.Enquire(pick(p, duel.Aspects())))
		if !p.try(func(d *duel.Duel) error { return d.Adjust(plot.Guess, pick(p, r.Attacks).ID) }) {
			p.do(p.Adjust(plot.Guess, plot.Attack))
		}
	case p.State.Round > 12:
		p.do(p.PlayOut())
		p.do(p.Proceed(ask.Source{Dice: &p.dice}))
	default:
		s := p.Unplotted()[0]
		c := duel.Declaration{Item: pick(p, r.Improvised).Name, Hot: p.oneIn(2), Fixed: p.oneIn(3), WeakSpot: p.Setup.Ground == duel.Rotten && p.oneIn(4)}
		if p.oneIn(3) {
			c.Stunt = pick(p, duel.Stunts())
		}
		if p.oneIn(4) {
			c.Called = pick(p, r.Locations).ID
		}
		p.try(func(d *duel.Duel) error { return d.Declare(s, func(to *duel.Declaration) { *to = c }) })
		from := pick(p, r.Positions)
		plot := duel.Plot{Position: from.Name, Guess: pick(p, r.Positions).Name, Attack: r.Attacks[pick(p, from.Attacks)-1].ID}
		if p.oneIn(2) {
			plot.Defence, plot.WithCloak = pick(p, r.Defences).ID, p.oneIn(5)
		}
		p.try(func(d *duel.Duel) error { return d.SetPlot(s, plot) })
	}
	return replies
}

// possible fails the test if the duel is in a state that the rules cannot lead to.
func (p *piste) possible() {
	p.t.Helper()
	m := p.Rules.Melee
	for _, s := range duel.Sides() {
		f, foe := p.Fighter(s), p.Fighter(s.Foe())
		gripped := func(f *duel.Duelist, g d20.Grip) bool { return f.Main.Grip == g || f.Off.Grip == g }
		for _, rule := range []struct {
			fault  string
			broken bool
		}{
			{"hit points out of range", f.HP > f.StartHP || f.HP < m.DeadAt || f.DP < 0 || f.DP > f.StartDP},
			{"standing with no hit points", f.HP <= 0 && f.Fate == ""},
			{"dead or dying against the countdown", f.Fate == d20.Dead && f.Countdown != nil || f.Fate == d20.Dying && f.Countdown == nil},
			{"out of the fight and plotting", f.Fate != "" && p.Stage == duel.Plotting},
			{"a fallen winner", p.Stage == duel.Over && p.State.Outcome != duel.Draw && p.State.Winner == s && f.Fate != ""},
			{"a weapon in a useless arm", f.Main.Holds() && f.HasTrait(m, rules.NoSwordArm) || f.Off.Holds() && f.HasTrait(m, rules.NoOffArm)},
			{"three hands", f.Main.Holds() && f.Main.Weapon.TwoHands && (f.Off.Holds() || f.Shield != "")},
			{"half a lock", f.HasTrait(m, rules.Locked) != foe.HasTrait(m, rules.Locking)},
			{"half a trap", gripped(f, d20.Trapping) && !gripped(foe, d20.Trapped) || gripped(f, d20.Trapped) && !f.TrappedInCloak && !gripped(foe, d20.Trapping)},
			{"a condition past its time or limit", slices.ContainsFunc(f.Conditions, func(c d20.Condition) bool {
				return c.Until > 0 && c.Until < p.State.Round || c.Stacks < 1 || c.Stacks > max(m.Condition(c.ID).Stacks, 1)
			})},
		} {
			if rule.broken {
				p.t.Fatalf("%s: %s: %+v", p.log, rule.fault, f)
			}
		}
	}
}

func TestRandomDuelsPlayedOutByMusterEnd(t *testing.T) {
	t.Parallel()
	outcomes, passes := map[duel.Outcome]int{}, map[string]bool{}
	for seed := range uint64(2000) {
		p := randomPiste(t, seed)
		p.do(p.Begin(p.entered, p.set, ""))
		p.do(p.PlayOut())
		p.do(p.Proceed(ask.Source{Dice: &p.dice}))
		if p.possible(); p.Stage != duel.Over || p.State.Round >= p.Rules.MostRounds {
			t.Fatalf("%s: %s in round %d", p.log, p.Stage, p.State.Round)
		}
		outcomes[p.State.Outcome]++
		for _, use := range p.State.Used {
			passes[use.Pass] = true
		}
		for _, s := range duel.Sides() {
			p.ApplyResults(s, p.sheet(s))
			p.do(p.sheet(s).Settle(p.set))
		}
	}
	if len(outcomes) < 6 || len(passes) < 30 {
		t.Errorf("too little was reached: outcomes %v and %d passes", outcomes, len(passes))
	}
}

func TestRandomDuelsPlayedDieByDieEnd(t *testing.T) {
	t.Parallel()
	for seed := range uint64(200) {
		p := randomPiste(t, 10_000+seed)
		p.Setup.Sides[ann].Temperament, p.Setup.Sides[bo].Temperament = "", ""
		p.do(p.Begin(p.entered, p.set, ""))
		var replies ask.Replies
		for step := 0; ; step++ {
			p.do(p.Proceed(ask.Source{Dice: &p.dice, Mode: ask.AllThrown, Replies: replies}))
			p.TakeEntries()
			if p.possible(); p.Stage == duel.Over {
				break
			}
			if step > 2000 {
				t.Fatalf("%s: stuck at %s in round %d", p.log, p.Stage, p.State.Round)
			}
			if step%16 == int(seed%16) {
				p.store()
			}
			replies = p.act()
		}
	}
}

// store carries on from the state as it comes back from JSON, which must be the same.
func (p *piste) store() {
	text, err := json.Marshal(p.State)
	p.do(err)
	var back duel.State
	p.do(json.Unmarshal(text, &back))
	if p.oneIn(8) {
		must.Equal(p.t, p.log, back, p.State)
	}
	p.State = back
}
