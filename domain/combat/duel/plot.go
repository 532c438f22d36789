package duel

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// The defences and attacks that have rules of their own.
const (
	NoDefence     = "none"
	block         = "block"
	counterTrap   = "counter-trap"
	counterDisarm = "counter-disarm"
	shieldBlock   = "shield-block"
	Parry         = "parry"

	PlainAttack = "normal"
	shieldPunch = "shield-punch"
	sap         = "sap"
	trip        = "trip"
	trap        = "trap"
	disarm      = "disarm"
	outside     = "outside"
	riposte     = "riposte"
	closeAttack = "close"
)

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
func (p Plot) Describe(r *rules.Duel) string {
	defence, _ := r.Defence(p.Defence)
	attack, _ := r.Attack(p.Attack)
	guard := explain.Lower(defence.Name)
	switch {
	case p.Defence == NoDefence:
		guard = "no defence"
	case p.WithCloak:
		guard += " with the cloak"
	}
	if p.Defence == Parry {
		return p.Position + ", parrying"
	}
	form := explain.Lower(attack.Name)
	if p.Attack == PlainAttack {
		form += " attack"
	}
	return fmt.Sprintf("%s, %s; %s at %s", p.Position, guard, form, p.Guess)
}

// CloakCanDefend reports whether a defence is one that a cloak can make.
func CloakCanDefend(defence string) bool { return defence == block || defence == counterTrap }

// DefenceBar says why a side cannot choose a defence, or nothing if it can.
func (d *Duel) DefenceBar(s Side, defence string, withCloak bool) error {
	f, foe := d.Fighter(s), d.Fighter(s.Foe())
	_, shielded := f.shield(d.Rules)
	switch {
	case withCloak && !CloakCanDefend(defence):
		return errors.New("a cloak can only block or trap")
	case withCloak && (!f.Cloak.Whole || f.Has(d.Rules.Melee, rules.NoOffArm)):
		return fmt.Errorf("%s has no cloak to hand", f.Name)
	case defence == shieldBlock && !shielded:
		return fmt.Errorf("a shield block needs a shield, and %s has none in use", f.Name)
	case f.freeBlock(d.Rules, Plot{Defence: defence, WithCloak: withCloak}):
	case !withCloak && !f.armed() && slices.Contains([]string{block, counterTrap, counterDisarm}, defence):
		return fmt.Errorf("that defence needs a weapon, and %s has none in hand", f.Name)
	case defence == counterTrap || defence == counterDisarm:
		return grabBar(f, foe, defence == counterDisarm)
	}
	return nil
}

func grabBar(f, foe *Duelist, disarming bool) error {
	mine, theirs := f.Foremost().Weapon, foe.Foremost().Weapon
	switch {
	case !foe.armed():
		return fmt.Errorf("%s has no weapon in hand to trap or strike away", foe.Name)
	case disarming && d20.Sizes(theirs.Size, mine.Size) >= 2:
		return fmt.Errorf("a %s cannot disarm a %s, which is two sizes larger", mine.Name, theirs.Name)
	}
	return nil
}

// AttackBar says why a side cannot make an attack from a position, or nothing
// if it can. With no position, it asks only about weapons.
func (d *Duel) AttackBar(s Side, position, attack string) error {
	f, foe := d.Fighter(s), d.Fighter(s.Foe())
	form, err := d.Rules.Attack(attack)
	if err != nil {
		return err
	}
	attack = form.ID
	if position != "" {
		if from, err := d.Rules.Position(position); err == nil && !d.Rules.Allows(from, attack) {
			return fmt.Errorf("%s cannot be made from %s", explain.Lower(form.Name), from.Name)
		}
	}
	mine, theirs := f.Foremost().Weapon, foe.Foremost().Weapon
	_, shielded := f.shield(d.Rules)
	switch {
	case attack == shieldPunch && !shielded:
		return fmt.Errorf("a shield punch needs a shield, and %s has none in use", f.Name)
	case attack == sap && d20.Sizes(foe.Size, "M") > 0:
		return fmt.Errorf("%s is too large to sap", foe.Name)
	case attack == trip && (!f.armed() || !mine.Is("trips")) && !f.manoeuvres(d.Rules).Trips:
		return errors.New("a pull or trip needs a pole, a flail, a hooked weapon or martial throws")
	case (attack == trap || attack == disarm) && !f.armed():
		return fmt.Errorf("that attack needs a weapon, and %s has none in hand", f.Name)
	case attack == trap || attack == disarm:
		return grabBar(f, foe, attack == disarm)
	case attack == closeAttack && f.armed() && (!foe.armed() || d20.Sizes(mine.Size, theirs.Size) > 0):
		return fmt.Errorf("a close attack is not for the one with the larger weapon, and that is %s", f.Name)
	}
	return nil
}

// check gives a plot's parts their proper names, and refuses an illegal one.
func (d *Duel) check(s Side, p *Plot) error {
	defence, noDefence := d.Rules.Defence(cmp.Or(p.Defence, NoDefence))
	if p.Position == "" || p.Guess == "" && defence.ID != Parry {
		return errors.New("a plot needs a position to move to and a guess at the foe's")
	}
	position, noPosition := d.Rules.Position(p.Position)
	guess, noGuess := d.Rules.Position(cmp.Or(p.Guess, p.Position))
	attack, noAttack := d.Rules.Attack(cmp.Or(p.Attack, PlainAttack))
	if err := entity.FirstError(noPosition, noGuess, noDefence, noAttack); err != nil {
		return err
	}
	*p = Plot{position.Name, defence.ID, guess.Name, attack.ID, p.WithCloak}
	return entity.FirstError(d.DefenceBar(s, p.Defence, p.WithCloak), d.AttackBar(s, p.Position, p.Attack))
}

// Unplotted lists the sides whose plots a person has still to set.
func (d *Duel) Unplotted() []Side {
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
	if err := d.expect(d.Stage == Plotting); err != nil {
		return err
	}
	if err := d.check(s, &p); err != nil {
		return err
	}
	d.Fighter(s).Plot = &p
	if len(d.Unplotted()) == 0 {
		d.Stage = reading
	}
	return nil
}

// PlayRound plays the round with any plots given. Muster plots for whoever is
// still without one, and makes both sides' choices.
func (d *Duel) PlayRound(plots map[Side]Plot) error {
	for _, s := range Sides() {
		if p, given := plots[s]; given {
			if err := entity.FirstError(d.expect(d.Stage == Plotting), d.check(s, &p)); err != nil {
				return err
			}
			d.Fighter(s).Plot = &p
		}
	}
	d.until = d.State.Round
	return d.expect(d.Stage == Plotting || d.Stage == Adjusting)
}

// PlayOut has Muster plot and choose for both sides until the duel is decided.
func (d *Duel) PlayOut() error {
	if err := d.expect(d.Fighting()); err != nil {
		return err
	}
	d.until = d.State.Round + d.Rules.MostRounds
	return nil
}

// Revealed reports whether this round's plots are in the open.
func (d *Duel) Revealed() bool {
	return d.Stage == initiative || d.Stage == striking || d.Stage == closing
}

// edge is what the two plots add to a side's attacks: the guess, and a form
// that suits what the foe did.
func (d *Duel) edge(s Side, h d20.Hand) explain.Sum {
	f, foe, r := d.Fighter(s), d.Fighter(s.Foe()), d.Rules
	guess, _ := r.Position(f.Plot.Guess)
	actual, _ := r.Position(foe.Plot.Position)
	form, _ := r.Attack(f.Plot.Attack)
	edge := explain.Sum{}.Add("guess", r.Guess+r.GuessStep*guess.Steps(actual))
	met := []string{foe.Plot.Defence, foe.Plot.Position}
	if foe.Plot.Defence != Parry {
		met = append(met, foe.Plot.Attack)
	}
	works := slices.ContainsFunc(met, func(id string) bool { return slices.Contains(form.Beats, id) }) ||
		form.ID == closeAttack && foe.armed() && d20.Sizes(foe.Foremost().Weapon.Size, h.Weapon.Size) > 0
	if !works {
		return edge
	}
	edge = edge.Add(explain.Lower(form.Name), 1)
	if form.ID == outside && h.Weapon.Is("flail") {
		edge = edge.Add("flail", 1)
	}
	if style := f.style(r); style.Favours == form.ID && style.Suits(h.Weapon) {
		edge = edge.Add("style's "+explain.Lower(form.Name), 1)
	}
	return edge
}
