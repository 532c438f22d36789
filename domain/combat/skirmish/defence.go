package skirmish

import (
	"cmp"
	"slices"

	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

// defence is one way to meet a blow. parry marks Defense, as against Evasion or a struggle.
type defence struct {
	saga.Throw
	arm   *saga.Arm
	parry bool
}

// stance is all that the choice of a defence depends on, beside the defender's kit.
type stance struct {
	manoeuvre                 *rules.SagaManoeuvre
	limit                     DefenceLimit
	missile, noShield, exerts bool
	cramped, gait             int
}

// bestWay is the best of a fighter's defences, before the situation counts. It is by nobody, and has no What if there is none.
func (s *Skirmish) bestWay(p *Party, f *Fighter, missile bool, m *rules.SagaManoeuvre) *defence {
	ground := &s.riderOrSelf(p).Situation
	in := stance{
		manoeuvre: m, limit: ground.DefenceLimit, missile: missile, noShield: ground.NoShield, exerts: p.ExertsDefence,
		cramped: ground.Cramped, gait: cmp.Or(s.horse(f), f).Gait,
	}
	kit := f.currentKit()
	known := &kit.parry
	if missile {
		known = &kit.evasion
	} else if in.gait != 0 {
		known = &kit.parryAtSpeed
	}
	return known.get(in, func() defence {
		ways := s.defences(f, in)
		if len(ways) == 0 {
			return defence{}
		}
		worth := func(way defence) int { return way.Modifier.Total() + tightQuarters(in.cramped, way.arm) }
		best := slices.MaxFunc(ways, func(x, y defence) int { return worth(x) - worth(y) })
		best.By = saga.Body{}
		return best
	})
}

// defences lists the ways in which a fighter can meet a blow.
func (s *Skirmish) defences(f *Fighter, in stance) []defence {
	ways := make([]defence, 0, 4)
	body := s.Body(f)
	weapon, shield := *s.weapon(f), *s.shield(f)
	if in.noShield {
		shield = saga.Arm{}
	}
	add := func(t saga.Throw, prowess explain.Sum, arm saga.Arm) {
		if in.exerts {
			t.Add("exertion", prowess.Total())
		}
		ways = append(ways, defence{t, &arm, t.What == "Defense"})
	}
	if !in.missile && in.limit != OnlyEvasion {
		arms := []saga.Arm{body.Parrying(weapon), saga.Dodge()}
		if shield.Shield {
			arms = append(arms, shield)
		}
		for _, w := range arms {
			sum := body.Defense(w, shield).Add("mounted", s.mountedBonus(f))
			add(body.WeaponThrow("Defense", sum, w), body.WeaponAbility(w, shield), w)
		}
	}
	if in.limit != OnlyDefense {
		mounted := s.horse(f) != nil
		ability := saga.Brawl
		if mounted {
			ability = saga.Ride
		}
		gait := s.Rules.Gaits[in.gait]
		sum := body.Evasion(shield, mounted).Add("at a "+gait.Name, gait.Evasion)
		add(body.Throw("Evasion", sum, ability), body.EvasionAbility(mounted), saga.Dodge())
	}
	grip := body.WeaponAbility(saga.Grapple(), saga.Arm{})
	switch m := in.manoeuvre; {
	case m == nil:
	case m.ID == unseat:
		add(body.Throw("seat", body.Score(saga.Dex).Join(body.RideScore()), saga.Ride), body.RideScore(), saga.Grapple())
	case m.ID == wrest && !weapon.Missile():
		add(body.WeaponThrow("counter-attack", body.Attack(weapon, shield), weapon), body.WeaponAbility(weapon, shield), weapon)
	case m.Resist != "":
		sum := body.Score(saga.CharacteristicCalled(m.Resist)).Join(grip).Add("Size", body.EffectiveSize())
		add(body.Throw("struggle", sum, saga.Brawl), grip, saga.Grapple())
	}
	return ways
}

// bestDefence is the best way to meet a blow.
func (s *Skirmish) bestDefence(b blow) defence {
	f := s.Front(b.at)
	ground := &s.riderOrSelf(b.at).Situation
	r := s.Rules
	body := s.Body(f)
	var best defence
	if !s.helpless(f) {
		best = *s.bestWay(b.at, f, b.missile, b.manoeuvre)
	}
	fixed := func(why string, total int) defence {
		return defence{Throw: saga.Throw{By: body, What: "Defense", Modifier: explain.Of(why, total), Fixed: why}}
	}
	switch {
	case best.What == "":
		return fixed("helpless", r.Fight.Helpless)
	case b.free:
		return fixed("reckless", r.Fight.Reckless)
	}
	best.By = body
	t := &best.Throw
	s.addFightModifiers(t, b.at, best.arm)
	t.Add("higher ground", s.highGroundBonus(b.at, b.by))
	t.Add("by the GM", ground.Modifier)
	if b.at.BonusOnDefense {
		t.Add("group", s.groupBonus(b.at))
	}
	// Only the better of cover and concealment counts.
	cover := r.Cover[ground.Cover].Value
	concealment := s.concealmentAt(s.concealment(b)).Defense
	if cover >= concealment {
		t.Add("cover", cover)
	} else {
		t.Add("concealment", concealment)
	}
	scuffle := b.arm.Name == "fist" || b.manoeuvre != nil && (b.manoeuvre.ID == grapple || b.manoeuvre.ID == disarm)
	if scuffle && r.Switches.Has(rules.GiantsResist) {
		t.Add("a giant's Size", 2*max(body.EffectiveSize()-s.Body(s.Front(b.by)).EffectiveSize(), 0))
	}
	if !b.missile && r.Switches.Has(rules.BareHeadBotches) && !body.Armour.Rate(r).Helmeted {
		t.BotchDice++
	}
	if ground.Diceless && !f.Player {
		t.Fixed = "diceless"
		t.Modifier = explain.Of("diceless", r.Dice.Diceless).Join(t.Modifier)
	}
	return best
}
