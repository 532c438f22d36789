package saga

import (
	"cmp"

	"muster/domain/explain"
	"muster/domain/rules"
)

// Body is a sheet as the rules read it.
type Body struct {
	*Profile
	*Health
	Rules *rules.Saga
	Name  string
	// Player marks someone whose dice a player throws.
	Player bool
	Raging bool
}

// Body is the sheet as some rules read it. The Body shares the sheet, so only a clone's may be changed.
func (s *Sheet) Body(r *rules.Saga, name string, player bool) Body {
	return Body{Profile: &s.Profile, Health: &s.Health, Rules: r, Name: name, Player: player}
}

// Score starts a sum with a Characteristic.
func (b Body) Score(c Characteristic) explain.Sum { return explain.Of(c.Label(), b.Scores[c]) }

// VirtueBonus has a term for each Virtue or Flaw that changes some figure.
func (b Body) VirtueBonus(figure func(*rules.Virtue) int) (sum explain.Sum) {
	for _, name := range b.Virtues {
		for i := range b.Rules.Virtues {
			if v := &b.Rules.Virtues[i]; v.Name == name && (!v.Raging || b.Raging) {
				sum = sum.Add(name, figure(v))
			}
		}
	}
	return sum
}

// EffectiveSize is the Size that the rules use: the sheet's or, if that is 0, a Virtue's.
func (b Body) EffectiveSize() int {
	return cmp.Or(b.Size, b.VirtueBonus(func(v *rules.Virtue) int { return v.Size }).Total())
}

// AbilityScore is the effective score in an Ability. Its specialty counts if it is one of the uses.
func (b Body) AbilityScore(name string, uses ...string) explain.Sum {
	a := b.ability(name)
	if a == nil {
		return nil
	}
	sum := explain.Of(a.Name, a.Score)
	if a.Puissant {
		sum = sum.Add("Puissant", b.Rules.Dice.Puissant)
	}
	if a.Specialty != "" && len(uses) > 0 && isCalled(a.Specialty, uses[0], uses[1:]...) {
		sum = sum.Add("specialty", b.Rules.Dice.Specialty)
	}
	return sum
}

// RideScore is Ride as it counts in a fight.
func (b Body) RideScore() explain.Sum {
	return b.AbilityScore(Ride, "in combat", "combat", "battle", "in battle", "mounted combat")
}
