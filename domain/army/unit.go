package army

import (
	"cmp"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/rules"
)

const (
	maxMen = 1_000_000
	// MaxAP bounds any figure of Army Points that is typed.
	MaxAP = 100_000_000
)

// Unit is a body of like troops.
type Unit struct {
	ID   entity.ID
	Army entity.ID
	Name string
	// Creature and Troop name the creature and the troop type that it was raised as, if any.
	Creature, Troop string
	// Full is the unit's whole strength and Present those fit to fight. Of the
	// difference, Wounded will recover.
	Full, Present, Wounded int
	Recovery               Recovery
	HitDice                dice.HitDice
	Armour                 string
	Polearm, Missile       bool
	Mount                  string
	// Extra is the AP that the GM adds for each man.
	Extra int
	// StatedAP, unless zero, is the unit's worth at full strength in place of any working.
	StatedAP int
	// OwnWage, unless nil, is each man's silver a month in place of the usual wage. It is replaced, never edited.
	OwnWage *int
	// ImportedAs is the unit's name in the file that it came from, if the import had to number it.
	ImportedAs string
	Service    Service
}

// NewUnit is a lightly armoured unit of one Hit Die on foot.
func NewUnit(name string, men int) Unit {
	return Unit{Name: name, Full: men, Present: men, HitDice: dice.HitDice{Dice: 1}, Armour: "light"}
}

// Key is the unit's id.
func (u Unit) Key() entity.ID { return u.ID }

// SetFull changes the whole strength. A unit at full strength stays so.
func (u *Unit) SetFull(men int) {
	if u.Present == u.Full {
		u.Present = men
	}
	u.Full = men
	u.Present = min(u.Present, men)
	u.Wounded = min(u.Wounded, u.Full-u.Present)
}

// SetPresent changes those fit to fight, and raises the whole strength if need be.
func (u *Unit) SetPresent(men int) {
	u.Present = men
	u.Full = max(u.Full, men)
	u.Wounded = min(u.Wounded, u.Full-u.Present)
}

// RecoverWounded returns the wounded to the ranks.
func (u *Unit) RecoverWounded() {
	u.Present += u.Wounded
	u.Wounded = 0
}

// TakeCasualties removes the men whom a battle has cost, and never more than are present. Those gone are dead or captured.
func (u *Unit) TakeCasualties(gone, wounded int) {
	u.Present -= min(gone, u.Present)
	wounded = min(wounded, u.Present)
	u.Present -= wounded
	u.Wounded += wounded
	if wounded > 0 {
		u.Recovery = Recovery{}
	}
}

// Normalise tidies the unit's words and refuses a unit that is out of bounds.
func (u *Unit) Normalise(r *rules.Set) error {
	u.Name = entity.Tidy(u.Name)
	grade, err := r.ParseArmourGrade(u.Armour)
	if err != nil {
		return err
	}
	u.Armour = grade.ID
	if u.Mount != "" {
		mount, err := r.Mass.Mount(u.Mount)
		if err != nil {
			return err
		}
		u.Mount = mount.ID
	}
	return entity.FirstError(
		entity.CheckName("a unit", u.Name),
		entity.CheckRange("a unit's headcount", u.Full, 1, maxMen),
		entity.CheckRange("the headcount fit to fight", u.Present, 0, u.Full),
		entity.CheckRange("the number of wounded", u.Wounded, 0, u.Full-u.Present),
		entity.CheckRange("the days that the wounded have rested", u.Recovery.Days, 0, maxMen),
		entity.CheckRange("extra AP a man", u.Extra, -100, 100),
		entity.CheckRange("a unit's stated AP", u.StatedAP, 0, MaxAP),
		entity.CheckRange("a wage", *cmp.Or(u.OwnWage, new(0)), 0, maxWage),
		u.Service.check(),
	)
}
