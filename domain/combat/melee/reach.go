package melee

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"muster/domain/combat/d20"
)

const (
	// aloftFrom is the height in feet from which a levitator is out of an arm's reach.
	aloftFrom = 10
	// missileReach is the reach in feet of whatever is shot, thrown or cast.
	missileReach = math.MaxInt
)

// reachOfHand is how many feet the weapon in a hand reaches. It is 0 for one that is not long, and for none.
func reachOfHand(h *d20.Hand) int {
	switch {
	case !h.Holds():
		return 0
	case h.Weapon.Missile():
		return missileReach
	}
	return h.Weapon.Reach
}

// reachOf is how many feet a move with an attack roll reaches. Something heavy can be brought down on anyone.
func reachOf(m *move) int {
	if m.blow.RangeStep > 0 || m.Move == SpellAttack && !m.touches || m.blow.Tossed || m.Move == Stunt && d20.Stunt(m.Item).Heavy() {
		return missileReach
	}
	return m.blow.Weapon.Reach
}

// reachRefusal says why an attack of some reach cannot get from a fighter to a foe, or nothing if it can.
func (m *Melee) reachRefusal(c, foe *Combatant, feet int) string {
	const ranks = "only missiles, spells and reach weapons"
	switch {
	case feet == missileReach, standLevel(c, foe):
		return ""
	case foe.Tally.Withdrew:
		return foe.Name + " has withdrawn out of reach."
	case m.atGrips(c, foe):
		return ""
	case feet == 0 && m.Screened(c):
		return fmt.Sprintf("%s stands back, and can use %s.", c.Name, ranks)
	case feet == 0 && m.Screened(foe):
		return fmt.Sprintf("%s stands back, where %s strike.", foe.Name, ranks)
	}
	upper, lower := foe, c
	if c.Height > foe.Height {
		upper, lower = c, foe
	}
	gap := upper.Height - lower.Height
	return barIf(gap >= aloftFrom && gap > feet,
		"%s is %d feet above %s: only missiles, spells and weapons that long reach.", upper.Name, gap, lower.Name)
}

// standLevel reports whether a fighter and a foe who has not withdrawn are both in front, and at one height.
func standLevel(c, foe *Combatant) bool {
	return !c.Back && !foe.Back && c.Height == foe.Height && !foe.Tally.Withdrew
}

// atGrips reports whether two foes hold one another, or one another's weapons.
func (m *Melee) atGrips(c, foe *Combatant) bool {
	grips := func(x, y *Combatant) bool { return slices.Contains(y.Holders, x.ID) || x.ClingsTo == y.ID }
	bound := m.opponent(&c.Fighter) == &foe.Fighter && (c.HandInGrip(d20.Trapped) != nil || foe.HandInGrip(d20.Trapped) != nil)
	return grips(c, foe) || grips(foe, c) || bound
}

// planeRefusal says why nothing can pass between two fighters, or nothing if they are on one plane.
func planeRefusal(c, foe *Combatant) string {
	if c.HasCondition(d20.Ethereal) != foe.HasCondition(d20.Ethereal) {
		return "They are on different planes."
	}
	return ""
}

// distanceRefusal says why a move of the actor's cannot get at the foe, unless the GM overrules that.
func (a *action) distanceRefusal(m *move) string {
	switch {
	case m.byHand:
		return a.reachRefusal(a.actor, a.foe, 0)
	case m.blow == nil:
		return ""
	}
	bar := a.reachRefusal(a.actor, a.foe, reachOf(m))
	if bar == "" && m.charges && a.Screened(a.actor) {
		return a.actor.Name + " stands back, and has no room to charge."
	}
	return bar
}

// TargetRefusal says why the fighter whose turn it is cannot get at a foe with what they have in hand, or nothing if they can.
// An order that says InReach overrules any such reason but a difference of planes or a sanctuary.
func (m *Melee) TargetRefusal(foe *Combatant) string {
	actor := m.Actor()
	if actor == nil {
		return ""
	}
	return m.targetRefusal(actor, foe, reachOfHand(actor.LeadingHand()))
}

func (m *Melee) targetRefusal(c, foe *Combatant, feet int) string {
	if len(c.Conditions) == 0 && len(foe.Conditions) == 0 {
		return m.reachRefusal(c, foe, feet)
	}
	return cmp.Or(planeRefusal(c, foe), m.sanctuaryRefusal(c, foe), m.reachRefusal(c, foe, feet))
}
