package d20

import "muster/domain/rules"

// LoseHeart has a fighter whom Muster plays yield if they are badly hurt, or are left with nothing to fight with.
// Nobody does in a fight to the death, and a fanatic never.
func (a *Action) LoseHeart(f *Fighter) {
	switch {
	case !a.HasLostHeart(f):
		return
	case a.hasHadEnough(f):
		a.Log("%s has had enough, and yields.", f.Name)
	default:
		a.Log("%s has nothing left to fight with, and yields.", f.Name)
	}
	a.Yield(f)
}

// HasLostHeart reports whether LoseHeart would have a fighter yield.
func (a *Action) HasLostHeart(f *Fighter) bool {
	return f.Fate == "" && !f.Fanatic && !a.scene.ToTheDeath() && (a.hasHadEnough(f) || a.leftUnarmed(f))
}

func (a *Action) hasHadEnough(f *Fighter) bool {
	return f.HP < f.StartHP && f.HP <= a.scene.YieldingHP(a.tables, f)
}

// BreakOff has a fighter who is down to a quarter of their hit points slip away into a battle, if the fight is in one.
// It reports whether they do, and the fight is then a draw.
func (a *Action) BreakOff(f *Fighter) bool {
	const quarters = 4
	if !a.scene.InPress || f.HP*quarters > f.MaxHP {
		return false
	}
	a.AddToHeadline(f.Event(brokeOff))
	return true
}

// YieldingHP is the hit points at which a fighter whom Muster plays has had enough. It is 0 for one who fights until they fall.
func (s *Scene) YieldingHP(r *rules.Fight, f *Fighter) int {
	if f.Fanatic || s.ToTheDeath() {
		return 0
	}
	return f.MaxHP / r.YieldAt
}

// Yield takes a fighter out of the fight, at the end of the headline.
func (a *Action) Yield(f *Fighter) {
	f.Fate = Yielded
	a.AddToHeadline(f.Event(GaveUp).About(string(Yielded)))
}

// leftUnarmed reports whether a fighter has lost every weapon for good, and has no skill without one.
func (a *Action) leftUnarmed(f *Fighter) bool {
	if !f.WasDisarmed || f.Armed() || f.FightsUnarmed(a.tables) {
		return false
	}
	for _, h := range f.Hands() {
		if h.Grip == Dropped && f.CanWield(a.Core, h) {
			return false
		}
	}
	return a.SpareToDraw(f) == nil
}

// LostByTerms reports whether a fighter has shed the first blood, or lost the weapon, that the terms were set on.
func (s *Scene) LostByTerms(f *Fighter) bool {
	return s.Terms == ToFirstBlood && f.StartHP-f.HP > f.ExcusedHP || s.Terms == ToDisarming && f.WasDisarmed
}
