package skirmish

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

// The events of movement.
var (
	changedPosture = title("changed-posture", "{actor} {what}")
	yielded        = title("yielded", "{actor} yields")
	moved          = title("moved", "{actor} moves at a {what}")
	closedWith     = result("closed-with", "now in melee with {target}")
	fled           = title("fled", "{actor} flees")
	leftField      = result("left-field", "off the field")
)

const (
	flee    Deed = "flee"
	stand   Deed = "stand"
	running      = "run"
)

func moveDeeds() []deed {
	afoot := func(s *Skirmish, p *Party) bool { return !s.mounted(p) }
	posed := func(posture Posture) func(*Skirmish, *Party) bool {
		return func(s *Skirmish, p *Party) bool {
			return slices.ContainsFunc(s.standing(p), func(f *Fighter) bool { return f.Posture == posture })
		}
	}
	pose := func(from, to Posture, words string) func(*action, *Party, Order) {
		return func(a *action, p *Party, _ Order) {
			a.setTitle(changedPosture.of(p).about(words))
			for _, f := range a.standing(p) {
				if f.Posture == from || f.Posture == kneeling {
					f.Posture = to
				}
			}
		}
	}
	return []deed{
		{id: Move, label: "Move", cost: Action, interruptible: true, moves: true,
			form: (*Skirmish).moveForm, bar: (*Skirmish).moveRefusal, do: (*action).move},
		{id: flee, label: "Flee", cost: Action, interruptible: true, moves: true, whileRouted: true,
			form: func(_ *Skirmish, p *Party, _ Order) Form { return Form{Flags: recklessFlag(p)} },
			bar:  (*Skirmish).moveRefusal, do: (*action).flee},
		{id: "yield", label: "Yield", cost: Free, do: func(a *action, p *Party, _ Order) {
			a.setTitle(yielded.of(p))
			a.leave(p, "yielded")
		}},
		{id: stand, label: "Stand up", cost: Action, interruptible: true, whileRouted: true,
			when: posed(prone), do: pose(prone, "", "stands up")},
		{id: "rise", label: "Rise from kneeling", cost: Fast, whileRouted: true,
			when: posed(kneeling), do: pose(kneeling, "", "rises")},
		{id: "kneel", label: "Kneel", cost: Fast, when: afoot, do: pose("", kneeling, "kneels")},
		{id: "lie-down", label: "Drop prone", cost: Fast, when: afoot, do: pose("", prone, "drops prone")},
	}
}

func recklessFlag(p *Party) []Flag {
	if len(p.Engaged) == 0 {
		return nil
	}
	return []Flag{reckless}
}

// slowed halves a distance over difficult ground, rounding up.
func slowed(p *Party, paces int) int {
	if p.Situation.Difficult {
		return explain.DivUp(paces, 2)
	}
	return paces
}

// paceOptions lists the speeds on foot, which are those of the slowest member.
func (s *Skirmish) paceOptions(p *Party) (options []ask.Option) {
	paces := s.Body(s.Front(p)).Walk().Total()
	for _, f := range s.standing(p) {
		paces = min(paces, s.Body(f).Walk().Total())
	}
	for _, pace := range []string{"walk", "hurry", running} {
		options = append(options, option(pace, fmt.Sprintf("%s, %d paces", pace, slowed(p, paces))))
		paces *= 2
	}
	return options
}

func (s *Skirmish) moveForm(p *Party, _ Order) Form {
	form := Form{TargetTitle: "To within reach of", Targets: append([]int{0}, s.targets(p)...), Flags: recklessFlag(p)}
	form.ChoiceTitle, form.Choices = "Pace", s.paceOptions(p)
	if horse := s.horse(s.Front(p)); horse != nil {
		// A Heavy Wound limits a horse to a trot.
		canGo := func(g rules.Gait) bool { return !g.Strenuous || horse.Health.WorstWound() < saga.Heavy }
		form.ChoiceTitle, form.Choices = "Gait", s.gaitOptions(s.Front(p), canGo)
		form.Flags = append(form.Flags, downABank)
	}
	return form
}

func (s *Skirmish) moveRefusal(p *Party, o Order) string {
	switch f := s.Front(p); {
	case f.Posture != "":
		return f.Name + " is " + string(f.Posture) + ", and must get up first"
	case f.Hold.Kind != "":
		return f.Name + " is " + f.Hold.state()
	case s.horse(f) != nil && p.HorseActed && o.Deed != Ride:
		return "the horse has had its action this turn"
	}
	return ""
}

func (a *action) move(p *Party, o Order) {
	for _, pace := range a.moveForm(p, o).Choices {
		if pace.Value == o.Choice {
			a.setTitle(moved.of(p).about(pace.Value).withDetail(strings.TrimPrefix(pace.Label, pace.Value)))
		}
	}
	if !a.disengage(p, o, nil) {
		return
	}
	if a.mounted(p) {
		p.HorseActed = true
		a.setGait(p, o)
	} else if o.Choice == running {
		a.callForDiscipline(p, "running")
	}
	if p.Situation.Difficult {
		a.callForDiscipline(p, "ground")
	}
	if at := a.Party(o.Target); at != nil && at.Side != p.Side && a.inPlay(p) {
		at = a.riderOrSelf(a.intercept(p, at, o))
		a.addResult(closedWith.of(p).to(at))
		a.engage(p, at)
	}
}

// flee takes one turn to get clear of melee, and one more to leave the field.
func (a *action) flee(p *Party, o Order) {
	a.setTitle(fled.of(p))
	if len(a.threats(p)) > 0 {
		a.disengage(p, o, nil)
		return
	}
	a.addResult(leftField.of(p))
	a.leave(p, "fled")
}

func (a *action) leave(p *Party, how string) {
	for _, horse := range a.horses(p) {
		a.PartyOf(horse).Gone = how
	}
	p.Gone = how
}
