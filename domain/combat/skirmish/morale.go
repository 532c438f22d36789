package skirmish

import (
	"cmp"
	"slices"

	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

// The events of Morale and Discipline.
var (
	failedDiscipline = result("failed-discipline", "{actor} fails Discipline, and is disordered")
	failedMorale     = result("failed-morale", "{actor} fails Morale, and is disordered")
	brokeAndRan      = result("broke-and-ran", "{actor} fails Morale, and routs")
)

// Nerve is how well a group is holding together.
type Nerve string

// The states of a group. The zero Nerve is steady.
const (
	Steady Nerve = ""
	// disordered is a trained group that fights as an untrained one.
	disordered Nerve = "disordered"
	// scattered is the disorder of an untrained group, in which only half its hits land.
	scattered Nerve = "scattered"
	routed    Nerve = "routed"
)

// Nerves lists the states of a group.
func Nerves() []Nerve { return []Nerve{Steady, disordered, scattered, routed} }

// Label is the state as the GM reads it.
func (n Nerve) Label() string {
	if n == scattered {
		return "disordered, half its hits"
	}
	return cmp.Or(string(n), "steady")
}

// moraleCause is a reason for a group to check Morale.
type moraleCause struct {
	party *Party
	rules.NamedValue
}

const morale, discipline Deed = "morale", "discipline"

func moraleDeeds() []deed {
	isGroup := func(_ *Skirmish, p *Party) bool { return p.Group }
	return []deed{
		{id: Rally, label: "Rally", cost: Action, interruptible: true, whileRouted: true,
			form: (*Skirmish).rallyForm, do: (*action).rally,
			when: func(_ *Skirmish, p *Party) bool { return p.Nerve != Steady },
			bar: func(_ *Skirmish, p *Party, _ Order) string {
				return barIf(p.Leader == 0, p.Name+" has no leader to rally it: someone must take command")
			}},
		{id: morale, label: "Morale check", cost: Reaction, when: isGroup, do: (*action).checkMorale,
			form: func(s *Skirmish, _ *Party, _ Order) Form {
				return Form{ChoiceTitle: "Why", Choices: easeOptions(s.Rules.Morale), HasModifier: true}
			}},
		{id: discipline, label: "Discipline check", cost: Reaction, when: isGroup, do: (*action).checkDiscipline,
			form: func(s *Skirmish, _ *Party, _ Order) Form {
				return Form{ChoiceTitle: "Why", Choices: easeOptions(s.Rules.Discipline), HasModifier: true}
			}},
	}
}

// groupCheck is the leader's throw for an order to rally or to check Morale or Discipline, and what it is against.
// With no leader there is no throw.
func (s *Skirmish) groupCheck(p *Party, o Order) (t saga.Throw, why rules.NamedValue, led bool) {
	var score explain.Sum
	switch troop := s.troop(p); o.Deed {
	case morale:
		t.What, score = "Morale", troop.Morale()
		why = findEase(s.Rules.Morale, o.Choice)
	case discipline:
		t.What, score = "Discipline", troop.Discipline()
		why = findEase(s.Rules.Discipline, o.Choice)
	default:
		t.What, score = "Rally", troop.Rally()
		why = findEase(s.Rules.Rally, o.Choice)
		if n := s.casualties(p); n > 0 {
			why.Name += ", and " + explain.Signed(n) + " for casualties"
			why.Value += n
		}
	}
	leader := s.Fighter(p.Leader)
	if !s.isUp(leader) {
		return t, why, false
	}
	b := s.Body(leader)
	return s.withHazard(p, b.Throw(t.What, score.Join(b.Penalty()), "").Plus("by the GM", o.Modifier)), why, true
}

// passesGroupCheck makes a group's check. With no leader it fails.
func (a *action) passesGroupCheck(p *Party, o Order) bool {
	t, why, led := a.groupCheck(p, o)
	if a.Told() {
		a.Log("%s, %s: %s", p.Name, t.What, explain.Lower(why.Name))
	}
	if !led {
		a.Log("With no leader, it fails")
	}
	return led && a.Passes(t, why.Value)
}

func (a *action) disorder(p *Party) {
	if p.Nerve == Steady && p.Trained {
		p.Nerve = disordered
	} else {
		p.Nerve = scattered
	}
}

// callForDiscipline has a group check Discipline for a cause in the rules' table, if it has any order left to lose.
func (a *action) callForDiscipline(p *Party, id string) {
	if p.Group && p.Nerve != routed && p.Nerve != scattered && a.inPlay(p) && a.Rules.Switches.Has(rules.MoraleChecked) {
		a.checkDiscipline(p, Order{Deed: discipline, Choice: id})
	}
}

func (a *action) checkDiscipline(p *Party, o Order) {
	if !a.passesGroupCheck(p, o) && p.Nerve != routed {
		a.disorder(p)
		a.addResult(failedDiscipline.of(p))
	}
}

func (a *action) checkMorale(p *Party, o Order) {
	if a.passesGroupCheck(p, o) {
		return
	}
	if p.Nerve == Steady {
		a.disorder(p)
		a.addResult(failedMorale.of(p))
		return
	}
	p.Nerve = routed
	p.Task = nil
	p.Held = false
	p.RallyFailed = false
	a.addResult(brokeAndRan.of(p))
	for _, id := range p.Engaged {
		a.callForDiscipline(a.Party(id), "foe-routs")
	}
}

// callForMorale notes a cause in the rules' table for a group to check Morale once the step is over.
func (a *action) callForMorale(p *Party, id string) {
	a.stir(p)
	a.moraleCauses = append(a.moraleCauses, moraleCause{p, findEase(a.Rules.Morale, id)})
}

// checkGroups takes stock of each group after a step, and has it check Morale once, for the worst that has befallen it.
func (a *action) checkGroups() {
	for _, p := range a.groupsToCheck() {
		if p.Vanguard != 0 && !a.isUp(a.Fighter(p.Vanguard)) {
			p.Vanguard = 0
			a.callForMorale(p, "beheaded")
		}
		if p.Leader != 0 && !a.isUp(a.Fighter(p.Leader)) {
			p.Leader = 0
			a.callForMorale(p, "beheaded")
		}
		up := a.standing(p)
		stillFit := func(f *Fighter) bool { return a.Body(f).WoundPenalty() > a.Rules.Group.Battered }
		if !p.Battered && !slices.ContainsFunc(up, stillFit) {
			p.Battered = true
			a.callForMorale(p, "battered")
		}
		own := slices.DeleteFunc(slices.Clone(a.moraleCauses), func(x moraleCause) bool { return x.party != p })
		if len(own) > 0 && p.Nerve != routed && a.Rules.Switches.Has(rules.MoraleChecked) {
			worst := slices.MaxFunc(own, func(x, y moraleCause) int { return x.Value - y.Value })
			a.checkMorale(p, Order{Deed: morale, Choice: cmp.Or(worst.ID, worst.Name)})
		}
		if len(up) == 1 {
			p.Vanguard, p.Leader = up[0].ID, up[0].ID
		}
	}
	a.moraleCauses = a.moraleCauses[:0]
}
