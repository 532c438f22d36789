package duel

import (
	"fmt"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel/tactics"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Duelist is a fighter with all that a duel adds.
type Duelist struct {
	d20.Fighter
	Temperament string `json:"temperament,omitzero"`
	// Dueling is the proficiency for reading a foe, or nil without one.
	Dueling explain.Sum `json:"dueling,omitempty"`
	// Record is the plots that the foe has seen.
	Record tactics.Record `json:"record,omitzero"`

	// The remaining fields are about this round. Plots are replaced, never edited; Last is the latest that the foe has seen.
	Declared Declaration `json:"declared,omitzero"`
	Plot     *Plot       `json:"plot,omitzero"`
	Last     *Plot       `json:"last,omitzero"`
	// DeclaredByMuster marks a called shot, stunt or strike that goes with Muster's plot, and so gives way to the GM's word.
	DeclaredByMuster bool `json:"declared_by_muster,omitzero"`
	// AttacksMade counts the attacks whose time has come, even those that were lost.
	AttacksMade int  `json:"acted,omitzero"`
	DefenceUsed bool `json:"guarded,omitzero"`
	// Flurried is set by a flurry, which stuns its maker when the round ends.
	Flurried bool `json:"flurried,omitzero"`
	// ArmedBefore and ConditionsBefore are the duelist as two simultaneous blows began,
	// since what the one blow does cannot stop the other.
	ArmedBefore      bool     `json:"armed_at_initiative,omitzero"`
	ConditionsBefore []string `json:"before,omitempty"`
}

// NewDuelist makes a duelist of a candidate.
func NewDuelist(c d20.Candidate, e Entrant, scene d20.Scene, set *rules.Set) Duelist {
	f := d20.NewADnDFighter(c, set)
	// A shield that has no hand to itself is left behind.
	if !f.UsesShield() {
		f.Shield = ""
	}
	f.Enter(e.Manner, scene, set)
	return takePlot(f, e.Temperament, c.Sheet, set.SouthSeasFight())
}

// takePlot makes a duelist of a fighter. A missile weapon is of no use on the plot.
func takePlot(fighter d20.Fighter, temperament string, sheet *roster.Character, r *rules.Fight) Duelist {
	f := Duelist{Fighter: fighter, Temperament: temperament}
	for _, h := range f.Hands() {
		if h.Weapon.Missile() {
			*h = d20.Hand{}
		}
	}
	f.Dueling = f.duelingProficiency(sheet, r)
	return f
}

// blow is what the duelist would strike with by a limb. For a main hand that is
// empty, that is a lone off-hand weapon or else a fist.
func (f *Duelist) blow(r *rules.Fight, with d20.Limb) d20.Blow {
	switch h := f.weaponHand(r, with); {
	case h != nil:
		return f.BlowWith(*h, with)
	case with == d20.SpareFist:
		return f.Punch(r)
	}
	return f.UnarmedBlow(r)
}

// weaponHand is the hand of a limb's blow, or nil if that is made with no weapon.
func (f *Duelist) weaponHand(r *rules.Fight, with d20.Limb) *d20.Hand {
	switch {
	case f.HandFor(r.D20, with) == &f.Off:
		return &f.Off
	case with == d20.Butt:
		return new(f.ButtEnd())
	case with == d20.MainHand && f.Main.Holds():
		return &f.Main
	}
	return nil
}

// sheetHand is the main or the off hand as a sheet shows it: with every modifier to hit, and bare if it has no weapon.
func (f *Duelist) sheetHand(r *rules.Fight, off bool) d20.Hand {
	h := *f.Hand(off)
	if h.Weapon.Name == "" {
		h = f.UnarmedBlow(r).Hand
	}
	h.ToHit = h.ToHit.Join(f.StyleModifiers(r, off)).Join(f.ToHitModifiers(r.D20))
	return h
}

// AttackLine describes an attack with the main or the off hand, and gives its modifiers to hit.
func (f *Duelist) AttackLine(r *rules.Fight, off bool) (string, explain.Sum) {
	h := f.sheetHand(r, off)
	text := fmt.Sprintf("%s %+d, %s", explain.Capital(h.Weapon.Name), h.ToHit.Total(), d20.Plus(h.Weapon.Damage, h.Damage))
	if h.Grip != "" {
		text += " (" + string(h.Grip) + ")"
	}
	return text, h.ToHit
}

// AttackLines are the duelist's attacks, the main hand first.
func (f *Duelist) AttackLines(r *rules.Fight) []d20.AttackLine {
	main := f.sheetHand(r, false)
	lines := []d20.AttackLine{main.AttackLine(f.AttackRateText())}
	if f.Off.Weapon.Name != "" {
		lines = append(lines, f.sheetHand(r, true).AttackLine("1"))
	}
	if f.HasExtraPunch(r) {
		punch := f.Punch(r)
		punch.ToHit = main.ToHit
		lines = append(lines, punch.AttackLine("1"))
	}
	return lines
}

// hasExtraShieldPunch reports whether a plot's shield punch comes on top of the duelist's other attacks.
func (f *Duelist) hasExtraShieldPunch(r *rules.Fight, p Plot) bool {
	return f.Declared.ExtraPunch && p.Attack == shieldPunch && f.HasShieldToStrike(r)
}
