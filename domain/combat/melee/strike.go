package melee

import (
	"cmp"
	"fmt"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// strikes are the plain attacks.
func (a *action) strikes() []move {
	me, h := a.me, *a.me.Foremost()
	stroke := me.stroke(a.r, a.offHandDue())
	label, bar := "Attack with the "+stroke.Weapon.Name, a.lanceBar(stroke)
	switch {
	case me.bestial():
		label = fmt.Sprintf("Attack (%d of %d)", me.claw()+1, len(me.Natural))
	case stroke.unarmed:
		label, bar = "Pummel", a.lethalBar()
	case stroke.reach > 0:
		label = "Shoot the " + h.Weapon.Name
		bar = cmp.Or(when(a.held(me) != nil, "Not while holding a foe."), when(a.allowance(me, a.foe, oneStroke) == 0, "It takes this round to load."))
	}
	if stroke.off {
		label += ", off hand"
	}
	moves := []move{a.striking(Attack, label, bar, oneStroke, stroke)}
	if h.Holds() && !h.Weapon.Missile() && a.r.Handling(h.Weapon.Name).Range > 0 {
		throw := a.striking(Hurl, "Throw the "+h.Weapon.Name, "", oneThrow, me.wielding(a.r, h, true, false))
		throw.do = a.hurl
		moves = append(moves, throw)
	}
	if me.armed() {
		moves = append(moves, a.striking(Pummel, "Pummel", a.lethalBar(), oneAttack, me.fist()))
	}
	return moves
}

func (a *action) lethalBar() string {
	return when(a.order.Lethal && !a.me.Trained, "A lethal blow needs the unarmed combat proficiency.")
}

// striking is a move that does its blow's damage and no more.
func (a *action) striking(m Move, label, bar string, c cost, b blow) move {
	return move{
		Choice: Choice{Move: m, Label: label, Bar: bar, Note: a.harms(b, d20.Plus(b.Dice(&a.foe.Fighter), b.Damage))},
		cost:   c, blow: &b, worth: b.mean(a.foe), do: func(b blow) { a.strike(b, "") },
	}
}

func (b blow) mean(foe *Combatant) float64 {
	d := b.Dice(&foe.Fighter)
	return max(float64(d.Total(d.Count)+d.Total(d.Count*d.Sides))/2+float64(b.Damage.Total()), 1)
}

// hurl throws the weapon in hand. One that is thrown several times a round is carried in numbers.
func (a *action) hurl(b blow) {
	a.strike(b, "")
	if h := a.me.Foremost(); a.r.Handling(h.Weapon.Name).Shots <= rules.Once {
		h.Grip, a.me.Tally.Main = d20.Dropped, a.allowance(a.me, a.foe, oneAttack)+a.allowance(a.me, a.foe, oneThrow)
	}
}

// lands makes a blow's attack roll, and reports whether it hit.
func (a *action) lands(b blow) bool {
	me, foe := a.me, a.foe
	roll := a.aim(me, foe, b, a.order.Circumstances)
	if a.blocks(foe, me, a.order.Rear) {
		foe.Tally.Blocked, foe.Tally.Fended = foe.Tally.Blocked+1, me.ID
	}
	a.Swing(&roll)
	me.Attacked(a.m)
	a.title = fmt.Sprintf("%s misses %s.", me.Name, foe.Name)
	return roll.Hits()
}

// strike makes an attack for damage, and reports whether it told.
func (a *action) strike(b blow, rule rules.DiceRule) bool {
	if !a.lands(b) || b.reach > 0 && a.snatched() {
		return false
	}
	return a.wound(b, a.damage(b, rule), false)
}

func (a *action) damage(b blow, rule rules.DiceRule) explain.Sum {
	b.Damage = b.Damage.Join(a.me.Modifiers(a.m, func(c rules.Condition) int { return c.Damage }))
	return a.RollDamage(&a.me.Fighter, &a.foe.Fighter, rules.Damage{Dice: rule}, b.Hand)
}

// wants names the silver or magic that a blow lacks to hurt the foe, or nothing.
func (a *action) wants(b blow) string {
	wanted := a.me.Wants(b.Hand, &a.foe.Fighter)
	if wanted == "" || !b.unarmed {
		return wanted
	}
	_, silverHand := a.me.adept(a.r, rules.Silver)
	return when(!silverHand, "%s", wanted)
}

func (a *action) proof(b blow) bool { return a.wants(b) != "" }

// harms says what a blow does, which is nothing to a foe who is proof against it.
func (a *action) harms(b blow, note string) string {
	return cmp.Or(when(a.proof(b), "no harm without %s", a.wants(b)), note)
}

// wound lets a hit tell, unless the foe is proof against it or gives up a shield. A dire hit may kill outright.
func (a *action) wound(b blow, damage explain.Sum, dire bool) bool {
	me, foe := a.me, a.foe
	if a.proof(b) {
		a.title = fmt.Sprintf("%s hits %s, who is proof against it.", me.Name, foe.Name)
		return false
	}
	if a.sacrifices(damage.Total(), dire) {
		return false
	}
	a.title = fmt.Sprintf("%s hits %s%s", me.Name, foe.Name, when(damage != nil, " for %d", damage.Total()))
	a.harm(foe, damage, b.unarmed && !a.order.Lethal || a.order.Subdue && b.reach == 0)
	a.title += a.upshot(foe)
	return true
}

// upshot ends a title with what has become of a fighter.
func (a *action) upshot(c *Combatant) string {
	return cmp.Or(when(c.Fate == d20.Dead, ": %s is killed.", c.Name), when(c.Fate == d20.Senseless, ": %s is down.", c.Name), ".")
}

// harm does damage. Any that is new kills someone already down with real wounds, and it brings a sleeper round and a levitator down.
func (a *action) harm(c *Combatant, damage explain.Sum, subdual bool) {
	if damage.Total() <= 0 || c.Fate == d20.Dead {
		return
	}
	wasDown := c.bleeding()
	if subdual {
		a.Subdue(&c.Fighter, damage)
	} else {
		a.Hurt(&c.Fighter, damage)
	}
	if c.Aided = false; wasDown && c.Fate != d20.Dead {
		a.Kill(&c.Fighter)
	}
	c.Remove(asleep)
	a.descend(c)
}

// fall does the damage of a drop.
func (a *action) fall(c *Combatant, feet int) {
	if count := a.m.Fall.At(feet); count > 0 {
		what := fmt.Sprintf("for a fall of %d feet", feet)
		a.harm(c, explain.Of(what, a.Roll(&c.Fighter, "damage "+what, "", dice.Expr{Count: count, Sides: 6})), false)
	}
}

// floor knocks a fighter down, and out of the saddle.
func (a *action) floor(c *Combatant) {
	c.Mount = ""
	a.Floor(&c.Fighter, field{a})
}

// answers puts a choice to a fighter, unless Muster chooses for them.
func (a *action) answers(c *Combatant, q ask.Question) ask.Answer {
	// An action that Muster takes over part played keeps the answers already given.
	if c.Auto || a.until > 0 && a.Pending == nil {
		return ask.Answer{Question: q, Choice: q.Proposal}
	}
	return a.Ask(q)[0]
}

// offersShield asks whether the foe gives up the shield. They may also say to be asked only when a blow would fell them.
func (a *action) offersShield(damage int, fells bool) bool {
	const hoard = "hoard"
	q := ask.YesNo("", a.foe.Name, "sacrifice the shield to undo "+cmp.Or(when(damage > 0, "%d damage", damage), "the hit")+"?", fells)
	if !fells {
		q.Options = append(q.Options, ask.Option{Value: hoard, Label: "No, and stop asking", About: "Until a blow would fell them."})
	}
	answer := a.answers(a.foe, q)
	a.foe.Hoards = a.foe.Hoards || answer.Choice == hoard
	return answer.Yes()
}

// sacrifices lets the foe give up a shield to undo a hit, once its damage is known.
func (a *action) sacrifices(damage int, dire bool) bool {
	me, foe, switches := a.me, a.foe, a.r.Switches
	fells := dire || damage >= foe.HP+foe.DP
	if !foe.shielded() || foe.Buckler || !foe.able(a.m) || a.order.Rear || switches.At(rules.NoSacrifice) ||
		switches.At(rules.SacrificeBySize) && d20.Sizes(me.Size, foe.Size) > 0 || foe.Hoards && !fells || !a.offersShield(damage, fells) {
		return false
	}
	a.title = fmt.Sprintf("%s hits %s, who takes it on the shield.", me.Name, foe.Name)
	foe.Sacrificed++
	switch {
	case foe.ShieldPlus > 0:
		foe.ShieldPlus--
		a.Tell("The shield loses %s.", cmp.Or(when(foe.ShieldPlus > 0, "a plus, and is now +%d", foe.ShieldPlus), "the last of its magic"))
	case foe.Boss && switches.At(rules.IronBoss):
		foe.Buckler = true
		a.Tell("The shield is hacked away. Its boss serves as a buckler, against one foe.")
		return true
	default:
		foe.Shield = ""
		a.Tell("The shield is destroyed.")
	}
	if foe.TypedAC {
		foe.Armour.Value++
	}
	return true
}

// field says what the steps of an effect mean in a melee.
type field struct{ *action }

func (f field) Floored(c *d20.Fighter) { f.Fighter(c.ID).Mount = "" }
func (field) Pushed(*d20.Fighter)      {}
func (field) Disarmed(*d20.Fighter)    {}

func (f field) Cowed(c *d20.Fighter, fate d20.Fate, _ int) {
	if t, immune := f.Fighter(c.ID).adept(f.r, rules.Fortress); immune {
		f.Tell("%s has %s, and feels no fear.", c.Name, t.Name)
		return
	}
	c.Fate = fate
	f.Tell("%s has %s.", c.Name, fate)
}

func (f field) Hasten(c *d20.Fighter, attacks int) { f.Fighter(c.ID).Tally.Main -= attacks }

func (f field) Waiting(c *d20.Fighter) bool { return !f.Fighter(c.ID).Tally.Done }

func (field) DeathSave(c, _ *d20.Fighter) explain.Sum {
	return explain.Of("against death", c.Saves[d20.Paralysis])
}
