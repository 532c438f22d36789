package persistence

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/entity"
)

// checkHistory undoes every step, and redoes every step, in memory.
func (tx session) checkHistory(h head) error {
	var count, last int64
	if err := tx.Raw("SELECT count(*), coalesce(max(id), 0) FROM steps").Row().Scan(&count, &last); err != nil {
		return err
	}
	if count != last || h.Step < 0 || h.Step > last {
		return errors.New("steps are missing from its history")
	}
	if err := tx.simulateSteps(1, h.Step, true); err != nil {
		return err
	}
	return tx.simulateSteps(h.Step+1, last, false)
}

// simulateSteps crosses the steps from first to last in memory: forwards as Redo would, or backwards as Undo would.
func (tx session) simulateSteps(first, last int64, backwards bool) error {
	simulated := map[string]*simulatedTable{}
	for _, t := range tables {
		s := &simulatedTable{layout: t.layout(), rows: map[entity.ID]record{}}
		if err := tx.Table(s.Table).Order("id").Pluck("id", &s.stored).Error; err != nil {
			return err
		}
		simulated[s.Table] = s
	}
	order := "id"
	if backwards {
		order = "id DESC"
	}
	for first <= last {
		var steps []stepRow
		if err := tx.Where("id BETWEEN ? AND ?", first, last).Order(order).Limit(batchSize).Find(&steps).Error; err != nil {
			return err
		}
		for _, step := range steps {
			for _, im := range slices.Backward(step.Images.value) {
				if err := simulated[im.Table].apply(tx, im); err != nil {
					return fmt.Errorf("step %d of its history, %q: %w", step.ID, step.Label, err)
				}
			}
		}
		if backwards {
			last -= batchSize
		} else {
			first += batchSize
		}
	}
	return nil
}

// simulatedTable is a table as the steps crossed so far would leave it.
type simulatedTable struct {
	layout
	stored []entity.ID
	// rows holds those that have changed.
	rows map[entity.ID]record
}

func (s *simulatedTable) apply(tx session, im image) (err error) {
	if s == nil {
		return fmt.Errorf("%q is no table", im.Table)
	}
	old, changed := s.rows[im.Row]
	if _, stored := slices.BinarySearch(s.stored, im.Row); stored && !changed {
		// Most images only remove a log entry, which need not be read for that.
		if string(im.Patch) == "[]" {
			s.rows[im.Row] = nil
			return nil
		}
		old, err = s.get(tx, "main", im.Row)
		if err != nil {
			return err
		}
	}
	next, err := im.patched(old)
	s.rows[im.Row] = next
	if next != nil {
		err = s.checkColumns(next)
	}
	return err
}
