package persistence

import (
	"fmt"
	"maps"
	"slices"

	"gorm.io/gorm"

	"muster/domain/campaign"
	"muster/domain/entity"
)

// table stores one kind of entity. History needs no code for any kind beyond this.
type table interface {
	// load adds every entity to a change, unless they load on demand.
	load(session, *campaign.Change) error
	// write stores the table's part of a change, and returns an image of each row that differed.
	write(session, *campaign.Change) ([]image, error)
	// restore brings the table's rows to the After of their images, and adds them to a change.
	restore(session, []image, *campaign.Change) error
}

// model is a GORM model whose JSON keys are its column names.
type model interface{ TableName() string }

// mapping is the table that keeps entities E as rows R.
type mapping[E entity.Entity, R model] struct {
	delta    func(*campaign.Change) *entity.Delta[E]
	toRow    func(session, *E) (R, error)
	fromRow  func(session, R) (*E, error)
	onDemand bool
}

func (mapping[E, R]) name() string {
	var row R
	return row.TableName()
}

func (m mapping[E, R]) find(tx session, query *gorm.DB) ([]*E, error) {
	var rows []R
	if err := query.Order("id").Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("%s: %w", m.name(), err)
	}
	found := make([]*E, len(rows))
	for i, row := range rows {
		var err error
		if found[i], err = m.fromRow(tx, row); err != nil {
			return nil, fmt.Errorf("%s: %w", m.name(), err)
		}
	}
	return found, nil
}

func (m mapping[E, R]) load(tx session, change *campaign.Change) (err error) {
	if !m.onDemand {
		m.delta(change).Put, err = m.find(tx, tx.DB)
	}
	return err
}

// get reads a row, or nil.
func (mapping[E, R]) get(tx session, id entity.ID) (*R, error) {
	var rows []R
	if err := tx.Where("id = ?", id).Find(&rows).Error; err != nil || len(rows) == 0 {
		return nil, err
	}
	return &rows[0], nil
}

// set takes a row from old to next, where nil is no row.
func (mapping[E, R]) set(tx session, old, next *R) error {
	switch {
	case next == nil:
		return tx.Delete(old).Error
	case old == nil:
		return tx.Create(next).Error
	}
	// Without the star, GORM would skip every field that is zero.
	return tx.Select("*").Omit("id").Updates(next).Error
}

func (m mapping[E, R]) write(tx session, change *campaign.Change) (images []image, err error) {
	store := func(id entity.ID, next *R) error {
		old, err := m.get(tx, id)
		if err != nil {
			return err
		}
		im, err := compare(old, next)
		if err != nil || im.Before == nil && im.After == nil {
			return err
		}
		im.Table, im.Row = m.name(), id
		images = append(images, im)
		return m.set(tx, old, next)
	}
	delta := m.delta(change)
	for _, e := range delta.Put {
		row, err := m.toRow(tx, e)
		if err == nil {
			err = store((*e).Key(), &row)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, id := range delta.Removed {
		if err := store(id, nil); err != nil {
			return nil, err
		}
	}
	return images, nil
}

func (m mapping[E, R]) restore(tx session, images []image, change *campaign.Change) error {
	rows := map[entity.ID]*R{}
	for _, im := range images {
		if im.Table != m.name() {
			continue
		}
		old, err := m.get(tx, im.Row)
		if err != nil {
			return err
		}
		if (old == nil) != (im.Before == nil) {
			return fmt.Errorf("the history does not match row %d of %s", im.Row, im.Table)
		}
		if rows[im.Row], err = overlay(old, im.After); err != nil {
			return err
		}
		if err := m.set(tx, old, rows[im.Row]); err != nil {
			return err
		}
	}
	delta := m.delta(change)
	for _, id := range slices.Sorted(maps.Keys(rows)) {
		if rows[id] == nil {
			delta.Removed = append(delta.Removed, id)
			continue
		}
		e, err := m.fromRow(tx, *rows[id])
		if err != nil {
			return err
		}
		delta.Put = append(delta.Put, e)
	}
	return nil
}

// reference is a foreign key, where id 0 is NULL.
func reference(id entity.ID) *entity.ID {
	if id == 0 {
		return nil
	}
	return &id
}

func referent(key *entity.ID) entity.ID {
	if key == nil {
		return 0
	}
	return *key
}
