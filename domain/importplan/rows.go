package importplan

import (
	"strconv"
	"strings"

	"muster/domain/army"
	"muster/domain/campaign"
	"muster/domain/rules"
)

// Rows is a table to be exported, which reads back to what it was made from.
type Rows struct {
	Title  string
	Fields []Field
	Rows   [][]string
}

func (t *Rows) add(record *Record) {
	row := make([]string, len(t.Fields))
	for i, f := range t.Fields {
		row[i] = record.Cell(f).Text
	}
	t.Rows = append(t.Rows, row)
}

func write[T any](record *Record, thing *T, columns []column[T]) {
	for _, col := range columns {
		if col.write != nil {
			record.Add(col.field, col.write(thing))
		}
	}
}

// Roster is every character, a row each.
func Roster(c *campaign.Campaign, r *rules.Set) (Rows, error) {
	t := Rows{Title: "Roster", Fields: []Field{Name, Kind, Class, Level, HitDice, Str, Dex, Con, Int, Wis, Cha, HP, MaxHP, DP, MaxDP,
		AC, THAC0, Armour, Shield, Weapon, OffHand, Damage, XP, Gold, Status, Gear, Notes, Rest}}
	for _, who := range c.Characters.All() {
		record := new(Record)
		record.Add(Name, who.Name)
		record.Add(HP, strconv.Itoa(who.HP))
		record.Add(DP, strconv.Itoa(who.DP))
		record.Add(Notes, strings.TrimSpace(who.Notes))
		write(record, &sheet{*who, r, record}, sheetColumns)
		fromColumns, _ := readSheet(r, newSheet(who.Name, record), record)
		rest, err := writeRest(who, fromColumns)
		if err != nil {
			return t, err
		}
		record.Add(Rest, rest)
		t.add(record)
	}
	return t, nil
}

// Armies is every unit, a row each. An army's first row also has its leader, casters and notes.
func Armies(c *campaign.Campaign, r *rules.Set) Rows {
	t := Rows{Title: "Armies", Fields: []Field{Army, Name, Count, Present, Wounded, HitDice, Armour, Polearm, Missile, Mount, ExtraAP, StatedAP, Leader, Casters, ArmyNotes}}
	units := map[*army.Army][]*army.Unit{}
	for _, u := range c.Units.All() {
		units[c.Armies.Get(u.Army)] = append(units[c.Armies.Get(u.Army)], u)
	}
	for _, a := range c.Armies.All() {
		record := new(Record)
		record.Add(Leader, c.NameOf(a.Leader))
		record.Add(Casters, a.CasterLevels())
		record.Add(ArmyNotes, a.Notes)
		if len(units[a]) == 0 {
			record.Add(Army, a.Name)
			t.add(record)
		}
		for _, u := range units[a] {
			record.Add(Army, a.Name)
			record.Add(Name, u.Name)
			write(record, &troop{*u, r, record}, unitColumns)
			t.add(record)
			record = new(Record)
		}
	}
	return t
}
