package importplan

import "slices"

// Field is what a cell holds. Its value is the heading under which it is exported.
type Field string

// The fields of characters and units.
const (
	// Remark is text with no field of its own, which goes to the notes under its heading.
	Remark Field = ""
	// LeftOut is a column that the GM does not want.
	LeftOut Field = "Leave out"

	Name       Field = "Name"
	Kind       Field = "Kind"
	Class      Field = "Class"
	Level      Field = "Level"
	HitDice    Field = "HD"
	Str        Field = "Str"
	StrPercent Field = "Str %"
	Dex        Field = "Dex"
	Con        Field = "Con"
	Int        Field = "Int"
	Wis        Field = "Wis"
	Cha        Field = "Cha"
	MaxHP      Field = "Max HP"
	HP         Field = "HP"
	MaxDP      Field = "Max DP"
	DP         Field = "DP"
	Armour     Field = "Armour"
	Shield     Field = "Shield"
	AC         Field = "AC"
	THAC0      Field = "THAC0"
	Saves      Field = "Saves"
	Weapon     Field = "Weapon"
	OffHand    Field = "Off hand"
	Attacks    Field = "Attacks"
	Damage     Field = "Damage"
	Size       Field = "Size"
	XP         Field = "XP"
	Gold       Field = "Gold"
	Status     Field = "Status"
	Gear       Field = "Gear"
	Notes      Field = "Notes"
	// Rest is whatever of a sheet has no column, as JSON.
	Rest Field = "Rest of the sheet"

	Army      Field = "Army"
	Count     Field = "Men"
	Present   Field = "Present"
	Wounded   Field = "Wounded"
	Polearm   Field = "Polearms"
	Missile   Field = "Missiles"
	Mount     Field = "Mount"
	ExtraAP   Field = "Extra AP"
	StatedAP  Field = "Stated AP"
	Leader    Field = "Leader"
	Casters   Field = "Casters"
	ArmyNotes Field = "Army notes"
)

// Abilities are the fields of the six ability scores.
var Abilities = []Field{Str, Dex, Con, Int, Wis, Cha}

// Label is the field as the GM reads it.
func (f Field) Label() string {
	if f == Remark {
		return "Add to notes"
	}
	return string(f)
}

// Fields lists what a column of characters, or of units, can hold.
func Fields(units bool) []Field {
	if units {
		return slices.Concat([]Field{Remark, LeftOut, Army, Name}, fieldsOf(unitColumns), []Field{Leader, Casters, Notes, ArmyNotes})
	}
	return slices.Concat([]Field{Remark, LeftOut, Name, Army}, fieldsOf(characterColumns), []Field{Notes})
}
