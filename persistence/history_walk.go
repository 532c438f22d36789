package persistence

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/entity"
)

// checkHistory undoes every step, and redoes every step, in memory.
func (tx session) checkHistory(h head) error {
	return tx.walkHistory(h, allLayouts(), func(stepRow, []rowChange) error { return nil })
}

// decodeHistory decodes every row that Undo or Redo could bring back.
func (tx session) decodeHistory() error {
	h, err := tx.head()
	if err != nil {
		return err
	}
	return tx.walkHistory(h, allLayouts(), func(_ stepRow, changes []rowChange) error {
		for _, change := range changes {
			t, err := tableNamed(change.Table)
			if err == nil && change.to != nil {
				err = t.verifyRow(tx, change.to)
			}
			if err != nil {
				return fmt.Errorf("row %d of %s: %w", change.Row, change.Table, err)
			}
		}
		return nil
	})
}

func allLayouts() map[string]layout {
	layouts := map[string]layout{}
	for _, t := range tables {
		layouts[t.layout().Table] = t.layout()
	}
	return layouts
}

// rowChange is an image of a step, with the row on either side of it. If the image removes the row, from may be nil too.
type rowChange struct {
	*image
	from, to record
}

// stepVisitor is told what a step does to the rows.
type stepVisitor func(stepRow, []rowChange) error

// walkHistory crosses every step in memory, outwards from the present: first as Undo would, then as Redo would.
// It follows the rows of the given tables only.
func (tx session) walkHistory(h head, layouts map[string]layout, visit stepVisitor) error {
	var count, last int64
	if err := tx.Raw("SELECT count(*), coalesce(max(id), 0) FROM steps").Row().Scan(&count, &last); err != nil {
		return err
	}
	if count != last || h.Step < 0 || h.Step > last {
		return errors.New("steps are missing from its history")
	}
	var ids []int64
	for id := range last {
		ids = append(ids, id+1)
	}
	done, undone := ids[:h.Step], ids[h.Step:]
	slices.Reverse(done)
	if err := tx.walkSteps(done, "id DESC", layouts, visit); err != nil {
		return err
	}
	return tx.walkSteps(undone, "id", layouts, visit)
}

// walkSteps crosses the steps with the given ids, which are in the given SQL order.
func (tx session) walkSteps(ids []int64, order string, layouts map[string]layout, visit stepVisitor) error {
	simulated := simulation{}
	for name, l := range layouts {
		simulated[name] = &simulatedTable{layout: l, rows: map[entity.ID]record{}}
		if err := tx.Table(name).Order("id").Pluck("id", &simulated[name].stored).Error; err != nil {
			return err
		}
	}
	for some := range slices.Chunk(ids, batchSize) {
		var steps []stepRow
		if err := tx.Where("id IN ?", some).Order(order).Find(&steps).Error; err != nil {
			return err
		}
		for _, step := range steps {
			changes, err := simulated.cross(tx, step)
			if err == nil {
				err = visit(step, changes)
			}
			if err != nil {
				return fmt.Errorf("step %d of its history, %q: %w", step.ID, step.Label, err)
			}
		}
	}
	return nil
}

// simulation holds tables, by name, as the steps crossed so far would leave them.
type simulation map[string]*simulatedTable

func (s simulation) cross(tx session, step stepRow) ([]rowChange, error) {
	var changes []rowChange
	for i, im := range slices.Backward(step.Images.value) {
		if s[im.Table] == nil {
			if _, err := tableNamed(im.Table); err != nil {
				return nil, err
			}
			continue
		}
		from, to, err := s[im.Table].apply(tx, im)
		if err != nil {
			return nil, err
		}
		changes = append(changes, rowChange{&step.Images.value[i], from, to})
	}
	return changes, nil
}

// simulatedTable is one table of a simulation.
type simulatedTable struct {
	layout
	stored []entity.ID
	// rows holds those that have changed.
	rows map[entity.ID]record
}

func (s *simulatedTable) apply(tx session, im image) (from, to record, err error) {
	from, changed := s.rows[im.Row]
	if _, stored := slices.BinarySearch(s.stored, im.Row); stored && !changed {
		// Most images only remove a log entry, which need not be read for that.
		if string(im.Patch) == "[]" {
			s.rows[im.Row] = nil
			return nil, nil, nil
		}
		from, err = s.get(tx, "main", im.Row)
		if err != nil {
			return nil, nil, err
		}
	}
	to, err = im.patched(from)
	s.rows[im.Row] = to
	if to != nil {
		err = s.checkColumns(to)
	}
	return from, to, err
}
