package importplan

import (
	"strconv"
	"strings"

	"muster/domain/army"
	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/rules"
)

// Table is a table to be exported, which reads back to what it was made from.
type Table struct {
	Title  string
	Fields []Field
	Rows   [][]string
}

func (t *Table) add(record *Record) {
	row := make([]string, len(t.Fields))
	for i, f := range t.Fields {
		row[i] = record.Text(f)
	}
	t.Rows = append(t.Rows, row)
}

func writeColumns[T any](record *Record, thing *T, columns []column[T]) {
	for _, col := range columns {
		if col.write != nil {
			record.Add(col.field, col.write(thing))
		}
	}
}

// RosterTable is every character, a row each.
func RosterTable(c *campaign.Campaign, r *rules.Set) (Table, error) {
	t := Table{Title: "Roster", Fields: []Field{
		Name, Kind, Class, Level, HitDice, Str, Dex, Con, Int, Wis, Cha, HP, MaxHP, DP, MaxDP,
		AC, THAC0, Armour, Shield, Weapon, OffHand, Damage, XP, Gold, Status, Gear, Notes, Rest,
	}}
	for _, character := range c.Characters.All() {
		record := new(Record)
		record.Add(Name, character.Name)
		record.Add(HP, strconv.Itoa(character.HP))
		record.Add(DP, strconv.Itoa(character.DP))
		record.Add(Notes, strings.TrimSpace(character.Notes))
		writeColumns(record, &characterRow{*character, r, record}, characterColumns)
		fromColumns, _ := readCharacter(r, newCharacter(character.Name, record), record)
		rest, err := writeRest(character, fromColumns, newExported(character, r.Characters))
		if err != nil {
			return t, err
		}
		record.Add(Rest, rest)
		t.add(record)
	}
	return t, nil
}

// ArmiesTable is every unit, a row each. An army's first row also has its leader, casters and notes.
func ArmiesTable(c *campaign.Campaign) Table {
	t := Table{Title: "Armies", Fields: []Field{
		Army, Name, Count, Present, Wounded, HitDice, Armour, Polearm, Missile, Mount, ExtraAP, StatedAP,
		Leader, Casters, ArmyNotes,
	}}
	units := map[entity.ID][]*army.Unit{}
	for _, u := range c.Units.All() {
		units[u.Army] = append(units[u.Army], u)
	}
	for _, a := range c.Armies.All() {
		record := new(Record)
		record.Add(Leader, c.NameOf(a.Leader))
		record.Add(Casters, a.CasterLevels())
		record.Add(ArmyNotes, a.Notes)
		if len(units[a.ID]) == 0 {
			record.Add(Army, a.Name)
			t.add(record)
		}
		for _, u := range units[a.ID] {
			record.Add(Army, a.Name)
			record.Add(Name, u.Name)
			writeColumns(record, &unitRow{Unit: *u}, unitColumns)
			t.add(record)
			record = new(Record)
		}
	}
	return t
}
