package skirmish

import (
	"cmp"
	"slices"

	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

// Nerve is how well a group is holding together.
type Nerve string

// The states of a group. The zero Nerve is steady.
const (
	Steady Nerve = ""
	// Disordered is a trained group that fights as an untrained one.
	Disordered Nerve = "disordered"
	// Scattered is the disorder of an untrained group, in which only half its hits land.
	Scattered Nerve = "scattered"
	Routed    Nerve = "routed"
)

// Nerves lists the states of a group.
func Nerves() []Nerve { return []Nerve{Steady, Disordered, Scattered, Routed} }

// Label is the state as the GM reads it.
func (n Nerve) Label() string {
	return map[Nerve]string{Steady: "steady", Disordered: "disordered", Scattered: "disordered, half its hits", Routed: "routed"}[n]
}

// alarm is a reason for a group to check Morale.
type alarm struct {
	party *Party
	rules.Rated
}

func isGroup(_ *Skirmish, p *Party) bool { return p.Group }

func nerveDeeds() []deed {
	return []deed{
		{id: Rally, label: "Rally", cost: Action, open: true, routed: true, form: (*Skirmish).rallyForm, do: (*action).rally,
			when: func(_ *Skirmish, p *Party) bool { return p.Nerve != Steady },
			bar: func(_ *Skirmish, p *Party, _ Order) string {
				return map[bool]string{true: p.Name + " has no leader to rally it: someone must take command"}[p.Leader == 0]
			}},
		{id: "morale", label: "Morale check", cost: Reaction, when: isGroup,
			form: func(s *Skirmish, _ *Party, _ Order) Form {
				return Form{ChoiceTitle: "Why", Choices: rated(s.Rules.Morale), Modified: true}
			},
			do: func(a *action, p *Party, o Order) { a.checkMorale(p, row(a.Rules.Morale, o.Choice), o.Modifier) }},
		{id: "discipline", label: "Discipline check", cost: Reaction, when: isGroup,
			form: func(s *Skirmish, _ *Party, _ Order) Form {
				return Form{ChoiceTitle: "Why", Choices: rated(s.Rules.Discipline), Modified: true}
			},
			do: func(a *action, p *Party, o Order) {
				a.checkDiscipline(p, row(a.Rules.Discipline, o.Choice), o.Modifier)
			}},
	}
}

// holdsUp is a check that the leader rolls for the group. With no leader it fails.
func (a *action) holdsUp(p *Party, what string, score explain.Sum, why rules.Rated, modifier int) bool {
	leader := a.Fighter(p.Leader)
	a.Tell("%s, %s: %s", p.Name, what, explain.Lower(why.Name))
	if !a.up(leader) {
		a.Tell("With no leader, it fails")
		return false
	}
	b := a.Body(leader)
	return a.Passes(a.risk(p, b.Throw(what, score.Join(b.Penalty()), "").Plus("by the GM", modifier)), why.Value)
}

func (a *action) disorder(p *Party) {
	if p.Nerve == Steady && p.Trained {
		p.Nerve = Disordered
	} else {
		p.Nerve = Scattered
	}
}

// discipline is a Discipline check that something has called for.
func (a *action) discipline(p *Party, id string) {
	if p.Group && p.Nerve != Routed && p.Nerve != Scattered && a.inPlay(p) && a.Rules.Switches.At(rules.MoraleChecked) {
		a.checkDiscipline(p, row(a.Rules.Discipline, id), 0)
	}
}

func (a *action) checkDiscipline(p *Party, why rules.Rated, modifier int) {
	if !a.holdsUp(p, "Discipline", a.Troop(p).Discipline(), why, modifier) && p.Nerve != Routed {
		a.disorder(p)
		a.result("%s fails Discipline, and is disordered", p.Name)
	}
}

func (a *action) checkMorale(p *Party, why rules.Rated, modifier int) {
	if a.holdsUp(p, "Morale", a.Troop(p).Morale(), why, modifier) {
		return
	}
	if p.Nerve == Steady {
		a.disorder(p)
		a.result("%s fails Morale, and is disordered", p.Name)
		return
	}
	p.Nerve, p.Task, p.Held, p.Unheeding = Routed, nil, false, false
	a.result("%s fails Morale, and routs", p.Name)
	for _, id := range p.Engaged {
		a.discipline(a.Party(id), "foe-routs")
	}
}

func (a *action) alarm(p *Party, id string) {
	a.alarms = append(a.alarms, alarm{p, row(a.Rules.Morale, id)})
}

// nerves takes stock of each group after a step, and has it check Morale once, for the worst that has befallen it.
func (a *action) nerves() {
	for _, p := range a.parties(func(p *Party) bool { return p.Group && a.inPlay(p) }) {
		if p.Vanguard != 0 && !a.up(a.Fighter(p.Vanguard)) {
			p.Vanguard = 0
			a.alarm(p, "beheaded")
		}
		if p.Leader != 0 && !a.up(a.Fighter(p.Leader)) {
			p.Leader = 0
			a.alarm(p, "beheaded")
		}
		up := a.standing(p)
		if !p.Battered && !slices.ContainsFunc(up, func(f *Fighter) bool { return a.Body(f).WoundPenalty() > a.Rules.Group.Battered }) {
			p.Battered = true
			a.alarm(p, "battered")
		}
		own := slices.DeleteFunc(slices.Clone(a.alarms), func(x alarm) bool { return x.party != p })
		if len(own) > 0 && p.Nerve != Routed && a.Rules.Switches.At(rules.MoraleChecked) {
			a.checkMorale(p, slices.MaxFunc(own, func(x, y alarm) int { return x.Value - y.Value }).Rated, 0)
		}
		if len(up) == 1 {
			p.Vanguard, p.Leader = up[0].ID, up[0].ID
		}
	}
	a.alarms = nil
}

func (s *Skirmish) rallyForm(p *Party, _ Order) Form {
	id := "clear"
	switch engaged := len(s.threats(p)) > 0; {
	case engaged && p.Nerve == Routed:
		id = "pursued"
	case engaged:
		id = "melee"
	case p.UnderFire:
		id = "shot"
	}
	table := slices.Clone(s.Rules.Rally)
	slices.SortStableFunc(table, func(x, y rules.Rated) int {
		return cmp.Compare(map[bool]int{false: 1}[x.ID == id], map[bool]int{false: 1}[y.ID == id])
	})
	return Form{ChoiceTitle: "How it stands", Choices: rated(table), Modified: true}
}

// casualties is what they add to the Ease Factor of a Rally.
func (s *Skirmish) casualties(p *Party) int {
	n := len(slices.DeleteFunc(s.members(p), func(f *Fighter) bool { return s.up(f) && !f.Bound && f.Health.Worst() < saga.Medium }))
	switch {
	case 2*n >= len(p.Members):
		return s.Rules.Group.HeavyCasualties
	case n > 0:
		return s.Rules.Group.Casualties
	}
	return 0
}

func (a *action) rally(p *Party, o Order) {
	a.say("%s is called to rally", p.Name)
	why := row(a.Rules.Rally, o.Choice)
	if n := a.casualties(p); n > 0 {
		why.Name, why.Value = why.Name+", and "+explain.Signed(n)+" for casualties", why.Value+n
	}
	if p.Unheeding = !a.holdsUp(p, "Rally", a.Troop(p).Rally(), why, o.Modifier); p.Unheeding {
		a.result("in vain")
		return
	}
	routed := p.Nerve == Routed
	if p.Nerve = Steady; routed {
		a.disorder(p)
	}
	a.result("it rallies, and is %s", p.Nerve.Label())
}
