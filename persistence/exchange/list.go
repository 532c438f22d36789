package exchange

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/importplan"
	"muster/domain/rules"
)

var (
	// One of the sureSigns makes a creature of something with a name. Otherwise it takes two signs of either sort.
	sureSigns  = []importplan.Field{importplan.HitDice, importplan.HP, importplan.MaxHP, importplan.Class}
	otherSigns = []importplan.Field{importplan.AC, importplan.THAC0, importplan.Level, importplan.Count, importplan.Army}
	// partKeys head a part of a creature's own figures.
	partKeys = []string{"stats", "statistics", "statblock", "stat_block", "combat", "attributes", "defense", "defence", "details"}
)

// listEntries finds the creatures of a YAML or JSON file, however they are grouped.
func listEntries(values []*tree) (entries []entry) {
	for _, value := range values {
		entries = appendListed(entries, value)
	}
	for i := range entries {
		entries[i].place = "entry " + strconv.Itoa(i+1)
	}
	return entries
}

// figures is what some values say of a creature.
type figures struct {
	values []*tree
	name   *tree
	// sure and other count the signs of each sort.
	sure, other int
}

// findFigures looks through a mapping, and through any part of it such as "stats: {ac: 5, hd: 2}".
func findFigures(t *tree) (f figures) {
	for _, b := range t.branches {
		isPart := slices.Contains(partKeys, strings.ToLower(b.key)) && slices.ContainsFunc(b.branches, isSign)
		if isPart {
			f.values = append(f.values, b.branches...)
		} else {
			f.values = append(f.values, b)
		}
	}
	for _, b := range f.values {
		switch field, _ := importplan.FieldOf(b.key); {
		case field == importplan.Name && nameIn(b) != "" && (f.name == nil || strings.EqualFold(b.key, "name")):
			f.name = b
		case slices.Contains(sureSigns, field):
			f.sure++
		case slices.Contains(otherSigns, field):
			f.other++
		}
	}
	return f
}

// isCreature asks more of something that is named only by its key: Hit Dice or hit points, which a block of defaults lacks.
func (f figures) isCreature() bool {
	return f.sure+f.other >= 2 && (f.name != nil || slices.ContainsFunc(f.values, isVitality))
}

// nameIn is a value as a name. It may be a link to a note, which YAML takes for a list in a list unless it is quoted.
func nameIn(t *tree) string {
	if t == nil {
		return ""
	}
	if len(t.branches) == 1 && len(t.branches[0].branches) == 1 && t.branches[0].branches[0].key == "" {
		return t.branches[0].branches[0].value
	}
	return wikiLink.ReplaceAllString(t.value, "$1")
}

func appendListed(entries []entry, t *tree) []entry {
	f := findFigures(t)
	name := cmp.Or(nameIn(f.name), t.key)
	if units := cmp.Or(t.branch("units"), t.branch("troops")); len(units.all()) > 0 && cmp.Or(t.text("army"), name) != "" {
		return append(entries, unitsOf(t, units, cmp.Or(t.text("army"), name))...)
	}
	variants := variantsOf(f, name)
	if variants != nil && !slices.ContainsFunc(f.values, isVitality) {
		return append(entries, variants...)
	}
	if !f.isCreature() {
		before := len(entries)
		for _, b := range t.branches {
			entries = appendListed(entries, b)
		}
		if f.name == nil || slices.ContainsFunc(entries[before:], func(e entry) bool { return e.skip == "" }) {
			return entries
		}
		entries = entries[:before]
	}
	return append(append(entries, f.entry(name)), variants...)
}

func (f figures) entry(name string) entry {
	e := entry{name: name, takesKind: true, takesArmy: true}
	e.read = func(r *rules.Set, record *importplan.Record) {
		readListed(r, record, slices.DeleteFunc(slices.Clone(f.values), func(b *tree) bool { return b == f.name || isVariants(b) }))
	}
	if !f.isCreature() && f.sure == 0 {
		e.skip = importplan.Quote(name) + " has no Hit Dice, hit points or class, so it is not a creature"
	}
	return e
}

// unitsOf lists the units under an army, each with the army's name and leader.
func unitsOf(army, units *tree, armyName string) (entries []entry) {
	for _, unit := range units.branches {
		f := findFigures(unit)
		if f.sure+f.other == 0 {
			entries = appendListed(entries, unit)
			continue
		}
		f.values = append(f.values, &tree{key: "army", value: armyName}, &tree{key: "leader", value: army.text("leader", "commander")})
		f.other++
		entries = append(entries, f.entry(cmp.Or(nameIn(f.name), unit.key)))
	}
	return entries
}

func isVariants(t *tree) bool { return strings.EqualFold(t.key, "variants") }

// variantsOf lists the variants of a kind that have figures of their own. Each has the kind's name, and its figures where it lacks any.
func variantsOf(kind figures, kindName string) (entries []entry) {
	const mostShared = 100
	i := slices.IndexFunc(kind.values, isVariants)
	if i < 0 || len(kind.values) > mostShared {
		return nil
	}
	for _, variant := range kind.values[i].branches {
		own := findFigures(variant)
		if own.sure+own.other == 0 {
			continue
		}
		merged := &tree{branches: own.values}
		for _, b := range kind.values {
			if b != kind.name && merged.branch(b.key) == nil {
				merged.branches = append(merged.branches, b)
			}
		}
		name := cmp.Or(nameIn(own.name), variant.key, kindName)
		if stem, _, _ := strings.Cut(kindName, ","); !strings.Contains(entity.Fold(name), entity.Fold(stem)) {
			name = kindName + " (" + name + ")"
		}
		entries = append(entries, findFigures(merged).entry(name))
	}
	return entries
}

func isSign(t *tree) bool {
	field, _ := importplan.FieldOf(t.key)
	return slices.Contains(sureSigns, field) || slices.Contains(otherSigns, field)
}

func isVitality(t *tree) bool {
	field, _ := importplan.FieldOf(t.key)
	return field != importplan.Class && slices.Contains(sureSigns, field)
}
