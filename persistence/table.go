package persistence

import (
	"fmt"
	"slices"

	"gorm.io/gorm"

	"muster/domain/campaign"
	"muster/domain/entity"
)

// table stores one kind of entity. History, checks and restores need no code for any kind beyond this.
type table interface {
	exportable
	layout() layout
	// load adds every entity to a change, unless they load on demand.
	load(session, *campaign.Change) error
	// write stores the table's part of a change, and adds an image of each row that differed.
	write(session, *campaign.Change, *[]image) error
	// reread adds some rows to a change, as they now stand.
	reread(session, []entity.ID, *campaign.Change) error
	// verify decodes every row.
	verify(session) error
	// verifyRow decodes a row that is not in the table.
	verifyRow(session, record) error
}

// tables lists everything that a campaign stores.
var tables = []table{
	settings,
	characters,
	armies,
	units,
	battles,
	battleLog,
	students,
	studies,
	chronicleEntries,
	duels,
	melees,
	fightLog,
	sagaSheets,
	groups,
	skirmishes,
	creatures,
}

func tableNamed(name string) (table, error) {
	for _, t := range tables {
		if t.layout().Table == name {
			return t, nil
		}
	}
	return nil, fmt.Errorf("a step names %q, which is no table", name)
}

// model is a GORM model of a row. Its field names give the column names, so renaming one changes the file format.
type model interface{ TableName() string }

// mapping is the table that keeps entities E as rows R.
type mapping[E entity.Entity, R model] struct {
	delta    func(*campaign.Change) *entity.Delta[E]
	toRow    func(session, *E) (R, error)
	fromRow  func(session, R) (*E, error)
	onDemand bool
}

func (mapping[E, R]) layout() layout { return layoutOf[R]() }

func (m mapping[E, R]) find(tx session, query *gorm.DB) ([]*E, error) {
	var rows []R
	if err := query.Order("id").Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("%s: %w", m.layout().Table, err)
	}
	found := make([]*E, len(rows))
	for i, row := range rows {
		var err error
		found[i], err = m.fromRow(tx, row)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", m.layout().Table, err)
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

func (m mapping[E, R]) write(tx session, change *campaign.Change, back *[]image) error {
	delta := m.delta(change)
	l := m.layout()
	var rows []rowToPut
	for _, e := range delta.Put {
		row, err := m.toRow(tx, e)
		if err != nil {
			return err
		}
		next, err := l.encode(row)
		if err != nil {
			return err
		}
		rows = append(rows, rowToPut{(*e).Key(), next})
	}
	if err := l.putAll(tx, rows, back); err != nil {
		return err
	}
	for _, id := range delta.Removed {
		if err := l.put(tx, id, nil, back); err != nil {
			return err
		}
	}
	return nil
}

// batchSize is how many rows are read at once, where there may be any number.
const batchSize = 200

func (m mapping[E, R]) reread(tx session, ids []entity.ID, change *campaign.Change) error {
	delta := m.delta(change)
	slices.Sort(ids)
	for some := range slices.Chunk(slices.Compact(ids), batchSize) {
		found, err := m.find(tx, tx.Where("id IN ?", some))
		if err != nil {
			return err
		}
		delta.Put = append(delta.Put, found...)
		for _, id := range some {
			if !slices.ContainsFunc(found, func(e *E) bool { return (*e).Key() == id }) {
				delta.Removed = append(delta.Removed, id)
			}
		}
	}
	return nil
}

func (m mapping[E, R]) verify(tx session) error {
	for last := entity.ID(0); ; {
		found, err := m.find(tx, tx.Where("id > ?", last).Limit(batchSize))
		if len(found) < batchSize {
			return err
		}
		last = (*found[batchSize-1]).Key()
	}
}

func (m mapping[E, R]) verifyRow(tx session, r record) error {
	_, _, err := m.unpackRow(tx, r.text())
	return err
}

// toForeignKey stores id 0 as NULL.
func toForeignKey(id entity.ID) *entity.ID {
	if id == 0 {
		return nil
	}
	return &id
}

func fromForeignKey(key *entity.ID) entity.ID {
	if key == nil {
		return 0
	}
	return *key
}
