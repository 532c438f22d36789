package importplan

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/army"
	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Verdict is what an import does with a record.
type Verdict string

// The verdicts.
const (
	Added     Verdict = "Add"
	Updated   Verdict = "Update"
	Unchanged Verdict = "Same"
	Skipped   Verdict = "Skip"
)

// Line is what becomes of one record.
type Line struct {
	Verdict     Verdict
	Place, Name string
	// Reading is the figures as they were read, or why the record is skipped.
	Reading  string
	Warnings []string
}

// Plan is what some records would do to a campaign.
type Plan struct {
	Lines []Line
	// These are the things that are new or changed. New ones have ids up to LastID.
	Characters []*roster.Character
	Armies     []*army.Army
	Units      []*army.Unit
	LastID     entity.ID
	// NewArmies counts the armies raised.
	NewArmies int
}

// Ground is the campaign that records are read against.
type Ground struct {
	Campaign *campaign.Campaign
	Rules    *rules.Set
	LastID   entity.ID
}

type planner struct {
	Plan
	Ground     Ground
	characters map[string]*roster.Character
	armies     map[string]*muster
	mustered   []*muster
	units      map[string]*army.Unit
	names      namer
}

// Make works out a plan. Things are matched by name, so the same records a second time change
// nothing. progress hears how many records are done, and may stop the work with an error.
func Make(g Ground, records []Record, progress func(done int) error) (*Plan, error) {
	p := &planner{Plan: Plan{LastID: g.LastID, Lines: make([]Line, len(records))}, Ground: g,
		characters: map[string]*roster.Character{}, armies: map[string]*muster{}, units: map[string]*army.Unit{}, names: newNamer(records)}
	for _, c := range g.Campaign.Characters.All() {
		p.characters[entity.Fold(c.Name)] = c
	}
	for _, a := range g.Campaign.Armies.All() {
		p.armies[entity.Fold(a.Name)] = &muster{Army: a.Clone(), line: -1}
	}
	for _, u := range g.Campaign.Units.All() {
		p.units[keyOf(g.Campaign.Armies.Get(u.Army).Name, u.Name)] = u
	}
	// Characters come first, since an army may name one of them as its leader.
	done := 0
	for _, units := range []bool{false, true} {
		for i := range records {
			if units != (records[i].Cell(Army).Text != "") {
				continue
			}
			p.take(i, &records[i], units)
			if done++; done%500 == 0 && progress != nil {
				if err := progress(done); err != nil {
					return nil, err
				}
			}
		}
	}
	for _, m := range p.mustered {
		p.closeMuster(m)
	}
	return &p.Plan, nil
}

func (p *planner) newID() entity.ID { p.LastID++; return p.LastID }

func (p *planner) take(i int, record *Record, unit bool) {
	line := &p.Lines[i]
	*line = Line{Place: record.Place, Name: clip(record.Cell(Name).Text, 80), Warnings: slices.Clone(record.Warnings)}
	var err error
	switch {
	case record.Skip != "":
		err = aside(record.Skip)
	case unit:
		err = p.takeUnit(i, record)
	default:
		err = p.takeCharacter(line, record)
	}
	if err != nil {
		line.Verdict, line.Reading = Skipped, err.Error()
	}
}

func (p *planner) takeCharacter(line *Line, record *Record) error {
	name := entity.Tidy(record.Cell(Name).Text)
	if err := entity.CheckName("a character", name); err != nil {
		return err
	}
	line.Name = p.names.give("", name, line)
	old, was := p.characters[entity.Fold(line.Name)], newSheet(line.Name, record)
	if old != nil {
		was = *old
	}
	c, warnings := readSheet(p.Ground.Rules, was, record)
	if err := c.Settle(p.Ground.Rules); err != nil {
		return err
	}
	line.Reading, line.Warnings = describe(c, p.Ground.Rules), append(line.Warnings, warnings...)
	switch {
	case old == nil:
		c.ID, line.Verdict = p.newID(), Added
	case reflect.DeepEqual(c, old):
		line.Verdict = Unchanged
		return nil
	default:
		line.Verdict, line.Reading = Updated, changes(&sheet{*old, p.Ground.Rules, record}, &sheet{*c, p.Ground.Rules, record}, sheetColumns, line.Reading)
	}
	p.characters[entity.Fold(c.Name)], p.Characters = c, append(p.Characters, c)
	return nil
}

func describe(c *roster.Character, r *rules.Set) string {
	calling := c.Calling(r.Characters) + onlyIf(c.Arms.AlsoClass != "", "/"+c.Arms.AlsoClass)
	parts := []string{calling, onlyIf(c.HP != c.MaxHP, strconv.Itoa(c.HP)+" of ") + strconv.Itoa(c.MaxHP) + " hp",
		"AC " + strconv.Itoa(c.AC(r.Characters).Total()), "THAC0 " + strconv.Itoa(c.THAC0(r.Characters).Total()),
		c.Arms.Weapon, writeDamage(c.Arms.Natural), onlyIf(c.Abilities != roster.New("", c.Kind).Abilities,
			fmt.Sprintf("S %s D %d C %d I %d W %d Ch %d", c.Strength(), c.Dex, c.Con, c.Int, c.Wis, c.Cha))}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// changes tells how the columns of a thing differ, or otherwise if they do not.
func changes[T any](old, now *T, columns []column[T], otherwise string) string {
	var told []string
	for _, col := range columns {
		if col.write != nil && col.write(old) != col.write(now) {
			told = append(told, fmt.Sprintf("%s %s%s", col.field, onlyIf(col.write(old) != "", "from "+clip(col.write(old), 24)+" to "), clip(col.write(now), 24)))
		}
	}
	if told == nil {
		return otherwise
	}
	return strings.Join(told, ", ")
}

// namer numbers the names that the records repeat, the same way each time.
type namer struct {
	written, given map[string]bool
	next           map[string]int
}

func keyOf(armyName, name string) string { return entity.Fold(armyName) + "\n" + entity.Fold(name) }

func newNamer(records []Record) namer {
	n := namer{map[string]bool{}, map[string]bool{}, map[string]int{}}
	for i := range records {
		n.written[keyOf(records[i].Cell(Army).Text, records[i].Cell(Name).Text)] = true
	}
	return n
}

func (n namer) give(armyName, name string, line *Line) string {
	key := keyOf(armyName, name)
	if !n.given[key] {
		n.given[key] = true
		return name
	}
	stem := clip(trailingNumber.ReplaceAllString(name, ""), 72)
	for key = keyOf(armyName, stem); ; {
		n.next[key] = max(n.next[key], 1) + 1
		numbered := stem + " " + strconv.Itoa(n.next[key])
		if other := keyOf(armyName, numbered); !n.written[other] && !n.given[other] {
			n.given[other] = true
			line.Warnings = append(line.Warnings, "the name "+Quote(stem)+" is used above, so the numbers go on from there")
			return numbered
		}
	}
}

var trailingNumber = regexp.MustCompile(` \d+$`)
