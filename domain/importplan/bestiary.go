package importplan

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"muster/domain/bestiary"
	"muster/domain/entity"
)

// bestiaryPlanner turns records into the campaign's own creatures. Its maps are keyed by nameKey.
type bestiaryPlanner struct {
	Plan
	base     Base
	standard *bestiary.Book
	own      map[string]*bestiary.Creature
	names    namer
	inUse    namesInUse
	addAll   bool
}

// NewBestiaryPlan is NewPlan for records that are kinds of creature. The members of one stat block are one kind.
func NewBestiaryPlan(base Base, records []Record, addAll bool, progress func(done int) error) (*Plan, error) {
	standard, err := bestiary.Standard()
	if err != nil {
		return nil, err
	}
	p := &bestiaryPlanner{
		Plan: Plan{LastID: base.LastID}, base: base, standard: standard, own: map[string]*bestiary.Creature{}, addAll: addAll,
		names: newNamer(records), inUse: namesInUse{taken: map[string]bool{}, highest: map[string]int{}},
	}
	for _, c := range base.Campaign.Creatures.All() {
		p.own[nameKey("", c.Name)] = c
	}
	for _, c := range slices.Concat(standard.All(), base.Campaign.Creatures.All()) {
		p.inUse.take(nameKey("", c.Name))
	}
	for i := range records {
		if i%500 == 499 && progress != nil {
			if err := progress(i); err != nil {
				return nil, err
			}
		}
		record := new(settle(base.Rules, records[i]))
		line := Line{Place: record.Place, Name: clip(record.Text(Name), 80), Warnings: slices.Clone(record.Warnings)}
		if record.Numbered {
			line.Name = stemOf(line.Name)
			if i > 0 && records[i-1].Place == record.Place && stemOf(records[i-1].name()) == line.Name {
				continue
			}
		}
		if err := p.planCreature(&line, record); err != nil {
			line.Verdict = Skipped
			line.Reading = err.Error()
		}
		p.Lines = append(p.Lines, line)
	}
	return &p.Plan, nil
}

func (p *bestiaryPlanner) planCreature(line *Line, record *Record) error {
	switch {
	case record.Skip != "":
		return errors.New(record.Skip)
	case record.Saga != nil:
		return errors.New("it is from Ars Magica, which the bestiary does not serve")
	}
	if err := entity.CheckName("a creature", record.name()); err != nil {
		return err
	}
	old := p.nameCreature(line)
	if old == nil && record.lacks(HitDice) && record.lacks(Level) && record.lacks(Class) {
		return errors.New("it has no Hit Dice")
	}
	r := p.base.Rules
	sheet, warnings := readCharacter(r, record.equipped(r, newCharacter(line.Name, record)), record)
	if err := sheet.Normalise(r); err != nil {
		return err
	}
	c := cmp.Or(old, new(bestiary.New(line.Name))).Clone()
	describeKindOf(c, r, sheet, record, old == nil)
	if err := c.Normalise(r); err != nil {
		return err
	}
	// Each one that is met rolls its own hit points.
	line.Warnings = append(line.Warnings, slices.DeleteFunc(warnings, func(w string) bool { return w == AverageHPWarning })...)
	if len(c.Damage) == 0 && len(line.Warnings) == 0 && old == nil {
		line.Warnings = []string{"no dice or weapon are given for its damage, so give it an attack in the Bestiary"}
	}
	line.Reading = fmt.Sprintf("HD %s, AC %d, %s, morale %d", c.HitDiceText(), c.AC, cmp.Or(c.DamageText(), "no damage"), c.Morale)
	switch {
	case !c.IsOwn():
		line.Verdict = Added
		p.LastID++
		c.ID = p.LastID
	case reflect.DeepEqual(c, old):
		line.Verdict = Unchanged
		return nil
	default:
		line.Verdict = Updated
	}
	p.Creatures = append(p.Creatures, c)
	return nil
}

// nameCreature settles a line's name, and gives the creature that has it already, if any.
func (p *bestiaryPlanner) nameCreature(line *Line) *bestiary.Creature {
	line.Name = p.names.unique("", line.Name, line)
	key := nameKey("", line.Name)
	old := cmp.Or(p.own[key], p.standard.Named(line.Name))
	switch {
	case p.addAll && p.inUse.taken[key]:
		line.Why = line.Name + " is kept, as asked"
		line.Name = p.inUse.numberOn("", line.Name)
		return nil
	case old == nil:
		p.inUse.take(key)
	case old.IsOwn():
		line.Why = "same name"
	default:
		line.Why = "in place of the standard one"
	}
	return old
}
