package melee

import (
	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// engine is the d20.Engine that says what the steps of an effect mean in a melee.
type engine struct{ *action }

func (e engine) OnKnockdown(f *d20.Fighter) { e.Fighter(f.ID).Mount = "" }
func (engine) OnPush(*d20.Fighter)          {}
func (engine) OnDisarm(*d20.Fighter)        {}

func (e engine) Frighten(f *d20.Fighter, fate d20.Fate, _ int) {
	if t, immune := e.Fighter(f.ID).usableTechnique(e.Rules, rules.UseFortress); immune {
		e.Log("%s has %s, and feels no fear.", f.Name, t.Name)
		return
	}
	f.Fate = fate
	e.Log("%s has %s.", f.Name, fate)
	e.Show(f.Event(d20.GaveUp).About(string(fate)))
}

func (e engine) AddAttacks(f *d20.Fighter, attacks int) {
	tally := &e.Fighter(f.ID).Tally
	if attacks > 0 {
		// The attack that is being made has yet to be counted.
		tally.GrantedUntil = max(tally.GrantedUntil, tally.MainAttacks+1)
	}
	tally.MainAttacks -= attacks
}

func (e engine) HasYetToAttack(f *d20.Fighter) bool { return !e.Fighter(f.ID).Tally.Done }

func (engine) DeathSaveTarget(f, _ *d20.Fighter) explain.Sum {
	return explain.Of("against death", f.Saves[d20.Paralysis])
}
