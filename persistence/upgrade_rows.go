package persistence

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gorm.io/gorm/schema"

	"muster/domain/entity"
	"muster/persistence/upgrade"
)

// rowUpgrade takes the rows of a file, and every row that its history holds, through package upgrade.
type rowUpgrade struct {
	tx       session
	campaign upgrade.Campaign
	// old has the tables whose rows change, with the columns that they had.
	old map[string]layout
}

// upgradeRows runs the script that adds columns to a file of format 1, and then fills them.
func (tx session) upgradeRows(script string) error {
	u := rowUpgrade{tx: tx, old: map[string]layout{}}
	var oldCharacters layout
	for _, t := range tables {
		l := t.layout()
		var columns []string
		if err := tx.Raw("SELECT name FROM pragma_table_info(?)", l.Table).Scan(&columns).Error; err != nil {
			return err
		}
		if upgrade.Changes(l.Table) {
			u.old[l.Table] = l.only(columns)
		}
		if l.Table == characters.layout().Table {
			oldCharacters = l.only(columns)
		}
	}
	if err := tx.Exec(script).Error; err != nil {
		return err
	}
	if err := u.findTables(); err != nil {
		return err
	}
	if err := u.findFormerNames(oldCharacters); err != nil {
		return err
	}
	// The history goes first, since its images lead from the rows as they were.
	if err := u.history(); err != nil {
		return err
	}
	for _, old := range u.old {
		if err := u.table(old); err != nil {
			return err
		}
	}
	return nil
}

// only is the layout with none but the named columns.
func (l layout) only(columns []string) layout {
	part := layout{&schema.Schema{Table: l.Table, FieldsByDBName: map[string]*schema.Field{}}}
	for _, field := range l.Fields {
		if slices.Contains(columns, field.DBName) {
			part.Fields = append(part.Fields, field)
			part.DBNames = append(part.DBNames, field.DBName)
			part.FieldsByDBName[field.DBName] = field
		}
	}
	return part
}

// findTables notes which table each id belongs to.
func (u *rowUpgrade) findTables() error {
	queries := []string{`SELECT value ->> 'row' AS id, value ->> 'table' AS name FROM steps, json_each(images)`}
	for _, t := range tables {
		if name := t.layout().Table; name != settings.layout().Table {
			queries = append(queries, fmt.Sprintf("SELECT id, '%[1]s' FROM %[1]s", name))
		}
	}
	var found []struct {
		ID   int64
		Name string
	}
	err := u.tx.Raw(strings.Join(queries, " UNION ALL ")).Scan(&found).Error
	u.campaign.Tables = make(map[int64]string, len(found))
	for _, row := range found {
		if row.Name != settings.layout().Table {
			u.campaign.Tables[row.ID] = row.Name
		}
	}
	return err
}

// findFormerNames notes the names that the history shows characters to have had.
func (u *rowUpgrade) findFormerNames(old layout) error {
	h, err := u.tx.head()
	if err != nil {
		return err
	}
	return u.tx.walkHistory(h, map[string]layout{old.Table: old}, func(step stepRow, changes []rowChange) error {
		for _, change := range changes {
			before, after := change.from, change.to
			// A step that is done is crossed backwards.
			if step.ID <= h.Step {
				before, after = after, before
			} else if before == nil && after == nil {
				// The walk does not read a stored row that a step only removes.
				before, err = old.get(u.tx, "main", change.Row)
			}
			if err != nil {
				return err
			}
			if err := u.campaign.NoteCharacterStep(before.row(), after.row()); err != nil {
				return err
			}
		}
		return nil
	})
}

// row is the record as package upgrade takes it. It gives nil for nil.
func (r record) row() upgrade.Row {
	if r == nil {
		return nil
	}
	row := upgrade.Row{}
	for _, m := range r {
		row[strings.Trim(m.key, `"`)] = m.value
	}
	return row
}

// history upgrades both sides of every image, and stores the difference between them.
func (u *rowUpgrade) history() error {
	h, err := u.tx.head()
	if err != nil {
		return err
	}
	return u.tx.walkHistory(h, u.old, func(step stepRow, changes []rowChange) error {
		rewritten := false
		for _, change := range changes {
			if change.to == nil {
				continue
			}
			from, err := u.record(change.Table, change.from)
			if err != nil {
				return err
			}
			to, err := u.record(change.Table, change.to)
			if err != nil {
				return err
			}
			change.Patch = rowPatch(from, to)
			rewritten = true
		}
		if !rewritten {
			return nil
		}
		return u.tx.Model(&stepRow{ID: step.ID}).Update("images", step.Images).Error
	})
}

// table upgrades the rows that a table holds now.
func (u *rowUpgrade) table(old layout) error {
	t, err := tableNamed(old.Table)
	if err != nil {
		return err
	}
	var ids []entity.ID
	if err := u.tx.Table(old.Table).Pluck("id", &ids).Error; err != nil {
		return err
	}
	for _, id := range ids {
		before, err := old.get(u.tx, "main", id)
		if err != nil {
			return err
		}
		after, err := u.record(old.Table, before)
		if err != nil {
			return err
		}
		if err := t.layout().put(u.tx, id, after, new([]image)); err != nil {
			return err
		}
	}
	return nil
}

// record upgrades one row of a table. It gives nil for nil.
func (u *rowUpgrade) record(table string, old record) (record, error) {
	t, err := tableNamed(table)
	if err != nil || old == nil {
		return nil, err
	}
	row := old.row()
	if err := u.campaign.Upgrade(table, row); err != nil {
		return nil, err
	}
	var upgraded record
	for _, column := range t.layout().DBNames {
		if value, has := row[column]; has {
			upgraded = append(upgraded, member{strconv.Quote(column), value})
		}
	}
	return upgraded, nil
}

// upgradeExport brings the tables of an exported campaign of format 1 up to date, in place.
func upgradeExport(parts map[string]json.RawMessage) error {
	campaign := upgrade.Campaign{Tables: map[int64]string{}}
	rows := map[string][]upgrade.Row{}
	// Format 1 had no bestiary.
	parts[creatures.layout().Table] = json.RawMessage("[]")
	for _, t := range tables {
		name := t.layout().Table
		var list []upgrade.Row
		if json.Unmarshal(parts[name], &list) != nil || slices.ContainsFunc(list, func(row upgrade.Row) bool { return row == nil }) {
			return malformedListError(name)
		}
		rows[name] = list
		for _, row := range list {
			id, err := strconv.ParseInt(string(row["id"]), 10, 64)
			if err == nil && name != settings.layout().Table {
				campaign.Tables[id] = name
			}
		}
	}
	for name, list := range rows {
		for _, row := range list {
			if err := campaign.Upgrade(name, row); err != nil {
				return err
			}
		}
		var err error
		parts[name], err = json.Marshal(list)
		if err != nil {
			return err
		}
	}
	return nil
}
