package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

const (
	roundsATurn = 10
	// mostDice is as many as one throw can have.
	mostDice = 100
)

// employ notes the use of a technique, which ends a Steel Shirt.
func (a *action) employ(c *Combatant, t rules.Technique) {
	if t.Condition != steelShirt && c.Remove(steelShirt) {
		a.Tell("%s uses %s, and the Steel Shirt ends.", c.Name, t.Name)
	}
}

// techniques has a move for each technique that the fighter knows. One that needs no action says so as its bar.
func (a *action) techniques() []move {
	var moves []move
	for _, t := range a.me.known(a.r) {
		m := a.technique(t)
		do := m.do
		m.Move, m.Item, m.Label, m.Bar = Technique, t.Name, t.Name, cmp.Or(a.me.lacks(a.r, t, a.foe), m.Bar)
		m.Bar = cmp.Or(m.Bar,
			when(a.me.Tally.Style != "" && m.blow != nil, "%s is in use, and allows no other technique this round.", a.me.Tally.Style),
			when(a.State.Ambush > 0 && (t.Prepared || t.Use == rules.Flurry), "It takes a round, and surprise gives only a segment."),
			when(slices.Contains(a.me.Tally.Used, t.Name), "Only once a round."))
		m.aloft = t.Condition == levitating
		m.do = func(b blow) {
			if a.employ(a.me, t); m.cost == free {
				a.me.Tally.Used = append(slices.Clip(a.me.Tally.Used), t.Name)
			}
			do(b)
		}
		moves = append(moves, m)
	}
	return moves
}

func (a *action) technique(t rules.Technique) move {
	me := a.me
	figure := me.figure(t)
	doing := func(c cost, bar string, do func()) move {
		return move{Choice: Choice{Note: figure, Bar: bar}, cost: c, do: func(blow) {
			a.title = fmt.Sprintf("%s uses %s%s.", me.Name, t.Name, when(figure != "", ": %s", figure)+when(t.Prepared && t.Bonus(me.Level) > 0, ", from the next round"))
			do()
		}}
	}
	switch t.Use {
	case rules.Strike, rules.Lingering, rules.Hurl:
		return a.touch(t)
	case rules.Paired:
		return a.pair(t)
	case rules.Flurry:
		return a.flurry(t)
	case rules.Breaker:
		b := me.stroke(a.r, false)
		return move{Choice: Choice{Note: figure}, cost: oneStroke, blow: &b, do: a.shatter}
	case rules.Swoop:
		return a.charge(Technique, t.Name, t.Name, true)
	case rules.Stance:
		takes := map[bool]cost{true: wholeTurn, false: free}[t.Prepared]
		return doing(takes, when(me.Under(t.Condition) && t.Condition != levitating, "Already in force."), func() { a.assume(t) })
	case rules.Leap:
		return doing(free, when(len(me.Holders) > 0 || me.Under(prone), "Only standing free."), func() { a.release(me) })
	case rules.Blink:
		return doing(free, when(me.Tally.Main+me.Tally.Off > 1, "It allows only one attack in the round."), func() {
			a.release(me)
			me.Holders, me.Tally.Done = nil, me.Tally.Main > 0
		})
	case rules.Stealth:
		return doing(wholeTurn, "", func() { a.title = walk(a.Action, me, t) })
	case rules.Medicine:
		return doing(wholeTurn, "It takes a turn of ten rounds: use it from the sheet, after the fight.", nil)
	case "":
		return doing(wholeTurn, "", func() { a.Tell("%s", t.Effect) })
	}
	return doing(free, "It works by itself: "+figure+".", nil)
}

// assume takes up a stance. A levitator who keeps it up rises further.
func (a *action) assume(t rules.Technique) {
	me := a.me
	if me.Under(t.Condition) {
		me.Height += me.Level * t.Figures["feet_a_level"]
		a.title = fmt.Sprintf("%s levitates to %d feet.", me.Name, me.Height)
		return
	}
	a.Suffer(&me.Fighter, t.Condition, 1, max(me.Level*t.Figures["rounds_a_level"]-1, 0))
	if t.Condition == ethereal {
		a.release(me)
		me.Holders = nil
	}
}

// descend ends a levitation with a fall.
func (a *action) descend(c *Combatant) {
	if height := c.Height; c.Remove(levitating) {
		c.Height = 0
		a.Tell("%s loses concentration%s.", c.Name, when(height > 0, ", and falls %d feet", height))
		a.fall(c, height)
	}
}

// pair makes the first of two attacks. The second is then the fighter's plain attack.
func (a *action) pair(t rules.Technique) move {
	styled := *a.me
	styled.Tally.Style = t.Name
	b := styled.stroke(a.r, false)
	m := a.striking(Technique, "", cmp.Or(
		when(a.me.Tally.Main > 0, "It must open the round's attacks."), when(b.unarmed, "%s", a.lethalBar()),
		when(a.State.Ambush > 0 || a.me.blinked(a.r), "There is time for only one attack."),
	), oneStroke, b)
	m.Note, m.worth = a.harms(b, "two attacks of "+m.Note), 1.8*m.worth
	m.do = func(b blow) {
		a.me.Tally.Style = t.Name
		a.strike(b, "")
		a.title = t.Name + ": " + a.title
	}
	return m
}

func (c *Combatant) flurryDice(t rules.Technique) dice.Expr {
	return dice.Expr{Count: min(t.Dice.Count*max(c.Level, 1), cmp.Or(t.Figures["most_dice"], mostDice), mostDice), Sides: t.Dice.Sides}
}

// flurry is all of a round's blows as one, which leaves the striker stunned for the next.
func (a *action) flurry(t rules.Technique) move {
	me, b := a.me, a.me.fist()
	b.what, b.Weapon.Name, b.Weapon.Damage, b.Weapon.Large = t.Name, "flurry", me.flurryDice(t), me.flurryDice(t)
	if attacks := me.Rate.In(a.Round); attacks > 1 {
		b.ToHit = b.ToHit.Add(fmt.Sprintf("for %d attacks", attacks), t.ToHit*attacks)
	}
	m := a.striking(Technique, "", a.lethalBar(), wholeTurn, b)
	if m.Note += ", then stunned"; m.worth < float64(a.foe.HP) {
		m.worth /= 3
	}
	m.do = func(b blow) {
		a.strike(b, "")
		a.title, me.Tally.Spent = t.Name+": "+a.title, true
	}
	return m
}

// touch is a bare-handed strike whose effect the foe may save against.
func (a *action) touch(t rules.Technique) move {
	me, foe, b := a.me, a.foe, a.me.fist()
	b.what, b.ToHit = t.Name, b.ToHit.Add("for the technique", t.ToHit)
	// The roll that is shown already has the technique's penalty in it.
	effect := t
	effect.ToHit = 0
	m := move{Choice: Choice{Note: me.figure(effect)}, cost: oneAttack, blow: &b, do: func(b blow) { a.work(t, b) }}
	if t.Wounds {
		m.Bar, m.worth = a.lethalBar(), b.mean(foe)
	}
	if t.Use != rules.Hurl {
		m.Note = a.harms(b, m.Note)
	}
	fails := min(max(float64(foe.Saves[d20.Paralysis]-t.SaveModifier-1)/20, 0.05), 1)
	switch {
	case t.Use == rules.Lingering:
		m.Bar = when(slices.ContainsFunc(foe.Withstood, func(by roster.Adept) bool { return by.ID == me.ID && by.Level >= me.Level }),
			"%s has withstood it, and is safe until %s gains a level.", foe.Name, me.Name)
	case t.Save == "death":
		m.worth += fails * float64(foe.HP)
	case foe.able(a.m) && t.Wounds:
		m.worth += fails * float64(foe.HP) / 3
	}
	return m
}

func (a *action) work(t rules.Technique, b blow) {
	me, foe := a.me, a.foe
	if !a.lands(b) {
		a.title = t.Name + ": " + a.title
		return
	}
	var damage explain.Sum
	if t.Wounds {
		damage = a.damage(b, "")
	}
	var told bool
	if t.Use == rules.Hurl && !t.Wounds {
		// A throw wounds nobody, so it needs neither silver nor magic.
		told = !a.sacrifices(0, false)
	} else {
		told = a.wound(b, damage, t.Save == "death")
	}
	if a.title = t.Name + ": " + a.title; !told || foe.Fate == d20.Dead {
		return
	}
	if t.Use == rules.Hurl {
		pace := cmp.Or(when(foe.Under(charging), "charging"), when(a.order.Moving || a.order.Fleeing, "moving"), "standing")
		foe.Holders, foe.Mount, a.title = nil, "", fmt.Sprintf("%s throws %s %d feet.", me.Name, foe.Name, me.Level*t.Figures[pace])
		a.Tell("A %s foe flies %d feet a level.", pace, t.Figures[pace])
		if a.fall(foe, a.order.Feet); foe.Fate == d20.Dead {
			a.title += " " + foe.Name + " is killed."
			return
		}
	}
	if t.Save != "" && a.Save(&foe.Fighter, "save against "+t.Save, explain.Sum{}.Add("for the technique", t.SaveModifier)) {
		if a.title += " " + foe.Name + " makes the save."; t.Use == rules.Lingering {
			foe.Withstood = append(slices.Clip(foe.Withstood), roster.Adept{ID: me.ID, Level: me.Level})
		}
		return
	}
	a.afflict(t)
}

// afflict works a technique on a foe who has failed the save. If they have yet to act, this round is the first of its rounds.
func (a *action) afflict(t rules.Technique) {
	me, foe := a.me, a.foe
	if t.Use == rules.Lingering {
		turns := max(a.order.Turns, 1)
		foe.Countdown = &d20.Countdown{Left: turns * roundsATurn, Unit: "round"}
		a.title += fmt.Sprintf(" %s will die in %s.", foe.Name, explain.Count(turns, "turn", "turns"))
	}
	before := slices.Clone(foe.Conditions)
	early := a.State.Ambush > 0 || slices.ContainsFunc(a.State.Queue, func(turn Turn) bool { return turn.Who == foe.ID && !turn.Begun })
	a.Work(d20.Effect{By: &me.Fighter, On: &foe.Fighter, Steps: t.Steps, Early: early}, field{a})
	if foe.Fate == d20.Dead {
		a.title += " " + foe.Name + " is killed."
		return
	}
	for _, c := range foe.Conditions {
		if !slices.Contains(before, c) {
			a.title += fmt.Sprintf(" %s is %s.", foe.Name, explain.Lower(a.m.Condition(c.ID).Name))
		}
	}
}

// shatter strikes at the foe's weapon.
func (a *action) shatter(b blow) {
	if !a.lands(b) {
		return
	}
	foe, h, material := a.foe, a.foe.Foremost(), rules.HardMetal
	if a.r.Handling(h.Weapon.Name).Wood || h.Weapon.Is("pole") {
		material = rules.ThinWood
	}
	a.title = fmt.Sprintf("%s strikes %s's %s, and it holds.", a.me.Name, foe.Name, h.Weapon.Name)
	if !a.survives(foe, h.Weapon.Name, material, rules.CrushingBlow, h.Plus) {
		a.Disarm(&foe.Fighter, h, d20.Broken, field{a})
		a.title = fmt.Sprintf("%s breaks %s's %s.", a.me.Name, foe.Name, h.Weapon.Name)
	}
}

// snatched lets the foe catch a missile that would hit, for one of the round's attacks.
func (a *action) snatched() bool {
	foe := a.foe
	t, can := foe.adept(a.r, rules.Snatch)
	if !can || !foe.able(a.m) || len(foe.Holders) > 0 || foe.Tally.Main >= a.allowance(foe, nil, oneAttack) ||
		!a.answers(foe, ask.YesNo("", foe.Name, "snatch the missile, and lose an attack?", true)).Yes() {
		return false
	}
	a.employ(foe, t)
	foe.Tally.Main++
	a.title = fmt.Sprintf("%s snatches %s's missile from the air.", foe.Name, a.me.Name)
	return true
}
