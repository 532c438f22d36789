package melee

import (
	"cmp"
	"slices"
	"strings"

	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// Likeliest is the foe whom the fighter whose turn it is would most likely attack: one that they wrestle with,
// or else the one opposite, so that a side spreads its blows. It is nil if there is nobody to attack.
func (f *Melee) Likeliest() *Combatant {
	me := f.Actor()
	if me == nil {
		return nil
	}
	if len(me.Holders) > 0 {
		return f.Fighter(me.Holders[0])
	}
	if foe := cmp.Or(f.held(me), f.Fighter(me.Clings)); foe != nil {
		return foe
	}
	foes := f.standing(1 - me.Side)
	if len(foes) == 0 {
		return nil
	}
	if near := slices.DeleteFunc(slices.Clone(foes), func(c *Combatant) bool { return c.Under(ethereal) != me.Under(ethereal) }); len(near) > 0 {
		foes = near
	}
	if puny := slices.IndexFunc(foes, func(c *Combatant) bool { return c.Puny }); puny >= 0 && me.Sweeps && me.Tally.Main > 0 && !me.Tally.Stout {
		return foes[puny]
	}
	return foes[max(slices.Index(f.standing(me.Side), me), 0)%len(foes)]
}

// tactic is what Muster has a fighter do: get free, get up and get armed, charge in the first round if that
// doubles a blow or they ride, and otherwise make the attack that is worth the most.
func (a *action) tactic() Order {
	a.take(Order{})
	me, best, most := a.me, Order{Move: Pass}, 0.0
	kinds := []func(*action) []move{(*action).strikes, (*action).charges, (*action).techniques, (*action).shifts}
	if len(me.Holders) > 0 || a.held(me) != nil {
		kinds = slices.Insert(kinds, 3, (*action).wrestles)
	}
	useless := a.lanceBar(me.stroke(a.r, a.offHandDue())) != "" || !me.armed() && !me.bestial() && !me.Trained
	for m := range a.moves(kinds...) {
		var worth float64
		switch rush := m.blow != nil && strings.HasPrefix(m.blow.what, "charge"); {
		case m.Bar != "" || m.Move == Hurl || m.Move == Pummel && !useless:
			continue
		case m.Move == BreakFree || m.Move == Stand:
			worth = 1000
		case m.Move == Wield && m.Item != "" && useless && a.lanceBar(blow{Hand: d20.Hand{Weapon: rules.Weapon{Name: m.Item}}}) == "":
			worth = 500
		case rush && (a.Round > 1 || m.Move == Charge && me.Mount == ""):
			continue
		case m.worth > 0:
			worth = a.weigh(m).Chance * m.worth
		}
		if worth > most {
			best, most = Order{Move: m.Move, Item: m.Item}, worth
		}
	}
	best.Target = a.foe.ID
	return best
}
