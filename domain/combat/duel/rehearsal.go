package duel

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel/tactics"
	"muster/domain/explain"
)

// blowKind is all about a blow that bears on its odds, but for what the plots add to hit.
type blowKind struct {
	with     d20.Limb
	first    bool
	attack   string
	declared Declaration
}

// rehearsal finds the exact odds of one side's blows in a matchup, by playing them with the duel's own procedure.
type rehearsal struct {
	*judge
	side Side
	// guards has a plot of the foe's for each guard that they can make.
	guards [tactics.Guards]*Plot
	// unguarded is the guard of a foe who makes no defence.
	unguarded int
	// afterMiss is the matchup once the side's first attack has missed, or been spent on something else.
	afterMiss *Duel
	blows     map[blowKind]*rehearsedBlow
	// pasts remembers the chances of getting past an opposing roll, by the lowest face on which that hits.
	pasts map[int]*d20.FaceChances
}

func (j *judge) rehearse(s Side) *rehearsal {
	d := j.matchup
	r := &rehearsal{judge: j, side: s, blows: map[blowKind]*rehearsedBlow{}, pasts: map[int]*d20.FaceChances{}}
	r.unguarded = d.Rules.DefenceNumber(d20.NoDefence)
	for guard, defence := range d.Rules.Defences {
		if p, allowed := d.defending(s.Foe(), defence.ID); allowed {
			r.guards[guard] = d.placed(p)
		}
	}
	if d.AttackRefusal(s.Foe(), "", shieldPunch) == nil {
		r.guards[tactics.OpenShield] = d.placed(Plot{Defence: d20.NoDefence, Attack: shieldPunch})
	}
	a := r.stage(blowKind{with: d20.MainHand, first: true, attack: PlainAttack}, r.unguarded).imagine(d20.NewImagination(0, 1))
	a.playNextAttack()
	r.afterMiss = a.Clone()
	return r
}

// defending is a plain attack with a defence, made with the cloak if it cannot be made otherwise.
func (d *Duel) defending(s Side, defence string) (p Plot, allowed bool) {
	p = Plot{Defence: defence, Attack: PlainAttack, WithCloak: d.DefenceRefusal(s, defence, false) != nil}
	return p, !p.WithCloak || d.DefenceRefusal(s, defence, true) == nil
}

// stage is the duel at a blow that is about to meet a guard. It lasts until the next is staged.
func (r *rehearsal) stage(kind blowKind, guard int) *Duel {
	d := r.afterMiss
	if kind.first {
		d = r.matchup
	}
	d.copyTo(&r.staged)
	d = &r.staged
	f, foe := d.pair(r.side)
	f.Declared = kind.declared
	f.Plot = d.placed(Plot{Defence: d20.NoDefence, Attack: kind.attack})
	foe.Plot = r.guards[guard]
	d.State.Queue = []QueuedAttack{{Side: r.side, With: kind.with}}
	for i, with := range d.plannedAttacks(r.side, *f.Plot) {
		if kind.first && i > 0 {
			d.State.Queue = append(d.State.Queue, QueuedAttack{Side: r.side, With: with})
		}
	}
	return d
}

// rehearsedBlow is the odds of one kind of blow. Its attack roll is weighed face by face, and what follows a hit is played
// once for each grade of hit.
type rehearsedBlow struct {
	*rehearsal
	kind     blowKind
	hand     d20.Hand
	meetings [tactics.Guards]meeting
	missed   *outcome
	// margins are those by which a hit opens the side's passes.
	margins  []int
	landings map[grade]*outcome
	outcomes map[aimAt]*outcome
}

// meeting is how a blow meets one guard.
type meeting struct {
	// roll is nil for a blow that needs none. Its modifiers leave out the plots'.
	roll *d20.Attack
	// past is nil unless a block, or the foe's hold on their weapon, opposes the roll.
	past *d20.FaceChances
	// counter is the chance that a defensive trap or disarm stops the blow, and countered what then comes of it.
	counter     float64
	countered   *outcome
	spendsGuard bool
}

// grade is all that a hit's face can change about what follows.
type grade struct {
	critical   bool
	passesOpen int
}

// aimAt is a blow against a guard, with what the plots add to hit.
type aimAt struct{ guard, modifier int }

func (r *rehearsal) blow(kind blowKind) *rehearsedBlow {
	if known := r.blows[kind]; known != nil {
		return known
	}
	d := r.stage(kind, r.unguarded)
	f := d.Fighter(r.side)
	b := &rehearsedBlow{rehearsal: r, kind: kind, landings: map[grade]*outcome{}, outcomes: map[aimAt]*outcome{}}
	b.hand = f.blow(d.Rules, kind.with).Hand
	b.missed = r.outcomeOf(d, r.side, 1)
	for _, known := range f.Passes {
		if pass, err := d.Rules.Fencing.Pass(known.Name); err == nil {
			b.margins = append(b.margins, d.Rules.Fencing.Margin(pass.Tier, b.hand.Weapon.Name))
		}
	}
	for guard, plot := range r.guards {
		if plot != nil {
			b.meetings[guard] = b.meet(guard)
		}
	}
	r.blows[kind] = b
	return b
}

// meet plays the blow against a guard with every roll failing, and so learns which rolls it comes to.
func (b *rehearsedBlow) meet(guard int) (met meeting) {
	m := d20.NewImagination(0, 1)
	a := b.stage(b.kind, guard).imagine(m)
	forPlots := a.appendPlotModifiers(nil, b.side, &b.hand).Total()
	a.playNextAttack()
	met.spendsGuard = a.Fighter(b.side.Foe()).DefenceUsed
	for _, roll := range m.Rolls {
		past := b.chancesPast(roll.Opposing)
		if roll.By.ID == a.Fighter(b.side).ID {
			roll.Modifiers = explain.Of("", roll.Modifiers.Total()-forPlots)
			roll.AC = slices.Clone(roll.AC)
			met.roll = &roll.Attack
			met.past = past
			continue
		}
		for face := roll.LowestHittingFace(); face <= faces; face++ {
			met.counter += past[face] / float64(faces)
		}
		met.countered = b.outcomeOf(b.stage(b.kind, guard), b.side.Foe(), faces)
	}
	return met
}

func (r *rehearsal) chancesPast(opposing *d20.Attack) *d20.FaceChances {
	if opposing == nil {
		return nil
	}
	lowest := opposing.LowestHittingFace()
	if r.pasts[lowest] == nil {
		r.pasts[lowest] = new(opposing.ChancesPast())
	}
	return r.pasts[lowest]
}

// outcome is what the blow does on average.
func (b *rehearsedBlow) outcome(at aimAt) *outcome {
	if known := b.outcomes[at]; known != nil {
		return known
	}
	mean, met := new(outcome), &b.meetings[at.guard]
	if met.countered != nil {
		mean.add(met.countered, met.counter)
	}
	lands := 0.0
	if met.roll != nil {
		roll := *met.roll
		roll.Modifiers = roll.Modifiers.Add("plots", at.modifier)
		for roll.Face = roll.LowestHittingFace(); roll.Face <= faces; roll.Face++ {
			chance := (1 - met.counter) / float64(faces)
			if met.past != nil {
				chance = float64(chance * met.past[roll.Face])
			}
			mean.add(b.landing(roll), chance)
			lands += chance
		}
	}
	mean.add(b.missed, 1-met.counter-lands)
	mean.lands = lands
	b.outcomes[at] = mean
	return mean
}

// landing is what follows a roll that has got through.
func (b *rehearsedBlow) landing(roll d20.Attack) *outcome {
	var g grade
	if wounds(b.kind.attack) && b.kind.declared.Stunt == "" {
		g.critical = roll.Critical(b.matchup.Rules.D20)
		margin := roll.Margin()
		for _, needed := range b.margins {
			if margin >= needed {
				g.passesOpen++
			}
		}
	}
	if known := b.landings[g]; known != nil {
		return known
	}
	if pass := b.passInstead(g, roll); pass != nil {
		b.landings[g] = pass
		return pass
	}
	// Against no guard, a modifier of the GM's makes the same face hit by the same margin.
	d := b.stage(b.kind, b.unguarded)
	staged := b.meetings[b.unguarded].roll.Need() - d.appendPlotModifiers(nil, b.side, &b.hand).Total()
	d.Fighter(b.side).Declared.Bonus = staged - roll.Need()
	b.landings[g] = b.outcomeOf(d, b.side, roll.Face)
	return b.landings[g]
}

// passInstead is the outcome of the pass that Muster makes with a grade of hit, or nil.
// A pass takes the place of a critical and of a called shot's effect, so it need not be played again for those.
func (b *rehearsedBlow) passInstead(g grade, roll d20.Attack) *outcome {
	if g.passesOpen == 0 {
		return nil
	}
	alike := b.landings[grade{!g.critical, g.passesOpen}]
	if uncalled := b.kind; uncalled.declared.Called != "" {
		uncalled.declared.Called = ""
		alike = b.blow(uncalled).landing(roll)
	}
	if alike == nil || !alike.isPass {
		return nil
	}
	return alike
}
