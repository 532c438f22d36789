package exchange_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"muster/domain/calendar"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

// The files in testdata were exported by the first release, and are never rewritten.

func (g *gm) importFrozen(name string) {
	g.t.Helper()
	data := must.Have(os.ReadFile(filepath.Join("testdata", name)))
	must.Equal(g.t, "the warnings of "+name, warnings(g.importText(name, string(data))), "")
}

// everything is the character in the frozen spreadsheets who has every part of a sheet filled in.
func everything() *roster.Character {
	return &roster.Character{
		ID: 1, Name: "Everything", Kind: roster.PC, Class: "fighter", Level: 7, HitDice: dice.HitDice{Dice: 3, Plus: 1},
		Abilities: roster.Abilities{Str: 18, StrPercent: 76, Dex: 16, Con: 15, Int: 13, Wis: 9, Cha: 8},
		HP:        31, MaxHP: 52, DP: 2, MaxDP: 5, Armour: "Chain mail", Shield: true,
		TypedTHAC0: new(12), TypedSaves: [rules.SaveCount]*int{2: new(4)},
		Arms: roster.Arms{
			Weapon: "long sword", Plus: 2, Silver: true, Proficient: []string{"long sword", "dagger", "rapier"},
			Specialty: "long sword", Specialised: 1, Skills: []string{"tumbling"}, DuelingPoints: 2, ExtraSlots: 1,
			Helm: true, ShieldSize: "L", ShieldPlus: 1, Boss: true, Buckler: true,
			Size: "L", Mount: "heavy", Encumbered: true, Weight: 210, Natures: []rules.Nature{"holy"},
			WaiverReason: "a gift", Subdual: 3, LastTreated: new(calendar.Day(0)), SavedAgainst: []roster.Adept{{ID: 1, Level: 9}},
			Natural: []dice.Expr{dice.D(4)}, OtherClasses: []roster.OtherClass{{Class: "thief", Level: 4}},
		},
		Wounds: []roster.Wound{{Condition: "blind", Stacks: 1}}, Gear: []string{"rope; 50 feet", "lantern"},
		XP: 70001, Gold: -25, Status: roster.Captive, Ransom: 700, Notes: "  =1+1\n\nOwes the guild.", Hidden: true,
	}
}

func TestAReleasedSpreadsheetGivesWholeSheets(t *testing.T) {
	for _, name := range []string{"format1-roster.csv", "format1-sheets.xlsx"} {
		g := newGM(t, false)
		g.importFrozen(name)
		must.Equal(t, name, cmp.Diff(everything(), g.character("Everything")), "")
		must.Equal(t, "the troll's level", g.character("Fen troll").Level, 3)
		must.Equal(t, "an AC of another game", *g.character("Other game").TypedAC, 15)
	}
}

func TestAReleasedWorkbookGivesItsArmy(t *testing.T) {
	g := newGM(t, false)
	g.importFrozen("format1-sheets.xlsx")
	levy := must.Have(g.Campaign().ArmyNames().Find("Fen levy"))
	must.Equal(t, "the leader", levy.Leader, g.character("Two blades").ID)
	pikes := g.Campaign().Units.All()[0]
	must.Equal(t, "the pikes' full, present and wounded", [3]int{pikes.Full, pikes.Present, pikes.Wounded}, [3]int{40, 31, 6})
}

func TestReleasedHouseRulesStillApply(t *testing.T) {
	g := newGM(t, false)
	g.importFrozen("format1-house.toml")
	must.Equal(t, "turns a day", g.Rules().Mass.TurnsADay, 8)
	must.Equal(t, "the fee for a tier", g.Rules().Fencing.Fee, 150)
	pass := must.Have(g.Rules().Fencing.Pass("Gull's Stoop"))
	must.Equal(t, "the pass's school", pass.School, "Saltwind")
	must.Equal(t, "the pass's damage", pass.Damage.Bonus, 2)
}

func TestTheRestOfTheSheetKeepsItsKeys(t *testing.T) {
	var keys []string
	for _, whole := range []reflect.Type{reflect.TypeFor[roster.Character](), reflect.TypeFor[roster.Abilities]()} {
		for field := range whole.Fields() {
			keys = append(keys, field.Tag.Get("json"))
		}
	}
	must.Equal(t, "the keys", strings.Join(keys, " "), "- - Kind Class Level HitDice Abilities HP MaxHP DP MaxDP Armour Shield "+
		"TypedAC TypedTHAC0 TypedSaves Arms Wounds Gear XP Gold Status Ransom Notes Hidden Untyped - Str StrPercent Dex Con Int Wis Cha")
}
