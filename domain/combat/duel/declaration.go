package duel

import (
	"cmp"
	"fmt"
	"strings"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Declaration is what a duelist announces before the plots are set.
type Declaration struct {
	// Called is the location of the round's one called shot.
	Called string    `json:"called,omitzero"`
	Stunt  d20.Stunt `json:"stunt,omitzero"`
	d20.StuntDetails
	// Pass is the one pass to make if a roll opens it, or d20.NoPass. With none, the choice follows each roll.
	Pass string `json:"pass,omitzero"`
	// Technique is a kung-fu strike, which takes the place of a normal attack, or a stance, which takes the round.
	Technique string `json:"technique,omitzero"`
	// Draw is a weapon to draw from the belt in place of an attack, by its name on the sheet.
	Draw string `json:"draw,omitzero"`
	// Lethal makes all of a trained pummeller's damage real.
	Lethal bool `json:"lethal,omitzero"`
	// WeakSpot is a step onto a weak part of a rotten bridge.
	WeakSpot bool `json:"weak_spot,omitzero"`
	// ExtraPunch makes a plotted shield punch a further attack, with the penalties for two weapons.
	ExtraPunch bool `json:"extra_punch,omitzero"`
	// Bonus is the GM's modifier to the round's attacks.
	Bonus int `json:"bonus,omitzero"`
}

// needsAttack reports whether anything is declared that takes an attack, or rides on one.
func (c Declaration) needsAttack() bool {
	return cmp.Or(c.Called, string(c.Stunt), c.Technique, c.Draw) != ""
}

// Describe writes what is declared, or nothing.
func (c Declaration) Describe(r *rules.Fight) string {
	var parts []string
	addIf := func(holds bool, part string) {
		if holds {
			parts = append(parts, part)
		}
	}
	if c.Called != "" {
		l, _ := r.Location(c.Called)
		parts = append(parts, "a called shot to the "+explain.Lower(l.Name))
	}
	addIf(c.Stunt != "", explain.Lower(c.Stunt.Label()))
	addIf(c.Technique != "", c.Technique)
	addIf(c.Draw != "", "draws the "+c.Draw)
	addIf(c.Pass == d20.NoPass, "no pass")
	addIf(c.Pass != "" && c.Pass != d20.NoPass, c.Pass+" if it opens")
	addIf(c.Lethal, "lethal blows")
	addIf(c.ExtraPunch, "any shield punch is an extra attack")
	addIf(c.WeakSpot, "steps on a weak spot")
	addIf(c.Bonus != 0, fmt.Sprintf("%+d from the GM", c.Bonus))
	return strings.Join(parts, "; ")
}

// DescribeAloud writes what the foe hears declared: the called shot and the stunt.
func (c Declaration) DescribeAloud(r *rules.Fight) string {
	return Declaration{Called: c.Called, Stunt: c.Stunt}.Describe(r)
}

// StuntRefusal says why a side cannot try a stunt, or nothing if it can.
func (d *Duel) StuntRefusal(s Side, stunt d20.Stunt) error {
	f, foe := d.pair(s)
	return d.Setup.StuntRefusal(d.Rules.D20, stunt, &f.Fighter, &foe.Fighter)
}

// Declare edits what a side announces for the round.
func (d *Duel) Declare(s Side, edit func(*Declaration)) error {
	if err := d.requireStage(d.Stage == Plotting); err != nil {
		return err
	}
	f := d.Fighter(s)
	declared := &f.Declared
	f.editDeclaration(edit)
	if err := d.normaliseDeclaration(s, declared); err != nil {
		return err
	}
	switch {
	case declared.Called != "" && declared.Stunt.IsCalledShot():
		return d20.Forbid("there is one called shot a round, and that stunt is one")
	case declared.Called != "" && f.busyAllRound(d.Rules):
		return d20.Forbid("that takes the whole round, which leaves no attack for a called shot")
	case declared.Technique != "" && declared.Stunt != "" && declared.Stunt.TakesAttack(declared.StuntDetails):
		return d20.Forbid("a technique and a stunt would both take the round's first attack")
	case declared.Draw != "" && (declared.Technique != "" || declared.Stunt != ""):
		return d20.Forbid("drawing a weapon leaves no room for a technique or a stunt")
	case declared.Lethal && !f.Trained:
		return d20.Forbid("a lethal blow needs the unarmed combat proficiency")
	case declared.WeakSpot && d.Setup.WeakSpotRefusal() != nil:
		return d.Setup.WeakSpotRefusal()
	}
	if f.Temperament != "" && f.Plot != nil {
		d.plotRoomForDeclaration(s)
	}
	return nil
}

// editDeclaration applies an edit of the GM's. A called shot, stunt or strike of theirs takes the place of Muster's.
func (f *Duelist) editDeclaration(edit func(*Declaration)) {
	fresh := *f
	fresh.withdrawMustersDeclaration()
	edit(&fresh.Declared)
	if fresh.Declared.needsAttack() {
		*f = fresh
	} else {
		edit(&f.Declared)
	}
}

// DeclarationRefusal says why a side's declaration cannot be edited so, or nothing if it can.
func (d *Duel) DeclarationRefusal(s Side, edit func(*Declaration)) error {
	return d.Clone().Declare(s, edit)
}

// normaliseDeclaration gives each part of a declaration its proper name, and refuses any that the side cannot make.
func (d *Duel) normaliseDeclaration(s Side, declared *Declaration) error {
	checks := []error{
		d.StuntRefusal(s, declared.Stunt),
		declared.Normalise(d.Rules, declared.Stunt, &d.Fighter(s).Fighter),
		entity.CheckRange("the modifier", declared.Bonus, -20, 20),
	}
	if declared.Called != "" {
		location, err := d.Rules.Location(declared.Called)
		declared.Called = location.ID
		checks = append(checks, err)
	}
	if declared.Technique != "" {
		t, err := d.Rules.KungFu.Technique(declared.Technique)
		declared.Technique = t.Name
		checks = append(checks, err, d.TechniqueRefusal(s, t))
	}
	if declared.Draw != "" {
		checks = append(checks, d.DrawRefusal(s, declared.Draw))
		spare := d.Fighter(s).Spare
		if i := d20.FindWeapon(spare, declared.Draw); i >= 0 {
			declared.Draw = spare[i].ItemName()
		}
	}
	a, b := d.atPlainAttack(s)
	pass, err := a.NamePass(b, declared.Pass)
	declared.Pass = pass
	return entity.FirstError(append(checks, err)...)
}

// atPlainAttack imagines a side's first attack of the round, made with no defence.
func (d *Duel) atPlainAttack(s Side) (*action, *d20.Blow) {
	a := d.newAction(nil)
	f, foe := a.pair(s)
	a.State.Queue = nil
	for i, with := range a.plannedAttacks(s, Plot{Defence: d20.NoDefence}) {
		if i > 0 {
			a.State.Queue = append(a.State.Queue, QueuedAttack{Side: s, With: with})
		}
	}
	b := f.blow(a.Rules, d20.MainHand)
	b.At = &foe.Fighter
	b.First = true
	return a, &b
}

// CalledShotWarning warns when a side has declared a called shot, and its best ordinary blow cannot numb the foe.
func (d *Duel) CalledShotWarning(s Side) string {
	if d.Fighter(s).Declared.Called == "" {
		return ""
	}
	_, b := d.atPlainAttack(s)
	return b.CalledShotWarning()
}

// SetThrownAtTable says whether the rest of this round's dice are thrown at the table, whatever the campaign's setting.
func (d *Duel) SetThrownAtTable(thrown bool) error {
	d.State.Thrown = thrown
	return d.requireStage(d.Stage == Plotting || d.Stage == Adjusting)
}

// ChangeStyle has a side fight in another style from this round on, or in none.
func (d *Duel) ChangeStyle(s Side, style string) error {
	if err := d.requireStage(d.Stage == Plotting); err != nil {
		return err
	}
	return d.Fighter(s).ChangeStyle(d.Rules.Fencing, style)
}
