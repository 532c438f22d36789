package d20

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/rules"
)

// The conditions that a rule knows by name.
const (
	steelShirt = "steel-shirt"
	blind      = "blind"
	deaf       = "deaf"
	Charging   = "charging"
	Levitating = "levitating"
	Ethereal   = "ethereal"
	Weightless = "weightless"
	Surprised  = "surprised"
)

// RoundsATurn is the rounds in a turn of ten minutes.
const RoundsATurn = 10

// EndSteelShirt follows the use of a technique, since any other ends a Steel Shirt.
func (a *Action) EndSteelShirt(f *Fighter, used rules.Technique) {
	if used.Condition != steelShirt && f.RemoveCondition(steelShirt) {
		a.Log("%s uses %s, and the Steel Shirt ends.", f.Name, used.Name)
	}
}

// AnnounceTechnique makes the use of a technique that needs no attack roll the headline.
func (a *Action) AnnounceTechnique(f *Fighter, t rules.Technique) {
	a.SetHeadline(f.Event(usedTechnique).About(t.Name))
	effect := f.DescribeTechnique(t)
	if t.Prepared && t.ACBonus(f.KungFuLevel()) > 0 {
		effect += ", from the next round"
	}
	if effect != "" {
		a.AddToHeadline(f.Event(techniqueEffect).About(effect))
	}
}

// PassiveRefusal says why a technique is not something to do on one's turn, or nothing if it is.
func (f *Fighter) PassiveRefusal(t rules.Technique) string {
	switch t.Use {
	case rules.UseMedicine:
		return "It takes a turn of ten rounds: use it from the sheet, after the fight."
	case rules.UsePoise, rules.UseSilver, rules.UseHearing, rules.UseFortress, rules.UseSnatch:
		return "It works by itself: " + f.DescribeTechnique(t) + "."
	case rules.UseStance:
		if f.HasCondition(t.Condition) && t.Condition != Levitating {
			return "Already in force."
		}
	}
	return ""
}

// TakeStance takes up a stance. A levitator who keeps it up rises further.
func (a *Action) TakeStance(f *Fighter, t rules.Technique) {
	if f.HasCondition(t.Condition) {
		f.Height += f.KungFuLevel() * t.Figures["feet_a_level"]
		a.SetHeadline(f.Event(levitated).With(Feet, f.Height))
		return
	}
	roundsAfterThis := max(f.KungFuLevel()*t.Figures["rounds_a_level"]-1, 0)
	a.AddCondition(f, t.Condition, 1, roundsAfterThis)
}

// stanceInForce reports whether the fighter has taken up a stance and, if it needs a round of preparation, that round is over.
func (f *Fighter) stanceInForce(t *rules.Technique, round int) bool {
	return t.Use == rules.UseStance && slices.ContainsFunc(f.Conditions, func(has Condition) bool {
		return has.ID == t.Condition && (!t.Prepared || has.Since < round)
	})
}

// kungFuAC is what techniques add to the fighter's armour class. Of two stances, such as Iron Shirt and Steel Shirt,
// only the better counts.
func (f *Fighter) kungFuAC(r *rules.Fight, e Exposure, round int) explain.Sum {
	if len(f.Techniques) == 0 && len(f.Conditions) == 0 {
		return nil
	}
	var sum explain.Sum
	if t, works := f.UsableTechnique(r, rules.UsePoise); works && !e.NoDexterity {
		sum = sum.Add(t.Name, -t.ACBonus(f.KungFuLevel()))
	}
	var best explain.Term
	for i := range r.KungFu.Techniques {
		t := &r.KungFu.Techniques[i]
		counts := f.stanceInForce(t, round) && (e.ToUnarmed || t.Figures["unarmed_only"] == 0)
		if counts && t.ACBonus(f.KungFuLevel()) > best.Value {
			best = explain.Term{Label: t.Name, Value: t.ACBonus(f.KungFuLevel())}
		}
	}
	return sum.Add(best.Label, -best.Value)
}

// KungFuInitiative is what a technique adds to the fighter's initiative, in which lower is sooner.
func (f *Fighter) KungFuInitiative(r *rules.Fight) explain.Sum {
	if len(f.Techniques) == 0 {
		return nil
	}
	t, _ := f.UsableTechnique(r, rules.UsePoise)
	return explain.Sum{}.Add(t.Name, -t.Initiative)
}

// UnseenFoeModifiers are the penalty for a foe so many feet off who is unseen, and what an adept's hearing takes off
// that or off blindness. The blind already suffer for what they cannot see.
func (b *Blow) UnseenFoeModifiers(r *rules.Fight, unseen bool, feet int) explain.Sum {
	var sum explain.Sum
	penalty := 0
	switch {
	case b.By.HasCondition(blind):
		penalty = r.D20.Condition(blind).ToHit
	case unseen:
		penalty = r.Unseen
		sum = sum.Add("foe unseen", penalty)
	}
	if penalty == 0 {
		return sum
	}
	t, hears := b.By.UsableTechnique(r, rules.UseHearing)
	breathes := !b.At.Is(rules.Breathless) && !b.At.Is(rules.Undead)
	if hears && breathes && feet <= b.By.KungFuLevel()*t.Figures["feet_a_level"] {
		sum = sum.Add(t.Name, -penalty)
	}
	return sum
}

// EndLevitation brings a fighter who is levitating down with a fall.
func (a *Action) EndLevitation(f *Fighter) {
	if !f.RemoveCondition(Levitating) {
		return
	}
	height := f.Height
	f.Height = 0
	if height > 0 {
		a.Log("%s loses concentration, and falls %d feet.", f.Name, height)
	} else {
		a.Log("%s loses concentration.", f.Name)
	}
	a.Fall(f, height)
}

// SnatchesMissile lets the target of a missile that would hit catch it, for one of the round's attacks,
// and reports whether they did.
func (a *Action) SnatchesMissile(b *Blow) bool {
	foe := b.At
	if b.RangeStep == 0 && !b.Tossed {
		return false
	}
	t, knows := foe.UsableTechnique(a.tables, rules.UseSnatch)
	if !knows || !foe.CanAct(a.Core) || len(foe.Holders) > 0 || !a.arena.HasAttackLeft(foe) {
		return false
	}
	if !a.Decide(foe, ask.YesNo("", foe.Name, "snatch the missile, and lose an attack?", true)).Yes() {
		return false
	}
	a.EndSteelShirt(foe, t)
	a.arena.AddAttacks(foe, -1)
	a.SetHeadline(foe.Event(snatched).To(b.By.ID))
	return true
}
