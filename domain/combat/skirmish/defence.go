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
	arm   saga.Arm
	parry bool
}

// defences lists the ways in which a blow can be met, before the situation counts.
func (s *Skirmish) defences(b blow) (ways []defence) {
	f := s.Front(b.at)
	ground := s.riderOrSelf(b.at).Situation
	body := s.Body(f)
	weapon, shield := s.weapon(f), s.shield(f)
	if ground.NoShield {
		shield = saga.Arm{}
	}
	add := func(t saga.Throw, prowess explain.Sum, arm saga.Arm) {
		if b.at.ExertsDefence {
			t = t.Plus("exertion", prowess.Total())
		}
		ways = append(ways, defence{t, arm, t.What == "Defense"})
	}
	if !b.missile && ground.DefenceLimit != OnlyEvasion {
		arms := []saga.Arm{body.Parrying(weapon), saga.Dodge()}
		if shield.Shield {
			arms = append(arms, shield)
		}
		for _, w := range arms {
			sum := body.Defense(w, shield).Add("mounted", s.mountedBonus(f))
			add(body.WeaponThrow("Defense", sum, w), body.WeaponAbility(w, shield), w)
		}
	}
	if ground.DefenceLimit != OnlyDefense {
		horse := s.horse(f)
		mounted := horse != nil
		ability := saga.Brawl
		if mounted {
			ability = saga.Ride
		}
		gait := s.Rules.Gaits[cmp.Or(horse, f).Gait]
		sum := body.Evasion(shield, mounted).Add("at a "+gait.Name, gait.Evasion)
		add(body.Throw("Evasion", sum, ability), body.EvasionAbility(mounted), saga.Dodge())
	}
	grip := body.WeaponAbility(saga.Grapple(), saga.Arm{})
	switch m := b.manoeuvre; {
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
	ground := s.riderOrSelf(b.at).Situation
	r := s.Rules
	body := s.Body(f)
	ways := s.defences(b)
	fixed := func(why string, total int) defence {
		return defence{Throw: saga.Throw{By: body, What: "Defense", Modifier: explain.Of(why, total), Fixed: why}}
	}
	switch {
	case s.helpless(f) || len(ways) == 0:
		return fixed("helpless", r.Fight.Helpless)
	case b.free:
		return fixed("reckless", r.Fight.Reckless)
	}
	for i, way := range ways {
		ways[i].Throw = s.withFightModifiers(b.at, way.Throw, way.arm)
	}
	best := slices.MaxFunc(ways, func(x, y defence) int { return x.Modifier.Total() - y.Modifier.Total() })
	t := best.Plus("higher ground", s.highGroundBonus(b.at, b.by)).Plus("by the GM", ground.Modifier)
	if b.at.BonusOnDefense {
		t = t.Plus("group", s.groupBonus(b.at).Total())
	}
	// Only the better of cover and concealment counts.
	cover := r.Cover[ground.Cover].Value
	concealment := s.concealmentAt(s.concealment(b)).Defense
	if cover >= concealment {
		t = t.Plus("cover", cover)
	} else {
		t = t.Plus("concealment", concealment)
	}
	scuffle := b.arm.Name == "fist" || b.manoeuvre != nil && (b.manoeuvre.ID == grapple || b.manoeuvre.ID == disarm)
	if scuffle && r.Switches.Has(rules.GiantsResist) {
		t = t.Plus("a giant's Size", 2*max(body.EffectiveSize()-s.Body(s.Front(b.by)).EffectiveSize(), 0))
	}
	if !b.missile && r.Switches.Has(rules.BareHeadBotches) && !body.Armour.Rate(r).Helmeted {
		t.BotchDice++
	}
	if ground.Diceless && !f.Player {
		t.Fixed = "diceless"
		t.Modifier = explain.Of("diceless", r.Dice.Diceless).Join(t.Modifier)
	}
	best.Throw = t
	return best
}
