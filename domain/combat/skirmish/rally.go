package skirmish

import (
	"slices"

	"muster/domain/saga"
)

// The events of a rally.
var (
	calledToRally = title("called-to-rally", "{actor} is called to rally")
	rallied       = result("rallied", "it rallies, and is {what}")
)

// rally makes a group's Rally check. Success steadies a disordered group, and leaves a routed one disordered.
func (a *action) rally(p *Party, o Order) {
	a.setTitle(calledToRally.of(p))
	p.RallyFailed = !a.passesGroupCheck(p, o)
	if p.RallyFailed {
		a.addResult(inVain.of(p))
		return
	}
	was := p.Nerve
	p.Nerve = Steady
	if was == routed {
		a.disorder(p)
	}
	a.addResult(rallied.of(p).about(p.Nerve.Label()))
}

func (s *Skirmish) rallyForm(p *Party, _ Order) Form {
	id := "clear"
	switch engaged := len(s.threats(p)) > 0; {
	case engaged && p.Nerve == routed:
		id = "pursued"
	case engaged:
		id = "melee"
	case p.UnderFire:
		id = "shot"
	}
	return Form{ChoiceTitle: "How it stands", Choices: promoteOption(easeOptions(s.Rules.Rally), id), HasModifier: true}
}

// casualties is what a group's casualties add to the Ease Factor of a Rally.
func (s *Skirmish) casualties(p *Party) int {
	fit := func(f *Fighter) bool { return s.isUp(f) && !f.Bound && f.Health.WorstWound() < saga.Medium }
	n := len(slices.DeleteFunc(s.members(p), fit))
	switch {
	case 2*n >= len(p.Members):
		return s.Rules.Group.HeavyCasualties
	case n > 0:
		return s.Rules.Group.Casualties
	}
	return 0
}
