package melee

import (
	"cmp"
	"fmt"
	"iter"

	"muster/domain/rules"
)

// cost is how much of a turn a move takes.
type cost int

const (
	free cost = iota
	// oneAttack is one of those that class and level give, oneStroke one of the weapons' in hand, and oneThrow one of a hurled weapon's.
	oneAttack
	oneStroke
	oneThrow
	wholeTurn
)

// move is a Choice as it is carried out.
type move struct {
	Choice
	cost cost
	blow *blow
	// aloft marks the one move that keeps up a levitation.
	aloft bool
	// worth is what a hit is worth to Muster, in hit points.
	worth float64
	do    func(blow)
}

// when is text if something holds, and otherwise empty: bars are written as the first such that is not.
func when(holds bool, format string, args ...any) string {
	if !holds {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

func (a *action) take(o Order) {
	a.me, a.foe, a.order = a.Actor(), a.Fighter(o.Target), o
	if a.foe == nil || a.foe.Side == a.me.Side || !a.foe.present() {
		a.foe = a.Likeliest()
	}
}

// moves lists all that the fighter might do, barred or not, in the order shown. A kind is worked out only when it is reached.
func (a *action) moves(kinds ...func(*action) []move) iter.Seq[move] {
	if kinds == nil {
		kinds = []func(*action) []move{(*action).strikes, (*action).charges, (*action).techniques, (*action).wrestles, (*action).lobs, (*action).shifts}
	}
	return func(yield func(move) bool) {
		for _, kind := range kinds {
			for _, m := range kind(a) {
				if m.Bar = cmp.Or(m.Bar, a.hindrance(&m)); !yield(m) {
					return
				}
			}
		}
	}
}

// weigh gives a move's choice with its attack roll and chance to hit, if it has them.
func (a *action) weigh(m move) Choice {
	if m.blow != nil && m.Bar == "" {
		m.Roll = new(a.aim(a.me, a.foe, *m.blow, a.order.Circumstances))
		m.Chance = float64(21-m.Roll.Least()) / 20
	}
	return m.Choice
}

// hindrance is what bars any move of its kind.
func (a *action) hindrance(m *move) string {
	me := a.me
	held, attack := a.held(me), m.blow != nil
	escapes := m.Move == BreakFree || m.Move == Pass || m.Move == Wait || m.Move == Technique && m.cost == free && !attack
	return cmp.Or(
		when(len(me.Holders) > 0 && !escapes, "Someone held can only wrestle the holder."),
		when(attack && held != nil && held != a.foe, "Must first let go of %s.", a.nameOf(held)),
		when(attack && me.Under(ethereal) != a.foe.Under(ethereal), "They are on different planes."),
		when(m.cost == wholeTurn && m.Move != Pass && me.Tally.Main+me.Tally.Off > 0, "It takes the whole round."),
		when(m.cost != free && m.cost != wholeTurn && (!attack || !m.blow.off) && me.Tally.Main >= a.allowance(me, a.foe, m.cost), "No attack is left this round."),
	)
}

func (a *action) nameOf(c *Combatant) string {
	if c == nil {
		return ""
	}
	return c.Name
}

// allowance is the main-hand attacks of some cost that a fighter has in this round against a foe.
func (a *action) allowance(c, foe *Combatant, of cost) int {
	rate, _ := c.rates(a.r)
	switch {
	case a.State.Ambush > 0 || c.blinked(a.r):
		return 1
	case of == oneThrow:
		return c.shots(a.r, *c.Foremost()).In(a.Round)
	case of == oneAttack && !c.bestial():
		return c.Rate.In(a.Round)
	case c.Sweeps && foe != nil && foe.Puny && !c.Tally.Stout && !c.Foremost().Weapon.Missile():
		return max(c.Level, rate.In(a.Round))
	}
	return rate.In(a.Round)
}

// offHandDue reports whether the fighter's next stroke is the off hand's.
func (a *action) offHandDue() bool {
	me := a.me
	_, off := me.rates(a.r)
	return a.State.Ambush == 0 && !me.blinked(a.r) && me.Tally.Main >= a.allowance(me, a.foe, oneStroke) && me.Tally.Off < off.In(a.Round)
}

// obey carries out the order that has been given.
func (a *action) obey() {
	a.take(*a.State.Order)
	m, err := a.find()
	if a.State.Order = nil; err != nil {
		a.Err = err
		return
	}
	me := a.me
	if m.Move != Pass && m.Move != Wait {
		me.Remove(braced)
		if fate := me.Fate; !m.aloft && me.Under(levitating) {
			if a.descend(me); me.Fate != fate {
				a.title, me.Tally.Done = me.Name+" falls"+a.upshot(me), true
				return
			}
		}
	}
	var b blow
	if m.blow != nil {
		b = *m.blow
		me.Tally.Stout = me.Tally.Stout || !a.foe.Puny
		me.Remove(weightless)
	}
	m.do(b)
	a.spend(m.cost, b.off)
}

// spend counts what a move has cost, and ends the turn if nothing of its kind is left.
func (a *action) spend(c cost, off bool) {
	me := a.me
	switch {
	case c == free:
		return
	case c == wholeTurn:
		me.Tally.Done = true
		// A turn that is passed keeps its attacks, for snatching missiles.
		if a.order.Move != Pass {
			me.Tally.Main = max(a.allowance(me, nil, oneAttack), 2)
		}
		return
	case off:
		me.Tally.Off++
	default:
		me.Tally.Main++
	}
	for _, foe := range a.standing(1 - me.Side) {
		if a.foe == nil || a.foe.Fate != "" || foe.Puny {
			a.foe = foe
		}
	}
	_, blinks := me.adept(a.r, rules.Blink)
	mayBlink := blinks && !a.automatic(me) && !me.blinked(a.r) && me.Tally.Main+me.Tally.Off == 1
	me.Tally.Done = me.Tally.Main >= a.allowance(me, a.foe, c) && (c != oneStroke || !a.offHandDue()) && !mayBlink
}
