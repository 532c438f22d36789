package phrase

import (
	"slices"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/figure"
	"muster/domain/roster"
	"muster/domain/rules"
)

// noLevel is the level of a class for which the line has given none so far.
const noLevel = -1

// draft gathers what a character's line says, in whatever order it says it.
type draft struct {
	*Character
	rules *rules.Set
	// said holds the words that gave each topic, and clause is that of the piece being heard.
	said   map[string]string
	clause int

	classes []roster.OtherClass
	// looseLevels are those that stand apart from any class.
	looseLevels []int
	hitDice     *dice.HitDice
	items       []ownedItem
	// typedAC and worth are applied last, since they depend on the rest of the sheet.
	typedAC string
	worth   *figure.Worth
	// These are the clauses that speak of a specialisation and of the off hand, if any does.
	specialtyClause, offHandClause *int
	notes                          []string
}

type ownedItem struct {
	roster.Item
	clause int
}

func newDraft(c *Character, name string, w *sheetWords) *draft {
	c.Sheet = roster.New(name, roster.PC)
	c.HasSagaSheet = !w.games.PlaysD20()
	return &draft{Character: c, rules: w.rules, said: map[string]string{}}
}

func (d *draft) hear(p piece) error {
	if earlier := d.said[p.topic]; p.topic != "" && earlier != "" {
		return entity.Refuse(ErrContradiction, "both %q and %q give the %s: keep one", earlier, p.text, p.topic)
	}
	d.said[p.topic] = p.text
	d.clause = p.clause
	if p.say == nil {
		return nil
	}
	return p.say(d)
}

func (d *draft) note(text string) error {
	d.notes = append(d.notes, text)
	return nil
}

func (d *draft) ride(horse string) error {
	d.Sheet.Arms.Mount = horse
	return nil
}

func (d *draft) specialise(slots int) {
	d.Sheet.Arms.Specialised = slots
	d.specialtyClause = new(d.clause)
}

func (d *draft) useOffHand() { d.offHandClause = new(d.clause) }

func (d *draft) own(item roster.Item, count string) error {
	const most = 20
	n, err := entity.ReadNumber(count)
	if err := entity.FirstError(err, entity.CheckRange("the number of one item", n, 1, most)); err != nil {
		return err
	}
	for range n {
		d.items = append(d.items, ownedItem{item, d.clause})
	}
	return nil
}

// pack puts things in the pack. A weapon there is no proficiency.
func (d *draft) pack(things []string) error {
	for _, text := range things {
		if entity.Tidy(text) == "" {
			continue
		}
		item, err := roster.ReadItem(d.rules, text)
		if err != nil {
			return err
		}
		d.Sheet.Gear = append(d.Sheet.Gear, item.Name())
	}
	return nil
}

func (d *draft) addClass(id, levels string) error {
	d.classes = append(d.classes, roster.OtherClass{Class: id, Level: noLevel})
	if levels == "" {
		return nil
	}
	numbers, err := figure.Levels(levels)
	if err != nil {
		return err
	}
	return d.giveLevels(numbers)
}

// giveLevels gives the classes that have none a level each, or one level to them all.
func (d *draft) giveLevels(levels []int) error {
	var waiting []*roster.OtherClass
	for i := range d.classes {
		if d.classes[i].Level == noLevel {
			waiting = append(waiting, &d.classes[i])
		}
	}
	if len(waiting) == 0 || len(levels) > 1 && len(levels) != len(waiting) {
		return entity.Refuse(ErrContradiction, `give each class one level, as in "fighter 4/thief 5"`)
	}
	for i, class := range waiting {
		class.Level = levels[min(i, len(levels)-1)]
	}
	return nil
}

// finish makes the sheet, with a new sheet's defaults for whatever the line leaves out.
func (d *draft) finish() error {
	if err := d.settleClasses(); err != nil {
		return err
	}
	if err := d.equip(); err != nil {
		return err
	}
	c := &d.Sheet
	c.Notes = strings.Join(slices.Concat(d.notes, d.Unknown), "\n")
	c.FillBlanks(d.rules.Characters)
	if d.worth != nil {
		d.worth.ApplyTo(c, d.rules.Characters)
	}
	if err := c.Normalise(d.rules); err != nil {
		return err
	}
	if err := d.settleAC(); err != nil {
		return err
	}
	return c.CheckArms(nil, d.rules)
}

// settleAC types the line's AC, unless the kit explains it: then it is left to follow the kit.
func (d *draft) settleAC() error {
	if d.typedAC == "" {
		return nil
	}
	derived := d.Sheet.AC(d.rules.Characters).Total()
	read, err := figure.AC(d.typedAC, max(roster.WorstAC, derived))
	if read.Value != derived {
		d.Sheet.TypedAC = &read.Value
	}
	d.doubts.add(d.typedAC, read.Doubt)
	return entity.FirstError(err, d.Sheet.Normalise(d.rules))
}

func (d *draft) settleClasses() error {
	c := &d.Sheet
	if d.hitDice != nil {
		c.Kind = roster.Monster
		c.HitDice = *d.hitDice
	}
	if c.Kind == roster.Monster && (d.classes != nil || d.looseLevels != nil) {
		return entity.Refuse(ErrContradiction, "a monster has Hit Dice in place of class and level: keep one or the other")
	}
	if d.classes == nil {
		d.classes = []roster.OtherClass{{Class: c.Class, Level: noLevel}}
	}
	if d.looseLevels != nil {
		if err := d.giveLevels(d.looseLevels); err != nil {
			return err
		}
	}
	for i := range d.classes {
		if d.classes[i].Level == noLevel {
			d.classes[i].Level = c.Level
		}
	}
	c.Class = d.classes[0].Class
	c.Level = d.classes[0].Level
	if len(d.classes) > 1 {
		c.SetOtherClasses(d.classes[1:])
	}
	return nil
}

// equip makes every weapon a proficiency, puts the first of each kind of item to use, and packs the rest.
func (d *draft) equip() error {
	c := &d.Sheet
	if err := d.chooseSpecialty(); err != nil {
		return err
	}
	offHand := d.lastWeaponIn(d.offHandClause)
	if d.offHandClause != nil && offHand < 0 {
		return entity.Refuse(ErrIncomplete, `say what is in the other hand, as in "off-hand dagger"`)
	}
	for i, owned := range d.items {
		if owned.Kind == roster.WeaponItem {
			c.Arms.BecomeProficient(owned.Base)
		}
		switch place := owned.Places()[0]; {
		case i == offHand:
			c.SetItemAt(roster.InOffHand, owned.Item)
		case c.ItemAt(d.rules, place).Base == "":
			c.SetItemAt(place, owned.Item)
		default:
			c.Gear = append(c.Gear, owned.Name())
		}
	}
	c.Arms.Itemised = len(c.Gear) > 0
	return nil
}

// chooseSpecialty takes the weapon that is named beside "specialised", or else the first.
func (d *draft) chooseSpecialty() error {
	if d.specialtyClause == nil {
		return nil
	}
	i := d.lastWeaponIn(d.specialtyClause)
	if i < 0 {
		i = slices.IndexFunc(d.items, func(owned ownedItem) bool { return owned.Kind == roster.WeaponItem })
	}
	if i < 0 {
		return entity.Refuse(ErrIncomplete, `name the weapon, as in "specialised in the long sword"`)
	}
	chosen := d.items[i]
	d.Sheet.Arms.Specialty = chosen.Base
	// "Long sword +1, specialised in the long sword" speaks of one sword.
	isSameMake := func(other ownedItem) bool { return other.Base == chosen.Base && other.clause != chosen.clause }
	if chosen.clause == *d.specialtyClause && chosen.Name() == chosen.Base && slices.ContainsFunc(d.items, isSameMake) {
		d.items = slices.Delete(d.items, i, i+1)
	}
	return nil
}

// lastWeaponIn is the place among the items of a clause's last weapon, or -1.
func (d *draft) lastWeaponIn(clause *int) int {
	for i, owned := range slices.Backward(d.items) {
		if clause != nil && owned.clause == *clause && owned.Kind == roster.WeaponItem {
			return i
		}
	}
	return -1
}
