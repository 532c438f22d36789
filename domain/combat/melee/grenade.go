package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Scatter is where a throw that missed came down.
type Scatter struct {
	Round  int    `json:"round,omitzero"`
	Item   string `json:"item,omitzero"`
	Target string `json:"target,omitzero"`
	// Direction runs clockwise from 1, which is straight on past the target.
	Direction int `json:"direction,omitzero"`
	Feet      int `json:"feet,omitzero"`
	// Splash is the reach of the burst, in feet, or 0 if there was none.
	Splash int `json:"splash,omitzero"`
}

// Where says it in words.
func (s Scatter) Where() string {
	return fmt.Sprintf("%s %s %s", explain.Count(s.Feet, "foot", "feet"), d20.Directions[s.Direction-1], s.Target)
}

// grenadeMoves are the throws of flasks, and the dropping of a boulder.
func (a *action) grenadeMoves() []move {
	throw := func(choice Choice, play func(*d20.Blow)) move {
		b := d20.Blow{What: "throw of the " + cmp.Or(choice.Item, "boulder"), RangeStep: a.Rules.GrenadeRange}
		b.ToHit = b.ToHit.Add("Dexterity", a.actor.Reaction)
		return move{Choice: choice, cost: wholeTurn, blow: &b, play: play}
	}
	var moves []move
	for _, g := range a.Rules.Grenades {
		choice := Choice{Move: Lob, Item: g.Name, Label: "Throw " + g.Name, Note: g.Damage.String()}
		if a.immuneToGrenade(a.foe, g) {
			choice.Note = "no harm to this foe"
		} else if g.Poison {
			choice.Note = "save against poison"
		}
		moves = append(moves, throw(choice, func(b *d20.Blow) { a.throwGrenade(g, b) }))
	}
	note := a.noteOrImmunity(d20.Blow{}, "1 a stone for each 10 feet")
	return append(moves, throw(Choice{Move: Boulder, Label: "Drop a boulder", Note: note, Bar: a.holdingRefusal()}, a.dropBoulder))
}

// rollScatter rolls where a miss comes down.
func (a *action) rollScatter(item string) *Scatter {
	rolls := a.Ask(
		a.actor.RollQuestion("direction of the miss", "", dice.D(len(d20.Directions))),
		a.actor.RollQuestion("feet astray", "", dice.D(a.Rules.Scatter[a.order.Range])),
	)
	s := &Scatter{Round: a.Round, Item: item, Target: a.foe.Name, Direction: rolls[0].Total(), Feet: rolls[1].Total()}
	a.Log("It lands %s.", s.Where())
	a.SetHeadline(a.event(wentAstray).About(item).With(d20.Feet, s.Feet).With(d20.Direction, s.Direction))
	return s
}

// throwGrenade rolls to hit, then where a miss lands, then whether the vessel breaks, and then for everyone in the burst.
func (a *action) throwGrenade(g rules.Grenade, b *d20.Blow) {
	foe := a.foe
	hit := a.RollToHit(b)
	if hit && a.SnatchesMissile(b) {
		return
	}
	a.SetHeadline(a.event(flaskHit).About(g.Name))
	a.State.Scatter = nil
	if !hit {
		a.State.Scatter = a.rollScatter(g.Name)
	}
	if a.itemSaves(a.actor, "the vessel", g.Vessel, rules.CrushingBlow, 0) {
		a.AddToHeadline(a.event(flaskHeld))
		return
	}
	a.AddToHeadline(a.event(flaskBurst))
	a.Log("The burst is %s across.", explain.Count(g.Area, "foot", "feet"))
	reachesFoe := hit
	if !hit {
		a.State.Scatter.Splash = a.Rules.SplashFeet
		reachesFoe = a.State.Scatter.Feet <= a.Rules.SplashFeet
	}
	if reachesFoe {
		a.applyBurst(foe, g, hit)
	}
	// With no map, only the GM knows who is near the place where a miss fell.
	question := fmt.Sprintf("within %d feet of where it fell?", a.Rules.SplashFeet)
	for _, c := range a.othersNear() {
		if hit || a.Ask(ask.YesNo("", c.Name, question, reachesFoe))[0].Yes() {
			a.applyBurst(c, g, false)
		}
	}
}

// immuneToGrenade reports whether a burst can do nothing to a fighter. One made to harm their kind is no common weapon.
func (a *action) immuneToGrenade(c *Combatant, g rules.Grenade) bool {
	switch {
	case c.HasCondition(d20.Ethereal) != a.actor.HasCondition(d20.Ethereal):
		return true
	case len(g.Harms) > 0:
		return c.Is(rules.Incorporeal) || !slices.ContainsFunc(g.Harms, c.Is)
	}
	return a.Rules.Switches.Has(rules.FlasksAreWeapons) && (c.Is(rules.NeedsMagic) || c.Is(rules.NeedsSilver))
}

// applyBurst does to a fighter what a burst does, by a direct hit or by its splash.
func (a *action) applyBurst(c *Combatant, g rules.Grenade, direct bool) {
	if a.immuneToGrenade(c, g) {
		a.Log("The %s does nothing to %s.", g.Name, c.Name)
		return
	}
	taken := c.DamageTaken()
	switch {
	case direct && !g.Poison:
		a.DealDamage(&c.Fighter, explain.Of(g.Name, a.Roll(&a.actor.Fighter, "damage of the "+g.Name, "", g.Damage)), false)
		if !g.Burns.IsZero() {
			c.BurnDamage = g.Burns
			c.BurnRound = a.Round + 1
		}
	case a.SaveVsParalysis(&c.Fighter, "save against poison", nil):
	case g.Poison:
		if a.Ask(ask.YesNo("", c.Name, "is poisoned: does it kill?", true))[0].Yes() {
			a.Kill(&c.Fighter)
		} else {
			a.Log("%s is poisoned; what that does is the GM's to say.", c.Name)
		}
	case g.Segments.IsZero():
		a.DealDamage(&c.Fighter, explain.Of("from the splash", g.Splash), false)
	default:
		segments := a.Roll(&c.Fighter, "segments alight", "", g.Segments)
		a.DealDamage(&c.Fighter, explain.Of("from the splash", g.Splash*segments), false)
	}
	switch {
	case c.Fate == d20.Dead:
		a.AddFate(&c.Fighter)
	case c.DamageTaken() > taken:
		a.AddToHeadline(c.Event(splashed).With(d20.Damage, c.DamageTaken()-taken))
		a.AddFate(&c.Fighter)
	}
}

const burningOil = "burning oil"

// applyBurningOil does the damage of burning oil at the end of a round.
func (a *action) applyBurningOil(c *Combatant) {
	scorch := func(what string, d dice.Expr) {
		damage := a.Roll(&c.Fighter, "damage "+what, "", d)
		a.Show(c.Event(tookDamage).About(burningOil).With(d20.Damage, damage))
		a.DealDamage(&c.Fighter, explain.Of(what, damage), false)
	}
	if c.BurnRound > 0 && c.BurnRound <= a.Round {
		scorch("from the burning oil", c.BurnDamage)
		c.BurnDamage = dice.Expr{}
		c.BurnRound = 0
	}
	if c.HasCondition(inFire) {
		scorch("from standing in the oil", a.Rules.BurningOil)
	}
}

// dropBoulder does a point a stone for each whole 10 feet, up to a limit.
func (a *action) dropBoulder(b *d20.Blow) {
	a.State.Scatter = nil
	if !a.RollToHit(b) {
		a.State.Scatter = a.rollScatter("boulder")
		return
	}
	tens := min(a.order.Feet, a.Rules.BoulderFeet) / 10
	a.ApplyHit(b, explain.Of(fmt.Sprintf("for %d stone and %d feet", a.order.Stones, tens*10), a.order.Stones*tens))
}
