package duel

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel/tactics"
	"muster/domain/rules"
)

// repertoire is all that Muster would think of doing for one side in a matchup, with the odds of each. It never changes once made.
type repertoire struct {
	// options begins with a plain attack and no defence.
	options []option
	// declarations begins with none.
	declarations []Declaration
	// reads is the chance of reading the foe.
	reads float64
}

// option is a defence and an attack with a declaration.
type option struct {
	plot     Plot
	declares int
	blows    []*aimedBlow
}

// aimedBlow is the odds of a blow that is made with some form of attack.
type aimedBlow struct {
	// plain and suited are without and with the form's bonus, at a typical guess. They are nil for a guard that the foe cannot make.
	plain, suited [tactics.Guards]*outcome
	// bySteps is against no guard, by how far off the guess is.
	bySteps     [tactics.MostSteps + 1]*outcome
	spendsGuard [tactics.Guards]bool
}

// ownStunts are those that Muster thinks of. Heavy objects and improvised weapons need scenery that only the GM knows of.
var ownStunts = []d20.Stunt{d20.Sand, d20.TossCloak, d20.Overbear}

// repertoires works out both sides' in a matchup.
func (d *Duel) repertoires(board *tactics.Board) *[2]repertoire {
	var both [2]repertoire
	j, reads := newJudge(d), d.readingChances()
	for _, s := range Sides() {
		c := composer{rehearsal: j.rehearse(s), board: board, repertoire: &both[s], aimed: map[aiming]*aimedBlow{}}
		c.reads = reads[s]
		c.compose()
	}
	return &both
}

// readingChances is each side's chance of reading the other.
func (d *Duel) readingChances() (chances [2]float64) {
	m := d20.NewImagination(0, 1)
	scratch := new(Duel)
	for more := true; more; more = m.Next() {
		d.copyTo(scratch)
		a := scratch.imagine(m)
		a.readFoe()
		if r := a.State.Reading; r != nil {
			chances[r.Reader] += m.SequelChance
		}
	}
	return chances
}

// composer makes a repertoire.
type composer struct {
	*rehearsal
	*repertoire
	board *tactics.Board
	aimed map[aiming]*aimedBlow
}

// aiming is a kind of blow, with what its form adds to hit when it does not suit the foe's plot and when it does.
type aiming struct {
	kind          blowKind
	plain, suited int
}

func (c *composer) compose() {
	d := c.matchup.Clone()
	// A duelist whose first attack goes on something else has no use for a manoeuvre or a declaration.
	free := c.blow(blowKind{with: d20.MainHand, first: true, attack: PlainAttack}).meetings[c.unguarded].roll != nil
	c.declarations = []Declaration{{}}
	if free {
		c.declarations = append(c.declarations, d.worthDeclaring(c.side)...)
	}
	attacks := []rules.Form{d.Rules.Attacks[d.Rules.AttackNumber(PlainAttack)]}
	for _, form := range d.Rules.Attacks {
		if form.ID != PlainAttack && (free || wounds(form.ID)) && d.AttackRefusal(c.side, "", form.ID) == nil {
			attacks = append(attacks, form)
		}
	}
	c.addOptions(d, plainPlot, attacks)
	for _, defence := range d.Rules.Defences {
		if p, allowed := d.defending(c.side, defence.ID); allowed && defence.ID != d20.NoDefence {
			c.addOptions(d, p, attacks)
		}
	}
}

// worthDeclaring lists the called shots that could do more than a plain blow, the stunts and the kung-fu strikes.
// Muster's duelists kill with a strike only in a duel to the death.
func (d *Duel) worthDeclaring(s Side) (declarations []Declaration) {
	f, foe := d.pair(s)
	couldNumb := f.blow(d.Rules, d20.MainHand).MaxDamage(&foe.Fighter) > foe.NumbingDamage()
	ac := func(called string) int {
		return foe.FightingAC(d.Rules, d.Setup.Exposure(&foe.Fighter, called), d.State.Round).Total()
	}
	for _, l := range d.Rules.Locations {
		if couldNumb || ac(l.ID)+d.Rules.CalledShot >= ac("")-1 {
			declarations = append(declarations, Declaration{Called: l.ID})
		}
	}
	for _, stunt := range ownStunts {
		if d.StuntRefusal(s, stunt) == nil && !f.Beast {
			declarations = append(declarations, Declaration{Stunt: stunt})
		}
	}
	for _, t := range d.Strikes(s) {
		if t.Use != rules.UseLingering && (t.Save != "death" || d.Setup.ToTheDeath()) {
			declarations = append(declarations, Declaration{Technique: t.Name})
		}
	}
	return declarations
}

// addOptions adds each attack and declaration that goes with a defence.
func (c *composer) addOptions(d *Duel, p Plot, attacks []rules.Form) {
	for declares, declared := range c.declarations {
		d.Fighter(c.side).Declared = declared
		for _, form := range attacks {
			p.Attack = form.ID
			if !declared.goesWith(form.ID) || form.ID == shieldPunch && p.Defence != d20.NoDefence {
				continue
			}
			limbs := d.plannedAttacks(c.side, p)
			if len(limbs) == 0 && (declares != 0 || form.ID != PlainAttack) {
				continue
			}
			o := option{plot: p, declares: declares}
			for i, with := range limbs {
				kind := blowKind{with: with, attack: PlainAttack, declared: Declaration{Technique: declared.Technique}}
				if i == 0 {
					kind = blowKind{with: with, first: true, attack: PlainAttack, declared: declared}
				}
				if i == 0 && (!wounds(form.ID) || form.ID == shieldPunch) {
					kind.attack = form.ID
				}
				o.blows = append(o.blows, c.aim(kind, form))
			}
			c.options = append(c.options, o)
		}
	}
}

// goesWith reports whether Muster would make a form of attack with what is declared.
func (c Declaration) goesWith(attack string) bool {
	if c.Technique != "" || c.Draw != "" || c.Stunt != "" && c.Stunt.TakesAttack(c.StuntDetails) {
		return attack == PlainAttack
	}
	return c.Called == "" || wounds(attack) && attack != shieldPunch
}

// wounds reports whether a form of attack is a blow for damage.
func wounds(attack string) bool {
	return !slices.Contains([]string{d20.Sap, d20.Trip, d20.Trap, d20.Disarm}, attack)
}

func (c *composer) aim(kind blowKind, form rules.Form) *aimedBlow {
	d, b := c.matchup, c.blow(kind)
	bonus := func(suited bool) int { return d.appendFormModifiers(nil, c.side, &form, &b.hand, suited).Total() }
	key := aiming{kind, bonus(false), bonus(true)}
	if known := c.aimed[key]; known != nil {
		return known
	}
	aimed := new(aimedBlow)
	for guard, plot := range c.guards {
		if plot != nil {
			aimed.plain[guard] = c.atTypicalGuess(b, guard, key.plain)
			aimed.suited[guard] = c.atTypicalGuess(b, guard, key.suited)
			aimed.spendsGuard[guard] = b.meetings[guard].spendsGuard
		}
	}
	for steps := range aimed.bySteps {
		aimed.bySteps[steps] = b.outcome(aimAt{c.unguarded, d.guessModifier(steps) + key.plain})
	}
	c.aimed[key] = aimed
	return aimed
}

// atTypicalGuess is a blow's outcome for a typical guess, which a reading sometimes brings a step nearer.
func (c *composer) atTypicalGuess(b *rehearsedBlow, guard, bonus int) *outcome {
	mean, steps := new(outcome), c.board.TypicalMiss
	mean.add(b.outcome(aimAt{guard, c.matchup.guessModifier(steps) + bonus}), 1-c.reads)
	mean.add(b.outcome(aimAt{guard, c.matchup.guessModifier(max(steps-1, 0)) + bonus}), c.reads)
	return mean
}
