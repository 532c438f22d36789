package skirmish

import (
	"muster/domain/explain"
	"muster/domain/saga"
)

// AttackOdds is what an attack is likely to do. The chances leave out Confidence and interruptions.
type AttackOdds struct {
	Attack, Defence explain.Sum
	// DefenceName names the defence.
	DefenceName string
	// Damage is before the Advantage. A manoeuvre has none, and Needs so much Advantage.
	Damage, Soak explain.Sum
	Needs        int
	// Hit is the chance of enough Advantage. Levels divides it by the wound that the foe's front takes.
	Hit    float64
	Levels [saga.Fatal + 1]float64
	// Hits is how often the blow lands. Bruise marks that it leaves Bruises.
	Hits   int
	Bruise bool
}

// Harm is the chance of a wound or Bruise.
func (p AttackOdds) Harm() (chance float64) {
	for _, share := range p.Levels[saga.Light:] {
		chance += share
	}
	return chance
}

// AttackOdds works out exactly the chances of a complete order, if it is an attack.
func (s *Skirmish) AttackOdds(o Order) (AttackOdds, bool) {
	if !o.Deed.attacks() {
		return AttackOdds{}, false
	}
	b := s.newBlow(s.Party(o.Party), o)
	attack, defence := s.attackThrow(b), s.bestDefence(b)
	p := AttackOdds{Attack: attack.Modifier, Defence: defence.Modifier, DefenceName: defence.What, Needs: b.advantageNeeded()}
	if b.manoeuvre == nil {
		p.Damage = attack.By.Damage(*b.arm)
		p.Soak = s.soak(b)
		p.Hits = s.hits(b)
		p.Bruise, _ = s.bruises(b)
	}
	beyondSoak := p.Damage.Total() - p.Soak.Total()
	defences := defence.Chances()
	for _, x := range attack.Chances() {
		for _, y := range defences {
			if advantage := x.Total - y.Total; advantage >= p.Needs {
				p.Hit += x.Probability * y.Probability
				if b.manoeuvre == nil {
					p.Levels[defence.By.WoundLevel(advantage+beyondSoak)] += x.Probability * y.Probability
				}
			}
		}
	}
	return p, true
}

// CheckOdds is a group's roll against an Ease Factor, and the exact chance that it is made without Confidence.
type CheckOdds struct {
	Name   string
	Score  explain.Sum
	Ease   int
	Chance float64
}

// CheckOdds works out the chance of a complete order, if it is a Rally or a check of Morale or Discipline.
func (s *Skirmish) CheckOdds(o Order) (CheckOdds, bool) {
	if o.Deed != Rally && o.Deed != morale && o.Deed != discipline {
		return CheckOdds{}, false
	}
	t, why, led := s.groupCheck(s.Party(o.Party), o)
	c := CheckOdds{Name: t.What, Score: t.Modifier, Ease: why.Value}
	for _, x := range t.Chances() {
		if led && x.Total >= c.Ease && !x.Botch {
			c.Chance += x.Probability
		}
	}
	return c, true
}
