package importplan

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/figure"
	"muster/domain/phrase"
	"muster/domain/rules"
)

// armyDraft is an army that records are adding to.
type armyDraft struct {
	*army.Army
	// firstLine is nil until a record names the army.
	firstLine *Line
	// unitNotes are what its units' records had left over, since a unit has no notes of its own.
	unitNotes []string
}

var (
	armyFields = []Field{Army, Leader, Casters, ArmyNotes}
	unitFields = slices.Concat(fieldsOf(unitColumns), armyFields, []Field{Name})
)

// planUnit adds a unit, or updates the one that its line names. A record with no name and no men is only an army.
func (p *planner) planUnit(line *Line, record *Record) error {
	armyName := entity.Tidy(record.Text(Army))
	if err := entity.CheckName("an army", armyName); err != nil {
		return err
	}
	name := record.name()
	if name == "" && record.Text(Count) == "" {
		p.planEmptyArmy(line, armyName, record)
		return nil
	}
	if err := entity.CheckName("a unit", name); err != nil {
		return err
	}
	old := p.units[nameKey(armyName, line.Name)]
	start := army.NewUnit(line.Name, 1)
	start.ImportedAs = importedAs(record, line.Name)
	if old != nil {
		start = *old
	} else if err := checkCount(record.Cell(Count), p.rules); err != nil {
		return err
	} else {
		p.takeKitFromName(&start, record)
	}
	u, left := readUnit(p.rules, start, record)
	a := p.readArmy(line, armyName, record, left.notes)
	line.Reading = a.Name + ": " + describeUnit(u)
	line.Warnings = append(line.Warnings, left.warnings...)
	switch {
	case old == nil:
		line.Verdict = Added
		u.ID = p.newID()
		u.Army = a.ID
	case reflect.DeepEqual(u, old):
		line.Verdict = Unchanged
		return nil
	default:
		line.Verdict = Updated
		line.Reading = a.Name + ": " + describeChanges(&unitRow{Unit: *old}, &unitRow{Unit: *u}, unitColumns)
	}
	p.Units = append(p.Units, u)
	return nil
}

// takeKitFromName arms and mounts a new unit as its name says, unless its record speaks for itself, as an exported one does.
func (p *planner) takeKitFromName(u *army.Unit, record *Record) {
	if !record.lacks(Polearm) && !record.lacks(Missile) {
		return
	}
	if p.unitNames == nil {
		p.unitNames = phrase.NewUnitNames(p.rules)
	}
	if named, err := p.unitNames.Read(record.name()); err == nil {
		u.Troop = named.Troop
		u.Armour = named.Armour
		u.Polearm = named.Polearm
		u.Missile = named.Missile
		u.Mount = named.Mount
	}
}

func (p *planner) planEmptyArmy(line *Line, name string, record *Record) {
	line.Name = name
	line.Reading = "an army"
	line.Verdict = Unchanged
	if p.armies[entity.Fold(name)] == nil {
		line.Verdict = Added
	}
	var left leftovers
	left.noteOtherCells(record, armyFields)
	p.readArmy(line, name, record, left.notes)
}

// checkCount refuses a new unit with no sound headcount, for which no default would do.
func checkCount(cell Cell, r *rules.Set) error {
	if figure.IsBlank(cell.Text) {
		return errors.New("a unit needs a number of men")
	}
	men, err := figure.Number(cell.Text)
	if err == nil {
		err = new(army.NewUnit("Troops", men)).Normalise(r)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", cell.describe(), err)
	}
	return nil
}

// readUnit reads a record over a unit. The notes that are left over start with the unit's name.
func readUnit(r *rules.Set, start army.Unit, record *Record) (*army.Unit, leftovers) {
	u, left := fill(unitRow{start, r}, record, unitColumns, unitRow.clone, (*unitRow).validate)
	left.noteOtherCells(record, unitFields)
	for i, note := range left.notes {
		left.notes[i] = start.Name + ", " + note
	}
	return &u.Unit, left
}

func describeUnit(u *army.Unit) string {
	text := explain.Count(u.Full, "man", "men") + ", HD " + u.HitDice.String() + ", " + u.Armour
	if !strings.HasSuffix(u.Armour, "armoured") {
		text += " armour"
	}
	if u.Polearm {
		text += ", polearms"
	}
	if u.Missile {
		text += ", missiles"
	}
	if u.Mount != "" {
		text += ", " + u.Mount + " mounts"
	}
	if u.StatedAP != 0 {
		text += ", " + explain.Number(u.StatedAP) + " AP"
	}
	return text
}

// readArmy finds or raises an army, and reads what a record says of the army as a whole.
func (p *planner) readArmy(line *Line, name string, record *Record, notes []string) *armyDraft {
	a := p.armies[entity.Fold(name)]
	if a == nil {
		a = &armyDraft{Army: &army.Army{ID: p.newID(), Name: name}}
		p.armies[entity.Fold(name)] = a
		p.NewArmies++
	}
	if a.firstLine == nil {
		a.firstLine = line
		p.namedArmies = append(p.namedArmies, a)
	}
	left := leftovers{notes: notes}
	leaderName := entity.Fold(record.Text(Leader))
	if leader := cmp.Or(p.inFile[leaderName], p.characters[leaderName]); leader != nil {
		a.Leader = leader.ID
	} else if !record.lacks(Leader) {
		left.reject(record.Cell(Leader), "nobody of that name is on the roster")
	}
	if !record.lacks(Casters) {
		if err := a.readCasters(record.Text(Casters)); err != nil {
			left.reject(record.Cell(Casters), err.Error())
		}
	}
	if text := record.Text(ArmyNotes); text != "" && len(a.Notes) <= 4*entity.MaxText {
		a.Notes = mergeNotes(a.Notes, text, nil)
	}
	line.Warnings = append(line.Warnings, left.warnings...)
	a.unitNotes = append(a.unitNotes, left.notes...)
	return a
}

// readCasters leaves the army as it was if the text is refused.
func (a *armyDraft) readCasters(text string) error {
	tried := army.Army{Name: a.Name}
	if err := tried.SetCasters(text); err != nil {
		return err
	}
	if err := tried.Normalise(); err != nil {
		return err
	}
	a.Casters = tried.Casters
	return nil
}

// finishArmy adds an army to the plan if the records have changed it.
func (p *planner) finishArmy(a *armyDraft) {
	var left leftovers
	a.Notes = left.fitNotes(mergeNotes(a.Notes, "", a.unitNotes))
	line := a.firstLine
	line.Warnings = append(line.Warnings, left.warnings...)
	if reflect.DeepEqual(a.Army, p.campaign.Armies.Get(a.ID)) {
		return
	}
	p.Armies = append(p.Armies, a.Army)
	if line.Verdict == Unchanged {
		line.Verdict = Updated
		line.Reading = a.Name + ": its leader, casters or notes"
	}
}
