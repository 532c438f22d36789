package battle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

const maxModifier = 1000

// Plan is a battle's set-up.
type Plan struct {
	Sides [2]SidePlan `json:"sides"`
	// Scale is the AP that each point of casualties or circumstance is worth. Until the battle begins, 0 leaves it to the switch.
	Scale int `json:"scale"`
	// Switches are those that stand otherwise for this battle than for the campaign. The map is replaced, never edited.
	Switches map[string]string `json:"switches,omitempty"`
	Entrants []Entrant         `json:"entrants,omitempty"`
	// PlayersSide is the side whose figures the players may see, if the GM has named one. It can be changed at any time.
	PlayersSide *Side `json:"players_side,omitempty"`
}

// SidePlan is one side's part of the set-up.
type SidePlan struct {
	Army          entity.ID `json:"-"`
	Circumstances []string  `json:"circumstances,omitempty"`
	// Modifiers are the GM's own standing circumstances.
	Modifiers []explain.Term `json:"factors,omitempty"`
	// Allies are further armies under the same leader.
	Allies []entity.ID `json:"allies,omitempty"`
	// Fielded limits the men whom some units send. Any other unit sends all that are fit.
	Fielded []army.Detachment `json:"fielded,omitempty"`
}

// Entrant is a character entered in a battle.
type Entrant struct {
	Character entity.ID `json:"character"`
	Side      Side      `json:"side"`
	Support   bool      `json:"support,omitempty"`
}

// Clone returns a copy that is safe to edit.
func (p Plan) Clone() Plan {
	p.Entrants = slices.Clone(p.Entrants)
	for i, side := range p.Sides {
		p.Sides[i].Circumstances = slices.Clone(side.Circumstances)
		p.Sides[i].Modifiers = slices.Clone(side.Modifiers)
		p.Sides[i].Allies = slices.Clone(side.Allies)
		p.Sides[i].Fielded = slices.Clone(side.Fielded)
	}
	return p
}

// Enter puts a character in the battle, or changes their side or role.
func (p *Plan) Enter(e Entrant) {
	if i := p.entrantIndex(e.Character); i >= 0 {
		p.Entrants[i] = e
		return
	}
	p.Entrants = append(p.Entrants, e)
}

// Has reports whether a character is entered.
func (p *Plan) Has(character entity.ID) bool { return p.entrantIndex(character) >= 0 }

func (p *Plan) entrantIndex(character entity.ID) int {
	return slices.IndexFunc(p.Entrants, func(e Entrant) bool { return e.Character == character })
}

// Withdraw takes a character out of the battle.
func (p *Plan) Withdraw(character entity.ID) {
	p.Entrants = slices.DeleteFunc(p.Entrants, func(e Entrant) bool { return e.Character == character })
}

// Offers reports whether a circumstance is meant for a side, or has been given to it anyway.
func (p *Plan) Offers(s Side, c rules.Circumstance) bool {
	return c.Side == "" || c.Side == s.String() || slices.Contains(p.Sides[s].Circumstances, c.ID)
}

// SetCircumstance gives a side a circumstance in place of its rivals, or takes it away.
func (s *SidePlan) SetCircumstance(m *rules.MassBattle, c rules.Circumstance, holds bool) {
	s.Circumstances = slices.DeleteFunc(s.Circumstances, func(id string) bool {
		other, _ := m.Circumstance(id)
		isRival := c.Rivals != "" && other.Rivals == c.Rivals
		return id == c.ID || holds && isRival
	})
	if holds {
		s.Circumstances = append(s.Circumstances, c.ID)
	}
}

// EditPlan edits the set-up of a battle that has not begun.
func (b *Battle) EditPlan(m *rules.MassBattle, edit func(*Plan)) error {
	if b.Phase != Planning {
		return entity.Refuse(ErrWrongTime, "%s has begun, so its set-up is fixed", b.Name)
	}
	p := &b.Plan
	edit(p)
	if err := p.checkArmiesDiffer(); err != nil {
		return err
	}
	for _, s := range Sides() {
		if err := p.Sides[s].normalise(m); err != nil {
			return err
		}
	}
	if p.Scale == 0 {
		return nil
	}
	return CheckScale(p.Scale)
}

// SetSwitch sets a switch for this battle alone. m is the campaign's rules, which the battle follows again once the two agree.
func (p *Plan) SetSwitch(m *rules.MassBattle, name, value string) error {
	sw, err := m.Switch(name)
	if err != nil {
		return err
	}
	value, err = sw.ParseValue(value)
	if err != nil {
		return err
	}
	switches := map[string]string{}
	maps.Copy(switches, p.Switches)
	switches[sw.Name] = value
	if value == sw.Value {
		delete(switches, sw.Name)
	}
	p.Switches = nil
	if len(switches) > 0 {
		p.Switches = switches
	}
	if sw.Name == rules.AdvisedScale.Name() {
		p.Scale = 0
	}
	return nil
}

// Rules are the campaign's rules with the plan's own switches.
func (p *Plan) Rules(m PlanInputs) *rules.MassBattle { return m.Rules.Mass.WithSwitches(p.Switches) }

// normalise lists each circumstance once, in the order of the table, and checks the GM's modifiers.
func (s *SidePlan) normalise(m *rules.MassBattle) error {
	held := map[string]bool{}
	for _, id := range s.Circumstances {
		c, err := m.Circumstance(id)
		if err != nil {
			return err
		}
		held[c.ID] = true
	}
	s.Circumstances = nil
	for _, c := range m.Circumstances {
		if held[c.ID] {
			s.Circumstances = append(s.Circumstances, c.ID)
		}
	}
	for _, f := range s.Modifiers {
		if err := checkModifier(f); err != nil {
			return err
		}
	}
	return nil
}

func checkModifier(f explain.Term) error {
	const what = "a modifier"
	return entity.FirstError(entity.CheckName(what, f.Label), entity.CheckRange(what, f.Value, -maxModifier, maxModifier))
}

// ReadModifier reads a GM's modifier with the figure first or last: "+2 fog", "mud -1".
func ReadModifier(text string) (explain.Term, error) {
	words := strings.Fields(text)
	for i, word := range words {
		if i != 0 && i != len(words)-1 {
			continue
		}
		if value, err := entity.ReadNumber(word); err == nil && value != 0 {
			reason := strings.Join(slices.Delete(words, i, i+1), " ")
			f := explain.Term{Label: cmp.Or(reason, "GM's modifier"), Value: value}
			return f, checkModifier(f)
		}
	}
	return explain.Term{}, fmt.Errorf("write a modifier as a figure and a reason, such as %q, not %q", "-2 mud", text)
}
