package exchange

import (
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/importplan"
)

// creatureFields are the columns that mark a table of creatures.
var creatureFields = []importplan.Field{
	importplan.HitDice, importplan.HP, importplan.MaxHP, importplan.THAC0, importplan.Str, importplan.Kind,
	importplan.Army, importplan.Rest, importplan.Class, importplan.Level, importplan.AC,
}

// otherLists are the tables that have names but no creatures. Each is known by so many of its headings, and may share some creatureFields.
var otherLists = []struct {
	of       string
	signs    int
	headings []string
	shares   []importplan.Field
}{
	{"spells", 2, []string{"range", "duration", "school", "casting time", "components", "area of effect"},
		[]importplan.Field{importplan.Class, importplan.Level}},
	{"goods", 1, []string{"cost", "price", "value"}, nil},
	{"goods", 2, []string{"cost", "price", "value", "weight", "wt", "encumbrance"}, []importplan.Field{importplan.AC}},
	{"addresses", 2, []string{"email", "e-mail", "phone", "telephone", "address"}, nil},
}

// otherList says what the table is a list of, if it is plainly not one of creatures.
func (t *Table) otherList() string {
	for _, list := range otherLists {
		signs := 0
		for _, c := range t.Columns {
			heading, _, _ := strings.Cut(entity.Fold(c.Heading), " (")
			if c.Field == importplan.Remark && slices.Contains(list.headings, heading) {
				signs++
			}
		}
		marksCreatures := func(f importplan.Field) bool { return t.has(f) && !slices.Contains(list.shares, f) }
		if signs >= list.signs && !slices.ContainsFunc(creatureFields, marksCreatures) {
			return list.of
		}
	}
	return ""
}

func (t *Table) mayHoldCreatures() bool { return t.otherList() == "" }
