package importplan

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// muster is an army that records are adding to.
type muster struct {
	*army.Army
	// line is the first line that names it, or -1.
	line int
	// notes are what its units' records had left over.
	notes []string
}

func (p *planner) takeUnit(i int, record *Record) error {
	line := &p.Lines[i]
	armyName, name := entity.Tidy(record.Cell(Army).Text), entity.Tidy(record.Cell(Name).Text)
	if err := entity.CheckName("an army", armyName); err != nil {
		return err
	}
	if name == "" && record.Cell(Count).Text == "" {
		line.Name, line.Reading, line.Verdict = armyName, "an army", Unchanged
		if p.armies[entity.Fold(armyName)] == nil {
			line.Verdict = Added
		}
		var left reading
		left.leftovers(record, []Field{Army, Leader, Casters, ArmyNotes})
		p.openMuster(i, armyName, record, left.notes)
		return nil
	}
	if err := entity.CheckName("a unit", name); err != nil {
		return err
	}
	line.Name = p.names.give(armyName, name, line)
	old, was := p.units[keyOf(armyName, line.Name)], army.NewUnit(line.Name, 1)
	if old != nil {
		was = *old
	} else if err := checkCount(record.Cell(Count), p.Ground.Rules); err != nil {
		return err
	}
	u, left := readUnit(p.Ground.Rules, was, record)
	m := p.openMuster(i, armyName, record, left.notes)
	line.Reading, line.Warnings = m.Name+": "+describeUnit(u), append(line.Warnings, left.warnings...)
	switch {
	case old == nil:
		u.ID, u.Army, line.Verdict = p.newID(), m.ID, Added
	case *u == *old:
		line.Verdict = Unchanged
		return nil
	default:
		line.Verdict, line.Reading = Updated, m.Name+": "+changes(&troop{Unit: *old}, &troop{Unit: *u}, unitColumns, "")
	}
	p.Units = append(p.Units, u)
	return nil
}

// checkCount refuses a new unit with no sound headcount, for which no default would do.
func checkCount(cell Cell, r *rules.Set) error {
	if blank(cell.Text) {
		return errors.New("a unit needs a number of men")
	}
	men, err := readNumber(cell.Text)
	if err == nil {
		err = new(army.NewUnit("Troops", men)).Settle(r)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", cell.about(), err)
	}
	return nil
}

func describeUnit(u *army.Unit) string {
	return explain.Count(u.Full, "man", "men") + ", HD " + u.HitDice.String() + ", " + u.Armour + onlyIf(!strings.HasSuffix(u.Armour, "armoured"), " armour") +
		onlyIf(u.Polearm, ", polearms") + onlyIf(u.Missile, ", missiles") + onlyIf(u.Mount != "", ", "+u.Mount+" mounts") +
		onlyIf(u.StatedAP != 0, ", "+explain.Number(u.StatedAP)+" AP")
}

// openMuster finds or raises an army, and reads what a record says of the army as a whole.
func (p *planner) openMuster(i int, name string, record *Record, notes []string) *muster {
	m := p.armies[entity.Fold(name)]
	if m == nil {
		m = &muster{Army: &army.Army{ID: p.newID(), Name: name}, line: -1}
		p.armies[entity.Fold(name)] = m
		p.NewArmies++
	}
	if m.line < 0 {
		m.line, p.mustered = i, append(p.mustered, m)
	}
	unread := func(cell Cell, why string) {
		p.Lines[i].Warnings = append(p.Lines[i].Warnings, cell.about()+" is not read, and is kept in the notes: "+why)
		notes = append(notes, cell.Heading+": "+entity.Tidy(cell.Text))
	}
	if cell := record.Cell(Leader); cell.Text != "" {
		if leader := p.characters[entity.Fold(cell.Text)]; leader != nil {
			m.Leader = leader.ID
		} else if !blank(cell.Text) {
			unread(cell, "nobody of that name is on the roster")
		}
	}
	if cell := record.Cell(Casters); !blank(cell.Text) {
		tried := army.Army{Name: name}
		if err := entity.FirstError(tried.SetCasters(cell.Text), tried.Settle()); err != nil {
			unread(cell, clip(err.Error(), 200))
		} else {
			m.Casters = tried.Casters
		}
	}
	if text := record.Cell(ArmyNotes).Text; text != "" && len(m.Notes) <= 4*entity.MaxText {
		m.Notes = mergeNotes(m.Notes, text, nil)
	}
	m.notes = append(m.notes, notes...)
	return m
}

func (p *planner) closeMuster(m *muster) {
	var left reading
	m.Notes = left.fitNotes(mergeNotes(m.Notes, "", m.notes))
	line := &p.Lines[m.line]
	line.Warnings = append(line.Warnings, left.warnings...)
	if reflect.DeepEqual(m.Army, p.Ground.Campaign.Armies.Get(m.ID)) {
		return
	}
	if p.Armies = append(p.Armies, m.Army); line.Verdict == Unchanged {
		line.Verdict, line.Reading = Updated, m.Name+": its leader, casters or notes"
	}
}
