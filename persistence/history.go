package persistence

import (
	"errors"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"muster/domain/campaign"
	"muster/domain/desk"
	"muster/domain/entity"
)

type headRow struct {
	ID       int64
	Revision int64
	LastID   entity.ID
	Step     int64
}

func (headRow) TableName() string { return "head" }

// stepRow is one commit in the undo history. Ids run from 1 with no gaps.
type stepRow struct {
	ID     int64
	Label  string
	Joined bool
	Opens  entity.ID
	Images nested[[]image]
}

func (stepRow) TableName() string { return "steps" }

// write runs work under the write lock, provided nobody has written since
// revision. The revision moves on if work reports that it wrote anything.
func (s *Store) write(revision int64, work func(session, *headRow) (wrote bool, err error)) (history desk.History, err error) {
	err = s.db.Transaction(func(db *gorm.DB) error {
		tx := session{db, s.rules}
		var h headRow
		if err := tx.Take(&h).Error; err != nil {
			return err
		}
		if h.Revision != revision {
			return desk.ErrStale
		}
		wrote, err := work(tx, &h)
		if err == nil && wrote {
			h.Revision++
			err = tx.Save(&h).Error
		}
		if err == nil {
			history, err = tx.history(h)
		}
		return err
	})
	if err != nil && !errors.Is(err, desk.ErrStale) {
		// SQLite leaves a transaction open when its COMMIT fails. With none open, this does nothing.
		s.db.Exec("ROLLBACK")
		err = fmt.Errorf("that could not be saved to %s, so it was not done: %w", s.name, err)
	}
	return history, err
}

// around reads, without their images, the steps that Undo and Redo would take.
func (tx session) around(h headRow) (last, next stepRow, err error) {
	var steps []stepRow
	err = tx.Omit("images").Where("id IN (?, ?)", h.Step, h.Step+1).Find(&steps).Error
	for _, step := range steps {
		if step.ID == h.Step {
			last = step
		} else {
			next = step
		}
	}
	return last, next, err
}

func (tx session) history(h headRow) (desk.History, error) {
	last, next, err := tx.around(h)
	return desk.History{Revision: h.Revision, LastID: h.LastID, Undo: last.Label, Redo: next.Label}, err
}

// Commit stores an act with the images that undo it. An act that changes no
// row leaves the history as it was.
func (s *Store) Commit(revision int64, act desk.Act) (desk.History, error) {
	return s.write(revision, func(tx session, h *headRow) (bool, error) {
		var images []image
		for _, t := range tables {
			written, err := t.write(tx, &act.Change)
			if err != nil {
				return false, err
			}
			images = append(images, written...)
		}
		if len(images) == 0 {
			return false, nil
		}
		h.LastID = max(h.LastID, act.LastID)
		if act.Label == "" {
			return true, nil
		}
		return true, tx.push(h, act, images)
	})
}

func (tx session) push(h *headRow, act desk.Act, images []image) error {
	last, next, err := tx.around(*h)
	if err != nil {
		return err
	}
	if next.ID != 0 {
		if err := tx.Where("id > ?", h.Step).Delete(&stepRow{}).Error; err != nil {
			return err
		}
	}
	h.Step++
	step := stepRow{ID: h.Step, Label: act.Label, Opens: act.Opens, Images: nest(images)}
	if act.Joins != 0 && act.Joins == last.Opens {
		step.Label, step.Joined = last.Label, true
	}
	return tx.Create(&step).Error
}

// Undo restores the rows as they were before the last step.
func (s *Store) Undo(revision int64) (campaign.Change, desk.History, error) {
	return s.travel(revision, func(tx session, h *headRow) (images []image, err error) {
		for joined := true; joined; h.Step-- {
			var step stepRow
			if err := tx.Take(&step, h.Step).Error; err != nil {
				return nil, err
			}
			for _, im := range slices.Backward(step.Images.value) {
				im.Before, im.After = im.After, im.Before
				images = append(images, im)
			}
			joined = step.Joined
		}
		return images, nil
	})
}

// Redo restores the rows as they were after the step last undone.
func (s *Store) Redo(revision int64) (campaign.Change, desk.History, error) {
	return s.travel(revision, func(tx session, h *headRow) (images []image, err error) {
		for ; ; h.Step++ {
			var step stepRow
			if err := tx.Limit(1).Find(&step, h.Step+1).Error; err != nil {
				return nil, err
			}
			if step.ID == 0 || images != nil && !step.Joined {
				return images, nil
			}
			images = append(images, step.Images.value...)
		}
	})
}

// travel brings rows to the After of some images, in order, and reads them back.
func (s *Store) travel(revision int64, gather func(session, *headRow) ([]image, error)) (campaign.Change, desk.History, error) {
	var change campaign.Change
	history, err := s.write(revision, func(tx session, h *headRow) (bool, error) {
		images, err := gather(tx, h)
		if err != nil {
			return false, err
		}
		for _, t := range tables {
			if err := t.restore(tx, images, &change); err != nil {
				return false, err
			}
		}
		return len(images) > 0, nil
	})
	return change, history, err
}
