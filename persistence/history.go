package persistence

import (
	"errors"
	"slices"

	"muster/domain/campaign"
	"muster/domain/desk"
	"muster/domain/entity"
)

// head is where the campaign stands in its history.
type head struct {
	// Revision is the time of the last write, in microseconds, and always rises. A
	// mere count could not tell apart two copies that were played on separately.
	Revision int64
	LastID   entity.ID
	Step     int64
	// Undo, Redo and Opens are read from the steps on either side.
	Undo, Redo string
	Opens      entity.ID
}

func (tx session) head() (h head, err error) {
	err = tx.Raw(`SELECT revision, last_id, step, coalesce(last.label, ''), coalesce(next.label, ''), coalesce(last.opens, 0)
		FROM head LEFT JOIN steps last ON last.id = step LEFT JOIN steps next ON next.id = step + 1`).
		Row().Scan(&h.Revision, &h.LastID, &h.Step, &h.Undo, &h.Redo, &h.Opens)
	return h, err
}

func (h head) history() desk.History {
	return desk.History{Revision: h.Revision, LastID: h.LastID, Undo: h.Undo, Redo: h.Redo}
}

// stepRow is one commit in the undo history. Ids run from 1 with no gaps.
type stepRow struct {
	ID     int64
	Label  string
	Joined bool
	Opens  entity.ID
	// Images are applied last first.
	Images jsonColumn[[]image]
}

func (stepRow) TableName() string { return "steps" }

// Commit stores an action with the images that undo it. An action that changes no
// row leaves the history as it was.
func (s *Store) Commit(revision int64, action desk.Action) (desk.History, error) {
	return s.write(revision, func(tx session, h *head) (bool, error) {
		var images []image
		for _, t := range tables {
			if err := t.write(tx, &action.Change, &images); err != nil {
				return false, err
			}
		}
		if len(images) == 0 {
			return false, nil
		}
		return true, tx.pushStep(h, action, images)
	})
}

func (tx session) pushStep(h *head, action desk.Action, images []image) error {
	h.LastID = max(h.LastID, action.LastID)
	if action.Label == "" {
		return nil
	}
	if h.Redo != "" {
		if err := tx.Where("id > ?", h.Step).Delete(&stepRow{}).Error; err != nil {
			return err
		}
	}
	step := stepRow{ID: h.Step + 1, Label: action.Label, Opens: action.Opens, Images: asJSON(images)}
	if action.Joins != 0 && action.Joins == h.Opens {
		step.Label = h.Undo
		step.Joined = true
	}
	h.Step = step.ID
	h.Undo = step.Label
	h.Redo = ""
	h.Opens = step.Opens
	return tx.Exec("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", step.ID, step.Label, step.Joined, step.Opens, step.Images).Error
}

// step reads a step. Its id is 0 if there is none.
func (tx session) step(id int64) (step stepRow, err error) {
	err = tx.Where("id = ?", id).Find(&step).Error
	return step, err
}

// Undo restores the rows as they were before the last step.
func (s *Store) Undo(revision int64) (campaign.Change, desk.History, error) {
	return s.crossSteps(revision, func(tx session, at int64) (steps []stepRow, to int64, err error) {
		for joined := true; joined; at-- {
			step, err := tx.step(at)
			if err == nil && step.ID == 0 {
				err = errors.New("a step is missing from the history")
			}
			if err != nil {
				return nil, 0, err
			}
			steps = append(steps, step)
			joined = step.Joined
		}
		return steps, at, nil
	})
}

// Redo restores the rows as they were after the step last undone.
func (s *Store) Redo(revision int64) (campaign.Change, desk.History, error) {
	return s.crossSteps(revision, func(tx session, at int64) (steps []stepRow, to int64, err error) {
		for ; ; at++ {
			step, err := tx.step(at + 1)
			if err != nil || step.ID == 0 || steps != nil && !step.Joined {
				return steps, at, err
			}
			steps = append(steps, step)
		}
	})
}

// route finds the steps to cross from a place in the history, and the place that they lead to.
type route func(tx session, at int64) (steps []stepRow, to int64, err error)

// crossSteps crosses the steps of a route, and reads back the rows that they changed.
func (s *Store) crossSteps(revision int64, findSteps route) (campaign.Change, desk.History, error) {
	var change campaign.Change
	history, err := s.write(revision, func(tx session, h *head) (bool, error) {
		steps, to, err := findSteps(tx, h.Step)
		if err != nil || len(steps) == 0 {
			return false, err
		}
		touched := map[string][]entity.ID{}
		for _, step := range steps {
			if err := tx.crossStep(step, touched); err != nil {
				return false, err
			}
		}
		for _, t := range tables {
			if err := t.reread(tx, touched[t.layout().Table], &change); err != nil {
				return false, err
			}
		}
		if err := tx.Exec("UPDATE head SET step = ?", to).Error; err != nil {
			return false, err
		}
		*h, err = tx.head()
		return true, err
	})
	return change, history, err
}

// crossStep applies a step's images, and leaves in their place those that lead back.
func (tx session) crossStep(step stepRow, touched map[string][]entity.ID) error {
	var back []image
	for _, im := range slices.Backward(step.Images.value) {
		t, err := tableNamed(im.Table)
		if err != nil {
			return err
		}
		old, err := t.layout().get(tx, "main", im.Row)
		if err != nil {
			return err
		}
		next, err := im.patched(old)
		if err != nil {
			return err
		}
		if err := t.layout().set(tx, im.Row, old, next, &back); err != nil {
			return err
		}
		touched[im.Table] = append(touched[im.Table], im.Row)
	}
	return tx.Model(&stepRow{ID: step.ID}).Update("images", asJSON(back)).Error
}
