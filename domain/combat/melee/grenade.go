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
	ways := []string{"beyond", "beyond and to the right of", "to the right of", "short and to the right of", "short of", "short and to the left of", "to the left of", "beyond and to the left of"}
	return fmt.Sprintf("%s %s %s", explain.Count(s.Feet, "foot", "feet"), ways[s.Direction-1], s.Target)
}

func (a *action) lobs() []move {
	lob := func(m Move, item, label, note string, do func(blow)) move {
		b := blow{what: "throw of the " + cmp.Or(item, "boulder"), reach: a.r.GrenadeRange}
		b.ToHit = b.ToHit.Add("Dexterity", a.me.Reaction)
		return move{Choice: Choice{Move: m, Item: item, Label: label, Note: note}, cost: wholeTurn, blow: &b, do: do}
	}
	var moves []move
	for _, g := range a.r.Grenades {
		note := cmp.Or(when(a.immune(a.foe, g), "no harm to this foe"), when(g.Poison, "save against poison"), g.Damage.String())
		moves = append(moves, lob(Lob, g.Name, "Throw "+g.Name, note, func(b blow) { a.lob(g, b) }))
	}
	boulder := lob(Boulder, "", "Drop a boulder", a.harms(blow{}, "1 a stone for each 10 feet"), a.drop)
	boulder.Bar = when(a.held(a.me) != nil, "Not while holding a foe.")
	return append(moves, boulder)
}

// stray rolls where a miss comes down.
func (a *action) stray(item string) Scatter {
	me := &a.me.Fighter
	rolls := a.Ask(me.Die("direction of the miss", "", dice.D(8)), me.Die("feet astray", "", dice.D(a.r.Scatter[a.order.Range])))
	s := Scatter{Round: a.Round, Item: item, Target: a.foe.Name, Direction: rolls[0].Total(), Feet: rolls[1].Total()}
	a.Tell("It lands %s.", s.Where())
	return s
}

// survives rolls a thing's saving throw.
func (a *action) survives(owner *Combatant, thing, material, peril string, plus int) bool {
	target, err := a.r.ItemSave(material, peril)
	if err != nil && a.Err == nil {
		a.Err = err
	}
	var magic explain.Sum
	if plus > 0 {
		magic = explain.Of("magic", a.r.MagicItemSave+plus-1)
	}
	return a.SaveAgainst(&owner.Fighter, fmt.Sprintf("%s (%s) against %s", thing, explain.Lower(material), explain.Lower(peril)), target, magic)
}

func (a *action) lob(g rules.Grenade, b blow) {
	me, foe := a.me, a.foe
	hit := a.lands(b)
	if hit && a.snatched() {
		return
	}
	var astray Scatter
	a.title = fmt.Sprintf("%s's %s hits %s", me.Name, g.Name, foe.Name)
	if a.State.Scatter = nil; !hit {
		astray = a.stray(g.Name)
		a.State.Scatter, a.title = &astray, fmt.Sprintf("%s's %s lands %s", me.Name, g.Name, astray.Where())
	}
	if a.survives(me, "the vessel", g.Vessel, rules.CrushingBlow, 0) {
		a.title += ", and does not break."
		return
	}
	a.title, astray.Splash = a.title+", and bursts.", a.r.SplashFeet
	a.Tell("The burst is %s across.", explain.Count(g.Area, "foot", "feet"))
	if hit {
		a.douse(foe, g, true)
	} else if astray.Feet <= a.r.SplashFeet {
		a.douse(foe, g, false)
	}
	for _, c := range a.where(func(c *Combatant) bool { return c != foe && c.present() && slices.Contains(a.order.Near, c.ID) }) {
		// With no map, only the GM knows who is near the place where a miss fell.
		if hit || a.Ask(ask.YesNo("", c.Name, fmt.Sprintf("within %d feet of where it fell?", a.r.SplashFeet), astray.Feet <= a.r.SplashFeet))[0].Yes() {
			a.douse(c, g, false)
		}
	}
}

// immune reports whether a burst can do nothing to a fighter. One made to harm their kind never counts as a common weapon.
func (a *action) immune(c *Combatant, g rules.Grenade) bool {
	switch {
	case c.Under(ethereal) != a.me.Under(ethereal):
		return true
	case len(g.Harms) > 0:
		return c.Is(rules.Incorporeal) || !slices.ContainsFunc(g.Harms, c.Is)
	}
	return a.r.Switches.At(rules.FlasksAreWeapons) && (c.Is(rules.NeedsMagic) || c.Is(rules.NeedsSilver))
}

// douse does to a fighter what a burst does, by a direct hit or by its splash.
func (a *action) douse(c *Combatant, g rules.Grenade, direct bool) {
	if a.immune(c, g) {
		a.Tell("The %s does nothing to %s.", g.Name, c.Name)
		return
	}
	taken := c.Taken()
	switch {
	case direct && !g.Poison:
		a.harm(c, explain.Of(g.Name, a.Roll(&a.me.Fighter, "damage of the "+g.Name, "", g.Damage)), false)
		if !g.Burns.IsZero() {
			c.Burns, c.BurnsIn = g.Burns, a.Round+1
		}
	case a.Save(&c.Fighter, "save against poison", nil):
	case g.Poison:
		if a.Ask(ask.YesNo("", c.Name, "is poisoned: does it kill?", true))[0].Yes() {
			a.Kill(&c.Fighter)
		} else {
			a.Tell("%s is poisoned; what that does is the GM's to say.", c.Name)
		}
	case g.Segments.IsZero():
		a.harm(c, explain.Of("from the splash", g.Splash), false)
	default:
		a.harm(c, explain.Of("from the splash", g.Splash*a.Roll(&c.Fighter, "segments alight", "", g.Segments)), false)
	}
	switch {
	case c.Fate == d20.Dead:
		a.title += " " + c.Name + " is killed."
	case c.Taken() > taken:
		a.title += fmt.Sprintf(" %s takes %d%s.", c.Name, c.Taken()-taken, when(c.Fate == d20.Senseless, ", and is down"))
	}
}

// burn does the damage of burning oil at the end of a round.
func (a *action) burn(c *Combatant) {
	scorch := func(what string, d dice.Expr) {
		a.harm(c, explain.Of(what, a.Roll(&c.Fighter, "damage "+what, "", d)), false)
	}
	if c.BurnsIn > 0 && c.BurnsIn <= a.Round {
		scorch("from the burning oil", c.Burns)
		c.Burns, c.BurnsIn = dice.Expr{}, 0
	}
	if c.Under(inFire) {
		scorch("from standing in the oil", a.r.BurningOil)
	}
}

func (a *action) drop(b blow) {
	if a.State.Scatter = nil; !a.lands(b) {
		a.State.Scatter = new(a.stray("boulder"))
		a.title = fmt.Sprintf("%s's boulder lands %s.", a.me.Name, a.State.Scatter.Where())
		return
	}
	feet := min(a.order.Feet, a.r.BoulderFeet) / 10 * 10
	a.wound(b, explain.Of(fmt.Sprintf("for %d stone and %d feet", a.order.Stones, feet), a.order.Stones*feet/10), false)
}
