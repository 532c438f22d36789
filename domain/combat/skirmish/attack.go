package skirmish

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

// The events of attacks.
var (
	attacked       = title("attacked", "{actor} attacks {target}")
	triedToDisarm  = title("tried-to-disarm", "{actor} tries to disarm {target}")
	triedManoeuvre = title("tried-manoeuvre", "{actor} tries to {what}, against {target}")
	shotAt         = title("shot-at", "{actor} shoots at {target}")
)

func attackDeeds() []deed {
	return []deed{
		{id: Attack, label: "Attack", cost: Action, interruptible: true,
			form: (*Skirmish).attackForm, bar: (*Skirmish).meleeRefusal, do: (*action).attack},
		{id: Shoot, label: "Shoot", cost: Action, interruptible: true,
			when: func(s *Skirmish, p *Party) bool { return s.weapon(s.Front(p)).Missile() },
			form: (*Skirmish).attackForm, bar: (*Skirmish).shotRefusal, do: (*action).shoot},
		{id: Charge, label: "Charge", cost: Action, interruptible: true, moves: true,
			form: (*Skirmish).attackForm, bar: (*Skirmish).chargeRefusal, do: (*action).charge},
		{id: Manoeuvre, label: "Manoeuvre", cost: Action, interruptible: true,
			form: (*Skirmish).manoeuvreForm, bar: (*Skirmish).manoeuvreRefusal, do: (*action).attack},
	}
}

// The ranks of a target, likeliest first. A foe who can be reached ranks from unbesetFoe to busiestFoe.
const (
	engagedFoe    = 0
	unbesetFoe    = 1
	busiestFoe    = 6
	surroundedFoe = 7
	foesHorse     = 8
	friend        = 9
	fallen        = 10
	noTarget      = 11
)

// targets lists everyone else on the field but the dead, the likeliest target first.
func (s *Skirmish) targets(p *Party) []int {
	var ranked [noTarget + 1][]int
	for _, t := range s.State.Parties {
		rank := s.rankAsTarget(p, t)
		ranked[rank] = append(ranked[rank], t.ID)
	}
	return slices.Concat(ranked[:noTarget]...)
}

func (s *Skirmish) rankAsTarget(p, t *Party) int {
	if len(t.Members) == 0 || t == p || !s.present(t) || s.riderOrSelf(t) == p {
		return noTarget
	}
	switch up := s.anyUp(t); {
	case !up && s.Front(t).Health.WorstWound() == saga.Fatal:
		return noTarget
	case !up:
		return fallen
	case t.Side == p.Side:
		return friend
	case s.isHorse(t):
		return foesHorse
	case slices.Contains(p.Engaged, t.ID):
		return engagedFoe
	case s.roomToAttack(p, t) <= 0:
		return surroundedFoe
	}
	return t.rankByFoes()
}

func (p *Party) rankByFoes() int { return min(unbesetFoe+len(p.Engaged), busiestFoe) }

// likeliestFoe is the first of a party's targets, found without ranking them all. It is 0 if that is no foe on their feet.
func (s *Skirmish) likeliestFoe(p *Party) (id int) {
	for _, other := range p.Engaged {
		if (id == 0 || other < id) && s.rankAsTarget(p, s.Party(other)) == engagedFoe {
			id = other
		}
	}
	if id != 0 {
		return id
	}
	best := friend
	for _, t := range s.State.Parties {
		if t.Side == p.Side || t.down || t.rankByFoes() >= best || !s.anyUp(t) {
			continue
		}
		if rank := s.rankAsTarget(p, t); rank < best {
			id, best = t.ID, rank
		}
		if best == unbesetFoe {
			break
		}
	}
	return id
}

// attackTargets are the targets for an attack's form. A simulation reads only the first of those for a shot.
func (s *Skirmish) attackTargets(p *Party, o Order) []int {
	if s.watch != nil && o.Target == 0 && o.Deed == Shoot {
		if id := s.likeliestFoe(p); id != 0 {
			return []int{id}
		}
	}
	return s.targets(p)
}

// meleeArms lists what a fighter can strike with and need not draw.
func (s *Skirmish) meleeArms(f *Fighter) []ask.Option {
	return slices.Clip(*f.currentKit().meleeArms.get(struct{}{}, func() []ask.Option { return s.findMeleeArms(f) }))
}

func (s *Skirmish) findMeleeArms(f *Fighter) []ask.Option {
	var names []string
	if w := s.weapon(f); !w.Missile() || w.InMelee != "" {
		names = append(names, w.Name)
	}
	for _, a := range s.available(f) {
		if a.Natural {
			names = appendNew(names, a.Name)
		}
	}
	names = appendNew(names, "fist")
	return plainOptions(appendNew(names, "kick")...)
}

func (s *Skirmish) attackForm(p *Party, o Order) Form {
	f := s.Front(p)
	w := s.weapon(f)
	form := Form{TargetTitle: "At", Targets: s.attackTargets(p, o), Flags: []Flag{exerting, bruising, fromBehind}, HasModifier: true}
	if o.Deed == Shoot {
		form.FigureTitle, form.Figure = "Paces", w.Range
		if seen := s.sight().Paces; seen != nil {
			form.Flags = append(form.Flags, peering)
			form.Figure = min(w.Range, max(slices.Max(seen), 1))
		}
	} else {
		form.WithTitle, form.With = "With", s.meleeArms(f)
	}
	if o.Deed == Charge {
		// A foe who is already in melee cannot be charged, so gives way to any other.
		form.Targets = promote(form.Targets, func(id int) bool { return !slices.Contains(p.Engaged, id) && s.hostile(p, id) })
		if w.Missile() && !w.TwoHands && w.InMelee == "" {
			form.With = append(plainOptions(w.Name), form.With...)
		}
		form.Flags = append(form.Flags, atARun)
		if s.mounted(p) {
			form.Flags = []Flag{bruising, fromBehind, downABank, warded}
			form.ChoiceTitle, form.Choices = "Gait", s.gaitOptions(f, func(g rules.Gait) bool { return g.Strenuous })
		}
	}
	if (o.Deed == Shoot || o.Deed == Charge) && len(p.Engaged) > 0 {
		form.Flags = append(form.Flags, reckless)
	}
	if len(w.Type) > 1 && s.Rules.Switches.Has(rules.SecondEdge) {
		form.Flags = append(form.Flags, secondEdge)
	}
	return form
}

// roomToAttack is how many of a party can reach a target, given those already in melee with it.
func (s *Skirmish) roomToAttack(p, at *Party) int {
	at = s.riderOrSelf(at)
	room := s.Rules.Crowding[at.Situation.Crowding].Value * max(len(s.standing(at)), 1)
	for _, id := range at.Engaged {
		if id == p.ID {
			break
		}
		room -= len(s.active(s.Party(id)))
	}
	return room
}

func (s *Skirmish) meleeRefusal(p *Party, o Order) string {
	switch at := s.Party(o.Target); {
	case p.Vanguard == 0:
		return p.Name + " has no vanguard, and cannot attack until one is named"
	case s.roomToAttack(p, at) <= 0:
		return "there is no room for anyone else to reach " + at.Name
	}
	return ""
}

func (s *Skirmish) shotRefusal(p *Party, o Order) string {
	switch f := s.Front(p); {
	case p.Vanguard == 0:
		return s.meleeRefusal(p, o)
	case !s.weapon(f).Missile():
		return f.Name + " has nothing in hand to shoot"
	case s.weapon(f).Spanning != nil && !f.Ready:
		return "the " + f.Weapon + " must be spanned first"
	case len(s.threats(p)) > 0 && !o.Has(reckless):
		return "nobody shoots while engaged in melee, unless recklessly"
	case s.concealment(s.newBlow(p, o)) >= len(s.Rules.Concealment):
		return fmt.Sprintf("nothing can be seen at %d paces", o.Figure)
	}
	return ""
}

func (a *action) attack(p *Party, o Order) {
	b := a.newBlow(p, o)
	switch {
	case b.manoeuvre == nil:
		a.setTitle(attacked.of(p).to(b.at))
	case b.manoeuvre.ID == disarm:
		a.setTitle(triedToDisarm.of(p).to(b.at))
	default:
		a.setTitle(triedManoeuvre.of(p).to(b.at).about(explain.Lower(b.manoeuvre.Name)))
	}
	a.makeAttack(b)
}

func (a *action) shoot(p *Party, o Order) {
	a.setTitle(shotAt.of(p).to(a.Party(o.Target)))
	if o.Has(reckless) && !a.takeFreeAttacks(p, a.threats(p)) {
		return
	}
	b := a.newBlow(p, o)
	b.peered = o.Has(peering) && a.Passes(a.throw(a.Front(p), "Perception", saga.Per, ""), a.Rules.Fight.PeerEase)
	for _, f := range a.active(p) {
		f.Ready = false
	}
	a.makeAttack(b)
}

// makeAttack makes an attack that a defender may still step in front of, and pays for it.
func (a *action) makeAttack(b blow) {
	p := b.by
	a.setUsing(p, b.arm.Name)
	if b.arm.Name == grapple {
		p.Using = byNothing
	}
	if !b.Has(fromBehind) {
		b.at = a.intercept(p, b.at, b.Order)
	}
	a.strike(b)
	if b.Has(exerting) {
		p.Exerted = true
		a.tire(a.active(p), 1)
	}
}

func (a *action) tire(fighters []*Fighter, levels int) {
	for _, f := range fighters {
		f.Health.Fatigue = min(f.Health.Fatigue+levels, maxFigure)
		if a.Told() {
			a.Log("%s is now %s", f.Name, a.Body(f).FatigueLevel().Name)
		}
	}
}
