package persistence

import (
	"database/sql/driver"
	"fmt"
	"maps"
	"slices"
	"strings"

	"muster/domain/entity"
)

// SQLite takes longer to prepare a statement than to write a row, so an action that changes many rows writes them together.

// cellsAStatement bounds a statement's parameters, which the driver binds in time that grows with their square.
const cellsAStatement = 240

// rowToPut is a row as an action leaves it.
type rowToPut struct {
	id   entity.ID
	next record
}

// rowBatch is some rows that are all new, or that all change in the same columns. The first column is the id.
type rowBatch struct {
	isNew   bool
	columns []string
	cells   []any
}

// putAll does what put does for each of some rows.
func (l layout) putAll(tx session, rows []rowToPut, back *[]image) error {
	if len(rows) == 1 {
		return l.put(tx, rows[0].id, rows[0].next, back)
	}
	olds, err := l.getAll(tx, rows)
	if err != nil {
		return err
	}
	batches := map[string]*rowBatch{}
	for _, row := range rows {
		old := olds[row.id]
		patch := rowPatch(row.next, old)
		if patch == nil {
			continue
		}
		*back = append(*back, image{l.Table, row.id, patch})
		cells, err := l.changedCells(old, row.next)
		if err != nil {
			return err
		}
		delete(cells, "id")
		columns := slices.Sorted(maps.Keys(cells))
		key := fmt.Sprint(old == nil, strings.Join(columns, ","))
		if batches[key] == nil {
			batches[key] = &rowBatch{isNew: old == nil, columns: append([]string{"id"}, columns...)}
		}
		batch := batches[key]
		batch.cells = append(batch.cells, int64(row.id))
		for _, column := range columns {
			batch.cells = append(batch.cells, cells[column])
		}
	}
	for _, key := range slices.Sorted(maps.Keys(batches)) {
		if err := batches[key].write(tx, l.Table); err != nil {
			return err
		}
	}
	return nil
}

// getAll reads those of some rows that the table already has.
func (l layout) getAll(tx session, rows []rowToPut) (map[entity.ID]record, error) {
	found := map[entity.ID]record{}
	for some := range slices.Chunk(rows, cellsAStatement) {
		var ids []entity.ID
		for _, row := range some {
			ids = append(ids, row.id)
		}
		if err := l.readInto(tx, ids, found); err != nil {
			return nil, err
		}
	}
	return found, nil
}

func (l layout) readInto(tx session, ids []entity.ID, found map[entity.ID]record) error {
	rows, err := tx.Table("main."+l.Table).Select(l.DBNames).Where("id IN ?", ids).Rows()
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // only read from
	cells, into := l.scanTargets()
	idColumn := slices.Index(l.DBNames, "id")
	for rows.Next() {
		if err := rows.Scan(into...); err != nil {
			return err
		}
		id := entity.ID(cells[idColumn].(int64))
		found[id], err = l.record(func(i int) (driver.Value, error) { return cells[i], nil })
		if err != nil {
			return err
		}
	}
	return rows.Err()
}

func (b *rowBatch) write(tx session, table string) error {
	width := len(b.columns)
	for cells := range slices.Chunk(b.cells, max(cellsAStatement/width, 1)*width) {
		if err := tx.Exec(b.statement(table, len(cells)/width), cells...).Error; err != nil {
			return err
		}
	}
	return nil
}

func (b *rowBatch) statement(table string, rows int) string {
	row := "(?" + strings.Repeat(",?", len(b.columns)-1) + ")"
	values := "VALUES " + row + strings.Repeat(","+row, rows-1)
	if b.isNew {
		return fmt.Sprintf(`INSERT INTO %s ("%s") %s`, table, strings.Join(b.columns, `","`), values)
	}
	var assignments []string
	for i, column := range b.columns[1:] {
		assignments = append(assignments, fmt.Sprintf(`"%s" = given.column%d`, column, i+2))
	}
	return fmt.Sprintf("UPDATE %s SET %s FROM (%s) AS given WHERE id = given.column1", table, strings.Join(assignments, ", "), values)
}
