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
	arm             saga.Arm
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
		b.arm = s.Body(f).As(b.arm, b.arm.InMelee)
		if b.arm.Missile() {
			b.arm = s.Body(f).Limb("fist")
		}
	}
	if o.Deed == Manoeuvre {
		i := slices.IndexFunc(s.Rules.Manoeuvres, func(m rules.SagaManoeuvre) bool { return m.ID == o.Choice })
		b.manoeuvre = &s.Rules.Manoeuvres[i]
		if !b.manoeuvre.AnyWeapon && !slices.Contains(b.arm.Tricks, b.manoeuvre.ID) {
			b.arm = saga.Grapple()
		}
	}
	return b
}

// withHazard adds to any stress roll the botch dice of the ground.
func (s *Skirmish) withHazard(p *Party, t saga.Throw) saga.Throw {
	t.BotchDice += s.riderOrSelf(p).Ground.Hazard
	return t
}

// throw is a fighter's action roll of a Characteristic and any Ability, with the botch dice of the ground.
func (s *Skirmish) throw(f *Fighter, what string, c saga.Characteristic, ability string) saga.Throw {
	return s.withHazard(s.PartyOf(f), s.Body(f).Action(what, c, ability))
}

// withFightModifiers adds to an Attack or a defence what bears on both.
func (s *Skirmish) withFightModifiers(p *Party, t saga.Throw, w saga.Arm) saga.Throw {
	ground := s.riderOrSelf(p).Ground
	t.Modifier = t.Modifier.Join(t.By.Penalty())
	if s.Front(p).Hold.Kind != "" {
		t = t.Plus("grappled", s.Rules.Fight.Grappled)
	}
	if !w.Natural && !w.Missile() && w.Ability != saga.Brawl {
		t = t.Plus("tight quarters", -ground.Cramped)
	}
	if ground.Difficult {
		t.BotchDice++
	}
	t.BotchDice += s.sight().BotchDice + s.Setup.Field.BotchDice
	t = s.withHazard(p, t)
	t.BotchDice *= max(t.By.VirtueBonus(func(v *rules.Virtue) int { return v.BotchTimes }).Total(), 1)
	return t
}

// highGroundBonus is the bonus for higher ground, which two who both have it do not get.
func (s *Skirmish) highGroundBonus(p, foe *Party) int {
	if s.riderOrSelf(p).Ground.High && !s.riderOrSelf(foe).Ground.High {
		return s.Rules.Fight.HigherGround
	}
	return 0
}

func (s *Skirmish) mountedBonus(f *Fighter) int {
	if horse := s.horse(f); horse != nil && horse.Profile.Horse.BattleTrained {
		return s.Body(f).MountedBonus()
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
	case b.arm.Blunt && s.Rules.Switches.At(rules.BluntBruises):
		return true, 0
	}
	return true, s.Rules.Fight.Bruising
}

func (s *Skirmish) attackThrow(b blow) saga.Throw {
	f := s.Front(b.by)
	ground := s.riderOrSelf(b.by).Ground
	body := s.Body(f)
	shield := s.shield(f)
	t := s.withFightModifiers(b.by, body.WeaponThrow("Attack", body.Attack(b.arm, shield), b.arm), b.arm)
	prowess := body.WeaponAbility(b.arm, shield).Total()
	if !b.by.Guarded {
		t = t.Plus("group", s.groupBonus(b.by).Total())
	}
	if b.Has(exerting) {
		t = t.Plus("exertion", prowess)
	}
	if !b.Has(downABank) {
		t = t.Plus("higher ground", s.highGroundBonus(b.by, b.at))
	}
	if b.Has(secondEdge) {
		t = t.Plus("second edge", -1)
	}
	if _, penalty := s.bruises(b); b.manoeuvre == nil {
		t = t.Plus("to bruise", penalty)
	} else {
		t = t.Plus(explain.Lower(b.manoeuvre.Name), b.manoeuvre.Attack)
	}
	t = t.Plus("by the GM", b.Modifier)
	if b.missile {
		if horse := s.horse(f); horse != nil {
			gait := s.Rules.Gaits[horse.Gait]
			t = t.Plus("at a "+gait.Name, gait.Missile)
		}
		// The first range increment is free.
		increments := explain.Up(max(b.Figure, 0), b.arm.Range)
		return t.Plus(fmt.Sprintf("at %d paces", b.Figure), s.Rules.Fight.RangeStep*max(increments-1, 0))
	}
	t = t.Plus("mounted", s.mountedBonus(f))
	if b.charge && !ground.Difficult {
		t = t.Plus("charge", prowess)
	}
	if ground.Hidden {
		t = t.Plus("from hiding", s.concealmentAt(max(ground.Concealment, s.sightRow(0))).Attack)
	}
	if s.Front(b.at).Posture == prone {
		t = t.Plus("prone foe", s.Rules.Fight.Prone)
	}
	return t
}

// defence is one way to meet a blow. parry marks Defense, as against Evasion or a struggle.
type defence struct {
	saga.Throw
	arm   saga.Arm
	parry bool
}

// defences lists the ways in which a blow can be met, before the situation counts.
func (s *Skirmish) defences(b blow) (ways []defence) {
	f := s.Front(b.at)
	ground := s.riderOrSelf(b.at).Ground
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
	if !b.missile && ground.Guard != OnlyEvasion {
		arms := []saga.Arm{body.Parrying(weapon), saga.Dodge()}
		if shield.Shield {
			arms = append(arms, shield)
		}
		for _, w := range arms {
			sum := body.Defense(w, shield).Add("mounted", s.mountedBonus(f))
			add(body.WeaponThrow("Defense", sum, w), body.WeaponAbility(w, shield), w)
		}
	}
	if ground.Guard != OnlyDefense {
		horse := s.horse(f)
		mounted := horse != nil
		ability := saga.Brawl
		if mounted {
			ability = saga.Ride
		}
		gait := s.Rules.Gaits[cmp.Or(horse, f).Gait]
		sum := body.Evasion(shield, mounted).Add("at a "+gait.Name, gait.Evasion)
		add(body.Throw("Evasion", sum, ability), body.Agility(mounted), saga.Dodge())
	}
	grip := body.WeaponAbility(saga.Grapple(), saga.Arm{})
	switch m := b.manoeuvre; {
	case m == nil:
	case m.ID == unseat:
		add(body.Throw("seat", body.Score(saga.Dex).Join(body.RideScore()), saga.Ride), body.RideScore(), saga.Grapple())
	case m.ID == wrest && !weapon.Missile():
		add(body.WeaponThrow("counter-attack", body.Attack(weapon, shield), weapon), body.WeaponAbility(weapon, shield), weapon)
	case m.Resist != "":
		sum := body.Score(saga.CharacteristicCalled(m.Resist)).Join(grip).Add("Size", body.Bulk())
		add(body.Throw("struggle", sum, saga.Brawl), grip, saga.Grapple())
	}
	return ways
}

// bestDefence is the best way to meet a blow.
func (s *Skirmish) bestDefence(b blow) defence {
	f := s.Front(b.at)
	ground := s.riderOrSelf(b.at).Ground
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
	if b.at.Guarded {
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
	if scuffle && r.Switches.At(rules.GiantsResist) {
		t = t.Plus("a giant's Size", 2*max(body.Bulk()-s.Body(s.Front(b.by)).Bulk(), 0))
	}
	if !b.missile && r.Switches.At(rules.BareHeadBotches) && !body.Armour.Rate(r).Helmeted {
		t.BotchDice++
	}
	if ground.Diceless && !f.Player {
		t.Fixed = "diceless"
		t.Modifier = explain.Of("diceless", r.Dice.Diceless).Join(t.Modifier)
	}
	best.Throw = t
	return best
}

func (s *Skirmish) sight() rules.Sight {
	for _, sight := range s.Rules.Sights {
		if sight.Name == s.Setup.Field.Sight {
			return sight
		}
	}
	return rules.Sight{}
}

// sightRow is the row of concealment that the light and weather give at some range.
func (s *Skirmish) sightRow(paces int) (row int) {
	for _, farthest := range s.sight().Paces {
		if paces > farthest {
			row++
		}
	}
	return row
}

// concealment is the row that hides a blow's target, or one past the last for a target out of sight.
func (s *Skirmish) concealment(b blow) int {
	row := s.sightRow(0)
	if b.missile {
		row = s.sightRow(max(b.Figure, 0))
	}
	if b.peered {
		row--
	}
	return max(row, s.riderOrSelf(b.at).Ground.Concealment)
}

// concealmentAt is a row of the table of concealment, or its last for a target out of sight.
func (s *Skirmish) concealmentAt(row int) rules.Concealment {
	return s.Rules.Concealment[min(row, len(s.Rules.Concealment)-1)]
}

// advantageNeeded is the least Advantage that does anything.
func (b blow) advantageNeeded() int {
	if b.manoeuvre != nil {
		return b.manoeuvre.Advantage
	}
	return 1
}

func (s *Skirmish) soak(b blow) explain.Sum {
	return s.Body(s.Front(b.at)).Soak(cmp.Or(b.arm.Form, "Terram"))
}
