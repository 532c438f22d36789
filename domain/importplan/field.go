package importplan

import (
	"slices"
	"strings"
	"unicode"

	"muster/domain/entity"
)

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

// otherHeadings are each field's usual headings beside its own, in English, German and French, as lettersAndDigits writes them.
var otherHeadings = map[Field]string{
	LeftOut: "",
	Name: "charactername npcname pcname monstername unitname fullname character char monster creature npc pc " +
		"unit units troop troops trooptype regiment who charakter figur einheit nom unité",
	Kind:       "pcnpc pcornpc",
	Class:      "classes cls characterclass classlevel classandlevel klasse classe",
	Level:      "lvl lv lev levels stufe niveau",
	HitDice:    "hitdice hitdie tw trefferwürfel dv",
	Str:        "strength st s stärke force",
	StrPercent: "%str strength% exceptionalstrength exstr strpercent",
	Dex:        "dexterity dx ge geschick geschicklichkeit dextérité",
	Con:        "constitution cn ko konstitution",
	Int:        "intelligence in i intelligenz",
	Wis:        "wisdom ws w we weisheit sagesse",
	Cha:        "charisma chr ch charisme",
	MaxHP:      "hpmax maxhitpoints maximumhp maximumhitpoints fullhp totalhp maxhits",
	HP:         "hits hitpoints hitpts hps currenthp hpcurrent curhp tp trefferpunkte pv",
	MaxDP:      "dpmax fulldp",
	DP:         "defencepool defensepool",
	Armour:     "armor armourtype armortype armourworn rüstung armure",
	Shield:     "schild bouclier",
	AC:         "armourclass armorclass rk rüstungsklasse ca",
	THAC0:      "thaco thac etw0 tac0",
	Saves:      "savingthrows",
	Weapon:     "weapons mainhand arms waffe waffen arme armes",
	OffHand:    "offhandweapon secondweapon",
	Attacks:    "at att atk noofattacks numberofattacks attacksround angriffe",
	Damage:     "dmg dam damageattack schaden dégâts",
	Size:       "sz",
	XP:         "exp experience experiencepoints xpvalue ep erfahrung",
	Gold:       "gp money purse goldpieces",
	Status:     "",
	Gear:       "equipment items inventory possessions ausrüstung",
	Notes:      "note comments comment remarks description notizen notiz anmerkungen bemerkungen",
	Rest:       "",
	Army:       "armyname armies armee heer armée",
	Count: "number count no num qty quantity headcount soldiers figures noappearing numberappearing " +
		"fullstrength anzahl mann nombre effectif",
	Present:   "fit presentstrength",
	Wounded:   "",
	Polearm:   "polearm pikes",
	Missile:   "missile ranged missileweapons",
	Mount:     "mounts mounted steed reittier monture",
	ExtraAP:   "extra",
	StatedAP:  "ap armypoints",
	Leader:    "commander general anführer",
	Casters:   "spellcasters casterlevels",
	ArmyNotes: "",
}

var fieldsByHeading = func() map[string]Field {
	all := map[string]Field{}
	for field, others := range otherHeadings {
		all[lettersAndDigits(string(field))] = field
		for heading := range strings.FieldsSeq(others) {
			all[heading] = field
		}
	}
	return all
}()

// lettersAndDigits keeps only a heading's letters, digits and per cent sign, in lower case.
func lettersAndDigits(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '%' {
			return r
		}
		return -1
	}, entity.Fold(heading))
}

// FieldOf recognises a heading, with or without a gloss in brackets: "Hit points", "HP (max)", "Gold (gp)".
func FieldOf(heading string) (Field, bool) {
	const longestHeading = 60
	if len(heading) > longestHeading {
		return Remark, false
	}
	if field, known := fieldsByHeading[lettersAndDigits(heading)]; known {
		return field, true
	}
	bare, gloss, _ := strings.Cut(strings.ReplaceAll(heading, "[", "("), "(")
	field, known := fieldsByHeading[lettersAndDigits(bare)]
	if field == AC && strings.Contains(strings.ToLower(gloss), "asc") {
		return Remark, false
	}
	return field, known
}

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
