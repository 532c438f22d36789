package persistence

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"muster/domain/campaign"
	"muster/domain/entity"
)

// errNoSequel says that a file is not just the other file played on. It may be sound all the same.
var errNoSequel = errors.New("it does not follow from the other file")

// attachOther lets queries read another campaign file, as "other".
func (s *Store) attachOther(path string) error {
	return s.db.Exec("ATTACH ? AS other", sqliteURL(path, url.Values{"mode": {"ro"}})).Error
}

// checkSince is a short cut to check's verdict, given an earlier version of the file that is sound. An error proves nothing.
func (s *Store) checkSince(sound string) (Contents, error) {
	if err := s.attachOther(sound); err != nil {
		return Contents{}, err
	}
	return s.checkWith(session.checkChanges)
}

// checkChanges decodes the rows that differ from the other file's, and undoes the steps taken since.
// If that leads back to the other file exactly, the remaining rows and steps are as sound as they were there.
func (tx session) checkChanges(h head) error {
	since, err := tx.lastSharedStep(h)
	if err != nil {
		return err
	}
	differing := map[string][]entity.ID{}
	for _, t := range tables {
		ids, err := t.layout().differingRows(tx)
		if err != nil {
			return err
		}
		if err := t.reread(tx, ids, new(campaign.Change)); err != nil {
			return err
		}
		differing[t.layout().Table] = ids
	}
	undone, err := tx.undoTo(h, since)
	if err != nil {
		return err
	}
	for name, l := range allLayouts() {
		for _, id := range differing[name] {
			if _, explained := undone[name][id]; !explained {
				return errNoSequel
			}
		}
		if err := l.matchOther(tx, undone[name]); err != nil {
			return err
		}
	}
	return nil
}

// lastSharedStep gives the step at which the other file stands, provided this one has the same past, rule sets and schema.
func (tx session) lastSharedStep(h head) (step int64, err error) {
	var lost int
	err = tx.Raw(`SELECT step,
		(SELECT count(*) FROM (SELECT * FROM other.rule_sets EXCEPT SELECT * FROM main.rule_sets)) +
		(SELECT count(*) FROM (SELECT sql FROM other.sqlite_schema EXCEPT SELECT sql FROM main.sqlite_schema))
		FROM other.head`).Row().Scan(&step, &lost)
	if err != nil {
		return 0, err
	}
	differing, err := layoutOf[stepRow]().differingRows(tx)
	if err != nil {
		return 0, err
	}
	if lost > 0 || h.Step < step || len(differing) > 0 && int64(differing[0]) <= step {
		return 0, errNoSequel
	}
	return step, nil
}

// undoTo undoes the steps after one in memory, and gives the rows that this changes, by table. It also redoes what can be redone.
func (tx session) undoTo(h head, step int64) (map[string]map[entity.ID]record, error) {
	var later []int64
	if err := tx.Model(&stepRow{}).Where("id > ?", step).Order("id").Pluck("id", &later).Error; err != nil {
		return nil, err
	}
	last := step + int64(len(later))
	if h.Step > last || len(later) > 0 && slices.Max(later) != last {
		return nil, errNoSequel
	}
	done, redoable := later[:h.Step-step], later[h.Step-step:]
	if err := tx.walkSteps(redoable, "id", allLayouts(), func(stepRow, []rowChange) error { return nil }); err != nil {
		return nil, err
	}
	undone := map[string]map[entity.ID]record{}
	for name := range allLayouts() {
		undone[name] = map[entity.ID]record{}
	}
	slices.Reverse(done)
	err := tx.walkSteps(done, "id DESC", allLayouts(), func(_ stepRow, changes []rowChange) error {
		for _, change := range changes {
			undone[change.Table][change.Row] = change.to
		}
		return nil
	})
	return undone, err
}

// matchOther requires some rows, of which any may be nil, to be as the other file has them.
func (l layout) matchOther(tx session, rows map[entity.ID]record) error {
	var stored []entity.ID
	if err := tx.Table("other."+l.Table).Order("id").Pluck("id", &stored).Error; err != nil {
		return err
	}
	for id, row := range rows {
		_, isStored := slices.BinarySearch(stored, id)
		if isStored != (row != nil) {
			return errNoSequel
		}
		if !isStored {
			continue
		}
		theirs, err := l.get(tx, "other", id)
		if err != nil {
			return err
		}
		if diffMembers(row, theirs) != nil {
			return errNoSequel
		}
	}
	return nil
}

// differingRows lists, in order, the rows that this file and the other do not hold alike.
func (l layout) differingRows(tx session) (ids []entity.ID, err error) {
	columnsOf := func(side string) string { return side + `."` + strings.Join(l.DBNames, `", `+side+`."`) + `"` }
	query := fmt.Sprintf(`SELECT ours.id FROM main.%[1]s ours LEFT JOIN other.%[1]s theirs ON theirs.id = ours.id
		WHERE (%[2]s) IS NOT (%[3]s)
		UNION SELECT id FROM other.%[1]s WHERE id NOT IN (SELECT id FROM main.%[1]s) ORDER BY 1`,
		l.Table, columnsOf("ours"), columnsOf("theirs"))
	err = tx.Raw(query).Scan(&ids).Error
	return ids, err
}
