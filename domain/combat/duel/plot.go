package duel

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// The attacks that have rules of their own on the plot. Package d20 has those that a melee knows too.
const (
	PlainAttack = "normal"
	shieldPunch = "shield-punch"
	outside     = "outside"
	riposte     = "riposte"
	closeAttack = "close"
)

// standFast is the position in the middle of the plot.
const standFast = "Stand Fast"

// Plot is a duelist's secret choice for a round: where to move and how to
// defend, where the foe will be and how to attack.
type Plot struct {
	Position string `json:"position,omitzero"`
	Defence  string `json:"defence,omitzero"`
	Guess    string `json:"guess,omitzero"`
	Attack   string `json:"attack,omitzero"`
	// WithCloak makes a block or a defensive trap with the cloak.
	WithCloak bool `json:"with_cloak,omitzero"`
}

// Describe writes a plot out.
func (p Plot) Describe(r *rules.Fight) string {
	defence, _ := r.Defence(p.Defence)
	attack, _ := r.Attack(p.Attack)
	guard := explain.Lower(defence.Name)
	switch {
	case p.Defence == d20.NoDefence:
		guard = "no defence"
	case p.WithCloak:
		guard += " with the cloak"
	}
	if p.Defence == d20.Parry {
		return p.Position + ", parrying"
	}
	form := explain.Lower(attack.Name)
	if p.Attack == PlainAttack {
		form += " attack"
	}
	return fmt.Sprintf("%s, %s; %s at %s", p.Position, guard, form, p.Guess)
}

func (p Plot) guard() d20.Guard { return d20.Guard{Defence: p.Defence, WithCloak: p.WithCloak} }

// DefenceRefusal says why a side cannot choose a defence, or nothing if it can.
func (d *Duel) DefenceRefusal(s Side, defence string, withCloak bool) error {
	f, foe := d.pair(s)
	return f.GuardRefusal(d.Rules, d20.Guard{Defence: defence, WithCloak: withCloak}, &foe.Fighter)
}

// AttackRefusal says why a side cannot make an attack from a position, or nothing
// if it can. With no position, it asks only about weapons.
func (d *Duel) AttackRefusal(s Side, position, attack string) error {
	f, foe := d.pair(s)
	form, err := d.Rules.Attack(attack)
	if err != nil {
		return err
	}
	attack = form.ID
	if position != "" {
		if from, err := d.Rules.Position(position); err == nil && !d.Rules.Allows(from, attack) {
			return d20.Forbid("%s cannot be made from %s", explain.Lower(form.Name), from.Name)
		}
	}
	mine, theirs := &f.LeadingHand().Weapon, &foe.LeadingHand().Weapon
	switch {
	case attack == shieldPunch && !f.HasShieldToStrike(d.Rules):
		return d20.Forbid("a shield punch needs a shield, and %s has none in use", f.Name)
	case attack == closeAttack && f.Armed() && (!foe.Armed() || d20.SizeDifference(mine.Size, theirs.Size) > 0):
		return d20.Forbid("a close attack is not for the one with the larger weapon, and that is %s", f.Name)
	}
	return f.FormRefusal(d.Rules, attack, &foe.Fighter)
}

// normalisePlot gives a plot's parts their proper names, and refuses an illegal one.
func (d *Duel) normalisePlot(s Side, p *Plot) error {
	defence, defenceErr := d.Rules.Defence(cmp.Or(p.Defence, d20.NoDefence))
	if p.Position == "" || p.Guess == "" && defence.ID != d20.Parry {
		return d20.Forbid("a plot needs a position to move to and a guess at the foe's")
	}
	position, positionErr := d.Rules.Position(p.Position)
	guess, guessErr := d.Rules.Position(cmp.Or(p.Guess, p.Position))
	attack, attackErr := d.Rules.Attack(cmp.Or(p.Attack, PlainAttack))
	if err := entity.FirstError(positionErr, guessErr, defenceErr, attackErr); err != nil {
		return err
	}
	*p = Plot{Position: position.Name, Defence: defence.ID, Guess: guess.Name, Attack: attack.ID, WithCloak: p.WithCloak}
	return entity.FirstError(d.DefenceRefusal(s, p.Defence, p.WithCloak), d.AttackRefusal(s, p.Position, p.Attack))
}

// SidesToPlot lists the sides whose plots a person has still to set.
func (d *Duel) SidesToPlot() []Side {
	var sides []Side
	for _, s := range Sides() {
		if d.Stage == Plotting && d.Fighter(s).Plot == nil {
			sides = append(sides, s)
		}
	}
	return sides
}

// SetPlot sets a side's plot. With the last one set, the round is played.
func (d *Duel) SetPlot(s Side, p Plot) error {
	if err := d.storePlot(s, p); err != nil {
		return err
	}
	if len(d.SidesToPlot()) == 0 {
		d.Stage = reading
	}
	return nil
}

func (d *Duel) storePlot(s Side, p Plot) error {
	if err := d.requireStage(d.Stage == Plotting); err != nil {
		return err
	}
	if err := d.normalisePlot(s, &p); err != nil {
		return err
	}
	d.Fighter(s).Plot = &p
	d.Fighter(s).withdrawMustersDeclaration()
	return nil
}

// appendPlotModifiers appends what the two plots add to a side's attacks: the guess, and a form that suits what the foe did.
func (d *Duel) appendPlotModifiers(sum explain.Sum, s Side, h *d20.Hand) explain.Sum {
	f, foe := d.pair(s)
	guess := d.Rules.Positions[d.Rules.PositionNumber(f.Plot.Guess)]
	actual := d.Rules.Positions[d.Rules.PositionNumber(foe.Plot.Position)]
	form, _ := d.Rules.Attack(f.Plot.Attack)
	sum = sum.Append("guess", d.guessModifier(guess.Steps(actual)))
	return d.appendFormModifiers(sum, s, &form, h, suits(form, foe.Plot))
}

// guessModifier is what a guess adds to hit when it is so many steps off.
func (d *Duel) guessModifier(steps int) int { return d.Rules.Guess + d.Rules.GuessStep*steps }

// suits reports whether a form of attack beats some part of the foe's plot.
func suits(form rules.Form, foe *Plot) bool {
	beats := func(part string) bool { return slices.Contains(form.Beats, part) }
	return beats(foe.Defence) || beats(foe.Position) || foe.Defence != d20.Parry && beats(foe.Attack)
}

// appendFormModifiers appends what a form adds to a side's attacks, for suiting the foe's plot or for getting inside a larger weapon.
func (d *Duel) appendFormModifiers(sum explain.Sum, s Side, form *rules.Form, h *d20.Hand, suitsPlot bool) explain.Sum {
	f, foe := d.pair(s)
	getsInside := form.ID == closeAttack && foe.Armed() && d20.SizeDifference(foe.LeadingHand().Weapon.Size, h.Weapon.Size) > 0
	if !suitsPlot && !getsInside {
		return sum
	}
	name := form.Name
	if !d.quiet {
		name = explain.Lower(name)
	}
	sum = sum.Append(name, 1)
	if form.ID == outside && h.Weapon.Is("flail") {
		sum = sum.Append("flail", 1)
	}
	if f.Style == "" {
		return sum
	}
	if style := f.ActiveStyle(d.Rules); style.Favours == form.ID && style.Accepts(h.Weapon) {
		sum = sum.Append("style's "+name, 1)
	}
	return sum
}
