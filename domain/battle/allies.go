package battle

import (
	"fmt"
	"slices"

	"muster/domain/army"
	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/explain"
)

// Armies lists the side's own army, if it is chosen, and then its allies.
func (s SidePlan) Armies() []entity.ID {
	if s.Army == 0 {
		return slices.Clone(s.Allies)
	}
	return append([]entity.ID{s.Army}, s.Allies...)
}

// SetFielded limits the men whom a unit sends. Sending all that it has fit lifts the limit.
func (s *SidePlan) SetFielded(u *army.Unit, men int) error {
	s.Fielded = slices.DeleteFunc(s.Fielded, func(limit army.Detachment) bool { return limit.Unit == u.ID })
	if men < u.Present {
		s.Fielded = append(s.Fielded, army.Detachment{Unit: u.ID, Men: men})
	}
	return u.CheckFit(men)
}

// DropAlly takes an army from among the allies of either side.
func (p *Plan) DropAlly(id entity.ID) {
	for s := range p.Sides {
		p.Sides[s].Allies = slices.DeleteFunc(p.Sides[s].Allies, func(ally entity.ID) bool { return ally == id })
	}
}

// checkArmiesDiffer refuses a plan that has one army twice.
func (p *Plan) checkArmiesDiffer() error {
	sideOf := map[entity.ID]Side{}
	for _, s := range Sides() {
		for _, id := range p.Sides[s].Armies() {
			switch earlier, twice := sideOf[id]; {
			case twice && earlier == s:
				return entity.Refuse(ErrForbidden, "the %s has one army twice, and an army cannot be its own ally", s)
			case twice:
				return entity.Refuse(ErrForbidden, "an army cannot fight itself: choose another for one side")
			}
			sideOf[id] = s
		}
	}
	return nil
}

// checkAllies refuses an ally who brings nobody, or whose leader is with the enemy.
func (p *Plan) checkAllies(m PlanInputs, s Side) error {
	for _, ally := range m.Forces[s].Allies {
		sendsMen := slices.ContainsFunc(m.Forces[s].Units, func(u *army.Unit) bool { return u.Army == ally.ID && u.Present > 0 })
		if !sendsMen && len(ally.Casters) == 0 {
			return entity.Refuse(ErrForbidden, "%s brings nobody fit to fight", ally.Name)
		}
		leader := m.Characters.Get(ally.Leader)
		if leader == nil {
			continue
		}
		leadsEnemy := slices.ContainsFunc(m.Forces[s.Enemy()].Armies(), func(a *army.Army) bool { return a.Leader == leader.ID })
		if i := p.entrantIndex(leader.ID); leadsEnemy || i >= 0 && p.Entrants[i].Side != s {
			return entity.Refuse(ErrForbidden, "%s leads %s, and cannot fight against it", leader.Name, ally.Name)
		}
	}
	return nil
}

func armyNames(armies []*army.Army) (names []string) {
	for _, a := range armies {
		names = append(names, a.Name)
	}
	return names
}

// Armies lists every army of a side: its own, its allies and any that came overnight.
func (b *Battle) Armies(s Side) []entity.ID {
	return append(b.Plan.Sides[s].Armies(), b.State.Sides[s].Allies...)
}

// ArmyResult is how the battle has gone for a side.
func (b *Battle) ArmyResult(s Side) army.Result {
	switch {
	case b.State.Won(s):
		return army.Won
	case b.State.lost(s):
		return army.Lost
	}
	return army.Drawn
}

// Proposal is a circumstance that a side's armies have earned. It counts only once the GM takes it.
type Proposal struct {
	Circumstance string
	// Why is a sentence.
	Why string
}

// Proposals lists what a side's service and pay suggest, less what the set-up has already settled. They are Muster's own.
func (p *Plan) Proposals(m PlanInputs, s Side, today calendar.Day) (proposals []Proposal) {
	f := m.Forces[s]
	men := army.SeasoningOf(today, f.Units...)
	some := func(n int) string {
		if n == men.Men {
			return "All of these men"
		}
		return explain.Number(n) + " of these " + army.CountMen(men.Men)
	}
	switch {
	case men.MostlyVeterans():
		proposals = append(proposals, Proposal{"veterans", fmt.Sprintf("%s have fought %d battles.", some(men.Veterans), army.VeteranBattles)})
	case men.MostlyRecruits():
		proposals = append(proposals, Proposal{"recruits", some(men.Recruits) + " are newly raised, and have never fought."})
	}
	unpaid := slices.DeleteFunc(f.Armies(), func(a *army.Army) bool { return a.Pay.Owed == 0 })
	if len(unpaid) > 0 {
		proposals = append(proposals, Proposal{"demoralised", "Wages are owed to " + explain.List(armyNames(unpaid), "and") + "."})
	}
	return slices.DeleteFunc(proposals, func(proposal Proposal) bool {
		c, err := m.Rules.Mass.Circumstance(proposal.Circumstance)
		return err != nil || slices.ContainsFunc(p.Sides[s].Circumstances, func(id string) bool {
			held, _ := m.Rules.Mass.Circumstance(id)
			return held.ID == c.ID || c.Rivals != "" && held.Rivals == c.Rivals
		})
	})
}
