package skirmish

import (
	"slices"

	"muster/domain/explain"
	"muster/domain/saga"
)

// The events of a blow.
var (
	botched   = result("botched", "{actor} botches")
	missed    = result("missed", "a miss")
	didNoHarm = result("did-no-harm", "a hit that does no harm")
)

// noteBonusUsed notes that a group's bonus has been used, so that it stays where it is for the round.
func (a *action) noteBonusUsed(p *Party, defending bool) {
	if p.BonusOnDefense == defending && p.BonusUsedIn != a.State.Round && a.groupBonus(p) > 0 {
		p.BonusUsedIn = a.State.Round
	}
}

// strike rolls a blow and works out all that follows from it.
func (a *action) strike(b blow) {
	by, at := a.riderOrSelf(b.by), a.riderOrSelf(b.at)
	a.stir(b.by)
	a.stir(b.at)
	defence := a.bestDefence(b)
	rollers := [2]*Fighter{a.Front(b.by), a.Front(b.at)}
	rolls := a.RollStress(a.attackThrow(b), defence.Throw)
	attack, parry := &rolls[0], &rolls[1]
	if b.free {
		a.Log("%s has a free attack", b.by.Name)
	}
	missing := attack.Total()-parry.Total() < b.advantageNeeded()
	a.OfferConfidence(attack, missing, func(total int) string { return a.describeOutcome(b, total-parry.Total()) })
	a.OfferConfidence(parry, true, func(total int) string { return a.describeOutcome(b, attack.Total()-total) })
	if a.Told() {
		a.Log("%s, Attack with %s: %s", b.by.Name, b.arm.Name, attack.Sum())
		a.Log("%s, %s: %s", b.at.Name, parry.What, parry.Sum())
	}
	for i := range rolls {
		if rolls[i].Botches > 0 {
			a.addResult(botched.of(rollers[i]))
		}
	}
	a.noteBonusUsed(b.by, false)
	a.noteBonusUsed(b.at, true)
	if b.Has(fromBehind) || by.Situation.Hidden {
		a.callForMorale(at, "ambushed")
	}
	by.Attacked = appendNew(by.Attacked, at.ID)
	by.Situation.Hidden = false
	advantage := attack.Total() - parry.Total()
	harmed := false
	switch {
	case b.manoeuvre != nil:
		a.manoeuvre(b, advantage, attack.Botches > 0, parry.Botches > 0)
	case advantage > 0:
		harmed = a.dealDamage(b, advantage)
	default:
		a.addResult(missed.of(b.by).to(b.at))
		if advantage == 0 && defence.parry {
			a.clash(b, *defence.arm)
		}
	}
	if b.missile {
		at.UnderFire = true
	} else {
		at.Attackers = appendNew(at.Attackers, by.ID)
		a.engage(by, at)
	}
	a.distract(at, harmed)
}

// describeOutcome says what some Advantage would come to.
func (s *Skirmish) describeOutcome(b blow, advantage int) string {
	switch {
	case advantage < b.advantageNeeded():
		return "the attack fails"
	case b.manoeuvre != nil:
		return "the manoeuvre works"
	}
	bruise, _ := s.bruises(b)
	net := s.scores(s.Front(b.by), b.arm).damage.Total() + advantage - s.soak(b).Total()
	return saga.Wound{Level: s.Body(s.Front(b.at)).WoundLevel(net), Bruise: bruise}.String()
}

// hits is how many times a party's blow lands.
func (s *Skirmish) hits(b blow) int {
	n := max(len(s.active(b.by)), 1)
	if b.by.Nerve == scattered || b.by.Nerve == routed {
		n = explain.DivUp(n, 2)
	}
	if b.missile || n == 1 {
		return n
	}
	return min(n, max(s.roomToAttack(s.riderOrSelf(b.by), b.at), 1))
}

// dealDamage deals a blow's damage, once for each attacker and spread over the foe from its vanguard back.
func (a *action) dealDamage(b blow, advantage int) (harmed bool) {
	damage := a.scores(a.Front(b.by), b.arm).damage
	soak := a.soak(b)
	dealt := damage.Total() + advantage
	net := dealt - soak.Total()
	hits := a.hits(b)
	if a.Told() {
		a.Log("Damage %s, against Soak %s, leaves %d", damage.Add("Advantage", advantage), soak, max(net, 0))
	}
	front := a.Front(b.at)
	victims := append(make([]*Fighter, 0, usualGroup), front)
	for _, f := range a.standing(b.at) {
		if f != front && len(victims) < hits {
			victims = append(victims, f)
		}
	}
	bruise, _ := a.bruises(b)
	for i, f := range victims {
		// The hits are dealt round in turn, so those in front take any odd ones.
		share := explain.DivUp(hits-i, len(victims))
		a.wound(f, saga.Wound{Level: a.Body(f).WoundLevel(net), Bruise: bruise}, share)
		if horse := a.horse(a.Front(b.by)); b.charge && !b.missile && horse != nil && !b.Has(warded) {
			a.chargeShock(f, horse, dealt)
		}
	}
	if net <= 0 {
		a.addResult(didNoHarm.of(b.by).to(b.at))
		return false
	}
	if f := a.Front(b.by); f.Hold.By == b.at.ID {
		f.Hold = Hold{}
		a.addResult(brokeFree.of(f))
	}
	canShoot := func(f *Fighter) bool { return slices.ContainsFunc(a.available(f), saga.Arm.Missile) }
	if b.missile && !slices.ContainsFunc(a.standing(b.at), canShoot) {
		a.callForMorale(b.at, "shot")
	}
	return true
}

// weaponAbilityThrow is a throw of some base and the Ability with a weapon, less wounds and Fatigue.
func (s *Skirmish) weaponAbilityThrow(f *Fighter, w saga.Arm, what string, base explain.Sum) saga.Throw {
	body := s.Body(f)
	t := body.WeaponThrow(what, base.Join(body.WeaponAbility(w, *s.shield(f))), w)
	t.AddPenalty()
	return t
}
