package rules_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/rules"
)

func TestEveryFigureAndEveryListHasBounds(t *testing.T) {
	var walk func(path string, of reflect.Type, bounds rules.Bounds)
	walk = func(path string, of reflect.Type, bounds rules.Bounds) {
		switch kind := of.Kind(); {
		case kind == reflect.String || kind == reflect.Bool:
		case kind == reflect.Int || of == reflect.TypeFor[rules.Fraction]() || of == reflect.TypeFor[dice.Expr]():
			if r := bounds.Figures(); r.Least >= r.Most {
				t.Errorf(`%s needs a tag such as range:"1..100"`, path)
			}
		case kind == reflect.Slice || kind == reflect.Array:
			if r := bounds.Rows(); kind == reflect.Slice && (r.Most == 0 || r.Least > r.Most) {
				t.Errorf(`%s needs a tag such as rows:"1..100"`, path)
			}
			walk(path, of.Elem(), bounds.OfItems())
		case kind == reflect.Pointer || of == reflect.TypeFor[map[string]int]():
			walk(path, of.Elem(), bounds)
		case kind == reflect.Struct:
			for field := range of.Fields() {
				if field.IsExported() && field.Tag.Get("json") != "-" {
					walk(path+"."+field.Name, field.Type, bounds.OfField(field))
				}
			}
		default:
			t.Errorf("%s is a %s, whose bounds nothing checks", path, of)
		}
	}
	for _, source := range standard.Sources {
		walk(source.Name, source.Type, rules.Bounds{})
	}
}

func TestAFigureOutOfBoundsIsRefusedByItsKeyWithItsRange(t *testing.T) {
	for _, c := range []struct{ file, sound, broken, want string }{
		{"dueling", "initiative_die = 10", "initiative_die = 1", "dueling, initiative_die: it must be from 2 to 100, not 1"},
		{"schools", "months = 1 ", "months = -5 ", "schools, months: it must be from 0 to 60, not -5"},
		{"mass-battle", "winner_wounded = 50", "winner_wounded = 150", "winner_wounded: it must be from 0 to 100, not 150"},
		{"mass-battle", "wounded_return = 25", "wounded_return = 1000", "wounded_return: it must be from 0 to 100, not 1000"},
		{"dueling", `"3d10"`, `"3d10-4"`, "sap_rounds: every roll must be from 0 to 1,000, not 3d10-4"},
		{"dueling", `"2d4", "2d6"`, `"2d4", "2d6 x 9"`, "severity, number 3: every roll must be from 0 to 100, not 2d6 x 9"},
		{"schools", `dice = "1d3"`, `dice = "1d20"`, `"Ineredar's Rebuke", steps, number 1, dice: every roll must be from 0 to 12`},
		{"osric", `shots = "3"`, `shots = "21/2"`, `"dart", shots: it must be from 0 to 10, not 21/2`},
		{"saga-gear", `factor = "1.5"`, `factor = "NaN"`, `"padded", factor: it must be from 0 to 99, not NaN`},
		{"saga-gear", "str = -6", "str = -60", `"knife", str: it must be from -30 to 30, not -60`},
		{"weapons", "knockdown = 8", "knockdown = 1", `"awl pike", knockdown: it must be 0, or from 2 to 100, not 1`},
		{"melee", "S = 5", "S = 0", "knockdown, S: it must be from 1 to 100, not 0"},
		{"kung-fu", "most = 95", "most = 101", "figures, most: it must be from 0 to 100, not 101"},
		{"kung-fu", "cost = 25", "cost = 10001", "figures, cost: it must be from 0 to 10,000, not 10001"},
		{"characters", "[4, 3]", "[0, 0]", `"warrior", weapon_slots, number 2: it must be from 1 to 100, not 0`},
		{"saga", `wall", value = 4`, `wall", value = 0`, `crowding, "Back to a wall", value: it must be from 1 to 100, not 0`},
		{"dueling", "attacks = [1, 9, 12]", "attacks = []", `"Leap Back", attacks: it must have from 1 to 12 entries, not 0`},
	} {
		err := parseWithTypo(c.file, c.sound, c.broken)
		must.Tell(t, err, c.want)
		must.Fail(t, err, entity.ErrOutOfRange)
	}
}

func TestStoredRulesAreMendedAndStoredAgainAsTheyWere(t *testing.T) {
	var stored *rules.Duel
	must.Succeed(t, json.Unmarshal(must.Have(json.Marshal(standard.Duel)), &stored))
	stored.InitiativeDie = 1
	stored.Guess = 3
	delete(stored.D20.Knockdown, "M")
	stored.Locations[0].Results = nil
	own := rules.Pass{Name: "Storm", Tier: 1, Steps: []rules.EffectStep{{Do: rules.DoMoreAttacks, Dice: dice.D(100)}}}
	stored.Fencing.Passes = append(stored.Fencing.Passes, own)
	original := must.Have(json.Marshal(stored))

	must.Succeed(t, rules.MendStored(stored))
	var told []string
	for _, fault := range stored.Faults {
		told = append(told, fault.Describe())
	}
	must.Equal(t, "the faults", told, []string{
		"melee, knockdown, M: it must be from 1 to 100, not 0. Muster plays by 7.",
		`schools, passes, "Storm", steps, number 1, dice: every roll must be from 0 to 12, not 1d100. Muster plays by 12.`,
		"dueling, initiative_die: it must be from 2 to 100, not 1. Muster plays by 10.",
		`dueling, locations, "Head", results: it must have from 1 to 20 entries, not 0. Muster plays by the standard ones.`,
	})
	must.Equal(t, "the initiative die", stored.InitiativeDie, 10)
	must.Equal(t, "the knockdowns", stored.D20.Knockdown, standard.Duel.D20.Knockdown)
	must.Equal(t, "the called shots", stored.Locations, standard.Duel.Locations)
	must.Equal(t, "the attacks granted", must.Have(stored.Fencing.Pass("Storm")).Steps[0].Dice, dice.Expr{Plus: 12})
	must.Equal(t, "a sound house rule", stored.Guess, 3)
	must.Equal(t, "what is stored", string(must.Have(rules.StoredJSON(stored))), string(original))
}
