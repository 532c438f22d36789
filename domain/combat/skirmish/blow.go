package skirmish

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

// blow is one attack, from which both sides' throws follow.
type blow struct {
	Order
	by, at          *Party
	arm             *saga.Arm
	missile, charge bool
	// free is the attack that recklessness gives away, and peered is sight bettered by a Perception roll.
	free, peered bool
	// manoeuvre is the manoeuvre being tried, if any.
	manoeuvre *rules.SagaManoeuvre
}

func (s *Skirmish) newBlow(p *Party, o Order) blow {
	f := s.Front(p)
	b := blow{Order: o, by: p, at: s.Party(o.Target), arm: s.weapon(f), charge: o.Deed == Charge}
	if o.With != "" {
		b.arm = s.arm(f, o.With)
	}
	b.missile = b.arm.Missile() && (o.Deed == Shoot || b.charge)
	if b.arm.Missile() && !b.missile {
		b.arm = new(s.Body(f).UsedAs(*b.arm, b.arm.InMelee))
		if b.arm.Missile() {
			b.arm = new(s.Body(f).Limb("fist"))
		}
	}
	if o.Deed == Manoeuvre {
		i := slices.IndexFunc(s.Rules.Manoeuvres, func(m rules.SagaManoeuvre) bool { return m.ID == o.Choice })
		b.manoeuvre = &s.Rules.Manoeuvres[i]
		if !b.manoeuvre.AnyWeapon && !slices.Contains(b.arm.Tricks, b.manoeuvre.ID) {
			b.arm = new(saga.Grapple())
		}
	}
	return b
}

// withHazard adds to any stress roll the botch dice of the ground.
func (s *Skirmish) withHazard(p *Party, t saga.Throw) saga.Throw {
	t.BotchDice += s.riderOrSelf(p).Situation.Hazard
	return t
}

// throw is a fighter's action roll of a Characteristic and any Ability, with the botch dice of the ground.
func (s *Skirmish) throw(f *Fighter, what string, c saga.Characteristic, ability string) saga.Throw {
	return s.withHazard(s.PartyOf(f), s.Body(f).ActionThrow(what, c, ability))
}

// addFightModifiers adds to an Attack or a defence what bears on both.
func (s *Skirmish) addFightModifiers(t *saga.Throw, p *Party, w *saga.Arm) {
	ground := &s.riderOrSelf(p).Situation
	t.Terse = s.watch != nil
	t.AddPenalty()
	if s.Front(p).Hold.Kind != "" {
		t.Add("grappled", s.Rules.Fight.Grappled)
	}
	t.Add("tight quarters", tightQuarters(ground.Cramped, w))
	if ground.Difficult {
		t.BotchDice++
	}
	t.BotchDice += s.sight().BotchDice + s.Setup.Field.BotchDice
	t.BotchDice += ground.Hazard
	t.BotchDice *= max(t.By.VirtueBonus(func(v *rules.Virtue) int { return v.BotchTimes }).Total(), 1)
}

// tightQuarters is what a cramped place adds to Attack and Defense with a weapon.
func tightQuarters(cramped int, w *saga.Arm) int {
	if w.Natural || w.Missile() || w.Ability == saga.Brawl {
		return 0
	}
	return -cramped
}

// highGroundBonus is the bonus for higher ground, which two who both have it do not get.
func (s *Skirmish) highGroundBonus(p, foe *Party) int {
	if s.riderOrSelf(p).Situation.High && !s.riderOrSelf(foe).Situation.High {
		return s.Rules.Fight.HigherGround
	}
	return 0
}

func (s *Skirmish) mountedBonus(f *Fighter) int {
	if horse := s.horse(f); horse != nil && horse.Profile.Horse.BattleTrained {
		return *f.currentKit().mountedBonus.get(struct{}{}, s.Body(f).MountedBonus)
	}
	return 0
}

// bruises reports whether a blow leaves Bruises, and at what cost to the Attack.
func (s *Skirmish) bruises(b blow) (bruises bool, penalty int) {
	switch {
	case b.arm.Bruises || b.arm.Make.Bruises:
		return true, 0
	case !b.Has(bruising):
		return false, 0
	case b.arm.Blunt && s.Rules.Switches.Has(rules.BluntBruises):
		return true, 0
	}
	return true, s.Rules.Fight.Bruising
}

func (s *Skirmish) attackThrow(b blow) saga.Throw {
	f := s.Front(b.by)
	ground := &s.riderOrSelf(b.by).Situation
	scores := s.scores(f, b.arm)
	t, prowess := scores.attack, scores.prowess
	t.By = s.Body(f)
	s.addFightModifiers(&t, b.by, b.arm)
	if !b.by.BonusOnDefense {
		t.Add("group", s.groupBonus(b.by))
	}
	if b.Has(exerting) {
		t.Add("exertion", prowess)
	}
	if !b.Has(downABank) {
		t.Add("higher ground", s.highGroundBonus(b.by, b.at))
	}
	if b.Has(secondEdge) {
		t.Add("second edge", -1)
	}
	if _, penalty := s.bruises(b); b.manoeuvre == nil {
		t.Add("to bruise", penalty)
	} else {
		t.Add(explain.Lower(b.manoeuvre.Name), b.manoeuvre.Attack)
	}
	t.Add("by the GM", b.Modifier)
	if b.missile {
		if horse := s.horse(f); horse != nil {
			gait := s.Rules.Gaits[horse.Gait]
			t.Add("at a "+gait.Name, gait.Missile)
		}
		// The first range increment is free.
		increments := explain.DivUp(max(b.Figure, 0), b.arm.Range)
		return t.Plus(fmt.Sprintf("at %d paces", b.Figure), s.Rules.Fight.RangeStep*max(increments-1, 0))
	}
	t.Add("mounted", s.mountedBonus(f))
	if b.charge && !ground.Difficult {
		t.Add("charge", prowess)
	}
	if ground.Hidden {
		t.Add("from hiding", s.concealmentAt(max(ground.Concealment, s.sightRow(0))).Attack)
	}
	if s.Front(b.at).Posture == prone {
		t.Add("prone foe", s.Rules.Fight.Prone)
	}
	return t
}

// advantageNeeded is the least Advantage that does anything.
func (b blow) advantageNeeded() int {
	if b.manoeuvre != nil {
		return b.manoeuvre.Advantage
	}
	return 1
}

func (s *Skirmish) soak(b blow) explain.Sum {
	return s.soakOf(s.Front(b.at), b.arm)
}

func (s *Skirmish) soakOf(f *Fighter, against *saga.Arm) explain.Sum {
	form := cmp.Or(against.Form, "Terram")
	return *f.currentKit().soak.get(form, func() explain.Sum { return s.Body(f).Soak(form) })
}
