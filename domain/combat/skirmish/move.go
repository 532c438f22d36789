package skirmish

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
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
			a.setTitle("%s %s", p.Name, words)
			for _, f := range a.standing(p) {
				if f.Posture == from || f.Posture == kneeling {
					f.Posture = to
				}
			}
		}
	}
	return []deed{
		{id: Move, label: "Move", cost: Action, interruptible: true, moves: true,
			form: (*Skirmish).moveForm, bar: (*Skirmish).moveBar, do: (*action).move},
		{id: flee, label: "Flee", cost: Action, interruptible: true, moves: true, whileRouted: true,
			form: func(_ *Skirmish, p *Party, _ Order) Form { return Form{Flags: recklessFlag(p)} },
			bar:  (*Skirmish).moveBar, do: (*action).flee},
		{id: "yield", label: "Yield", cost: Free, do: func(a *action, p *Party, _ Order) {
			a.setTitle("%s yields", p.Name)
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
	if p.Ground.Difficult {
		return explain.Up(paces, 2)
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
		canGo := func(g rules.Gait) bool { return !g.Strenuous || horse.Health.Worst() < saga.Heavy }
		form.ChoiceTitle, form.Choices = "Gait", s.gaitOptions(s.Front(p), canGo)
		form.Flags = append(form.Flags, downABank)
	}
	return form
}

func (s *Skirmish) moveBar(p *Party, o Order) string {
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
			a.setTitle("%s moves at a %s", p.Name, pace.Label)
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
	if p.Ground.Difficult {
		a.callForDiscipline(p, "ground")
	}
	if at := a.Party(o.Target); at != nil && at.Side != p.Side && a.inPlay(p) {
		at = a.riderOrSelf(a.intercept(p, at, o))
		a.addResult("now in melee with %s", at.Name)
		a.engage(p, at)
	}
}

// flee takes one turn to get clear of melee, and one more to leave the field.
func (a *action) flee(p *Party, o Order) {
	a.setTitle("%s flees", p.Name)
	if len(a.threats(p)) > 0 {
		a.disengage(p, o, nil)
		return
	}
	a.addResult("off the field")
	a.leave(p, "fled")
}

func (a *action) leave(p *Party, how string) {
	for _, horse := range a.horses(p) {
		a.PartyOf(horse).Gone = how
	}
	p.Gone = how
}

// engage puts two parties in melee, where a horse that is not battle-trained panics.
func (a *action) engage(x, y *Party) {
	if x == y || slices.Contains(x.Engaged, y.ID) {
		return
	}
	x.Engaged = append(x.Engaged, y.ID)
	y.Engaged = append(y.Engaged, x.ID)
	for _, horse := range slices.Concat(a.horses(x), a.horses(y)) {
		if !horse.Profile.Horse.BattleTrained && !horse.Panicked {
			a.Tell("%s is not trained for battle", horse.Name)
			a.controlHorse(horse, a.panicEase(horse))
		}
	}
}

// threats lists the foes in melee with a party who could still strike it.
func (s *Skirmish) threats(p *Party) []*Party {
	return s.parties(func(foe *Party) bool {
		return slices.Contains(p.Engaged, foe.ID) && s.inPlay(foe) && foe.Vanguard != 0 &&
			!s.helpless(s.Front(foe)) && s.Front(foe).Posture != prone
	})
}

// takeFreeAttacks gives foes their free attacks on someone reckless, and reports whether they can still act.
func (a *action) takeFreeAttacks(p *Party, foes []*Party) bool {
	for _, foe := range foes {
		if a.inPlay(p) {
			b := a.newBlow(foe, Order{Deed: Attack, Target: p.ID})
			b.free = true
			a.strike(b)
		}
	}
	return a.inPlay(p) && !a.helpless(a.Front(p))
}

// disengage disengages a party from all foes but the one that it moves towards, and reports whether it can go.
func (a *action) disengage(p *Party, o Order, towards *Party) bool {
	foes := slices.DeleteFunc(a.threats(p), func(foe *Party) bool { return foe == towards })
	pressing := slices.DeleteFunc(slices.Clone(foes), func(foe *Party) bool {
		return !slices.Contains(p.Attackers, foe.ID) && !slices.Contains(p.HeldAttackers, foe.ID)
	})
	switch {
	case len(foes) == 0:
	case o.Has(reckless):
		if !a.takeFreeAttacks(p, foes) || a.Front(p).Posture == prone {
			return false
		}
	case len(pressing) == 0:
		a.Tell("Nobody has attacked %s since the last turn, so disengaging takes no roll", p.Name)
	case !a.rollDisengage(p, pressing):
		p.Retries++
		a.addResult("%s fails to disengage", p.Name)
		return false
	}
	a.leaveMelee(p)
	p.Retries = 0
	if len(foes) > 0 {
		a.addResult("%s disengages", p.Name)
		a.callForDiscipline(p, "leaving")
	}
	for _, foe := range foes {
		a.callForDiscipline(foe, "foe-leaves")
	}
	return true
}

// rollDisengage rolls to disengage: one Defense, which must equal the highest of the foes' Attacks.
func (a *action) rollDisengage(p *Party, foes []*Party) bool {
	var throws []saga.Throw
	var b blow
	for _, foe := range foes {
		b = a.newBlow(foe, Order{Deed: Attack, Target: p.ID})
		throws = append(throws, a.attackThrow(b))
	}
	defence := a.bestDefence(b).Plus("earlier tries", p.Retries*a.Rules.Fight.Retry)
	defence.What += " to disengage"
	rolls := a.RollStress(append(throws, defence)...)
	own := &rolls[len(foes)]
	highest := slices.MaxFunc(rolls[:len(foes)], func(x, y saga.Roll) int { return x.Total() - y.Total() }).Total()
	a.OfferConfidence(own, true, func(total int) string {
		if total >= highest {
			return "gets away"
		}
		return "stays"
	})
	for _, roll := range rolls {
		a.Tell("%s, %s: %s", roll.By.Name, roll.What, roll.Sum())
	}
	return own.Total() >= highest
}
