package importplan

import (
	"cmp"
	"slices"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/roster"
)

// resident is a character or a unit that the campaign already has.
type resident struct {
	character *roster.Character
	unit      *army.Unit
	name      string
	// importedAs is its name in the file, if an import had to number it.
	importedAs string
	// matched is set once a record is found to describe it.
	matched bool
}

// arrival is a record that needs a name in the campaign. Its line has that name.
type arrival struct {
	record   *Record
	line     *Line
	army     string
	creature creature
	matched  bool
}

func (a *arrival) key() string { return nameKey(a.army, a.line.Name) }

func (a *arrival) stemKey() string { return nameKey(a.army, stemOf(a.line.Name)) }

// matcher decides whether each record describes someone who is there already, or a newcomer. Its maps are keyed by nameKey.
type matcher struct {
	Base
	names        namer
	byName       map[string]*resident
	byImportedAs map[string][]*resident
}

// nameRecords gives each line the name of whoever its record updates, or else a free name, and says why.
func nameRecords(base Base, records []Record, lines []Line, addAll bool) {
	m := &matcher{Base: base, names: newNamer(records), byName: map[string]*resident{}, byImportedAs: map[string][]*resident{}}
	for _, c := range base.Campaign.Characters.All() {
		m.addResident("", &resident{character: c, name: c.Name, importedAs: c.ImportedAs})
	}
	for _, u := range base.Campaign.Units.All() {
		m.addResident(base.Campaign.Armies.Get(u.Army).Name, &resident{unit: u, name: u.Name, importedAs: u.ImportedAs})
	}
	arrivals := m.arrivals(records, lines)
	if !addAll {
		for _, match := range []func(*arrival){m.matchByName, m.matchEarlierImport} {
			for _, a := range arrivals {
				match(a)
			}
			arrivals = slices.DeleteFunc(arrivals, func(a *arrival) bool { return a.matched })
		}
	}
	m.nameNewcomers(arrivals, addAll)
}

func (m *matcher) addResident(armyName string, r *resident) {
	m.byName[nameKey(armyName, r.name)] = r
	// Someone whom the GM has since given another name is no longer the file's.
	if r.importedAs != "" && entity.Fold(stemOf(r.importedAs)) == entity.Fold(stemOf(r.name)) {
		key := nameKey(armyName, r.importedAs)
		m.byImportedAs[key] = append(m.byImportedAs[key], r)
	}
}

// arrivals lists the records that have a sound name, and numbers the names that they repeat.
func (m *matcher) arrivals(records []Record, lines []Line) (arrivals []*arrival) {
	for i := range records {
		a := &arrival{record: &records[i], line: &lines[i], army: records[i].Text(Army)}
		if a.record.Skip != "" || entity.CheckName("", a.record.name()) != nil {
			continue
		}
		a.line.Name = m.names.unique(a.army, a.record.name(), a.line)
		if m.byName[a.key()] != nil || m.byImportedAs[nameKey(a.army, a.record.name())] != nil {
			a.creature = readCreature(m.Rules.Characters, a.record)
		}
		arrivals = append(arrivals, a)
	}
	return arrivals
}

// match has an arrival update a resident, if it could be them and no other record does.
func (a *arrival) match(r *resident, why string) bool {
	switch {
	case r.matched:
	case r.unit != nil:
		a.matched = a.creature.couldBeUnit(r.unit, a.record.Origin)
	default:
		a.matched = a.creature.couldBe(r.character)
	}
	if a.matched {
		r.matched = true
		a.line.Name = r.name
		a.line.Why = why
	}
	return a.matched
}

func (m *matcher) matchByName(a *arrival) {
	namesake := m.byName[a.key()]
	// The second of "2 Guards" is not the Guards 2 who was the first of them in an earlier import.
	numberedByMuster := a.record.Numbered || a.line.Name != a.record.name()
	if namesake == nil || numberedByMuster && namesake.importedAs != "" {
		return
	}
	a.match(namesake, a.creature.likeness(namesake))
}

// likeness says what a record has in common with the resident whom it updates.
func (c creature) likeness(r *resident) string {
	switch {
	case c.exportedAs != "", r.unit != nil && c.hitDice != r.unit.HitDice.String():
	case r.unit != nil, c.hitDice != "" && r.character.Kind == roster.Monster:
		return "same name and Hit Dice"
	case c.class != "":
		return "same name and class"
	}
	return "same name"
}

func (m *matcher) matchEarlierImport(a *arrival) {
	key := nameKey(a.army, a.record.name())
	earlier := m.byImportedAs[key]
	for len(earlier) > 0 && earlier[0].matched {
		earlier = earlier[1:]
	}
	m.byImportedAs[key] = earlier
	for _, r := range earlier {
		if a.match(r, "imported before, from "+a.record.name()) {
			return
		}
	}
}

// nameNewcomers numbers those whose names are taken, from the highest number in use. The members of a stat block
// stay in order: if one of them has to be numbered on, all are.
func (m *matcher) nameNewcomers(newcomers []*arrival, asked bool) {
	inTheWayOfMembers := map[string]*resident{}
	for _, a := range newcomers {
		if a.record.Numbered {
			inTheWayOfMembers[a.stemKey()] = cmp.Or(inTheWayOfMembers[a.stemKey()], m.byName[a.key()])
		}
	}
	inUse := namesInUse{taken: map[string]bool{}, highest: map[string]int{}}
	for key := range m.byName {
		inUse.take(key)
	}
	inTheWay := make([]*resident, len(newcomers))
	for i, a := range newcomers {
		inTheWay[i] = m.byName[a.key()]
		if a.record.Numbered {
			inTheWay[i] = inTheWayOfMembers[a.stemKey()]
		}
		if inTheWay[i] == nil {
			inUse.take(a.key())
		}
	}
	for i, a := range newcomers {
		if inTheWay[i] != nil {
			a.line.Name = inUse.numberOn(a.army, a.line.Name)
			m.explainNumbering(a.line, inTheWay[i], asked)
		}
	}
}

func (m *matcher) explainNumbering(line *Line, inTheWay *resident, asked bool) {
	switch {
	case asked:
		line.Why = inTheWay.name + " is kept, as asked"
		return
	case inTheWay.matched || inTheWay.importedAs != "":
		line.Why = inTheWay.name + " is someone else"
	case inTheWay.unit != nil:
		line.Why = inTheWay.name + " is HD " + inTheWay.unit.HitDice.String()
	default:
		line.Why = inTheWay.name + " is " + describeKind(inTheWay.character, m.Rules.Characters)
	}
	line.Warnings = append(line.Warnings, line.Why+", so this one is new, and is numbered on")
}
