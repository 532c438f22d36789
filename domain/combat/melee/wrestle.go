package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// held is whom a fighter holds, or nil.
func (f *Melee) held(c *Combatant) *Combatant {
	for i := range f.State.Fighters {
		if foe := &f.State.Fighters[i]; slices.Contains(foe.Holders, c.ID) {
			return foe
		}
	}
	return nil
}

// Wrestling reports whether a fighter holds, clings to or is held by anyone.
func (f *Melee) Wrestling(c *Combatant) bool {
	return len(c.Holders) > 0 || c.Clings != 0 || f.held(c) != nil
}

// release ends a fighter's hold, if they have one.
func (f *Melee) release(c *Combatant) {
	if foe := f.held(c); foe != nil {
		foe.Holders = slices.DeleteFunc(slices.Clone(foe.Holders), func(id entity.ID) bool { return id == c.ID })
	}
	c.Clings = 0
}

// loosen ends the holds of those who can no longer keep them.
func (f *Melee) loosen() {
	for i := range f.State.Fighters {
		c := &f.State.Fighters[i]
		if c.Fate != "" {
			c.Holders = nil
		}
		if mount := f.Fighter(c.Clings); !c.able(f.Rules.Melee) || len(c.Holders) > 0 || mount != nil && mount.Fate != "" {
			f.release(c)
		}
	}
}

// WrestlingDice are the fighter's own or, with a grappling weapon of a bigger die, that die for each level.
func (c *Combatant) WrestlingDice(r *rules.OSRIC) (d dice.Expr, weapon string) {
	if h := c.Foremost(); h.Holds() {
		if sides := r.Handling(h.Weapon.Name).Wrestling; sides > 0 {
			return dice.Expr{Count: max(c.Level, 1), Sides: max(sides, c.Wrestling.Sides)}, h.Weapon.Name
		}
	}
	return c.Wrestling, ""
}

func (a *action) wrestles() []move {
	me, foe := a.me, a.foe
	d, weapon := me.WrestlingDice(a.r)
	grip := me.fist()
	if weapon != "" {
		grip = me.wielding(a.r, *me.Foremost(), false, false)
	}
	grip.what, grip.grips = "wrestling attack", true
	others := len(a.pile(foe))
	beat := foe.HP - a.piled(foe).Total()
	beats := fmt.Sprintf("then %s must beat %d", d, beat)
	beyond := cmp.Or(when(foe.Is(rules.Incorporeal), "The foe has no body to grip."), when(foe.Fate != "", "The foe is already out of the fight."))
	wrestle := func(m Move, label, note, bar string, do func(blow)) move {
		c := Choice{Move: m, Label: label, Note: note, Bar: cmp.Or(beyond, bar)}
		if a.held(me) == nil {
			c.Wrestling, c.Beat = d, beat
		}
		return move{Choice: c, cost: oneAttack, blow: &grip, do: do}
	}
	heavy := when(a.tooHeavy(), "Nobody can throw a foe of over %d times their weight: %d lb against %d.", a.r.ThrowsWeight, foe.Weight, me.Weight)
	release := move{Choice: Choice{Move: letGo, Label: "Let go"}, do: func(blow) { a.release(me); a.title = me.Name + " lets go." }}
	switch {
	case len(me.Holders) > 0:
		return []move{wrestle(BreakFree, "Break free", beats, when(!slices.Contains(me.Holders, foe.ID), "%s is not the holder.", foe.Name), a.breakFree)}
	case a.held(me) != nil:
		choke := a.striking(Choke, "Choke", a.lethalBar(), oneAttack, me.fist())
		choke.blow.what, choke.do = "choke", func(b blow) { a.strike(b, ""); a.title = "Choke: " + a.title }
		return []move{choke, wrestle(Takedown, "Throw down", choke.Note+", and prone", cmp.Or(heavy, a.lethalBar()), a.takeDown), release}
	case me.Clings != 0:
		return []move{release}
	}
	label := "Grapple"
	if a.clings() {
		label = "Grapple, to cling on"
	}
	return []move{
		wrestle(Grapple, label+when(weapon != "", " with the %s", weapon), beats, "", a.grapple),
		wrestle(Takedown, "Throw down", beats, cmp.Or(when(others == 0, "%s", heavy), a.lethalBar()), a.takeDown),
		wrestle(Shove, "Push back together", beats, when(others == 0, "Nobody else has wrestled this foe in this round."), a.shove),
	}
}

func (a *action) clings() bool { return d20.Sizes(a.foe.Size, a.me.Size) >= a.r.ClingsAt }

func (a *action) tooHeavy() bool { return a.foe.Weight > a.r.ThrowsWeight*a.me.Weight }

// pile is the dice that others have rolled against a foe in this round.
func (a *action) pile(foe *Combatant) []Grip {
	return slices.DeleteFunc(slices.Clone(foe.Tally.Pile), func(g Grip) bool { return g.By == a.me.ID || !a.Fighter(g.By).able(a.m) })
}

func (a *action) piled(foe *Combatant) explain.Sum {
	var sum explain.Sum
	for _, g := range a.pile(foe) {
		sum = sum.Add("by "+a.Fighter(g.By).Name, g.Total)
	}
	return sum
}

// wrestle makes the attack and rolls the wrestling dice. It reports whether the dice of the round beat the foe's hit points, and whether the fighter's own do.
func (a *action) wrestle(b blow) (together, alone bool) {
	me, foe := a.me, a.foe
	if !a.lands(b) {
		a.title = fmt.Sprintf("%s grabs at %s, and misses.", me.Name, foe.Name)
		return false, false
	}
	d, _ := me.WrestlingDice(a.r)
	others := a.piled(foe)
	own := a.Roll(&me.Fighter, "wrestling dice", fmt.Sprintf("over %d", foe.HP-others.Total()), d)
	total := explain.Of("on "+d.String(), own).Join(others)
	foe.Tally.Pile = append(a.pile(foe), Grip{me.ID, own})
	a.Tell("Wrestling: %s, against %d hit points.", total, foe.HP)
	a.title = fmt.Sprintf("%s cannot get the better of %s.", me.Name, foe.Name)
	return total.Total() > foe.HP, own > foe.HP
}

func (a *action) grapple(b blow) {
	me, foe := a.me, a.foe
	switch won, _ := a.wrestle(b); {
	case !won:
	case a.clings():
		me.Clings, a.title = foe.ID, fmt.Sprintf("%s clings to %s, who is too big to hold.", me.Name, foe.Name)
	default:
		var names []string
		for _, g := range foe.Tally.Pile {
			if holder := a.Fighter(g.By); !slices.Contains(foe.Holders, g.By) && a.held(holder) == nil {
				foe.Holders, names = append(slices.Clip(foe.Holders), g.By), append(names, holder.Name)
			}
		}
		a.title = fmt.Sprintf("%s is held by %s.", foe.Name, explain.List(names, "and"))
	}
}

func (a *action) breakFree(b blow) {
	if won, _ := a.wrestle(b); won {
		a.release(a.foe)
		a.title = fmt.Sprintf("%s breaks free of %s.", a.me.Name, a.foe.Name)
	} else {
		a.title = fmt.Sprintf("%s cannot break free of %s.", a.me.Name, a.foe.Name)
	}
}

// takeDown throws a foe, which from a hold needs only a hit. Several together can only bring one to the ground.
func (a *action) takeDown(b blow) {
	me, foe := a.me, a.foe
	var together, alone bool
	if a.held(me) == foe {
		alone = a.lands(b)
	} else {
		together, alone = a.wrestle(b)
	}
	switch {
	case alone && !a.tooHeavy():
		taken := foe.Taken()
		switch foe.Holders = nil; {
		case a.order.Feet > 0:
			a.fall(foe, a.order.Feet)
		case a.proof(me.fist()):
			a.Tell("%s is proof against bare hands, and is not hurt.", foe.Name)
		default:
			a.harm(foe, a.damage(me.fist(), ""), !a.order.Lethal)
		}
		a.floor(foe)
		a.title = fmt.Sprintf("%s throws %s%s%s", me.Name, foe.Name, when(foe.Taken() > taken, " for %d", foe.Taken()-taken), a.upshot(foe))
	case together:
		a.floor(foe)
		a.title = fmt.Sprintf("%s is brought to the ground.", foe.Name)
	}
}

func (a *action) shove(b blow) {
	if won, _ := a.wrestle(b); won {
		a.fall(a.foe, a.order.Feet)
		a.title = a.foe.Name + " is pushed back" + a.upshot(a.foe)
	}
}
