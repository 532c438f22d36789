package battle

import (
	"fmt"
	"slices"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Opening is how the two sides stood when the battle began.
type Opening struct {
	Sides   [2]SideOpening `json:"hosts"`
	Minutes explain.Sum    `json:"minutes"`
}

// SideOpening is one side at the opening.
type SideOpening struct {
	Name      string `json:"name"`
	Headcount int    `json:"headcount"`
	// Allies names the other armies that it began with.
	Allies []string `json:"allies,omitempty"`
	// OwnAP is the army's AP by itself.
	OwnAP explain.Sum `json:"own"`
	// StartAP is its AP in this battle, after circumstances.
	StartAP explain.Sum `json:"start"`
	// RollModifiers is added to every turn's d100.
	RollModifiers explain.Sum `json:"standing,omitempty"`
}

// PlanInputs holds the rules, armies and characters that a plan refers to.
type PlanInputs struct {
	Rules *rules.Set
	// Forces has a nil Army for a side that is not yet chosen.
	Forces     [2]army.Force
	Characters entity.Table[roster.Character]
}

// Opening works out the opening as far as the plan allows.
func (p *Plan) Opening(m PlanInputs) Opening { return p.openingAt(m, p.StartingScale(m)) }

func (p *Plan) openingAt(m PlanInputs, scale int) Opening {
	mass := p.Rules(m)
	var o Opening
	for s, f := range m.Forces {
		if f.Army != nil {
			o.Sides[s] = SideOpening{Name: f.Army.Name, Headcount: f.Headcount(), OwnAP: f.Points(mass)}
			o.Sides[s].Allies = armyNames(f.Allies)
		}
	}
	for _, s := range Sides() {
		if m.Forces[s].Army != nil {
			o.Sides[s].StartAP, o.Sides[s].RollModifiers = p.circumstances(mass, &o, s, scale)
		}
	}
	// A turn lasts a minute for every ten men, in steps of five minutes.
	heads := o.Sides[Attacker].Headcount + o.Sides[Defender].Headcount
	minutes := explain.DivUp(heads, 10)
	o.Minutes = explain.Of(army.CountMen(heads)+" / 10", minutes).AdjustTo("up to a multiple of 5", 5*explain.DivUp(minutes, 5))
	return o
}

// circumstances gives a side's starting AP, and what it adds to every d100. Circumstances, odds and
// the GM's modifiers go to one or the other, as a switch says.
func (p *Plan) circumstances(m *rules.MassBattle, o *Opening, s Side, scale int) (start, standing explain.Sum) {
	men := o.Sides[s].Headcount
	start = explain.Of("army", o.Sides[s].OwnAP.Total())
	for _, c := range m.Circumstances {
		switch {
		case !slices.Contains(p.Sides[s].Circumstances, c.ID):
		case c.Wall && m.Switches.Has(rules.WallsPerDefender):
			start = start.Add(fmt.Sprintf("%s, %d x %s", explain.Lower(c.Name), c.AP, army.CountMen(men)), c.AP*men)
		default:
			standing = standing.Add(explain.Lower(c.Name), c.AP)
		}
	}
	if enemy := o.Sides[Defender].Headcount; s == Attacker && men > 0 && enemy > 0 {
		standing = standing.Add("odds of "+explain.Number(men)+" to "+explain.Number(enemy), m.HeadcountModifier(men, enemy))
	}
	standing = standing.Join(p.Sides[s].Modifiers)
	if !m.Switches.Has(rules.CircumstancesOnRoll) {
		for _, term := range standing {
			if scale > 1 {
				term.Label += fmt.Sprintf(" (%+d x scale %d)", term.Value, scale)
			}
			start = start.Add(term.Label, term.Value*scale)
		}
		standing = nil
	}
	return start.AdjustTo("to start with at least 1", max(start.Total(), 1)), standing
}

// check refuses a plan that cannot be fought.
func (p *Plan) check(m PlanInputs) error {
	for _, s := range Sides() {
		if err := p.checkAllies(m, s); err != nil {
			return err
		}
		f := m.Forces[s]
		switch {
		case f.Army == nil:
			return fmt.Errorf("choose an army for the %s", s)
		case f.Headcount() == 0:
			return fmt.Errorf("%s has nobody fit to fight: give it a unit", f.Army.Name)
		case f.Leader == nil:
			continue
		case f.Leader == m.Forces[s.Enemy()].Leader:
			return fmt.Errorf("%s cannot lead both armies", f.Leader.Name)
		case f.Leader.CheckCanFight() != nil:
			return fmt.Errorf("%w, and cannot lead %s", f.Leader.CheckCanFight(), f.Army.Name)
		}
		if i := p.entrantIndex(f.Leader.ID); i >= 0 && p.Entrants[i].Side != s {
			return fmt.Errorf("%s leads %s, and cannot fight against it", f.Leader.Name, f.Army.Name)
		}
	}
	for _, e := range p.Entrants {
		c := m.Characters.Get(e.Character)
		if c == nil {
			return roster.ErrNotOnRoster
		}
		if err := c.CheckCanFight(); err != nil {
			return fmt.Errorf("%w, and cannot join the battle", err)
		}
	}
	return nil
}

// Begin fixes the rules and takes the snapshot of both sides.
func (b *Battle) Begin(m PlanInputs, date string) error {
	if b.Phase != Planning {
		return fmt.Errorf("%s has already begun", b.Name)
	}
	if err := b.Plan.check(m); err != nil {
		return err
	}
	b.Phase = Fighting
	b.Date = date
	b.Rules = b.Plan.Rules(m)
	b.Plan.Scale = b.Plan.StartingScale(m)
	b.Opening = b.Plan.Opening(m)
	b.State = State{Outcome: Ongoing}
	for _, e := range b.Plan.Entrants {
		h := newHero(m.Characters.Get(e.Character), e.Side, m.Rules.Characters)
		if e.Support {
			h.Role = Support
			// A leader in support commands from the rear, and rolls no results.
			leader := m.Forces[e.Side].Leader
			h.CommandsOnly = leader != nil && leader.ID == h.ID
		}
		b.State.Heroes = append(b.State.Heroes, h)
	}
	for _, s := range Sides() {
		f := m.Forces[s]
		ap := b.Opening.Sides[s].StartAP.Total()
		b.State.Sides[s] = SideState{AP: ap, DawnAP: ap, Casters: len(f.Army.Casters), Troops: troopsOf(f.Units, b.Rules)}
		if f.Leader != nil {
			b.appoint(s, f.Leader, m.Rules.Characters)
		}
	}
	return nil
}
