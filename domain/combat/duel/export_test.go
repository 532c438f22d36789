package duel

import (
	"muster/domain/combat/duel/tactics"
	"muster/domain/dice"
)

// Solution is the duel as it stands, solved.
func (d *Duel) Solution() *tactics.Solution { return d.plan().Solution }

// SpellOut names a side's choice from Solution.
func (d *Duel) SpellOut(s Side, c tactics.Choice) (Plot, Declaration) {
	return d.plan().spellOut(d.Rules, s, c)
}

// ChoosePlot is Muster's plot for a side.
func (d *Duel) ChoosePlot(s Side, g *dice.Generator) (Plot, Declaration) {
	return d.choosePlot(d.plan(), s, g)
}

// ForgetMatchups leaves the duel as a restart does.
func (d *Duel) ForgetMatchups() {
	d.playbook = nil
	d.openPlaybook()
}

// ForgetPlans keeps the odds of each matchup, and forgets its solutions.
func (d *Duel) ForgetPlans() { clear(d.playbook.plans.known) }

// MatchupsSolved counts the matchups whose odds have been worked out, and the plans made from them.
func (d *Duel) MatchupsSolved() (matchups, plans int) {
	return len(d.playbook.repertoires.known), len(d.playbook.plans.known)
}

// BlowOdds is what Muster takes to be the odds of a side's first blow, against a foe who is unhurt.
type BlowOdds struct{ Lands, Damage, Outright float64 }

// OddsOfFirstBlow gives those for an option of the side's against a defence, at a typical guess.
func (d *Duel) OddsOfFirstBlow(s Side, attack string, declared Declaration, foeDefence string) BlowOdds {
	r := &d.plan().repertoires[s]
	for _, o := range r.options {
		if o.plot.Attack == attack && r.declarations[o.declares] == declared {
			odds := o.blows[0].plain[d.Rules.DefenceNumber(foeDefence)]
			return BlowOdds{odds.lands, odds.damage, odds.outright}
		}
	}
	return BlowOdds{}
}
